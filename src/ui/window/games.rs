//! Starting games.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::game::{Course, Game, Mode, Phase, Settings, Setup, campaign};
use crate::i18n::gettext;
use crate::ui::compat::{Dialog, Question};
use crate::ui::session::{Pause, Update};
use crate::world;

impl Window {
    /// Starts the level or daily board in view again, or else a game of the mode last played.
    pub fn request_new_game(&self) {
        let in_view = self.is_game_in_view();
        let Some(setup) = self.session().read(Game::setup).filter(|_| in_view) else {
            return self.request_game(None, None);
        };
        let fresh = self.setup_for(setup.mode);
        self.request_setup(match setup.mode.rules().course {
            Course::Endless(_) => fresh,
            Course::Campaign => Setup {
                level: setup.level,
                ..fresh
            },
            Course::Daily => Setup {
                settings: fresh.settings,
                ..setup
            },
        });
    }

    /// Starts a game: of the mode last played and from a fresh seed, unless told otherwise.
    pub fn request_game(&self, mode: Option<Mode>, seed: Option<u64>) {
        let setup = self.setup_for(mode.unwrap_or_else(|| self.preferences().last_mode()));
        self.request_setup(seed.map_or(setup, |seed| Setup { seed, ..setup }.on_chosen_seed()));
    }

    /// Goes where a mode's row on the start page leads.
    pub(super) fn enter_mode(&self, mode: Mode) {
        match mode.rules().course {
            Course::Campaign => self.show_level_map(),
            _ => self.request_game(Some(mode), None),
        }
    }

    /// Goes where a level's card on the map leads: back into it, if it is in progress.
    pub(super) fn enter_level(&self, level: u32) {
        let is_in_it = |game: &Game| {
            game.setup().mode == Mode::Campaign && game.level() == level && is_in_progress(game)
        };
        match self.session().read(is_in_it) {
            Some(true) => self.show_play_page(),
            _ => self.request_level(level),
        }
    }

    /// Starts a level of the campaign, or shows the map if that one cannot be played.
    fn request_level(&self, level: u32) {
        let setup = self.setup_for(Mode::Campaign);
        match campaign::level(level).filter(|_| level <= setup.level) {
            Some(_) => self.request_setup(Setup { level, ..setup }),
            None => self.show_level_map(),
        }
    }

    pub(super) fn next_level(&self) {
        match self.session().read(|game| (game.phase(), game.level())) {
            Some((Phase::GameOver, level)) => self.request_level(level + 1),
            _ => self.session().command(|game, _| game.next_level()),
        }
    }

    /// The game that a mode would start now.
    pub(super) fn setup_for(&self, mode: Mode) -> Setup {
        let mut setup = Setup::new(
            mode,
            world::fresh_seed(mode),
            self.preferences().game_settings(),
        );
        match mode.rules().course {
            Course::Endless(_) => {}
            Course::Campaign => setup.level = self.imp().progress.borrow().frontier(),
            // Everyone sees as far ahead.
            Course::Daily => setup.settings.queue_length = Settings::DEFAULT.queue_length,
        }
        setup
    }

    /// Asks first if a game in progress would be lost.
    pub(super) fn request_setup(&self, setup: Setup) {
        if self.session().read(is_in_progress) != Some(true) {
            self.close_dialog();
            return self.start_game(setup);
        }
        let question = Question {
            heading: gettext("Start a New Game?"),
            body: gettext("The game in progress will be discarded."),
            verb: gettext("_New Game"),
        };
        self.show_dialog(Dialog::question(
            &question,
            clone!(
                #[weak(rename_to = window)]
                self,
                move || window.start_game(setup)
            ),
        ));
    }

    fn start_game(&self, setup: Setup) {
        self.preferences().remember("last-mode", setup.mode.id());
        let first_game = !self.preferences().boolean("has-played");
        self.play_page().prompts().set_first_game(first_game);
        self.session().start(Game::new(setup, world::fresh_id()));
        self.session().set_paused(Pause::Player, false);
        self.show_play_page();
    }

    /// The prompts are for the first game in which a piece is laid, and no other.
    pub(super) fn note_first_game(&self, update: &Update) {
        if !update.events.is_empty() && update.scene.placed == 1 {
            self.preferences().remember("has-played", true);
        }
    }

    /// Restarts a game that has not really begun, so that it takes up a changed preference.
    ///
    /// It keeps its other settings, which may be those of a friend’s replay.
    pub(super) fn apply_preference(&self, key: &str) {
        let has_not_begun = |game: &Game| game.is_untouched() && game.phase() == Phase::Playing;
        let restart = (self
            .session()
            .read(|game| has_not_begun(game).then(|| game.setup())))
        .flatten();
        if let Some(setup) = restart.filter(|_| !self.session().is_watching()) {
            let (wanted, mut settings) = (self.setup_for(setup.mode).settings, setup.settings);
            match key {
                "flow-speed" => settings.speed = wanted.speed,
                "queue-length" => settings.queue_length = wanted.queue_length,
                _ => settings.delay_ms = wanted.delay_ms,
            }
            if settings != setup.settings {
                self.session()
                    .start(Game::new(Setup { settings, ..setup }, world::fresh_id()));
            }
        }
        self.show_standings();
    }
}

/// Whether dropping the game would lose anything.
fn is_in_progress(game: &Game) -> bool {
    !game.is_untouched() && game.phase() != Phase::GameOver
}
