//! Making, checking, keeping and opening a player's level.

use crate::support::atspi::State;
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
    app.see("1 level copied");
    app.keys("alt+Left");
    app.see_focus_on("Edit a Copy");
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
fn a_field_keeps_the_focus_when_the_editor_is_rearranged() {
    let desktop = Desktop::new();
    let path = desktop.write(OWN_LEVEL, LEVEL);
    let app = App::start(&desktop, "");
    app.act("edit-level('7')");
    app.see_focus_on("Column ");
    app.tab_to("Pieces to Join");
    app.resize(620, 660);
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

fn named(name: &str) -> String {
    LEVEL.replace("<b>Short</b> & %s", name).replace("> ", "")
}

#[test]
fn an_author_orders_a_set_and_a_friend_plays_it_in_that_order() {
    let author = Desktop::new();
    for name in ["Ant", "Bee", "Cat"] {
        author.write(&OWN_LEVEL.replace('7', name), named(name));
    }
    let app = App::start(&author, "");
    app.act("my-levels");
    app.tab_to("Select: Cat");
    app.keys("space");
    app.tab_to("Move Up");
    app.keys("space sleep 0.3 key space");
    app.click("All or None");
    app.see("3 levels selected");
    app.click("Copy as Text");
    app.see("3 levels copied");
    let text = author.run("xclip", &["-selection", "clipboard", "-out"]);
    assert!(
        text.starts_with("```\nlevel 1\nname Cat\n") && text.ends_with("+\n```"),
        "{text}"
    );
    app.tab_to("Export");
    let exported = author.home().join("set.spillway-level");
    app.choose_file("Return", &exported);
    app.see("Exported to set.spillway-level");
    assert_eq!(
        format!("```\n{}```", fs::read_to_string(exported).unwrap()),
        text
    );

    let friend = untimed_desktop();
    let path = friend.write("chat.txt", format!("Hello!\n{text}\nHave fun"));
    let app = App::start(&friend, path.to_str().unwrap());
    for (name, place) in [("Cat", "1 of 3"), ("Ant", "2 of 3")] {
        app.see(name);
        app.see(place);
        app.see_focus_on("Column ");
        app.keys("f");
        app.see_focus_on("Next Level");
        app.keys("Return");
    }
    app.see("3 of 3");
    app.see_focus_on("Column ");
    app.keys("f");
    app.see_focus_on("Try Again");
    app.act("watch-round");
    app.see("Replay");
    app.see("Bee");
}

#[test]
fn a_name_narrower_than_an_ellipsis_brings_no_warning() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "");
    app.act("my-levels");
    app.see_focus_on("New Level");
    app.launch_again(desktop.write("short.txt", named("L1")).to_str().unwrap());
    app.see_focus_on("Column ");
    app.keys("alt+Left");
    app.tab_to("Select: L1");
    app.keys("ctrl+q");
    app.see_exit();
}

#[test]
fn five_hundred_levels_are_one_list_that_keys_go_through() {
    let desktop = Desktop::new();
    for number in 100..600 {
        let name = format!("Number {number}");
        desktop.write(&OWN_LEVEL.replace('7', &number.to_string()), named(&name));
    }
    let app = App::start(&desktop, "");
    app.act("my-levels");
    app.see_focus_on("New Level");
    app.keys("Down Down Down space");
    app.see("1 level selected");
    app.keys("Page_Down");
    let number = support::wait_for("a later level", || {
        let number = app.focus()?.strip_prefix("Select: Number ")?.parse().ok();
        number.filter(|number: &u32| *number > 102)
    });
    assert!(number < 110, "{number} is further than the window shows");
    app.see_no("Select: Number 599");
    app.keys("Right Up");
    app.see_focus_on(&format!("Number {}.", number - 1));

    app.keys("End");
    app.see_focus_on("All or None");
    app.see("Select: Number 599");
    app.tab_to("Move Up");
    app.keys("Return");
    app.tab_to("Delete");
    app.keys("Return");
    app.see("Select levels to put them in order");
    app.see_no("Select: Number 101");
    // The focus stays where the level was.
    app.see_focus_on("Select: Number 100");

    app.keys("Down Down space");
    app.see("1 level selected");
    app.keys("Delete");
    app.see_no("Select: Number 103");
    // GTK moves a focus that has lost its widget only after the next frame.
    app.see("Undo");
    app.keys("Down");
    app.see_focus_on("Select: Number 105");
    app.keys("ctrl+z");
    app.see_focus_on("Select: Number 103");
    for number in 104..110 {
        app.keys("space Delete");
        app.see_focus_on(&format!("Select: Number {number}"));
    }

    app.keys("End Home Page_Up");
    app.see_focus_on("New Level");
}

#[test]
fn no_slip_in_the_editor_loses_work_and_its_buttons_live_on_after_a_test() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "");
    app.act("new-level");
    app.see_focus_on("Column 3, row 4,");
    // A quick stroke that ends off the board.
    let (x, y) = app.centre_of("Column 7, row 1,");
    app.point((x, y), "mousedown 1");
    app.point((x + 300, y), "mouseup 1");
    app.see("Column 8, row 1, rock");
    app.see("Column 10, row 1, rock");
    // One that begins on the frame is not joined to the one before.
    let (x, last) = app.centre_of("Column 10, row 7,");
    let cell = (last - y) / 6;
    // The frame is 16 pixels wide, and a newer GTK says that the cells are 12 higher than they are.
    app.point((x, last + cell / 2 + 14), "mousedown 1");
    app.point((x, last), "mouseup 1");
    app.see("Column 10, row 7, rock");
    app.see("Column 10, row 4, empty");

    let columns = app
        .root
        .descendants()
        .filter(|(name, _)| name == "Columns")
        .last();
    app.point(columns.unwrap().1.centre(), "click 5");
    app.keys("6 t Down space");
    app.see("Column 7, row 2, bolted, bend, left and down");
    app.see("Column 10, row 1, rock");
    app.tab_to("Columns");
    app.keys("Down Down");
    app.see_no("Column 9, row 1,");
    app.keys("Up Up");
    app.see("Column 10, row 1, rock");

    app.keys("alt+t");
    app.see("Queue:");
    app.keys("alt+Left");
    app.see_focus_on("Column ");
    app.keys("1 Down space");
    for button in ["Undo", "Use the Suggestion"] {
        wait_until(button, || app.see(button).is(State::Sensitive));
    }
}
