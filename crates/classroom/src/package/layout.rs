//! The folders of a package, and the files that tell its tools about them.

use anyhow::Result;
use meltgrid_judge::grading::{Test, grouped, rounded};
use meltgrid_runner::Machine;
use meltgrid_verify::task::Facts;
use serde_json::{Value, json};
use uuid::Uuid;

use super::built_in::Templates;
use super::described;
use super::parts::Format;
use crate::files::Files;

const ON_THE_LICENCE: &str = "\
# The format has no value for the MIT licence, under which meltgrid's files here may be used.
# The puzzle and its samples are not meltgrid's to license.
";

pub fn files(facts: &Facts, format: Format, tests: Vec<Test>, machine: &Machine) -> Result<Files> {
    if format == Format::Plain {
        return Ok(pairs("", "out", tests));
    }
    let parts = match Templates::of(facts) {
        Some(templates) => templates.parts(facts, format)?,
        None => described::parts(facts, format, &tests, machine)?,
    };
    let has_points = parts.has_groups() && format == Format::Legacy;
    let is_sample = |test: &Test| test.name.split('-').nth(1) == Some("sample");
    let (samples, secret): (Vec<Test>, Vec<Test>) = tests.into_iter().partition(is_sample);

    let mut files = settings(facts, format, has_points, !samples.is_empty());
    files.extend(pairs("data/sample/", "ans", samples));
    if parts.has_groups() {
        files.extend(in_groups(facts, &secret, has_points)?);
    } else {
        files.extend(pairs("data/secret/", "ans", secret));
    }
    let statements = if format == Format::Icpc { "statement" } else { "problem_statement" };
    files.push((format!("{statements}/problem.en.tex"), parts.statement));
    files.extend(parts.programs);
    Ok(files)
}

/// Whether both package formats allow a folder of this name.
pub fn is_package_name(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

fn pairs(folder: &str, answer_extension: &str, tests: impl IntoIterator<Item = Test>) -> Files {
    let pair = |Test { name, input, output, .. }| {
        [
            (format!("{folder}{name}.in"), input),
            (format!("{folder}{name}.{answer_extension}"), output),
        ]
    };
    tests.into_iter().flat_map(pair).collect()
}

/// A folder for each group. Samples are not among them, since they earn no points in a package.
fn in_groups(facts: &Facts, tests: &[Test], has_points: bool) -> Result<Files> {
    let groups = grouped(facts, tests, false, &[]).map_err(anyhow::Error::msg)?;
    let mut files = Files::new();
    let mut points_left = 100.0;
    for (number, group) in (1..).zip(&groups) {
        let folder = format!("data/secret/{number}-{}/", group.name);
        files.extend(pairs(&folder, "ans", group.tests.iter().map(|&test| tests[test].clone())));
        // The last group takes what rounding leaves, so that the points add up.
        let points =
            if number == groups.len() { rounded(points_left) } else { group.points.round() };
        points_left -= points;
        if has_points {
            files.push(scoring(&folder, "break", points, Some(points), "min"));
        }
    }
    Ok(files)
}

fn settings(facts: &Facts, format: Format, has_points: bool, has_samples: bool) -> Files {
    let problem = ON_THE_LICENCE.to_owned() + &yaml(&problem(facts, format, has_points));
    let mut files = vec![("problem.yaml".into(), problem)];
    if format == Format::Icpc {
        let group = yaml(&json!({ "output_validator_args": comparison(facts) }));
        files.extend(has_samples.then(|| ("data/sample/test_group.yaml".into(), group.clone())));
        files.push(("data/secret/test_group.yaml".into(), group));
    }
    if has_points {
        files.push(scoring("data/", "continue", 100.0, None, "ignore_sample"));
        files.push(scoring(
            "data/secret/",
            "continue",
            100.0,
            None,
            "first_error accept_if_any_accepted",
        ));
        files.extend(
            has_samples.then(|| scoring("data/sample/", "continue", 0.0, Some(0.0), "first_error")),
        );
    }
    files
}

/// How the legacy format scores a folder: at `most` so many points, and so many for each test.
fn scoring(
    folder: &str,
    on_reject: &str,
    most: f64,
    each: Option<f64>,
    flags: &str,
) -> (String, String) {
    let mut keys =
        json!({ "on_reject": on_reject, "range": format!("0 {most}"), "grader_flags": flags });
    if let Some(points) = each {
        keys["accept_score"] = json!(points);
    }
    (format!("{folder}testdata.yaml"), yaml(&keys))
}

fn problem(facts: &Facts, format: Format, has_points: bool) -> Value {
    // It names the problem, whatever its tests. Judges know a package by it, so it must never change.
    let identity = format!("meltgrid:{}:{}", facts.name, facts.file.as_deref().unwrap_or("1"));
    let mut problem = json!({
        "name": facts.title,
        "uuid": Uuid::new_v5(&Uuid::NAMESPACE_URL, identity.as_bytes()).to_string(),
        "license": "unknown",
        "limits": { "memory": facts.memory_limit_mb },
    });
    if let Some(number) = facts.number {
        let name = format!("After Baekjoon Online Judge, problem {number}");
        let url = format!("https://www.acmicpc.net/problem/{number}");
        if format == Format::Icpc {
            problem["source"] = json!({ "name": name, "url": url });
            problem["credits"] = json!({ "packagers": "The meltgrid authors" });
        } else {
            problem["source"] = json!(name);
            problem["source_url"] = json!(url);
        }
    }
    if format == Format::Icpc {
        problem["problem_format_version"] = json!("2025-09");
        problem["type"] = json!("pass-fail");
        problem["name"] = json!({ "en": facts.title });
        problem["limits"]["time_limit"] = json!(facts.time_limit.as_secs_f64());
        if facts.time_limit.subsec_nanos() != 0 {
            problem["limits"]["time_resolution"] = json!(facts.time_limit.as_secs_f64());
        }
    } else if facts.helpers.checker.is_some() {
        problem["validation"] = json!("custom");
    } else {
        problem["validator_flags"] = json!(comparison(facts).join(" "));
    }
    if has_points {
        problem["type"] = json!("scoring");
        problem["grading"] = json!({ "show_test_data_groups": true });
    }
    problem
}

/// The arguments with which a package's own validator compares outputs as meltgrid does.
fn comparison(facts: &Facts) -> Vec<String> {
    match (&facts.helpers.checker, facts.tolerance) {
        (Some(_), _) => Vec::new(),
        (None, None) => vec!["case_sensitive".into()],
        (None, Some(tolerance)) => {
            vec!["case_sensitive".into(), "float_tolerance".into(), format!("{tolerance:e}")]
        }
    }
}

/// JSON is YAML too, so each value is written as that, and no text can break out of its quotes.
fn yaml(settings: &Value) -> String {
    let keys = settings.as_object().into_iter().flatten();
    keys.map(|(key, value)| format!("{key}: {value}\n")).collect()
}
