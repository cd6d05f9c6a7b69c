//! A broken helper gives no verdict in any command, and a pass says what it left out.

use crate::support::Scratch;

const PUZZLE: &str = "header = 'rows cols'\nrows = [1, 6]\ncols = [1, 6]\nseparator = ' '\ncells = [{ range = [0, 1] }]\nreference = 'right.c'\n";

/// A program that runs `body` after it has read the sides, and then prints the number of rows.
fn program(body: &str) -> String {
    format!(
        "#include <stdio.h>\nint main() {{ int rows, cols; scanf(\"%d %d\", &rows, &cols); {body}; printf(\"%d\", rows); }}"
    )
}

fn scratch(more_keys: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("p.toml", format!("{PUZZLE}{more_keys}"))
        .write("right.c", program(""))
        .write("a.c", program(""));
    scratch.write("set/tall.in", "2 1\n0\n1\n");
    scratch
}

#[test]
fn a_validator_that_crashes_is_reported_by_every_command() {
    let scratch = scratch("validator = 'rules.c'");
    scratch.write("rules.c", program("if (rows > cols) *(volatile int*)0 = 0"));
    for command in
        ["grade p.toml a.c", "export p.toml out", "validate p.toml set", "gen p.toml --size 2x1"]
    {
        scratch.run(command).exits(2).complains("the validator crashes").complains("The input is");
    }
    let report = scratch.run("stress p.toml a.c --json").exits(2).json();
    assert_eq!(
        [&report["verdict"], &report["not_judged"]["at_fault"]],
        ["not-judged", "validator"]
    );
}

#[test]
fn a_reference_may_print_nothing_only_if_a_sample_shows_that() {
    let scratch = scratch("");
    scratch.write("right.c", program("return 0"));
    for command in ["stress p.toml a.c", "grade p.toml a.c", "export p.toml out"] {
        scratch.run(command).exits(2).complains("the reference prints nothing");
    }
    scratch.write("set/tall.out", "").run("stress p.toml right.c --cases set").exits(0);
}

#[test]
fn a_pass_says_what_it_left_out() {
    let scratch = scratch("validator = 'rules.c'");
    scratch.write("rules.c", program("if (rows == 3) return 1"));
    scratch
        .write("set/wide.in", "1 7\n0 0 0 0 0 0 0\n")
        .write("set/high.in", "1 1\n2\n")
        .write("set/three.in", "3 1\n0\n0\n0\n");
    scratch.write("set/._tall.in", b"\0\x05\x16\x07").write("set/__MACOSX/a.in", b"\0");
    let report = scratch
        .run("stress p.toml a.c --cases set --json")
        .exits(0)
        .complains("skipped set/wide.in")
        .json();
    let notes = report["notes"].to_string();
    assert!(notes.contains("skipped 2 cases") && notes.contains("refused 1 case"), "{report}");
    assert!(report["skipped"] == 3 && report["largest_tried"] == "2x1", "{report}");
    scratch.run("grade p.toml a.c --cases set").exits(0).says("1/1");
}

#[test]
fn a_pass_on_guessed_limits_says_so_until_they_are_raised() {
    let scratch = scratch("");
    let file = scratch.run("init set --reference right.c").stdout;
    let says_so = |file: &str| {
        let ran = scratch
            .write("g.toml", file)
            .run("stress g.toml --budget 0 --json -- awk '{ print $1; exit }'");
        ran.exits(0).stdout.contains("guessed from the samples")
    };
    assert!(says_so(&file) && !says_so(&file.replace("2]", "5]")), "{file}");
}

#[test]
fn text_in_another_encoding_is_refused_with_the_cause() {
    let scratch = scratch("");
    scratch
        .write("set/tall.out", b"\xba\xae")
        .run("stress p.toml a.c --cases set")
        .exits(2)
        .complains("tall.out: its encoding is not UTF-8");
    scratch
        .write("k.toml", [PUZZLE.as_bytes(), b"# \xba\xae"].concat())
        .run("gen k.toml")
        .exits(2)
        .complains("not UTF-8");
}

#[test]
fn what_a_killed_export_left_does_not_block_the_next() {
    let scratch = scratch("");
    scratch.write("out/.meltgrid-abc/01.in", "1 ").run("export p.toml out").exits(0);
    scratch.run("validate p.toml out").exits(0);
}
