//! The levels of one shelf in a list view, between a header and a footer that scroll with them.

mod focus;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::{DirectionType, gio};

pub use self::focus::MAIN_CONTROL;
use self::focus::keep_activation_keys;
use super::level_row::LevelRow;
use crate::clock::Timer;
use crate::game::{LevelId, Slot};
use crate::i18n::gettext;
use crate::model::Profile;
use crate::signal;
use crate::storage::Shelf;
use crate::ui::{children, compat, destroy_when_idle, set_accessible_name, zoom};

/// GTK asks for rows for up to 200 levels. Only those this near to the view get theirs at once, and have
/// their boards painted.
const NEAR_EITHER_WAY: u32 = 14;
/// The others are made so many at a time, with room for frames and presses in between.
const ROWS_IN_A_BATCH: usize = 8;
const BETWEEN_BATCHES: Duration = Duration::from_millis(20);

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct LevelList {
        pub shelf: Cell<Shelf>,
        pub profile: OnceCell<Profile>,
        pub view: gtk::ListView,
        /// The header, the levels' ids and the footer. A level's item is its place plus one.
        pub items: OnceCell<gio::ListStore>,
        /// It is over the levels alone, and only their ticks change it.
        pub selection: OnceCell<gtk::MultiSelection>,
        /// The rows that show a level, and those that are waiting to.
        pub rows: RefCell<HashMap<gtk::ListItem, Rc<LevelRow>>>,
        /// The items that have a stand-in in place of their row.
        pub waiting: RefCell<Vec<gtk::ListItem>>,
        pub next_batch: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LevelList {
        const NAME: &str = "SpillwayLevelList";
        type Type = super::LevelList;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for LevelList {}

    impl WidgetImpl for LevelList {
        /// A list view would go from item to item, and not to the controls in them.
        fn focus(&self, direction: DirectionType) -> bool {
            self.obj().move_focus(direction).is_some()
        }
    }

    impl BinImpl for LevelList {}
}

glib::wrapper! {
    pub struct LevelList(ObjectSubclass<imp::LevelList>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LevelList {
    pub fn set_up(&self, ends: [&gtk::Widget; 2], profile: &Profile, shelf: Shelf) {
        let imp = self.imp();
        imp.shelf.set(shelf);
        imp.profile.get_or_init(|| profile.clone());
        self.items().extend_from_slice(&ends.map(|end| end.clone()));
        let lists = children(ends[1]).filter(|child| child.is::<gtk::ListBox>());
        lists
            .flat_map(|list| children(&list))
            .for_each(keep_activation_keys);
        // As a list, it would be said to have only as many items as GTK has made rows for.
        imp.view.set_accessible_role(gtk::AccessibleRole::Group);
        set_accessible_name(&imp.view, &self.title());
        imp.view.set_factory(Some(&self.factory()));
        let unselected = gtk::NoSelection::new(Some(self.items().clone()));
        imp.view.set_model(Some(&unselected));
        let clamp = adw::ClampScrollable::builder()
            .maximum_size(600)
            .child(&imp.view)
            .build();
        zoom::widen(&clamp);
        let scroller = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            .child(&clamp)
            .build();
        self.set_child(Some(&scroller));
        signal::watch(self, self.selection(), "selection-changed", Self::show_rows);
        signal::watch(
            self,
            &scroller.vadjustment(),
            "value-changed",
            Self::show_pictures,
        );
    }

    pub fn shelf(&self) -> Shelf {
        self.imp().shelf.get()
    }

    fn title(&self) -> String {
        match self.shelf() {
            Shelf::Kept => gettext("My Levels"),
            Shelf::Deleted => gettext("Deleted Levels"),
        }
    }

    pub fn selection(&self) -> &gtk::MultiSelection {
        self.imp().selection.get_or_init(|| {
            let is_level = gtk::CustomFilter::new(|item| item.is::<gtk::StringObject>());
            let levels = gtk::FilterListModel::new(Some(self.items().clone()), Some(is_level));
            gtk::MultiSelection::new(Some(levels))
        })
    }

    /// Follows the profile. A level keeps its item, and so its tick, its row and the focus.
    ///
    /// If levels have come or gone, it gives the first item that differs.
    pub fn refresh(&self, profile: &Profile) -> Option<u32> {
        let before = Vec::from_iter(self.selection().iter::<glib::Object>().flatten());
        let mut known: HashMap<_, _> = before.iter().map(|it| (id_of(it), it.clone())).collect();
        let item = |id: LevelId| {
            let known = known.remove(&Some(id.clone()));
            known.unwrap_or_else(|| gtk::StringObject::new(&id).upcast())
        };
        let ids = profile.levels().ids(self.shelf());
        let wanted = Vec::from_iter(ids.into_iter().map(item));
        // Only what differs is replaced, so that the view keeps its place.
        let is_same = |(one, other): &(_, _)| one == other;
        let start = before.iter().zip(&wanted).take_while(is_same).count();
        let (old, new) = (&before[start..], &wanted[start..]);
        let end = old
            .iter()
            .rev()
            .zip(new.iter().rev())
            .take_while(is_same)
            .count();
        let first = start as u32 + 1;
        if old != new {
            let (gone, come) = (old.len() - end, &new[..new.len() - end]);
            self.items().splice(first, gone as u32, come);
        }
        self.show_rows();
        (old.len() != new.len()).then_some(first)
    }

    pub fn count(&self) -> u32 {
        self.selection().n_items()
    }

    pub fn place_of(&self, id: &LevelId) -> Option<u32> {
        (0..self.count()).find(|place| self.id_at(*place).as_ref() == Some(id))
    }

    /// In their order.
    pub fn selected(&self) -> Vec<LevelId> {
        let places = (0..self.count()).filter(|place| self.selection().is_selected(*place));
        places.filter_map(|place| self.id_at(place)).collect()
    }

    fn factory(&self) -> gtk::SignalListItemFactory {
        let factory = gtk::SignalListItemFactory::new();
        factory.connect_bind(clone!(
            #[weak(rename_to = list)]
            self,
            move |_, item| _ = item.downcast_ref().map(|item| list.bind(item))
        ));
        factory.connect_unbind(clone!(
            #[weak(rename_to = list)]
            self,
            move |_, item| _ = item.downcast_ref().map(|item| list.unbind(item))
        ));
        factory.connect_teardown(clone!(
            #[weak(rename_to = list)]
            self,
            move |_, item| {
                let item = item.downcast_ref::<gtk::ListItem>();
                let row = item.and_then(|item| list.imp().rows.borrow_mut().remove(item));
                row.inspect(|row| destroy_when_idle(row.widget().clone()));
            }
        ));
        factory
    }

    fn bind(&self, item: &gtk::ListItem) {
        item.set_activatable(false);
        item.set_selectable(false);
        compat::leave_focus_to_child(item);
        if let Some(end) = item.item().and_downcast::<gtk::Widget>() {
            return item.set_child(Some(&end));
        }
        let imp = self.imp();
        let is_near = place_of_item(item).is_some_and(|place| self.is_near(place));
        if is_near || imp.rows.borrow().contains_key(item) {
            return self.give_row(item);
        }
        item.set_child(Some(&LevelRow::stand_in()));
        imp.waiting.borrow_mut().push(item.clone());
        self.make_rows_soon();
    }

    fn unbind(&self, item: &gtk::ListItem) {
        self.imp().waiting.borrow_mut().retain(|it| it != item);
        if item
            .child()
            .is_some_and(|it| it.has_css_class("page-column"))
        {
            item.set_child(gtk::Widget::NONE);
        }
    }

    fn make_rows_soon(&self) {
        self.imp().next_batch.start(BETWEEN_BATCHES, self, |list| {
            let mut batch = 0..ROWS_IN_A_BATCH;
            list.make_rows(|_| batch.next().is_some());
            if !list.imp().waiting.borrow().is_empty() {
                list.make_rows_soon();
            }
        });
    }

    /// Gives rows to the waiting items whose places are `wanted`.
    fn make_rows(&self, mut wanted: impl FnMut(u32) -> bool) {
        let is_wanted = |item: &mut gtk::ListItem| place_of_item(item).is_some_and(&mut wanted);
        let items = Vec::from_iter(self.imp().waiting.borrow_mut().extract_if(.., is_wanted));
        items.iter().for_each(|item| self.give_row(item));
    }

    fn give_row(&self, item: &gtk::ListItem) {
        let row = self.imp().rows.borrow().get(item).cloned();
        let row = row.unwrap_or_else(|| self.add_row(item));
        if item.child().as_ref() != Some(row.widget().upcast_ref()) {
            item.set_child(Some(row.widget()));
        }
        place_of_item(item).and_then(|place| self.show_row(place, &row));
    }

    fn add_row(&self, item: &gtk::ListItem) -> Rc<LevelRow> {
        let selection = self.selection();
        let ticked = clone!(
            #[weak]
            item,
            #[weak]
            selection,
            move |is_ticked| match place_of_item(&item) {
                Some(place) if is_ticked => _ = selection.select_item(place, false),
                Some(place) => _ = selection.unselect_item(place),
                None => {}
            }
        );
        let row = Rc::new(LevelRow::new(self.shelf(), ticked));
        self.imp()
            .rows
            .borrow_mut()
            .insert(item.clone(), row.clone());
        row
    }

    fn show_rows(&self) {
        for (place, row) in self.bound_rows() {
            self.show_row(place, &row);
        }
    }

    /// Scrolling changes nothing else about a row.
    fn show_pictures(&self) {
        self.make_rows(|place| self.is_near(place));
        for (place, row) in self.bound_rows() {
            self.show_picture(place, &row);
        }
    }

    fn show_row(&self, place: u32, row: &LevelRow) -> Option<()> {
        let profile = self.imp().profile.get()?;
        let levels = profile.levels();
        let own = levels.on(self.shelf()).get(place as usize)?;
        let saved = profile.saved_game_in(&Slot::OwnLevel(own.id.clone()));
        row.show(own, saved.is_some_and(|game| game.is_on(&own.level)));
        row.set_place(place == 0, place + 1 == self.count());
        row.set_ticked(self.selection().is_selected(place));
        self.show_picture(place, row)
    }

    fn show_picture(&self, place: u32, row: &LevelRow) -> Option<()> {
        let levels = self.imp().profile.get()?.levels();
        let own = levels.on(self.shelf()).get(place as usize)?;
        self.is_near(place).then(|| row.show_picture(&own.level))
    }

    fn is_near(&self, place: u32) -> bool {
        place.abs_diff(self.place_in_view()) <= NEAR_EITHER_WAY
    }

    /// About that of the level in the middle of the view.
    fn place_in_view(&self) -> u32 {
        let share = |it: gtk::Adjustment| (it.value() + it.page_size() / 2.0) / it.upper().max(1.0);
        (self.imp().view.vadjustment().map_or(0.0, share) * f64::from(self.count())) as u32
    }

    /// Each with the place of its level, in order.
    fn bound_rows(&self) -> Vec<(u32, Rc<LevelRow>)> {
        let rows = self.imp().rows.borrow();
        // GTK keeps the item of a level that has gone, with its old place, for as long as that has the focus.
        let is_current = |item: &gtk::ListItem| self.items().item(item.position()) == item.item();
        let current = rows.iter().filter(|(item, _)| is_current(item));
        let with_place =
            |(item, row): (_, &Rc<LevelRow>)| Some((place_of_item(item)?, row.clone()));
        let mut bound = Vec::from_iter(current.filter_map(with_place));
        bound.sort_by_key(|(place, _)| *place);
        bound
    }

    fn items(&self) -> &gio::ListStore {
        self.imp()
            .items
            .get_or_init(gio::ListStore::new::<glib::Object>)
    }

    fn id_at(&self, place: u32) -> Option<LevelId> {
        id_of(&self.selection().item(place)?)
    }
}

fn id_of(item: &glib::Object) -> Option<LevelId> {
    Some(item.downcast_ref::<gtk::StringObject>()?.string().into())
}

/// `None` unless the item shows a level.
fn place_of_item(item: &gtk::ListItem) -> Option<u32> {
    item.item().and_downcast::<gtk::StringObject>()?;
    item.position().checked_sub(1)
}
