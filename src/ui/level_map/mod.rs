//! The campaign's levels: which are unlocked, and how well each has been won.

mod grid;

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{Propagation, clone};
use gtk::DirectionType;
use gtk::gdk::Key;

use super::{activate, set_accessible_name};
use crate::game::{Level, campaign};
use crate::i18n::{gettext, number};
use crate::model::Launcher;
use crate::ui::board::illustration::thumbnail;
use crate::words;

/// A level's place on the map.
pub struct Card {
    level: u32,
    child: gtk::FlowBoxChild,
    stars: gtk::Label,
    best: gtk::Label,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "level_map.ui")]
    pub struct LevelMap {
        #[template_child]
        pub viewport: TemplateChild<gtk::Viewport>,
        #[template_child]
        pub column: TemplateChild<gtk::Box>,
        #[template_child]
        pub relaxed: TemplateChild<gtk::Switch>,
        pub cards: RefCell<Vec<Card>>,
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
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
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
            match (
                self.relaxed.is_focus(),
                self.obj().focused_level().is_some(),
                forward,
            ) {
                (true, _, true) | (false, false, false) => self.grab_focus(),
                (false, false, true) | (_, true, false) => self.relaxed.grab_focus(),
                _ => false,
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
        launcher
            .preferences
            .bind("untimed", &*map.imp().relaxed, "active")
            .build();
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
        let progress = launcher.profile.progress();
        let relaxed = launcher.preferences.game_settings().is_untimed();
        let (imp, results) = (self.imp(), progress.results(relaxed));
        imp.frontier.set(progress.frontier());
        for card in imp.cards.borrow().iter() {
            let (unlocked, stars) = (card.level <= progress.frontier(), results.stars(card.level));
            let note = match results.levels.get(&card.level) {
                Some(&best) => words::best_attempt(best),
                None if unlocked => gettext("Not won yet"),
                None => gettext("Locked"),
            };
            card.child.set_sensitive(unlocked);
            card.stars.set_label(&words::star_row(stars));
            card.best.set_label(&note);
            let stars = (stars > 0).then(|| words::star_count(stars));
            let name = [words::level_name(card.level)]
                .into_iter()
                .chain(stars)
                .chain([note]);
            set_accessible_name(&card.child, &words::sentences(name));
        }
    }

    /// Moves among the unlocked levels, across chapters too.
    fn key_pressed(&self, key: Key) -> Propagation {
        let Some((level, card)) = self
            .focused_level()
            .and_then(|level| Some((level, self.card(level)?)))
        else {
            return Propagation::Proceed;
        };
        let columns = (card.parent().map_or(1, |grid| grid.width()) / card.width().max(1))
            .clamp(1, campaign::LEVELS_PER_CHAPTER as i32);
        let onward = if self.direction() == gtk::TextDirection::Rtl {
            -1
        } else {
            1
        };
        let target = match key {
            Key::Left | Key::KP_Left => level.saturating_add_signed(-onward),
            Key::Right | Key::KP_Right => level.saturating_add_signed(onward),
            Key::Up | Key::KP_Up => grid::level_beyond(level, columns.unsigned_abs(), false),
            Key::Down | Key::KP_Down => grid::level_beyond(level, columns.unsigned_abs(), true),
            Key::Home | Key::KP_Home | Key::Page_Up => 1,
            Key::End | Key::KP_End | Key::Page_Down => campaign::LAST_LEVEL,
            _ => return Propagation::Proceed,
        };
        self.focus_level(target.min(self.imp().frontier.get()).max(1));
        Propagation::Stop
    }

    fn card(&self, level: u32) -> Option<gtk::FlowBoxChild> {
        let cards = self.imp().cards.borrow();
        (cards.iter().find(|card| card.level == level)).map(|card| card.child.clone())
    }

    fn focused_level(&self) -> Option<u32> {
        let cards = self.imp().cards.borrow();
        (cards.iter().find(|card| card.child.is_focus())).map(|card| card.level)
    }

    fn focus_level(&self, level: u32) -> bool {
        self.imp().visited.set(Some(level));
        self.card(level).is_some_and(|card| card.grab_focus())
    }

    /// `None` until there is a layout.
    fn scroll_to_frontier(&self) -> Option<()> {
        let (imp, card) = (self.imp(), self.card(self.imp().frontier.get())?);
        let bounds = card
            .compute_bounds(&*imp.column)
            .filter(|_| card.height() > 0)?;
        let view = imp.viewport.vadjustment()?;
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
                activate(grid, "win.start-level", Some(level.number.to_variant()));
            }
        });
        for level in levels {
            let card = card(level);
            grid.insert(&card.child, -1);
            self.imp().cards.borrow_mut().push(card);
        }
        let group = adw::PreferencesGroup::builder()
            .title(title)
            .description(lesson)
            .build();
        group.add(&grid);
        self.imp().column.append(&group);
    }
}

fn card(level: &Level) -> Card {
    let label = |class| {
        gtk::Label::builder()
            .css_classes([class])
            .accessible_role(gtk::AccessibleRole::Presentation)
    };
    let (stars, best) = (
        label("stars").build(),
        label("caption")
            .wrap(true)
            .max_width_chars(12)
            .justify(gtk::Justification::Center)
            .build(),
    );
    let heading = gtk::Box::builder()
        .spacing(8)
        .halign(gtk::Align::Center)
        .build();
    heading.append(&label("heading").label(number(level.number)).build());
    heading.append(&stars);

    let column = gtk::Box::new(gtk::Orientation::Vertical, 2);
    column.append(&thumbnail(level));
    column.append(&heading);
    column.append(&best);
    let child = gtk::FlowBoxChild::builder()
        .child(&column)
        .css_classes(["card", "activatable"]);
    Card {
        level: level.number,
        child: child.build(),
        stars,
        best,
    }
}
