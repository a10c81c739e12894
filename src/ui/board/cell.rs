//! One cell, as the keyboard and a screen reader meet it. It paints only its marks.

use std::cell::{Cell, RefCell};

use gtk::graphene;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{BoardView, Emphasis};
use crate::game::{Piece, Pos, Seat, Seating, Side, Tile};
use crate::orientation::ScreenPos;
use crate::paint::{Look, Marks, Palette, Pen};
use crate::ui::baked::{bake, pixel_grid};
use crate::{ui, words};

/// All that a screen reader is told of a cell, as it is on the screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Description {
    pub pos: ScreenPos,
    pub gaps: Vec<Side>,
    pub look: Look,
    pub is_wet: bool,
    /// Whose piece it holds, where there are two seats.
    pub owner: Option<(Seating, Seat)>,
}

impl Description {
    fn label(&self) -> String {
        words::cell_label(self.pos, &self.contents())
    }

    fn contents(&self) -> String {
        let contents = words::cell_contents(&self.gaps, self.look, self.is_wet);
        let owner = self
            .owner
            .map(|(seating, seat)| words::seat_name(seating, seat));
        words::sentences([contents].into_iter().chain(owner))
    }
}

impl BoardView {
    /// What is in the cursor's row, as the screen has it.
    pub fn spoken_row(&self) -> String {
        let row = self.orientation().pos_on_screen(self.cursor()).row;
        let cells = self.cells();
        let all = cells
            .iter()
            .filter_map(|cell| cell.imp().description.borrow().clone());
        let in_row = Vec::from_iter(all.filter(|cell| cell.pos.row == row));
        let has_news = |cell: &&Description| cell.look.tile != Tile::Empty || !cell.gaps.is_empty();
        let told = in_row.iter().filter(has_news);
        let told = told.map(|cell| (cell.pos.column, cell.contents()));
        words::spoken_row(row, told.collect(), in_row.len())
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct BoardCell {
        pub pos: Cell<Pos>,
        pub marks: Cell<Marks>,
        pub palette: Cell<Palette>,
        pub description: RefCell<Option<Description>>,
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
                let Pos { column, row } = cell.pos();
                ui::activate(
                    cell,
                    "win.press-cell",
                    Some((column as u32, row as u32).into()),
                );
            });
        }
    }

    impl ObjectImpl for BoardCell {}

    impl WidgetImpl for BoardCell {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let marks = self.marks.get();
            if marks != Marks::default() {
                // As an image, because the water and the effects have GTK repaint it often.
                let (grid, size) = (pixel_grid(&*self.obj()), self.obj().width().into());
                let draw = |pen: Pen| pen.at((0.0, 0.0), size, || pen.marks(marks));
                snapshot.append_node(bake(
                    grid,
                    [0.0, 0.0, size, size],
                    &self.palette.get(),
                    draw,
                ));
            }
            if let Some(multiplier) = marks.multiplier {
                self.obj().draw_tag(snapshot, multiplier);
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

    pub fn marks(&self) -> Marks {
        self.imp().marks.get()
    }

    pub fn set_marks(&self, marks: Marks) {
        if self.imp().marks.replace(marks) != marks {
            self.queue_draw();
        }
    }

    /// In the lower right corner, or in the middle for a bend, which may lie far from that corner.
    fn draw_tag(&self, snapshot: &gtk::Snapshot, (before, multiplier): (i64, i64)) {
        let emphasis = if multiplier < before {
            Emphasis::Loss
        } else {
            Emphasis::Tag
        };
        let label = |board: BoardView| {
            board
                .canvas()
                .label(self.upcast_ref(), &words::times(multiplier), emphasis)
        };
        if let Some(tag) = self.parent().and_downcast().and_then(label) {
            let (size, bounds) = (self.width() as f32, tag.bounds());
            let scale = (size / bounds.width()).min(1.0);
            snapshot.save();
            let is_bend = |it: &Description| it.look.tile.piece().is_some_and(Piece::is_bend);
            let share = if self
                .imp()
                .description
                .borrow()
                .as_ref()
                .is_some_and(is_bend)
            {
                0.5
            } else {
                1.0
            };
            let [x, y] =
                [bounds.width(), bounds.height()].map(|length| share * (size - scale * length));
            snapshot.translate(&graphene::Point::new(x, y));
            snapshot.scale(scale, scale);
            snapshot.append_node(&tag);
            snapshot.restore();
        }
    }

    /// Names the cell. `None` gives nothing away.
    pub fn describe(&self, description: Option<Description>) {
        if *self.imp().description.borrow() != description {
            let label = description.as_ref().map(Description::label);
            ui::set_accessible_name(self, &label.unwrap_or_default());
            self.imp().description.replace(description);
        }
    }
}
