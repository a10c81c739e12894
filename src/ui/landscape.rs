//! A landscape behind a widget.

use std::cell::Cell;

use glib::clone;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{picture, theme, unparent_children};
use crate::game::Scenery;
use crate::paint::{Land, Pen};

/// The size of a tree or a rock, in lines of text.
const CELL_EMS: f64 = 3.4;

mod imp {
    use super::*;

    pub struct Landscape {
        pub backdrop: gtk::DrawingArea,
        pub shown: Cell<(Scenery, Land)>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Landscape {
        const NAME: &str = "SpillwayLandscape";
        type Type = super::Landscape;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("landscape");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.set_layout_manager_type::<gtk::BinLayout>();
        }

        fn new() -> Self {
            Self {
                backdrop: picture::backdrop(),
                shown: Cell::default(),
            }
        }
    }

    impl ObjectImpl for Landscape {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_overflow(gtk::Overflow::Hidden);
            self.backdrop.insert_after(&*self.obj(), gtk::Widget::NONE);
            self.backdrop.set_draw_func(clone!(
                #[weak(rename_to = imp)]
                self,
                move |area, cr, width, height| {
                    let (scenery, land) = imp.shown.get();
                    let palette = theme::palette().in_scenery(scenery);
                    let pen = Pen::new(cr, &palette);
                    let cell = CELL_EMS * font_size(area);
                    let [columns, rows] =
                        [width, height].map(|length| (f64::from(length) / cell).ceil() as i32);
                    pen.at((0.0, 0.0), cell, || {
                        pen.landscape(0..columns, rows, |_, _| Some(land))
                    });
                }
            ));
        }

        fn dispose(&self) {
            unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for Landscape {}
}

glib::wrapper! {
    pub struct Landscape(ObjectSubclass<imp::Landscape>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Landscape {
    /// A plain board lies in the meadows.
    pub fn show(&self, scenery: Scenery, land: Land) {
        let scenery = match scenery {
            Scenery::Plain => Scenery::Meadows,
            scenery => scenery,
        };
        if self.imp().shown.replace((scenery, land)) != (scenery, land) {
            self.imp().backdrop.queue_draw();
        }
    }
}

/// In pixels.
fn font_size(area: &gtk::DrawingArea) -> f64 {
    let font = area.pango_context().font_description().unwrap_or_default();
    (f64::from(font.size()) / f64::from(gtk::pango::SCALE)).max(10.0)
}
