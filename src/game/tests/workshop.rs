//! Making, reading and checking a player's level.

use super::*;
use crate::game::planner::{Skill, Trial, Trials, usual_star_scores};

const TEXT: &str =
    "name Bend\nneeds 4\ndelay 16 s\ntile 2600 ms\n+-~--+\n|>...|\n~.#R.~\n|...O|\n+-~--+\n";

pub(super) fn any_level() -> impl Strategy<Value = Level> {
    let stroke = (
        0..16_usize,
        0..12_usize,
        prop::sample::select(Vec::from_iter(
            Tool::ALL.into_iter().flat_map(Tool::brushes),
        )),
    );
    let strokes = prop::collection::vec(stroke, 0..60);
    (
        strokes,
        0..20_usize,
        0..15_usize,
        "\\PC{0,80}",
        Level::DELAY_MS,
        Level::TILE_MS,
        any::<bool>(),
    )
        .prop_map(|(strokes, columns, rows, name, delay_ms, tile_ms, flag)| {
            let mut level = Level::blank();
            for (column, row, brush) in strokes {
                level.paint(Pos::new(column, row), brush);
            }
            level.resize(columns, rows);
            level.rename(&name);
            level.terms.delay_ms = Some(delay_ms);
            level.terms.tile_ms = tile_ms;
            level.terms.goals.set(Goal::Pumps, flag);
            level
        })
}

#[test]
fn text_that_came_through_a_chat_gives_the_same_level() {
    let level: Level = TEXT.parse().unwrap();
    let each_line = |before: &str, after: &str| {
        String::from_iter(TEXT.lines().map(|line| format!("{before}{line}{after}\n")))
    };
    for text in [
        format!("Try this:\n```text\n{TEXT}```\nGood luck"),
        format!("\u{feff}\n\nformat 1\n{TEXT}\n\n"),
        each_line("    ", "  "),
        each_line("> > ", "\r"),
        TEXT.replace('\n', "\r"),
        TEXT.replace("needs", "NEEDS")
            .replace("name", "Name")
            .replace("16 s", "16S"),
        TEXT.replace("2600 ms", "2.6 s"),
        TEXT.replace("...", "\u{2026}"),
        format!("```\n{}```", TEXT.trim_end()),
        TEXT.replace("2600 ms", "2,6\u{a0}s"),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&level), "{text}");
    }
}

#[test]
fn a_level_past_the_limits_is_refused_on_its_line() {
    for (from, to, line) in [
        ("name Bend", "format 4", 1),
        ("Bend", &"x".repeat(61), 1),
        ("needs 4", "needs 193", 2),
        ("needs 4", "needs 4\nneeds 5", 3),
        ("16 s", "601 s", 3),
        ("16 s", "16", 3),
        ("2600 ms", "2,600 ms", 4),
        ("~.#R.~\n", "", 5),
        ("#R", "#?", 7),
        ("#R", "#", 7),
        ("O|\n+-~--+\n", "O|\n+-~--+\nlevel 2", 10),
    ] {
        assert_eq!(
            TEXT.replace(from, to)
                .parse::<Level>()
                .map_err(|error| error.line),
            Err(line),
            "{to}"
        );
    }
}

#[test]
fn a_stroke_is_one_step_and_undo_brings_back_what_resizing_cut_off() {
    let mut draft = Draft::new(Level::blank());
    for column in 7..10 {
        draft.edit("stroke", |level| {
            level.paint(Pos::new(column, 6), Brush::Tile(Tile::Rock))
        });
    }
    let painted = draft.level().clone();
    draft.resize(3, 3);
    draft.undo();
    assert_eq!(draft.level(), &painted);
    draft.undo();
    assert_eq!((draft.level(), draft.can_undo()), (&Level::blank(), false));
    draft.redo();
    assert_eq!(draft.level(), &painted);
}

#[test]
fn what_a_smaller_board_cut_off_comes_back_even_after_painting() {
    let mut level = Level::blank();
    level.paint(Pos::new(9, 6), Brush::Tile(Tile::Rock));
    level.paint(Pos::new(8, 0), Brush::ColumnGap);
    let mut draft = Draft::new(level.clone());
    for columns in [9, 3, 10] {
        draft.resize(columns, columns.min(7));
    }
    assert_eq!(draft.level(), &level);

    let paint = |level: &mut Level| level.paint(Pos::new(0, 0), Brush::Tile(Tile::Outlet));
    draft.resize(5, 5);
    draft.edit("stroke", paint);
    draft.resize(10, 7);
    paint(&mut level);
    assert_eq!(draft.level(), &level);
}

#[test]
fn the_suggestion_is_the_same_on_a_wider_board_and_with_a_rock_in_a_corner() {
    let mut wider = Level::blank();
    wider.resize(14, 7);
    let mut rocky = Level::blank();
    rocky.paint(Pos::new(9, 0), Brush::Tile(Tile::Rock));
    let suggested = [Level::blank(), wider, rocky].map(|level| {
        let trials = Trials(Skill::ALL.map(|skill| Trial::run(&level, skill, 1..=6)));
        trials.suggested(&level).terms
    });
    assert_eq!(suggested[0].star_scores, Some([1200, 2700]));
    assert_eq!(suggested, [suggested[0]; 3]);
}

#[test]
fn the_suggested_stars_are_within_a_quarter_of_most_of_the_campaigns() {
    let is_near = |level: &&Level| {
        let fitted = level.terms.star_scores.unwrap();
        let mut pairs = usual_star_scores(level).into_iter().zip(fitted);
        pairs.all(|(usual, fitted)| 4 * (usual - fitted).abs() <= fitted)
    };
    let near = campaign::levels().iter().filter(is_near).count();
    assert!(near >= 24, "{near} of 36");
}

#[test]
fn a_trial_wins_an_open_level_and_not_a_blocked_one() {
    let mut level = Level::blank();
    assert_eq!(Trial::run(&level, Skill::Best, 1..4).won.len(), 3);
    level.paint(Pos::new(2, 3), Brush::Tile(Tile::Rock));
    assert_eq!(
        level.obstacle(),
        Some(Obstacle::SourceBlocked(Pos::new(1, 3)))
    );
    assert!(Trial::run(&level, Skill::Best, 1..4).won.is_empty());
}

#[test]
fn the_record_of_a_players_level_needs_nothing_else() {
    let mut game = Game::on_level(&TEXT.parse().unwrap(), 1, GameSettings::DEFAULT, 1);
    planner::play(&mut game, Skill::Best);
    let record = Record::from_json(&game.record().to_json()).unwrap();
    assert_eq!(
        record.restore().map(|restored| restored.scene()),
        Some(game.scene())
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn writing_and_reading_give_the_same_level(level in any_level()) {
        prop_assert_eq!(level.to_string().parse(), Ok(level));
    }

    #[test]
    fn no_text_panics_the_reader_or_the_check(at in 0..TEXT.len(), cut in 0..4_usize, noise in "[-+|~.#>O0-9,\n ]{0,3}|\\PC{0,9}") {
        let text = format!("{}{noise}{}", &TEXT[..at], &TEXT[(at + cut).min(TEXT.len())..]);
        match text.parse::<Level>() {
            Ok(level) => prop_assert!(Trial::run(&level, Skill::Best, 1..2).won.is_empty() || level.obstacle().is_none()),
            Err(error) => prop_assert!((1..=text.lines().count() + 1).contains(&error.line)),
        }
    }
}

#[test]
fn changing_between_a_race_and_a_puzzle_and_back_loses_nothing() {
    let race = campaign::level(20).unwrap();
    for level in [race, crate::game::puzzle::named(12).unwrap()] {
        let mut draft = Draft::new(level.clone());
        draft.switch_supply();
        assert_ne!(draft.level().rules, level.rules);
        draft.edit("name", |level| level.rename("Other"));
        draft.switch_supply();
        assert_eq!(
            (draft.level().terms, draft.level().rules),
            (level.terms, level.rules)
        );
    }
}
