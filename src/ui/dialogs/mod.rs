//! The dialogs, ready for the window to show.

mod help;
mod preferences;
mod shortcuts;

use self::preferences::PreferencesPage;
use super::compat::{Dialog, Question};
use crate::i18n::gettext;
use crate::preferences::Preferences;

pub fn preferences(preferences: &Preferences) -> Dialog {
    let page = PreferencesPage::new(preferences);
    Dialog::new(&gettext("Preferences"), &page, (520, 400))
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

pub fn confirm_new_game(start: impl Fn() + 'static) -> Dialog {
    let question = Question {
        heading: gettext("Start a New Game?"),
        body: gettext("The game in progress will be discarded."),
        verb: gettext("_New Game"),
    };
    Dialog::question(&question, start)
}
