//! Tooltips, and mending the names that each version of GTK gives a screen reader wrongly.

use adw::prelude::*;

use crate::ui::{children, set_accessible_name};

/// Mends the names of `widget` and of all that is in it.
pub fn fix_accessible_labels(widget: &gtk::Widget) {
    // GTK 4.12 rewrote much of what it tells a screen reader.
    if gtk::minor_version() < 12 {
        drop_noise_from_name(widget);
    } else {
        name_menu_item(widget);
    }
    children(widget).for_each(|child| fix_accessible_labels(&child));
}

/// Mends a menu's names whenever GTK spoils them: as it opens, as its shortcuts arrive, and as a tick changes.
pub fn keep_menu_labels(menu: &gtk::PopoverMenu) {
    menu.connect_map(|menu| {
        fix_accessible_labels(menu.upcast_ref());
        let menu = menu.clone();
        glib::idle_add_local_once(move || fix_accessible_labels(menu.upcast_ref()));
    });
    follow_ticks(menu.upcast_ref());
}

fn follow_ticks(widget: &gtk::Widget) {
    if widget.has_property("active") {
        widget.connect_notify_local(Some("active"), |item, _| fix_accessible_labels(item));
    }
    children(widget).for_each(|child| follow_ticks(&child));
}

/// GTK 4.8 would have a screen reader say “GtkImage Pause”, “_Cancel Cancel” and “GtkListBox”.
fn drop_noise_from_name(widget: &gtk::Widget) {
    if let Some(button) = widget.downcast_ref::<gtk::Button>() {
        let label = button.label().map(|label| label.replace('_', ""));
        if label.is_some() || button.icon_name().is_some() {
            button.reset_relation(gtk::AccessibleRelation::LabelledBy);
        }
        if let Some(label) = label {
            set_accessible_name(button, &label);
        }
    }
    if widget.is::<gtk::Button>() && widget.is_focusable() || widget.is::<gtk::Entry>() {
        send_description_early(widget);
    }
    if let Some(choice) = widget.parent().and_downcast::<gtk::DropDown>() {
        set_accessible_name(widget, &choice.tooltip_text().unwrap_or_default());
    }
    if widget.is::<gtk::ListBox>()
        && widget
            .ancestor(adw::PreferencesGroup::static_type())
            .is_some()
    {
        set_accessible_name(widget, "");
    }
}

/// GTK 4.8 tells of a description as a change when its widget first has the focus, and Orca then
/// reads it twice. A change of whether it can have the focus makes GTK tell it now.
fn send_description_early(widget: &gtk::Widget) {
    if !widget.is_focus() && widget.root().is_some() {
        let is_focusable = widget.is_focusable();
        widget.set_focusable(!is_focusable);
        widget.set_focusable(is_focusable);
        widget.update_state(&[gtk::accessible::State::Busy(false)]);
    }
}

/// GTK 4.22 leaves the items of a menu nameless.
fn name_menu_item(widget: &gtk::Widget) {
    use gtk::AccessibleRole::{MenuItem, MenuItemCheckbox};
    if matches!(widget.accessible_role(), MenuItem | MenuItemCheckbox)
        && widget.has_property("text")
    {
        widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
        let text: Option<String> = widget.property("text");
        set_accessible_name(widget, &text.unwrap_or_default().replace('_', ""));
    }
}

/// GTK asks the display where the pointer is whenever a visible widget gets a tooltip, even one that is
/// in no window yet. A page with hundreds of them is slow to open.
pub fn set_tooltip(widget: &impl IsA<gtk::Widget>, text: &str) {
    let is_hidden_meanwhile = widget.root().is_none() && widget.get_visible();
    if is_hidden_meanwhile {
        widget.set_visible(false);
    }
    widget.set_tooltip_text(Some(text));
    if is_hidden_meanwhile {
        widget.set_visible(true);
    }
}
