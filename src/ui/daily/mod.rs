//! The daily board's page: today's board, what is special about it, and the days before.

mod month;

use adw::prelude::*;

use super::board::illustration::preview;
use super::pace_row::pace_buttons;
use super::simple_page::SimplePage;
use super::{main_button, paragraph};
use crate::game::{Mode, daily};
use crate::i18n::gettext;
use crate::model::Launcher;
use crate::words;

/// The page is made for one day, and made again when the date or the progress changes.
pub fn page(launcher: &Launcher) -> SimplePage {
    let (today, progress) = (launcher.clock.today(), launcher.profile.progress());
    let column = || {
        gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .spacing(12)
            .build()
    };
    let (left, right) = (column(), column());

    let streak = Some(progress.streak(today))
        .filter(|days| *days > 0)
        .map(words::streak);
    let best = progress.best_on_day(today).map(words::best_attempt);
    let standing = words::list([Some(words::par(today)), streak, best]);
    let play = match launcher
        .game_in_progress(Mode::Daily)
        .filter(|game| game.setup().day() == Some(today))
    {
        Some(_) => main_button(
            &gettext("Continue"),
            "win.continue-mode",
            Some(&Mode::Daily.id().to_variant()),
        ),
        None => main_button(
            &gettext("_Play"),
            "win.start",
            Some(&Mode::Daily.id().to_variant()),
        ),
    };
    let spoken = words::sentences([words::long_date(today), standing.clone()]);
    play.update_property(&[gtk::accessible::Property::Description(&spoken)]);
    left.append(&paragraph(&words::long_date(today), "title-2"));
    left.append(&preview(&daily::level(today), 28));
    left.append(&paragraph(&standing, "heading"));
    left.append(&pace_buttons(&launcher.preferences));
    left.append(&play);

    let features = adw::PreferencesGroup::builder()
        .title(gettext("On Today’s Board"))
        .build();
    for (title, subtitle) in daily::features(today).map(words::feature) {
        features.add(
            &adw::ActionRow::builder()
                .title(title)
                .subtitle(subtitle)
                .build(),
        );
    }
    right.append(&features);
    right.append(&month::calendar(today, progress.clone()));

    let halves = super::side_by_side(&left, &right);
    let page = SimplePage::new(&words::mode_name(Mode::Daily));
    page.set_widest(900);
    page.add(&halves);
    page.focus_first(&play);
    page
}
