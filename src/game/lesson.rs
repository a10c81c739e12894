//! The lesson for new players: a guided board on which the water waits, and then a race.

use super::record::RoundRecord;
use super::{Board, Command, Game, GameKind, Piece, Pos, Purpose, Settings, Setup, Side, Terms};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Guided,
    Race,
}

/// What the guided board asks for next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Join,
    Park,
    Replace,
    Cross,
    Bend,
    CloseLoop,
    FastFlow,
}

/// A piece that lies in the way from the start, to be replaced.
const IN_THE_WAY: (Piece, Pos) = (Piece::Vertical, Pos::new(2, 2));

const GUIDED_MOVES: [(Task, Piece, Pos); 6] = [
    (Task::Join, Piece::Horizontal, Pos::new(1, 2)),
    (Task::Park, Piece::RightDown, Pos::new(3, 1)),
    (Task::Replace, Piece::Horizontal, IN_THE_WAY.1),
    (Task::Cross, Piece::Cross, Pos::new(3, 2)),
    (Task::Bend, Piece::LeftUp, Pos::new(4, 2)),
    (Task::CloseLoop, Piece::LeftDown, Pos::new(4, 1)),
];

/// Each fits at the open end, except the third, which fits one cell later.
const RACE_PIECES: &str = "─┐─└┘│┌─";

/// The task on the guided board once so many pieces are placed, and the move that does it.
pub fn task(placed: usize) -> (Task, Command) {
    match GUIDED_MOVES.get(placed.saturating_sub(1)) {
        Some(&(task, _, pos)) => (task, Command::Place(pos)),
        None => (Task::FastFlow, Command::FastFlow),
    }
}

pub fn game(part: Part) -> Game {
    let guided = [IN_THE_WAY.0]
        .into_iter()
        .chain(GUIDED_MOVES.map(|(_, piece, _)| piece));
    let (pieces, delay_ms) = match part {
        Part::Guided => (guided.collect(), None),
        Part::Race => (
            RACE_PIECES.chars().filter_map(Piece::from_symbol).collect(),
            Some(25_000),
        ),
    };
    let round = RoundRecord {
        board: Board::new(7, 5, Pos::new(0, 2), Side::Right),
        terms: Terms::new(6, delay_ms, 6000),
        pieces: [pieces, Vec::new()],
        moves: Vec::new(),
    };
    let setup = Setup::new(GameKind::Campaign { level: 1, seed: 1 }, Settings::DEFAULT);
    let mut game = Game::starting_with(round, setup, 0);
    match part {
        Part::Guided => game.apply(Command::Place(IN_THE_WAY.1), &mut Vec::new()),
        Part::Race => game.take_over(),
    }
    game.set_purpose(Purpose::Lesson(part));
    game
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Event, Item, Refusal, planner};

    #[test]
    fn the_guided_board_takes_only_its_tasks_which_win_with_a_replacement_and_a_crossing() {
        let (mut game, events) = (game(Part::Guided), &mut Vec::new());
        let (pos, why) = (Pos::new(6, 4), Refusal::NotTheMarkedCell);
        game.apply(Command::Place(pos), events);
        game.apply(Command::FastFlow, events);
        assert_eq!(*events, [Event::Refused { pos, why }]);

        while !game.is_over() {
            game.apply(task(game.scene().placed).1, events);
            game.advance(1000, events);
        }
        let counts = [Item::Replaced, Item::Crossing, Item::Dry]
            .map(|item| game.round().tally().count(item));
        assert_eq!((game.round().is_passed(), counts), (true, [1, 1, 0]));
    }

    #[test]
    fn a_beginner_wins_the_race() {
        let mut game = game(Part::Race);
        planner::play(&mut game, planner::Skill::Beginner);
        assert!(game.round().is_passed());
    }
}
