//! Sends replays and levels out, to a file or to the clipboard.

use adw::prelude::*;
use glib::clone;
use gtk::gio;

use super::Window;
use super::files::{choose_file, name_of};
use crate::game::{Level, LevelId, Record, level_set};
use crate::i18n::{fill, gettext};
use crate::storage::{LEVEL_EXTENSION, REPLAY_EXTENSION};
use crate::ui::compat::Dialog;
use crate::words;

pub fn export_record(window: &Window, record: Record) {
    let level = words::as_file_name(&record.notes.level_name);
    let place = level.as_deref().unwrap_or(record.mode.id());
    let score = record.outcome().score;
    let name = format!("spillway-{place}-{score}.{REPLAY_EXTENSION}");
    let messages = [
        gettext("Replay exported to {file}"),
        gettext("Cannot Export the Replay"),
    ];
    export_text(window, name, record.to_json() + "\n", messages);
}

pub fn copy_levels(window: &Window, ids: Vec<LevelId>) {
    if let Some(levels) = levels_to_send(window, &ids) {
        window
            .clipboard()
            .set_text(&level_set::write_for_chat(&levels));
        window.report(&words::levels_copied(levels.len()));
    }
}

pub fn export_levels(window: &Window, ids: Vec<LevelId>) {
    if let Some(levels) = levels_to_send(window, &ids) {
        let name = format!("{}.{LEVEL_EXTENSION}", words::file_name_for(&levels));
        let messages = [
            gettext("Exported to {file}"),
            gettext("Cannot Export the Level"),
        ];
        export_text(window, name, level_set::write(&levels), messages);
    }
}

/// `None` if there are none, or more than a friend could take in.
fn levels_to_send(window: &Window, ids: &[LevelId]) -> Option<Vec<Level>> {
    let levels = Vec::from_iter(ids.iter().filter_map(|id| window.model().profile.level(id)));
    if levels.len() > level_set::MOST_LEVELS {
        window.report(&words::too_many_levels());
        return None;
    }
    Some(levels).filter(|levels| !levels.is_empty())
}

fn export_text(window: &Window, name: String, text: String, [success, failure]: [String; 2]) {
    choose_file(window, Some(name), move |window, file| {
        let flags = gio::FileCreateFlags::NONE;
        let written = file.replace_contents_future(text, None, false, flags);
        glib::spawn_future_local(clone!(
            #[weak]
            window,
            async move {
                match written.await {
                    Ok(_) => window.report(&fill(success, &[("file", &name_of(&file))])),
                    Err((_, error)) => {
                        window.show_dialog_on_top(Dialog::message(&failure, error.message()));
                    }
                }
            }
        ));
    });
}
