//! How a built-in player adapts to Versus, where there is no Needs and a dead end forfeits.

use crate::game::{Command, Pos, Scene, Tile};

/// The length of pipe that it plans for.
const AMBITION: u32 = 14;

/// The scene as the planner should see it.
pub fn with_ambition(scene: &Scene) -> Scene {
    Scene {
        round: scene.round.asking(AMBITION),
        ..scene.clone()
    }
}

/// Whether the next piece on `pos` would take the pipe to a dead end.
pub fn is_dead_end(scene: &Scene, pos: Pos) -> bool {
    scene.queue().pieces.first().is_some_and(|piece| {
        let trial = scene.round.with_piece(pos, *piece);
        trial.open_end() != scene.round.open_end() && trial.cell_to_build_on().is_none()
    })
}

/// `command`, or a harmless move in its place if it would forfeit the round.
pub fn without_forfeit(scene: &Scene, command: Command) -> Command {
    match command {
        Command::Place(pos) if is_dead_end(scene, pos) => scene
            .round
            .board()
            .cells()
            .filter(|(pos, tile)| *tile == Tile::Empty && !is_dead_end(scene, *pos))
            .max_by_key(|(other, _)| other.steps_to(pos))
            .map_or(Command::FastFlow, |(pos, _)| Command::Place(pos)),
        _ => command,
    }
}
