//! Ways to win Versus without thought, at any speed of the hand. They are here to show that none pays.

use std::collections::VecDeque;

use spillway::internals::game::planner::{Bot, Contestant, Skill, play_round_between};
use spillway::internals::game::{Command, Dice, Game, Millis, Pos, Scene, Seat, Stream};

use crate::masher::{Key, Masher};
use crate::spoiler::Spoiler;

/// Far more than the quickest hand has time for before the water comes.
const MOST_TURNS: usize = 10_000;

/// How a challenger plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// As `casual` does.
    Honest,
    Spoiling(Spoiler),
    Blind(Masher),
}

impl Manner {
    /// Plays a match from `seat`, with so many presses of a key a second.
    pub fn play(self, game: &mut Game, seat: Seat, presses_a_second: u32, against: Skill) {
        while !game.is_over() {
            let mut challenger = Challenger {
                manner: self,
                bot: Bot::new(Skill::Casual, seat, game),
                dice: Dice::new(!game.setup().seed, game.round_number(), Stream::Slips),
                press_ms: 1000 / Millis::from(presses_a_second),
                cursor: game.round().cell_at_open_end(),
                keys: VecDeque::new(),
                placed_before_try: None,
            };
            let mut opponent = Bot::new(against, seat.other(), game);
            let mut seated: [&mut dyn Contestant; 2] = [&mut challenger, &mut opponent];
            seated.swap(0, seat as usize);
            play_round_between(game, seated, MOST_TURNS);
            game.next_round();
        }
    }
}

/// A player at the keys, for one round.
struct Challenger {
    manner: Manner,
    bot: Bot,
    dice: Dice,
    press_ms: Millis,
    cursor: Pos,
    /// Those that a masher is about to press.
    keys: VecDeque<Key>,
    /// How many pieces had left its queue when it last tried one.
    placed_before_try: Option<usize>,
}

impl Challenger {
    /// A move that takes no thinking time, and the presses that it takes by the shortest way.
    fn choose(&mut self, scene: &Scene, spoiler: Option<Spoiler>) -> (Option<Command>, usize) {
        let is_ready = scene.round.wait_of(scene.seat).is_none();
        let honest = is_ready
            .then(|| self.bot.choose(scene))
            .flatten()
            .map(|(_, command)| command);
        let command = spoiler.map_or(honest, |spoiler| spoiler.overrule(scene, honest?));
        let Some(pos) = command.and_then(Command::cell) else {
            return (command, 1);
        };
        let by_open_end = 1 + scene.round.cell_at_open_end().steps_to(pos);
        let steps = std::mem::replace(&mut self.cursor, pos).steps_to(pos);
        (command, steps.min(by_open_end) + 1)
    }

    fn press(&mut self, scene: &Scene, masher: Masher) -> Option<Command> {
        let placed = scene.queue().placed;
        if self.keys.is_empty() {
            let was_refused = self.placed_before_try == Some(placed);
            self.keys = masher.keys(scene, was_refused, &mut self.dice).into();
        }
        let round = &scene.round;
        match self.keys.pop_front()? {
            Key::OpenEnd => self.cursor = round.cell_at_open_end(),
            Key::Arrow(side) => {
                self.cursor = round
                    .board()
                    .neighbour(self.cursor, side)
                    .unwrap_or(self.cursor)
            }
            Key::Lay => {
                self.placed_before_try = Some(placed);
                return Some(Command::Place(self.cursor));
            }
            Key::Rest => {}
        }
        None
    }
}

impl Contestant for Challenger {
    /// One who does not look at the board need not wait.
    fn first_wait_ms(&mut self) -> Millis {
        match self.manner {
            Manner::Blind(_) => 0,
            Manner::Honest | Manner::Spoiling(_) => Skill::Casual.first_wait_ms(),
        }
    }

    fn take_turn(&mut self, scene: &Scene) -> (Option<Command>, Millis) {
        let (command, presses) = match self.manner {
            Manner::Honest => self.choose(scene, None),
            Manner::Spoiling(spoiler) => self.choose(scene, Some(spoiler)),
            Manner::Blind(masher) => (self.press(scene, masher), 1),
        };
        let percent = 75 + self.dice.below(51) as Millis;
        (command, presses as Millis * self.press_ms * percent / 100)
    }
}
