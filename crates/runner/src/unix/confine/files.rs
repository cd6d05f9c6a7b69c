//! Landlock's rules for one run.

use std::ffi::OsStr;
use std::{env, io};

use landlock::{
    ABI, Access as _, AccessFs, BitFlags, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope, make_bitflags, path_beneath_rules,
};

use crate::confinement::access::Access;

/// Before this version, Landlock lets a program empty any file.
const OLDEST: ABI = ABI::V3;
/// From this version on, Landlock can keep a program's signals among its own processes.
const WITH_SIGNALS: ABI = ABI::V6;

/// Holds Landlock to an older version than the kernel has, so that an older kernel can be tried on a new one.
const VERSION_VARIABLE: &str = "MELTGRID_LANDLOCK_ABI";

const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | ReadDir | Execute});
const WRITE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{
    ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | MakeSym | RemoveFile | RemoveDir | Refer
});

pub struct Rules {
    ruleset: RulesetCreated,
    pub guards_signals: bool,
}

impl Rules {
    pub fn new(access: &Access, input: &OsStr) -> io::Result<Self> {
        let newest = newest_allowed()?;
        let of_files = || {
            let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
            ruleset.handle_access(AccessFs::from_all(OLDEST)).ok().filter(|_| newest >= OLDEST)
        };
        let with_signals = of_files().filter(|_| newest >= WITH_SIGNALS);
        let with_signals = with_signals.and_then(|ruleset| ruleset.scope(Scope::Signal).ok());
        let guards_signals = with_signals.is_some();
        let ruleset = with_signals.or_else(of_files).ok_or_else(|| {
            io::Error::other("this kernel offers no Landlock, or one from before Linux 6.2")
        })?;

        let ruleset = ruleset.create().map_err(io::Error::other)?;
        let ruleset = allow(ruleset, access.readable.iter().map(AsRef::as_ref), READ)?;
        // `/dev/stdin` leads to the file itself.
        let ruleset = allow(ruleset, [input], READ)?;
        let ruleset = allow(ruleset, [&access.scratch, OsStr::new("/dev/null")], WRITE)?;
        Ok(Self { ruleset, guards_signals })
    }

    /// Binds the calling process, which must be the program's. Only it knows which folder of `/proc` is its
    /// own, and sanitizers need that.
    pub fn enforce(&self) -> io::Result<()> {
        let ruleset = allow(self.ruleset.try_clone()?, [OsStr::new("/proc/self")], READ)?;
        ruleset.restrict_self().map(drop).map_err(io::Error::other)
    }
}

/// A path that does not exist is passed over, and a file gets only those rights that a file can have.
fn allow<'a>(
    ruleset: RulesetCreated,
    paths: impl IntoIterator<Item = &'a OsStr>,
    rights: BitFlags<AccessFs>,
) -> io::Result<RulesetCreated> {
    ruleset.add_rules(path_beneath_rules(paths, rights)).map_err(io::Error::other)
}

fn newest_allowed() -> io::Result<ABI> {
    let Some(given) = env::var_os(VERSION_VARIABLE) else { return Ok(WITH_SIGNALS) };
    let number: Option<i32> = given.to_str().and_then(|text| text.parse().ok());
    number
        .map(ABI::from)
        .ok_or_else(|| io::Error::other(format!("{VERSION_VARIABLE} is no number")))
}
