//! Turns a source file into a program, in a temporary folder.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use crate::program::{Built, renamed};
use crate::runner::temporary_folder;
use crate::tool::Tool;
use crate::{Error, Language, Program, Runner, java, source};

impl Runner {
    /// Builds a source file as a judge would. The file and its folder are left untouched.
    pub fn build(&mut self, path: &Path, language: Language) -> Result<Program, Error> {
        let built = Built {
            language,
            text: source::read_source(path)?,
            folder: temporary_folder()?,
            original: path.into(),
            copy: String::new(),
            version: "",
            warnings: String::new(),
            main_class: None,
        };
        let mut build = Build { runner: self, built };
        let command = match language {
            Language::C => build.native("main.c", &["-std=gnu11", "-std=gnu2x"]),
            Language::Cpp => build.native(
                "main.cpp",
                &["-std=gnu++17", "-std=gnu++20", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++11"],
            ),
            Language::Rust => build.rust(),
            Language::Java => build.java(),
            Language::Kotlin => build.kotlin(),
            Language::Python => build.python(Tool::new("PYTHON", "python3")),
            Language::PyPy => build.python(Tool::new("PYPY", "pypy3")),
            Language::JavaScript => build.javascript(),
        };
        let built = build.built;
        let (launcher, arguments) = command.map_err(|error| match error {
            Error::Compile(errors) => Error::Compile(renamed(
                &errors,
                built.folder.path(),
                &built.copy,
                &path.to_string_lossy(),
            )),
            other => other,
        })?;
        Ok(Program {
            launcher,
            arguments,
            built: Some(Arc::new(built)),
            is_inspected: false,
            has_sanitizers: false,
        })
    }
}

impl Built {
    /// The compiler for C, C++ or Rust, and the options that every build of this file gets.
    pub fn compiler(&self) -> Result<(Tool, Vec<String>), Error> {
        // The judge's GCC only warns of these, and newer compilers refuse them.
        const OLD_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
            -Wno-error=int-conversion -Wno-error=incompatible-pointer-types";
        let (tool, own) = match self.language {
            Language::Rust => {
                return Ok((Tool::new("RUSTC", "rustc"), vec!["-O".into(), self.copy.clone()]));
            }
            Language::C => (Tool::new("CC", "cc"), OLD_C),
            _ => (Tool::new("CXX", "c++"), ""),
        };
        let headers = self.home()?.to_string_lossy().into_owned();
        let common =
            ["-DONLINE_JUDGE", "-DBOJ", "-iquote", &headers, "-pthread", &self.copy, "-lm"];
        Ok((tool, own.split_whitespace().chain(common).map(String::from).collect()))
    }

    /// The folder of the user's file.
    fn home(&self) -> Result<PathBuf, Error> {
        Ok(path::absolute(&self.original)?.with_file_name(""))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

/// The launcher and the arguments of the built program.
type Command = Result<(Vec<OsString>, Vec<OsString>), Error>;

struct Build<'a> {
    runner: &'a mut Runner,
    built: Built,
}

impl Build<'_> {
    /// The judge links statically, which also halves the time that a run takes to start. Not every
    /// system has the libraries for it.
    fn native(&mut self, name: &str, standards: &[&'static str]) -> Command {
        const OPTIONS: [&str; 4] = ["-O2", "-Wuninitialized", "-Wno-unused-result", "-static"];
        self.save(name)?;
        let is_about_linking = |errors: &str| {
            ["cannot find -l", "unable to find library", "-static"]
                .iter()
                .any(|sign| errors.contains(sign))
        };
        if cfg!(target_os = "linux") {
            match self.compile_as_any(standards, &OPTIONS) {
                Err(Error::Compile(errors)) if is_about_linking(&errors) => {}
                other => return other,
            }
        }
        self.compile_as_any(standards, &OPTIONS[..3])
    }

    fn rust(&mut self) -> Command {
        self.save("main.rs")?;
        self.compile_as_any(&["--edition=2021", "--edition=2024", "--edition=2018"], &[])
    }

    fn java(&mut self) -> Command {
        let outline = java::outline(&self.built.text);
        let name = format!("{}.java", outline.public_type.as_deref().unwrap_or("Main"));
        self.save(&name)?;
        self.run(
            &Tool::new("JAVAC", "javac"),
            &["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", &name],
        )?;
        let no_main =
            || Error::Compile("no class has `public static void main(String[] args)`".into());
        let main_class =
            self.built.main_class.insert(outline.main_class.ok_or_else(no_main)?).clone();
        Ok((self.jvm()?, vec!["-cp".into(), self.built.folder.path().into(), main_class.into()]))
    }

    fn kotlin(&mut self) -> Command {
        self.save("Main.kt")?;
        let options = [
            "-J-XX:-UsePerfData",
            "-J-Xmx1920m",
            "-nowarn",
            "-include-runtime",
            "-d",
            "Main.jar",
            "Main.kt",
        ];
        self.run(&Tool::new("KOTLINC", "kotlinc"), &options)?;
        Ok((self.jvm()?, vec!["-jar".into(), self.built.path("Main.jar").into()]))
    }

    fn jvm(&mut self) -> Result<Vec<OsString>, Error> {
        let java = Tool::new("JAVA", "java");
        self.run(&java, &["-XX:-UsePerfData", "-version"])?;
        Ok(java.words)
    }

    /// The file is renamed, and its folder is searched for modules last, because a `queue.py` would
    /// hide the library's.
    fn python(&mut self, tool: Tool) -> Command {
        const CHECK: &str = "import sys; sys.tracebacklimit = 0\n\
            compile(open('main.py', 'rb').read(), 'main.py', 'exec'); print(sys.executable)";
        self.built.text = source::without_coding_comment(&self.built.text);
        let file = self.save("main.py")?;
        let home = serde_json::to_string(&self.built.home()?.to_string_lossy())
            .map_err(std::io::Error::from)?;
        let start_up =
            format!("import sys\nsys.path.append({home})\n{}", include_str!("inspect/start_up.py"));
        fs::write(self.built.path("sitecustomize.py"), start_up)?;
        let said = self.run(&tool, &["-c", CHECK])?;
        Ok((tool.or_exactly(&said), vec![file.into()]))
    }

    fn javascript(&mut self) -> Command {
        let is_module = self.built.original.extension().is_some_and(|extension| extension == "mjs");
        let name = if is_module { "main.mjs" } else { "main.js" };
        let (file, node) = (self.save(name)?, Tool::new("NODE", "node"));
        self.link_neighbours()?;
        self.run(&node, &["--check", name])?;
        let said = self.run(&node, &["--print", "process.execPath"])?;
        Ok((node.or_exactly(&said), vec![file.into()]))
    }

    /// Node looks for `./util` beside the copy, so whatever the text names gets a link there.
    fn link_neighbours(&self) -> Result<(), Error> {
        for entry in fs::read_dir(self.built.home()?).into_iter().flatten().flatten() {
            let (path, link) = (entry.path(), self.built.folder.path().join(entry.file_name()));
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            if self.built.text.contains(&format!("./{stem}")) && !link.exists() {
                crate::platform::link(&path, &link)?;
            }
        }
        Ok(())
    }

    fn save(&mut self, name: &str) -> Result<PathBuf, Error> {
        self.built.copy = name.into();
        fs::write(self.built.path(name), &self.built.text)?;
        Ok(self.built.path(name))
    }

    /// Judges offer several versions of a language. If none works, the first one's errors are shown.
    fn compile_as_any(&mut self, versions: &[&'static str], options: &[&str]) -> Command {
        let (tool, common) = self.built.compiler()?;
        let mut first_errors = None;
        for &version in versions {
            let words = [version, "-o", "program"].into_iter().chain(options.iter().copied());
            let words: Vec<&str> = words.chain(common.iter().map(String::as_str)).collect();
            match tool.run(self.runner, self.built.folder.path(), &words) {
                Ok(outcome) => {
                    (self.built.version, self.built.warnings) =
                        (version, self.built.with_own_name(&outcome.stderr));
                    return Ok((vec![self.built.path("program").into()], Vec::new()));
                }
                Err(Error::Compile(errors)) => _ = first_errors.get_or_insert(errors),
                Err(other) => return Err(other),
            }
        }
        Err(Error::Compile(first_errors.unwrap_or_default()))
    }

    /// What the tool printed.
    fn run(&mut self, tool: &Tool, options: &[&str]) -> Result<String, Error> {
        Ok(tool.run(self.runner, self.built.folder.path(), options)?.stdout)
    }
}
