//! The player's own levels, and games on them.

use std::fs;

use super::*;
use crate::game::{Brush, Level, Piece, Pos, Record, Scenery, Tile};
use crate::storage::Shelf;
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
fn each_level_has_its_own_saved_game_and_only_one_on_an_older_version_is_asked_about() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        app.act("play-own-level('7')");
        app.lay_a_piece();
        let first = app.game();
        app.receive_levels(vec![named("another")]);
        app.lay_a_piece();
        let second = app.game();
        assert!(!app.was_asked());
        app.quit();

        let app = computer.launch();
        for game in [&second, &first] {
            app.launcher.play_own_level(game.own_level().unwrap());
            assert_eq!(app.game(), *game);
        }

        let mut harder = named("first");
        harder.terms.needs = 3;
        edit(&app, harder);
        app.act("play-own-level('7')");
        assert_eq!(app.game(), first);
        app.confirm();
        assert_eq!(app.game().round().terms().needs, 3);
    });
}

#[test]
fn a_test_touches_no_saved_game_and_its_win_counts() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        app.act("play-own-level('7')");
        app.lay_a_piece();
        let saved = app.game();
        app.act("edit-level('7')");
        app.launcher.test_own_level("7");
        for action in ["restart", "fast-flow"] {
            app.act("place((uint32 2, uint32 0))");
            app.act(action);
            computer.clock.pass(1000);
        }
        computer.clock.pass(2000);
        app.act("retry");
        app.lay_a_piece();
        app.act("back");
        assert!(!app.was_asked());
        assert_eq!(app.screen(), Screen::Editor("7".into()));
        app.quit();

        let app = computer.launch();
        assert!(app.profile.levels().get("7").unwrap().best().is_some());
        app.act("continue");
        assert_eq!(app.game(), saved);
    });
}

#[test]
fn the_editors_history_outlasts_leaving_it() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        app.act("edit-level('7')");
        app.change_draft("7", |draft| draft.switch_supply());
        app.act("back");
        app.act("edit-level('7')");
        app.draft_of("7").borrow_mut().undo();
        assert_eq!(*app.draft_of("7").borrow().level(), named("first"));
    });
}

#[test]
fn what_the_puzzle_switch_and_a_smaller_board_take_out_comes_back_after_a_restart() {
    on_a_computer(|computer| {
        let restart = |app: App| {
            app.quit();
            computer.launch()
        };
        let level = |app: &App| app.profile.level("7").unwrap();
        let app = launch_with_a_level(computer);
        app.change_draft("7", |draft| {
            draft.resize(9, 9);
            draft.edit("rock", |it| {
                it.paint(Pos::new(8, 8), Brush::Tile(Tile::Rock))
            });
        });
        let race = level(&app);
        app.change_draft("7", |draft| {
            draft.switch_supply();
            draft.edit("tray", |it| {
                it.set_tray([Piece::Cross].into_iter().collect())
            });
        });
        let puzzle = level(&app);

        let app = restart(app);
        app.change_draft("7", |draft| draft.switch_supply());
        assert_eq!(level(&app), race);
        app.change_draft("7", |draft| {
            draft.resize(3, 3);
            draft.end_run();
            draft.resize(9, 9);
            draft.undo();
        });
        app.settle();
        fs::remove_dir_all(computer.home()).unwrap();
        app.profile.sync_now();
        app.settle();
        app.act("delete-levels(['7'])");

        let app = restart(app);
        app.act("restore-levels(['7'])");
        app.change_draft("7", |draft| draft.switch_supply());
        app.change_draft("7", |draft| draft.resize(9, 9));
        assert_eq!(level(&app), puzzle);

        app.act("delete-levels(['7'])");
        app.profile.erase_levels(vec!["7".into()]);
        app.quit();
        assert_eq!(
            fs::read_dir(computer.home().join("levels"))
                .unwrap()
                .count(),
            0
        );
    });
}

#[test]
fn a_new_level_is_kept_for_its_tray_even_with_the_puzzle_switch_off() {
    for has_a_tray in [false, true] {
        on_a_computer(|computer| {
            let app = computer.launch();
            app.act("new-level");
            let Screen::Editor(id) = app.screen() else {
                panic!("no editor");
            };
            app.change_draft(&id, |draft| {
                draft.switch_supply();
                if has_a_tray {
                    draft.edit("tray", |it| {
                        it.set_tray([Piece::Cross].into_iter().collect())
                    });
                }
                draft.switch_supply();
            });
            app.act("back");
            assert_eq!(app.profile.level(&id).is_some(), has_a_tray);
        });
    }
}

#[test]
fn a_deleted_level_comes_back_in_its_place_with_its_best_and_its_game_after_a_restart_too() {
    for restarts in [false, true] {
        on_a_computer(|computer| {
            let mut app = launch_with_a_level(computer);
            app.receive_levels(["before", "first", "after"].map(named).into());
            app.act("play-own-level('7')");
            app.act("fast-flow");
            computer.clock.pass(2000);
            app.act("restart");
            app.lay_a_piece();
            let begun = app.game();
            app.act("delete-levels(['7'])");
            assert_eq!(app.screen(), Screen::MyLevels);
            assert!(!app.was_asked() && !app.profile.has_saved_game());
            assert_eq!(names(&app), ["before", "after"]);

            if restarts {
                app.quit();
                app = computer.launch();
                app.receive_levels(vec![named("newer")]);
                app.act("deleted-levels");
                app.act("restore-levels(['7'])");
                assert_eq!(names(&app), ["before", "first", "after", "newer"]);
            } else {
                app.act("bring-back");
                assert_eq!(names(&app), ["before", "first", "after"]);
            }
            assert_eq!(app.screen(), Screen::MyLevels);
            app.quit();
            let app = computer.launch();
            assert_eq!(app.profile.levels().get("7").unwrap().best(), Some(100));
            assert_eq!(app.profile.levels().on(Shelf::Deleted), []);
            app.act("continue");
            assert_eq!(app.game(), begun);
        });
    }
}

#[test]
fn deleting_for_good_asks_first_and_leaves_no_file() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        app.act("play-own-level('7')");
        app.act("end-game");
        app.act("restart");
        app.lay_a_piece();
        app.act("delete-levels(['7'])");
        app.settle();
        app.act("erase-levels(['7'])");
        assert!(app.profile.levels().is_deleted("7"));
        app.confirm();
        assert!(!app.try_action("bring-back"));
        app.quit();
        for folder in ["levels", "deleted-levels", "saves"] {
            let files = fs::read_dir(computer.home().join(folder)).unwrap();
            assert_eq!(files.count(), 0, "{folder}");
        }
    });
}

#[test]
fn a_set_that_is_opened_again_leaves_the_players_order_alone() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.receive_levels(["a", "b", "c"].map(named).into());
        app.receive_levels(vec![named("mine")]);
        act_on(&app, "move-levels-up", &["c", "mine"]);
        app.receive_levels(["a", "b", "new", "c"].map(named).into());
        assert_eq!(names(&app), ["a", "c", "mine", "b", "new"]);
        assert_eq!(receipt(&app), (1, 0, 3));
    });
}

#[test]
fn a_set_with_a_changed_level_offers_to_replace_it_and_keeps_the_old_one_either_way() {
    for replaces in [true, false] {
        on_a_computer(|computer| {
            let app = computer.launch();
            let mut set = Vec::from(["a", "b", "c"].map(named));
            app.receive_levels(set.clone());
            set[1].terms.needs = 2;
            app.receive_levels(set.clone());
            assert_eq!(names(&app), ["a", "b", "c"]);
            let needs = |shelf| {
                let levels = app.profile.levels();
                Vec::from_iter(levels.on(shelf).iter().map(|own| own.level.terms.needs))
            };
            if replaces {
                app.confirm();
                assert_eq!(
                    (needs(Shelf::Kept), needs(Shelf::Deleted)),
                    (vec![1, 2, 1], vec![1])
                );
                assert_eq!(receipt(&app), (0, 1, 2));
            } else {
                app.question.take().unwrap().choose_alternative(&app);
                assert_eq!(
                    (needs(Shelf::Kept), receipt(&app)),
                    (vec![1, 1, 2, 1], (1, 0, 2))
                );
            }
            app.receive_levels(set);
            assert!(!app.was_asked());
        });
    }
}

#[test]
fn a_level_that_is_replaced_by_one_that_plays_alike_keeps_its_result_and_its_game() {
    on_a_computer(|computer| {
        let app = launch_with_a_level(computer);
        app.act("play-own-level('7')");
        app.act("fast-flow");
        computer.clock.pass(2000);
        app.act("back");
        app.act("play-own-level('7')");
        app.lay_a_piece();
        let begun = app.game().id();
        app.act("back");

        let mut restyled = named("first");
        restyled.board.scenery = Scenery::Lakes;
        app.receive_levels(vec![restyled.clone()]);
        app.confirm();
        assert_eq!((receipt(&app), app.game().id()), ((0, 1, 0), begun));
        app.quit();

        let app = computer.launch();
        let levels = app.profile.levels();
        let [kept, deleted] = [Shelf::Kept, Shelf::Deleted].map(|shelf| {
            Vec::from_iter(levels.on(shelf).iter().map(|own| (&own.level, own.best())))
        });
        assert_eq!(kept, [(&restyled, Some(100))]);
        assert_eq!(deleted, [(&named("first"), None)]);
    });
}

/// How many levels were added, replaced and there already.
fn receipt(app: &App) -> (usize, usize, usize) {
    match app.notice.take() {
        Some(Notice::LevelsReceived(got)) => (got.added, got.replaced, got.known),
        other => panic!("{other:?}"),
    }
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
        app.receive_levels(["a", "b", "c", "d"].map(named).into());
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
            app.receive_levels(set.map(named).into());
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
