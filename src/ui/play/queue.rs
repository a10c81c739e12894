//! The coming pieces.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use glib::clone;
use gtk::subclass::prelude::*;

use crate::clock::{Animation, AnimationClock, Span};
use crate::game::{Piece, Scenery, Seat, Seating};
use crate::model::Update;
use crate::orientation::Orientation;
use crate::paint::{Pen, Rack};
use crate::ui::{set_accessible_name, theme};
use crate::words;

const SLIDE_MS: u64 = 170;
/// That of the queue that the next piece will not come from.
const RESTING_OPACITY: f64 = 0.55;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct QueueView {
        /// The visible pieces and then the reserve, next first, as they are on the screen.
        pub pieces: RefCell<Vec<Piece>>,
        /// Whose it is, where there are two.
        pub owner: Cell<Option<(Seating, Seat)>>,
        pub slots: Cell<usize>,
        pub upright: Cell<bool>,
        pub picked_up: Cell<bool>,
        pub concealed: Cell<bool>,
        /// The share of its rival's wait that is left.
        pub wait: Cell<Option<f64>>,
        pub scenery: Cell<Scenery>,
        pub placed: Cell<usize>,
        /// How many pieces had left the queue when it was last drawn.
        pub front: Cell<usize>,
        /// How many slots the pieces still have to slide.
        pub lag: Cell<f64>,
        pub slide: Cell<Option<Animation>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for QueueView {
        const NAME: &str = "SpillwayQueueView";
        type Type = super::QueueView;
        type ParentType = gtk::DrawingArea;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for QueueView {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_draw_func(|area, cr, _, _| {
                if let Some(queue) = area.downcast_ref::<super::QueueView>() {
                    queue.draw(cr);
                }
            });
            theme::watch(&*self.obj(), WidgetExt::queue_draw);
        }
    }

    impl WidgetImpl for QueueView {}
    impl DrawingAreaImpl for QueueView {}
}

glib::wrapper! {
    pub struct QueueView(ObjectSubclass<imp::QueueView>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl QueueView {
    /// With `drag_ends`, a dropped piece leaves the queue without making it slide again.
    pub fn update(&self, seat: Seat, update: &Update, orientation: Orientation, drag_ends: bool) {
        let imp = self.imp();
        let scene = &update.scene;
        let queue = &scene.queues[seat];
        let is_resting = scene.seating() == Seating::TwoQueues
            && scene.seat != seat
            && update.watching.is_none();
        self.set_opacity(if is_resting { RESTING_OPACITY } else { 1.0 });
        imp.picked_up.set(imp.picked_up.get() && !drag_ends);
        if update.cause.is_new_board() {
            imp.slots.set(scene.setup.settings.queue_length);
            imp.owner
                .set((scene.seating() != Seating::Alone).then_some((scene.seating(), seat)));
            imp.front.set(queue.placed);
            imp.scenery.set(scene.round.board().scenery);
            self.queue_resize();
        }
        imp.placed.set(queue.placed);
        let wait = scene
            .round
            .wait_of(seat)
            .zip(scene.round.rules().misfit_wait_ms);
        let wait = wait.map(|(left, whole)| left as f64 / whole as f64);
        if imp.wait.replace(wait) != wait {
            self.queue_draw();
        }
        let pieces: Vec<_> = queue
            .pieces
            .iter()
            .copied()
            .chain(queue.reserve)
            .map(|piece| orientation.piece_on_screen(piece))
            .collect();
        let concealment_changed = imp.concealed.replace(update.paused) != update.paused;
        if imp.pieces.replace(pieces.clone()) != pieces
            || concealment_changed
            || update.cause.is_new_board()
        {
            self.refresh();
        }
    }

    /// Whose it is, where there are two.
    pub fn owner(&self) -> Option<Seat> {
        self.imp().owner.get().map(|(_, seat)| seat)
    }

    pub fn rack(&self) -> Rack {
        Rack {
            slots: self.imp().slots.get(),
            upright: self.imp().upright.get(),
        }
    }

    pub fn set_upright(&self, upright: bool) {
        self.imp().upright.set(upright);
        self.queue_draw();
    }

    /// The next piece, if `point` is on it.
    pub fn next_piece_at(&self, (x, y): (f64, f64)) -> Option<Piece> {
        let (left, top) = self.rack().slot(0.0);
        let on_it = x / self.cell() >= left - Rack::RIM && y / self.cell() >= top - Rack::RIM;
        self.imp()
            .pieces
            .borrow()
            .first()
            .copied()
            .filter(|_| on_it)
    }

    /// Shows the queue without its next piece, or with it back at the front.
    pub fn set_picked_up(&self, picked_up: bool) {
        self.imp().picked_up.set(picked_up);
        self.refresh();
    }

    /// The size of one slot in pixels.
    pub fn cell(&self) -> f64 {
        let (width, height) = self.rack().size();
        (f64::from(self.width()) / width).min(f64::from(self.height()) / height)
    }

    fn shown(&self) -> Vec<Piece> {
        let imp = self.imp();
        let count = if imp.concealed.get() {
            0
        } else {
            imp.slots.get()
        };
        let pieces = imp.pieces.borrow();
        pieces
            .iter()
            .copied()
            .skip(imp.picked_up.get().into())
            .take(count)
            .collect()
    }

    fn refresh(&self) {
        let owner = self
            .imp()
            .owner
            .get()
            .map(|(seating, seat)| words::seat_name(seating, seat));
        set_accessible_name(
            self,
            &words::sentences(owner.into_iter().chain([words::queue_label(&self.shown())])),
        );
        self.queue_draw();

        let imp = self.imp();
        let front = imp.placed.get() + usize::from(imp.picked_up.get());
        let moved = front as f64 - imp.front.replace(front) as f64;
        if moved != 0.0 && theme::animations_enabled() {
            self.slide((imp.lag.get() + moved).clamp(-1.0, 1.0));
        }
    }

    fn slide(&self, lag: f64) {
        let step = clone!(
            #[weak(rename_to = queue)]
            self,
            move |time| {
                let left = 1.0 - adw::Easing::EaseOutCubic.ease(time);
                queue.imp().lag.set(lag * left);
                queue.queue_draw();
            }
        );
        self.imp().lag.set(lag);
        let slide = AnimationClock::shared().play(Span::of(SLIDE_MS), step);
        self.imp().slide.set(Some(slide));
    }

    fn draw(&self, cr: &cairo::Context) {
        let palette = theme::palette().in_scenery(self.imp().scenery.get());
        let pen = Pen::new(cr, &palette);
        pen.at((0.0, 0.0), self.cell(), || {
            pen.rack(
                self.rack(),
                &self.shown(),
                self.owner(),
                self.imp().lag.get(),
            );
            if let Some(share) = self.imp().wait.get() {
                pen.rack_wait(self.rack(), share);
            }
            if let Some(seat) = self.owner() {
                let (x, y) = self.rack().slot(0.0);
                pen.at((x + 0.72, y + 0.72), 0.42, || pen.seat_mark(seat));
            }
        });
    }
}
