//! A few words near a cell, and clear of the pipe.

use std::cell::Cell;

use gtk::prelude::*;

use super::effect::Canvas;
use crate::game::{Pos, Round};
use crate::orientation::ScreenPos;
use crate::paint::Metrics;
use crate::ui::{Rect, place_child, set_text};

/// What a bubble says, and of which cell.
pub struct Remark {
    pub pos: Pos,
    pub text: String,
}

pub struct Bubble {
    pub label: gtk::Label,
    cell: Cell<Pos>,
}

impl Default for Bubble {
    fn default() -> Self {
        let label = gtk::Label::builder()
            .visible(false)
            .can_target(false)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .max_width_chars(26)
            .justify(gtk::Justification::Center)
            .css_classes(["bubble"]);
        Self {
            label: label.build(),
            cell: Cell::default(),
        }
    }
}

impl Bubble {
    pub fn show(&self, remark: Option<&Remark>) {
        if let Some(remark) = remark {
            self.cell.set(remark.pos);
            set_text(&self.label, &remark.text);
        }
        self.label.set_visible(remark.is_some());
    }

    /// Puts the bubble near its cell, where it hides neither that nor the pipe and the way that it may go next.
    pub fn place(
        &self,
        Canvas {
            metrics,
            orientation,
            ..
        }: Canvas,
        round: &Round,
    ) {
        if !self.label.get_visible() {
            return;
        }
        let end = round.cell_to_build_on().filter(|_| !round.is_over());
        let cells = round.board().cells().map(|(pos, _)| pos);
        let next = cells.filter(|pos| end.is_some_and(|end| pos.steps_to(end) <= 1));
        let pipe = round.route().map(|step| step.pos).chain(next);
        let pipe = &Vec::from_iter(pipe.map(|pos| orientation.pos_on_screen(pos)));
        let cell = orientation.pos_on_screen(self.cell.get());
        let natural_width = self.label.measure(gtk::Orientation::Horizontal, -1).1;
        // Any wider, and it could not stand beside a pipe that runs along an edge.
        let width = natural_width.min(metrics.width() - metrics.cell);
        let height = self.label.measure(gtk::Orientation::Vertical, width).1;
        place_child(
            &self.label,
            clearest_place((width, height), metrics, cell, pipe),
        );
    }
}

/// Of the places that hide the least, the nearest to `cell`. They are tried a quarter of a cell apart.
fn clearest_place(
    (width, height): (i32, i32),
    metrics: Metrics,
    cell: ScreenPos,
    pipe: &[ScreenPos],
) -> Rect {
    let step = (metrics.cell as usize / 4).max(1);
    let (left, top) = metrics.origin;
    let tops = (top..=top + (metrics.height() - height).max(0)).step_by(step);
    let places = tops.flat_map(|y| {
        let lefts = (left..=left + metrics.width() - width).step_by(step);
        lefts.map(move |x| Rect::new(x, y, width, height))
    });
    let subject = Rect::of_cell(metrics, cell);
    let pipe = Vec::from_iter(pipe.iter().map(|pos| Rect::of_cell(metrics, *pos)));
    let cost = |place: &Rect| {
        let hidden: i32 = pipe.iter().map(|piece| piece.overlap(*place)).sum();
        let across = place.x + place.right() - subject.x - subject.right();
        let down = place.y + place.bottom() - subject.y - subject.bottom();
        (subject.overlap(*place), hidden, across.abs() + down.abs())
    };
    places.min_by_key(cost).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::game::planner::{Skill, play_round};
    use crate::game::tests::new_game;
    use crate::orientation::Orientation;

    #[test]
    fn a_bubble_stays_on_the_board_and_clear_of_the_pipe() {
        for seed in 0..12 {
            let mut game = new_game(Mode::Arcade, seed);
            play_round(&mut game, Skill::Beginner);
            let on_screen = |pos| Orientation::AsRecorded.pos_on_screen(pos);
            let pipe = Vec::from_iter(game.round().route().map(|step| on_screen(step.pos)));
            let metrics = Metrics::fit((10, 7), 700, 500);
            for cell in metrics.positions().step_by(9) {
                let place = clearest_place((110, 28), metrics, cell, &pipe);
                let board = Rect::new(0, 0, metrics.width(), metrics.height());
                assert_eq!(place.overlap(board), 110 * 28);
                let mut keep_clear = pipe.iter().chain([&cell]);
                assert!(keep_clear.all(|pos| Rect::of_cell(metrics, *pos).overlap(place) == 0));
            }
        }
    }
}
