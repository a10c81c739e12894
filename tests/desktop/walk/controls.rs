//! Which widgets a player can work, and what each is set to.

use adw::prelude::*;

use crate::support::inside::in_view;

/// All that a pointer could work in `root`. It goes by the widgets' types, and not by what takes the focus.
pub fn in_root(root: &gtk::Widget) -> Vec<gtk::Widget> {
    let is_wanted = |widget: &gtk::Widget| {
        widget.is_sensitive()
            && is_control(widget)
            && !is_part_of_another(widget)
            && !is_locked_level(widget)
    };
    in_view(root).into_iter().filter(is_wanted).collect()
}

fn is_control(widget: &gtk::Widget) -> bool {
    if let Some(row) = widget.downcast_ref::<adw::ActionRow>() {
        return row.is_activatable() && row.activatable_widget().is_none();
    }
    let names = [
        "button",
        "modelbutton",
        "checkbutton",
        "switch",
        "spinbutton",
        "entry",
        "scale",
        "dropdown",
    ];
    names.contains(&widget.css_name().as_str()) || is_board(widget)
}

pub fn is_board(widget: &gtk::Widget) -> bool {
    widget.css_name() == "board" && widget.property("interactive")
}

/// Such as a number's own buttons. A window's are the desktop's to offer.
fn is_part_of_another(widget: &gtk::Widget) -> bool {
    let mut parents = std::iter::successors(widget.parent(), gtk::Widget::parent);
    parents.any(|parent| {
        ["spinbutton", "dropdown", "windowcontrols", "toast"].contains(&parent.css_name().as_str())
    })
}

/// Nothing comes of pressing one.
fn is_locked_level(widget: &gtk::Widget) -> bool {
    widget.has_css_class("stop") && widget.has_css_class("locked")
}

/// On the map, only the chosen place takes the focus, and a first press chooses it.
pub fn focus(widget: &gtk::Widget) {
    match widget.downcast_ref::<gtk::Button>() {
        Some(stop) if stop.has_css_class("stop") && !stop.has_css_class("chosen") => {
            stop.emit_clicked()
        }
        _ => _ = widget.grab_focus(),
    }
}

/// Whether a press with the focus on `focus` works `control`.
pub fn is_worked_from(control: &gtk::Widget, focus: &gtk::Widget) -> bool {
    let row = focus.downcast_ref::<adw::ActionRow>();
    let is_inside = focus.is_ancestor(control) && !control.is::<adw::ActionRow>();
    focus == control
        || is_inside
        || row.and_then(ActionRowExt::activatable_widget).as_ref() == Some(control)
}

/// `None` for a control that only sets something off.
pub fn value_of(control: &gtk::Widget) -> Option<String> {
    if let Some(range) = control.downcast_ref::<gtk::Range>() {
        return Some(range.value().to_string());
    }
    let is_radio = control.accessible_role() == gtk::AccessibleRole::Radio;
    let value = property_of(control).map(|name| format!("{:?}", control.property_value(name)));
    value.or(is_radio.then(|| control.has_css_class("chosen").to_string()))
}

/// The property that holds a control's value, if one does.
pub fn property_of(control: &gtk::Widget) -> Option<&'static str> {
    match control.css_name().as_str() {
        "switch" | "checkbutton" => Some("active"),
        "spinbutton" => Some("value"),
        "entry" => Some("text"),
        _ => is_list(control).then_some("selected"),
    }
}

pub fn is_list(control: &gtk::Widget) -> bool {
    control.is::<adw::ComboRow>() || control.is::<gtk::DropDown>()
}

/// Enough to find it by.
pub fn name_of(control: &gtk::Widget) -> String {
    let row = control.ancestor(adw::ActionRow::static_type());
    let words = in_view(row.as_ref().unwrap_or(control))
        .into_iter()
        .find_map(|widget| Some(widget.downcast::<gtk::Label>().ok()?.text()));
    let words = control.tooltip_text().or(words).unwrap_or_default();
    format!("{} “{words}”", control.css_name())
}
