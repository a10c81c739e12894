//! All of a board that stands still from one moment to the next, as it is on the screen.

use super::green::{Green, Growth};
use super::look::{Flow, Look};
use super::outcrop::Site;
use crate::game::{Pos, Round, Side, Tile};
use crate::orientation::{Orientation, ScreenPos};

/// Water that has left the pipe.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Flood {
    pub from: ScreenPos,
    pub side: Side,
    /// From 0 to 1.
    pub spread: f64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tableau {
    columns: usize,
    /// Row by row.
    pub looks: Vec<Look>,
    pub growth: Vec<Growth>,
    pub flood: Option<Flood>,
}

impl Tableau {
    /// The land is green behind the water, and all over if it `thrives`. The water has `flow_steps` in a cell.
    pub fn of(round: &Round, orientation: Orientation, thrives: bool, flow_steps: u32) -> Self {
        let (board, on_board) = (round.board(), Look::of_round(round));
        let look_at = |pos| Some(on_board[board.index(pos)?].on_screen(orientation));
        let looks = Vec::from_iter(orientation.cells(board).filter_map(look_at));
        let mut tableau = Self {
            columns: orientation.size(board).0,
            growth: vec![if thrives { Green::FULL } else { 0 }; looks.len()],
            looks,
            flood: None,
        };
        tableau.join_outcrops();
        // A step of the green repaints nine cells, so it takes far fewer than the water.
        let steps = (flow_steps / 5).clamp(1, Green::FULL.into());
        let flow = Flow::of_round(round, steps).on_screen(orientation);
        let on_screen = |pos: Pos| orientation.pos_on_screen(pos);
        for (behind, step) in round.path().iter().rev().enumerate() {
            // The green of a cell spreads while the water fills the next.
            let growth = match (flow, behind) {
                (Flow::Filling { .. }, 0) if !round.is_over() => 0,
                (Flow::Filling { share, .. }, 1) => {
                    (share * f64::from(Green::FULL)).round() as Growth
                }
                _ => Green::FULL,
            };
            let index = tableau.index(on_screen(step.pos));
            tableau.growth[index] = tableau.growth[index].max(growth);
        }
        if let Flow::Spilled { last } = flow {
            tableau.flood = Some(Flood {
                from: on_screen(last.pos),
                side: last.exit,
                spread: 1.0,
            });
        }
        tableau
    }

    pub fn index(&self, pos: ScreenPos) -> usize {
        pos.row * self.columns + pos.column
    }

    /// That of each cell, row by row.
    pub fn greens(&self) -> impl Iterator<Item = Option<Green>> {
        let growth_at = |x, y| self.index_of(x, y).map_or(0, |index| self.growth[index]);
        (0..self.looks.len())
            .map(move |index| Green::new(self.place_of(index), self.size(), growth_at))
    }

    fn join_outcrops(&mut self) {
        for index in 0..self.looks.len() {
            if self.looks[index].tile == Tile::Rock {
                let is_rock = |x, y| {
                    self.index_of(x, y)
                        .is_some_and(|it| self.looks[it].tile == Tile::Rock)
                };
                let (column, row) = self.place_of(index);
                self.looks[index].site = Site::new(column, row, is_rock);
            }
        }
    }

    fn size(&self) -> (i32, i32) {
        (
            self.columns as i32,
            (self.looks.len() / self.columns.max(1)) as i32,
        )
    }

    fn place_of(&self, index: usize) -> (i32, i32) {
        ((index % self.columns) as i32, (index / self.columns) as i32)
    }

    fn index_of(&self, x: i32, y: i32) -> Option<usize> {
        let (columns, rows) = self.size();
        ((0..columns).contains(&x) && (0..rows).contains(&y)).then(|| (y * columns + x) as usize)
    }
}
