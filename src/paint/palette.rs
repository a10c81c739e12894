//! Colours.

use super::look::Land;
use crate::game::Scenery;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Colour {
    pub red: f64,
    pub green: f64,
    pub blue: f64,
    pub alpha: f64,
}

impl Colour {
    pub const BLACK: Self = rgb(0x000000);
    pub const WHITE: Self = rgb(0xffffff);

    /// As bright as before, with the hue turned by `degrees` and the colourfulness scaled.
    pub(super) fn tinted(self, degrees: f64, strength: f64) -> Self {
        let luma = 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue;
        let blueness = self.blue - luma;
        let redness = self.red - luma;
        let (sin, cos) = degrees.to_radians().sin_cos();
        let blue = luma + strength * (blueness * cos - redness * sin);
        let red = luma + strength * (blueness * sin + redness * cos);
        Self {
            red,
            green: (luma - 0.299 * red - 0.114 * blue) / 0.587,
            blue,
            ..self
        }
    }

    /// This share of the way to `other`.
    pub(super) fn mixed(self, other: Self, share: f64) -> Self {
        let mix = |from: f64, to: f64| from + (to - from) * share;
        Self {
            red: mix(self.red, other.red),
            green: mix(self.green, other.green),
            blue: mix(self.blue, other.blue),
            ..self
        }
    }

    pub const fn faded(self, opacity: f64) -> Self {
        Self {
            alpha: self.alpha * opacity,
            ..self
        }
    }
}

pub(super) const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Colour {
        red: red as f64 / 255.0,
        green: green as f64 / 255.0,
        blue: blue as f64 / 255.0,
        alpha: 1.0,
    }
}

/// The tones of one material, from its darkest to its lightest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Metal {
    pub outline: Colour,
    pub shade: Colour,
    pub body: Colour,
    pub light: Colour,
}

pub(super) const fn metal([outline, shade, body, light]: [u32; 4]) -> Metal {
    Metal {
        outline: rgb(outline),
        shade: rgb(shade),
        body: rgb(body),
        light: rgb(light),
    }
}

/// The floor that the pipes lie on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ground {
    pub frame: Colour,
    pub grout: Colour,
    pub plate: Colour,
    /// A plate's lit edge.
    pub bevel: Colour,
    /// The X on an empty plate.
    pub etching: Colour,
}

impl Ground {
    pub(super) fn map(self, change: impl Fn(Colour) -> Colour) -> Self {
        Self {
            frame: change(self.frame),
            grout: change(self.grout),
            plate: change(self.plate),
            bevel: change(self.bevel),
            etching: change(self.etching),
        }
    }
}

const fn ground([frame, grout, plate, bevel, etching]: [u32; 5]) -> Ground {
    Ground {
        frame: rgb(frame),
        grout: rgb(grout),
        plate: rgb(plate),
        bevel: rgb(bevel),
        etching: rgb(etching),
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Palette {
    pub scenery: Scenery,
    pub ground: Ground,
    /// How far the ground changes colour when the land thrives.
    pub lushness: f64,
    pub shadow: Colour,
    /// Pipe that is not joined to the source.
    pub steel: Metal,
    /// Pipe that is.
    pub copper: Metal,
    pub valve: Metal,
    /// Pipe that cannot be replaced.
    pub iron: Metal,
    pub base_plate: Colour,
    pub stone: Metal,
    pub leaves: Metal,
    pub clay: Metal,
    pub gold: Metal,
    pub enamel: Metal,
    pub verdigris: Metal,
    pub channel: Colour,
    /// The inside of a joined pipe that is still dry.
    pub dry_channel: Colour,
    pub water: Colour,
    pub glint: Colour,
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
    pub const DARK: Self = Self {
        scenery: Scenery::Plain,
        leaves: metal([0x10240f, 0x35602e, 0x4c7d3f, 0x74a35f]),
        clay: metal([0x2b130c, 0x7a4030, 0x9e5a43, 0xbd7d62]),
        ground: ground([0x3f5c87, 0x152135, 0x243753, 0x2d4262, 0x354d72]),
        lushness: 0.34,
        shadow: Colour::BLACK.faded(0.32),
        steel: metal([0x0d1420, 0x485568, 0x66758b, 0x8e9cb0]),
        copper: metal([0x2a1206, 0xc4631f, 0xf5923a, 0xffc384]),
        valve: metal([0x2b080b, 0x9c1c28, 0xd5333f, 0xf47a76]),
        iron: metal([0x05080d, 0x2c3340, 0x454e5e, 0x788396]),
        base_plate: rgb(0x6f7c91),
        stone: metal([0x1f1a17, 0x5f564f, 0x877c72, 0xaca196]),
        gold: metal([0x3d2a00, 0xc48a0a, 0xf0b81e, 0xf8dc6e]),
        enamel: metal([0x0a1c3d, 0x1a5fb4, 0x3584e4, 0x80b4f0]),
        verdigris: metal([0x06291a, 0x1b7f4e, 0x2ec27e, 0x7fe0ae]),
        channel: rgb(0x141b2b),
        dry_channel: rgb(0x9a5019),
        water: rgb(0x55e0ff),
        glint: rgb(0xe9fdff),
        dial: rgb(0xf8cf4a),
        ink: rgb(0xe3eaf4),
        halo: rgb(0x0b111c),
        accept: rgb(0x3fce82),
        danger: rgb(0xed333b),
    };

    pub const LIGHT: Self = Self {
        ground: ground([0x4f7299, 0x86a2c0, 0xa9c0d8, 0xb9cde1, 0x94aecb]),
        lushness: 0.5,
        shadow: rgb(0x14263f).faded(0.24),
        dry_channel: rgb(0x2e1708),
        steel: metal([0x27344a, 0x5a6980, 0x7f8ea5, 0xb4c0d1]),
        copper: metal([0x47200a, 0xb3561a, 0xe58330, 0xf9b873]),
        base_plate: rgb(0xc9d3e0),
        ink: rgb(0x12294b),
        halo: rgb(0xe3eaf4),
        accept: rgb(0x1c9c5b),
        danger: rgb(0xc01c28),
        ..Self::DARK
    };

    pub const CONTRAST_DARK: Self = Self {
        ground: ground([0xb0b0b0, 0x707070, 0x000000, 0x000000, 0x505050]),
        lushness: 0.15,
        steel: metal([0xd8d8d8, 0x484848, 0x606060, 0x909090]),
        copper: metal([0xe0e0e0, 0xd07000, 0xff9a1f, 0xffbb66]),
        iron: metal([0xd8d8d8, 0x181818, 0x282828, 0x707070]),
        valve: metal([0xe0e0e0, 0xb01020, 0xe01b24, 0xff7070]),
        channel: Colour::BLACK,
        water: rgb(0x70ffff),
        glint: Colour::WHITE,
        ink: Colour::WHITE,
        halo: Colour::BLACK,
        ..Self::DARK
    };

    pub const CONTRAST_LIGHT: Self = Self {
        ground: ground([0x202020, 0x505050, 0xdadada, 0xdadada, 0x989898]),
        steel: metal([0x000000, 0x404040, 0x585858, 0x909090]),
        copper: metal([0x000000, 0xb85400, 0xe87400, 0xffaa50]),
        lushness: 0.15,
        channel: Colour::BLACK,
        dry_channel: Colour::BLACK,
        water: rgb(0x70ffff),
        glint: Colour::WHITE,
        ink: Colour::BLACK,
        halo: Colour::WHITE,
        ..Self::LIGHT
    };

    /// The palette on the ground of a scenery. The high-contrast greys stay grey.
    pub fn in_scenery(mut self, scenery: Scenery) -> Self {
        self.scenery = scenery;
        // Sand, grass, lagoon, dusk, red rock and slate.
        const TINTS: [(f64, f64); 6] = [
            (180.0, 0.6),
            (245.0, 0.55),
            (310.0, 0.8),
            (50.0, 0.7),
            (145.0, 0.65),
            (335.0, 0.5),
        ];
        if let Some(&(degrees, strength)) = TINTS.get((scenery as usize).wrapping_sub(1)) {
            self.ground = self.ground.map(|colour| colour.tinted(degrees, strength));
        }
        self
    }

    /// The palette with the ground as the end of a round has left it.
    pub(super) fn on_land(mut self, land: Land) -> Self {
        let lush = rgb(match self.scenery {
            Scenery::Plain | Scenery::Quarry => 0x6fcf6a,
            Scenery::Meadows => 0x5fd038,
            Scenery::Lakes => 0x1fa8f0,
            // Evening falls, so that the lamps show.
            Scenery::Town => 0x4b3aa8,
            Scenery::Canyons => 0xff8347,
            Scenery::Waterworks => 0x22c4b0,
        });
        self.ground = self.ground.map(|colour| match land {
            Land::Waiting => colour,
            Land::Thriving => colour.mixed(lush, self.lushness),
            Land::Withered => colour.tinted(0.0, 0.12).mixed(Colour::BLACK, 0.16),
        });
        self
    }

    pub const fn new(dark: bool, high_contrast: bool) -> Self {
        match (dark, high_contrast) {
            (false, false) => Self::LIGHT,
            (true, false) => Self::DARK,
            (false, true) => Self::CONTRAST_LIGHT,
            (true, true) => Self::CONTRAST_DARK,
        }
    }
}
