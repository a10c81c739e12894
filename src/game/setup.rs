//! All that a game starts from.

use super::{Day, GameKind, Settings};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub kind: GameKind,
    pub settings: Settings,
    /// The player picked the seed, and so may know what is coming.
    pub chosen_seed: bool,
}

impl Setup {
    pub fn new(kind: GameKind, preferred: Settings) -> Self {
        Self {
            kind,
            settings: kind.settings(preferred),
            chosen_seed: false,
        }
    }

    pub fn on_chosen_seed(self) -> Self {
        Self {
            chosen_seed: true,
            ..self
        }
    }

    /// Another try: with new pieces from `seed`, except that a day always deals the same.
    ///
    /// A day that is over is then played as a chosen one, which does not count for the streak.
    pub fn retry(self, seed: u64, today: Day, preferred: Settings) -> Self {
        let kind = match self.kind {
            GameKind::Classic { .. }
            | GameKind::Arcade { .. }
            | GameKind::Marathon { .. }
            | GameKind::Together { .. }
            | GameKind::Versus { .. } => GameKind::new(self.kind.mode(), seed, 1),
            GameKind::Workshop { bag, .. } => GameKind::Workshop { seed, bag },
            GameKind::Campaign { level, .. } => GameKind::Campaign { level, seed },
            GameKind::Daily(_) => {
                let chosen_seed = self.chosen_seed || self.kind.is_past(today);
                return Self {
                    chosen_seed,
                    ..Self::new(self.kind, preferred)
                };
            }
        };
        Self::new(kind, preferred)
    }
}
