//! The campaign's levels: which are unlocked, and how well each has been won.

mod grid;
mod level_card;
pub mod story;

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{Propagation, clone};
use gtk::DirectionType;
use gtk::gdk::Key;

use self::level_card::LevelCard;
use super::pace_row::pace_buttons;
use super::{activate, remove_children, scrolling, set_accessible_name};
use crate::game::{Level, Side, campaign};
use crate::model::Launcher;
use crate::words;

const WIDEST: i32 = 940;
const MEDAL_SIZE: i32 = 40;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct LevelMap {
        pub column: gtk::Box,
        pub cards: RefCell<Vec<LevelCard>>,
        /// For each chapter, the place for its stars and its medal.
        pub standings: RefCell<Vec<gtk::Box>>,
        pub frontier: Cell<u32>,
        /// The level that last had the focus.
        pub visited: Cell<Option<u32>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LevelMap {
        const NAME: &str = "SpillwayLevelMap";
        type Type = super::LevelMap;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("level-map");
        }
    }

    impl ObjectImpl for LevelMap {}

    impl WidgetImpl for LevelMap {
        fn grab_focus(&self) -> bool {
            self.obj()
                .focus_level(self.visited.get().unwrap_or(self.frontier.get()))
        }

        /// The levels are one tab stop. Left to itself, a flow box traps Tab before a locked one.
        fn focus(&self, direction: DirectionType) -> bool {
            let forward = matches!(
                direction,
                DirectionType::TabForward | DirectionType::Down | DirectionType::Right
            );
            let in_pace = || {
                self.column
                    .first_child()
                    .is_some_and(|pace| pace.child_focus(direction))
            };
            match (
                self.obj().focus_child().is_some(),
                self.obj().focused_level().is_some(),
                forward,
            ) {
                (_, true, true) => {
                    // Scanning leaves from the first level, and should come back to the latest.
                    self.visited
                        .set(self.visited.get().filter(|level| *level > 1));
                    false
                }
                (false, _, false) => self.grab_focus(),
                (_, _, false) => in_pace(),
                (_, false, true) => in_pace() || self.grab_focus(),
            }
        }
    }

    impl BinImpl for LevelMap {}
}

glib::wrapper! {
    pub struct LevelMap(ObjectSubclass<imp::LevelMap>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LevelMap {
    pub fn new(launcher: &Launcher) -> Self {
        let map: Self = glib::Object::new();
        let column = &map.imp().column;
        column.set_orientation(gtk::Orientation::Vertical);
        column.add_css_class("page-column");
        column.append(&pace_buttons(&launcher.preferences));
        let clamp = adw::Clamp::builder()
            .maximum_size(WIDEST)
            .tightening_threshold(WIDEST)
            .child(column);
        map.set_child(Some(&scrolling(&clamp.build())));
        let chapters = campaign::levels().chunks(campaign::LEVELS_PER_CHAPTER as usize);
        for (index, levels) in (0..).zip(chapters) {
            map.add_chapter(index, levels);
        }
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(clone!(
            #[weak]
            map,
            #[upgrade_or]
            Propagation::Proceed,
            move |_, key, _, _| map.key_pressed(key)
        ));
        map.add_controller(keys);
        // The focus is given before there is a layout, when the view cannot yet follow it.
        map.add_tick_callback(|map, _| map.scroll_to_frontier().is_none().into());
        map
    }

    pub fn show_progress(&self, launcher: &Launcher) {
        let (imp, progress) = (self.imp(), launcher.profile.progress());
        imp.frontier.set(progress.frontier());
        imp.cards
            .borrow()
            .iter()
            .for_each(|card| card.show_progress(&progress));
        for (chapter, standing) in (0..).zip(&*imp.standings.borrow()) {
            remove_children(standing);
            let stars = words::stars_of(
                progress.chapter_stars(chapter),
                campaign::LEVELS_PER_CHAPTER,
            );
            let count = super::paragraph(&stars, "caption-heading");
            count.set_width_chars(9);
            standing.append(&count);
            if let Some(rank) = progress.medal(chapter) {
                standing.append(&story::medal(chapter, rank, MEDAL_SIZE));
            }
        }
    }

    /// Moves to the unlocked level on that side, across chapters too, and says whether there is one.
    pub fn step(&self, side: Side) -> bool {
        let Some((level, card)) = self
            .focused_level()
            .and_then(|level| Some((level, self.card(level)?)))
        else {
            return false;
        };
        let columns =
            (card.parent().map_or(1, |grid| grid.width()) / card.width().max(1)).unsigned_abs();
        let is_onward = (side == Side::Right) == (self.direction() != gtk::TextDirection::Rtl);
        let target = match side {
            Side::Up | Side::Down => grid::level_beyond(level, columns, side == Side::Down),
            Side::Left | Side::Right if is_onward => level + 1,
            Side::Left | Side::Right => level - 1,
        };
        let target = target.min(self.imp().frontier.get()).max(1);
        target != level && self.focus_level(target)
    }

    fn key_pressed(&self, key: Key) -> Propagation {
        if self.focused_level().is_none() {
            return Propagation::Proceed;
        }
        match key {
            Key::Left | Key::KP_Left => self.step(Side::Left),
            Key::Right | Key::KP_Right => self.step(Side::Right),
            Key::Up | Key::KP_Up => self.step(Side::Up),
            Key::Down | Key::KP_Down => self.step(Side::Down),
            Key::Home | Key::KP_Home | Key::Page_Up => self.focus_level(1),
            Key::End | Key::KP_End | Key::Page_Down => self.focus_level(self.imp().frontier.get()),
            _ => return Propagation::Proceed,
        };
        Propagation::Stop
    }

    fn card(&self, level: u32) -> Option<gtk::FlowBoxChild> {
        let cards = self.imp().cards.borrow();
        (cards.iter().find(|card| card.level.number == level)).map(|card| card.child.clone())
    }

    fn focused_level(&self) -> Option<u32> {
        let cards = self.imp().cards.borrow();
        (cards.iter().find(|card| card.child.is_focus())).map(|card| card.level.number)
    }

    fn focus_level(&self, level: u32) -> bool {
        self.imp().visited.set(Some(level));
        self.card(level).is_some_and(|card| card.grab_focus())
    }

    /// `None` until there is a layout.
    fn scroll_to_frontier(&self) -> Option<()> {
        let (imp, card) = (self.imp(), self.card(self.imp().frontier.get())?);
        let bounds = card
            .compute_bounds(&imp.column)
            .filter(|_| card.height() > 0)?;
        let view = self
            .child()
            .and_downcast::<gtk::ScrolledWindow>()?
            .vadjustment();
        let middle = f64::from(bounds.center().y());
        let fits = middle + f64::from(bounds.height()) < view.page_size();
        view.set_value(if fits {
            0.0
        } else {
            middle - view.page_size() / 2.0
        });
        Some(())
    }

    fn add_chapter(&self, index: u32, levels: &'static [Level]) {
        let (title, lesson) = words::chapter(index);
        let grid = gtk::FlowBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .homogeneous(true)
            .max_children_per_line(campaign::LEVELS_PER_CHAPTER)
            .row_spacing(6)
            .column_spacing(6)
            .build();
        set_accessible_name(&grid, &title);
        grid.connect_child_activated(|grid, child| {
            if let Some(level) = levels.get(child.index() as usize) {
                activate(grid, "win.open-level", Some(level.number.to_variant()));
            }
        });
        for card in levels.iter().map(LevelCard::new) {
            grid.insert(&card.child, -1);
            self.imp().cards.borrow_mut().push(card);
        }
        let standing = gtk::Box::new(gtk::Orientation::Horizontal, 6);
        let group = adw::PreferencesGroup::builder()
            .title(title)
            .description(lesson)
            .header_suffix(&standing)
            .build();
        group.add(&grid);
        self.imp().column.append(&group);
        self.imp().standings.borrow_mut().push(standing);
    }
}
