//! The statement of a described puzzle's package: its rules, and its input as the puzzle file has it.

use meltgrid_catalogue::Problem;
use serde_json::Value;

/// The keys that say nothing about an input.
const OF_JUDGING: [&str; 8] = [
    "reference",
    "validator",
    "checker",
    "generator",
    "tolerance",
    "samples",
    "time-limit",
    "memory-limit",
];

/// `text` is the puzzle file, and `keys` are what it says.
pub fn of(title: &str, text: &str, keys: &Value, problem: Option<&Problem>) -> String {
    // The first line of a catalogued file is its title, and those that `init` writes are about its guesses.
    let skipped = if text.starts_with("# Guessed from") {
        usize::MAX
    } else {
        usize::from(problem.is_some())
    };
    let comments = text.lines().map_while(|line| line.strip_prefix('#')).skip(skipped);
    let rules = String::from_iter(comments.map(|line| escaped(line.trim()) + "\n"));
    let promise = problem.and_then(Problem::promise);
    let promise =
        promise.map_or(String::new(), |promise| format!("In every case, {}.\n", escaped(promise)));
    let keys = keys.as_object().into_iter().flatten();
    let of_input = keys.filter(|(key, _)| !OF_JUDGING.contains(&key.as_str()));
    let items = String::from_iter(of_input.map(|(key, value)| {
        format!("\\item \\textbf{{{}}}: {}\n", escaped(key), escaped(&in_words(value)))
    }));
    format!(
        "\\problemname{{{}}}\n\n{rules}\n\\section*{{Input}}\n\nA pair in brackets gives the least and the most.\n\n\
         \\begin{{itemize}}\n{items}\\end{{itemize}}\n\n{promise}\n\\section*{{Output}}\n\nPrint the answer, as in the samples.\n",
        escaped(title)
    )
}

fn in_words(value: &Value) -> String {
    let joined = |parts: Vec<String>, joint: &str| parts.join(joint);
    match value {
        Value::Array(items) if items.iter().any(Value::is_object) => {
            joined(items.iter().map(in_words).collect(), "; ")
        }
        Value::Array(items) => format!("[{}]", joined(items.iter().map(in_words).collect(), ", ")),
        Value::Object(keys) => {
            let keys = keys.iter().filter(|(key, _)| *key != "name-ko");
            joined(keys.map(|(key, value)| format!("{key} {}", in_words(value))).collect(), ", ")
        }
        Value::String(text) if text.trim().is_empty() => {
            if text.is_empty() { "none" } else { "a space" }.into()
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// The text as LaTeX prints it, with nothing in it that LaTeX would run.
fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '`' => "'".into(),
        _ if c.is_control() => " ".into(),
        _ => c.into(),
    };
    text.chars().map(escape).collect()
}
