//! The Records page's chart, in words.

use super::{list, named_value, skill_name};
use crate::game::planner::Skill;
use crate::game::{Mode, ResultKind};
use crate::i18n::{counted, fill, gettext, ngettext, number};
use crate::storage::Sample;

/// So many points at either end of the chart stand for how the player did then.
const POINTS_AT_AN_END: usize = 5;

pub fn records() -> String {
    // Translators: the page of the player’s best results and totals.
    gettext("Records")
}

pub fn crossings_caption() -> String {
    // Translators: goes with a number of places where a pipe crosses itself.
    gettext("Crossings")
}

/// Which games a mode's chart has, and what it measures.
pub fn chart_caption(mode: Mode) -> String {
    match mode.result_kind() {
        ResultKind::Stars => {
            gettext("Your wins without hints, as a share of the score for three stars")
        }
        ResultKind::HighScores => gettext("Your scores without hints"),
        _ => gettext("Your wins without hints"),
    }
}

pub fn charted_result(mode: Mode, result: i64) -> String {
    match mode.result_kind() {
        // Translators: a percentage, as in “85%”.
        ResultKind::Stars => fill(gettext("{percent}%"), &[("percent", &number(result))]),
        _ => number(result),
    }
}

pub fn yardstick(mode: Mode, skill: Skill, result: i64) -> String {
    named_value(&skill_name(Some(skill)), &charted_result(mode, result))
}

/// What a chart shows: how the player did at first and does now, and whom that beats.
pub fn trend(mode: Mode, samples: &[Sample], yardsticks: [i64; 3]) -> [String; 2] {
    let count = samples.len().div_ceil(2).min(POINTS_AT_AN_END);
    let mean = |some: &[Sample]| some.iter().copied().reduce(Sample::and).map(Sample::mean);
    let (Some(first), Some(lately)) = (
        mean(&samples[..count]),
        mean(&samples[samples.len() - count..]),
    ) else {
        let invitation = gettext("Your results will stand here, beside the built-in players’");
        return [invitation, String::new()];
    };
    let to_catch = Skill::ALL
        .into_iter()
        .find(|it| yardsticks[*it as usize] > lately);
    let standing = match to_catch {
        Some(skill) => named_value(
            // Translators: goes before Beginner, Casual or Best.
            &gettext("Next built-in player to catch"),
            &skill_name(Some(skill)),
        ),
        None => gettext("You are ahead of every built-in player"),
    };
    let games = samples
        .iter()
        .fold(0_u32, |sum, it| sum.saturating_add(it.games));
    // Translators: these two go before the mean of the earliest results, and of the latest.
    let [at_first, of_late] = [gettext("At first"), gettext("Lately")];
    let figures = list([
        Some(counted(
            ngettext("{count} game", "{count} games", games),
            games,
        )),
        (samples.len() > 1).then(|| named_value(&at_first, &charted_result(mode, first))),
        Some(named_value(&of_late, &charted_result(mode, lately))),
    ]);
    [standing, figures]
}
