//! The page of puzzles: the endless supply in its three sizes, and then each chapter's six.

mod card;

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::card::{CardState, PuzzleCard};
use super::board::sketches::Sketch;
use super::even_grid::EvenGrid;
use super::landscape::Plot;
use super::page::{self, Page};
use super::{note_wrapping_text, paragraph, set_accessible_name, set_text, zoom};
use crate::game::puzzles::Size;
use crate::game::{Game, Level, Mode, PuzzleId, Scenery, Slot, campaign, puzzle};
use crate::i18n::{gettext, number};
use crate::model::Model;
use crate::storage::{Progress, Solved};
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "puzzles_page.ui")]
    pub struct PuzzlesPage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub column: TemplateChild<gtk::Box>,
        pub(super) sizes: OnceCell<[PuzzleCard; Size::ALL.len()]>,
        pub(super) endless: OnceCell<Group>,
        pub(super) chapters: OnceCell<Vec<Group>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PuzzlesPage {
        const NAME: &str = "SpillwayPuzzlesPage";
        type Type = super::PuzzlesPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("puzzles-page");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PuzzlesPage {}
    impl WidgetImpl for PuzzlesPage {}
    impl BinImpl for PuzzlesPage {}
}

glib::wrapper! {
    pub struct PuzzlesPage(ObjectSubclass<imp::PuzzlesPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PuzzlesPage {
    pub fn new(model: &Rc<Model>) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        zoom::widen(&*imp.clamp);

        // Translators: the heading of the puzzles that are dealt afresh each time.
        let endless = Group::new(&imp.column, &gettext("Endless Puzzles"));
        let endless = imp.endless.get_or_init(|| endless);
        endless.grid.add_css_class("sizes");
        set_text(&endless.note, &words::mode_summary(Mode::Puzzle));
        let card = |size: Size| {
            let name = words::size_name(size);
            let card = PuzzleCard::new(&name, "win.play-dealt-puzzle", size.id().into());
            let another = gettext("Another Puzzle");
            card.widget
                .set_afresh(&another, "win.deal-puzzle", size.id().into());
            card
        };
        for card in imp.sizes.get_or_init(|| Size::ALL.map(card)) {
            endless.grid.append(&card.widget);
        }
        let chapter = |chapter| Group::new(&imp.column, &words::chapter(chapter).0);
        imp.chapters
            .get_or_init(|| (0..campaign::CHAPTERS).map(chapter).collect());
        page::follow(&page, model, Self::refresh);
        page
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        for (size, card) in Size::ALL
            .into_iter()
            .zip(imp.sizes.get().into_iter().flatten())
        {
            card.show(state_of_size(size, model));
        }
        if let Some(endless) = imp.endless.get() {
            endless.name(0, &model.profile.progress());
        }
        for (chapter, group) in (0..).zip(imp.chapters.get().into_iter().flatten()) {
            group.show_chapter(chapter, model);
        }
    }
}

impl Page for PuzzlesPage {
    fn focus_default(&self) {
        if let Some([small, ..]) = self.imp().sizes.get() {
            small.widget.button().grab_focus();
        }
    }

    fn way_to(&self, game: &Game) -> Option<gtk::Widget> {
        let PuzzleId::Named(number) = game.setup().puzzle_id()? else {
            return None;
        };
        let chapters = self.imp().chapters.get()?.iter();
        let mut cards = chapters.filter_map(|group| group.cards.get()).flatten();
        let (_, card) = cards.find(|(level, _)| level.number == number)?;
        Some(card.widget.button().clone().upcast())
    }

    fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        Some(Plot::open_country(landscape, Scenery::Meadows))
    }

    fn title(&self) -> String {
        words::mode_name(Mode::Puzzle)
    }
}

/// A heading, a note, and a row of cards.
struct Group {
    title: gtk::Label,
    note: gtk::Label,
    grid: EvenGrid,
    /// A chapter's, which are made once it is open.
    cards: OnceCell<Vec<(&'static Level, PuzzleCard)>>,
}

impl Group {
    fn new(column: &gtk::Box, title: &str) -> Self {
        let labels = [paragraph(title, "title-3"), paragraph("", "caption")];
        let grid: EvenGrid = glib::Object::new();
        let group = gtk::Box::new(gtk::Orientation::Vertical, 0);
        let heading = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .halign(gtk::Align::Start)
            .css_classes(["plaque", "chapter-heading"])
            .build();
        for label in &labels {
            label.set_xalign(0.0);
            label.set_justify(gtk::Justification::Left);
            heading.append(label);
        }
        group.append(&heading);
        group.append(&grid);
        column.append(&group);
        let [title, note] = labels;
        Self {
            title,
            note,
            grid,
            cards: OnceCell::new(),
        }
    }

    fn show_chapter(&self, chapter: u32, model: &Model) {
        let progress = model.profile.progress();
        let is_open = progress.has_opened_puzzles(chapter);
        self.grid.set_visible(is_open);
        if !is_open {
            return set_text(&self.note, &words::puzzles_locked(chapter));
        }
        let solved = words::solved_in_chapter(progress.puzzles().count_in_chapter(chapter));
        set_text(&self.note, &solved);
        self.name(chapter + 1, &progress);
        for (level, card) in self.cards.get_or_init(|| self.add_cards(chapter)) {
            card.show(state_of_named(level, model));
        }
    }

    /// The focus never comes to a locked chapter, so the group before it tells what opens it.
    fn name(&self, next_chapter: u32, progress: &Progress) {
        let is_locked =
            next_chapter < campaign::CHAPTERS && !progress.has_opened_puzzles(next_chapter);
        let lock = is_locked.then(|| {
            let (title, _) = words::chapter(next_chapter);
            words::named_value(&title, &words::puzzles_locked(next_chapter))
        });
        let own = [&self.title, &self.note].map(|label| label.text().to_string());
        set_accessible_name(&self.grid, &words::sentences(own.into_iter().chain(lock)));
    }

    fn add_cards(&self, chapter: u32) -> Vec<(&'static Level, PuzzleCard)> {
        let add = |level: &'static Level| {
            let card = PuzzleCard::new(
                &words::puzzle_title(level),
                "win.play-puzzle",
                level.number.into(),
            );
            self.grid.append(&card.widget);
            (level, card)
        };
        let cards = puzzle::numbers_of(chapter)
            .filter_map(puzzle::named)
            .map(add)
            .collect();
        note_wrapping_text(&self.grid);
        cards
    }
}

fn state_of_size(size: Size, model: &Model) -> CardState {
    let saved = model.profile.saved_game_in(&Slot::DealtPuzzle(size));
    let solved = Vec::from_iter(model.profile.progress().puzzles().of_size(size));
    let count = words::solved_count(solved.len() as u32).map(|text| text.replace(' ', "\u{a0}"));
    let gems = solved
        .iter()
        .filter(|solved| **solved == Solved::WithoutHints)
        .count() as u32;
    let note = |difficulty, gem_count: String| {
        words::list([
            Some(difficulty),
            count.clone(),
            (gems > 0).then_some(gem_count),
        ])
    };
    CardState {
        is_begun: saved.is_some(),
        picture: saved.map_or_else(
            || Sketch::of_size(size).still(),
            |game| game.round().clone(),
        ),
        note: note(
            words::difficulty_dots(size.difficulty()),
            format!("◆\u{a0}{}", number(gems)),
        ),
        spoken: note(words::difficulty(size.difficulty()), words::gem_count(gems)),
        solved: None,
    }
}

fn state_of_named(level: &Level, model: &Model) -> CardState {
    let id = PuzzleId::Named(level.number);
    let saved = model
        .profile
        .saved_game_in(&Slot::NamedPuzzle(level.number));
    let solved = model.profile.progress().puzzles().get(id);
    let difficulty = puzzle::difficulty_of(level.number);
    CardState {
        is_begun: saved.is_some(),
        picture: saved.map_or_else(|| level.unplayed(), |game| game.round().clone()),
        note: words::difficulty_dots(difficulty),
        spoken: words::sentences([words::solved(solved), words::difficulty(difficulty)]),
        solved,
    }
}
