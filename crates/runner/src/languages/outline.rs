//! Finds what a Java source must be called, and which of its classes to start.

use crate::tokens::tokens;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The public top-level type, which `javac` wants the file to be named after.
    pub public_type: Option<String>,
    /// The full name of the class with `main`; `Main` if several have one.
    pub main_class: Option<String>,
}

pub fn outline(source: &str) -> Outline {
    let tokens = tokens(source);
    let mut outline = Outline::default();
    let mut package = String::new();
    // For each open brace, the type that it belongs to, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    // Each class with the one that it extends.
    let mut parents: Vec<(&str, &str)> = Vec::new();
    let mut declared = None;
    let mut public = false;
    for index in 0..tokens.len() {
        let after_dot = index > 0 && tokens[index - 1] == ".";
        match tokens[index..] {
            ["package", ref rest @ ..] => {
                package =
                    rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect();
            }
            ["public", ..] if scopes.is_empty() => public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if !after_dot =>
            {
                declared = Some(name);
                if std::mem::take(&mut public) {
                    outline.public_type = Some(name.into());
                }
            }
            ["extends", parent, ..] => parents.extend(declared.map(|class| (class, parent))),
            ["{", ..] => {
                scopes.push(declared.take());
                public = false;
            }
            ["}", ..] => _ = scopes.pop(),
            ["void", "main", "(", ref parameters @ ..] => {
                let takes_strings = parameters
                    .iter()
                    .take_while(|&&token| token != ")")
                    .any(|&token| token == "String");
                let class = scopes.iter().flatten().copied().collect::<Vec<&str>>().join("$");
                // Since Java 25, a method outside any class belongs to one that is named after the file.
                let class = if class.is_empty() { "Main".into() } else { class };
                let preferred = takes_strings && class == "Main";
                if preferred
                    || (outline.main_class.is_none()
                        && (takes_strings || parameters.first() == Some(&")")))
                {
                    outline.main_class = Some(format!("{package}{class}"));
                }
            }
            _ => {}
        }
    }
    // The judge starts `Main`, which works too if that inherits its `main`.
    let parent_of =
        |class: &&str| parents.iter().find(|(child, _)| child == class).map(|&(_, parent)| parent);
    let mut ancestors = std::iter::successors(Some("Main"), parent_of).take(parents.len() + 1);
    if ancestors.any(|class| outline.main_class == Some(format!("{package}{class}"))) {
        outline.main_class = Some(format!("{package}Main"));
    }
    outline
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_name_and_the_class_to_start() {
        let main = "public static void main(String[] a) {}";
        for (source, public_type, main_class) in [
            (format!("public class Main {{ {main} }}"), Some("Main"), Some("Main")),
            (format!("class P {{ public int x; }} class B3197 {{ {main} }}"), None, Some("B3197")),
            (
                format!("package 백준.골드; public final class 호수 {{ {main} }}"),
                Some("호수"),
                Some("백준.골드.호수"),
            ),
            (format!("class A {{ {main} }} class Main {{ {main} }}"), None, Some("Main")),
            (
                format!("class A {{ Object o = A.class; static class B {{ {main} }} }}"),
                None,
                Some("A$B"),
            ),
            (
                format!(
                    "// public class X\n/* {main} */ class A {{ char c = '}}'; String s = \"\\\"}}\"; {main} }}"
                ),
                None,
                Some("A"),
            ),
            (
                format!("class A {{ {main} }} class B extends A {{}} class Main extends B {{}}"),
                None,
                Some("Main"),
            ),
            (format!("class A {{ {main} }} class Main extends Main {{}}"), None, Some("A")),
            ("void main() {}".into(), None, Some("Main")),
            (format!("{main} record Cell(int row) {{}}"), None, Some("Main")),
            ("class A { void main(int n) {} }".into(), None, None),
        ] {
            let found = outline(&source);
            assert_eq!(
                (found.public_type.as_deref(), found.main_class.as_deref()),
                (public_type, main_class),
                "{source}"
            );
        }
    }
}
