//! Small pictures among the widgets, which follow the style.

use gtk::prelude::*;

use super::theme;
use crate::paint::Pen;

/// A square picture, drawn in the unit square. The style sheet gives it its size.
pub fn icon(draw: impl Fn(Pen) + 'static) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .valign(gtk::Align::Center)
        .build();
    area.set_draw_func(move |_, cr, width, height| {
        let palette = theme::palette();
        let pen = Pen::new(cr, &palette);
        pen.at((0.0, 0.0), width.min(height).into(), || draw(pen));
    });
    theme::watch(&area, WidgetExt::queue_draw);
    area
}

/// Paints `area` in pixels, from the side that text starts on. `draw` is given its size.
pub fn paint_in_reading_order(area: &gtk::DrawingArea, draw: impl Fn(Pen, (f64, f64)) + 'static) {
    area.set_draw_func(move |area, cr, width, height| {
        if area.direction() == gtk::TextDirection::Rtl {
            cr.translate(width.into(), 0.0);
            cr.scale(-1.0, 1.0);
        }
        draw(
            Pen::new(cr, &theme::palette()),
            (width.into(), height.into()),
        );
    });
    theme::watch(area, WidgetExt::queue_draw);
}
