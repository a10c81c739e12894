//! One level in My Levels. The row stays while other levels come and go in it, and so keeps the focus.

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;

use crate::game::{Level, LevelId};
use crate::i18n::gettext;
use crate::storage::Shelf;
use crate::ui::board::BoardView;
use crate::ui::board::illustration::illustration;
use crate::ui::text::wrap_between_words;
use crate::ui::{name_row, set_accessible_name, set_action, set_icon_and_label};
use crate::words;

/// All that a level's row shows.
#[derive(Clone, PartialEq)]
pub struct Listing {
    pub id: LevelId,
    pub level: Level,
    pub best: String,
    pub stars: Option<u32>,
    pub is_in_progress: bool,
    pub is_selected: bool,
}

pub struct LevelRow {
    shelf: Shelf,
    row: adw::ActionRow,
    tick: gtk::CheckButton,
    picture: BoardView,
    edit: gtk::Button,
    shown: Rc<RefCell<Option<Listing>>>,
}

impl LevelRow {
    /// `selected` is told when the player ticks or unticks a level.
    pub fn new(shelf: Shelf, selected: impl Fn(LevelId, bool) + 'static) -> Self {
        let row = adw::ActionRow::builder()
            .use_markup(false)
            .activatable(true)
            .css_classes(["own-level", "activatable"])
            .build();
        let tick = gtk::CheckButton::builder()
            .valign(gtk::Align::Center)
            .build();
        let picture = illustration();
        let edit = gtk::Button::builder()
            .valign(gtk::Align::Center)
            .has_frame(false)
            .visible(shelf == Shelf::Kept)
            .build();
        set_icon_and_label(&edit, "document-edit-symbolic", &gettext("Edit"));
        row.add_prefix(&picture);
        row.add_prefix(&tick);
        row.add_suffix(&edit);
        wrap_between_words(row.upcast_ref());

        let shown: Rc<RefCell<Option<Listing>>> = Rc::default();
        let listing = shown.clone();
        tick.connect_toggled(move |tick| {
            let listing = listing.borrow().clone();
            if let Some(listing) = listing.filter(|it| it.is_selected != tick.is_active()) {
                selected(listing.id, tick.is_active());
            }
        });
        Self {
            shelf,
            row,
            tick,
            picture,
            edit,
            shown,
        }
    }

    pub fn widget(&self) -> &adw::ActionRow {
        &self.row
    }

    /// With no level, the row is hidden.
    pub fn show(&self, listing: Option<&Listing>) {
        let before = self.shown.replace(listing.cloned());
        self.row.set_visible(listing.is_some());
        let Some(listing) = listing.filter(|_| before.as_ref() != listing) else {
            return;
        };
        let name = words::own_level_name(&listing.level);
        let result = words::list([
            listing.is_in_progress.then(|| gettext("In progress")),
            Some(listing.best.clone()),
            listing.stars.map(words::star_row),
        ]);
        self.row.set_title(&name);
        self.row.set_subtitle(&result);
        set_accessible_name(&self.tick, &words::named_value(&gettext("Select"), &name));
        name_row(&self.row, &words::sentences([name, result]));
        self.tick.set_active(listing.is_selected);
        self.picture.show_level(&listing.level);
        let (action, target) = match self.shelf {
            Shelf::Kept => ("win.play-own-level", listing.id.to_variant()),
            Shelf::Deleted => ("win.restore-levels", [&listing.id].to_variant()),
        };
        set_action(&self.row, action, Some(target));
        set_action(&self.edit, "win.edit-level", Some(listing.id.to_variant()));
    }
}
