//! Reaching actions from widgets.

use gtk::prelude::*;

/// Changes a widget's action and its parameter together. GTK warns while the two do not fit.
pub fn set_action(
    widget: &impl IsA<gtk::Actionable>,
    name: &str,
    parameter: Option<glib::Variant>,
) {
    if widget.action_name().as_deref() != Some(name) {
        widget.set_action_name(None);
    }
    widget.set_action_target_value(parameter.as_ref());
    widget.set_action_name(Some(name));
}

/// Activates an action of the window or the application. A disabled one does nothing.
pub fn activate(widget: &impl IsA<gtk::Widget>, action: &str, parameter: Option<glib::Variant>) {
    let _ = widget.activate_action(action, parameter.as_ref());
}

pub fn enable_action(actions: &gtk::gio::SimpleActionGroup, name: &str, is_enabled: bool) {
    if let Some(action) = actions
        .lookup_action(name)
        .and_downcast::<gtk::gio::SimpleAction>()
    {
        action.set_enabled(is_enabled);
    }
}
