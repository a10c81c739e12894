//! What can happen to the store, and what each change does to it in memory.

use std::sync::Arc;

use super::Store;
use crate::calendar;
use crate::game::{Game, Leftovers, Level, LevelId};
use crate::storage::saves::Save;

/// Something that happened, and is to be stored. Dates are in ISO 8601.
#[derive(Debug, Clone)]
pub enum Change {
    /// A game to save, or to record the result of if it is over.
    Game {
        game: Arc<Game>,
        date: String,
    },
    Name {
        id: u64,
        name: String,
    },
    Skip {
        level: u32,
    },
    /// A level that was won after Rewind.
    Pass(Arc<Game>),
    /// The player has copied a challenge, which has this code.
    Sent {
        code: String,
        date: String,
    },
    /// A reply has come. The game is the one that it answers, with the reply as its ghost.
    Answered {
        game: Arc<Game>,
        date: String,
    },
    Reset {
        section: Section,
        date: String,
    },
    /// Brings back what the latest reset cleared.
    UndoReset(Section),
    /// A new level of the player's, or an edit of the version `before`.
    Level {
        id: LevelId,
        before: Option<Box<Level>>,
        after: Box<Level>,
    },
    Leftovers(LevelId, Box<Leftovers>),
    DeleteLevels(Vec<LevelId>),
    RestoreLevels(Vec<LevelId>),
    /// Does away with deleted levels, and the games on them, for good.
    EraseLevels(Vec<LevelId>),
    OrderLevels(Vec<LevelId>),
}

/// What the player can clear, to start again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Campaign,
    Scores,
}

impl Section {
    pub const ALL: [Self; 2] = [Self::Campaign, Self::Scores];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Campaign => "campaign",
            Self::Scores => "scores",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|section| section.id() == id)
    }
}

impl Store {
    pub fn apply(&mut self, change: Change) {
        self.has_more_than_moves |=
            !matches!(&change, Change::Game { game, .. } if !game.is_over());
        match change {
            Change::Game { mut game, date } => {
                let id = self.id_of(game.id());
                if id != game.id() {
                    Arc::make_mut(&mut game).set_id(id);
                }
                let save = Save {
                    game,
                    date: Some(date),
                };
                save.date_all_before(&mut self.saves);
                self.add_game(save);
            }
            Change::Level { id, before, after } => {
                self.levels_mut()
                    .put(id, before.map(|level| *level), *after)
            }
            Change::Leftovers(id, leftovers) => self.levels_mut().put_leftovers(&id, leftovers),
            Change::DeleteLevels(ids) => self.levels_mut().delete(&ids),
            Change::RestoreLevels(ids) => self.levels_mut().restore(&ids),
            Change::EraseLevels(ids) => {
                let is_on_one = |save: &Save| {
                    let level = save.game.own_level();
                    level.is_some_and(|id| ids.contains(id) && self.levels.is_deleted(id))
                };
                for mut save in Vec::from_iter(self.saves.clone().into_iter().filter(is_on_one)) {
                    Arc::make_mut(&mut save.game).give_up(&mut Vec::new());
                    self.add_game(save);
                }
                self.levels_mut().erase(&ids);
            }
            Change::OrderLevels(ids) => self.levels_mut().reorder(ids),
            Change::Skip { level } => {
                self.progress_mut().skip(level);
                self.progress_is_unwritten = true;
            }
            Change::Pass(game) => {
                self.progress_mut().note_level(&game);
                self.progress_is_unwritten = true;
            }
            Change::Sent { code, date } => {
                self.progress_mut().exchanges.note_sent(code, date);
                self.progress_is_unwritten = true;
            }
            Change::Answered { game, date } => {
                self.progress_mut().exchanges.note_played(&game, &date);
                self.progress_is_unwritten = true;
            }
            Change::Name { id, name } => {
                let id = self.id_of(id);
                self.names.retain(|(named, _)| *named != id);
                self.names.push((id, name));
            }
            Change::Reset {
                section: Section::Campaign,
                date,
            } => {
                self.campaign_resets
                    .add(calendar::day_of(&date), self.progress().clone());
                self.progress_mut().clear_campaign();
                self.progress_is_unwritten = true;
            }
            Change::Reset {
                section: Section::Scores,
                date,
            } => {
                let scores = self.scores();
                self.score_resets.add(calendar::day_of(&date), scores);
                self.scores.clear();
            }
            Change::UndoReset(Section::Campaign) => {
                self.campaign_resets.undo();
                self.campaign_resets
                    .bring_back_into(Arc::make_mut(&mut self.progress));
                self.progress_is_unwritten = true;
            }
            Change::UndoReset(Section::Scores) => self.score_resets.undo(),
        }
    }
}
