//! All that moves on the board: the alarm round its edge, the water's front, and the effects.
//!
//! Each is a render node with bounds of its own, so GTK repaints only those.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{graphene, gsk};

use super::BoardView;
use super::effect::{Depth, Effect, Emphasis};
use crate::clock::{Animation, AnimationClock};
use crate::game::{Danger, Tile};
use crate::paint::{Flow, Look, Tableau};
use crate::ui::theme;

/// The water's steps through a cell when the system asks for no animations, and when it is saving power.
const STEPS_WITHOUT_ANIMATION: u32 = 8;
const STEPS_SAVING_POWER: u32 = 4;
/// Nearly all of the cost of flow is the toolkit's cost of a frame, so the water does not have one for every pixel.
const PIXELS_PER_STEP: f64 = 2.5;

#[derive(Default)]
pub struct Overlay {
    danger: Cell<Danger>,
    alarm: RefCell<Option<gsk::RenderNode>>,
    water: RefCell<Option<(Flow, gsk::RenderNode)>>,
    effects: RefCell<Vec<Playing>>,
    /// The still picture as the effects have altered it.
    altered: RefCell<Tableau>,
}

struct Playing {
    effect: Effect,
    /// From 0 to 1, at which it is over. `None` until it starts.
    time: Rc<Cell<Option<f64>>>,
    _animation: Animation,
}

impl BoardView {
    /// Plays an effect, unless the system asks for no animations.
    pub fn play(&self, effect: Effect) {
        self.play_after(0, effect);
    }

    /// The same, so many milliseconds later than it would.
    pub fn play_after(&self, delay: u64, effect: Effect) {
        if !theme::animations_enabled() || !self.is_mapped() {
            return;
        }
        let (effects, canvas) = (&self.imp().overlay.effects, self.canvas());
        let outranks = |playing: &Playing| effect.outranks(&playing.effect, canvas);
        if effects
            .borrow()
            .iter()
            .any(|it| outranks(it) == Some(false))
        {
            return;
        }
        effects.borrow_mut().retain(|it| outranks(it).is_none());
        let span = effect.timing().0;
        let span = span.after(span.delay + delay);
        let time = Rc::new(Cell::new((span.delay == 0).then_some(0.0)));
        let step = glib::clone!(
            #[weak(rename_to = board)]
            self,
            #[strong]
            time,
            move |now| {
                time.set(Some(now));
                board.show_tableau();
                board.queue_draw();
            }
        );
        let _animation = AnimationClock::shared().play(span, step);
        effects.borrow_mut().push(Playing {
            effect,
            time,
            _animation,
        });
        self.show_tableau();
        self.queue_draw();
    }

    /// Text for an effect. There is none while the system is saving power.
    pub fn label(&self, text: &str, emphasis: Emphasis) -> Option<gsk::RenderNode> {
        let is_wanted = theme::animations_enabled() && !theme::is_saving_power();
        is_wanted.then(|| self.canvas().label(self.upcast_ref(), text, emphasis))?
    }

    pub fn stop_effects(&self) {
        self.imp().overlay.effects.take();
        self.show_tableau();
        self.queue_draw();
    }

    /// Gives the still board its picture, as far as the effects have got.
    pub(super) fn show_tableau(&self) {
        let (overlay, orientation) = (&self.imp().overlay, self.orientation());
        let mut tableau = self.imp().tableau.borrow().clone();
        let mut effects = overlay.effects.borrow_mut();
        effects.retain(|playing| playing.time.get() != Some(1.0));
        for Playing { effect, time, .. } in effects.iter() {
            effect.alter(&mut tableau, orientation, time.get().unwrap_or(0.0));
        }
        overlay.altered.replace(tableau.clone());
        for pos in effects.iter().filter_map(|playing| playing.effect.lifts()) {
            let index = tableau.index(orientation.pos_on_screen(pos));
            tableau.looks[index] = Look::bare(Tile::Empty);
        }
        self.imp().still.show(tableau);
    }

    pub fn show_danger(&self, danger: Danger) {
        if self.imp().overlay.danger.replace(danger) != danger {
            self.paint_alarm();
        }
    }

    /// Draws the overlay, with `draw_cells` between its two depths.
    pub(super) fn draw_overlay(&self, snapshot: &gtk::Snapshot, draw_cells: impl FnOnce()) {
        let overlay = &self.imp().overlay;
        let draw_effects = |depth| {
            for Playing { effect, time, .. } in overlay.effects.borrow().iter() {
                if let Some(time) = time.get().filter(|_| effect.timing().1 == depth) {
                    effect.draw(snapshot, self.canvas(), &overlay.altered.borrow(), time);
                }
            }
        };
        (overlay.alarm.borrow().iter()).for_each(|alarm| snapshot.append_node(alarm));
        draw_effects(Depth::UnderWater);
        (overlay.water.borrow().iter()).for_each(|(_, water)| snapshot.append_node(water));
        draw_cells();
        draw_effects(Depth::OnTop);
    }

    /// Paints the alarm and the water again, for another size or other colours.
    pub(super) fn repaint_overlay(&self) {
        let steps = match (self.interactive(), theme::animations_enabled()) {
            (true, _) if theme::is_saving_power() => STEPS_SAVING_POWER,
            (true, false) => STEPS_WITHOUT_ANIMATION,
            _ => (self.cell_size() / PIXELS_PER_STEP) as u32,
        };
        self.imp().flow_steps.set(steps);
        self.imp().overlay.water.take();
        self.paint_water();
        self.paint_alarm();
        self.notify_flow_steps();
    }

    pub(super) fn paint_water(&self) {
        let (canvas, mut water) = (self.canvas(), self.imp().overlay.water.borrow_mut());
        let round = self.imp().round.borrow();
        let flow = round
            .as_ref()
            .map(|it| Flow::of_round(it, self.flow_steps()).on_screen(canvas.orientation));
        if water.as_ref().map(|(shown, _)| *shown) != flow {
            *water = flow.map(|flow| {
                let spot = canvas.spot(flow.step().pos);
                (
                    flow,
                    spot.paint(flow.overhang(), &canvas.palette, |pen| pen.flow(flow)),
                )
            });
            self.queue_draw();
        }
    }

    /// Four bars, so that GTK repaints nothing between them.
    fn paint_alarm(&self) {
        let (overlay, canvas) = (&self.imp().overlay, self.canvas());
        let (danger, metrics) = (overlay.danger.get(), canvas.metrics);
        let colour = theme::rgba(canvas.palette.danger.faded(0.3 + 0.6 * danger.share()));
        let (left, top) = metrics.corner(Default::default());
        let [width, height] =
            [metrics.columns, metrics.rows].map(|cells| f64::from(cells * metrics.cell));
        let thick = (f64::from(metrics.frame()) * (0.2 + 0.4 * danger.share())).ceil();
        let bar = |bounds: [f64; 4]| {
            let [x, y, width, height] = bounds.map(|length| length as f32);
            let shown = if danger > Danger::NONE {
                colour
            } else {
                gtk::gdk::RGBA::TRANSPARENT
            };
            gsk::ColorNode::new(&shown, &graphene::Rect::new(x, y, width, height)).upcast()
        };
        let bars = [
            [left - thick, top - thick, width + 2.0 * thick, thick],
            [left - thick, top + height, width + 2.0 * thick, thick],
            [left - thick, top, thick, height],
            [left + width, top, thick, height],
        ];
        (overlay.alarm).replace(
            self.interactive()
                .then(|| gsk::ContainerNode::new(&bars.map(bar)).upcast()),
        );
        self.queue_draw();
    }
}
