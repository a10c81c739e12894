//! The game in other languages.

use crate::*;

#[test]
fn the_game_speaks_german_and_keeps_its_preferences() {
    let mut desktop = Desktop::new();
    desktop.use_locale("en_US", "de");
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on("Spalte 4, Zeile 3, leer");
    app.keys("space");
    app.see("Spalte 4, Zeile 3, Kreuz");
    app.open_dialog("ctrl+comma", "Fließgeschwindigkeit");
    app.see_focus_on("Ohne Zeitdruck");
    app.keys("space");
    desktop.wait_for_setting("untimed=true");
}
