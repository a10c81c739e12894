//! The catalogues, against the template and the sources.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A catalogue's entry, as its fields: `msgctxt`, `msgid`, `msgstr[0]` and so on.
type Entry = BTreeMap<String, String>;

fn entries(path: &str) -> Vec<Entry> {
    let output = Command::new("msgcat")
        .args(["--no-wrap", path])
        .output()
        .unwrap();
    assert!(output.status.success(), "cannot read {path}");
    let field = |line: &str| {
        let (name, quoted) = line.split_once(" \"").filter(|_| line.starts_with("msg"))?;
        Some((name.to_owned(), quoted.strip_suffix('"')?.to_owned()))
    };
    let text = String::from_utf8(output.stdout).unwrap();
    let after_header = text.split("\n\n").skip(1);
    after_header
        .map(|entry| entry.lines().filter_map(field).collect())
        .collect()
}

fn languages() -> Vec<String> {
    let text = fs::read_to_string("po/LINGUAS").unwrap();
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(String::from)
        .collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{')
        .skip(1)
        .map(|rest| rest.split('}').next().unwrap())
        .collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let visit = |path: PathBuf| {
        if path.is_dir() {
            sources(&path)
        } else {
            Vec::from_iter(
                path.extension()
                    .is_some_and(|end| end == "rs")
                    .then_some(path),
            )
        }
    };
    fs::read_dir(folder)
        .unwrap()
        .flat_map(|entry| visit(entry.unwrap().path()))
        .collect()
}

#[test]
fn every_catalogue_is_listed_and_complete() {
    let files = fs::read_dir("po")
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    let found: BTreeSet<_> = files
        .filter_map(|name| Some(name.to_str()?.strip_suffix(".po")?.to_owned()))
        .collect();
    assert_eq!(Vec::from_iter(found), languages());

    for path in languages()
        .iter()
        .map(|language| format!("po/{language}.po"))
    {
        // msgcmp refuses missing, empty and fuzzy entries; msgfmt a wrong number of plural forms.
        for command in [
            &["msgcmp", &path, "po/spillway.pot"][..],
            &["msgfmt", "--check", "-o", "-", &path],
        ] {
            let output = Command::new(command[0])
                .args(&command[1..])
                .output()
                .unwrap();
            assert!(
                output.status.success(),
                "{}",
                String::from_utf8_lossy(&output.stderr)
            );
        }
    }
}

#[test]
fn translations_keep_their_placeholders_and_mnemonics() {
    for language in languages() {
        for entry in entries(&format!("po/{language}.po")) {
            let original = entry.get("msgid_plural").unwrap_or(&entry["msgid"]);
            for (field, text) in entry
                .iter()
                .filter(|(field, _)| field.starts_with("msgstr"))
            {
                let mut found = placeholders(text);
                // Arabic has a word, not a digit, for none, one and two.
                if language == "ar" && ["msgstr[0]", "msgstr[1]", "msgstr[2]"].contains(&&**field) {
                    found.insert("count");
                }
                assert_eq!(found, placeholders(original), "{language}: {original}");
                assert_eq!(
                    text.matches('_').count(),
                    original.matches('_').count(),
                    "{language}: {original}"
                );
            }
        }
    }
}

/// xgettext reads our Rust as C, and says nothing of what it misses.
#[test]
fn every_string_and_note_in_the_sources_reaches_the_template() {
    let known: BTreeSet<_> = entries("po/spillway.pot")
        .into_iter()
        .flat_map(Entry::into_values)
        .collect();
    let template = fs::read_to_string("po/spillway.pot").unwrap();
    let mut calls = 0;
    let mut missed = Vec::new();
    for path in sources(Path::new("src")) {
        // One call only loads the catalogues, and the others translate the rows of tables and files.
        let source = fs::read_to_string(&path)
            .unwrap()
            .replace("gettextrs::dgettext(", "")
            .replace("gettextrs::pgettext(", "")
            .replace("gettextrs::gettext(modifier.", "")
            .replace(".named(", "gettext(")
            .replace(".says(", "gettext(");
        for call in source.split("gettext(").skip(1) {
            // A long string's note stands inside the call.
            let has_note = call.trim_start().starts_with("//");
            let argument = if has_note {
                call.trim_start().split_once('\n').unwrap().1
            } else {
                call
            };
            // A context or a singular is followed by a second string.
            let mut parts = argument.trim_start().split('"');
            let (before, first, between) = (parts.next(), parts.next(), parts.next());
            let second = parts
                .next()
                .filter(|_| between.is_some_and(|it| it.trim() == ","));
            let is_known = first.into_iter().chain(second).all(|it| known.contains(it));
            if before != Some("") || !is_known {
                missed.push(format!("{path:?}: {}", call.lines().next().unwrap()));
            }
            calls += 1;
        }
        let notes = source
            .lines()
            .filter_map(|line| line.trim().strip_prefix("// Translators:"));
        missed.extend(
            notes
                .filter(|note| !template.contains(note))
                .map(String::from),
        );
    }
    for path in ["data/levels", "data/puzzles"]
        .map(fs::read_dir)
        .into_iter()
        .flat_map(Result::unwrap)
    {
        let text = fs::read_to_string(path.unwrap().path()).unwrap();
        let names = text.lines().filter_map(|line| line.strip_prefix("name "));
        missed.extend(
            names
                .filter(|name| !known.contains(*name))
                .map(String::from),
        );
    }
    assert!(calls > 100);
    assert!(missed.is_empty(), "{missed:#?}");
}
