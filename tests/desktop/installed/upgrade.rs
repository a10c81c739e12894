//! What a player has stored with an earlier release is all there after an upgrade of the .deb.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::listener::Listener;
use crate::support::player::follow_hints;
use crate::support::wait_until;
use crate::*;

const DATA: &str = ".local/share/spillway";
const KEYFILE: &str = ".config/glib-2.0/settings/keyfile";
const NAME: &str = "Zoë <b>";
const MODES: [&str; 8] = [
    "classic", "arcade", "campaign", "daily", "marathon", "together", "versus", "puzzle",
];

/// The tests run one at a time, and the one that needs the last release comes first by its name.
fn upgrade(desktop: &Desktop) {
    let deb = path_named_by("SPILLWAY_NEW_DEB");
    let install = ["apt-get", "install", "-qq", deb.to_str().unwrap()];
    desktop.run("sudo", &install);
    assert_eq!(desktop.run(DEB_PROGRAM, &["--version"]), THIS_VERSION);
}

fn start<'a>(desktop: &'a Desktop, arguments: &str) -> App<'a> {
    let mut command = Package::Deb.command(desktop);
    App::spawn(desktop, command.args(arguments.split_whitespace()))
}

fn quit(app: App) {
    app.keys("ctrl+q");
    app.see_exit();
}

#[test]
fn a_player_of_every_mode_of_the_last_release_keeps_everything() {
    let desktop = Desktop::new();
    assert_ne!(desktop.run(DEB_PROGRAM, &["--version"]), THIS_VERSION);
    desktop.prefer(&["untimed=true", "queue-length=3"]);
    earn_results(&desktop);
    let level = make_a_level(&desktop);
    let boards = MODES.map(|mode| leave_in_progress(&desktop, mode));
    let stored = Stored::read(&desktop);
    assert_eq!(stored.saves.len(), MODES.len());
    assert_eq!(stored.high_scores.len(), 4);
    assert_eq!(stored.bests.each_ref().map(Vec::len), [1, 1]);

    upgrade(&desktop);
    stored.see_in(&desktop);
    let app = start(&desktop, "");
    for (mode, board) in MODES.into_iter().zip(boards) {
        continue_game(&app, mode);
        wait_until(&format!("{board:?}"), || pieces_in_view(&app) == board);
    }
    app.act("open-mode::puzzle");
    app.see("1 of 6 puzzles solved");
    app.act("my-levels");
    app.see(&format!("{NAME}. Best: "));
    app.act(&format!("edit-level('{level}')"));
    app.see("Column 3, row 3, rock");
    app.keys("ctrl+h");
    app.see("Overview");
    let high_score = &stored.high_scores[0];
    app.act(&format!("watch-score(uint64 {})", high_score["id"]));
    app.see(&format!("Score: {}", high_score["score"]));
}

#[test]
fn the_files_of_the_releases_before_it_open_whole() {
    for (format, own_level) in [("1", None), ("2", Some("Über den Berg. Best: 1000"))] {
        let desktop = Desktop::new();
        upgrade(&desktop);
        let files = format!("{}/tests/formats/{format}", env!("CARGO_MANIFEST_DIR"));
        desktop.run("cp", &["--recursive", &files, DATA]);
        let data = desktop.home().join(DATA);
        desktop.write(KEYFILE, fs::read(data.join("preferences.ini")).unwrap());
        if format == "1" {
            // Each is a second game of its mode, which a player could not have had.
            for extra in ["arcade", "campaign-level-1"] {
                fs::remove_file(data.join(format!("saves/{extra}.json"))).unwrap();
            }
        }
        let stored = Stored::read(&desktop);
        assert!(stored.saves.len() >= 4 && !stored.high_scores.is_empty());
        stored.see_in(&desktop);
        if let Some(own_level) = own_level {
            let app = start(&desktop, "");
            app.act("my-levels");
            app.see(own_level);
        }
    }
}

/// A lesson, a level, the day, a puzzle, and a high score in each mode that has them.
fn earn_results(desktop: &Desktop) {
    let app = start(desktop, "");
    app.click("Learn to Play");
    app.see_focus_on("Column ");
    app.act("skip-lesson");
    quit(app);
    for game in ["campaign --seed 1", "daily --seed 20270102"] {
        let ears = Listener::new(&desktop.bus_address);
        let app = start(desktop, &format!("--mode {game}"));
        follow_hints(&app, &ears);
        app.see("Watch Replay");
        quit(app);
    }

    let app = start(desktop, "");
    app.act("play-puzzle(uint32 1)");
    for joined in 0..4 {
        app.see(&format!("Join every piece: {joined} of"));
        app.keys("h");
    }
    app.see("Puzzle Solved");
    quit(app);

    for mode in ["classic", "arcade", "marathon", "together"] {
        let ears = Listener::new(&desktop.bus_address);
        let app = start(desktop, &format!("--mode {mode} --seed 1"));
        follow_hints(&app, &ears);
        if mode == "together" {
            // The second player has to ask for fast flow too.
            app.keys("BackSpace");
        }
        app.see("Next Level");
        app.act("end-game");
        app.see_focus_on("Your Name");
        app.keys("ctrl+a");
        desktop.run("xdotool", &["type", NAME]);
        quit(app);
    }
}

/// Draws a level with a rock, names it and wins it. Gives its id.
fn make_a_level(desktop: &Desktop) -> String {
    let app = start(desktop, "");
    app.act("new-level");
    app.see_focus_on("Column 3, row 4, empty");
    app.keys("Up space");
    app.see_focus_on("Column 3, row 3, rock");
    app.tab_to("Name");
    desktop.run("xdotool", &["type", NAME]);
    quit(app);

    let file = files_in(&desktop.home().join(DATA).join("levels")).remove(0);
    let id = file.file_stem().unwrap().to_str().unwrap();
    let ears = Listener::new(&desktop.bus_address);
    let app = start(desktop, "");
    app.act(&format!("play-own-level('{id}')"));
    follow_hints(&app, &ears);
    app.see("Board Complete");
    quit(app);
    id.to_owned()
}

/// Lays a piece and quits. Gives what was on the board and in the queues.
fn leave_in_progress(desktop: &Desktop, mode: &str) -> Vec<String> {
    let app = start(desktop, &format!("--mode {mode} --seed 20270101"));
    app.see_focus_on("Column ");
    app.lay_piece();
    let board = pieces_in_view(&app);
    quit(app);
    board
}

/// The names of the cells and the queues. Release 0.3.0 called a bolted pipe “fixed”.
fn pieces_in_view(app: &App) -> Vec<String> {
    let names = app.names().into_iter();
    names
        .filter(|name| name.starts_with("Column ") || name.contains("Queue: "))
        .map(|name| name.replace("fixed", "bolted"))
        .collect()
}

fn continue_game(app: &App, mode: &str) {
    app.act("home");
    app.see("Workshop");
    app.act(&format!("continue-mode::{mode}"));
    if mode == "puzzle" {
        // It has no clock, and so no pause.
        return drop(app.see("Tray"));
    }
    let asks_for_seats = || app.find("Take your seats again").is_some();
    wait_until("the game", || {
        app.find("Resume").is_some() || asks_for_seats()
    });
    if asks_for_seats() {
        app.keys("Up w Return");
    }
    app.see("Resume");
    app.act("pause");
    app.see_no("Resume");
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()))
}

/// What a release's files say, read with no help from the game.
struct Stored {
    saves: Vec<Value>,
    high_scores: Vec<Value>,
    /// The best score on each level, and on each day.
    bests: [Vec<Value>; 2],
    preferences: String,
}

impl Stored {
    fn read(desktop: &Desktop) -> Self {
        let data = desktop.home().join(DATA);
        let read =
            |file: PathBuf| serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap();
        let progress = read(data.join("progress.json"));
        let bests = |keys: &[&str]| {
            let tables = ["timed", "relaxed"].into_iter().flat_map(|timing| {
                keys.iter()
                    .map(|key| progress[timing][key].as_object())
                    .collect::<Vec<_>>()
            });
            // Where a board was won both timed and untimed, the timed result is the one shown.
            let mut shown = serde_json::Map::new();
            for (board, best) in tables.flatten().flatten() {
                shown.entry(board).or_insert(best["score"].clone());
            }
            shown.into_values().collect()
        };
        let saves = [
            files_in(&data.join("saves")),
            vec![data.join("saved-game.json")],
        ]
        .concat();
        let scores = read(data.join("scores.json"));
        Self {
            saves: saves
                .into_iter()
                .filter(|it| it.exists())
                .map(read)
                .collect(),
            high_scores: scores["entries"].as_array().unwrap().clone(),
            bests: [bests(&["levels"]), bests(&["days", "late_days"])],
            preferences: fs::read_to_string(desktop.home().join(KEYFILE)).unwrap(),
        }
    }

    /// Looks for all of it on the screen, and then again once this release has written the files.
    fn see_in(&self, desktop: &Desktop) {
        for _ in 0..2 {
            let app = start(desktop, "");
            self.see_records(&app);
            self.saves.iter().for_each(|save| see_game(&app, save));
            quit(app);
        }
        let preferences = fs::read_to_string(desktop.home().join(KEYFILE)).unwrap();
        let is_chosen =
            |line: &&str| !line.starts_with("window-") && !line.starts_with("last-mode");
        for line in self.preferences.lines().filter(is_chosen) {
            assert!(preferences.lines().any(|it| it == line), "{line}");
        }
    }

    fn see_records(&self, app: &App) {
        let shows = |words: &str| app.names().iter().any(|name| name.contains(words));
        app.see("Workshop");
        app.keys("ctrl+h");
        for (tab, bests) in ["Levels", "Days"].into_iter().zip(&self.bests) {
            app.click_in_dialog(tab);
            for score in bests {
                wait_until(&format!("{score} in {tab}"), || {
                    shows(&format!(". {score}. "))
                });
            }
        }
        app.click_in_dialog("High Scores");
        app.tab_to("Score List");
        let mut unseen = Vec::from_iter(self.high_scores.iter().map(|entry| {
            format!(
                "{}, score {}.",
                entry["name"].as_str().unwrap(),
                entry["score"]
            )
        }));
        for list in 0..unseen.len() {
            app.keys(&format!(
                "Return sleep 0.5 key Home {}Return sleep 0.5",
                "Down ".repeat(list)
            ));
            unseen.retain(|entry| !shows(entry));
        }
        assert_eq!(unseen, [""; 0]);
    }
}

/// Continues a saved game, and finds a piece wherever one was laid.
fn see_game(app: &App, save: &Value) {
    continue_game(app, save["mode"].as_str().unwrap());
    let round = save["rounds"].as_array().unwrap().last().unwrap();
    let moves = round["moves"].as_array().unwrap();
    assert!(!moves.is_empty());
    for made in moves {
        let [column, row] = [0, 1].map(|it| made["place"][it].as_i64().unwrap() + 1);
        let cell = app.see(&format!("Column {column}, row {row}, ")).name();
        assert!(!cell.contains("empty"), "{save}");
    }
}
