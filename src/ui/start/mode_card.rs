//! A mode on the start page. It leads to the mode's own page, its game in progress, or a new game.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;

use crate::game::{Game, Mode, Round, Scenery, campaign};
use crate::i18n::gettext;
use crate::model::{Model, Screen};
use crate::ui::board::BoardView;
use crate::ui::board::illustration::{illustration, show_still};
use crate::ui::board::sketches::{self, Sketch};
use crate::ui::card::Card;
use crate::ui::text::SteadyLabel;
use crate::ui::{compat, daily, picture, set_accessible_description, set_action};
use crate::words;

/// What a card says under its name.
#[derive(Debug, Clone, Default)]
pub struct Footnote {
    /// The game in progress, or else the best score, the stars or the streak.
    standing: String,
    /// What the mode is about. It is shown until there is a standing.
    summary: String,
}

enum Picture {
    Board(BoardView),
    Icon(gtk::DrawingArea),
}

pub struct ModeCard {
    pub widget: Card,
    mode: Mode,
    picture: Picture,
    note: SteadyLabel,
    /// Its own, and then those of the cards that it must be level with.
    notes: RefCell<Vec<Footnote>>,
    shows_summary: Cell<bool>,
}

impl ModeCard {
    pub fn pictured(mode: Mode) -> Self {
        let board = illustration();
        board.set_vexpand(true);
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        content.append(&board);
        Self::new(mode, Picture::Board(board), &content)
    }

    pub fn small(mode: Mode) -> Self {
        let icon = picture::icon(move |pen| pen.mode_icon(mode));
        icon.add_css_class("mode-icon");
        icon.set_overflow(gtk::Overflow::Hidden);
        let content = gtk::Box::new(gtk::Orientation::Horizontal, 0);
        content.append(&icon);
        let card = Self::new(mode, Picture::Icon(icon), &content);
        let summary = words::mode_summary(mode);
        compat::set_tooltip(card.widget.button(), &summary);
        card
    }

    /// Adds the words to `content`, which holds the picture.
    fn new(mode: Mode, picture: Picture, content: &gtk::Box) -> Self {
        let name = words::mode_name(mode);
        let note: SteadyLabel = glib::Object::new();
        note.add_css_class("caption");
        let words = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .valign(gtk::Align::Center)
            .hexpand(true)
            .build();
        words.append(&Card::title(&name));
        words.append(&note);
        content.append(&words);

        let widget = Card::new(&name, content);
        widget.set_afresh(&gettext("New Game"), "win.open-mode", mode.id().into());
        Self {
            widget,
            mode,
            picture,
            note,
            notes: RefCell::default(),
            shows_summary: Cell::default(),
        }
    }

    /// It keeps room for the notes of its `neighbours`, so that their pictures are of one size.
    pub fn refresh(&self, model: &Model, neighbours: &[Footnote]) {
        let mode = self.mode;
        let button = self.widget.button();
        let game = game_to_continue(mode, model);
        let id = Some(mode.id().into());
        match mode {
            Mode::Workshop => set_action(button, "win.my-levels", None),
            _ if game.is_some() => set_action(button, "win.continue-mode", id),
            _ => set_action(button, "win.open-mode", id),
        }
        self.widget.set_begun(game.is_some());
        match &self.picture {
            // A small card has no room for both this and the second button.
            Picture::Icon(icon) => icon.set_visible(game.is_none()),
            Picture::Board(board) => show_still(
                board,
                &game.map_or_else(|| picture_of(mode, model), |game| game.round().clone()),
            ),
        }

        let note = note(mode, model);
        let spoken = [note.standing.clone(), note.summary.clone()];
        set_accessible_description(button, &words::sentences(spoken));
        self.notes.replace([&[note], neighbours].concat());
        self.show_note();
    }

    pub fn set_shows_summary(&self, shows_summary: bool) {
        self.shows_summary.set(shows_summary);
        self.show_note();
    }

    fn show_note(&self) {
        let text_of = |note: &Footnote| {
            let has_room = self.shows_summary.get() && matches!(self.picture, Picture::Board(_));
            if note.standing.is_empty() && has_room {
                note.summary.clone()
            } else {
                note.standing.clone()
            }
        };
        let texts = Vec::from_iter(self.notes.borrow().iter().map(text_of));
        self.note
            .set_visible(texts.iter().any(|text| !text.is_empty()));
        self.note.set_text(texts.first().map_or("", String::as_str));
        self.note.keep_room_for(texts);
    }
}

pub fn note(mode: Mode, model: &Model) -> Footnote {
    let in_progress = game_to_continue(mode, model).map(|game| match mode {
        // The standing of a match is too long for a small card.
        Mode::Versus => gettext("Continue"),
        _ => words::named_value(&gettext("Continue"), &words::game_progress(&game)),
    });
    Footnote {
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
        Mode::Watershed => {
            let is_begun = model.profile.saved_game(mode).is_some();
            words::list([is_begun.then(|| gettext("In progress")), best()])
        }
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
        Mode::Watershed => sketches::WATERSHED.still(),
        _ => sketches::PUZZLE.in_scenery(Scenery::Canyons).still(),
    }
}
