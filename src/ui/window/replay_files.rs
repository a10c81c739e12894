//! Opening and exporting replays, with the file choosers and messages that go with that.

use adw::prelude::*;
use glib::clone;
use gtk::gio;

use super::Window;
use crate::game::{Record, Replay};
use crate::i18n::{fill, gettext};
use crate::model::Pause;
use crate::storage::{self, ReadError};
use crate::ui::compat::{self, Dialog};
use crate::words;

pub fn choose_and_open(window: &Window) {
    choose_file(window, None, open);
}

pub fn open(window: &Window, file: gio::File) {
    let path = (file.path()).ok_or(std::io::Error::from_raw_os_error(libc::EOPNOTSUPP));
    // Not on the storage worker: a pipe that never ends must not hold up saving.
    let read = gio::spawn_blocking(|| storage::read_record(path.and_then(std::fs::File::open)));
    glib::spawn_future_local(clone!(
        #[weak]
        window,
        async move {
            match read.await {
                Ok(Ok(record)) => watch(&window, record),
                Ok(Err(error)) => refuse(&window, &file.parse_name(), &error),
                Err(_) => {}
            }
        }
    ));
}

/// Does `act` with the record of a high score.
pub fn with_record_of(window: &Window, id: u64, act: fn(&Window, Record)) {
    match window.session().profile().replay(id) {
        Ok(record) => act(window, record),
        Err(error) => refuse(window, &format!("replays/{id}.json"), &error),
    }
}

pub fn watch(window: &Window, record: Record) {
    let Some(replay) = Replay::new(record) else {
        return window.toast(&gettext("This record has no rounds to watch"));
    };
    window.close_dialog();
    window.session().watch(replay);
}

pub fn export(window: &Window, record: Record) {
    let (mode, score) = (record.mode.id(), record.outcome().score);
    let name = format!("spillway-{mode}-{score}.json");
    choose_file(window, Some(name), move |window, file| {
        let flags = gio::FileCreateFlags::NONE;
        let written = file.replace_contents_future(record.to_json() + "\n", None, false, flags);
        glib::spawn_future_local(clone!(
            #[weak]
            window,
            async move {
                match written.await {
                    Ok(_) => window.report(&fill(
                        gettext("Replay exported to {file}"),
                        &[(
                            "file",
                            &words::one_line(
                                &file.basename().unwrap_or_default().to_string_lossy(),
                            ),
                        )],
                    )),
                    Err((_, error)) => {
                        let heading = gettext("Cannot Export the Replay");
                        window.show_dialog(Dialog::message(&heading, error.message()));
                    }
                }
            }
        ));
    });
}

/// Asks for a file to open, or for where to save one if a name is suggested.
fn choose_file(
    window: &Window,
    suggested: Option<String>,
    chosen: impl FnOnce(&Window, gio::File) + 'static,
) {
    if window.session().is_paused_by(Pause::Chooser) {
        return;
    }
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(&gettext("Replays")));
    filter.add_suffix("json");
    let window = window.clone();
    let parent = window.application().and_then(|app| app.active_window());
    window.set_covered(Pause::Chooser, true);
    glib::spawn_future_local(async move {
        let file = compat::choose_file(parent.as_ref(), &filter, suggested.as_deref()).await;
        window.set_covered(Pause::Chooser, false);
        if let Some(file) = file {
            chosen(&window, file);
        }
    });
}

fn refuse(window: &Window, name: &str, error: &ReadError) {
    let body = words::named_value(&words::one_line(name), &words::read_error(error));
    window.show_dialog(Dialog::message(&gettext("Cannot Open the Replay"), &body));
}
