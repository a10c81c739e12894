//! The contents of the Controls dialog, where every play key and pad button can be changed.

use std::cell::Cell;

use adw::prelude::*;

use super::add_group;
use super::shortcuts::key_cap;
use crate::i18n::{fill, gettext};
use crate::input::{ActiveBindings, Choices, Control, DeviceKind};
use crate::ui::{set_accessible_description, set_class};
use crate::words;

/// The devices that are likely to be in use come first.
pub fn page(is_for_two: bool) -> adw::PreferencesPage {
    use DeviceKind::{Keyboard, LeftKeys, Pad, RightKeys};
    let kinds = match ActiveBindings::get().kind_in_use() {
        Pad => [Pad, LeftKeys, RightKeys, Keyboard],
        _ if is_for_two => [LeftKeys, RightKeys, Pad, Keyboard],
        _ => [Keyboard, Pad, LeftKeys, RightKeys],
    };
    let page = adw::PreferencesPage::new();
    for kind in kinds {
        let title = match kind {
            Keyboard => gettext("Keyboard"),
            Pad => gettext("Gamepad"),
            LeftKeys => gettext("Two Players: Left Keys"),
            RightKeys => gettext("Two Players: Right Keys"),
        };
        let rows = kind.controls().map(|control| control_row(kind, control));
        add_group(&page, &title, rows.chain([restore_row(kind)]));
    }
    page.connect_unmap(|_| ActiveBindings::get().set_rebinding(None));
    page
}

/// Once it is activated, the router gives the control the next key or button.
fn control_row(kind: DeviceKind, control: Control) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .title(control.title())
        .activatable(true)
        .build();
    let cap = key_cap("");
    row.add_suffix(&cap);
    row.connect_activated(move |_| ActiveBindings::get().set_rebinding(Some((kind, control))));
    let show = move |row: &adw::ActionRow| show_binding(row, &cap, kind, control);
    show(&row);
    ActiveBindings::get().changes.watch(&row, show);
    row
}

fn show_binding(row: &adw::ActionRow, cap: &gtk::Label, kind: DeviceKind, control: Control) {
    let active = ActiveBindings::get();
    let names = active.names(kind, control).join(", ");
    let clash = active.bindings().clash(kind, control);
    let is_waiting = active.rebinding() == Some((kind, control));
    let note = match (kind, clash) {
        (DeviceKind::Pad, _) if is_waiting => fill(
            // Translators: {back} is the name of a gamepad’s button.
            gettext("Press a button, or {back} to leave it"),
            &[("back", &active.names(kind, Control::Dismiss).concat())],
        ),
        _ if is_waiting => gettext("Press a key, or Escape to leave it"),
        (_, Some(other)) => words::clash_note(kind, other),
        (_, None) => String::new(),
    };
    cap.set_label(&names);
    row.set_subtitle(&glib::markup_escape_text(&note));
    set_class(row, "error", clash.is_some());
    row.reset_relation(gtk::AccessibleRelation::DescribedBy);
    set_accessible_description(row, &format!("{names} {note}"));
}

/// A second press brings back the choices that the first has cleared.
fn restore_row(kind: DeviceKind) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .title(gettext("Restore the Defaults"))
        .activatable(true)
        .css_classes(["accent"])
        .build();
    let cleared = Cell::new(Choices::new());
    row.connect_activated(move |row| {
        let choices = cleared.take();
        let is_undoing = !choices.is_empty();
        let before = ActiveBindings::get().replace_choices(kind, choices);
        if is_undoing || before.is_empty() {
            row.set_title(&gettext("Restore the Defaults"));
        } else {
            // Translators: takes the place of “Restore the Defaults” once that has been pressed.
            row.set_title(&gettext("Bring Back My Choices"));
            cleared.set(before);
        }
    });
    row
}
