//! The `win` actions that need the window: dialogs, files, the clipboard and speech.
//!
//! All the others are the model's, in `model::actions`.

use adw::prelude::*;
use gtk::gio;

use super::{Window, files};
use crate::game::{Game, Scene};
use crate::i18n::gettext;
use crate::model::Abilities;
use crate::model::actions::{self, ALWAYS, Actions};
use crate::orientation::Orientation;
use crate::ui::dialogs;
use crate::words;

pub fn install(window: &Window) {
    actions::install(window.model(), window);
    window.add_action(&gio::PropertyAction::new(
        "fullscreen",
        window,
        "fullscreened",
    ));

    let add = Actions::new(window, window.model(), window);
    add.plain("controls", ALWAYS, |window| {
        window.show_dialog(dialogs::controls())
    });
    add.plain("close-dialog", ALWAYS, Window::close_dialog);

    add.plain("say-queue", Abilities::INSPECT, |window| {
        answer(window, words::queue)
    });
    add.plain("say-open-end", Abilities::INSPECT, |window| {
        answer(window, |scene, orientation| {
            words::open_end(&scene.round, orientation)
        })
    });
    add.plain("say-status", Abilities::ASK_STATUS, |window| {
        answer(window, |scene, _| {
            words::status(scene, &window.model().coach.targets(scene))
        })
    });

    add.plain("copy-result", Abilities::SHARE_RESULT, copy_result);
    add.plain("export", Abilities::EXPORT, |window| {
        if let Some(record) = window.model().session.record() {
            files::export(window, record);
        }
    });
    add.taking("watch-score", ALWAYS, |window, id| {
        files::with_record_of(window, id, files::watch_replay)
    });
    add.taking("export-score", ALWAYS, |window, id| {
        files::with_record_of(window, id, files::export)
    });

    add.plain("paste-level", ALWAYS, files::paste);
    add.taking("copy-level", ALWAYS, |window, id: String| {
        if let Some(level) = window.model().profile.level(&id) {
            window.clipboard().set_text(&level.to_string());
            window.report(&gettext("Level copied"));
        }
    });
    add.taking("export-level", ALWAYS, |window, id: String| {
        if let Some(level) = window.model().profile.level(&id) {
            files::export_level(window, &level);
        }
    });
}

fn answer(window: &Window, question: impl FnOnce(&Scene, Orientation) -> String) {
    if let Some(page) = window.play_page() {
        page.announcer().answer(question);
    }
}

fn copy_result(window: &Window) {
    let model = window.model();
    let describe = |game: &Game| {
        Some(words::daily_result(
            game,
            game.setup().day()?,
            model.coach.summary(game).streak,
        ))
    };
    if let Some(result) = model.session.read(describe).flatten() {
        window.clipboard().set_text(&result);
        window.report(&gettext("Result copied"));
    }
}
