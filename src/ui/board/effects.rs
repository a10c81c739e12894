//! Decorations that play by themselves. They take no input, and the game never waits for them.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{graphene, gsk, pango};

use crate::clock::Timer;
use crate::game::{Piece, Side};
use crate::orientation::{Orientation, ScreenPos};
use crate::paint::{Colour, Look, Metrics, Palette, Pen, ease_out};
use crate::ui::picture_layer::Spot;
use crate::ui::theme;

#[derive(Debug, Clone)]
pub enum Decoration {
    Settle(Look),
    Shatter(Piece),
    Splash(Side),
    Pulse(Side),
    Sparkle,
    /// The land of a cell coming to life.
    Thrive(Look),
    /// Text that floats up, in the colour of a gain or of a loss.
    Float {
        text: String,
        gain: bool,
    },
}

impl Decoration {
    pub(super) fn on_screen(self, orientation: Orientation) -> Self {
        match self {
            Self::Settle(look) => Self::Settle(look.on_screen(orientation)),
            Self::Shatter(piece) => Self::Shatter(orientation.piece_on_screen(piece)),
            Self::Splash(side) => Self::Splash(orientation.side_on_screen(side)),
            Self::Pulse(side) => Self::Pulse(orientation.side_on_screen(side)),
            Self::Sparkle | Self::Thrive(_) | Self::Float { .. } => self,
        }
    }

    pub fn duration(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Settle(_) => 130,
            Self::Shatter(_) | Self::Pulse(_) | Self::Sparkle => 480,
            Self::Splash(_) => 700,
            Self::Float { .. } => 800,
            Self::Thrive(_) => 900,
        })
    }

    /// The time between its frames.
    fn frame(&self) -> Duration {
        Duration::from_millis(match self {
            // It drifts slowly, and is up for much of a round.
            Self::Float { .. } => 80,
            // Much of the board is painted afresh each time.
            Self::Thrive(_) => 33,
            _ => 16,
        })
    }
}

struct Running {
    decoration: Decoration,
    pos: ScreenPos,
    /// On the monotonic clock.
    starts: i64,
    /// A float's text, painted once and then only moved.
    text: Option<gsk::RenderNode>,
}

impl Running {
    fn time(&self, now: i64) -> f64 {
        (now - self.starts) as f64 / self.decoration.duration().as_micros() as f64
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Effects {
        pub(super) running: RefCell<Vec<Running>>,
        pub metrics: Cell<Metrics>,
        pub palette: Cell<Palette>,
        pub next_frame: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Effects {
        const NAME: &str = "SpillwayEffects";
        type Type = super::Effects;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Effects {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_can_target(false);
        }
    }

    impl WidgetImpl for Effects {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let now = glib::monotonic_time();

            for running in self.running.borrow().iter() {
                let time = running.time(now);
                if (0.0..1.0).contains(&time) {
                    self.obj().draw(snapshot, running, time);
                }
            }
        }

        fn unmap(&self) {
            self.obj().clear();
            self.parent_unmap();
        }
    }
}

glib::wrapper! {
    pub struct Effects(ObjectSubclass<imp::Effects>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Effects {
    pub fn set_metrics(&self, metrics: Metrics) {
        self.imp().metrics.set(metrics);
    }

    pub fn set_palette(&self, palette: Palette) {
        self.imp().palette.set(palette);
    }

    /// Plays a decoration on a cell after `delay`, unless the system asks for no animations.
    pub fn play(&self, decoration: Decoration, pos: ScreenPos, delay: Duration) {
        let is_costly = matches!(decoration, Decoration::Float { .. }) && theme::is_saving_power();
        if !theme::animations_enabled() || is_costly || !self.is_mapped() {
            return;
        }
        let text = match &decoration {
            Decoration::Float { text, gain } => self.paint_text(text, *gain),
            _ => None,
        };
        self.imp().running.borrow_mut().push(Running {
            decoration,
            pos,
            starts: glib::monotonic_time() + delay.as_micros() as i64,
            text,
        });
        self.tick();
    }

    pub fn clear(&self) {
        if !self.imp().running.take().is_empty() {
            self.queue_draw();
        }
    }

    /// A timer and not the frame clock, which would wake the process for every frame of the screen.
    fn tick(&self) {
        let imp = self.imp();
        let now = glib::monotonic_time();
        imp.running
            .borrow_mut()
            .retain(|running| running.time(now) < 1.0);
        self.queue_draw();
        let frame = |running: &Running| running.decoration.frame();
        if let Some(wait) = imp.running.borrow().iter().map(frame).min() {
            imp.next_frame.start(wait, self, Self::tick);
        }
    }

    fn draw(&self, snapshot: &gtk::Snapshot, running: &Running, time: f64) {
        let spot = Spot::of_cell(self.imp().metrics.get(), running.pos);
        let paint = |overhang, draw: &dyn Fn(Pen)| {
            snapshot.append_node(spot.paint(overhang, &self.imp().palette.get(), draw));
        };
        match running.decoration {
            Decoration::Settle(look) => paint(0.1, &|pen| pen.settle(look, time)),
            Decoration::Shatter(piece) => paint(0.8, &|pen| pen.shatter(piece, time)),
            Decoration::Splash(side) => paint(1.4, &|pen| pen.splash(side, time)),
            Decoration::Pulse(side) => paint(1.0, &|pen| pen.pulse(side, time)),
            Decoration::Thrive(look) => paint(0.0, &|pen| pen.growing_tile(look, time)),
            Decoration::Sparkle => paint(0.0, &|pen| pen.sparkle(time)),
            Decoration::Float { .. } => {
                if let Some(text) = &running.text {
                    self.draw_float(snapshot, text, spot, time);
                }
            }
        }
    }

    fn draw_float(&self, snapshot: &gtk::Snapshot, text: &gsk::RenderNode, spot: Spot, time: f64) {
        let (width, height) = (
            f64::from(text.bounds().width()),
            f64::from(text.bounds().height()),
        );
        let room = (f64::from(self.width()) - width).max(0.0);
        let x = (spot.corner.0 + (spot.size - width) / 2.0).clamp(0.0, room);
        let y = spot.corner.1 + spot.size * (0.35 - 0.4 * ease_out(time)) - height / 2.0;
        snapshot.save();
        snapshot.translate(&graphene::Point::new(x.round() as f32, y.round() as f32));
        snapshot.push_opacity((5.0 * (1.0 - time)).min(1.0));
        snapshot.append_node(text);
        snapshot.pop();
        snapshot.restore();
    }

    fn paint_text(&self, text: &str, gain: bool) -> Option<gsk::RenderNode> {
        let size = (f64::from(self.imp().metrics.get().cell) * 0.24).max(11.0);
        let mut font = self.pango_context().font_description()?;
        font.set_weight(pango::Weight::Heavy);
        font.set_absolute_size(size * f64::from(pango::SCALE));
        let layout = self.create_pango_layout(Some(text));
        layout.set_font_description(Some(&font));

        let palette = self.imp().palette.get();
        let padding = (size / 2.0).round() as f32;
        let (width, height) = layout.pixel_size();
        let pill = graphene::Rect::new(0.0, 0.0, width as f32 + 2.0 * padding, height as f32);
        let (back, front) = if gain {
            (palette.channel, palette.dial)
        } else {
            (palette.valve.shade, Colour::WHITE)
        };
        let snapshot = gtk::Snapshot::new();
        snapshot.push_rounded_clip(&gsk::RoundedRect::from_rect(pill, pill.height() / 2.0));
        snapshot.append_color(&theme::rgba(back), &pill);
        snapshot.pop();
        snapshot.translate(&graphene::Point::new(padding, 0.0));
        snapshot.append_layout(&layout, &theme::rgba(front));
        snapshot.to_node()
    }
}
