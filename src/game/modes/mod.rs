//! The modes. Each is one row of the table below, and a file that fills in its [`ModeSpec`].

mod arcade;
pub mod campaign;
mod classic;
pub mod daily;
mod day;
pub(super) mod ladder;
pub mod lesson;
pub mod marathon;
pub mod puzzle;
mod settings;
mod setup;
mod spec;
mod together;
pub mod versus;
pub mod watershed;
mod workshop;

use serde::{Deserialize, Serialize};

pub use self::day::{Day, Week};
pub use self::settings::{FlowSpeed, GameSettings, Pace};
pub use self::setup::Setup;
pub use self::spec::ResultKind;
pub(super) use self::spec::{Levels, ModeSpec, Timing};
pub use self::watershed::Stakes;
use crate::game::{Item, Rules, Seating, id};

/// Makes `Mode`, `Mode::ALL` and `Mode::spec` from one table, so that they cannot disagree.
macro_rules! mode_table {
    ($($mode:ident => $spec:expr,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Mode {
            $($mode,)*
        }

        impl Mode {
            pub const ALL: &[Self] = &[$(Self::$mode,)*];

            pub(super) const fn spec(self) -> &'static ModeSpec {
                match self {
                    $(Self::$mode => &$spec,)*
                }
            }
        }
    };
}

// The scores and How to Play list the modes in this order.
mode_table! {
    Classic => classic::SPEC,
    Arcade => arcade::SPEC,
    Campaign => campaign::SPEC,
    Daily => daily::SPEC,
    Puzzle => puzzle::SPEC,
    Watershed => watershed::SPEC,
    Marathon => marathon::SPEC,
    Together => together::SPEC,
    Versus => versus::SPEC,
    Workshop => workshop::SPEC,
    Lesson => lesson::SPEC,
}

impl Mode {
    /// The modes that the start page, How to Play and `--mode` offer.
    pub fn listed() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|mode| mode.is_listed())
    }

    pub const fn is_listed(self) -> bool {
        self.spec().is_listed
    }

    pub fn from_id(id: &str) -> Option<Self> {
        id::find(Self::ALL, Self::id, id)
    }

    /// The listed mode of this name.
    pub fn listed_with_id(id: &str) -> Option<Self> {
        Self::from_id(id).filter(|mode| mode.is_listed())
    }

    pub const fn id(self) -> &'static str {
        self.spec().id
    }

    pub const fn rules(self) -> &'static Rules {
        &self.spec().rules[0]
    }

    /// Those of its rules that have this name.
    pub fn rules_with_id(self, id: &str) -> Option<&'static Rules> {
        let mut all = self.spec().rules.iter();
        all.find(|rules| rules.id.eq_ignore_ascii_case(id.trim()))
    }

    /// What can be earned or lost on the mode's own boards.
    pub fn prices(self) -> impl Iterator<Item = (Item, i64)> {
        let setup = Setup::new(self, 0, GameSettings::DEFAULT).at_level(campaign::LAST_LEVEL);
        let last = setup.level(setup.last_round());
        let pumps_pay = last.is_some_and(|level| level.terms.pumps_pay);
        let prices = self.rules().prices();
        prices.filter(move |(item, _)| *item != Item::Pumped || pumps_pay)
    }

    pub const fn seating(self) -> Seating {
        self.rules().seating
    }

    pub const fn result_kind(self) -> ResultKind {
        self.spec().result_kind
    }

    /// Whether its timing comes from the pace. Its countdown then waits for the first piece.
    pub const fn follows_pace(self) -> bool {
        matches!(self.spec().timing, Timing::Pace)
    }

    /// Whether a game is one board, which can be tried again with the same pieces.
    pub const fn can_restart(self) -> bool {
        matches!(
            self.result_kind(),
            ResultKind::Stars | ResultKind::Calendar | ResultKind::OwnLevel | ResultKind::Solved
        )
    }

    /// Whether a game of it can be raced against, and sent as a challenge.
    pub fn has_ghosts(self) -> bool {
        !self.seating().has_two_players() && self.result_kind() != ResultKind::Nothing
    }

    /// Whether a key or button warns of a fast flow that would lose. Classic and Arcade start it at once.
    pub const fn warns_of_fast_flow(self) -> bool {
        !matches!(self, Self::Classic | Self::Arcade)
    }

    /// Whether another seed is the same level with other pieces, and not another day or puzzle.
    const fn has_other_pieces(self) -> bool {
        !matches!(self.spec().levels, Levels::Daily(_) | Levels::Puzzles)
    }

    /// Whether another try has the board of the last, because dealing that again is slow or impossible.
    pub const fn keeps_its_board(self) -> bool {
        matches!(self.spec().levels, Levels::Own | Levels::Puzzles)
    }

    /// Whether a player can tell its levels apart by number.
    pub const fn shows_level_number(self) -> bool {
        self.is_listed() && self.has_other_pieces()
    }
}
