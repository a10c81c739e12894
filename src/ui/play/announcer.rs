//! What is said of play through a screen reader.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use gtk::prelude::*;

use crate::clock::Timer;
use crate::game::{Command, Phase};
use crate::i18n::gettext;
use crate::model::{Cause, Model, Response, Session, Update};
use crate::orientation::Orientation;
use crate::preferences::Preferences;
use crate::ui::board::BoardView;
use crate::{ui, words};

/// Said with a change of focus, a message would be cut short or read twice. A new board
/// takes Orca this long to take in.
const AFTER_FOCUS: Duration = Duration::from_millis(1000);

pub struct Announcer {
    board: BoardView,
    session: Session,
    preferences: Preferences,
    briefing: Timer,
    /// Whether the briefing has yet to say which board this is.
    is_board_new: Cell<bool>,
    /// The lines of advice that have been said. Each is said once, as the water is coming.
    advice_said: RefCell<HashSet<String>>,
}

impl Announcer {
    pub fn new(board: &BoardView, model: &Model) -> Rc<Self> {
        Rc::new(Self {
            board: board.clone(),
            session: model.session.clone(),
            preferences: model.preferences.clone(),
            briefing: Timer::default(),
            is_board_new: Cell::default(),
            advice_said: RefCell::default(),
        })
    }

    /// `arrived` is whether the focus has just been put on the board.
    pub fn update(self: &Rc<Self>, update: &Update, arrived: bool) {
        if update.cause.is_new_board() {
            self.is_board_new.set(true);
        }
        if update.paused || update.watching.is_some() {
            return self.briefing.stop();
        }
        if arrived && update.scene.phase == Phase::Playing {
            (self.briefing).start(AFTER_FOCUS, self, |it| {
                it.answer(|update, _| it.brief(update))
            });
        }
        let orientation = self.board.orientation();
        let mut scene = update.scene.clone();
        // Scanning is about to pick a piece of its own, which is said then.
        scene.held.take_if(|_| self.preferences.boolean("scanning"));
        let of_events = words::of(scene.round.supply()).spoken(&update.events, &scene, orientation);
        let of_news = (update.news.iter()).filter_map(|news| words::spoken_news(*news, &scene));
        let of_race = update.race_news.map(words::race_news);
        let message = words::sentences([of_events].into_iter().chain(of_news).chain(of_race));
        if !message.is_empty() {
            self.say(&self.with_new_advice(message, update));
        }
        if let Cause::Response(response) = update.cause {
            self.say(&spoken(response, update, orientation).unwrap_or_default());
        }
    }

    fn brief(&self, update: &Update) -> String {
        let Update { scene, heading, .. } = update;
        let name = [heading.title.clone(), heading.subtitle.clone()];
        let name = self
            .is_board_new
            .take()
            .then_some(name)
            .into_iter()
            .flatten();
        let briefing = words::of(scene.round.supply()).briefing(scene, self.board.orientation());
        let to_beat = update
            .standing
            .map(|it| words::finishes(&it))
            .map(|[_, theirs]| theirs);
        let feat = update.feat.map(words::spoken_feat);
        let said = name.chain(to_beat).chain(feat).chain([briefing]);
        self.with_new_advice(words::sentences(said), update)
    }

    /// `message`, and then the line over the board if that has never been said.
    fn with_new_advice(&self, message: String, update: &Update) -> String {
        let scene = &update.scene;
        // The lines of Rewind and of a game for two are told in words of their own.
        let is_told = scene.rewind_advice.is_some() || scene.seating().has_two_players();
        let advice = update.advice().filter(|line| {
            !is_told
                && self.advice_said.borrow_mut().insert(line.clone())
                && !message.contains(line)
        });
        words::sentences([message].into_iter().chain(advice))
    }

    /// Answers a question about what is on the board.
    pub fn answer(&self, question: impl FnOnce(&Update, Orientation) -> String) {
        if let Some(update) = self.session.latest() {
            self.say(&question(&update, self.board.orientation()));
        }
    }

    pub fn say(&self, message: &str) {
        if !message.is_empty() {
            self.briefing.stop();
            ui::say(&self.board, message);
        }
    }
}

fn spoken(response: Response, update: &Update, orientation: Orientation) -> Option<String> {
    let scene = &update.scene;
    match response {
        Response::QueueChosen => Some(words::chosen_queue(scene, orientation)),
        Response::PiecePicked => words::held_piece(scene, orientation),
        Response::Hinted {
            command: Command::Place(pos),
            ..
        } => {
            let template = gettext("Hint: column {column}, row {row}");
            Some(words::located(
                template,
                orientation.pos_on_screen(pos),
                &[],
            ))
        }
        Response::Hinted { command, .. } => Some(words::hint_to(command)),
        Response::Explained(pos) => Some(words::sentences(words::answer_about(&scene.round, pos))),
        Response::PickingToExplain => update.hands.is_picking_to_explain.then(words::pick_a_cell),
        Response::HintedBySolver(hint) => Some(words::spoken_puzzle_hint(hint, scene, orientation)),
        Response::NothingToHint => Some(words::no_hint(&scene.round)),
        Response::Warned(player) => Some(words::fast_flow_warning(&scene.round, player)),
        Response::CursorMoved(_) => None,
    }
}
