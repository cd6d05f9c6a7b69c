//! The program in a Jupyter notebook.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::magics::plain_python;

/// The magics under which a cell is still Python. Any other makes it something else, such as a shell script.
const STILL_PYTHON: [&str; 6] = ["time", "timeit", "capture", "prun", "python", "python3"];

/// What the cells printed is passed over as it is read, since it can be far larger than their code.
#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    #[serde(default, deserialize_with = "joined")]
    source: String,
}

#[derive(Default)]
pub struct Code {
    /// The code cells in their order.
    pub program: String,
    /// The name and the text of each file that a cell writes with `%%writefile`.
    pub files: Vec<(String, String)>,
}

pub fn code(notebook: &[u8]) -> Result<Code, serde_json::Error> {
    let notebook = notebook.strip_prefix("\u{feff}".as_bytes()).unwrap_or(notebook);
    let notebook: Notebook = serde_json::from_slice(notebook)?;
    let mut code = Code::default();
    for cell in notebook.cells.iter().filter(|cell| cell.cell_type == "code") {
        let Some(rest) = cell.source.trim_start().strip_prefix("%%") else {
            code.program += &plain_python(&cell.source);
            continue;
        };
        let (magic, body) = rest.split_once('\n').unwrap_or((rest, ""));
        match Vec::from_iter(magic.split_whitespace())[..] {
            ["writefile" | "file", name] => code.files.push((name.into(), body.into())),
            [magic, ..] if STILL_PYTHON.contains(&magic) => code.program += &plain_python(body),
            _ => {}
        }
    }
    Ok(code)
}

/// A cell's source is one text, or a list of its lines.
fn joined<'de, D: Deserializer<'de>>(source: D) -> Result<String, D::Error> {
    struct Lines;

    impl<'de> Visitor<'de> for Lines {
        type Value = String;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a cell's source")
        }

        fn visit_str<E>(self, text: &str) -> Result<String, E> {
            Ok(text.into())
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut lines: A) -> Result<String, A::Error> {
            let mut text = String::new();
            while let Some(line) = lines.next_element::<String>()? {
                text += &line;
            }
            Ok(text)
        }
    }

    source.deserialize_any(Lines)
}
