//! Turns a source file into a program, in a temporary folder.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use crate::runner::temporary_folder;
use crate::{Ending, Error, Language, Limits, Outcome, Program, Runner, java, source};

const COMPILER_LIMITS: Limits = Limits::new(Duration::from_secs(60), 4096);

impl Runner {
    /// Builds a source file as a judge would. The file and its folder are left untouched.
    pub fn build(&mut self, path: &Path, language: Language) -> Result<Program, Error> {
        let text =
            source::read(path).map_err(|cause| Error::Source { path: path.into(), cause })?;
        let folder = temporary_folder()?;
        let mut build = Build { runner: self, folder: folder.path(), original: path };
        let (launcher, arguments) = match language {
            Language::C => {
                let standards = ["-std=gnu11", "-std=gnu2x"];
                build.native(Tool::new("CC", "cc"), "main.c", &text, &standards)?
            }
            Language::Cpp => {
                let standards = ["-std=gnu++17", "-std=gnu++20", "-std=gnu++14", "-std=gnu++11"];
                build.native(Tool::new("CXX", "c++"), "main.cpp", &text, &standards)?
            }
            Language::Rust => build.rust(&text)?,
            Language::Java => build.java(&text)?,
            Language::Python => build.python(Tool::new("PYTHON", "python3"), &text)?,
            Language::PyPy => build.python(Tool::new("PYPY", "pypy3"), &text)?,
            Language::JavaScript => build.javascript(&text)?,
        };
        Ok(Program { launcher, arguments, language: Some(language), folder: Some(folder) })
    }
}

/// A compiler or an interpreter, from PATH unless its variable says otherwise.
struct Tool {
    variable: &'static str,
    words: Vec<OsString>,
}

impl Tool {
    fn new(variable: &'static str, default: &str) -> Self {
        let given = std::env::var(variable).ok().filter(|value| !value.trim().is_empty());
        let given = given.as_deref().unwrap_or(default);
        // A value such as `ccache g++` is several words, unless it names a file.
        let whole = Path::new(given).is_file();
        let mut words: Vec<OsString> = if whole {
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
        Self { variable, words }
    }
}

/// The launcher and the arguments of the built program.
type Built = Result<(Vec<OsString>, Vec<OsString>), Error>;

struct Build<'a> {
    runner: &'a mut Runner,
    folder: &'a Path,
    original: &'a Path,
}

impl Build<'_> {
    fn native(&mut self, tool: Tool, name: &str, text: &str, standards: &[&str]) -> Built {
        let headers = path::absolute(self.original)?.with_file_name("");
        let headers = headers.to_string_lossy();
        let options = [
            "-O2",
            "-DONLINE_JUDGE",
            "-DBOJ",
            "-iquote",
            &headers,
            "-pthread",
            "-o",
            "program",
            name,
            "-lm",
        ];
        self.save(name, text)?;
        self.compile_as_any(&tool, name, standards, &options)
    }

    fn rust(&mut self, text: &str) -> Built {
        let editions = ["--edition=2021", "--edition=2024", "--edition=2018"];
        self.save("main.rs", text)?;
        self.compile_as_any(
            &Tool::new("RUSTC", "rustc"),
            "main.rs",
            &editions,
            &["-O", "-o", "program", "main.rs"],
        )
    }

    fn java(&mut self, text: &str) -> Built {
        let outline = java::outline(text);
        let name = format!("{}.java", outline.public_type.as_deref().unwrap_or("Main"));
        self.save(&name, text)?;
        let options = ["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", &name];
        self.compile(&Tool::new("JAVAC", "javac"), &name, &options)?;
        let no_main =
            || Error::Compile("no class has `public static void main(String[] args)`".into());
        let main_class = outline.main_class.ok_or_else(no_main)?;

        let java = Tool::new("JAVA", "java");
        self.compile(&java, &name, &["-XX:-UsePerfData", "-version"])?;
        Ok((java.words, vec!["-cp".into(), self.folder.into(), main_class.into()]))
    }

    /// The interpreter names itself, because a version manager's wrapper can take longer to start
    /// than a whole run. The file is renamed, because `queue.py` would hide the library's.
    fn python(&mut self, tool: Tool, text: &str) -> Built {
        const CHECK: &str = "import sys; sys.tracebacklimit = 0\n\
            compile(open('main.py', 'rb').read(), 'main.py', 'exec'); print(sys.executable)";
        let file = self.save("main.py", &source::without_coding_comment(text))?;
        let named = self.compile(&tool, "main.py", &["-c", CHECK])?.stdout;
        let is_exact = tool.words.len() == 1 && Path::new(named.trim()).is_file();
        let launcher = if is_exact { vec![named.trim().into()] } else { tool.words };
        Ok((launcher, vec!["-B".into(), file.into()]))
    }

    fn javascript(&mut self, text: &str) -> Built {
        let is_module = self.original.extension().is_some_and(|extension| extension == "mjs");
        let name = if is_module { "main.mjs" } else { "main.js" };
        let (file, node) = (self.save(name, text)?, Tool::new("NODE", "node"));
        self.compile(&node, name, &["--check", name])?;
        Ok((node.words, vec![file.into()]))
    }

    fn save(&self, name: &str, text: &str) -> Result<PathBuf, Error> {
        let path = self.folder.join(name);
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Judges offer several versions of a language. If none works, the first one's errors are shown.
    fn compile_as_any(
        &mut self,
        tool: &Tool,
        name: &str,
        versions: &[&str],
        options: &[&str],
    ) -> Built {
        let mut first_errors = None;
        for &version in versions {
            match self.compile(tool, name, &[&[version], options].concat()) {
                Ok(_) => return Ok((vec![self.folder.join("program").into()], Vec::new())),
                Err(Error::Compile(errors)) => _ = first_errors.get_or_insert(errors),
                Err(other) => return Err(other),
            }
        }
        Err(Error::Compile(first_errors.unwrap_or_default()))
    }

    fn compile(&mut self, tool: &Tool, name: &str, options: &[&str]) -> Result<Outcome, Error> {
        let command = tool.words.iter().cloned().chain(options.iter().map(Into::into)).collect();
        let outcome = self.runner.run_tool(command, self.folder, COMPILER_LIMITS).map_err(
            |error| match error {
                Error::Start { command, cause } => {
                    Error::MissingTool { tool: command, variable: tool.variable, cause }
                }
                other => other,
            },
        )?;
        let errors = match &outcome.ending {
            Ending::Finished => return Ok(outcome),
            Ending::Crashed(how) if outcome.stderr.trim().is_empty() => {
                format!("the compiler failed: {how}")
            }
            Ending::Crashed(_) => outcome.stderr,
            _ => "the compiler ran out of time, memory or room for output".into(),
        };
        let copy = self.folder.join(name);
        let errors = errors.replace(&*copy.to_string_lossy(), name);
        Err(Error::Compile(errors.replace(name, &self.original.to_string_lossy())))
    }
}
