//! The headers of C and C++ files, and the other files that a program must be linked with.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use object::{Object, ObjectSymbol};

use super::neighbours::{is_header, without_detours};
use super::part::Part;
use crate::copies::Copies;
use crate::languages::dialect::Dialect;
use crate::tokens::{functions, shows_a_main, tokens};
use crate::tool::found::Tool;
use crate::{Error, Language, Runner};

/// The symbols of the C++ library start so. Any file may hold a copy of one, and none is needed for that.
const OF_THE_LIBRARY: [&str; 5] = ["ZNSt", "ZNKSt", "ZSt", "ZN9__gnu_cxx", "ZNK9__gnu_cxx"];

/// What a file's object code has and lacks. A file that does not compile has only `functions`.
#[derive(Default)]
struct Unit {
    defined: HashSet<String>,
    lacked: Vec<String>,
    /// The plain names of its functions, by its text.
    functions: HashSet<String>,
}

pub fn survey(
    runner: &mut Runner,
    copies: &Copies,
    own: &[usize],
    parts: &mut [Part],
) -> Result<(), Error> {
    provide_headers(copies)?;
    let mut units = HashMap::new();
    for &file in own {
        units.insert(file, compile(runner, copies, file, &mut parts[file])?);
    }
    let (programs, others): (Vec<usize>, Vec<usize>) =
        own.iter().partition(|&&file| parts[file].has_a_start);
    for program in programs {
        let links = links(copies, &units, parts, program, &others);
        parts[program].loads.extend(&links);
        parts[program].links = links;
    }
    Ok(())
}

/// Writes `bits/stdc++.h`, for a compiler that has none.
pub fn provide_headers(copies: &Copies) -> Result<(), Error> {
    fs::create_dir_all(copies.path("fallback/bits"))?;
    Ok(fs::write(copies.path("fallback/bits/stdc++.h"), include_str!("../languages/stdc++.h"))?)
}

/// The options that define what the judge defines, and let a file find its own headers in any folder, as its
/// project's settings would.
pub fn options_for_headers(copies: &Copies, file: usize) -> Vec<String> {
    let mut options = ["-DONLINE_JUDGE", "-DBOJ", "-idirafterfallback"].map(String::from).to_vec();
    for folder in copies.folders_near(file, is_header) {
        options.extend(
            ["-iquote", "-idirafter"].map(|option| format!("{option}{}", folder.display())),
        );
    }
    options
}

fn compile(
    runner: &mut Runner,
    copies: &Copies,
    file: usize,
    part: &mut Part,
) -> Result<Unit, Error> {
    let text = copies.text(file);
    let tokens = tokens(&text);
    let functions = functions(&tokens).into_iter().map(String::from).collect();
    let mut unit = Unit { functions, ..Unit::default() };
    part.has_a_start = shows_a_main(&tokens);

    let language = copies.files[file].language.unwrap_or(Language::Cpp);
    let dialect = Dialect::of(language);
    let compiler = Tool::find(runner, dialect.compiler)?;
    let code = format!("{file}.o");
    let way = copies.files[file].way.to_string_lossy();
    let headers = options_for_headers(copies, file);
    for (_, version) in dialect.versions {
        let mut options = vec![
            "-x",
            if language == Language::C { "c" } else { "c++" },
            version,
            "-w",
            "-H",
            "-c",
        ];
        options.extend(dialect.lenient.split_whitespace());
        options.extend(headers.iter().map(String::as_str).chain(["-o", &code, &way]));
        match compiler.run_in(runner, copies.folder.path(), &text, &options) {
            Ok(outcome) => {
                part.loads = included(copies, &outcome.stderr);
                if let Ok(code) = object::File::parse(&*fs::read(copies.path(&code))?) {
                    read_symbols(&code, &mut unit);
                    part.has_a_start = unit.defined.contains("main");
                }
                break;
            }
            Err(Error::Compile(said)) => part.loads = included(copies, &said),
            Err(other) => return Err(other),
        }
    }
    Ok(unit)
}

/// With `-H`, a compiler names each file that it includes, after a dot for each level.
fn included(copies: &Copies, said: &str) -> Vec<usize> {
    let by_way = copies.by_way();
    let lines = said.lines().filter(|line| line.starts_with('.'));
    let ways = lines.filter_map(|line| Some(without_detours(Path::new(line.split_once(' ')?.1))));
    ways.filter_map(|way| by_way.get(way.as_path()).copied()).collect()
}

fn read_symbols(code: &object::File, unit: &mut Unit) {
    for symbol in code.symbols().filter(|symbol| symbol.is_global()) {
        // Some systems put an underscore before every name.
        let name = symbol.name().unwrap_or_default().trim_start_matches('_');
        if OF_THE_LIBRARY.iter().any(|start| name.starts_with(start)) {
            continue;
        }
        if symbol.is_undefined() {
            unit.lacked.push(name.into());
        } else {
            unit.defined.insert(name.into());
        }
    }
}

/// Takes in files as a linker takes them from a library: one for each symbol that is still lacking.
fn links(
    copies: &Copies,
    units: &HashMap<usize, Unit>,
    parts: &[Part],
    program: usize,
    others: &[usize],
) -> Vec<usize> {
    // Of two files that have a symbol, such as `grid.c` and `grid_old.c`, that of an included header counts.
    let stem = |file: usize| copies.files[file].way.file_stem();
    let mut others = others.to_vec();
    others.sort_by_key(|&file| {
        !parts[program].loads.iter().any(|&header| stem(header) == stem(file))
    });

    let mut linked = vec![program];
    let mut done = 0;
    while let Some(&file) = linked.get(done) {
        for symbol in &units[&file].lacked {
            let defines = |file: &usize| units[file].defined.contains(symbol);
            if linked.iter().any(defines) {
                continue;
            }
            // The name alone finds a file that does not compile, so that its errors are shown. It also finds
            // a file in C that a program in C++ calls.
            let seems_to =
                |file: &usize| units[file].functions.iter().any(|name| is_named(symbol, name));
            let owner = copies
                .nearest(program, others.iter().copied().filter(defines))
                .or_else(|| copies.nearest(program, others.iter().copied().filter(seems_to)));
            linked.extend(owner.filter(|owner| !linked.contains(owner)));
        }
        done += 1;
    }
    linked.split_off(1)
}

/// A symbol of C++ holds each of its names after that name's length.
fn is_named(symbol: &str, name: &str) -> bool {
    symbol == name || symbol.starts_with('Z') && symbol.contains(&format!("{}{name}", name.len()))
}
