//! Small boards that are only there to be looked at.

use gtk::prelude::*;

use super::BoardView;
use crate::game::{Level, Millis, Rules, Terms, campaign, sketch};

const CELL: i32 = 46;
const THUMBNAIL_CELL: i32 = 12;
const TERMS: Terms = Terms {
    needs: 0,
    delay_ms: Some(1000),
    tile_ms: 1000,
};

/// Shows `drawing` as it looks after `elapsed`: the water waits 1 s, then takes 1 s a cell.
pub fn illustration(drawing: &[&str], elapsed: Millis) -> BoardView {
    let picture = picture(drawing.len(), CELL);
    if let Ok(mut round) = sketch(&Rules::CAMPAIGN, TERMS, drawing) {
        round.advance(elapsed, &mut Vec::new());
        picture.start_over(&round, None);
    }
    picture
}

pub fn thumbnail(level: &Level) -> BoardView {
    let picture = picture(level.board.rows(), THUMBNAIL_CELL);
    picture.set_width_request(pixels(level.board.columns(), THUMBNAIL_CELL));
    picture.show_level(level, Some(campaign::chapter(level.number)));
    picture
}

/// A board with cells of `cell` pixels, or smaller if it is short of width.
fn picture(rows: usize, cell: i32) -> BoardView {
    glib::Object::builder()
        .property("accessible-role", gtk::AccessibleRole::Presentation)
        .property("height-request", pixels(rows, cell))
        .property("hexpand", true)
        .build()
}

/// The length of so many cells, with the frame.
fn pixels(cells: usize, cell: i32) -> i32 {
    cells as i32 * cell + cell / 2
}
