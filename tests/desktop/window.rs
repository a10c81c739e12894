//! The start page, preferences and shortcuts.

use crate::*;

#[test]
fn new_game_starts_the_mode_last_played_in_a_window_of_the_same_size() {
    let desktop = desktop_with(&["has-played=true"]);
    let app = App::start(&desktop, "");
    app.see_focus_on("Play");
    app.click("Arcade");
    app.see("Water needs: 10");
    Player::new(&app, PlayBy::Click);
    app.keys("e space");
    app.resize(700, 500);
    wait_until("the new size", || {
        (550..700).contains(&app.see("Pause").centre().0)
    });
    app.keys("ctrl+w");
    app.see_exit();

    let app = App::start(&desktop, "");
    let geometry = desktop.xdo(&format!("getwindowgeometry {}", app.window));
    assert!(geometry.ends_with("700x500"), "{geometry}");
    app.see_focus_on("Continue");
    app.keys("ctrl+q");
    app.see_exit();

    std::fs::remove_file(
        desktop
            .home()
            .join(".local/share/spillway/saves/arcade.json"),
    )
    .unwrap();
    let app = App::start(&desktop, "");
    app.see_focus_on("Play");
    app.keys("ctrl+n");
    app.see("Water needs: 10");
    app.keys("ctrl+q");
    app.see_exit();
}

#[test]
fn fullscreen_is_remembered_and_so_is_leaving_it() {
    let desktop = Desktop::new();
    for was_fullscreen in [false, true, false] {
        let app = App::start(&desktop, "");
        let see_fullscreen = |wanted: bool| {
            let state = || desktop.run("xprop", &["-id", &app.window, "_NET_WM_STATE"]);
            wait_until("the window’s state", || {
                state().contains("FULLSCREEN") == wanted
            });
            wait_until("its size", || {
                (app.see("Learn to Play").extents().2 > 1000) == wanted
            });
        };
        see_fullscreen(was_fullscreen);
        app.keys("F11");
        see_fullscreen(!was_fullscreen);
        app.keys("ctrl+q");
        app.see_exit();
    }
}

#[test]
fn preferences_restart_only_an_untouched_game() {
    let desktop = desktop_with(&["delay=100"]);
    let app = App::start(&desktop, ARCADE);
    let change_pace = |pace, stored| {
        choose_pace(&app, pace);
        desktop.wait_for_setting(stored);
        app.close_dialog("Escape", "Flow Speed");
        app.see_focus_on(FIRST_CELL);
    };
    app.see_focus_on(FIRST_CELL);
    change_pace("Untimed", "untimed=true");
    app.see_no("Water in: ");

    app.keys("space");
    change_pace("Steady", "untimed=false");
    app.see("Column 4, row 3, cross");
    assert!(app.find("Water in: ").is_none());

    app.open_dialog("ctrl+n", "Start a New Game?");
    app.close_dialog("alt+n", "Start a New Game?");

    assert!(app.figure("Water in") > 60);
}

#[test]
fn in_arabic_alt_and_either_arrow_go_back() {
    let mut desktop = Desktop::new();
    desktop.use_locale("ar_EG", "ar");
    let app = App::start(&desktop, "");
    for keys in ["alt+Right", "alt+Left"] {
        app.act("open-mode::puzzle");
        app.see("ألغاز بلا نهاية");
        app.keys(keys);
        app.see_focus_on("تعلّم اللعب");
    }
}

#[test]
fn letters_work_with_caps_lock_and_on_other_layouts() {
    // By key code, since the keys for P, F and Q make other letters there.
    for (layout, first) in [("us", "Caps_Lock"), ("ru", ""), ("gr", ""), ("il,us", "")] {
        let desktop = untimed_desktop();
        desktop.run("setxkbmap", &[layout]);
        let app = App::start(&desktop, ARCADE);
        app.see_focus_on(FIRST_CELL);
        app.keys(&format!("{first} 33"));
        app.see("Paused");
        app.keys("33 41");
        app.see("Game Over");
        app.keys("37+57");
        app.see_no("Game Over");
        app.keys("24");
        app.see_exit();
    }
}

#[test]
fn a_second_launch_raises_the_one_window_which_carries_the_id_and_icon() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "");
    let property = |name| desktop.run("xprop", &["-id", &app.window, "-notype", name]);
    assert!(property("WM_CLASS").starts_with(r#"WM_CLASS = "io.github.spillway_game.Spillway""#));
    wait_until("the icon", || property("_NET_WM_ICON").contains("Icon ("));

    desktop.xdo(&format!("windowminimize --sync {}", app.window));
    app.launch_again("--mode arcade");
    app.see("Water needs: 10");
    wait_until("the window", || {
        desktop.active_window() == Some((app.window.clone(), app.pid()))
    });
}
