//! What is built on a board: a basin, a wheel, a cistern, a culvert. Each has an outline of its own.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::colour::{Colour, Metal, rgb};
use super::pen::{CENTRE, Pen, angle};
use super::pipe::OUTLINE;
use super::terrain::TIMBER;
use super::track::Track;
use crate::game::{Fitting, Piece, Side, Tile};

const BASIN: f64 = 0.35;
/// From the edge of the cell to the well of a cistern.
const WELL: f64 = 0.25;
/// The two ends of a gap have the same one of these, and the same sign.
const GAP_COLOURS: [Colour; 4] = [rgb(0xf8cf4a), rgb(0xf58fc0), rgb(0x7fe0ae), rgb(0xc0a8ff)];

impl Pen<'_> {
    /// The timbers that a pipe is bolted to.
    pub(super) fn sleepers(self, piece: Piece) {
        let [shade, flat, sunlit] = TIMBER.map(|it| self.palette.light.on_things(it));
        let beam = |at, direction, half: f64| {
            self.turned(at, direction, || {
                self.rounded((-0.085, -half), (0.17, 2.0 * half), 0.03)
                    .fill_outlined(
                        flat.mixed(sunlit, 0.4),
                        shade.mixed(Colour::BLACK, 0.3),
                        OUTLINE,
                    );
                self.circle((0.0, 0.07 - half), 0.04)
                    .circle((0.0, half - 0.07), 0.04)
                    .fill(self.palette.iron.outline);
            });
        };
        match *piece.lanes() {
            [(one, other)] => {
                for (at, direction) in
                    [0.27, 0.73].map(|along| Track::between(one, other).at(along))
                {
                    beam(at, direction, 0.43);
                }
            }
            _ => [0.125, 0.375]
                .into_iter()
                .for_each(|turn| beam(CENTRE, TAU * turn, 0.55)),
        }
    }

    /// What tells a special pipe from a plain one. It lies over the water, which is `share` of the way through.
    pub(super) fn emblem(self, tile: Tile, share: f64) {
        match (tile, tile.piece().and_then(Piece::arrow)) {
            (_, Some(heading)) => self.facing(heading, || {
                let gold = &self.palette.gold;
                self.polygon(&[(0.78, 0.5), (0.32, 0.18), (0.42, 0.5), (0.32, 0.82)])
                    .fill_outlined(gold.body, gold.outline, OUTLINE);
                self.polygon(&[(0.78, 0.5), (0.32, 0.18), (0.42, 0.5)])
                    .fill(gold.light);
            }),
            (Tile::Fitting(Fitting::Bonus, _), _) => self.brass_star(),
            (Tile::Fitting(Fitting::Pump, _), _) => self.wheel(share),
            _ => {}
        }
    }

    fn brass_star(self) {
        let gold = &self.palette.gold;
        self.star(CENTRE, 0.39, 0.19, 5, -FRAC_PI_2).fill_outlined(
            gold.body,
            gold.outline,
            OUTLINE,
        );
        for point in 0..5_u8 {
            self.turned(CENTRE, f64::from(point) * TAU / 5.0, || {
                self.polygon(&[(0.0, 0.0), (0.0, -0.39), (-0.112, -0.154)]);
            });
        }
        self.fill(gold.light);
    }

    /// The water turns it by two paddles as it passes.
    fn wheel(self, share: f64) {
        let red = &self.palette.red;
        for (colour, grown) in [(red.outline, 2.0 * OUTLINE), (red.body, 0.0)] {
            for paddle in 0..8_u8 {
                self.turned(
                    CENTRE,
                    (f64::from(paddle) + 2.0 * share) * TAU / 8.0,
                    || {
                        self.line(&[(0.0, 0.0), (0.3, 0.0)])
                            .stroke(colour, 0.04 + grown);
                        self.line(&[(0.33, 0.0), (0.41, 0.03)])
                            .stroke(colour, 0.09 + grown);
                    },
                );
            }
            self.circle(CENTRE, 0.3).stroke(colour, 0.07 + grown);
        }
        self.arc(CENTRE, 0.31, 0.45 * TAU, 0.8 * TAU)
            .stroke(red.light, 0.025);
        self.circle(CENTRE, 0.085)
            .fill_outlined(self.palette.gold.body, red.outline, OUTLINE);
    }

    /// A round, bevelled casting in the middle of the cell.
    pub(super) fn boss(self, radius: f64, metal: &Metal) {
        self.circle(CENTRE, radius)
            .fill_outlined(metal.shade, metal.outline, OUTLINE);
        self.circle((0.488, 0.488), radius - 0.018)
            .fill(metal.light);
        self.circle(CENTRE, radius - 0.03).fill(metal.body);
    }

    /// A reservoir: dressed stone round a tiled floor, with a cut for the pipe at each end.
    pub(super) fn basin(self, piece: Piece) {
        let palette = self.palette;
        self.boss(
            0.45,
            &Metal {
                body: palette.stone.light,
                ..palette.stone
            },
        );
        for joint in 0..10_u8 {
            self.turned(CENTRE, f64::from(joint) * TAU / 10.0 + 0.3, || {
                _ = self.line(&[(BASIN, 0.0), (0.44, 0.0)])
            });
        }
        self.stroke(palette.stone.shade, 0.014);
        let floor = palette.enamel.outline.mixed(palette.stone.body, 0.35);
        for &(side, _) in piece.lanes() {
            self.turned(CENTRE, angle(side), || {
                self.rounded((-0.47, -0.13), (0.94, 0.26), 0.0).fill(floor)
            });
        }
        self.circle(CENTRE, BASIN)
            .fill(floor.mixed(Colour::BLACK, 0.35));
        self.circle((0.515, 0.52), BASIN - 0.035).fill(floor);
        self.circle(CENTRE, 0.1)
            .circle(CENTRE, 0.21)
            .stroke(palette.enamel.light.faded(0.5), 0.022);
    }

    pub(super) fn basin_water(self, share: f64) {
        let radius = BASIN * share.sqrt();
        self.circle(CENTRE, radius).fill(self.palette.water);
        self.circle(CENTRE, 0.72 * radius)
            .fill(self.palette.shallows);
        self.arc(CENTRE, 0.5 * radius, 0.5 * TAU, 0.8 * TAU)
            .arc(CENTRE, 0.72 * radius, 0.0, 0.2 * TAU)
            .stroke(self.palette.foam.faded(share), 0.028);
    }

    /// A square cistern, with a mouth on each side.
    pub(super) fn outlet(self, shut: bool) {
        let palette = self.palette;
        let metal = if shut {
            &palette.stone
        } else {
            &palette.verdigris
        };
        self.rounded((0.1, 0.12), (0.88, 0.87), 0.14)
            .fill(palette.shadow.faded(1.8));
        for side in Side::ALL {
            self.facing(side, || _ = self.rounded((0.7, 0.24), (0.28, 0.52), 0.03));
        }
        self.fill_outlined(metal.shade, metal.outline, OUTLINE);
        self.square(0.1, 0.1)
            .fill_outlined(metal.shade, metal.outline, OUTLINE);
        self.rounded((0.1, 0.1), (0.77, 0.76), 0.1)
            .fill(metal.light);
        self.square(0.135, 0.08).fill(metal.body);
        if shut {
            return self.lid();
        }
        for side in Side::ALL {
            self.facing(side, || _ = self.rounded((0.88, 0.33), (0.2, 0.34), 0.07));
        }
        self.square(WELL, 0.06).fill(palette.channel);
        self.whirl(palette.verdigris.light, 0.0);
    }

    /// Padlocked planks over the well.
    fn lid(self) {
        let (gold, [shade, flat, _]) = (&self.palette.gold, TIMBER);
        self.square(0.19, 0.04).fill_outlined(flat, shade, OUTLINE);
        self.line(&[(0.2, 0.4), (0.8, 0.4)])
            .line(&[(0.2, 0.6), (0.8, 0.6)])
            .stroke(shade, 0.016);
        for (colour, width) in [(gold.outline, 0.085), (Colour::WHITE, 0.045)] {
            self.rounded((0.405, 0.29), (0.19, 0.3), 0.09)
                .stroke(colour, width);
        }
        self.rounded((0.35, 0.45), (0.3, 0.24), 0.04).fill_outlined(
            gold.body,
            gold.outline,
            OUTLINE,
        );
        self.line(&[(0.5, 0.54), (0.5, 0.61)])
            .stroke(gold.outline, 0.045);
    }

    /// Water running in by `entry`, and filling the well.
    pub(super) fn outlet_water(self, entry: Side, share: f64) {
        let track = Track::between(entry, entry.opposite());
        self.water(track, share.min(0.5));
        if share < 0.5 {
            return self.crest(track, share);
        }
        self.square(WELL + 0.1 * (1.0 - share), 0.06)
            .fill(self.palette.water);
        self.circle(CENTRE, 0.19 * share)
            .fill(self.palette.shallows);
        self.whirl(self.palette.foam, share);
    }

    /// It says “drain” at any size.
    fn whirl(self, colour: Colour, turn: f64) {
        for arm in 0..3_u8 {
            self.turned(CENTRE, (f64::from(arm) / 3.0 + turn) * TAU, || {
                _ = self.arc((0.09, 0.0), 0.09, 0.3, TAU / 2.0)
            });
        }
        self.stroke(colour, 0.04);
    }

    /// The mouth of a culvert, in the margin beyond `side` of the cell. Both ends have the same `number`.
    pub(super) fn gap(self, side: Side, number: usize) {
        let colour = GAP_COLOURS[number % GAP_COLOURS.len()];
        let dark = self.palette.channel;
        self.facing(side, || {
            self.rounded((0.98, 0.1), (0.25, 0.8), 0.09)
                .fill_outlined(colour, dark, OUTLINE);
            self.rounded((0.96, 0.23), (0.235, 0.54), 0.05).fill(dark);
            match number % 3 {
                0 => self
                    .line(&[(1.03, 0.37), (1.13, 0.5), (1.03, 0.63)])
                    .stroke(colour, 0.055),
                1 => self
                    .circle((1.08, 0.4), 0.06)
                    .circle((1.08, 0.6), 0.06)
                    .fill(colour),
                _ => self.rounded((1.04, 0.33), (0.08, 0.34), 0.02).fill(colour),
            }
        });
    }
}
