//! Cells as images, with their edges on the screen's own pixels at any scale.

use cairo::{Context, Format, ImageSurface};

use super::pen::Point;
use super::{Look, Metrics, Palette, Pen};
use crate::orientation::ScreenPos;

/// Where the screen's pixels lie in a widget's coordinates.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PixelGrid {
    scale: f64,
    /// How far into a pixel the widget's corner is.
    phase: Point,
}

/// A rectangle of whole pixels of the screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Patch {
    /// Left, top, width and height, in the widget's coordinates.
    pub bounds: [f64; 4],
    /// Width and height in the screen's pixels.
    pub pixels: (i32, i32),
}

impl Patch {
    /// An image of the patch. `draw` works in the coordinates of its bounds.
    pub fn paint(self, palette: &Palette, draw: impl FnOnce(Pen)) -> Option<ImageSurface> {
        let ([left, top, width, height], (across, down)) = (self.bounds, self.pixels);
        if across < 1 || down < 1 {
            return None;
        }
        let image = ImageSurface::create(Format::ARgb32, across, down).ok()?;
        let cr = Context::new(&image).ok()?;
        cr.scale(f64::from(across) / width, f64::from(down) / height);
        cr.translate(-left, -top);
        draw(Pen::new(&cr, palette));
        Some(image)
    }
}

impl PixelGrid {
    /// For a widget whose corner is at `origin` on a surface of this scale.
    pub fn new(scale: f64, origin: Point) -> Self {
        let phase = ((origin.0 * scale).fract(), (origin.1 * scale).fract());
        Self { scale, phase }
    }

    /// Moves each edge of a rectangle to the nearest pixel, so that rectangles which meet still do.
    pub fn snap(self, [left, top, width, height]: [f64; 4]) -> Patch {
        let span = |start: f64, length: f64, phase: f64| {
            let [near, far] =
                [start, start + length].map(|edge| (edge * self.scale + phase).round());
            ((near - phase) / self.scale, far - near)
        };
        let (left, width) = span(left, width, self.phase.0);
        let (top, height) = span(top, height, self.phase.1);
        Patch {
            bounds: [left, top, width / self.scale, height / self.scale],
            pixels: (width as i32, height as i32),
        }
    }

    /// Cells may differ in size by a pixel.
    pub fn patch(self, metrics: Metrics, pos: ScreenPos) -> Patch {
        let (left, top) = metrics.corner(pos);
        let side = f64::from(metrics.cell);
        self.snap([left, top, side, side])
    }
}

/// What a cell looks like, and its size in pixels.
type ImageKey = (Look, (i32, i32));

/// The images of cells, each painted once however many cells look like it.
///
/// `Image` is whatever the toolkit would rather have than cairo's own surface.
pub struct TileImages<Image> {
    palette: Palette,
    draw: fn(Pen, Look),
    convert: fn(ImageSurface) -> Option<Image>,
    images: Vec<(ImageKey, Image)>,
}

impl<Image> TileImages<Image> {
    pub fn new(
        palette: Palette,
        draw: fn(Pen, Look),
        convert: fn(ImageSurface) -> Option<Image>,
    ) -> Self {
        Self {
            palette,
            draw,
            convert,
            images: Vec::new(),
        }
    }

    pub fn get(&mut self, look: Look, pixels: (i32, i32)) -> Option<&Image> {
        if self.find(look, pixels).is_none() {
            let image = (self.convert)(self.paint(look, pixels)?)?;
            self.images.push(((look, pixels), image));
        }
        self.find(look, pixels)
    }

    fn find(&self, look: Look, pixels: (i32, i32)) -> Option<&Image> {
        let found = self.images.iter().find(|(key, _)| *key == (look, pixels));
        found.map(|(_, image)| image)
    }

    fn paint(&self, look: Look, (width, height): (i32, i32)) -> Option<ImageSurface> {
        let unit = Patch {
            bounds: [0.0, 0.0, 1.0, 1.0],
            pixels: (width, height),
        };
        unit.paint(&self.palette, |pen| (self.draw)(pen, look))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_meet_on_whole_pixels_at_every_scale() {
        let metrics = Metrics::fit((10, 7), 777, 555).centred_in(790, 555);
        for scale in [1.0, 1.25, 4.0 / 3.0, 1.5, 1.75, 2.0] {
            let grid = PixelGrid::new(scale, (13.0, 47.0));
            let mut next_edge = None;
            for column in 0..10 {
                let patch = grid.patch(metrics, ScreenPos::new(column, 3));
                let [left, top] = [(13.0, 0), (47.0, 1)]
                    .map(|(origin, axis)| (origin + patch.bounds[axis]) * scale);
                assert!(
                    [left, top]
                        .iter()
                        .all(|edge| (edge - edge.round()).abs() < 1e-9)
                );
                assert!(next_edge.is_none_or(|edge| edge == left.round() as i32));
                assert!((f64::from(patch.pixels.0) - f64::from(metrics.cell) * scale).abs() < 1.0);
                next_edge = Some(left.round() as i32 + patch.pixels.0);
            }
        }
    }
}
