//! The colours of each landscape, and the light that falls on them.

use super::colour::{Colour, rgb};
use crate::game::Scenery;

/// The time of day, or one of the two styles of high contrast.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Light {
    Day,
    Night,
    Glare,
    Blackout,
}

impl Light {
    /// How ground of this colour looks.
    pub fn on_ground(self, colour: Colour) -> Colour {
        match self {
            Self::Day => colour,
            Self::Night => colour.graded([0.27, 0.36, 0.33], [0.0, 0.0, 0.12]),
            Self::Glare => colour.grey().mixed(Colour::WHITE, 0.6),
            Self::Blackout => colour.grey().mixed(Colour::BLACK, 0.9),
        }
    }

    /// The same for what stands on the board. It catches the moon, so that it never sinks into the ground.
    pub fn on_things(self, colour: Colour) -> Colour {
        match self {
            Self::Day => colour,
            Self::Night => colour.graded([0.64, 0.68, 0.66], [0.04, 0.08, 0.18]),
            Self::Glare => colour.grey().mixed(Colour::BLACK, 0.15),
            Self::Blackout => colour.grey().mixed(Colour::BLACK, 0.25),
        }
    }

    /// The same for what stands in the country round it.
    pub fn on_props(self, colour: Colour) -> Colour {
        let moonlight = if self == Self::Night { 0.3 } else { 0.0 };
        self.on_ground(colour)
            .mixed(self.on_things(colour), moonlight)
    }

    pub fn is_high_contrast(self) -> bool {
        matches!(self, Self::Glare | Self::Blackout)
    }
}

/// One material on its shaded side, its flat and its sunlit side.
pub type Tones = [Colour; 3];

/// A landscape by day.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Terrain {
    /// The country round the board.
    pub wild: Colour,
    /// The board's dry ground.
    pub soil: Colour,
    /// The same, once it is watered.
    pub lush: Colour,
    pub leaves: Tones,
    pub stone: Tones,
    pub roof: Tones,
    pub flowers: [Colour; 2],
}

/// Still water is always this dull, so that the pipe's is the boldest.
pub const LAKE: Tones = tones([0x5aa3b0, 0x74b9c0, 0xa3d6cf]);
pub const SAND: Colour = rgb(0xeddfb4);
pub const TIMBER: Tones = tones([0x6e4a2c, 0x9a6c42, 0xc59a68]);

const fn tones([shade, flat, sunlit]: [u32; 3]) -> Tones {
    [rgb(shade), rgb(flat), rgb(sunlit)]
}

impl Terrain {
    pub const fn of(scenery: Scenery) -> Self {
        let usual = Self {
            wild: rgb(0x86bd72),
            soil: rgb(0xefdfb8),
            lush: rgb(0xa6d47c),
            leaves: tones([0x3a7a50, 0x529a58, 0x7fbd68]),
            stone: tones([0x7d7671, 0xa59c91, 0xcfc6b6]),
            roof: tones([0x9c4a38, 0xc4664a, 0xe58f68]),
            flowers: [Colour::WHITE, rgb(0xf7a3c0)],
        };
        match scenery {
            Scenery::Plain => usual,
            Scenery::Quarry => Self {
                wild: rgb(0xa3b47c),
                soil: rgb(0xece3d0),
                lush: rgb(0xb0d388),
                leaves: tones([0x356650, 0x48845c, 0x6ba56c]),
                flowers: [Colour::WHITE, rgb(0xb9a0f0)],
                ..usual
            },
            Scenery::Meadows => Self {
                wild: rgb(0x9bcb66),
                soil: rgb(0xf1e3a8),
                lush: rgb(0xa9d770),
                leaves: tones([0x3f7d3e, 0x5a9e48, 0x8cc45c]),
                flowers: [Colour::WHITE, rgb(0xf0695a)],
                ..usual
            },
            Scenery::Lakes => Self {
                wild: LAKE[1],
                soil: rgb(0xf0e4c0),
                lush: rgb(0x9fd38c),
                leaves: tones([0x2c6a58, 0x3f8a66, 0x68ae78]),
                ..usual
            },
            Scenery::Town => Self {
                wild: rgb(0xc4b5a8),
                soil: rgb(0xf0e5d6),
                lush: rgb(0xb2d68c),
                flowers: [rgb(0xf0695a), rgb(0xc9a0f0)],
                ..usual
            },
            Scenery::Canyons => Self {
                wild: rgb(0xe0a06c),
                soil: rgb(0xf8dfb6),
                lush: rgb(0xb9d27a),
                leaves: tones([0x477250, 0x5f9260, 0x8ab474]),
                stone: tones([0x8f4636, 0xb96446, 0xde9064]),
                flowers: [rgb(0xf06fa0), Colour::WHITE],
                ..usual
            },
            Scenery::Waterworks => Self {
                wild: rgb(0x88b394),
                soil: rgb(0xe4e5dc),
                lush: rgb(0xa3d39a),
                roof: tones([0x4a4f66, 0x666d88, 0x9098b0]),
                ..usual
            },
        }
    }
}

/// From 0 to 1, and always the same for a place and a `salt`.
pub fn chance(x: i32, y: i32, salt: i32) -> f64 {
    let mixed = f64::from(x) * 12.9898 + f64::from(y) * 78.233 + f64::from(salt) * 37.719;
    (mixed.sin() * 43_758.545).rem_euclid(1.0)
}
