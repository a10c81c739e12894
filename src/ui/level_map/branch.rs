//! A chapter's side branch on the map: its puzzles, and a plate that counts those that are solved.

use std::cell::Cell;

use gtk::prelude::*;

use super::route::Stretch;
use super::stop::stop_button;
use crate::game::{PuzzleId, puzzle};
use crate::i18n::gettext;
use crate::paint::{Flow, Pen, Station};
use crate::storage::{Progress, Solved};
use crate::ui::solved_mark::SolvedMark;
use crate::ui::{compat, name_button, paragraph, set_accessible_description, set_class, set_text};
use crate::words;

type EachPuzzle<T> = [T; puzzle::PER_CHAPTER as usize];

pub struct Branch {
    chapter: u32,
    /// Each puzzle's number and button.
    pub stops: EachPuzzle<(u32, gtk::Button)>,
    /// Widgets, so that they lie over the rings of a chosen button.
    pub marks: EachPuzzle<SolvedMark>,
    pub plate: gtk::Box,
    count: gtk::Label,
    /// `None` while the branch is locked.
    solved: Cell<Option<EachPuzzle<Option<Solved>>>>,
}

/// Gives a puzzle's button what the bar shows. Grading takes a search, so it waits until the puzzle is chosen.
pub fn describe_puzzle(button: &gtk::Button, number: u32, is_begun: bool) {
    let details = [
        is_begun.then(|| gettext("In progress")),
        Some(words::puzzle_name(PuzzleId::Named(number))),
        Some(words::difficulty(puzzle::difficulty_of(number))),
    ];
    set_accessible_description(button, &words::sentences(details.into_iter().flatten()));
    compat::fix_accessible_labels(button.upcast_ref());
}

impl Branch {
    pub fn new(chapter: u32) -> Self {
        let stops = std::array::from_fn(|index| {
            let number = puzzle::numbers_of(chapter).start() + index as u32;
            let button = stop_button(puzzle::place_in_chapter(number));
            button.add_css_class("puzzle");
            compat::set_tooltip(&button, &words::puzzle_name(PuzzleId::Named(number)));
            (number, button)
        });
        let count = paragraph("", "caption-heading");
        let plate = gtk::Box::builder()
            .css_classes(["plaque", "name-plate", "branch-plate"])
            .build();
        plate.append(&count);
        Self {
            chapter,
            stops,
            marks: Default::default(),
            plate,
            count,
            solved: Cell::default(),
        }
    }

    pub fn show_progress(&self, progress: &Progress) {
        let is_open = progress.has_opened_puzzles(self.chapter);
        let solved = self.stops.each_ref().map(|(number, button)| {
            let id = PuzzleId::Named(*number);
            let solved = progress.puzzles().get(id);
            let standing = if is_open {
                words::solved(solved)
            } else {
                words::locked_until(puzzle::opened_by(self.chapter))
            };
            name_button(
                button,
                &words::sentences([words::puzzle_place(id), standing]),
            );
            set_class(button, "locked", !is_open);
            solved
        });
        for (mark, solved) in self.marks.iter().zip(solved) {
            mark.show(solved.filter(|_| is_open));
        }
        self.solved.set(is_open.then_some(solved));
        let count = progress.puzzles().count_in_chapter(self.chapter);
        set_text(&self.count, &words::solved_in_chapter(count));
        set_class(&self.plate, "locked", !is_open);
    }

    /// In cells. The water has come as far as the first puzzle that is yet to be solved.
    pub fn paint(&self, pen: Pen, pipe: &Stretch) {
        let all_solved = self.solved.get();
        let filled = all_solved.map_or(0.0, |solved| {
            match solved.iter().position(Option::is_none) {
                Some(index) => pipe.stations[index] as f64 + 0.5,
                None => pipe.steps.len() as f64,
            }
        });
        pen.pipeline(&pipe.steps, filled);
        Flow::of_pipeline(&pipe.steps, filled)
            .inspect(|flow| pen.in_cell(flow.step().pos, || pen.flow(*flow)));
        for (index, pos) in pipe.places().enumerate() {
            let solved = all_solved.and_then(|solved| solved[index]);
            let station = match (all_solved, solved) {
                (None, _) => Station::Locked,
                (_, None) => Station::Open,
                (_, Some(_)) => Station::Won,
            };
            pen.in_cell(pos, || pen.puzzle_station(station));
        }
    }
}
