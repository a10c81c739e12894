//! The game or replay in view, its time and its pauses.

mod publish;
mod timekeeping;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use glib::clone::{Downgrade, Upgrade};
use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use self::timekeeping::Stopwatch;
use super::{Abilities, Cause, Coach, Hands, Profile, Update};
use crate::clock::{Clock, Timer};
use crate::game::{Command, Event, Game, Millis, Record, Replay, Scene, Seat, Side, Stroke};
use crate::preferences::Preferences;
use crate::signal::Follower;

/// How long a result stays dead, so that a press that was meant for the board misses it.
const RESULT_GUARD: Duration = Duration::from_millis(1000);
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

/// What has come to pass since the last update.
#[derive(Default)]
struct Happenings {
    events: Vec<Event>,
    on_the_way: Vec<Scene>,
}

struct Parts {
    profile: Profile,
    coach: Coach,
    /// Runs until the next visible change.
    timer: Timer,
    /// While it runs, no move counts.
    guard: Timer,
}

/// An update, as a signal carries it.
#[derive(Clone, glib::Boxed)]
#[boxed_type(name = "SpillwayUpdate")]
struct SharedUpdate(Rc<Update>);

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
        pub hands: Cell<Hands>,
        pub latest: RefCell<Option<Rc<Update>>>,
        pub(super) parts: OnceCell<Parts>,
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
            static SIGNALS: LazyLock<[Signal; 4]> = LazyLock::new(|| {
                [
                    Signal::builder("updated")
                        .param_types([SharedUpdate::static_type()])
                        .build(),
                    Signal::builder("laid").build(),
                    Signal::builder("finished").build(),
                    Signal::builder("closing").build(),
                ]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// Besides `updated`, it emits three signals for a game, each before the update that follows:
    /// `laid` when a piece is laid, `finished` at the moment that it ends, and `closing` as it goes out of view.
    pub struct Session(ObjectSubclass<imp::Session>);
}

impl Session {
    pub fn new(clock: Rc<dyn Clock>, profile: &Profile, preferences: &Preferences) -> Self {
        let session: Self = glib::Object::new();
        session.imp().parts.get_or_init(|| Parts {
            profile: profile.clone(),
            coach: Coach::new(profile, preferences),
            timer: Timer::on(clock.clone()),
            guard: Timer::on(clock),
        });
        session
    }

    /// Gives each update to `follower` while that lives. None comes when the session is idle.
    pub fn follow<T: Follower>(&self, follower: &T, updated: impl Fn(&T, &Update) + 'static) {
        self.connect_closure("updated", false, with_update(follower, updated));
    }

    /// The same, but after every widget has been brought up to date.
    pub fn follow_last<T: Follower>(&self, follower: &T, updated: impl Fn(&T, &Update) + 'static) {
        self.connect_closure("updated", true, with_update(follower, updated));
    }

    /// The last update, unless the session is idle.
    pub fn latest(&self) -> Option<Rc<Update>> {
        self.imp().latest.borrow().clone()
    }

    pub fn hands(&self) -> Hands {
        self.imp().hands.get()
    }

    pub(super) fn change_hands(&self, cause: Cause, change: impl FnOnce(&mut Hands)) {
        self.set_hands(change);
        self.change_game(cause, |_, _| {});
    }

    /// The same with no update, for a change that does not show by itself.
    pub(super) fn set_hands(&self, change: impl FnOnce(&mut Hands)) {
        let mut hands = self.hands();
        change(&mut hands);
        self.imp().hands.set(hands);
    }

    pub(super) fn coach(&self) -> &Coach {
        &self.parts().coach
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
        self.imp().latest.take();
        self.parts().guard.stop();
        self.schedule(false, None);
        self.update_abilities();
        match state {
            State::Playing(game) => Some(*game),
            State::Idle | State::Watching(_) => None,
        }
    }

    /// Makes a player's move at the present moment, unless play stands still.
    ///
    /// It is from the queue that is theirs, or that they have chosen.
    pub(super) fn command(&self, player: Seat, command: Command) {
        if self.is_paused() || self.parts().guard.is_running() {
            return;
        }
        self.set_hands(|hands| {
            hands.warned[player] = false;
            hands.stroke = None;
        });
        let seat = [self.hands().queue, Seat::Second][player];
        self.change_game(Cause::Move, |game, events| {
            game.apply_as(seat, command, events)
        });
    }

    /// Takes a stroke one step on. The cursor goes with it.
    pub(super) fn draw(&self, stroke: Stroke, side: Side) {
        if self.parts().guard.is_running() {
            return;
        }
        match self.read(|game| stroke.step(game.round(), side)) {
            Some(Ok((stroke, moves))) => {
                self.set_hands(|hands| {
                    hands.cursors[Seat::First] = stroke.head;
                    hands.stroke = Some(stroke);
                });
                self.change_game(Cause::Move, |game, events| {
                    (moves.into_iter()).for_each(|made| game.apply(Command::Tray(made), events))
                });
            }
            Some(Err(refusal)) => self.change_game(Cause::Move, |_, events| events.extend(refusal)),
            None => {}
        }
    }

    /// Drops the presses that come this soon.
    pub(super) fn guard_for(&self, time: Duration) {
        self.parts().guard.start(time, self, Self::tick);
    }

    pub(super) fn guard_result(&self) {
        self.guard_for(RESULT_GUARD);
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

    fn open(&self, state: State, paused: bool) {
        self.close();
        self.imp().state.replace(state);
        self.store_pause_reason(Pause::UntilResumed, paused);
        self.publish(Cause::Opened, Happenings::default());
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
        let happenings = self.catch_up_and(change);
        let is_piece = |event: &Event| matches!(event, Event::Placed { .. });
        if cause == Cause::Move && happenings.events.iter().any(is_piece) {
            self.emit_by_name::<()>("laid", &[]);
        }
        if self.round_number() == round_before {
            self.publish(cause, happenings);
        } else {
            self.publish(Cause::NextRound, happenings);
        }
    }

    fn change_replay(&self, change: impl FnOnce(&mut Replay)) {
        if let State::Watching(replay) = &mut *self.imp().state.borrow_mut() {
            change(replay);
        }
        self.imp().stopwatch.take();
        self.publish(Cause::Seek, Happenings::default());
    }

    fn round_number(&self) -> Option<u32> {
        self.read(Game::round_number)
            .or_else(|| self.read_replay(Replay::round_number))
    }

    /// Passes on the time measured since the last call, and then makes `change` to a game.
    ///
    /// Nothing else changes a game in view, so only here can one finish.
    fn catch_up_and(&self, change: impl FnOnce(&mut Game, &mut Vec<Event>)) -> Happenings {
        let was_in_play = self.read(Game::is_over) == Some(false);
        let (mut events, mut on_the_way) = (Vec::new(), Vec::new());
        match (&mut *self.imp().state.borrow_mut(), self.lap()) {
            (State::Playing(game), elapsed) => {
                if let Some(elapsed) = elapsed {
                    game.advance(elapsed, &mut events);
                }
                change(game, &mut events);
            }
            (State::Watching(replay), Some(elapsed)) => {
                let speed = Millis::from(self.replay_speed().max(1));
                let time = replay.time() + elapsed * speed;
                on_the_way = replay.play_on(time, MOST_REPLAY_EVENTS, &mut events);
                events.drain(..events.len().saturating_sub(MOST_REPLAY_EVENTS));
            }
            (State::Watching(_), None) | (State::Idle, _) => {}
        }
        if was_in_play && self.read(Game::is_over) == Some(true) {
            self.read(|game| self.coach().note_finished(game));
            self.emit_by_name::<()>("finished", &[]);
        }
        Happenings { events, on_the_way }
    }

    /// The time of play since the last lap. `None` if play was not running.
    fn lap(&self) -> Option<Millis> {
        let mut stopwatch = self.imp().stopwatch.get()?;
        let elapsed = stopwatch.lap(self.timer().clock().monotonic());
        self.imp().stopwatch.set(Some(stopwatch));
        Some(elapsed)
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
        &self.parts().timer
    }

    fn parts(&self) -> &Parts {
        self.imp()
            .parts
            .get()
            .expect("set when the session is made")
    }
}

fn with_update<T: Follower>(
    follower: &T,
    updated: impl Fn(&T, &Update) + 'static,
) -> glib::RustClosure {
    let follower = Downgrade::downgrade(follower);
    glib::closure_local!(move |_: &Session, update: &SharedUpdate| {
        follower.upgrade().inspect(|it| updated(it, &update.0));
    })
}
