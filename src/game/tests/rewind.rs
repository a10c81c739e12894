//! Rewind: the moment that it finds, and what it blames.

use super::*;
use crate::game::planner::{PERSONS_PACE_MS, Skill, rewind, wins_by_hints};

fn rewound(lost: &Game) -> Option<Game> {
    assert!(lost.scene().can_rewind());
    rewind(lost, &|| true)
}

/// Level 1 with so many good pieces laid at once.
fn begun(pieces: usize) -> Game {
    let mut game = new_game(Mode::Campaign, 0);
    for _ in 0..pieces {
        game.apply(game.hint().unwrap().1, &mut Vec::new());
        game.advance(500, &mut Vec::new());
    }
    game
}

fn blame(game: &Game) -> Blame {
    game.scene().rewind_advice.unwrap().blame
}

#[test]
fn a_beginners_loss_is_won_from_where_it_is_rewound_to_at_a_persons_pace_or_faster() {
    let modes = [
        Mode::Campaign,
        Mode::Daily,
        Mode::Classic,
        Mode::Arcade,
        Mode::Marathon,
    ];
    let setups = (1..).map(|seed| {
        let mode = modes[seed as usize % modes.len()];
        setup_with(mode, seed, at_pace(Pace::Brisk))
    });
    let losses = Vec::from_iter(planner::losses(setups, Skill::Beginner).take(20));
    let mut found = 0;
    for lost in &losses {
        let Some(game) = rewound(lost) else {
            continue;
        };
        found += 1;
        assert!(game.is_practice() && game.awaits_start());
        assert_eq!(game.round_number(), lost.round_number());
        let advice = game.scene().rewind_advice.unwrap();
        assert_ne!(advice.blame, Blame::Move(advice.better.0, advice.better.1));
        for pace_ms in [PERSONS_PACE_MS, 1700, 700] {
            assert!(wins_by_hints(&game, pace_ms));
        }
        assert_eq!(game.restart_practice().as_ref(), Some(&game));
    }
    assert!(found >= 18, "{found}");
}

#[test]
fn a_player_who_stops_is_told_of_time_and_gets_a_few_seconds_to_look_and_no_more() {
    let mut lost = begun(3);
    lost.advance(600_000, &mut Vec::new());
    let game = rewound(&lost).unwrap();
    assert_eq!(
        (blame(&game), game.scene().queue().placed),
        (Blame::Time, 3)
    );

    let wins_after = |wait_ms| {
        let mut later = game.clone();
        later.advance(wait_ms, &mut Vec::new());
        wins_by_hints(&later, PERSONS_PACE_MS)
    };
    assert_eq!([3000, 8000].map(wins_after), [true, false]);
}

#[test]
fn a_dead_end_is_blamed_on_the_move_that_made_it_even_where_the_water_waits() {
    let text = "needs 4\ndelay 9 s\ntile 4 s\n+-----+\n|.###.|\n|.>.#.|\n|.....|\n|.....|\n+-----+";
    let untimed = GameSettings {
        delay_ms: None,
        ..GameSettings::DEFAULT
    };
    let steers_into_rock = |game: &Game| game.next_piece_of(Seat::First) == Some(Piece::Horizontal);
    let mut games = (0..).map(|seed| Game::on_level(&text.parse().unwrap(), seed, untimed, 0));
    let mut lost = games.find(steers_into_rock).unwrap();
    let mistake = Command::Place(Pos::new(2, 1));
    for command in [mistake, Command::Place(Pos::new(0, 3)), Command::FastFlow] {
        lost.apply(command, &mut Vec::new());
        lost.advance(5000, &mut Vec::new());
    }
    assert_eq!(
        blame(&rewound(&lost).unwrap()),
        Blame::Move(Seat::First, mistake)
    );
}

#[test]
fn a_rash_fast_flow_is_the_move_that_cost_the_round() {
    let before = begun(3);
    let mut lost = before.clone();
    lost.apply(Command::FastFlow, &mut Vec::new());
    lost.advance(60_000, &mut Vec::new());
    let game = rewound(&lost).unwrap();
    assert_eq!(blame(&game), Blame::Move(Seat::First, Command::FastFlow));
    assert_eq!(game.round(), before.round());
}

#[test]
fn the_water_waits_and_the_advice_stands_until_the_first_move() {
    let mut lost = begun(3);
    lost.advance(600_000, &mut Vec::new());
    let mut game = rewound(&lost).unwrap();
    assert!(game.awaits_start() && !game.is_scored());
    game.apply(
        game.scene().rewind_advice.unwrap().better.1,
        &mut Vec::new(),
    );
    assert!(!game.awaits_start() && game.scene().rewind_advice.is_none());
}

#[test]
fn nothing_is_found_in_a_round_that_could_never_be_won() {
    let text = "needs 20\ndelay 0 s\ntile 300 ms\n+------+\n|>.....|\n|......|\n|......|\n|......|\n+------+";
    let mut lost = Game::on_level(&text.parse().unwrap(), 1, GameSettings::DEFAULT, 0);
    planner::play(&mut lost, Skill::Best);
    assert_eq!(rewound(&lost), None);
}

#[test]
fn only_a_lost_race_of_one_players_can_be_rewound() {
    let can_rewind = |mode: &Mode| {
        let mut game = new_game(*mode, 1);
        assert!(!game.scene().can_rewind());
        game.give_up(&mut Vec::new());
        game.scene().can_rewind()
    };
    assert_eq!(
        Vec::from_iter(Mode::listed().filter(can_rewind)),
        [
            Mode::Classic,
            Mode::Arcade,
            Mode::Campaign,
            Mode::Daily,
            Mode::Watershed,
            Mode::Marathon
        ]
    );
}
