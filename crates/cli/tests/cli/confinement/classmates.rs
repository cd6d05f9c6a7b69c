//! One student's program gets that student's files, and nobody else's.

use std::os::unix::fs::symlink;

use super::{assert_all, right_if, verdicts, with_a_lake};
use crate::support::names_in;

#[test]
#[ignore = "needs Landlock"]
fn a_compiler_reads_neither_a_classmates_source_nor_the_teachers_files() {
    let scratch = with_a_lake();
    scratch
        .write("exam.txt", "DECOY")
        .write("class/ann/main.c", right_if("1"))
        .write("class/bo.c", right_if("2"));
    scratch.write("class/ann/all.h", right_if("3"));
    let including = |path: &str| format!("#include \"{path}\"\n");
    let absolute = |name: &str| scratch.path(name).to_string_lossy().into_owned();
    for (file, source) in [
        ("relative/main.c", including("../ann/main.c")),
        ("header/main.c", including("../ann/all.h")),
        ("absolute/main.c", including(&absolute("class/ann/main.c"))),
        ("loose.c", including("bo.c")),
        ("loose-header.c", including("ann/all.h")),
        ("exam/main.c", including(&absolute("exam.txt"))),
        ("linked-file/main.c", including("x.h")),
        ("linked-folder/main.c", including("lib/all.h")),
        (
            "rust/main.rs",
            format!("fn main() {{ compile_error!(include_str!({:?})) }}", absolute("exam.txt")),
        ),
    ] {
        scratch.write(&format!("class/{file}"), source);
    }
    symlink("../../exam.txt", scratch.path("class/linked-file/x.h")).unwrap();
    symlink("../ann", scratch.path("class/linked-folder/lib")).unwrap();
    symlink("../exam.txt", scratch.path("class/posing.c")).unwrap();

    let ran = scratch.run("grade swans class --cases a.in --json --feedback out");
    let ran = ran
        .complains("class/loose.c is built without class/bo.c")
        .complains("skipped class/posing.c");
    let mut verdicts = verdicts(&ran.json());
    assert_eq!(["ann", "bo"].map(|name| verdicts.remove(name).unwrap()), ["accepted"; 2]);
    assert_eq!(Vec::from_iter(verdicts.values()), ["compile-error"; 9], "{verdicts:?}");
    // From one folder further up, the whole class looks like one student's folder.
    let from_above = scratch.run("grade swans . --cases a.in --json").json();
    let mut rows = from_above["submissions"].as_array().unwrap().iter();
    assert_eq!(
        rows.find(|row| row["file"] == "./class/relative/main.c").unwrap()["verdict"],
        "compile-error"
    );
    let feedback =
        names_in(&scratch.path("out")).into_iter().map(|name| scratch.read(&format!("out/{name}")));
    assert!(!String::from_iter(feedback.chain([ran.stdout])).contains("DECOY"));
    assert!(scratch.read("out/exam.txt").contains("refused a file"));
}

#[test]
#[ignore = "needs Landlock, Python and Node"]
fn a_script_loads_neither_a_classmates_program_nor_the_reference() {
    let scratch = with_a_lake();
    scratch.write("class/ann.py", "input()\nprint(2)").write("class/bo.py", "import ann");
    scratch
        .write("class/cy.js", "require('fs').readFileSync(0); console.log(2)")
        .write("class/di.js", "require('./cy')");
    for paths in ["class", "class/ann.py class/bo.py class/cy.js class/di.js"] {
        let report = scratch.run(&format!("grade swans {paths} --cases a.in --json")).json();
        let expected = ["accepted", "runtime-error", "accepted", "runtime-error"];
        assert_eq!(Vec::from_iter(verdicts(&report).into_values()), expected, "{report}");
    }
    let puzzle = "header = 'rows cols'\nrows = [1, 1]\ncols = [5, 5]\nseparator = ''\ncells = [{ value = 'L' }, { value = 'X' }]";
    scratch.write("p.toml", puzzle).write("brute.py", "print(2)").write("main.py", "import brute");
    let ran = scratch.run("grade p.toml main.py --reference brute.py --cases a.in --json");
    assert_all(&ran.json(), 1, "runtime-error");
}

#[test]
#[ignore = "needs Landlock, Python and Node"]
fn a_students_own_parts_and_shared_headers_are_found_and_left_as_they_were() {
    let scratch = with_a_lake();
    let tidies = "import os\ntry: os.remove(__file__)\nexcept OSError: pass\nTWO = 2";
    let two = "#include <stdio.h>\nint main() { printf(\"%d\", TWO); }";
    for (file, source) in [
        ("common.h", "#define TWO 2"),
        ("loose.c", &format!("#include \"common.h\"\n{two}")),
        ("nested/src/main.c", &format!("#include \"../include/two.hh\"\n{two}")),
        ("shares/main.c", &format!("#include \"../common.h\"\n{two}")),
        ("nested/include/two.hh", "#define TWO 2"),
        ("python/main.py", "import part\nprint(__import__('part' + '1').TWO)"),
        ("python/part.py", "import part1"),
        ("python/part1.py", tidies),
        ("node/main.mjs", "import two from './two.js'; console.log(two)"),
        ("node/two.js", "export default 2"),
        ("node/package.json", "{ \"type\": \"module\" }"),
    ] {
        scratch.write(&format!("class/{file}"), source);
    }
    for options in ["", "--unconfined"] {
        let ran = scratch.run(&format!("grade swans class --cases a.in --json {options}"));
        assert_all(&ran.json(), 5, "accepted");
        assert_eq!(scratch.read("class/python/part1.py"), tidies);
    }
}
