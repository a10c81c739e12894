//! A chapter's medal.

use gtk::prelude::*;

use crate::game::Scenery;
use crate::paint::Pen;
use crate::ui::theme;

pub struct Medal {
    pub area: gtk::DrawingArea,
    scenery: Scenery,
}

impl Medal {
    pub fn new(chapter: u32, size: i32) -> Self {
        let area = gtk::DrawingArea::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .content_width(size)
            .content_height(size)
            .valign(gtk::Align::Center)
            .build();
        theme::watch(&area, WidgetExt::queue_draw);
        Self {
            area,
            scenery: Scenery::of_chapter(chapter),
        }
    }

    /// From 1 for bronze to 3 for gold. `None` hides the medal.
    pub fn set_rank(&self, rank: Option<u32>) {
        self.area.set_visible(rank.is_some());
        let scenery = self.scenery;
        if let Some(rank) = rank {
            self.area.set_draw_func(move |area, cr, _, _| {
                let palette = theme::palette().in_scenery(scenery);
                let pen = Pen::new(cr, &palette);
                pen.at((0.0, 0.0), area.content_width().into(), || pen.medal(rank));
            });
        }
    }
}
