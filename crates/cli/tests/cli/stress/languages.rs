//! Programs in every language, written the ways that people write them.

use crate::support::{Desk, LAKE, Ran, names_in};

fn example(path: &str) -> String {
    shlex::try_quote(&format!("{}/../../docs/examples/{path}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
        .into()
}

/// Runs a source file on one lake, whose answer is 2.
fn on_one_lake(name: &str, source: impl AsRef<[u8]>) -> Ran {
    let desk = Desk::new();
    let ran = desk
        .write(name, source)
        .write("a.in", LAKE)
        .run(&format!("stress swans ./{name} --cases a.in"));
    assert!(
        ran.status != 0 || names_in(&desk.path("")).len() == 2,
        "it left files beside the source"
    );
    ran
}

#[test]
fn the_right_examples_pass() {
    let desk = Desk::new();
    desk.write("snake.in", desk.run("gen iceberg --family snake").stdout);
    desk.write("late.in", desk.run("gen iceberg --family late-split --size 40x40").stdout);
    for (source, options) in [
        ("right.c", ""),
        ("Right.java", ""),
        ("right.py", ""),
        ("right.py", "--lang pypy"),
        ("right.js", ""),
        ("right.rs", ""),
    ] {
        let source = example(&format!("iceberg/{source}"));
        desk.run(&format!("stress iceberg {source} {options} --cases snake.in --cases late.in"))
            .exits(0)
            .says("accepted after 2 cases");
    }
    desk.write("lake.in", LAKE)
        .run(&format!("stress swans {} --cases lake.in", example("swans/Right.java")))
        .exits(0);
}

#[test]
fn the_wrong_examples_are_diagnosed() {
    for (puzzle, source, mistake) in [
        ("swans", "Wrong.java", "melts-before-checking"),
        ("swans", "wrong.cpp", "joins-diagonally"),
        ("iceberg", "wrong.py", "melts-in-place"),
    ] {
        Desk::new()
            .run(&format!("stress {puzzle} {}", example(&format!("{puzzle}/{source}"))))
            .exits(1)
            .says(mistake);
    }
}

#[test]
fn java_classes_with_any_name_in_any_package() {
    let main = "public static void main(String[] a) { System.out.print(2); }";
    on_one_lake("3197.java", format!("class Node {{}} class Solver {{ {main} }}")).exits(0);
    on_one_lake("a.java", format!("package 백준.골드;\npublic class 백조의호수 {{ {main} }}"))
        .exits(0);
    on_one_lake("a.java", "class A {}").exits(2).complains("no class has");
}

#[test]
fn sources_in_cp949_or_with_a_byte_order_mark() {
    // The comment is one Korean word.
    let korean = |before: &str, after: &str| {
        [before.as_bytes(), b"\xb9\xe9\xc1\xb6", after.as_bytes()].concat()
    };
    on_one_lake("a.cpp", korean("#include <cstdio>\n// ", "\nint main() { puts(\"2\"); }"))
        .exits(0);
    on_one_lake(
        "a.java",
        korean("// ", "\nclass A { public static void main(String[] a) { System.out.print(2); } }"),
    )
    .exits(0);
    on_one_lake(
        "queue.py",
        korean("# coding: cp949\nimport queue\nqueue.Queue()\nprint(len('", "'))"),
    )
    .exits(0);
    on_one_lake(
        "a.js",
        Vec::from_iter("\u{feff}console.log(2)".encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .exits(0);
}

#[test]
fn c_as_judges_build_it() {
    let local_file = "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n\
        int c, ice = 0; while ((c = getchar()) != EOF) ice += c == 'X'; printf(\"%d\\r\\n\", ice - 1); }";
    on_one_lake("a.c", local_file).exits(0);
    let old = "#include <cstdio>\nvoid f() throw(int) {}\nint main() { f(); puts(\"2\"); }";
    on_one_lake("a.cc", old).exits(0);
    let deep = "#include <stdio.h>\nint f(int n) { volatile char frame[1000]; frame[0] = 0; return n ? f(n - 1) + frame[0] : 2; }\n\
        int main() { printf(\"%d\", f(150000)); }";
    on_one_lake("a.c", deep).exits(0);
}

#[test]
fn compile_errors_and_missing_compilers_exit_with_2() {
    for (name, source) in [
        ("mine.c", "int main( {"),
        ("Mine.java", "class {"),
        ("mine.py", "print("),
        ("mine.js", "let = = 1"),
        ("mine.rs", "fn"),
    ] {
        on_one_lake(name, source).exits(2).complains("does not compile").complains(name);
    }
    on_one_lake("a.txt", "").exits(2).complains("--lang");

    let desk = Desk::new();
    let mut command = desk.write("a.txt", "").command("stress swans a.txt --lang cpp");
    command.env("CXX", "no-such-compiler -O0");
    desk.finish(command, "").exits(2).complains("`no-such-compiler`").complains("CXX");
    desk.run("stress swans gone.c").exits(2).complains("cannot read gone.c");
    desk.run("stress swans -- ./gone").exits(2).complains("cannot start `./gone`");
}
