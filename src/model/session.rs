//! The game or replay in view: its time, its pauses, and what becomes of it.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use glib::clone;
use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use super::companion::Companion;
use super::pace::{self, Stopwatch};
use super::update::Watching;
use super::{Abilities, Launcher, Onward, Profile, Seats, Timer, Update, seed};
use crate::game::lesson::{self};
use crate::game::{
    Command, Event, Game, Millis, Mode, Phase, Record, Replay, Scene, Seat, Seating, Setup, planner,
};
use crate::storage::Section;

/// A record may hold any number of moves in one instant. Only the last few are shown happening.
const MOST_REPLAY_EVENTS: usize = 16;

const LOSSES_BEFORE_HELP: u32 = 2;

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

        #[property(get)]
        pub seats: RefCell<Seats>,

        pub companion: OnceCell<Rc<Companion>>,
        pub launcher: OnceCell<Launcher>,
        pub timer: OnceCell<Timer>,
        pub(super) state: RefCell<State>,
        pub pauses: RefCell<Vec<Pause>>,
        /// Present while play runs.
        pub stopwatch: Cell<Option<Stopwatch>>,
        /// The game in view as the profile last had it.
        pub kept: RefCell<Option<Game>>,
        pub can_continue: Cell<bool>,
        /// The board that was last lost, and how many times running.
        pub losses: Cell<Option<(Setup, u32)>>,
        /// The game whose round is being watched or practised, to go back to.
        pub watched_game: RefCell<Option<Game>>,
        pub published_round: Cell<u32>,
        pub with_tips: Cell<bool>,
    }

    impl Session {
        fn set_flow_steps(&self, steps: u32) {
            let session = self.obj();
            if self.flow_steps.replace(steps) != steps && session.timer().is_running() {
                (session.timer()).start(Duration::ZERO, &*session, super::Session::tick);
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

impl Session {
    pub fn new(launcher: Launcher) -> Self {
        let session: Self = glib::Object::new();
        launcher.preferences.connect_game_settings_changed(clone!(
            #[weak]
            session,
            move |key| session.take_up_preference(key)
        ));
        launcher.profile.connect_changed(clone!(
            #[weak]
            session,
            move || session.look_for_saved_games()
        ));
        session.imp().launcher.get_or_init(|| launcher);
        session
            .imp()
            .companion
            .get_or_init(|| Companion::new(&session));
        session.seats().connect_revision_notify(clone!(
            #[weak]
            session,
            move |_| session.tick()
        ));
        session.look_for_saved_games();
        session
    }

    /// Updates come while there is a game or a replay in view, and never when idle.
    pub fn connect_updated(&self, updated: impl Fn(&Update) + 'static) {
        let closure = glib::closure_local!(move |_: &Self, update: &Update| updated(update));
        self.connect_closure("updated", false, closure);
    }

    pub fn launcher(&self) -> &Launcher {
        (self.imp().launcher.get()).expect("set when the session is made")
    }

    pub fn profile(&self) -> &Profile {
        &self.launcher().profile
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
        let scene = (self.read(|game| game.scene().for_seat(self.own_seat(game))))
            .or_else(|| self.read_replay(Replay::scene))?;
        Some(scene)
    }

    /// The record of what is in view.
    pub fn record(&self) -> Option<Record> {
        let played = self.read(|game| game.record().dated(&self.launcher().clock.timestamp()));
        played.or_else(|| self.read_replay(|replay| replay.record().clone()))
    }

    /// What New Game starts: another try at the game in view, or else the mode last played.
    pub fn new_game_setup(&self) -> Setup {
        match self
            .read(|game| {
                (game.is_for_the_record() && game.mode().is_listed()).then(|| game.setup())
            })
            .flatten()
        {
            Some(setup) => self.launcher().retry(setup),
            None => self.launcher().requested(None, None),
        }
    }

    /// The game in progress that starting a game with this setup would end.
    pub fn game_in_the_way(&self, setup: Setup) -> Option<Game> {
        self.launcher().game_in_progress(setup.mode)
    }

    /// Starts a game. One of its mode that is in progress is ended, and its result recorded.
    pub fn start(&self, setup: Setup) {
        self.start_game(Game::new(setup, seed::game_id()));
    }

    pub fn start_game(&self, game: Game) {
        let mode = game.mode();
        self.put_away();
        self.end_saved_game(mode);
        if game.is_for_the_record() {
            self.launcher().preferences.remember("last-mode", mode.id());
        }
        self.enter(State::Playing(game.into()), false);
    }

    /// Takes up a saved game. It waits, paused, until the player is ready.
    pub fn resume(&self, game: Game) {
        self.put_away();
        (self.launcher().preferences).remember("last-mode", game.mode().id());
        self.imp().kept.replace(Some(game.clone()));
        self.enter(State::Playing(game.into()), true);
    }

    /// Takes up the game last played, unless it is in view already.
    pub fn continue_last(&self) {
        let is_in_view = self
            .read(|game| !game.is_over() && game.is_for_the_record())
            .unwrap_or(false);
        if let Some(game) = self.launcher().last_played().filter(|_| !is_in_view) {
            self.resume(game);
        }
    }

    pub fn start_lesson(&self, level: u32) {
        self.enter(
            State::Playing(Game::new(lesson::setup(level), 0).into()),
            false,
        );
    }

    /// Stops offering the lesson, and leads into the campaign.
    pub fn leave_lesson(&self) -> Onward {
        self.launcher().preferences.remember("has-played", true);
        Onward::Level(self.profile().progress().frontier())
    }

    /// Tries the board again, one pace gentler, or untimed after the gentlest.
    pub fn retry_gentler(&self) {
        let preferences = &self.launcher().preferences;
        preferences.choose_pace(
            self.read(|game| game.setup().settings.pace.gentler())
                .flatten(),
        );
        self.retry();
    }

    pub fn skip_level(&self) -> Onward {
        match self.read(|game| game.setup().campaign_level()).flatten() {
            Some(level) => {
                self.profile().skip_level(level);
                Onward::Level(level + 1)
            }
            None => Onward::Playing,
        }
    }

    pub fn start_countdown(&self) {
        self.change_game(|game, events| game.advance(1, events));
    }

    pub fn retry(&self) {
        let Some(game) = self.read(Game::clone) else {
            return;
        };
        if game.is_practice() {
            self.practise(game.restart_practice());
        } else if let Some(level) = game.setup().lesson_level() {
            self.start_lesson(level);
        } else if game.mode() != Mode::Workshop {
            self.start(self.new_game_setup());
        } else {
            self.start_game(
                game.again(self.launcher().retry(game.setup()).seed, seed::game_id())
                    .with_own_level(game.own_level().cloned()),
            );
        }
    }

    /// Watches the round that has just ended.
    pub fn watch_round(&self) {
        if let Some(game) = self.read(Game::clone)
            && let Some(mut replay) = Replay::new(game.record())
        {
            replay.go_to(replay.record().rounds.len() - 1, 0);
            self.watch(replay);
            self.imp().watched_game.replace(Some(game));
        }
    }

    /// Takes the replay over at this moment, as practice.
    pub fn play_from_here(&self) {
        self.practise(self.read_replay(Replay::take_over));
    }

    /// Goes back to the game whose round was being watched, and says whether there was one.
    pub fn stop_watching(&self) -> bool {
        let game = self.imp().watched_game.take();
        self.imp().kept.replace(game.clone());
        game.map(|game| self.enter(State::Playing(game.into()), false))
            .is_some()
    }

    pub fn watch(&self, replay: Replay) {
        self.enter(State::Watching(replay.into()), false);
    }

    /// Saves the game in view, and goes idle.
    pub fn leave(&self) {
        self.enter(State::Idle, false);
    }

    /// Clears the campaign or the scores. A campaign level in progress ends first.
    pub fn reset(&self, section: Section) {
        if section == Section::Campaign {
            if self.read(Game::mode) == Some(Mode::Campaign) {
                self.end_game();
            }
            self.end_saved_game(Mode::Campaign);
        }
        self.profile().reset(section);
    }

    /// Makes a move, at the present moment of play.
    pub fn command(&self, command: Command) {
        self.change_game(|game, events| game.apply_as(self.own_seat(game), command, events));
    }

    pub fn command_as(&self, seat: Seat, command: Command) {
        self.change_game(|game, events| game.apply_as(seat, command, events));
    }

    /// The seat that the ordinary controls work.
    fn own_seat(&self, game: &Game) -> Seat {
        if game.mode().seating() == Seating::TwoQueues {
            self.seats().chosen_queue()
        } else {
            Seat::First
        }
    }

    pub fn end_game(&self) {
        self.change_game(Game::give_up);
    }

    pub fn go_on(&self) -> Onward {
        let Some(game) = self.read(Game::clone) else {
            return Onward::Playing;
        };
        let setup = game.setup();
        match (game.phase(), setup.lesson_level(), setup.campaign_level()) {
            (Phase::LevelWon, ..) => self.change_game(|game, _| game.next_level()),
            (Phase::GameOver, Some(lesson::GUIDED), _) => self.start_lesson(lesson::RACE),
            (Phase::GameOver, Some(_), _) => return self.leave_lesson(),
            (Phase::GameOver, _, Some(level)) => {
                if let Some(chapter) = crate::game::campaign::chapter_closed_by(level)
                    .filter(|_| game.round().is_passed())
                {
                    return Onward::ChapterEnd(chapter);
                }
                match self.launcher().next(setup) {
                    Some(next) => self.start(next),
                    None => return Onward::LevelMap,
                }
            }
            _ => {}
        }
        Onward::Playing
    }

    /// The built-in player's move. Asking marks the game as hinted.
    pub fn hint(&self) -> Option<Command> {
        self.change_game(|game, _| game.mark_hinted());
        self.save();
        let scene = self.read(Game::scene)?;
        let (seat, command) = (scene.required_move().map(|command| (Seat::First, command)))
            .or_else(|| planner::hint_with_seat(&scene))?;
        self.seats().choose_queue(seat);
        Some(command)
    }

    /// Stops the replay, and goes one move on or back.
    pub fn step(&self, forwards: bool) {
        self.hold(Pause::Player, true);
        self.change_replay(|replay| replay.step(forwards));
    }

    pub fn seek(&self, time: Millis) {
        self.change_replay(|replay| replay.seek(time, &mut Vec::new()));
    }

    fn change_replay(&self, change: impl FnOnce(&mut Replay)) {
        if let State::Watching(replay) = &mut *self.imp().state.borrow_mut() {
            change(replay);
        }
        self.imp().stopwatch.take();
        self.publish(Vec::new(), true);
    }

    pub fn set_paused(&self, reason: Pause, paused: bool) {
        if self.is_paused_by(reason) != paused {
            let events = self.catch_up();
            self.hold(reason, paused);
            self.publish(events, false);
        }
    }

    /// Pauses or resumes. A replay that has run to its end starts again.
    pub fn toggle_pause(&self) {
        let ended = self.read_replay(Replay::has_ended).unwrap_or(false);
        if ended {
            self.seek(0);
        }
        self.set_paused(Pause::Player, !ended && !self.is_paused_by(Pause::Player));
    }

    pub fn is_paused_by(&self, reason: Pause) -> bool {
        self.imp().pauses.borrow().contains(&reason)
    }

    /// Whether a menu, dialog or file chooser is open.
    pub fn is_covered(&self) -> bool {
        (self.imp().pauses.borrow().iter()).any(|reason| *reason != Pause::Player)
    }

    /// Has the game in view written as it stands at this moment.
    pub fn save(&self) {
        self.tick();
        self.keep(true);
    }

    /// Gives the game in view to the profile, if it has changed.
    fn keep(&self, write_at_once: bool) {
        let kept = &self.imp().kept;
        let changed = self.read(|game| {
            (game.is_for_the_record()
                && (game.is_over() || !game.is_untouched())
                && kept.borrow().as_ref() != Some(game))
            .then(|| game.clone())
        });
        if let Some(game) = changed.flatten() {
            kept.replace(Some(game.clone()));
            self.count_losses(&game);
            self.profile().save_game(game);
            self.look_for_saved_games();
        }
        if write_at_once {
            self.profile().write_pending_now();
        }
    }

    fn count_losses(&self, game: &Game) {
        if game.is_over() && game.setup().first_round == game.level() {
            let (losses, board) = (&self.imp().losses, game.setup());
            let before = losses
                .get()
                .filter(|(lost, _)| lost.has_board_of(board))
                .map_or(0, |(_, count)| count);
            losses.set((!game.round().is_passed()).then_some((board, before + 1)));
        }
    }

    /// Saves whatever is in view, and lets go of it.
    fn put_away(&self) {
        self.catch_up();
        self.keep(true);
        self.imp().state.take();
        self.imp().stopwatch.take();
    }

    fn end_saved_game(&self, mode: Mode) {
        if let Some(mut game) = self.launcher().game_in_progress(mode) {
            game.give_up(&mut Vec::new());
            self.profile().save_game(game);
        }
    }

    fn practise(&self, game: Option<Game>) {
        if let Some(game) = game {
            let watched = self.imp().watched_game.take();

            self.enter(State::Playing(game.into()), false);
            self.imp().watched_game.replace(watched);
        }
    }

    fn enter(&self, state: State, paused: bool) {
        self.put_away();
        self.imp().watched_game.take();
        self.imp().state.replace(state);
        self.hold(Pause::Player, paused);
        self.publish(Vec::new(), true);
    }

    fn hold(&self, reason: Pause, held: bool) {
        let mut pauses = self.imp().pauses.borrow_mut();
        pauses.retain(|other| *other != reason);
        pauses.extend(held.then_some(reason));
    }

    fn is_paused(&self) -> bool {
        !self.imp().pauses.borrow().is_empty()
    }

    fn change_game(&self, change: impl FnOnce(&mut Game, &mut Vec<Event>)) {
        let mut events = self.catch_up();
        if let State::Playing(game) = &mut *self.imp().state.borrow_mut() {
            change(game, &mut events);
        }
        self.publish(events, false);
    }

    /// Deals again each game that has not really begun, so that it has the changed preference.
    fn take_up_preference(&self, key: &str) {
        let dealt_again = |game: &Game| {
            let setup = self.launcher().with_preference(game.setup(), key);
            let has_begun =
                !game.is_untouched() || game.is_hinted() || game.phase() != Phase::Playing;
            (!has_begun && game.is_for_the_record() && setup != game.setup())
                .then(|| Game::new(setup, seed::game_id()))
        };
        if let Some(game) = self.read(dealt_again).flatten() {
            self.enter(
                State::Playing(game.into()),
                self.is_paused_by(Pause::Player),
            );
        }
        for game in self.profile().saved_games().iter().filter_map(dealt_again) {
            self.profile().save_game(game);
        }
    }

    fn timer(&self) -> &Timer {
        (self.imp().timer).get_or_init(|| Timer::on(self.launcher().clock.clone()))
    }

    pub(super) fn tick(&self) {
        self.publish(self.catch_up(), false);
    }

    /// Passes the time measured since the last call on to whatever is running.
    fn catch_up(&self) -> Vec<Event> {
        let (imp, mut events) = (self.imp(), Vec::new());
        let Some(mut stopwatch) = imp.stopwatch.get() else {
            return events;
        };
        let elapsed = stopwatch.lap(self.launcher().clock.monotonic());
        imp.stopwatch.set(Some(stopwatch));
        match &mut *imp.state.borrow_mut() {
            State::Idle => {}
            State::Playing(game) => game.advance(elapsed, &mut events),
            State::Watching(replay) => {
                let speed = Millis::from(self.replay_speed().max(1));
                replay.seek(replay.time() + elapsed * speed, &mut events);
                events.drain(..events.len().saturating_sub(MOST_REPLAY_EVENTS));
            }
        }
        events
    }

    fn publish(&self, events: Vec<Event>, new_board: bool) {
        let Some(scene) = self.scene() else {
            self.schedule(false, None);
            return self.update_abilities();
        };
        let imp = self.imp();
        let watching = self.read_replay(|replay| Watching {
            time: replay.time(),
            length: replay.length(),
            running: !self.is_paused() && !replay.has_ended(),
        });
        let playing = watching.is_none() && scene.phase == Phase::Playing;
        if watching.is_none() && !playing {
            // A finished round waits for the player anyway, and the next starts when asked for.
            self.hold(Pause::Player, false);
        }
        let new_board =
            imp.published_round.replace(scene.round_number) != scene.round_number || new_board;
        if new_board {
            let is_lesson = scene.setup.mode == Mode::Lesson;
            let suits_tips = scene.round.terms().needs > 0;
            imp.with_tips.set(
                watching.is_none() && suits_tips && (is_lesson || self.launcher().needs_tips()),
            );
            self.seats().start_over(scene.round.source_step().pos);
        }

        let sleep = pace::until_next_change(&scene.round, self.flow_steps());
        match watching {
            Some(Watching { running, .. }) => {
                self.schedule(running, Some(pace::in_replay(sleep, self.replay_speed())));
            }
            None => self.schedule(playing && !self.is_paused() && !scene.awaits_start, sleep),
        }
        let mut update = Update {
            new_board,
            events,
            second_cursor: (watching.is_none() && scene.seating().has_two_players())
                .then(|| self.seats().second_cursor()),
            scene,
            paused: playing && self.is_paused(),
            watching,
            with_tips: imp.with_tips.get(),
            high_score: None,
            streak: 0,
            is_stuck: false,
        };
        if self.read(Game::is_for_the_record) == Some(true) {
            self.autosave(&update);
            self.read(|game| self.add_standing(game, &mut update));
        } else if update.scene.setup.lesson_level() == Some(lesson::RACE)
            && update.scene.round.is_passed()
        {
            self.launcher().preferences.remember("has-played", true);
        }
        if let Some(companion) = imp.companion.get() {
            companion.update(self, &update);
        }
        self.update_abilities();
        self.emit_by_name::<()>("updated", &[&update]);
    }

    /// Says what a game that is over has come to.
    fn add_standing(&self, game: &Game, update: &mut Update) {
        if game.is_over() {
            let day = game.setup().day().filter(|_| !game.setup().chosen_seed);
            update.high_score = self.profile().high_score_of(game);
            update.streak = day.map_or(0, |day| self.profile().progress().streak(day));
            update.is_stuck =
                (self.imp().losses.get()).is_some_and(|(_, count)| count >= LOSSES_BEFORE_HELP);
        }
    }

    /// Saves soon after a move, and at once when play starts or stops.
    fn autosave(&self, update: &Update) {
        let moved = update.events.iter().any(Event::is_move);
        let at_once = update.paused || update.new_board || update.scene.phase != Phase::Playing;
        if moved && update.scene.queue().placed + update.scene.other_queue().placed > 0 {
            self.launcher().preferences.remember("has-played", true);
        }
        if update.scene.round.is_passed() && update.scene.round.terms().needs > 0 {
            self.launcher().preferences.remember("has-won", true);
        }
        if moved || at_once {
            self.keep(at_once);
        }
    }

    fn look_for_saved_games(&self) {
        self.imp()
            .can_continue
            .set(self.launcher().last_played().is_some());
        self.update_abilities();
    }

    fn update_abilities(&self) {
        let mut abilities = match &*self.imp().state.borrow() {
            State::Idle => Abilities::empty(),
            State::Playing(game) => Abilities::in_game(game, self.is_paused()),
            State::Watching(replay) => Abilities::in_replay(replay),
        };
        let can_continue = self.imp().can_continue.get() && !abilities.contains(Abilities::SEEK);
        abilities.set(Abilities::CONTINUE, can_continue);
        if self.imp().abilities.replace(abilities) != abilities {
            self.notify_abilities();
        }
    }

    /// Keeps time while `running`, and wakes after `sleep` if anything is due.
    fn schedule(&self, running: bool, sleep: Option<Millis>) {
        let imp = self.imp();
        imp.stopwatch.set(running.then(|| {
            let started = || Stopwatch::start(self.launcher().clock.monotonic());
            let mut stopwatch = imp.stopwatch.get().unwrap_or_else(started);
            stopwatch.expected = sleep;
            stopwatch
        }));
        match sleep.filter(|_| running) {
            Some(sleep) => (self.timer()).start(Duration::from_millis(sleep), self, Self::tick),
            None => self.timer().stop(),
        }
    }
}
