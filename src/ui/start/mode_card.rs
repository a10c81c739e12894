//! A mode on the start page. It leads to the mode's own page, its game in progress, or a new game.

use std::cell::{Cell, OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Game, Mode, Round, campaign};
use crate::i18n::gettext;
use crate::model::{Model, Screen};
use crate::ui::board::BoardView;
use crate::ui::board::illustration::{illustration, show_still};
use crate::ui::board::sketches::{self, Sketch};
use crate::ui::text::SteadyLabel;
use crate::ui::{
    compat, daily, name_button, picture, set_accessible_description, set_accessible_name,
    set_action, set_text, zoom,
};
use crate::words;

/// In a narrower window, what the modes are about would push the last of them out of view.
const WIDTH_FOR_SUMMARIES: i32 = 600;

/// What a card says under its name.
#[derive(Debug, Clone, Default)]
pub struct Note {
    /// The game in progress, or else the best score, the stars or the streak.
    standing: String,
    /// What the mode is about. It is shown until there is a standing.
    summary: String,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "mode_card.ui")]
    pub struct ModeCard {
        #[template_child]
        pub button: TemplateChild<gtk::Button>,
        #[template_child]
        pub content: TemplateChild<gtk::Box>,
        #[template_child]
        pub name: TemplateChild<gtk::Label>,
        #[template_child]
        pub note: TemplateChild<SteadyLabel>,
        #[template_child]
        pub afresh: TemplateChild<gtk::Button>,
        pub mode: OnceCell<Mode>,
        pub board: OnceCell<BoardView>,
        pub icon: OnceCell<gtk::DrawingArea>,
        /// Its own, and then those of the cards that it must be level with.
        pub notes: RefCell<Vec<Note>>,
        pub shows_summary: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ModeCard {
        const NAME: &str = "SpillwayModeCard";
        type Type = super::ModeCard;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("mode-card");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ModeCard {}

    impl WidgetImpl for ModeCard {}

    impl BoxImpl for ModeCard {}
}

glib::wrapper! {
    pub struct ModeCard(ObjectSubclass<imp::ModeCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ModeCard {
    pub fn pictured(mode: Mode) -> Self {
        let card = Self::new(mode);
        let imp = card.imp();
        let board = imp.board.get_or_init(illustration);
        board.set_vexpand(true);
        imp.content.set_orientation(gtk::Orientation::Vertical);
        imp.content.prepend(board);
        card
    }

    pub fn small(mode: Mode) -> Self {
        let card = Self::new(mode);
        let imp = card.imp();
        let icon = imp
            .icon
            .get_or_init(|| picture::icon(move |pen| pen.mode_icon(mode)));
        icon.add_css_class("mode-icon");
        icon.set_overflow(gtk::Overflow::Hidden);
        imp.content.prepend(icon);
        imp.button
            .set_tooltip_text(Some(&words::mode_summary(mode)));
        card
    }

    fn new(mode: Mode) -> Self {
        let card: Self = glib::Object::new();
        let imp = card.imp();
        let name = words::mode_name(mode);
        imp.mode.get_or_init(|| mode);
        set_text(&imp.name, &name);
        name_button(&imp.button, &name);
        set_accessible_name(
            &*imp.afresh,
            &words::named_value(&name, &gettext("New Game")),
        );
        set_action(&*imp.afresh, "win.open-mode", Some(mode.id().into()));
        compat::add_breakpoint(
            &card,
            |size| zoom::unzoomed(size).width >= WIDTH_FOR_SUMMARIES,
            |card, has_room| {
                card.imp().shows_summary.set(has_room);
                card.show_note();
            },
        );
        card
    }

    /// It keeps room for the notes of its `neighbours`, so that their pictures are of one size.
    pub fn refresh(&self, model: &Model, neighbours: &[Note]) {
        let imp = self.imp();
        let Some(&mode) = imp.mode.get() else {
            return;
        };
        let game = game_to_continue(mode, model);
        let id = Some(mode.id().into());
        match mode {
            Mode::Workshop => set_action(&*imp.button, "win.my-levels", None),
            _ if game.is_some() => set_action(&*imp.button, "win.continue-mode", id),
            _ => set_action(&*imp.button, "win.open-mode", id),
        }
        imp.afresh.set_visible(game.is_some());
        // A small card has no room for both.
        imp.icon
            .get()
            .inspect(|icon| icon.set_visible(game.is_none()));
        if let Some(board) = imp.board.get() {
            show_still(
                board,
                &game.map_or_else(|| picture_of(mode, model), |game| game.round().clone()),
            );
        }

        let note = note(mode, model);
        let spoken = [note.standing.clone(), note.summary.clone()];
        set_accessible_description(&*imp.button, &words::sentences(spoken));
        imp.notes.replace([&[note], neighbours].concat());
        self.show_note();
    }

    fn show_note(&self) {
        let imp = self.imp();
        let text_of = |note: &Note| {
            if note.standing.is_empty() && imp.shows_summary.get() {
                note.summary.clone()
            } else {
                note.standing.clone()
            }
        };
        let texts = Vec::from_iter(imp.notes.borrow().iter().map(text_of));
        imp.note
            .set_visible(texts.iter().any(|text| !text.is_empty()));
        imp.note.set_text(texts.first().map_or("", String::as_str));
        imp.note.keep_room_for(texts);
    }
}

pub fn note(mode: Mode, model: &Model) -> Note {
    let in_progress = game_to_continue(mode, model).map(|game| match mode {
        // The standing of a match is too long for a small card.
        Mode::Versus => gettext("Continue"),
        _ => words::named_value(&gettext("Continue"), &words::game_progress(&game)),
    });
    Note {
        standing: in_progress.unwrap_or_else(|| standing_in(mode, model)),
        summary: words::mode_summary(mode),
    }
}

/// A mode with a page of its own offers its game there.
fn game_to_continue(mode: Mode, model: &Model) -> Option<Game> {
    model
        .profile
        .saved_game(mode)
        .filter(|_| Screen::home_of(mode) == Screen::Start)
}

fn standing_in(mode: Mode, model: &Model) -> String {
    let progress = model.profile.progress();
    let setup = model.launcher.fresh_setup(mode);
    let best = || model.profile.best(setup).map(words::best_score);
    match mode {
        Mode::Campaign => words::stars_of(progress.all_stars(), campaign::LAST_LEVEL),
        Mode::Daily => {
            let days = progress.streak(model.today.get());
            words::list([(days > 0).then(|| words::streak(days)), best()])
        }
        Mode::Puzzle => words::solved_count(progress.puzzles().count()).unwrap_or_default(),
        Mode::Together | Mode::Versus => gettext("Two Players"),
        Mode::Workshop => String::new(),
        // These start at once, with no page to say that the water will wait.
        _ => words::list([
            best(),
            setup
                .settings
                .is_untimed()
                .then(|| words::timed_pace_name(None)),
        ]),
    }
}

fn picture_of(mode: Mode, model: &Model) -> Round {
    let progress = model.profile.progress();
    match mode {
        Mode::Campaign => Sketch::of_chapter(campaign::chapter(progress.frontier())).still(),
        Mode::Daily => daily::picture_of(model.today.get(), &progress),
        Mode::Puzzle => sketches::PUZZLE.still(),
        Mode::Arcade => sketches::ARCADE.still(),
        _ => sketches::CLASSIC.still(),
    }
}
