//! Keeps account of a player's work, for the rule that whatever discards any asks first or can be undone.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::game::{Event, LevelId, campaign};
use crate::storage::{Section, Shelf};

/// What has happened in one step, that lets work go.
#[derive(Default)]
struct Happenings {
    /// The games that came to their end in view.
    finished: Vec<u64>,
    has_laid_a_piece: bool,
    /// Only the latest step can be undone.
    has_new_undo: bool,
}

pub struct Work {
    happenings: Rc<RefCell<Happenings>>,
    /// Each game in progress, by its id and whether it is practice, and whether its undo has been offered.
    games: BTreeMap<(u64, bool), (Game, bool)>,
    levels: BTreeSet<LevelId>,
    /// The best result on each version of a level, by its id and its text.
    bests: BTreeMap<(LevelId, String), Option<i64>>,
    stars: BTreeMap<u32, u32>,
    scores: BTreeSet<u64>,
}

impl Work {
    pub fn follow(app: &App) -> Self {
        let happenings = Rc::<RefCell<Happenings>>::default();
        let [finishes, moves, notices] = [(); 3].map(|()| happenings.clone());
        app.connect_finished(move |game| finishes.borrow_mut().finished.push(game.id()));
        app.session.follow(&app.model, move |_, update| {
            let is_piece = |event: &Event| matches!(event, Event::Placed { .. });
            moves.borrow_mut().has_laid_a_piece |=
                update.cause == Cause::Move && update.events.iter().any(is_piece);
        });
        app.navigator.connect_told(move |notice| {
            notices.borrow_mut().has_new_undo |= matches!(notice, Notice::Undoable(_));
        });
        Self {
            happenings,
            games: BTreeMap::new(),
            levels: BTreeSet::new(),
            bests: BTreeMap::new(),
            stars: BTreeMap::new(),
            scores: BTreeSet::new(),
        }
    }

    /// Checks what a step has left. `confirmed` is the question that it said yes to.
    pub fn check(&mut self, app: &App, confirmed: Option<&Question>) {
        let happened = self.happenings.take();
        let undoable = app.undo.latest();
        let in_view = app.session.read(Game::clone);
        let key = |game: &Game| (game.id(), game.is_practice());
        self.games.retain(|_, (game, was_offered)| {
            let is_it = |other: &Game| key(other) == key(game) && other.has_all_moves_of(game);
            let is_offered = undoable
                .as_ref()
                .and_then(Undoable::game)
                .is_some_and(is_it);
            let is_saved = app
                .profile
                .saved_version_of(game)
                .as_ref()
                .is_some_and(is_it);
            let is_deleted = |id: &LevelId| app.profile.levels().is_deleted(id);
            let is_waiting = game.slot().is_some() && game.own_level().is_some_and(is_deleted);
            let is_in_view = in_view.as_ref().is_some_and(is_it);
            *was_offered = is_offered || *was_offered && !is_in_view;
            let is_there = is_offered
                || is_saved
                || is_waiting
                || is_in_view
                || app.navigator.covered_games().iter().any(is_it);

            let has_lapsed = *was_offered
                && (happened.has_laid_a_piece || game.slot().is_none() && happened.has_new_undo);
            let has_ended = happened.finished.contains(&game.id());
            assert!(
                is_there || has_ended || has_lapsed || confirmed.is_some_and(|it| names(it, game)),
                "a game of {:?} is gone",
                game.mode()
            );
            is_there && !has_ended
        });
        if let Some(game) = in_view.filter(Game::is_in_progress) {
            self.games.insert(key(&game), (game, false));
        }

        if let Some(Question::EraseLevels(ids)) = confirmed {
            self.levels.retain(|id| !ids.contains(id));
        }
        let levels = app.profile.levels();
        let is_gone = |id: &&LevelId| levels.get(id).is_none() && !levels.is_deleted(id);
        assert_eq!(self.levels.iter().find(is_gone), None, "a level is gone");
        let drawn = levels.all().iter().filter(|own| !own.level.name.is_empty());
        self.levels.extend(drawn.map(|own| own.id.clone()));

        for own in levels.all() {
            let version = (own.id.clone(), own.level.to_string());
            let before = self.bests.insert(version, own.best()).flatten();
            assert!(own.best() >= before, "a level's best result is gone");
        }

        let (stars, scores) = (stars(app), listed_scores(app));
        for (level, count) in stars {
            let most = self.stars.entry(level).or_default();
            *most = count.max(*most);
        }
        self.scores.extend(scores);
    }

    /// Undoes every reset and deletion, and checks that all the work is then there.
    pub fn check_that_all_comes_back(&self, app: &App) {
        for section in Section::ALL {
            while app.profile.latest_reset(section).is_some() {
                app.act(&format!("undo-reset::{}", section.id()));
            }
        }
        let deleted = app.profile.levels().on(Shelf::Deleted).to_vec();
        app.profile
            .restore_levels(deleted.into_iter().map(|own| own.id).collect());

        assert!(
            self.levels
                .is_subset(&app.profile.levels().ids(Shelf::Kept).into_iter().collect())
        );
        assert!(self.scores.is_subset(&listed_scores(app)));
        let stars = stars(app);
        assert!(self.stars.iter().all(|(level, most)| stars[level] >= *most));
        for (game, _) in self
            .games
            .values()
            .filter(|(game, _)| game.slot().is_some())
        {
            let mut decided = game.clone();
            decided.finish_if_decided(&mut Vec::new());
            let saved = app.profile.saved_version_of(game);
            assert!(decided.is_over() || saved.is_some_and(|saved| saved.has_all_moves_of(game)));
        }
    }
}

/// Whether the question told the player that this game would end.
fn names(question: &Question, game: &Game) -> bool {
    match question {
        Question::StartOver { in_progress, .. } => in_progress.id() == game.id(),
        Question::Reset(Section::Campaign) => game.slot() == Some(Slot::Mode(Mode::Campaign)),
        Question::EraseLevels(ids) => game.own_level().is_some_and(|id| ids.contains(id)),
        _ => false,
    }
}

fn stars(app: &App) -> BTreeMap<u32, u32> {
    let progress = app.profile.progress();
    (1..=campaign::LAST_LEVEL)
        .map(|level| (level, progress.stars(level)))
        .collect()
}

pub fn listed_scores(app: &App) -> BTreeSet<u64> {
    let scores = app.profile.scores();
    let tables = scores.tables().into_iter();
    tables
        .flat_map(|table| scores.entries(table))
        .map(|entry| entry.id)
        .collect()
}
