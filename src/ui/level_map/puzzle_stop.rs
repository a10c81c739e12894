//! A puzzle on a side branch of the map.

use gtk::prelude::*;

use super::stop::stop_button;
use crate::game::{Level, PuzzleId, puzzle};
use crate::i18n::gettext;
use crate::storage::Progress;
use crate::ui::{name_button, set_class};
use crate::words;

pub struct PuzzleStop {
    pub level: &'static Level,
    pub button: gtk::Button,
}

impl PuzzleStop {
    pub fn new(level: &'static Level) -> Self {
        let button = stop_button(puzzle::place_in_chapter(level.number));
        button.add_css_class("puzzle");
        button.set_tooltip_text(Some(&words::puzzle_title(level)));
        Self { level, button }
    }

    pub fn show_progress(&self, progress: &Progress) {
        let id = PuzzleId::Named(self.level.number);
        let is_open = progress.can_play_puzzle(self.level.number);
        set_class(&self.button, "locked", !is_open);
        let standing = if is_open {
            words::solved(progress.puzzles().get(id))
        } else {
            gettext("Locked")
        };
        name_button(
            &self.button,
            &words::sentences([words::puzzle_place(id), standing]),
        );
    }
}
