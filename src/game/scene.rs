//! Everything that a player can see at one moment.

use super::lesson::Part;
use super::{Command, GameKind, Level, Piece, Pos, QuarterTurn, Round, Settings, campaign, lesson};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The round is won, and the next waits for the player.
    LevelWon,
    GameOver,
}

/// What a game is played for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It is saved, and its result is kept.
    Record,
    /// It was taken over from a replay, and is recorded nowhere.
    Practice,
    Lesson(Part),
}

/// A copy of the visible state, so that no view needs to borrow the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    pub kind: GameKind,
    pub purpose: Purpose,
    pub phase: Phase,
    pub level: u32,
    pub score: i64,
    pub round: Round,
    /// The visible pieces, next first.
    pub queue: Vec<Piece>,
    pub settings: Settings,
    /// The countdown has yet to be started, by the first piece or by asking.
    pub awaits_start: bool,
    /// The piece that comes into view when the next one is picked up.
    pub reserve: Option<Piece>,
    /// How many pieces have left the queue this round.
    pub placed: usize,
    /// How the round and the pieces here differ from those of the game.
    pub turn: Option<QuarterTurn>,
}

impl Scene {
    /// The scene for a tall window, with a wide board turned to stand upright.
    pub fn upright(self) -> Self {
        let Some(turn) = QuarterTurn::for_board(self.round.board()) else {
            return self;
        };
        Self {
            round: self.round.turned(turn),
            queue: self.queue.iter().map(|piece| turn.piece(*piece)).collect(),
            reserve: self.reserve.map(|piece| turn.piece(piece)),
            turn: Some(turn),
            ..self
        }
    }

    /// Where a cell of the game is in this scene.
    pub fn as_seen(&self, pos: Pos) -> Pos {
        self.turn.map_or(pos, |turn| turn.pos(pos))
    }

    /// Where a cell of this scene is in the game and its record.
    pub fn in_record(&self, pos: Pos) -> Pos {
        self.turn.map_or(pos, |turn| turn.undo(pos))
    }

    /// The one move that the lesson allows now, as the game knows it.
    pub fn required_move(&self) -> Option<Command> {
        let takes_moves = self.phase == Phase::Playing && !self.round.is_fast();
        (takes_moves && self.purpose == Purpose::Lesson(Part::Guided))
            .then(|| lesson::task(self.placed).1)
    }

    /// The campaign's chapter, counted from 0.
    pub fn chapter(&self) -> Option<u32> {
        let is_lesson = matches!(self.purpose, Purpose::Lesson(_));
        self.kind.chapter(self.level).filter(|_| !is_lesson)
    }

    /// The campaign's level, if this is its board and not the one that an earlier release had.
    pub fn campaign_level(&self) -> Option<&'static Level> {
        let level = campaign::level(self.level).filter(|_| self.chapter().is_some())?;
        let board = self
            .turn
            .map_or_else(|| level.board.clone(), |turn| turn.board(&level.board));
        (board.drawing() == self.round.board().drawing()).then_some(level)
    }

    /// The stars that a level has been won with.
    pub fn stars(&self) -> Option<u32> {
        let stars = self.round.terms().stars(self.round.tally().total());
        stars.filter(|_| self.round.is_passed())
    }
}
