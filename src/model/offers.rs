//! What a result can offer to do next.

use std::cmp::Ordering;

use super::{Abilities, Summary};
use crate::game::{Phase, Rival, Scene, campaign};
use crate::i18n::gettext;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    NextLevel,
    NextRound,
    ChooseUpgrade,
    Review,
    NextPuzzle,
    MorePuzzles,
    FinishChapter,
    FinishCampaign,
    RaceTheWater,
    StartCampaign,
    TryAgain,
    SolveAgain,
    NewPieces,
    PlayAgain,
    Rematch,
    RetryLesson,
    SkipLesson,
    PlayForReal,
    NewGame,
    Watch,
    Export,
    CopyResult,
    CopyChallenge,
    CopyReply,
    CopyPicture,
    Compare,
    RaceYourBest,
    Rewind,
    RewindToPractise,
    GentlerPace,
    Untimed,
    BriskerPace,
    SkipLevel,
    Back,
}

impl Offer {
    /// A level that is locked can be played only on the pieces that a friend sent.
    fn leaves_its_deal(self) -> bool {
        use Offer::*;
        [NewPieces, NextLevel, FinishChapter, FinishCampaign].contains(&self)
    }

    /// The words on its button, which may have a mnemonic, and its action.
    pub fn button(self) -> (String, &'static str) {
        match self {
            Self::NextLevel => (gettext("_Next Level"), "win.next-level"),
            Self::NextRound => (gettext("_Next Round"), "win.next-level"),
            Self::ChooseUpgrade => (gettext("_Choose an Upgrade"), "win.next-level"),
            // Translators: shows all the boards of a run of Watershed that is over.
            Self::Review => (gettext("_See the Run"), "win.review-run"),
            Self::NextPuzzle => (gettext("_Next Puzzle"), "win.next-level"),
            Self::MorePuzzles => (gettext("_More Puzzles"), "win.next-level"),
            Self::FinishChapter => (gettext("_Finish the Chapter"), "win.next-level"),
            Self::FinishCampaign => (gettext("_Finish the Campaign"), "win.next-level"),
            Self::RaceTheWater => (gettext("_Race the Water"), "win.next-level"),
            Self::StartCampaign => (gettext("_Start the Campaign"), "win.next-level"),
            Self::TryAgain => (gettext("_Try Again"), "win.restart"),
            Self::SolveAgain => (gettext("_Play Again"), "win.restart"),
            // Translators: tries the level again with other pieces.
            Self::NewPieces => (gettext("New Pieces"), "win.retry"),
            Self::PlayAgain => (gettext("_Play Again"), "win.retry"),
            Self::Rematch => (gettext("_Rematch"), "win.retry"),
            Self::RetryLesson => (gettext("_Try Again"), "win.retry"),
            Self::SkipLesson => (gettext("Skip Lesson"), "win.skip-lesson"),
            // Translators: leaves the practice, and tries the level again so that it counts.
            Self::PlayForReal => (gettext("Play It for Real"), "win.play-for-real"),
            Self::NewGame => (gettext("New Game"), "win.play-for-real"),
            Self::Watch => (gettext("Watch Replay"), "win.watch-round"),
            Self::Export => (gettext("Export Replay"), "win.export"),
            Self::CopyResult => (gettext("_Copy Result"), "win.copy-result"),
            // Translators: copies a code with which a friend can play the same board against this game.
            Self::CopyChallenge => (gettext("Copy Challenge"), "win.copy-challenge"),
            // Translators: the same, in answer to a friend’s challenge.
            Self::CopyReply => (gettext("Copy Reply"), "win.copy-challenge"),
            Self::CopyPicture => (gettext("Copy Picture"), "win.copy-picture"),
            // Translators: shows the player’s pipe beside that of the game which they raced against.
            Self::Compare => (gettext("Compare Pipes"), "win.compare"),
            // Translators: plays a level against the record of the player’s best result on it.
            Self::RaceYourBest => (gettext("Race Your Best"), "win.race-best"),
            // Translators: goes back to the last moment at which a lost round could still be won.
            Self::Rewind => (gettext("_Rewind"), "win.rewind"),
            // Translators: the same, where a win would then count for nothing.
            Self::RewindToPractise => (gettext("_Rewind to Practise"), "win.rewind"),
            Self::GentlerPace => (gettext("Try a Gentler Pace"), "win.retry-gentler"),
            Self::Untimed => (gettext("Try Untimed"), "win.retry-gentler"),
            Self::BriskerPace => (gettext("Try a Brisker Pace"), "win.retry-brisker"),
            Self::SkipLevel => (gettext("Skip This Level"), "win.skip-level"),
            Self::Back => (gettext("Back"), "win.back"),
        }
    }
}

/// The `usual` offers in rows of one or two, with any help that the player could do with.
pub fn in_rows(
    usual: Vec<Offer>,
    scene: &Scene,
    summary: &Summary,
    abilities: Abilities,
) -> Vec<Vec<Offer>> {
    let can = |ability, offer| abilities.contains(ability).then_some(offer);
    let is_challenge = summary.standing.is_some_and(|it| it.rival == Rival::Friend);
    let mut ways = match summary.standing.and_then(|it| it.decision) {
        Some(decision) if is_challenge => after_challenge(decision, abilities),
        Some(_) => [usual, vec![Offer::Compare]].concat(),
        None if summary.has_best_to_race => [usual, vec![Offer::RaceYourBest]].concat(),
        None => usual,
    };
    if summary.is_locked && !is_challenge {
        ways.retain(|offer| !offer.leaves_its_deal());
        ways.sort_by_key(|offer| *offer != Offer::TryAgain);
    }
    let rewind = if scene.is_try_at_level() {
        Offer::Rewind
    } else {
        Offer::RewindToPractise
    };
    ways.extend(can(Abilities::REWIND, rewind));
    // Paired from the end, an odd first button has a row to itself, and Rewind is always in one place.
    let mut rows = Vec::from_iter(ways.rchunks(2).rev().map(<[Offer]>::to_vec));
    if scene.phase == Phase::GameOver && !is_challenge {
        let challenge = can(Abilities::CHALLENGE, Offer::CopyChallenge);
        rows.extend(challenge.map(|challenge| vec![challenge, Offer::CopyPicture]));
    }
    // These come last, so that no button moves from under a hand that is used to it.
    rows.extend(Some(easier_ways(scene)).filter(|ways| summary.is_stuck && !ways.is_empty()));
    rows.extend((summary.offers_brisker_pace).then(|| vec![Offer::BriskerPace]));
    rows
}

/// A winner's obvious next step is to tell the friend.
fn after_challenge(decision: Ordering, abilities: Abilities) -> Vec<Offer> {
    use Offer::*;
    let mut offers = match decision {
        Ordering::Less => vec![TryAgain, CopyReply, CopyPicture, Compare],
        _ => vec![CopyReply, CopyPicture, TryAgain, Compare],
    };
    offers.push(if abilities.contains(Abilities::REVIEW) {
        Review
    } else {
        Watch
    });
    offers
}

fn easier_ways(scene: &Scene) -> Vec<Offer> {
    let setup = scene.setup;
    let pace = (setup.settings.timed_pace()).filter(|_| setup.mode.follows_pace());
    let slower = pace.map(|pace| match pace.gentler() {
        Some(_) => Offer::GentlerPace,
        None => Offer::Untimed,
    });
    let can_skip = (setup.campaign_level()).is_some_and(|level| level < campaign::LAST_LEVEL);
    let skip = can_skip.then_some(Offer::SkipLevel);
    slower.into_iter().chain(skip).collect()
}
