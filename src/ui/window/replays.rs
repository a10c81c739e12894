//! Watching, opening and exporting records.

use adw::prelude::*;
use glib::clone;
use gtk::gio;

use super::Window;
use crate::game::{Game, Record, Replay};
use crate::i18n::gettext;
use crate::storage::{self, ReadError};
use crate::ui::compat::{self, Dialog};
use crate::ui::session::Pause;
use crate::{words, world};

impl Window {
    pub fn choose_replay(&self) {
        self.choose_file(None, Self::open_replay);
    }

    pub fn open_replay(&self, file: gio::File) {
        let path = file
            .path()
            .ok_or(std::io::Error::from_raw_os_error(libc::EOPNOTSUPP));
        // Not on the archive's thread: a pipe that never ends must not hold up saving.
        let read = gio::spawn_blocking(|| storage::read_record(&path.map_err(ReadError::Io)?));
        glib::spawn_future_local(clone!(
            #[weak(rename_to = window)]
            self,
            async move {
                match read.await {
                    Ok(Ok(record)) => window.watch(record),
                    Ok(Err(error)) => {
                        window.refuse_file(&file.parse_name(), &words::read_error(&error))
                    }
                    Err(_) => {}
                }
            }
        ));
    }

    /// Does `act` with the record of a high score.
    pub(super) fn with_record_of(&self, id: u64, act: fn(&Self, Record)) {
        self.visit(
            move |folder| folder.replay(id),
            move |window, record| match record {
                Ok(record) => act(window, record),
                Err(error) => {
                    window.refuse_file(&format!("replays/{id}.json"), &words::read_error(&error))
                }
            },
        );
    }

    pub(super) fn watch(&self, record: Record) {
        let Some(replay) = Replay::new(record) else {
            return self.toast(&gettext("This record has no rounds to watch"));
        };
        self.close_dialog();
        self.session().watch(replay);
        self.show_play_page();
    }

    pub(super) fn play_these_pieces(&self) {
        if let Some(setup) = self
            .session()
            .read_replay(|replay| replay.record().setup())
            .flatten()
        {
            self.request_setup(setup.on_chosen_seed());
        }
    }

    /// Exports the replay or the finished game that is on the board.
    pub(super) fn export_current(&self) {
        let watched = self.session().read_replay(|replay| replay.record().clone());
        let played = || Some(self.session().read(Game::record)?.dated(&world::now()));
        if let Some(record) = watched.or_else(played) {
            self.export(record);
        }
    }

    pub(super) fn export(&self, record: Record) {
        let name = format!(
            "spillway-{}-{}.json",
            record.mode.id(),
            record.outcome().score
        );
        self.choose_file(Some(name), move |window, file| {
            let flags = gio::FileCreateFlags::NONE;
            let written = file.replace_contents_future(record.to_json() + "\n", None, false, flags);
            glib::spawn_future_local(clone!(
                #[weak]
                window,
                async move {
                    if let Err((_, error)) = written.await {
                        window.show_dialog(Dialog::message(
                            &gettext("Cannot Export the Replay"),
                            error.message(),
                        ));
                    }
                }
            ));
        });
    }

    /// Asks for a file to open, or for where to save one if a name is suggested.
    fn choose_file(
        &self,
        suggested: Option<String>,
        chosen: impl FnOnce(&Self, gio::File) + 'static,
    ) {
        if self.session().is_paused_by(Pause::Chooser) {
            return;
        }
        let (title, filter) = (gettext("Replays"), gtk::FileFilter::new());
        filter.set_name(Some(&title));
        filter.add_suffix("json");
        let window = self.clone();
        let parent = self.application().and_then(|app| app.active_window());
        self.set_covered(Pause::Chooser, true);
        glib::spawn_future_local(async move {
            let file = compat::choose_file(parent.as_ref(), &filter, suggested.as_deref()).await;
            window.set_covered(Pause::Chooser, false);
            if let Some(file) = file {
                chosen(&window, file);
            }
        });
    }

    fn refuse_file(&self, name: &str, cause: &str) {
        let body = words::named_value(&words::one_line(name), cause);
        self.show_dialog(Dialog::message(&gettext("Cannot Open the Replay"), &body));
    }
}
