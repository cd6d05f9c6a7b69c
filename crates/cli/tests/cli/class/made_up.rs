//! Made-up classes, laid out as each site does and with clutter added. Each student must get one row, and the mark
//! of their own program.

use std::collections::BTreeMap;
use std::fs;

use meltgrid_classroom::class::{Class, Wish};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use super::{PUZZLE, printing, scratch, zip_of};

const NAMES: [&str; 12] = [
    "Apple",
    "Pear Tree",
    "사과",
    "포도 나무",
    "Lime",
    "Quince",
    "Açaí",
    "Plum Stone",
    "감귤",
    "Fig",
    "Mango",
    "Olive",
];
const FILE_NAMES: [&str; 6] = ["main", "boj2573", "빙산", "answer_2", "2573", "frozen"];

type Files = Vec<(String, Vec<u8>)>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Site {
    MoodleFolders,
    OldMoodleFolders,
    MoodleFiles,
    Canvas,
    Blackboard,
    Folders,
    NumberedFiles,
    Zips,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Clutter {
    Template,
    Fragment,
    UnitTest,
    OlderAttempt,
    Papers,
    BrokenZip,
}

#[derive(Clone, Debug)]
struct Student {
    name: &'static str,
    /// From 1 to 12. It is in their ID and in each of their files, and it is their score out of 15.
    number: usize,
    file: &'static str,
    has_parts: bool,
    is_zipped: bool,
    is_late: bool,
    clutter: Vec<Clutter>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Packing {
    OneZip,
    WrappedZip,
    Sections,
    TwoZips,
    Unpacked,
}

#[derive(Clone, Debug)]
struct MadeUp {
    site: Site,
    packing: Packing,
    strays: Vec<&'static str>,
    students: Vec<Student>,
}

fn classes() -> impl Strategy<Value = MadeUp> {
    use {Clutter::*, Packing::*, Site::*};
    let clutter =
        subsequence(vec![Template, Fragment, UnitTest, OlderAttempt, Papers, BrokenZip], 0..4);
    let habits = (select(&FILE_NAMES[..]), any::<[bool; 3]>(), clutter);
    let sites = vec![
        MoodleFolders,
        OldMoodleFolders,
        MoodleFiles,
        Canvas,
        Blackboard,
        Folders,
        NumberedFiles,
        Zips,
    ];
    let packings = vec![OneZip, WrappedZip, Sections, TwoZips, Unpacked];
    let strays =
        vec!["roster.csv", "README.md", ".DS_Store", "__MACOSX/._a.c", "tests/1.in", "grades.xlsx"];
    let people = subsequence(Vec::from_iter(NAMES.into_iter().zip(1..)), 4..8);
    (
        select(sites),
        select(packings),
        subsequence(strays, 0..4),
        people,
        proptest::collection::vec(habits, 8),
    )
        .prop_map(|(site, packing, strays, people, habits)| {
            let student = |((name, number), (file, [has_parts, is_zipped, is_late], clutter)): (
                _,
                (_, [bool; 3], _),
            )| Student {
                name,
                number,
                file,
                has_parts,
                is_zipped,
                is_late,
                clutter,
            };
            MadeUp {
                site,
                packing,
                strays,
                students: people.into_iter().zip(habits).map(student).collect(),
            }
        })
}

impl Student {
    fn id(&self) -> usize {
        20_260_000 + self.number
    }

    fn mark(&self) -> String {
        format!("// of student {}.\n", self.number)
    }

    /// It answers the sample, which has two rows, and the case with `3 + b` rows if bit `b` of the number is set.
    fn answer(&self) -> String {
        format!("rows > 2 && !({} >> (rows - 3) & 1) ? 0 : rows", self.number)
    }

    fn files(&self) -> Files {
        let main = format!("{}.c", self.file);
        let mut files = if self.has_parts {
            vec![
                (main, format!("#include \"part.hh\"\n{}", printing("part(rows)"))),
                ("part.hh".into(), "int part(int);".into()),
                ("part.c".into(), format!("int part(int rows) {{ return {}; }}", self.answer())),
            ]
        } else {
            vec![(main, printing(&self.answer()))]
        };
        for clutter in &self.clutter {
            let (name, text) = match clutter {
                Clutter::Template => {
                    ("solution.c", "int puts(); int main() { puts(\"Hello\"); }".into())
                }
                Clutter::Fragment => ("tempCodeRunnerFile.c", "rows += 1;".into()),
                Clutter::UnitTest => (
                    "test_it.c",
                    format!(
                        "#define main other\n#include \"{}.c\"\n#undef main\nint main() {{}}",
                        self.file
                    ),
                ),
                Clutter::OlderAttempt => ("main_old.c", printing("rows + 1")),
                Clutter::Papers => ("report.pdf", String::new()),
                Clutter::BrokenZip => ("screenshots.zip", "PK".into()),
            };
            files.push((name.into(), text));
        }
        files.into_iter().map(|(name, text)| (name, (self.mark() + &text).into_bytes())).collect()
    }

    fn zipped(&self) -> Vec<u8> {
        zip_of(&self.files())
    }

    fn laid_out(&self, site: Site) -> Files {
        let Self { name, number, .. } = self;
        let id = self.id();
        let files =
            if self.is_zipped { vec![("hw3.zip".into(), self.zipped())] } else { self.files() };
        let attempt = format!("HW_3_u{id}_attempt_2026-03-02-10-00-{number:02}");
        let named = |(index, (file, bytes)): (usize, (String, Vec<u8>))| {
            let late = if self.is_late { "LATE_" } else { "" };
            let squeezed = name.to_lowercase().replace(' ', "");
            let path = match site {
                Site::MoodleFolders => format!("{name}_{id}_assignsubmission_file/{file}"),
                Site::OldMoodleFolders => format!("{name}_{id}_assignsubmission_file_/{file}"),
                Site::MoodleFiles => format!("{name}_{id}_assignsubmission_file_{file}"),
                Site::Canvas => {
                    format!("{squeezed}_{late}{id}_{}_{file}", 5000 + 10 * number + index)
                }
                Site::Blackboard => format!("{attempt}_{file}"),
                _ => format!("{name}/{file}"),
            };
            (path, bytes)
        };
        let receipt = (format!("{attempt}.txt"), format!("Name: {name} (u{id})\r\n").into_bytes());
        let one_file = (self.mark() + &printing(&self.answer())).into_bytes();
        match site {
            Site::NumberedFiles => vec![(format!("boj_2573_{id}_{name}.c"), one_file)],
            Site::Zips => vec![(format!("{name}.zip"), self.zipped())],
            _ => files
                .into_iter()
                .enumerate()
                .map(named)
                .chain((site == Site::Blackboard).then_some(receipt))
                .collect(),
        }
    }

    fn is_called(&self, row: &str) -> bool {
        row.to_lowercase().replace(' ', "").contains(&self.name.to_lowercase().replace(' ', ""))
    }
}

impl MadeUp {
    /// The files to write, and the paths to give to `grade`.
    fn download(&self) -> (Files, Vec<&'static str>) {
        let in_folder = |folder: &str, students: &[Student]| -> Files {
            let files = students.iter().flat_map(|student| student.laid_out(self.site));
            files.map(|(name, bytes)| (format!("{folder}{name}"), bytes)).collect()
        };
        let strays =
            Vec::from_iter(self.strays.iter().map(|name| (name.to_string(), b"1".to_vec())));
        let (first, second) = self.students.split_at(2);
        let all = match self.packing {
            Packing::WrappedZip => in_folder("week3/", &self.students),
            Packing::Sections => {
                [in_folder("01분반/", first), in_folder("section 2/", second)].concat()
            }
            Packing::TwoZips => in_folder("", first),
            _ => in_folder("", &self.students),
        };
        let all = [all, strays].concat();
        match self.packing {
            Packing::TwoZips => {
                let zips = [("monday.zip", all), ("tuesday.zip", in_folder("", second))];
                (
                    zips.iter().map(|(name, files)| (name.to_string(), zip_of(files))).collect(),
                    zips.map(|zip| zip.0).into(),
                )
            }
            Packing::Unpacked => (
                all.into_iter().map(|(name, bytes)| (format!("download/{name}"), bytes)).collect(),
                vec!["download"],
            ),
            _ => (vec![("download.zip".into(), zip_of(&all))], vec!["download.zip"]),
        }
    }
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2573),
        failure_persistence: None,
        max_shrink_iters: 40,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn each_student_gets_all_of_their_own_files_and_no_others(class in classes()) {
        let scratch = scratch();
        let (files, paths) = class.download();
        files.iter().for_each(|(name, bytes)| _ = scratch.write(name, bytes));
        let paths = Vec::from_iter(paths.iter().map(|path| scratch.path(path)));
        let wish = Wish { by_student: true, ..Wish::default() };
        let found = Class::gather(&paths, wish, &Default::default(), &|_| ()).unwrap();

        prop_assert_eq!(found.students.len(), class.students.len());
        for student in &class.students {
            let own = found.students.iter().find(|it| student.is_called(&it.members[0].name)).unwrap();
            let texts = Vec::from_iter(own.work.sources.iter().map(|it| fs::read_to_string(&it.path).unwrap()));
            let sources = student.files().into_iter().filter(|(name, _)| name.ends_with(".c") || name.ends_with(".hh"));
            prop_assert_eq!(texts.len(), if class.site == Site::NumberedFiles { 1 } else { sources.count() });
            prop_assert!(texts.iter().all(|text| text.starts_with(&student.mark())));
        }
        for stray in class.strays.iter().filter(|name| !name.contains(".DS") && !name.contains("MAC")) {
            let top = stray.split('/').next().unwrap();
            prop_assert!(found.unused.iter().any(|label| label.ends_with(top)), "{stray}: {:?}", found.unused);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn each_student_gets_one_row_with_the_mark_of_their_own_program(class in classes()) {
        let scratch = scratch();
        scratch.write("p.toml", format!("{PUZZLE}samples = ['a.in']"));
        let mut options = String::from("--by-student --json --cases set");
        for bit in 0..4 {
            scratch.write(&format!("set/bit{bit}/1.in"), format!("{} 1\n{}", 3 + bit, "0\n".repeat(3 + bit)));
            options += &format!(" --weight bit{bit}={}", 1 << bit);
        }
        let (files, paths) = class.download();
        files.iter().for_each(|(name, bytes)| _ = scratch.write(name, bytes));
        let report = scratch.run(&format!("grade p.toml {} {options}", paths.join(" "))).json();

        let rows = report["submissions"].as_array().unwrap();
        let name_in = |row: &str| class.students.iter().find(|student| student.is_called(row)).map(|student| student.name);
        let points = |score: Option<f64>| score.map(|score| (score * 0.15).round() as usize);
        let found = BTreeMap::from_iter(rows.iter().map(|row| (name_in(row["student"].as_str().unwrap()), points(row["score"].as_f64()))));
        let expected = BTreeMap::from_iter(class.students.iter().map(|student| (Some(student.name), Some(student.number))));
        prop_assert_eq!((rows.len(), found), (class.students.len(), expected));
    }
}
