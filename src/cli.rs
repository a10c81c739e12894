//! The command line, and the commands that need no display.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use glib::{ExitCode, OptionArg, OptionFlags, VariantDict};
use gtk::gio;
use gtk::prelude::*;
use serde_json::json;

use crate::clock::{Clock, SystemClock};
use crate::game::planner::{self, Skill, Trial};
use crate::game::puzzles::Size;
use crate::game::{Game, GameSettings, Level, Mode, Pace, PuzzleId, Record, Setup, campaign};
use crate::i18n::{fill, gettext};
use crate::model::{Appraisal, seed};
use crate::{config, storage, words};

/// GLib’s name for the arguments that are not options.
const FILES: &str = "";
const CHECK_TRIES: u64 = 20;

/// The process's arguments, as the UTF-8 that GLib's bindings insist on.
///
/// A file name in any other encoding becomes a `file:` address, which keeps its every byte.
pub fn arguments() -> Vec<String> {
    let mut arguments: Vec<String> = Vec::new();
    for argument in std::env::args_os() {
        let bytes = argument.as_bytes();
        let (option, value) = bytes.split_at(
            if bytes.starts_with(b"--score=") || bytes.starts_with(b"--check=") {
                "--score=".len()
            } else {
                0
            },
        );
        let is_file = !value.starts_with(b"-")
            && arguments
                .last()
                .is_some_and(|last| last != "--mode" && last != "--seed");
        arguments.push(match argument.to_str() {
            None if is_file => {
                String::from_utf8_lossy(option).into_owned()
                    + &gio::File::for_path(OsStr::from_bytes(value)).uri()
            }
            _ => argument.to_string_lossy().into_owned(),
        });
    }
    arguments
}

/// The file that an argument names, from `folder`. It is an address only if it cannot be a path.
pub fn file_named(name: &Path, folder: &Path) -> gio::File {
    let path = folder.join(name);
    let is_address =
        |text: &&str| (text.starts_with("file:/") || text.contains("://")) && !path.exists();
    name.to_str()
        .filter(is_address)
        .map_or_else(|| gio::File::for_path(&path), gio::File::for_uri)
}

pub fn add_options(app: &gio::Application) {
    let add = |name, kind, help: String, value: Option<String>| {
        app.add_main_option(
            name,
            0.into(),
            OptionFlags::NONE,
            kind,
            &help,
            value.as_deref(),
        );
    };
    let mode_help = fill(
        gettext("Start a game at once: {modes}"),
        &[("modes", &mode_ids())],
    );
    // Translators: a placeholder in --help, as in --mode=MODE.
    let mode = gettext("MODE");
    // Translators: a placeholder in --help, as in --score=FILE.
    let file = gettext("FILE");
    add("mode", OptionArg::String, mode_help, Some(mode));
    let seed_help = gettext("Deal the boards and pieces from this number");
    add("seed", OptionArg::String, seed_help, Some("N".to_owned()));
    let autoplay_help = gettext("Let the built-in player play, and print the record of its game");
    add("autoplay", OptionArg::None, autoplay_help, None);
    let add_choice = |name, help: String, choices: &[&str]| {
        add(name, OptionArg::String, help, Some(choices.join("|")))
    };
    add_choice(
        "size",
        gettext("Deal a puzzle of this size"),
        &Size::ALL.map(Size::id),
    );
    add_choice(
        "player",
        gettext("With --autoplay: which built-in player plays"),
        &Skill::ALL.map(Skill::id),
    );
    add_choice(
        "pace",
        gettext("With --autoplay: the pace of the game"),
        &Pace::ALL.map(Pace::id),
    );
    add_choice(
        "level",
        gettext("With --autoplay: play only this level of the campaign, or this puzzle"),
        &["N"],
    );
    let score_help = gettext("Print the result of a game record as JSON");
    add("score", OptionArg::Filename, score_help, Some(file.clone()));
    let check_help = gettext(
        "Print how often the built-in player wins a level, or how many solutions a puzzle has, as JSON",
    );
    add("check", OptionArg::Filename, check_help, Some(file.clone()));
    add(
        FILES,
        OptionArg::FilenameArray,
        String::new(),
        Some(format!("[{file}]")),
    );
    add(
        "version",
        OptionArg::None,
        gettext("Print the version"),
        None,
    );
    app.set_option_context_summary(Some(&gettext("Lay pipe ahead of the water")));
}

/// The game or the replay that the options ask for.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Request {
    pub mode: Option<Mode>,
    pub seed: Option<u64>,
    /// That of a puzzle, which is then the mode.
    pub size: Option<Size>,
    pub file: Option<PathBuf>,
}

impl Request {
    pub fn from_options(options: &VariantDict) -> Result<Self, String> {
        let text = |name| options.lookup::<String>(name).ok().flatten();
        let mode = |id: String| {
            Mode::listed_with_id(&id).ok_or_else(|| {
                let message = gettext("There is no mode “{mode}”. The modes are: {modes}");
                fill(
                    message,
                    &[("mode", &words::excerpt(&id)), ("modes", &mode_ids())],
                )
            })
        };
        let seed = |digits: String| {
            digits.parse().map_err(|_| {
                let message = gettext("The seed “{seed}” is not a whole number from 0 to {most}");
                let most = u64::MAX.to_string();
                fill(
                    message,
                    &[("seed", &words::excerpt(&digits)), ("most", &most)],
                )
            })
        };
        let mut files: Vec<PathBuf> = options.lookup(FILES).ok().flatten().unwrap_or_default();
        let size = choice(
            options,
            "size",
            Size::from_id,
            &Size::ALL.map(Size::id).join(", "),
        )?;
        let mode = text("mode").map(mode).transpose()?;
        if size.is_some() && mode.is_some_and(|mode| mode != Mode::Puzzle) {
            return Err(gettext("--size goes with puzzles"));
        }
        let request = Self {
            mode: mode.or(size.and(Some(Mode::Puzzle))),
            size,
            seed: text("seed").map(seed).transpose()?,
            file: files.pop(),
        };
        let wants_more = !files.is_empty()
            || request.wants_game()
            || options.contains("score")
            || options.contains("check")
            || options.contains("autoplay");
        if request.file.is_some() && wants_more {
            return Err(gettext("Give one file, with no other options"));
        }
        Ok(request)
    }

    pub fn wants_game(&self) -> bool {
        self.mode.is_some() || self.seed.is_some()
    }
}

/// Does what needs no window. Returns the exit status if that was all there was to do.
pub fn run_local(options: &VariantDict) -> Option<ExitCode> {
    let done = Request::from_options(options).and_then(|request| {
        if options.contains("version") {
            print(&format!("spillway {}", config::VERSION)).map(Some)
        } else if let Ok(Some(path)) = options.lookup::<PathBuf>("score") {
            print(&score(&path)?).map(Some)
        } else if let Ok(Some(path)) = options.lookup::<PathBuf>("check") {
            check(&path).map(Some)
        } else if options.contains("autoplay") {
            print(&autoplay(&request, options)?.to_json()).map(Some)
        } else if let Some(name) = ["player", "pace", "level"]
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

/// The value of an option that must be one of `choices`, if the option was given.
fn choice<T>(
    options: &VariantDict,
    name: &str,
    read: fn(&str) -> Option<T>,
    choices: &str,
) -> Result<Option<T>, String> {
    let Ok(Some(text)) = options.lookup::<String>(name) else {
        return Ok(None);
    };
    read(&text).map(Some).ok_or_else(|| {
        let message = gettext("--{option} cannot be “{value}”. It can be: {choices}");
        fill(
            message,
            &[
                ("option", name),
                ("value", &words::excerpt(&text)),
                ("choices", choices),
            ],
        )
    })
}

/// Plays under the default preferences. In the campaign, goes on until a level is lost.
///
/// The pace is Brisk unless another is named, as that is how the first release played.
fn autoplay(request: &Request, options: &VariantDict) -> Result<Record, String> {
    let read_level = |text: &str| Some(campaign::level(text.trim().parse().ok()?)?.number);
    let level = choice(
        options,
        "level",
        read_level,
        &format!("1–{}", campaign::LAST_LEVEL),
    )?;
    let skill = choice(
        options,
        "player",
        Skill::from_id,
        &Skill::ALL.map(Skill::id).join(", "),
    )?;
    let pace = choice(
        options,
        "pace",
        Pace::from_id,
        &Pace::ALL.map(Pace::id).join(", "),
    )?;
    let settings = GameSettings {
        pace: pace.unwrap_or(Pace::Brisk),
        ..GameSettings::DEFAULT
    };
    let mode = request
        .mode
        .or(level.and(Some(Mode::Campaign)))
        .unwrap_or(Mode::Arcade);
    let setup = match request.seed {
        Some(seed) => Setup::new(mode, seed, settings),
        None => Setup::fresh(mode, seed::random(), SystemClock.today(), settings),
    };
    let setup = setup.on_chosen_seed();
    let setup = match (mode, level) {
        (Mode::Puzzle, None) => Setup::of_puzzle(PuzzleId::Dealt(
            request.size.unwrap_or_default(),
            setup.seed,
        )),
        _ => setup,
    };
    let levels = match (level, setup.campaign_level()) {
        (Some(level), _) if mode == Mode::Puzzle => level..=level,
        (Some(_), None) => return Err(gettext("--level goes with the campaign")),
        (Some(level), Some(_)) => level..=level,
        (None, Some(_)) => 1..=campaign::LAST_LEVEL,
        (None, None) => 1..=1,
    };
    let play = |level| {
        let mut game = Game::new(setup.at_level(level), 0);
        planner::play(&mut game, skill.unwrap_or(Skill::Best));
        game
    };
    let mut game = play(*levels.start());
    let mut record = game.record();
    for level in levels.skip(1) {
        if !game.round().is_passed() {
            break;
        }
        game = play(level);
        record.rounds.extend(game.record().rounds);
    }
    Ok(record)
}

fn mode_ids() -> String {
    Vec::from_iter(Mode::listed().map(Mode::id)).join(", ")
}
