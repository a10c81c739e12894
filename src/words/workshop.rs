//! The workshop: its brushes, and what the check says.

use super::{chapter, located, named_value, skill_name, tile_name};
use crate::game::planner::{Skill, Trials};
use crate::game::{Brush, Level, Obstacle, Scenery};
use crate::i18n::{fill, gettext, number};
use crate::orientation::Orientation;
use crate::paint::Look;

pub fn own_level_name(level: &Level) -> String {
    if level.name.is_empty() {
        gettext("Untitled Level")
    } else {
        level.name.clone()
    }
}

pub fn brush_name(brush: Brush) -> String {
    match brush {
        Brush::ERASER => gettext("Eraser"),
        Brush::Tile(tile) => tile_name(
            Look {
                shut: false,
                ..Look::bare(tile)
            },
            false,
        ),
        Brush::RowGap => gettext("Gaps at the ends of a row"),
        Brush::ColumnGap => gettext("Gaps at the ends of a column"),
    }
}

pub fn scenery_name(scenery: Scenery) -> String {
    (scenery as u32)
        .checked_sub(1)
        .map_or_else(|| gettext("No scenery"), |index| chapter(index).0)
}

/// Why no player could win.
pub fn obstacle(obstacle: Obstacle) -> String {
    let in_editor = |pos| Orientation::AsRecorded.pos_on_screen(pos);
    match obstacle {
        Obstacle::SourceBlocked(pos) => located(
            gettext("The source at column {column}, row {row} faces something that takes no water"),
            in_editor(pos),
            &[],
        ),
        Obstacle::OutletWalledIn(pos) => located(
            gettext("The outlet at column {column}, row {row} is walled in"),
            in_editor(pos),
            &[],
        ),
        Obstacle::GoalOutOfReach(pos) => located(
            gettext("The water cannot reach the goal at column {column}, row {row}"),
            in_editor(pos),
            &[],
        ),
        Obstacle::TooFewCells { in_reach } => fill(
            gettext("There are more pieces to join than cells in reach, which number {count}"),
            &[("count", &number(in_reach))],
        ),
    }
}

/// The check's heading, and a line for each player.
pub fn verdict(trials: &Trials) -> (String, Vec<String>) {
    let line = |skill| {
        let trial = trials.of(skill);
        let wins = number(trial.won.len() as u32);
        let tries = number(trial.tries as u32);
        // Translators: how often a built-in player won, as in “Casual: won 4 of 6”.
        let template = gettext("won {wins} of {tries}");
        named_value(
            &skill_name(Some(skill)),
            &fill(template, &[("wins", &wins), ("tries", &tries)]),
        )
    };
    let heading = match trials.route() {
        Some(_) => gettext("This level can be won"),
        None => gettext("Our players did not manage, but a person might"),
    };
    (heading, Skill::ALL.map(line).into())
}

pub fn suggestion(level: &Level) -> String {
    let seconds = |ms: u64| number((ms / 1000) as u32);
    let timing = fill(
        gettext("Suggested: a delay of {delay} s, and {tile} ms a cell"),
        &[
            ("delay", &seconds(level.terms.delay_ms.unwrap_or(0))),
            ("tile", &number(level.terms.tile_ms as u32)),
        ],
    );
    super::list([Some(timing), super::star_targets(level.terms)])
}
