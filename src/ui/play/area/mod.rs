//! Holds the parts of the play page, and puts each where the layout says.

mod drag;
mod layout;
mod queues;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use self::drag::PieceDrag;
use self::layout::{Arrangement, Demands, Rect};
use super::card::ResultCard;
use super::queue::QueueView;
use super::replay_bar::ReplayBar;
use super::status_bar::StatusBar;
use crate::game::{Event, Leak, Phase, Pos, Seat, Seating};
use crate::model::{Cause, Summary, Update};
use crate::paint::Metrics;
use crate::ui::board::BoardView;
use crate::ui::picture_layer::PictureLayer;
use crate::ui::place_child;
use crate::words;

/// The advice has one line in an area this wide, and two or three in a narrower one.
const ADVICE_WIDTHS: [i32; 2] = [900, 520];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "play_area.ui")]
    pub struct PlayArea {
        #[template_child]
        pub advice: TemplateChild<gtk::Label>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub queue: TemplateChild<QueueView>,
        #[template_child]
        pub second_queue: TemplateChild<QueueView>,
        pub has_two_queues: Cell<bool>,
        /// Stands in for the board and the queue during a pause.
        #[template_child]
        pub curtain: TemplateChild<gtk::Box>,
        #[template_child]
        pub resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub card: TemplateChild<ResultCard>,
        #[template_child]
        pub bars: TemplateChild<gtk::Box>,
        #[template_child]
        pub status: TemplateChild<StatusBar>,
        #[template_child]
        pub replay: TemplateChild<ReplayBar>,
        /// Shows the piece that is being dragged.
        #[template_child]
        pub drag_layer: TemplateChild<PictureLayer>,
        pub drags: OnceCell<[Rc<PieceDrag>; 2]>,
        /// Decided for each board, so that it does not move when the advice goes.
        pub has_room_for_advice: Cell<bool>,
        /// The two cells that the card should leave in view.
        pub spill: Cell<[Pos; 2]>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayArea {
        const NAME: &str = "SpillwayPlayArea";
        type Type = super::PlayArea;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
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
            let both = [&*self.queue, &*self.second_queue];
            self.drags.get_or_init(|| {
                both.map(|queue| {
                    PieceDrag::attach(&*self.obj(), &self.board, queue, &self.drag_layer)
                })
            });
            queues::attach(self.obj().upcast_ref(), both);
        }

        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for PlayArea {
        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            self.obj().lay_out(width, height);
        }

        /// Gives the focus to whatever the player is most likely to want next.
        fn grab_focus(&self) -> bool {
            if self.replay.get_visible() {
                self.replay.grab_focus()
            } else if self.curtain.get_visible() {
                self.resume.grab_focus()
            } else {
                self.card.grab_focus() || self.board.grab_focus()
            }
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
            parts[from.unwrap_or(0)..]
                .iter()
                .any(|part| part.child_focus(direction))
        }
    }
}

glib::wrapper! {
    pub struct PlayArea(ObjectSubclass<imp::PlayArea>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PlayArea {
    pub fn board(&self) -> &BoardView {
        &self.imp().board
    }

    pub fn status(&self) -> &StatusBar {
        &self.imp().status
    }

    pub fn card(&self) -> &ResultCard {
        &self.imp().card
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

    /// Shows the update, and says whether the focus now belongs somewhere else.
    pub fn update(
        &self,
        update: &Update,
        with_tips: bool,
        summary: impl FnOnce() -> Summary,
    ) -> bool {
        let imp = self.imp();
        let scene = &update.scene;
        let playing = scene.phase == Phase::Playing;
        let is_first_players_piece = |event: &Event| matches!(event, Event::Placed { pos, .. } if !scene.round.is_second_players(*pos));
        let placed = update.events.iter().any(is_first_players_piece);
        let drag_ends = placed || update.cause.is_new_board() || update.paused || !playing;
        let swapped = imp.curtain.get_visible() != update.paused;
        imp.has_two_queues.set(scene.seating() != Seating::Alone);
        imp.queue
            .update(Seat::First, update, imp.board.orientation(), drag_ends);
        imp.second_queue
            .update(Seat::Second, update, imp.board.orientation(), drag_ends);
        if drag_ends {
            self.put_back();
        }
        if !playing {
            let end = scene.round.open_end().pos;
            imp.spill
                .set([end, Leak::of(&scene.round).map_or(end, |leak| leak.culprit)]);
        }

        if update.cause != Cause::Time || !update.events.is_empty() {
            self.show_advice(update, with_tips);
        }
        imp.board.set_visible(!update.paused);
        imp.queue.set_visible(playing && !update.paused);
        imp.queue.set_can_target(update.watching.is_none());
        imp.second_queue
            .set_visible(imp.queue.get_visible() && imp.has_two_queues.get());
        imp.second_queue
            .set_can_target(update.watching.is_none() && scene.seating() == Seating::TwoQueues);
        imp.curtain.set_visible(update.paused);
        imp.card.update(update, summary);
        imp.status.update(update);
        imp.replay.update(update);
        swapped || update.cause.is_new_board()
    }

    fn show_advice(&self, update: &Update, with_tips: bool) {
        let imp = self.imp();
        let advice = words::advice(&update.scene, with_tips).filter(|_| update.watching.is_none());
        if update.cause.is_new_board() {
            imp.has_room_for_advice.set(advice.is_some());
            self.queue_allocate();
        }
        let advice = advice.filter(|_| imp.has_room_for_advice.get() && !update.paused);
        imp.advice.set_visible(advice.is_some());
        if let Some(advice) = advice.filter(|advice| *advice != imp.advice.label()) {
            imp.advice.set_label(&advice);
        }
    }

    fn advice_height(&self, width: i32) -> i32 {
        let imp = self.imp();
        let lines = 1 + ADVICE_WIDTHS
            .iter()
            .filter(|needed| width < **needed)
            .count() as i32;
        let line_height = imp.advice.create_pango_layout(Some("X")).pixel_size().1;
        // Advice must not crowd the board out of a low window.
        let height = (lines * line_height + 2).min(self.height() / 6);
        if imp.has_room_for_advice.get() {
            height
        } else {
            0
        }
    }

    fn lay_out(&self, width: i32, height: i32) {
        let imp = self.imp();
        imp.queue.set_upright(width >= height);
        imp.second_queue.set_upright(width >= height);
        let mut rack = imp.queue.rack();
        if imp.has_two_queues.get() {
            // End to end, with a slot's room for the rims between them.
            rack.slots = 2 * rack.slots + 1;
        }
        let least_bars_width = imp.bars.measure(Horizontal, -1);
        let least_bars_width = least_bars_width.1.min(width).max(least_bars_width.0);
        let layout = Arrangement::new(
            width,
            height,
            Demands {
                grid: imp.board.grid_size(),
                rack,
                advice_height: self.advice_height(width),
                bars_height: imp.bars.measure(Vertical, least_bars_width).0,
                least_bars_width,
            },
        );

        let mirrored = |rect: Rect| match self.direction() {
            gtk::TextDirection::Rtl => Rect {
                x: width - rect.right(),
                ..rect
            },
            _ => rect,
        };
        let place = |child: &gtk::Widget, rect: Rect| {
            let Rect {
                x,
                y,
                width,
                height,
            } = mirrored(rect);
            place_child(child, x, y, width, height);
        };
        place(imp.advice.upcast_ref(), layout.advice);
        place(imp.board.upcast_ref(), layout.board);
        let [first, second] = if imp.has_two_queues.get() {
            layout.queue.split()
        } else {
            [layout.queue; 2]
        };
        place(imp.queue.upcast_ref(), first);
        place(imp.second_queue.upcast_ref(), second);
        place(imp.curtain.upcast_ref(), layout.stage);
        place(imp.bars.upcast_ref(), layout.bars);
        place_child(&*imp.drag_layer, 0, 0, width, height);
        imp.board.align_to_pixels();
        if imp.card.should_layout() {
            let spill = mirrored(self.spill_rect(mirrored(layout.board)));
            let least_width = imp.card.measure(Horizontal, -1).0;
            place(
                imp.card.upcast_ref(),
                layout.card(least_width, |width| imp.card.heights(width), spill),
            );
        }
    }

    fn spill_rect(&self, board: Rect) -> Rect {
        let metrics = Metrics::fit(self.board().grid_size(), board.width, board.height);
        let [one, other] = self
            .imp()
            .spill
            .get()
            .map(|pos| metrics.corner(self.board().orientation().pos_on_screen(pos)));
        Rect {
            x: board.x + one.0.min(other.0) as i32,
            y: board.y + one.1.min(other.1) as i32,
            width: (one.0 - other.0).abs() as i32 + metrics.cell,
            height: (one.1 - other.1).abs() as i32 + metrics.cell,
        }
    }
}
