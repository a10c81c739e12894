//! The still board.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::game::Board;
use crate::paint::{BoardPicture, Look, Metrics, Palette};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Canvas {
        pub board: RefCell<Option<Board>>,
        pub looks: RefCell<Vec<Look>>,
        pub palette: Cell<Palette>,
        pub picture: Cell<Option<BoardPicture>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Canvas {
        const NAME: &str = "SpillwayCanvas";
        type Type = super::Canvas;
        type ParentType = gtk::DrawingArea;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Canvas {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_draw_func(|area, cr, _, _| {
                if let Some(canvas) = area.downcast_ref::<super::Canvas>() {
                    canvas.draw(cr);
                }
            });
        }
    }

    impl WidgetImpl for Canvas {}
    impl DrawingAreaImpl for Canvas {}
}

glib::wrapper! {
    pub struct Canvas(ObjectSubclass<imp::Canvas>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Canvas {
    /// Starts over with another board or palette.
    pub fn reset(&self, board: &Board, palette: Palette) {
        let imp = self.imp();
        imp.board.replace(Some(board.clone()));
        imp.palette.set(palette);
        imp.picture.take();
        self.queue_draw();
    }

    pub fn show_looks(&self, looks: Vec<Look>) {
        if *self.imp().looks.borrow() != looks {
            self.imp().looks.replace(looks);
            self.queue_draw();
        }
    }

    fn draw(&self, cr: &cairo::Context) {
        let imp = self.imp();
        let (Some(board), Some(parent)) = (&*imp.board.borrow(), self.parent()) else {
            return;
        };
        let metrics = Metrics::fit(
            (board.columns(), board.rows()),
            parent.width(),
            parent.height(),
        );
        let (scale, palette) = (self.scale_factor(), imp.palette.get());
        let mut picture = (imp.picture.take())
            .filter(|picture| picture.suits(metrics, scale))
            .or_else(|| BoardPicture::new(board, metrics, scale, palette));
        if let Some(picture) = &mut picture {
            picture.paint(cr, &imp.looks.borrow());
        }
        imp.picture.set(picture);
    }
}
