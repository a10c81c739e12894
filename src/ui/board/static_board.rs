//! The still board.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::game::Board;
use crate::paint::{BoardPicture, Look, Metrics, Palette};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct StaticBoard {
        pub board: RefCell<Option<Board>>,
        pub looks: RefCell<Vec<Look>>,
        pub palette: Cell<Palette>,
        pub metrics: Cell<Metrics>,
        pub picture: Cell<Option<BoardPicture>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StaticBoard {
        const NAME: &str = "SpillwayStaticBoard";
        type Type = super::StaticBoard;
        type ParentType = gtk::DrawingArea;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for StaticBoard {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_draw_func(|area, cr, _, _| {
                if let Some(board) = area.downcast_ref::<super::StaticBoard>() {
                    board.draw(cr);
                }
            });
        }
    }

    impl WidgetImpl for StaticBoard {}
    impl DrawingAreaImpl for StaticBoard {}
}

glib::wrapper! {
    pub struct StaticBoard(ObjectSubclass<imp::StaticBoard>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StaticBoard {
    /// Starts over with another board or palette.
    pub fn reset(&self, board: &Board, palette: Palette) {
        let imp = self.imp();
        imp.board.replace(Some(board.clone()));
        imp.palette.set(palette);
        imp.picture.take();
        self.queue_draw();
    }

    pub fn set_metrics(&self, metrics: Metrics) {
        if self.imp().metrics.replace(metrics) != metrics {
            self.queue_draw();
        }
    }

    pub fn show_looks(&self, looks: Vec<Look>) {
        if *self.imp().looks.borrow() != looks {
            self.imp().looks.replace(looks);
            self.queue_draw();
        }
    }

    fn draw(&self, cr: &cairo::Context) {
        let imp = self.imp();
        let Some(board) = &*imp.board.borrow() else {
            return;
        };
        let (metrics, scale, palette) = (imp.metrics.get(), self.scale_factor(), imp.palette.get());
        let mut picture = (imp.picture.take())
            .filter(|picture| picture.suits(metrics, scale))
            .or_else(|| BoardPicture::new(board, metrics, scale, palette));
        if let Some(picture) = &mut picture {
            picture.paint(cr, &imp.looks.borrow());
        }
        imp.picture.set(picture);
    }
}
