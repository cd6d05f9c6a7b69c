//! Takes from a confined process the powers of root, who is often the user in a container.

use std::io;

use rustix::thread::{
    CapabilitySet, capabilities, remove_capability_from_bounding_set, set_capabilities,
};

/// It may still pass through other users' folders, where its tools may lie, since Landlock guards the files
/// whoever owns them.
const KEPT: CapabilitySet = CapabilitySet::DAC_OVERRIDE.union(CapabilitySet::DAC_READ_SEARCH);

pub fn give_up() -> io::Result<()> {
    let mut powers = capabilities(None)?;
    powers.permitted &= KEPT;
    powers.effective &= powers.permitted;
    powers.inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, powers)?)
}

/// Each `exec` offers root its powers again. The offer is refused, but the kernel then gives the program random
/// addresses after all. This ends the offers, for all that this thread starts. Other users neither can nor need to.
pub fn end_offers() {
    for number in 0..u64::BITS {
        let power = CapabilitySet::from_bits_retain(1 << number);
        if !KEPT.contains(power) {
            let _ = remove_capability_from_bounding_set(power);
        }
    }
}
