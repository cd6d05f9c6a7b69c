//! Whose each file is, and what is said where that is in doubt.

use meltgrid_classroom::class::{Class, Wish};

use super::{printing, rows, scratch, zip, zip_of};

/// Each student of a zip with these files as `name:sources`, and then what was not used; or else the error.
fn read(files: &str, layout: Option<&str>) -> String {
    let files =
        Vec::from_iter(files.split('|').map(|name| (name.trim(), "int main() {} print(input())")));
    read_files(&files, layout)
}

fn read_files(files: &[(&str, &str)], layout: Option<&str>) -> String {
    let scratch = scratch();
    scratch.write("class.zip", zip_of(files));
    let wish = Wish { layout: layout.map(|layout| layout.parse().unwrap()), ..Wish::default() };
    let class =
        match Class::gather(&[scratch.path("class.zip")], wish, &Default::default(), &|_| ()) {
            Ok(class) => class,
            Err(error) => return error.to_string(),
        };
    let students = class.students.iter().map(|student| {
        let names =
            student.work.sources.iter().map(|it| it.path.file_name().unwrap().to_str().unwrap());
        format!("{}:{}", student.members[0].name, Vec::from_iter(names).join("+"))
    });
    let unused =
        class.unused.iter().map(|label| format!("-{}", label.split_once("class.zip/").unwrap().1));
    Vec::from_iter(students.chain(unused)).join(" ")
}

#[test]
fn a_sites_names_are_read_only_where_they_give_a_believable_class() {
    for (files, expected) in [
        (
            "BOJ_2573_20260001_fig.c | BOJ_2573_20260002_lime.c",
            "BOJ_2573_20260001_fig:BOJ_2573_20260001_fig.c BOJ_2573_20260002_lime:BOJ_2573_20260002_lime.c",
        ),
        (
            "fig_20260001_2573_a.c | lime_20260002_2573_a.c",
            "fig_20260001_2573_a:fig_20260001_2573_a.c lime_20260002_2573_a:lime_20260002_2573_a.c",
        ),
        (
            "hw_20260001_1_a.c | hw_20260002_2_a.c",
            "hw_20260001_1_a:hw_20260001_1_a.c hw_20260002_2_a:hw_20260002_2_a.c",
        ),
        (
            "team_1_101_5001_main.c | team_2_102_5002_main.c | team_2_102_5003_2573_a.c",
            "team_1:main.c team_2:main.c+2573_a.c",
        ),
        (
            "fig_11_901_2573_a.c | fig_11_902_2573_b.c | _12_903_main.c",
            "(12):main.c fig:2573_a.c+2573_b.c",
        ),
        ("fig_11_901_hw-1.c | fig_11_902_hw-2.c | fig_11_903_util-3.h", "fig:hw-1.c+hw-2.c+util.h"),
        (
            "fig_11_901_main.c | lime_12_902_a.out | solution.c | notes/a.txt",
            "fig:main.c lime: -notes -solution.c",
        ),
        (
            "Default group_assignsubmission_file/a.c | Team 1_7_assignsubmission_file/a.c",
            "Default group:a.c Team 1:a.c",
        ),
        (
            "x/. Fig_1_assignsubmission_file/a.c | y/Lime_2_assignsubmission_file/a.c",
            ". Fig:a.c Lime:a.c",
        ),
        (
            "HW_3_a_x_versuch_2026-03-02-10-00-00_old.c | HW_3_a_x_versuch_2026-03-03-09-00-00_new.c | HW_3_b_versuch_2026-03-02-10-00-00_a.c",
            "a_x:new.c b:a.c",
        ),
    ] {
        assert_eq!(read(files, None), expected);
    }
}

#[test]
fn blackboards_receipt_gives_a_students_name_and_finds_a_file_that_was_named_anew() {
    let receipt =
        "Name: 사과 (s1)\r\nFiles:\r\n\tOriginal filename: 빙산.c\r\n\tFilename: bb123.c\r\n";
    let files = [
        ("HW_s1_attempt_2026-03-02-10-00-00.txt", receipt),
        ("bb123.c", ""),
        ("HW_s2_attempt_2026-03-02-10-00-00.txt", "Name: Fig (s2)"),
    ];
    assert_eq!(read_files(&files, None), "Fig (s2): 사과 (s1):빙산.c");
}

#[test]
fn plain_folders_are_read_down_to_the_people() {
    for (files, expected) in [
        (
            "roster.csv | brute.c | week3/fig/a.c | week3/lime/a.c",
            "fig:a.c lime:a.c -brute.c -roster.csv",
        ),
        (
            "A/fig/a.c | A/lime/a.c | B/fig/a.c | B/plum/a.c",
            "fig (A):a.c lime:a.c fig (B):a.c plum:a.c",
        ),
        (
            "1반/사과.c | 1반/포도.c | 2반/감귤.c | late/fig/main.c",
            "사과:사과.c 포도:포도.c 감귤:감귤.c fig:main.c",
        ),
        (
            "oak/20260001.c | oak/20260002.c | elm/20260003/a.c | elm/20260004/a.c",
            "20260003:a.c 20260004:a.c 20260001:20260001.c 20260002:20260002.c",
        ),
        ("fig/v1/a.c | fig/v2/a.c | lime/src/a.c | lime/tests/b.c", "fig:a.c+a.c lime:a.c+b.c"),
        ("fig/oak/a.c | fig/elm/a.c | lime/oak/a.c | lime/elm/a.c", "fig:a.c+a.c lime:a.c+a.c"),
        ("fig/oak/a.c | fig/elm/a.c | fig/ash/a.c | lime/main.c", "fig:a.c+a.c+a.c lime:main.c"),
        (
            "fig/20260001_a.c | fig/20260001_b.c | lime/20260002_a.c | lime/20260002_b.c",
            "fig:20260001_a.c+20260001_b.c lime:20260002_a.c+20260002_b.c",
        ),
        (
            "fig.c | fig.pdf | lime.docx | plum.rar | README.md | .old/a.c",
            "fig:fig.c lime: plum: -.old -README.md",
        ),
        ("fig/a.c | lime/essay.docx | tests/1.in | solution.c", "fig:a.c lime: -solution.c -tests"),
        ("right/ones.c | wrong/a.c | slow/main.c", "right:ones.c slow:main.c wrong:a.c"),
        ("1/a.c | 1/b.c | 2/c.c | 2/d.c", "1:a.c+b.c 2:c.c+d.c"),
        ("cs101/fig/a.c | cs101/lime/essay.docx", "fig:a.c lime:"),
        ("cs101/1.c | cs101/2.c", "1:1.c 2:2.c"),
        ("cs101/group1/main.c | cs101/group2/main.c", "group1:main.c group2:main.c"),
        ("fig/boj2573.c | fig/scratch.c | fig/shots/1.png", "fig:boj2573.c+scratch.c"),
        ("group1/frozen.c | group2/main.c", "group1:frozen.c group2:main.c"),
        (
            "week3/fig.c | week3/lime.c | late/main.c | solution/main.c",
            "late:main.c fig:fig.c lime:lime.c -solution",
        ),
        ("main.c | util.c", "class:main.c+util.c"),
    ] {
        assert_eq!(read(files, None), expected);
    }
}

#[test]
fn two_readings_are_both_shown_and_each_option_gives_what_was_shown() {
    let folders = "oak/fig/a.c | oak/lime/a.c | elm/plum/a.c | elm/pear/a.c";
    let error = read(folders, None);
    assert!(
        error.contains(
            "--layout 1  2 students: elm, oak\n  --layout 2  4 students: pear, plum, fig, lime"
        ),
        "{error}"
    );
    assert_eq!(read(folders, Some("1")), "elm:a.c+a.c oak:a.c+a.c");
    assert_eq!(read(folders, Some("2")), "pear:a.c plum:a.c fig:a.c lime:a.c");

    assert!(read("oak/fig.c | oak/lime.c | elm/plum.c | elm/pear.c", None).contains("two ways"));

    let files = "oak_1_2001_fig.c | oak_1_2002_lime.c | elm_2_2003_plum.c | elm_2_2004_pear.c";
    let error = read(files, None);
    assert!(
        error.contains("--layout canvas  2 students: elm, oak\n  --layout plain   4 students"),
        "{error}"
    );
    assert_eq!(read(files, Some("canvas")), "elm:plum.c+pear.c oak:fig.c+lime.c");
    assert_eq!(read(files, Some("plain")).split(' ').count(), 4);
    assert_eq!(read(files, Some("moodle")), "no file is named as Moodle names them");
}

#[test]
fn several_zips_are_students_or_sections_by_what_they_hold() {
    let scratch = scratch();
    let right = printing("rows");
    let of_moodle = |names: [&str; 2]| {
        zip_of(&names.map(|name| (format!("{name}_assignsubmission_file/a.c"), &right)))
    };
    scratch
        .write("fig.zip", zip_of(&[("main.c", &right), ("notes.txt", &right)]))
        .write("lime.zip", zip_of(&[("frozen/melt.c", &right)]))
        .write("one.zip", of_moodle(["Pear_1", "Plum_2"]))
        .write("two.zip", of_moodle(["Plum_2", "Plum_3"]))
        .write(
            "both.zip",
            zip(&[
                ("one.zip", &of_moodle(["Pear_1", "Plum_2"])),
                ("two.zip", &of_moodle(["Plum_2", "Plum_3"])),
            ]),
        );
    let graded =
        |paths: &str| scratch.run(&format!("grade p.toml {paths} --cases a.in --json")).exits(0);
    assert_eq!(rows(&graded("fig.zip lime.zip").json()), ["fig accepted", "lime accepted"]);
    for paths in ["one.zip two.zip", "both.zip"] {
        let ran = graded(paths).complains("note: 3 students, as Moodle names them");
        assert_eq!(rows(&ran.json()), ["Pear accepted", "Plum (2) accepted", "Plum (3) accepted"]);
    }
    graded("one.zip fig.zip")
        .complains("2 students, as Moodle names them, and 1 student, by the names");
}

#[test]
fn one_odd_name_or_file_costs_nobody_else_anything() {
    let scratch = scratch();
    let right = printing("rows");
    let names = [
        "fig/a.c".into(),
        "\u{1f600}".repeat(70) + "/a.c",
        "lime\u{202e}txt/a.c".into(),
        format!("plum/{}a.c", "deep/".repeat(5000)),
        "pear/a.c".into(),
        "pear/a.c/b.h".into(),
        "quince/a.ipynb".into(),
    ];
    scratch.write("class.zip", zip_of(&names.map(|name| (name, &right))));
    let report = scratch
        .run("grade p.toml class.zip --cases a.in --json --feedback out --csv marks.csv")
        .json();
    let verdicts =
        Vec::from_iter(report["submissions"].as_array().unwrap().iter().map(|row| &row["verdict"]));
    assert_eq!(
        verdicts,
        ["accepted", "accepted", "accepted", "not-graded", "not-graded", "accepted"]
    );
    let files = crate::support::names_in(&scratch.path("out"));
    assert!(files.len() == 6 && files.contains(&"lime_txt.txt".into()), "{files:?}");
    assert_eq!(scratch.read("marks.csv").lines().count(), 7);
}
