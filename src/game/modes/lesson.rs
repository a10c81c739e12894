//! The lesson for new players: a guided board on which the water waits, and then a race.

use super::{Levels, ModeSpec, ResultKind, Timing};
use crate::game::{
    Board, Command, GameSettings, Level, Mode, Piece, Pos, Rules, Scenery, Setup, Side, Terms,
};

pub const SPEC: ModeSpec = ModeSpec {
    id: "lesson",
    is_listed: false,
    rules: &[Rules::STANDARD],
    levels: Levels::Numbered { last: RACE, level },
    timing: Timing::Fixed,
    queue_length: Some(GameSettings::DEFAULT.queue_length),
    result_kind: ResultKind::Nothing,
};

/// The lesson's two levels.
pub const GUIDED: u32 = 1;
pub const RACE: u32 = 2;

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

impl Task {
    /// In the order that they are set.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=GUIDED_MOVES.len() + 1).map(task)
    }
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

pub fn setup(level: u32) -> Setup {
    Setup::new(Mode::Lesson, 1, GameSettings::DEFAULT).at_level(level)
}

fn level(number: u32) -> Level {
    let mut board = Board::new(7, 5, Pos::new(0, 2), Side::Right);
    // The plain scenery has a mark on every empty cell, and the lesson speaks of “the marked cell”.
    board.scenery = Scenery::Meadows;
    Level {
        number,
        name: String::new(),
        board,
        terms: Terms::new(6, (number == RACE).then_some(25_000), 6000),
        rules: &Rules::STANDARD,
    }
}

/// The pieces that come before any from the bag. Other modes have none.
pub(in crate::game) fn first_pieces(setup: Setup) -> Vec<Piece> {
    match setup.lesson_level() {
        Some(GUIDED) => {
            let guided = GUIDED_MOVES.map(|(_, piece, _)| piece);
            [IN_THE_WAY.0].into_iter().chain(guided).collect()
        }
        Some(_) => RACE_PIECES.chars().filter_map(Piece::from_symbol).collect(),
        None => Vec::new(),
    }
}

/// The only move allowed once so many pieces are placed. `None` except on the guided board.
pub(in crate::game) fn required_move(setup: Setup, placed: usize) -> Option<Command> {
    (setup.lesson_level() == Some(GUIDED)).then(|| match placed {
        0 => Command::Place(IN_THE_WAY.1),
        _ => guided_move(placed).map_or(Command::FastFlow, |(_, _, pos)| Command::Place(pos)),
    })
}

/// What the guided board asks for once so many pieces are placed.
pub fn task(placed: usize) -> Task {
    guided_move(placed).map_or(Task::FastFlow, |(task, ..)| task)
}

fn guided_move(placed: usize) -> Option<(Task, Piece, Pos)> {
    GUIDED_MOVES.get(placed.saturating_sub(1)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Event, Game, Item, Refusal, planner};

    #[test]
    fn the_guided_board_takes_only_its_tasks_which_win_with_a_replacement_and_a_crossing() {
        let mut game = Game::new(setup(GUIDED), 0);
        let events = &mut Vec::new();
        let pos = Pos::new(6, 4);
        let why = Refusal::NotTheMarkedCell;
        game.apply(Command::Place(pos), events);
        game.apply(Command::FastFlow, events);
        assert_eq!(*events, [Event::Refused { pos, why }]);

        while !game.is_over() {
            if let Some(command) = game.scene().required_move() {
                if command == Command::FastFlow && !game.round().is_fast() {
                    game.apply(Command::Place(pos), events);
                    let why = Refusal::LessonIsBuilt;
                    assert_eq!(events.last(), Some(&Event::Refused { pos, why }));
                }
                game.apply(command, events);
            }
            game.advance(1000, events);
        }
        let counts = [Item::Replaced, Item::Crossing, Item::Dry]
            .map(|item| game.round().tally().count(item));
        assert_eq!((game.round().is_passed(), counts), (true, [1, 1, 0]));
    }

    #[test]
    fn a_beginner_wins_the_race() {
        let mut game = Game::new(setup(RACE), 0);
        planner::play(&mut game, planner::Skill::Beginner);
        assert!(game.round().is_passed());
    }
}
