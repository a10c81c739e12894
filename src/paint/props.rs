//! Things that stand on the land. Each is given its middle, its radius and a seed from 0 to 1.

use std::f64::consts::TAU;

use super::colour::{Colour, rgb};
use super::pen::{Pen, Point};
use super::terrain::{Light, Tones};

pub const PLASTER: Colour = rgb(0xf6ecd9);

/// The corners of an uneven stone.
pub fn crag((x, y): Point, radius: f64, seed: f64) -> [Point; 7] {
    [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(|corner: f64| {
        let wobble = (corner * 2.4 + 40.0 * seed).sin();
        let (sin, cos) = (TAU * (corner + 0.2 * wobble + seed) / 7.0).sin_cos();
        let reach = radius * (0.94 + 0.06 * wobble);
        (x + reach * cos, y + reach * sin)
    })
}

impl Pen<'_> {
    /// An uneven oval, whose shape follows from `seed`.
    pub(super) fn blob(self, (x, y): Point, (width, height): Point, seed: f64) -> Self {
        let corners = if width < 0.7 { 20_u8 } else { 56 };
        let corner = |index: u8| {
            let angle = TAU * f64::from(index) / f64::from(corners);
            let swell =
                0.07 * (3.0 * angle + TAU * seed).sin() + 0.04 * (5.0 * angle - 20.0 * seed).cos();
            let (sin, cos) = angle.sin_cos();
            (
                x + width * (0.92 + swell) * cos,
                y + height * (0.92 + swell) * sin,
            )
        };
        self.polygon(&Vec::from_iter((0..corners).map(corner)))
    }

    /// The soft shadow of something round.
    pub(super) fn contact_shadow(self, (x, y): Point, radius: f64) {
        for spread in [1.08, 0.94] {
            self.circle((x + 0.16 * radius, y + 0.24 * radius), spread * radius)
                .fill(self.palette.shadow);
        }
    }

    pub(super) fn tree(self, (x, y): Point, radius: f64, seed: f64, [shade, flat, sunlit]: Tones) {
        for (colour, size, shift) in [(shade, 1.0, 0.0), (flat, 0.8, 0.13), (sunlit, 0.4, 0.34)] {
            let (radius, shift) = (size * radius, shift * radius);
            for clump in 0..5_u8 {
                let (sin, cos) = (TAU * (seed + size + f64::from(clump) / 5.0)).sin_cos();
                let middle = (
                    x - 0.8 * shift + 0.45 * radius * cos,
                    y - shift + 0.45 * radius * sin,
                );
                self.circle(middle, 0.55 * radius);
            }
            self.fill(colour);
        }
    }

    pub(super) fn pine(self, (x, y): Point, radius: f64, [shade, flat, sunlit]: Tones) {
        for (foot, half, lit) in [(0.75, 0.85, flat), (0.2, 0.68, flat), (-0.35, 0.48, sunlit)] {
            let (foot, half) = (y + foot * radius, half * radius);
            let top = (x, foot - 1.15 * radius);
            self.polygon(&[
                top,
                (x + half, foot),
                (x, foot + 0.15 * radius),
                (x - half, foot),
            ])
            .fill(shade);
            self.polygon(&[
                top,
                (x + 0.1 * half, foot + 0.08 * radius),
                (x - half, foot),
            ])
            .fill(lit);
        }
    }

    pub(super) fn boulder(
        self,
        (x, y): Point,
        radius: f64,
        seed: f64,
        [shade, flat, sunlit]: Tones,
    ) {
        let foot = crag((x, y), radius, seed);
        let top = crag((x - 0.14 * radius, y - 0.24 * radius), 0.58 * radius, seed);
        self.polygon(&foot).fill(shade.mixed(flat, 0.25));
        // The faces that look to the sun.
        self.polygon(&[foot[2], foot[3], foot[4], foot[5], foot[6], top[6], top[2]])
            .fill(flat);
        self.polygon(&[foot[0], foot[1], top[1], top[0]])
            .fill(shade);
        self.polygon(&top).fill(sunlit);
    }

    pub(super) fn cactus(self, at: Point, radius: f64, [shade, flat, _]: Tones) {
        self.at(at, radius, || {
            self.line(&[(0.0, 0.6), (0.8, 0.9)])
                .stroke(self.palette.shadow, 0.4);
            for (colour, width, shift) in [(shade, 0.36, 0.0), (flat, 0.22, -0.05)] {
                let arms = [(-0.5, -0.4), (-0.5, 0.05), (0.5, 0.2), (0.5, -0.25)];
                self.line(&[(shift, 0.6), (shift, -0.8)])
                    .line(&arms.map(|(x, y)| (x + shift, y)))
                    .stroke(colour, width);
            }
        });
    }

    /// A house seen from above and a little in front.
    pub(super) fn house(self, (x, y): Point, (half, depth): Point, [shade, flat, sunlit]: Tones) {
        let (left, right, top, eaves) = (x - half, x + half, y - depth, y + 0.4 * depth);
        let (ridge, hip) = (y - 0.4 * depth, 0.6 * depth.min(half));
        self.rounded(
            (left + 0.08, top + 0.16),
            (2.0 * half, 2.0 * depth - 0.08),
            0.06,
        )
        .fill(self.palette.shadow.faded(1.6));
        self.rounded((left + 0.03, y), (2.0 * half - 0.06, depth), 0.0)
            .fill(self.palette.light.on_ground(PLASTER));
        self.windows((left + 0.03, right - 0.03), y + 0.56 * depth);
        self.rounded((left, top), (2.0 * half, eaves - top), 0.0)
            .fill(sunlit);
        self.polygon(&[
            (left, eaves),
            (left + hip, ridge),
            (right - hip, ridge),
            (right, eaves),
        ])
        .fill(flat);
        self.polygon(&[(right, top), (right - hip, ridge), (right, eaves)])
            .fill(shade);
    }

    /// A row of them along a wall. They are lit at night.
    pub(super) fn windows(self, (left, right): Point, top: f64) {
        let count = ((right - left) / 0.22).round().max(1.0);
        for window in 0..count as u8 {
            let x = left + (right - left) * (f64::from(window) + 0.5) / count;
            self.rounded((x - 0.04, top), (0.08, 0.09), 0.0);
        }
        let is_night = self.palette.light == Light::Night;
        self.fill(rgb(if is_night { 0xffd377 } else { 0x5d6470 }));
    }

    pub(super) fn tuft(self, (x, y): Point, height: f64) -> Self {
        for lean in [-0.45, 0.0, 0.45] {
            let tip = (x + lean * height, y - height * (1.0 - 0.6 * lean.abs()));
            self.line(&[(x + lean * height / 3.0, y), tip]);
        }
        self
    }

    pub(super) fn flower(self, (x, y): Point, radius: f64, petals: Colour) {
        for petal in 0..5_u8 {
            let (sin, cos) = (f64::from(petal) * TAU / 5.0 + 9.0 * x).sin_cos();
            self.circle(
                (x + 0.6 * radius * cos, y + 0.6 * radius * sin),
                0.45 * radius,
            );
        }
        self.fill(self.palette.light.on_things(petals));
        self.circle((x, y), 0.3 * radius)
            .fill(self.palette.light.on_things(rgb(0xf2c14e)));
    }
}
