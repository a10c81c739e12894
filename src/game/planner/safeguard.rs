//! Keeps a hint from making a winning pipe worth less.
//!
//! The planner parks pieces for a longer pipe that may never come. That pays on the whole, but a
//! player who follows a hint must not see the score fall.

use crate::game::{Command, Game, Outlook, Seat, Seating};

impl Game {
    /// The built-in player's move, and the queue that it is from. `None` if no move is of use now.
    pub fn hint(&self) -> Option<(Seat, Command)> {
        let known = self.known_winning_move();
        without_loss(self, known.or_else(|| super::hint(&self.scene()))?)
    }
}

/// `advice` if it is harmless, or else a piece that adds to the pipe, or else fast flow.
///
/// `None` if that would be fast flow, and the water could reach a piece that is still being replaced.
fn without_loss(game: &Game, advice: (Seat, Command)) -> Option<(Seat, Command)> {
    let scene = game.scene();
    let is_replacing = scene.round.replacement().is_some();
    let before = Outlook::of(&scene);
    let is_guarded =
        before.passes && scene.seating() != Seating::Rivals && scene.required_move().is_none();
    let gain = |(seat, command): (Seat, Command)| {
        let events = &mut Vec::new();
        let mut trial = game.clone();
        trial.advance(
            scene.round.replacement().map_or(0, |(_, left)| left),
            events,
        );
        trial.apply_as(seat, command, events);
        let after = Outlook::of(&trial.scene());
        after
            .passes
            .then_some(after.final_score - before.final_score)
    };
    let chosen = match advice {
        (seat, Command::Place(_)) if is_guarded && gain(advice) < Some(0) => {
            let open_end = scene.round.cell_to_build_on().map(Command::Place);
            let queues = scene.seating().seats().iter().copied();
            let own = queues.filter(|queue| scene.seating().player_of(*queue) == Seat::First);
            own.filter_map(|queue| Some((queue, open_end?)))
                .find(|at_open_end| gain(*at_open_end) > Some(0))
                .unwrap_or((seat, Command::FastFlow))
        }
        _ => advice,
    };
    (chosen.1 != Command::FastFlow || !is_replacing).then_some(chosen)
}
