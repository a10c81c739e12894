//! A bonus round, where a piece falls down its column and no route can be laid ahead.

use crate::game::{Command, Pos, Scene, Seat};

pub fn choose(scene: &Scene) -> (Seat, Command) {
    let round = &scene.round;
    let Some(wanted) = round.cell_to_build_on() else {
        return (scene.seat, Command::FastFlow);
    };
    let grows_pipe = |seat: &Seat| {
        let Some(piece) = scene.queues[*seat].next() else {
            return false;
        };
        let trial = round.with_piece(wanted, piece);
        trial.joined() > round.joined()
            && trial.cell_to_build_on().and_then(|pos| trial.landing(pos))
                == trial.cell_to_build_on()
            && trial.cell_to_build_on().is_some()
    };
    if round.landing(wanted) != Some(wanted) {
        return (scene.seat, Command::FastFlow);
    }
    if let Some(seat) = Seat::BOTH.into_iter().find(grows_pipe) {
        return (seat, Command::Place(wanted));
    }
    let spare = (0..round.board().columns())
        .filter(|column| column.abs_diff(wanted.column) > 1)
        .filter_map(|column| round.landing(Pos::new(column, 0)))
        .max_by_key(|pos| pos.column.abs_diff(wanted.column));
    (scene.seat, spare.map_or(Command::FastFlow, Command::Place))
}
