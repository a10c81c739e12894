//! What is printed on a pad's buttons.

use super::Product;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum PadFamily {
    /// The Xbox 360's names, which most other makers use too.
    #[default]
    Generic,
    Xbox,
    PlayStation,
    Nintendo,
    SteamDeck,
}

/// Each button's id, and its name on an Xbox pad, a PlayStation's, Nintendo's and the Steam Deck.
const NAMES: [(&str, [&str; 4]); 12] = [
    ("A", ["A", "✕", "B", "A"]),
    ("B", ["B", "○", "A", "B"]),
    ("X", ["X", "□", "Y", "X"]),
    ("Y", ["Y", "△", "X", "Y"]),
    ("LB", ["LB", "L1", "L", "L1"]),
    ("RB", ["RB", "R1", "R", "R1"]),
    ("LT", ["LT", "L2", "ZL", "L2"]),
    ("RT", ["RT", "R2", "ZR", "R2"]),
    ("L3", ["LS", "L3", "LS", "L3"]),
    ("R3", ["RS", "R3", "RS", "R3"]),
    ("Start", ["Menu", "Options", "+", "Menu"]),
    ("Select", ["View", "Share", "−", "View"]),
];

impl PadFamily {
    pub(super) fn of(product: Product) -> Self {
        match product {
            (0x045e, 0x028e | 0x028f | 0x02a1 | 0x0719) => Self::Generic,
            (0x045e, _) => Self::Xbox,
            (0x054c, _) => Self::PlayStation,
            (0x057e, _) => Self::Nintendo,
            (0x28de, 0x1205) => Self::SteamDeck,
            _ => Self::Generic,
        }
    }

    /// The name of the button that has this id.
    pub fn name_of(self, id: &str) -> &str {
        let names = NAMES.iter().find(|(known, _)| *known == id);
        match (self, id, names) {
            (_, "left", _) => "←",
            (_, "right", _) => "→",
            (_, "up", _) => "↑",
            (_, "down", _) => "↓",
            (Self::Generic, ..) | (_, _, None) => id,
            (Self::Xbox, _, Some((_, names))) => names[0],
            (Self::PlayStation, _, Some((_, names))) => names[1],
            (Self::Nintendo, _, Some((_, names))) => names[2],
            (Self::SteamDeck, _, Some((_, names))) => names[3],
        }
    }
}
