//! What the session tells whoever follows it.

use super::{Abilities, Hands, Heading, Offer, Summary};
use crate::game::daily::Feature;
use crate::game::puzzles::Hint;
use crate::game::{
    Check, Command, Event, Joint, Millis, News, Outlook, Pos, RaceNews, Scene, Seat, Standing,
    Target,
};
use crate::input::Device;
use crate::words;

/// Sent after every change. It has all that the play page shows.
#[derive(Debug, Clone)]
pub struct Update {
    pub cause: Cause,
    /// As the first player sees it.
    pub scene: Scene,
    pub outlook: Outlook,
    pub events: Vec<Event>,
    /// In a replay, the scene after each move since the last update. In a game, each move has an update.
    pub on_the_way: Vec<Scene>,
    /// How the outlook has changed since the last update.
    pub news: Vec<News>,
    /// The steps that a move has just added to the pipe.
    pub joints: Vec<Joint>,
    pub hands: Hands,
    pub abilities: Abilities,
    pub heading: Heading,
    /// The scores to aim for.
    pub targets: Vec<Target>,
    /// Present in a race against a ghost.
    pub standing: Option<Standing>,
    pub race_news: Option<RaceNews>,
    /// How far the pipe has got with the feat, if one is on offer.
    pub feat: Option<Check>,
    /// What the daily board has that the player has never met.
    pub new_feature: Option<Feature>,
    /// Whether this board has tips for a new player.
    pub has_tips: bool,
    /// A game stands still, and must be hidden. A replay has nothing to hide.
    pub paused: bool,
    /// Present when the scene is from a replay.
    pub watching: Option<Watching>,
    /// Present once the round is over.
    pub ending: Option<Ending>,
    /// The player may not have seen yet what is in view, so that a press would be meant for what was.
    pub is_guarded: bool,
}

impl Update {
    /// The line over the board.
    pub fn advice(&self) -> Option<String> {
        let scene = &self.scene;
        let tip = words::of(scene.round.supply()).advice(scene, self.has_tips);
        let lesson = self.new_feature.filter(|_| scene.takes_moves());
        let lesson = lesson.map(words::feature_in_a_line);
        if scene.queue().placed == 0 {
            lesson.or(tip)
        } else {
            tip.or(lesson)
        }
    }

    /// All that it may say on this board.
    pub fn possible_advice(&self) -> Vec<String> {
        let mut all =
            words::of(self.scene.round.supply()).possible_advice(&self.scene, self.has_tips);
        all.extend(self.new_feature.map(words::feature_in_a_line));
        all
    }

    /// Whether two people play, and the first has something other than the pointer.
    pub fn is_pointer_spare(&self) -> bool {
        let first = self.hands.party.device(Seat::First);
        first.is_some_and(|device| device != Device::Pointer)
            && self.scene.setup.has_two_people()
            && self.watching.is_none()
    }
}

/// What there is to say of a round that is over, and to do next.
#[derive(Debug, Clone)]
pub struct Ending {
    pub summary: Summary,
    /// Rows of one or two buttons. The very first is the obvious one to press.
    pub offers: Vec<Vec<Offer>>,
    /// Whether this is the first update that has it.
    pub is_new: bool,
}

/// Why there is an update.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// A game or a replay has come into view.
    Opened,
    NextRound,
    /// A replay has jumped to another moment.
    Seek,
    /// A pause has begun or ended.
    Pause,
    /// A player has made a move.
    Move,
    /// A player has done something that is no move of the game.
    Response(Response),
    Time,
    /// Nothing has changed in the game, but how it is shown has.
    Redraw,
}

impl Cause {
    /// Whether the scene does not follow from the last, so that whatever is left of that must go.
    pub fn is_new_board(self) -> bool {
        matches!(self, Self::Opened | Self::NextRound | Self::Seek)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Response {
    CursorMoved(Seat),
    QueueChosen,
    PiecePicked,
    /// The built-in player's move. The first hint of a game costs a star.
    Hinted {
        command: Command,
        is_first: bool,
    },
    /// The solver's answer. A right piece has been laid by now.
    HintedBySolver(Hint),
    /// No move is of use at this moment.
    NothingToHint,
    /// A request for fast flow was answered with a warning, and a second will start it.
    Warned(Seat),
    /// The player wants to know why this cell pays what it does.
    Explained(Pos),
    /// The player has begun to pick such a cell, or has thought better of it.
    PickingToExplain,
}

/// Where a replay has got to.
#[derive(Debug, Clone, Copy)]
pub struct Watching {
    pub time: Millis,
    pub length: Millis,
    pub running: bool,
}
