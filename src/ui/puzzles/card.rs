//! A puzzle on the page, or a size of them.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::game::Round;
use crate::i18n::gettext;
use crate::storage::Solved;
use crate::ui::board::BoardView;
use crate::ui::board::illustration::{illustration, show_still};
use crate::ui::{
    name_button, paragraph, picture, set_accessible_description, set_accessible_name, set_action,
    set_text,
};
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
    pub widget: gtk::Box,
    pub button: gtk::Button,
    name: String,
    board: BoardView,
    note: gtk::Label,
    mark: gtk::DrawingArea,
    solved: Rc<Cell<Option<Solved>>>,
    afresh: Option<gtk::Button>,
}

impl PuzzleCard {
    pub fn new(name: String, action: &str, target: glib::Variant) -> Self {
        let board = illustration();
        let title = paragraph(&name, "heading");
        title.set_wrap_mode(gtk::pango::WrapMode::Word);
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

        let button = gtk::Button::builder()
            .child(&content)
            .has_frame(false)
            .hexpand(true)
            .build();
        set_action(&button, action, Some(target));
        name_button(&button, &name);
        let widget = gtk::Box::builder()
            .css_name("mode-card")
            .css_classes(["card"])
            .overflow(gtk::Overflow::Hidden)
            .vexpand(false)
            .build();
        widget.append(&button);
        Self {
            widget,
            button,
            name,
            board,
            note,
            mark,
            solved,
            afresh: None,
        }
    }

    /// Adds a button that gives up a begun puzzle for another.
    pub fn with_afresh(mut self, action: &str, target: glib::Variant) -> Self {
        let words = gettext("Another Puzzle");
        let afresh = gtk::Button::builder()
            .icon_name("view-refresh-symbolic")
            .tooltip_text(&words)
            .has_frame(false)
            .css_classes(["afresh", "flat"])
            .build();
        set_accessible_name(&afresh, &words::named_value(&self.name, &words));
        set_action(&afresh, action, Some(target));
        self.widget.append(&afresh);
        self.afresh = Some(afresh);
        self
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
        set_accessible_description(&self.button, &spoken);
        self.solved.set(standing.solved);
        self.mark.set_visible(standing.solved.is_some());
        self.mark
            .set_tooltip_text(Some(&words::solved(standing.solved)));
        self.mark.queue_draw();
        if let Some(afresh) = &self.afresh {
            afresh.set_visible(standing.is_begun);
        }
    }
}
