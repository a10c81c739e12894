//! What a pipe pays in Watershed, worked out by hand, and that each row of the tables says what it does.

use super::*;
use crate::game::watershed::{GRADES, RULES, TWISTS, UPGRADES, find};

pub fn modifier(id: &str) -> &'static Modifier {
    find(UPGRADES, id).or(find(TWISTS, id)).unwrap()
}

fn round_with(ids: &[&str], drawing: &[&str]) -> Round {
    let loadout = Loadout::of(ids.iter().copied().map(modifier));
    laid(&RULES, Terms { loadout, ..TERMS }, drawing)
}

fn paid(ids: &[&str], drawing: &[&str]) -> Vec<i64> {
    round_with(ids, drawing)
        .payments()
        .iter()
        .map(|it| it.paid)
        .collect()
}

#[rustfmt::skip]
const LOOP: &[&str] = &[
    "......",
    "..┌┐..",
    ".>┼┘..",
    "..│...",
    "..│...",
    "......",
];

#[rustfmt::skip]
const LINE: &[&str] = &[
    "..........",
    ">──P──B─┐.",
    "........│.",
    "..........",
];

#[rustfmt::skip]
const WINDING: &[&str] = &[
    ".>┐..",
    "..└┐.",
    "#..│.",
    "┌──┘.",
    "└┐...",
];

#[test]
fn a_raise_counts_for_all_that_comes_after_it_and_not_for_its_own_cell() {
    assert_eq!(paid(&[], LOOP), [10, 10, 10, 10, 10, 20, 20]);
    assert_eq!(paid(&[], LINE), [10, 10, 10, 20, 20, 100, 20, 20, 20]);
}

#[test]
fn each_rhythm_pays_on_the_cells_that_its_sentence_names() {
    #[rustfmt::skip]
    let cases: [(&str, &[&str], &[i64]); 17] = [
        ("lasso", LOOP, &[10, 10, 10, 10, 70, 20, 20]),
        ("wake", LOOP, &[10, 10, 10, 10, 10, 160, 160]),
        ("waterwheel", LOOP, &[10, 10, 10, 10, 10, 60, 60]),
        ("hairpin", LOOP, &[10, 10, 25, 50, 30, 40, 40]),
        ("roundabout", LOOP, &[10, 10, 10, 10, 10, 20, 20]),
        ("aqueduct", LINE, &[25, 40, 55, 140, 170, 280, 230, 20, 50]),
        ("millrace", LINE, &[10, 10, 10, 50, 50, 250, 80, 80, 80]),
        ("jet", LINE, &[10, 10, 10, 20, 20, 100, 40, 40, 40]),
        ("long-reach", LINE, &[10, 10, 10, 20, 40, 300, 80, 100, 100]),
        ("water-hammer", LINE, &[10, 10, 10, 20, 20, 100, 20, 440, 20]),
        ("header-tank", LINE, &[10, 60, 60, 70, 70, 350, 70, 70, 70]),
        ("garden", LINE, &[10, 55, 10, 110, 110, 100, 110, 20, 20]),
        ("meander", WINDING, &[10, 70, 70, 10, 10, 10, 10, 10, 10, 70]),
        ("landfall", WINDING, &[10, 30, 30, 30, 30, 30, 30, 30, 50, 50]),
        ("cornerstone", WINDING, &[10, 10, 10, 10, 10, 10, 10, 10, 10, 80]),
        ("scree", WINDING, &[10, 10, 10, 10, 10, 10, 10, 0, 10, 10]),
        ("silt", WINDING, &[10, 10, 10, 5, 10, 5, 5, 10, 10, 10]),
    ];
    for (id, drawing, expected) in cases {
        assert_eq!(paid(&[id], drawing), expected, "{id}");
    }
}

#[test]
fn a_doubled_upgrade_adds_twice_its_points_and_twice_its_raise() {
    let upgrade = modifier("hairpin");
    let loadout = Loadout::of([upgrade])
        .after(Choice::Take {
            upgrade,
            dropped: None,
        })
        .unwrap();
    let round = laid(&RULES, Terms { loadout, ..TERMS }, LOOP);
    assert_eq!(
        Vec::from_iter(round.payments().iter().map(|it| it.paid)),
        [10, 10, 40, 120, 50, 60, 60]
    );
    assert_eq!(round.worth_owed_to(upgrade), 350 - 90);
}

#[test]
fn a_bolted_cross_is_a_fixture_on_both_ways_through() {
    assert_eq!(
        paid(&["tap"], &[".┌┐", ">╬┘", "..."]),
        [120, 10, 10, 10, 120]
    );
}

#[test]
fn some_pairs_are_worth_far_more_together() {
    for (pair, drawing) in [
        (["junction", "sprinkler"], LOOP),
        (["aqueduct", "millrace"], LINE),
    ] {
        let gain =
            |ids| paid(ids, drawing).iter().sum::<i64>() - paid(&[], drawing).iter().sum::<i64>();
        assert!(
            2 * gain(&pair) > 3 * (gain(&pair[..1]) + gain(&pair[1..])),
            "{pair:?}"
        );
    }
}

#[test]
fn the_water_earns_what_each_cell_was_said_to_pay_and_the_tally_adds_up() {
    let mut round = round_with(&["aqueduct", "millrace", "silt"], LINE);
    let promised = Vec::from_iter(round.payments().iter().map(|it| it.paid));
    let mut events = Vec::new();
    round.play_out(&mut events);
    let earned = events.iter().filter_map(|event| match event {
        Event::Entered { points, .. } => Some(*points),
        _ => None,
    });
    assert_eq!(Vec::from_iter(earned), promised);
    let (plain, added) = round.worth_by_modifier();
    assert_eq!(plain, 230);
    assert_eq!(
        plain + added.iter().map(|(_, points)| points).sum::<i64>(),
        round.tally().total()
    );
}

#[test]
fn the_multiplier_stops_at_its_limit() {
    let rows = [">────────┐", "┌────────┘", "└────────┐", "─────────┘"];
    let round = round_with(&["jet"; 5], &rows);
    assert_eq!(round.meter().unwrap().multiplier, Meter::MOST_MULTIPLIER);
}

#[test]
fn every_figure_in_a_clause_is_in_its_sentence() {
    for row in [UPGRADES, TWISTS, RULES.modifiers].into_iter().flatten() {
        let said = Vec::from_iter(
            row.sentence
                .split(|it: char| !it.is_ascii_digit())
                .filter_map(|it| it.parse::<i64>().ok()),
        );
        for figure in row.clauses.iter().flat_map(figures_of) {
            assert!(said.contains(&figure), "{} does not say {figure}", row.id);
        }
    }
    for (index, grade) in GRADES.iter().enumerate().skip(3) {
        let climb: i32 = GRADES[..=index]
            .iter()
            .map(|it| it.amount(Quantity::ClimbPercent))
            .sum();
        assert!(
            grade
                .sentence
                .contains(&format!("{} times", 1 + climb / 100)),
            "{}",
            grade.id
        );
    }
}

/// Those that a sentence gives in digits.
fn figures_of(clause: &Clause) -> Vec<i64> {
    use Rhythm::*;
    match *clause {
        Clause::Scores(_, rhythm, gain) => {
            let count = match rhythm {
                Every(n) | InARow(n) | Beyond(n) | First(n) | From(n) | Wake(n) if n > 1 => {
                    Some(n.into())
                }
                _ => None,
            };
            let amount = match gain {
                Gain::Points(amount) | Gain::Raise(amount) => Some(amount),
                _ => None,
            };
            count.into_iter().chain(amount).collect()
        }
        Clause::Stocks(pieces) => vec![pieces.chars().count() as i64],
        Clause::Adds(Quantity::Pockets | Quantity::Sight | Quantity::Cement, _)
        | Clause::CountsAs(..) => Vec::new(),
        Clause::Adds(_, amount) => vec![amount.abs().into()],
    }
}

#[test]
fn each_row_has_a_name_and_a_picture_of_its_own() {
    assert!(UPGRADES.len() >= 36 && TWISTS.len() >= 12);
    let rows = Vec::from_iter(UPGRADES.iter().chain(TWISTS));
    for (index, row) in rows.iter().enumerate() {
        let shape = Vec::from_iter(row.picture.split(' ').map(|line| line.chars().count()));
        assert_eq!(shape, [3, 3, 3], "{}", row.id);
        assert!(
            row.picture
                .chars()
                .all(|sign| "─│┌┐└┘┼━┃┏┓┗┛╋oO#=. ".contains(sign)),
            "{}",
            row.id
        );
        let is_twin = |other: &&Modifier| {
            other.id == row.id
                || other.name == row.name
                || (other.picture, other.family) == (row.picture, row.family)
        };
        assert!(!rows[..index].iter().any(is_twin), "{}", row.id);
    }
}
