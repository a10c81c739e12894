//! The contents of the Controls dialog, where every play key and pad button can be changed.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::shortcuts::{key_cap, move_to_end};
use crate::i18n::{fill, gettext};
use crate::input::{ActiveBindings, Choices, Control, DeviceKind};
use crate::ui::{set_accessible_description, set_class};
use crate::{signal, words};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "rebinding.ui")]
    pub struct RebindingPage {
        #[template_child]
        pub keyboard: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub pad: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub left_keys: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub right_keys: TemplateChild<adw::PreferencesGroup>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RebindingPage {
        const NAME: &str = "SpillwayRebindingPage";
        type Type = super::RebindingPage;
        type ParentType = adw::PreferencesPage;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for RebindingPage {}

    impl WidgetImpl for RebindingPage {
        fn unmap(&self) {
            ActiveBindings::get().set_rebinding(None);
            self.parent_unmap();
        }
    }

    impl PreferencesPageImpl for RebindingPage {}
}

glib::wrapper! {
    pub struct RebindingPage(ObjectSubclass<imp::RebindingPage>)
        @extends adw::PreferencesPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl RebindingPage {
    pub fn new(is_for_two: bool) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        for (kind, group) in [
            (DeviceKind::Keyboard, &imp.keyboard),
            (DeviceKind::Pad, &imp.pad),
            (DeviceKind::LeftKeys, &imp.left_keys),
            (DeviceKind::RightKeys, &imp.right_keys),
        ] {
            kind.controls()
                .for_each(|control| group.add(&control_row(kind, control)));
            group.add(&restore_row(kind));
        }
        if ActiveBindings::get().kind_in_use() == DeviceKind::Pad {
            move_to_end(&page, &imp.keyboard);
        } else if is_for_two {
            move_to_end(&page, &imp.pad);
            move_to_end(&page, &imp.keyboard);
        }
        page
    }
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
    signal::watch(&row, &ActiveBindings::get(), "changed", show);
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
