//! A line along the bottom that names the pad's buttons, while a pad is in use.

use gtk::prelude::*;

use crate::controls::{Control, Controls};
use crate::i18n::{gettext, pgettext};
use crate::model::{Abilities, Session};

pub fn follow(label: &gtk::Label, session: &Session) {
    let show = glib::clone!(
        #[weak]
        label,
        #[weak]
        session,
        move || {
            label.set_visible(Controls::get().pad_in_use());
            if label.get_visible() {
                label.set_label(&text(session.abilities()));
            }
        }
    );
    let show_again = show.clone();
    Controls::get().connect_revision_notify(move |_| show_again());
    session.connect_abilities_notify(move |_| show());
}

fn text(abilities: Abilities) -> String {
    let (place, choose, open_end) = (
        // Translators: these go beside the names of a gamepad’s buttons. Keep them very short.
        pgettext("button", "Place"),
        pgettext("button", "Choose"),
        pgettext("button", "Open End"),
    );
    let entries = [
        (
            Control::Place,
            if abilities.contains(Abilities::PLACE) {
                place
            } else {
                choose
            },
            Abilities::empty(),
        ),
        (Control::FastFlow, gettext("Fast Flow"), Abilities::STEER),
        (Control::Hint, gettext("Hint"), Abilities::STEER),
        (Control::OpenEnd, open_end, Abilities::PLACE),
        (
            Control::PreviousMove,
            gettext("Previous Move"),
            Abilities::SEEK,
        ),
        (Control::NextMove, gettext("Next Move"), Abilities::SEEK),
        (Control::Pause, gettext("Pause"), Abilities::PAUSE),
        (Control::Back, gettext("Back"), Abilities::empty()),
        (Control::Menu, gettext("Main Menu"), Abilities::empty()),
    ];
    let shown = entries
        .into_iter()
        .filter(|(_, _, needed)| abilities.contains(*needed));
    let entries = shown
        .map(|(control, name, _)| format!("[{}]\u{a0}{name}", Controls::get().name_of(control)));
    entries.collect::<Vec<_>>().join("    ")
}
