//! Where the points of a round came from.

use crate::game::{Item, Mode, Round, Rules, Scene, Seat, Seating, Tally};
use crate::i18n::{gettext, number, signed};

pub fn item_name(item: Item, rules: &Rules) -> String {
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
        // Translators: in Versus, pieces that were laid on the open end of the pipe and did not join it.
        Item::Misfit => gettext("Misfits"),
        // Translators: in Versus, pieces that are not in the pipe: they stayed dry, broke or were replaced.
        Item::Dry if rules.seating == Seating::Rivals => gettext("Pieces left out"),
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
    /// Whether it is the sum of the lines under it.
    pub is_heading: bool,
    /// Whether it is one kind of filled piece, under their sum.
    pub is_part: bool,
    item: Option<Item>,
}

impl TallyLine {
    fn new(name: String, points: i64) -> Self {
        Self {
            name,
            count: None,
            points,
            is_heading: false,
            is_part: false,
            item: None,
        }
    }
}

/// The lines that add up to the score, or to each rival's points. What fast flow added is one of them.
pub fn tally_lines(scene: &Scene) -> Vec<TallyLine> {
    let round = &scene.round;
    if scene.seating() == Seating::Rivals {
        return Vec::from_iter(
            Seat::BOTH
                .into_iter()
                .flat_map(|seat| rival_lines(round, seat)),
        );
    }
    if round.tariff().is_some() {
        return run_lines(scene);
    }
    let tally = round.tally();
    let mut lines = item_lines(tally, round.rules());
    let fast_flow = tally.total() - lines.iter().map(|line| line.points).sum::<i64>();
    head_the_pieces(&mut lines, tally);
    for (name, points) in [
        (gettext("Fast flow bonus"), fast_flow),
        (gettext("Earlier levels"), scene.score - tally.total()),
    ] {
        lines.extend((points != 0).then(|| TallyLine::new(name, points)));
    }
    lines
}

/// What the pipe would pay by itself, and what each upgrade and the twist have added to that.
fn run_lines(scene: &Scene) -> Vec<TallyLine> {
    let (plain, added) = scene.round.worth_by_modifier();
    // Translators: in the tally, what the pipe would have scored with no upgrades.
    let mut lines = vec![TallyLine::new(gettext("Plain pipe"), plain)];
    let line = |(modifier, points)| {
        TallyLine::new(
            super::held_name(modifier, scene.round.terms().loadout),
            points,
        )
    };
    lines.extend(
        added
            .into_iter()
            .filter(|(_, points)| *points != 0)
            .map(line),
    );
    let earlier = scene.final_figure() - scene.score_in_play();
    lines.extend((earlier != 0).then(|| TallyLine::new(gettext("Earlier boards"), earlier)));
    lines
}

/// Where pieces of several kinds were filled, their sum goes over them, to be set against the goal.
fn head_the_pieces(lines: &mut Vec<TallyLine>, tally: &Tally) {
    let is_filling = |line: &TallyLine| line.item.is_some_and(Item::is_first_filling);
    lines.sort_by_key(|line| !is_filling(line));
    let kinds = lines.iter().filter(|line| is_filling(line)).count();
    if kinds < 2 {
        return;
    }
    let mut sum = TallyLine {
        is_heading: true,
        ..TallyLine::new(gettext("Pieces filled"), 0)
    };
    for line in &mut lines[..kinds] {
        let count = line.item.map_or(0, |item| tally.count(item));
        sum.count = Some(sum.count.unwrap_or(0) + count);
        sum.points += line.points;
        line.count = Some(count);
        line.is_part = true;
        if line.item == Some(Item::Filled) {
            // Translators: in the tally, filled pieces that were not of any kind that pays more.
            line.name = gettext("Plain pieces");
        }
    }
    lines.insert(0, sum);
}

fn rival_lines(round: &Round, seat: Seat) -> Vec<TallyLine> {
    let tally = round.tally_of(seat);
    let mut lines = vec![TallyLine {
        is_heading: true,
        ..TallyLine::new(super::marked_player(seat), tally.total())
    }];
    lines.extend(item_lines(tally, round.rules()));
    lines
}

/// Each item once, at its plain price.
fn item_lines(tally: &Tally, rules: &Rules) -> Vec<TallyLine> {
    let mut items = Vec::from_iter(rules.prices().map(|(item, _)| item));
    items.retain(|item| tally.count(*item) > 0);
    items.sort();
    let line = |item| {
        let count = tally.count(item);
        let points = rules.points_for(item) * i64::from(count);
        TallyLine {
            count: (count > 1).then_some(count),
            item: Some(item),
            ..TallyLine::new(item_name(item, rules), points)
        }
    };
    items.into_iter().map(line).collect()
}

/// How a mode scores, as rows of what and how much.
pub fn scoring(mode: Mode) -> Vec<(String, String)> {
    let rules = mode.rules();
    let priced = |(item, points)| (item_name(item, rules), signed(points));
    let mut rows: Vec<_> = mode.prices().map(priced).collect();
    rows.extend(
        rules
            .modifiers
            .iter()
            .map(|rule| (super::modifier_sentence(rule), String::new())),
    );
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
    use crate::game::tests::{any_game, seeded};
    use crate::game::{Command, Game, GameSettings, Setup, planner};

    #[test]
    fn pumped_pieces_are_listed_only_for_the_modes_that_pay_for_them() {
        let lists_them = |mode: &Mode| {
            let mut rows = scoring(*mode).into_iter();
            rows.any(|(name, _)| name == item_name(Item::Pumped, mode.rules()))
        };
        assert_eq!(
            Vec::from_iter(Mode::listed().filter(lists_them)),
            [Mode::Campaign, Mode::Marathon, Mode::Together]
        );
    }

    #[test]
    fn each_rival_heads_the_lines_that_add_up_to_their_points() {
        let mut game = Game::new(Setup::new(Mode::Versus, 1, GameSettings::DEFAULT), 0);
        planner::play(&mut game, planner::Skill::Casual);
        let lines = tally_lines(&game.scene());
        let rivals = Vec::from_iter(lines.chunk_by(|_, next| !next.is_heading));
        assert_eq!(rivals.len(), 2);
        for (rival, points) in rivals.into_iter().zip(game.round().points_by_seat()) {
            assert_eq!(rival[0].points, points);
            assert_eq!(rival[1].name, "Pieces filled");
            assert_eq!(rival[rival.len() - 1].name, "Pieces left out");
            assert_eq!(
                rival[1..].iter().map(|line| line.points).sum::<i64>(),
                points
            );
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_lines_add_up_to_the_score_and_none_repeats_another((mut game, _) in any_game()) {
            prop_assume!(game.scene().seating() != Seating::Rivals);
            game.apply(Command::FastFlow, &mut Vec::new());
            game.give_up(&mut Vec::new());
            let lines = tally_lines(&game.scene());
            let sum = |is_wanted: fn(&&TallyLine) -> bool| lines.iter().filter(is_wanted).map(|line| line.points).sum::<i64>();
            prop_assert_eq!(sum(|line| !line.is_part), game.score());
            prop_assert_eq!(sum(|line| line.is_part), sum(|line| line.is_heading));
            if let Some(count) = lines.iter().find(|line| line.name == "Pieces filled").and_then(|line| line.count) {
                prop_assert_eq!(count as usize, game.round().filled());
            }
            let names: std::collections::HashSet<_> = lines.iter().map(|line| &line.name).collect();
            prop_assert_eq!(names.len(), lines.len());
        }
    }
}
