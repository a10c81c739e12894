//! What a screen reader would be asked to say.

use std::sync::mpsc::{self, Receiver};

use gtk::gio;

use super::atspi::{Node, Role};
use super::{PATIENCE, wait_for};

pub struct Listener {
    registry: Node,
    /// Each with the bus name and path of the widget that said it.
    messages: Receiver<[String; 3]>,
}

impl Listener {
    pub fn new(session_bus: &str) -> Self {
        let registry = Node::desktop(session_bus);
        let (sender, messages) = mpsc::channel();
        registry.bus.add_filter(move |_, message, _| {
            if let (Some(text), Some(owner), Some(path)) =
                (speech_in(message), message.sender(), message.path())
            {
                let _ = sender.send([text, owner.into(), path.into()]);
            }
            Some(message.clone())
        });
        registry.listen_for_events();
        Self { registry, messages }
    }

    /// The next thing said. A button's description is its tooltip or the tally, and not news.
    #[track_caller]
    pub fn hear(&self) -> String {
        loop {
            let [text, owner, path] = self.next_message();
            if !self.registry.peer(&owner, &path).has_role(Role::Button) {
                return text;
            }
        }
    }

    /// All that is sent before what begins with `start`, with the descriptions of buttons.
    #[track_caller]
    pub fn hear_all_before(&self, start: &str) -> Vec<String> {
        let texts = std::iter::repeat_with(|| self.next_message()).map(|[text, ..]| text);
        texts.take_while(|text| !text.starts_with(start)).collect()
    }

    #[track_caller]
    fn next_message(&self) -> [String; 3] {
        let message = self.messages.recv_timeout(PATIENCE);
        message.expect("nothing was said")
    }

    /// The next thing said that begins with `start`.
    #[track_caller]
    pub fn hear_only(&self, start: &str) -> String {
        wait_for(start, || {
            Some(self.hear()).filter(|text| text.starts_with(start))
        })
    }
}

/// From GTK 4.14 the game announces. Before that, it changes the description of what has the focus.
fn speech_in(message: &gio::DBusMessage) -> Option<String> {
    let body = message.body()?;
    let announces = gtk::minor_version() >= 14;
    let is_speech = match &*message.member()? {
        "Announcement" => announces,
        "PropertyChange" => {
            !announces && body.try_child_value(0)?.str()? == "accessible-description"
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
