//! Takes the pictures for the metainfo and the README. `build-aux/screenshots` runs it.

#[path = "../tests/support/mod.rs"]
mod support;

use support::app::App;
use support::desktop::Desktop;
use support::player::{Hand, Player};

fn main() {
    let desktop = styled_desktop("prefer-dark", &["delay=15", "flow-speed='very-fast'"]);
    let app = App::start(&desktop, "--mode arcade --seed 12");
    Player::new(&app, Hand::Keyboard).lay_pipe();
    app.see("Needs: 10");
    desktop.xdo("sleep 10");
    app.see("Needs: 4");
    capture(&app, "arcade");

    let desktop = styled_desktop("prefer-light", &["untimed=true"]);
    let app = App::start(&desktop, "");
    app.see_focus_on("Classic");
    capture(&app, "start");
    drop(app);

    let app = App::start(&desktop, "--mode classic --seed 12");
    Player::new(&app, Hand::Keyboard).win();
    capture(&app, "tally");
}

fn styled_desktop(scheme: &str, settings: &[&str]) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.set_env("ADW_DEBUG_COLOR_SCHEME", scheme);
    desktop.prefer(settings);
    desktop.write(
        ".config/gtk-4.0/settings.ini",
        "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n",
    );
    desktop
}

/// Saves the window with the round corners and shadow that a compositor would give it.
fn capture(app: &App, name: &str) {
    let path = format!("{}/data/screenshots/{name}.png", env!("CARGO_MANIFEST_DIR"));
    app.desktop.xdo("sleep 0.5");
    app.desktop.run("import", &["-window", &app.window, &path]);
    #[rustfmt::skip]
    app.desktop.run("convert", &[
        &path, "-shave", "5x5", "+repage",
        "(", "+clone", "-fill", "black", "-colorize", "100", "-fill", "white",
        "-draw", "roundrectangle 0,0 969,649 12,12", ")",
        "-alpha", "off", "-compose", "CopyOpacity", "-composite", "-compose", "Over",
        "(", "+clone", "-background", "black", "-shadow", "40x6+0+2", ")",
        "+swap", "-background", "none", "-layers", "merge", "+repage",
        "-depth", "8", "-strip", &path,
    ]);
}
