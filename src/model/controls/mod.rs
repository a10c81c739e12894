//! How each supply of pieces is played.

mod queues;
mod stock;
mod tray;

use super::{Abilities, Offer, Summary, Update};
use crate::game::{Command, Game, Pos, Round, Scene, Seat, Supply};
use crate::input::Scope;
use crate::input::scan::ScanOffer;
use crate::orientation::Orientation;
use crate::storage::Solved;

pub fn of(supply: Supply) -> &'static dyn Controls {
    match supply {
        Supply::Queues(_) => &queues::QueueControls,
        Supply::Stock(_) => &stock::StockControls,
        Supply::Tray(_) => &tray::TrayControls,
    }
}

pub trait Controls {
    /// What can be done while the round is in play.
    fn abilities(&self, game: &Game, is_paused: bool) -> Abilities;

    /// The meanings of their own that keys and buttons have, if any.
    fn scope(&self) -> Option<Scope>;

    fn press(&self, scene: &Scene, pos: Pos) -> Command;

    /// What the pointer's other button does, on a cell or on the frame.
    fn secondary_press(&self, scene: &Scene, pos: Option<Pos>) -> Option<Command>;

    /// The move that Try Again stands for in play, if it does not start a new game.
    fn move_to_start_again(&self) -> Option<Command>;

    fn hint(&self, game: &Game) -> HintSource;

    /// What one-switch scanning offers, in order.
    fn scan(&self, update: &Update, orientation: Orientation) -> Vec<ScanOffer>;

    /// How a round that is over has been solved, if it was there to be solved.
    fn solved(&self, scene: &Scene) -> Option<Solved>;

    /// The ways on from a round that is over, the obvious one first.
    fn offers(&self, scene: &Scene, summary: &Summary) -> Vec<Offer>;
}

pub enum HintSource {
    /// The built-in player's move, and the queue that it is from.
    Planner(Option<(Seat, Command)>),
    /// The solver must search this round, off the drawing thread.
    Solver(Box<Round>),
}
