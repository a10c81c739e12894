//! A choice between rounds, under rules that only the tests have.

use super::*;
use crate::game::planner::{Skill, play_round};

const DEARER_PIPE: Choice = Choice {
    id: "dearer-pipe",
    change: |rules| rules.prices = rules.prices.with(&[(Item::Filled, 1000)]),
};

pub const RULES_WITH_CHOICES: Rules = Rules {
    id: "with-choices-1",
    choices: &[DEARER_PIPE],
    has_fixtures: false,
    ..Rules::STANDARD
};

/// A game of Arcade whose first round is won under `rules`.
fn after_a_win(rules: &'static Rules) -> Game {
    let mut record = new_game(Mode::Arcade, 1).record();
    record.rounds[0].rules = rules;
    let mut game = record.restore().unwrap();
    play_round(&mut game, Skill::Best);
    assert_eq!(game.phase(), Phase::RoundWon);
    game
}

#[test]
fn a_choice_changes_every_later_round_and_is_saved_scored_and_replayed() {
    let mut game = after_a_win(&RULES_WITH_CHOICES);
    game.next_round_with(Some(&DEARER_PIPE));
    play_round(&mut game, Skill::Best);
    game.next_round();
    assert_eq!(game.round_number(), 3);
    assert_eq!(game.round().rules().points_for(Item::Filled), 1000);

    let record = Record::from_json(&game.record().to_json()).unwrap();
    assert_eq!(record.restore().as_ref(), Some(&game));
    let second = &record.outcome().rounds[1];
    assert!(second.score > 900 * second.filled as i64);
    let mut replay = Replay::new(record).unwrap();
    replay.go_to(2, 0);
    assert_eq!(replay.scene().score, game.score());
    replay.go_to(0, 0);
    assert_eq!(replay.scene().round.rules().points_for(Item::Filled), 50);
}

#[test]
fn a_choice_that_was_not_offered_is_refused_in_play_and_in_a_record() {
    let mut game = after_a_win(Mode::Arcade.rules());
    game.next_round_with(Some(&DEARER_PIPE));
    assert_eq!(game.round_number(), 1);

    game.next_round();
    let mut record = game.record();
    record.rounds[1].choice = Some(&DEARER_PIPE);
    let refused = Record::from_json(&record.to_json()).unwrap_err();
    assert_eq!(refused.place, Location::Round(1));
    assert!(matches!(
        refused.fault,
        Fault::UnknownValue { key: "choice", .. }
    ));
}
