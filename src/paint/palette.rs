//! The colours of each style.

use super::colour::{Colour, Metal, metal, rgb};
use super::terrain::{Light, Terrain};
use crate::game::Scenery;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Palette {
    pub scenery: Scenery,
    pub terrain: Terrain,
    pub light: Light,
    pub grid: Colour,
    /// One layer of a shadow. Two that differ in size make it soft.
    pub shadow: Colour,
    /// Pipe that is not joined to the source.
    pub steel: Metal,
    /// Pipe that is.
    pub copper: Metal,
    /// Pipe that cannot be replaced.
    pub iron: Metal,
    /// What fixtures are built of, in every landscape.
    pub stone: Metal,
    pub red: Metal,
    pub gold: Metal,
    pub enamel: Metal,
    pub verdigris: Metal,
    /// The dark of a hole.
    pub channel: Colour,
    /// The floor of a dry channel is its metal's shade, with this laid over it.
    pub bed: Colour,
    pub chevron: Colour,
    pub water: Colour,
    pub shallows: Colour,
    pub foam: Colour,
    pub dial: Colour,
    /// The cursor, and other marks that must stand out from the ground.
    pub ink: Colour,
    /// Sets `ink` off from whatever lies under it.
    pub halo: Colour,
    pub accept: Colour,
    pub danger: Colour,
}

impl Default for Palette {
    fn default() -> Self {
        Self::LIGHT
    }
}

impl Palette {
    pub const LIGHT: Self = Self {
        scenery: Scenery::Plain,
        terrain: Terrain::of(Scenery::Plain),
        light: Light::Day,
        grid: rgb(0x4a3a1c).faded(0.11),
        shadow: rgb(0x1c2c48).faded(0.12),
        steel: metal([0x39445a, 0x66748a, 0x8896aa, 0xc6d0de]),
        copper: metal([0x7a3c1c, 0xc4703a, 0xdd8a48, 0xf8c088]),
        iron: metal([0x14181f, 0x2f3642, 0x485162, 0x7f8a9c]),
        stone: metal([0x4d4640, 0x8c847a, 0xb5ac9f, 0xe2dacb]),
        red: metal([0x4a1012, 0x9c1c28, 0xd9463e, 0xf79078]),
        gold: metal([0x5c3d00, 0xc48a0a, 0xf0b01e, 0xffe07a]),
        enamel: metal([0x0a1c3d, 0x1a5fb4, 0x3584e4, 0x80b4f0]),
        verdigris: metal([0x0c3d2c, 0x1b7f5a, 0x36b584, 0x90e4bc]),
        channel: rgb(0x182030),
        bed: rgb(0xfdd2a2).faded(0.8),
        chevron: rgb(0x8a4420),
        water: rgb(0x0553cc),
        shallows: rgb(0x1e94f7),
        foam: Colour::WHITE,
        dial: rgb(0xffc933),
        ink: rgb(0x12294b),
        halo: rgb(0xfffaf0),
        accept: rgb(0x1c9c5b),
        danger: rgb(0xd0202c),
    };

    pub const DARK: Self = Self {
        light: Light::Night,
        grid: rgb(0xb8ccff).faded(0.1),
        shadow: rgb(0x020614).faded(0.22),
        steel: metal([0x0c1322, 0x5d6d88, 0x8798b3, 0xc8d4e6]),
        copper: metal([0x2a1206, 0xb85c22, 0xe08438, 0xffc384]),
        iron: metal([0x8c98ac, 0x1c222e, 0x343c4c, 0x6c788c]),
        stone: metal([0x141a2a, 0x525c74, 0x7a859c, 0xa9b4c8]),
        bed: rgb(0x30140c).faded(0.55),
        chevron: rgb(0xffc384),
        water: rgb(0x22b4ff),
        shallows: rgb(0x7ce4ff),
        ink: rgb(0xe3eaf4),
        halo: rgb(0x0b111c),
        accept: rgb(0x3fce82),
        danger: rgb(0xf5454d),
        ..Self::LIGHT
    };

    pub const CONTRAST_LIGHT: Self = Self {
        light: Light::Glare,
        grid: Colour::BLACK.faded(0.4),
        steel: metal([0x000000, 0x505050, 0x707070, 0xb0b0b0]),
        copper: metal([0x000000, 0xd06400, 0xe87400, 0xffaa50]),
        stone: metal([0x000000, 0x707070, 0xa0a0a0, 0xe0e0e0]),
        channel: Colour::BLACK,
        bed: rgb(0xffe8c8).faded(0.85),
        chevron: Colour::BLACK,
        water: rgb(0x0030b0),
        shallows: rgb(0x0060f0),
        ink: Colour::BLACK,
        halo: Colour::WHITE,
        ..Self::LIGHT
    };

    pub const CONTRAST_DARK: Self = Self {
        light: Light::Blackout,
        grid: Colour::WHITE.faded(0.4),
        steel: metal([0xd8d8d8, 0x484848, 0x606060, 0x909090]),
        copper: metal([0xffd0a0, 0xd07000, 0xff9a1f, 0xffbb66]),
        iron: metal([0xd8d8d8, 0x181818, 0x282828, 0x707070]),
        red: metal([0xe0e0e0, 0xb01020, 0xe01b24, 0xff7070]),
        channel: Colour::BLACK,
        bed: Colour::BLACK.faded(0.85),
        chevron: Colour::WHITE,
        water: rgb(0x40e0ff),
        shallows: rgb(0xa0ffff),
        ink: Colour::WHITE,
        halo: Colour::BLACK,
        ..Self::DARK
    };

    pub const fn new(dark: bool, high_contrast: bool) -> Self {
        match (dark, high_contrast) {
            (false, false) => Self::LIGHT,
            (true, false) => Self::DARK,
            (false, true) => Self::CONTRAST_LIGHT,
            (true, true) => Self::CONTRAST_DARK,
        }
    }

    pub const fn in_scenery(self, scenery: Scenery) -> Self {
        Self {
            scenery,
            terrain: Terrain::of(scenery),
            ..self
        }
    }

    pub fn soil(&self) -> Colour {
        self.light.on_ground(self.terrain.soil)
    }

    /// The water's own light keeps it green at night.
    pub fn lush(&self) -> Colour {
        let lush = self.light.on_ground(self.terrain.lush);
        match self.light {
            Light::Day | Light::Glare => lush,
            Light::Night => lush.mixed(rgb(0x2a7a54), 0.55),
            Light::Blackout => lush.mixed(Colour::WHITE, 0.07),
        }
    }
}
