//! The terms in which an upgrade, a twist or a grade is written. The rules know these, and no row by name.

use crate::game::{Fitting, Piece, Tile};

/// A named change to the rules. Its name and sentence are in English, for `words` to translate.
#[derive(Debug)]
pub struct Modifier {
    /// Its name in a record.
    pub id: &'static str,
    pub name: &'static str,
    pub sentence: &'static str,
    /// Three rows of three cells, which `paint/badge.rs` explains.
    pub picture: &'static str,
    /// Only an upgrade has one.
    pub family: Option<Family>,
    /// The first pool of upgrades that has it.
    pub pool: u32,
    pub clauses: &'static [Clause],
}

impl Modifier {
    pub const fn new(id: &'static str) -> Self {
        Self {
            id,
            name: "",
            sentence: "",
            picture: "",
            family: None,
            pool: 1,
            clauses: &[],
        }
    }

    pub const fn upgrade(id: &'static str, family: Family, pool: u32) -> Self {
        Self {
            family: Some(family),
            pool,
            ..Self::new(id)
        }
    }

    /// `build-aux/update-translations` looks for this method and the next.
    pub const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub const fn says(self, sentence: &'static str) -> Self {
        Self { sentence, ..self }
    }

    pub const fn drawn(self, picture: &'static str) -> Self {
        Self { picture, ..self }
    }

    pub const fn does(self, clauses: &'static [Clause]) -> Self {
        Self { clauses, ..self }
    }

    /// Whether it changes what a given pipe is worth.
    pub fn scores(&self) -> bool {
        self.clauses
            .iter()
            .any(|clause| matches!(clause, Clause::Scores(..)))
    }
}

impl PartialEq for Modifier {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Modifier {}

/// The kind of pipe that an upgrade rewards. Tools suit any.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Loops,
    Straights,
    Bends,
    Border,
    Fixtures,
    Tools,
}

impl Family {
    pub const ALL: [Self; 6] = [
        Self::Loops,
        Self::Straights,
        Self::Bends,
        Self::Border,
        Self::Fixtures,
        Self::Tools,
    ];
}

/// One thing that a modifier does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clause {
    Scores(Cue, Rhythm, Gain),
    /// A cell with the first cue has the second too.
    CountsAs(Cue, Cue),
    /// Adds these pieces to the stock.
    Stocks(&'static str),
    /// The sum of all such clauses for a quantity is added to what it would be.
    Adds(Quantity, i32),
}

/// What a modifier can give more or less of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    Pieces,
    Fixtures,
    Rocks,
    Gaps,
    /// Room to put a piece aside.
    Pockets,
    /// How many pieces may be laid turned.
    Turns,
    /// How many pieces of the queue can be seen.
    Sight,
    /// With any of it, no piece can be replaced.
    Cement,
    TargetPercent,
    /// The same for the last board, and for less and less of it towards the first.
    ClimbPercent,
    Lives,
}

/// Something that is true of the water's way through a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Any,
    /// The water goes straight on, as it does through a cross or a fixture too.
    Straight,
    Bend,
    /// A bend just after one that turned the other way.
    Zigzag,
    /// A bend just after one that turned the same way.
    Hairpin,
    /// It touches a cell of the pipe other than the one that the water came from.
    Alongside,
    /// The second pass through a cross.
    Crossing,
    /// A crossing that closes a loop of [`Cue::WIDE_LOOP`] cells or more.
    WideLoop,
    Border,
    Corner,
    /// The water has just come through a gap.
    Gap,
    /// Any pipe that came with the board.
    Fixture,
    Bonus,
    Reservoir,
    Pump,
    BesideRock,
    BesideFixture,
}

impl Cue {
    pub const WIDE_LOOP: u8 = 8;

    /// The one that a fixture is there for.
    pub fn of_fixture(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Fitting(Fitting::Bonus, _) => Some(Self::Bonus),
            Tile::Fitting(Fitting::Reservoir, _) => Some(Self::Reservoir),
            Tile::Fitting(Fitting::Pump, _) => Some(Self::Pump),
            Tile::Fixed(Piece::Cross) => Some(Self::Crossing),
            _ => None,
        }
    }
}

/// Which cells set a clause off, and how many times each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rhythm {
    /// Each that has the cue.
    Each,
    /// Of those, the nth, and each nth after it.
    Every(u8),
    /// The same, but a cell without the cue starts the count again.
    InARow(u8),
    /// Each of a row, after the first so many.
    Beyond(u8),
    First(u8),
    /// The nth, and all after it.
    From(u8),
    /// The first of a row.
    Onset,
    /// So many cells after each that has the cue.
    Wake(u8),
    /// Once for the first of a row, twice for the second, and so on.
    Streak,
    /// The cell after a row, once for each cell of the row.
    AfterStreak,
    /// Once for each cell of the loop that it closes.
    PerLoopCell,
}

/// What a clause does when it is set off. A cell is paid before it changes the multiplier.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gain {
    Points(i64),
    /// The cell pays so many percent of what it would.
    Scale(i64),
    Raise(i64),
    Double,
    Halve,
}

impl Gain {
    /// Only points and raises add up.
    pub fn times(self, factor: i64) -> Self {
        match self {
            Self::Points(each) => Self::Points(each * factor),
            Self::Raise(each) => Self::Raise(each * factor),
            Self::Scale(_) | Self::Double | Self::Halve => self,
        }
    }
}
