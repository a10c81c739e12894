//! The choice of pace, wherever the campaign or the daily board can be started.

use adw::prelude::*;

use super::set_accessible_name;
use crate::game::Pace;
use crate::i18n::gettext;
use crate::preferences::Preferences;
use crate::words;

/// Gentle, Steady, Brisk and Untimed, side by side. One of the four is always chosen.
pub fn pace_buttons(preferences: &Preferences) -> gtk::Box {
    let buttons = gtk::Box::builder()
        .accessible_role(gtk::AccessibleRole::Group)
        .homogeneous(true)
        .halign(gtk::Align::Center)
        .css_classes(["linked", "pace"])
        .build();
    set_accessible_name(&buttons, &gettext("Pace"));
    for pace in Pace::ALL.map(Some).into_iter().chain([None]) {
        let button = gtk::ToggleButton::with_label(
            &pace.map_or_else(|| gettext("Untimed"), words::pace_name),
        );
        if let Some(label) = button.child().and_downcast::<gtk::Label>() {
            label.set_ellipsize(gtk::pango::EllipsizeMode::End);
        }
        let show = glib::clone!(
            #[weak]
            button,
            #[strong]
            preferences,
            move || button.set_active(preferences.game_settings().timed_pace() == pace)
        );
        show();
        let (preferences, show_again) = (preferences.clone(), show.clone());
        preferences.watch(&button, show);
        button.connect_clicked(move |_| {
            preferences.choose_pace(pace);
            show_again();
        });
        buttons.append(&button);
    }
    buttons
}
