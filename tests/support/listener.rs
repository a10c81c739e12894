//! What a screen reader would be asked to say.

use std::sync::mpsc::{self, Receiver};

use gtk::gio;

use super::atspi::Node;
use super::{PATIENCE, wait_for};

pub struct Listener {
    bus: gio::DBusConnection,
    messages: Receiver<String>,
}

impl Listener {
    pub fn new(session_bus: &str) -> Self {
        let registry = Node::desktop(session_bus);
        let (sender, messages) = mpsc::channel();
        registry.bus.add_filter(move |_, message, _| {
            if let Some(text) = speech_in(message) {
                let _ = sender.send(text);
            }
            Some(message.clone())
        });
        registry.listen_for_events();
        Self {
            bus: registry.bus,
            messages,
        }
    }

    /// The next thing said.
    #[track_caller]
    pub fn hear(&self) -> String {
        self.messages
            .recv_timeout(PATIENCE)
            .expect("nothing was said")
    }

    /// The next thing said that begins with `start`.
    #[track_caller]
    pub fn hear_only(&self, start: &str) -> String {
        wait_for(start, || {
            self.messages
                .try_iter()
                .find(|text| text.starts_with(start))
        })
    }
}

/// The modern stack announces. The floor changes the description of what has the focus.
fn speech_in(message: &gio::DBusMessage) -> Option<String> {
    let body = message.body()?;
    let is_speech = match &*message.member()? {
        "Announcement" => cfg!(feature = "modern"),
        "PropertyChange" => {
            cfg!(not(feature = "modern"))
                && body.try_child_value(0)?.str()? == "accessible-description"
        }
        _ => false,
    };
    let text = body
        .try_child_value(3)?
        .as_variant()?
        .str()?
        .trim()
        .to_owned();
    (is_speech && !text.is_empty()).then_some(text)
}
