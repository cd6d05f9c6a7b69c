//! Standard output, colour and progress bars.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use meltgrid_grid::Grid;
use meltgrid_verify::Puzzle;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Prints a line of results, like `println!` but with an error in place of a panic.
macro_rules! say {
    ($($argument:tt)*) => {
        $crate::terminal::print(format_args!("{}\n", format_args!($($argument)*)))
    };
}
pub(crate) use say;

/// Prints results, with colour only where it is wanted.
pub fn print(text: impl Display) -> Result<()> {
    write_all(anstream::stdout().lock(), text)
}

/// Prints data that holds no colour.
pub fn print_plain(text: impl Display) -> Result<()> {
    write_all(io::stdout().lock(), text)
}

fn write_all(stream: impl Write, text: impl Display) -> Result<()> {
    let mut stream = io::BufWriter::new(stream);
    match write!(stream, "{text}").and_then(|()| stream.flush()) {
        // The reader has seen enough; the exit status still tells what was found.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A bar on standard error, which shows on a terminal only and clears itself.
pub fn progress(length: u64, message: impl Into<String>) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {elapsed:>3}  {wide_msg}");
    ProgressBar::new(length)
        .with_style(style.expect("the template is valid"))
        .with_message(message.into())
        .with_finish(ProgressFinish::AndClear)
}

/// `1 case`, `2 cases`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds >= 1.0 => format!("{seconds:.2} s"),
        seconds if seconds >= 0.01 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{:.3} ms", seconds * 1e3),
    }
}

/// The columns of the terminal; `COLUMNS` overrides it, and 80 stands in for it.
pub fn width() -> usize {
    let given = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse::<u16>().ok());
    let measured = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
    given.or_else(measured).map_or(80, usize::from).max(20)
}

/// Runs a job that reports the oracle's steps, with a bar if the grid is large enough to need one.
pub fn with_oracle_progress<P: Puzzle, T>(
    grid: &P::Grid,
    job: impl FnOnce(&mut dyn FnMut(u32)) -> T,
) -> T {
    let wanted = grid.size().area() > 40_000 && io::stderr().is_terminal();
    let mut bar = None;
    job(&mut |step| {
        if wanted {
            let start = || progress(P::steps(P::solve(grid)).into(), "");
            let bar = bar.get_or_insert_with(start);
            bar.set_message(format!("oracle, {} {step}", P::STEP));
            bar.set_position(step.into());
        }
    })
}
