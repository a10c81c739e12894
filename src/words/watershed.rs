//! Watershed: its boards, grades and upgrades, and why a cell pays what it does.

use super::{list, named_value, sentences};
use crate::game::daily::Feature;
use crate::game::watershed::{self, BOARDS, BOARDS_TO_OPEN_POOLS, GRADES, UPGRADES};
use crate::game::{
    Family, Gain, Loadout, Mode, Modifier, Payment, Pos, Reason, Round, Setup, Side, Tile, Week,
};
use crate::i18n::{counted, fill, gettext, ngettext, number, pgettext};
use crate::storage::{RunResult, Runs};

pub fn modifier_name(modifier: &Modifier) -> String {
    gettextrs::gettext(modifier.name)
}

/// The name, which says if the upgrade is doubled.
pub fn held_name(modifier: &Modifier, held: Loadout) -> String {
    match held.strength(modifier) {
        1 => modifier_name(modifier),
        strength => format!("{}\u{a0}{}", modifier_name(modifier), times(strength)),
    }
}

pub fn modifier_sentence(modifier: &Modifier) -> String {
    gettextrs::gettext(modifier.sentence)
}

pub fn modifier_in_a_line(modifier: &Modifier) -> String {
    named_value(&modifier_name(modifier), &modifier_sentence(modifier))
}

pub fn family_name(family: Family) -> String {
    match family {
        // Translators: the families of upgrades, each named for the kind of pipe that it rewards.
        Family::Loops => pgettext("family", "Loops"),
        Family::Straights => pgettext("family", "Straights"),
        Family::Bends => pgettext("family", "Bends"),
        Family::Border => pgettext("family", "Border"),
        // Translators: the pipes that come with a board: bolted crosses, pumps, reservoirs and bonus pipes.
        Family::Fixtures => pgettext("family", "Fixtures"),
        Family::Tools => pgettext("family", "Tools"),
    }
}

/// What the family's sentences mean by its word, where that is not plain.
pub fn family_note(family: Family) -> Option<String> {
    match family {
        Family::Loops => Some(gettext(
            "A crossing is the water’s second way through a cross.",
        )),
        Family::Straights => Some(gettext("Crosses and fixtures count as straights too.")),
        Family::Border => Some(gettext("The border is the outermost ring of cells.")),
        Family::Fixtures => Some(gettext("A fixture is any pipe that comes with the board.")),
        Family::Bends | Family::Tools => None,
    }
}

/// Counted from 1.
pub fn grade_name(grade: u32) -> String {
    let row = GRADES.get(grade.saturating_sub(1) as usize);
    row.map(modifier_name).unwrap_or_default()
}

pub fn week_name(Week(week): Week) -> String {
    // Translators: a week of the year, as in “Week 12 of 2027”.
    let template = gettext("Week {week} of {year}");
    let [week, year] = [week % 100, week / 100].map(|part| part.to_string());
    fill(template, &[("week", &week), ("year", &year)])
}

/// The week of a weekly run, or the grade of any other.
pub fn stakes_name(setup: Setup) -> Option<String> {
    let grade = grade_name(setup.stakes?.grade);
    Some(setup.week().map_or(grade, week_name))
}

/// A level, or a board of a run.
pub fn stage_name(mode: Mode, level: u32) -> String {
    if mode != Mode::Watershed {
        return super::level_name(level);
    }
    let [board, boards] = [level, BOARDS].map(number);
    fill(
        gettext("Board {board} of {boards}"),
        &[("board", &board), ("boards", &boards)],
    )
}

pub fn board_name(board: u32) -> String {
    fill(gettext("Board {number}"), &[("number", &number(board))])
}

pub fn target_caption() -> String {
    // Translators: the score that a board of Watershed asks for. Keep it short.
    gettext("Target")
}

pub fn target_score(points: i64) -> String {
    named_value(&target_caption(), &number(points))
}

pub fn lives_left(lives: u32) -> String {
    counted(
        ngettext("{count} life left", "{count} lives left", lives),
        lives,
    )
}

pub fn pieces_left(count: u32) -> String {
    counted(
        ngettext("{count} piece left", "{count} pieces left", count),
        count,
    )
}

pub fn boards_won(count: u32) -> String {
    counted(
        ngettext("{count} board won", "{count} boards won", count),
        count,
    )
}

pub fn multiplier_caption() -> String {
    // Translators: what the points of each later piece are multiplied by. Keep it short.
    gettext("Multiplier")
}

/// The left-to-right mark keeps the sign before its digits in every language.
pub fn times(multiplier: i64) -> String {
    format!("\u{200e}×{}", number(multiplier))
}

pub fn run_result(result: RunResult) -> String {
    list([
        Some(super::best_score(result.score)),
        Some(boards_won(result.boards)),
        result.hinted.then(super::hinted),
    ])
}

/// How many upgrades are open, and what would open more.
pub fn open_upgrades(runs: &Runs) -> String {
    let open = watershed::upgrades_in(runs.pool()).count();
    let next = BOARDS_TO_OPEN_POOLS.get(runs.pool() as usize);
    let to_win = next.map(|needed| needed - runs.boards_won()).map(|count| {
        counted(
            ngettext(
                "Win {count} more board to open others",
                "Win {count} more boards to open others",
                count,
            ),
            count,
        )
    });
    list([Some(super::place_among(open, UPGRADES.len())), to_win])
}

pub fn boards_to_open(count: u32) -> String {
    counted(
        // Translators: what it takes to open more upgrades.
        ngettext("Win {count} more board", "Win {count} more boards", count),
        count,
    )
}

pub fn twist_on(board: u32) -> String {
    fill(
        gettext("Twist on board {number}"),
        &[("number", &number(board))],
    )
}

/// `None` if there are none.
pub fn opened_upgrades(upgrades: &[&Modifier]) -> Option<String> {
    let names = list(upgrades.iter().map(|it| Some(modifier_name(it))));
    (!upgrades.is_empty()).then(|| named_value(&gettext("New upgrades"), &names))
}

pub fn opened_grade(grade: u32) -> String {
    fill(
        gettext("The next grade is open: {grade}"),
        &[("grade", &grade_name(grade))],
    )
}

pub fn watershed_rules() -> String {
    gettext(
        "Reach each board’s target with a limited number of pieces. The score is gathered along the pipe, and a higher multiplier counts for every piece after it. Take an upgrade after each board, and hold up to five. A missed target costs a life.",
    )
}

/// Why a cell pays what it does, a line for each reason. `None` where there is nothing to say of it.
pub fn explanation(round: &Round, pos: Pos) -> Option<Vec<String>> {
    let payments = round.payments_at(pos);
    if payments.is_empty() {
        let has_gap = Side::ALL
            .into_iter()
            .any(|side| round.board().is_gap(pos, side));
        let gap = has_gap.then(|| super::feature(Feature::Gaps).1);
        return Some(vec![
            round.rule_for_fixture(pos).map(modifier_sentence).or(gap)?,
        ]);
    }
    // An empty line parts the two passes through a cross.
    Some(Vec::from_iter(payments.iter().map(receipt)).join(&String::new()))
}

/// The same for a player who has asked, and so must have an answer.
pub fn answer_about(round: &Round, pos: Pos) -> Vec<String> {
    explanation(round, pos).unwrap_or_else(|| {
        vec![match round.board().get(pos) {
            Some(Tile::Laid(_)) => gettext("A loose piece pays nothing, and costs nothing"),
            _ => gettext("Only the pieces of the pipe pay"),
        }]
    })
}

pub fn pick_a_cell() -> String {
    gettext("Press a piece to see why it pays what it does")
}

/// The points, what multiplies them, their product, and then what changes for later cells.
fn receipt(payment: &Payment) -> Vec<String> {
    let comes_after = |reason: &&Reason| {
        matches!(
            reason.gain,
            Some(Gain::Raise(_) | Gain::Double | Gain::Halve)
        )
    };
    let (after, mut before): (Vec<&Reason>, Vec<&Reason>) =
        payment.reasons.iter().partition(comes_after);
    before.sort_by_key(|reason| matches!(reason.gain, Some(Gain::Scale(_))));
    let multiplier = (payment.multiplier != 1)
        .then(|| named_value(&multiplier_caption(), &times(payment.multiplier)));
    let paid = fill(
        // Translators: the sum of what one piece earns.
        gettext("Pays {points}"),
        &[("points", &number(payment.paid))],
    );
    let lines = before
        .into_iter()
        .filter_map(reason)
        .chain(multiplier)
        .chain([paid]);
    lines.chain(after.into_iter().filter_map(reason)).collect()
}

fn reason(reason: &Reason) -> Option<String> {
    let of_multiplier =
        // Translators: what an upgrade does to the multiplier, as in “multiplier +2” or “multiplier ×2”.
        |change: String| fill(gettext("multiplier {change}"), &[("change", &change)]);
    let effect = match reason.gain? {
        Gain::Points(points) => super::gain(points),
        Gain::Scale(50) => "\u{200e}×½".to_owned(),
        Gain::Scale(percent) => times(percent / 100),
        Gain::Raise(more) => of_multiplier(super::gain(more)),
        Gain::Double => of_multiplier(times(2)),
        Gain::Halve => of_multiplier("\u{200e}×½".to_owned()),
    };
    Some(named_value(&modifier_name(reason.modifier), &effect))
}

/// The names of the upgrades that are held, and the twist in full.
pub fn spoken_loadout(round: &Round) -> String {
    let held = round.terms().loadout;
    sentences(
        held.upgrades()
            .map(|it| held_name(it, held))
            .chain(held.twist.map(modifier_in_a_line)),
    )
}
