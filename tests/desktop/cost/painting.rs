//! The painter's share of laying a piece, on a board that fills a 4K screen.

use std::time::Instant;

use cairo::{Context, Format, ImageSurface};
use spillway::internals::game::Piece;
use spillway::internals::paint::{Look, Metrics, Palette, PixelGrid, ScreenPos, TileImages};

use crate::{median, report};

const SCALES: [f64; 5] = [1.0, 1.25, 1.5, 1.75, 2.0];
/// The header bar, the status bar and the margins, in logical pixels.
const CHROME: f64 = 120.0;

pub fn measure() {
    let times = SCALES.map(piece_ms);
    for (scale, ms) in SCALES.iter().zip(times) {
        let measure = format!("Painting a laid piece, 4K at {}%", scale * 100.0);
        report(&measure, "ms", ms, "the limit", 4.0);
    }
    let slowest = times.into_iter().fold(0.0, f64::max);
    let quickest = times.into_iter().fold(f64::MAX, f64::min);
    report(
        "The slowest of those",
        "ms",
        slowest,
        "the quickest",
        quickest,
    );
}

/// Paints a cell's image afresh and copies it to the screen, as the board and GTK do.
fn piece_ms(scale: f64) -> f64 {
    let metrics = Metrics::fit(
        (10, 7),
        (3840.0 / scale) as i32,
        (2160.0 / scale - CHROME) as i32,
    );
    let grid = PixelGrid::new(scale, (7.0, 53.0));
    let screen = ImageSurface::create(Format::ARgb32, 3840, 2160).unwrap();
    screen.set_device_scale(scale, scale);
    let times = (0..350).map(|turn| {
        let look = Look::loose(Piece::BASIC[turn % 7]);
        let began = Instant::now();
        let patch = grid.patch(metrics, ScreenPos::new(turn % 10, turn / 10 % 7));
        let mut images = TileImages::new(Palette::DARK, |pen, look| pen.cell(look), Some);
        let cr = Context::new(&screen).unwrap();
        cr.translate(7.0 + patch.bounds[0], 53.0 + patch.bounds[1]);
        cr.scale(1.0 / scale, 1.0 / scale);
        cr.set_source_surface(images.get(look, patch.pixels).unwrap(), 0.0, 0.0)
            .unwrap();
        cr.paint().unwrap();
        began.elapsed().as_secs_f64() * 1000.0
    });
    median(times.collect())
}
