//! Follows how the player is getting on, and decides what help to offer.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use glib::clone;
use gtk::gio::prelude::*;

use super::{Cause, Profile, Session, Update};
use crate::game::{
    Event, Game, LevelId, Mode, Pace, Phase, Scene, Setup, Target, campaign, lesson, puzzle,
};
use crate::preferences::Preferences;
use crate::storage::Entry;

const LOSSES_BEFORE_HELP: u32 = 2;
const EASY_WINS_BEFORE_OFFER: u32 = 3;

/// What there is to say of a game that is over, besides its score.
#[derive(Debug, Clone, Default)]
pub struct Summary {
    /// The place that it has earned in the high scores.
    pub high_score: Option<Entry>,
    /// The streak, after a daily game that counts for it.
    pub streak: u32,
    /// Its board has been lost twice running, so the player is offered an easier way.
    pub is_stuck: bool,
    /// It is the third easy win running, so the player is offered a brisker pace.
    pub offers_brisker_pace: bool,
    /// It is a win that has beaten the player's best.
    pub is_new_best: bool,
    /// It is a win on an own level or a named puzzle, and another follows.
    pub has_next_level: bool,
    /// It is the first win on the level that opens a chapter's puzzles.
    pub opens_puzzles: bool,
}

/// The board that was last lost, and how many times running.
struct Losses {
    setup: Setup,
    own_level: Option<LevelId>,
    count: u32,
}

pub struct Coach {
    profile: Profile,
    preferences: Preferences,
    gives_tips: Cell<bool>,
    /// The best score from before the game in view.
    best: Cell<Option<i64>>,
    /// The same for each game that has ended, by its id, as its result may be shown again.
    bests_before: RefCell<HashMap<u64, Option<i64>>>,
    losses: RefCell<Option<Losses>>,
    /// The pace that the latest games would have been won at too, and how many they are.
    easy_wins: Cell<Option<(Pace, u32)>>,
    /// The id of the game whose result offers a brisker pace.
    offered_after: Cell<Option<u64>>,
}

impl Coach {
    pub(super) fn follow(
        session: &Session,
        profile: &Profile,
        preferences: &Preferences,
    ) -> Rc<Self> {
        let coach = Rc::new(Self {
            profile: profile.clone(),
            preferences: preferences.clone(),
            gives_tips: Cell::default(),
            best: Cell::default(),
            bests_before: RefCell::default(),
            losses: RefCell::default(),
            easy_wins: Cell::default(),
            offered_after: Cell::default(),
        });
        session.connect_updated(clone!(
            #[weak]
            coach,
            #[weak]
            session,
            move |update| coach.note_update(&session, update)
        ));
        session.connect_finished(clone!(
            #[weak]
            coach,
            move |game| {
                if game.is_scored() {
                    coach
                        .bests_before
                        .borrow_mut()
                        .insert(game.id(), coach.best.get());
                }
                if game.is_scored() && !game.round().is_puzzle() {
                    coach.count_losses(game);
                    coach.count_easy_wins(game);
                }
            }
        ));
        coach
    }

    /// Whether the board in view has tips. That is decided once for each board.
    pub fn gives_tips(&self) -> bool {
        self.gives_tips.get()
    }

    /// The scores to aim for in the game or replay in view.
    pub fn targets(&self, scene: &Scene) -> Vec<Target> {
        Target::all_in(scene, self.best.get())
    }

    pub fn summary(&self, game: &Game) -> Summary {
        if !game.is_over() || !game.is_scored() {
            return Summary::default();
        }
        // A replay can deal a level that is still locked, and skipping must not unlock another.
        let is_locked = game.setup().campaign_level() > Some(self.profile.progress().frontier());
        let day = game.setup().day().filter(|_| !game.setup().chosen_seed);
        let is_first_win = game.round().is_passed() && self.best.get().is_none();
        let is_first_of_chapter = |level| puzzle::opened_by(campaign::chapter(level)) == level;
        Summary {
            high_score: self.profile.high_score_of(game),
            streak: day.map_or(0, |day| self.profile.progress().streak(day)),
            is_new_best: game.round().is_passed()
                && self.best.get().is_some_and(|best| game.score() > best),
            opens_puzzles: is_first_win
                && !is_locked
                && game
                    .setup()
                    .campaign_level()
                    .is_some_and(is_first_of_chapter),
            is_stuck: !is_locked
                && !game.round().is_puzzle()
                && self.losses_on_board_of(game) >= LOSSES_BEFORE_HELP,
            offers_brisker_pace: self.offered_after.get() == Some(game.id()),
            ..Summary::default()
        }
    }

    /// Whether the player has yet to win a round. The first release kept no note of that.
    pub(super) fn is_new_player(&self) -> bool {
        !self.preferences.boolean("has-won")
            && self.profile.progress().frontier() == 1
            && !self.profile.scores().has_won_a_level()
    }

    fn note_update(&self, session: &Session, update: &Update) {
        let scene = &update.scene;
        let is_live = update.watching.is_none();
        let is_race = !scene.round.is_puzzle();
        let has_goal = is_race && scene.round.terms().needs > 0;
        if update.cause.is_new_board() {
            let wants_tips = || scene.setup.mode == Mode::Lesson || self.is_new_player();
            // A tip could point elsewhere than the moves that Rewind has found.
            let is_rewound = scene.rewind_advice.is_some();
            self.gives_tips
                .set(is_live && has_goal && !is_rewound && wants_tips());
        }

        // The first piece of a try ends the one before it, whose result may be the score to beat.
        let is_first_move = update.cause == Cause::Move
            && scene.queue().placed == 1
            && scene.phase == Phase::Playing;
        if update.cause == Cause::Opened || is_first_move {
            let best_for = |game: &Game| {
                let before = self.bests_before.borrow().get(&game.id()).copied();
                let best = before.unwrap_or_else(|| self.profile.best_for(game));
                best.filter(|_| !game.is_practice())
            };
            self.best.set(session.read(best_for).flatten());
        }

        let counts = is_live && is_race && !scene.is_practice && scene.setup.mode.is_listed();
        let has_placed = update
            .events
            .iter()
            .any(|event| matches!(event, Event::Placed { .. }));
        let has_passed =
            is_live && update.events.contains(&Event::Ended) && scene.round.is_passed();
        if counts && has_placed || has_passed && scene.setup.lesson_level() == Some(lesson::RACE) {
            self.preferences.remember("has-played", true);
        }
        if counts && has_passed && has_goal {
            self.preferences.remember("has-won", true);
        }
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
