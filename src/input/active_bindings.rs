//! The bindings in force, and the kind of device that the player is using.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use super::bindings::{Bindings, Choices};
use super::{Control, DeviceKind, Pad, PadFamily};
use crate::preferences::Preferences;
use crate::signal::Changes;

/// There is one, as there is one `adw::StyleManager`: any widget or message may name a key.
#[derive(Default)]
pub struct ActiveBindings {
    /// The name of a control may have changed.
    pub changes: Changes,
    preferences: OnceCell<Preferences>,
    bindings: RefCell<Bindings>,
    kind_in_use: Cell<DeviceKind>,
    /// That of the pad that was used last.
    pad_family: Cell<PadFamily>,
    rebinding: Cell<Option<(DeviceKind, Control)>>,
}

impl ActiveBindings {
    pub fn get() -> Rc<Self> {
        thread_local! {
            static INSTANCE: Rc<ActiveBindings> = Rc::default();
        }
        INSTANCE.with(Rc::clone)
    }

    /// Takes the player's choices from `preferences` from now on.
    pub fn follow(&self, preferences: &Preferences) {
        self.preferences.get_or_init(|| preferences.clone());
        for kind in DeviceKind::ALL {
            preferences.connect_changed(Some(kind.setting()), |_, _| Self::get().read_bindings());
        }
        self.read_bindings();
    }

    pub fn bindings(&self) -> Ref<'_, Bindings> {
        self.bindings.borrow()
    }

    pub fn kind_in_use(&self) -> DeviceKind {
        self.kind_in_use.get()
    }

    /// `None` is the keyboard or the pointer.
    pub fn set_pad_in_use(&self, pad: Option<Pad>) {
        let imp = self;
        let kind = pad.map_or(DeviceKind::Keyboard, |_| DeviceKind::Pad);
        let family = pad.map_or(imp.pad_family.get(), |pad| pad.family);
        if (
            imp.kind_in_use.replace(kind),
            imp.pad_family.replace(family),
        ) != (kind, family)
        {
            self.changes.emit();
        }
    }

    /// What works `control` on a kind of device.
    pub fn names(&self, kind: DeviceKind, control: Control) -> Vec<String> {
        self.bindings().names(kind, control, self.pad_family.get())
    }

    /// What to press for `control` on the device in use.
    pub fn name_of(&self, control: Control) -> String {
        let names = match self.kind_in_use() {
            DeviceKind::Pad => self.names(DeviceKind::Pad, control.lender()),
            kind => self.names(kind, control),
        };
        names.into_iter().next().unwrap_or_default()
    }

    /// What is printed on a button of the pad that was used last.
    pub fn name_of_button(&self, button: super::PadButton) -> String {
        self.pad_family.get().name_of(button).to_owned()
    }

    /// The control that waits to be given the next key or button.
    pub fn rebinding(&self) -> Option<(DeviceKind, Control)> {
        self.rebinding.get()
    }

    pub fn set_rebinding(&self, rebinding: Option<(DeviceKind, Control)>) {
        self.rebinding.set(rebinding);
        self.changes.emit();
    }

    /// Ends the wait. `input` is a key's name or a button's id, or `None` to change nothing.
    pub fn finish_rebinding(&self, input: Option<String>) {
        if let Some((kind, control)) = self.rebinding()
            && let Some((input, preferences)) = input.zip(self.preferences.get())
        {
            let choices = self.bindings().with_choice(kind, control, &input);
            preferences.remember(kind.setting(), choices.to_variant());
        }
        self.set_rebinding(None);
    }

    /// Puts `choices` in place of the player's for a kind of device, and gives those that were there.
    pub fn replace_choices(&self, kind: DeviceKind, choices: Choices) -> Choices {
        let before = self.bindings().0[kind as usize].clone();
        match self.preferences.get() {
            Some(preferences) if choices.is_empty() => preferences.reset(kind.setting()),
            Some(preferences) => preferences.remember(kind.setting(), choices.to_variant()),
            None => {}
        }
        before
    }

    fn read_bindings(&self) {
        if let Some(preferences) = self.preferences.get() {
            let choices = DeviceKind::ALL.map(|kind| preferences.get(kind.setting()));
            self.bindings.replace(Bindings(choices));
            self.changes.emit();
        }
    }
}
