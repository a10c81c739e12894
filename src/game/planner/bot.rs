//! The built-in players: the planner at its best, and two rougher ones that stand in for people.

use serde::{Deserialize, Serialize};

use super::{PACE_MS, Planner, hint};
use crate::game::dice::{Dice, Stream};
use crate::game::{Command, Game, Millis, Pos, Scene, Seat, Tile, id};

/// A piece that is thrown away goes more than this many steps from the open end.
const THROWN_BEYOND: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Beginner,
    Casual,
    Best,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Casual, Self::Best];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Best => "best",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        id::find(&Self::ALL, Self::id, id)
    }

    /// How long it looks at a new board before its first move.
    pub const fn first_wait_ms(self) -> Millis {
        match self {
            Self::Beginner | Self::Casual => 3000,
            Self::Best => 0,
        }
    }

    pub const fn pace_ms(self) -> Millis {
        match self {
            Self::Beginner => 2500,
            Self::Casual => 1500,
            Self::Best => PACE_MS,
        }
    }

    /// How many pieces ahead it plans a pipe from a stock.
    const fn horizon(self) -> u8 {
        match self {
            Self::Beginner => 5,
            Self::Casual => 7,
            Self::Best => u8::MAX,
        }
    }

    const fn percent_thrown_away(self) -> usize {
        match self {
            Self::Beginner => 40,
            Self::Casual => 25,
            Self::Best => 0,
        }
    }
}

/// A built-in player, for one round.
#[derive(Debug)]
pub struct Bot {
    pub(super) skill: Skill,
    planner: Planner,
    dice: Dice,
}

impl Bot {
    /// Its slips follow from the seed and the round, so that a game can be played again.
    pub fn new(skill: Skill, seat: Seat, game: &Game) -> Self {
        let stream = [Stream::Slips, Stream::SecondSlips][seat];
        Self {
            skill,
            planner: Planner {
                horizon: skill.horizon(),
                ..Planner::new(skill.pace_ms())
            },
            dice: Dice::new(game.setup().seed, game.round_number(), stream),
        }
    }

    pub fn choose(&mut self, scene: &Scene) -> Option<(Seat, Command)> {
        let (seat, advice) = match self.skill {
            // A stock is laid to a plan, which anyone keeps in mind.
            Skill::Beginner | Skill::Casual if scene.stock.is_none() => hint(scene),
            _ => self.planner.advise(scene),
        }?;
        Some(match advice {
            // Nobody wastes one of a few pieces when it goes on the open end.
            Command::Place(pos)
                if scene.stock.is_some() && pos == scene.round.cell_at_open_end() =>
            {
                (seat, advice)
            }
            Command::Place(pos) => (seat, Command::Place(self.slip(scene).unwrap_or(pos))),
            other => (seat, other),
        })
    }

    /// The time until its next move beside another player. It varies, or like players would move as one.
    pub fn next_wait_ms(&mut self) -> Millis {
        self.skill.pace_ms() * (75 + self.dice.below(51) as Millis) / 100
    }

    /// Now and then, a far empty cell to throw the piece on.
    fn slip(&mut self, scene: &Scene) -> Option<Pos> {
        if self.dice.below(100) >= self.skill.percent_thrown_away() {
            return None;
        }
        let end = scene.round.open_end().pos;
        let is_far = |(pos, tile): &(Pos, Tile)| {
            *tile == Tile::Empty
                && pos.steps_to(end) > THROWN_BEYOND
                && scene.round.landing(*pos) == Some(*pos)
        };
        let far: Vec<_> = scene.round.board().cells().filter(is_far).collect();
        far.get(self.dice.below(far.len())).map(|(pos, _)| *pos)
    }
}
