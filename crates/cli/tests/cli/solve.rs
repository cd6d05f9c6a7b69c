//! `solve`, and what all commands share.

use std::process::Stdio;

use serde_json::json;

use crate::support::{ICEBERG, LAKE, Scratch};

#[test]
fn prints_one_integer_from_a_file_or_standard_input() {
    let scratch = Scratch::new();
    scratch.write("lake.txt", LAKE);
    for solver in
        ["oracle", "plain-frontier", "plain-union-find", "frontier", "union-find", "bitset"]
    {
        assert_eq!(
            scratch.run(&format!("solve swans lake.txt --solver {solver}")).exits(0).stdout,
            "2\n"
        );
        assert_eq!(
            scratch.pipe(&format!("solve 2573 - --solver {solver}"), ICEBERG).exits(0).stdout,
            "1\n"
        );
    }
    assert_eq!(scratch.pipe("solve 3197", LAKE).exits(0).stderr, "");
    assert_eq!(scratch.pipe("solve 2638", "000\n010\n000").exits(0).stdout, "1\n");
}

#[test]
fn json_keeps_what_printing_drops() {
    assert_eq!(
        Scratch::new()
            .pipe("solve iceberg --json", "Title\n3 3\n0 0 0\n0 9 0\n0 0 0")
            .exits(0)
            .json(),
        json!({
            "puzzle": "iceberg", "solver": "bitset", "rows": 3, "cols": 3,
            "answer": 0, "steps": 3, "detail": "0 (melts away in year 3)",
            "warnings": ["line 1, column 1: ignored the text above the header"],
        })
    );
}

#[test]
fn icebergs_in_pieces_or_without_ice_get_0_and_a_warning() {
    let scratch = Scratch::new();
    for (input, warning) in
        [(ICEBERG.replace('1', "0"), "several pieces"), ("1 1\n0".into(), "no ice")]
    {
        assert_eq!(scratch.pipe("solve iceberg", &input).exits(0).complains(warning).stdout, "0\n");
    }
}

#[test]
fn an_error_shows_the_line_with_a_caret() {
    let ran =
        Scratch::new().write("lake.in", "2 4\nLXXX\nXXOL\n").run("solve swans lake.in").exits(2);
    let ran = ran.complains("found `O`, expected `.`, `X` or `L`").complains("lake.in:3:3");
    assert_eq!(ran.complains("3 | XXOL\n  |   ^").stdout, "");
}

#[test]
fn escape_codes_in_input_stay_text() {
    let scratch = Scratch::new();
    let mut command = scratch.command("solve swans");
    command.env("CLICOLOR_FORCE", "1");
    assert!(!scratch.finish(command, "1 2\nL\x1b[2JL").exits(2).stderr.contains("\x1b[2J"));
}

#[test]
fn jobs_that_cannot_be_done_exit_with_2() {
    let scratch = Scratch::new();
    scratch.run("solve swans missing.in").exits(2).complains("cannot read missing.in");
    scratch.run("solve swans .").exits(2).complains("cannot read .");
    scratch.run("solve geese").exits(2).complains("swans, iceberg, cheese");
    scratch
        .run("solve cheese --solver guess")
        .exits(2)
        .complains("oracle, plain-frontier, plain-union-find, frontier, union-find, bitset");
    scratch
        .run("solve cheese --solver plain-frontier")
        .exits(2)
        .complains("it has oracle, frontier, union-find, bitset");
}

#[test]
fn a_closed_pipe_is_no_crash() {
    let scratch = Scratch::new();
    let mut child =
        scratch.command("gen swans").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout = None;
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn help_version_and_completions() {
    let scratch = Scratch::new();
    for command in
        ["", "solve", "verify", "validate", "gen", "stress", "show", "export", "completions"]
    {
        scratch.run(&format!("{command} --help")).exits(0).says("Examples:");
    }
    let overview = scratch.run("-h").stdout;
    let commands = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    for line in commands.take_while(|line| !line.starts_with("  help")) {
        let (command, description) = line.trim_start().split_once(' ').unwrap();
        let help = scratch.run(&format!("{command} -h")).stdout;
        assert_eq!(help.lines().next(), Some(description.trim_start()));
    }
    scratch.run("--version").exits(0).says(env!("CARGO_PKG_VERSION"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        scratch.run(&format!("completions {shell}")).exits(0).says("skip-oracle");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_memory_limit_is_kept_or_reported() {
    let scratch = Scratch::new();
    scratch.write("maze.in", scratch.run("gen swans --family maze").stdout);
    scratch.write("wide.in", scratch.run("gen swans --family solid --size 6000x6000").stdout);
    let within_64_mb = |arguments: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("ulimit -v 65536; exec \"$0\" {arguments}")]);
        shell.arg(env!("CARGO_BIN_EXE_meltgrid")).current_dir(scratch.path(""));
        scratch.finish(shell, "")
    };
    assert_eq!(within_64_mb("solve swans maze.in").exits(0).stdout, "0\n");
    within_64_mb("show swans wide.in").exits(2).complains("error: out of memory");
}
