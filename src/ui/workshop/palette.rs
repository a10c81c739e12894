//! The brushes, of which one is chosen.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::game::{Brush, Tile};
use crate::paint::{Look, Pen};
use crate::ui::{set_accessible_name, theme};
use crate::words;

const COLUMNS: i32 = 9;
const TILE: i32 = 30;

pub fn palette(chosen: &Rc<Cell<Brush>>) -> gtk::Grid {
    let grid = gtk::Grid::builder()
        .halign(gtk::Align::Center)
        .css_classes(["palette"])
        .build();
    let mut first: Option<gtk::ToggleButton> = None;
    for (index, brush) in (0..).zip(Brush::all()) {
        let name = words::brush_name(brush);
        let button = gtk::ToggleButton::builder()
            .child(&picture(brush))
            .tooltip_text(&name)
            .has_frame(false)
            .build();
        set_accessible_name(&button, &name);
        button.set_group(first.as_ref());
        button.set_active(brush == chosen.get());
        let chosen = chosen.clone();
        button.connect_toggled(move |button| {
            if button.is_active() {
                chosen.set(brush);
            }
        });
        grid.attach(&button, index % COLUMNS, index / COLUMNS, 1, 1);
        first.get_or_insert(button);
    }
    grid
}

fn picture(brush: Brush) -> gtk::Widget {
    let tile = match brush {
        Brush::Tile(Tile::Empty) => {
            return gtk::Image::from_icon_name("edit-clear-symbolic").upcast();
        }
        Brush::RowGap => return gtk::Label::new(Some("↔")).upcast(),
        Brush::ColumnGap => return gtk::Label::new(Some("↕")).upcast(),
        Brush::Tile(tile) => tile,
    };
    let area = gtk::DrawingArea::builder()
        .content_width(TILE)
        .content_height(TILE)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    area.set_draw_func(move |_, cr, width, height| {
        let palette = theme::palette();
        let pen = Pen::new(cr, &palette);
        pen.at((0.0, 0.0), width.min(height).into(), || {
            pen.tile(Look::bare(tile))
        });
    });
    theme::watch(&area, WidgetExt::queue_draw);
    area.upcast()
}
