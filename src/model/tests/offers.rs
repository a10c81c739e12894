//! What the start page and a result offer next.

use super::*;
use crate::game::{Pace, campaign};

/// Wins level 1, and says whether the result offers a brisker pace.
fn win_level(app: &App) -> bool {
    app.act("start-level(uint32 1)");
    app.win();
    app.summary().offers_brisker_pace
}

/// The same, but each piece is laid only just ahead of the water.
fn win_level_narrowly(app: &App) -> bool {
    app.act("start-level(uint32 1)");
    app.act("start-countdown");
    app.clock
        .pass(app.game().round().time_left().unwrap() as i64 - 200);
    for (_, command) in app.hints() {
        app.players.command(Seat::First, command);
        app.clock.pass(10);
    }
    app.clock.pass(10_000);
    assert!(app.game().round().is_passed());
    app.summary().offers_brisker_pace
}

#[test]
fn the_third_easy_win_running_offers_the_brisker_pace_and_no_later_one_does() {
    on_a_computer(|computer| {
        let app = computer.launch();
        assert_eq!(
            [(); 4].map(|()| win_level(&app)),
            [false, false, true, false]
        );
        app.quit();
        let app = computer.launch();
        assert_eq!([(); 3].map(|()| win_level(&app)), [false; 3]);
    });
}

#[test]
fn taking_the_offer_plays_the_board_again_and_keeps_the_pace() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.preferences.choose_pace(Some(Pace::Gentle));
        for pace in [Pace::Steady, Pace::Brisk] {
            assert_eq!([(); 3].map(|()| win_level(&app)), [false, false, true]);
            app.act("retry-brisker");
            assert_eq!(app.game().setup().settings.pace, pace);
            assert_eq!(app.preferences.game_settings().pace, pace);
        }
        assert_eq!([(); 3].map(|()| win_level(&app)), [false; 3]);
        assert!(app.profile.progress().has_won_at_brisk(1));
    });
}

#[test]
fn a_loss_a_hint_or_a_narrow_win_starts_the_count_afresh() {
    let interruptions: [fn(&App); 3] = [
        |app| {
            ["start-level(uint32 1)", "fast-flow"]
                .into_iter()
                .for_each(|action| app.act(action))
        },
        |app| {
            app.act("start-level(uint32 1)");
            app.act("hint");
            app.win();
        },
        |app| assert!(!win_level_narrowly(app)),
    ];
    for interrupt in interruptions {
        on_a_computer(|computer| {
            let app = computer.launch();
            assert_eq!([(); 2].map(|()| win_level(&app)), [false; 2]);
            interrupt(&app);
            app.clock.pass(10_000);
            assert_eq!([(); 3].map(|()| win_level(&app)), [false, false, true]);
        });
    }
}

#[test]
fn next_up_is_the_lesson_then_the_game_in_progress_or_else_the_next_level() {
    on_a_computer(|computer| {
        let app = computer.launch();
        assert_eq!(app.launcher.next_up(), NextUp::Lesson);
        win_level(&app);
        assert_eq!(app.launcher.next_up(), NextUp::Level(2));
        app.start(Mode::Classic, 1);
        app.lay_a_piece();
        app.act("home");
        assert!(
            matches!(app.launcher.next_up(), NextUp::SavedGame(game) if game.mode() == Mode::Classic)
        );
    });
}

#[test]
fn after_the_campaign_next_up_is_todays_board_and_then_the_weakest_level() {
    on_a_computer(|computer| {
        let best = |level: u32| {
            let stars = if level == 20 { 1 } else { 2 };
            (
                level.to_string(),
                serde_json::json!({"score": 1, "stars": stars}),
            )
        };
        let levels = serde_json::Map::from_iter((1..=campaign::LAST_LEVEL).map(best));
        let progress = serde_json::json!({"timed": {"levels": levels}});
        std::fs::write(computer.home().join("progress.json"), progress.to_string()).unwrap();
        let app = computer.launch();
        assert_eq!(app.launcher.next_up(), NextUp::Daily(app.today.get()));
        app.act("start::daily");
        app.win();
        assert_eq!(app.launcher.next_up(), NextUp::Level(20));
    });
}
