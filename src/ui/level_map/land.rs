//! The land of one chapter of the map.

use super::route::{Shape, Zone};
use crate::game::{Pos, Scenery};
use crate::paint::{Area, Palette, Pen};

pub fn zone_of(pos: Pos) -> Zone {
    (pos.column..pos.column + 1, pos.row..pos.row + 1)
}

pub fn area_of((columns, rows): Zone) -> Area {
    [columns.start, rows.start, columns.len(), rows.len()].map(|cells| cells as f64)
}

/// In cells, with so many to spare on either side of the map. Nothing stands in the `clearings`.
pub fn paint_land(
    pen: Pen,
    palette: Palette,
    (shape, chapter): (Shape, usize),
    margin: f64,
    (rows, mut clearings): (f64, Vec<Area>),
) {
    let route = shape.route();
    let width = route.columns as f64 + 2.0 * margin;
    // Nor does anything stand across a border.
    clearings.extend([0.2, rows].map(|y| [-margin, y, width, 0.0]));
    pen.land([-margin, 0.0, width, rows], &clearings);
    if let Some(above) = chapter.checked_sub(1) {
        let top = route.chapters[above].rows as f64;
        let palette = palette.in_scenery(Scenery::of_chapter(above as u32));
        pen.at((0.0, -top), 1.0, || {
            pen.border_with(&palette, [-margin, top, width, 1.0])
        });
    }
}
