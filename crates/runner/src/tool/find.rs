//! Finds a tool by its usual names, or as its variable says, and learns what it needs.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use super::catalogue::{Kind, Purpose};
use super::found::{Needs, Tool};
use super::place::Place;
use crate::confinement::installed;
use crate::{Confinement, Error, Runner, environment};

/// What to do about a tool that works only with the user's own rights.
const ADVICE: &str = "If it needs files outside its own installation, list them in MELTGRID_READABLE. \
    Or else pass --unconfined";

impl Tool {
    pub fn find(runner: &mut Runner, kind: Kind) -> Result<Self, Error> {
        if let Some(tool) = runner.toolbox.get(kind.variable) {
            return Ok(tool);
        }
        let tool = match words_in(kind.variable) {
            Some(words) => chosen(runner, kind, words)?,
            None => usual(runner, kind)?,
        };
        runner.toolbox.add(tool.clone());
        Ok(tool)
    }

    /// The error for a tool that works, but not under confinement.
    pub fn hindered(&self, said: &str) -> Error {
        self.failed(format!(
            "it does not work when it is confined ({}). {ADVICE}",
            first_line(said)
        ))
    }
}

/// The first of the usual names that works. Windows and macOS come with stubs that only tell where to get the
/// real tool.
fn usual(runner: &mut Runner, kind: Kind) -> Result<Tool, Error> {
    let name = if cfg!(windows) { kind.on_windows[0] } else { kind.on_unix };
    let mut lack = Tool::new(kind.variable, vec![name.into()]).missing("not found".into());
    for candidate in candidates(kind) {
        let tool = Tool::new(kind.variable, vec![candidate]);
        lack = match tool.ask(runner, kind.question.options, None) {
            Ok(said) => {
                let place = (kind.question.read)(&said);
                let words = place.executable.as_ref().map_or(tool.words, |real| vec![real.into()]);
                return made_ready(runner, kind, Tool::new(kind.variable, words), &place);
            }
            Err(Error::Compile(said)) => {
                tool.missing(format!("it does not work ({})", first_line(&said)))
            }
            // A stub may also fail without a word.
            Err(error @ (Error::MissingTool { .. } | Error::ToolFailed { .. })) => error,
            Err(other) => return Err(other),
        };
    }
    Err(lack)
}

/// The user's own command is kept where it works, since a wrapper may add options.
fn chosen(runner: &mut Runner, kind: Kind, words: Vec<OsString>) -> Result<Tool, Error> {
    let tool = Tool::new(kind.variable, words);
    let place = match tool.ask(runner, kind.question.options, None) {
        Ok(said) => (kind.question.read)(&said),
        // It may be a compiler that does not know the question.
        Err(Error::Compile(_)) => return equipped(runner, kind, tool, &Place::default()),
        Err(other) => return Err(other),
    };
    let mut commands = vec![tool.words.clone()];
    if let Some(executable) = &place.executable {
        if kind.purpose == Purpose::QuickRuntime && tool.words.len() == 1 {
            commands.clear();
        }
        // The further words are either options of the tool, as in `python3 -O`, or choose it, as in `conda run`.
        let real = OsString::from(executable);
        commands.push([std::slice::from_ref(&real), &tool.words[1..]].concat());
        commands.push(vec![real]);
    }
    let mut result = Err(tool.missing("not found".into()));
    for words in commands {
        result = made_ready(runner, kind, Tool::new(kind.variable, words), &place);
        if !matches!(result, Err(Error::ToolFailed { .. })) {
            break;
        }
    }
    result
}

/// A confined stand-in can quietly become another tool, such as the system's Python. So the tool must give the
/// same answer confined as it gave before.
fn made_ready(runner: &mut Runner, kind: Kind, tool: Tool, place: &Place) -> Result<Tool, Error> {
    let tool = equipped(runner, kind, tool, place)?;
    if runner.confinement.is_none() {
        return Ok(tool);
    }
    let needs = if kind.purpose == Purpose::Compiler { &tool.to_build } else { &tool.to_run };
    match tool.ask(runner, kind.question.options, Some(needs)) {
        Ok(said) if (kind.question.read)(&said) == *place => Ok(tool),
        Ok(_) => Err(tool.hindered("it turns into another installation")),
        Err(
            Error::Compile(said)
            | Error::MissingTool { cause: said, .. }
            | Error::ToolFailed { cause: said, .. },
        ) => Err(tool.hindered(&said)),
        Err(other) => Err(other),
    }
}

/// Fills in what the tool needs.
fn equipped(runner: &mut Runner, kind: Kind, mut tool: Tool, place: &Place) -> Result<Tool, Error> {
    tool.to_run.variables = place.variables.clone();
    let Some(confinement) = runner.confinement.clone() else { return Ok(tool) };
    (tool.to_build, tool.to_run) = needs(&confinement, &tool.words, place);
    match kind.linker.map(|&linker| Tool::find(runner, linker)) {
        Some(Ok(linker)) => tool.to_build.readable.extend(linker.to_build.readable),
        Some(Err(Error::Interrupted)) => return Err(Error::Interrupted),
        // The tool may have another linker, and says so itself if it has none.
        Some(Err(_)) | None => {}
    }
    Ok(tool)
}

/// What is needed to build, and what is needed to run.
fn needs(confinement: &Confinement, words: &[OsString], place: &Place) -> (Needs, Needs) {
    let file_of = |word: &OsString| {
        let is_a_file = Path::new(word).is_absolute() && Path::new(word).is_file();
        if is_a_file { Some(PathBuf::from(word)) } else { which::which(word).ok() }
    };
    let mut to_run = Vec::from_iter(words.iter().filter_map(file_of));
    to_run.extend(place.executable.clone());
    to_run.extend(place.modules.clone());
    to_run.extend(place.homes.iter().flat_map(|home| installed::for_running(home)));
    let mut to_build = to_run.clone();
    to_build.extend(place.homes.iter().flat_map(|home| installed::for_building(home)));

    // A wrapper that calls the tool by its name must get the real one.
    let mut variables = place.variables.clone();
    variables.extend(place.executable.as_deref().and_then(environment::path_that_finds));
    let with = |paths: Vec<PathBuf>, commands: &[PathBuf]| Needs {
        readable: [&confinement.without_private(paths), commands].concat(),
        variables: variables.clone(),
    };
    (with(to_build, &confinement.commands_to_build), with(to_run, &confinement.commands_to_run))
}

/// A value such as `ccache g++` is several words, unless it names a file.
fn words_in(variable: &str) -> Option<Vec<OsString>> {
    let given = std::env::var(variable).ok().filter(|value| !value.trim().is_empty())?;
    let mut words: Vec<OsString> = if Path::new(&given).is_file() {
        vec![given.into()]
    } else {
        given.split_whitespace().map(Into::into).collect()
    };
    // Tools run in another folder.
    if Path::new(&words[0]).components().count() > 1
        && let Ok(absolute) = path::absolute(&words[0])
    {
        words[0] = absolute.into();
    }
    Some(words)
}

fn first_line(said: &str) -> &str {
    said.trim().lines().next().unwrap_or_default()
}

#[cfg(windows)]
fn candidates(kind: Kind) -> Vec<OsString> {
    super::search::all(kind.on_windows).into_iter().map(Into::into).collect()
}

#[cfg(not(windows))]
fn candidates(kind: Kind) -> Vec<OsString> {
    vec![kind.on_unix.into()]
}
