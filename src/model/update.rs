//! What the session tells its views.

use crate::game::{Event, Game, Millis, Phase, Pos, Replay, Results, Scene, Seating};
use crate::storage::Entry;

/// Sent after every change.
#[derive(Debug, Clone, glib::Boxed)]
#[boxed_type(name = "SpillwayUpdate")]
pub struct Update {
    pub scene: Scene,
    pub events: Vec<Event>,
    /// Where the second player is pointing, in the scene.
    pub second_cursor: Option<Pos>,
    /// A game stands still, and must be hidden. A replay has nothing to hide.
    pub paused: bool,
    /// Present when the scene is from a replay.
    pub watching: Option<Watching>,
    /// The scene does not follow from the last one: whatever is left of that must go.
    pub new_board: bool,
    /// The player is new, and needs advice.
    pub with_tips: bool,
    /// What a game that is over has earned in the high scores.
    pub high_score: Option<Entry>,
    /// The streak, after a daily game that counts for it.
    pub streak: u32,
    /// This board has been lost twice running, so the player is offered an easier way.
    pub is_stuck: bool,
}

/// Where going on from a finished round leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Onward {
    /// The session is in the next round already.
    Playing,
    LevelMap,
    /// A level that opens a chapter, which has a page of its own first.
    Level(u32),
    ChapterEnd(u32),
}

/// Where a replay has got to.
#[derive(Debug, Clone, Copy)]
pub struct Watching {
    pub time: Millis,
    pub length: Millis,
    pub running: bool,
}

/// What the player can do now. The window's actions are enabled by these.
#[glib::flags(name = "SpillwayAbilities")]

pub enum Abilities {
    /// Try a piece on a cell. The rules may still refuse it.
    PLACE = 1 << 0,
    /// Start fast flow, or ask for a hint.
    STEER = 1 << 1,
    /// Ask about the board and the queue.
    INSPECT = 1 << 2,
    ASK_STATUS = 1 << 3,
    PAUSE = 1 << 4,
    END_GAME = 1 << 5,
    GO_ON = 1 << 6,
    EXPORT = 1 << 7,
    SHARE_RESULT = 1 << 8,
    SEEK = 1 << 9,
    DEAL_AGAIN = 1 << 10,
    CONTINUE = 1 << 11,
    WATCH_ROUND = 1 << 12,
    TAKE_OVER = 1 << 13,
    RETRY = 1 << 14,
    START_COUNTDOWN = 1 << 15,
    CHANGE_QUEUE = 1 << 16,
}

impl Default for Abilities {
    fn default() -> Self {
        Self::empty()
    }
}

impl Abilities {
    pub(super) fn in_game(game: &Game, paused: bool) -> Self {
        match game.phase() {
            Phase::Playing if paused => Self::PAUSE | Self::END_GAME,
            Phase::Playing => {
                let mut abilities =
                    Self::PAUSE | Self::END_GAME | Self::PLACE | Self::INSPECT | Self::ASK_STATUS;
                abilities.set(Self::START_COUNTDOWN, game.awaits_start());
                abilities.set(
                    Self::CHANGE_QUEUE,
                    game.mode().seating() == Seating::TwoQueues,
                );
                abilities.set(Self::STEER, !game.round().is_fast());
                abilities
            }
            Phase::LevelWon => Self::ASK_STATUS | Self::WATCH_ROUND | Self::END_GAME | Self::GO_ON,
            Phase::GameOver => {
                let of_its_kind = match game.mode().results() {
                    _ if game.is_practice() => Self::empty(),
                    Results::Nothing => Self::GO_ON,
                    Results::HighScores | Results::Match | Results::OwnLevel => Self::EXPORT,
                    Results::Stars => Self::EXPORT | Self::GO_ON,
                    Results::Calendar => Self::EXPORT | Self::SHARE_RESULT,
                };
                Self::ASK_STATUS | Self::WATCH_ROUND | Self::RETRY | of_its_kind
            }
        }
    }

    pub(super) fn in_replay(replay: &Replay) -> Self {
        let mut abilities =
            Self::PAUSE | Self::INSPECT | Self::ASK_STATUS | Self::EXPORT | Self::SEEK;
        abilities.set(Self::DEAL_AGAIN, replay.record().can_deal_again());
        abilities.set(Self::TAKE_OVER, replay.can_take_over());
        abilities
    }
}
