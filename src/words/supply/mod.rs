//! All that is worded differently for each supply of pieces.

mod queues;
mod stock;
mod tray;

pub use self::stock::spoken_stock;
use crate::game::{Event, Scene, Supply, Target};
use crate::orientation::Orientation;
use crate::storage::OwnLevel;

pub fn of(supply: Supply) -> &'static dyn SupplyWords {
    match supply {
        Supply::Queues(_) => &queues::QueueWords,
        Supply::Stock(_) => &stock::StockWords,
        Supply::Tray(_) => &tray::TrayWords,
    }
}

pub trait SupplyWords {
    /// The line over the board while the round takes moves. `with_tips` is for a player who has yet to win.
    fn advice(&self, scene: &Scene, with_tips: bool) -> Option<String>;

    /// All that the advice may say on this board, so that room can be kept for the longest.
    fn possible_advice(&self, scene: &Scene, with_tips: bool) -> Vec<String>;

    /// All that is needed to lay the first piece, said on arriving at a board.
    fn briefing(&self, scene: &Scene, orientation: Orientation) -> String;

    /// What is said of the events of one update.
    fn spoken(&self, events: &[Event], scene: &Scene, orientation: Orientation) -> String;

    /// The pieces that are still to be laid.
    fn pieces(&self, scene: &Scene, orientation: Orientation) -> String;

    /// All that the column and the bar show.
    fn status(&self, scene: &Scene, targets: &[Target]) -> String;

    fn result_title(&self, scene: &Scene) -> String;

    /// `None` where a hint costs nothing.
    fn hint_cost(&self, scene: &Scene) -> Option<String>;

    /// The best that the player has done on a level of their own.
    fn best_on(&self, own: &OwnLevel) -> String;
}
