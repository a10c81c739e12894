//! Turns the session's updates into sound.

use std::cell::Cell;

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::game::Phase;
use crate::model::Update;
use crate::sound::{Sound, Speaker};

/// The countdown ticks for its last few seconds.
const TICKING_SECONDS: u64 = 3;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Sounds)]
    pub struct Sounds {
        #[property(get, set)]
        pub enabled: Cell<bool>,
        pub speaker: Speaker,
        pub seconds_left: Cell<Option<u64>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Sounds {
        const NAME: &str = "SpillwaySounds";
        type Type = super::Sounds;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Sounds {}
}

glib::wrapper! {
    pub struct Sounds(ObjectSubclass<imp::Sounds>);
}

impl Default for Sounds {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Sounds {
    /// Lets go of the audio device, which would keep waking the process.
    pub fn rest(&self) {
        self.imp().speaker.rest();
    }

    pub fn update(&self, update: &Update) {
        let (imp, round) = (self.imp(), &update.scene.round);
        let seconds = round.countdown().map(|left| left.div_ceil(1000));
        let ticked = imp.seconds_left.replace(seconds) != seconds && !update.new_board;
        let tick = seconds.filter(|seconds| ticked && *seconds <= TICKING_SECONDS);

        let mut effects: Vec<_> = (update
            .events
            .iter()
            .filter_map(|event| Sound::of(event, round)))
        .chain(tick.map(|_| Sound::Countdown))
        .collect();
        // Many at once, as when the water runs out in one go, would add up to a blast.
        effects.drain(..effects.len().saturating_sub(2));
        for effect in effects.into_iter().filter(|_| self.enabled()) {
            imp.speaker.play(effect);
        }
        let stopped = update.watching.is_some_and(|watching| !watching.running);
        if update.paused || stopped || update.scene.phase != Phase::Playing {
            self.rest();
        }
    }
}
