//! Tells gamepads from other devices.
//!
//! Where there is no udev, as in a Flatpak, gilrs takes anything with a button and two axes for a
//! pad: a touchpad, a tablet or a touchscreen too.

use std::ops::Range;
use std::path::PathBuf;

use gilrs::{Gamepad, LinuxGamepadExt};

/// Linux's codes for the buttons of joysticks and gamepads, and for the tools that touch a surface.
const PAD_BUTTONS: Range<u32> = 0x120..0x140;
const TOUCH_TOOLS: Range<u32> = 0x140..0x150;

/// The paths of the devices that are no pads.
pub struct OtherDevices(Vec<PathBuf>);

impl OtherDevices {
    pub fn find() -> Self {
        let Ok(all) = gilrs_core::Gilrs::new() else {
            return Self(Vec::new());
        };
        let devices = (0..all.last_gamepad_hint()).filter_map(|id| all.gamepad(id));
        let is_other = |device: &&gilrs_core::Gamepad| {
            let mut codes = device.buttons().iter().map(|code| code.into_u32() & 0xffff);
            codes.clone().any(|code| TOUCH_TOOLS.contains(&code))
                || !codes.any(|code| PAD_BUTTONS.contains(&code))
        };
        let others = devices.filter(is_other);
        Self(others.map(|device| device.devpath().to_owned()).collect())
    }

    pub fn contains(&self, gamepad: &Gamepad) -> bool {
        self.0.iter().any(|path| path == gamepad.devpath())
    }
}
