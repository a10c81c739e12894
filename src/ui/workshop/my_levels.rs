//! The list of the player's levels, what can be done with those that are selected, and the ways to begin a new one.
//!
//! The deleted levels have a page of the same kind, with the list alone.

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::DirectionType;

use super::level_list::{LevelList, MAIN_CONTROL};
use crate::game::{Game, Mode, Seat, Side, campaign};
use crate::i18n::{counted, gettext, ngettext};
use crate::input::Control;
use crate::model::{ALWAYS, Actions, Model};
use crate::storage::Shelf;
use crate::ui::even_grid::EvenGrid;
use crate::ui::page::{self, Page, ScanGroup};
use crate::ui::text::wrap_between_words;
use crate::ui::{activate, enable_action, say, set_accessible_description, set_text};
use crate::{signal, words};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "my_levels.ui")]
    pub struct MyLevelsPage {
        #[template_child]
        pub toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub intro: TemplateChild<gtk::Label>,
        #[template_child]
        pub new_level: TemplateChild<gtk::Button>,
        #[template_child]
        pub list_heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub levels: TemplateChild<LevelList>,
        #[template_child]
        pub header: TemplateChild<gtk::Box>,
        #[template_child]
        pub footer: TemplateChild<gtk::Box>,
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
        pub actions: gtk::gio::SimpleActionGroup,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MyLevelsPage {
        const NAME: &str = "SpillwayMyLevelsPage";
        type Type = super::MyLevelsPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            LevelList::ensure_type();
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
        let ends = [&*imp.header, &*imp.footer].map(|end| end.upcast_ref());
        ends.into_iter().for_each(wrap_between_words);
        imp.levels.set_up(ends, &model.profile, shelf);
        let selection = imp.levels.selection();
        signal::watch(&page, selection, "selection-changed", Self::show_selection);
        if shelf == Shelf::Deleted {
            // The rest of what is not the list follows this button.
            imp.new_level.set_visible(false);
            set_text(
                &imp.intro,
                &gettext("Press a level to restore it, with its best result and its saved game"),
            );
        }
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
        add.plain("select-all", ALWAYS, Self::select_all_or_none);
        add.taking("move", ALWAYS, |page, action: String| {
            page.move_selected(&action)
        });
        add.taking("pass", ALWAYS, |page, action: String| {
            page.pass_selected_to(&action)
        });
        self.insert_action_group("levels", Some(&self.imp().actions));
        let delete = match self.levels().shelf() {
            Shelf::Kept => "win.delete-levels",
            Shelf::Deleted => "win.erase-levels",
        };
        let keys = gtk::ShortcutController::new();
        keys.add_shortcut(gtk::Shortcut::with_arguments(
            gtk::ShortcutTrigger::parse_string("Delete|KP_Delete"),
            Some(gtk::NamedAction::new("levels.pass")),
            &delete.to_variant(),
        ));
        self.add_controller(keys);
    }

    fn add_buttons(&self) {
        // Translators: selects every level, or none if all are selected.
        let all_or_none = (gettext("All or None"), "select-all");
        let on_selected = match self.levels().shelf() {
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

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        let focus = || self.root().and_then(|root| root.focus());
        let had_focus = focus().is_some_and(|focus| focus.is_ancestor(self));
        let levels = self.levels();
        // The level that has the focus may be about to go.
        let column = levels.focus().and_then(|(item, column)| {
            let is_level = (1..=levels.count()).contains(&item);
            is_level.then_some(column)
        });
        let changed = levels.refresh(&model.profile);
        let has_levels = levels.count() > 0;
        (imp.list_heading).set_visible(has_levels && self.levels().shelf() == Shelf::Kept);
        imp.bar.set_visible(has_levels);
        let deleted = model.profile.levels().on(Shelf::Deleted).len();
        imp.deleted.set_visible(deleted > 0);
        imp.deleted.set_subtitle(&words::levels_deleted(deleted));
        self.show_selection();

        let is_usable = focus().is_some_and(|it| it.is_visible() && it.is_sensitive());
        let changed = changed
            .filter(|_| has_levels)
            .map(|item| item.min(levels.count()));
        // The player stays where levels have come or gone.
        match (changed, column) {
            _ if !had_focus => {}
            (Some(item), Some(column)) => _ = levels.focus_on(item, column),
            (Some(item), None) if !is_usable => _ = levels.focus_on(item, 0),
            (Some(item), None) if levels.focus().is_none() => levels.reveal(item),
            (None, _) if !is_usable => self.focus_default(),
            _ => {}
        }
    }

    fn show_selection(&self) {
        let imp = self.imp();
        let count = self.levels().selection().selection().size() as u32;
        for name in ["move", "pass"] {
            enable_action(&imp.actions, name, count > 0);
        }
        let text = match count {
            0 if self.levels().shelf() == Shelf::Deleted => {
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

    fn select_all_or_none(&self) {
        let selection = self.levels().selection();
        if selection.selection().size() < u64::from(selection.n_items()) {
            selection.select_all();
        } else {
            selection.unselect_all();
        }
        say(self, &self.imp().selection_label.text());
    }

    /// The list follows the first of them.
    fn move_selected(&self, action: &str) {
        let first = || self.levels().selection().selection().minimum();
        let before = first();
        self.pass_selected_to(action);
        let place = first();
        // It looks one level ahead, so that the next move can be seen too.
        let ahead = if place < before { place } else { place + 2 };
        self.levels().reveal(ahead.clamp(1, self.levels().count()));
        say(
            self,
            &words::place_among(place as usize + 1, self.levels().count() as usize),
        );
    }

    /// Activates an action of the window with the selected levels, in their order.
    fn pass_selected_to(&self, action: &str) {
        activate(self, action, Some(self.levels().selected().to_variant()));
    }

    fn levels(&self) -> &LevelList {
        &self.imp().levels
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
        let levels = self.levels();
        levels
            .focus_on(0, 0)
            .or_else(|| levels.focus_on(1, MAIN_CONTROL));
    }

    fn way_to(&self, game: &Game) -> Option<gtk::Widget> {
        let place = self.levels().place_of(game.own_level()?)?;
        self.levels().control(place + 1, MAIN_CONTROL)
    }

    fn scan_groups(&self) -> Vec<ScanGroup> {
        self.levels().scan_groups()
    }

    fn handle(&self, _: Seat, control: Control) -> bool {
        let levels = self.levels();
        let (item, column) = levels.focus().unwrap_or_default();
        let go_to = |item: u32| _ = levels.focus_on(item.min(levels.count()).max(1), column);
        let move_focus = |direction| self.root().is_some_and(|root| root.child_focus(direction));
        match control {
            Control::ToTop | Control::Jump(Side::Left) => self.focus_default(),
            Control::ToBottom | Control::Jump(Side::Right) => {
                levels.focus_on(levels.count() + 1, usize::MAX);
                self.imp().bar.child_focus(DirectionType::TabForward);
            }
            Control::Jump(Side::Up) if item <= 1 => self.focus_default(),
            Control::Jump(Side::Up) => go_to(item.saturating_sub(levels.page_length())),
            Control::Jump(Side::Down) => go_to(item + levels.page_length()),
            Control::Step(Side::Up) => _ = move_focus(DirectionType::Up),
            Control::Step(Side::Down) => _ = move_focus(DirectionType::Down),
            // Left and right go as Tab does, which reaches everything, and round from either end.
            Control::Step(side) => {
                let is_mirrored = self.direction() == gtk::TextDirection::Rtl;
                let direction = if (side == Side::Right) != is_mirrored {
                    DirectionType::TabForward
                } else {
                    DirectionType::TabBackward
                };
                _ = move_focus(direction) || move_focus(direction);
            }
            _ => return false,
        }
        true
    }

    fn title(&self) -> String {
        match self.levels().shelf() {
            Shelf::Kept => words::mode_name(Mode::Workshop),
            Shelf::Deleted => gettext("Deleted Levels"),
        }
    }
}
