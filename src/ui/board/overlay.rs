//! All that moves on the board: the alarm on its frame, the water's front, and the effects.
//!
//! Each is a render node with bounds of its own, so GTK repaints only those.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::gsk;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BoardView;
use super::effect::{Depth, Effect};
use super::static_board::over_frame;
use crate::clock::{Animation, AnimationClock};
use crate::game::{Danger, Pos};
use crate::paint::Flow;
use crate::ui::theme;

/// How the water moves when the system asks for no animations, or is saving power.
const STEPS_WITHOUT_ANIMATION: u32 = 8;
/// Nearly all of the cost of flow is the toolkit's cost of a frame, and this halves the frames.
const PIXELS_PER_STEP: u32 = 2;

#[derive(Default)]
pub struct Overlay {
    danger: Cell<Danger>,
    alarm: RefCell<Option<gsk::RenderNode>>,
    water: RefCell<Option<(Flow, gsk::RenderNode)>>,
    effects: RefCell<Vec<Playing>>,
}

struct Playing {
    effect: Effect,
    /// From 0 to 1, at which it is over.
    time: Rc<Cell<f64>>,
    _animation: Animation,
}

impl BoardView {
    /// Plays an effect, unless the system asks for no animations.
    pub fn play(&self, effect: Effect) {
        if !theme::animations_enabled() || !self.is_mapped() {
            return;
        }
        let time = Rc::new(Cell::new(0.0));
        let step = glib::clone!(
            #[weak(rename_to = board)]
            self,
            #[strong]
            time,
            move |now| {
                time.set(now);
                board.queue_draw();
            }
        );
        let mut effects = self.imp().overlay.effects.borrow_mut();
        effects.retain(|playing| playing.time.get() < 1.0);
        effects.push(Playing {
            _animation: AnimationClock::shared().play(effect.timing().0, step),
            effect,
            time,
        });
        self.queue_draw();
    }

    /// Lets text float up from a cell, unless the system is saving power.
    pub fn float(&self, pos: Pos, text: &str, gain: bool) {
        let label =
            (!theme::is_saving_power()).then(|| self.canvas().label(self.upcast_ref(), text, gain));
        if let Some(label) = label.flatten() {
            self.play(Effect::Float(pos, label));
        }
    }

    pub fn stop_effects(&self) {
        self.imp().overlay.effects.take();
        self.queue_draw();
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
                if effect.timing().1 == depth && time.get() < 1.0 {
                    effect.draw(snapshot, self.canvas(), time.get());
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
        let is_smooth =
            !self.interactive() || theme::animations_enabled() && !theme::is_saving_power();
        let pixels = self.canvas().metrics.cell.unsigned_abs();
        self.imp().flow_steps.set(if is_smooth {
            pixels.div_ceil(PIXELS_PER_STEP)
        } else {
            STEPS_WITHOUT_ANIMATION
        });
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

    fn paint_alarm(&self) {
        let (overlay, canvas) = (&self.imp().overlay, self.canvas());
        let danger = overlay.danger.get();
        let colour = canvas.palette.danger.faded(0.85 * danger.share());
        (overlay.alarm)
            .replace((danger > Danger::NONE).then(|| over_frame(canvas.metrics, colour)));
        self.queue_draw();
    }
}
