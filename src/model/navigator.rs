//! Where the player is, and the way back.
//!
//! Only the navigator brings a game or a replay into the session, so the two always agree.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::notice::DroppedGame;
use super::screen::Visit;
use super::{Background, Notice, Pause, Profile, Question, Screen, Session, Undoable};
use crate::game::{Game, Phase, PuzzleId, Replay};
use crate::signal::{self, Changes};
use crate::storage::Shelf;

/// A piece that comes this soon after Try Again was meant for the try before, whose undo it would end.
const AFTER_RESTART: Duration = Duration::from_millis(600);

type Listeners<T> = RefCell<Vec<Box<dyn Fn(&T)>>>;

pub struct Navigator {
    /// The player has moved. It is emitted before any game or replay there comes into view.
    pub changes: Changes,
    pub(super) session: Session,
    profile: Profile,
    /// From the start page to the screen in view.
    stack: RefCell<Vec<Visit>>,
    last_left: RefCell<Option<Game>>,
    /// Prepares the next game, until the player goes elsewhere.
    background: Background,
    asked: Listeners<Question>,
    told: Listeners<Notice>,
}

impl Navigator {
    pub(super) fn new(session: &Session, profile: &Profile) -> Rc<Self> {
        let navigator = Rc::new(Self {
            changes: Changes::default(),
            session: session.clone(),
            profile: profile.clone(),
            stack: visits(vec![Screen::Start]).into(),
            last_left: RefCell::default(),
            background: Background::default(),
            asked: RefCell::default(),
            told: RefCell::default(),
        });
        signal::follow(&navigator, &profile.changes, "changed", |it| {
            it.leave_deleted_level()
        });
        navigator
    }

    pub fn connect_asked(&self, asked: impl Fn(&Question) + 'static) {
        self.asked.borrow_mut().push(Box::new(asked));
    }

    pub fn connect_told(&self, told: impl Fn(&Notice) + 'static) {
        self.told.borrow_mut().push(Box::new(told));
    }

    pub fn can_go_back(&self) -> bool {
        self.screen() != Screen::Start
    }

    /// The game that was in view until the last move, if one was.
    pub fn last_left(&self) -> Option<Game> {
        self.last_left.borrow().clone()
    }

    pub fn screen(&self) -> Screen {
        self.screens().pop().unwrap_or(Screen::Start)
    }

    /// From the start page to the screen in view.
    pub fn screens(&self) -> Vec<Screen> {
        self.stack
            .borrow()
            .iter()
            .map(|visit| visit.screen.clone())
            .collect()
    }

    /// Goes to a screen that shows no game or replay.
    pub(super) fn show(&self, screen: Screen) {
        self.navigate(|stack, _| *stack = visits(screen.path()));
        self.look_for_edited_levels();
    }

    pub(super) fn back(&self) {
        if !self.can_go_back() {
            return;
        }
        let mut uncovered = None;
        self.navigate(|stack, _| {
            stack.pop();
            uncovered = stack.last_mut().and_then(|visit| visit.game.take());
        });
        match uncovered {
            Some(game) => {
                let waits = game.is_in_progress();
                self.session.open_game(game, waits)
            }
            None => self.look_for_edited_levels(),
        }
    }

    /// Back then leads to the page of the game's mode, to the editor that it is a test from, or to
    /// the map that a puzzle was chosen on.
    pub(super) fn play(&self, game: Game, paused: bool) {
        let mut path = Screen::Game(game.mode()).path();
        if let Some(id) = game.own_level().filter(|_| game.is_test()) {
            path.insert(path.len() - 1, Screen::Editor(id.clone()));
        }
        let is_on_map = matches!(game.setup().puzzle_id(), Some(PuzzleId::Named(_)));
        if is_on_map && self.screens().contains(&Screen::LevelMap) {
            path = Screen::LevelMap.path();
            path.push(Screen::Game(game.mode()));
        }
        self.navigate(|stack, _| *stack = visits(path));
        self.session.open_game(game, paused);
    }

    /// Puts a fresh try in place of the game in view, which can be brought back if it was begun.
    pub(super) fn restart(&self, fresh: Game) {
        let left = self.session.close();
        let dropped = self.dropping(left);
        self.navigate(|_, _| {});
        self.session.open_game(fresh, false);
        if let Some(dropped) = dropped {
            self.session.guard_for(AFTER_RESTART);
            self.tell(Notice::Undoable(Undoable::Restart(dropped)));
        }
    }

    /// It waits, paused, until the player is ready.
    pub(super) fn return_to(&self, DroppedGame { game, stack }: DroppedGame) {
        self.navigate(|present, _| *present = stack);
        self.leave_deleted_level();
        self.session.open_game(game, true);
    }

    /// Puts another game of the same mode in place of the one in view, and stays on the screen.
    pub(super) fn replace_game(&self, game: Game) {
        let paused = self.session.is_paused_by(Pause::UntilResumed);
        self.session.open_game(game, paused);
    }

    /// Back then leads to the page or the result that was showing. A round in play is saved and closed.
    pub(super) fn watch_replay(&self, replay: Replay) {
        self.navigate(|stack, left| {
            let result = left.filter(|game| game.phase() != Phase::Playing);
            cover(stack, result, Screen::Replay);
        });
        self.session.open_replay(replay);
    }

    /// Back then leads to the page, the result or the saved game that was showing.
    pub fn show_records(&self) {
        self.navigate(|stack, left| {
            if let Some(place) = stack.iter().position(|it| it.screen == Screen::Records) {
                return stack.truncate(place + 1);
            }
            let can_wait = |game: &Game| {
                !game.is_practice() && (game.slot().is_some() || !game.is_in_progress())
            };
            cover(stack, left.filter(can_wait), Screen::Records);
        });
    }

    /// Shows a page about the game whose result is in view. Back then leads to that result.
    pub(super) fn cover_result(&self, screen: Screen) {
        self.navigate(|stack, left| cover(stack, left, screen));
    }

    /// Back then leads to where the replay was opened from, or to the result that was rewound.
    pub(super) fn practise(&self, game: Game) {
        self.navigate(|stack, left| {
            if let Some(visit) = stack
                .last_mut()
                .filter(|visit| matches!(visit.screen, Screen::Game(_)))
            {
                visit.game = left;
            }
            stack.retain(|visit| !matches!(visit.screen, Screen::Replay | Screen::Practice));
            stack.push(Screen::Practice.into());
        });
        self.session.open_game(game, false);
    }

    /// Does `job` off this thread, and then calls `done` unless the player has gone elsewhere.
    pub(super) fn prepare<T: Send + 'static>(
        &self,
        job: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        self.background.run(job, done);
    }

    /// Asks the player to confirm a step that should not be taken by a slip.
    pub(super) fn ask(&self, question: Question) {
        self.asked.borrow().iter().for_each(|it| it(&question));
    }

    pub(super) fn tell(&self, notice: Notice) {
        self.told.borrow().iter().for_each(|it| it(&notice));
    }

    /// The workshop's pages show files that a person or another copy may have changed.
    pub(super) fn look_for_edited_levels(&self) {
        if matches!(
            self.screen(),
            Screen::MyLevels | Screen::DeletedLevels | Screen::Editor(_)
        ) {
            self.profile.sync_now();
        }
    }

    /// Closes the session and changes the stack. `change` is given the game that was in view.
    fn navigate(&self, change: impl FnOnce(&mut Vec<Visit>, Option<Game>)) {
        self.background.cancel();
        let left = self.session.close();
        let before = self.screens();
        let unsaved = self.dropping(left.clone().filter(|game| game.slot().is_none()));
        self.last_left.replace(left.clone());
        change(&mut self.stack.borrow_mut(), left);
        for screen in before
            .iter()
            .filter(|screen| !self.screens().contains(screen))
        {
            if let Screen::Editor(id) = screen {
                self.profile.discard_if_blank(id);
            }
        }
        self.changes.emit();

        if let Some(dropped) = unsaved.filter(|it| !self.covered_games().contains(&it.game)) {
            self.tell(Notice::Undoable(Undoable::Leaving(dropped)));
        }
    }

    /// Those that lie under a replay, a practice or a page.
    pub fn covered_games(&self) -> Vec<Game> {
        let stack = self.stack.borrow();
        stack
            .iter()
            .filter_map(|visit| visit.game.clone())
            .collect()
    }

    /// The way back to a game that has just been closed, if the player had begun it.
    fn dropping(&self, left: Option<Game>) -> Option<Box<DroppedGame>> {
        let game = left.filter(Game::is_in_progress)?;
        let stack = self.stack.borrow().clone();
        Some(Box::new(DroppedGame { game, stack }))
    }

    fn leave_deleted_level(&self) {
        let profile = &self.profile;
        let is_gone = |screen: &Screen| match screen {
            Screen::Editor(id) => profile.levels().get(id).is_none(),
            Screen::DeletedLevels => profile.levels().on(Shelf::Deleted).is_empty(),
            _ => false,
        };
        if is_gone(&self.screen()) {
            self.back();
        } else {
            self.stack
                .borrow_mut()
                .retain(|visit| !is_gone(&visit.screen));
        }
    }
}

fn visits(path: Vec<Screen>) -> Vec<Visit> {
    path.into_iter().map(Visit::from).collect()
}

/// Puts `screen` on top. The screen of a game or a replay stays under it only with a game to come back to.
fn cover(stack: &mut Vec<Visit>, kept: Option<Game>, screen: Screen) {
    match stack.last_mut() {
        Some(visit) if kept.is_some() => visit.game = kept,
        _ => _ = stack.pop_if(|visit| visit.screen.shows_session()),
    }
    stack.push(screen.into());
}
