//! A race: the next piece of a queue goes wherever the player presses.

use super::{Controls, HintSource};
use crate::game::{Command, Game, Phase, Pos, ResultKind, Scene, Seating, campaign, lesson};
use crate::input::Scope;
use crate::input::scan::{self, ScanOffer};
use crate::model::{Abilities, Offer, Summary, Update};
use crate::orientation::Orientation;
use crate::storage::Solved;

pub struct QueueControls;

impl Controls for QueueControls {
    fn abilities(&self, game: &Game, is_paused: bool) -> Abilities {
        let mut abilities = Abilities::PAUSE | Abilities::END_GAME;
        if !is_paused {
            abilities.insert(Abilities::PLACE | Abilities::INSPECT | Abilities::ASK_STATUS);
            abilities.set(Abilities::START_COUNTDOWN, game.awaits_start());
            let has_two = game.mode().seating() == Seating::TwoQueues;
            abilities.set(Abilities::CHANGE_QUEUE, has_two);
            abilities.set(
                Abilities::FAST_FLOW | Abilities::MOVE,
                !game.round().is_fast(),
            );
        }
        abilities
    }

    fn scope(&self) -> Option<Scope> {
        None
    }

    fn press(&self, _: &Scene, pos: Pos) -> Command {
        Command::Place(pos)
    }

    fn secondary_press(&self, _: &Scene, _: Option<Pos>) -> Option<Command> {
        Some(Command::FastFlow)
    }

    fn move_to_start_again(&self) -> Option<Command> {
        None
    }

    fn hint(&self, game: &Game) -> HintSource {
        HintSource::Planner(game.hint())
    }

    fn scan(&self, update: &Update, orientation: Orientation) -> Vec<ScanOffer> {
        scan::offers(&update.scene, orientation)
    }

    fn solved(&self, _: &Scene) -> Option<Solved> {
        None
    }

    fn offers(&self, scene: &Scene, summary: &Summary) -> Vec<Offer> {
        use Offer::*;
        let (mode, passed) = (scene.setup.mode, scene.round.is_passed());
        let goes_on = scene.phase == Phase::BetweenRounds;
        // A game for a high score never deals the same pieces again.
        let for_real = if mode.can_restart() {
            PlayForReal
        } else {
            NewGame
        };
        match (mode.result_kind(), scene.setup.lesson_level()) {
            (ResultKind::Match, _) if goes_on => vec![NextRound, Watch],
            _ if scene.is_practice => match (goes_on, passed) {
                (true, _) => vec![NextLevel, Watch, for_real],
                (_, true) if scene.can_pass_level => vec![way_on(scene), for_real, Watch],
                (_, true) => vec![for_real, TryAgain, Watch],
                _ => vec![TryAgain, for_real, Watch],
            },
            _ if goes_on => vec![NextLevel, Watch],
            (_, Some(lesson::GUIDED)) if passed => vec![RaceTheWater],
            (_, Some(_)) if passed => vec![StartCampaign],
            (ResultKind::Nothing, _) => vec![RetryLesson, SkipLesson, Watch],
            (ResultKind::HighScores, _) => vec![PlayAgain, Watch, Export],
            (ResultKind::Match, _) => vec![Rematch, Watch, Export],
            (ResultKind::Calendar, _) if passed => vec![CopyResult, TryAgain, Watch],
            (ResultKind::Calendar, _) => vec![TryAgain, CopyResult, Watch],
            _ if !passed => vec![TryAgain, NewPieces, Watch],
            (ResultKind::Stars, _) => vec![way_on(scene), Watch, TryAgain, NewPieces],
            _ if summary.has_next_level => vec![NextLevel, Watch, TryAgain, NewPieces],
            _ => vec![TryAgain, NewPieces, Watch, Export],
        }
    }
}

/// From a won level of the campaign.
fn way_on(scene: &Scene) -> Offer {
    match campaign::chapter_closed_by(scene.setup.first_round) {
        Some(chapter) if chapter + 1 == campaign::CHAPTERS => Offer::FinishCampaign,
        Some(_) => Offer::FinishChapter,
        None => Offer::NextLevel,
    }
}
