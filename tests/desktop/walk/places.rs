//! The pages, menus and dialogs that are walked, and how to come to each.

use std::sync::Arc;

use spillway::internals::game::{
    Challenge, Command, Game, GameSettings, Mode, Pos, PuzzleId, Setup, planner,
};

use self::Step::{Act, App, Expand, Menu, Open, Record, Start, Tab};
use crate::support::desktop::Desktop;

pub struct Place {
    pub name: &'static str,
    /// From the start page.
    pub steps: &'static [Step],
}

pub enum Step {
    /// Activates an action of the window.
    Act(&'static str),
    /// Activates one of the application.
    App(&'static str),
    /// Activates an action that opens a dialog.
    Open(&'static str),
    /// Opens the main menu, as the walker's way does.
    Menu,
    /// Shows a page of the dialog.
    Tab(&'static str),
    /// Opens every row that has others in it.
    Expand,
    Start(fn() -> Game),
    Record(fn() -> Game),
}

#[rustfmt::skip]
pub const PLACES: &[Place] = &[
    place("controls", &[Open("win.controls")]),
    place("shortcuts", &[Open("app.shortcuts")]),
    place("editor", &[Act("edit-level::1"), Expand]),
    place("editor of a puzzle", &[Act("new-puzzle"), Expand]),
    place("puzzles", &[Act("open-mode::puzzle")]),
    place("map", &[Act("open-mode::campaign")]),
    place("start page", &[Start(|| begun(Mode::Classic)), Act("home")]),
    place("main menu", &[Menu]),
    place("chapter opening", &[Act("open-level(uint32 7)")]),
    place("daily page", &[Act("open-mode::daily")]),
    place("watershed page", &[Start(|| begun(Mode::Watershed)), Act("back")]),
    place("upgrades", &[Open("win.upgrades")]),
    place("pause in a run", &[Start(|| begun(Mode::Watershed)), Act("pause")]),
    place("choice of an upgrade", &[Start(first_board_won), Act("next-level")]),
    place("review of a run", &[Start(first_board_won), Act("end-game"), Act("review-run")]),
    place("join page", &[Act("open-mode::versus")]),
    place("seats of a saved game", &[Start(|| begun(Mode::Together)), Act("change-seats")]),
    place("how to play", &[Open("app.help")]),
    place("my levels", &[Act("my-levels")]),
    place("deleted levels", &[Act("deleted-levels")]),
    place("pause", &[Start(|| begun(Mode::Campaign)), Act("pause")]),
    place("pause for two", &[Start(|| begun(Mode::Versus)), Act("pause")]),
    place("result with a high score", &[Start(|| built(Mode::Arcade)), Act("end-game")]),
    place("result of a level", &[Start(|| built(Mode::Daily)), Act("end-game")]),
    place("result of a puzzle", &[Start(solved_puzzle)]),
    place("replay", &[Start(|| built(Mode::Daily)), Act("end-game"), Act("watch-round"), Act("step-forward")]),
    place("preferences of the game", &[Open("app.preferences")]),
    place("preferences of the sound", &[Open("app.preferences"), Tab("sound")]),
    place("preferences of the controls", &[Open("app.preferences"), Tab("controls")]),
    place("result of a challenge", &[Start(challenged), Act("end-game")]),
    place("comparison", &[Start(challenged), Act("end-game"), Act("compare")]),
    place("high scores", &[Record(|| ended(Mode::Arcade)), Start(|| built(Mode::Classic)), Act("end-game"), App("scores")]),
    place("records", &[App("scores")]),
    place("about", &[Open("app.about")]),
    place("question", &[Open("win.reset::scores")]),
];

const fn place(name: &'static str, steps: &'static [Step]) -> Place {
    Place { name, steps }
}

/// Gives the player a first chapter that is won, and more levels of their own than one page holds.
pub fn furnish(desktop: &Desktop) {
    let data =
        |file: &str, text: &str| desktop.write(&format!(".local/share/spillway/{file}"), text);
    data(
        "progress.json",
        r#"{"timed": {"levels": {"6": {"score": 1}}}}"#,
    );
    for number in 1..=11 {
        let text = "needs 2\ndelay 16 s\ntile 2 s\nstars 500 900\n+----+\n|>...|\n|....|\n|....|\n|....|\n+----+";
        data(&format!("levels/{number}.spillway-level"), text);
    }
    desktop.add_things_to_bring_back();
    desktop.write(
        ".config/gtk-4.0/settings.ini",
        "[Settings]\ngtk-enable-animations=false\n",
    );
}

fn game(mode: Mode) -> Game {
    let id = Game::id_from(rand::random());
    Game::new(Setup::new(mode, 1, GameSettings::DEFAULT), id)
}

fn begun(mode: Mode) -> Game {
    let mut game = game(mode);
    game.apply(Command::Place(Pos::new(5, 6)), &mut Vec::new());
    game
}

/// With a pipe that scores.
fn built(mode: Mode) -> Game {
    let mut game = game(mode);
    while let Some((_, command @ Command::Place(_))) = planner::hint(&game.scene()) {
        game.apply(command, &mut Vec::new());
        game.advance(500, &mut Vec::new());
    }
    game
}

fn ended(mode: Mode) -> Game {
    let mut game = built(mode);
    game.give_up(&mut Vec::new());
    game
}

fn solved_puzzle() -> Game {
    let mut game = Game::new(Setup::of_puzzle(PuzzleId::Named(1)), 1);
    planner::play(&mut game, planner::Skill::Best);
    game
}

fn first_board_won() -> Game {
    let mut game = game(Mode::Watershed);
    planner::play_round(&mut game, planner::Skill::Best);
    game
}

fn challenged() -> Game {
    let ghost = Challenge::of(&ended(Mode::Daily).record()).unwrap().ghost;
    Arc::new(ghost).race(Game::id_from(rand::random())).unwrap()
}
