//! Ways to play Versus without looking at the pieces: keys, over and over.

use spillway::internals::game::{Dice, Scene, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Masher {
    /// Lays every piece on the open end.
    OpenEnd,
    /// Four on the open end, and then one beside it.
    FourAndOneAside,
    /// One on the open end, and one beside it.
    OneAndOneAside,
    /// Goes to the open end, and presses the key for laying four times.
    Hammers,
    /// Lays every piece beside the open end.
    Surrounds,
    /// Wanders over the board, with a piece at each step.
    Carpets,
    AnyKeys,
    /// Tries the open end the moment that it may, and lays aside a piece that is refused.
    Listens,
    /// The same, but watches the score, and rests while it leads.
    RestsOnALead,
}

#[derive(Clone, Copy)]
pub enum Key {
    OpenEnd,
    Arrow(Side),
    Lay,
    Rest,
}

impl Masher {
    pub const ALL: [Self; 9] = [
        Self::OpenEnd,
        Self::FourAndOneAside,
        Self::OneAndOneAside,
        Self::Hammers,
        Self::Surrounds,
        Self::Carpets,
        Self::AnyKeys,
        Self::Listens,
        Self::RestsOnALead,
    ];

    /// Its next few keys. `was_refused` is whether the last piece that it tried stayed in the queue.
    pub fn keys(self, scene: &Scene, was_refused: bool, dice: &mut Dice) -> Vec<Key> {
        use Key::{Lay, OpenEnd, Rest};
        let arrow = Key::Arrow(Side::ALL[dice.below(Side::ALL.len())]);
        let leads = || {
            let worth = scene.round.after_fast_flow().points_by_seat();
            worth[scene.seat] > worth[scene.seat.other()]
        };
        match self {
            Self::OpenEnd => vec![OpenEnd, Lay],
            Self::FourAndOneAside => [[OpenEnd, Lay].repeat(4), vec![arrow, Lay]].concat(),
            Self::OneAndOneAside => vec![OpenEnd, Lay, arrow, Lay],
            Self::Hammers => vec![OpenEnd, Lay, Lay, Lay, Lay],
            Self::Surrounds => vec![OpenEnd, arrow, Lay],
            Self::Carpets => vec![arrow, Lay],
            Self::AnyKeys => vec![[OpenEnd, arrow, Lay][dice.below(3)]],
            _ if scene.round.wait_of(scene.seat).is_some() => vec![Rest],
            Self::RestsOnALead if leads() => vec![Rest],
            _ if was_refused => vec![arrow, Lay],
            Self::Listens | Self::RestsOnALead => vec![OpenEnd, Lay],
        }
    }
}
