//! The player's own levels, and games on them.

use std::fs;

use super::*;
use crate::game::{Level, Record};
use crate::storage::tests::levels::{named, write_by_hand};

fn names(app: &App) -> Vec<String> {
    let levels = app.profile.levels();
    levels
        .all()
        .iter()
        .map(|own| own.level.name.clone())
        .collect()
}

/// The application on My Levels, with one level, of id 7.
fn launch_with_a_level(computer: &Computer) -> App {
    write_by_hand(computer.home(), "7", &named("first").to_string());
    let app = computer.launch();
    app.act("my-levels");
    app.settle();
    app
}

fn edit(app: &App, level: Level) {
    app.profile
        .edit_level("7", app.profile.level("7").unwrap(), level);
}

#[test]
fn an_edit_by_hand_stays_and_shows_after_the_level_is_won() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        write_by_hand(computer.home(), "7", &named("by hand").to_string());
        app.act("play-own-level('7')");
        app.act("fast-flow");
        computer.clock.pass(2000);
        app.settle();
        assert_eq!(names(&app), ["by hand"]);
        app.quit();
        let app = computer.launch();
        assert_eq!(
            (names(&app), app.profile.levels().get("7").unwrap().best()),
            (vec!["by hand".to_owned()], Some(100))
        );
    });
}

#[test]
fn an_edit_by_hand_shows_on_coming_back_to_the_window_and_a_deleted_level_leaves_its_editor() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        app.act("edit-level('7')");
        app.settle();
        write_by_hand(computer.home(), "7", &named("by hand").to_string());
        app.refresh();
        app.settle();
        assert_eq!(names(&app), ["by hand"]);

        fs::remove_file(computer.home().join("levels/7.spillway-level")).unwrap();
        app.refresh();
        app.settle();
        assert_eq!(app.screen(), Screen::MyLevels);
    });
}

#[test]
fn levels_are_written_again_after_the_data_folder_is_deleted() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        fs::remove_dir_all(computer.home()).unwrap();
        app.quit();
        assert_eq!(names(&computer.launch()), ["first"]);
    });
}

#[test]
fn an_edit_that_failed_is_told_once_and_written_at_the_next_pause() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        // No file can be written where its draft cannot.
        let blocker = computer.home().join("levels/.spillway-draft");
        fs::create_dir(&blocker).unwrap();
        for name in ["second", "third"] {
            edit(&app, named(name));
            computer.clock.pass(1000);
            app.settle();
        }
        let warnings = app.profile.take_warnings();
        assert!(
            matches!(&warnings[..], [told] if told.ends_with("Not saved: My Levels")),
            "{warnings:?}"
        );

        app.start(Mode::Arcade, 1);
        app.settle();
        fs::remove_dir(blocker).unwrap();
        app.act("pause");
        app.settle();
        assert_eq!(names(&computer.launch()), ["third"]);
    });
}

#[test]
fn edits_go_on_while_another_process_holds_the_lock() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        let lock = fs::File::open(computer.home().join("lock")).unwrap();
        lock.lock().unwrap();
        for number in 1..=6 {
            edit(&app, named(&number.to_string()));
            computer.clock.pass(1000);
            assert!(app.profile.is_syncing(), "the wait is another thread's");
        }
        assert_eq!(names(&app), ["6"]);
        drop(lock);
        app.settle();
        assert_eq!(names(&computer.launch()), ["6"]);
    });
}

#[test]
fn a_game_on_a_level_outlasts_quitting_and_continues_from_its_row() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        app.act("play-own-level('7')");
        app.lay_a_piece();
        let begun = app.game();
        app.quit();

        for action in ["continue", "play-own-level('7')"] {
            let app = computer.launch();
            app.act(action);
            assert_eq!(app.game(), begun);
        }
    });
}

#[test]
fn only_a_game_on_another_level_is_asked_about() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        app.act("play-own-level('7')");
        app.lay_a_piece();
        app.launcher.receive_levels(vec![named("another")]);
        assert!(app.was_asked());

        let mut harder = named("first");
        harder.terms.needs = 3;
        edit(&app, harder);
        app.act("play-own-level('7')");
        assert!(!app.was_asked());
        assert_eq!(app.game().round().terms().needs, 3);
    });
}

#[test]
fn deleting_a_level_asks_first_and_takes_its_game_with_it() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        app.act("play-own-level('7')");
        app.lay_a_piece();
        app.act("delete-level('7')");
        assert_eq!(names(&app), ["first"]);
        app.confirm();
        assert_eq!(app.screen(), Screen::MyLevels);
        app.quit();
        let app = computer.launch();
        assert!(names(&app).is_empty() && !app.profile.has_saved_game());
    });
}

/// Activates an action with the levels of these names.
fn act_on(app: &App, action: &str, names: &[&str]) {
    let levels = app.profile.levels().all().to_vec();
    let chosen = levels
        .into_iter()
        .filter(|own| names.contains(&&*own.level.name));
    let ids = Vec::from_iter(chosen.map(|own| own.id));
    app.actions.activate_action(action, Some(&ids.to_variant()));
}

#[test]
fn my_levels_are_duplicated_and_moved_and_keep_their_order_after_a_restart() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.launcher
            .receive_levels(["a", "b", "c", "d"].map(named).into());
        act_on(&app, "move-levels-up", &["a", "c", "d"]);
        assert_eq!(names(&app), ["a", "c", "d", "b"]);
        act_on(&app, "move-levels-down", &["a"]);
        act_on(&app, "duplicate-levels", &["c", "b"]);
        let order = ["c", "c (copy)", "a", "d", "b", "b (copy)"];
        assert_eq!(names(&app), order);
        app.quit();
        assert_eq!(names(&computer.launch()), order);
    });
}

#[test]
fn a_set_is_played_in_its_order_even_if_one_of_its_levels_was_here_before() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        let set = ["one", "first", "last"];
        for _ in 0..2 {
            app.launcher.receive_levels(set.map(named).into());
            assert_eq!(names(&app), set);
        }
        for name in set {
            app.act("fast-flow");
            computer.clock.pass(2000);
            let replay = Record::from_json(&app.game().record().to_json()).unwrap();
            assert_eq!(replay.notes.level_name, name);
            assert_eq!(app.summary().has_next_level, name != "last");
            app.act("next-level");
        }
    });
}

#[test]
fn a_new_level_that_is_left_blank_leaves_no_entry() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.act("new-level");
        app.act("back");
        assert_eq!((names(&app).len(), app.screen()), (0, Screen::MyLevels));
        app.act("new-level");
        app.quit();
        assert_eq!(names(&computer.launch()).len(), 0);
    });
}
