//! What the board does about each event.

use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use super::effects::Effect;
use crate::game::{Event, Item, Pos, Round};
use crate::i18n::{gettext, signed};
use crate::paint::Look;
use crate::ui::{place_child, theme};
use crate::words;

const AT_ONCE: Duration = Duration::ZERO;
const BUBBLE_TIME: Duration = Duration::from_millis(1600);
/// How long a sparkle takes to run the length of the pipe when Needs is met.
const SPARKLE_RUN: Duration = Duration::from_millis(600);
/// Leaves the splash a moment to itself.
const FIRST_STRIKE: Duration = Duration::from_millis(450);
const NEXT_STRIKE: Duration = Duration::from_millis(140);

impl Board {
    pub(super) fn react(&self, event: Event, round: &Round, looks: &[Look]) {
        let imp = self.imp();
        match event {
            Event::Placed { pos, .. } => {
                imp.hint.take();
                self.hide_bubble();
                if let Some(index) = round.board().index(pos) {
                    imp.low_effects
                        .play(Effect::Settle(looks[index]), pos, AT_ONCE);
                }
            }
            Event::Replaced { pos, old, points } => {
                imp.effects.play(Effect::Shatter(old), pos, AT_ONCE);
                self.float_points(pos, points);
            }
            Event::Refused { pos, why } => {
                if let Some(text) = words::refusal(why) {
                    imp.refused.set(Some(pos));
                    self.show_bubble(pos, &text);
                }
            }
            Event::Entered { pos, item, points } => {
                if !item.is_plain_piece() {
                    imp.effects.play(Effect::Sparkle, pos, AT_ONCE);
                }
                self.float_points(pos, points);
            }
            Event::NeedsMet => self.celebrate(round),
            Event::Ended => {
                self.hide_bubble();
                let end = round.open_end();
                match round.reaches_outlet() {
                    true => imp.effects.play(Effect::Sparkle, end.pos, AT_ONCE),
                    false => imp.effects.play(Effect::Splash(end.exit), end.pos, AT_ONCE),
                }
                if theme::animations_enabled() {
                    imp.struck_off.set(Some(0));
                    imp.strike_timer
                        .start(FIRST_STRIKE, self, Self::strike_next);
                }
            }
            Event::FastFlow | Event::WaterStarted | Event::NearSpill => {}
        }
    }

    /// Ends the animation of a round's end, leaving every dry piece struck off.
    pub fn skip_ahead(&self) {
        let imp = self.imp();
        if imp.struck_off.take().is_some() {
            imp.strike_timer.stop();
            imp.effects.clear();
            self.mark_cells();
        }
    }

    /// Drops all that is left of the last board's events.
    pub(super) fn calm_down(&self) {
        self.imp().hint.take();
        self.skip_ahead();
        self.hide_bubble();
        self.imp().effects.clear();
        self.imp().low_effects.clear();
    }

    fn float_points(&self, pos: Pos, points: i64) {
        if points != 0 {
            // The mark keeps the sign to the left of its digits in every language.
            let (text, gain) = (format!("\u{200e}{}", signed(points)), points > 0);
            self.imp()
                .effects
                .play(Effect::Float { text, gain }, pos, AT_ONCE);
        }
    }

    fn celebrate(&self, round: &Round) {
        let (effects, path) = (&self.imp().effects, round.path());
        for (index, step) in path.iter().enumerate() {
            effects.play(
                Effect::Sparkle,
                step.pos,
                SPARKLE_RUN * index as u32 / path.len() as u32,
            );
        }
        if let Some(head) = path.last() {
            let text = gettext("Needs met");
            effects.play(Effect::Float { text, gain: true }, head.pos, SPARKLE_RUN);
        }
    }

    fn strike_next(&self) {
        let imp = self.imp();
        let done = imp.struck_off.get().unwrap_or(usize::MAX);
        let next = self.read(|scene| {
            let cost = scene.round.rules().points_for(Item::Dry);
            scene.round.dry_pieces().nth(done).map(|pos| (pos, cost))
        });
        imp.struck_off.set(next.flatten().map(|_| done + 1));
        if let Some((pos, cost)) = next.flatten() {
            self.float_points(pos, cost);
            imp.strike_timer.start(NEXT_STRIKE, self, Self::strike_next);
        }
        self.mark_cells();
    }

    /// Puts the bubble over a cell, or under it if there is no room above.
    pub(super) fn place_bubble(&self, pos: Pos, board_width: i32) {
        let (bubble, metrics) = (&*self.imp().bubble, self.imp().metrics.get());
        if !bubble.should_layout() {
            return;
        }
        let width = (bubble.measure(gtk::Orientation::Horizontal, -1).1).min(board_width);
        let height = bubble.measure(gtk::Orientation::Vertical, width).1;
        let (x, y) = metrics.corner(pos);
        let left = (x as i32 + (metrics.cell - width) / 2).clamp(0, board_width - width);
        let above = y as i32 - height - 2;
        let top = if above >= 0 {
            above
        } else {
            y as i32 + metrics.cell + 2
        };
        place_child(bubble, left, top, width, height);
    }

    /// Marks a cell, and puts the cursor there so that Space follows the hint.
    pub fn show_hint(&self, pos: Pos) {
        self.imp().hint.set(Some(pos));
        self.point_cursor_at(pos);
        self.mark_cells();
    }

    /// Says something for a moment, at the open end of the pipe.
    pub fn remark(&self, text: &str) {
        if let Some(pos) = self.read(|scene| scene.round.open_end().pos) {
            self.show_bubble(pos, text);
        }
    }

    fn show_bubble(&self, pos: Pos, text: &str) {
        let imp = self.imp();
        imp.bubble_cell.set(pos);
        imp.bubble.set_label(text);
        imp.bubble.set_visible(true);
        self.queue_allocate();
        imp.bubble_timer.start(BUBBLE_TIME, self, Self::hide_bubble);
    }

    fn hide_bubble(&self) {
        let imp = self.imp();
        imp.refused.take();
        imp.bubble.set_visible(false);
        imp.bubble_timer.stop();
        self.mark_cells();
    }
}
