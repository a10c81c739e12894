//! A line along the bottom that names the pad's buttons, while a pad is in use.

use std::rc::Rc;

use gtk::prelude::*;

use crate::i18n::{gettext, pgettext};
use crate::input::{ActiveBindings, Control, DeviceKind, Scope};
use crate::model::{Abilities, Cause, Model, Pause};
use crate::signal;

const GAP: &str = "    ";

pub fn follow(legend: &gtk::Label, model: &Rc<Model>) {
    let shared = model.clone();
    let refresh = move |legend: &gtk::Label| show(legend, &shared);
    ActiveBindings::get().changes.watch(legend, refresh.clone());
    model.navigator.changes.watch(legend, refresh.clone());
    signal::watch(legend, &model.session, "notify::abilities", refresh.clone());
    // A replay has the same abilities whether it runs or stands still, and so has a round before its first piece.
    model.session.follow(legend, move |legend, update| {
        if matches!(update.cause, Cause::Pause | Cause::Seek | Cause::Move) {
            refresh(legend);
        }
    });
}

/// A legend for the foot of a dialog, which may have pages.
pub fn for_dialog(has_pages: bool) -> gtk::Label {
    let legend = gtk::Label::builder()
        .wrap(true)
        .justify(gtk::Justification::Center)
        .css_classes(["pad-legend"])
        .build();
    let refresh = move |legend: &gtk::Label| {
        let active = ActiveBindings::get();
        let shoulders = ["LB", "RB"]
            .map(|button| active.name_of_button(button))
            .join(" ");
        let entries = [
            Some(entry(
                &active.name_of(Control::Place),
                &pgettext("button", "Choose"),
            )),
            // Translators: goes from one page of the Preferences to another.
            has_pages.then(|| entry(&shoulders, &pgettext("button", "Page"))),
            Some(entry(&active.name_of(Control::Dismiss), &gettext("Back"))),
        ];
        legend.set_markup(&Vec::from_iter(entries.into_iter().flatten()).join(GAP));
        legend.set_visible(active.kind_in_use() == DeviceKind::Pad);
    };
    refresh(&legend);
    ActiveBindings::get().changes.watch(&legend, refresh);
    legend
}

pub fn show(legend: &gtk::Label, model: &Model) {
    legend.set_visible(ActiveBindings::get().kind_in_use() == DeviceKind::Pad);
    if legend.get_visible() {
        legend.set_markup(&markup(model));
    }
}

fn markup(model: &Model) -> String {
    let abilities = model.session.abilities();
    let is_covered = model.session.is_covered();
    let can_go_back = model.navigator.can_go_back();
    // Translators: these go beside the names of a gamepad’s buttons. Keep them very short.
    let place = pgettext("button", "Place");
    let choose = pgettext("button", "Choose");
    let open_end = pgettext("button", "Open End");
    let can = |needed| !is_covered && abilities.contains(needed);
    let has_tray = can(Abilities::USE_TRAY);
    let pause = if model.session.is_paused_by(Pause::UntilResumed) {
        gettext("Resume")
    } else {
        gettext("Pause")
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
            can(Abilities::FAST_FLOW),
        ),
        (Control::Hint, gettext("Hint"), can(Abilities::HINT)),
        (
            Control::OpenEnd,
            open_end,
            can(Abilities::PLACE) && !has_tray,
        ),
        (
            Control::ChangeQueue,
            gettext("Other queue"),
            can(Abilities::CHANGE_QUEUE),
        ),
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
        (
            Control::Dismiss,
            gettext("Back"),
            is_covered || can_go_back && !model.is_round_in_play(),
        ),
        (Control::Menu, gettext("Main Menu"), !is_covered),
    ];
    let scope = model.input_scope();
    let has_own = !is_covered && (scope != Scope::Tray || has_tray);
    let own = Control::replacements(scope).iter();
    let own = own.map(|&(usual, does)| (usual, does.title(), has_own && does != Control::Menu));
    let all = entries.into_iter().chain(own);
    let shown = all.filter(|(_, _, works)| *works);
    let entries =
        shown.map(|(control, name, _)| entry(&ActiveBindings::get().name_of(control), &name));
    entries.collect::<Vec<_>>().join(GAP)
}

/// A button's cap and what it does, never parted at the end of a line.
fn entry(button: &str, does: &str) -> String {
    let [button, does] = [format!(" {button} "), format!(" {does}")]
        .map(|text| glib::markup_escape_text(&text.replace(' ', "\u{a0}")));
    format!("<span background='#808080' bgalpha='30%' weight='bold'>{button}</span>{does}")
}
