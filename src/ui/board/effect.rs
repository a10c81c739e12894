//! The effects that play over the board. They take no input, and the game never waits for them.
//!
//! To add one, give it a variant, a row in `timing` and an arm in `draw` or in `alter`.

use gtk::prelude::*;
use gtk::{graphene, gsk, pango};

use crate::clock::Span;
use crate::game::{Piece, Pos, Round, Side, Step};
use crate::orientation::Orientation;
use crate::paint::{
    Colour, Green, LANDING, Look, Metrics, Palette, Pen, Tableau, ease_out, overshoot,
};
use crate::ui::landscape::Plot;
use crate::ui::picture_layer::Spot;
use crate::ui::theme;

const DROP_MS: u64 = 300;
/// How many cells' worth of time one cell takes to turn green, as a win spreads.
const GREENING: f64 = 2.5;

/// Cells, pieces and sides are as the record has them.
#[derive(Debug, Clone)]
pub enum Effect {
    /// A piece lands, and snaps onto its neighbours at these sides.
    Drop(Pos, Vec<Side>),
    /// Copper runs through these steps. Each has a label of what they are worth so far.
    Join(Vec<(Step, Option<gsk::RenderNode>)>),
    Shatter(Pos, Piece),
    Splash(Pos, Side),
    Pulse(Pos, Side),
    Burst(Pos),
    /// The green spreads over the board. Each cell has its distance from the water.
    Thrive(Vec<(Pos, usize)>),
    /// The water that has spilled spreads over the land.
    Flood,
    /// A label, made by [`Canvas::label`], that floats up for so many milliseconds.
    Float(Pos, gsk::RenderNode, u64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    UnderWater,
    /// Over the cells' marks too.
    OnTop,
}

/// When copper runs through so many steps. It starts as the piece lands.
pub fn joining_span(steps: usize) -> Span {
    Span::of((60 + 65 * steps as u64).min(900)).after((LANDING * DROP_MS as f64) as u64)
}

impl Effect {
    pub fn thrive(round: &Round) -> Self {
        Self::Thrive(
            round
                .board()
                .cells()
                .map(|(pos, _)| (pos, round.steps_from_water(pos)))
                .collect(),
        )
    }

    pub fn timing(&self) -> (Span, Depth) {
        match self {
            Self::Drop(..) => (Span::of(DROP_MS), Depth::UnderWater),
            Self::Join(steps) => (joining_span(steps.len()), Depth::OnTop),
            Self::Shatter(..) | Self::Burst(_) => (Span::of(480), Depth::OnTop),
            // It comes seven times before each spill, and has few frames so as to cost little.
            Self::Pulse(..) => (Span::of(200).every(100), Depth::OnTop),
            Self::Splash(..) => (Span::of(700), Depth::OnTop),
            Self::Thrive(_) => (Span::of(1400).every(33), Depth::UnderWater),
            Self::Flood => (Span::of(1600).every(33), Depth::UnderWater),
            Self::Float(.., length) => (Span::of(*length).every(33), Depth::OnTop),
        }
    }

    /// Takes the still picture, which is the one at the effect's end, back to `time`.
    pub fn alter(&self, tableau: &mut Tableau, turned: Orientation, time: f64) {
        let index = |tableau: &Tableau, pos| tableau.index(turned.pos_on_screen(pos));
        match self {
            Self::Join(steps) => {
                for (step, _) in steps.iter().skip((time * steps.len() as f64) as usize) {
                    let index = index(tableau, step.pos);
                    tableau.looks[index].loosen(turned.side_on_screen(step.exit));
                }
            }
            Self::Thrive(cells) => {
                let farthest = cells.iter().map(|(_, away)| *away).max().unwrap_or(0);
                let front = 1.0 + time * (farthest as f64 + GREENING - 1.0);
                for &(pos, away) in cells.iter().filter(|(_, away)| *away > 0) {
                    let (index, share) = (index(tableau, pos), (front - away as f64) / GREENING);
                    tableau.growth[index] = (share.clamp(0.0, 1.0) * f64::from(Green::FULL)) as u8;
                }
            }
            Self::Flood => tableau
                .flood
                .iter_mut()
                .for_each(|flood| flood.spread = time),
            _ => {}
        }
    }

    /// Of two labels that would overlap, only one shows. It is this one if it lasts at least as long.
    pub fn outranks(&self, other: &Self, canvas: Canvas) -> Option<bool> {
        let (Self::Float(pos, label, length), Self::Float(its_pos, its_label, its_length)) =
            (self, other)
        else {
            return None;
        };
        let [(x, y), (its_x, its_y)] = [pos, its_pos].map(|pos| canvas.spot(*pos).corner);
        let reach = f64::from(label.bounds().width() + its_label.bounds().width()) / 2.0;
        (y == its_y && (x - its_x).abs() < reach).then_some(length >= its_length)
    }

    /// The cell whose piece it draws itself.
    pub fn lifts(&self) -> Option<Pos> {
        match self {
            Self::Drop(pos, _) => Some(*pos),
            _ => None,
        }
    }

    /// `time` goes from 0 to 1.
    pub fn draw(&self, snapshot: &gtk::Snapshot, canvas: Canvas, tableau: &Tableau, time: f64) {
        // A picture may reach `overhang` cells beyond its own.
        let paint = |pos, overhang, draw: &dyn Fn(Pen)| {
            snapshot.append_node(canvas.spot(pos).paint(overhang, &canvas.palette, draw));
        };
        let turned = canvas.orientation;
        let look_at = |pos| -> Look { tableau.looks[tableau.index(turned.pos_on_screen(pos))] };
        match *self {
            Self::Drop(pos, ref joints) => {
                let joints = Vec::from_iter(joints.iter().map(|side| turned.side_on_screen(*side)));
                paint(pos, 0.3, &|pen| pen.drop_piece(look_at(pos), &joints, time))
            }
            Self::Join(ref steps) => {
                let head = time * steps.len() as f64;
                if let Some((step, label)) = steps.get(head as usize) {
                    paint(step.pos, 0.3, &|pen| {
                        pen.joining(
                            look_at(step.pos),
                            turned.step_on_screen(*step),
                            head.fract(),
                        )
                    });
                    label
                        .iter()
                        .for_each(|label| draw_label(snapshot, canvas, label, step.pos, 0.0, 1.0));
                }
            }
            Self::Shatter(pos, piece) => paint(pos, 0.7, &|pen| {
                pen.shatter(turned.piece_on_screen(piece), time)
            }),
            Self::Splash(pos, side) => paint(pos, 1.4, &|pen| {
                pen.splash(turned.side_on_screen(side), time)
            }),
            Self::Pulse(pos, side) => paint(pos, 0.6, &|pen| {
                pen.pulse(turned.side_on_screen(side), time)
            }),
            Self::Burst(pos) => paint(pos, 0.5, &|pen| pen.burst(time)),
            Self::Float(pos, ref label, length) => {
                let passed = time * length as f64;
                let size = (0.7 + 0.3 * overshoot((passed / 160.0).min(1.0)))
                    .min((length as f64 - passed) / 120.0);
                draw_label(snapshot, canvas, label, pos, 0.3 * ease_out(time), size)
            }
            Self::Thrive(_) | Self::Flood => {}
        }
    }
}

/// What a label on the board tells of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Gain,
    /// A gain that is more than a piece's, such as a crossing.
    Prize,
    Loss,
    /// One that stays on its cell.
    Tag,
}

/// Where the board's cells are on the screen, and its colours.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Canvas {
    pub metrics: Metrics,
    pub orientation: Orientation,
    pub palette: Palette,
}

impl Canvas {
    pub fn spot(self, pos: Pos) -> Spot {
        Spot::of_cell(self.metrics, self.orientation.pos_on_screen(pos))
    }

    pub fn plot(self) -> Plot {
        Plot {
            metrics: self.metrics,
            palette: self.palette,
            is_hidden: false,
        }
    }

    /// Text in the font of `widget`. It is painted once, and then only moved.
    pub fn label(
        self,
        widget: &gtk::Widget,
        text: &str,
        emphasis: Emphasis,
    ) -> Option<gsk::RenderNode> {
        let palette = self.palette;
        let (share, back, front) = match emphasis {
            Emphasis::Gain => (0.24, palette.channel, Colour::WHITE),
            Emphasis::Prize => (0.36, palette.dial, palette.channel),
            Emphasis::Tag => (0.22, palette.dial, palette.channel),
            Emphasis::Loss => (0.24, palette.red.shade, Colour::WHITE),
        };
        let size = f64::from(self.metrics.cell).max(46.0) * share;
        let mut font = widget.pango_context().font_description()?;
        font.set_weight(pango::Weight::Heavy);
        font.set_absolute_size(size * f64::from(pango::SCALE));
        let layout = widget.create_pango_layout(Some(text));
        layout.set_font_description(Some(&font));

        let padding = (size / 2.0).round() as f32;
        let (width, height) = layout.pixel_size();
        let pill = graphene::Rect::new(0.0, 0.0, width as f32 + 2.0 * padding, height as f32);
        let snapshot = gtk::Snapshot::new();
        snapshot.push_rounded_clip(&gsk::RoundedRect::from_rect(pill, pill.height() / 2.0));
        snapshot.append_color(&theme::rgba(back), &pill);
        snapshot.pop();
        snapshot.translate(&graphene::Point::new(padding, 0.0));
        snapshot.append_layout(&layout, &theme::rgba(front));
        snapshot.to_node()
    }
}

/// Over a cell's top edge and so many cells higher, but within the board's width.
fn draw_label(
    snapshot: &gtk::Snapshot,
    canvas: Canvas,
    label: &gsk::RenderNode,
    pos: Pos,
    rise: f64,
    size: f64,
) {
    let spot = canvas.spot(pos);
    let [width, height] = [label.bounds().width(), label.bounds().height()].map(f64::from);
    let widget_width = f64::from(canvas.metrics.width() + 2 * canvas.metrics.origin.0);
    let fit = (widget_width / width).min(1.0);
    let half = fit * width / 2.0;
    let x = (spot.corner.0 + spot.size / 2.0)
        .min(widget_width - half)
        .max(half);
    let y = spot.corner.1 + spot.size * (0.05 - rise);
    // Each new size of text is drawn afresh, so there are few.
    let size = ((10.0 * size).round().max(1.0) / 10.0 * fit) as f32;
    snapshot.save();
    snapshot.translate(&graphene::Point::new(x.round() as f32, y.round() as f32));
    snapshot.scale(size, size);
    snapshot.translate(&graphene::Point::new(
        (-width / 2.0).round() as f32,
        (-height / 2.0).round() as f32,
    ));
    snapshot.append_node(label);
    snapshot.restore();
}
