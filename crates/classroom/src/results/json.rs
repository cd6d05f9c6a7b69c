//! The results as JSON.

use serde_json::{Value, json};

use super::{Results, Row};
use meltgrid_judge::grading::{Group, rounded};

pub fn of(results: &Results) -> Value {
    let group = |group: &Group| {
        let cases = Vec::from_iter(group.tests.iter().map(|&test| &results.tests[test].name));
        json!({ "name": group.name, "points": rounded(group.points), "cases": cases })
    };
    json!({
        "puzzle": results.puzzle,
        "cases": results.tests.len(),
        "submissions": Vec::from_iter(results.rows.iter().map(|row| submission(results, row))),
        "groups": Vec::from_iter(results.groups.iter().map(group)),
        "confined": results.is_confined,
        "not_used": results.unused,
    })
}

fn submission(results: &Results, row @ Row { marks, .. }: &Row) -> Value {
    let group = |group: &Group| {
        json!({
            "name": group.name,
            "points": rounded(group.earned(&marks.verdicts)),
            "passed": group.passed(&marks.verdicts),
            "total": group.tests.len(),
        })
    };
    let cases = results.tests.iter().zip(&marks.verdicts);
    let cases = cases.map(|(test, verdict)| json!({ "case": test.name, "verdict": verdict }));
    json!({
        "file": row.file,
        "verdict": marks.verdict_name(),
        "passed": marks.passed(),
        "total": results.tests.len(),
        "seconds": marks.seconds,
        "megabytes": marks.megabytes,
        "first_failure": results.first_failure(row),
        "not_run": results.not_run(row),
        "error": marks.error,
        "student": row.student,
        "id": Some(&row.member.id).filter(|id| !id.is_empty()),
        "score": marks.score(results.groups),
        "groups": Vec::from_iter(results.groups.iter().map(group)),
        "results": Vec::from_iter(cases),
        "passed_over": row.passed_over,
    })
}
