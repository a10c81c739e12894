//! The built-in player. `docs/planner.md` tells how it plans, and how well.
//!
//! It sees what a person sees: the board, the water's timing and the queue. Its effort is
//! counted in routes, never in time, so a scene always gets the same advice.

mod beam;
mod bot;
mod choice;
mod falling;
mod map;
mod play;
mod prospects;
mod rewind;
mod rival;
mod route;
mod safeguard;
mod search;
mod stock;
mod survey;
mod tip;
mod trial;
mod upgrades;
mod yardstick;

#[cfg(test)]
mod tests;

pub use self::bot::{Bot, Skill};
pub use self::play::{
    Contestant, losses, play, play_round, play_round_between, play_round_with, wins_by_hints,
};
pub use self::rewind::{PERSONS_PACE_MS, rewind};
pub use self::rival::{extension, ways_on};
use self::survey::Survey;
pub use self::tip::Tip;
pub use self::trial::{Trial, Trials, usual_star_scores};
pub use self::upgrades::best_choice;
pub use self::yardstick::yardsticks;
use super::{Command, Millis, Phase, Piece, Round, Scene, Seat, Seating, Side, Stock};

/// The time between moves at full pace.
pub const PACE_MS: Millis = 1000;

/// The beam for a stock's first plan. Later ones only try to better it, with the narrowest.
const FIRST_WIDTH: usize = 8;

/// The move that the lesson requires or the planner would make, and from which queue.
///
/// `None` if the round takes no more.
pub fn hint(scene: &Scene) -> Option<(Seat, Command)> {
    let required = scene.required_move().map(|command| (scene.seat, command));
    required.or_else(|| Planner::new(PACE_MS).advise(scene))
}

/// A player of one round, who remembers what a person could.
#[derive(Debug)]
pub struct Planner {
    pace_ms: Millis,
    /// How many pieces of a stock it plans a place for.
    horizon: u8,
    /// The latest pieces to have left the queue, in their order.
    played: Vec<Piece>,
    /// When it was last asked: how many pieces had been placed, and which was next.
    last_seen: Option<(usize, Piece)>,
    /// The last plan, as the side by which the water leaves each cell from the source on.
    exits: Vec<Side>,
}

impl Planner {
    /// A planner that expects `pace_ms` between its moves.
    pub fn new(pace_ms: Millis) -> Self {
        Self {
            pace_ms,
            horizon: u8::MAX,
            played: Vec::new(),
            last_seen: None,
            exits: Vec::new(),
        }
    }

    /// Picks one move. The next scene shows whether it was made.
    pub fn advise(&mut self, scene: &Scene) -> Option<(Seat, Command)> {
        let round = &scene.round;
        if scene.phase != Phase::Playing
            || scene.queue().next().is_none()
            || round.is_over()
            || round.is_fast()
            || round.is_draining()
        {
            return None;
        }
        if let Some(stock) = scene.stock {
            return Some((scene.seat, self.plan_for_score(scene, stock)?));
        }
        Some(match scene.seating() {
            _ if round.rules().pieces_fall => falling::choose(scene),
            Seating::Alone | Seating::Partners => (scene.seat, self.plan(scene, 1).1),
            Seating::Rivals => (scene.seat, rival::choose(scene)),
            Seating::TwoQueues => {
                // Dealt together like cards, the two make one queue with two pieces at its front.
                let pairs = scene.queue().pieces.iter().zip(&scene.other_queue().pieces);
                let mut merged = scene.clone();
                merged.queues[scene.seat].pieces =
                    pairs.flat_map(|(own, other)| [*own, *other]).collect();
                self.last_seen = None;
                let (front, command) = self.plan(&merged, 2);
                let seat = if front == 0 {
                    scene.seat
                } else {
                    scene.seat.other()
                };
                (seat, command)
            }
        })
    }

    /// A move with one of the first `fronts` pieces of the queue, and which of them.
    fn plan(&mut self, scene: &Scene, fronts: u8) -> (u8, Command) {
        let round = &scene.round;
        self.remember_pieces(scene);
        let behind = round.path().len().saturating_sub(1);
        let survey = Survey::new(scene, &self.played, self.pace_ms);
        let plan = search::best_plan(&survey, self.exits.get(behind..).unwrap_or_default());

        self.remember_plan(round, plan.iter().map(|leg| leg.exit));
        let front = choice::front_to_lay(&plan, fronts);
        (front, choice::choose(scene, &survey, &plan, front))
    }

    fn plan_for_score(&mut self, scene: &Scene, stock: Stock) -> Option<Command> {
        let round = &scene.round;
        let search = stock::StockSearch::new(round, stock, &scene.queue().pieces, self.pace_ms)?
            .within(self.horizon);
        let behind = round.path().len().saturating_sub(1);
        let width = if self.exits.is_empty() {
            FIRST_WIDTH
        } else {
            1
        };
        let (plan, _) = search.best_plan(self.exits.get(behind..).unwrap_or_default(), width);
        self.remember_plan(round, plan.iter().map(|leg| leg.exit));
        Some(stock::choose(scene, stock, &search, &plan))
    }

    fn remember_plan(&mut self, round: &Round, exits: impl Iterator<Item = Side>) {
        let flooded = round.path().iter().skip(1).map(|step| step.exit);
        self.exits = flooded.chain(exits).collect();
    }

    fn remember_pieces(&mut self, scene: &Scene) {
        match self.last_seen {
            Some((placed, _)) if placed == scene.queue().placed => {}
            Some((placed, piece)) if placed + 1 == scene.queue().placed => self.played.push(piece),
            // Pieces went by unseen, so the earlier ones no longer tell what the bag holds.
            _ => self.played.clear(),
        }
        self.last_seen = scene
            .queue()
            .pieces
            .first()
            .map(|next| (scene.queue().placed, *next));
    }
}
