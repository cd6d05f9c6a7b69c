//! A program that fails because it was refused something is told what.

use std::net::TcpListener;

use super::with_a_lake;
use crate::support::Scratch;

/// The first finding, as `kind line: text`. In the source, `FILE` and `PORT` stand for those of the test.
fn first_finding(scratch: &Scratch, name: &str, source: &str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let source = source.replace("FILE", &format!("{:?}", scratch.path("a.in")));
    scratch.write(name, source.replace("PORT", &listener.local_addr().unwrap().port().to_string()));
    let report = scratch.run(&format!("stress swans {name} --cases a.in --json")).exits(1).json();
    let finding = &report["findings"][0];
    format!(
        "{} {}: {}",
        finding["kind"].as_str().unwrap_or("none"),
        finding["line"],
        finding["text"]
    )
}

#[test]
#[ignore = "needs Landlock, a JDK, Python and Node"]
fn in_every_language() {
    let java = |body: &str| {
        format!(
            "class Main {{ public static void main(String[] a) throws Exception {{\n{body} }} }}"
        )
    };
    let file = "refused 2: \"Your program was refused a file";
    let network = "refused 2: \"Your program was refused the network";
    let left_in = "reads-file 2: ";
    for (name, source, start) in [
        ("a.py", "\nopen(FILE)", file),
        ("a.py", "import socket\nsocket.create_connection(('127.0.0.1', PORT))", network),
        (
            "a.py",
            "import os\nos.chmod(FILE, 0o600)",
            "refused 2: \"Your program may not change a file's mode",
        ),
        (
            "a.py",
            "import os\nos.kill(os.getppid(), 0)",
            "refused 2: \"Your program may not control",
        ),
        ("a.py", "\nopen('input.txt')", left_in),
        ("a.py", "\nraise ValueError('Permission denied')", "exception 2: "),
        ("a.js", "\nrequire('fs').readFileSync(FILE)", file),
        ("a.js", "require('net').connect(PORT, '127.0.0.1')", &network.replace('2', "null")),
        ("a.js", "\nthrow new Error('Permission denied')", "exception 2: "),
        ("Main.java", &java("new java.io.FileReader(FILE);"), file),
        ("Main.java", &java("new java.net.Socket(\"127.0.0.1\", PORT);"), network),
        ("a.rs", "fn main() {\nstd::fs::read(FILE).unwrap(); }", file),
        (
            "a.rs",
            "fn main() -> std::io::Result<()> { std::fs::read(\"input.txt\").map(drop) }",
            "reads-file null: ",
        ),
        ("a.c", "#include <stdio.h>\nint main() { fgetc(fopen(FILE, \"r\")); }", file),
        ("a.cpp", "#include <fstream>\nint main() { int n; std::ifstream(FILE) >> n; }", file),
        (
            "a.c",
            "#include <sys/socket.h>\nint open[9]; int main() { return socket(AF_INET, SOCK_STREAM, 0); }",
            network,
        ),
    ] {
        let finding = first_finding(&with_a_lake(), name, source);
        assert!(finding.starts_with(start), "{source}\n{finding}");
    }
}

#[test]
#[ignore = "needs Landlock and Python"]
fn the_teacher_and_the_author_of_a_helper_are_told_too() {
    let scratch = with_a_lake();
    scratch.write("reads.py", format!("open({:?})", scratch.path("a.in")));
    scratch
        .run("grade swans reads.py --cases a.in")
        .exits(1)
        .complains("refused a file outside its scratch folder");
    scratch.write(
        "p.toml",
        "header = 'side'\nside = [1, 2]\nseparator = ''\ncells = [{ value = '.' }]",
    );
    let ran = scratch.run("stress p.toml --reference reads.py -- true").exits(2);
    ran.complains("this one was refused a file").complains("--unconfined");
}
