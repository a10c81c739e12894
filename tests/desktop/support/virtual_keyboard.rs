//! A keyboard that stays plugged into a Wayland compositor.
//!
//! wtype will not do: it must know its keys when it starts, and sway takes the focus away for a
//! moment whenever another keyboard is plugged in.

use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;

use gtk::gio;
use gtk::prelude::*;

use super::PATIENCE;

const KEYMAP: &str = r#"xkb_keymap {
    xkb_keycodes { include "evdev" }; xkb_types { include "complete" };
    xkb_compat { include "complete" }; xkb_symbols { include "pc+us" };
};"#;

// Objects, which must be made in this order.
const DISPLAY: u32 = 1;
const REGISTRY: u32 = 2;
const CALLBACK: u32 = 3;
const SEAT: u32 = 4;
const MANAGER: u32 = 5;
const KEYBOARD: u32 = 6;

// Requests, each an object and an opcode.
type Request = (u32, u32);
const SYNC: Request = (DISPLAY, 0);
const GET_REGISTRY: Request = (DISPLAY, 1);
const BIND: Request = (REGISTRY, 0);
const CREATE_KEYBOARD: Request = (MANAGER, 0);
const SET_KEYMAP: Request = (KEYBOARD, 0);
const KEY: Request = (KEYBOARD, 1);
const MODIFIERS: Request = (KEYBOARD, 2);

pub struct Keyboard(UnixStream);

impl Keyboard {
    pub fn plug_in(display: &Path) -> Self {
        let keyboard = Self(UnixStream::connect(display).unwrap());
        keyboard.0.set_read_timeout(Some(PATIENCE)).unwrap();
        keyboard.send(GET_REGISTRY, &[REGISTRY]);
        let globals = keyboard.sync();
        for (interface, id) in [
            ("wl_seat", SEAT),
            ("zwp_virtual_keyboard_manager_v1", MANAGER),
        ] {
            let mut name = vec![interface.len() as u32 + 1];
            name.extend(words(format!("{interface}\0\0\0\0").as_bytes()));
            let global = globals.iter().find(|global| global[1..].starts_with(&name));
            let number = global.expect(interface)[0];
            let version = 1;
            keyboard.send(BIND, &[&[number], &name[..], &[version, id]].concat());
        }
        keyboard.send(CREATE_KEYBOARD, &[SEAT, KEYBOARD]);
        keyboard.send_keymap();
        keyboard.sync();
        keyboard
    }

    /// Presses keys that are written as for xdotool, such as `ctrl+comma Escape`.
    pub fn press(&self, keys: &str) {
        for chord in keys.split_whitespace() {
            let (held, key) = chord
                .strip_prefix("ctrl+")
                .map_or((0, chord), |key| (4, key));
            let time = (glib::monotonic_time() / 1000) as u32;
            self.send(MODIFIERS, &[held, 0, 0, 0]);
            self.send(KEY, &[time, evdev_code(key), 1]);
            self.send(KEY, &[time, evdev_code(key), 0]);
            self.send(MODIFIERS, &[0; 4]);
        }
        self.sync();
    }

    fn send(&self, request: Request, arguments: &[u32]) {
        (&self.0).write_all(&encode(request, arguments)).unwrap();
    }

    /// Through GIO, because the standard library cannot pass a file over a socket.
    fn send_keymap(&self) {
        let mut file = tempfile::tempfile().unwrap();
        write!(file, "{KEYMAP}\0").unwrap();
        let attachment = gio::UnixFDMessage::new();
        attachment.append_fd(file).unwrap();
        let bytes = encode(SET_KEYMAP, &[1, KEYMAP.len() as u32 + 1]);
        let socket = gio::Socket::from_fd(OwnedFd::from(self.0.try_clone().unwrap())).unwrap();
        let to = gio::SocketAddress::NONE;
        let never = gio::Cancellable::NONE;
        let vectors = [gio::OutputVector::new(&bytes)];
        socket
            .send_message(to, &vectors, &[attachment.upcast()], 0, never)
            .unwrap();
        // GIO changed this for both copies of the socket.
        self.0.set_nonblocking(false).unwrap();
    }

    /// Waits until the compositor has done all it was sent, and returns the registry's events.
    fn sync(&self) -> Vec<Vec<u32>> {
        let read = |length| {
            let mut bytes = vec![0; length];
            (&self.0)
                .read_exact(&mut bytes)
                .expect("the compositor refused the keyboard");
            words(&bytes)
        };
        self.send(SYNC, &[CALLBACK]);
        let mut globals = Vec::new();
        loop {
            let header = read(8);
            let arguments = read((header[1] >> 16) as usize - 8);
            match header[0] {
                CALLBACK => return globals,
                REGISTRY => globals.push(arguments),
                _ => {}
            }
        }
    }
}

fn encode((object, opcode): Request, arguments: &[u32]) -> Vec<u8> {
    let length = 8 + 4 * arguments.len() as u32;
    let header = [object, length << 16 | opcode];
    header
        .iter()
        .chain(arguments)
        .flat_map(|word| word.to_ne_bytes())
        .collect()
}

fn words(bytes: &[u8]) -> Vec<u32> {
    let word = |bytes: &[u8]| u32::from_ne_bytes(bytes.try_into().unwrap());
    bytes.chunks_exact(4).map(word).collect()
}

fn evdev_code(key: &str) -> u32 {
    match key {
        "Escape" => 1,
        "Tab" => 15,
        "Return" => 28,
        "f" => 33,
        "comma" => 51,
        "space" => 57,
        "F10" => 68,
        "Up" => 103,
        "Left" => 105,
        "Right" => 106,
        "Down" => 108,
        _ => panic!("add the code of {key} from linux/input-event-codes.h"),
    }
}
