//! Which of a student's files is graded, and what is built with it.

use serde_json::json;

use super::{PUZZLE, printing, scratch, zip_of};

const RIGHT_PY: &str = "print(input().split()[0])";

/// Each row as `file verdict`. The sample has two rows, and the one hidden case has three.
fn chosen(files: &[(&str, &str)], has_a_sample: bool) -> Vec<String> {
    let scratch = scratch();
    scratch.write("class.zip", zip_of(files)).write("hidden.in", "3 1\n0\n0\n0\n");
    if has_a_sample {
        scratch.write("p.toml", format!("{PUZZLE}samples = ['a.in']"));
    }
    let report = scratch.run("grade p.toml class.zip --layout 1 --cases hidden.in --json").json();
    let row = |row: &serde_json::Value| {
        format!(
            "{} {}",
            &row["file"].as_str().unwrap()["class.zip/".len()..],
            row["verdict"].as_str().unwrap()
        )
    };
    report["submissions"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn the_samples_decide_and_the_hidden_cases_never_do() {
    let right = printing("rows");
    let files = [
        ("a/main.c", &printing("rows + 1")[..]),
        ("a/other.c", &right),
        ("b/main.c", &printing("rows > 2 ? 0 : rows")),
        ("b/other.c", &right),
        ("c/main.c", "int puts(); int main() { puts(\"2\"); }"),
        ("c/other.c", &right),
    ];
    assert_eq!(
        chosen(&files, true),
        ["a/other.c accepted", "b/main.c wrong-answer", "c/other.c accepted"]
    );
    // Without a sample it counts only that a program reads its input.
    assert_eq!(
        chosen(&files, false),
        ["a/main.c wrong-answer", "b/main.c wrong-answer", "c/other.c accepted"]
    );
}

#[test]
fn a_program_in_c_is_linked_with_what_it_lacks_and_nothing_else() {
    let main = format!("#include <same.tpp>\n{}", printing("same(rows)"));
    let same = "int same(int n) { return n; }";
    let files = [
        ("a/src/main.c", &main[..]),
        ("a/include/same.tpp", "int same(int);"),
        ("a/lib/same.c", &format!("// Call this from main().\n{same}")),
        ("a/lib/same_old.c", "int same(int n) { return 0; }"),
        ("a/src/tempCodeRunnerFile.c", "printf(\"%d\", n);"),
        ("b/main.cpp", &main),
        ("b/same.tpp", "int same(int);"),
        ("b/other.c", same),
        ("c/main.c", &main),
        ("c/same.tpp", "int same(int);"),
        ("c/same.c", "int same(int n) { return oops; }"),
        ("d/main.c", "int main() { oops }"),
        ("d/hello.c", "int main() {}"),
    ];
    assert_eq!(
        chosen(&files, true),
        [
            "a/src/main.c accepted",
            "b/main.cpp accepted",
            "c/main.c compile-error",
            "d/main.c compile-error"
        ]
    );
}

#[test]
fn a_file_that_cannot_be_opened_matters_only_if_no_other_is_a_program() {
    let right = printing("rows");
    let files = [
        ("a/main.c", &right[..]),
        ("a/more.zip", "PK"),
        ("b/main.c", "int main() {}"),
        ("b/work.zip", "PK"),
    ];
    assert_eq!(chosen(&files, true), ["a/main.c accepted", "b/main.c not-graded"]);
}

#[test]
#[cfg(target_os = "linux")]
fn sources_and_folders_may_be_in_any_encoding() {
    use std::os::unix::ffi::OsStrExt;

    let scratch = scratch();
    let folder = scratch.path("class").join(std::ffi::OsStr::from_bytes(b"\xbb\xe7\xb0\xfa"));
    std::fs::create_dir_all(&folder).unwrap();
    let main =
        format!("#include \"한.h\"\n#include \"../all.h\"\n{}", printing("rows + ONE - ALSO_ONE"));
    std::fs::write(folder.join("main.c"), main).unwrap();
    std::fs::write(
        folder.join(std::ffi::OsStr::from_bytes(b"\xc7\xd1.h")),
        b"/* caf\xe9 */\n#define ONE 1",
    )
    .unwrap();
    scratch.write("class/all.h", b"\xff\xfei\0n\0t\0 \0A\0L\0S\0O\0_\0O\0N\0E\0=\0\x31\0;\0");
    scratch.write("class/fig.c", [b"/* caf\xe9 */", printing("rows").as_bytes()].concat());
    scratch.run("grade p.toml class --cases a.in").exits(0).says("2 of 2 accepted");
}

#[test]
#[ignore = "needs Python and Node"]
fn a_program_hides_its_modules_and_a_test_hides_nothing() {
    let module =
        "def first(): return input().split()[0]\nif __name__ == '__main__': print(first())";
    let files = [
        ("a/solve.py", module),
        ("a/verify.py", "import solve\nprint('ok')"),
        ("b/main.py", module),
        ("b/run.py", "import main\nprint(int(main.first()) + 1)"),
        ("c/main.py", "# import run\n'import run'"),
        ("c/run.py", RIGHT_PY),
        ("d/src/app.py", "from lib.reading import first\nprint(first())"),
        ("d/lib/reading.py", module),
        ("e/main.js", "exports.first = () => parseInt(require('fs').readFileSync(0, 'utf8'))"),
        ("e/bin/run.js", "console.log(require('../main').first())"),
        ("e/main.test.js", "require('./bin/run')"),
        ("f/index.js", "import fs from 'fs'; console.log(parseInt(fs.readFileSync(0, 'utf8')))"),
        ("f/package.json", "{ \"type\": \"module\" }"),
    ];
    assert_eq!(
        chosen(&files, true),
        [
            "a/solve.py accepted",
            "b/run.py wrong-answer",
            "c/run.py accepted",
            "d/src/app.py accepted",
            "e/bin/run.js accepted",
            "f/index.js accepted"
        ]
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_and_rust_get_the_files_that_they_name() {
    let main = |body: &str| {
        format!(
            "import java.util.*; public class App {{ public static void main(String[] a) {{ {body} }} }}"
        )
    };
    let files = [
        (
            "a/App.java",
            &main(
                "Queue<Integer> q = new ArrayDeque<>(); q.add(In.first()); System.out.println(q.poll());",
            )[..],
        ),
        (
            "a/Reading.java",
            "class In { static int first() { return new java.util.Scanner(System.in).nextInt(); } }",
        ),
        ("a/Queue.java", "public class Queue { public static void main(String[] a) {} }"),
        ("a/AppTest.java", "import org.junit.Test; class AppTest { App app; }"),
        ("b/App.java", &main("System.out.println(new Queue().first);")),
        ("b/Queue.java", "class Queue { int first = new java.util.Scanner(System.in).nextInt(); }"),
        ("c/run.rs", "mod main; fn main() { main::main() }"),
        (
            "c/main.rs",
            "pub fn main() { println!(\"{}\", &std::io::read_to_string(std::io::stdin()).unwrap()[..1]) }",
        ),
    ];
    assert_eq!(
        chosen(&files, true),
        ["a/App.java accepted", "b/App.java accepted", "c/run.rs accepted"]
    );
}

#[test]
#[ignore = "needs Python"]
fn a_notebook_may_write_its_program_to_a_file() {
    let cell = |source: &str| json!({ "cell_type": "code", "source": source, "outputs": [{ "text": ["0"] }] });
    let writes = json!({ "cells": [cell(&format!("%%writefile a.c\n{}", printing("rows"))), cell("!cc a.c")] });
    let times = json!({ "cells": [cell("pip install x"), cell(&format!("%time {RIGHT_PY}"))] });
    let files = [("a/x.ipynb", &writes.to_string()[..]), ("b/x.ipynb", &times.to_string())];
    assert_eq!(chosen(&files, true), ["a/x.ipynb/a.c accepted", "b/x.ipynb accepted"]);
}

#[test]
fn a_reference_that_takes_only_the_teachers_cases_still_serves() {
    let scratch = scratch();
    let fussy = "int scanf(), puts(); int main() { int rows; scanf(\"%d\", &rows); puts(\"50\"); return rows != 50; }";
    scratch.write("right.c", fussy).write("a.in", format!("50 1\n{}", "0\n".repeat(50)));
    scratch.write(
        "class.zip",
        zip_of(&[("fig/main.c", printing("rows")), ("fig/old.c", printing("0"))]),
    );
    scratch.run("grade p.toml class.zip --cases a.in").exits(0).says("fig/main.c");
}
