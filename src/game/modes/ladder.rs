//! Bare boards from a seed, each harder than the last. Any endless mode can use them.

use crate::game::dice::{Dice, Stream};
use crate::game::{Board, GameSettings, Level, Millis, Pos, Rules, Side, Terms};

pub struct Ladder {
    pub rules: &'static Rules,
    pub columns: usize,
    pub rows: usize,
    pub source_on_border: bool,
    pub first_needs: u32,
    pub needs_step: u32,
    pub most_needs: u32,
    /// Each level's delay, as a share of the one before.
    pub delay_percent: u64,
    pub tile_percent: u64,
}

impl Ladder {
    const SHORTEST_DELAY_MS: Millis = 5000;
    const SHORTEST_TILE_MS: Millis = 400;

    pub fn level(&self, seed: u64, number: u32, settings: GameSettings) -> Level {
        Level {
            number,
            board: self.board(seed, number),
            terms: self.terms(number, settings),
            rules: self.rules,
            name: String::new(),
        }
    }

    fn terms(&self, level: u32, settings: GameSettings) -> Terms {
        let needs = self.first_needs + self.needs_step * level.saturating_sub(1);
        let delay_ms = settings
            .delay_ms
            .map(|first| shrunk(level, first, self.delay_percent, Self::SHORTEST_DELAY_MS));
        let tile_ms = shrunk(
            level,
            settings.speed.tile_ms(),
            self.tile_percent,
            Self::SHORTEST_TILE_MS,
        );
        Terms::new(needs.min(self.most_needs), delay_ms, tile_ms)
    }

    fn board(&self, seed: u64, level: u32) -> Board {
        let mut dice = Dice::new(seed, level, Stream::Board);
        loop {
            let pos = Pos::new(dice.below(self.columns), dice.below(self.rows));
            let room_towards = |side| match side {
                Side::Up => pos.row,
                Side::Right => self.columns - 1 - pos.column,
                Side::Down => self.rows - 1 - pos.row,
                Side::Left => pos.column,
            };
            let suits = |heading: &Side| {
                let backs_onto_border = room_towards(heading.opposite()) == 0;
                room_towards(*heading) >= 2 && (backs_onto_border || !self.source_on_border)
            };
            let headings: Vec<_> = Side::ALL.into_iter().filter(suits).collect();
            if let Some(&heading) = headings.get(dice.below(headings.len())) {
                return Board::new(self.columns, self.rows, pos, heading);
            }
        }
    }
}

/// What a time of level 1 has become by `level`. Each step rounds down, so this is not a power.
pub fn shrunk(level: u32, first: Millis, percent: u64, floor: Millis) -> Millis {
    (1..level).fold(first, |ms, _| (ms * percent / 100).max(floor.min(first)))
}
