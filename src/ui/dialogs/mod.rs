//! The dialogs, ready for the window to show.

mod help;
mod preferences;
mod rebinding;
mod shortcuts;

use self::preferences::PreferencesPage;
use super::compat::{Dialog, Question};
use crate::game::Game;
use crate::i18n::{fill, gettext};
use crate::preferences::Preferences;
use crate::storage::Section;
use crate::words;

pub fn preferences(preferences: &Preferences) -> Dialog {
    let page = PreferencesPage::new(preferences);
    Dialog::new(&gettext("Preferences"), &page, (520, 600))
}

pub(super) fn controls(
    preferences: &Preferences,
    pads: &std::rc::Rc<super::hands_free::PadDriver>,
) -> Dialog {
    Dialog::new(
        &gettext("Controls"),
        &rebinding::page(preferences, pads),
        (520, 600),
    )
}

pub fn shortcuts() -> Dialog {
    Dialog::new(
        &gettext("Keyboard Shortcuts"),
        &shortcuts::page(),
        (520, 600),
    )
}

pub fn help() -> Dialog {
    Dialog::new(&gettext("How to Play"), &help::page(), (560, 620))
}

pub fn confirm_new_game(in_progress: &Game, start: impl Fn() + 'static) -> Dialog {
    let body = gettext(
        // Translators: the game is described as in “Arcade, level 3, score 5,200”.
        "You have a game in progress: {game}. It will end, and its score will be recorded.",
    );
    let question = Question {
        heading: gettext("Start a New Game?"),
        body: fill(body, &[("game", &words::game_summary(in_progress))]),
        verb: gettext("End It and Start a _New Game"),
    };
    Dialog::question(&question, start)
}

pub fn confirm_reset(section: Section, reset: impl Fn() + 'static) -> Dialog {
    let (heading, body) = match section {
        Section::Campaign => (
            gettext("Reset the Campaign?"),
            gettext(
                "All stars are cleared, and the campaign starts again from level 1. A dated copy of your progress stays in the data folder.",
            ),
        ),
        Section::Scores => (
            gettext("Reset the Scores?"),
            gettext("Every list of high scores is cleared. A dated copy stays in the data folder."),
        ),
    };
    let verb = gettext("_Reset");
    Dialog::question(
        &Question {
            heading,
            body,
            verb,
        },
        reset,
    )
}
