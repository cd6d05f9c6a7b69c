//! Tools that are installed in the user's own folders.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::{assert_all, right_if, with_a_lake};
use crate::support::Scratch;

fn write_script(scratch: &Scratch, name: &str, text: &str) {
    scratch.write(name, format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(scratch.path(name), Permissions::from_mode(0o755)).unwrap();
}

/// The environment lies in the teacher's own folder, behind a stand-in that needs a variable and a file of the
/// user's. Without those it turns into the system's Python, as pyenv's does.
#[test]
#[ignore = "needs Landlock and Python"]
fn a_virtual_environment_gives_its_modules_and_nothing_else_of_its_folder() {
    let scratch = with_a_lake();
    let course = scratch.path("course");
    assert!(
        Command::new("python3")
            .args(["-m", "venv", "--without-pip"])
            .arg(&course)
            .status()
            .unwrap()
            .success()
    );
    let version = fs::read_dir(course.join("lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(version.join("site-packages/installed.py"), "TWO = 2").unwrap();
    scratch.write("course/exam.txt", "DECOY").write("manager/version", "course");
    write_script(&scratch, "course/bin/meltgrid", "true");
    let stand_in = "[ -n \"$MANAGER\" ] && exec \"$MANAGER/../$(cat \"$MANAGER/version\")/bin/python3\" \"$@\"\nexec /usr/bin/python3 \"$@\"";
    write_script(&scratch, "manager/python3", stand_in);

    let source = "import installed, os, sys\nclosed = ['cat %s/exam.txt', '%s/bin/meltgrid']\n\
        print(installed.TWO if all(os.system(it % sys.prefix) for it in closed) and sys.flags.optimize == LEVEL else 0)";
    let manager = scratch.path("manager");
    let path = format!("{}:{}", manager.display(), std::env::var("PATH").unwrap());
    for (python, level) in
        [("", "0"), ("manager/python3", "0"), ("python3 -O", "1"), ("manager/python3 -O", "1")]
    {
        let mut command = scratch
            .write("a.py", source.replace("LEVEL", level))
            .command("grade swans a.py --cases a.in --json");
        command.env("PATH", &path).env("MANAGER", &manager).env("PYTHON", python);
        let report = scratch.finish(command, "").json();
        assert_eq!(report["submissions"][0]["verdict"], "accepted", "{python}: {report}");
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_compiler_that_confinement_breaks_costs_nobody_a_mark() {
    let scratch = with_a_lake();
    scratch.write("a.c", right_if("1")).write("extra/always.h", "");
    write_script(
        &scratch,
        "my-cc",
        &format!("exec cc -include {:?} \"$@\"", scratch.path("extra/always.h")),
    );
    let graded = |readable: &str| {
        let mut command = scratch.command("grade swans a.c --cases a.in --json");
        command.env("CC", "./my-cc").env("MELTGRID_READABLE", readable);
        scratch.finish(command, "")
    };
    assert_all(&graded("").exits(2).says("MELTGRID_READABLE").json(), 1, "not-graded");
    assert_all(&graded("extra").exits(0).json(), 1, "accepted");
}

#[test]
#[ignore = "needs Landlock, a JDK, Python and Node"]
fn right_programs_use_temporary_files_threads_and_children() {
    let scratch = with_a_lake();
    let python = "import asyncio, os, random, subprocess, sys, tempfile, threading\n\
        asyncio.run(asyncio.sleep(0))\nrandom.seed()\nopen(os.devnull, 'w').write(open('/dev/stdin').read())\n\
        with tempfile.TemporaryDirectory() as folder: open(folder + '/a', 'w').close()\n\
        threading.Thread(target=lambda: subprocess.run([sys.executable, '-c', 'print(2)'])).start()";
    let node = "const fs = require('fs'), path = require('os').tmpdir() + '/a'; require('crypto').randomInt(9);\n\
        fs.writeFileSync(path, require('child_process').execSync('echo 2'));\n\
        fs.promises.readFile(path).then((text) => process.stdout.write(text));";
    let java = "import java.nio.file.*; class Main { public static void main(String[] a) throws Exception {\n\
        Path file = Files.createTempFile(\"a\", \"b\"); java.time.ZonedDateTime.now(); Files.writeString(file, \"2\");\n\
        Files.lines(file).parallel().forEach(System.out::println); } }";
    let rust = "fn main() { std::thread::spawn(|| std::process::Command::new(\"echo\").arg(\"2\").status()).join().unwrap().unwrap(); }";
    for (name, source) in
        [("python.py", python), ("node.js", node), ("java.java", java), ("rust.rs", rust)]
    {
        scratch.write(&format!("class/{name}"), source);
    }
    for version in super::VERSIONS {
        let mut command = scratch.command("grade swans class --cases a.in --json");
        command.env(super::VERSION_VARIABLE, version);
        assert_all(&scratch.finish(command, "").json(), 4, "accepted");
    }
}
