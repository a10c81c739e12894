//! Making, checking, keeping and opening a player's level.

use crate::*;

const OWN_LEVEL: &str = ".local/share/spillway/levels/7.spillway-level";
const LEVEL: &str = "> name <b>Short</b> & %s\n> needs 1\n> delay 16s\n> tile 2,6 s\n> +---+\n> |>═.|\n> |...|\n> |...|\n> +---+\n";

#[test]
fn a_level_is_drawn_by_keys_checked_tested_and_kept() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "");
    app.tab_to("Workshop");
    app.keys("Return");
    app.see_focus_on("New Level");
    app.keys("Return");
    app.see_focus_on("Column 3, row 4, empty");
    app.keys("space");
    app.see("This level cannot be won");
    app.keys("ctrl+z");
    app.see("This level can be won");
    app.keys("Up space");
    app.see_focus_on("Column 3, row 3, rock");

    app.tab_to("Columns");
    app.keys("Down");
    app.see_no("Column 10, row 1,");
    app.keys("ctrl+z");
    app.see("Column 10, row 1,");

    app.keys("alt+t");
    app.see("Queue:");
    app.keys("alt+Left");
    app.see_focus_on("Column 3, row 3, rock");
    app.keys("ctrl+z Up space");
    app.see("Column 3, row 3, empty");
    app.see("Column 3, row 2, rock");
    app.keys("ctrl+w");
    app.see_exit();
    let files = fs::read_dir(desktop.home().join(".local/share/spillway/levels")).unwrap();
    let texts = Vec::from_iter(files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()));
    assert!(
        matches!(&texts[..], [text] if text.contains("|..#.......|\n|..........|\n|.>")),
        "{texts:?}"
    );
}

#[test]
fn a_level_file_is_played_and_listed_under_its_name_with_its_best() {
    let desktop = untimed_desktop();
    let path = desktop.write("short.spillway-level", LEVEL);
    let app = App::start(&desktop, path.to_str().unwrap());
    app.see_focus_on("Column 3, row 1,");
    app.keys("f");
    app.see("Board Complete");
    app.keys("alt+Left");
    app.see("<b>Short</b> & %s. Best: 100");
}

#[test]
fn a_copied_level_can_be_pasted() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "");
    app.tab_to("Workshop");
    app.keys("Return");
    app.tab_to("Edit a Copy");
    app.keys("Return");
    app.tab_to("Copy as Text");
    app.keys("Return");
    app.see("Level copied");
    app.keys("alt+Left");
    app.see_focus_on("New Level");
    app.keys("ctrl+v");
    app.see("Queue:");
    app.see("Head Start");
}

#[test]
fn a_number_that_is_only_typed_outlasts_quitting() {
    let desktop = Desktop::new();
    let path = desktop.write(OWN_LEVEL, LEVEL);
    let app = App::start(&desktop, "");
    app.act("edit-level('7')");
    app.see_focus_on("Column ");
    app.tab_to("Pieces to Join");
    app.keys("ctrl+a 4 ctrl+q");
    app.see_exit();
    assert!(fs::read_to_string(path).unwrap().contains("needs 4\n"));
}

#[test]
fn a_game_on_a_level_outlasts_quitting() {
    let desktop = untimed_desktop();
    let path = desktop.write("short.spillway-level", LEVEL);
    let app = App::start(&desktop, path.to_str().unwrap());
    app.see_focus_on("Column 3, row 1, empty");
    app.keys("Down space q");
    app.see_exit();

    let app = App::start(&desktop, "");
    app.see("<b>Short</b> & %s");
    app.see_no("Learn to Play");
    continue_game(&app);
    app.keys("Return");
    assert_ne!(Player::new(&app, PlayBy::Click).contents((3, 2)), "empty");
    app.keys("alt+Left");
    app.see("<b>Short</b> & %s. In progress");
}

#[test]
fn an_edit_by_hand_shows_in_the_editor_on_coming_back_and_can_be_undone() {
    let desktop = Desktop::new();
    desktop.write(OWN_LEVEL, LEVEL);
    let app = App::start(&desktop, "");
    app.act("edit-level('7')");
    app.see("This level can be won");

    desktop.xdo(&format!("windowminimize --sync {}", app.window));
    desktop.write(OWN_LEVEL, LEVEL.replacen("|...|", "|.#.|", 1));
    desktop.xdo(&format!("windowactivate --sync {}", app.window));
    app.see("Column 2, row 2, rock");
    app.keys("ctrl+z");
    app.see("Column 2, row 2, empty");
}
