//! What real pads tell Linux of themselves. The codes are those of linux/input-event-codes.h.

pub const EV_KEY: u16 = 1;
pub const EV_ABS: u16 = 3;

/// A kind of event, its code, and its value while the button is down.
pub type Signal = (u16, u16, i32);

#[derive(Clone, Copy)]
pub struct Model {
    pub name: &'static str,
    /// Bus, vendor, product and version.
    pub id: [u16; 4],
    pub keys: &'static [u16],
    /// Each with its least and greatest value.
    pub axes: &'static [(u16, i32, i32)],
    /// Left, right, up and down.
    pub d_pad: [Signal; 4],
    /// The buttons that lie where an Xbox pad has A, B, X, Y, LB, RB, Select and Start.
    pub buttons: [u16; 8],
    /// The left one, if it has any.
    pub trigger: Option<Signal>,
}

const HAT: [Signal; 4] = [
    (EV_ABS, 0x10, -1),
    (EV_ABS, 0x10, 1),
    (EV_ABS, 0x11, -1),
    (EV_ABS, 0x11, 1),
];
const TWO_AXES: [Signal; 4] = [
    (EV_ABS, 0, 0),
    (EV_ABS, 0, 255),
    (EV_ABS, 1, 0),
    (EV_ABS, 1, 255),
];
const MOST: i32 = 32767;

#[rustfmt::skip]
pub const XBOX_360: Model = Model {
    name: "Xbox 360",
    id: [3, 0x045e, 0x028e, 0x0110],
    keys: &[0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e],
    axes: &[
        (0, -32768, MOST), (1, -32768, MOST), (2, 0, 255), (3, -32768, MOST), (4, -32768, MOST), (5, 0, 255),
        (0x10, -1, 1), (0x11, -1, 1),
    ],
    d_pad: HAT,
    buttons: [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b],
    trigger: Some((EV_ABS, 2, 255)),
};

pub const XBOX_WITH_UNLISTED_FIRMWARE: Model = Model {
    name: "Xbox Series, unlisted firmware",
    id: [3, 0x045e, 0x0b12, 0x0599],
    ..XBOX_360
};

pub const STEAM_INPUT_COPY: Model = Model {
    name: "Steam Input's copy",
    id: [3, 0x28de, 0x11ff, 1],
    ..XBOX_360
};

#[rustfmt::skip]
pub const DUALSHOCK_4: Model = Model {
    name: "DualShock 4",
    id: [3, 0x054c, 0x09cc, 0x8111],
    keys: &[0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e],
    axes: &[(0, 0, 255), (1, 0, 255), (2, 0, 255), (3, 0, 255), (4, 0, 255), (5, 0, 255), (0x10, -1, 1), (0x11, -1, 1)],
    d_pad: HAT,
    buttons: [0x130, 0x131, 0x134, 0x133, 0x136, 0x137, 0x13a, 0x13b],
    trigger: Some((EV_ABS, 2, 255)),
};

pub const DUALSENSE_WITH_UNLISTED_FIRMWARE: Model = Model {
    name: "DualSense, unlisted firmware",
    id: [5, 0x054c, 0x0ce6, 0x8199],
    trigger: Some((EV_KEY, 0x138, 1)),
    ..DUALSHOCK_4
};

#[rustfmt::skip]
pub const SWITCH_PRO: Model = Model {
    name: "Switch Pro",
    id: [5, 0x057e, 0x2009, 0x8001],
    keys: &[0x130, 0x131, 0x133, 0x134, 0x135, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e],
    axes: &[(0, -MOST, MOST), (1, -MOST, MOST), (3, -MOST, MOST), (4, -MOST, MOST), (0x10, -1, 1), (0x11, -1, 1)],
    trigger: Some((EV_KEY, 0x138, 1)),
    ..DUALSHOCK_4
};

#[rustfmt::skip]
pub const STEAM_DECK: Model = Model {
    name: "Steam Deck",
    id: [3, 0x28de, 0x1205, 0x0111],
    keys: &[
        0x121, 0x122, 0x126, 0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e,
        0x220, 0x221, 0x222, 0x223, 0x2c0, 0x2c1, 0x2c2, 0x2c3,
    ],
    // The hats are its two touchpads and its triggers.
    axes: &[
        (0, -MOST, MOST), (1, -MOST, MOST), (3, -MOST, MOST), (4, -MOST, MOST), (0x10, -MOST, MOST),
        (0x11, -MOST, MOST), (0x12, -MOST, MOST), (0x13, -MOST, MOST), (0x14, 0, MOST), (0x15, 0, MOST),
    ],
    d_pad: [(EV_KEY, 0x222, 1), (EV_KEY, 0x223, 1), (EV_KEY, 0x220, 1), (EV_KEY, 0x221, 1)],
    trigger: Some((EV_ABS, 0x15, MOST)),
    ..XBOX_360
};

#[rustfmt::skip]
pub const RETRO_USB: Model = Model {
    name: "Retro USB pad, with its D-pad on two axes",
    id: [3, 0x0079, 0x0011, 0x0110],
    keys: &[0x120, 0x121, 0x122, 0x123, 0x124, 0x125, 0x126, 0x127, 0x128, 0x129],
    axes: &[(0, 0, 255), (1, 0, 255)],
    d_pad: TWO_AXES,
    buttons: [0x121, 0x122, 0x120, 0x123, 0x126, 0x124, 0x128, 0x129],
    trigger: None,
};

pub const IBUFFALO: Model = Model {
    name: "iBuffalo, with its D-pad on two axes",
    id: [3, 0x0583, 0x2060, 0x0110],
    keys: &[0x120, 0x121, 0x122, 0x123, 0x124, 0x125, 0x126, 0x127],
    buttons: [0x121, 0x120, 0x123, 0x122, 0x124, 0x125, 0x126, 0x127],
    ..RETRO_USB
};

/// It is held sideways, so its stick's first axis runs from bottom to top.
#[rustfmt::skip]
pub const LEFT_JOY_CON: Model = Model {
    name: "Left Joy-Con",
    id: [5, 0x057e, 0x2006, 0x8001],
    keys: &[0x135, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13d, 0x220, 0x221, 0x222, 0x223],
    axes: &[(0, -MOST, MOST), (1, -MOST, MOST)],
    d_pad: [(EV_ABS, 1, -MOST), (EV_ABS, 1, MOST), (EV_ABS, 0, MOST), (EV_ABS, 0, -MOST)],
    ..XBOX_360
};

pub const TOUCHPAD: Model = Model {
    name: "A laptop's touchpad",
    id: [0x18, 0x06cb, 0xcd8b, 0x0100],
    keys: &[0x110, 0x145, 0x14a, 0x14d],
    axes: &[(0, 0, MOST), (1, 0, MOST)],
    ..XBOX_360
};

impl Model {
    /// What a button sends as it goes down, and as it comes up.
    pub fn signals(&self, button: &str) -> [Signal; 2] {
        let place_in = |names: &[&str]| names.iter().position(|name| *name == button);
        if let Some(place) = place_in(&["Left", "Right", "Up", "Down"]) {
            let (kind, code, _) = self.d_pad[place];
            let rest = if self.d_pad == TWO_AXES { 127 } else { 0 };
            return [self.d_pad[place], (kind, code, rest)];
        }
        let (kind, code, value) =
            match place_in(&["A", "B", "X", "Y", "LB", "RB", "Select", "Start"]) {
                Some(place) => (EV_KEY, self.buttons[place], 1),
                None => self.trigger.filter(|_| button == "LT").expect(button),
            };
        [(kind, code, value), (kind, code, 0)]
    }
}
