//! Linked buttons for the values of a preference, such as the pace.

use adw::prelude::*;

use super::set_accessible_name;
use crate::game::Pace;
use crate::i18n::gettext;
use crate::preferences::Preferences;
use crate::{signal, words};

/// Gentle, Steady, Brisk and Untimed, side by side. One of the four is always chosen.
pub fn pace_buttons(preferences: &Preferences) -> gtk::Box {
    let paces = Pace::ALL.map(Some).into_iter().chain([None]);
    let choices = paces.map(|pace| {
        (
            pace.map_or_else(|| gettext("Untimed"), words::pace_name),
            pace,
        )
    });
    choice_buttons(
        preferences,
        &gettext("Pace"),
        choices,
        |preferences| preferences.game_settings().timed_pace(),
        Preferences::choose_pace,
    )
}

/// Linked buttons for the values of a preference, each with its label.
pub fn choice_buttons<T: Copy + PartialEq + 'static>(
    preferences: &Preferences,
    name: &str,
    choices: impl Iterator<Item = (String, T)>,
    read: fn(&Preferences) -> T,
    write: fn(&Preferences, T),
) -> gtk::Box {
    let buttons = gtk::Box::builder()
        .accessible_role(gtk::AccessibleRole::Group)
        .homogeneous(true)
        .halign(gtk::Align::Center)
        .css_classes(["linked", "pace"])
        .build();
    set_accessible_name(&buttons, name);
    for (label, value) in choices {
        let button = gtk::ToggleButton::with_label(&label);
        if let Some(label) = button.child().and_downcast::<gtk::Label>() {
            label.set_ellipsize(gtk::pango::EllipsizeMode::End);
        }
        let show = glib::clone!(
            #[strong]
            preferences,
            move |button: &gtk::ToggleButton| button.set_active(read(&preferences) == value)
        );
        show(&button);
        signal::watch(&button, &**preferences, "changed", show.clone());
        let preferences = preferences.clone();
        button.connect_clicked(move |button| {
            write(&preferences, value);
            // A click on the chosen button changes no preference, but would leave none chosen.
            show(button);
        });
        buttons.append(&button);
    }
    buttons
}
