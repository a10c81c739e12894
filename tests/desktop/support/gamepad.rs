//! A simulated Xbox 360 pad. umockdev answers for the device, and a FIFO carries its events.

use std::cell::Cell;
use std::ffi::c_long;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::desktop::Desktop;

const NODE: &str = "/dev/input/event9";
const UDEV_RECORD: &str = "P: /devices/virtual/input/input9/event9
N: input/event9
E: DEVNAME=/dev/input/event9
E: SUBSYSTEM=input
E: ID_INPUT_JOYSTICK=1
A: dev=13:73
";

// The numbers are those of linux/input-event-codes.h.
const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
const BUTTONS: [(&str, u16); 11] = [
    ("A", 0x130),
    ("B", 0x131),
    ("X", 0x133),
    ("Y", 0x134),
    ("LB", 0x136),
    ("RB", 0x137),
    ("Select", 0x13a),
    ("Start", 0x13b),
    ("Guide", 0x13c),
    ("L3", 0x13d),
    ("R3", 0x13e),
];
/// Each with its least and greatest value: two sticks, two triggers and the D-pad.
const AXES: [(u16, i32, i32); 8] = [
    (0, -32768, 32767),
    (1, -32768, 32767),
    (3, -32768, 32767),
    (4, -32768, 32767),
    (2, 0, 255),
    (5, 0, 255),
    (0x10, -1, 1),
    (0x11, -1, 1),
];

pub struct Gamepad {
    node: PathBuf,
    events: File,
    /// Events are stamped a second apart, so that no press passes for a bounce.
    seconds: Cell<c_long>,
}

impl Desktop {
    /// Gives a pad to every program that is started from now on.
    pub fn add_gamepad(&mut self) {
        self.write("pad.udev", UDEV_RECORD);
        self.write("pad.ioctl", ioctl_answers());
        let server = format!(
            "TMPDIR=$HOME exec umockdev-run -d pad.udev -i {NODE}=pad.ioctl -- \
             sh -c 'echo $UMOCKDEV_DIR; exec sleep infinity'"
        );
        let root = self.serve("sh", &["-c", &server]);
        let node = Path::new(&root).join(&NODE[1..]);
        fs::remove_file(&node).unwrap();
        self.run("mkfifo", &[node.to_str().unwrap()]);
        self.set_env("UMOCKDEV_DIR", root);
        self.set_env("LD_PRELOAD", "libumockdev-preload.so.0");
        self.gamepad = Some(Gamepad {
            // Open for reading too, so that events wait for a game that has yet to look.
            events: File::options().read(true).write(true).open(&node).unwrap(),
            node,
            seconds: Cell::default(),
        });
    }

    pub fn pad(&self) -> &Gamepad {
        self.gamepad.as_ref().expect("there is no gamepad")
    }
}

impl Gamepad {
    /// Presses and releases each of the buttons in turn, as in “Down Down A”.
    pub fn press(&self, buttons: &str) {
        for name in buttons.split_whitespace() {
            let (kind, code, value) = match name {
                "Left" => (EV_ABS, 0x10, -1),
                "Right" => (EV_ABS, 0x10, 1),
                "Up" => (EV_ABS, 0x11, -1),
                "Down" => (EV_ABS, 0x11, 1),
                _ => (EV_KEY, BUTTONS.iter().find(|it| it.0 == name).unwrap().1, 1),
            };
            self.send(&[(kind, code, value), (kind, code, 0)]);
        }
    }

    /// Holds the left stick, from −1 for left to 1 for right.
    pub fn lean(&self, across: f32) {
        self.send(&[(EV_ABS, 0, (across * 32767.0) as i32)]);
    }

    /// Only a game that watches `/dev/input` notices, as in a Flatpak: udev is not told.
    pub fn unplug(&self) {
        fs::rename(&self.node, self.node.with_file_name("unplugged")).unwrap();
    }

    pub fn plug_in(&self) {
        fs::rename(self.node.with_file_name("unplugged"), &self.node).unwrap();
    }

    /// In one write, so that a busy machine cannot turn a press into a hold.
    fn send(&self, changes: &[(u16, u16, i32)]) {
        self.seconds.set(self.seconds.get() + 1);
        let mut bytes = Vec::new();
        for (kind, code, value) in changes.iter().flat_map(|change| [*change, (0, 0, 0)]) {
            bytes.extend([self.seconds.get(), 0].map(c_long::to_ne_bytes).concat());
            bytes.extend([kind, code].map(u16::to_ne_bytes).concat());
            bytes.extend(value.to_ne_bytes());
        }
        (&self.events).write_all(&bytes).unwrap();
    }
}

/// What the device says of itself, in umockdev's format.
fn ioctl_answers() -> String {
    let mask = |size: usize, codes: &[u16]| {
        let mut mask = vec![0; size];
        for code in codes {
            mask[usize::from(code / 8)] |= 1 << (code % 8);
        }
        mask
    };
    let line = |request: &str, result: usize, data: &[u8]| {
        let hex: String = data.iter().map(|byte| format!("{byte:02X}")).collect();
        format!("{request} {result} {hex}\n")
    };
    let usb_id = [3, 0x045e, 0x028e, 0x0110].map(u16::to_ne_bytes).concat();
    let mut name = b"Simulated pad".to_vec();
    name.resize(128, 0);
    let mut text = format!("@DEV {NODE}\n") + &line("EVIOCGID", 0, &usb_id);
    for (request, data) in [
        ("EVIOCGNAME", name),
        ("EVIOCGBIT(1)", mask(96, &BUTTONS.map(|button| button.1))),
        ("EVIOCGBIT(3)", mask(8, &AXES.map(|axis| axis.0))),
        ("EVIOCGBIT(21)", mask(16, &[])),
        ("EVIOCGKEY", mask(96, &[])),
    ] {
        text += &line(request, data.len(), &data);
    }
    for (axis, least, most) in AXES {
        let range = [0, least, most, 0, 0, 0].map(i32::to_ne_bytes).concat();
        text += &line(&format!("EVIOCGABS({axis})").replace("(0)", ""), 0, &range);
    }
    text
}
