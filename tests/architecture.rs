//! The rules of `docs/architecture.md` that can be read off the sources.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the top row down. A row may have several modules.
fn rows() -> Vec<Vec<String>> {
    let manual = fs::read_to_string("docs/architecture.md").unwrap();
    let (_, table) = manual.split_once("| Module | Job |\n|---|---|\n").unwrap();
    let names = |row: &str| {
        let first_cell = row.split('|').nth(1).unwrap();
        first_cell
            .split('`')
            .skip(1)
            .step_by(2)
            .map(String::from)
            .collect()
    };
    table
        .lines()
        .take_while(|line| line.starts_with('|'))
        .map(names)
        .collect()
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| rust_files(&entry.unwrap().path()))
            .collect(),
        Err(_) if path.extension().is_some_and(|end| end == "rs") => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

/// Each source file with its text, and the name of the top-level module that it is in.
fn sources() -> Vec<(String, PathBuf, String)> {
    let describe = |path: PathBuf| {
        let top = Path::new(path.iter().nth(1).unwrap()).file_stem().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        (top.to_str().unwrap().to_owned(), path, text)
    };
    let all = rust_files(Path::new("src")).into_iter().map(describe);
    all.filter(|(module, ..)| module != "lib" && module != "main")
        .collect()
}

/// The modules that `text` names after `crate::`, alone or in braces.
fn modules_used(text: &str) -> BTreeSet<&str> {
    fn first_word(path: &str) -> &str {
        path.trim_start()
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .next()
            .unwrap()
    }
    let mut used = BTreeSet::new();
    for path in text.split("crate::").skip(1) {
        match path.strip_prefix('{') {
            Some(list) => used.extend(list.split('}').next().unwrap().split(',').map(first_word)),
            None => _ = used.insert(first_word(path)),
        }
    }
    used.remove("");
    used
}

#[test]
fn every_way_of_naming_a_module_is_found() {
    let text = "use crate::{ui, words::list,\n};\nfn f() { crate::model::seed(); }";
    assert_eq!(modules_used(text), BTreeSet::from(["model", "ui", "words"]));
}

#[test]
fn the_table_lists_every_module() {
    let listed = BTreeSet::from_iter(rows().concat());
    let found = sources().into_iter().map(|(module, ..)| module).collect();
    assert_eq!(listed, found);
}

#[test]
fn a_module_uses_only_those_in_the_rows_below_it() {
    let rows = rows();
    let row_of = |module: &str| {
        rows.iter()
            .position(|row| row.iter().any(|name| name == module))
            .unwrap()
    };
    let mut faults = Vec::new();
    for (module, path, text) in sources() {
        for used in modules_used(&text) {
            if used != module && row_of(used) <= row_of(&module) {
                faults.push(format!("{} uses {used}", path.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_game_knows_no_toolkit_clock_or_file_and_only_the_top_rows_know_widgets() {
    for (module, path, text) in sources() {
        let forbidden: &[&str] = match &*module {
            "game" if path.iter().any(|part| part == "tests") => &[],
            "game" => &[
                "gtk::",
                "glib::",
                "gio::",
                "std::fs",
                "std::io",
                "std::time",
                "rand::random",
            ],
            "application" | "ui" => &[],
            _ => &["adw::", "gtk::Widget", "gtk::Window", "gtk::Application"],
        };
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        for line in code {
            assert!(
                !forbidden.iter().any(|name| line.contains(name)),
                "{}: {line}",
                path.display()
            );
        }
    }
}

/// That registers its type. Otherwise a page crashes if it is the first to need the type.
#[test]
fn each_widget_of_ours_in_a_template_is_a_template_child() {
    let mut checked = 0;
    for (_, path, text) in sources() {
        let Some((_, rest)) = text.split_once("#[template(file = \"") else {
            continue;
        };
        let template = path.with_file_name(rest.split('"').next().unwrap());
        let template = fs::read_to_string(template).unwrap();
        for object in template.split("<object class=\"Spillway").skip(1) {
            let name = object.split('"').next().unwrap();
            assert!(
                text.contains(&format!("TemplateChild<{name}>")),
                "{}: {name}",
                path.display()
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}

/// Each file's code, without its comments and its tests.
fn product() -> Vec<(PathBuf, String)> {
    let is_test = |path: &Path| {
        path.iter()
            .any(|part| part == "tests" || part == "tests.rs")
    };
    let code = |text: String| {
        let (code, _) = text
            .split_once("#[cfg(test)]\nmod tests {")
            .unwrap_or((&text, ""));
        let lines = code
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        Vec::from_iter(lines).join("\n")
    };
    let files = sources().into_iter().filter(|(_, path, _)| !is_test(path));
    // The two stacks define the same items, and a build has one of them.
    let files = files.filter(|(_, path, _)| !path.ends_with("compat/modern.rs"));
    files.map(|(_, path, text)| (path, code(text))).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let all = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    all.filter(|word| !word.is_empty())
}

/// The types and traits that a file defines.
fn types(code: &str) -> BTreeSet<&str> {
    let name = |line| {
        let mut words = words(line).skip_while(|word| VISIBILITY.contains(word));
        let kind = words.next();
        words
            .next()
            .filter(|_| matches!(kind, Some("struct" | "enum" | "trait")))
    };
    code.lines().filter_map(name).collect()
}

const VISIBILITY: [&str; 5] = ["pub", "super", "crate", "in", "game"];

#[test]
fn no_two_types_have_one_name() {
    let files = product();
    let mut homes = BTreeMap::<_, Vec<_>>::new();
    for (path, code) in &files {
        for name in types(code) {
            homes.entry(name).or_default().push(path);
        }
    }
    assert!(homes.contains_key("Round") && homes.contains_key("BoardView"));
    homes.retain(|_, paths| paths.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}

/// A folder's `mod.rs` and the files under it may name each other, as they are one module.
#[test]
fn no_two_files_import_each_other() {
    let files = product();
    let named = |(_, code): &'_ (PathBuf, String)| {
        let imports = code
            .split("use ")
            .skip(1)
            .filter_map(|rest| rest.split(';').next());
        let own =
            imports.filter(|path| matches!(words(path).next(), Some("crate" | "super" | "self")));
        BTreeSet::from_iter(own.flat_map(words).map(String::from))
    };
    let names = Vec::from_iter(files.iter().map(named));
    let defined = Vec::from_iter(files.iter().map(|(_, code)| types(code)));
    let imports = |from: usize, to: usize| {
        let ((path, code), (other, _)) = (&files[from], &files[to]);
        let stem = other.file_stem().unwrap().to_str().unwrap();
        let names_file = |rest: &str| words(rest.split(';').next().unwrap()).next() == Some(stem);
        let lists_file = |rest: &str| words(rest.split(';').next().unwrap()).any(|it| it == stem);
        let is_sibling = path.parent() == other.parent()
            && (code.split("super::").skip(1).any(names_file)
                || code.split("use super::{").skip(1).any(lists_file));
        is_sibling || defined[to].iter().any(|name| names[from].contains(*name))
    };
    let holds = |outer: &Path, inner: &Path| {
        outer.ends_with("mod.rs") && inner.starts_with(outer.parent().unwrap())
    };
    let pairs = (0..files.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let mutual = pairs.filter(|&(one, other)| imports(one, other) && imports(other, one));
    let (within, apart): (Vec<_>, Vec<_>) = mutual
        .map(|(one, other)| (&files[one].0, &files[other].0))
        .partition(|(one, other)| holds(one, other) || holds(other, one));
    assert!(!within.is_empty(), "no import was found");
    assert!(apart.is_empty(), "{apart:#?}");
}

#[test]
fn ten_files_at_most_ask_whether_they_have_a_puzzle() {
    let asks = |line: &str| {
        let is_pattern =
            line.contains("=>") || line.contains("matches!") || line.contains("if let");
        line.contains("Supply::Tray(") && is_pattern || line.contains("= Rules::PUZZLE")
    };
    let mut files = product();
    files.retain(|(path, code)| code.lines().any(asks) && !path.ends_with("rules/supply.rs"));
    let paths = Vec::from_iter(files.iter().map(|(path, _)| path));
    assert!((1..=10).contains(&paths.len()), "{paths:#?}");
}
