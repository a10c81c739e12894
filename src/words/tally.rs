//! Where the points of a round came from.

use crate::game::{Item, Mode, Scene, Seating};
use crate::i18n::{gettext, number, signed};

pub fn item_name(item: Item) -> String {
    match item {
        Item::Filled => gettext("Pieces filled"),
        // Translators: the water passed through a cross for the second time.
        Item::Crossing => gettext("Crossings"),
        // Translators: pieces filled after the pipe was long enough.
        Item::Extra => gettext("Pieces beyond the goal"),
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

/// A line of the tally.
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
pub fn scoring(mode: Mode) -> Vec<(String, String)> {
    let rules = mode.rules();
    let priced = |(item, points)| (item_name(item), signed(points));
    let mut rows: Vec<_> = mode.prices().map(priced).collect();
    if rules.fast_factor != 1 {
        let factor = format!("× {}", number(rules.fast_factor));
        rows.push((gettext("What the water earns in fast flow"), factor));
    }
    rows
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Command;
    use crate::game::tests::{any_game, seeded};

    #[test]
    fn pumped_pieces_are_listed_only_for_the_modes_that_pay_for_them() {
        let lists_them = |mode: &Mode| {
            let mut rows = scoring(*mode).into_iter();
            rows.any(|(name, _)| name == item_name(Item::Pumped))
        };
        assert_eq!(
            Vec::from_iter(Mode::listed().filter(lists_them)),
            [Mode::Campaign, Mode::Marathon, Mode::Together]
        );
    }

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
