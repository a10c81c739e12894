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

pub fn controls() -> Dialog {
    dialog(&gettext("Controls"), &RebindingPage::new(), (520, 600))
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
            }
        }
        Question::Reset(Section::Campaign) => Confirmation {
            heading: gettext("Reset the Campaign?"),
            body: gettext(
                "All stars are cleared, and the campaign starts again from level 1. A dated copy of your progress stays in the data folder.",
            ),
            verb: gettext("_Reset"),
        },
        Question::Reset(Section::Scores) => Confirmation {
            heading: gettext("Reset the Scores?"),
            body: gettext(
                "Every list of high scores is cleared. A dated copy stays in the data folder.",
            ),
            verb: gettext("_Reset"),
        },
        Question::DeleteLevel(id) => Confirmation {
            heading: gettext("Delete This Level?"),
            body: profile
                .level(id)
                .as_ref()
                .map(words::own_level_name)
                .unwrap_or_default(),
            verb: gettext("_Delete"),
        },
    };
    Dialog::question(&confirmation, confirmed)
}
