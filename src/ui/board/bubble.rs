//! A few words beside a cell.

use std::cell::Cell;

use gtk::prelude::*;

use crate::game::{Pos, Side};
use crate::orientation::Orientation;
use crate::paint::Metrics;
use crate::ui::place_child;

/// The space between the bubble and its cell, in pixels.
const GAP: i32 = 2;

/// What a bubble says, and of which cell.
pub struct Remark {
    pub pos: Pos,
    pub text: String,
    /// The side of the cell that is free of pipe. The bubble is above the cell unless that is down.
    pub free_side: Option<Side>,
}

impl Remark {
    pub fn new(pos: Pos, text: String) -> Self {
        Self {
            pos,
            text,
            free_side: None,
        }
    }
}

pub struct Bubble {
    pub label: gtk::Label,
    cell: Cell<Pos>,
    free_side: Cell<Option<Side>>,
}

impl Default for Bubble {
    fn default() -> Self {
        let label = gtk::Label::builder()
            .visible(false)
            .can_target(false)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .justify(gtk::Justification::Center)
            .css_classes(["bubble"]);
        Self {
            label: label.build(),
            cell: Cell::default(),
            free_side: Cell::default(),
        }
    }
}

impl Bubble {
    pub fn show(&self, remark: Option<&Remark>) {
        if let Some(remark) = remark {
            self.cell.set(remark.pos);
            self.free_side.set(remark.free_side);
            self.label.set_label(&remark.text);
        }
        self.label.set_visible(remark.is_some());
    }

    /// Puts the bubble over or under its cell, whichever it prefers if there is room.
    pub fn place(&self, metrics: Metrics, orientation: Orientation, board_width: i32) {
        if !self.label.should_layout() {
            return;
        }
        let width = self
            .label
            .measure(gtk::Orientation::Horizontal, -1)
            .1
            .min(board_width);
        let height = self.label.measure(gtk::Orientation::Vertical, width).1;
        let (x, y) = metrics.corner(orientation.pos_on_screen(self.cell.get()));
        let left = (x as i32 + (metrics.cell - width) / 2).clamp(0, board_width - width);
        let (above, below) = (y as i32 - height - GAP, y as i32 + metrics.cell + GAP);
        let fits_below = below + height <= metrics.origin.1 + metrics.height();
        let prefers_below = self.free_side.get() == Some(orientation.side_on_board(Side::Down));
        let top = if above < 0 || prefers_below && fits_below {
            below
        } else {
            above
        };
        place_child(&self.label, left, top, width, height);
    }
}
