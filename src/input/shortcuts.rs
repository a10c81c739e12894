//! Keyboard shortcuts: one table binds them and lists them.

use gtk::gdk::{self, Key, ModifierType};
use gtk::prelude::*;

use crate::i18n::{gettext, pgettext};

pub const COMMAND_MODIFIERS: ModifierType = ModifierType::CONTROL_MASK
    .union(ModifierType::ALT_MASK)
    .union(ModifierType::SUPER_MASK);

pub struct Shortcut {
    /// `None` for keys that a widget handles itself.
    action: Option<&'static str>,
    /// Accelerators, with spaces between them.
    pub keys: &'static str,
    pub title: String,
}

pub fn groups() -> [(String, Vec<Shortcut>); 4] {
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
    let board = vec![
        listed(
            "Left Right Up Down",
            pgettext("shortcut", "Move the cursor"),
        ),
        listed(
            "Home End",
            pgettext("shortcut", "Jump to either end of the row"),
        ),
        listed(
            "Page_Up Page_Down",
            pgettext("shortcut", "Jump to either end of the column"),
        ),
        bound(
            "win.go-to-open-end",
            "e",
            pgettext("shortcut", "Jump to the open end of the pipe"),
        ),
        listed("space Return", pgettext("shortcut", "Place the next piece")),
        listed("Escape", pgettext("shortcut", "Put a dragged piece back")),
    ];
    let game = vec![
        bound("win.fast-flow", "f", gettext("Fast Flow")),
        bound("win.pause", "p", pgettext("shortcut", "Pause or resume")),
        bound("win.hint", "h", gettext("Hint")),
        bound("app.new-game", "<Control>n", gettext("New Game")),
        bound("app.scores", "<Control>h", gettext("Scores")),
        bound("app.open", "<Control>o", gettext("Open Replay")),
        bound("win.export", "<Control>s", gettext("Export Replay")),
        bound("win.step-back", "comma", gettext("Previous Move")),
        bound("win.step-forward", "period", gettext("Next Move")),
        bound("win.back", "<Alt>Left", gettext("Back")),
        bound("win.home", "<Alt>Home", gettext("Start Page")),
    ];
    let speech = vec![
        bound(
            "win.say-queue",
            "n",
            pgettext("shortcut", "Speak the queue"),
        ),
        bound(
            "win.say-open-end",
            "o",
            pgettext("shortcut", "Speak where the open end is"),
        ),
        bound(
            "win.say-status",
            "s",
            pgettext("shortcut", "Speak the status"),
        ),
    ];
    let general = vec![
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
    ];
    [
        (gettext("Board"), board),
        (gettext("Game"), game),
        (gettext("Screen Reader"), speech),
        (gettext("General"), general),
    ]
}

fn shortcuts() -> impl Iterator<Item = Shortcut> {
    groups().into_iter().flat_map(|(_, shortcuts)| shortcuts)
}

/// Binds all but the keys that type something. As accelerators, those would fire while text is typed.
pub fn install(app: &gtk::Application) {
    for Shortcut { action, keys, .. } in shortcuts() {
        let accels: Vec<_> = keys.split(' ').filter(|keys| !types(keys)).collect();
        if let Some(action) = action {
            app.set_accels_for_action(action, &accels);
        }
    }
}

fn types(accelerator: &str) -> bool {
    gtk::accelerator_parse(accelerator)
        .is_some_and(|(key, modifiers)| modifiers.is_empty() && key.to_unicode().is_some())
}

/// The action for a key press that no widget or accelerator wanted.
pub fn action_for(event: &gdk::KeyEvent) -> Option<&'static str> {
    let pressed = (latin_key(event), event.modifier_state() & COMMAND_MODIFIERS);
    let matches = |keys: &str| gtk::accelerator_parse(keys) == Some(pressed);
    shortcuts().find_map(|shortcut| {
        shortcut
            .action
            .filter(|_| shortcut.keys.split(' ').any(matches))
    })
}

/// The pressed key in lower case, as a Latin layout would have it.
fn latin_key(event: &gdk::KeyEvent) -> Key {
    /// The key codes at which the rows of letters begin, and what QWERTY has there.
    const QWERTY: [(u32, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm,")];
    const HOME_KEY: u32 = 41;

    let (key, code) = (event.keyval().to_lower(), event.keycode());
    let Some(display) = event.display() else {
        return key;
    };
    let is_latin = |key: &Key| key.to_unicode().is_some_and(|c| c.is_ascii_lowercase());
    let home_key = display.translate_key(HOME_KEY, ModifierType::empty(), event.layout() as i32);
    if is_latin(&key) || home_key.is_some_and(|(key, ..)| is_latin(&key)) {
        return key;
    }

    let layouts = display.map_keycode(code).unwrap_or_default();
    let in_another_layout = layouts.into_iter().map(|(_, key)| key).find(is_latin);
    let by_position = QWERTY.iter().find_map(|(first, letters)| {
        let letter = letters.chars().nth(code.checked_sub(*first)? as usize)?;
        Key::from_name(if letter == ',' {
            "comma".to_owned()
        } else {
            letter.to_string()
        })
    });
    in_another_layout.or(by_position).unwrap_or(key)
}
