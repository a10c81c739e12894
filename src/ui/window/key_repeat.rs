//! Keeps a held key from acting again and again, in the window and in its dialogs.

use std::rc::Rc;

use glib::{Propagation, clone};
use gtk::prelude::*;

use crate::controls::{Controls, Device};
use crate::input::{self, BOUNCE_MS, Debouncer, HeldKeys};

pub fn suppress_in(app: &gtk::Application, window: &gtk::Window) {
    // One set for all windows, as a key may open a dialog and still be down in it.
    let held = Rc::new(HeldKeys::default());
    watch(window, &held);
    // A dialog that closes may take the release of its last key with it.
    app.connect_window_removed(clone!(
        #[strong]
        held,
        move |_, _| held.release_all()
    ));
    app.connect_window_added(move |_, dialog| watch(dialog, &held));
}

fn watch(window: &gtk::Window, held: &Rc<HeldKeys>) {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let tremors = Debouncer::default();
    keys.connect_key_pressed(clone!(
        #[weak]
        window,
        #[strong]
        held,
        #[upgrade_or]
        Propagation::Proceed,
        move |keys, key, code, _| {
            let (controls, time) = (Controls::get(), keys.current_event_time());
            controls.note_device(Device::Keyboard);
            // Keys do not bounce, so they are guarded only for a player who has asked for more.
            let guard = Some(controls.repeat_guard())
                .filter(|guard| *guard > BOUNCE_MS)
                .unwrap_or(0);
            let is_repeat = held.is_repeat(code, time) || !tremors.accepts(code, time, guard);
            let moves_a_player = (window.downcast_ref::<super::Window>())
                .is_some_and(|window| window.second_player().is_moved_by(key, code));
            let may_repeat =
                moves_a_player || input::may_repeat(keys, key, crate::ui::is_typing(&window));
            (is_repeat && !may_repeat).into()
        }
    ));
    // A key controller reports only the releases of presses that it has seen itself.
    let releases = gtk::EventControllerLegacy::new();
    releases.set_propagation_phase(gtk::PropagationPhase::Capture);
    releases.connect_event(clone!(
        #[strong]
        held,
        move |_, event| {
            if event.event_type() == gtk::gdk::EventType::ButtonPress {
                Controls::get().note_device(Device::Keyboard);
            }
            if event.event_type() == gtk::gdk::EventType::KeyRelease
                && let Some(key) = event.downcast_ref::<gtk::gdk::KeyEvent>()
            {
                held.release(key.keycode());
            }
            Propagation::Proceed
        }
    ));
    window.add_controller(keys);
    window.add_controller(releases);

    // A menu, or another program, gets the release of the key that led to it.
    window.connect_focus_widget_notify(clone!(
        #[strong]
        held,
        move |window| {
            let focus = GtkWindowExt::focus(window);
            if focus.is_some_and(|focus| focus.ancestor(gtk::Popover::static_type()).is_some()) {
                held.release_all();
            }
        }
    ));
    window.connect_is_active_notify(clone!(
        #[strong]
        held,
        move |window| {
            let is_alone = window
                .application()
                .is_some_and(|app| app.windows().len() == 1);
            if !window.is_active() && is_alone && !window.is_modal() {
                held.release_all();
            }
        }
    ));
}
