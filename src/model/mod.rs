//! The application without its widgets. All of it runs with no display, on any [`Clock`].
//!
//! [`Model`] holds the parts, and each has one job. `docs/architecture.md` shows how they meet.

mod abilities;
mod action_builder;
pub mod actions;
mod after_round;
mod answers;
mod appraisal;
mod autosave;
mod background;
mod coach;
mod companion;
pub mod controls;
mod drafts;
mod hands;
mod heading;
mod hints;
mod input_scope;
mod launcher;
mod my_levels;
mod navigator;
mod notice;
mod offers;
mod players;
mod profile;
mod question;
mod racing;
mod receiving;
mod screen;
mod seats;
pub mod seed;
mod session;
mod soundtrack;
mod summary;
mod synced_store;
mod today;
mod undo;
mod update;

#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use gtk::gio::prelude::*;

pub use self::abilities::Abilities;
pub use self::action_builder::{ALWAYS, Actions};
pub use self::appraisal::Appraisal;
use self::autosave::Autosave;
pub use self::background::Background;
use self::coach::Coach;
use self::companion::Companion;
pub use self::hands::Hands;
pub use self::heading::Heading;
use self::hints::Hints;
pub use self::launcher::{Launcher, NextUp};
pub use self::navigator::Navigator;
pub use self::notice::{Notice, Undoable};
pub use self::offers::Offer;
pub use self::players::Players;
pub use self::profile::Profile;
pub use self::question::Question;
pub use self::screen::Screen;
pub use self::seats::Seats;
pub use self::session::{Pause, Session};
pub use self::soundtrack::Soundtrack;
pub use self::summary::{FeatNews, Summary};
pub use self::today::Today;
pub use self::undo::Undo;
pub use self::update::{Cause, Ending, Response, Update};
use crate::clock::Clock;
use crate::game::{Draft, Game, Level, LevelId};
use crate::input::{Device, Pad};
use crate::preferences::Preferences;
use crate::signal;
use crate::sound::Order;
use crate::storage::StorageWorker;

pub struct Model {
    pub preferences: Preferences,
    pub today: Rc<Today>,
    pub profile: Profile,
    pub session: Session,
    pub players: Players,
    pub seats: Rc<Seats>,
    pub navigator: Rc<Navigator>,
    pub launcher: Rc<Launcher>,
    pub undo: Rc<Undo>,
    pub soundtrack: Rc<Soundtrack>,
    /// How many levels the water had passed when the map was last in view. It runs on from there.
    pub passed_on_map: Cell<u32>,
    /// The levels that have been in the editor, whose changes can be undone until the program ends.
    drafts: RefCell<HashMap<LevelId, Rc<RefCell<Draft>>>>,
    hints: Rc<Hints>,
    autosave: Rc<Autosave>,
    _companion: Rc<Companion>,
}

impl Model {
    /// The parts that follow the session hear of each update in this order, and before any widget.
    pub fn new(
        preferences: Preferences,
        storage: StorageWorker,
        clock: Rc<dyn Clock>,
        speaker: Box<dyn Fn(Order)>,
    ) -> Rc<Self> {
        let today = Today::new(clock.clone());
        let profile = Profile::open(storage, clock.clone());
        let session = Session::new(clock.clone(), &profile, &preferences);
        let autosave = Autosave::follow(&session, &profile);
        let navigator = Navigator::new(&session, &profile);
        let undo = Undo::follow(&navigator, &session, &profile);
        let players = Players::new(&session);
        let hints = Hints::follow(&session);
        let seats = Seats::follow(&session, &preferences);
        let soundtrack = Soundtrack::follow(&navigator, &preferences, clock.clone(), speaker);
        let companion = Companion::follow(&session, &players, clock);
        let launcher = Launcher::new(&navigator, &profile, &seats, &preferences, &today);
        let passed_on_map = Cell::new(profile.progress().passed());
        Rc::new(Self {
            preferences,
            today,
            profile,
            session,
            players,
            seats,
            navigator,
            launcher,
            undo,
            soundtrack,
            passed_on_map,
            drafts: RefCell::default(),
            hints,
            autosave,
            _companion: companion,
        })
    }

    /// Calls `changed` when the profile, a preference or the date changes, while `owner` lives.
    pub fn watch<T: IsA<glib::Object>>(&self, owner: &T, changed: impl Fn(&T) + Clone + 'static) {
        self.profile.changes.watch(owner, changed.clone());
        signal::watch(owner, &*self.preferences, "changed", changed.clone());
        self.today.changes.watch(owner, changed);
    }

    /// Looks for what may have changed while the player was in another program, or asleep.
    pub fn refresh(&self) {
        self.today.check();
        self.profile.look_for_mended_files();
        self.navigator.look_for_edited_levels();
    }

    /// Frees the seat of a pad that has gone, and pauses if somebody was playing with it.
    pub fn lose_pad(&self, pad: Pad, was_in_use: bool) {
        self.seats.remove(Device::Pad(pad));
        if !was_in_use {
            return;
        }
        self.session.set_pause_reason(Pause::UntilResumed, true);
        // The next press could be either player's.
        let has_seats_at_stake = |game: &Game| {
            game.setup().has_two_people() && game.is_scored() && game.is_in_progress()
        };
        if self.seats.party().is_empty() && self.session.read(has_seats_at_stake) == Some(true) {
            self.launcher.change_seats();
        }
    }

    /// Adds levels from outside to the player's own, and plays the first.
    pub fn receive_levels(&self, levels: Vec<Level>) {
        receiving::receive(self, levels);
    }

    /// Asks before quitting, if that would lose a game. Says whether it has.
    ///
    /// It always asks a player with one switch, who may be unable to start Spillway again.
    pub fn ask_before_quitting(&self) -> bool {
        self.session.finish_if_decided();
        let is_unsaved = |game: &Game| game.is_in_progress() && game.slot().is_none();
        let loses_a_game = self.session.read(is_unsaved) == Some(true);
        let asks = loses_a_game || self.preferences.boolean("scanning");
        if asks {
            self.navigator.ask(Question::Quit { loses_a_game });
        }
        asks
    }

    /// Asks whether to turn scanning on.
    pub fn offer_scanning(&self) {
        self.navigator.ask(Question::TurnOnScanning);
    }

    /// Writes everything as it stands at this moment. The error says what was not saved, and why.
    pub fn save_and_wait(&self) -> Result<(), String> {
        self.session.finish_if_decided();
        if let Screen::Editor(id) = self.navigator.screen() {
            self.profile.discard_if_blank(&id);
        }
        self.autosave.save();
        self.profile.sync_and_wait()
    }
}
