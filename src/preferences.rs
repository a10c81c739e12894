//! The GSettings keys, as the game's own types.

use gtk::gio;
use gtk::prelude::*;

use crate::assets;
use crate::game::planner::Skill;
use crate::game::{FlowSpeed, GameSettings, Mode, Pace};

#[derive(Debug, Clone)]
pub struct Preferences(gio::Settings);

impl Preferences {
    pub fn open() -> Result<Self, String> {
        let settings =
            gio::Settings::new_full(&assets::schema()?, gio::SettingsBackend::NONE, None);
        Ok(Self(settings))
    }

    /// Preferences that start as the defaults, and are kept nowhere.
    #[cfg(test)]
    pub fn in_memory() -> Self {
        let source = gio::SettingsSchemaSource::from_directory(env!("OUT_DIR"), None, false);
        let schema = source
            .unwrap()
            .lookup(crate::config::APP_ID, false)
            .unwrap();
        Self(gio::Settings::new_full(
            &schema,
            Some(&gio::memory_settings_backend_new()),
            None,
        ))
    }

    /// What a new game starts with.
    pub fn game_settings(&self) -> GameSettings {
        let delay_ms = u64::from(self.int("delay").unsigned_abs()) * 1000;
        let speed = FlowSpeed::ALL.get(self.enum_("flow-speed").unsigned_abs() as usize);
        GameSettings {
            delay_ms: (!self.boolean("untimed")).then_some(delay_ms),
            speed: speed.copied().unwrap_or(GameSettings::DEFAULT.speed),
            queue_length: self.int("queue-length").unsigned_abs() as usize,
            pace: Pace::from_id(&self.string("pace")).unwrap_or(GameSettings::DEFAULT.pace),
            companion: Skill::from_id(&self.string("second-player")),
            long_countdowns: false,
        }
    }

    /// `settings`, with the one that `key` stands for as it is now. `None` for any other key.
    pub fn applied_to(&self, mut settings: GameSettings, key: &str) -> Option<GameSettings> {
        let preferred = self.game_settings();
        match key {
            "delay" | "untimed" => settings.delay_ms = preferred.delay_ms,
            "flow-speed" => settings.speed = preferred.speed,
            "pace" => settings.pace = preferred.pace,
            "queue-length" => settings.queue_length = preferred.queue_length,
            _ => return None,
        }
        Some(settings)
    }

    /// `None` is untimed.
    pub fn choose_pace(&self, pace: Option<Pace>) {
        if let Some(pace) = pace {
            self.remember("pace", pace.id());
        }
        self.remember("untimed", pace.is_none());
    }

    /// That of Watershed. It may not be open yet.
    pub fn grade(&self) -> u32 {
        self.int("grade").unsigned_abs()
    }

    pub fn last_mode(&self) -> Mode {
        Mode::listed_with_id(&self.string("last-mode")).unwrap_or(Mode::Classic)
    }

    /// Writes a key if that changes it. A key that the system has locked stays as it is.
    pub fn remember(&self, key: &str, value: impl Into<glib::Variant>) {
        let value = value.into();
        let allowed = self
            .settings_schema()
            .is_some_and(|s| s.key(key).range_check(&value));
        if allowed && self.value(key) != value {
            let _ = self.set_value(key, &value);
        }
    }
}

impl std::ops::Deref for Preferences {
    type Target = gio::Settings;

    fn deref(&self) -> &gio::Settings {
        &self.0
    }
}
