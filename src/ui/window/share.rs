//! Puts a result on the clipboard: as words, as a challenge or as a picture.

use adw::prelude::*;
use glib::clone;
use gtk::gio;

use super::Window;
use crate::game::{Challenge, Game, Record};
use crate::i18n::{gettext, number};
use crate::storage::Best;
use crate::ui::compat::Dialog;
use crate::ui::portrait;
use crate::words;

/// Of the game in view.
pub fn copy_result(window: &Window) {
    let model = window.model();
    let streak = model
        .session
        .latest()
        .and_then(|it| Some(it.ending.as_ref()?.summary.streak));
    let describe = |game: &Game| {
        let day = game.setup().day()?;
        let tries = model.profile.progress().tries_on_day(day);
        Some(words::daily_result(day, &Best::of(game), tries, streak?))
    };
    copy_words(window, model.session.read(describe).flatten());
}

pub fn copy_todays_best(window: &Window) {
    let today = window.model().today.get();
    let progress = window.model().profile.progress().clone();
    let describe = |best| {
        words::daily_result(
            today,
            best,
            progress.tries_on_day(today),
            progress.streak(today),
        )
    };
    copy_words(window, progress.best_on_day(today).map(describe));
}

fn copy_words(window: &Window, result: Option<String>) {
    if let Some(result) = result {
        window.clipboard().set_text(&result);
        window.report(&gettext("Result copied"));
    }
}

/// It is a reply if the record is that of the challenge in view.
pub fn copy_challenge(window: &Window, record: Record) {
    let answered = |game: &Game| game.challenger().cloned();
    let answered = window.model().session.read(answered).flatten();
    // A replay may be anybody's.
    let is_sent = window.model().session.read_replay(|_| ()).is_none();
    let theirs = answered.clone();
    let made = gio::spawn_blocking(move || Challenge::in_reply_to(theirs.as_deref(), &record));
    glib::spawn_future_local(clone!(
        #[weak]
        window,
        async move {
            match made.await {
                Ok(Ok(challenge)) => {
                    let message = words::challenge_message(&challenge, answered.as_deref());
                    window.clipboard().set_text(&message);
                    if is_sent {
                        window.model().profile.note_sent_challenge(challenge.code);
                    }
                    window.report(&gettext(
                        "Copied. Paste it into a chat or a mail to your friend",
                    ));
                }
                Ok(Err(fault)) => window.show_dialog_on_top(Dialog::message(
                    &gettext("Cannot Make a Challenge"),
                    &words::challenge_fault(fault),
                )),
                Err(_) => {}
            }
        }
    ));
}

/// Of the game in view, over its name and its score. Of several rounds it shows the one that scored most.
pub fn copy_picture(window: &Window) {
    let Some(update) = window.model().session.latest() else {
        return;
    };
    let scene = &update.scene;
    let caption = words::list([
        Some(update.heading.title.clone()),
        scene.setup.day().map(words::date),
        (scene.round.rules().keeps_score()).then(|| number(scene.final_figure())),
        scene.stars().map(words::star_row),
        scene.is_hinted.then(words::hinted),
    ]);
    let rounds = window
        .model()
        .session
        .read(|game| game.record().finished_rounds());
    let best = rounds
        .into_iter()
        .flatten()
        .max_by_key(|round| round.tally().total());
    if let Some(picture) = portrait::of(
        best.as_ref().unwrap_or(&scene.round),
        &caption,
        window.upcast_ref(),
    ) {
        window.clipboard().set_texture(&picture);
        window.report(&gettext("Picture copied"));
    }
}
