//! Splits a source into tokens, in any language with the comments and quotes of C.

/// Words, single marks and whole literals, without comments.
pub fn tokens(mut rest: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let quote = ["\"\"\"", "\"", "'", "`"].into_iter().find(|quote| rest.starts_with(quote));
        let is_comment = rest.starts_with("//") || rest.starts_with("/*");
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").map_or(rest.len(), |end| end + 4)
        } else if let Some(quote) = quote {
            length_of_literal(rest, quote)
        } else if is_word(first) {
            rest.find(|c| !is_word(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        if !is_comment && !first.is_whitespace() {
            tokens.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
    tokens
}

/// A plain literal ends with its line at the latest, so a lone quote, as in Rust's `'a`, hides little.
fn length_of_literal(text: &str, quote: &str) -> usize {
    let is_plain = ["\"", "'"].contains(&quote);
    let mut chars = text.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        if text[at..].starts_with(quote) {
            return at + quote.len();
        } else if c == '\n' && is_plain {
            return at;
        } else if c == '\\' {
            chars.next();
        }
    }
    text.len()
}

/// The names that stand before a list of parameters and a body.
pub fn functions<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut names = Vec::new();
    let mut open = Vec::new();
    for (at, &token) in tokens.iter().enumerate().skip(1) {
        if token == "(" {
            open.push(tokens[at - 1]);
        } else if token == ")"
            && let Some(name) = open.pop()
            && matches!(tokens[at + 1..], ["{" | "const" | "throws" | ":", ..] | ["-", ">", ..])
        {
            names.push(name);
        }
    }
    names
}

/// Whether a source in a compiled language has a `main`, as far as its text shows.
pub fn shows_a_main(tokens: &[&str]) -> bool {
    tokens.windows(3).any(|three| three[0] != "." && three[1..] == ["main", "("])
}
