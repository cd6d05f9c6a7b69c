//! Someone else's text, made safe and short enough to print.

use meltgrid_grid::printable;

/// The text with its line breaks, and no other control characters.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<String>>().join("\n")
}

/// The first and last few lines of a program's text, each cut to a readable length.
pub fn excerpt(text: &str) -> String {
    let mut lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > 9 {
        lines.splice(3..lines.len() - 5, ["…"]);
    }
    let cut = |line: &&str| line.trim_end().chars().take(200).collect();
    printable_lines(&lines.iter().map(cut).collect::<Vec<String>>().join("\n"))
}
