//! Starting games.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::game::{Game, Mode, Phase, Setup};
use crate::i18n::gettext;
use crate::ui::compat::{Dialog, Question};
use crate::ui::session::{Pause, Update};
use crate::ui::start_page::StartPage;

impl Window {
    pub fn request_new_game(&self) {
        self.request_game(None, None);
    }

    /// Starts a game: of the mode last played and from a random seed, unless told otherwise.
    pub fn request_game(&self, mode: Option<Mode>, seed: Option<u64>) {
        self.request_setup(Setup {
            chosen_seed: seed.is_some(),
            mode: mode.unwrap_or_else(|| self.preferences().last_mode()),
            // Short enough to pass on by hand, and for any JSON reader to keep exact.
            seed: seed.unwrap_or_else(|| rand::random::<u32>().into()),
            settings: self.preferences().game_settings(),
        });
    }

    /// Asks first if a game in progress would be lost.
    pub(super) fn request_setup(&self, setup: Setup) {
        if !self.has_game_in_progress() {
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
        self.play_page().prompts().set_wanted(first_game);
        self.session().start(Game::new(setup, new_id()));
        self.session().set_paused(Pause::Player, false);
        self.show_play_page();
    }

    /// The prompts are for the first game in which a piece is laid, and no other.
    pub(super) fn note_first_game(&self, update: &Update) {
        if !update.events.is_empty() && update.scene.placed == 1 {
            self.preferences().remember("has-played", true);
        }
    }

    /// Restarts a game that has not really begun, so that it takes up changed preferences.
    pub(super) fn apply_settings(&self) {
        if let Some(page) = self.imp().page.child().and_downcast::<StartPage>() {
            page.show_standings(self.preferences(), &self.imp().scores.borrow());
        }
        let settings = self.preferences().game_settings();
        let restart = self.session().read(|game| {
            let untouched = game.is_untouched() && game.phase() == Phase::Playing;
            Some(game.setup()).filter(|setup| untouched && setup.settings != settings)
        });
        if let Some(setup) = restart.flatten().filter(|_| !self.session().is_watching()) {
            self.session()
                .start(Game::new(Setup { settings, ..setup }, new_id()));
        }
    }

    fn has_game_in_progress(&self) -> bool {
        let in_progress = |game: &Game| !game.is_untouched() && game.phase() != Phase::GameOver;
        self.session().read(in_progress) == Some(true)
    }
}

/// Within 53 bits, which any JSON reader keeps exact.
fn new_id() -> u64 {
    rand::random::<u64>() >> 11
}
