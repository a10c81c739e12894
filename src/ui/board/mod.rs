//! A board on screen. It shows whatever it is given, and knows nothing of games.
//!
//! Its callers speak of cells as the record has them, and it turns them for the screen.
//!
//! From the bottom up, it draws the still board, the lower part of its overlay, a focusable cell for
//! each square, the rest of the overlay, and a bubble.

mod aim;
mod bubble;
mod cell;
mod effect;
pub mod illustration;
mod overlay;
pub mod sketches;
mod static_board;

use std::cell::{Cell, Ref, RefCell};
use std::sync::LazyLock;

use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

pub use self::aim::Aim;
use self::bubble::Bubble;
pub use self::bubble::Remark;
use self::cell::{BoardCell, Description};
use self::effect::Canvas;
pub use self::effect::{Effect, Emphasis, joining_span};
use self::overlay::Overlay;
use self::static_board::StaticBoard;
use super::landscape::Plot;
use super::{Rect, destroy_when_idle, place_child, theme};
use crate::clock::Animation;
use crate::game::{Level, Pos, Round, Tile};
use crate::orientation::Orientation;
use crate::paint::{Marks, Metrics, Palette, Tableau};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::BoardView)]
    pub struct BoardView {
        pub still: StaticBoard,
        pub overlay: Overlay,
        /// Runs the water through an illustration.
        pub flowing: Cell<Option<Animation>>,
        pub bubble: Bubble,
        pub cells: RefCell<Vec<BoardCell>>,

        /// Whether it has cells to point at. Without them it is only a picture.
        #[property(get, construct_only)]
        pub interactive: Cell<bool>,
        /// How many steps of the water through one cell can be told apart.
        #[property(get)]
        pub flow_steps: Cell<u32>,

        pub round: RefCell<Option<Round>>,
        pub is_concealed: Cell<bool>,
        /// Whether a wide board is to be turned.
        pub is_upright: Cell<bool>,
        pub metrics: Cell<Metrics>,
        pub palette: Cell<Palette>,
        /// Whether the whole board is green.
        pub thrives: Cell<bool>,
        /// The still picture of the round, before any effect has altered it.
        pub tableau: RefCell<Tableau>,
        /// The cell that takes the focus when the board does.
        pub cursor: Cell<Pos>,
        pub aim: Cell<Aim>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for BoardView {
        const NAME: &str = "SpillwayBoardView";
        type Type = super::BoardView;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("board");
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for BoardView {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("aim-changed").build()]);
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let board = self.obj();
            self.still.set_parent(&*board);
            // Its own land has round corners, and a flood stays within them.
            board.set_overflow(gtk::Overflow::Hidden);
            if board.interactive() {
                self.bubble.label.set_parent(&*board);
                aim::follow_pointer(&board);
                theme::watch_power(&*board, super::BoardView::repaint_overlay);
            }

            theme::watch(&*board, super::BoardView::restyle);
        }

        fn dispose(&self) {
            crate::ui::unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for BoardView {
        fn realize(&self) {
            self.parent_realize();
            // The style of a forced theme can be read only now.
            self.obj().restyle();
        }

        fn unmap(&self) {
            self.obj().stop_effects();
            self.parent_unmap();
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let board = self.obj();
            board.snapshot_child(&self.still, snapshot);
            board.draw_overlay(snapshot, || {
                (board.cells().iter()).for_each(|cell| board.snapshot_child(cell, snapshot))
            });
            if board.interactive() {
                board.snapshot_child(&self.bubble.label, snapshot);
            }
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            self.obj().lay_out(width, height);
        }

        /// The board is one tab stop.
        fn focus(&self, _direction: gtk::DirectionType) -> bool {
            self.obj().aim_at(Aim::Cursor);
            self.obj().focus_child().is_none() && self.grab_focus()
        }

        fn grab_focus(&self) -> bool {
            let is_cursor = |cell: &&BoardCell| cell.pos() == self.cursor.get();
            let cell = self.cells.borrow().iter().find(is_cursor).cloned();
            cell.is_some_and(|cell| cell.grab_focus())
        }

        fn set_focus_child(&self, child: Option<&gtk::Widget>) {
            self.parent_set_focus_child(child);
            self.obj().emit_by_name::<()>("aim-changed", &[]);
        }
    }
}

glib::wrapper! {
    /// It emits `aim-changed` when the aim or the focus has moved.
    pub struct BoardView(ObjectSubclass<imp::BoardView>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl BoardView {
    /// Starts over with a level as it is before any move.
    pub fn show_level(&self, level: &Level) {
        self.start_over(&level.unplayed(), Pos::default());
    }

    /// Shows a level after an edit, and leaves the cursor where it was.
    pub fn replace_level(&self, level: &Level) {
        let had_focus = self.focus_child().is_some();
        let round = level.unplayed();
        if self.imp().round.borrow().is_some() && level.board.get(self.cursor()).is_some() {
            self.rebuild(&round);
        } else {
            self.start_over(&round, round.cell_at_open_end());
        }
        if had_focus {
            self.grab_focus();
        }
    }

    /// Starts over with a round, and drops whatever is left of the last.
    pub fn start_over(&self, round: &Round, cursor: Pos) {
        let imp = self.imp();
        imp.cursor.set(cursor);
        imp.aim.set(Aim::Cursor);
        imp.is_concealed.set(false);
        self.rebuild(round);
    }

    pub fn is_showing(&self, round: &Round) -> bool {
        self.imp().round.borrow().as_ref() == Some(round)
    }

    /// Stands a wide board upright, or lays it down again. The cursor stays on its cell.
    pub fn set_upright(&self, is_upright: bool) {
        self.imp().is_upright.set(is_upright);
        let had_focus = self.focus_child().is_some();
        if let Some(round) = self.imp().round.take() {
            self.rebuild(&round);
        }
        if had_focus {
            self.grab_focus();
        }
    }

    pub fn orientation(&self) -> Orientation {
        match &*self.imp().round.borrow() {
            Some(round) => Orientation::of(round.board(), self.imp().is_upright.get()),
            None => Orientation::AsRecorded,
        }
    }

    /// Shows the same board at a later moment. `concealed` keeps it from a screen reader.
    pub fn show_round(&self, round: &Round, concealed: bool) {
        let imp = self.imp();
        let before = imp.round.replace(Some(round.clone()));
        let was_concealed = imp.is_concealed.replace(concealed);
        let (board, orientation) = (round.board(), self.orientation());
        let tableau = Tableau::of(round, orientation, imp.thrives.get(), self.flow_steps());
        // Most updates only move the water on.
        let is_in_same_cell = before.is_some_and(|it| it.path().len() == round.path().len());
        if !is_in_same_cell
            || concealed != was_concealed
            || tableau.looks != imp.tableau.borrow().looks
        {
            for (cell, &look) in self.cells().iter().zip(&tableau.looks) {
                let pos = cell.pos();
                cell.describe((!concealed).then(|| Description {
                    pos: orientation.pos_on_screen(pos),
                    gaps: orientation.gaps_on_screen(board, pos),
                    look,
                    is_wet: round.is_wet(pos),
                    owner: round.laid_by(pos).map(|seat| (round.rules().seating, seat)),
                }));
            }
        }
        imp.tableau.replace(tableau);
        self.show_tableau();
        self.paint_water();
    }

    /// Says whether the whole board is green in the rounds that are shown from now on.
    pub fn set_thrives(&self, thrives: bool) {
        self.imp().thrives.set(thrives);
    }

    /// From now on it paints no land of its own, as the window's runs under it.
    pub fn leave_land_to_window(&self) {
        self.set_overflow(gtk::Overflow::Visible);
        self.imp().still.leave_land_to_window();
    }

    /// `None` until it has a round to show.
    pub fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        self.imp().round.borrow().as_ref()?;
        self.canvas().plot().moved(self, landscape)
    }

    pub fn palette(&self) -> Palette {
        self.imp().palette.get()
    }

    pub fn show_marks(&self, marks_for: impl Fn(Pos) -> Marks) {
        for cell in self.cells().iter() {
            cell.set_marks(marks_for(cell.pos()).on_screen(self.orientation()));
        }
    }

    /// Whether a cell shows a replacement under way, whose mark changes as time passes.
    pub fn is_replacing_marked(&self) -> bool {
        (self.cells().iter()).any(|cell| cell.marks().replacing.is_some())
    }

    /// Shows a few words beside a cell, or takes them away.
    pub fn show_remark(&self, remark: Option<&Remark>) {
        self.imp().bubble.show(remark);
        if remark.is_some() {
            self.queue_allocate();
        }
    }

    /// The number of columns and rows on the screen.
    pub fn grid_size(&self) -> (usize, usize) {
        let size = |round: &Round| self.orientation().size(round.board());
        self.imp().round.borrow().as_ref().map_or((1, 1), size)
    }

    /// In pixels.
    pub fn cell_size(&self) -> f64 {
        self.imp().metrics.get().cell.into()
    }

    pub fn has_cell(&self, pos: Pos) -> bool {
        self.cells().iter().any(|cell| cell.pos() == pos)
    }

    /// As it is on the screen.
    pub fn tile_at(&self, pos: Pos) -> Option<Tile> {
        let tableau = self.imp().tableau.borrow();
        let index = tableau.index(self.orientation().pos_on_screen(pos));
        tableau.looks.get(index).map(|look| look.tile)
    }

    pub fn cell_at(&self, point: (f64, f64)) -> Option<Pos> {
        let pos = self.imp().metrics.get().cell_at(point)?;
        Some(self.orientation().pos_on_board(pos))
    }

    /// The same for a point that may be off the board.
    pub fn cell_nearest(&self, point: (f64, f64)) -> Pos {
        self.orientation()
            .pos_on_board(self.imp().metrics.get().cell_nearest(point))
    }

    /// Makes the cells and the still picture fit a board of any size and orientation.
    fn rebuild(&self, round: &Round) {
        let imp = self.imp();
        imp.round.replace(Some(round.clone()));
        let positions = || self.orientation().cells(round.board());
        if self.interactive() && !self.cells().iter().map(BoardCell::pos).eq(positions()) {
            let cells: Vec<_> = positions().map(BoardCell::new).collect();
            for cell in &cells {
                cell.insert_before(self, Some(&imp.bubble.label));
            }
            for old in imp.cells.replace(cells) {
                old.unparent();
                destroy_when_idle(old);
            }
        }
        imp.tableau.take();
        imp.still.reset(round.board());
        self.stop_effects();
        self.restyle();
        self.queue_allocate();
        self.show_round(round, imp.is_concealed.get());
    }

    fn cells(&self) -> Ref<'_, Vec<BoardCell>> {
        self.imp().cells.borrow()
    }

    fn restyle(&self) {
        let imp = self.imp();
        let scenery = imp
            .round
            .borrow()
            .as_ref()
            .map(|round| round.board().scenery);
        let palette = theme::palette().in_scenery(scenery.unwrap_or_default());
        imp.palette.set(palette);
        imp.still.set_canvas(self.canvas());
        for cell in self.cells().iter() {
            cell.set_palette(palette);
        }
        self.repaint_overlay();
    }

    fn lay_out(&self, width: i32, height: i32) {
        let imp = self.imp();
        let metrics = Metrics::fit(self.grid_size(), width, height).centred_in(width, height);
        if imp.metrics.replace(metrics) != metrics {
            self.repaint_overlay();
        }
        imp.still.set_canvas(self.canvas());
        place_child(&imp.still, Rect::new(0, 0, width, height));
        let orientation = self.orientation();
        for cell in self.cells().iter() {
            place_child(
                cell,
                Rect::of_cell(metrics, orientation.pos_on_screen(cell.pos())),
            );
        }
        if let Some(round) = &*imp.round.borrow() {
            imp.bubble.place(self.canvas(), round);
        }
    }

    fn canvas(&self) -> Canvas {
        Canvas {
            metrics: self.imp().metrics.get(),
            orientation: self.orientation(),
            palette: self.imp().palette.get(),
        }
    }
}
