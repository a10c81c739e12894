//! The green that spreads from watered cells.

use super::board::Metrics;
use super::colour::Colour;
use super::pen::{Pen, Point};
use super::terrain::chance;

/// In pixels. In a smaller one, plants would be specks.
const SMALLEST_PLANTED_CELL: f64 = 28.0;

/// How far the green has spread from one cell, up to [`Green::FULL`].
pub type Growth = u8;

/// The green on one cell, which spreads from it and from the eight round it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Green {
    cell: (i32, i32),
    board: (i32, i32),
    growth: [[Growth; 3]; 3],
}

impl Green {
    pub const FULL: Growth = 6;

    /// `None` where the ground is bare.
    pub fn new(
        cell: (i32, i32),
        board: (i32, i32),
        growth_at: impl Fn(i32, i32) -> Growth,
    ) -> Option<Self> {
        let is_covered = growth_at(cell.0, cell.1) == Self::FULL;
        let at = |x, y| {
            if is_covered {
                Self::FULL
            } else {
                growth_at(cell.0 + x, cell.1 + y)
            }
        };
        let growth = [-1, 0, 1].map(|y| [-1, 0, 1].map(|x| at(x, y)));
        (growth != [[0; 3]; 3]).then_some(Self {
            cell,
            board,
            growth,
        })
    }

    /// How far it reaches beyond its cell to the left, top, right and bottom. It covers the plot's margin too.
    pub fn overhang(self) -> [f64; 4] {
        let ((x, y), (columns, rows)) = (self.cell, self.board);
        [x == 0, y == 0, x + 1 == columns, y + 1 == rows]
            .map(|is_edge| Metrics::FRAME * f64::from(u8::from(is_edge)))
    }

    /// The middle and the radius of each patch, in the board's cells.
    fn patches(self) -> impl Iterator<Item = (Point, f64)> {
        let ways = (0..3).flat_map(|y| (0..3).map(move |x| (x, y)));
        ways.filter(move |&(x, y)| self.growth[y][x] > 0)
            .map(move |(x, y)| {
                let (column, row) = (self.cell.0 + x as i32 - 1, self.cell.1 + y as i32 - 1);
                let place =
                    |cell: i32, salt| f64::from(cell) + 0.36 + 0.28 * chance(column, row, salt);
                let share = f64::from(self.growth[y][x]) / f64::from(Self::FULL);
                (
                    (place(column, 11), place(row, 12)),
                    (0.2 + 0.8 * share) * (0.94 + 0.12 * chance(column, row, 13)),
                )
            })
    }
}

impl Pen<'_> {
    /// In the board's cells. The caller clips it to its cell and its overhang.
    pub fn green(self, green: Green) {
        let (lush, (column, row)) = (self.palette.lush(), green.cell);
        self.roughly(|| {
            if green.growth[1][1] == Green::FULL && green.overhang() == [0.0; 4] {
                return self
                    .rounded(
                        (f64::from(column) - 0.1, f64::from(row) - 0.1),
                        (1.2, 1.2),
                        0.0,
                    )
                    .fill(lush);
            }
            if green.overhang() != [0.0; 4] {
                self.plot_outline(
                    (green.board.0.into(), green.board.1.into()),
                    0.8 * Metrics::FRAME,
                )
                .cr
                .clip();
            }
            for (fringe, opacity) in [(1.24, 0.42), (1.0, 1.0)] {
                green
                    .patches()
                    .for_each(|(at, radius)| _ = self.circle(at, fringe * radius));
                self.fill(lush.faded(opacity));
            }
        });
        if !self.palette.light.is_high_contrast() && self.cell_size() >= SMALLEST_PLANTED_CELL {
            self.roughly(|| self.plants(green));
        }
    }

    fn plants(self, green: Green) {
        let (terrain, light) = (self.palette.terrain, self.palette.light);
        let (lush, (column, row)) = (self.palette.lush(), green.cell);
        for plant in 0..6 {
            let roll = |salt| chance(column, row, 20 + 4 * plant + salt);
            let at = (
                f64::from(column) + 0.1 + 0.8 * roll(0),
                f64::from(row) + 0.16 + 0.74 * roll(1),
            );
            let depth = green
                .patches()
                .map(|(middle, radius)| radius - (middle.0 - at.0).hypot(middle.1 - at.1));
            let size = (5.0 * depth.fold(0.0, f64::max)).min(1.0);
            match roll(2) {
                _ if size < 0.3 => {}
                ..0.2 => self.flower(
                    at,
                    0.06 * size,
                    terrain.flowers[usize::from(roll(3) < 0.45)],
                ),
                ..0.3 => self.circle(at, 0.02).fill(Colour::WHITE.mixed(lush, 0.4)),
                ..0.62 => self
                    .tuft(at, 0.11 * size)
                    .stroke(lush.mixed(light.on_things(terrain.leaves[0]), 0.45), 0.022),
                _ => {}
            }
        }
    }
}
