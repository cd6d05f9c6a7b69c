//! A command as it can be pasted into this system's shell.

/// For PowerShell on Windows, and a POSIX shell elsewhere. `None` if a word cannot be quoted.
pub fn command_line(words: &[String]) -> Option<String> {
    if cfg!(windows) {
        Some(words.iter().map(|word| for_powershell(word)).collect::<Vec<String>>().join(" "))
    } else {
        shlex::try_join(words.iter().map(String::as_str)).ok()
    }
}

/// Within single quotes only a single quote is special, and PowerShell counts the curly ones too.
fn for_powershell(word: &str) -> String {
    // It would split an option such as `-Da.b` at the dot.
    let marks = if word.starts_with('-') { "-_" } else { r"-_./\:" };
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || marks.contains(c)) {
        return word.into();
    }
    let doubled = |c: char| std::iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c)));
    format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powershell_takes_every_word_as_text() {
        for (word, quoted) in [
            (r"C:\사용자\a-1.cpp", r"C:\사용자\a-1.cpp"),
            ("--time-limit", "--time-limit"),
            ("-Da.b", "'-Da.b'"),
            ("a b;$(c),@d`", "'a b;$(c),@d`'"),
            ("it's ‘x’", "'it''s ‘‘x’’'"),
            ("", "''"),
        ] {
            assert_eq!(for_powershell(word), quoted);
        }
    }
}
