//! The lines under the heading of a result.

use crate::game::{MOST_STARS_WITH_HINTS, Phase, ResultKind, Scene, Standing};
use crate::i18n::{gettext, number};
use crate::model::{FeatNews, Summary};
use crate::words;

pub fn remarks(scene: &Scene, summary: &Summary) -> Vec<String> {
    let solved = summary.solved;
    let par = scene.setup.day().filter(|_| scene.round.is_passed());
    let is_won_at_brisk = scene.stars().is_some()
        && !scene.is_practice
        && !summary.is_locked
        && scene.setup.is_campaign_at_brisk();
    let to_next_star = words::to_next_star(scene).filter(|_| !summary.is_locked);
    // Hints do not matter to a lost level, and a limit on the stars names them already.
    let is_marked = scene.is_hinted
        && solved.is_none()
        && (scene.round.is_passed() || scene.setup.mode.result_kind() == ResultKind::HighScores)
        && (summary.is_locked || scene.stars() != Some(MOST_STARS_WITH_HINTS));
    let standing = words::list([
        // Translators: a win that has beaten the player’s best score on this board.
        (summary.is_new_best && summary.high_score.is_none()).then(|| gettext("Your best yet")),
        is_marked.then(words::hinted),
        to_next_star,
        (scene.counts_for_nothing() && scene.round.is_passed())
            .then(|| gettext("Practice is not recorded")),
        (scene.can_pass_level && scene.round.is_passed()).then(words::won_after_rewind),
        par.map(words::par),
        summary
            .offers_brisker_pace
            .then(|| gettext("Three wins with time to spare")),
        (summary.streak > 0).then(|| words::streak(summary.streak)),
    ]);
    // Translators: after the first level of a chapter is won.
    let puzzles_open = gettext("Six puzzles have opened on the map");
    let lines = words::cause_of_loss(&scene.round)
        .into_iter()
        .chain(is_won_at_brisk.then(words::won_at_brisk))
        .chain(solved.map(|_| words::solved(solved)))
        .chain(of_run(scene, summary))
        .chain([standing])
        .chain((summary.is_locked && scene.round.is_passed()).then(words::not_kept_while_locked))
        .chain(summary.feat.map(of_feat))
        .chain(summary.opens_puzzles.then_some(puzzles_open));
    lines.filter(|line| !line.is_empty()).collect()
}

fn of_feat(news: FeatNews) -> String {
    match news {
        FeatNews::Opened(feat) => words::feat_opened(feat),
        FeatNews::Done(feat) => words::feat_standing(feat, true),
        FeatNews::Missed(feat) => words::feat_missed(feat),
        FeatNews::Hinted => words::feat_needs_no_hints(),
    }
}

/// Who has won a race, or who leads it between two rounds. Then the player's figures, and the ghost's.
pub fn of_race(standing: &Standing) -> [String; 3] {
    match (standing.decision, standing.scores) {
        (Some(order), _) => {
            let [ours, theirs] = words::finishes(standing);
            [words::decision(order, standing.rival), ours, theirs]
        }
        (None, Some(scores)) => {
            let [ours, theirs] = words::both_scores(scores);
            [words::lead(scores.lead()), ours, theirs]
        }
        (None, None) => {
            // Translators: the ghost’s run of Watershed ended before this board.
            let outlasted = gettext("You have outlasted the ghost");
            [outlasted, String::new(), String::new()]
        }
    }
}

/// What a board of Watershed has cost, or its run has opened.
fn of_run(scene: &Scene, summary: &Summary) -> Vec<String> {
    let Some(target) = scene.round.terms().target.filter(|_| !scene.is_practice) else {
        return Vec::new();
    };
    let standing = match scene.phase {
        Phase::BetweenRounds if scene.round.is_passed() => Some(words::target_score(target)),
        Phase::BetweenRounds => Some(words::lives_left(scene.lives)),
        Phase::Playing | Phase::GameOver => {
            let score = words::named_value(
                &words::board_name(scene.level),
                &number(scene.score_in_play()),
            );
            Some(words::list([score, words::target_score(target)].map(Some)))
        }
    };

    let lines = [
        standing,
        summary.opened_grade.map(words::opened_grade),
        words::opened_upgrades(&summary.opened_upgrades),
    ];
    lines.into_iter().flatten().collect()
}
