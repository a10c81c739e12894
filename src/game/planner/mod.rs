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

use self::survey::Survey;
use super::{Command, Game, Millis, Phase, Piece, Scene, Side};

/// The time between moves at full pace.
pub const PACE_MS: Millis = 1000;

/// Ends an untimed round that the planner cannot finish.
const MOST_PIECES_PER_ROUND: usize = 500;

/// The move that the planner would make, or `None` if the round takes no more moves.
pub fn hint(scene: &Scene) -> Option<Command> {
    Planner::new(PACE_MS).advise(scene)
}

/// Plays `game` until it is over, with moves at least `pace_ms` apart.
pub fn play(game: &mut Game, pace_ms: Millis) {
    while !game.is_over() {
        play_round(game, pace_ms);
        game.next_level();
    }
}

/// Plays the present round of `game` to its end.
pub fn play_round(game: &mut Game, pace_ms: Millis) {
    let events = &mut Vec::new();
    let mut planner = Planner::new(pace_ms);
    for _ in 0..MOST_PIECES_PER_ROUND {
        if let Some((_, left)) = game.round().replacement() {
            game.advance(left, events);
        }
        let Some(command @ Command::Place(_)) = planner.advise(&game.scene()) else {
            break;
        };
        game.apply(command, events);
        game.advance(pace_ms, events);
    }
    game.apply(Command::FastFlow, events);
    game.advance(Millis::MAX, events);
}

/// A player of one round, who remembers what a person could.
pub struct Planner {
    pace_ms: Millis,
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
            played: Vec::new(),
            last_seen: None,
            exits: Vec::new(),
        }
    }

    /// Picks one move. The next scene shows whether it was made.
    pub fn advise(&mut self, scene: &Scene) -> Option<Command> {
        let round = &scene.round;
        if scene.phase != Phase::Playing
            || round.is_over()
            || round.is_fast()
            || round.is_draining()
        {
            return None;
        }
        self.remember_pieces(scene);
        let behind = round.path().len().saturating_sub(1);
        let survey = Survey::new(scene, &self.played, self.pace_ms);
        let plan = search::best_plan(&survey, self.exits.get(behind..).unwrap_or_default());

        let flooded = round.path().iter().skip(1).map(|step| step.exit);
        self.exits = flooded.chain(plan.iter().map(|leg| leg.exit)).collect();
        Some(choice::choose(scene, &survey, &plan))
    }

    fn remember_pieces(&mut self, scene: &Scene) {
        match self.last_seen {
            Some((placed, _)) if placed == scene.placed => {}
            Some((placed, piece)) if placed + 1 == scene.placed => self.played.push(piece),
            // Pieces went by unseen, so the earlier ones no longer tell what the bag holds.
            _ => self.played.clear(),
        }
        self.last_seen = scene.queue.first().map(|next| (scene.placed, *next));
    }
}
