//! Buttons that raise and lower a number, for a player who has only one thing to press.

use gtk::prelude::*;

use super::popups;
use crate::i18n::gettext;
use crate::ui::set_icon_and_label;

pub fn offer(widget: &gtk::Widget, value: &gtk::Adjustment) {
    let buttons = gtk::Box::builder().spacing(6).homogeneous(true).build();
    for (icon, name, is_up) in [
        ("list-add-symbolic", gettext("More"), true),
        ("list-remove-symbolic", gettext("Less"), false),
    ] {
        let button = gtk::Button::new();
        set_icon_and_label(&button, icon, &name);
        let value = value.clone();
        button.connect_clicked(move |_| step(&value, is_up));
        buttons.append(&button);
    }
    buttons.append(&popups::done_button());
    popups::offer(widget, &buttons, || ());
}

pub fn step(value: &gtk::Adjustment, is_up: bool) {
    let sign = if is_up { 1.0 } else { -1.0 };
    value.set_value(value.value() + sign * value.step_increment());
}
