//! The few strokes that every picture is made of.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use cairo::{Context, LineCap, LineJoin};

use super::colour::Colour;
use super::palette::Palette;
use crate::game::Side;

pub type Point = (f64, f64);

pub const CENTRE: Point = (0.5, 0.5);

/// A cairo context and the palette to paint in.
///
/// cairo's errors are ignored here: a context that fails draws nothing more, and a blank
/// picture is all that a caller could make of it.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub(super) cr: &'a Context,
    pub(super) palette: &'a Palette,
}

impl<'a> Pen<'a> {
    pub fn new(cr: &'a Context, palette: &'a Palette) -> Self {
        cr.set_line_join(LineJoin::Round);
        Self { cr, palette }
    }

    /// Runs `draw` with the unit cell at `corner`, `size` wide.
    pub fn at(self, corner: Point, size: f64, draw: impl FnOnce()) {
        if size > 0.0 {
            self.scoped(|| {
                self.cr.translate(corner.0, corner.1);
                self.cr.scale(size, size);
                draw();
            });
        }
    }

    /// Runs `draw` with the unit cell grown or shrunk about its centre.
    pub fn scaled(self, factor: f64, draw: impl FnOnce()) {
        let corner = (1.0 - factor) / 2.0;
        self.at((corner, corner), factor, draw);
    }

    /// Runs `draw` as one picture, and lets what is beneath show through it.
    pub fn translucent(self, opacity: f64, draw: impl FnOnce()) {
        self.scoped(|| {
            self.cr.push_group();
            draw();
            let _ = self.cr.pop_group_to_source();
            let _ = self.cr.paint_with_alpha(opacity);
        });
    }

    /// Runs `draw` with left and right swapped within `width`, if there is one.
    pub fn mirrored(self, width: Option<f64>, draw: impl FnOnce()) {
        self.scoped(|| {
            if let Some(width) = width {
                self.cr.translate(width, 0.0);
                self.cr.scale(-1.0, 1.0);
            }
            draw();
        });
    }

    /// Runs `draw` with coarser smoothing of edges, which takes half the time. It is for soft things, and many.
    pub(super) fn roughly(self, draw: impl FnOnce()) {
        self.scoped(|| {
            self.cr.set_antialias(cairo::Antialias::Fast);
            self.cr.set_tolerance(0.3);
            draw();
        });
    }

    /// The size of a cell in pixels.
    pub(super) fn cell_size(self) -> f64 {
        self.cr.matrix().xx().abs()
    }

    pub(super) fn scoped(self, draw: impl FnOnce()) {
        let _ = self.cr.save();
        draw();
        let _ = self.cr.restore();
    }

    pub(super) fn clipped(self, corner: Point, size: Point, draw: impl FnOnce()) {
        self.scoped(|| {
            self.cr.rectangle(corner.0, corner.1, size.0, size.1);
            self.cr.clip();
            draw();
        });
    }

    /// Runs `draw` turned about the cell's centre, so that its right is at `side`.
    pub(super) fn facing(self, side: Side, draw: impl FnOnce()) {
        self.turned(CENTRE, angle(side), || {
            self.cr.translate(-CENTRE.0, -CENTRE.1);
            draw();
        });
    }

    /// Runs `draw` with the origin at `point` and the x axis at `angle`.
    pub(super) fn turned(self, point: Point, angle: f64, draw: impl FnOnce()) {
        self.scoped(|| {
            self.cr.translate(point.0, point.1);
            self.cr.rotate(angle);
            draw();
        });
    }

    pub(super) fn circle(self, centre: Point, radius: f64) -> Self {
        self.arc(centre, radius, 0.0, TAU)
    }

    pub(super) fn arc(self, centre: Point, radius: f64, from: f64, to: f64) -> Self {
        self.cr.new_sub_path();
        self.cr.arc(centre.0, centre.1, radius, from, to);
        self
    }

    pub(super) fn rounded(self, (x, y): Point, (width, height): Point, radius: f64) -> Self {
        let left = x + radius;
        let right = x + width - radius;
        let top = y + radius;
        let bottom = y + height - radius;
        self.cr.new_sub_path();
        self.cr.arc(right, top, radius, -FRAC_PI_2, 0.0);
        self.cr.arc(right, bottom, radius, 0.0, FRAC_PI_2);
        self.cr.arc(left, bottom, radius, FRAC_PI_2, PI);
        self.cr.arc(left, top, radius, PI, PI + FRAC_PI_2);
        self.cr.close_path();
        self
    }

    /// The cell's outline, `inset` from its edges.
    pub(super) fn square(self, inset: f64, radius: f64) -> Self {
        let side = 1.0 - 2.0 * inset;
        self.rounded((inset, inset), (side, side), radius)
    }

    pub(super) fn line(self, points: &[Point]) -> Self {
        self.cr.new_sub_path();
        for &(x, y) in points {
            self.cr.line_to(x, y);
        }
        self
    }

    pub(super) fn polygon(self, points: &[Point]) -> Self {
        self.line(points).cr.close_path();
        self
    }

    /// A star whose first point is at the angle `turn`.
    pub(super) fn star(self, (x, y): Point, outer: f64, inner: f64, points: u8, turn: f64) -> Self {
        let corner = |index: u8| {
            let radius = if index.is_multiple_of(2) {
                outer
            } else {
                inner
            };
            let (sin, cos) = (turn + f64::from(index) * PI / f64::from(points)).sin_cos();
            (x + radius * cos, y + radius * sin)
        };
        self.polygon(&(0..2 * points).map(corner).collect::<Vec<_>>())
    }

    /// An X about the cell's centre.
    pub(super) fn saltire(self, reach: f64) -> Self {
        let near = 0.5 - reach;
        let far = 0.5 + reach;
        self.line(&[(near, near), (far, far)])
            .line(&[(near, far), (far, near)])
    }

    pub(super) fn fill(self, colour: Colour) {
        self.dip(colour);
        let _ = self.cr.fill();
    }

    /// Fills the path, with an outline that reaches `width` beyond it.
    pub(super) fn fill_outlined(self, colour: Colour, outline: Colour, width: f64) {
        self.stroke_keeping_path(outline, 2.0 * width, LineCap::Round);
        self.fill(colour);
    }

    pub(super) fn stroke(self, colour: Colour, width: f64) {
        self.stroke_capped(colour, width, LineCap::Round);
    }

    pub(super) fn stroke_capped(self, colour: Colour, width: f64, cap: LineCap) {
        self.stroke_keeping_path(colour, width, cap);
        self.cr.new_path();
    }

    /// Strokes the path so that it shows on any background.
    pub(super) fn stroke_haloed(self, colour: Colour, width: f64) {
        self.stroke_keeping_path(self.palette.halo, width + 0.04, LineCap::Round);
        self.stroke(colour, width);
    }

    fn stroke_keeping_path(self, colour: Colour, width: f64, cap: LineCap) {
        self.dip(colour);
        self.cr.set_line_width(width);
        self.cr.set_line_cap(cap);
        let _ = self.cr.stroke_preserve();
    }

    fn dip(self, colour: Colour) {
        self.cr
            .set_source_rgba(colour.red, colour.green, colour.blue, colour.alpha);
    }
}

/// The direction of a side, clockwise from the right.
pub fn angle(side: Side) -> f64 {
    let (x, y) = side.offset();
    f64::from(y).atan2(f64::from(x))
}

/// The point `distance` from the cell's centre towards `side`.
pub fn towards(side: Side, distance: f64) -> Point {
    let (x, y) = side.offset();
    (0.5 + f64::from(x) * distance, 0.5 + f64::from(y) * distance)
}

/// The steps from a cell to itself and to the eight round it, row by row.
pub fn ways() -> impl Iterator<Item = (i32, i32)> {
    (-1..=1).flat_map(|y| (-1..=1).map(move |x| (x, y)))
}
