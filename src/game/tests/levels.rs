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
fn timings_are_round_at_every_pace_and_the_water_only_ever_gets_faster() {
    for pace in Pace::ALL {
        let setup = Setup::new(Mode::Campaign, 0, at_pace(pace));
        let terms = (1..=campaign::LAST_LEVEL).map(|level| setup.level(level).unwrap().terms);
        let is_round = |terms: Terms| {
            terms.delay_ms.unwrap().is_multiple_of(1000) && terms.tile_ms.is_multiple_of(100)
        };
        assert!(terms.clone().all(is_round));
        assert!(terms.rev().is_sorted_by_key(|terms| terms.tile_ms));
    }
}

/// A sample of what the examples measure.
#[test]
fn the_water_runs_for_most_of_a_casual_players_game() {
    for (mode, level, least_percent) in [
        (Mode::Campaign, 4, 40),
        (Mode::Campaign, 9, 60),
        (Mode::Marathon, 1, 60),
        (Mode::Together, 1, 60),
    ] {
        let [mut in_flow, mut all] = [0, 0];
        for seed in 1..=2 {
            let mut game = Game::new(
                Setup::new(mode, seed, GameSettings::DEFAULT).at_level(level),
                0,
            );
            planner::play(&mut game, Skill::Casual);
            let pieces = game.record().pieces_laid_in_flow();
            in_flow += pieces[0];
            all += pieces[1];
        }
        assert!(
            100 * in_flow / all >= least_percent,
            "{mode:?} {level}: {in_flow} of {all}"
        );
    }
}

#[test]
fn a_released_run_keeps_its_timing_on_later_levels() {
    let second_level = |mut game: Game| {
        while game.round_number() == 1 {
            assert!(!game.is_over());
            planner::play_round(&mut game, Skill::Best);
            game.next_round();
        }
        let game = Record::from_json(&game.record().to_json())
            .unwrap()
            .restore()
            .unwrap();
        let terms = game.round().terms();
        (terms.delay_ms, terms.tile_ms)
    };
    for mode in [Mode::Marathon, Mode::Together] {
        let path = format!("tests/formats/2/records/{}.json", mode.id());
        let released = Record::from_json(&std::fs::read_to_string(path).unwrap()).unwrap();
        let then = released.rounds[1].terms;
        let mut replay = Replay::new(released.clone()).unwrap();
        replay.go_to(0, 0);
        for game in [released.deal_again(0).unwrap(), replay.take_over()] {
            assert_eq!(second_level(game), (then.delay_ms, then.tile_ms));
        }

        let afresh = released
            .setup()
            .retry(4, at_pace(released.setup().settings.pace));
        let (delay_ms, tile_ms) = second_level(Game::new(afresh, 0));
        assert!(delay_ms < then.delay_ms && tile_ms > then.tile_ms);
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

/// `examples/fairness` measures every level on many seeds. This is a sample of it.
#[test]
fn a_sample_of_levels_suits_each_player() {
    assert!(wins(1, Skill::Beginner, Pace::Steady, 1001..1011) >= 8);
    assert!(wins(6, Skill::Beginner, Pace::Gentle, 1..7) >= 5);
    assert!(wins(24, Skill::Casual, Pace::Steady, 1..7) >= 3);
    assert!(wins(36, Skill::Beginner, Pace::Gentle, 1..21) >= 10);
    assert!(wins(36, Skill::Beginner, Pace::Brisk, 1..5) <= 1);
}
