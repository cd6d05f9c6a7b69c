//! Which columns of a roster say who someone is.

use crate::class::{Site, is_number, words};

/// Headings, in lower case and without spaces or marks.
const FULL_NAMES: [&str; 8] =
    ["fullname", "name", "student", "studentname", "이름", "성명", "전체이름", "학생"];
const LAST_NAMES: [&str; 4] = ["lastname", "surname", "familyname", "성"];
const FIRST_NAMES: [&str; 3] = ["firstname", "givenname", "이름"];
/// The first of these that a roster has gives the ID of a row.
const IDS: [&str; 18] = [
    "username",
    "studentid",
    "studentnumber",
    "studentno",
    "idnumber",
    "학번",
    "id",
    "userid",
    "sisuserid",
    "sisloginid",
    "loginid",
    "login",
    "아이디",
    "사용자id",
    "email",
    "emailaddress",
    "이메일",
    "이메일주소",
];

pub struct Columns {
    /// The site whose own IDs are in the column `id`, if this is its worksheet or gradebook.
    pub site: Option<Site>,
    /// One column, or those of the first and the last name.
    pub names: Vec<usize>,
    pub id: Option<usize>,
    /// Whatever else may stand for a person in a file's name.
    pub other_ids: Vec<usize>,
}

impl Columns {
    /// `None` if the first row is no heading of a roster.
    pub fn of(rows: &[Vec<String>]) -> Option<Self> {
        let headings = Vec::from_iter(rows[0].iter().map(|heading| words(heading).concat()));
        let column = |wanted: &&str| headings.iter().position(|heading| heading == wanted);
        let first_of = |wanted: &[&str]| wanted.iter().find_map(column);
        let names = match first_of(&FIRST_NAMES).zip(first_of(&LAST_NAMES)) {
            Some((first, last)) => vec![first, last],
            None => Vec::from_iter(first_of(&FULL_NAMES)),
        };
        let mut other_ids = Vec::from_iter(IDS.iter().filter_map(column));

        let (site, id, names) = if is_moodles(rows) {
            // The headings are in the teacher's language. Between the name and the grade stand the status and
            // whatever identifies a user on that site. A blind worksheet has no names.
            let grade = maximum_grade(rows).map_or(3, |maximum| maximum - 1);
            let is_blind = grade <= 2 || headings[1] == "status";
            other_ids.extend(2..grade);
            (Some(Site::Moodle), Some(0), vec![usize::from(!is_blind)])
        } else if is_canvass(&headings) {
            (Some(Site::Canvas), column(&"id"), names)
        } else {
            (None, first_of(&IDS), names)
        };
        other_ids.retain(|&other| site.is_none() || Some(other) != id);
        (id.is_some() || !names.is_empty()).then_some(Self { site, names, id, other_ids })
    }
}

/// Canvas's importer asks for these headings, which it never translates.
fn is_canvass(headings: &[String]) -> bool {
    let starts = |wanted: &[&str]| {
        headings.len() > wanted.len() && headings.iter().zip(wanted).all(|(a, b)| a == b)
    };
    (starts(&["student", "id"]) || starts(&["lastname", "firstname", "id"]))
        && headings.iter().any(|it| it == "section")
}

/// Each row of a worksheet starts with the word for a participant, and a number.
fn is_moodles(rows: &[Vec<String>]) -> bool {
    let Some(first) = rows.get(1).filter(|first| first.len() >= 5) else { return false };
    let word = first[0].trim().trim_end_matches(|c: char| c.is_ascii_digit());
    let is_numbered = |row: &Vec<String>| row[0].trim().strip_prefix(word).is_some_and(is_number);
    let has_its_headings = rows[0][0].trim() == "Identifier"
        || maximum_grade(rows).is_some() && !is_numbered(&rows[0]) && !rows[0][1].is_empty();
    word.chars().count() > 1 && rows[1..].iter().all(is_numbered) && has_its_headings
}

/// The column of a worksheet that has the assignment's points in every row. The grades stand before it.
pub fn maximum_grade(rows: &[Vec<String>]) -> Option<usize> {
    let is_named = |column: &usize| words(&rows[0][*column]) == ["maximum", "grade"];
    let fits = |&column: &usize| {
        let is_a_grade = |cell: &str| cell.trim().is_empty() || number(cell).is_some();
        number(&rows[1][column]).is_some_and(|points| points > 0.0)
            && rows[1..]
                .iter()
                .all(|row| row[column] == rows[1][column] && is_a_grade(&row[column - 1]))
    };
    let columns = 3..rows[0].len();
    columns.clone().find(is_named).or_else(|| columns.rev().find(fits))
}

/// A number with a decimal point or a decimal comma. Any earlier such mark only groups its digits.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.trim().rsplit_once(['.', ',']).unwrap_or((cell.trim(), "0"));
    let whole = whole.replace(['.', ','], "");
    (is_number(&whole) && is_number(fraction))
        .then(|| format!("{whole}.{fraction}").parse().ok())?
}
