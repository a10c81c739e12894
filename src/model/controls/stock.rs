//! A board of a run: a race whose pieces are limited, with whatever tools its upgrades give.

use super::queues::QueueControls;
use super::{Controls, HintSource};
use crate::game::{Command, Game, Phase, Pos, Scene};
use crate::input::Scope;
use crate::input::scan::{self, ScanOffer};
use crate::model::{Abilities, Offer, Summary, Update};
use crate::orientation::Orientation;
use crate::storage::Solved;

pub struct StockControls;

impl Controls for StockControls {
    fn abilities(&self, game: &Game, is_paused: bool) -> Abilities {
        let mut abilities = QueueControls.abilities(game, is_paused);
        if let Some(stock) = game.stock().filter(|_| abilities.contains(Abilities::MOVE)) {
            abilities.insert(Abilities::EXPLAIN);
            abilities.set(Abilities::POCKET, stock.can_pocket());
            abilities.set(Abilities::TURN_PIECE, stock.can_turn());
        }
        abilities
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Stock)
    }

    fn press(&self, scene: &Scene, pos: Pos) -> Command {
        QueueControls.press(scene, pos)
    }

    /// With a tool that turns pieces, it does what people expect of it.
    fn secondary_press(&self, scene: &Scene, pos: Option<Pos>) -> Option<Command> {
        match scene.stock.and_then(|stock| stock.turns_left) {
            Some(_) => Some(Command::Turn),
            None => QueueControls.secondary_press(scene, pos),
        }
    }

    fn move_to_start_again(&self) -> Option<Command> {
        None
    }

    fn hint(&self, game: &Game) -> HintSource {
        QueueControls.hint(game)
    }

    fn scan(&self, update: &Update, orientation: Orientation) -> Vec<ScanOffer> {
        if update.hands.is_picking_to_explain {
            return scan::offers_to_explain(&update.scene);
        }
        scan::offers_with_stock(&update.scene, orientation, |tool| {
            update.abilities.allow(tool)
        })
    }

    fn solved(&self, _: &Scene) -> Option<Solved> {
        None
    }

    fn offers(&self, scene: &Scene, _: &Summary) -> Vec<Offer> {
        use Offer::*;
        match scene.phase {
            _ if scene.is_practice => vec![Back, TryAgain, Watch],
            Phase::BetweenRounds => vec![ChooseUpgrade, Watch],
            Phase::Playing | Phase::GameOver => vec![Review, PlayAgain, Watch, Export],
        }
    }
}
