//! What follows a round: the land thrives or floods, the awards show, the result adds itself up, and the stars arrive.

use std::cell::RefCell;
use std::rc::Rc;

use super::result::ResultPanel;
use crate::clock::{Animation, AnimationClock, Span};
use crate::game::{Event, Item, Leak, Pos, Round, Verdict};
use crate::model::Update;
use crate::sound::star_delay_ms;
use crate::ui::board::{BoardView, Effect, Emphasis};
use crate::ui::theme;
use crate::words;

const ADDING: Span = Span::of(1200).every(33);
const AWARD_MS: u64 = 1500;
const NEXT_AWARD_MS: u64 = 400;

pub struct Celebration {
    board: BoardView,
    result: ResultPanel,
    cues: RefCell<Vec<Animation>>,
}

impl Celebration {
    pub fn new(board: &BoardView, result: &ResultPanel) -> Rc<Self> {
        Rc::new(Self {
            board: board.clone(),
            result: result.clone(),
            cues: RefCell::default(),
        })
    }

    /// The board and the result have the final picture by now. This takes it back, to bring it in.
    pub fn update(self: &Rc<Self>, update: &Update) {
        let scene = &update.scene;
        if update.cause.is_new_board() {
            self.cues.take();
        }
        if !update.events.contains(&Event::Ended) {
            return;
        }
        self.show_on_board(&scene.round, scene.verdict() == Some(Verdict::Won));
        // With reduced motion the picture stays, and only the stars' notes come one by one.
        if theme::animations_enabled() {
            self.result.stars().hold_back();
            self.result.add_up(0.0);
            let adding = self.cue(ADDING, |it, share| it.result.add_up(share));
            let arrival = |star| {
                self.cue(Span::of(0).after(star_delay_ms(star)), move |it, _| {
                    it.result.stars().bring_in(star)
                })
            };
            let stars = (1..=scene.stars().unwrap_or(0)).map(arrival);
            self.cues.replace(stars.chain([adding]).collect());
        }
    }

    /// Goes straight to the final picture.
    pub fn skip(&self) {
        if !self.cues.take().is_empty() {
            self.board.stop_effects();
            self.result.add_up(1.0);
            self.result.stars().show_all();
        }
    }

    fn cue(self: &Rc<Self>, span: Span, step: impl Fn(&Self, f64) + 'static) -> Animation {
        let celebration = Rc::downgrade(self);
        AnimationClock::shared().play(span, move |share| {
            _ = celebration.upgrade().inspect(|it| step(it, share))
        })
    }

    fn show_on_board(&self, round: &Round, is_won: bool) {
        let (board, rules) = (round.board(), round.rules());
        if let Some(leak) = Leak::of(round) {
            self.board.play(Effect::Flood);
            self.board.play(Effect::Splash(leak.from, leak.side));
        }
        if is_won {
            self.board.play(Effect::thrive(round));
        }
        let is_earned = |item: &Item| {
            item.is_award() && round.tally().count(*item) > 0 && rules.points_for(*item) != 0
        };
        for (index, item) in Item::ALL.into_iter().filter(is_earned).enumerate() {
            let points = words::gain(rules.points_for(item));
            let text = words::named_value(&words::item_name(item, rules), &points);
            let place = |cells: usize| (cells / 2 + index).saturating_sub(1).min(cells - 1);
            // One under another, whichever way up the board is.
            let pos = if self.board.orientation().is_turned() {
                Pos::new(place(board.columns()), board.rows() / 2)
            } else {
                Pos::new(board.columns() / 2, place(board.rows()))
            };
            if let Some(label) = self.board.label(&text, Emphasis::Prize) {
                (self.board).play_after(
                    index as u64 * NEXT_AWARD_MS,
                    Effect::Float(pos, label, AWARD_MS),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::star_row::ARRIVAL_MS;

    #[test]
    fn the_result_adds_up_and_then_each_star_arrives_and_all_rests_within_three_seconds() {
        assert!(
            ADDING.delay + ADDING.length <= star_delay_ms(1)
                && star_delay_ms(1) + ARRIVAL_MS <= star_delay_ms(2)
        );
        let on_board = [Effect::Flood, Effect::Thrive(Vec::new())].map(|it| it.timing().0.length);
        let last = [star_delay_ms(3) + ARRIVAL_MS, 2 * NEXT_AWARD_MS + AWARD_MS];
        assert!(on_board.into_iter().chain(last).all(|end| end < 3000));
    }
}
