//! Small pictures among the widgets, which follow the style.

use adw::prelude::*;

use super::text::wrap_between_words;
use super::theme;
use crate::game::daily::Feature;
use crate::game::{Loadout, Modifier, Scenery};
use crate::paint::Pen;
use crate::ui::compat;
use crate::words;

/// A square picture, drawn in the unit square. The style sheet gives it its size.
pub fn icon(draw: impl Fn(Pen) + 'static) -> gtk::DrawingArea {
    icon_in(Scenery::Plain, draw)
}

/// A chapter's medal, from 1 for bronze to 3 for gold.
pub fn medal(chapter: u32, rank: u32) -> gtk::DrawingArea {
    let medal = icon_in(Scenery::of_chapter(chapter), move |pen| pen.medal(rank));
    medal.add_css_class("medal");
    compat::set_tooltip(&medal, &words::medal(rank));
    medal
}

/// The picture of an upgrade or a twist, with a star if `held` has it doubled.
pub fn badge(modifier: &'static Modifier, held: Loadout) -> gtk::DrawingArea {
    let badge = icon(move |pen| {
        pen.badge(modifier);
        if held.strength(modifier) > 1 {
            pen.doubled_mark();
        }
    });
    badge.add_css_class("modifier");
    badge
}

/// The mark of a race against an earlier result.
pub fn ghost() -> gtk::DrawingArea {
    let ghost = icon(|pen| pen.ghost());
    ghost.add_css_class("ghost");
    ghost
}

/// A star, a ghost and a rosette in a row, for a page that has no results yet.
pub fn things_to_win() -> gtk::Box {
    let row = gtk::Box::builder()
        .halign(gtk::Align::Center)
        .css_classes(["things-to-win"])
        .build();
    row.append(&icon(|pen| pen.award(1.0)));
    row.append(&icon(|pen| pen.ghost()));
    row.append(&icon(|pen| pen.feat_mark(true)));
    row
}

pub fn empty_badge() -> gtk::DrawingArea {
    let badge = icon(|pen| pen.empty_badge());
    badge.add_css_class("modifier");
    badge
}

pub fn modifier_row(modifier: &'static Modifier, held: Loadout) -> adw::ActionRow {
    let words = (
        words::held_name(modifier, held),
        words::modifier_sentence(modifier),
    );
    illustrated_row(words, &badge(modifier, held))
}

fn icon_in(scenery: Scenery, draw: impl Fn(Pen) + 'static) -> gtk::DrawingArea {
    let area = blank();
    area.set_valign(gtk::Align::Center);
    area.set_draw_func(move |_, cr, width, height| {
        let palette = theme::palette().in_scenery(scenery);
        let pen = Pen::new(cr, &palette);
        pen.at((0.0, 0.0), width.min(height).into(), || draw(pen));
    });
    area
}

/// A picture that other widgets are meant to lie over.
pub fn backdrop() -> gtk::DrawingArea {
    let area = blank();
    area.add_css_class("backdrop");
    area
}

/// A row that is led by a picture.
pub fn illustrated_row(
    (title, subtitle): (String, String),
    picture: &impl IsA<gtk::Widget>,
) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .title(title)
        .subtitle(subtitle)
        .build();
    wrap_between_words(row.upcast_ref());
    row.add_css_class("illustrated");
    picture.add_css_class("sample");
    row.add_prefix(picture);
    row
}

/// A row about something that a board may have.
pub fn feature_row(feature: Feature) -> adw::ActionRow {
    illustrated_row(
        words::feature(feature),
        &icon(move |pen| pen.sample_of(feature)),
    )
}

fn blank() -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    theme::watch(&area, WidgetExt::queue_draw);
    area
}

/// Paints `area` in pixels, from the side that text starts on. `draw` is given its size.
pub fn paint_in_reading_order(
    area: &gtk::DrawingArea,
    scenery: Scenery,
    draw: impl Fn(Pen, (f64, f64)) + 'static,
) {
    area.set_draw_func(move |area, cr, width, height| {
        let (palette, size) = (
            theme::palette().in_scenery(scenery),
            (width.into(), height.into()),
        );
        let pen = Pen::new(cr, &palette);
        pen.mirrored(
            (area.direction() == gtk::TextDirection::Rtl).then_some(size.0),
            || draw(pen, size),
        );
    });
    theme::watch(area, WidgetExt::queue_draw);
}
