//! The one owner of the running game, its pauses and its timeout.

mod pace;

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;
use std::time::Duration;

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use self::pace::Stopwatch;
use super::timer::Timer;
use crate::game::{Event, Game, Phase, Scene};

/// Why play stands still. It runs when there is no reason left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// Asked for, or caused by leaving the window. Only the player ends it.
    Player,
    Menu,
    Dialog,
}

/// What the session tells its views after every change.
#[derive(Debug, Clone, glib::Boxed)]
#[boxed_type(name = "SpillwayUpdate")]
pub struct Update {
    pub scene: Scene,
    pub events: Vec<Event>,
    pub paused: bool,
    /// The scene does not follow from the last one: whatever is left of that must go.
    pub fresh: bool,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Session {
        pub game: RefCell<Option<Game>>,
        pub pauses: RefCell<Vec<Pause>>,
        /// Present while play runs.
        pub stopwatch: Cell<Option<Stopwatch>>,
        pub timer: Timer,
        pub flow_steps: Cell<u32>,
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

    pub fn start(&self, game: Game) {
        self.imp().game.replace(Some(game));
        self.imp().stopwatch.take();
        self.publish(Vec::new(), true);
    }

    /// Gives the game a command, at the present moment of play.
    pub fn command(&self, command: impl FnOnce(&mut Game, &mut Vec<Event>)) {
        let mut events = self.catch_up();
        let mut fresh = false;
        if let Some(game) = &mut *self.imp().game.borrow_mut() {
            let level = game.level();
            command(game, &mut events);
            fresh = game.level() != level;
        }
        self.publish(events, fresh);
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

    fn tick(&self) {
        self.publish(self.catch_up(), false);
    }

    /// Passes the time measured since the last call on to the game.
    fn catch_up(&self) -> Vec<Event> {
        let (imp, mut events) = (self.imp(), Vec::new());
        if let Some(mut stopwatch) = imp.stopwatch.get()
            && let Some(game) = &mut *imp.game.borrow_mut()
        {
            game.advance(stopwatch.lap(glib::monotonic_time()), &mut events);
            imp.stopwatch.set(Some(stopwatch));
        }
        events
    }

    fn publish(&self, events: Vec<Event>, fresh: bool) {
        let Some(scene) = self.read(Game::scene) else {
            return;
        };
        let playing = scene.phase == Phase::Playing;
        if !playing {
            // A finished round waits for the player anyway, and the next starts when asked for.
            (self.imp().pauses.borrow_mut()).retain(|held| *held != Pause::Player);
        }
        let paused = playing && !self.imp().pauses.borrow().is_empty();
        self.schedule((playing && !paused).then_some(&scene));

        let update = Update {
            scene,
            events,
            paused,
            fresh,
        };
        self.emit_by_name::<()>("updated", &[&update]);
    }

    fn schedule(&self, running: Option<&Scene>) {
        let imp = self.imp();
        let stopwatch = running.map(|scene| {
            let now = glib::monotonic_time();
            let mut stopwatch = imp.stopwatch.get().unwrap_or(Stopwatch::start(now));
            stopwatch.expected = pace::until_next_change(&scene.round, imp.flow_steps.get());
            stopwatch
        });
        imp.stopwatch.set(stopwatch);
        match stopwatch.and_then(|stopwatch| stopwatch.expected) {
            Some(sleep) => imp
                .timer
                .start(Duration::from_millis(sleep), self, Self::tick),
            None => imp.timer.stop(),
        }
    }
}
