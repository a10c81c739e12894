//! A see-through widget for small moving pictures.
//!
//! Redrawing a `DrawingArea` repaints all of it. A layer's picture has bounds of its own,
//! so GTK repaints only those.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{graphene, gsk};

use crate::orientation::ScreenPos;
use crate::paint::{Metrics, Palette, Pen};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct PictureLayer {
        pub picture: RefCell<Option<gsk::RenderNode>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PictureLayer {
        const NAME: &str = "SpillwayPictureLayer";
        type Type = super::PictureLayer;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for PictureLayer {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_can_target(false);
        }
    }

    impl WidgetImpl for PictureLayer {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(picture) = &*self.picture.borrow() {
                snapshot.append_node(picture);
            }
        }
    }
}

glib::wrapper! {
    pub struct PictureLayer(ObjectSubclass<imp::PictureLayer>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PictureLayer {
    pub fn set_picture(&self, picture: Option<gsk::RenderNode>) {
        let had_one = self.imp().picture.replace(picture.clone()).is_some();
        if had_one || picture.is_some() {
            self.queue_draw();
        }
    }
}

/// A cell-sized square in a widget, to paint in.
#[derive(Debug, Clone, Copy)]
pub struct Spot {
    pub corner: (f64, f64),
    pub size: f64,
}

impl Spot {
    pub fn of_cell(metrics: Metrics, pos: ScreenPos) -> Self {
        Self {
            corner: metrics.corner(pos),
            size: metrics.cell.into(),
        }
    }

    /// Records a picture that reaches at most `overhang` cells beyond the square.
    pub fn paint(
        self,
        overhang: f64,
        palette: &Palette,
        draw: impl FnOnce(Pen),
    ) -> gsk::RenderNode {
        let reach = (overhang * self.size).ceil();
        let (x, y) = (self.corner.0 - reach, self.corner.1 - reach);
        let side = (self.size + 2.0 * reach) as f32;
        let node = gsk::CairoNode::new(&graphene::Rect::new(x as f32, y as f32, side, side));
        let cr = node.draw_context();
        let pen = Pen::new(&cr, palette);
        pen.at(self.corner, self.size, || draw(pen));
        node.upcast()
    }
}
