//! Which game a request starts.

use std::rc::Rc;

use gtk::gio::prelude::*;

use super::{Clock, Profile, seed};
use crate::game::{Day, Game, Mode, Setup, campaign};
use crate::preferences::Preferences;

#[derive(Clone)]
pub struct Launcher {
    pub preferences: Preferences,
    pub profile: Profile,
    pub clock: Rc<dyn Clock>,
}

impl Launcher {
    /// What a mode would start now: new pieces, the furthest level, today's board.
    pub fn fresh(&self, mode: Mode) -> Setup {
        let today = self.clock.today();
        Setup::fresh(
            mode,
            seed::random(),
            today,
            self.preferences.game_settings(),
        )
        .at_level(self.frontier())
    }

    /// A game of the mode last played and from a fresh seed, unless told otherwise.
    pub fn requested(&self, mode: Option<Mode>, seed: Option<u64>) -> Setup {
        let mode = mode.unwrap_or_else(|| self.preferences.last_mode());
        match seed {
            Some(seed) => self
                .setup(mode, seed)
                .at_level(self.frontier())
                .on_chosen_seed(),
            None => self.fresh(mode),
        }
    }

    /// A level of the campaign, unless it is locked or does not exist.
    pub fn level(&self, level: u32) -> Option<Setup> {
        let seed = seed::random();
        let is_open = (1..=self.frontier()).contains(&level);
        is_open.then(|| self.setup(Mode::Campaign, seed).at_level(level))
    }

    /// A mode's saved game, if a piece has been laid in it.
    pub fn game_in_progress(&self, mode: Mode) -> Option<Game> {
        self.profile.saved_game(mode).filter(Game::is_in_progress)
    }

    /// The saved game, if it is in progress on this level of the campaign.
    pub fn game_on_level(&self, level: u32) -> Option<Game> {
        self.game_in_progress(Mode::Campaign)
            .filter(|game| game.level() == level)
    }

    /// The game that Continue takes up.
    pub fn last_played(&self) -> Option<Game> {
        let mut games = self.profile.saved_games();
        // A daily board that was only looked at cannot be begun on a later day.
        games.retain(|game| {
            game.is_in_progress()
                || game.setup().chosen_seed
                || game
                    .setup()
                    .day()
                    .is_none_or(|day| day == self.clock.today())
        });
        let last_mode = self.preferences.last_mode();
        let of_last_mode = games.iter().position(|game| game.mode() == last_mode);
        games.into_iter().nth(of_last_mode.unwrap_or(0))
    }

    /// The chapter that this level opens, if the player has yet to win it.
    pub fn chapter_opened_by(&self, level: u32) -> Option<u32> {
        let chapter = campaign::chapter(level);
        let is_new = level == self.frontier() && self.profile.progress().stars(level) == 0;
        (is_new && level == *campaign::levels_of(chapter).start()).then_some(chapter)
    }

    /// A day's board. Any but today's is outside the streak.
    pub fn day(&self, day: Day) -> Setup {
        Setup {
            chosen_seed: day != self.clock.today(),
            ..self.setup(Mode::Daily, day.0)
        }
    }

    /// Whether the player has yet to win a round. The first release kept no note of that.
    pub fn needs_tips(&self) -> bool {
        !self.preferences.boolean("has-won")
            && self.frontier() == 1
            && !self.profile.scores().has_won_a_level()
    }

    pub fn retry(&self, last: Setup) -> Setup {
        last.retry(
            seed::random(),
            self.clock.today(),
            self.preferences.game_settings(),
        )
    }

    /// The game that follows `last`, if there is one and it is unlocked.
    pub fn next(&self, last: Setup) -> Option<Setup> {
        self.level(last.campaign_level()? + 1)
    }

    /// `setup` with the preference `key` as it is now. Its other settings may be from a replay, and stay.
    pub fn with_preference(&self, setup: Setup, key: &str) -> Setup {
        let settings = self.preferences.applied_to(setup.settings, key);
        setup.with_settings(settings)
    }

    fn setup(&self, mode: Mode, seed: u64) -> Setup {
        Setup::new(mode, seed, self.preferences.game_settings())
    }

    fn frontier(&self) -> u32 {
        self.profile.progress().frontier()
    }
}
