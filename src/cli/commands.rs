//! The commands that need no display.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use glib::{ExitCode, VariantDict};
use gtk::prelude::*;
use serde_json::json;

use super::arguments::file_named;
use super::autoplay::autoplay;
use super::options::Request;
use crate::game::Level;
use crate::game::planner::{Skill, Trial};
use crate::i18n::{fill, gettext};
use crate::model::Appraisal;
use crate::{config, storage, words};

const CHECK_TRIES: u64 = 20;

/// Does what needs no window. Returns the exit status if that was all there was to do.
pub fn run_local(options: &VariantDict) -> Option<ExitCode> {
    let done = Request::from_options(options).and_then(|request| {
        refuse_clashes(options)?;
        if options.contains("version") {
            print(&format!("spillway {}", config::VERSION)).map(Some)
        } else if let Ok(Some(path)) = options.lookup::<PathBuf>("score") {
            print(&score(&path)?).map(Some)
        } else if let Ok(Some(path)) = options.lookup::<PathBuf>("check") {
            check(&path).map(Some)
        } else if options.contains("autoplay") {
            print(&autoplay(&request, options)?.to_json()).map(Some)
        } else if let Some(name) = ["player", "pace", "level", "grade"]
            .into_iter()
            .find(|name| options.contains(name))
        {
            Err(fill(
                gettext("--{option} goes with --autoplay"),
                &[("option", name)],
            ))
        } else {
            Ok(None)
        }
    });
    Some(
        done.transpose()?
            .map_or_else(|message| fail(&message), |()| ExitCode::SUCCESS),
    )
}

/// One of two such options would be ignored, and the answer would be to another question.
fn refuse_clashes(options: &VariantDict) -> Result<(), String> {
    const FOR_A_GAME: [&str; 8] = [
        "autoplay", "mode", "seed", "size", "player", "pace", "level", "grade",
    ];
    let on_a_file = ["score", "check"].map(|command| FOR_A_GAME.map(|other| (other, command)));
    let mut clashes =
        (on_a_file.into_iter().flatten()).chain([("check", "score"), ("size", "level")]);
    match clashes.find(|(one, other)| options.contains(one) && options.contains(other)) {
        Some((option, other)) => Err(fill(
            gettext("--{option} does not go with --{other}"),
            &[("option", option), ("other", other)],
        )),
        None => Ok(()),
    }
}

fn print(line: &str) -> Result<(), String> {
    writeln!(io::stdout(), "{line}").map_err(|error| words::io_error(&error))
}

pub fn fail(message: &str) -> ExitCode {
    let _ = writeln!(io::stderr(), "spillway: {message}");
    ExitCode::FAILURE
}

fn score(path: &Path) -> Result<String, String> {
    let outcome = read("score", path, storage::read_outcome)?;
    serde_json::to_string(&outcome).map_err(|error| error.to_string())
}

/// Prints a line for each level as soon as that is checked.
fn check(path: &Path) -> Result<(), String> {
    let line = |level: &Level| {
        let obstacle = level.obstacle().map(words::obstacle);
        let trial = || Trial::run(level, Skill::Best, 1..=CHECK_TRIES);
        let json = match Appraisal::by(level, &|| true, trial) {
            Appraisal::Puzzle(found) => json!({"solutions": found.count(), "obstacle": obstacle}),
            Appraisal::Race(trial) => {
                json!({"wins": trial.won.len(), "tries": trial.tries, "obstacle": obstacle})
            }
        };
        json.to_string()
    };
    let levels = read("check", path, storage::read_levels)?;
    levels.iter().try_for_each(|level| print(&line(level)))
}

type Source = io::Result<Box<dyn io::Read>>;

/// Reads the file that was given to `option`, or standard input for `-`. The error names it.
fn read<T>(
    option: &str,
    path: &Path,
    reader: fn(Source) -> Result<T, storage::ReadError>,
) -> Result<T, String> {
    let source: Source = if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        let file = file_named(path, Path::new("")).path();
        File::open(file.as_deref().unwrap_or(path)).map(|file| Box::new(file) as _)
    };
    reader(source).map_err(|error| {
        let name = words::one_line(&path.to_string_lossy());
        if storage::is_hidden_by_sandbox(&error) {
            format!("{name}: {}", way_into_sandbox(option, &name))
        } else {
            format!("{name}: {}", words::read_error(&error))
        }
    })
}

fn way_into_sandbox(option: &str, name: &str) -> String {
    let file = glib::shell_quote(name);
    let command = format!(
        "flatpak run {} --{option} - < {}",
        config::APP_ID,
        file.display()
    );
    fill(
        gettext(
            "The Flatpak sandbox hides your files from Spillway. Give this one on standard input: {command}",
        ),
        &[("command", &command)],
    )
}
