//! The game or replay in view, its time and its pauses.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use super::timekeeping::{self, Stopwatch};
use super::update::Watching;
use super::{Abilities, Cause, Update};
use crate::clock::{Clock, Timer};
use crate::game::{Command, Event, Game, Millis, Outlook, Phase, Record, Replay, Scene, Seat};

/// A record may hold any number of moves in one instant. Only the last few are shown happening.
const MOST_REPLAY_EVENTS: usize = 16;

/// Why play stands still. It runs when there is no reason left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// Asked for, or caused by leaving the window. Only the player ends it.
    UntilResumed,
    Menu,
    Dialog,
    /// A file chooser, which may be another program’s window.
    Chooser,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Playing(Box<Game>),
    Watching(Box<Replay>),
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Session)]
    pub struct Session {
        #[property(get)]
        pub abilities: Cell<Abilities>,
        /// How many steps of the water through a cell can be seen, and so are worth waking for.
        #[property(get, set = Self::set_flow_steps)]
        pub flow_steps: Cell<u32>,
        #[property(get, set)]
        pub replay_speed: Cell<u32>,

        pub(super) state: RefCell<State>,
        pub pauses: RefCell<Vec<Pause>>,
        pub last_outlook: Cell<Option<Outlook>>,
        /// Until this time on the monotonic clock, no move counts.
        pub moves_count_from: Cell<i64>,
        pub timer: OnceCell<Timer>,
        /// Present while play runs.
        pub stopwatch: Cell<Option<Stopwatch>>,
    }

    impl Session {
        fn set_flow_steps(&self, steps: u32) {
            let session = self.obj();
            if self.flow_steps.replace(steps) != steps && session.timer().is_running() {
                session
                    .timer()
                    .start(Duration::ZERO, &*session, super::Session::tick);
            }
        }
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &str = "SpillwaySession";
        type Type = super::Session;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Session {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 3]> = LazyLock::new(|| {
                [
                    Signal::builder("updated")
                        .param_types([Update::static_type()])
                        .build(),
                    Signal::builder("finished").build(),
                    Signal::builder("closing").build(),
                ]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct Session(ObjectSubclass<imp::Session>);
}

impl Session {
    pub fn new(clock: Rc<dyn Clock>) -> Self {
        let session: Self = glib::Object::new();
        session.imp().timer.get_or_init(|| Timer::on(clock));
        session
    }

    /// Updates come while there is a game or a replay in view, and never when idle.
    pub fn connect_updated(&self, updated: impl Fn(&Update) + 'static) {
        let closure = glib::closure_local!(move |_: &Self, update: &Update| updated(update));
        self.connect_closure("updated", false, closure);
    }

    /// The same, but after every widget has been brought up to date.
    pub fn connect_updated_last(&self, updated: impl Fn(&Update) + 'static) {
        let closure = glib::closure_local!(move |_: &Self, update: &Update| updated(update));
        self.connect_closure("updated", true, closure);
    }

    /// Called at the moment that the game in view ends, and so once for each game.
    pub fn connect_finished(&self, finished: impl Fn(&Game) + 'static) {
        self.connect_game_signal("finished", finished);
    }

    /// Called just before a game goes out of view.
    pub fn connect_closing(&self, closing: impl Fn(&Self) + 'static) {
        let closure = glib::closure_local!(move |session: &Self| closing(session));
        self.connect_closure("closing", false, closure);
    }

    /// Keeps a property of `target` true while the session has all of these abilities.
    pub fn bind_ability(&self, needed: Abilities, target: &impl IsA<glib::Object>, property: &str) {
        self.bind_property("abilities", target, property)
            .transform_to(move |_, abilities: Abilities| Some(abilities.contains(needed)))
            .sync_create()
            .build();
    }

    /// Asks the game in view a question, if there is one.
    pub fn read<T>(&self, ask: impl FnOnce(&Game) -> T) -> Option<T> {
        match &*self.imp().state.borrow() {
            State::Playing(game) => Some(ask(game)),
            State::Idle | State::Watching(_) => None,
        }
    }

    pub fn read_replay<T>(&self, ask: impl FnOnce(&Replay) -> T) -> Option<T> {
        match &*self.imp().state.borrow() {
            State::Watching(replay) => Some(ask(replay)),
            State::Idle | State::Playing(_) => None,
        }
    }

    pub fn scene(&self) -> Option<Scene> {
        self.read(Game::scene)
            .or_else(|| self.read_replay(Replay::scene))
    }

    /// The record of what is in view.
    pub fn record(&self) -> Option<Record> {
        let played = self.read(|game| game.record().dated(&self.timer().clock().timestamp()));
        played.or_else(|| self.read_replay(|replay| replay.record().clone()))
    }

    /// Brings a game into view. One that is `paused` waits until the player is ready.
    pub(super) fn open_game(&self, game: Game, paused: bool) {
        self.open(State::Playing(game.into()), paused);
    }

    pub(super) fn open_replay(&self, replay: Replay) {
        self.open(State::Watching(replay.into()), false);
    }

    /// Goes idle, and gives the game that was in view.
    pub(super) fn close(&self) -> Option<Game> {
        self.catch_up_and(Game::finish_if_decided);
        if self.read(|_| ()).is_some() {
            self.emit_by_name::<()>("closing", &[]);
        }
        let state = self.imp().state.take();
        self.schedule(false, None);
        self.update_abilities();
        match state {
            State::Playing(game) => Some(*game),
            State::Idle | State::Watching(_) => None,
        }
    }

    /// Makes a move at the present moment of play, unless play stands still.
    pub fn command(&self, seat: Seat, command: Command) {
        let is_too_soon = self.timer().clock().monotonic() < self.imp().moves_count_from.get();
        if !self.is_paused() && !is_too_soon {
            self.change_game(Cause::Move, |game, events| {
                game.apply_as(seat, command, events)
            });
        }
    }

    /// Drops the moves that come this soon in the game in view.
    pub(super) fn ignore_moves_for(&self, time: Duration) {
        let now = self.timer().clock().monotonic();
        self.imp()
            .moves_count_from
            .set(now + time.as_micros() as i64);
    }

    pub fn start_countdown(&self) {
        self.change_game(Cause::Move, |game, events| game.advance(1, events));
    }

    pub fn mark_hinted(&self) {
        self.change_game(Cause::Move, |game, _| game.mark_hinted());
    }

    pub fn next_round(&self) {
        self.change_game(Cause::Move, |game, _| game.next_round());
    }

    /// Spares a player who is leaving the wait for water whose end is certain.
    pub(super) fn finish_if_decided(&self) {
        self.change_game(Cause::Time, Game::finish_if_decided);
    }

    pub fn end_game(&self) {
        self.change_game(Cause::Move, Game::give_up);
    }

    /// Stops the replay, and takes one `step` in it.
    pub fn step(&self, step: fn(&mut Replay)) {
        self.store_pause_reason(Pause::UntilResumed, true);
        self.change_replay(step);
    }

    pub fn seek(&self, time: Millis) {
        self.change_replay(|replay| replay.seek(time, &mut Vec::new()));
    }

    pub fn set_pause_reason(&self, reason: Pause, applies: bool) {
        if self.is_paused_by(reason) != applies {
            self.store_pause_reason(reason, applies);
            self.change_game(Cause::Pause, |_, _| {});
        }
    }

    /// Pauses or resumes. A replay that has run to its end starts again.
    pub fn toggle_pause(&self) {
        let ended = self.read_replay(Replay::has_ended).unwrap_or(false);
        if ended {
            self.seek(0);
        }
        self.set_pause_reason(
            Pause::UntilResumed,
            !ended && !self.is_paused_by(Pause::UntilResumed),
        );
    }

    pub fn is_paused_by(&self, reason: Pause) -> bool {
        self.imp().pauses.borrow().contains(&reason)
    }

    /// Whether a menu, dialog or file chooser is open.
    pub fn is_covered(&self) -> bool {
        self.imp()
            .pauses
            .borrow()
            .iter()
            .any(|reason| *reason != Pause::UntilResumed)
    }

    /// Brings what is in view up to the present, and sends an update.
    pub fn tick(&self) {
        self.change_game(Cause::Time, |_, _| {});
    }

    /// The same, for a view that has been turned, or given another queue or other keys to name.
    pub fn redraw(&self) {
        self.change_game(Cause::Redraw, |_, _| {});
    }

    fn connect_game_signal(&self, signal: &str, handler: impl Fn(&Game) + 'static) {
        let closure = glib::closure_local!(move |session: &Self| {
            session.read(Game::clone).inspect(&handler);
        });
        self.connect_closure(signal, false, closure);
    }

    fn open(&self, state: State, paused: bool) {
        self.close();
        self.imp().state.replace(state);
        self.ignore_moves_for(Duration::ZERO);
        self.store_pause_reason(Pause::UntilResumed, paused);
        self.publish(Cause::Opened, Vec::new());
    }

    fn store_pause_reason(&self, reason: Pause, applies: bool) {
        let mut pauses = self.imp().pauses.borrow_mut();
        pauses.retain(|other| *other != reason);
        pauses.extend(applies.then_some(reason));
    }

    fn is_paused(&self) -> bool {
        !self.imp().pauses.borrow().is_empty()
    }

    fn change_game(&self, cause: Cause, change: impl FnOnce(&mut Game, &mut Vec<Event>)) {
        let round_before = self.round_number();
        let events = self.catch_up_and(change);
        if self.round_number() == round_before {
            self.publish(cause, events);
        } else {
            self.publish(Cause::NextRound, events);
        }
    }

    fn change_replay(&self, change: impl FnOnce(&mut Replay)) {
        if let State::Watching(replay) = &mut *self.imp().state.borrow_mut() {
            change(replay);
        }
        self.imp().stopwatch.take();
        self.publish(Cause::Seek, Vec::new());
    }

    fn round_number(&self) -> Option<u32> {
        self.read(Game::round_number)
            .or_else(|| self.read_replay(Replay::round_number))
    }

    /// Passes on the time measured since the last call, and then makes `change` to a game.
    ///
    /// Nothing else changes a game in view, so only here can one finish.
    fn catch_up_and(&self, change: impl FnOnce(&mut Game, &mut Vec<Event>)) -> Vec<Event> {
        let was_in_play = self.read(Game::is_over) == Some(false);
        let mut events = Vec::new();
        match (&mut *self.imp().state.borrow_mut(), self.lap()) {
            (State::Playing(game), elapsed) => {
                if let Some(elapsed) = elapsed {
                    game.advance(elapsed, &mut events);
                }
                change(game, &mut events);
            }
            (State::Watching(replay), Some(elapsed)) => {
                let speed = Millis::from(self.replay_speed().max(1));
                replay.seek(replay.time() + elapsed * speed, &mut events);
                events.drain(..events.len().saturating_sub(MOST_REPLAY_EVENTS));
            }
            (State::Watching(_), None) | (State::Idle, _) => {}
        }
        if was_in_play && self.read(Game::is_over) == Some(true) {
            self.emit_by_name::<()>("finished", &[]);
        }
        events
    }

    /// The time of play since the last lap. `None` if play was not running.
    fn lap(&self) -> Option<Millis> {
        let mut stopwatch = self.imp().stopwatch.get()?;
        let elapsed = stopwatch.lap(self.timer().clock().monotonic());
        self.imp().stopwatch.set(Some(stopwatch));
        Some(elapsed)
    }

    /// Sets the next wake-up, and sends an update.
    fn publish(&self, cause: Cause, events: Vec<Event>) {
        let Some(scene) = self.scene() else {
            return;
        };
        let watching = self.read_replay(|replay| Watching {
            time: replay.time(),
            length: replay.length(),
            running: !self.is_paused() && !replay.has_ended(),
        });
        let is_playing = watching.is_none() && scene.phase == Phase::Playing;
        let is_puzzle = is_playing && scene.round.is_puzzle();
        if is_puzzle {
            // It has no clock to stop, and nothing to hide.
            self.store_pause_reason(Pause::UntilResumed, false);
        }
        let outlook = Outlook::of(&scene);
        let sleep = timekeeping::until_next_change(&scene.round, &outlook, self.flow_steps());
        if let Some(Watching { running, .. }) = watching {
            self.schedule(
                running,
                Some(timekeeping::in_replay(sleep, self.replay_speed())),
            );
        } else if is_playing {
            self.schedule(!self.is_paused() && !scene.awaits_start, sleep);
        } else {
            // A finished round waits for the player anyway, and the next starts when asked for.
            self.store_pause_reason(Pause::UntilResumed, false);
            self.schedule(false, None);
        }
        self.update_abilities();
        let before = self.imp().last_outlook.replace(Some(outlook.clone()));
        let before = before.filter(|_| !cause.is_new_board());
        let update = Update {
            news: before.map_or(Vec::new(), |before| outlook.news_since(&before)),
            cause,
            scene,
            outlook,
            events,
            paused: is_playing && !is_puzzle && self.is_paused(),
            watching,
        };
        self.emit_by_name::<()>("updated", &[&update]);
    }

    fn update_abilities(&self) {
        let abilities = match &*self.imp().state.borrow() {
            State::Idle => Abilities::empty(),
            State::Playing(game) => Abilities::in_game(game, self.is_paused()),
            State::Watching(replay) => Abilities::in_replay(replay),
        };
        if self.imp().abilities.replace(abilities) != abilities {
            self.notify_abilities();
        }
    }

    /// Keeps time while `running`, and wakes after `sleep` if anything is due.
    fn schedule(&self, running: bool, sleep: Option<Millis>) {
        let imp = self.imp();
        imp.stopwatch.set(running.then(|| {
            let started = || Stopwatch::start(self.timer().clock().monotonic());
            let mut stopwatch = imp.stopwatch.get().unwrap_or_else(started);
            stopwatch.expected = sleep;
            stopwatch
        }));
        match sleep.filter(|_| running) {
            Some(sleep) => self
                .timer()
                .start(Duration::from_millis(sleep), self, Self::tick),
            None => self.timer().stop(),
        }
    }

    fn timer(&self) -> &Timer {
        self.imp()
            .timer
            .get()
            .expect("set when the session is made")
    }
}
