//! Turns the session's updates into sound.

use gtk::prelude::*;

use crate::game::{Event, News, Phase, Pos, Round};
use crate::model::Update;
use crate::orientation::Orientation;
use crate::preferences::Preferences;
use crate::sound::{Sound, Speaker, gains};

pub struct Sounds {
    preferences: Preferences,
    speaker: Speaker,
}

impl Sounds {
    pub fn new(preferences: &Preferences) -> Self {
        Self {
            preferences: preferences.clone(),
            speaker: Speaker::default(),
        }
    }

    /// Lets go of the audio device, which would keep waking the process.
    pub fn rest(&self) {
        self.speaker.rest();
    }

    /// `across` is where it is heard from, between 0 on the left and 1 on the right.
    pub fn play(&self, sound: Sound, across: f32) {
        let volume = self.preferences.int("volume") as f32 / 100.0;
        if self.preferences.boolean("sound") && volume > 0.0 {
            let is_mono = self.preferences.boolean("mono");
            let across = if is_mono { 0.5 } else { across };
            self.speaker.play(sound, gains(across, volume));
        }
    }

    pub fn update(&self, update: &Update, orientation: Orientation) {
        let round = &update.scene.round;
        let place_of_news = |news| match news {
            News::CountdownTick => round.board().source().0,
            _ => round.open_end().pos,
        };
        let of_event = |event| Some((Sound::of(event, &update.scene)?, place_of(event, round)));
        let of_news = |news: &News| Some((Sound::of_news(*news)?, place_of_news(*news)));
        let of_events = update.events.iter().filter_map(of_event);
        let mut effects = Vec::from_iter(of_events.chain(update.news.iter().filter_map(of_news)));
        // Many at once, as when the water runs out in one go, would add up to a blast.
        effects.drain(..effects.len().saturating_sub(2));
        for (sound, pos) in effects {
            let (columns, _) = orientation.size(round.board());
            let across = (orientation.pos_on_screen(pos).column as f32 + 0.5) / columns as f32;
            self.play(sound, across);
        }
        let stopped = update.watching.is_some_and(|watching| !watching.running);
        if update.paused || stopped || update.scene.phase != Phase::Playing {
            self.rest();
        }
    }
}

/// Where an event is heard from.
fn place_of(event: &Event, round: &Round) -> Pos {
    match *event {
        Event::Placed { pos, .. }
        | Event::Replaced { pos, .. }
        | Event::Misfit { pos, .. }
        | Event::TakenBack { pos, .. }
        | Event::Refused { pos, .. }
        | Event::Entered { pos, .. } => pos,
        Event::NearSpill | Event::Ended | Event::Pocketed | Event::Turned => round.open_end().pos,
        Event::FastFlowAsked(_) | Event::FastFlow | Event::WaterStarted => round
            .path()
            .last()
            .map_or(round.board().source().0, |step| step.pos),
    }
}
