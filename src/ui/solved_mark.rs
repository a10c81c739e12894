//! The gem or the tick of a solved puzzle.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use super::picture;
use crate::storage::Solved;
use crate::ui::compat;
use crate::words;

pub struct SolvedMark {
    pub widget: gtk::DrawingArea,
    has_gem: Rc<Cell<bool>>,
}

impl Default for SolvedMark {
    fn default() -> Self {
        let has_gem: Rc<Cell<bool>> = Rc::default();
        let drawn = has_gem.clone();
        let widget = picture::icon(move |pen| pen.solved_mark(drawn.get()));
        widget.add_css_class("solved-mark");
        Self { widget, has_gem }
    }
}

impl SolvedMark {
    /// An unsolved puzzle has none.
    pub fn show(&self, solved: Option<Solved>) {
        self.has_gem.set(solved == Some(Solved::WithoutHints));
        self.widget.set_visible(solved.is_some());
        compat::set_tooltip(&self.widget, &words::solved(solved));
        self.widget.queue_draw();
    }
}
