//! What the player can do with the game or replay in view.

use crate::game::{Game, Phase, Replay, ResultKind};
use crate::input::Control;

/// The actions are enabled by these. GLib’s flags have room for 32.
#[glib::flags(name = "SpillwayAbilities")]
pub enum Abilities {
    /// Try a piece on a cell. The rules may still refuse it.
    PLACE = 1 << 0,
    FAST_FLOW = 1 << 1,
    /// Ask about the board and the queue.
    INSPECT = 1 << 2,
    ASK_STATUS = 1 << 3,
    PAUSE = 1 << 4,
    END_GAME = 1 << 5,
    NEXT_LEVEL = 1 << 6,
    EXPORT = 1 << 7,
    SHARE_RESULT = 1 << 8,
    SEEK = 1 << 9,
    PLAY_THESE_PIECES = 1 << 10,
    /// A game that has hints is in view, in any state. The header bar then has its hint button.
    SHOW_HINT_BUTTON = 1 << 11,
    /// A round has ended, and so can be watched, pictured, or played for real.
    HAS_RESULT = 1 << 12,
    PLAY_FROM_HERE = 1 << 13,
    RETRY = 1 << 14,
    START_COUNTDOWN = 1 << 15,
    CHANGE_QUEUE = 1 << 16,
    /// Start the board again with the same pieces.
    RESTART = 1 << 17,
    CHANGE_SEATS = 1 << 18,
    HINT = 1 << 19,
    /// Pick, lay and take back the pieces of a puzzle.
    USE_TRAY = 1 << 20,
    UNDO = 1 << 21,
    REDO = 1 << 22,
    REWIND = 1 << 23,
    /// The round still takes moves.
    MOVE = 1 << 24,
    POCKET = 1 << 25,
    TURN_PIECE = 1 << 26,
    /// Ask why a cell pays what it does.
    EXPLAIN = 1 << 27,
    /// See the whole of a run that is over.
    REVIEW = 1 << 28,
    /// Make a challenge of a game that is over, or of a replay.
    CHALLENGE = 1 << 29,
    /// See the ghost's pipe beside the player's.
    COMPARE = 1 << 30,
}

impl Default for Abilities {
    fn default() -> Self {
        Self::empty()
    }
}

impl Abilities {
    /// The controls that the players carry out, each with what it needs.
    pub(super) const FOR_CONTROLS: [(Control, Self); 12] = [
        (Control::FastFlow, Self::FAST_FLOW),
        (Control::OpenEnd, Self::PLACE),
        (Control::ChangeQueue, Self::CHANGE_QUEUE),
        (Control::NextPiece, Self::USE_TRAY),
        (Control::PreviousPiece, Self::USE_TRAY),
        (Control::TakeBack, Self::USE_TRAY),
        (Control::UndoMove, Self::UNDO),
        (Control::RedoMove, Self::REDO),
        (Control::Pocket, Self::POCKET),
        (Control::TurnPiece, Self::TURN_PIECE),
        (Control::Explain, Self::EXPLAIN),
        (Control::PickToExplain, Self::EXPLAIN),
    ];

    pub fn allow(self, control: Control) -> bool {
        Self::FOR_CONTROLS
            .iter()
            .all(|&(other, needed)| other != control || self.contains(needed))
    }

    /// `in_play` are those that the game's controls give while its round lasts.
    pub(super) fn in_game(game: &Game, in_play: Self) -> Self {
        let mut abilities = Self::in_phase(game, in_play);
        abilities.set(
            Self::REWIND,
            game.round().is_over() && game.scene().can_rewind() && game.challenger().is_none(),
        );
        if game.setup().has_hints() {
            abilities.insert(Self::SHOW_HINT_BUTTON);
            abilities.set(Self::HINT, abilities.contains(Self::MOVE));
        }
        abilities.set(
            Self::RESTART,
            game.mode().can_restart() || game.is_practice() || abilities.contains(Self::COMPARE),
        );
        abilities.set(
            Self::CHANGE_SEATS,
            game.setup().has_two_people() && !game.is_practice(),
        );
        abilities
    }

    fn in_phase(game: &Game, in_play: Self) -> Self {
        match game.phase() {
            Phase::Playing => in_play,
            Phase::BetweenRounds => {
                Self::ASK_STATUS | Self::HAS_RESULT | Self::END_GAME | Self::NEXT_LEVEL
            }
            Phase::GameOver => {
                let of_its_mode = match game.mode().result_kind() {
                    _ if game.can_pass_level() && game.round().is_passed() => Self::NEXT_LEVEL,
                    _ if game.is_practice() => Self::empty(),
                    ResultKind::Nothing => Self::NEXT_LEVEL,
                    ResultKind::HighScores | ResultKind::Match => Self::EXPORT,
                    ResultKind::Calendar => Self::EXPORT | Self::SHARE_RESULT,
                    // Its level may be locked, and the ending after it too.
                    _ if game.challenger().is_some() => Self::EXPORT,
                    ResultKind::Stars | ResultKind::OwnLevel | ResultKind::Solved => {
                        Self::EXPORT | Self::NEXT_LEVEL
                    }
                };
                let mut abilities = Self::ASK_STATUS | Self::HAS_RESULT | Self::RETRY | of_its_mode;
                abilities.set(
                    Self::REVIEW,
                    game.setup().stakes.is_some() && !game.is_practice(),
                );
                if !game.is_practice() {
                    abilities.set(Self::CHALLENGE, game.mode().has_ghosts());
                    abilities.set(Self::COMPARE, game.ghost().is_some());
                }
                abilities
            }
        }
    }

    pub(super) fn in_replay(replay: &Replay) -> Self {
        let mut abilities =
            Self::PAUSE | Self::INSPECT | Self::ASK_STATUS | Self::EXPORT | Self::SEEK;
        abilities.set(Self::PLAY_THESE_PIECES, replay.record().can_deal_again());
        let record = replay.record();
        let is_whole = record.is_finished() && record.can_deal_again();
        abilities.set(Self::CHALLENGE, is_whole && record.mode.has_ghosts());
        abilities.set(Self::PLAY_FROM_HERE, replay.can_take_over());
        abilities
    }
}
