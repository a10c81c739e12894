//! Opening replays, levels and challenges, with the file choosers and messages that go with that.

use std::io::{self, Read};
use std::pin::pin;

use adw::prelude::*;
use adw::subclass::prelude::*;
use futures_channel::oneshot;
use futures_util::future::{Either, select};
use glib::clone;
use gtk::{gdk, gio};

use super::Window;
use crate::game::{LevelFault, Record};
use crate::i18n::gettext;
use crate::model::Pause;
use crate::storage::{self, FileKind, LEVEL_EXTENSION, Opened, REPLAY_EXTENSION, ReadError};
use crate::ui::compat::{self, Dialog};
use crate::words;

pub fn choose_and_open(window: &Window) {
    choose_file(window, None, open);
}

pub fn open(window: &Window, file: gio::File) {
    let path = file
        .path()
        .ok_or(io::Error::from_raw_os_error(libc::EOPNOTSUPP));
    read_and_take_in(window, name_of(&file), None, move || {
        path.and_then(std::fs::File::open)
    });
}

/// Takes in text that was pasted, dropped or given on the command line.
pub fn open_text(window: &Window, name: String, text: String) {
    let bytes = io::Cursor::new(text.clone());
    read_and_take_in(window, name, Some(text), move || Ok(bytes));
}

/// `text` is all that `source` holds, if that is no file.
fn read_and_take_in<R: Read>(
    window: &Window,
    name: String,
    text: Option<String>,
    source: impl FnOnce() -> io::Result<R> + Send + 'static,
) {
    // Not on the storage worker: a pipe that never ends must not hold up saving.
    let hint = name.clone();
    let read = gio::spawn_blocking(move || storage::read_any(&hint, source()));
    glib::spawn_future_local(clone!(
        #[weak]
        window,
        async move {
            match read.await {
                Ok(Ok(Opened::Record(record))) => watch_replay(&window, record),
                Ok(Ok(Opened::Levels(levels))) => window.model().receive_levels(levels),
                Ok(Ok(Opened::Challenge(it))) => window.model().launcher.offer_challenge(it),
                Ok(Err(error)) => refuse(&window, &name, &error, &cause(&error, text.as_deref())),
                Err(_) => {}
            }
        }
    ));
}

fn cause(error: &ReadError, text: Option<&str>) -> String {
    match (error, text) {
        _ if storage::is_hidden_by_sandbox(error) => gettext(
            "The Flatpak sandbox hides your files from Spillway. Open this one from the main menu, or from your file manager.",
        ),
        // A clipboard has no line numbers to go by.
        (ReadError::InvalidLevel(fault), Some(text)) if fault.fault != LevelFault::TooLong => {
            let line = words::excerpt(text.lines().nth(fault.line - 1).unwrap_or_default());
            format!("{}\n\n{line}", words::read_error(error))
                .trim_end()
                .to_owned()
        }
        _ => words::read_error(error),
    }
}

/// Without its folder, which for a file from a portal is not the one that the player knows.
pub(super) fn name_of(file: &gio::File) -> String {
    words::one_line(&file.basename().unwrap_or_default().to_string_lossy())
}

pub fn paste(window: &Window) {
    let text = window.clipboard().read_text_future();
    let window = window.clone();
    glib::spawn_future_local(async move {
        let text = text.await.ok().flatten().unwrap_or_default();
        open_text(&window, gettext("Pasted text"), text.into());
    });
}

/// Opens a file or text that is dropped on the window.
pub fn accept_drops(window: &Window) {
    let target = gtk::DropTarget::new(glib::Type::INVALID, gdk::DragAction::COPY);
    target.set_types(&[gio::File::static_type(), String::static_type()]);
    target.connect_drop(clone!(
        #[weak]
        window,
        #[upgrade_or]
        false,
        move |_, value, _, _| {
            match (value.get::<gio::File>(), value.get::<String>()) {
                (Ok(file), _) => open(&window, file),
                (_, Ok(text)) => open_text(&window, gettext("Pasted text"), text),
                _ => return false,
            }
            true
        }
    ));
    window.add_controller(target);
}

/// Does `act` with the record of a high score or a best result.
pub fn with_record_of(window: &Window, id: u64, act: fn(&Window, Record)) {
    match window.model().profile.replay(id) {
        Ok(record) => act(window, record),
        Err(error) => refuse(
            window,
            &storage::replay_file(id),
            &error,
            &cause(&error, None),
        ),
    }
}

pub fn watch_replay(window: &Window, record: Record) {
    if !window.model().launcher.watch_replay(record) {
        window.toast(&gettext("This record has no rounds to watch"));
    }
}

pub fn race(window: &Window, record: Record) {
    if !window.model().launcher.race(&record) {
        window.report(&gettext("This record cannot be raced against"));
    }
}

/// Asks for a file to open, or for where to save one if a name is suggested.
pub(super) fn choose_file(
    window: &Window,
    suggested: Option<String>,
    chosen: impl FnOnce(&Window, gio::File) + 'static,
) {
    if window.model().session.is_paused_by(Pause::Chooser) {
        return;
    }
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(&gettext("Replays and Levels")));
    for extension in [REPLAY_EXTENSION, LEVEL_EXTENSION, "json", "txt"] {
        filter.add_suffix(extension);
    }
    let window = window.clone();
    let parent = window.application().and_then(|app| app.active_window());
    window.set_covered(Pause::Chooser, true);
    let (wanted, unwanted) = oneshot::channel();
    window.imp().chooser.set(Some(wanted));
    glib::spawn_future_local(async move {
        let choice = compat::choose_file(parent.as_ref(), &filter, suggested.as_deref());
        let file = match select(pin!(choice), unwanted).await {
            Either::Left((file, _)) => file,
            Either::Right(_) => None,
        };
        window.set_covered(Pause::Chooser, false);
        if let Some(file) = file {
            chosen(&window, file);
        }
    });
}

fn refuse(window: &Window, name: &str, error: &ReadError, cause: &str) {
    let heading = match FileKind::meant(name, error) {
        Some(FileKind::Level) => gettext("Cannot Open the Level"),
        Some(FileKind::Record) => gettext("Cannot Open the Replay"),
        Some(FileKind::Challenge) => gettext("Cannot Open the Challenge"),
        // Translators: a file, or text that was pasted.
        None => gettext("Cannot Open This"),
    };
    window.show_dialog_on_top(Dialog::message(&heading, &words::named_value(name, cause)));
}
