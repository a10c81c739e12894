//! A line along the bottom that names the pad's buttons, while a pad is in use.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Window;
use crate::controls::{Control, Controls};
use crate::i18n::{gettext, pgettext};
use crate::model::Abilities;

pub fn follow(window: &Window) {
    let refresh = glib::clone!(
        #[weak]
        window,
        move || show(&window)
    );
    let (on_revision, on_page) = (refresh.clone(), refresh.clone());
    Controls::get().connect_revision_notify(move |_| on_revision());
    (window.imp().back_button).connect_visible_notify(move |_| on_page());
    (window.session()).connect_abilities_notify(move |_| refresh());
}

pub fn show(window: &Window) {
    let (imp, session) = (window.imp(), window.session());
    imp.pad_legend.set_visible(Controls::get().pad_in_use());
    if imp.pad_legend.get_visible() {
        let can_go_back = imp.back_button.get_visible();
        imp.pad_legend.set_markup(&markup(
            session.abilities(),
            session.is_covered(),
            can_go_back,
        ));
    }
}

fn markup(abilities: Abilities, is_covered: bool, can_go_back: bool) -> String {
    let (place, choose, open_end) = (
        // Translators: these go beside the names of a gamepad’s buttons. Keep them very short.
        pgettext("button", "Place"),
        pgettext("button", "Choose"),
        pgettext("button", "Open End"),
    );
    let can = |needed| !is_covered && abilities.contains(needed);
    let pause = if can(Abilities::STEER) || can(Abilities::SEEK) {
        gettext("Pause")
    } else {
        gettext("Resume")
    };
    let entries = [
        (
            Control::Place,
            if can(Abilities::PLACE) { place } else { choose },
            true,
        ),
        (
            Control::FastFlow,
            gettext("Fast Flow"),
            can(Abilities::STEER),
        ),
        (Control::Hint, gettext("Hint"), can(Abilities::STEER)),
        (Control::OpenEnd, open_end, can(Abilities::PLACE)),
        (
            Control::PreviousMove,
            gettext("Previous Move"),
            can(Abilities::SEEK),
        ),
        (
            Control::NextMove,
            gettext("Next Move"),
            can(Abilities::SEEK),
        ),
        (Control::Pause, pause, can(Abilities::PAUSE)),
        (Control::Back, gettext("Back"), is_covered || can_go_back),
        (Control::Menu, gettext("Main Menu"), !is_covered),
    ];
    let shown = entries.iter().filter(|(_, _, works)| *works);
    let entries = shown.map(|(control, name, _)| entry(&Controls::get().name_of(*control), name));
    entries.collect::<Vec<_>>().join("    ")
}

/// A button's cap and what it does, never parted at the end of a line.
fn entry(button: &str, does: &str) -> String {
    let [button, does] = [format!(" {button} "), format!(" {does}")]
        .map(|text| glib::markup_escape_text(&text.replace(' ', "\u{a0}")));
    format!("<span background='#808080' bgalpha='30%' weight='bold'>{button}</span>{does}")
}
