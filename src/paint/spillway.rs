//! The dam at the end of the map. In cells, from the middle of the top of its lake.

use std::f64::consts::PI;

use super::colour::{Colour, rgb};
use super::decoration::ease_out;
use super::land::Area;
use super::pen::Pen;
use super::terrain::{SAND, chance};

/// All that the dam, its lake and its river take.
pub const DAM_AREA: Area = [-4.6, -0.3, 9.2, 13.3];
const CREST: f64 = 2.7;
const FOOT: f64 = 6.6;
const BAYS: [f64; 3] = [-1.25, 0.0, 1.25];

/// How far a stage that lasts from `start` to `end` has got.
fn stage(time: f64, start: f64, end: f64) -> f64 {
    ((time - start) / (end - start)).clamp(0.0, 1.0)
}

impl Pen<'_> {
    /// The dam, with no water behind it yet.
    pub fn dry_dam(self) {
        let (palette, light) = (self.palette, self.palette.light);
        let [shade, flat, sunlit] = palette.terrain.stone.map(|it| light.on_things(it));
        for (grown, colour) in [
            (0.5, palette.lush()),
            (0.15, light.on_ground(SAND)),
            (0.0, light.on_ground(SAND.mixed(shade, 0.25))),
        ] {
            self.lake(grown).fill(colour);
            self.river(grown, 1.0, colour);
        }
        let face = |drop: f64| {
            self.polygon(&[
                (-4.3, CREST),
                (4.3, CREST),
                (2.6 + drop, FOOT + drop),
                (-2.6 + drop, FOOT + drop),
            ])
        };
        face(0.3).fill(palette.shadow);
        face(0.15).fill(palette.shadow);
        face(0.0).fill(flat.mixed(sunlit, 0.5));
        for course in 1..8 {
            let share = f64::from(course) / 8.0;
            let (half, y) = (4.3 - 1.7 * share, CREST + (FOOT - CREST) * share);
            self.line(&[(0.05 - half, y), (half - 0.05, y)]);
        }
        self.stroke(flat, 0.04);
        for x in BAYS {
            self.rounded((x - 0.52, CREST), (1.04, FOOT - CREST), 0.0)
                .fill(shade.mixed(flat, 0.4));
        }
        for (x, y) in [
            (-4.0, 3.5),
            (-3.5, 4.7),
            (-3.1, 5.7),
            (-2.8, 6.5),
            (4.0, 3.6),
            (3.6, 4.6),
            (3.1, 5.6),
            (2.8, 6.5),
        ] {
            self.contact_shadow((x, y), 0.55);
            self.boulder((x, y), 0.58, (x * y).fract().abs(), [shade, flat, sunlit]);
        }
        self.walkway();
    }

    /// The lake fills, the water falls and runs away, and a rainbow rises in the spray.
    pub fn overflow(self, time: f64) {
        let palette = self.palette;
        let (filled, fallen, run) = (
            stage(time, 0.0, 0.25),
            stage(time, 0.25, 0.45).powi(2),
            stage(time, 0.45, 0.85),
        );
        self.clipped((-5.0, -1.0), (10.0, CREST + 1.0), || {
            self.at((0.0, 0.0), ease_out(filled), || {
                self.lake(0.0).fill(palette.shallows);
                self.lake(-0.45)
                    .fill(palette.water.mixed(palette.shallows, 0.4));
                self.lake(-1.1).fill(palette.water);
                for ring in [0.6, 1.2, 1.9] {
                    self.arc((0.0, 0.1), ring, 0.5, 1.3)
                        .arc((0.0, 0.1), ring, 1.7, 2.6);
                }
                self.stroke(palette.foam.faded(0.5), 0.05);
            });
        });
        if run > 0.0 {
            self.clipped((-5.0, FOOT), (10.0, 8.0), || {
                self.river(0.0, run, palette.shallows);
                self.river(-0.3, run, palette.water.mixed(palette.shallows, 0.4));
                self.river(-0.65, run, palette.water);
            });
        }
        for (bay, x) in (0..).zip(BAYS).filter(|_| fallen > 0.0) {
            let length = (FOOT - CREST) * fallen;
            self.rounded((x - 0.52, CREST), (1.04, length), 0.0)
                .fill(palette.water);
            self.rounded((x - 0.38, CREST), (0.76, length), 0.0)
                .fill(palette.shallows);
            for streak in 0..14 {
                let share = (chance(bay, streak, 1) + 5.0 * ease_out(time)).fract();
                let (x, y) = (
                    x + 0.84 * (chance(bay, streak, 2) - 0.5),
                    CREST + 0.9 * length * share,
                );
                self.line(&[(x, y), (x, y + length * (0.04 + 0.08 * share))]);
            }
            self.stroke(palette.foam.faded(0.85), 0.06);
        }
        // The foam is a faint mist, then its shade, then its lit side.
        let shade = palette.foam.mixed(palette.shallows, 0.4);
        for (size, lift, colour) in [
            (1.7, 0.1, palette.foam.faded(0.25)),
            (1.0, 0.0, shade),
            (0.72, 0.06, palette.foam),
        ] {
            for (bay, x) in (0..).zip(BAYS).filter(|_| fallen > 0.0) {
                for bubble in 0..20 {
                    let roll = |salt| chance(bay, bubble, salt);
                    let churn = (30.0 * ease_out(time) + 9.0 * roll(3)).sin();
                    let out = run * roll(5).powi(2);
                    let at = (
                        x + (0.9 + 0.8 * run) * (roll(4) - 0.5) - lift / 2.0,
                        CREST + (FOOT - CREST) * fallen + 1.1 * out - 0.1 - lift,
                    );
                    self.circle(
                        at,
                        size * (0.11 + (0.15 * run.sqrt() + 0.04 * churn) * (1.0 - 1.2 * out)),
                    );
                }
            }
            self.fill(colour);
        }
        self.walkway();
        let bow = ease_out(stage(time, 0.65, 1.0));
        for (band, colour) in (0_u8..)
            .zip([0xff6b6b, 0xffb84d, 0xfff06b, 0x7be08a, 0x6bb8ff, 0xb08cff])
            .filter(|_| bow > 0.0)
        {
            // Arcs that begin ever higher lie over each other, so the bow fades towards its feet.
            for foot in (0..8_u8).map(|it| 0.07 * f64::from(it)) {
                let end = (PI * bow).min(PI - foot).max(foot);
                self.arc(
                    (0.0, FOOT + 1.1),
                    3.3 - 0.13 * f64::from(band),
                    PI + foot,
                    PI + end,
                )
                .stroke_capped(
                    rgb(colour).faded(0.075),
                    0.13,
                    cairo::LineCap::Butt,
                );
            }
        }
    }

    fn lake(self, grown: f64) -> Self {
        self.blob((0.0, 1.9), (4.2 + grown, 2.05 + grown), 0.42)
    }

    /// A pool at the dam's foot, and so much of the river that leaves it.
    fn river(self, grown: f64, share: f64, colour: Colour) {
        let pool = ease_out((2.5 * share).min(1.0));
        self.blob(
            (0.0, FOOT + 0.5),
            (pool * (2.7 + grown), pool * (1.6 + grown)),
            0.2,
        )
        .fill(colour);
        let bend = |step: u8| {
            let along = share * f64::from(step) / 24.0;
            (1.3 * along * (6.0 * along).sin(), FOOT + 0.5 + 5.9 * along)
        };
        self.line(&Vec::from_iter((0..=24).map(bend)))
            .stroke(colour, 2.0 * (0.95 + grown));
    }

    /// The road along the crest, with a pier between each two bays.
    fn walkway(self) {
        let light = self.palette.light;
        let [shade, flat, sunlit] = self.palette.terrain.stone.map(|it| light.on_things(it));
        self.rounded((-4.3, CREST + 0.1), (8.6, 0.3), 0.05)
            .fill(self.palette.shadow.faded(2.0));
        for x in [-1.875, -0.625, 0.625, 1.875] {
            self.rounded((x - 0.11, CREST - 0.45), (0.22, FOOT - CREST + 0.2), 0.1)
                .fill_outlined(sunlit, shade, 0.02);
        }
        self.rounded((-4.4, CREST - 0.22), (8.8, 0.44), 0.08)
            .fill_outlined(sunlit, shade, 0.025);
        self.line(&[(-4.2, CREST), (4.2, CREST)])
            .stroke(flat.mixed(sunlit, 0.5), 0.2);
        for x in [-3.2, 3.2] {
            self.house(
                (x, CREST - 0.1),
                (0.5, 0.45),
                self.palette.terrain.roof.map(|it| light.on_things(it)),
            );
        }
    }
}
