//! Working the whole window with no keyboard or pointer: by gamepad, or by one switch.

mod letters;
mod navigator;
mod pad_driver;
mod scanner;

pub use pad_driver::PadDriver;
pub use scanner::Scanner;
