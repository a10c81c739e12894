//! What a slip discards comes back. The model's tests have every case, and these have the ways in.

use crate::*;

const LEVEL: &str =
    "name Ditch\nneeds 1\ndelay 16 s\ntile 2 s\n+---+\n|>..|\n|...|\n|...|\n+---+\n";

fn desktop_with_a_level() -> Desktop {
    let desktop = untimed_desktop();
    desktop.write(".local/share/spillway/levels/7.spillway-level", LEVEL);
    desktop
}

#[test]
fn try_again_is_undone_by_its_message_by_key_and_from_the_menu() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "--mode campaign --seed 1");
    app.see_focus_on("Column 4, row 4,");
    app.keys("space");
    let by_menu = || {
        app.keys("F10");
        app.see_focus_on("Undo Try Again");
        app.keys("Return");
    };
    let ways: [&dyn Fn(); 3] = [
        &|| app.click_in_dialog("Undo"),
        &|| app.keys("ctrl+z"),
        &by_menu,
    ];
    for undo in ways {
        app.see("Column 4, row 4, cross");
        app.keys("r");
        app.see("Started again");
        app.see("Column 4, row 4, empty");
        undo();
        app.see_no("Started again");
        app.see("Your game is back");
        app.see_focus_on("Resume");
        app.keys("Return");
    }
    app.see("Column 4, row 4, cross");

    // Faster than the messages come and go.
    app.keys(&"r ctrl+z Return r space ".repeat(5));
    app.keys("ctrl+q");
    app.see_exit();
}

#[test]
fn a_message_that_is_replaced_as_it_comes_in_does_no_harm() {
    let mut desktop = untimed_desktop();
    // Freed memory is overwritten, so that using it crashes.
    desktop.set_env("MALLOC_PERTURB_", "165");
    desktop.set_env("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0");
    let app = App::start(&desktop, "--mode campaign --seed 1");
    app.see_focus_on("Column 4, row 4,");
    app.keys(&format!("space {}", "r ctrl+z Return ".repeat(5)));
    app.see("Your game is back");
    app.see_no("Your game is back");
    app.keys("ctrl+q");
    app.see_exit();
}

#[test]
fn a_double_press_of_the_switch_does_not_pass_the_warning_of_fast_flow() {
    let desktop = desktop_with(&["untimed=true", "scanning=true", "scan-interval=700"]);
    let app = App::start(&desktop, "--mode campaign --seed 1");
    app.see_focus_on("Fast Flow");
    app.keys("space sleep 0.2 key space");
    // Scanning goes on, which it would not in a round that was lost.
    app.see_focus_on("Pause");
}

#[test]
fn a_deleted_level_comes_back_at_once_or_after_a_restart() {
    let desktop = desktop_with_a_level();
    let app = App::start(&desktop, "");
    app.act("my-levels");
    let delete = || {
        app.tab_to("Select: Ditch");
        app.keys("space");
        app.tab_to("Delete");
        app.keys("Return");
        app.see("1 level deleted");
        app.see_no("Ditch");
    };
    delete();
    app.keys("ctrl+z");
    delete();
    app.keys("ctrl+q");
    app.see_exit();

    let app = App::start(&desktop, "");
    app.act("my-levels");
    app.tab_to("Deleted Levels");
    app.keys("Return");
    app.see_focus_on("Ditch");
    app.keys("Return");
    app.see("1 level restored");
    app.see("New Level");
    app.see("Ditch");
}

#[test]
fn a_changed_level_that_is_sent_again_may_replace_the_one_before() {
    let desktop = desktop_with_a_level();
    desktop.write("again.spillway-level", LEVEL.replace("16 s", "20 s"));
    let app = App::start(&desktop, "again.spillway-level");
    app.see_dialog("Replace 1 Level?");
    app.close_dialog("alt+r", "Replace 1 Level?");
    app.see("1 level replaced");
}

#[test]
fn a_reset_is_undone_in_preferences_after_a_restart() {
    let desktop = Desktop::new();
    desktop.write(
        ".local/share/spillway/progress.json",
        r#"{"timed": {"levels": {"1": {"score": 1}}}}"#,
    );
    let app = App::start(&desktop, "");
    app.see("1 of 108 stars");
    app.act("reset::campaign");
    app.see_dialog("Reset the Campaign?");
    app.close_dialog("alt+r", "Reset the Campaign?");
    app.see("0 of 108 stars");
    app.keys("ctrl+q");
    app.see_exit();

    let app = App::start(&desktop, "");
    app.open_dialog("ctrl+comma", "Flow Speed");
    app.tab_to("Undo the Reset of the Campaign");
    app.close_dialog("Return", "Flow Speed");
    app.see("Your stars are back");
    app.see("1 of 108 stars");
}

#[test]
fn a_held_undo_repeats_and_escape_ends_only_a_composition() {
    let desktop = desktop_with_a_level();
    let app = App::start(&desktop, "");
    app.act("edit-level('7')");
    app.see_focus_on("Column 2, row 1,");
    app.keys("space Right space Down space Down space");
    app.see("Column 3, row 3, rock");
    app.tab_to("Name");
    // GTK's own input method, which takes a character by its number.
    app.keys("ctrl+shift+u 4 Escape");
    app.tab_to("Column ");
    desktop.xdo("keydown ctrl+z");
    app.see("Column 2, row 1, empty");
    desktop.xdo("keyup ctrl+z");
}

#[test]
fn every_way_of_quitting_asks_first_in_a_game_that_is_not_saved() {
    let desktop = desktop_with_a_level();
    let app = App::start(&desktop, "");
    app.act("edit-level('7')");
    app.see("Test");
    app.keys("F5");
    app.see("Queue: ");
    app.see_focus_on("Column 2, row 1, empty");
    app.keys("Down space");
    for keys in ["q", "ctrl+q", "alt+F4"] {
        app.open_dialog(keys, "Quit Spillway?");
        app.see_focus_on("Cancel");
        // A dialog that has only just been opened may miss a key.
        wait_until("the question to go", || {
            app.keys("Escape sleep 0.3");
            app.find("Quit Spillway?").is_none()
        });
        app.see_focus_on("Column 2, row 2");
    }
    app.open_dialog("ctrl+q", "Quit Spillway?");
    app.see_focus_on("Cancel");
    app.tab_to("Quit");
    app.keys("Return");
    app.see_exit();
}
