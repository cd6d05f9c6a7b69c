//! The program in a Jupyter notebook.

use serde_json::Value;

/// The code cells in their order, without the lines that only Jupyter understands.
pub fn program(notebook: &[u8]) -> Result<String, serde_json::Error> {
    let notebook: Value = serde_json::from_str(&encoding_rs::UTF_8.decode(notebook).0)?;
    let mut program = String::new();
    let cells = notebook["cells"].as_array().into_iter().flatten();
    for cell in cells.filter(|cell| cell["cell_type"] == "code") {
        let parts =
            cell["source"].as_array().map_or(std::slice::from_ref(&cell["source"]), Vec::as_slice);
        let text = String::from_iter(parts.iter().filter_map(Value::as_str));
        // Any other magic makes the whole cell something else than Python, such as a shell script.
        let magic = text.strip_prefix("%%").and_then(|rest| rest.split_whitespace().next());
        if magic.is_none_or(|magic| ["time", "capture"].contains(&magic)) {
            program.extend(
                text.lines().filter(|line| !is_magic(line)).map(|line| format!("{line}\n")),
            );
        }
    }
    Ok(program)
}

/// Python's own lines can start with `% ` or `!=`, where an expression goes on.
fn is_magic(line: &str) -> bool {
    let rest = line.strip_prefix(['%', '!']);
    rest.is_some_and(|rest| {
        rest.starts_with(|c: char| c == '%' || c.is_alphabetic() || line.starts_with("! "))
    })
}
