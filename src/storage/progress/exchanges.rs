//! The latest challenges that the player has sent or played: the `challenges` key of `progress.json`.
//!
//! With them, a friend's reply can be set against the game that it answers.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use crate::game::{Challenge, Game, Ghost};

const MOST_EXCHANGES: usize = 30;
/// A whole run takes under a quarter of it.
const LONGEST_CODE: usize = 8192;

/// Both games are kept as their codes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Exchange {
    /// ISO 8601.
    date: String,
    ours: String,
    /// `None` for a challenge that the player has sent.
    theirs: Option<String>,
}

impl Exchange {
    /// There is one for each challenge, however often it is played.
    fn key(&self) -> (bool, &str) {
        let code = self.theirs.as_ref().unwrap_or(&self.ours);
        (self.theirs.is_some(), code)
    }

    /// Ours and theirs, if it has both.
    fn games(&self) -> Option<(Ghost, Ghost)> {
        let theirs = ghost_of(self.theirs.as_ref()?)?;
        Some((ghost_of(&self.ours)?, theirs))
    }
}

fn ghost_of(code: &str) -> Option<Ghost> {
    Some(Challenge::read(code).ok()?.ghost)
}

/// The latest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchanges(Vec<Exchange>);

impl Exchanges {
    /// The player's best game against each friend's challenge, and the friend's.
    pub fn played(&self) -> impl Iterator<Item = (Ghost, Ghost)> {
        self.all().filter_map(Exchange::games)
    }

    /// The same for the friend's challenge that has this id.
    pub fn played_against(&self, id: u64) -> Option<(Ghost, Ghost)> {
        let is_it = |it: &&Exchange| it.theirs.as_deref().and_then(Challenge::id_of) == Some(id);
        self.all().filter(is_it).find_map(Exchange::games)
    }

    /// The player's best game against a challenge, or else the one that it is a reply to.
    pub fn ours_against(&self, theirs: &Challenge) -> Option<Ghost> {
        let played = self.played_against(theirs.ghost.id).map(|(ours, _)| ours);
        let answered = || self.ours_with_id(theirs.answers?);
        (played.or_else(answered)).filter(|ours| ours.has_deal_of(&theirs.ghost))
    }

    pub fn ours_with_id(&self, id: u64) -> Option<Ghost> {
        let is_it = |it: &&Exchange| Challenge::id_of(&it.ours) == Some(id);
        self.all().filter(is_it).find_map(|it| ghost_of(&it.ours))
    }

    fn all(&self) -> impl Iterator<Item = &Exchange> {
        self.0.iter().take(MOST_EXCHANGES)
    }

    pub(in crate::storage) fn note_sent(&mut self, ours: String, date: String) {
        let theirs = None;
        self.add(Exchange { date, ours, theirs });
    }

    /// Keeps a finished game against a friend's challenge, unless an earlier try did better.
    pub(in crate::storage) fn note_played(&mut self, game: &Game, date: &str) -> Option<()> {
        let theirs = Challenge::of(&game.challenger()?.record()).ok()?.code;
        let earlier = self.0.iter().find(|it| it.key() == (true, &theirs));
        let earlier = earlier.and_then(|it| ghost_of(&it.ours));
        if earlier.is_none_or(|it| game.finish().against(&it) == Ordering::Greater) {
            self.add(Exchange {
                date: date.to_owned(),
                ours: Challenge::of(&game.record()).ok()?.code,
                theirs: Some(theirs),
            });
        }
        Some(())
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().rev().cloned().for_each(|it| self.add(it));
    }

    fn add(&mut self, new: Exchange) {
        let is_outdated = |old: &Exchange| old.key() == new.key() && old.date > new.date;
        let is_too_long = new.ours.len().max(new.key().1.len()) > LONGEST_CODE;
        if !is_too_long && !self.0.iter().any(is_outdated) {
            self.0.retain(|old| old.key() != new.key());
            self.0.insert(0, new);
            self.0.sort_by_key(|it| Reverse(it.date.clone()));
            self.0.truncate(MOST_EXCHANGES);
        }
    }
}
