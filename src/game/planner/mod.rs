//! The built-in player. `docs/planner.md` tells how it plans, and how well.
//!
//! It sees what a person sees: the board, the water's timing and the queue. Its effort is
//! counted in routes, never in time, so a scene always gets the same advice.

mod choice;
mod map;
mod route;
mod search;
mod supply;
mod survey;

#[cfg(test)]
mod tests;

use super::{Game, Millis, Phase, Piece, Pos, Scene, Side};
use survey::Survey;

/// The time between moves at full pace.
pub const PACE_MS: Millis = 1000;

/// Ends an untimed round that the planner cannot finish.
const MOST_PIECES_A_ROUND: usize = 500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    Place(Pos),
    FastFlow,
}

/// The move that the planner would make, or `None` if the round takes no more moves.
pub fn hint(scene: &Scene) -> Option<Advice> {
    Memory::default().advise(scene, PACE_MS)
}

/// Plays `game` until it is over, with moves at least `pace_ms` apart.
pub fn play(game: &mut Game, pace_ms: Millis) {
    while game.phase() != Phase::GameOver {
        play_round(game, pace_ms);
        game.next_level();
    }
}

fn play_round(game: &mut Game, pace_ms: Millis) {
    let events = &mut Vec::new();
    let mut memory = Memory::default();
    for _ in 0..MOST_PIECES_A_ROUND {
        if let Some((_, left)) = game.round().replacement() {
            game.advance(left, events);
        }
        let Some(Advice::Place(pos)) = memory.advise(&game.scene(), pace_ms) else {
            break;
        };
        game.place(pos, events);
        game.advance(pace_ms, events);
    }
    game.start_fast_flow(events);
    game.advance(Millis::MAX, events);
}

/// What a person could remember of the round so far.
#[derive(Default)]
struct Memory {
    /// The pieces that have been next, in their order.
    played: Vec<Piece>,
    /// The last plan, as the side by which the water leaves each cell from the source on.
    exits: Vec<Side>,
}

impl Memory {
    /// Picks a move, and remembers it as made.
    fn advise(&mut self, scene: &Scene, pace_ms: Millis) -> Option<Advice> {
        let round = &scene.round;
        if scene.phase != Phase::Playing || round.is_over() || round.is_fast() {
            return None;
        }
        let behind = round.path().len().saturating_sub(1);
        let survey = Survey::new(scene, &self.played, pace_ms);
        let plan = search::best_plan(&survey, self.exits.get(behind..).unwrap_or_default());

        self.played.extend(scene.queue.first());
        let flooded = round.path().iter().skip(1).map(|step| step.exit);
        self.exits = flooded.chain(plan.iter().map(|leg| leg.exit)).collect();
        Some(choice::choose(scene, &survey, &plan))
    }
}
