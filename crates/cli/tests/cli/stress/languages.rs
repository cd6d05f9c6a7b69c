//! Programs in every language, written the ways that people write them.

use crate::support::{LAKE, Ran, Scratch, names_in, quoted};

fn example(path: &str) -> String {
    quoted(&format!("{}/../../docs/examples/{path}", env!("CARGO_MANIFEST_DIR")))
}

/// Runs a source file on one lake, whose answer is 2.
fn on_one_lake(name: &str, source: impl AsRef<[u8]>) -> Ran {
    let scratch = Scratch::new();
    let ran = scratch
        .write(name, source)
        .write("a.in", LAKE)
        .run(&format!("stress swans ./{name} --cases a.in"));
    assert!(
        ran.status != 0 || names_in(&scratch.path("")).len() == 2,
        "it left files beside the source"
    );
    ran
}

fn passes_on_icebergs(source: &str, options: &str) {
    let scratch = Scratch::new();
    scratch.write("snake.in", scratch.run("gen iceberg --family snake").stdout);
    scratch.write("late.in", scratch.run("gen iceberg --family late-split --size 40x40").stdout);
    let source = example(&format!("iceberg/{source}"));
    scratch
        .run(&format!("stress iceberg {source} {options} --cases snake.in --cases late.in"))
        .exits(0)
        .says("accepted after 2 cases");
}

fn is_diagnosed(puzzle: &str, source: &str, mistake: &str) {
    let source = example(&format!("{puzzle}/{source}"));
    Scratch::new().run(&format!("stress {puzzle} {source}")).exits(1).says(mistake);
}

fn does_not_compile(name: &str, source: &str) {
    on_one_lake(name, source).exits(2).complains("does not compile").complains(name);
}

/// The text around one Korean word in CP949.
fn in_cp949(before: &str, after: &str) -> Vec<u8> {
    [before.as_bytes(), b"\xb9\xe9\xc1\xb6", after.as_bytes()].concat()
}

#[test]
fn c_and_cpp() {
    passes_on_icebergs("right.c", "");
    is_diagnosed("swans", "wrong.cpp", "joins-diagonally");
    does_not_compile("mine.c", "int main( {");
    on_one_lake("a.cpp", in_cp949("#include <cstdio>\n// ", "\nint main() { puts(\"2\"); }"))
        .exits(0);
}

#[test]
fn rust() {
    passes_on_icebergs("right.rs", "");
    does_not_compile("mine.rs", "fn");
    let scratch = Scratch::new();
    scratch.write("a.in", LAKE).write("two.rs", "pub const TWO: u8 = 2;");
    scratch
        .write("a.rs", "mod two;\nfn main() { print!(\"{}\", two::TWO) }")
        .run("stress swans a.rs --cases a.in")
        .exits(0);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    passes_on_icebergs("Right.java", "");
    Scratch::new()
        .write("lake.in", LAKE)
        .run(&format!("stress swans {} --cases lake.in", example("swans/Right.java")))
        .exits(0);
    is_diagnosed("swans", "Wrong.java", "melts-before-checking");
    does_not_compile("Mine.java", "class {");

    let main = "public static void main(String[] a) { System.out.print(2); }";
    on_one_lake("a.java", in_cp949("// ", &format!("\nclass A {{ {main} }}"))).exits(0);
    on_one_lake("3197.java", format!("class Node {{}} class Solver {{ {main} }}")).exits(0);
    on_one_lake("a.java", format!("package 백준.골드;\npublic class 백조의호수 {{ {main} }}"))
        .exits(0);
    on_one_lake("a.java", "class A {}").exits(2).complains("no class has");
    on_one_lake("a.java", format!("// CR\rclass Main {{ {main} }}")).exits(0);
    let inherited =
        on_one_lake("a.java", format!("class Base {{ {main} }} class Main extends Base {{}}"));
    assert!(!inherited.exits(0).stdout.contains("Rename"));
    on_one_lake("a.java", format!("class Main {{ record R() {{}} {main} }}"))
        .exits(0)
        .says("Java 12+");

    let scratch = Scratch::new();
    scratch.write("a.in", LAKE).write("Two.java", "class Two { static int get() { return 2; } }");
    scratch.write("ArrayList.java", "another problem's file");
    let uses = main.replace("print(2)", "print(Two.get() + new ArrayList<String>().size())");
    scratch.write("Main.java", format!("import java.util.*; class Main {{ {uses} }}"));
    scratch.run("stress swans Main.java --cases a.in").exits(0);
}

#[test]
#[ignore = "needs Python and PyPy"]
fn python() {
    passes_on_icebergs("right.py", "");
    passes_on_icebergs("right.py", "--lang pypy");
    is_diagnosed("iceberg", "wrong.py", "melts-in-place");
    does_not_compile("mine.py", "print(");
    let source = in_cp949("# coding: cp949\nimport queue\nqueue.Queue()\nprint(len('", "'))");
    on_one_lake("queue.py", source).exits(0);
    on_one_lake("a.py", "# coding: utf-8\rprint(2)\r").exits(0);
    on_one_lake("a.py", "raise ValueError('is this a MemoryError?')")
        .exits(1)
        .says("runtime error");
}

#[test]
#[ignore = "needs Node"]
fn javascript() {
    passes_on_icebergs("right.js", "");
    does_not_compile("mine.js", "let = = 1");
    let either = "const file = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';\n\
        require('readline').createInterface({ input: require('fs').createReadStream(file) })\n\
        .on('line', (line) => line.includes('L') && console.log(line.length - 3));";
    on_one_lake("a.js", either).exits(0);
    for path in ["./dev/stdin", "dev/stdin"] {
        let text = format!("require('fs').readFileSync('{path}', 'utf8')");
        on_one_lake("a.js", format!("console.log({text}.split('X').length - 2)")).exits(0);
    }
    on_one_lake("a.js", "console.log(' '.repeat(900000) + 2); process.exit();").exits(0);
    let utf16 = "\u{feff}console.log(2)".encode_utf16().flat_map(u16::to_le_bytes);
    on_one_lake("a.js", Vec::from_iter(utf16)).exits(0);
}

#[test]
#[ignore = "needs Kotlin"]
fn kotlin() {
    on_one_lake("a.kt", "fun main() { readln(); println(readln().count { it == 'X' } - 1) }")
        .exits(0);
}

#[test]
#[ignore = "needs Python and Node"]
fn scripts_find_their_modules_and_not_the_users_environment() {
    let scratch = Scratch::new();
    scratch
        .write("a.in", LAKE)
        .write("p/queue.py", "import os; os.abort()")
        .write("p/two.py", "TWO = 2");
    scratch.write("p/a.py", "import queue, two\nassert print(two.TWO) is None");
    scratch
        .write("p/lib/two.js", "module.exports = require('./three') - 1")
        .write("p/lib/three.js", "module.exports = 3");
    scratch.write("p/a.js", "console.log(require('./lib/two'))");
    for source in ["a.py", "a.js"] {
        let mut command = scratch.command(&format!("stress swans p/{source} --cases a.in"));
        command.envs([
            ("FORCE_COLOR", "1"),
            ("PYTHONOPTIMIZE", "1"),
            ("NODE_OPTIONS", "--no-such-option"),
        ]);
        scratch.finish(command, "").exits(0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_address_space_does_not_stop_a_compiler() {
    let scratch = Scratch::new();
    scratch.write("a.in", LAKE).write("a.rs", "fn main() { println!(\"2\") }");
    let mut command = std::process::Command::new("sh");
    let script = "ulimit -v 7800000; exec \"$0\" stress swans a.rs --cases a.in";
    command.args(["-c", script, env!("CARGO_BIN_EXE_meltgrid")]).current_dir(scratch.path(""));
    scratch.finish(command, "").exits(0);
}

#[test]
fn c_as_judges_build_it() {
    let local_file = "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n\
        int c, ice = 0; while ((c = getchar()) != EOF) ice += c == 'X'; printf(\"%d\\r\\n\", ice - 1); }";
    on_one_lake("a.c", local_file).exits(0);
    let old = "#include <cstdio>\nvoid f() throw(int) {}\nint main() { f(); puts(\"2\"); }";
    on_one_lake("a.cc", old).exits(0).says("built as C++14");
    on_one_lake("MAIN.C", "#include <stdlib.h>\nint main() { int *new = malloc(4); puts(\"2\"); }")
        .exits(0);
    on_one_lake("a.c", "int f() { return; }\rint main() { // CR\rf(); puts(\"2\"); }").exits(0);
    on_one_lake("a.cc", "#include <cstdio>\nint main() { printf(\"%d\", auto(2)); }").exits(0);
    let headerless = "int main() { char two[2] = {0}; memset(two, 50, 1); puts(getenv(\"COLUMNS\") ? \"leaked\" : two); }";
    on_one_lake("a.c", format!("#include <stdlib.h>\n{headerless}")).exits(0);
    let deep = "#include <stdio.h>\nint f(int n) { volatile char frame[1000]; frame[0] = 0; return n ? f(n - 1) + frame[0] : 2; }\n\
        int main() { printf(\"%d\", f(150000)); }";
    on_one_lake("a.c", deep).exits(0);
}

#[test]
fn what_cannot_be_built_or_started_exits_with_2() {
    on_one_lake("a.txt", "").exits(2).complains("--lang");

    let scratch = Scratch::new();
    let mut command = scratch.write("a.txt", "").command("stress swans a.txt --lang cpp");
    command.env("CXX", "no-such-compiler -O0");
    scratch.finish(command, "").exits(2).complains("`no-such-compiler`").complains("CXX");
    scratch.run("stress swans gone.c").exits(2).complains("cannot read gone.c");
    scratch.run("stress swans -- ./gone").exits(2).complains("cannot start `./gone`");
}

#[cfg(unix)]
#[test]
fn a_stub_is_a_missing_tool_and_no_compile_error() {
    use std::os::unix::fs::PermissionsExt;

    let scratch = Scratch::new();
    scratch.write("bin/javac", "#!/bin/sh\necho 'Unable to locate a Java Runtime.' >&2; exit 1");
    std::fs::set_permissions(scratch.path("bin/javac"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = scratch.write("Main.java", "").command("stress swans Main.java --json");
    command.env("PATH", scratch.path("bin")).env_remove("JAVAC");
    let ran = scratch.finish(command, "").exits(2).complains("Unable to locate");
    assert_eq!(
        ran.complains(if cfg!(target_os = "macos") { "brew" } else { "apt" }).json()["verdict"],
        "not-judged"
    );
}

/// `<bits/stdc++.h>` finds GCC's own where there is one, so the stand-in is also named directly.
#[test]
fn the_header_of_everything_is_there() {
    for header in ["<bits/stdc++.h>", "\"../fallback/bits/stdc++.h\""] {
        let main = "int main() { std::priority_queue<int> q; q.push(2); std::cout << q.top(); }";
        on_one_lake("a.cpp", format!("#include {header}\n{main}")).exits(0);
    }
}
