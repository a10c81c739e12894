//! One level in My Levels. The list view gives a row another level as it scrolls.

use std::cell::RefCell;

use adw::prelude::*;

use crate::game::{Level, LevelId};
use crate::i18n::gettext;
use crate::storage::{OwnLevel, Shelf};
use crate::ui::board::illustration::{illustration, show_still};
use crate::ui::{
    name_button, paragraph, set_accessible_name, set_action, set_class, set_icon_and_label,
    set_text,
};
use crate::words;

pub struct LevelRow {
    shelf: Shelf,
    row: gtk::Box,
    tick: gtk::CheckButton,
    main: gtk::Button,
    frame: adw::Bin,
    name: gtk::Label,
    result: gtk::Label,
    edit: gtk::Button,
    /// The level's id, name and result.
    shown: RefCell<(LevelId, String, String)>,
}

impl LevelRow {
    /// `ticked` is told whenever the tick is set or cleared.
    pub fn new(shelf: Shelf, ticked: impl Fn(bool) + 'static) -> Self {
        let tick = gtk::CheckButton::builder()
            .valign(gtk::Align::Center)
            .build();
        tick.connect_toggled(move |tick| ticked(tick.is_active()));
        let text = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .hexpand(true)
            .valign(gtk::Align::Center)
            .build();
        let [name, result] = ["name", "result"].map(|class| {
            let label = paragraph("", class);
            label.set_justify(gtk::Justification::Left);
            label.set_xalign(0.0);
            text.append(&label);
            label
        });
        let frame = adw::Bin::builder().css_classes(["picture"]).build();
        let content = gtk::Box::default();
        content.append(&frame);
        content.append(&text);
        let main = gtk::Button::builder()
            .child(&content)
            .has_frame(false)
            .hexpand(true)
            .build();
        let edit = gtk::Button::builder()
            .valign(gtk::Align::Center)
            .has_frame(false)
            .visible(shelf == Shelf::Kept)
            .build();
        set_icon_and_label(&edit, "document-edit-symbolic", &gettext("Edit"));
        let row = gtk::Box::builder().css_classes(["own-level"]).build();
        row.append(&tick);
        row.append(&main);
        row.append(&edit);
        Self {
            shelf,
            row,
            tick,
            main,
            frame,
            name,
            result,
            edit,
            shown: RefCell::default(),
        }
    }

    /// It takes about the room of a row, and next to no time to make.
    pub fn stand_in() -> gtk::Box {
        let row = gtk::Box::builder().css_classes(["own-level"]).build();
        row.append(&adw::Bin::builder().css_classes(["picture"]).build());
        row
    }

    pub fn widget(&self) -> &gtk::Box {
        &self.row
    }

    pub fn controls(&self) -> impl Iterator<Item = gtk::Widget> + use<> {
        let all = Vec::from_iter(crate::ui::children(self.row.upcast_ref()));
        all.into_iter().filter(WidgetExt::get_visible)
    }

    pub fn show(&self, own: &OwnLevel, is_in_progress: bool) {
        let name = words::own_level_name(&own.level);
        let result = words::list([
            is_in_progress.then(|| gettext("In progress")),
            Some(words::of(own.level.terms.supply).best_on(own)),
            own.stars().map(words::star_row),
            own.has_done_feat().then(words::feat_done),
        ]);
        let wanted = (own.id.clone(), name.clone(), result.clone());
        if self.shown.replace(wanted.clone()) == wanted {
            return;
        }
        set_text(&self.name, &name);
        set_text(&self.result, &result);
        set_accessible_name(&self.tick, &words::named_value(&gettext("Select"), &name));
        name_button(&self.edit, &words::named_value(&gettext("Edit"), &name));
        name_button(&self.main, &words::sentences([name, result]));
        let (action, target) = match self.shelf {
            Shelf::Kept => ("win.play-own-level", own.id.to_variant()),
            Shelf::Deleted => ("win.restore-levels", [&own.id].to_variant()),
        };
        set_action(&self.main, action, Some(target));
        set_action(&self.edit, "win.edit-level", Some(own.id.to_variant()));
    }

    pub fn show_picture(&self, level: &Level) {
        let picture = self
            .frame
            .child()
            .and_downcast()
            .unwrap_or_else(illustration);
        self.frame.set_child(Some(&picture));
        show_still(&picture, &level.unplayed());
    }

    /// The rows at the two ends have round corners.
    pub fn set_place(&self, is_first: bool, is_last: bool) {
        set_class(&self.row, "first", is_first);
        set_class(&self.row, "last", is_last);
    }

    pub fn set_ticked(&self, is_ticked: bool) {
        self.tick.set_active(is_ticked);
    }
}
