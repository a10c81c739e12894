//! One more thing to do on a level, beyond winning it.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::game::Goal;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FeatKind {
    NoLoosePieces,
    NoReplacing,
    Crossings,
    LongPipe,
    ShortPipe,
    /// So many cells one after another, with no bend among them.
    StraightRun,
    OneWayPipes,
    Gaps,
    EveryEdge,
    /// The source and the outlet may lie on the edge.
    NoEdge,
    Fill(Goal),
    /// Every reservoir, before any pump.
    ReservoirsFirst,
    /// Every bonus pipe, before any reservoir.
    BonusPipesFirst,
}

impl FeatKind {
    pub const ALL: [Self; 16] = [
        Self::NoLoosePieces,
        Self::NoReplacing,
        Self::Crossings,
        Self::LongPipe,
        Self::ShortPipe,
        Self::StraightRun,
        Self::OneWayPipes,
        Self::Gaps,
        Self::EveryEdge,
        Self::NoEdge,
        Self::Fill(Goal::FixedPipes),
        Self::Fill(Goal::Reservoirs),
        Self::Fill(Goal::BonusPipes),
        Self::Fill(Goal::Pumps),
        Self::ReservoirsFirst,
        Self::BonusPipesFirst,
    ];

    /// How levels and records spell it. `N` stands for its number.
    const fn pattern(self) -> &'static str {
        match self {
            Self::NoLoosePieces => "no loose pieces",
            Self::NoReplacing => "no replacing",
            Self::Crossings => "N crossings",
            Self::LongPipe => "N pieces",
            Self::ShortPipe => "at most N pieces",
            Self::StraightRun => "N in a line",
            Self::OneWayPipes => "N one-way pipes",
            Self::Gaps => "N gaps",
            Self::EveryEdge => "every edge",
            Self::NoEdge => "no edge",
            Self::Fill(Goal::FixedPipes) => "fill fixed pipes",
            Self::Fill(Goal::Reservoirs) => "fill reservoirs",
            Self::Fill(Goal::BonusPipes) => "fill bonus pipes",
            Self::Fill(Goal::Pumps) => "fill pumps",
            Self::ReservoirsFirst => "reservoirs before pumps",
            Self::BonusPipesFirst => "bonus pipes before reservoirs",
        }
    }

    pub fn has_number(self) -> bool {
        self.pattern().contains('N')
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Feat {
    kind: FeatKind,
    /// It is 1 for a kind that has none.
    number: u32,
}

impl Feat {
    pub const NUMBERS: RangeInclusive<u64> = 1..=192;

    pub fn new(kind: FeatKind, number: u32) -> Self {
        let number = if kind.has_number() { number } else { 1 };
        Self { kind, number }
    }

    /// With a number to start from, on a level that needs so many pieces.
    pub fn usual(kind: FeatKind, needs: u32) -> Self {
        let number = match kind {
            FeatKind::LongPipe => (2 * needs).min(*Self::NUMBERS.end() as u32),
            FeatKind::ShortPipe => needs,
            FeatKind::StraightRun => 5,
            _ => 3,
        };
        Self::new(kind, number)
    }

    pub fn kind(self) -> FeatKind {
        self.kind
    }

    pub fn number(self) -> u32 {
        self.number
    }

    /// Reads it in any case. “1 crossing” will do for “1 crossings”.
    pub fn parse(text: &str) -> Option<Self> {
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        let number = text.split(' ').find_map(|word| word.parse().ok());
        let number = Some(number.unwrap_or(1)).filter(|it| Self::NUMBERS.contains(it))?;
        let is_spelt_so = |feat: &Self| {
            let spelling = feat.to_string();
            let singular = spelling.strip_suffix('s').filter(|_| number == 1);
            text.eq_ignore_ascii_case(&spelling)
                || singular.is_some_and(|it| text.eq_ignore_ascii_case(it))
        };
        let all = FeatKind::ALL.map(|kind| Self::new(kind, number as u32));
        all.into_iter().find(is_spelt_so)
    }
}

impl Display for Feat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.kind.pattern().replace('N', &self.number.to_string()))
    }
}
