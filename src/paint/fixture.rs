//! What the campaign and the daily board put on a board. Each has an outline of its own.

use std::f64::consts::{FRAC_PI_2, PI};

use cairo::LineCap;

use super::palette::Metal;
use super::pen::{CENTRE, Pen, Point, towards};
use super::pipe::{OUTLINE, SHADOW_OFFSET};
use super::track::Track;
use crate::game::{Fitting, Piece, Side, Tile};

const TANK: f64 = 0.255;
const DRAIN: f64 = 0.25;

impl Pen<'_> {
    pub(super) fn rock(self, stone: &Metal) {
        const OUTLINE_POINTS: [Point; 8] = [
            (0.13, 0.58),
            (0.19, 0.3),
            (0.4, 0.14),
            (0.68, 0.17),
            (0.86, 0.4),
            (0.85, 0.69),
            (0.62, 0.85),
            (0.28, 0.81),
        ];

        self.at(SHADOW_OFFSET, 1.0, || {
            self.polygon(&OUTLINE_POINTS).fill_outlined(
                self.palette.shadow,
                self.palette.shadow.faded(0.4),
                OUTLINE,
            );
        });
        self.polygon(&OUTLINE_POINTS)
            .fill_outlined(stone.shade, stone.outline, OUTLINE);
        self.polygon(&[
            (0.13, 0.58),
            (0.19, 0.3),
            (0.4, 0.14),
            (0.68, 0.17),
            (0.74, 0.47),
            (0.56, 0.68),
            (0.3, 0.66),
        ])
        .fill(stone.body);
        self.polygon(&[
            (0.19, 0.3),
            (0.4, 0.14),
            (0.68, 0.17),
            (0.53, 0.36),
            (0.31, 0.44),
        ])
        .fill(stone.light);
        self.line(&[(0.56, 0.68), (0.6, 0.76), (0.55, 0.83)])
            .stroke(stone.outline, 0.016);
    }

    /// The bolts that hold a pipe to the ground.
    pub(super) fn bolts(self) {
        let iron = &self.palette.iron;
        // A pale base plate sets the dark iron off from any ground.
        self.square(0.06, 0.07).fill_outlined(
            self.palette.base_plate,
            iron.outline.faded(0.5),
            0.014,
        );
        for (x, y) in [(0.13, 0.13), (0.87, 0.13), (0.13, 0.87), (0.87, 0.87)] {
            self.circle((x, y), 0.05)
                .fill_outlined(iron.light, iron.outline, 0.016);
            self.line(&[(x - 0.025, y + 0.025), (x + 0.025, y - 0.025)])
                .stroke(iron.outline, 0.016);
        }
    }

    /// A one-way pipe's arrowhead, wide enough to show on both sides of the water.
    fn arrowhead(self, heading: Side) {
        let gold = &self.palette.gold;
        self.facing(heading, || {
            self.polygon(&[(0.76, 0.5), (0.32, 0.18), (0.42, 0.5), (0.32, 0.82)])
                .fill_outlined(gold.body, gold.outline, OUTLINE);
        });
    }

    /// What tells a special pipe from a plain one. It lies over the water, so it always shows.
    pub(super) fn emblem(self, tile: Tile) {
        match (tile, tile.piece().and_then(Piece::arrow)) {
            (_, Some(heading)) => self.arrowhead(heading),
            (Tile::Fitting(fitting, piece), _) => self.fitting(fitting, piece),
            _ => {}
        }
    }

    pub(super) fn tank(self) {
        let palette = self.palette;
        self.boss(0.35, &palette.enamel);
        self.circle(CENTRE, TANK + OUTLINE).fill(palette.channel);
        for ring in [0.09, 0.18] {
            self.circle(CENTRE, ring)
                .stroke(palette.water.faded(0.3), 0.02);
        }
    }

    fn fitting(self, fitting: Fitting, piece: Piece) {
        let palette = self.palette;
        let along = if piece == Piece::Vertical {
            Side::Down
        } else {
            Side::Right
        };
        match fitting {
            // Its water is inside the tank, not under it.
            Fitting::Reservoir => {}
            Fitting::Bonus => {
                self.star(CENTRE, 0.38, 0.2, 5, -FRAC_PI_2).fill_outlined(
                    palette.gold.body,
                    palette.gold.outline,
                    OUTLINE,
                );
                self.star(CENTRE, 0.24, 0.125, 5, -FRAC_PI_2)
                    .fill(palette.gold.light);
            }
            Fitting::Pump => self.facing(along, || {
                let metal = &palette.valve;
                for fin in [0.33, 0.46, 0.59] {
                    self.rounded((fin, 0.12), (0.08, 0.76), 0.03).fill_outlined(
                        metal.shade,
                        metal.outline,
                        OUTLINE,
                    );
                }
                self.rounded((0.26, 0.2), (0.48, 0.6), 0.08).fill_outlined(
                    metal.body,
                    metal.outline,
                    OUTLINE,
                );
                let bolt = [
                    (0.56, 0.23),
                    (0.36, 0.54),
                    (0.48, 0.54),
                    (0.44, 0.77),
                    (0.64, 0.46),
                    (0.52, 0.46),
                ];
                self.polygon(&bolt).fill(palette.gold.light);
            }),
        }
    }

    pub(super) fn tank_water(self, share: f64) {
        self.circle(CENTRE, TANK * share.sqrt())
            .fill(self.palette.water);
    }

    pub(super) fn outlet(self, shut: bool) {
        let palette = self.palette;
        let metal = if shut {
            &palette.steel
        } else {
            &palette.verdigris
        };
        for side in Side::ALL {
            self.line(&[CENTRE, towards(side, 0.5)]).stroke_capped(
                metal.outline,
                0.42,
                LineCap::Butt,
            );
            self.collar(side, metal);
        }
        self.boss(0.38, metal);
        if shut {
            return self.lid();
        }
        for side in Side::ALL {
            self.line(&[CENTRE, towards(side, 0.5)]).stroke_capped(
                palette.channel,
                0.2,
                LineCap::Butt,
            );
        }
        self.circle(CENTRE, DRAIN + OUTLINE).fill(palette.channel);
        self.grate();
    }

    /// A padlocked cover over the drain.
    fn lid(self) {
        let palette = self.palette;
        let gold = &self.palette.gold;
        self.circle(CENTRE, 0.3).fill_outlined(
            palette.verdigris.shade,
            palette.verdigris.outline,
            OUTLINE,
        );
        self.rounded((0.405, 0.29), (0.19, 0.3), 0.09)
            .stroke(gold.outline, 0.085);
        self.rounded((0.405, 0.29), (0.19, 0.3), 0.09)
            .stroke(palette.steel.light, 0.045);
        self.rounded((0.35, 0.45), (0.3, 0.24), 0.04).fill_outlined(
            gold.body,
            gold.outline,
            OUTLINE,
        );
        self.line(&[(0.5, 0.54), (0.5, 0.61)])
            .stroke(gold.outline, 0.045);
    }

    /// Water running in by `entry`, and pooling over the drain.
    pub(super) fn outlet_water(self, entry: Side, share: f64) {
        self.water(
            Track::between(entry, entry.opposite()),
            share.min(0.5),
            LineCap::Round,
        );
        self.circle(CENTRE, DRAIN * (2.0 * share - 1.0).max(0.0))
            .fill(self.palette.water);
        self.grate();
    }

    /// A whirl, which says “drain” at any size.
    fn grate(self) {
        for arm in 0..3_u8 {
            self.turned(CENTRE, f64::from(arm) * 2.0 * PI / 3.0, || {
                self.arc((0.1, 0.0), 0.1, 0.3, PI)
                    .stroke(self.palette.verdigris.body, 0.045);
            });
        }
    }

    /// A gap in the frame, `rim` wide, beyond `side` of the cell.
    pub(super) fn gap(self, side: Side, rim: f64) {
        self.facing(side, || {
            self.rounded((1.0, 0.2), (rim, 0.6), 0.0)
                .fill(self.palette.channel);
            let back = 1.0 + rim * 0.3;
            let tip = 1.0 + rim * 0.72;
            self.line(&[(back, 0.35), (tip, 0.5), (back, 0.65)])
                .stroke(self.palette.dial, 0.055);
        });
    }
}
