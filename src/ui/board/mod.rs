//! The board: a still canvas, the moving water over it, and a focusable child for each cell.

mod canvas;
mod cell;
mod effects;
mod input;
mod marking;
mod reactions;

use std::cell::{Cell as Slot, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use self::canvas::Canvas;
use self::cell::Cell;
use self::effects::Effects;
pub use self::input::is_place_key;
use self::marking::Aim;
use super::layer::{Layer, Spot};
use super::session::Update;
use super::timer::Timer;
use super::{place_child, theme};
use crate::game::{Pos, Scene};
use crate::paint::{Flow, Look, Metrics, Palette};

/// How the water moves when the system asks for no animations.
const STEPS_WITHOUT_ANIMATION: u32 = 8;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "board.ui")]
    #[properties(wrapper_type = super::Board)]
    pub struct Board {
        #[template_child]
        pub canvas: TemplateChild<Canvas>,
        #[template_child]
        pub water: TemplateChild<Layer>,
        /// Under the water and the cells' marks.
        #[template_child]
        pub low_effects: TemplateChild<Effects>,
        #[template_child]
        pub effects: TemplateChild<Effects>,
        #[template_child]
        pub bubble: TemplateChild<gtk::Label>,
        pub cells: RefCell<Vec<Cell>>,

        /// How many steps of the water through one cell can be told apart.
        #[property(get)]
        pub flow_steps: Slot<u32>,
        pub scene: RefCell<Option<Scene>>,
        pub metrics: Slot<Metrics>,
        pub palette: Slot<Palette>,
        pub shown_flow: Slot<Option<Flow>>,

        /// A replay takes no moves, so it shows no ghost.
        pub watching: Slot<bool>,
        pub cursor: Slot<Pos>,
        pub aim: Slot<Aim>,
        pub pointer: Slot<Option<(f64, f64)>>,
        pub place_key_down: Slot<bool>,
        pub hint: Slot<Option<Pos>>,
        pub refused: Slot<Option<Pos>>,
        /// The cell that the bubble points at.
        pub bubble_cell: Slot<Pos>,
        pub bubble_timer: Timer,
        /// How many dry pieces are struck off so far, while that goes on one by one.
        pub struck_off: Slot<Option<usize>>,
        pub strike_timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Board {
        const NAME: &str = "SpillwayBoard";
        type Type = super::Board;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("board");
            klass.set_accessible_role(gtk::AccessibleRole::Grid);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Board {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().add_controllers();
            self.obj()
                .connect_scale_factor_notify(super::Board::restyle);
            theme::watch(&*self.obj(), super::Board::restyle);
        }

        fn dispose(&self) {
            crate::ui::unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for Board {
        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            self.obj().lay_out(width, height);
        }

        /// The board is one tab stop.
        fn focus(&self, _direction: gtk::DirectionType) -> bool {
            self.obj().aim_at(Aim::Cursor);
            self.obj().focus_child().is_none() && self.grab_focus()
        }

        fn grab_focus(&self) -> bool {
            (self.obj().cell(self.cursor.get())).is_some_and(|cell| cell.grab_focus())
        }

        fn set_focus_child(&self, child: Option<&gtk::Widget>) {
            self.parent_set_focus_child(child);
            if let Some(cell) = child.and_then(|child| child.downcast_ref::<Cell>()) {
                self.cursor.set(cell.pos());
            }
            self.obj().mark_cells();
        }
    }
}

glib::wrapper! {
    pub struct Board(ObjectSubclass<imp::Board>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Board {
    pub fn update(&self, update: &Update) {
        let (imp, round) = (self.imp(), &update.scene.round);
        imp.scene.replace(Some(update.scene.clone()));
        imp.watching.set(update.watching.is_some());
        if update.fresh {
            self.start_over(&update.scene);
        }

        let looks = Look::of_round(round);
        for (cell, &look) in self.cells().iter().zip(&looks) {
            cell.describe(
                round.board(),
                (!update.paused).then(|| (look, round.is_wet(cell.pos()))),
            );
        }
        for &event in &update.events {
            self.react(event, round, &looks);
        }
        imp.canvas.show_looks(looks);
        self.draw_flow();
        self.mark_cells();
    }

    /// The number of columns and rows.
    pub fn grid_size(&self) -> Option<(usize, usize)> {
        self.read(|scene| (scene.round.board().columns(), scene.round.board().rows()))
    }

    pub fn cell_at(&self, point: (f64, f64)) -> Option<Pos> {
        self.imp().metrics.get().cell_at(point)
    }

    fn read<T>(&self, ask: impl FnOnce(&Scene) -> T) -> Option<T> {
        self.imp().scene.borrow().as_ref().map(ask)
    }

    fn cells(&self) -> Vec<Cell> {
        self.imp().cells.borrow().clone()
    }

    fn cell(&self, pos: Pos) -> Option<Cell> {
        (self.imp().cells.borrow().iter())
            .find(|cell| cell.pos() == pos)
            .cloned()
    }

    fn start_over(&self, scene: &Scene) {
        let (imp, board) = (self.imp(), scene.round.board());
        let positions = || board.cells().map(|(pos, _)| pos);
        if !self.cells().iter().map(Cell::pos).eq(positions()) {
            let cells: Vec<_> = positions().map(Cell::new).collect();
            for cell in &cells {
                cell.insert_before(self, Some(&*imp.effects));
            }
            (imp.cells.replace(cells).iter()).for_each(Cell::unparent);
        }
        imp.cursor.set(input::open_cell(&scene.round));
        imp.aim.set(Aim::Cursor);
        self.calm_down();
        self.restyle();
    }

    fn restyle(&self) {
        let imp = self.imp();
        let palette = theme::palette().of_chapter(self.read(Scene::chapter).flatten());
        imp.low_effects.set_palette(palette);
        imp.effects.set_palette(palette);
        imp.palette.set(palette);
        self.read(|scene| imp.canvas.reset(scene.round.board(), palette));
        self.cells()
            .iter()
            .for_each(|cell| cell.set_palette(palette));
        self.rescale_flow();
    }

    fn lay_out(&self, width: i32, height: i32) {
        let imp = self.imp();
        let metrics = Metrics::fit(self.grid_size().unwrap_or((1, 1)), width, height);
        if imp.metrics.replace(metrics) != metrics {
            self.rescale_flow();
        }
        place_child(&*imp.canvas, 0, 0, width, height);
        place_child(&*imp.water, 0, 0, width, height);
        for effects in [&imp.low_effects, &imp.effects] {
            effects.set_metrics(metrics);
            place_child(&**effects, 0, 0, width, height);
        }
        for cell in self.cells() {
            let (x, y) = metrics.corner(cell.pos());
            place_child(&cell, x as i32, y as i32, metrics.cell, metrics.cell);
        }
        self.place_bubble(imp.bubble_cell.get(), width);
    }

    fn rescale_flow(&self) {
        let imp = self.imp();
        imp.flow_steps.set(match theme::animations_enabled() {
            true => (imp.metrics.get().cell * self.scale_factor()).unsigned_abs(),
            false => STEPS_WITHOUT_ANIMATION,
        });
        imp.shown_flow.take();
        self.draw_flow();
        self.notify_flow_steps();
    }

    fn draw_flow(&self) {
        let imp = self.imp();
        let flow = self.read(|scene| Flow::of_round(&scene.round, self.flow_steps()));
        if imp.shown_flow.replace(flow) != flow {
            imp.water.set_picture(flow.map(|flow| {
                let spot = Spot::of_cell(imp.metrics.get(), flow.step().pos);
                spot.paint(flow.overhang(), &imp.palette.get(), |pen| pen.flow(flow))
            }));
        }
    }
}

/// Asks for the next piece to be laid on `pos`.
pub fn place(widget: &impl IsA<gtk::Widget>, pos: Pos) {
    let cell = (pos.column as u32, pos.row as u32);
    super::activate(widget, "win.place", Some(cell.to_variant()));
}
