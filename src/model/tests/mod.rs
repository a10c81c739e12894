//! The model, driven by its actions, with no display and a clock that moves only when told.

mod again;
mod fast_flow;
mod feats;
mod ghosts;
mod levels;
mod navigation;
mod offers;
mod playing;
mod puzzles;
mod random;
mod released;
mod results;
mod rewind;
mod runs;
mod seats;
mod sound;
mod streak;
mod strokes;
mod undo;
mod updates;
mod work;

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::path::Path;
use std::time::{Duration, Instant};

use gtk::gio::prelude::*;
use gtk::gio::{self};
use tempfile::TempDir;

use super::*;
use crate::clock::test_clock::TestClock;
use crate::game::{Command, Day, Mode, Pos, Seat, Slot, planner};
use crate::input::Control;

const A_DAY: i64 = 24 * 60 * 60 * 1000;
/// Far more than any loop here needs, so that one which would never end fails instead.
const MOST_STEPS: usize = 500;

/// A home folder, preferences and a clock, on which the application can be launched.
struct Computer {
    home: TempDir,
    clock: Rc<TestClock>,
    preferences: Preferences,
}

impl Computer {
    fn home(&self) -> &Path {
        self.home.path()
    }

    fn launch(&self) -> App {
        self.launch_with(StorageWorker::new(self.home().to_owned()))
    }

    fn launch_with(&self, storage: StorageWorker) -> App {
        let orders = Rc::new(RefCell::new(Vec::new()));
        let (heard, clock) = (orders.clone(), self.clock.clone());
        let speaker = move |order| heard.borrow_mut().push((clock.monotonic() / 1000, order));
        let model = Model::new(
            self.preferences.clone(),
            storage,
            self.clock.clone(),
            Box::new(speaker),
        );
        let actions = gio::SimpleActionGroup::new();
        actions::install(&model, &actions);
        let question = Rc::new(RefCell::new(None));
        let asked = question.clone();
        model
            .navigator
            .connect_asked(move |question| _ = asked.replace(Some(question.clone())));
        let notice = Rc::new(RefCell::new(None));
        let told = notice.clone();
        model
            .navigator
            .connect_told(move |notice| _ = told.replace(Some(notice.clone())));
        App {
            orders,
            notice,
            model,
            actions,
            question,
            clock: self.clock.clone(),
        }
    }
}

/// Runs a test on a main context of its own, as tests run side by side.
fn on_a_computer(test: impl FnOnce(&Computer)) {
    let run = || {
        test(&Computer {
            home: TempDir::new().unwrap(),
            clock: Rc::default(),
            preferences: Preferences::in_memory(),
        });
    };
    background::test_context().with_thread_default(run).unwrap();
}

/// The model, as the window holds it.
struct App {
    model: Rc<Model>,
    actions: gio::SimpleActionGroup,
    /// The question that would be showing.
    question: Rc<RefCell<Option<Question>>>,
    /// The latest.
    notice: Rc<RefCell<Option<Notice>>>,
    /// What the speaker has been told, and at which millisecond.
    orders: Rc<RefCell<Vec<(i64, Order)>>>,
    clock: Rc<TestClock>,
}

impl Deref for App {
    type Target = Model;

    fn deref(&self) -> &Model {
        &self.model
    }
}

impl App {
    /// Activates an action, given as `back` or `open-level(uint32 2)`, if it is enabled.
    fn try_action(&self, detailed: &str) -> bool {
        let (name, parameter) = gio::Action::parse_detailed_name(detailed).unwrap();
        let is_enabled = self.actions.is_action_enabled(&name);
        if is_enabled {
            self.actions.activate_action(&name, parameter.as_ref());
        }
        is_enabled
    }

    #[track_caller]
    fn act(&self, detailed: &str) {
        assert!(self.try_action(detailed), "{detailed} is not enabled");
    }

    #[track_caller]
    fn confirm(&self) {
        self.question
            .take()
            .expect("nothing was asked")
            .confirm(self);
    }

    fn was_asked(&self) -> bool {
        self.question.take().is_some()
    }

    /// Starts a game as the command line does, and ends any that is in its way.
    fn start(&self, mode: Mode, seed: u64) {
        self.launcher.request_mode(Some(mode), Some(seed));
        if let Some(question) = self.question.take() {
            question.confirm(self);
        }
    }

    /// Lays a piece at the open end of the pipe.
    fn lay_a_piece(&self) {
        self.players.apply(Seat::First, Control::OpenEnd);
        self.players.apply(Seat::First, Control::Place);
    }

    /// The built-in player's next move, each time that it is asked.
    fn hints(&self) -> impl Iterator<Item = (Seat, Command)> {
        std::iter::from_fn(|| planner::hint(&self.game().scene())).take(MOST_STEPS)
    }

    /// Plays the round in view as the built-in player would, to its end.
    #[track_caller]
    fn win(&self) {
        for (queue, command) in self.hints() {
            self.players.choose_queue(queue);
            self.players.command(Seat::First, command);
            self.clock.pass(1000);
        }
        self.clock.pass(10_000);
        assert!(self.game().round().is_passed());
    }

    #[track_caller]
    fn game(&self) -> Game {
        self.session.read(Game::clone).expect("no game is in view")
    }

    #[track_caller]
    fn update(&self) -> Rc<Update> {
        self.session.latest().expect("nothing is in view")
    }

    #[track_caller]
    fn summary(&self) -> Summary {
        let ending = self.update().ending.clone();
        ending.expect("the round is not over").summary
    }

    fn is_warned(&self) -> bool {
        self.update().hands.warned_player().is_some()
    }

    /// Calls `finished` with each game that ends from now on.
    fn connect_finished(&self, finished: impl Fn(&Game) + 'static) {
        signal::follow(&self.model, &self.session, "finished", move |model| {
            model.session.read(&finished);
        });
    }

    fn screen(&self) -> Screen {
        self.navigator.screen()
    }

    /// Lets the syncs that have been started run to their end.
    fn settle(&self) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while self.profile.is_syncing() {
            assert!(Instant::now() < deadline, "a sync never ended");
            if !glib::MainContext::ref_thread_default().iteration(false) {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// Waits until each search that has been started has given its answer, or been dropped.
    fn finish_background_work(&self) {
        // Jobs run in turn, so this one is the last to end.
        let marker = Background::default();
        glib::MainContext::ref_thread_default()
            .block_on(marker.run(|_| (), |()| ()))
            .unwrap();
        while glib::MainContext::ref_thread_default().iteration(false) {}
    }

    fn quit(self) {
        self.save_and_wait().unwrap();
    }
}

/// Counts how often `source` emits `signal` from now on.
fn count(source: &impl IsA<glib::Object>, signal: &str) -> Rc<Cell<u32>> {
    let count = Rc::new(Cell::new(0));
    let counting = count.clone();
    source.connect_local(signal, false, move |_| {
        counting.set(counting.get() + 1);
        None
    });
    count
}

/// Makes every level of the campaign up to this one playable.
fn unlock_level(computer: &Computer, level: u32) {
    let progress =
        serde_json::json!({"timed": {"levels": {(level - 1).to_string(): {"score": 1}}}});
    std::fs::write(computer.home().join("progress.json"), progress.to_string()).unwrap();
}
