//! Colours, and how they mix.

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

    pub(super) fn grey(self) -> Self {
        let luma = 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue;
        self.graded([0.0; 3], [luma; 3])
    }

    /// With its red, green and blue each multiplied by a `gain`, and then raised by a `lift`.
    pub(super) fn graded(self, gain: [f64; 3], lift: [f64; 3]) -> Self {
        Self {
            red: self.red * gain[0] + lift[0],
            green: self.green * gain[1] + lift[1],
            blue: self.blue * gain[2] + lift[2],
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
