//! The campaign's levels: what each is about, and how hard it is.

use super::*;
use crate::game::planner::Skill;

fn wins(level: u32, skill: Skill, pace: Pace, seeds: std::ops::Range<u64>) -> usize {
    let is_won = |seed: &u64| {
        let mut game = Game::new(
            Setup::new(Mode::Campaign, *seed, at_pace(pace)).at_level(level),
            0,
        );
        planner::play(&mut game, skill);
        game.round().is_passed()
    };
    seeds.filter(is_won).count()
}

#[test]
fn no_level_can_be_won_without_what_its_chapter_brings_in() {
    for level in campaign::levels() {
        let is_featured = |tile| match campaign::chapter(level.number) {
            0 => matches!(tile, Tile::Fixed(_)),
            1 => tile == Tile::Outlet,
            2 => matches!(tile, Tile::Fitting(Fitting::Reservoir | Fitting::Bonus, _)),
            3 => matches!(tile, Tile::Fixed(Piece::OneWay(_))),
            4 => false,
            _ => matches!(tile, Tile::Fitting(Fitting::Pump, _)),
        };
        let featured: Vec<_> = level
            .board
            .cells()
            .filter(|(_, tile)| is_featured(*tile))
            .collect();
        let is_asked_for =
            |(_, tile): &(Pos, Tile)| *tile == Tile::Outlet || level.terms.goals.ask_for(*tile);
        let mut without = level.clone();
        featured
            .iter()
            .for_each(|(pos, _)| without.board.set(*pos, Tile::Rock));
        if campaign::chapter(level.number) == 4 {
            without.board.set_gaps(Gaps::default());
        }
        let is_about_rocks = level.number == 4;
        assert_eq!(level.obstacle(), None, "level {}", level.number);
        assert!(
            is_about_rocks || featured.iter().any(is_asked_for) || without.obstacle().is_some(),
            "level {}",
            level.number
        );
    }
}

#[test]
fn timings_are_round_at_every_pace_and_only_ever_tighten() {
    for pace in Pace::ALL {
        let timing = |level: &Level| {
            let terms = Setup::new(Mode::Campaign, 0, at_pace(pace))
                .level(level.number)
                .unwrap()
                .terms;
            [terms.delay_ms.unwrap(), terms.tile_ms]
        };
        let timings: Vec<_> = campaign::levels().iter().map(timing).collect();
        assert!(
            timings
                .iter()
                .all(|[delay, tile]| delay % 1000 == 0 && tile % 100 == 0)
        );
        for (earlier, later) in timings
            .windows(2)
            .flat_map(|pair| pair[0].into_iter().zip(pair[1]))
        {
            assert!((earlier * 4 / 5..=earlier).contains(&later));
        }
    }
}

#[test]
fn a_goal_must_be_filled_as_well_as_needs() {
    let mut terms = TERMS;
    terms.goals.set(Goal::Reservoirs, true);
    let passes = |drawing| {
        let mut round = laid(Mode::Campaign.rules(), terms, &[drawing]);
        let foreseen = round.wins_as_it_lies();
        round.play_out(&mut Vec::new());
        assert_eq!(foreseen, round.is_passed());
        foreseen
    };
    assert_eq!(
        [">R─R", ">R─.R", ">R─OR", ">R─RO"].map(passes),
        [true, false, false, true]
    );
}

#[test]
fn a_pump_pays_for_the_cells_that_it_pushes_through_even_untimed() {
    let terms = Terms {
        pumps_pay: true,
        ..Terms::new(9, None, 1000)
    };
    let mut round = laid(Mode::Campaign.rules(), terms, &[">─P────."]);
    round.start_fast_flow(&mut Vec::new());
    round.play_out(&mut Vec::new());
    assert_eq!(
        (round.tally().count(Item::Pumped), round.tally().total()),
        (4, 2 * (4 * 250 + 2 * 50))
    );
}

#[test]
fn only_a_record_that_the_first_release_would_misread_is_format_2() {
    let format = |level| {
        let game = Game::new(
            Setup::new(Mode::Campaign, 1, GameSettings::DEFAULT).at_level(level),
            0,
        );
        game.record()
            .to_json()
            .parse::<serde_json::Value>()
            .unwrap()["format"]
            .clone()
    };
    assert_eq!([1, 15, 31].map(format), [1, 2, 2]);
}

#[test]
fn a_released_save_of_a_redrawn_level_goes_on_with_its_own_board_and_stars() {
    let text = std::fs::read_to_string("tests/formats/1/saves/campaign.json").unwrap();
    let record = Record::from_json(&text).unwrap();
    for mut game in [record.restore().unwrap(), record.deal_again(0).unwrap()] {
        assert_eq!(game.round().board().drawing()[1], ".>..⇒.....");
        assert_eq!(
            (game.round().terms().star_scores, game.setup().settings.pace),
            (Some([1200, 2400]), Pace::Brisk)
        );
        planner::play(&mut game, Skill::Best);
        assert!(game.round().is_passed());
    }
}

/// `examples/fairness.rs` measures every level on many seeds. This is a sample of it.
#[test]
fn a_sample_of_levels_suits_each_player() {
    assert!(wins(1, Skill::Beginner, Pace::Steady, 1001..1011) >= 8);
    assert!(wins(6, Skill::Beginner, Pace::Gentle, 1..7) >= 5);
    assert!(wins(24, Skill::Casual, Pace::Steady, 1..7) >= 3);
    assert!(wins(36, Skill::Beginner, Pace::Gentle, 1..21) >= 10);
    assert!(wins(36, Skill::Beginner, Pace::Brisk, 1..5) <= 1);
}
