//! The options, and the game or file that they ask for.

use std::path::PathBuf;

use glib::{OptionArg, OptionFlags, VariantDict};
use gtk::gio;
use gtk::prelude::*;

use crate::game::planner::Skill;
use crate::game::puzzles::Size;
use crate::game::{Challenge, Mode, Pace};
use crate::i18n::{fill, gettext};
use crate::words;

/// GLib’s name for the arguments that are not options.
const FILES: &str = "";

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
    add_choice(
        "grade",
        gettext("With --autoplay: the grade of a run of Watershed"),
        &["N"],
    );
    let score_help = gettext("Print the result of a game record or a challenge as JSON");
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
    let description = gettext(
        // Translators: ends --help. Spell FILE as you do there.
        "FILE is a replay, levels or a challenge. A challenge’s code can stand in its place.",
    );
    app.set_option_context_description(Some(&description));
}

/// The game, the file or the challenge that the options ask for.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Request {
    pub mode: Option<Mode>,
    pub seed: Option<u64>,
    /// That of a puzzle, which is then the mode.
    pub size: Option<Size>,
    pub file: Option<PathBuf>,
    /// A message that has a challenge in it.
    pub challenge: Option<String>,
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
        // A message that was not put in quotes comes as many words.
        let message = Vec::from_iter(files.iter().map(|word| word.to_string_lossy())).join(" ");
        let is_a_file = matches!(&files[..], [only] if only.is_file());
        let challenge = Some(message).filter(|it| !is_a_file && Challenge::is_in(it));
        files.retain(|_| challenge.is_none());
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
            challenge,
        };
        let wants_more = !files.is_empty()
            || request.wants_game()
            || options.contains("score")
            || options.contains("check")
            || options.contains("autoplay");
        if (request.file.is_some() || request.challenge.is_some()) && wants_more {
            return Err(gettext("Give one file, with no other options"));
        }
        Ok(request)
    }

    pub fn wants_game(&self) -> bool {
        self.mode.is_some() || self.seed.is_some()
    }
}

/// The value of an option that must be one of `choices`, if the option was given.
pub fn choice<T>(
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

fn mode_ids() -> String {
    Vec::from_iter(Mode::listed().map(Mode::id)).join(", ")
}
