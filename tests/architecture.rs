//! The order of the modules, as the table in `docs/architecture.md` gives it.

use std::collections::BTreeSet;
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
