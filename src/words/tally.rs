//! The end of a round: the result, why, and where the points came from.

use crate::game::{Goal, Item, Leak, LeakCause, Phase, ResultKind, Rules, Scene, Seating, lesson};
use crate::i18n::{counted, fill, gettext, ngettext, number, pgettext, signed};

pub fn item_name(item: Item) -> String {
    match item {
        Item::Filled => gettext("Pieces filled"),
        // Translators: the water passed through a cross for the second time.
        Item::Crossing => gettext("Crossings"),
        Item::Extra => gettext("Pieces beyond Needs"),
        Item::Pumped => gettext("Pumped pieces"),
        Item::Alternated => gettext("Changes of queue"),
        Item::Reservoir => gettext("Reservoirs"),
        Item::Bonus => gettext("Bonus pipes"),
        Item::Outlet => gettext("Outlet"),
        Item::FiveCrossings => gettext("Five crossings"),
        Item::FullBoard => gettext("Every cell filled"),
        Item::Replaced => gettext("Pieces replaced"),
        Item::Dry => gettext("Pieces left dry"),
        Item::Passed => gettext("Level bonus"),
    }
}

/// A line of the result card.
pub struct TallyLine {
    pub name: String,
    /// How many there were, if that says anything.
    pub count: Option<u32>,
    pub points: i64,
}

/// The lines that add up to the score. What fast flow added is one of them.
pub fn tally_lines(scene: &Scene) -> Vec<TallyLine> {
    if scene.seating() == Seating::Rivals {
        return super::rivals_points(scene);
    }
    let tally = scene.round.tally();
    let rules = scene.round.rules();
    let mut items: Vec<_> = tally.lines().map(|line| line.item).collect();
    items.dedup();
    let line = |item| TallyLine {
        name: item_name(item),
        count: Some(tally.count(item)).filter(|count| *count > 1),
        points: rules.points_for(item) * i64::from(tally.count(item)),
    };
    let mut lines: Vec<_> = items.into_iter().map(line).collect();
    let fast_flow = tally.total() - lines.iter().map(|line| line.points).sum::<i64>();
    for (name, points) in [
        (gettext("Fast flow bonus"), fast_flow),
        (gettext("Earlier levels"), scene.score - tally.total()),
    ] {
        lines.extend((points != 0).then_some(TallyLine {
            name,
            count: None,
            points,
        }));
    }
    lines
}

/// How a mode scores, as rows of what and how much.
pub fn scoring(rules: &Rules) -> Vec<(String, String)> {
    let priced = |(item, points)| (item_name(item), signed(points));
    let mut rows: Vec<_> = rules.prices().map(priced).collect();
    if rules.fast_factor != 1 {
        let factor = format!("× {}", number(rules.fast_factor));
        rows.push((gettext("What the water earns in fast flow"), factor));
    }
    rows
}

pub fn result_title(scene: &Scene) -> String {
    let passed = scene.round.is_passed();
    match (scene.setup.mode.result_kind(), scene.setup.lesson_level()) {
        (_, Some(lesson::GUIDED)) if passed => gettext("Well Done"),
        (_, Some(_)) if passed => gettext("Lesson Complete"),
        (ResultKind::Match, _) => super::versus_title(scene),
        (ResultKind::HighScores, _) if scene.phase == Phase::GameOver => gettext("Game Over"),
        // Translators: the title of a lost level, which can be tried again.
        _ if !passed => gettext("Not This Time"),
        _ if scene.round.terms().pieces_fall => gettext("Bonus Round Complete"),
        _ if scene.setup.mode.shows_level_number() => fill(
            gettext("Level {level} Complete"),
            &[("level", &number(scene.level))],
        ),
        _ => gettext("Board Complete"),
    }
}

/// Why the round was lost, if it was: where the water went, and what was missing.
pub fn result_reasons(scene: &Scene) -> Vec<String> {
    if let Some(seat) = scene.round.forfeited_by() {
        return vec![super::forfeit(seat)];
    }
    let Some(leak) = Leak::of(&scene.round) else {
        return Vec::new();
    };
    let cause = match leak.cause {
        LeakCause::ClosedSide => gettext("The water ran into a closed side"),
        LeakCause::Edge => gettext("The water ran off the edge of the board"),
        LeakCause::EmptyCell => gettext("The water ran into an empty cell"),
        LeakCause::WrongWay => gettext("The water met a one-way pipe from the wrong end"),
        LeakCause::OutletTooEarly => gettext("The water reached the outlet too early"),
        LeakCause::UnfinishedReplacement => {
            gettext("The water came before the replacement was finished")
        }
    };
    let missing = match scene.round.needs_left() {
        0 => match scene
            .round
            .missed_goal_cells()
            .find_map(|pos| Goal::of_tile(scene.round.board().get(pos)?))
        {
            Some(goal) => super::named_value(&gettext("Goal missed"), &super::goal(goal)),
            None => gettext("It had to reach the outlet"),
        },
        short => counted(
            ngettext(
                "The pipe was {count} piece short",
                "The pipe was {count} pieces short",
                short,
            ),
            short,
        ),
    };
    vec![cause, missing]
}

/// A label for the leak on the board.
pub fn leak_label(cause: LeakCause) -> String {
    match cause {
        // Translators: a short label at the place where the water spilled.
        LeakCause::ClosedSide => pgettext("leak", "Closed side"),
        LeakCause::Edge => pgettext("leak", "The edge"),
        LeakCause::EmptyCell => pgettext("leak", "No pipe here"),
        LeakCause::WrongWay => pgettext("leak", "Wrong way"),
        LeakCause::OutletTooEarly => pgettext("leak", "Too early"),
        LeakCause::UnfinishedReplacement => pgettext("leak", "Still being replaced"),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Command;
    use crate::game::tests::{any_game, seeded};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_lines_add_up_to_the_score_and_none_repeats_another((mut game, _) in any_game()) {
            prop_assume!(game.scene().seating() != Seating::Rivals);
            game.apply(Command::FastFlow, &mut Vec::new());
            game.give_up(&mut Vec::new());
            let lines = tally_lines(&game.scene());
            prop_assert_eq!(lines.iter().map(|line| line.points).sum::<i64>(), game.score());
            let names: std::collections::HashSet<_> = lines.iter().map(|line| &line.name).collect();
            prop_assert_eq!(names.len(), lines.len());
        }
    }
}
