//! The `win` actions that need the window: dialogs, files, the clipboard and speech.
//!
//! All the others are the model's, in `model::actions`.

use adw::prelude::*;
use gtk::gio;

use super::{Window, export, files, share};
use crate::game::{Pos, Seat};
use crate::input::{Control, Scope};
use crate::model::{ALWAYS, Abilities, Actions, Update, actions};
use crate::orientation::Orientation;
use crate::ui::{activate, dialogs};
use crate::words;

pub fn install(window: &Window) {
    actions::install(window.model(), window);
    window.add_action(&gio::PropertyAction::new(
        "fullscreen",
        window,
        "fullscreened",
    ));

    let add = Actions::new(window, &window.model().session, window);
    add.plain("controls", ALWAYS, |window| {
        let is_for_two = window.model().input_scope() == Scope::Joining;
        window.show_dialog_on_top(dialogs::controls(is_for_two))
    });
    add.plain("upgrades", ALWAYS, |window| {
        window.show_dialog(dialogs::upgrades(window.model()))
    });
    add.taking("press-cell", ALWAYS, |window, (column, row): (u32, u32)| {
        let control = Control::PressCell(Pos::new(column as usize, row as usize));
        window
            .page()
            .inspect(|page| _ = page.handle(Seat::First, control));
    });
    add.plain("request-quit", ALWAYS, |window| {
        if !window.model().ask_before_quitting() {
            activate(window, "app.quit", None);
        }
    });

    add.plain("say-queue", Abilities::INSPECT, |window| {
        answer(window, |Update { scene, .. }, orientation| {
            words::of(scene.round.supply()).pieces(scene, orientation)
        })
    });
    add.plain("say-open-end", Abilities::INSPECT, |window| {
        answer(window, |update, orientation| {
            words::open_end(&update.scene.round, orientation)
        })
    });
    add.plain("say-row", ALWAYS, |window| {
        if let Some(board) = window.page().and_then(|page| page.board()) {
            window.say(&board.spoken_row());
        }
    });
    add.plain("say-status", Abilities::ASK_STATUS, |window| {
        answer(window, |update @ Update { scene, targets, .. }, _| {
            // The water is coming, so whoever asks in a race hears first how they stand.
            let race = update.standing.as_ref().map(words::spoken_standing);
            let status = words::of(scene.round.supply()).status(scene, targets);
            let feat = update.feat.map(words::spoken_feat);
            words::sentences(race.into_iter().chain([status]).chain(feat))
        })
    });

    add.plain("copy-result", Abilities::SHARE_RESULT, share::copy_result);
    add.plain("copy-todays-best", ALWAYS, share::copy_todays_best);
    add.plain("copy-picture", Abilities::HAS_RESULT, share::copy_picture);
    add.plain("copy-challenge", Abilities::CHALLENGE, |window| {
        if let Some(record) = window.model().session.record() {
            share::copy_challenge(window, record);
        }
    });
    add.taking("challenge-with-record", ALWAYS, |window, id| {
        files::with_record_of(window, id, share::copy_challenge)
    });
    add.taking("race-record", ALWAYS, |window, id| {
        files::with_record_of(window, id, files::race)
    });
    add.plain("race-best", Abilities::RETRY, |window| {
        let model = window.model();
        if let Some(id) = model
            .session
            .read(|it| model.profile.best_record_for(it))
            .flatten()
        {
            files::with_record_of(window, id, files::race);
        }
    });
    add.plain("export", Abilities::EXPORT, |window| {
        if let Some(record) = window.model().session.record() {
            export::export_record(window, record);
        }
    });
    add.taking("watch-score", ALWAYS, |window, id| {
        files::with_record_of(window, id, files::watch_replay)
    });
    add.taking("export-score", ALWAYS, |window, id| {
        files::with_record_of(window, id, export::export_record)
    });

    add.plain("paste-level", ALWAYS, files::paste);
    add.taking("copy-levels", ALWAYS, export::copy_levels);
    add.taking("export-levels", ALWAYS, export::export_levels);
    add.taking("copy-level", ALWAYS, |window, id| {
        export::copy_levels(window, vec![id])
    });
    add.taking("export-level", ALWAYS, |window, id| {
        export::export_levels(window, vec![id])
    });
}

fn answer(window: &Window, question: impl FnOnce(&Update, Orientation) -> String) {
    if let Some(page) = window.play_page() {
        page.announcer().answer(question);
    }
}
