//! The list of the player's levels, what can be done with those that are selected, and the ways to begin a new one.
//!
//! The deleted levels have a page of the same kind, with the list alone.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::level_row::{LevelRow, Listing};
use crate::game::{Game, LevelId, Mode, Slot, campaign};
use crate::i18n::{counted, gettext, ngettext};
use crate::model::Model;
use crate::model::{ALWAYS, Actions};
use crate::storage::Shelf;
use crate::ui::even_grid::EvenGrid;
use crate::ui::page::{self, Page};
use crate::ui::{activate, enable_action, say, set_accessible_description, set_text, zoom};
use crate::words;

/// However many levels there are, only so many have rows, and a pad or a switch is soon past them.
const LEVELS_ON_A_PAGE: usize = 10;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "my_levels.ui")]
    pub struct MyLevelsPage {
        #[template_child]
        pub toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub intro: TemplateChild<gtk::Label>,
        #[template_child]
        pub new_level: TemplateChild<gtk::Button>,
        #[template_child]
        pub list_heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub pager: TemplateChild<gtk::Box>,
        #[template_child]
        pub page_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub original: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub copy: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub deleted: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub bar: TemplateChild<gtk::Box>,
        #[template_child]
        pub selection_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub buttons: TemplateChild<EvenGrid>,
        pub model: OnceCell<Rc<Model>>,
        pub shelf: Cell<Shelf>,
        pub(super) rows: RefCell<Vec<LevelRow>>,
        /// Counted from 0.
        pub page: Cell<usize>,
        pub selected: RefCell<HashSet<LevelId>>,
        pub actions: gtk::gio::SimpleActionGroup,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MyLevelsPage {
        const NAME: &str = "SpillwayMyLevelsPage";
        type Type = super::MyLevelsPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MyLevelsPage {}

    impl WidgetImpl for MyLevelsPage {}

    impl BinImpl for MyLevelsPage {}
}

glib::wrapper! {
    pub struct MyLevelsPage(ObjectSubclass<imp::MyLevelsPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl MyLevelsPage {
    pub fn new(model: &Rc<Model>, shelf: Shelf) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        imp.model.get_or_init(|| model.clone());
        imp.shelf.set(shelf);
        if shelf == Shelf::Deleted {
            // The rest of what is not the list follows this button.
            imp.new_level.set_visible(false);
            set_text(
                &imp.intro,
                &gettext("Press a level to restore it, with its best result and its saved game"),
            );
        }
        zoom::widen(&imp.clamp);
        set_accessible_description(&*imp.new_level, &words::mode_summary(Mode::Workshop));
        page.add_actions();
        page.add_buttons();
        let names: gtk::StringList = campaign::levels()
            .iter()
            .map(words::numbered_title)
            .collect();
        imp.original.set_model(Some(&names));
        imp.copy.connect_activated(glib::clone!(
            #[weak(rename_to = original)]
            imp.original,
            move |row| {
                let number = original.selected() + 1;
                activate(row, "win.copy-campaign-level", Some(number.to_variant()));
            }
        ));
        page::follow(&page, model, Self::refresh);
        page
    }

    fn add_actions(&self) {
        let add = Actions::new(&self.imp().actions, &self.model().session, self);
        add.plain("previous-page", ALWAYS, |page| page.turn_page(-1));
        add.plain("next-page", ALWAYS, |page| page.turn_page(1));
        add.plain("select-all", ALWAYS, Self::select_all_or_none);
        add.taking("move", ALWAYS, |page, action: String| {
            page.move_selected(&action)
        });
        add.taking("pass", ALWAYS, |page, action: String| {
            page.pass_selected_to(&action)
        });
        self.insert_action_group("levels", Some(&self.imp().actions));
    }

    fn add_buttons(&self) {
        // Translators: selects every level, or none if all are selected.
        let all_or_none = (gettext("All or None"), "select-all");
        let on_selected = match self.imp().shelf.get() {
            Shelf::Kept => vec![
                (gettext("Move Up"), "move::win.move-levels-up"),
                (gettext("Move Down"), "move::win.move-levels-down"),
                (gettext("Duplicate"), "pass::win.duplicate-levels"),
                (gettext("Copy as Text"), "pass::win.copy-levels"),
                (gettext("Export…"), "pass::win.export-levels"),
                (gettext("Delete"), "pass::win.delete-levels"),
            ],
            Shelf::Deleted => vec![
                (gettext("Restore"), "pass::win.restore-levels"),
                (gettext("Delete for Good…"), "pass::win.erase-levels"),
            ],
        };
        for (label, action) in [all_or_none].into_iter().chain(on_selected) {
            let button = gtk::Button::with_label(&label);
            button.set_detailed_action_name(&format!("levels.{action}"));
            self.imp().buttons.append(&button);
        }
    }

    /// Those of this page's shelf, in their order.
    fn ids(&self) -> Vec<LevelId> {
        self.model().profile.levels().ids(self.imp().shelf.get())
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        let ids = self.ids();
        imp.selected.borrow_mut().retain(|id| ids.contains(id));
        let pages = self.page_count();
        imp.page.set(imp.page.get().min(pages - 1));

        let had_focus = self.focus_child().is_some();
        self.show_rows(&self.listings(model));
        imp.list.set_visible(!ids.is_empty());
        imp.list_heading
            .set_visible(!ids.is_empty() && imp.shelf.get() == Shelf::Kept);
        imp.pager.set_visible(pages > 1);
        imp.page_label
            .set_label(&words::place_among(imp.page.get() + 1, pages));
        imp.bar.set_visible(!ids.is_empty());
        let deleted = model.profile.levels().on(Shelf::Deleted).len();
        imp.deleted.set_visible(deleted > 0);
        imp.deleted.set_subtitle(&words::levels_deleted(deleted));
        self.show_selection();

        let focus = self.root().and_then(|root| root.focus());
        if had_focus && !focus.is_some_and(|focus| focus.is_mapped() && focus.is_sensitive()) {
            self.focus_default();
        }
    }

    /// Those of the page in view.
    fn listings(&self, model: &Model) -> Vec<Listing> {
        let levels = model.profile.levels();
        let on_page = levels
            .on(self.imp().shelf.get())
            .chunks(LEVELS_ON_A_PAGE)
            .nth(self.imp().page.get());
        let listings = on_page.into_iter().flatten().map(|own| Listing {
            id: own.id.clone(),
            level: own.level.clone(),
            best: words::of(own.level.terms.supply).best_on(own),
            stars: own.stars(),
            is_in_progress: model
                .profile
                .saved_game_in(&Slot::OwnLevel(own.id.clone()))
                .is_some_and(|game| game.is_on(&own.level)),
            is_selected: self.imp().selected.borrow().contains(&own.id),
        });
        listings.collect()
    }

    fn show_rows(&self, listings: &[Listing]) {
        let imp = self.imp();
        while imp.rows.borrow().len() < listings.len() {
            let row = LevelRow::new(
                imp.shelf.get(),
                glib::clone!(
                    #[weak(rename_to = page)]
                    self,
                    move |id, is_selected| page.select(id, is_selected)
                ),
            );
            imp.list.append(row.widget());
            imp.rows.borrow_mut().push(row);
        }
        for (place, row) in imp.rows.borrow().iter().enumerate() {
            row.show(listings.get(place));
        }
    }

    fn show_selection(&self) {
        let imp = self.imp();
        let count = imp.selected.borrow().len() as u32;
        for name in ["move", "pass"] {
            enable_action(&imp.actions, name, count > 0);
        }
        let text = match count {
            0 if imp.shelf.get() == Shelf::Deleted => {
                gettext("Select levels to restore them, or to delete them for good")
            }
            0 => gettext("Select levels to put them in order, or to send them as a set"),
            _ => counted(
                ngettext("{count} level selected", "{count} levels selected", count),
                count,
            ),
        };
        set_text(&imp.selection_label, &text);
    }

    fn select(&self, id: LevelId, is_selected: bool) {
        if is_selected {
            self.imp().selected.borrow_mut().insert(id);
        } else {
            self.imp().selected.borrow_mut().remove(&id);
        }
        self.refresh(self.model());
    }

    fn select_all_or_none(&self) {
        let all = HashSet::from_iter(self.ids());
        self.imp().selected.replace_with(|selected| {
            if *selected == all {
                HashSet::new()
            } else {
                all
            }
        });
        self.refresh(self.model());
        say(self, &self.imp().selection_label.text());
    }

    /// The pages go round, so that neither button ever dies under the focus.
    fn turn_page(&self, by: isize) {
        let imp = self.imp();
        let page = (imp.page.get() as isize + by).rem_euclid(self.page_count() as isize);
        imp.page.set(page as usize);
        self.refresh(self.model());
        say(self, &imp.page_label.text());
    }

    /// The page follows the first of them.
    fn move_selected(&self, action: &str) {
        self.pass_selected_to(action);
        let ids = self.ids();
        let is_selected = |id: &LevelId| self.imp().selected.borrow().contains(id);
        if let Some(place) = ids.iter().position(is_selected) {
            self.imp().page.set(place / LEVELS_ON_A_PAGE);
            self.refresh(self.model());
            say(self, &words::place_among(place + 1, ids.len()));
        }
    }

    /// Activates an action of the window with the selected levels, in their order.
    fn pass_selected_to(&self, action: &str) {
        let mut ids = self.ids();
        ids.retain(|id| self.imp().selected.borrow().contains(id));
        activate(self, action, Some(ids.to_variant()));
    }

    fn page_count(&self) -> usize {
        let levels = self.model().profile.levels();
        levels
            .on(self.imp().shelf.get())
            .len()
            .div_ceil(LEVELS_ON_A_PAGE)
            .max(1)
    }

    fn model(&self) -> &Rc<Model> {
        self.imp().model.get().expect("set when the page is made")
    }
}

impl Page for MyLevelsPage {
    fn toast_overlay(&self) -> Option<adw::ToastOverlay> {
        Some(self.imp().toasts.get())
    }

    fn focus_default(&self) {
        let imp = self.imp();
        match imp.shelf.get() {
            Shelf::Kept => imp.new_level.grab_focus(),
            Shelf::Deleted => imp.list.row_at_index(0).is_some_and(|row| row.grab_focus()),
        };
    }

    fn way_to(&self, game: &Game) -> Option<gtk::Widget> {
        let place = self
            .ids()
            .iter()
            .position(|id| Some(id) == game.own_level())?;
        self.imp().page.set(place / LEVELS_ON_A_PAGE);
        self.refresh(self.model());
        let row = self
            .imp()
            .list
            .row_at_index((place % LEVELS_ON_A_PAGE) as i32);
        row.map(Cast::upcast)
    }

    fn title(&self) -> String {
        match self.imp().shelf.get() {
            Shelf::Kept => words::mode_name(Mode::Workshop),
            Shelf::Deleted => gettext("Deleted Levels"),
        }
    }
}
