//! The workshop: its brushes, and what the check says.

use super::{chapter, located, named_value, skill_name, tile_name};
use crate::game::planner::{Skill, Trials};
use crate::game::puzzles::{self, Solutions, Suggestion};
use crate::game::{Brush, Level, Millis, Obstacle, Scenery, Tool};
use crate::i18n::{counted, fill, gettext, ngettext, number, pgettext};
use crate::orientation::Orientation;
use crate::paint::Look;

pub fn own_level_name(level: &Level) -> String {
    name_or_untitled(&level.name)
}

pub fn name_or_untitled(name: &str) -> String {
    if name.is_empty() {
        gettext("Untitled Level")
    } else {
        name.to_owned()
    }
}

pub fn name_of_copy(level: &Level) -> String {
    fill(
        // Translators: the name that a duplicated level gets.
        gettext("{name} (copy)"),
        &[("name", &own_level_name(level))],
    )
}

/// The first few.
pub fn level_names(mut levels: impl Iterator<Item = Level>) -> String {
    const MOST: usize = 5;
    let names = Vec::from_iter(
        levels
            .by_ref()
            .take(MOST)
            .map(|level| Some(own_level_name(&level))),
    );
    super::list(
        names
            .into_iter()
            .chain([levels.next().map(|_| "…".to_owned())]),
    )
}

pub fn levels_copied(count: usize) -> String {
    let count = count as u32;
    counted(
        ngettext("{count} level copied", "{count} levels copied", count),
        count,
    )
}

/// What a file of these levels is called, without its extension.
pub fn file_name_for(levels: &[Level]) -> String {
    match levels {
        [only] => as_file_name(&only.name).unwrap_or_else(|| gettext("Untitled Level")),
        _ => gettext("My Levels"),
    }
}

/// A name with nothing in it that means something in a path. `None` if that leaves nothing.
pub fn as_file_name(name: &str) -> Option<String> {
    let words = name.split(|letter: char| letter.is_whitespace() || letter.is_ascii_punctuation());
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    Some(name).filter(|name| !name.is_empty())
}

pub fn tool_name(tool: Tool) -> String {
    match tool {
        // Translators: the name under a brush in the level editor. Keep these very short.
        Tool::Rock => pgettext("brush", "Rock"),
        Tool::Source => pgettext("brush", "Source"),
        Tool::Outlet => pgettext("brush", "Outlet"),
        Tool::Eraser => pgettext("brush", "Eraser"),
        Tool::Straight => pgettext("brush", "Straight"),
        Tool::Bend => pgettext("brush", "Bend"),
        Tool::Cross => pgettext("brush", "Cross"),
        Tool::OneWay => pgettext("brush", "One-way"),
        Tool::Reservoir => pgettext("brush", "Reservoir"),
        Tool::Bonus => pgettext("brush", "Bonus"),
        Tool::Pump => pgettext("brush", "Pump"),
        Tool::Gaps => pgettext("brush", "Gaps"),
    }
}

/// A brush with the way that it is turned, for a screen reader.
pub fn brush_name(brush: Brush) -> String {
    match brush {
        Brush::ERASER => gettext("Eraser"),
        Brush::Tile(tile) => tile_name(Look::bare(tile), false),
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
        Obstacle::NoOutlet => gettext("A puzzle needs an outlet"),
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

/// The same for a puzzle: a heading, and a line under it.
pub fn puzzle_verdict(puzzle: &Level, solutions: &Solutions) -> (String, String) {
    match solutions.count() {
        Some(0) => (
            gettext("No solution"),
            puzzle.obstacle().map_or_else(
                || gettext("Change the board or the tray. If you draw a whole pipe to the outlet with the bolted brushes, its pieces can become the tray"),
                obstacle,
            ),
        ),
        Some(1) => (gettext("One solution"), super::difficulty(puzzles::difficulty(&puzzle.unplayed()))),
        Some(_) => (gettext("More than one solution"), gettext("Here are two. They differ on the marked cells")),
        None => (
            gettext("The number of solutions is not known"),
            gettext("The puzzle is too large to search. Try fewer pieces, or more rocks"),
        ),
    }
}

pub fn puzzle_suggestion(suggestion: Suggestion) -> String {
    let at = |template, pos| located(template, Orientation::AsRecorded.pos_on_screen(pos), &[]);
    match suggestion {
        Suggestion::LiftPipe => gettext("Suggested: move the bolted pipe into the tray"),
        Suggestion::AddRock(pos) => at(
            gettext("Suggested: a rock at column {column}, row {row}"),
            pos,
        ),
        Suggestion::Bolt(pos, _) => at(
            gettext("Suggested: a bolted pipe at column {column}, row {row}"),
            pos,
        ),
    }
}

pub fn suggestion(level: &Level) -> String {
    let timing = fill(
        gettext("Suggested: a delay of {delay} s, and {tile} s a cell"),
        &[
            ("delay", &seconds(level.terms.delay_ms.unwrap_or(0))),
            ("tile", &seconds(level.terms.tile_ms)),
        ],
    );
    super::list([Some(timing), super::star_targets(level.terms)])
}

/// To a tenth.
fn seconds(ms: Millis) -> String {
    let [whole, tenths] = [ms / 1000, ms % 1000 / 100].map(|part| number(part as u32));
    if ms % 1000 < 100 {
        return whole;
    }
    // Translators: a number with one decimal, such as 2.6. Change the point if your language uses a comma.
    let template = pgettext("decimal", "{whole}.{tenths}");
    fill(template, &[("whole", &whole), ("tenths", &tenths)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_named_after_its_level_and_the_name_is_never_a_path() {
        let named = |name: &str| {
            let mut level = Level::blank();
            level.rename(name);
            file_name_for(&[level])
        };
        assert_eq!(
            ["The Far Side", "../a/b.", "Café №1", "/"].map(named),
            ["The Far Side", "a b", "Café №1", "Untitled Level"]
        );
    }
}
