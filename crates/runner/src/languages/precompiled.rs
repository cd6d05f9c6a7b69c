//! `bits/stdc++.h`, compiled once for a whole class. It is half of what a small C++ program takes to build.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::build::Build;
use crate::tokens::tokens;
use crate::tool::catalogue::CXX;
use crate::tool::found::Tool;

/// Compiling it takes as long as it saves in about this many builds.
const BUILDS_TO_WAIT: usize = 5;
const INCLUDE: &str = "#include <bits/stdc++.h>\n";

/// A folder to put on the compiler's path. GCC uses the header there only in a build with the same `options`, and
/// other compilers pass it over.
///
/// It serves only a source that starts with that header, since a macro or a pragma before it could change it.
pub fn header_for(build: &mut Build, options: &[&str]) -> Result<Option<PathBuf>, Error> {
    if !tokens(&build.built.text).starts_with(&tokens(INCLUDE)) {
        return Ok(None);
    }
    let common = build.runner.toolbox.common.clone();
    common.folder("bits/stdc++.h", BUILDS_TO_WAIT, |folder: &Path| {
        fs::create_dir(folder.join("bits"))?;
        fs::write(folder.join("all.h"), INCLUDE)?;
        let options = [options, &["-x", "c++-header", "all.h", "-o", "bits/stdc++.h.gch"]].concat();
        Tool::find(build.runner, CXX)?.run_in(build.runner, folder, "", &options).map(drop)
    })
}
