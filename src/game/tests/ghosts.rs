//! A ghost beside a game: how far it has got, what is news, and who wins.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::sync::Arc;

use super::*;
use crate::game::planner::Skill;

fn ghost_of(mut game: Game, skill: Skill) -> Arc<Ghost> {
    planner::play(&mut game, skill);
    Ghost::of(&game.record(), Rival::Record).unwrap().into()
}

fn look(race: &mut Race, game: &Game) -> (Standing, Option<RaceNews>) {
    race.follow(game, &Outlook::of(&game.scene()))
}

#[test]
fn a_player_who_makes_the_ghosts_moves_is_level_with_it_throughout() {
    let modes = [
        Mode::Campaign,
        Mode::Classic,
        Mode::Marathon,
        Mode::Watershed,
    ];
    let games = modes.map(|mode| new_game(mode, 6)).into_iter();
    for game in games.chain([untimed_game(Mode::Daily, 6)]) {
        let ghost = ghost_of(game, Skill::Beginner);
        let mut game = ghost.race(1).unwrap();
        let (mut race, events) = (Race::of(&game).unwrap(), &mut Vec::new());
        for round in &ghost.rounds {
            game.choose(round.choice.unwrap_or(Choice::Pass));
            for made in &round.moves {
                game.advance(made.at - game.round().clock(), events);
                game.apply_as(made.seat, made.command, events);
                let (standing, _) = look(&mut race, &game);
                assert_eq!(
                    standing.scores.unwrap().lead(),
                    0,
                    "{:?} {made:?}",
                    game.mode()
                );
            }
            game.advance(Millis::MAX, events);
        }
        assert_eq!(look(&mut race, &game).0.decision, Some(Equal));
    }
}

#[test]
fn a_timed_ghost_goes_by_the_clock_and_an_untimed_one_by_pieces_laid() {
    let scores_after_a_wait = |game: Game| {
        let mut game = ghost_of(game, Skill::Best).race(1).unwrap();
        let mut race = Race::of(&game).unwrap();
        let mut now = |game: &Game| look(&mut race, game).0.scores.unwrap().theirs;
        let at_first = now(&game);
        game.advance(15_000, &mut Vec::new());
        let after_waiting = now(&game);
        for column in 0..10 {
            game.apply(Command::Place(Pos::new(column, 6)), &mut Vec::new());
        }
        [at_first != after_waiting, after_waiting != now(&game)]
    };
    assert_eq!(
        scores_after_a_wait(new_game(Mode::Campaign, 6)),
        [true, false]
    );
    assert_eq!(
        scores_after_a_wait(untimed_game(Mode::Campaign, 6)),
        [false, true]
    );
}

#[test]
fn passing_the_ghost_and_beating_it_are_each_news_once() {
    let (mut short, events) = (new_game(Mode::Classic, 1), &mut Vec::new());
    for _ in 0..14 {
        short.apply(planner::hint(&short.scene()).unwrap().1, events);
    }
    short.give_up(events);
    let ghost = Arc::new(Ghost::of(&short.record(), Rival::Record).unwrap());
    let mut game = ghost.race(1).unwrap();
    let (mut race, mut news) = (Race::of(&game).unwrap(), Vec::new());
    assert!(look(&mut race, &game).0.scores.unwrap().lead() <= -200);
    let mut bot = planner::Bot::new(Skill::Best, Seat::First, &game);
    while let Some((_, command)) = bot.choose(&game.scene()) {
        game.apply(command, events);
        game.advance(400, events);
        news.extend(look(&mut race, &game).1);
    }
    game.give_up(events);
    assert_eq!(news, [RaceNews::Overtaken, RaceNews::Beaten]);
    assert_eq!(look(&mut race, &game).0.decision, Some(Greater));
}

#[test]
fn a_ghost_that_breaks_its_own_pipe_has_not_been_passed() {
    let (mut clumsy, events) = (new_game(Mode::Classic, 1), &mut Vec::new());
    let hints = (0..14).map(|_| {
        let command = planner::hint(&clumsy.scene()).unwrap().1;
        clumsy.apply(command, events);
        command
    });
    let first = hints.collect::<Vec<_>>()[0];
    while Outlook::of(&clumsy.scene()).final_score >= 0 {
        clumsy.advance(1000, events);
        clumsy.apply(first, events);
    }
    clumsy.give_up(events);
    let ghost = Arc::new(Ghost::of(&clumsy.record(), Rival::Record).unwrap());
    let mut game = ghost.race(1).unwrap();
    let mut race = Race::of(&game).unwrap();
    assert!(look(&mut race, &game).0.scores.unwrap().lead() <= -200);
    game.advance(ghost.rounds[0].last_move_at(), events);
    let (standing, news) = look(&mut race, &game);
    assert!(standing.scores.unwrap().lead() > 0);
    assert_eq!(news, None);
}

#[test]
fn each_kind_of_game_is_decided_in_its_own_way() {
    let finish = |(rounds_passed, score, hints, moves)| Finish {
        rounds_passed,
        score,
        hints,
        moves,
    };
    for (mode, ours, theirs, order) in [
        (Mode::Campaign, (1, 100, 0, 9), (0, 900, 0, 9), Greater),
        (Mode::Campaign, (1, 100, 3, 9), (1, 100, 0, 5), Equal),
        (Mode::Classic, (5, 100, 0, 9), (4, 200, 0, 9), Less),
        (Mode::Watershed, (5, 100, 0, 9), (4, 200, 0, 9), Greater),
        (Mode::Watershed, (5, 100, 0, 9), (5, 200, 0, 9), Less),
        (Mode::Puzzle, (1, 0, 1, 90), (1, 0, 2, 9), Greater),
        (Mode::Puzzle, (1, 0, 1, 10), (1, 0, 1, 9), Less),
        (Mode::Puzzle, (0, 0, 0, 1), (1, 0, 5, 9), Less),
    ] {
        let mut ghost = Ghost::of(&new_game(mode, 1).record(), Rival::Friend).unwrap();
        ghost.finish = finish(theirs);
        assert_eq!(finish(ours).against(&ghost), order, "{mode:?} {ours:?}");
    }
}

#[test]
fn a_saved_game_keeps_its_ghost_and_a_replay_does_not_give_it_away() {
    let ghost = ghost_of(new_game(Mode::Watershed, 6), Skill::Beginner);
    let mut game = ghost.race(1).unwrap();
    Turn::Extend.apply(&mut game, &mut Vec::new());
    let restored = |record: Record| {
        Record::from_json(&record.to_json())
            .unwrap()
            .restore()
            .unwrap()
    };
    assert_eq!(restored(game.record_to_save()), game);
    assert_eq!(restored(game.record()).ghost(), None);
}

#[test]
fn the_lead_in_a_run_counts_the_boards_before() {
    let ghost = ghost_of(new_game(Mode::Watershed, 6), Skill::Beginner);
    let mut game = ghost.race(1).unwrap();
    planner::play_round(&mut game, Skill::Best);
    game.next_round();
    let scores = look(&mut Race::of(&game).unwrap(), &game).0.scores.unwrap();
    let theirs = ghost.record().outcome().rounds[0].score;
    assert!(game.score() > theirs && theirs > 0);
    assert_eq!(
        (scores.lead(), scores.on_bar, scores.to_beat),
        (game.score() - theirs, 0, None)
    );
}
