//! Where each request leads, and where Back leads from there.

use Screen::*;

use super::*;
use crate::storage::tests::levels::short_level;

/// Presses Back until it is dead, and gives the screens on the way, the present one first.
fn way_home(app: &App) -> Vec<Screen> {
    let mut screens = vec![app.screen()];
    while screens.len() < MOST_STEPS && app.try_action("back") {
        screens.push(app.screen());
    }
    screens
}

#[test]
fn back_leads_from_every_page_and_game_to_the_start_page() {
    on_a_computer(|computer| {
        unlock_level(computer, 7);
        let app = computer.launch();
        let id = app
            .profile
            .add_levels(vec![short_level()], Vec::extend_from_slice)
            .remove(0);
        for (action, expected) in [
            ("open-mode::campaign", &[LevelMap][..]),
            ("start::campaign", &[LevelMap]),
            ("open-level(uint32 3)", &[Game(Mode::Campaign), LevelMap]),
            ("open-level(uint32 7)", &[ChapterOpening(1), LevelMap]),
            ("start-level(uint32 7)", &[Game(Mode::Campaign), LevelMap]),
            ("open-level(uint32 8)", &[LevelMap]),
            ("open-mode::daily", &[Daily]),
            ("play-day(uint64 20261201)", &[Game(Mode::Daily), Daily]),
            ("open-mode::classic", &[Game(Mode::Classic)]),
            ("open-mode::arcade", &[Game(Mode::Arcade)]),
            ("open-mode::marathon", &[Game(Mode::Marathon)]),
            ("open-mode::together", &[Join(Mode::Together)]),
            ("start::versus", &[Game(Mode::Versus)]),
            ("lesson", &[Game(Mode::Lesson)]),
            ("skip-lesson", &[ChapterOpening(1), LevelMap]),
            ("my-levels", &[MyLevels]),
            (
                &format!("edit-level('{id}')"),
                &[Editor(id.clone()), MyLevels],
            ),
            (
                &format!("play-own-level('{id}')"),
                &[Game(Mode::Workshop), MyLevels],
            ),
            ("edit-level('no such level')", &[]),
            ("open-mode::lesson", &[]),
        ] {
            app.act(action);
            assert_eq!(way_home(&app), [expected, &[Start]].concat(), "{action}");
        }
    });
}

#[test]
fn the_last_level_of_a_chapter_leads_to_its_ending_and_that_back_to_the_map() {
    for (level, chapter) in [(6, 0), (36, 5)] {
        on_a_computer(|computer| {
            computer.preferences.remember("untimed", true);
            unlock_level(computer, level);
            let app = computer.launch();
            app.start(Mode::Campaign, 1);
            app.win();
            app.act("next-level");
            assert_eq!(way_home(&app), [ChapterEnding(chapter), LevelMap, Start]);
        });
    }
}

#[test]
fn a_test_leads_back_to_its_editor_even_after_another_try() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.act("new-level");
        let Editor(id) = app.screen() else {
            panic!("{:?}", app.screen())
        };
        app.launcher.test_own_level(&id);
        app.act("end-game");
        app.act("retry");
        assert_eq!(
            way_home(&app),
            [Game(Mode::Workshop), Editor(id), MyLevels, Start]
        );
    });
}

#[test]
fn a_replay_and_practice_lead_back_to_the_result_that_was_showing() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        app.win();
        let won = app.game();
        app.act("watch-round");
        assert_eq!(app.navigator.screens(), [Start, Game(Mode::Arcade), Replay]);
        for _ in 0..3 {
            app.act("play-from-here");
            app.act("end-game");
            app.act("retry");
            app.act("end-game");
            app.act("watch-round");
        }
        assert_eq!(
            app.navigator.screens(),
            [Start, Game(Mode::Arcade), Practice, Replay]
        );
        app.act("back");
        assert!(app.game().is_practice());
        app.act("back");
        assert_eq!(app.game(), won);
        app.act("next-level");
        assert_eq!(app.game().level_number(), 2);
    });
}

#[test]
fn a_replay_from_a_file_leads_back_to_the_page_that_was_showing_and_never_into_a_running_game() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Campaign, 1);
        app.lay_a_piece();
        let record = app.game().record();
        for _ in 0..2 {
            app.launcher.watch_replay(record.clone());
        }
        assert_eq!(way_home(&app), [Replay, LevelMap, Start]);
        assert!(app.profile.has_saved_game());

        app.act("open-mode::daily");
        app.launcher.watch_replay(record);
        assert_eq!(way_home(&app), [Replay, Daily, Start]);
    });
}

#[test]
fn home_is_one_step_from_anywhere_and_puts_the_game_away() {
    on_a_computer(|computer| {
        let app = computer.launch();
        assert!(!app.try_action("home"));
        app.start(Mode::Campaign, 1);
        app.lay_a_piece();
        app.act("home");
        assert_eq!(
            (
                app.navigator.screens(),
                app.session.latest().map(|it| it.cause)
            ),
            (vec![Start], None)
        );
        app.settle();
        // The start page's theme is due.
        computer.clock.pass(1000);
        assert!(computer.clock.is_asleep() && computer.launch().profile.has_saved_game());
    });
}
