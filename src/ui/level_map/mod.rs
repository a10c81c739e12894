//! The campaign's levels: which are unlocked, and how well each has been won.

mod chapter_ending;
mod chapter_opening;
mod grid;
mod level_card;
mod medal;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::DirectionType;

pub use self::chapter_ending::ChapterEndingPage;
pub use self::chapter_opening::ChapterOpeningPage;
use self::level_card::LevelCard;
use self::medal::Medal;
use super::choice_buttons::pace_buttons;
use super::page::{self, Page};
use super::{activate, paragraph, set_accessible_name};
use crate::game::{Level, Mode, Seat, Side, campaign};
use crate::input::Control;
use crate::model::Model;
use crate::storage::Progress;
use crate::words;

const MEDAL_SIZE: i32 = 40;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "level_map.ui")]
    pub struct LevelMapPage {
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub column: TemplateChild<gtk::Box>,
        #[template_child]
        pub pace: TemplateChild<adw::Bin>,
        pub cards: RefCell<Vec<LevelCard>>,
        /// Each chapter's count of stars, and its medal.
        pub standings: RefCell<Vec<(gtk::Label, Medal)>>,
        pub shown: RefCell<Option<Progress>>,
        pub frontier: Cell<u32>,
        /// The level that last had the focus.
        pub visited: Cell<Option<u32>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LevelMapPage {
        const NAME: &str = "SpillwayLevelMapPage";
        type Type = super::LevelMapPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("level-map");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for LevelMapPage {}

    impl WidgetImpl for LevelMapPage {
        fn map(&self) {
            self.parent_map();
            // The focus is given before there is a layout, when the view cannot yet follow it.
            self.obj()
                .add_tick_callback(|map, _| map.scroll_to_current_level().is_none().into());
        }

        fn grab_focus(&self) -> bool {
            self.obj().focus_level(self.obj().current_level())
        }

        /// The levels are one tab stop. Left to itself, a flow box traps Tab before a locked one.
        fn focus(&self, direction: DirectionType) -> bool {
            let is_forward = matches!(
                direction,
                DirectionType::TabForward | DirectionType::Down | DirectionType::Right
            );
            if is_forward && self.obj().focused_level().is_some() {
                // Scanning leaves from the first level, and should come back to the latest.
                self.visited
                    .set(self.visited.get().filter(|level| *level > 1));
                false
            } else if is_forward {
                self.pace.child_focus(direction) || self.grab_focus()
            } else if self.obj().focus_child().is_some() {
                self.pace.child_focus(direction)
            } else {
                self.grab_focus()
            }
        }
    }

    impl BinImpl for LevelMapPage {}
}

glib::wrapper! {
    pub struct LevelMapPage(ObjectSubclass<imp::LevelMapPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LevelMapPage {
    pub fn new(model: &Rc<Model>) -> Self {
        let map: Self = glib::Object::new();
        map.imp()
            .pace
            .set_child(Some(&pace_buttons(&model.preferences)));
        let chapters = campaign::levels().chunks(campaign::LEVELS_PER_CHAPTER as usize);
        for (index, levels) in (0..).zip(chapters) {
            map.add_chapter(index, levels);
        }
        page::follow(&map, model, Self::refresh);
        map
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        let progress = model.profile.progress();
        if imp.shown.replace(Some(progress.clone())).as_ref() == Some(&progress) {
            return;
        }
        if imp.frontier.replace(progress.frontier()) != progress.frontier() {
            imp.visited.take();
        }
        for card in &*imp.cards.borrow() {
            card.show_progress(&progress);
        }
        for (chapter, (stars, medal)) in (0..).zip(&*imp.standings.borrow()) {
            stars.set_label(&words::stars_of(
                progress.chapter_stars(chapter),
                campaign::LEVELS_PER_CHAPTER,
            ));
            medal.set_rank(progress.medal(chapter));
        }
    }

    /// The unlocked level that a step or a jump from `level` leads to, across chapters too.
    fn level_after(&self, control: Control, level: u32) -> Option<u32> {
        let card = self.card(level)?;
        let columns = (card.parent()?.width() / card.width().max(1)).unsigned_abs();
        let onward = if self.direction() == gtk::TextDirection::Rtl {
            Side::Left
        } else {
            Side::Right
        };
        let target = match control {
            Control::Step(side @ (Side::Up | Side::Down)) => {
                grid::level_beyond(level, columns, side == Side::Down)
            }
            Control::Step(side) if side == onward => level + 1,
            Control::Step(_) => level - 1,
            Control::Jump(Side::Left | Side::Up) => 1,
            Control::Jump(_) => campaign::LAST_LEVEL,
            _ => return None,
        };
        Some(target.min(self.imp().frontier.get()).max(1))
    }

    fn current_level(&self) -> u32 {
        self.imp()
            .visited
            .get()
            .unwrap_or(self.imp().frontier.get())
    }

    fn card(&self, level: u32) -> Option<gtk::FlowBoxChild> {
        let cards = self.imp().cards.borrow();
        cards
            .iter()
            .find(|card| card.level.number == level)
            .map(|card| card.child.clone())
    }

    fn focused_level(&self) -> Option<u32> {
        let cards = self.imp().cards.borrow();
        cards
            .iter()
            .find(|card| card.child.is_focus())
            .map(|card| card.level.number)
    }

    fn focus_level(&self, level: u32) -> bool {
        self.imp().visited.set(Some(level));
        self.card(level).is_some_and(|card| card.grab_focus())
    }

    /// `None` until there is a layout.
    fn scroll_to_current_level(&self) -> Option<()> {
        let imp = self.imp();
        let card = self.card(self.current_level())?;
        let bounds = card
            .compute_bounds(&*imp.column)
            .filter(|_| card.height() > 0)?;
        let view = imp.scroller.vadjustment();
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
        let map = self.downgrade();
        grid.connect_child_activated(move |grid, child| {
            if let Some((map, level)) = map.upgrade().zip(levels.get(child.index() as usize)) {
                map.imp().visited.set(Some(level.number));
                activate(grid, "win.open-level", Some(level.number.to_variant()));
            }
        });
        for card in levels.iter().map(LevelCard::new) {
            grid.insert(&card.child, -1);
            self.imp().cards.borrow_mut().push(card);
        }
        let stars = paragraph("", "caption-heading");
        stars.set_width_chars(9);
        let medal = Medal::new(index, MEDAL_SIZE);
        let standing = gtk::Box::new(gtk::Orientation::Horizontal, 6);
        standing.append(&stars);
        standing.append(&medal.area);
        let group = adw::PreferencesGroup::builder()
            .title(title)
            .description(lesson)
            .header_suffix(&standing)
            .build();
        group.add(&grid);
        self.imp().column.append(&group);
        self.imp().standings.borrow_mut().push((stars, medal));
    }
}

impl Page for LevelMapPage {
    fn title(&self) -> String {
        words::mode_name(Mode::Campaign)
    }

    fn handle(&self, _: Seat, control: Control) -> bool {
        let Some(level) = self.focused_level() else {
            return false;
        };
        self.level_after(control, level)
            .is_some_and(|target| target != level && self.focus_level(target))
    }
}
