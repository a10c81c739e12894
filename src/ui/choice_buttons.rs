//! A row of buttons for the values of a preference, such as the pace.

use adw::prelude::*;

use super::even_grid::EvenGrid;
use super::{children, set_accessible_description, set_accessible_name, set_chosen};
use crate::game::Pace;
use crate::i18n::gettext;
use crate::preferences::Preferences;
use crate::ui::compat;
use crate::{signal, words};

pub const WIDTH_FOR_PLAY_BESIDE_PACE: i32 = 640;

/// Gentle, Steady, Brisk and Untimed, side by side. One of the four is always chosen.
pub fn pace_buttons(preferences: &Preferences) -> EvenGrid {
    let paces = Pace::ALL.map(Some).into_iter().chain([None]);
    let choices = paces
        .clone()
        .map(|pace| (words::timed_pace_name(pace), pace));
    let buttons = choice_buttons(
        preferences,
        &gettext("Pace"),
        choices,
        |preferences| preferences.game_settings().timed_pace(),
        Preferences::choose_pace,
    );
    for (button, pace) in children(buttons.upcast_ref()).zip(paces) {
        let summary = words::pace_summary(pace);
        compat::set_tooltip(&button, &summary);
        set_accessible_description(&button, &summary);
    }
    buttons
}

/// A row of buttons for the values of a preference, each with its label.
pub fn choice_buttons<T: Copy + PartialEq + 'static>(
    preferences: &Preferences,
    name: &str,
    choices: impl Iterator<Item = (String, T)>,
    read: fn(&Preferences) -> T,
    write: fn(&Preferences, T),
) -> EvenGrid {
    let buttons = empty_choices(name);
    for (label, value) in choices {
        let button = choice_button(&label);
        let show = glib::clone!(
            #[strong]
            preferences,
            move |button: &gtk::Button| set_chosen(button, read(&preferences) == value)
        );
        show(&button);
        signal::watch(&button, &**preferences, "changed", show);
        let preferences = preferences.clone();
        button.connect_clicked(move |_| write(&preferences, value));
        buttons.append(&button);
    }
    buttons
}

/// The same for a value that only its page keeps. `chosen` is told of each choice.
pub fn local_choices<T: Copy + PartialEq + 'static>(
    name: &str,
    choices: impl IntoIterator<Item = (String, T)>,
    first: T,
    chosen: impl Fn(T) + Clone + 'static,
) -> EvenGrid {
    let buttons = empty_choices(name);
    for (label, value) in choices {
        let (button, chosen) = (choice_button(&label), chosen.clone());
        set_chosen(&button, value == first);
        button.connect_clicked(move |pressed| {
            let all = pressed.parent().into_iter().flat_map(|row| children(&row));
            for other in all.filter_map(|it| it.downcast::<gtk::Button>().ok()) {
                set_chosen(&other, other == *pressed);
            }
            chosen(value);
        });
        buttons.append(&button);
    }
    buttons
}

pub fn chosen_button(buttons: &EvenGrid) -> Option<gtk::Widget> {
    children(buttons.upcast_ref()).find(|button| button.has_css_class("chosen"))
}

fn empty_choices(name: &str) -> EvenGrid {
    let buttons: EvenGrid = glib::Object::builder()
        .property("accessible-role", gtk::AccessibleRole::RadioGroup)
        .build();
    buttons.add_css_class("choices");
    set_accessible_name(&buttons, name);
    buttons
}

/// Not one of GTK's radio buttons: Tab, and so a pad or a switch, reaches only the chosen one of those.
pub fn choice_button(label: &str) -> gtk::Button {
    gtk::Button::builder()
        .accessible_role(gtk::AccessibleRole::Radio)
        .label(label)
        .has_frame(false)
        .build()
}
