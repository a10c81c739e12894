//! What the result offers to do next.

use crate::game::{Phase, PuzzleId, ResultKind, Scene, campaign, lesson};
use crate::i18n::gettext;
use crate::model::Summary;

/// A button's words, which may have a mnemonic, and its action.
pub type Offer = (String, &'static str);

/// Rows of one or two buttons. The very first is the obvious one to press.
pub fn rows(scene: &Scene, summary: &Summary) -> Vec<Vec<Offer>> {
    let mut offers = usual_offers(scene, summary);
    if scene.can_rewind() {
        // Translators: goes back to the last moment at which a lost round could still be won.
        offers.push((gettext("_Rewind"), "win.rewind"));
    }
    // Paired from the end, an odd first button has a row to itself, and Rewind is always in one place.
    let mut rows = Vec::from_iter(offers.rchunks(2).rev().map(<[Offer]>::to_vec));
    let easier = easier_ways(scene);
    // These come last, so that no button moves from under a hand that is used to it.
    if summary.is_stuck && !easier.is_empty() {
        rows.push(easier);
    }
    if summary.offers_brisker_pace {
        rows.push(vec![(gettext("Try a Brisker Pace"), "win.retry-brisker")]);
    }
    rows
}

fn usual_offers(scene: &Scene, summary: &Summary) -> Vec<Offer> {
    let passed = scene.round.is_passed();
    let goes_on = scene.phase == Phase::RoundWon;
    let next = |words| (words, "win.next-level");
    let retry = |words| (words, "win.retry");
    let try_again = (gettext("_Try Again"), "win.restart");
    // Translators: tries the level again with other pieces.
    let new_pieces = retry(gettext("New Pieces"));
    let watch = (gettext("Watch Replay"), "win.watch-round");
    let export = (gettext("Export Replay"), "win.export");
    let copy = (gettext("_Copy Result"), "win.copy-result");
    let skip_lesson = (gettext("Skip"), "win.skip-lesson");
    let for_real = Vec::from_iter(scene.is_practice.then(|| out_of_practice(scene)));

    // A level of the player's own can be a puzzle too.
    let kind = if scene.round.is_puzzle() {
        ResultKind::Solved
    } else {
        scene.setup.mode.result_kind()
    };
    match (kind, scene.setup.lesson_level()) {
        (ResultKind::Solved, _) => {
            vec![
                after_puzzle(scene, summary),
                (gettext("_Play Again"), "win.restart"),
            ]
        }
        (ResultKind::Match, _) if goes_on => vec![next(gettext("_Next Round")), watch],
        _ if goes_on => [vec![next(gettext("_Next Level")), watch], for_real].concat(),
        _ if scene.is_practice && passed => [for_real, vec![try_again, watch]].concat(),
        _ if scene.is_practice => [vec![try_again], for_real, vec![watch]].concat(),
        (_, Some(lesson::GUIDED)) if passed => vec![next(gettext("_Race the Water"))],
        (_, Some(_)) if passed => vec![next(gettext("_Start the Campaign"))],
        (ResultKind::Nothing, _) => vec![retry(gettext("_Try Again")), skip_lesson, watch],
        (ResultKind::HighScores, _) => vec![retry(gettext("_Play Again")), watch, export],
        (ResultKind::Match, _) => vec![retry(gettext("_Rematch")), watch, export],
        (ResultKind::Calendar, _) if passed => vec![copy, try_again, watch],
        (ResultKind::Calendar, _) => vec![try_again, copy, watch],
        (ResultKind::Stars | ResultKind::OwnLevel, _) if !passed => {
            vec![try_again, new_pieces, watch]
        }
        (ResultKind::Stars, _) => vec![next(way_on(scene)), watch, try_again, new_pieces],
        (ResultKind::OwnLevel, _) if summary.has_next_level => {
            vec![next(gettext("_Next Level")), watch, try_again, new_pieces]
        }
        (ResultKind::OwnLevel, _) => vec![try_again, new_pieces, watch, export],
    }
}

/// A game for a high score never deals the same pieces again.
fn out_of_practice(scene: &Scene) -> Offer {
    let words = if scene.setup.mode.can_restart() {
        // Translators: leaves the practice, and tries the level again so that it counts.
        gettext("Play It for Real")
    } else {
        gettext("New Game")
    };
    (words, "win.play-for-real")
}

fn after_puzzle(scene: &Scene, summary: &Summary) -> Offer {
    let next = |words| (words, "win.next-level");
    match (scene.setup.puzzle_id(), summary.has_next_level) {
        _ if scene.is_practice => (gettext("Back"), "win.back"),
        (None, false) => (gettext("Back"), "win.back"),
        (None, true) => next(gettext("_Next Level")),
        (Some(PuzzleId::Named(_)), false) => next(gettext("_More Puzzles")),
        (Some(_), _) => next(gettext("_Next Puzzle")),
    }
}

/// The words for going on from a won level of the campaign.
fn way_on(scene: &Scene) -> String {
    match scene
        .setup
        .campaign_level()
        .and_then(campaign::chapter_closed_by)
    {
        Some(chapter) if chapter + 1 == campaign::CHAPTERS => gettext("_Finish the Campaign"),
        Some(_) => gettext("_Finish the Chapter"),
        None => gettext("_Next Level"),
    }
}

fn easier_ways(scene: &Scene) -> Vec<Offer> {
    let setup = scene.setup;
    let pace = setup
        .settings
        .timed_pace()
        .filter(|_| setup.mode.follows_pace());
    let slower = pace.map(|pace| match pace.gentler() {
        Some(_) => (gettext("Try a Gentler Pace"), "win.retry-gentler"),
        None => (gettext("Try Untimed"), "win.retry-gentler"),
    });
    let skippable = setup
        .campaign_level()
        .filter(|level| *level < campaign::LAST_LEVEL);
    let skip = skippable.map(|_| (gettext("Skip This Level"), "win.skip-level"));
    slower.into_iter().chain(skip).collect()
}
