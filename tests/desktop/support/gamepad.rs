//! Simulated pads. umockdev answers for each device, and a FIFO carries its events.

use std::cell::Cell;
use std::ffi::c_long;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::desktop::Desktop;
use super::pad_models::{EV_ABS, Model, Signal, XBOX_360};

pub struct Gamepad {
    model: Model,
    node: PathBuf,
    events: File,
    /// Events are stamped a second apart, so that no press passes for a bounce. Two pads that
    /// have sent as many seem to be pressed at one moment.
    seconds: Cell<c_long>,
}

impl Desktop {
    /// Gives an Xbox 360 pad to every program that is started from now on.
    pub fn add_gamepad(&mut self) {
        self.add_gamepads(&[XBOX_360]);
    }

    pub fn add_gamepads(&mut self, models: &[Model]) {
        let mut options = String::new();
        for (index, model) in models.iter().enumerate() {
            self.write(&format!("{index}.udev"), udev_record(index));
            self.write(&format!("{index}.ioctl"), ioctl_answers(index, model));
            options += &format!(" -d {index}.udev -i {}={index}.ioctl", node(index));
        }
        let server = format!(
            "TMPDIR=$HOME exec umockdev-run {options} -- sh -c 'echo $UMOCKDEV_DIR; exec sleep infinity'"
        );
        let root = self.serve("sh", &["-c", &server]);
        for (index, model) in models.iter().enumerate() {
            let path = root.clone() + &node(index);
            fs::remove_file(&path).unwrap();
            self.run("mkfifo", &[&path]);
            self.gamepads
                .push(Gamepad::open(Path::new(&root), index, *model));
        }
        self.set_env("UMOCKDEV_DIR", root);
        self.set_env("LD_PRELOAD", "libumockdev-preload.so.0");
    }

    pub fn pad(&self) -> &Gamepad {
        self.gamepads.first().expect("there is no gamepad")
    }
}

impl Gamepad {
    /// `root` is umockdev's folder.
    pub fn open(root: &Path, index: usize, model: Model) -> Self {
        let node = root.join(&node(index)[1..]);
        Self {
            model,
            // Open for reading too, so that events wait for a game that has yet to look.
            events: File::options().read(true).write(true).open(&node).unwrap(),
            node,
            seconds: Cell::default(),
        }
    }

    /// Presses and releases each of the buttons in turn, as in “Down Down A”.
    pub fn press(&self, buttons: &str) {
        for name in buttons.split_whitespace() {
            self.send(&self.model.signals(name));
        }
    }

    pub fn hold(&self, button: &str) {
        self.send(&self.model.signals(button)[..1]);
    }

    pub fn release(&self, button: &str) {
        self.send(&self.model.signals(button)[1..]);
    }

    /// Holds the left stick, from −1 for left to 1 for right.
    pub fn lean(&self, across: f32) {
        self.send(&[(EV_ABS, 0, (across * 32767.0) as i32)]);
    }

    /// Only a game that watches `/dev/input` notices, as in a Flatpak: udev is not told.
    pub fn unplug(&self) {
        fs::rename(&self.node, self.node.with_extension("unplugged")).unwrap();
    }

    pub fn plug_in(&self) {
        fs::rename(self.node.with_extension("unplugged"), &self.node).unwrap();
    }

    /// In one write, so that a busy machine cannot turn a press into a hold.
    fn send(&self, changes: &[Signal]) {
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

fn node(index: usize) -> String {
    format!("/dev/input/event{index}")
}

fn udev_record(index: usize) -> String {
    format!(
        "P: /devices/virtual/input/input{index}/event{index}
N: input/event{index}
E: DEVNAME={}
E: SUBSYSTEM=input
E: ID_INPUT_JOYSTICK=1
A: dev=13:{}
",
        node(index),
        64 + index
    )
}

/// What the device says of itself, in umockdev's format.
fn ioctl_answers(index: usize, model: &Model) -> String {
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
    let usb_id = model.id.map(u16::to_ne_bytes).concat();
    let mut name = model.name.as_bytes().to_vec();
    name.resize(128, 0);
    let mut text = format!("@DEV {}\n", node(index)) + &line("EVIOCGID", 0, &usb_id);
    for (request, data) in [
        ("EVIOCGNAME", name),
        ("EVIOCGBIT(1)", mask(96, model.keys)),
        (
            "EVIOCGBIT(3)",
            mask(8, &Vec::from_iter(model.axes.iter().map(|axis| axis.0))),
        ),
        ("EVIOCGBIT(21)", mask(16, &[])),
        ("EVIOCGKEY", mask(96, &[])),
    ] {
        text += &line(request, data.len(), &data);
    }
    for &(axis, least, most) in model.axes {
        let range = [0, least, most, 0, 0, 0].map(i32::to_ne_bytes).concat();
        text += &line(&format!("EVIOCGABS({axis})").replace("(0)", ""), 0, &range);
    }
    text
}
