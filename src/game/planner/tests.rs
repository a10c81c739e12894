//! A quick sample of what `examples/fairness` measures, and what advice must always be.

use proptest::prelude::*;

use super::*;
use crate::game::tests::{any_game, new_game, scene_with, seeded, untimed_game};
use crate::game::{Game, GameSettings, Mode, Pos, Refusal, Setup, Terms, campaign, sketch};

fn played(mut game: Game) -> Game {
    play(&mut game, Skill::Best);
    assert_eq!(game.phase(), Phase::GameOver);
    game
}

fn campaign_game(level: u32, settings: GameSettings) -> Game {
    Game::new(Setup::new(Mode::Campaign, 1, settings).at_level(level), 0)
}

fn wins_by_hints(mut game: Game) -> bool {
    let events = &mut Vec::new();
    for _ in 0..500 {
        if let Some(command) = hinted_move(&game.scene()) {
            game.apply(command, events);
        }
        game.advance(PACE_MS, events);
        if game.round().is_over() {
            break;
        }
    }
    game.round().is_passed()
}

fn hinted_move(scene: &Scene) -> Option<Command> {
    Some(hint(scene)?.1)
}

fn scene_of(drawing: &[&str], needs: u32) -> Scene {
    let terms = Terms::new(needs, None, 1000);
    let round = sketch(Mode::Campaign.rules(), terms, drawing).unwrap();
    scene_with(round, Piece::Horizontal)
}

#[test]
fn it_passes_eight_arcade_levels() {
    for seed in 1..=2 {
        let game = played(new_game(Mode::Arcade, seed));
        assert!(game.level_number() > 8, "seed {seed}");
    }
}

#[test]
fn it_wins_every_campaign_level() {
    for level in 1..=campaign::LAST_LEVEL {
        let game = played(campaign_game(level, GameSettings::DEFAULT));
        assert!(game.round().is_passed(), "level {level}");
    }
}

#[test]
fn it_wins_a_week_of_daily_boards() {
    for date in 20261225..=20261231 {
        let game = played(new_game(Mode::Daily, date));
        assert!(game.round().is_passed(), "{date}");
    }
}

#[test]
fn it_keeps_its_pace_and_its_record_scores_what_the_game_did() {
    for mode in [Mode::Classic, Mode::Campaign, Mode::Daily] {
        let game = played(new_game(mode, 7));
        let record = game.record();
        assert_eq!(record.outcome().score, game.score());
        for round in &record.rounds {
            let times: Vec<_> = round.moves.iter().map(|made| made.at).collect();
            assert_eq!(times[0], 0);
            assert!(times.windows(2).all(|pair| pair[1] - pair[0] >= PACE_MS));
        }
    }
}

#[test]
fn following_hints_wins_untimed_levels_with_any_queue() {
    assert!(wins_by_hints(untimed_game(Mode::Arcade, 1)));
    for (queue_length, level) in GameSettings::QUEUE_LENGTHS.zip([10, 20, 26, 36]) {
        let settings = GameSettings {
            delay_ms: None,
            queue_length,
            ..GameSettings::DEFAULT
        };
        assert!(wins_by_hints(campaign_game(level, settings)), "{level}");
    }
}

#[test]
fn it_closes_the_last_gap_and_then_lets_the_water_go() {
    let gap = Command::Place(Pos::new(2, 0));
    assert_eq!(hinted_move(&scene_of(&[">─.O"], 2)), Some(gap));
    assert_eq!(
        hinted_move(&scene_of(&[">──O"], 2)),
        Some(Command::FastFlow)
    );
}

#[test]
fn it_has_no_advice_while_the_outlet_fills() {
    let mut scene = scene_of(&[">─O."], 3);
    let terms = Terms {
        delay_ms: Some(0),
        ..scene.round.terms()
    };
    scene.round = sketch(Mode::Campaign.rules(), terms, &[">─O."]).unwrap();
    scene.round.advance(2500, &mut Vec::new());
    assert_eq!((hinted_move(&scene), scene.round.is_over()), (None, false));
}

#[test]
fn it_copes_with_the_smallest_and_the_largest_board() {
    assert_eq!(hinted_move(&scene_of(&[">"], 1)), Some(Command::FastFlow));

    let first = format!(">{}", ".".repeat(31));
    let other = ".".repeat(32);
    let mut rows = [other.as_str(); 32];
    rows[0] = &first;
    let advice = hinted_move(&scene_of(&rows, u32::MAX));
    assert!(matches!(advice, Some(Command::Place(_))));
}

#[test]
fn advice_that_is_not_taken_is_not_remembered_as_a_move() {
    let mut game = untimed_game(Mode::Arcade, 1);
    let mut planner = Planner::new(PACE_MS);
    let advice = planner.advise(&game.scene());
    assert_eq!(planner.advise(&game.scene()), advice);
    assert_eq!(planner.played, []);

    game.apply(Command::Place(Pos::new(9, 6)), &mut Vec::new());
    planner.advise(&game.scene());
    assert_eq!(planner.played, [Piece::Cross]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn advice_is_legal_and_blind_to_the_reserve((game, _) in any_game()) {
        let scene = game.scene();
        let advice = hinted_move(&scene);
        prop_assert_eq!(advice.is_none(), scene.round.is_over() || scene.round.is_fast() || scene.round.is_draining());
        if let Some(Command::Place(pos)) = advice {
            prop_assert!(matches!(scene.round.refusal(pos), None | Some(Refusal::Replacing | Refusal::Waiting)));
            prop_assert!(scene.queue().next().is_none_or(|piece| !scene.round.is_misfit(pos, piece)));
        }
        let mut without_reserve = scene;
        without_reserve.queues[Seat::First].reserve = None;
        prop_assert_eq!(hinted_move(&without_reserve), advice);
    }
}
