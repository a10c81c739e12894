//! Which game a ghost leads to: a friend's challenge, one of the player's records, or the day's best.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Launcher, Question, seed};
use crate::calendar;
use crate::game::{Game, Ghost, Origin, Record, ResultKind, Rival, Slot};

impl Launcher {
    /// Says what a challenge is, and asks whether to play it. It has a slot of its own, and so ends no game.
    pub fn offer_challenge(&self, ghost: Ghost) {
        self.session.finish_if_decided();
        let is_it = |game: &Game| game.slot() == Some(Slot::Challenge(ghost.id));
        let in_view = (self.session.read(Game::clone)).filter(|it| is_it(it) && !it.is_over());
        let begun = in_view.or_else(|| self.profile.saved_game_in(&Slot::Challenge(ghost.id)));
        if let Some(game) = begun.or_else(|| self.game_against(&ghost.into())) {
            self.navigator.ask(Question::Challenge(game.into()));
        }
    }

    pub(super) fn accept_challenge(&self, game: Game) {
        match self.profile.saved_version_of(&game) {
            Some(saved) => self.resume(saved),
            None => self.start_now(game),
        }
    }

    /// Races one of the player's records, on its pieces and at its pace. Says whether that can be done.
    pub fn race(&self, record: &Record) -> bool {
        let ghost = Ghost::of(record, Rival::Record).map(Arc::new);
        let game = ghost.and_then(|ghost| self.game_against(&ghost));
        game.map(|game| self.request_game(game)).is_some()
    }

    /// Another try at a race. A record that has just been beaten gives way to the game that beat it.
    pub(super) fn race_again(&self, last: &Game) -> Option<Game> {
        let ghost = last.pacemaker()?;
        let is_beaten = ghost.rival == Rival::Record
            && last.is_over()
            && last.finish().against(ghost) == Ordering::Greater;
        let newer = is_beaten.then(|| Ghost::of(&last.record(), Rival::Record));
        self.game_against(&newer.flatten().map_or_else(|| ghost.clone(), Arc::new))
    }

    /// Gives a game on a daily board the ghost of the player's best there, unless it has another.
    pub(super) fn with_best_of_day(&self, game: Game) -> Game {
        let best = game.setup().day().filter(|_| game.ghost().is_none());
        let best = best.and_then(|day| self.profile.progress().best_on_day(day).cloned());
        let id = best.filter(|best| best.score > 0).and_then(|best| best.id);
        let record = id.and_then(|id| self.profile.replay(id).ok());
        match record.and_then(|record| Ghost::of(&record, Rival::BestOfDay)) {
            Some(ghost) => ghost.join(game),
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
        let own = levels
            .all()
            .iter()
            .find(|own| is_own && game.is_on(&own.level));
        let origin = own.map_or_else(Origin::default, |own| Origin::own_level(&own.id));
        Some(game.with_chosen_seed(!is_current).with_origin(origin))
    }
}
