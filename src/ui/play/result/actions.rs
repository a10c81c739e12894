//! What the result offers to do next.

use crate::game::{Phase, PuzzleId, ResultKind, Scene, campaign, lesson};
use crate::i18n::gettext;
use crate::model::Summary;

/// A button's words, which may have a mnemonic, and its action.
pub type Offer = (String, &'static str);

/// Rows of one or two buttons. The very first is the obvious one to press.
pub fn rows(scene: &Scene, summary: &Summary) -> Vec<Vec<Offer>> {
    let passed = scene.round.is_passed();
    let next = |words| (words, "win.next-level");
    let retry = |words| (words, "win.retry");
    let try_again = (gettext("_Try Again"), "win.restart");
    // Translators: tries the level again with other pieces.
    let new_pieces = retry(gettext("New Pieces"));
    let watch = (gettext("Watch Replay"), "win.watch-round");
    let export = (gettext("Export Replay"), "win.export");
    let copy = (gettext("_Copy Result"), "win.copy-result");
    let skip_lesson = (gettext("Skip"), "win.skip-lesson");

    // Translators: goes back to the last moment at which a lost round could still be won.
    let rewind = (gettext("_Rewind"), "win.rewind");
    let for_real = Vec::from_iter(summary.can_play_for_real.then(|| out_of_practice(scene)));
    if scene.round.is_puzzle() {
        return vec![vec![after_puzzle(scene, summary), try_again]];
    }

    let play_again = retry(gettext("_Play Again"));
    let kind = scene.setup.mode.result_kind();
    let mut rows = match (kind, scene.setup.lesson_level()) {
        // Rewind is in the same place after every loss.
        _ if scene.can_rewind() => {
            let (first_row, beside_rewind) = match kind {
                _ if scene.is_practice => ([vec![try_again], for_real].concat(), watch),
                ResultKind::Nothing => (vec![retry(gettext("_Try Again")), skip_lesson], watch),
                ResultKind::HighScores | ResultKind::Match => (vec![play_again, watch], export),
                ResultKind::Calendar => (vec![try_again, copy], watch),
                ResultKind::Stars | ResultKind::Solved | ResultKind::OwnLevel => {
                    (vec![try_again, new_pieces], watch)
                }
            };
            vec![first_row, vec![beside_rewind, rewind]]
        }
        (ResultKind::Match, _) if scene.phase == Phase::RoundWon => {
            vec![vec![next(gettext("_Next Round")), watch]]
        }
        _ if scene.phase == Phase::RoundWon => {
            vec![vec![next(gettext("_Next Level")), watch], for_real]
        }
        _ if scene.is_practice => vec![for_real, vec![try_again, watch]],
        (_, Some(lesson::GUIDED)) if passed => vec![vec![next(gettext("_Race the Water"))]],
        (_, Some(_)) if passed => vec![vec![next(gettext("_Start the Campaign"))]],
        (ResultKind::Nothing, _) => {
            vec![vec![retry(gettext("_Try Again")), skip_lesson], vec![watch]]
        }
        (ResultKind::HighScores, _) => vec![vec![play_again], vec![watch, export]],
        (ResultKind::Match, _) => vec![vec![retry(gettext("_Rematch"))], vec![watch, export]],
        (ResultKind::Stars, _) if passed => vec![
            vec![next(way_on(scene)), watch],
            vec![try_again, new_pieces],
        ],
        (ResultKind::Stars | ResultKind::Solved, _) => {
            vec![vec![try_again, new_pieces], vec![watch]]
        }
        (ResultKind::Calendar, _) if passed => vec![vec![copy], vec![try_again, watch]],
        (ResultKind::Calendar, _) => vec![vec![try_again], vec![copy, watch]],
        (ResultKind::OwnLevel, _) if summary.has_next_level => vec![
            vec![next(gettext("_Next Level")), watch],
            vec![try_again, new_pieces],
        ],
        (ResultKind::OwnLevel, _) => vec![vec![try_again, new_pieces], vec![watch, export]],
    };
    rows.retain(|row| !row.is_empty());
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
    match (scene.setup.puzzle(), summary.has_next_level) {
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
