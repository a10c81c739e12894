//! A puzzle on the page, or a size of them.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::game::Round;
use crate::i18n::gettext;
use crate::storage::Solved;
use crate::ui::board::BoardView;
use crate::ui::board::illustration::{illustration, show_still};
use crate::ui::card::Card;
use crate::ui::{paragraph, picture, set_accessible_description, set_action, set_text};
use crate::words;

/// All that a card shows under its name.
pub struct Standing {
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
    mark: gtk::DrawingArea,
    solved: Rc<Cell<Option<Solved>>>,
}

impl PuzzleCard {
    pub fn new(name: &str, action: &str, target: glib::Variant) -> Self {
        let board = illustration();
        let title = Card::title(name);
        title.set_vexpand(true);
        let solved: Rc<Cell<Option<Solved>>> = Rc::default();
        let drawn = solved.clone();
        let mark =
            picture::icon(move |pen| pen.solved_mark(drawn.get() == Some(Solved::WithoutHints)));
        mark.add_css_class("solved-mark");
        let note = paragraph("", "caption");
        let last_line = gtk::Box::builder().halign(gtk::Align::Center).build();
        last_line.append(&mark);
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
            solved,
        }
    }

    pub fn show(&self, standing: Standing) {
        show_still(&self.board, &standing.picture);
        let [note, spoken] = if standing.is_begun {
            [
                gettext("Continue"),
                words::sentences([gettext("In progress"), standing.spoken]),
            ]
        } else {
            [standing.note, standing.spoken]
        };
        set_text(&self.note, &note);
        set_accessible_description(self.widget.button(), &spoken);
        self.solved.set(standing.solved);
        self.mark.set_visible(standing.solved.is_some());
        self.mark
            .set_tooltip_text(Some(&words::solved(standing.solved)));
        self.mark.queue_draw();
        self.widget.set_begun(standing.is_begun);
    }
}
