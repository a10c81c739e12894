//! Which game a ghost leads to: a friend's challenge, one of the player's records, or the day's best.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Launcher, Question, seed};
use crate::calendar;
use crate::game::{Challenge, Game, Ghost, Origin, Record, ResultKind, Rival, Slot};

impl Launcher {
    /// Says what a challenge is, and asks whether to play it. It has a slot of its own, and so ends no game.
    ///
    /// A reply has a result already, and so has a challenge that has been played.
    pub fn offer_challenge(&self, challenge: Challenge) {
        self.session.finish_if_decided();
        let progress = self.profile.progress().clone();
        let ours = progress.exchanges().ours_against(&challenge);
        let ghost = challenge.ghost;
        let is_own = ours.is_none() && progress.exchanges().ours_with_id(ghost.id).is_some();
        let (slot, ghost) = (Slot::Challenge(ghost.id), Arc::new(ghost));
        let result = ours.and_then(|ours| result_of(&ours, ghost.clone()));
        result.iter().for_each(|it| self.profile.note_answered(it));
        let is_it = |game: &Game| game.slot().as_ref() == Some(&slot) && game.is_in_progress();
        let game = (self.session.read(Game::clone).filter(is_it))
            .or_else(|| self.profile.saved_game_in(&slot))
            .or(result)
            .or_else(|| self.game_against(&ghost));
        if let Some(game) = game {
            let game = game.into();
            self.navigator.ask(Question::Challenge { game, is_own });
        }
    }

    pub(super) fn accept_challenge(&self, game: Game) {
        match self.profile.saved_version_of(&game) {
            Some(saved) => self.resume(saved),
            None => self.start_now(game),
        }
    }

    /// Goes on with the challenge of this ghost, or else shows its result.
    pub(super) fn open_challenge(&self, id: u64) {
        let played = || {
            let progress = self.profile.progress();
            let (ours, theirs) = progress.exchanges().played_against(id)?;
            result_of(&ours, theirs.into())
        };
        if let Some(game) = (self.profile.saved_game_in(&Slot::Challenge(id))).or_else(played) {
            self.accept_challenge(game);
        }
    }

    /// Races one of the player's records, on its pieces. Says whether that can be done.
    pub fn race(&self, record: &Record) -> bool {
        let rival = if record.mode.can_restart() {
            Rival::Best
        } else {
            Rival::Record
        };
        let game = Ghost::of(record, rival).and_then(|ghost| self.game_against(&ghost.into()));
        // `same_again` deals a game on one board again, at the pace that the player has chosen.
        game.map(|game| self.request_game(self.same_again(&game)))
            .is_some()
    }

    /// Another try at a race that keeps its ghost's pace.
    pub(super) fn race_again(&self, last: &Game) -> Option<Game> {
        self.game_against(&ghost_after(last, last.pacemaker()?))
    }

    /// Gives a new try the ghost that the last had, if that has its pieces.
    pub(super) fn with_ghost_of(&self, last: &Game, game: Game) -> Game {
        let is_kept = |ghost: &&Arc<Ghost>| {
            ghost.rival == Rival::Best && last.setup().seed == game.setup().seed
        };
        match last.ghost().filter(is_kept) {
            Some(ghost) => ghost_after(last, ghost).join(game),
            None => self.with_best_of_day(game),
        }
    }

    /// Gives a game on a daily board the ghost of the player's best there, unless it has another.
    pub(super) fn with_best_of_day(&self, game: Game) -> Game {
        let best = game.setup().day().filter(|_| game.ghost().is_none());
        let best = best.and_then(|day| self.profile.progress().best_on_day(day).cloned());
        let id = best.filter(|best| best.score > 0).and_then(|best| best.id);
        let record = id.and_then(|id| self.profile.replay(id).ok());
        match record.and_then(|record| Ghost::of(&record, Rival::BestOfDay)) {
            Some(ghost) => Arc::new(ghost).join(game),
            None => game,
        }
    }

    /// It counts as any other try would: on today's board, in this week's run, or on the player's own level.
    fn game_against(&self, ghost: &Arc<Ghost>) -> Option<Game> {
        let game = ghost.race(seed::game_id())?;
        let setup = game.setup();
        let is_current = setup.day().is_some_and(|day| self.today.is_near(day))
            || setup.week() == Some(calendar::week_of(self.today.get()));
        let levels = self.profile.levels();
        let is_own = setup.mode.result_kind() == ResultKind::OwnLevel;
        let mut alike = Vec::from_iter(
            levels
                .all()
                .iter()
                .filter(|own| is_own && game.is_on(&own.level)),
        );
        // Of a level and its copy, it is the one whose record this is.
        alike.sort_by_key(|own| own.best_record() != Some(ghost.id));
        let origin = (alike.first()).map_or_else(Origin::default, |own| Origin::own_level(&own.id));
        Some(game.with_chosen_seed(!is_current).with_origin(origin))
    }
}

/// The player's finished game, set against a friend's.
fn result_of(ours: &Ghost, theirs: Arc<Ghost>) -> Option<Game> {
    Some(theirs.join(ours.record().restore()?.with_chosen_seed(true)))
}

/// A record that has just been beaten gives way to the game that beat it. A friend's stays.
fn ghost_after(last: &Game, ghost: &Arc<Ghost>) -> Arc<Ghost> {
    let is_beaten = ghost.rival != Rival::Friend
        && last.is_over()
        && last.finish().against(ghost) == Ordering::Greater;
    let newer = is_beaten.then(|| Ghost::of(&last.record(), ghost.rival));
    newer.flatten().map_or_else(|| ghost.clone(), Arc::new)
}
