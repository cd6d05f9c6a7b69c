//! Python, by CPython or by PyPy.

use std::ffi::OsString;
use std::path::MAIN_SEPARATOR;
use std::{fs, io};

use crate::build::{Build, Launch, MAIN};
use crate::built::Built;
use crate::copies::without_coding_comment;
use crate::environment::Variables;
use crate::program::Toolchain;
use crate::temporary::FOLDER_PREFIX;
use crate::tool::catalogue::{PYPY, PYTHON};
use crate::{Error, Language, Limits, Outcome, Program, Runner};

pub struct Python;

impl Toolchain for Python {
    /// The file is built apart from its modules, which are searched last, because a `queue.py` would hide the
    /// library's.
    fn build(&self, build: &mut Build) -> Result<Launch, Error> {
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        let python = if build.built.language == Language::PyPy { PYPY } else { PYTHON };
        let name = format!("{MAIN}.py");
        build.built.text = without_coding_comment(&build.built.text);
        let file = build.save(&name)?;
        let folders = build.built.copies.folders_near(0, |_| true);
        let folders = Vec::from_iter(folders.into_iter().map(|way| build.built.path(way)));
        let folders = Vec::from_iter(folders.iter().map(|folder| folder.to_string_lossy()));
        let folders = serde_json::to_string(&folders).map_err(io::Error::from)?;
        let start_up = include_str!("start_up.py").replace("@MAIN@", &name);
        let start_up = start_up.replace(r#"["@FOLDERS@"]"#, &folders);
        fs::write(build.built.path("sitecustomize.py"), start_up)?;
        fs::write(build.built.path("meltgrid_loops.py"), include_str!("meltgrid_loops.py"))?;
        build.run(python, &["-X", "utf8", "-c", CHECK, &name])?;
        Ok((build.rely_on(python)?, vec![file.into()]))
    }

    fn harness(&self, _: &mut Runner, built: &Built) -> Result<Option<Vec<OsString>>, Error> {
        let harness = built.path("meltgrid_warm.py");
        fs::write(&harness, include_str!("meltgrid_warm.py"))?;
        Ok(Some(vec![harness.into(), built.path(&built.copy).into()]))
    }

    fn options(&self, _: &Program, _: Limits) -> Vec<String> {
        ["-B", "-X", "utf8", "-W", "ignore"].map(String::from).into()
    }

    fn variables(&self, program: &Program) -> Variables {
        let path = program.built.iter().map(|built| ("PYTHONPATH".into(), built.folder().into()));
        // The order of a set of strings would otherwise change from run to run.
        let seed = [("PYTHONHASHSEED".into(), "0".into())];
        path.chain(seed)
            .chain(program.is_inspected.then(|| ("MELTGRID_INSPECTS".into(), "1".into())))
            .collect()
    }

    /// `faulthandler` escapes the letters of a path that are not ASCII, as in a Korean user's temporary
    /// folder. The build's folder could then not be recognised, so it is cut from each frame here.
    fn gather_trace(&self, outcome: &mut Outcome) {
        const START: &str = "  File \"";
        let without_folder = |line: &str| {
            let (folder, rest) = line.strip_prefix(START)?.rsplit_once(MAIN_SEPARATOR)?;
            let is_ours = folder.rsplit(MAIN_SEPARATOR).next()?.starts_with(FOLDER_PREFIX);
            is_ours.then(|| format!("{START}{rest}"))
        };
        let lines = outcome.stderr.split_inclusive('\n');
        outcome.stderr = lines.map(|line| without_folder(line).unwrap_or(line.into())).collect();
    }
}
