//! Ctrl-C and its like.

use std::sync::OnceLock;

use anyhow::{Context, Result};
use meltgrid_runner::Interrupt;

/// From the first call on, a signal raises this in place of ending the process, so that all is tidied.
pub fn interrupt() -> Result<Interrupt> {
    static INTERRUPT: OnceLock<Interrupt> = OnceLock::new();
    let raise = || INTERRUPT.wait().raise();
    if INTERRUPT.set(Interrupt::new()).is_ok() {
        ctrlc::set_handler(raise).context("cannot watch for Ctrl-C")?;
        #[cfg(unix)]
        {
            let mut quits = signal_hook::iterator::Signals::new([signal_hook::consts::SIGQUIT])?;
            std::thread::spawn(move || quits.forever().for_each(|_| raise()));
        }
    }
    Ok(INTERRUPT.wait().clone())
}
