//! Gamepads, read on a thread that sleeps until there is input.

mod buttons;
mod devices;
mod family;
mod inversion;
mod steam;

use std::cell::LazyCell;
use std::path::PathBuf;
use std::thread;
use std::time::UNIX_EPOCH;

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use gilrs::{Event, EventType, GamepadId, Gilrs, GilrsBuilder, LinuxGamepadExt};

use self::buttons::{Buttons, PadLayout};
use self::devices::OtherDevices;
pub use self::family::PadFamily;
use self::steam::{EchoFilter, IgnoredPads};
use super::{Input, Pad};

/// gilrs wakes without end for a pad whose removal it has missed, and has nothing to tell each time.
const MOST_EMPTY_WAKES: u32 = 1000;

/// A pad's vendor and product, as USB numbers them.
type Product = (u16, u16);

/// The events of all pads. If pads cannot be read, there are none.
pub fn listen() -> UnboundedReceiver<Input> {
    let (sender, receiver) = mpsc::unbounded();
    let read = move || {
        let mut reader = Reader {
            sender,
            ignored: IgnoredPads::from_environment(),
            echoes: EchoFilter::default(),
            pads: Vec::new(),
        };
        reader.run();
    };
    let _ = thread::Builder::new().name("gamepad".into()).spawn(read);
    receiver
}

struct PluggedPad {
    pad: Pad,
    id: GamepadId,
    path: PathBuf,
    product: Product,
    buttons: Buttons,
}

struct Reader {
    sender: UnboundedSender<Input>,
    ignored: IgnoredPads,
    echoes: EchoFilter,
    pads: Vec<PluggedPad>,
}

impl Reader {
    /// Of pads that come or go together, gilrs notices only the first. So it is started afresh each time.
    fn run(&mut self) {
        let builder = || {
            // With force feedback, it would wake twenty times a second.
            GilrsBuilder::new()
                .with_force_feedback(false)
                .with_default_filters(false)
        };
        while !self.sender.is_closed()
            && let Ok(mut gilrs) = builder().build()
        {
            self.find_pads(&gilrs);
            self.read_until_pads_change(&mut gilrs);
        }
    }

    fn find_pads(&mut self, gilrs: &Gilrs) {
        for mut known in std::mem::take(&mut self.pads) {
            let mut present = gilrs.gamepads();
            if let Some((id, _)) = present.find(|(_, pad)| pad.devpath() == known.path) {
                // A release may have been missed in between.
                for button in known.buttons.release_all() {
                    self.send(Input::ButtonReleased {
                        pad: known.pad,
                        button,
                    });
                }
                self.pads.push(PluggedPad { id, ..known });
            } else {
                self.send(Input::PadLost { pad: known.pad });
            }
        }
        // Looking opens every device again, which most players, who have no pad, are spared.
        let others = LazyCell::new(OtherDevices::find);
        for (id, gamepad) in gilrs.gamepads().filter(|(_, it)| !others.contains(it)) {
            let product = gamepad
                .vendor_id()
                .zip(gamepad.product_id())
                .unwrap_or_default();
            if self.pads.iter().all(|known| known.id != id) && !self.ignored.contains(product) {
                let is_free = |index: &usize| self.pads.iter().all(|it| it.pad.index != *index);
                let pad = Pad {
                    index: (0..).find(is_free).unwrap_or_default(),
                    family: PadFamily::of(product),
                };
                self.pads.push(PluggedPad {
                    pad,
                    id,
                    path: gamepad.devpath().to_owned(),
                    product,
                    buttons: Buttons::new(PadLayout::of(&gamepad, pad.family)),
                });
            }
        }
    }

    fn read_until_pads_change(&mut self, gilrs: &mut Gilrs) {
        let mut empty_wakes = 0;
        while empty_wakes < MOST_EMPTY_WAKES && !self.sender.is_closed() {
            let Some(event) = gilrs.next_event_blocking(None) else {
                empty_wakes += 1;
                continue;
            };
            empty_wakes = 0;
            match event.event {
                EventType::Connected => return,
                // Another pad may have its path by the time that they are looked for.
                EventType::Disconnected => {
                    if let Some(index) = self.pads.iter().position(|it| it.id == event.id) {
                        let pad = self.pads.remove(index).pad;
                        self.send(Input::PadLost { pad });
                    }
                    return;
                }
                _ => self.pass_on(event),
            }
        }
    }

    fn pass_on(&mut self, event: Event) {
        let Some(plugged) = self.pads.iter_mut().find(|it| it.id == event.id) else {
            return;
        };
        let (pad, product) = (plugged.pad, plugged.product);
        let since_1970 = event.time.duration_since(UNIX_EPOCH).unwrap_or_default();
        let time = since_1970.as_millis() as u32;
        let [released, pressed] = plugged.buttons.follow(event.event).unwrap_or_default();
        released.inspect(|&button| self.send(Input::ButtonReleased { pad, button }));
        if let Some(button) = pressed.filter(|it| !self.echoes.is_echo(product, it, time)) {
            self.send(Input::ButtonPressed { pad, button, time });
        }
    }

    fn send(&self, input: Input) {
        // It fails only once the window has gone, and the loops then end.
        let _ = self.sender.unbounded_send(input);
    }
}
