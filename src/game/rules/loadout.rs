//! What a player brings to a board of a run, and how a choice changes that.

use crate::game::{Clause, Gain, Modifier, Quantity};

/// What a player does with an offer of upgrades.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Pass,
    /// An upgrade that is held already is doubled, and needs no room.
    Take {
        upgrade: &'static Modifier,
        /// The one that makes room for it, once there is no more.
        dropped: Option<&'static Modifier>,
    },
}

impl Choice {
    pub const PASS_ID: &str = "pass";

    /// What it takes and what it drops, as a record names them.
    pub fn ids(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Pass => (Self::PASS_ID, None),
            Self::Take { upgrade, dropped } => (upgrade.id, dropped.map(|it| it.id)),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Loadout {
    slots: [Option<&'static Modifier>; Self::SLOTS],
    /// Whether each slot's upgrade has been taken a second time.
    doubled: [bool; Self::SLOTS],
    /// Each has earned one more piece.
    pub passes: u32,
    pub twist: Option<&'static Modifier>,
}

impl Loadout {
    pub const SLOTS: usize = 5;
    pub const NONE: Self = Self {
        slots: [None; Self::SLOTS],
        doubled: [false; Self::SLOTS],
        passes: 0,
        twist: None,
    };

    /// Holds as many of `upgrades` as there is room for.
    pub fn of(upgrades: impl IntoIterator<Item = &'static Modifier>) -> Self {
        let mut upgrades = upgrades.into_iter().fuse();
        Self {
            slots: std::array::from_fn(|_| upgrades.next()),
            ..Self::NONE
        }
    }

    pub fn upgrades(self) -> impl Iterator<Item = &'static Modifier> + Clone {
        self.slots.into_iter().flatten()
    }

    /// The upgrades, and then the twist.
    pub fn modifiers(self) -> impl Iterator<Item = &'static Modifier> + Clone {
        self.upgrades().chain(self.twist)
    }

    pub fn holds(self, upgrade: &Modifier) -> bool {
        self.upgrades().any(|held| held == upgrade)
    }

    pub fn is_full(self) -> bool {
        self.upgrades().count() == Self::SLOTS
    }

    /// What the points and the raises of a modifier are multiplied by.
    pub fn strength(self, modifier: &Modifier) -> i64 {
        1 + i64::from(
            self.slot_of(Some(modifier))
                .is_some_and(|slot| self.doubled[slot]),
        )
    }

    pub fn can_double(self, upgrade: &Modifier) -> bool {
        let has_figure = |clause: &Clause| {
            matches!(
                clause,
                Clause::Scores(_, _, Gain::Points(_) | Gain::Raise(_))
            )
        };
        self.holds(upgrade) && self.strength(upgrade) == 1 && upgrade.clauses.iter().any(has_figure)
    }

    pub fn needs_room_for(self, upgrade: &Modifier) -> bool {
        self.is_full() && !self.holds(upgrade)
    }

    /// `None` unless it drops an upgrade that is held, just when there is no room.
    pub fn after(mut self, choice: Choice) -> Option<Self> {
        match choice {
            Choice::Pass => self.passes += 1,
            Choice::Take { upgrade, dropped }
                if dropped.is_some() != self.needs_room_for(upgrade) =>
            {
                return None;
            }
            Choice::Take { upgrade, dropped } => {
                let held = self.slot_of(Some(upgrade));
                let slot = held.or(self.slot_of(dropped))?;
                (self.slots[slot], self.doubled[slot]) = (Some(upgrade), held.is_some());
            }
        }
        Some(self)
    }

    /// For `None`, the first that is empty.
    fn slot_of(self, upgrade: Option<&Modifier>) -> Option<usize> {
        self.slots.iter().position(|slot| *slot == upgrade)
    }

    pub fn without(mut self, modifier: &Modifier) -> Self {
        for slot in self.slots.iter_mut().chain([&mut self.twist]) {
            slot.take_if(|held| *held == modifier);
        }
        self
    }

    pub fn amount(self, quantity: Quantity) -> i32 {
        self.modifiers()
            .map(|modifier| modifier.amount(quantity))
            .sum()
    }
}

impl Modifier {
    /// How much it adds of `quantity`.
    pub fn amount(&self, quantity: Quantity) -> i32 {
        let added = |clause: &Clause| match *clause {
            Clause::Adds(what, amount) if what == quantity => amount,
            _ => 0,
        };
        self.clauses.iter().map(added).sum()
    }
}
