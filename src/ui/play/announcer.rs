//! What is said of play through a screen reader.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use crate::clock::Timer;
use crate::game::{Phase, Scene};
use crate::model::{Players, Update};
use crate::orientation::Orientation;
use crate::ui::board::BoardView;
use crate::{ui, words};

/// Said with a change of focus, a message would be cut short or read twice. A new board
/// takes Orca this long to take in.
const AFTER_FOCUS: Duration = Duration::from_millis(1000);

pub struct Announcer {
    board: BoardView,
    players: Players,
    briefing: Timer,
    /// That of a board which the briefing has yet to name.
    heading: Cell<Option<String>>,
}

impl Announcer {
    pub fn new(board: &BoardView, players: &Players) -> Rc<Self> {
        Rc::new(Self {
            board: board.clone(),
            players: players.clone(),
            briefing: Timer::default(),
            heading: Cell::default(),
        })
    }

    /// The next briefing begins with it, as nothing else would say which board this is.
    pub fn name_board(&self, heading: String) {
        self.heading.set(Some(heading));
    }

    /// `arrived` is whether the focus has just been put on the board.
    pub fn update(self: &Rc<Self>, update: &Update, arrived: bool) {
        let scene = &update.scene;
        if update.paused || update.watching.is_some() {
            return self.briefing.stop();
        }
        if arrived && scene.phase == Phase::Playing {
            self.briefing.start(AFTER_FOCUS, self, |announcer| {
                announcer.answer(|scene, orientation| {
                    let heading = announcer.heading.take();
                    words::sentences(
                        heading
                            .into_iter()
                            .chain([words::briefing(scene, orientation)]),
                    )
                })
            });
        }
        let orientation = self.board.orientation();
        let of_news = update
            .news
            .iter()
            .map(|news| words::spoken_news(*news, scene));
        let of_events = update
            .events
            .iter()
            .map(|event| words::spoken(event, scene, orientation));
        let of_tray = words::spoken_tray_move(&update.events, scene, orientation);
        self.say(&words::sentences(
            [of_tray]
                .into_iter()
                .chain(of_events)
                .chain(of_news)
                .flatten(),
        ));
    }

    /// Answers a question about what is on the board.
    pub fn answer(&self, question: impl FnOnce(&Scene, Orientation) -> String) {
        if let Some(scene) = self.players.scene() {
            self.say(&question(&scene, self.board.orientation()));
        }
    }

    pub fn say(&self, message: &str) {
        if !message.is_empty() {
            self.briefing.stop();
            ui::say(&self.board, message);
        }
    }
}
