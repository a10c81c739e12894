//! A round that is over, in its landscape, as one picture.

use super::board::Metrics;
use super::green::Green;
use super::look::Flow;
use super::pen::{Pen, Point};
use super::tableau::Tableau;
use crate::game::Round;
use crate::orientation::{Orientation, ScreenPos};

impl Pen<'_> {
    /// In pixels. The land fills `size`, and the board lies in it where `metrics` says.
    pub fn portrait(self, round: &Round, metrics: Metrics, size: Point) {
        let orientation = Orientation::AsRecorded;
        let tableau = Tableau::of(round, orientation, round.is_passed(), 1);
        let (corner, cell) = (metrics.corner(ScreenPos::default()), metrics.cell.into());
        let in_cell = |pos, draw: &dyn Fn()| self.at(metrics.corner(pos), cell, draw);
        self.at(corner, cell, || {
            let area = [-corner.0, -corner.1, size.0, size.1].map(|length| length / cell);
            self.land_round_plot(area, (metrics.columns.into(), metrics.rows.into()));
            for (green, pos) in tableau.greens().zip(metrics.positions()) {
                green.inspect(|green| self.green_in_cell(*green, pos));
            }
        });
        if let Some(flood) = tableau.flood {
            in_cell(flood.from, &|| self.flood(flood.side, flood.spread));
        }
        self.gaps(round.board(), orientation, metrics);
        for (look, pos) in tableau.looks.iter().zip(metrics.positions()) {
            in_cell(pos, &|| {
                self.clipped((0.0, 0.0), (1.0, 1.0), || self.cell(*look))
            });
        }
        if round.is_over() {
            let flow = Flow::of_round(round, 1);
            in_cell(orientation.pos_on_screen(flow.step().pos), &|| {
                self.flow(flow)
            });
        }
    }

    fn green_in_cell(self, green: Green, pos: ScreenPos) {
        let [left, top, right, bottom] = green.overhang();
        let corner = (pos.column as f64 - left, pos.row as f64 - top);
        let size = (left + 1.0 + right, top + 1.0 + bottom);
        self.clipped(corner, size, || self.green(green));
    }
}
