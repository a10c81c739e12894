//! The painter's share of one frame of flow.

use std::time::Instant;

use cairo::{Context, Format, ImageSurface};

use crate::{median, report};
use spillway::internals::game::{Rules, Terms, sketch};
use spillway::internals::paint::{BoardPicture, Flow, Look, Metrics, Palette, Pen};

#[rustfmt::skip]
const FULL_BOARD: &[&str] = &[">─┼──┼───┐",
                              "┌──┼───┼─┘",
                              "└─┼──┼───┐",
                              "┌──┼───┼─┘",
                              "└─┼──┼───┐",
                              "┌──┼───┼─┘",
                              "└─┼──┼───┐"];

pub fn measure() {
    let (window, screen) = ((756, 540), (3840, 2060));
    let [few, many] = [1, 60].map(|filled| frame_ms(window, filled));
    report(
        "Painting a frame, 60 cells filled",
        "ms",
        many,
        "1 cell filled",
        few,
    );
    report(
        "Painting a frame at 4K, 60 cells filled",
        "ms",
        frame_ms(screen, 60),
        "the target",
        4.0,
    );
}

/// Repaints the part of the board that GTK would, once the water has entered `filled` pieces.
fn frame_ms((width, height): (i32, i32), filled: u64) -> f64 {
    let terms = Terms {
        needs: 99,
        delay_ms: Some(0),
        tile_ms: 1000,
    };
    // Both cases measure a bend, so that only the rest of the board differs.
    let drawing: &[&str] = if filled == 1 {
        &[&[">┐┼──┼───┐"], &FULL_BOARD[1..]].concat()
    } else {
        FULL_BOARD
    };
    let mut round = sketch(&Rules::ARCADE, terms, drawing).unwrap();
    round.advance(filled * 1000, &mut Vec::new());
    assert_eq!(round.path().len() as u64, filled + 1);

    let (metrics, palette) = (Metrics::fit((10, 7), width, height), Palette::DARK);
    let target = ImageSurface::create(Format::ARgb32, width, height).unwrap();
    let mut picture = BoardPicture::new(round.board(), metrics, 1, palette).unwrap();
    let frames = (0..333).map(|_| {
        let began = Instant::now();
        round.advance(3, &mut Vec::new());
        let (flow, cell) = (Flow::of_round(&round, 1000), f64::from(metrics.cell));
        let (corner, reach) = (
            metrics.corner(flow.step().pos),
            (flow.overhang() * cell).ceil(),
        );
        let cr = Context::new(&target).unwrap();
        cr.rectangle(
            corner.0 - reach,
            corner.1 - reach,
            cell + 2.0 * reach,
            cell + 2.0 * reach,
        );
        cr.clip();
        picture.paint(&cr, &Look::of_round(&round));
        let pen = Pen::new(&cr, &palette);
        pen.at(corner, cell, || pen.flow(flow));
        began.elapsed().as_secs_f64() * 1000.0
    });
    median(frames.collect())
}
