//! Which game or page a request leads to, given the preferences, the progress and the date.
//!
//! `open_…` may lead to a page first. `play_…` continues a game on that board if there is one.
//! `request_…` starts a new game, but asks before it ends one in progress. `start_…` ends none.

use std::rc::Rc;

use gtk::prelude::*;

use super::{Navigator, Profile, Question, Screen, Seats, Session, Today, seed};
use crate::calendar;
use crate::game::puzzles::Size;
use crate::game::{
    Day, Game, Level, Mode, Origin, Phase, PuzzleId, Record, Replay, Setup, Slot, Stakes, campaign,
    lesson,
};
use crate::preferences::Preferences;

/// The one obvious thing to play.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NextUp {
    Lesson,
    SavedGame(Box<Game>),
    Level(u32),
    Daily(Day),
}

pub struct Launcher {
    pub(super) navigator: Rc<Navigator>,
    seats: Rc<Seats>,
    pub(super) session: Session,
    pub(super) profile: Profile,
    preferences: Preferences,
    pub(super) today: Rc<Today>,
}

impl Launcher {
    pub(super) fn new(
        navigator: &Rc<Navigator>,
        profile: &Profile,
        seats: &Rc<Seats>,
        preferences: &Preferences,
        today: &Rc<Today>,
    ) -> Rc<Self> {
        let launcher = Rc::new(Self {
            navigator: navigator.clone(),
            seats: seats.clone(),
            session: navigator.session.clone(),
            profile: profile.clone(),
            preferences: preferences.clone(),
            today: today.clone(),
        });
        preferences.connect_changed(
            None,
            glib::clone!(
                #[weak]
                launcher,
                move |_, key| launcher.take_up_preference(key)
            ),
        );
        launcher
    }

    /// What a mode would start now: new pieces, the furthest level, today's board.
    pub fn fresh_setup(&self, mode: Mode) -> Setup {
        let settings = self.preferences.game_settings();
        Setup::fresh(mode, seed::random(), self.today.get(), settings)
            .at_level(self.frontier())
            .for_stakes(self.stakes())
    }

    /// What a new run is played for: the chosen grade, as far as that is open, and the upgrades that are.
    pub fn stakes(&self) -> Stakes {
        let progress = self.profile.progress();
        Stakes {
            grade: self.preferences.grade().min(progress.runs().open_grade()),
            pool: progress.runs().pool(),
            is_weekly: false,
        }
    }

    pub fn weekly_setup(&self) -> Setup {
        Setup::of_week(
            calendar::week_of(self.today.get()),
            self.preferences.game_settings(),
        )
    }

    /// A run that was begun in an earlier week is finished first.
    pub(super) fn play_week(&self) {
        match self.profile.saved_game_in(&Slot::WeeklyRun) {
            Some(game) => self.resume(game),
            None => self.start_now(Game::new(self.weekly_setup(), seed::game_id())),
        }
    }

    /// The game that Continue takes up.
    pub fn last_played(&self) -> Option<Game> {
        self.profile.last_played(self.preferences.last_mode())
    }

    /// Once the campaign is finished, today's board comes first, and then the weakest level.
    pub fn next_up(&self) -> NextUp {
        let progress = self.profile.progress();
        let today = self.today.get();
        if let Some(game) = self.last_played() {
            NextUp::SavedGame(game.into())
        } else if !self.preferences.boolean("has-played") && self.frontier() == 1 {
            NextUp::Lesson
        } else if progress.stars(self.frontier()) == 0 {
            NextUp::Level(self.frontier())
        } else if !progress.counts_for_streak(today) {
            NextUp::Daily(today)
        } else {
            let weakest = (1..=self.frontier()).min_by_key(|level| progress.stars(*level));
            NextUp::Level(weakest.unwrap_or(1))
        }
    }

    /// `None` means the mode last played, or a random seed.
    ///
    /// Puzzles are chosen on their page, unless a seed says which.
    pub fn request_mode(self: &Rc<Self>, mode: Option<Mode>, seed: Option<u64>) {
        let mode = mode.unwrap_or_else(|| self.preferences.last_mode());
        match (mode, seed) {
            (Mode::Puzzle, None) => return self.navigator.show(Screen::Puzzles),
            (Mode::Puzzle, _) => return self.request_dealt_puzzle(Size::default(), seed),
            _ => {}
        }
        let fresh = self.fresh_setup(mode);
        let setup = seed.map_or(fresh, |seed| Setup {
            seed,
            ..fresh.on_chosen_seed()
        });
        self.request_game(Game::new(setup, seed::game_id()));
    }

    /// Another try at the game in view, or else a game of the mode last played. A locked level gives way to an open one.
    pub fn request_new_game(self: &Rc<Self>) {
        let in_view = self.session.read(Game::clone).filter(Game::is_scored);
        let is_locked = |game: &Game| self.profile.progress().is_locked(game.setup());
        match in_view {
            Some(game) if is_locked(&game) => self.request_mode(Some(game.mode()), None),
            Some(game) => match game.setup().size {
                Some(size) => self.request_dealt_puzzle(size, None),
                None => self.request_game(self.another_try(&game)),
            },
            None => self.request_mode(None, None),
        }
    }

    /// Goes to a mode's own page if it has one, and otherwise starts it.
    pub(super) fn open_mode(self: &Rc<Self>, mode: Mode) {
        match Screen::home_of(mode) {
            Screen::Start if mode.seating().has_two_players() => {
                self.ask_for_seats(Screen::Join(mode))
            }
            Screen::Start => self.request_mode(Some(mode), None),
            page => self.navigator.show(page),
        }
    }

    /// Goes to a level of the campaign, by way of its chapter's opening if that is new.
    pub(super) fn open_level(&self, level: u32) {
        let chapter = campaign::chapter(level);
        let is_new = level == self.frontier() && self.profile.progress().stars(level) == 0;
        if is_new && level == *campaign::levels_of(chapter).start() {
            self.navigator.show(Screen::ChapterOpening(chapter));
        } else {
            self.play_level(level);
        }
    }

    /// Shows the map instead if the level is locked.
    pub(super) fn play_level(&self, level: u32) {
        if (1..=self.frontier()).contains(&level) {
            self.continue_or_request(self.fresh_setup(Mode::Campaign).at_level(level));
        } else {
            self.navigator.show(Screen::LevelMap);
        }
    }

    /// Any day but today and yesterday is outside the streak.
    pub(super) fn play_day(&self, day: Day) {
        self.continue_or_request(Setup {
            seed: day.0,
            chosen_seed: day > self.today.get() || !self.today.is_near(day),
            ..self.fresh_setup(Mode::Daily)
        });
    }

    /// Does nothing if it is locked.
    pub(super) fn play_named_puzzle(&self, number: u32) {
        if self.profile.progress().can_play_puzzle(number) {
            self.continue_or_request(Setup::of_puzzle(PuzzleId::Named(number)));
        }
    }

    pub(super) fn play_dealt_puzzle(self: &Rc<Self>, size: Size) {
        match self.profile.saved_game_in(&Slot::DealtPuzzle(size)) {
            Some(game) => self.resume(game),
            None => self.request_dealt_puzzle(size, None),
        }
    }

    /// `None` means a random seed. The puzzle is made off this thread.
    pub fn request_dealt_puzzle(self: &Rc<Self>, size: Size, seed: Option<u64>) {
        let setup = Setup {
            chosen_seed: seed.is_some(),
            ..Setup::of_puzzle(PuzzleId::Dealt(size, seed.unwrap_or_else(seed::random)))
        };
        if let Some(game) = self.saved_game_on_board_of(setup) {
            return self.resume(game);
        }
        let id = seed::game_id();
        self.navigator.prepare(
            move |_| Game::new(setup, id),
            glib::clone!(
                #[weak(rename_to = launcher)]
                self,
                move |game| launcher.request_game(game)
            ),
        );
    }

    /// Continues the game on one of the player's levels, if it has one and is unchanged since.
    pub(super) fn play_own_level(&self, id: &str) {
        let saved = self.profile.saved_game_in(&Slot::OwnLevel(id.to_owned()));
        match (
            saved.zip(self.profile.level(id)),
            self.game_on_own_level(Origin::own_level(id), seed::random()),
        ) {
            (Some((game, level)), _) if game.is_on(&level) => self.resume(game),
            (_, Some(game)) => self.request_game(game),
            (_, None) => {}
        }
    }

    /// Tries out the level in the editor.
    pub fn test_own_level(&self, id: &str) {
        let origin = Origin {
            is_test: true,
            ..Origin::own_level(id)
        };
        if let Some(game) = self.game_on_own_level(origin, seed::random()) {
            self.start_now(game);
        }
    }

    /// Adds a level to the player's own, and opens it in the editor.
    pub(super) fn edit_new_level(&self, level: Level) {
        for id in self.profile.add_levels(vec![level], Vec::extend_from_slice) {
            self.edit_level(id);
        }
    }

    pub(super) fn edit_level(&self, id: String) {
        if self.profile.level(&id).is_some() {
            self.navigator.show(Screen::Editor(id));
        }
    }

    pub(super) fn start_lesson(&self, level: u32) {
        self.start_now(Game::new(lesson::setup(level), seed::game_id()));
    }

    /// Says whether the record has a round to watch.
    pub fn watch_replay(&self, record: Record) -> bool {
        Replay::new(record)
            .map(|replay| self.navigator.watch_replay(replay))
            .is_some()
    }

    /// Takes up a saved game, unless it is in view already. It waits, paused, until the player is ready.
    ///
    /// Two people have the seats that they had. If both of those are free, the join page asks first.
    pub(super) fn resume(&self, game: Game) {
        let is_in_view = |shown: &Game| shown.id() == game.id() && !shown.is_practice();
        if self.session.read(is_in_view) == Some(true) {
            return;
        }
        let mode = game.mode();
        if game.setup().has_two_people() && self.navigator.screen() != Screen::Rejoin(mode) {
            let party = self.seats.party_of(mode);
            if party.is_empty() {
                return self.ask_for_seats(Screen::Rejoin(mode));
            }
            // A game of the other mode may be in view, and must keep its own party.
            self.session.close();
            self.seats.set_party(party);
        }
        self.remember_mode(&game);
        self.navigator.play(game, true);
    }

    /// Goes from a game for two to its join page.
    pub(super) fn change_seats(&self) {
        let page = |game: &Game| {
            if game.is_in_progress() {
                Screen::Rejoin(game.mode())
            } else {
                Screen::Join(game.mode())
            }
        };
        if let Some(page) = self.session.read(page) {
            self.ask_for_seats(page);
        }
    }

    fn ask_for_seats(&self, join_page: Screen) {
        self.navigator.show(join_page);
        self.seats.clear();
    }

    /// Starts a game, after a question if that would end one in progress.
    pub(super) fn request_game(&self, game: Game) {
        // The game in view may be as good as over, and then there is nothing to ask.
        self.session.finish_if_decided();
        match game
            .slot()
            .and_then(|slot| self.profile.saved_game_in(&slot))
        {
            Some(in_progress) => self.navigator.ask(Question::StartOver {
                in_progress: self.as_it_stands(in_progress).into(),
                next: game.into(),
            }),
            None => self.start_now(game),
        }
    }

    /// A saved game that is in view has gone on since its last move.
    fn as_it_stands(&self, saved: Game) -> Game {
        let in_view = self.session.read(Game::clone);
        let is_it = |game: &Game| game.id() == saved.id() && !game.is_practice();
        in_view.filter(is_it).unwrap_or(saved)
    }

    pub fn start_now(&self, game: Game) {
        self.remember_mode(&game);
        self.navigator.play(self.with_best_of_day(game), false);
    }

    /// A game on the same level or day as `last`, under the preferences as they are now.
    pub(super) fn another_try(&self, last: &Game) -> Game {
        if self.profile.progress().is_locked(last.setup()) {
            return self.same_again(last);
        }
        self.try_with_seed(last, seed::random())
    }

    /// The same, but with the pieces that `last` was dealt. A race keeps its ghost.
    pub(super) fn same_again(&self, last: &Game) -> Game {
        (self.race_again(last)).unwrap_or_else(|| self.try_with_seed(last, last.setup().seed))
    }

    fn try_with_seed(&self, last: &Game, seed: u64) -> Game {
        let mut setup = last.setup().retry(seed, self.preferences.game_settings());
        setup.chosen_seed |= setup.day().is_some_and(|day| !self.today.is_near(day));
        if let Some(stakes) = setup.stakes.filter(|stakes| !stakes.is_weekly) {
            // A friend's replay can deal a grade that is locked, and the last run may have opened upgrades.
            let grade = stakes
                .grade
                .min(self.profile.progress().runs().open_grade());
            setup = setup.for_stakes(Stakes {
                grade,
                ..self.stakes()
            });
        }
        self.game_from_setup(last, setup)
    }

    fn game_from_setup(&self, last: &Game, setup: Setup) -> Game {
        if !last.mode().keeps_its_board() {
            return self.with_ghost_of(last, Game::new(setup, seed::game_id()));
        }
        // An own level is played as it is now. One from somebody's replay keeps the replay's times.
        let on_own_level = self.game_on_own_level(last.origin().clone(), setup.seed);
        let game = on_own_level.unwrap_or_else(|| last.again(setup.seed, seed::game_id()));
        self.with_ghost_of(last, game)
    }

    /// Deals again a game that has not really begun, so that it has the changed preference.
    fn take_up_preference(&self, key: &str) {
        let has_not_begun = |game: &Game| {
            game.is_untouched()
                && !game.is_hinted()
                && game.phase() == Phase::Playing
                && game.is_scored()
                && game.pacemaker().is_none()
        };
        // Only this setting changes, as the others may come from a replay.
        if let Some(game) = self.session.read(Game::clone).filter(has_not_begun)
            && let Some(settings) = self.preferences.applied_to(game.setup().settings, key)
        {
            let setup = game.setup().with_settings(settings);
            if setup != game.setup() {
                self.navigator
                    .replace_game(self.game_from_setup(&game, setup));
            }
        }
    }

    fn continue_or_request(&self, setup: Setup) {
        match self.saved_game_on_board_of(setup) {
            Some(game) => self.resume(game),
            None => self.request_game(Game::new(setup, seed::game_id())),
        }
    }

    fn saved_game_on_board_of(&self, setup: Setup) -> Option<Game> {
        let saved = self.profile.saved_game_in(&setup.into());
        saved.filter(|game| game.setup().is_same_mode_level_and_day(setup))
    }

    fn game_on_own_level(&self, origin: Origin, seed: u64) -> Option<Game> {
        let level = self.profile.level(origin.own_level.as_ref()?)?;
        let settings = self.preferences.game_settings();
        Some(Game::on_level(&level, seed, settings, seed::game_id()).with_origin(origin))
    }

    fn remember_mode(&self, game: &Game) {
        if game.mode().is_listed() {
            self.preferences.remember("last-mode", game.mode().id());
        }
    }

    fn frontier(&self) -> u32 {
        self.profile.progress().frontier()
    }
}
