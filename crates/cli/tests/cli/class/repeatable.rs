//! A program always gets the same mark, and it is that program's own.

use super::{printing, rows, scratch, zip_of};

/// Each program prints something that would differ from run to run, if anything were left to chance.
fn assert_repeatable(programs: &[(&str, &str)]) {
    for (file, source) in programs {
        let scratch = scratch();
        scratch.write(file, source);
        let printed = |run: usize| {
            let report = scratch
                .run(&format!("stress p.toml {file} --cases a.in --json --out saved{run}"))
                .exits(1)
                .json();
            assert_eq!(report["verdict"], "wrong-answer", "{report}");
            report["failure"]["got"].as_str().unwrap().to_owned()
        };
        assert_eq!(printed(1), printed(2), "{file}");
    }
}

#[test]
#[ignore = "needs Python, a JDK, and a Linux that lets addresses be fixed"]
fn hash_codes_and_addresses_are_the_same_in_every_run() {
    assert_repeatable(&[
        ("a.py", "print(f'{hash(\"a\")}:{id(object())}')"),
        ("a.c", "int printf(); int main() { int local; printf(\"%p\", &local); }"),
        (
            "a.rs",
            "use std::hash::*; fn main() { println!(\"{}\", RandomState::new().hash_one(1)) }",
        ),
        (
            "A.java",
            "class A { public static void main(String[] a) { new Thread(() -> System.out.println(new Object())).start(); } }",
        ),
    ]);
}

#[test]
fn the_same_texts_under_other_names_are_another_program() {
    let main = format!("#include \"a.h\"\n{}", printing("rows + MORE"));
    let files = [
        ("fig/main.c", &main[..]),
        ("fig/a.h", "#define MORE 0"),
        ("fig/b.h", "#define MORE 1"),
        ("lime/main.c", &main),
        ("lime/0.h", "#define MORE 0"),
        ("lime/a.h", "#define MORE 1"),
    ];
    let report = scratch()
        .write("class.zip", zip_of(&files))
        .run("grade p.toml class.zip --cases a.in --json")
        .json();
    assert_eq!(rows(&report), ["fig accepted", "lime wrong-answer"]);
}

#[test]
fn a_shared_run_names_no_classmate() {
    let scratch = scratch();
    for student in ["fig", "lime"] {
        scratch.write(&format!("class/{student}/main.c"), "#include \"util.h\"\nint main() {}");
        scratch.write(&format!("class/{student}/util.h"), "int a = oops;");
    }
    scratch.write("class/pear.c", "int a = oops;").write("class/plum.c", "int a = oops;");
    scratch.run("grade p.toml class --cases a.in --feedback out --csv marks.csv").exits(1);
    let students = ["fig", "lime", "pear", "plum"];
    for (student, row) in students.iter().zip(scratch.read("marks.csv").lines().skip(1)) {
        let told = scratch.read(&format!("out/{student}.txt")) + row;
        assert!(
            told.contains("oops")
                && students.iter().all(|other| told.contains(other) == (other == student)),
            "{told}"
        );
    }
}

#[test]
fn a_stale_output_beside_an_answer_is_only_a_warning() {
    let scratch = scratch();
    scratch.write("a.ans", "2").write("a.out", "7");
    scratch.run("grade p.toml right.c --cases a.in").exits(0).complains("a.out differs from a.ans");
}

#[test]
#[ignore = "builds a dozen C++ programs"]
fn a_header_that_is_compiled_once_serves_only_where_it_changes_nothing() {
    let program = |before: &str, answer: &str| {
        format!("{before}\n#include <bits/stdc++.h>\n{}", printing(answer))
    };
    let mut files = Vec::from_iter(
        (0..9).map(|number| (format!("s{number}.cpp"), program(&format!("// {number}"), "rows"))),
    );
    files.push(("t-newer.cpp".into(), program("", "(int)std::ssize(std::vector<int>(rows))")));
    files.push((
        "u-checked.cpp".into(),
        program("#define _GLIBCXX_ASSERTIONS", "rows + 0 * std::vector<int>(1)[rows]"),
    ));
    let report = scratch()
        .write("class.zip", zip_of(&files))
        .run("grade p.toml class.zip --cases a.in --json")
        .json();
    let rows = rows(&report);
    assert!(rows[..10].iter().all(|row| row.ends_with(" accepted")), "{rows:?}");
    assert_eq!(rows[10], "u-checked runtime-error");
}
