//! A finished pipe as an image to send. It is by day and of one size, whatever the window's style.

use gtk::prelude::*;
use gtk::{gdk, graphene, gsk, pango};

use super::theme::rgba;
use crate::config;
use crate::game::Round;
use crate::paint::{Metrics, Palette, Pen};

const SIZE: (i32, i32) = (1200, 900);
/// The land that shows round the board.
const MARGIN: i32 = 70;
/// The strip of paper along the foot, and the room at its two ends.
const STRIP: i32 = 72;
const PADDING: i32 = 28;
const TEXT_PIXELS: i32 = 30;

/// `None` if `widget` is in no window that is shown.
pub fn of(round: &Round, caption: &str, widget: &gtk::Widget) -> Option<gdk::Texture> {
    let (width, land) = (SIZE.0, SIZE.1 - STRIP);
    let palette = Palette::LIGHT.in_scenery(round.board().scenery);
    let grid = (round.board().columns(), round.board().rows());
    let metrics = Metrics::fit(grid, width - 2 * MARGIN, land - 2 * MARGIN).centred_in(width, land);
    let bounds = graphene::Rect::new(0.0, 0.0, width as f32, SIZE.1 as f32);
    let node = gsk::CairoNode::new(&bounds);
    let size = (width.into(), land.into());
    Pen::new(&node.draw_context(), &palette).portrait(round, metrics, size);

    let snapshot = gtk::Snapshot::new();
    snapshot.append_node(node);
    snapshot.translate(&graphene::Point::new(0.0, land as f32));
    let strip = graphene::Rect::new(0.0, 0.0, width as f32, STRIP as f32);
    snapshot.append_color(&rgba(palette.halo), &strip);
    let (name, words) = (line(widget, config::NAME), line(widget, caption));
    let name_starts = width - PADDING - name.pixel_size().0;
    words.set_width((name_starts - 2 * PADDING) * pango::SCALE);
    for (x, layout, colour) in [
        (PADDING, words, palette.ink),
        (name_starts, name, palette.water),
    ] {
        let y = (STRIP - layout.pixel_size().1) / 2;
        snapshot.save();
        snapshot.translate(&graphene::Point::new(x as f32, y as f32));
        snapshot.append_layout(&layout, &rgba(colour));
        snapshot.restore();
    }
    let renderer = widget.native()?.renderer()?;
    Some(renderer.render_texture(snapshot.to_node()?, Some(&bounds)))
}

fn line(widget: &gtk::Widget, text: &str) -> pango::Layout {
    let layout = widget.create_pango_layout(Some(text));
    let mut font = layout.context().font_description().unwrap_or_default();
    font.set_absolute_size((TEXT_PIXELS * pango::SCALE).into());
    font.set_weight(pango::Weight::Bold);
    layout.set_font_description(Some(&font));
    layout.set_ellipsize(pango::EllipsizeMode::End);
    layout
}
