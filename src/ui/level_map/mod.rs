//! The campaign's map: one pipe through six landscapes, with the water as far as the player has come.

mod branch;
mod chapter_page;
mod chapter_view;
mod journey;
mod land;
mod level_bar;
mod place;
mod route;
mod stop;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

pub use self::chapter_page::ChapterPage;
use self::chapter_view::ChapterLayout;
pub use self::chapter_view::ChapterView;
use self::level_bar::LevelBar;
use self::place::Place;
use self::route::Shape;
use self::stop::Stop;
use super::compat::{self, WindowSize};
use super::page::{self, Page};
use super::{activate, say, set_class, zoom};
use crate::clock::{Animation, AnimationClock, Span};
use crate::game::{Game, Mode, PuzzleId, Seat, Side, Slot, campaign, puzzle};
use crate::input::Control;
use crate::model::Model;
use crate::storage::Progress;
use crate::{signal, words};

/// The wide map's cells are then large enough for a finger.
const WIDTH_FOR_WIDE_MAP: i32 = 930;
/// How long the water takes to move on, however far it goes.
const FLOW_MS: u64 = 1800;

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
        pub bar: TemplateChild<LevelBar>,
        pub model: OnceCell<Rc<Model>>,
        pub chapters: OnceCell<Vec<ChapterView>>,
        pub shape: Cell<Shape>,
        pub shown: RefCell<Option<Progress>>,
        pub chosen: Cell<Place>,
        pub flow: Cell<Option<Animation>>,
        /// Goes from 1 to 0 as the water moves on.
        pub flow_left: Cell<f64>,
        /// How many levels the water had passed before that.
        pub flow_start: Cell<u32>,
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
            self.obj().move_water_on();
        }

        /// Scanning goes back through the levels, so each round of it starts from the latest.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let map = self.obj();
            if map.focus_child().is_none() && map.model().preferences.boolean("scanning") {
                map.go_to(Place::Level(map.frontier()));
            }
            self.parent_focus(direction)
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
        let imp = map.imp();
        imp.model.get_or_init(|| model.clone());
        imp.bar.follow(&model.preferences);
        for chapter in imp
            .chapters
            .get_or_init(|| (0..campaign::CHAPTERS).map(ChapterView::new).collect())
        {
            imp.column.append(chapter);
        }
        for (place, button) in map.buttons() {
            button.connect_clicked(clone!(
                #[weak]
                map,
                move |_| map.press(place)
            ));
        }
        compat::add_breakpoint(&map, layout_for, Self::set_layout);
        map.follow_size();
        let view = imp.scroller.vadjustment();
        signal::watch(&map, &view, "value-changed", Self::paint_chapters_near_view);
        page::follow(&map, model, Self::refresh);
        map
    }

    fn model(&self) -> &Model {
        self.imp().model.get().expect("set when the page is made")
    }

    fn frontier(&self) -> u32 {
        self.model().profile.progress().frontier()
    }

    fn chapters(&self) -> &[ChapterView] {
        self.imp().chapters.get().map_or(&[], Vec::as_slice)
    }

    fn stops(&self) -> impl Iterator<Item = &Stop> {
        self.chapters().iter().flat_map(ChapterView::stops)
    }

    fn buttons(&self) -> impl Iterator<Item = (Place, &gtk::Button)> {
        self.chapters().iter().flat_map(ChapterView::buttons)
    }

    fn chosen_button(&self) -> Option<&gtk::Button> {
        let chosen = self.imp().chosen.get();
        self.buttons()
            .find_map(|(place, button)| (place == chosen).then_some(button))
    }

    fn set_layout(&self, layout: ChapterLayout) {
        self.imp().shape.set(layout.shape);
        self.chapters()
            .iter()
            .for_each(|chapter| chapter.set_layout(layout));
        self.show_water();
    }

    fn refresh(&self, model: &Model) {
        let progress = model.profile.progress().clone();
        let before = self.imp().shown.replace(Some(progress.clone()));
        if before.as_ref() != Some(&progress) {
            self.chapters()
                .iter()
                .for_each(|chapter| chapter.show_progress(&progress));
        }
        let begun = model
            .profile
            .saved_game(Mode::Campaign)
            .map(|game| game.level_number());
        self.stops()
            .for_each(|stop| stop.set_begun(Some(stop.level.number) == begun));
        let opens_at = begun.filter(|level| before.is_none() && *level <= progress.frontier());
        if before.is_none_or(|before| before.passed() != progress.passed()) {
            self.go_to(Place::Level(opens_at.unwrap_or(progress.frontier())));
            self.move_water_on();
        } else {
            self.show_chosen();
        }
    }

    /// The first press chooses a level or a puzzle, and the second plays it, unless it is locked.
    fn press(&self, place: Place) {
        if place != self.imp().chosen.get() {
            self.choose(place);
            return self.focus_default();
        }
        if let Some(lock) = self.lock_on(place) {
            return say(self, &lock);
        }
        match place {
            Place::Level(number) => activate(self, "win.open-level", Some(number.into())),
            Place::Puzzle(number) => activate(self, "win.play-puzzle", Some(number.into())),
        }
    }

    /// What keeps a level or a puzzle locked, if anything does.
    fn lock_on(&self, place: Place) -> Option<String> {
        let progress = self.model().profile.progress();
        let key = match place {
            Place::Level(number) => (number > progress.frontier()).then(|| number - 1),
            Place::Puzzle(number) => (!progress.can_play_puzzle(number))
                .then(|| puzzle::opened_by(puzzle::chapter(number))),
        };
        key.map(words::locked_until)
    }

    /// An arrow that would lead on to the first locked level says so.
    fn tell_of_lock_ahead(&self, control: Control) -> Option<()> {
        let onward = match self.direction() {
            gtk::TextDirection::Rtl => Side::Left,
            _ => Side::Right,
        };
        let next = campaign::level(self.frontier() + 1)?;
        let is_at_frontier = self.imp().chosen.get() == Place::Level(self.frontier());
        if is_at_frontier && [onward, Side::Down].map(Control::Step).contains(&control) {
            let lock = self.lock_on(Place::Level(next.number))?;
            let said = [
                words::level_name(next.number),
                words::level_title(next),
                lock,
            ];
            say(self, &words::sentences(said));
        }
        Some(())
    }

    fn go_to(&self, place: Place) {
        self.choose(place);
        self.scroll_to_chosen();
    }

    fn choose(&self, chosen: Place) {
        let had_focus = self.imp().column.focus_child().is_some();
        self.imp().chosen.set(chosen);
        for (place, button) in self.buttons() {
            // Only the chosen one takes the focus, so that the map is one tab stop.
            button.set_focusable(place == chosen);
            set_class(button, "chosen", place == chosen);
        }
        self.stops()
            .for_each(|stop| stop.set_chosen(Place::Level(stop.level.number) == chosen));
        self.show_chosen();
        if had_focus {
            self.focus_default();
        }
    }

    fn show_chosen(&self) -> Option<()> {
        let bar = &self.imp().bar;
        match self.imp().chosen.get() {
            Place::Level(number) => bar.show_level(campaign::level(number)?, self.model()),
            Place::Puzzle(number) => {
                bar.show_puzzle(puzzle::named(number)?, self.model());
                let saved = self
                    .model()
                    .profile
                    .saved_game_in(&Slot::NamedPuzzle(number));
                branch::describe_puzzle(self.chosen_button()?, number, saved.is_some());
            }
        }
        Some(())
    }

    fn place_after(&self, control: Control) -> Option<Place> {
        let is_rtl = self.direction() == gtk::TextDirection::Rtl;
        let mirrored = |side: Side| {
            if is_rtl && side.is_horizontal() {
                side.opposite()
            } else {
                side
            }
        };
        let control = match control {
            Control::Step(side) => Control::Step(mirrored(side)),
            other => other,
        };
        let imp = self.imp();
        imp.chosen
            .get()
            .after(control, imp.shape.get(), &self.model().profile.progress())
    }

    /// Lets the water run from where the player last saw it. It waits until the map is in view.
    fn move_water_on(&self) {
        if !self.is_mapped() {
            return;
        }
        let imp = self.imp();
        let passed = self.model().profile.progress().passed();
        let seen = self.model().passed_on_map.replace(passed);
        imp.flow_start.set(seen);
        let step = clone!(
            #[weak(rename_to = map)]
            self,
            move |time| {
                (map.imp().flow_left).set(1.0 - adw::Easing::EaseInOutSine.ease(time));
                map.show_water();
            }
        );
        let moves = seen < passed && crate::ui::theme::animations_enabled();
        imp.flow_left.set(moves.into());
        (imp.flow).set(moves.then(|| AnimationClock::shared().play(Span::of(FLOW_MS), step)));
        self.show_water();
    }

    fn show_water(&self) {
        let imp = self.imp();
        let route = imp.shape.get().route();
        let from = route.filled_after(imp.flow_start.get());
        let to = route.filled_after(self.model().passed_on_map.get());
        let share = 1.0 - imp.flow_left.get();
        self.chapters()
            .iter()
            .for_each(|chapter| chapter.show_water(from + share * (to - from)));
    }

    /// Keeps the chosen level in view as the map or the window changes size.
    fn follow_size(&self) {
        let scroller = &self.imp().scroller;
        // Or the first frame would show the top of the map.
        scroller.set_opacity(0.0);
        signal::watch(self, &scroller.vadjustment(), "changed", |map| {
            // The levels have yet to take their new places.
            let map = map.clone();
            glib::idle_add_local_once(move || {
                map.scroll_to_chosen();
                map.paint_chapters_near_view();
                map.imp().scroller.set_opacity(1.0);
            });
        });
    }

    /// The margin is for a window that grows.
    fn paint_chapters_near_view(&self) {
        let imp = self.imp();
        let view = imp.scroller.vadjustment();
        let margin = view.page_size() / 2.0;
        let top = view.value() - margin;
        let bottom = view.value() + view.page_size() + margin;
        for chapter in self.chapters() {
            let bounds = chapter.compute_bounds(&*imp.column);
            chapter.set_near_view(bounds.is_some_and(|bounds| {
                f64::from(bounds.y()) < bottom && f64::from(bounds.y() + bounds.height()) > top
            }));
        }
    }

    /// Puts the chosen level's chapter in the middle of the view, or the level if that does not fit.
    fn scroll_to_chosen(&self) -> Option<()> {
        let imp = self.imp();
        let view = imp.scroller.vadjustment();
        let button = self.chosen_button()?.clone().upcast();
        let chapter = WidgetExt::parent(&button)
            .filter(|chapter| f64::from(chapter.height()) <= view.page_size());
        let bounds = chapter.unwrap_or(button).compute_bounds(&*imp.column)?;
        view.set_value(f64::from(bounds.center().y()) - view.page_size() / 2.0);
        Some(())
    }
}

impl Page for LevelMapPage {
    fn focus_default(&self) {
        self.chosen_button().map(|button| button.grab_focus());
    }

    /// A win that has opened the next level leads on to that.
    fn way_to(&self, game: &Game) -> Option<gtk::Widget> {
        let place = match (game.setup().puzzle_id(), game.setup().campaign_level()) {
            (Some(PuzzleId::Named(number)), _) => Place::Puzzle(number),
            (_, Some(level)) if game.round().is_passed() && level + 1 == self.frontier() => {
                Place::Level(level + 1)
            }
            (_, level) => Place::Level(level?.min(self.frontier())),
        };
        self.go_to(place);
        self.chosen_button().cloned().map(Cast::upcast)
    }

    fn focus_on(&self, widget: &gtk::Widget) {
        if let Some((place, _)) = self.buttons().find(|(_, button)| *button == widget) {
            self.go_to(place);
        }
        widget.grab_focus();
    }

    fn title(&self) -> String {
        words::mode_name(Mode::Campaign)
    }

    fn subtitle(&self) -> String {
        words::stars_of(
            self.model().profile.progress().all_stars(),
            campaign::LAST_LEVEL,
        )
    }

    fn handle(&self, _: Seat, control: Control) -> bool {
        let is_on_map = self.imp().column.focus_child().is_some();
        let target = self.place_after(control).filter(|_| is_on_map);
        match target {
            Some(place) => self.go_to(place),
            // Scanning has been back through the levels, and goes on to Play, which is for the latest.
            None if is_on_map && control == Control::PreviousMove => {
                self.go_to(Place::Level(self.frontier()))
            }
            None => _ = self.tell_of_lock_ahead(control),
        }
        target.is_some()
    }
}

fn layout_for(size: WindowSize) -> ChapterLayout {
    let is_wide = zoom::unzoomed(size).width >= WIDTH_FOR_WIDE_MAP;
    ChapterLayout {
        shape: if is_wide { Shape::Wide } else { Shape::Narrow },
        largest_cell: ChapterLayout::default().largest_cell * zoom::percent_for(size) / 100,
    }
}
