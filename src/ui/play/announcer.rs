//! What is said of play through a screen reader.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use crate::clock::Timer;
use crate::game::{Phase, Scene};
use crate::model::{Coach, Model, Players, Update};
use crate::orientation::Orientation;
use crate::ui::board::BoardView;
use crate::{ui, words};

/// Said with a change of focus, a message would be cut short or read twice. A new board
/// takes Orca this long to take in.
const AFTER_FOCUS: Duration = Duration::from_millis(1000);

pub struct Announcer {
    board: BoardView,
    players: Players,
    coach: Rc<Coach>,
    briefing: Timer,
    /// That of a board which the briefing has yet to name.
    heading: Cell<Option<String>>,
    /// The lines of advice that have been said. Each is said once, as the water is coming.
    advice_said: RefCell<HashSet<String>>,
}

impl Announcer {
    pub fn new(board: &BoardView, model: &Model) -> Rc<Self> {
        Rc::new(Self {
            board: board.clone(),
            players: model.players.clone(),
            coach: model.coach.clone(),
            briefing: Timer::default(),
            heading: Cell::default(),
            advice_said: RefCell::default(),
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
                    let heading = announcer.heading.take().into_iter();
                    let briefing = heading.chain([words::briefing(scene, orientation)]);
                    announcer.with_new_advice(words::sentences(briefing), scene)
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
        let said = [of_tray].into_iter().chain(of_events).chain(of_news);
        let message = words::sentences(said.flatten());
        if !message.is_empty() {
            self.say(&self.with_new_advice(message, scene));
        }
    }

    /// `message`, and then the line over the board if that has never been said.
    fn with_new_advice(&self, message: String, scene: &Scene) -> String {
        // The lines of Rewind and of a game for two are told in words of their own.
        let is_told = scene.rewind_advice.is_some() || scene.seating().has_two_players();
        let advice = words::advice(scene, self.coach.gives_tips()).filter(|line| {
            !is_told
                && self.advice_said.borrow_mut().insert(line.clone())
                && !message.contains(line)
        });
        words::sentences([message].into_iter().chain(advice))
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
