//! What is said through a screen reader.

use std::rc::Rc;
use std::time::Duration;

use glib::WeakRef;
use gtk::prelude::*;

use crate::game::{Phase, Scene};
use crate::model::{Session, Timer, Update};
use crate::orientation::Orientation;
use crate::ui::compat::Voice;
use crate::words;

/// Said with a change of focus, a message would be cut short or read twice.
const AFTER_FOCUS: Duration = Duration::from_millis(300);

pub struct Announcer {
    window: WeakRef<gtk::Window>,
    session: Session,
    voice: Voice,
    briefing: Timer,
}

impl Announcer {
    pub fn new(window: &gtk::Window, session: &Session) -> Rc<Self> {
        Rc::new(Self {
            window: window.downgrade(),
            session: session.clone(),
            voice: Default::default(),
            briefing: Timer::default(),
        })
    }

    /// `arrived` is whether the focus has just been put on the board.
    pub fn update(self: &Rc<Self>, update: &Update, arrived: bool) {
        let scene = &update.scene;
        if update.paused || update.watching.is_some() {
            return self.briefing.stop();
        }
        if arrived && scene.phase == Phase::Playing {
            (self.briefing).start(AFTER_FOCUS, self, |announcer| {
                announcer.answer(words::briefing)
            });
        }
        let news = (update.events.iter())
            .filter_map(|event| words::spoken(event, scene, self.orientation()));
        let message = words::sentences(news);
        if !message.is_empty() {
            self.say(&message);
        }
    }

    /// Answers a question about what is on the board.
    pub fn answer(&self, question: fn(&Scene, Orientation) -> String) {
        if let Some(scene) = self.session.scene() {
            self.say(&question(&scene, self.orientation()));
        }
    }

    fn orientation(&self) -> Orientation {
        self.window
            .upgrade()
            .and_downcast::<super::Window>()
            .map(|window| window.orientation())
            .unwrap_or_default()
    }

    pub fn say(&self, message: &str) {
        self.briefing.stop();
        if let Some(window) = self.window.upgrade() {
            self.voice.say(&window, message);
        }
    }
}
