//! Rosters, and the files that go back to a course site.

use std::io::{Cursor, Read};

use super::{printing, rows, scratch, zip_of};
use crate::support::Scratch;

const WORKSHEET: &str = "\u{feff}Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments\r
Participant 11,사과,a@example.com,Submitted,,12.50,Yes,-,\r
Participant 12,Fig,b@example.com,No submission,3.00,12.50,Yes,\"Monday, 2 March\",\"=said \"\"so\"\"\"\r
Participant 13,Fig,c@example.com,Submitted,9.00,12.50,Yes,-,\r
";

/// Of the two groups of cases, a right program earns 100 and one that is half right earns 50.
fn with_class(files: &[(&str, &str)]) -> Scratch {
    let scratch = scratch();
    scratch.write("set/one/1.in", "1 1\n0\n").write("set/two/1.in", "2 1\n0\n0\n");
    let files = files.iter().map(|&(name, answer)| (name, printing(answer)));
    scratch.write("class.zip", zip_of(&Vec::from_iter(files)));
    scratch
}

const GRADE: &str = "grade p.toml class.zip --cases set --json --roster roster.csv";
const HALF_RIGHT: &str = "rows > 1 ? 0 : rows";

fn of_moodle() -> Scratch {
    with_class(&[
        ("사과_11_assignsubmission_file/a.c", "rows"),
        ("Fig_13_assignsubmission_file/a.c", HALF_RIGHT),
        (". Lime_99_assignsubmission_file/a.c", "rows"),
    ])
}

/// The names and the texts of a zip's files.
fn unzipped(scratch: &Scratch, name: &str) -> Vec<(String, String)> {
    let mut zip =
        zip::ZipArchive::new(Cursor::new(std::fs::read(scratch.path(name)).unwrap())).unwrap();
    let count = zip.len();
    let file = |index| {
        let mut entry = zip.by_index(index).unwrap();
        let mut text = String::new();
        entry.read_to_string(&mut text).unwrap();
        (String::from_utf8(entry.name_raw().into()).unwrap(), text)
    };
    (0..count).map(file).collect()
}

#[test]
fn moodles_worksheet_gets_scaled_marks_and_is_otherwise_as_it_was() {
    let scratch = of_moodle();
    scratch.write("roster.csv", WORKSHEET);
    let ran = scratch
        .run(&format!("{GRADE} --upload filled.csv --feedback-zip back.zip --csv marks.csv"))
        .exits(1);
    let ran = ran
        .complains("`. Lime` matches nobody")
        .complains("no work of 1 student on the roster: Fig");
    assert_eq!(
        rows(&ran.json()),
        ["사과 accepted", "Fig (12) not-graded", "Fig (13) wrong-answer", ". Lime accepted"]
    );
    assert_eq!(ran.json()["submissions"][1]["id"], "12");
    assert!(scratch.read("marks.csv").lines().nth(1).unwrap().ends_with(",사과,100,,11"));
    assert_eq!(
        scratch.read("filled.csv"),
        WORKSHEET.replace("Submitted,,", "Submitted,12.5,").replace("9.00", "6.25")
    );

    let files = unzipped(&scratch, "back.zip");
    let names = Vec::from_iter(
        files
            .iter()
            .map(|(name, _)| name.strip_suffix("_assignsubmission_file_feedback.txt").unwrap()),
    );
    assert_eq!(names, ["사과_11", "Fig_13", "Lime_99"]);
    assert!(files[0].1.contains("100 of 100") && files[1].1.contains("50 of 100"));

    scratch.run(&format!("{GRADE} --upload roster.csv")).exits(2).complains("exists already");
    assert_eq!(scratch.read("roster.csv"), WORKSHEET);
}

#[test]
fn a_worksheet_may_be_in_another_language_and_as_excel_saves_it() {
    let text = "제목\r\n\r\n식별자;전체 이름;상태;성적;최고 성적;변경 가능;;\r\n참가자 11;사과;제출;;12,5;예;;\r\n참가자 13;Fig;제출;;12,5;예\r\n;;;\r\n";
    let in_utf16 = Vec::from_iter(
        format!("\u{feff}{}", text.replace(';', "\t")).encode_utf16().flat_map(u16::to_le_bytes),
    );
    for bytes in [encoding_rs::EUC_KR.encode(text).0.into(), in_utf16] {
        let scratch = of_moodle();
        scratch.write("roster.csv", bytes).run(&format!("{GRADE} --upload filled.csv")).exits(1);
        assert_eq!(
            scratch.read("filled.csv"),
            "식별자,전체 이름,상태,성적,최고 성적,변경 가능\r\n참가자 11,사과,제출,\"12,5\",\"12,5\",예\r\n참가자 13,Fig,제출,\"6,25\",\"12,5\",예\r\n"
        );
    }
}

#[test]
fn a_groups_mark_goes_to_its_members_and_not_to_the_participant_with_its_number() {
    let scratch = with_class(&[
        ("Owls_12_assignsubmission_file/a.c", "rows"),
        ("Default group_assignsubmission_file/a.c", HALF_RIGHT),
    ]);
    let worksheet = "Identifier,Full name,Status,Group,Grade,Maximum grade\r\n\
        Participant 11,Fig,-,Owls,<owls>,10\r\nParticipant 12,Lime,-,Default group,<default>,10\r\nParticipant 13,Plum,-,Owls,<owls>,10\r\n";
    scratch.write("roster.csv", worksheet.replace("<owls>", "").replace("<default>", ""));
    scratch
        .run(&format!("{GRADE} --upload filled.csv --feedback-zip back.zip"))
        .complains("without an ID of Moodle's: Lime");
    assert_eq!(
        scratch.read("filled.csv"),
        worksheet.replace("<owls>", "10").replace("<default>", "5")
    );
    let [(name, text)] = &unzipped(&scratch, "back.zip")[..] else { panic!() };
    assert!(
        name.starts_with("Owls_12_") && text.starts_with("Owls:") && !text.contains("Fig"),
        "{name} {text}"
    );
}

#[test]
fn canvass_gradebook_gets_marks_in_the_chosen_column_only() {
    let scratch = with_class(&[
        ("treefig_101_5001_a.c", HALF_RIGHT),
        ("lime_LATE_102_5002_a.c", "rows"),
        ("plum_103_5003_a.c", "rows"),
    ]);
    let gradebook = "Student,ID,SIS Login ID,Section,HW 1 (71),HW 3 (73),Current Score (2026)\r\n\
        ,,,,,Manual Posting,\r\n    Points Possible,,,,10.00,25.00,(read only)\r\n\
        \"Tree, Fig\",101,f,A,7.00,<fig>,70\r\nLime,102,l,A,,<lime>,\r\nPlum,103,p,A,,EX,\r\nPear,104,r,B,1.00,2.00,\r\n";
    scratch.write("roster.csv", gradebook.replace("<fig>", "").replace("<lime>", "1.00"));
    let ran = scratch.run(&format!("{GRADE} --upload filled.csv")).exits(2);
    assert!(ran.stderr.ends_with("number:\n  HW 1 (71)\n  HW 3 (73)\n"), "{}", ran.stderr);
    let ran = scratch
        .run(&format!("{GRADE} --upload filled.csv --assignment 'hw 3'"))
        .complains("2 new marks out of 25");
    assert_eq!(
        rows(&ran.json()),
        ["Tree, Fig wrong-answer", "Lime accepted", "Plum accepted", "Pear not-graded"]
    );
    assert_eq!(
        scratch.read("filled.csv"),
        gradebook.replace("<fig>", "12.5").replace("<lime>", "25")
    );
    scratch
        .run(&format!("{GRADE} --feedback-zip back.zip"))
        .exits(2)
        .complains("needs Moodle's IDs");
}

#[test]
fn plain_files_are_matched_by_number_or_by_name_and_never_on_a_guess() {
    let scratch = with_class(&[
        ("BOJ_2573_020260001_사과.c", "rows"),
        ("020260001_old.c", "0"),
        ("hw3_tree_fig.c", "rows"),
        ("old fig tree stump.c", "rows"),
        ("포도.c", "rows"),
        ("감귤_20269999.c", "rows"),
    ]);
    scratch.write("roster.csv", "학번,이름\n20260001,사과\n20260002,Fig Tree\n20260003,포도\n20260004,포도\n20260005,감귤\n");
    let ran = scratch.run(GRADE).complains("`포도` matches several people");
    assert_eq!(
        rows(&ran.json()),
        [
            "사과 accepted",
            "Fig Tree accepted",
            "포도 (20260003) not-graded",
            "포도 (20260004) not-graded",
            "감귤 not-graded",
            "old fig tree stump accepted",
            "감귤_20269999 accepted",
            "포도 (class) accepted"
        ]
    );
}

#[test]
fn a_roster_that_cannot_serve_is_refused_before_anything_runs() {
    let scratch = of_moodle();
    for (roster, cause) in [
        ("a,b\n1,2\n", "no column for names or IDs"),
        ("PK\x03\x04", "it is a workbook"),
        ("Name,ID\n", "it lists nobody"),
        ("Name,ID\nFig,2.03E+07\nLime,2.03E+07\n", "two rows have the ID"),
        ("Name,ID\nFig,1\n", "needs Moodle's grading worksheet"),
        ("Identifier,Full name,Status,Grade,Scale\nParticipant 11,Fig,-,,Good\n", "not on a scale"),
        (&WORKSHEET.replace("Participant 1", "Participant 7"), "is it this assignment's?"),
    ] {
        scratch
            .write("roster.csv", roster)
            .run(&format!("{GRADE} --upload filled.csv"))
            .exits(2)
            .complains(cause);
        assert!(!scratch.path("filled.csv").exists());
    }
}
