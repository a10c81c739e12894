//! Tells the sound what is going on: the session's updates, the screen, the preferences and the player's presence.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use gtk::gio::prelude::*;

use super::{Cause, Navigator, Screen, Session, Update};
use crate::clock::{Clock, Timer};
use crate::game::{Millis, Scenery, campaign};
use crate::orientation::Orientation;
use crate::preferences::Preferences;
use crate::signal;
use crate::sound::{Order, Sound, Theme, Volumes};

/// A theme waits this long, so that it neither slows the launch nor starts on a page that is only passed through.
const THEME_DELAY: Duration = Duration::from_millis(700);
/// The start page and the map are seen between all the levels. Their themes come no more often than this.
const THEME_REST: Duration = Duration::from_secs(10 * 60);
/// How often the music is told the time, while nothing happens.
const FOLLOW_EVERY_MS: Millis = 500;
const STIR_EVERY: Duration = Duration::from_secs(1);

pub struct Soundtrack {
    speaker: Box<dyn Fn(Order)>,
    session: Session,
    navigator: Rc<Navigator>,
    preferences: Preferences,
    /// As the speaker was last told. Until the sound is first on, it is told nothing.
    volumes: Cell<Option<Volumes>>,
    is_upright: Cell<bool>,
    is_away: Cell<bool>,
    /// Whether the speaker has yet to be told of the board in view.
    is_board_new: Cell<bool>,
    /// The round's time when the music was last told it, while that follows.
    followed_to: Cell<Option<Millis>>,
    /// The themes that have been played, with when, in microseconds.
    recited: RefCell<Vec<(Theme, i64)>>,
    theme: Timer,
    stirred_at: Cell<Option<i64>>,
}

impl Soundtrack {
    pub(super) fn follow(
        navigator: &Rc<Navigator>,
        preferences: &Preferences,
        clock: Rc<dyn Clock>,
        speaker: Box<dyn Fn(Order)>,
    ) -> Rc<Self> {
        let soundtrack = Rc::new(Self {
            speaker,
            session: navigator.session.clone(),
            navigator: navigator.clone(),
            preferences: preferences.clone(),
            volumes: Cell::default(),
            is_upright: Cell::default(),
            is_away: Cell::default(),
            is_board_new: Cell::default(),
            followed_to: Cell::default(),
            recited: RefCell::default(),
            theme: Timer::on(clock),
            stirred_at: Cell::default(),
        });
        soundtrack
            .session
            .follow(&soundtrack, |it, update| it.update(update));
        signal::follow(&soundtrack, &navigator.changes, "changed", Self::arrive);
        for key in ["sound", "volume", "music-volume", "mono"] {
            let changed = format!("changed::{key}");
            signal::follow(&soundtrack, &**preferences, &changed, move |it| {
                it.adjust(key)
            });
        }
        soundtrack.set_volumes();
        soundtrack.arrive();
        soundtrack
    }

    /// Whether a wide board stands upright, which changes what is on the left.
    pub fn set_upright(&self, is_upright: bool) {
        self.is_upright.set(is_upright);
    }

    /// There is no music while the player is in another program.
    pub fn set_away(&self, is_away: bool) {
        if !self.is_away.replace(is_away) && is_away {
            self.hush();
        }
    }

    /// The player seems about to move. A sleeping device needs a moment to wake.
    pub fn stir(&self) {
        let now = self.theme.clock().monotonic();
        let is_due = self
            .stirred_at
            .get()
            .is_none_or(|at| now - at >= STIR_EVERY.as_micros() as i64);
        let can_move = |update: Rc<Update>| {
            update.scene.takes_moves() && !update.paused && update.watching.is_none()
        };
        if is_due
            && self.is_on()
            && !self.is_away.get()
            && self.session.latest().is_some_and(can_move)
        {
            self.stirred_at.set(Some(now));
            (self.speaker)(Order::Stir);
        }
    }

    fn is_on(&self) -> bool {
        self.volumes.get().is_some_and(|volumes| volumes.all > 0.0)
    }

    fn has_music(&self) -> bool {
        self.is_on()
            && !self.is_away.get()
            && self
                .volumes
                .get()
                .is_some_and(|volumes| volumes.music > 0.0)
    }

    fn set_volumes(&self) {
        let share = |key| self.preferences.int(key) as f32 / 100.0;
        let volumes = Volumes {
            all: if self.preferences.boolean("sound") {
                share("volume")
            } else {
                0.0
            },
            music: share("music-volume"),
            is_mono: self.preferences.boolean("mono"),
            ..Volumes::FULL
        };
        if volumes.all > 0.0 || self.volumes.get().is_some() {
            self.volumes.set(Some(volumes));
            (self.speaker)(Order::Set(volumes));
        }
    }

    /// A volume that has been changed is heard at once, though the game is paused behind the dialog.
    fn adjust(&self, key: &str) {
        let before = self.volumes.get();
        self.set_volumes();
        if !self.has_music() {
            self.hush();
        }
        if before == self.volumes.get() || !self.is_on() || self.is_away.get() {
            return;
        }
        let scenery = self
            .session
            .latest()
            .map(|it| it.scene.round.board().scenery);
        match key {
            "music-volume" if self.has_music() => {
                self.followed_to.set(None);
                (self.speaker)(Order::Recite(Theme::Of(scenery.unwrap_or_default()), 2))
            }
            "sound" | "volume" => (self.speaker)(Order::Play(Sound::Place, 0.5)),
            _ => {}
        }
    }

    fn hush(&self) {
        self.followed_to.set(None);
        if self.volumes.get().is_some() {
            (self.speaker)(Order::Hush);
        }
    }

    fn arrive(self: &Rc<Self>) {
        // A theme may run on over the next page, but a round's music ends with its board.
        if self.followed_to.get().is_some() {
            self.hush();
        }
        match theme_of(&self.navigator.screen()) {
            Some(_) => self.theme.start(THEME_DELAY, self, |it| it.recite()),
            None => self.theme.stop(),
        }
    }

    fn recite(&self) {
        let now = self.theme.clock().monotonic();
        let mut recited = self.recited.borrow_mut();
        recited.retain(|(theme, at)| {
            matches!(theme, Theme::Start | Theme::Map) && now - at < THEME_REST.as_micros() as i64
        });
        let is_fresh = |theme: &Theme| recited.iter().all(|(other, _)| other != theme);
        if let Some(theme) = theme_of(&self.navigator.screen()).filter(is_fresh)
            && self.has_music()
        {
            recited.push((theme, now));
            (self.speaker)(Order::Recite(theme, usize::MAX));
        }
    }

    fn update(&self, update: &Update) {
        let scene = &update.scene;
        if update.cause.is_new_board() {
            self.is_board_new.set(true);
            self.followed_to.set(None);
        }
        if !self.is_on() {
            return;
        }
        if self.is_board_new.take() {
            (self.speaker)(Order::Begin(scene.clone().into()));
        }
        let orientation = Orientation::of(scene.round.board(), self.is_upright.get());
        for (sound, across) in Sound::all_of(scene, &update.events, &update.news, orientation) {
            (self.speaker)(Order::Play(sound, across));
        }
        if matches!(
            update.cause,
            Cause::Response(_) | Cause::Opened | Cause::NextRound
        ) {
            self.stir();
        }
        if self.keeps_time(update) && self.has_music() {
            self.keep_up(update);
        } else if self.followed_to.get().is_some() || update.cause == Cause::Pause && update.paused
        {
            self.hush();
        }
    }

    /// Whether the round's time passes as the listener's does.
    fn keeps_time(&self, update: &Update) -> bool {
        match update.watching {
            Some(it) => (it.running || it.time == it.length) && self.session.replay_speed() <= 1,
            None => !update.paused && !update.scene.awaits_start,
        }
    }

    fn keep_up(&self, update: &Update) {
        let clock = update.scene.round.clock();
        let is_due = self
            .followed_to
            .get()
            .is_none_or(|last| clock >= last + FOLLOW_EVERY_MS);
        if is_due || !update.events.is_empty() {
            self.followed_to.set(Some(clock));
            let scenes = update.on_the_way.iter().chain([&update.scene]);
            (self.speaker)(Order::Follow(scenes.cloned().collect()));
        }
    }
}

fn theme_of(screen: &Screen) -> Option<Theme> {
    match *screen {
        Screen::Start => Some(Theme::Start),
        Screen::LevelMap => Some(Theme::Map),
        Screen::ChapterEnding(chapter) if chapter + 1 == campaign::CHAPTERS => Some(Theme::Ending),
        Screen::ChapterOpening(chapter) | Screen::ChapterEnding(chapter) => {
            Some(Theme::Of(Scenery::of_chapter(chapter)))
        }
        _ => None,
    }
}
