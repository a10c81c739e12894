//! Keeps the focus ring in view for a pad or a switch. GTK draws it only for three seconds after a key.

use std::rc::Rc;

use glib::WeakRef;
use gtk::StateFlags;
use gtk::prelude::*;

use crate::input::{ActiveBindings, DeviceKind};
use crate::preferences::Preferences;
use crate::signal;
use crate::ui::{Window, set_class};

/// Does so in the main window, and in each dialog that opens as a window of its own.
pub fn keep_in_view(app: &gtk::Application, window: &Window) {
    let preferences = window.model().preferences.clone();
    follow(window.upcast_ref(), &preferences);
    app.connect_window_added(move |_, dialog| follow(dialog, &preferences));
}

fn follow(window: &gtk::Window, preferences: &Preferences) {
    let ring = Rc::new(Ring {
        preferences: preferences.clone(),
        around: WeakRef::new(),
    });
    let refresh = move |window: &gtk::Window| ring.refresh(window);
    refresh(window);
    window.connect_focus_widget_notify(refresh.clone());
    window.connect_focus_visible_notify(refresh.clone());
    window.connect_is_active_notify(refresh.clone());
    ActiveBindings::get().changes.watch(window, refresh.clone());
    signal::watch(window, &**preferences, "changed::scanning", refresh);
}

struct Ring {
    preferences: Preferences,
    around: WeakRef<gtk::Widget>,
}

impl Ring {
    /// The widget is marked directly, as asking the window again and again would wake the game at rest.
    fn refresh(&self, window: &gtk::Window) {
        let is_scanning = self.preferences.boolean("scanning");
        set_class(window, "scanning", is_scanning);
        let is_needed = is_scanning || ActiveBindings::get().kind_in_use() == DeviceKind::Pad;
        let focus = GtkWindowExt::focus(window).filter(|_| window.is_active());

        let is_drawn_by_gtk =
            |widget: &gtk::Widget| window.gets_focus_visible() && focus.as_ref() == Some(widget);
        if let Some(before) = self.around.upgrade().filter(|it| !is_drawn_by_gtk(it)) {
            before.unset_state_flags(StateFlags::FOCUS_VISIBLE);
        }
        let around = focus.filter(|_| is_needed);
        self.around.set(around.as_ref());
        if let Some(around) = around {
            around.set_state_flags(StateFlags::FOCUS_VISIBLE, false);
        }
    }
}
