//! The contents of the Controls dialog, where every play key and pad button can be changed.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use glib::{Propagation, clone};
use gtk::gdk::Key;

use super::shortcuts::{device_name, key_cap};
use crate::controls::{Control, Controls, Device};
use crate::i18n::{fill, gettext};
use crate::input;
use crate::preferences::Preferences;
use crate::ui::hands_free::PadDriver;
use crate::ui::set_class;

struct Rebinder {
    preferences: Preferences,
    pads: Rc<PadDriver>,
    rows: Vec<Row>,
    /// The row that waits for a press.
    waiting: Cell<Option<usize>>,
}

struct Row {
    device: Device,
    control: Control,
    row: glib::WeakRef<adw::ActionRow>,
    cap: gtk::Label,
}

pub fn page(preferences: &Preferences, pads: &Rc<PadDriver>) -> adw::PreferencesPage {
    let (page, mut rows) = (adw::PreferencesPage::new(), Vec::new());
    for device in Controls::get().devices() {
        let group = adw::PreferencesGroup::builder()
            .title(device_name(device))
            .build();
        for control in Control::on(device) {
            let (row, cap) = (
                adw::ActionRow::builder()
                    .title(control.title())
                    .activatable(true)
                    .build(),
                key_cap(""),
            );
            row.add_suffix(&cap);
            group.add(&row);
            rows.push(Row {
                device,
                control,
                row: row.downgrade(),
                cap,
            });
        }
        let restore = adw::ActionRow::builder()
            .title(gettext("Restore the Defaults"))
            .activatable(true)
            .css_classes(["accent"])
            .build();
        let preferences = preferences.clone();
        restore.connect_activated(move |_| preferences.reset(device.key()));
        group.add(&restore);
        page.add(&group);
    }

    let (preferences, pads) = (preferences.clone(), pads.clone());
    let rebinder = Rc::new(Rebinder {
        preferences,
        pads,
        rows,
        waiting: Cell::default(),
    });
    for (index, row) in rebinder
        .rows
        .iter()
        .filter_map(|row| row.row.upgrade())
        .enumerate()
    {
        let rebinder = rebinder.clone();
        row.connect_activated(move |_| rebinder.wait_for(Some(index)));
    }
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(clone!(
        #[strong]
        rebinder,
        move |keys, _, _, _| rebinder.key_pressed(input::pressed_key(keys))
    ));
    page.add_controller(keys);
    page.connect_unmap(clone!(
        #[strong]
        rebinder,
        move |_| rebinder.wait_for(None)
    ));
    rebinder.show();
    rebinder.preferences.watch(
        &page,
        clone!(
            #[weak]
            rebinder,
            move || rebinder.show()
        ),
    );
    page
}

impl Rebinder {
    fn wait_for(self: &Rc<Self>, index: Option<usize>) {
        self.waiting.set(index);
        // A button also ends the wait for a key, so that a player with only a pad is not stuck.
        let rebinder = self.clone();
        self.pads.capture(
            index.map(|_| Box::new(move |button| rebinder.bind(Device::Pad, button)) as _),
        );
        self.show();
    }

    fn key_pressed(self: &Rc<Self>, key: Option<Key>) -> Propagation {
        if self.waiting.get().is_none() {
            return Propagation::Proceed;
        }
        match key
            .filter(|key| !matches!(*key, Key::Escape | Key::Tab))
            .and_then(|key| key.name())
        {
            Some(name) => self.bind(Device::Keyboard, &name),
            None => self.wait_for(None),
        }
        Propagation::Stop
    }

    fn bind(self: &Rc<Self>, device: Device, input: &str) {
        if let Some(row) = self
            .waiting
            .get()
            .map(|index| &self.rows[index])
            .filter(|row| row.device == device)
        {
            Controls::rebind(&self.preferences, device, row.control, input);
        }
        self.wait_for(None);
    }

    fn show(&self) {
        let controls = Controls::get();
        for (
            index,
            Row {
                device,
                control,
                row,
                cap,
            },
        ) in self.rows.iter().enumerate()
        {
            let (Some(row), bindings) = (row.upgrade(), controls.bindings()) else {
                continue;
            };
            let (names, clash) = (
                bindings.names(*device, *control).join(", "),
                bindings.clash(*device, *control),
            );
            let note = match (self.waiting.get() == Some(index), device, clash) {
                (true, Device::Keyboard, _) => gettext("Press a key, or Escape to leave it"),
                (true, Device::Pad, _) => gettext("Press a button"),
                (false, _, Some(other)) => fill(
                    gettext("Clashes with “{control}”"),
                    &[("control", &other.title())],
                ),
                (false, _, None) => String::new(),
            };
            cap.set_label(&names);
            row.set_subtitle(&glib::markup_escape_text(&note));
            set_class(&row, "error", clash.is_some());
            row.reset_relation(gtk::AccessibleRelation::DescribedBy);
            row.update_property(&[gtk::accessible::Property::Description(&format!(
                "{names} {note}"
            ))]);
        }
    }
}
