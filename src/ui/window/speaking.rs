//! What the window says through a screen reader.

use std::time::Duration;

use adw::subclass::prelude::*;

use super::Window;
use crate::game::{Phase, Scene};
use crate::ui::session::Update;
use crate::words;

/// Said with a change of focus, a message would be cut short or read twice.
const AFTER_FOCUS: Duration = Duration::from_millis(300);

impl Window {
    /// `arrived` is whether the focus has just been put on the board.
    pub(super) fn speak_of(&self, update: &Update, arrived: bool) {
        let scene = &update.scene;
        if update.paused || update.watching.is_some() {
            return self.imp().briefing.stop();
        }
        if arrived && scene.phase == Phase::Playing {
            (self.imp().briefing).start(AFTER_FOCUS, self, |window| window.answer(words::briefing));
        }
        let news = (update.events.iter()).filter_map(|event| words::spoken(event, scene));
        let message = words::sentences(news);
        if !message.is_empty() {
            self.say(&message);
        }
    }

    /// Answers a question about what is on the board.
    pub(super) fn answer(&self, question: fn(&Scene) -> String) {
        if let Some(scene) = self.session().scene() {
            self.say(&question(&scene));
        }
    }

    pub(super) fn say(&self, message: &str) {
        self.imp().briefing.stop();
        self.imp().voice.say(self.as_ref(), message);
    }
}
