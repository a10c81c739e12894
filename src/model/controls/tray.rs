//! A puzzle: pieces are picked from a tray, and can be taken back.

use super::{Controls, HintSource};
use crate::game::{Command, Game, Piece, Pos, PuzzleId, Scene, Tile, TrayMove};
use crate::input::scan::{self, ScanOffer};
use crate::input::{Control, Scope};
use crate::model::{Abilities, Offer, Summary, Update};
use crate::orientation::Orientation;
use crate::storage::Solved;

pub struct TrayControls;

impl Controls for TrayControls {
    /// With no clock, there is nothing to pause or to end.
    fn abilities(&self, game: &Game, is_covered: bool) -> Abilities {
        let mut abilities = Abilities::INSPECT | Abilities::ASK_STATUS;
        if !is_covered && !game.round().is_fast() {
            abilities.insert(Abilities::PLACE | Abilities::MOVE | Abilities::USE_TRAY);
            abilities.set(Abilities::UNDO, game.history().can_undo());
            abilities.set(Abilities::REDO, game.history().can_redo());
        }
        abilities
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Tray)
    }

    /// It takes a laid piece back, unless another has just been picked.
    fn press(&self, scene: &Scene, pos: Pos) -> Command {
        let laid = scene.round.board().get(pos).and_then(Tile::laid_piece);
        Command::Tray(match (laid, scene.held) {
            (Some(laid), Some(held)) if held.is_just_picked && held.piece != laid => {
                TrayMove::Lay(pos, held.piece)
            }
            (Some(_), _) => TrayMove::TakeBack(pos),
            // With an empty tray, any piece gets the refusal that says so.
            (None, held) => TrayMove::Lay(pos, held.map_or(Piece::Cross, |held| held.piece)),
        })
    }

    fn secondary_press(&self, _: &Scene, pos: Option<Pos>) -> Option<Command> {
        Some(Command::Tray(TrayMove::TakeBack(pos?)))
    }

    /// As a move it can be undone, and does not wipe out a hint.
    fn move_to_start_again(&self) -> Option<Command> {
        Some(Command::Tray(TrayMove::Clear))
    }

    fn hint(&self, game: &Game) -> HintSource {
        HintSource::Solver(game.round().clone().into())
    }

    fn scan(&self, update: &Update, orientation: Orientation) -> Vec<ScanOffer> {
        scan::offers_with_tray(&update.scene, orientation, |control| match control {
            Control::TakeAllBack => update.scene.round.dry_pieces().next().is_some(),
            _ => update.abilities.allow(control),
        })
    }

    fn solved(&self, scene: &Scene) -> Option<Solved> {
        (scene.round.is_passed()).then_some(Solved::new(scene.is_hinted))
    }

    fn offers(&self, scene: &Scene, summary: &Summary) -> Vec<Offer> {
        let way_on = match (scene.setup.puzzle_id(), summary.has_next_level) {
            _ if scene.is_practice => Offer::Back,
            (None, false) => Offer::Back,
            (None, true) => Offer::NextLevel,
            (Some(PuzzleId::Named(_)), false) => Offer::MorePuzzles,
            (Some(_), _) => Offer::NextPuzzle,
        };
        vec![way_on, Offer::SolveAgain]
    }
}
