//! Small boards that show the game, drawn by its own painter.

use gtk::prelude::*;

use super::theme;
use crate::game::campaign::{self, Level};
use crate::game::{Millis, Round, Rules, Terms, sketch};
use crate::paint::{BoardPicture, Flow, Look, Metrics, Pen};

const CELL: i32 = 46;
const THUMBNAIL_CELL: i32 = 12;
const TERMS: Terms = Terms {
    needs: 0,
    delay_ms: Some(1000),
    tile_ms: 1000,
};

/// Shows `drawing` as it looks after `elapsed`: the water waits 1 s, then takes 1 s a cell.
pub fn illustration(drawing: &[&str], elapsed: Millis) -> gtk::DrawingArea {
    let Ok(mut round) = sketch(&Rules::CAMPAIGN, TERMS, drawing) else {
        return gtk::DrawingArea::new();
    };
    round.advance(elapsed, &mut Vec::new());
    picture(round, CELL, None)
}

pub fn thumbnail(level: &Level) -> gtk::DrawingArea {
    let round = Round::new(
        &Rules::CAMPAIGN,
        level.layout.board.clone(),
        level.layout.terms,
    );
    let area = picture(round, THUMBNAIL_CELL, Some(campaign::chapter(level.number)));
    area.set_content_width(
        level.layout.board.columns() as i32 * THUMBNAIL_CELL + THUMBNAIL_CELL / 2,
    );
    area
}

/// The round with cells of `cell` pixels, or smaller if it is short of width.
fn picture(round: Round, cell: i32, chapter: Option<u32>) -> gtk::DrawingArea {
    let size = (round.board().columns(), round.board().rows());
    let area = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .content_height(size.1 as i32 * cell + cell / 2)
        .hexpand(true)
        .build();
    area.set_draw_func(move |area, cr, width, height| {
        let (metrics, palette) = (
            Metrics::fit(size, width, height),
            theme::palette().of_chapter(chapter),
        );
        let (left, top) = (
            (width - metrics.width()) / 2,
            (height - metrics.height()) / 2,
        );
        cr.translate(left.into(), top.into());
        if let Some(mut picture) =
            BoardPicture::new(round.board(), metrics, area.scale_factor(), palette)
        {
            picture.paint(cr, &Look::of_round(&round));
        }
        let (flow, pen) = (Flow::of_round(&round, 100), Pen::new(cr, &palette));
        pen.at(metrics.corner(flow.step().pos), metrics.cell.into(), || {
            pen.flow(flow)
        });
    });
    theme::watch(&area, WidgetExt::queue_draw);
    area
}
