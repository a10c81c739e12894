//! Runs: their lives, offers, tools and records.

use serde_json::{Value, json};

use super::tariff::modifier;
use super::*;
use crate::game::planner::{Skill, play, play_round};
use crate::game::watershed::{BOARDS, POOLS, UPGRADES, next_twist};

fn run(seed: u64) -> Game {
    Game::new(
        Setup::new(Mode::Watershed, seed, GameSettings::DEFAULT).on_chosen_seed(),
        1,
    )
}

fn miss(game: &mut Game) {
    game.apply(Command::FastFlow, &mut Vec::new());
    game.advance(Millis::MAX, &mut Vec::new());
}

/// The second board of a run that was offered this upgrade, and took it.
fn holding(id: &str) -> Game {
    let choice = Choice::Take {
        upgrade: modifier(id),
        dropped: None,
    };
    let took = |seed| {
        let mut game = run(seed);
        miss(&mut game);
        game.choose(choice);
        Some(game).filter(|game| game.round_number() == 2)
    };
    (1..500).find_map(took).unwrap()
}

/// A run that has taken the first offer after each of so many boards, and won the next.
fn after_boards(seed: u64, boards: u32) -> Game {
    let mut game = run(seed);
    play_round(&mut game, Skill::Best);
    for _ in 0..boards {
        game.choose(game.choices()[1]);
        play_round(&mut game, Skill::Best);
    }
    game
}

fn lay_anywhere(game: &mut Game) -> Piece {
    let piece = game.next_piece_of(Seat::First).unwrap();
    let pos = game
        .round()
        .board()
        .cells()
        .find(|(_, tile)| *tile == Tile::Empty)
        .unwrap()
        .0;
    game.apply(Command::Place(pos), &mut Vec::new());
    piece
}

#[test]
fn the_first_miss_costs_a_life_and_the_second_ends_the_run() {
    let mut game = run(1);
    miss(&mut game);
    assert_eq!(
        (game.phase(), game.lives(), game.offers().len()),
        (Phase::BetweenRounds, 1, 3)
    );
    game.next_round();
    miss(&mut game);
    assert_eq!(
        (game.phase(), game.lives(), game.offers().len()),
        (Phase::GameOver, 0, 0)
    );
    assert!(!game.scene().has_won_run());
}

#[test]
fn a_run_is_won_on_its_last_board_alone_and_a_spare_life_buys_another() {
    let mut game = run(3);
    while game.round_number() < BOARDS {
        play_round(&mut game, Skill::Best);
        assert!(!game.scene().has_won_run());
        game.choose(planner::best_choice(&game, &game.choices()));
    }
    let mut missed = game.clone();
    play_round(&mut game, Skill::Best);
    assert!(game.is_over() && game.scene().has_won_run());
    let sceneries = Vec::from_iter(game.record().rounds.iter().map(|round| round.board.scenery));
    assert_eq!(
        sceneries,
        Vec::from_iter((0..BOARDS).map(|index| Scenery::of_chapter(index / 2)))
    );

    miss(&mut missed);
    missed.next_round();
    assert_eq!(
        (missed.round_number(), missed.level_number()),
        (BOARDS + 1, BOARDS)
    );
    assert_eq!(missed.loadout().twist, game.loadout().twist);
    play(&mut missed, Skill::Best);
    assert_eq!(
        (missed.scene().has_won_run(), missed.rounds_passed()),
        (true, BOARDS)
    );
}

#[test]
fn a_pass_earns_one_more_piece_and_a_sixth_upgrade_must_replace_one() {
    let game = after_boards(2, 5);
    let (upgrade, dropped) = (game.offers()[0], game.loadout().upgrades().nth(2));
    assert!(
        game.level_after(Choice::Take {
            upgrade,
            dropped: None
        })
        .is_none()
    );
    let held = game
        .level_after(Choice::Take { upgrade, dropped })
        .unwrap()
        .terms
        .loadout;
    assert_eq!(
        (held.upgrades().nth(2), held.upgrades().count()),
        (Some(upgrade), 5)
    );

    let mut game = run(1);
    let pieces = game.stock().unwrap().left.len();
    miss(&mut game);
    game.next_round();
    assert_eq!(game.stock().unwrap().left.len(), pieces + 1);
}

#[test]
fn with_no_room_two_offers_are_to_double_and_each_upgrade_doubles_once() {
    let mut game = after_boards(2, 5);
    let (held, offers) = (game.loadout(), game.offers());
    assert_eq!(
        Vec::from_iter(offers.iter().map(|it| held.holds(it))),
        [false, true, true]
    );
    let upgrade = offers[2];
    assert!(
        game.level_after(Choice::Take {
            upgrade,
            dropped: Some(offers[1])
        })
        .is_none()
    );
    game.choose(Choice::Take {
        upgrade,
        dropped: None,
    });
    assert!(game.loadout().upgrades().eq(held.upgrades()));
    assert_eq!(
        offers
            .iter()
            .map(|it| game.loadout().strength(it))
            .collect::<Vec<_>>(),
        [1, 1, 2]
    );
    let restored = Record::from_json(&game.record().to_json())
        .unwrap()
        .restore();
    assert_eq!(restored.unwrap().loadout(), game.loadout());

    play_round(&mut game, Skill::Best);
    assert!(!game.offers().contains(&upgrade));
    let newcomer = game.offers()[0];
    game.choose(Choice::Take {
        upgrade: newcomer,
        dropped: Some(upgrade),
    });
    assert_eq!(
        (
            game.loadout().holds(newcomer),
            game.loadout().strength(newcomer)
        ),
        (true, 1)
    );
}

#[test]
fn the_last_piece_starts_the_water() {
    let mut game = run(1);
    for _ in 0..game.stock().unwrap().left.len() {
        assert!(!game.round().is_fast());
        lay_anywhere(&mut game);
    }
    assert!(game.round().is_fast());
}

#[test]
fn a_pocketed_piece_comes_back_on_request_or_last_of_all() {
    let mut game = holding("apron");
    let (queue, stock) = (
        game.scene().queue().pieces.clone(),
        game.stock().unwrap().left,
    );
    game.apply(Command::Pocket, &mut Vec::new());
    assert_eq!(
        (game.stock().unwrap().pocket, game.stock().unwrap().left),
        (Some(queue[0]), stock)
    );
    game.apply(Command::Pocket, &mut Vec::new());
    assert_eq!(
        [lay_anywhere(&mut game), lay_anywhere(&mut game)],
        [queue[0], queue[2]]
    );
    let rest = Vec::from_iter((2..stock.len()).map(|_| lay_anywhere(&mut game)));
    assert_eq!(
        (rest.last(), game.round().is_fast()),
        (Some(&queue[1]), true)
    );
}

#[test]
fn only_a_piece_that_is_laid_turned_uses_up_a_turn() {
    let mut game = holding("wrench");
    while !game.stock().unwrap().can_turn() {
        lay_anywhere(&mut game);
    }
    let Stock {
        next, turns_left, ..
    } = game.stock().unwrap();
    (0..5).for_each(|_| game.apply(Command::Turn, &mut Vec::new()));
    assert_eq!(game.stock().unwrap().turns_left, turns_left);
    assert_eq!(Some(lay_anywhere(&mut game)), next.map(Piece::turned));
    assert_eq!(
        game.stock().unwrap().turns_left,
        turns_left.map(|left| left - 1)
    );
}

#[test]
fn fog_gives_away_only_the_next_piece() {
    let is_foggy = |seed: &u64| next_twist(*seed, 0).unwrap().1 == modifier("fog");
    let mut game = after_boards((1..).find(is_foggy).unwrap(), 1);
    game.next_round();
    let queue = game.scene().queue().clone();
    assert_eq!((queue.pieces.len(), queue.reserve), (1, None));
}

#[test]
fn tools_do_nothing_without_their_upgrades() {
    let mut game = run(1);
    game.apply(Command::Pocket, &mut Vec::new());
    game.apply(Command::Turn, &mut Vec::new());
    assert_eq!(game, run(1));
}

#[test]
fn a_rewound_run_is_practice_of_one_board() {
    let mut lost = run(1);
    lay_anywhere(&mut lost);
    miss(&mut lost);
    let mut practice = planner::rewind(&lost, &|| true).unwrap();
    play_round(&mut practice, Skill::Best);
    assert!(practice.round().is_passed() && practice.is_over() && !practice.is_scored());
    assert!(practice.offers().is_empty() && !practice.scene().has_won_run());
}

#[test]
fn a_record_that_could_not_have_been_played_is_refused_with_the_cause() {
    let game = after_boards(2, 6);
    let json: Value = game.record().to_json().parse().unwrap();
    let first_offers = game.setup().offers(1, Loadout::NONE);
    let unoffered = UPGRADES
        .iter()
        .find(|it| !first_offers.contains(it))
        .unwrap()
        .id;
    let unknown_twist = Fault::UnknownValue {
        key: "twist",
        value: "hail".into(),
    };
    for (round, key, value, fault) in [
        (
            1,
            "choice",
            json!("laser"),
            Fault::UnknownUpgrade("laser".into()),
        ),
        (
            1,
            "choice",
            json!(unoffered),
            Fault::NotOffered(unoffered.into()),
        ),
        (1, "choice", Value::Null, Fault::Missing("choice")),
        (
            2,
            "drops",
            json["rounds"][1]["choice"].clone(),
            Fault::WrongDrop,
        ),
        (6, "drops", Value::Null, Fault::WrongDrop),
        (2, "twist", json!("hail"), unknown_twist),
        (0, "target", json!("high"), Fault::Missing("target")),
    ] {
        let mut edited = json.clone();
        edited["rounds"][round][key] = value;
        assert_eq!(
            Record::from_json(&edited.to_string()).unwrap_err().fault,
            fault
        );
    }
    for key in ["seed", "grade", "pool"] {
        let mut edited = json.clone();
        edited.as_object_mut().unwrap().remove(key);
        assert_eq!(
            Record::from_json(&edited.to_string()).unwrap_err().fault,
            Fault::Missing(key)
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn with_room_an_offer_is_three_families_from_the_pool_and_none_that_is_held(
        seed: u64,
        round in 1..=BOARDS,
        pool in 1..=POOLS,
        held in prop::sample::subsequence(Vec::from_iter(UPGRADES), 0..=4),
    ) {
        let held = Loadout::of(held);
        let offers = crate::game::watershed::offers(seed, round, pool, held);
        prop_assert!(offers.iter().all(|it| it.pool <= pool && !held.holds(it)));
        let families = Family::ALL.iter().filter(|family| offers.iter().any(|it| it.family == Some(**family)));
        prop_assert_eq!((offers.len(), families.count()), (3, 3));
    }

    #[test]
    fn every_third_board_has_the_twist_that_was_announced_and_targets_never_fall(seed: u64, grade in 1..=Stakes::LAST_GRADE) {
        let setup = run(seed).setup().for_stakes(Stakes { grade, ..Stakes::FIRST });
        let mut highest = 0;
        for board in 1..=BOARDS {
            let level = setup.level(board).unwrap();
            let announced = next_twist(seed, board - 1).filter(|(at, _)| *at == board);
            prop_assert_eq!(level.terms.loadout.twist, announced.map(|(_, twist)| twist));
            prop_assert_eq!(announced.is_some(), board % 3 == 0);
            prop_assert!(level.unplayed().cell_to_build_on().is_some());
            if level.terms.loadout.amount(Quantity::TargetPercent) == 0 {
                prop_assert!(level.terms.target > Some(highest));
                highest = level.terms.target.unwrap();
            }
        }
    }

    #[test]
    fn a_run_with_a_tool_is_saved_and_scored_at_any_moment(
        tool in prop::sample::select(&["apron", "wrench"]),
        turns in prop::collection::vec(prop_oneof![
            3 => any_turn(),
            1 => Just(Turn::Use(Command::Pocket)),
            1 => Just(Turn::Use(Command::Turn)),
        ], 0..80),
    ) {
        let mut game = holding(tool);
        turns.into_iter().for_each(|turn| turn.apply(&mut game, &mut Vec::new()));
        let record = Record::from_json(&game.record().to_json()).unwrap();
        if !game.is_over() {
            prop_assert_eq!(record.restore().map(|it| it.scene()), Some(game.scene()));
        }
        game.give_up(&mut Vec::new());
        prop_assert_eq!(record.outcome().score, game.score());
    }
}
