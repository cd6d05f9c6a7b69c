//! Whether the name of a file or a folder may be a person's.
//!
//! No single name decides anything. The layout counts such names over a whole level of a download.

use super::names::stem;

/// What people call programs, their parts and their versions, and a course's papers.
const THINGS: &str = "\
    main solution solutions solve solver sol answer answers ans program prog code source sources src app index \
    lib libs include inc util utils helper helpers common module modules core model run runner script scripts \
    test tests spec check checker case cases sample samples example examples input output data gen generator \
    grade grader grades grading marks reference ref brute naive validator template starter skeleton hello \
    build out bin obj target debug release dist env config setup tools project workspace untitled file files \
    try attempt v ver version old new final first second third last latest draft backup bak copy temp tmp scratch \
    fix fixed right wrong slow fast work my task problem prob q p ex exercise part boj baekjoon \
    bfs dfs grid board queue stack graph iceberg ice swan swans lake cheese melt \
    c cpp java py python js rust kotlin \
    readme license notes doc docs report roster list feedback instructions \
    문제 풀이 정답 소스 코드 최종 수정 연습 백준 빙산 치즈 백조의 호수 명단 출석부 보고서";

/// What teachers call the folders that hold students. These are things too.
const SECTIONS: &str = "\
    class course section sections sec group tutorial batch all students submission submissions download downloads \
    hw homework assignment assignments lab week quiz exam midterm late extra zip spring summer fall winter \
    day morning afternoon evening am pm mon tue wed thu fri monday tuesday wednesday thursday friday \
    과제 제출 제출물 실습 분반 반 조 주차 주 월 화 수 목 금 오전 오후";

/// A number with this many digits is a student's, and no problem's, year's or room's.
const DIGITS_OF_AN_ID: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// It holds a student's number.
    Numbered,
    /// It has a word that we do not know, which may be a name.
    Personal,
    /// It is a letter or a short number, which may stand for anything.
    Code,
    Thing,
}

impl Naming {
    /// The name has no extension.
    pub fn of(name: &str) -> Self {
        let words = words(name);
        let is_known = |word: &String| is_in(THINGS, word) || is_in(SECTIONS, word);
        let is_short = |word: &String| is_number(word) || word.len() == 1;
        if words.iter().any(|word| is_a_students_number(word)) {
            Self::Numbered
        } else if words.iter().any(|word| !is_known(word) && !is_short(word)) {
            Self::Personal
        } else if words.len() == 1 && is_short(&words[0])
            || words.iter().all(|word| is_number(word))
        {
            Self::Code
        } else if words.iter().any(is_known) {
            Self::Thing
        } else {
            Self::Personal
        }
    }

    pub fn may_be_a_person(self) -> bool {
        matches!(self, Self::Numbered | Self::Personal)
    }
}

/// Whether it is a name such as `section 2`, `A반` or `week3.zip`.
pub fn is_a_sections(name: &str) -> bool {
    Naming::of(name) == Naming::Thing && words(name).iter().any(|word| is_in(SECTIONS, word))
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// The words and numbers of a name, in lower case: `myHW3_final` has `my`, `hw`, `3` and `final`.
pub fn words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let has_case = |c: char| c.is_lowercase() || c.is_uppercase();
    let mut before = ' ';
    for c in name.chars() {
        let goes_on = before.is_alphanumeric()
            && before.is_numeric() == c.is_numeric()
            && has_case(before) == has_case(c)
            && !(before.is_lowercase() && c.is_uppercase());
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(c.to_lowercase()),
            _ => words.push(c.to_lowercase().collect()),
        }
        before = c;
    }
    words
}

/// Whether a file's name says that it is the program, and nothing about whose.
pub fn is_nameless(file: &str) -> bool {
    ["main", "solution"].contains(&stem(file).to_lowercase().as_str())
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_a_students_number(word: &str) -> bool {
    is_number(word) && word.len() >= DIGITS_OF_AN_ID
}
