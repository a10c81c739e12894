//! What a device can do.

use super::{KeyPress, PadFamily};
use crate::game::Pos;

/// A pad, for as long as it is plugged in. The next to come may have its index.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pad {
    pub index: usize,
    pub family: PadFamily,
}

/// A gamepad's button, by its id: a D-pad direction, or a name as on an Xbox pad.
pub type PadButton = &'static str;

/// Something that a device did. Each `time` is the device's own, in milliseconds that wrap round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    KeyPressed {
        press: KeyPress,
        time: u32,
    },
    KeyReleased {
        code: u32,
    },
    /// A menu, a dialog or another program will get the releases of the keys that are down.
    KeyboardLost,
    /// A mouse button or a finger.
    Clicked {
        button: u32,
        target: Hit,
        time: u32,
    },
    ClickEnded,
    ButtonPressed {
        pad: Pad,
        button: PadButton,
        time: u32,
    },
    ButtonReleased {
        pad: Pad,
        button: PadButton,
    },
    PadLost {
        pad: Pad,
    },
}

/// What is under a click.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hit {
    Cell(Pos),
    BoardFrame,
    OffBoard,
    /// A menu or list that is open, or the window behind a dialog.
    OtherSurface,
}
