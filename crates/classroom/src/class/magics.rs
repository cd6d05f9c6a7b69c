//! Turns the lines that only Jupyter understands into Python.

/// These run the statement that follows them.
const WRAPPERS: [&str; 2] = ["%time ", "%prun "];
/// Jupyter takes these without their `%`.
const COMMANDS: [&str; 12] = [
    "pip",
    "conda",
    "mamba",
    "ls",
    "cd",
    "pwd",
    "cat",
    "mkdir",
    "rm",
    "run",
    "matplotlib",
    "load_ext",
];

/// A cell with the same number of lines, in which each magic does what it meant for the program.
pub fn plain_python(cell: &str) -> String {
    let mut python = String::new();
    let mut open = Open::default();
    let mut continues_a_magic = false;
    // Jupyter takes a cell that is indented as a whole.
    let is_indented = cell.trim_start_matches('\n').starts_with([' ', '\t']);
    let cell = if is_indented { textwrap::dedent(cell) } else { cell.into() };
    for line in cell.lines() {
        let code = line.trim_start();
        let indent = &line[..line.len() - code.len()];
        // Within a string or brackets, a line may well start with `%` or `!=`.
        let stand_in = if open.is_anything() { None } else { stand_in(code) };
        let plain = match &stand_in {
            _ if continues_a_magic => String::new(),
            Some(code) if code.is_empty() && !indent.is_empty() => format!("{indent}pass"),
            Some(code) => format!("{indent}{code}"),
            None => line.into(),
        };
        let is_dropped = continues_a_magic || stand_in.is_some_and(|code| code.is_empty());
        continues_a_magic = is_dropped && line.ends_with('\\');
        open.read(&plain);
        python += &plain;
        python.push('\n');
    }
    python
}

/// The code that takes the place of a magic, which may be empty; `None` if the line is Python.
fn stand_in(code: &str) -> Option<String> {
    let wrapped = |code: &str| {
        WRAPPERS.iter().find_map(|magic| Some(code.strip_prefix(magic)?.trim_start().to_owned()))
    };
    if code.starts_with(['%', '!', '?']) {
        return Some(wrapped(code).unwrap_or_default());
    }
    let is_a_name = |text: &str| text.chars().all(|c| c.is_alphanumeric() || "_., ".contains(c));
    if let Some((target, value)) = code.split_once('=')
        && is_a_name(target)
        && value.trim_start().starts_with(['%', '!'])
    {
        return Some(format!("{target}= {}", wrapped(value.trim_start()).unwrap_or("[]".into())));
    }
    let mut words = code.split_whitespace();
    let is_a_command = COMMANDS.contains(&words.next()?)
        && words.next().is_none_or(|word| {
            let is_a_keyword = ["in", "is", "if", "for", "and", "or", "not"].contains(&word);
            !is_a_keyword
                && (word.starts_with(char::is_alphabetic)
                    || word.len() > 2 && word.starts_with(['-', '/', '.']))
        });
    let asks_for_help =
        code.trim_end().ends_with('?') && is_a_name(code.trim_end().trim_end_matches('?'));
    (is_a_command || asks_for_help).then(String::new)
}

/// What the lines so far have left open.
#[derive(Default)]
struct Open {
    brackets: usize,
    quote: Option<&'static str>,
    has_backslash: bool,
}

impl Open {
    fn is_anything(&self) -> bool {
        self.brackets > 0 || self.quote.is_some() || self.has_backslash
    }

    fn read(&mut self, line: &str) {
        let mut rest = line.as_bytes();
        self.has_backslash = false;
        while let Some(&first) = rest.first() {
            let starts = |quote: &&str| rest.starts_with(quote.as_bytes());
            let mut length = 1;
            if first == b'\\' {
                self.has_backslash = rest.len() == 1;
                length = rest.len().min(2);
            } else if let Some(quote) = self.quote {
                if starts(&quote) {
                    self.quote = None;
                    length = quote.len();
                }
            } else if first == b'#' {
                break;
            } else if let Some(quote) = ["\"\"\"", "'''", "\"", "'"].into_iter().find(starts) {
                self.quote = Some(quote);
                length = quote.len();
            } else if b"([{".contains(&first) {
                self.brackets += 1;
            } else if b")]}".contains(&first) {
                self.brackets = self.brackets.saturating_sub(1);
            }
            rest = &rest[length..];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn magics_become_python_and_python_stays() {
        for (cell, python) in [
            ("%time solve()", "solve()\n"),
            ("n = %time solve()", "n = solve()\n"),
            ("files = !ls", "files = []\n"),
            ("if x:\n    !pip install a \\\n  b\ny", "if x:\n    pass\n\ny\n"),
            ("pip install numpy\n%matplotlib inline\nlen?\ncd /content", "\n\n\n\n"),
            ("  a = 1\n  b = 2", "a = 1\nb = 2\n"),
        ] {
            assert_eq!(plain_python(cell), python);
        }
        for python in [
            "a = (b\n%c)\n",
            "a = b \\\n!= c\n",
            "s = '''\n%time\n!x '''\n",
            "run = 3\nls += [1]\ncd -= 1\nrun (1)\n",
            "a = b # why?\nprint('=%d' % a)\n",
        ] {
            assert_eq!(plain_python(python), python);
        }
    }
}
