//! The effects that play over the board. They take no input, and the game never waits for them.
//!
//! To add one, give it a variant, a row in `timing` and an arm in `draw`.

use gtk::prelude::*;
use gtk::{graphene, gsk, pango};

use crate::clock::Span;
use crate::game::{Piece, Pos, Side};
use crate::orientation::Orientation;
use crate::paint::{Colour, Look, Metrics, Palette, Pen, ease_out};
use crate::ui::picture_layer::Spot;
use crate::ui::theme;

const SPARKLE_MS: u64 = 480;
/// How long a glint takes from the first of its cells to the last.
const GLINT_RUN_MS: u64 = 450;

/// Cells, pieces and sides are as the record has them.
#[derive(Debug, Clone)]
pub enum Effect {
    Settle(Pos, Look),
    Shatter(Pos, Piece),
    Splash(Pos, Side),
    Pulse(Pos, Side),
    Sparkle(Pos),
    /// A sparkle that runs through these cells.
    Glint(Vec<Pos>),
    /// The land of these cells coming to life.
    Thrive(Vec<(Pos, Look)>),
    /// A label, made by [`Canvas::label`], that floats up.
    Float(Pos, gsk::RenderNode),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    UnderWater,
    /// Over the cells' marks too.
    OnTop,
}

impl Effect {
    pub fn timing(&self) -> (Span, Depth) {
        match self {
            Self::Settle(..) => (Span::of(130), Depth::UnderWater),
            Self::Shatter(..) | Self::Pulse(..) => (Span::of(480), Depth::OnTop),
            Self::Splash(..) => (Span::of(700), Depth::OnTop),
            Self::Sparkle(_) => (Span::of(SPARKLE_MS), Depth::OnTop),
            Self::Glint(_) => (Span::of(GLINT_RUN_MS + SPARKLE_MS), Depth::OnTop),
            // Much of the board is painted afresh each time.
            Self::Thrive(_) => (Span::of(900).every(33), Depth::UnderWater),
            // It drifts slowly, and is up for much of a round.
            Self::Float(..) => (Span::of(800).every(80), Depth::OnTop),
        }
    }

    /// `time` goes from 0 to 1.
    pub fn draw(&self, snapshot: &gtk::Snapshot, canvas: Canvas, time: f64) {
        // A picture may reach `overhang` cells beyond its own.
        let paint = |pos, overhang, draw: &dyn Fn(Pen)| {
            snapshot.append_node(canvas.spot(pos).paint(overhang, &canvas.palette, draw));
        };
        let turned = canvas.orientation;
        match *self {
            Self::Settle(pos, look) => {
                paint(pos, 0.1, &|pen| pen.settle(look.on_screen(turned), time))
            }
            Self::Shatter(pos, piece) => paint(pos, 0.8, &|pen| {
                pen.shatter(turned.piece_on_screen(piece), time)
            }),
            Self::Splash(pos, side) => paint(pos, 1.4, &|pen| {
                pen.splash(turned.side_on_screen(side), time)
            }),
            Self::Pulse(pos, side) => paint(pos, 1.0, &|pen| {
                pen.pulse(turned.side_on_screen(side), time)
            }),
            Self::Sparkle(pos) => paint(pos, 0.0, &|pen| pen.sparkle(time)),
            Self::Glint(ref cells) => {
                let now = time * (GLINT_RUN_MS + SPARKLE_MS) as f64;
                for (index, &pos) in cells.iter().enumerate() {
                    let starts = GLINT_RUN_MS as f64 * index as f64 / cells.len() as f64;
                    let time = (now - starts) / SPARKLE_MS as f64;
                    if (0.0..1.0).contains(&time) {
                        paint(pos, 0.0, &|pen| pen.sparkle(time));
                    }
                }
            }
            Self::Thrive(ref cells) => {
                for &(pos, look) in cells {
                    paint(pos, 0.0, &|pen| pen.growing_tile(look, time));
                }
            }
            Self::Float(pos, ref label) => draw_float(snapshot, canvas, label, pos, time),
        }
    }
}

/// Where the board's cells are on the screen, and its colours.
#[derive(Debug, Clone, Copy, Default)]
pub struct Canvas {
    pub metrics: Metrics,
    pub orientation: Orientation,
    pub palette: Palette,
}

impl Canvas {
    pub fn spot(self, pos: Pos) -> Spot {
        Spot::of_cell(self.metrics, self.orientation.pos_on_screen(pos))
    }

    /// Text in the font of `widget`, in the colour of a gain or of a loss. It is painted once, and then only moved.
    pub fn label(self, widget: &gtk::Widget, text: &str, gain: bool) -> Option<gsk::RenderNode> {
        let size = (f64::from(self.metrics.cell) * 0.24).max(11.0);
        let mut font = widget.pango_context().font_description()?;
        font.set_weight(pango::Weight::Heavy);
        font.set_absolute_size(size * f64::from(pango::SCALE));
        let layout = widget.create_pango_layout(Some(text));
        layout.set_font_description(Some(&font));

        let padding = (size / 2.0).round() as f32;
        let (width, height) = layout.pixel_size();
        let pill = graphene::Rect::new(0.0, 0.0, width as f32 + 2.0 * padding, height as f32);
        let (back, front) = if gain {
            (self.palette.channel, self.palette.dial)
        } else {
            (self.palette.valve.shade, Colour::WHITE)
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

fn draw_float(
    snapshot: &gtk::Snapshot,
    canvas: Canvas,
    label: &gsk::RenderNode,
    pos: Pos,
    time: f64,
) {
    let spot = canvas.spot(pos);
    let [width, height] = [label.bounds().width(), label.bounds().height()].map(f64::from);
    let widget_width = canvas.metrics.width() + 2 * canvas.metrics.origin.0;
    let room = (f64::from(widget_width) - width).max(0.0);
    let x = (spot.corner.0 + (spot.size - width) / 2.0).clamp(0.0, room);
    let y = spot.corner.1 + spot.size * (0.35 - 0.4 * ease_out(time)) - height / 2.0;
    snapshot.save();
    snapshot.translate(&graphene::Point::new(x.round() as f32, y.round() as f32));
    snapshot.push_opacity((5.0 * (1.0 - time)).min(1.0));
    snapshot.append_node(label);
    snapshot.pop();
    snapshot.restore();
}
