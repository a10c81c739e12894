//! One cell, as the keyboard and a screen reader meet it. It paints only its marks.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BoardView;
use crate::game::{Board, Pos, Seat, Seating, Side};
use crate::paint::{Look, Marks, Palette};
use crate::ui::picture_layer::Spot;
use crate::{ui, words};

/// A cell’s look, whether it is wet, and whose piece it holds.
type Contents = (Look, bool, Option<(Seating, Seat)>);

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct BoardCell {
        pub pos: Cell<Pos>,
        pub marks: Cell<Marks>,
        pub palette: Cell<Palette>,
        /// What the label says now: the contents, and the sides that are gaps.
        pub described: Cell<(Option<Contents>, [bool; 4])>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardCell {
        const NAME: &str = "SpillwayBoardCell";
        type Type = super::BoardCell;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("cell");
            klass.set_accessible_role(gtk::AccessibleRole::GridCell);
            // For assistive tools, which can run a widget's actions.
            klass.install_action("cell.place", None, |cell, _, _| {
                if let Some(board) = cell.parent().and_downcast::<BoardView>() {
                    board.activate_cell(cell.pos());
                }
            });
        }
    }

    impl ObjectImpl for BoardCell {}

    impl WidgetImpl for BoardCell {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let marks = self.marks.get();
            if marks != Marks::default() {
                let spot = Spot {
                    corner: (0.0, 0.0),
                    size: self.obj().width().into(),
                };
                snapshot.append_node(spot.paint(0.0, &self.palette.get(), |pen| pen.marks(marks)));
            }
        }
    }
}

glib::wrapper! {
    pub struct BoardCell(ObjectSubclass<imp::BoardCell>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoardCell {
    pub fn new(pos: Pos) -> Self {
        let cell: Self = glib::Object::builder().property("focusable", true).build();
        cell.imp().pos.set(pos);
        cell
    }

    pub fn pos(&self) -> Pos {
        self.imp().pos.get()
    }

    pub fn set_palette(&self, palette: Palette) {
        self.imp().palette.set(palette);
        self.queue_draw();
    }

    pub fn set_marks(&self, marks: Marks) {
        if self.imp().marks.replace(marks) != marks {
            self.queue_draw();
        }
    }

    /// Names the cell. `None` gives nothing away.
    pub fn describe(&self, board: &Board, contents: Option<Contents>) {
        let pos = self.pos();
        let gaps = Side::ALL.map(|side| board.is_gap(pos, side));
        if self.imp().described.replace((contents, gaps)) != (contents, gaps) {
            let label = contents.map(|(look, wet, owner)| {
                let owner = owner.map(|(seating, seat)| words::seat_name(seating, seat));
                words::sentences(
                    [words::cell_label(board, pos, look, wet)]
                        .into_iter()
                        .chain(owner),
                )
            });
            ui::set_accessible_name(self, &label.unwrap_or_default());
        }
    }
}
