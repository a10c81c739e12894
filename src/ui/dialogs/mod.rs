//! The dialogs, ready for the window to show.

mod help;
mod preferences;
mod rebinding;
mod shortcuts;

use gtk::prelude::*;

use self::help::HelpPage;
use self::preferences::PreferencesPages;
use self::rebinding::RebindingPage;
use self::shortcuts::ShortcutsPage;
use super::compat::{Confirmation, Dialog};
pub use super::scores::dialog as scores;
use super::text::wrap_between_words;
use crate::i18n::gettext;
use crate::model::{Profile, Question};
use crate::preferences::Preferences;
use crate::storage::Section;
use crate::words;

pub fn preferences(preferences: &Preferences) -> Dialog {
    dialog(
        &gettext("Preferences"),
        &PreferencesPages::new(preferences),
        (520, 680),
    )
}

/// `is_for_two` puts the halves of the keyboard first.
pub fn controls(is_for_two: bool) -> Dialog {
    let page = RebindingPage::new(is_for_two);
    dialog(&gettext("Controls"), &page, (520, 600))
}

pub fn shortcuts() -> Dialog {
    dialog(
        &gettext("Keyboard Shortcuts"),
        &ShortcutsPage::new(),
        (520, 600),
    )
}

pub fn help() -> Dialog {
    dialog(&gettext("How to Play"), &HelpPage::new(), (560, 620))
}

fn dialog(title: &str, content: &impl IsA<gtk::Widget>, size: (i32, i32)) -> Dialog {
    wrap_between_words(content.as_ref());
    Dialog::new(title, content, size)
}

pub fn question(question: &Question, profile: &Profile, confirmed: impl Fn() + 'static) -> Dialog {
    let confirmation = match question {
        Question::StartOver { in_progress, .. } => {
            let summary = words::game_summary(in_progress, profile.level_of(in_progress).as_ref());
            Confirmation {
                heading: gettext("Start a New Game?"),
                body: words::game_will_end(in_progress.mode(), &summary),
                verb: gettext("End It and Start a _New Game"),
                is_destructive: true,
            }
        }
        Question::Reset(Section::Campaign) => Confirmation {
            heading: gettext("Reset the Campaign?"),
            body: gettext(
                "All stars are cleared, and the campaign starts again from level 1. A dated copy of your progress stays in the data folder.",
            ),
            verb: gettext("_Reset"),
            is_destructive: true,
        },
        Question::Reset(Section::Scores) => Confirmation {
            heading: gettext("Reset the Scores?"),
            body: gettext(
                "Every list of high scores is cleared. A dated copy stays in the data folder.",
            ),
            verb: gettext("_Reset"),
            is_destructive: true,
        },
        Question::DeleteLevels(ids) => Confirmation {
            heading: words::delete_levels_question(ids.len()),
            body: words::level_names(ids.iter().filter_map(|id| profile.level(id))),
            verb: gettext("_Delete"),
            is_destructive: true,
        },
        Question::TurnOnScanning => Confirmation {
            heading: gettext("Play With One Switch?"),
            body: gettext(
                "The focus then moves by itself, and your switch chooses what it is on. Press the switch again to turn this on. You can turn it off in Preferences.",
            ),
            verb: gettext("_Turn On Scanning"),
            is_destructive: false,
        },
    };
    Dialog::question(&confirmation, confirmed)
}
