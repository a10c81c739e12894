//! The one owner of the running game, its pauses and its timeout.

mod pace;
mod watching;

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;
use std::time::Duration;

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use self::pace::Stopwatch;
pub use self::watching::Watching;
use super::timer::Timer;
use crate::game::{Event, Game, Millis, Phase, Replay, Scene};

/// Why play stands still. It runs when there is no reason left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// Asked for, or caused by leaving the window. Only the player ends it.
    Player,
    Menu,
    Dialog,
    /// A file chooser, which may be another program’s window.
    Chooser,
}

/// What the session tells its views after every change.
#[derive(Debug, Clone, glib::Boxed)]
#[boxed_type(name = "SpillwayUpdate")]
pub struct Update {
    pub scene: Scene,
    pub events: Vec<Event>,
    /// A game stands still, and must be hidden. A replay has nothing to hide.
    pub paused: bool,
    /// Present when the scene is from a replay.
    pub watching: Option<Watching>,
    /// The scene does not follow from the last one: whatever is left of that must go.
    pub fresh: bool,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Session {
        pub game: RefCell<Option<Game>>,
        /// While there is one, it runs and the game stands still.
        pub replay: RefCell<Option<Replay>>,
        pub replay_speed: Cell<u32>,
        pub pauses: RefCell<Vec<Pause>>,
        /// Present while play runs.
        pub stopwatch: Cell<Option<Stopwatch>>,
        pub timer: Timer,
        pub flow_steps: Cell<u32>,
        /// The level that the views were last told of.
        pub level: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &str = "SpillwaySession";
        type Type = super::Session;
    }

    impl ObjectImpl for Session {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("updated")
                    .param_types([Update::static_type()])
                    .build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct Session(ObjectSubclass<imp::Session>);
}

impl Default for Session {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Session {
    pub fn connect_updated(&self, updated: impl Fn(&Update) + 'static) {
        let closure = glib::closure_local!(move |_: &Self, update: &Update| updated(update));
        self.connect_closure("updated", false, closure);
    }

    /// Asks the game a question, if there is a game.
    pub fn read<T>(&self, ask: impl FnOnce(&Game) -> T) -> Option<T> {
        self.imp().game.borrow().as_ref().map(ask)
    }

    /// What there is to see: the replay if one is being watched, or else the game.
    pub fn scene(&self) -> Option<Scene> {
        (self.read_replay(Replay::scene)).or_else(|| self.read(Game::scene))
    }

    pub fn start(&self, game: Game) {
        self.imp().game.replace(Some(game));
        self.imp().replay.take();
        self.imp().stopwatch.take();
        self.refresh();
    }

    /// Holds a game that waits for the player.
    pub fn park(&self, game: Game) {
        self.set_paused(Pause::Player, true);
        self.start(game);
    }

    /// Tells the views everything anew.
    pub fn refresh(&self) {
        self.publish(self.catch_up(), true);
    }

    /// Gives the game a command, at the present moment of play.
    pub fn command(&self, command: impl FnOnce(&mut Game, &mut Vec<Event>)) {
        let mut events = self.catch_up();
        if let Some(game) = &mut *self.imp().game.borrow_mut() {
            command(game, &mut events);
        }
        self.publish(events, false);
    }

    pub fn set_paused(&self, reason: Pause, paused: bool) {
        if self.is_paused_by(reason) == paused {
            return;
        }
        let events = self.catch_up();
        let mut pauses = self.imp().pauses.take();
        pauses.retain(|held| *held != reason);
        pauses.extend(paused.then_some(reason));
        self.imp().pauses.replace(pauses);
        self.publish(events, false);
    }

    pub fn is_paused_by(&self, reason: Pause) -> bool {
        self.imp().pauses.borrow().contains(&reason)
    }

    /// Sets how many steps of the water through a cell can be seen, and so are worth waking for.
    pub fn set_flow_steps(&self, steps: u32) {
        if self.imp().flow_steps.replace(steps) != steps && self.imp().timer.is_running() {
            self.imp().timer.start(Duration::ZERO, self, Self::tick);
        }
    }

    /// Brings the game up to the present, as before saving it.
    pub fn tick(&self) {
        self.publish(self.catch_up(), false);
    }

    /// Passes the time measured since the last call on to whatever is running.
    fn catch_up(&self) -> Vec<Event> {
        let (imp, mut events) = (self.imp(), Vec::new());
        let Some(mut stopwatch) = imp.stopwatch.get() else {
            return events;
        };
        let elapsed = stopwatch.lap(glib::monotonic_time());
        imp.stopwatch.set(Some(stopwatch));
        if self.is_watching() {
            self.advance_replay(elapsed, &mut events);
        } else if let Some(game) = &mut *imp.game.borrow_mut() {
            game.advance(elapsed, &mut events);
        }
        events
    }

    fn publish(&self, events: Vec<Event>, fresh: bool) {
        let Some(scene) = self.scene() else {
            return self.schedule(false, None);
        };
        let imp = self.imp();
        let fresh = imp.level.replace(scene.level) != scene.level || fresh;
        let playing = !self.is_watching() && scene.phase == Phase::Playing;
        if !self.is_watching() && !playing {
            // A finished round waits for the player anyway, and the next starts when asked for.
            (imp.pauses.borrow_mut()).retain(|held| *held != Pause::Player);
        }
        let held = !imp.pauses.borrow().is_empty();
        let watching = self.read_replay(|replay| Watching::of(replay, held));
        let sleep = pace::until_next_change(&scene.round, imp.flow_steps.get());
        match watching {
            Some(watching) => self.schedule(watching.running, Some(self.replay_sleep(sleep))),
            None => self.schedule(playing && !held, sleep),
        }

        let update = Update {
            scene,
            events,
            paused: playing && held,
            watching,
            fresh,
        };
        self.emit_by_name::<()>("updated", &[&update]);
    }

    /// Keeps time while `running`, and wakes after `sleep` if anything is due.
    fn schedule(&self, running: bool, sleep: Option<Millis>) {
        let imp = self.imp();
        imp.stopwatch.set(running.then(|| {
            let mut stopwatch =
                (imp.stopwatch.get()).unwrap_or(Stopwatch::start(glib::monotonic_time()));
            stopwatch.expected = sleep;
            stopwatch
        }));
        match sleep.filter(|_| running) {
            Some(sleep) => imp
                .timer
                .start(Duration::from_millis(sleep), self, Self::tick),
            None => imp.timer.stop(),
        }
    }
}
