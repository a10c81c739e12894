//! The built-in player in the second seat. It walks its cursor to each cell, so it can be followed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use super::{Players, Session, Update};
use crate::clock::{Clock, Timer};
use crate::game::planner::Bot;
use crate::game::{Command, Game, Millis, Phase, Pos, Scene, Seat, Seating};

const STEP_MS: Millis = 70;
/// About what the walk to a cell takes. It comes off the wait, so the pace stays the player's own.
const WALK_MS: Millis = 4 * STEP_MS;

pub struct Companion {
    session: Session,
    players: Players,
    bot: RefCell<Option<Bot>>,
    /// The cell that it is walking to.
    aim: Cell<Option<Pos>>,
    timer: Timer,
}

impl Companion {
    pub fn follow(session: &Session, players: &Players, clock: Rc<dyn Clock>) -> Rc<Self> {
        let companion = Rc::new(Self {
            session: session.clone(),
            players: players.clone(),
            bot: RefCell::default(),
            aim: Cell::default(),
            timer: Timer::on(clock),
        });
        session.follow(&companion, Self::note_update);
        companion
    }

    fn note_update(self: &Rc<Self>, update: &Update) {
        let is_new_board = update.cause.is_new_board();
        if is_new_board {
            let bot_for = |game: &Game| {
                Some(Bot::new(
                    game.setup().settings.companion?,
                    Seat::Second,
                    game,
                ))
            };
            self.bot.replace(self.session.read(bot_for).flatten());
        }
        let is_wanted = !update.paused && has_something_to_do(&update.scene);
        if is_new_board || !is_wanted {
            self.aim.take();
            self.timer.stop();
        }
        if is_wanted
            && !self.timer.is_running()
            && let Some(bot) = &mut *self.bot.borrow_mut()
        {
            let wait = Duration::from_millis(bot.next_wait_ms().saturating_sub(WALK_MS));
            self.timer.start(wait, self, Self::act);
        }
    }

    fn act(self: &Rc<Self>) {
        let Some(scene) = self
            .session
            .read(|game| game.scene().for_seat(Seat::Second))
        else {
            return;
        };
        let cursor = self.players.cursor(Seat::Second);
        let aim = self.aim.take().map(Command::Place);
        match aim.or_else(|| self.choose(&scene)) {
            Some(Command::Place(pos)) if pos != cursor => {
                self.aim.set(Some(pos));
                self.timer
                    .start(Duration::from_millis(STEP_MS), self, Self::act);
                self.players
                    .move_cursor(Seat::Second, cursor.step_towards(pos));
            }
            // The board may have changed during the walk.
            Some(Command::Place(pos)) if would_fail(&scene, pos) => self.session.tick(),
            Some(command) => self.session.command(Seat::Second, command),
            None => {}
        }
    }

    fn choose(&self, scene: &Scene) -> Option<Command> {
        if agrees_to_fast_flow(scene) {
            return Some(Command::FastFlow);
        }
        Some(self.bot.borrow_mut().as_mut()?.choose(scene)?.1)
    }
}

fn would_fail(scene: &Scene, pos: Pos) -> bool {
    let round = &scene.round;
    let fails =
        |piece| round.refusal_of(scene.seat, pos, piece).is_some() || round.is_misfit(pos, piece);
    scene.queue().next().is_some_and(fails)
}

/// Whether the player has asked for fast flow, and is to have it.
fn agrees_to_fast_flow(scene: &Scene) -> bool {
    let round = &scene.round;
    if !round.asks_for_fast_flow(Seat::First) {
        return false;
    }
    let is_harmless = !round.fast_flow_loses(Seat::Second);
    let is_waiting = scene.setup.settings.is_untimed() && !is_behind_in_turns(scene);
    // With no clock, nothing else would end a round whose pipe has no set length.
    let has_no_end = round.terms().full_length.is_none();
    is_waiting && (is_harmless || has_no_end) || is_harmless && scene.seating() == Seating::Partners
}

fn is_behind_in_turns(scene: &Scene) -> bool {
    scene.queues[Seat::Second].placed < scene.queues[Seat::First].placed
}

/// With no clock to race, it takes turns with the player.
fn has_something_to_do(scene: &Scene) -> bool {
    let round = &scene.round;
    let has_its_turn = is_behind_in_turns(scene) && !round.asks_for_fast_flow(Seat::Second);
    scene.phase == Phase::Playing
        && !scene.awaits_start
        && !round.is_fast()
        && (!scene.setup.settings.is_untimed() || has_its_turn || agrees_to_fast_flow(scene))
}
