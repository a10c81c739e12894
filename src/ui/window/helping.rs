//! Hints, the daily result on the clipboard, and passing messages.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::game::planner::{self, Advice};
use crate::game::{Game, Refusal};
use crate::i18n::gettext;
use crate::words;

/// Leaves time to read a message of any length.
const TOAST_LETTERS_A_SECOND: usize = 10;

impl Window {
    pub(super) fn give_hint(&self) {
        self.session().command(|game, _| game.mark_hinted());
        self.keep_now();
        self.focus_page();
        let Some(scene) = self.session().read(Game::scene) else {
            return;
        };
        let board = self.play_page().stage().board();
        let remark = match planner::hint(&scene) {
            Some(Advice::Place(pos)) => {
                self.say(&words::located(
                    gettext("Hint: column {column}, row {row}"),
                    pos,
                    &[],
                ));
                return board.show_hint(pos);
            }
            // Fast water could reach the cell before its piece is in.
            Some(Advice::FastFlow) if scene.round.replacement().is_some() => {
                words::refusal(Refusal::Replacing)
            }
            Some(Advice::FastFlow) => Some(gettext("Hint: start fast flow")),
            None => None,
        };
        if let Some(remark) = remark {
            board.remark(&remark);
            self.say(&remark);
        }
    }

    pub(super) fn copy_result(&self) {
        let result = self.session().read(|game| {
            words::daily_result(game, self.imp().progress.borrow().streak(game.setup().seed))
        });
        let message = gettext("Result copied");
        self.clipboard().set_text(&result.unwrap_or_default());
        self.toast(&message);
        self.say(&message);
    }

    pub(super) fn toast(&self, message: &str) {
        // A toast's own title is markup, and is cut short in a narrow window.
        let label = gtk::Label::builder()
            .label(message)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .max_width_chars(60)
            .margin_top(4)
            .margin_bottom(4);
        let toast = adw::Toast::builder()
            .custom_title(&label.build())
            .timeout(2 + (message.len() / TOAST_LETTERS_A_SECOND) as u32);
        self.imp().toasts.add_toast(toast.build());
    }
}
