//! A puzzle on the page, or a size of them.

use gtk::prelude::*;

use crate::game::Round;
use crate::i18n::gettext;
use crate::storage::Solved;
use crate::ui::board::BoardView;
use crate::ui::board::illustration::{illustration, show_still};
use crate::ui::card::Card;
use crate::ui::solved_mark::SolvedMark;
use crate::ui::{paragraph, set_accessible_description, set_action, set_text};
use crate::words;

/// All that a card shows under its name.
pub struct CardState {
    pub picture: Round,
    pub note: String,
    /// The note, in words that a screen reader can say.
    pub spoken: String,
    pub solved: Option<Solved>,
    pub is_begun: bool,
}

pub struct PuzzleCard {
    pub widget: Card,
    board: BoardView,
    note: gtk::Label,
    mark: SolvedMark,
}

impl PuzzleCard {
    pub fn new(name: &str, action: &str, target: glib::Variant) -> Self {
        let board = illustration();
        let title = Card::title(name);
        title.set_vexpand(true);
        let mark = SolvedMark::default();
        let note = paragraph("", "caption");
        let last_line = gtk::Box::builder().halign(gtk::Align::Center).build();
        last_line.append(&mark.widget);
        last_line.append(&note);
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        content.append(&board);
        content.append(&title);
        content.append(&last_line);

        let widget = Card::new(name, &content);
        widget.set_vexpand(false);
        set_action(widget.button(), action, Some(target));
        Self {
            widget,
            board,
            note,
            mark,
        }
    }

    pub fn show(&self, state: CardState) {
        show_still(&self.board, &state.picture);
        let [note, spoken] = if state.is_begun {
            [
                gettext("Continue"),
                words::sentences([gettext("In progress"), state.spoken]),
            ]
        } else {
            [state.note, state.spoken]
        };
        set_text(&self.note, &note);
        set_accessible_description(self.widget.button(), &spoken);
        self.mark.show(state.solved);
        self.widget.set_begun(state.is_begun);
    }
}
