//! Holds the parts of the play page, and puts each where the layout says.

mod drag;
mod layout;
mod queues;
mod sources;
mod stroke;
pub mod supply;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use self::drag::PieceDrag;
use self::layout::{Arrangement, Demands};
use self::sources::{LaidPieces, PieceSource};
use self::supply::SupplyView;
use super::goals::GoalPanel;
use super::kit::Kit;
use super::puzzle_bar::PuzzleBar;
use super::queue::QueueView;
use super::replay_bar::ReplayBar;
use super::result::ResultPanel;
use super::status_bar::StatusBar;
use super::tray::TrayView;
use crate::game::{Phase, Seat};
use crate::input::Control;
use crate::model::{Abilities, Cause, Players, Session, Update};
use crate::paint::Metrics;
use crate::ui::board::BoardView;
use crate::ui::landscape::Plot;
use crate::ui::picture_layer::PictureLayer;
use crate::ui::text::SteadyLabel;
use crate::ui::{
    Rect, compat, place_child, set_accessible_description, set_class, set_shown, set_text, zoom,
};
use crate::words;

/// In a lower window, the result has its buttons before its tally.
const HEIGHT_FOR_LONG_TALLY: i32 = 640;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "play_area.ui")]
    pub struct PlayArea {
        #[template_child]
        pub advice: TemplateChild<SteadyLabel>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub queue: TemplateChild<QueueView>,
        #[template_child]
        pub second_queue: TemplateChild<QueueView>,
        #[template_child]
        pub tray: TemplateChild<TrayView>,
        #[template_child]
        pub kit: TemplateChild<Kit>,
        /// Stands in for the board during a pause.
        #[template_child]
        pub curtain: TemplateChild<gtk::Box>,
        #[template_child]
        pub resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub restart: TemplateChild<gtk::Button>,
        #[template_child]
        pub upgrades: TemplateChild<gtk::Button>,
        #[template_child]
        pub free_seat: TemplateChild<gtk::Label>,
        #[template_child]
        pub change_seats: TemplateChild<gtk::Button>,
        #[template_child]
        pub goal_scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub goals: TemplateChild<GoalPanel>,
        #[template_child]
        pub result: TemplateChild<ResultPanel>,
        #[template_child]
        pub status: TemplateChild<StatusBar>,
        #[template_child]
        pub puzzle_bar: TemplateChild<PuzzleBar>,
        #[template_child]
        pub replay: TemplateChild<ReplayBar>,
        /// Shows the piece that is being dragged.
        #[template_child]
        pub drag_layer: TemplateChild<PictureLayer>,
        /// Where the board is, or would be but for a pause.
        pub board_place: Cell<Rect>,
        pub is_low: Cell<bool>,
        pub drags: OnceCell<[Rc<PieceDrag>; 4]>,
        /// That of the round in view.
        pub supply: Cell<Option<&'static dyn SupplyView>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayArea {
        const NAME: &str = "SpillwayPlayArea";
        type Type = super::PlayArea;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("play-area");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PlayArea {
        fn constructed(&self) {
            self.parent_constructed();
            self.board.leave_land_to_window();
            queues::attach(self.obj().upcast_ref(), [&self.queue, &self.second_queue]);
            compat::add_breakpoint(
                &*self.obj(),
                |size| size.height < zoom::for_text(HEIGHT_FOR_LONG_TALLY),
                |area, is_low| {
                    area.imp().is_low.set(is_low);
                    area.order_result();
                },
            );
        }

        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for PlayArea {
        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            self.obj().lay_out(width, height);
        }

        /// Tab goes in the template's order. GTK would go by where things are on the screen.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            use gtk::DirectionType::{Left, TabBackward, Up};
            let mut parts: Vec<_> = crate::ui::children(self.obj().upcast_ref()).collect();
            if matches!(direction, TabBackward | Up | Left) {
                parts.reverse();
            }
            let from = parts
                .iter()
                .position(|part| Some(part) == self.obj().focus_child().as_ref());
            // A scrolled window with nothing in it to focus still says that it took the focus.
            let takes_focus = |part: &gtk::Widget| {
                part.child_focus(direction) && self.obj().focus_child().as_ref() == Some(part)
            };
            parts[from.unwrap_or(0)..].iter().any(takes_focus)
        }
    }
}

glib::wrapper! {
    pub struct PlayArea(ObjectSubclass<imp::PlayArea>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PlayArea {
    /// Lets pieces be dragged to the board of this session, and pipes be drawn on it.
    pub fn attach(&self, session: &Session, players: &Players) {
        let imp = self.imp();
        stroke::attach(&imp.board, session, players);
        let sources: [Rc<dyn PieceSource>; 4] = [
            Rc::new(imp.queue.get()),
            Rc::new(imp.second_queue.get()),
            Rc::new(imp.tray.get()),
            Rc::new(LaidPieces::new(&imp.board, session)),
        ];
        let drag = |source| PieceDrag::attach(self, &imp.board, source, &imp.drag_layer);
        imp.drags.get_or_init(|| sources.map(drag));
    }

    pub fn board(&self) -> &BoardView {
        &self.imp().board
    }

    pub fn plot(&self) -> Plot {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.imp().board_place.get();
        let metrics = Metrics::fit(self.board().grid_size(), width, height);
        Plot {
            metrics: metrics.centred_in(width + 2 * x, height + 2 * y),
            palette: self.board().palette(),
            is_hidden: !self.board().get_visible(),
        }
    }

    pub fn result(&self) -> &ResultPanel {
        &self.imp().result
    }

    /// Gives the focus to the button of a control, in whichever bar is in view.
    pub fn focus_button(&self, control: Control) {
        if let Some(supply) = self.imp().supply.get() {
            supply.focus_button(self.imp(), control);
        }
    }

    pub fn has_focus_in_a_bar(&self) -> bool {
        let imp = self.imp();
        [
            imp.status.focus_child(),
            imp.puzzle_bar.focus_child(),
            imp.kit.focus_child(),
        ]
        .iter()
        .any(Option::is_some)
    }

    /// Gives the focus to whatever the player is most likely to want next.
    pub fn focus_default(&self) {
        let imp = self.imp();
        if imp.replay.get_visible() {
            imp.replay.focus_default();
        } else if imp.curtain.get_visible() {
            imp.resume.grab_focus();
        } else if !imp.result.focus_default() {
            imp.board.grab_focus();
        }
    }

    /// Ends a drag, and says whether there was one.
    pub fn put_back(&self) -> bool {
        self.imp()
            .drags
            .get()
            .into_iter()
            .flatten()
            .any(|drag| drag.put_back())
    }

    /// Puts the column under the board, or beside it.
    pub fn set_stacked(&self, is_stacked: bool) {
        let imp = self.imp();
        set_class(self, "stacked", is_stacked);
        imp.queue.set_upright(!is_stacked);
        imp.second_queue.set_upright(!is_stacked);
        imp.goals.set_compact(is_stacked);
        imp.kit.set_compact(is_stacked);
        imp.status.set_compact(is_stacked);
        imp.result.set_compact(is_stacked);
        self.order_result();
        self.queue_allocate();
    }

    fn order_result(&self) {
        let imp = self.imp();
        imp.result
            .set_tally_last(self.has_css_class("stacked") || imp.is_low.get());
    }

    /// Shows the update, and says whether the focus now belongs somewhere else.
    pub fn update(&self, update: &Update) -> bool {
        let imp = self.imp();
        let swapped = imp.curtain.get_visible() != update.paused;
        imp.board.set_visible(!update.paused);
        imp.curtain.set_visible(update.paused);
        if update.paused {
            self.fill_curtain(update);
        }
        let supply = supply::view_of(update.scene.round.supply());
        let before = imp.supply.replace(Some(supply));
        imp.kit.set_visible(update.scene.stock.is_some());
        if before.is_none_or(|before| before.bar(imp) != supply.bar(imp)) {
            self.hide_supplies();
        }
        supply.show(imp, update);
        if supply::ends_a_drag(update) {
            self.put_back();
        }
        self.show_advice(update);

        imp.goals.update(update, imp.board.orientation());
        set_shown(&*imp.goal_scroller, update.scene.phase == Phase::Playing);
        let has_come_to_life = imp.result.update(update);
        imp.replay.update(update);
        swapped || has_come_to_life || update.cause.is_new_board()
    }

    fn hide_supplies(&self) {
        let imp = self.imp();
        imp.queue.set_visible(false);
        imp.second_queue.set_visible(false);
        imp.status.set_visible(false);
        imp.tray.set_visible(false);
        imp.puzzle_bar.set_visible(false);
    }

    fn fill_curtain(&self, update: &Update) {
        let imp = self.imp();
        let can = |ability| update.abilities.contains(ability);
        imp.restart.set_visible(can(Abilities::RESTART));
        imp.upgrades.set_visible(update.scene.stock.is_some());
        imp.change_seats.set_visible(can(Abilities::CHANGE_SEATS));
        let has_seats = update.scene.setup.has_two_people();
        let note = words::free_seat(update.hands.party).filter(|_| has_seats);
        imp.free_seat.set_visible(note.is_some());
        let note = note.unwrap_or_default();
        set_text(&imp.free_seat, &note);
        set_accessible_description(&*imp.resume, &note);
    }

    fn show_advice(&self, update: &Update) {
        let advice = &self.imp().advice;
        let is_live = update.watching.is_none();
        // Advice names keys and buttons, and a redraw may be for others.
        if update.cause.is_new_board() || update.cause == Cause::Redraw {
            let possible = is_live.then(|| update.possible_advice());
            advice.keep_room_for(possible.unwrap_or_default());
        }
        if update.cause != Cause::Time || !update.events.is_empty() {
            let text = update.advice();
            advice.set_text(
                &text
                    .filter(|_| is_live && !update.paused)
                    .unwrap_or_default(),
            );
        }
    }

    fn lay_out(&self, width: i32, height: i32) {
        let imp = self.imp();
        let em = self
            .pango_context()
            .font_description()
            .map_or(0, |font| font.size());
        let em = f64::from(em) / f64::from(gtk::pango::SCALE);
        let least_width = |bar: &gtk::Widget| bar.measure(Horizontal, -1).1;
        let supply = imp.supply.get().unwrap_or(&supply::QueuesView);
        let (bar, panel) = (&supply.bar(imp), supply.panel(imp));
        let panel_height = panel.as_ref().map(|it| move |width| height_of(it, width));
        let demands = Demands {
            em,
            grid: imp.board.grid_size(),
            rack: imp.queue.rack(),
            tray: panel_height.as_ref().map(|it| it as _),
            has_two_queues: panel.is_none() && imp.queue.owner().is_some(),
            // Advice must not crowd the board out of a low window.
            advice: &|width| height_of(&*imp.advice, width).min(height / 5),
            kit: &|width| height_of(&*imp.kit, width),
            goals: &|width| height_of(&*imp.goals, width),
            status: &|width| height_of(bar, width),
            replay: &|width| height_of(&*imp.replay, width),
            result: &|width| imp.result.full_height(width),
            least_bar_width: least_width(bar).max(least_width(imp.replay.upcast_ref())),
        };
        let layout = Arrangement::new(width, height, demands);
        for (child, rect) in [
            (imp.advice.upcast_ref::<gtk::Widget>(), layout.advice),
            (imp.board.upcast_ref(), layout.board),
            (imp.curtain.upcast_ref(), layout.board),
            (imp.queue.upcast_ref(), layout.queues[Seat::First]),
            (imp.second_queue.upcast_ref(), layout.queues[Seat::Second]),
            (imp.kit.upcast_ref(), layout.kit),
            (imp.goal_scroller.upcast_ref(), layout.goals),
            (bar, layout.status),
            (imp.tray.upcast_ref(), layout.queues[Seat::First]),
            (imp.replay.upcast_ref(), layout.replay),
            (imp.result.upcast_ref(), layout.result),
            (imp.drag_layer.upcast_ref(), Rect::new(0, 0, width, height)),
        ] {
            place_child(child, rect.in_reading_order(self));
        }
        imp.board_place.set(layout.board.in_reading_order(self));
    }
}

fn height_of(widget: &impl IsA<gtk::Widget>, width: i32) -> i32 {
    let least_width = widget.measure(Horizontal, -1).0;
    widget.measure(Vertical, width.max(least_width)).0
}
