//! Small boards that show the game, drawn by its own painter.

use gtk::prelude::*;

use super::theme;
use crate::game::{Millis, Rules, Terms, sketch};
use crate::paint::{BoardPicture, Flow, Look, Metrics, Pen};

const CELL: i32 = 48;
const TERMS: Terms = Terms {
    needs: 0,
    delay_ms: Some(1000),
    tile_ms: 1000,
};

/// Shows `drawing` as it looks after `elapsed`: the water waits 1 s, then takes 1 s a cell.
pub fn illustration(drawing: &[&str], elapsed: Millis) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .hexpand(true)
        .build();
    let Ok(mut round) = sketch(&Rules::ARCADE, TERMS, drawing) else {
        return area;
    };
    round.advance(elapsed, &mut Vec::new());
    let size = (round.board().columns(), round.board().rows());
    area.set_content_height(size.1 as i32 * CELL + CELL / 2);

    area.set_draw_func(move |area, cr, width, height| {
        let (metrics, palette) = (Metrics::fit(size, width, height), theme::palette());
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
