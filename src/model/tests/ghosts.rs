//! Challenges between two homes, and races against the player's own records.

use std::cmp::Ordering;
use std::sync::Arc;

use super::*;
use crate::game::planner::Skill;
use crate::game::tests::at_pace;
use crate::game::{Challenge, Dice, GameSettings, Pace, PuzzleId, Rival, Setup, Stream, campaign};
use crate::storage::{Opened, read_any};
use crate::words;

fn played(setup: Setup, skill: Skill) -> Game {
    let mut game = Game::new(setup, 1);
    planner::play(&mut game, skill);
    game
}

fn message_of(game: &Game) -> String {
    let theirs = game.challenger().map(|it| &**it);
    let challenge = Challenge::in_reply_to(theirs, &game.record()).unwrap();
    words::challenge_message(&challenge, theirs)
}

/// `reply`, as a friend has played it against the challenge of `ours`.
fn answering(ours: &Game, reply: Game) -> Game {
    Arc::new(Challenge::of(&ours.record()).unwrap().ghost).join(reply)
}

fn level(number: u32, pace: Pace) -> Setup {
    Setup::new(Mode::Campaign, 6, at_pace(pace)).at_level(number)
}

impl App {
    fn paste(&self, text: &str) {
        let Ok(Opened::Challenge(challenge)) = read_any("", Ok(text.as_bytes())) else {
            panic!("it is no challenge");
        };
        self.launcher.offer_challenge(challenge);
    }

    fn take_up(&self, game: &Game) {
        self.paste(&message_of(game));
        self.confirm();
    }

    fn send(&self, game: &Game) {
        let code = Challenge::of(&game.record()).unwrap().code;
        self.profile.note_sent_challenge(code);
    }

    fn offers(&self) -> Vec<Offer> {
        self.update().ending.clone().unwrap().offers.concat()
    }
}

#[test]
fn a_usual_challenge_is_short_and_so_is_a_whole_run() {
    // The built-in players keep even time, which packs far better than a person's.
    let length = |mut game: Game, skill| {
        let (mut dice, events) = (Dice::new(1, 1, Stream::Slips), &mut Vec::new());
        while !game.is_over() {
            let mut bot = planner::Bot::new(skill, Seat::First, &game);
            while let Some((_, command)) = bot.choose(&game.scene()) {
                game.apply(command, events);
                game.advance(400 + dice.below(2600) as u64, events);
            }
            game.advance(u64::MAX, events);
            game.choose(planner::best_choice(&game, &game.choices()));
        }
        (message_of(&game).chars().count(), game.round_number())
    };
    let setups = (1..=campaign::LAST_LEVEL).map(|it| level(it, Pace::Gentle));
    let games = setups.map(|setup| {
        Game::new(
            Setup {
                seed: u32::MAX.into(),
                ..setup
            },
            1,
        )
    });
    let mut lengths = Vec::from_iter(games.map(|game| length(game, Skill::Casual).0));
    lengths.sort();
    assert!(lengths[lengths.len() * 3 / 4] < 300, "{lengths:?}");
    let run = Game::new(Setup::new(Mode::Watershed, 2, at_pace(Pace::Gentle)), 1);
    let (run, boards) = length(run, Skill::Best);
    assert!(run < 2000 && boards >= 12, "{run} for {boards}");
}

#[test]
fn a_friend_plays_the_same_pieces_at_the_same_pace_and_can_reply() {
    on_a_computer(|computer| {
        let theirs = played(level(1, Pace::Gentle), Skill::Beginner);
        let app = computer.launch();
        app.take_up(&theirs);
        app.preferences.choose_pace(Some(Pace::Brisk));
        let start = Game::new(theirs.setup(), 0).scene();
        assert_eq!(
            (&app.update().scene.round, &app.update().scene.queues),
            (&start.round, &start.queues)
        );
        assert!(!app.try_action("compare"));

        app.win();
        let standing = app.summary().standing.unwrap();
        assert_eq!(
            (standing.decision, standing.theirs),
            (Some(Ordering::Greater), theirs.finish())
        );
        assert_eq!(app.offers()[0], Offer::CopyReply);
        assert!(
            message_of(&app.game()).starts_with("I beat you at Spillway! 1. Head Start · Gentle: ")
        );
        assert!(app.profile.progress().stars(1) > 0);

        for action in ["compare", "watch-ghost", "back", "back"] {
            app.act(action);
        }
        assert_eq!(app.summary().standing, Some(standing));
        app.act("restart");
        assert_eq!(app.update().scene.round, start.round);
        assert_eq!(app.update().standing.unwrap().theirs, theirs.finish());
    });
}

#[test]
fn a_challenge_ends_no_game_and_is_itself_saved_with_its_ghost() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.act("start-level(uint32 1)");
        app.lay_a_piece();
        let own = app.game().id();
        let mut on_own_level = Game::on_level(&Level::blank(), 3, GameSettings::DEFAULT, 1);
        planner::play(&mut on_own_level, Skill::Best);
        let sent = [Skill::Best, Skill::Casual].map(|it| played(level(1, Pace::Steady), it));
        let sent = [&sent[0], &sent[1], &on_own_level];
        let begun = sent.map(|theirs| {
            app.take_up(theirs);
            app.lay_a_piece();
            app.game().id()
        });
        assert!(!app.was_asked());
        app.quit();

        let app = computer.launch();
        assert_eq!(app.profile.saved_challenges().len(), 3);
        for (theirs, id) in sent.into_iter().zip(begun) {
            app.take_up(theirs);
            assert_eq!(
                (app.game().id(), app.update().standing.unwrap().theirs),
                (id, theirs.finish())
            );
        }
        app.act("start-level(uint32 1)");
        assert_eq!((app.game().id(), app.update().standing), (own, None));
    });
}

#[test]
fn a_challenge_opens_nothing_that_is_locked() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.take_up(&played(
            level(campaign::LAST_LEVEL, Pace::Gentle),
            Skill::Best,
        ));
        app.win();
        assert!(!app.try_action("next-level"));
        assert!(app.summary().is_locked);
        app.act("skip-level");
        app.launcher.request_new_game();
        assert_eq!(app.game().setup().campaign_level(), Some(1));

        let puzzle = played(Setup::of_puzzle(PuzzleId::Named(20)), Skill::Best);
        app.take_up(&puzzle);
        for made in &puzzle.record().rounds[0].moves {
            app.players.command(Seat::First, made.command);
        }
        app.clock.pass(10_000);
        assert_eq!(
            app.summary().standing.unwrap().decision,
            Some(Ordering::Equal)
        );
        let progress = app.profile.progress();
        assert_eq!(
            (progress.frontier(), progress.can_play_puzzle(21)),
            (1, false)
        );
    });
}

#[test]
fn a_challenge_on_todays_board_counts_for_the_streak() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let today = app.today.get();
        app.take_up(&played(
            Setup::new(Mode::Daily, today.0, GameSettings::DEFAULT),
            Skill::Casual,
        ));
        app.win();
        assert_eq!(app.profile.progress().streak(today), 1);
    });
}

#[test]
fn the_daily_board_has_the_ghost_of_the_best_try_until_that_is_turned_off() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.act("start::daily");
        assert_eq!(app.update().standing, None);
        app.win();
        let best = app.game().finish();
        app.act("restart");
        assert_eq!(app.update().standing.unwrap().theirs, best);
        app.quit();

        let app = computer.launch();
        app.act("start::daily");
        app.preferences.choose_pace(None);
        assert!(app.game().setup().settings.is_untimed());
        assert_eq!(app.update().standing.unwrap().rival, Rival::BestOfDay);
        app.preferences.remember("daily-ghost", false);
        app.lay_a_piece();
        assert_eq!(app.update().standing, None);
        app.act("restart");
        app.win();
        assert!(!app.offers().contains(&Offer::Compare));
    });
}

#[test]
fn a_record_that_is_beaten_gives_way_to_the_game_that_beat_it() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let first = played(level(1, Pace::Steady), Skill::Beginner);
        app.profile.save_game(first.clone());
        let id = app.profile.best_record_for(&first).unwrap();
        assert!(app.launcher.race(&app.profile.replay(id).unwrap()));
        app.win();
        let second = app.game().finish();
        assert!(second.score > first.score() && app.offers().contains(&Offer::Compare));
        app.act("restart");
        assert_eq!(app.update().standing.unwrap().theirs, second);
    });
}

#[test]
fn back_from_the_records_leads_to_the_game_that_was_in_play() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Classic, 1);
        app.lay_a_piece();
        let game = app.game();
        app.navigator.show_records();
        app.launcher
            .watch_replay(played(level(1, Pace::Steady), Skill::Best).record());
        app.navigator.show_records();
        app.clock.pass(100_000);
        app.act("back");
        assert_eq!((app.game(), app.update().paused), (game, true));
    });
}

#[test]
fn a_reply_is_set_against_the_game_that_was_sent_and_a_finished_challenge_can_be_opened_again() {
    on_a_computer(|computer| {
        let [ours, reply] =
            [Skill::Beginner, Skill::Best].map(|it| played(level(9, Pace::Gentle), it));
        let app = computer.launch();
        app.send(&ours);
        app.send(&played(level(9, Pace::Gentle), Skill::Casual));
        app.quit();

        let app = computer.launch();
        let on_other_terms = answering(&ours, played(level(9, Pace::Steady), Skill::Best));
        for other in [&ours, &reply, &on_other_terms] {
            app.take_up(other);
            assert!(app.game().is_untouched());
        }
        app.take_up(&answering(&ours, reply));
        assert_eq!(app.profile.progress().exchanges().played().count(), 1);
        let standing = app.summary().standing.unwrap();
        assert_eq!(
            (standing.ours, standing.decision),
            (ours.finish(), Some(Ordering::Less))
        );
        assert_eq!(app.profile.career().games, 0);

        app.act("restart");
        app.win();
        let (won, id) = (app.game().finish(), app.game().challenger().unwrap().id);
        app.act("restart");
        app.lay_a_piece();
        app.act("end-game");
        app.quit();
        let app = computer.launch();
        app.act(&format!("open-challenge(uint64 {id})"));
        assert!(won.score > ours.score());
        assert_eq!(app.summary().standing.unwrap().ours, won);
        assert!(app.offers().contains(&Offer::CopyReply));
    });
}

#[test]
fn a_reply_with_the_same_moves_is_a_dead_heat_and_an_own_code_is_known() {
    on_a_computer(|computer| {
        let ours = played(Setup::of_puzzle(PuzzleId::Named(1)), Skill::Best);
        let app = computer.launch();
        let is_own = || {
            app.paste(&message_of(&ours));
            matches!(
                app.question.take(),
                Some(Question::Challenge { is_own: true, .. })
            )
        };
        assert!(!is_own());
        app.send(&ours);
        assert!(is_own());
        app.take_up(&answering(&ours, ours.clone()));
        let standing = app.summary().standing.unwrap();
        assert_eq!(standing.decision, Some(Ordering::Equal));
    });
}

#[test]
fn the_replay_of_a_locked_level_deals_no_other_pieces() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let theirs = played(level(20, Pace::Gentle), Skill::Best);
        app.launcher.watch_replay(theirs.record());
        app.act("play-these-pieces");
        app.win();
        let offers = app.offers();
        assert!(!offers.contains(&Offer::NewPieces) && !offers.contains(&Offer::NextLevel));
        app.act("retry");
        assert_eq!(app.game().setup().seed, theirs.setup().seed);
    });
}

#[test]
fn a_best_is_raced_on_its_pieces_at_the_players_pace_and_a_puzzle_has_one_too() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let games = [level(1, Pace::Brisk), Setup::of_puzzle(PuzzleId::Named(1))];
        app.preferences.choose_pace(None);
        for (id, setup) in (1..).zip(games) {
            let mut best = played(setup, Skill::Best);
            best.set_id(id);
            app.profile.save_game(best.clone());
            app.settle();
            let id = app.profile.best_record_for(&best).unwrap();
            assert!(app.launcher.race(&app.profile.replay(id).unwrap()));
            let scene = &app.update().scene;
            assert_eq!(
                (scene.round.countdown(), &scene.queues),
                (None, &Game::new(setup, 0).scene().queues)
            );
            assert_eq!(app.update().standing.unwrap().theirs, best.finish());
        }
    });
}
