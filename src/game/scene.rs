//! Everything that a player can see at one moment.

use super::lesson::Part;
use super::{
    Command, GameKind, Level, Piece, Pos, QuarterTurn, Round, Seat, Seating, Settings, campaign,
    lesson,
};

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
    /// It is on a player's own level, which keeps its best result.
    OwnLevel,
    Lesson(Part),
}

/// What can be seen of one seat's queue.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hand {
    pub queue: Vec<Piece>,
    pub reserve: Option<Piece>,
    pub placed: usize,
}

/// A copy of the visible state, so that no view needs to borrow the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    pub kind: GameKind,
    pub purpose: Purpose,
    pub phase: Phase,
    pub level: u32,
    /// Counts bonus rounds too.
    pub round_number: u32,
    pub score: i64,
    pub round: Round,
    /// The seat whose `queue`, `reserve` and `placed` these are.
    pub seat: Seat,
    /// The other seat's, which is empty in a mode with one.
    pub other: Hand,
    /// How many rounds each rival has won.
    pub rounds_won: [u32; 2],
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
            other: Hand {
                queue: self
                    .other
                    .queue
                    .iter()
                    .map(|piece| turn.piece(*piece))
                    .collect(),
                reserve: self.other.reserve.map(|piece| turn.piece(piece)),
                ..self.other
            },
            turn: Some(turn),
            ..self
        }
    }

    pub fn seating(&self) -> Seating {
        self.kind.mode().seating()
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        if seat != self.seat {
            return self.other.clone();
        }
        Hand {
            queue: self.queue.clone(),
            reserve: self.reserve,
            placed: self.placed,
        }
    }

    /// The scene as `seat` has it.
    pub fn for_seat(self, seat: Seat) -> Self {
        let (
            Hand {
                queue,
                reserve,
                placed,
            },
            other,
        ) = (self.hand(seat), self.hand(seat.other()));
        Self {
            seat,
            queue,
            reserve,
            placed,
            other,
            ..self
        }
    }

    /// The rival who has won the match.
    pub fn winner(&self) -> Option<Seat> {
        super::play::match_winner(self.kind, self.round_number, &self.round, self.rounds_won)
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
