//! Counts losses and easy wins in a row, after which another pace is offered.

use std::cell::{Cell, RefCell};

use gtk::gio::prelude::*;

use crate::game::{Game, LevelId, Pace, Setup};
use crate::preferences::Preferences;

const LOSSES_BEFORE_HELP: u32 = 2;
const EASY_WINS_BEFORE_OFFER: u32 = 3;

/// The board that was last lost, and how many times running.
struct Losses {
    setup: Setup,
    own_level: Option<LevelId>,
    count: u32,
}

pub struct Form {
    preferences: Preferences,
    losses: RefCell<Option<Losses>>,
    /// The pace that the latest games would have been won at too, and how many they are.
    easy_wins: Cell<Option<(Pace, u32)>>,
    /// The id of the game whose result offers a brisker pace.
    offered_after: Cell<Option<u64>>,
}

impl Form {
    pub fn new(preferences: &Preferences) -> Self {
        Self {
            preferences: preferences.clone(),
            losses: RefCell::default(),
            easy_wins: Cell::default(),
            offered_after: Cell::default(),
        }
    }

    pub fn note_finished(&self, game: &Game) {
        if game.round().rules().keeps_score() {
            self.count_losses(game);
            self.count_easy_wins(game);
        }
    }

    pub fn is_stuck_on(&self, game: &Game) -> bool {
        !game.round().is_passed() && self.losses_on_board_of(game) >= LOSSES_BEFORE_HELP
    }

    pub fn offers_brisker_pace_after(&self, game: &Game) -> bool {
        self.offered_after.get() == Some(game.id())
    }

    /// Only a loss on a game's first board counts. Any other end starts the count afresh.
    fn count_losses(&self, game: &Game) {
        let is_lost = !game.round().is_passed()
            && game.round().terms().needs > 0
            && game.round_number() == game.setup().first_round;
        let losses = Losses {
            setup: game.setup(),
            own_level: game.own_level().cloned(),
            count: self.losses_on_board_of(game) + 1,
        };
        self.losses.replace(is_lost.then_some(losses));
    }

    /// A win is easy if it took no hints, and its moves were in time for the next pace up.
    fn count_easy_wins(&self, game: &Game) {
        let earlier = self.easy_wins.take();
        let is_own_win = game.mode().can_restart() && game.round().is_passed() && !game.is_hinted();
        let brisker = game.setup().settings.timed_pace().and_then(Pace::brisker);
        let Some(pace) = brisker.filter(|pace| is_own_win && game.record().would_win_at(*pace))
        else {
            return;
        };
        let count = match earlier {
            Some((same, count)) if same == pace => count + 1,
            _ => 1,
        };
        self.easy_wins.set(Some((pace, count)));
        let offered = Pace::from_id(&self.preferences.string("briskest-pace-offered"));
        if count >= EASY_WINS_BEFORE_OFFER && Some(pace) > offered {
            self.preferences
                .remember("briskest-pace-offered", pace.id());
            self.offered_after.set(Some(game.id()));
        }
    }

    fn losses_on_board_of(&self, game: &Game) -> u32 {
        match &*self.losses.borrow() {
            Some(losses)
                if losses.setup.is_same_mode_level_and_day(game.setup())
                    && losses.own_level.as_ref() == game.own_level() =>
            {
                losses.count
            }
            _ => 0,
        }
    }
}
