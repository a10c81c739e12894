//! Rectangles, for the widgets that lay out their own children.

use gtk::prelude::*;

use crate::orientation::ScreenPos;
use crate::paint::Metrics;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn of_cell(metrics: Metrics, pos: ScreenPos) -> Self {
        let (x, y) = metrics.corner(pos);
        Self::new(x as i32, y as i32, metrics.cell, metrics.cell)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The number of pixels that lie in both.
    pub fn overlap(self, other: Self) -> i32 {
        let across = self.right().min(other.right()) - self.x.max(other.x);
        let down = self.bottom().min(other.bottom()) - self.y.max(other.y);
        across.max(0) * down.max(0)
    }

    /// Where it is in `parent`, which may be laid out from right to left.
    pub fn in_reading_order(self, parent: &impl IsA<gtk::Widget>) -> Self {
        match parent.direction() {
            gtk::TextDirection::Rtl => Self {
                x: parent.width() - self.right(),
                ..self
            },
            _ => self,
        }
    }
}

/// Allocates a child, which GTK insists on measuring first.
pub fn place_child(child: &impl IsA<gtk::Widget>, rect: Rect) {
    if child.should_layout() {
        let width = rect
            .width
            .max(child.measure(gtk::Orientation::Horizontal, -1).0);
        let height = rect
            .height
            .max(child.measure(gtk::Orientation::Vertical, width).0);
        child.size_allocate(&gtk::Allocation::new(rect.x, rect.y, width, height), -1);
    }
}
