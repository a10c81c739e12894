//! The keyboard shortcuts that are not the player's to rebind. One table binds them and lists them.

use gtk::gdk::{self, ModifierType};
use gtk::prelude::*;

use super::keys::{COMMAND_MODIFIERS, latin_key};
use crate::i18n::{gettext, pgettext};

pub struct Shortcut {
    /// `None` for keys that a widget handles itself.
    action: Option<&'static str>,
    /// Accelerators, with spaces between them.
    pub keys: &'static str,
    pub title: String,
}

pub fn all() -> Vec<Shortcut> {
    let bound = |action, keys, title| Shortcut {
        action: Some(action),
        keys,
        title,
    };
    let listed = |keys, title| Shortcut {
        action: None,
        keys,
        title,
    };
    vec![
        listed("Escape", pgettext("shortcut", "Put a dragged piece back")),
        bound("app.new-game", "<Control>n", gettext("New Game")),
        bound("app.scores", "<Control>h", gettext("Scores")),
        bound("app.open", "<Control>o", gettext("Open a Replay or Level")),
        bound("win.export", "<Control>s", gettext("Export Replay")),
        bound("win.back", "<Alt>Left", gettext("Back")),
        bound("win.home", "<Alt>Home", gettext("Start Page")),
        bound("app.help", "F1", gettext("How to Play")),
        listed("F10", gettext("Main Menu")),
        bound("win.fullscreen", "F11", gettext("Fullscreen")),
        bound("app.preferences", "<Control>comma", gettext("Preferences")),
        bound(
            "app.shortcuts",
            "<Control>question",
            gettext("Keyboard Shortcuts"),
        ),
        bound(
            "window.close",
            "<Control>w",
            pgettext("shortcut", "Close the window"),
        ),
        bound("app.quit", "<Control>q q", gettext("Quit")),
    ]
}

/// Binds all but the bare letters. As accelerators, those would fire while text is typed.
pub fn install(app: &gtk::Application) {
    for Shortcut { action, keys, .. } in all() {
        let accels: Vec<_> = keys.split(' ').filter(|keys| keys.len() > 1).collect();
        if let Some(action) = action {
            app.set_accels_for_action(action, &accels);
        }
    }
}

/// The action for a key press that no widget, accelerator or control wanted.
pub fn action_for(event: &gdk::KeyEvent) -> Option<&'static str> {
    let pressed: (_, ModifierType) = (latin_key(event), event.modifier_state() & COMMAND_MODIFIERS);
    let matches = |keys: &str| gtk::accelerator_parse(keys) == Some(pressed);
    (all().into_iter()).find_map(|shortcut| {
        shortcut
            .action
            .filter(|_| shortcut.keys.split(' ').any(matches))
    })
}
