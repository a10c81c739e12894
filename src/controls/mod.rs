//! The player's own keys and pad buttons, and which of the two is in use.

mod bindings;

use std::cell::{Cell, Ref, RefCell};
use std::collections::HashMap;

use glib::subclass::prelude::*;
use gtk::prelude::*;

pub use self::bindings::{Bindings, Control, Device, PadButton, key_name};
use crate::preferences::Preferences;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Controls)]
    pub struct Controls {
        /// Whether the last input came from a gamepad.
        #[property(get, set)]
        pub pad_in_use: Cell<bool>,
        /// A second press of the same thing within so many milliseconds is ignored.
        #[property(get, set)]
        pub repeat_guard: Cell<i32>,
        /// Goes up whenever the name of a control may have changed.
        #[property(get, set)]
        pub revision: Cell<u32>,
        pub bindings: RefCell<Bindings>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Controls {
        const NAME: &str = "SpillwayControls";
        type Type = super::Controls;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Controls {}
}

glib::wrapper! {
    /// There is one, as there is one `adw::StyleManager`: any widget or message may name a key.
    pub struct Controls(ObjectSubclass<imp::Controls>);
}

impl Controls {
    pub fn get() -> Self {
        thread_local! {
            static CONTROLS: Controls = glib::Object::new();
        }
        CONTROLS.with(Self::clone)
    }

    pub fn follow(&self, preferences: &Preferences) {
        preferences
            .bind("repeat-guard", self, "repeat-guard")
            .get_only()
            .build();
        self.read_bindings(preferences);
        for device in Device::ALL {
            let preferences_too = preferences.clone();
            preferences.connect_changed(Some(device.key()), move |_, _| {
                Self::get().read_bindings(&preferences_too)
            });
        }
    }

    pub fn bindings(&self) -> Ref<'_, Bindings> {
        self.imp().bindings.borrow()
    }

    pub fn note_device(&self, device: Device) {
        if self.device() != device {
            self.set_pad_in_use(device == Device::Pad);
            self.revise();
        }
    }

    pub fn device(&self) -> Device {
        if self.pad_in_use() {
            Device::Pad
        } else {
            Device::Keyboard
        }
    }

    /// Both devices, the one in use first.
    pub fn devices(&self) -> [Device; 2] {
        let mut devices = Device::ALL;
        devices.sort_by_key(|device| *device != self.device());
        devices
    }

    /// What to press for `control` on the device in use.
    pub fn name_of(&self, control: Control) -> String {
        (self
            .bindings()
            .names(self.device(), control)
            .into_iter()
            .next())
        .unwrap_or_default()
    }

    /// Makes `input`, a key's name or a button's id, work `control`.
    pub fn rebind(preferences: &Preferences, device: Device, control: Control, input: &str) {
        let mut chosen: HashMap<String, String> = preferences.get(device.key());
        chosen.insert(control.id().to_owned(), input.to_owned());
        preferences.remember(device.key(), chosen.to_variant());
    }

    fn read_bindings(&self, preferences: &Preferences) {
        let [keys, buttons] = Device::ALL.map(|device| preferences.get(device.key()));
        self.imp().bindings.replace(Bindings::new(keys, buttons));
        self.revise();
    }

    fn revise(&self) {
        self.set_revision(self.revision().wrapping_add(1));
    }
}
