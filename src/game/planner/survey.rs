//! What the planner reads from a scene before it looks for a route.

use super::map::{CellSet, Map};
use super::prospects::Prospects;
use crate::game::{Millis, Piece, Round, Rules, Scene, Side, Terms};

/// Stands for the wait of an untimed round.
const ENDLESS_WAIT_MS: Millis = 24 * 60 * 60 * 1000;
/// How many pieces beyond Needs the planner lays for the score.
const EXTRA_PIECES: u32 = 8;
/// With this many moves for each piece that Needs asks, only the win matters.
const TIGHT_MOVES_PER_PIECE: f32 = 1.4;
/// With this many, points count in full.
const AMPLE_MOVES_PER_PIECE: f32 = 2.4;

pub struct Survey<'a> {
    pub round: &'a Round,
    pub map: Map,
    pub prospects: Prospects,
    /// The side by which the water will leave the cell that it is in.
    pub heading: Side,
    /// The time until it does.
    pub water_ms: Millis,
    pub has_outlet: bool,
    /// The fixtures that the goals ask for.
    pub required: CellSet,
    /// Whether the pipe wins as it lies.
    pub is_safe: bool,
    /// How many more filled pieces are worth planning for, those beyond Needs included.
    pub wanted: u32,
    /// From 0, when there is no move to spare, to 1, when there is time to play for points.
    pub ease: f32,
    pace_ms: Millis,
    /// What is left of this player's replacement.
    held_up_ms: Millis,
}

impl<'a> Survey<'a> {
    pub fn new(scene: &'a Scene, played: &[Piece], pace_ms: Millis) -> Self {
        let round = &scene.round;
        let water = round
            .path()
            .last()
            .copied()
            .unwrap_or_else(|| round.source_step());
        let has_outlet = round.board().has_outlet();
        let is_safe = round.wins_as_it_lies();

        let pace_ms = pace_ms.max(1);
        let map = Map::new(round, water.pos, is_safe);
        let mut required = CellSet::default();
        for (id, _) in map
            .cells()
            .filter(|(_, cell)| round.terms().goals.ask_for(cell.tile))
        {
            required.insert(id);
        }
        Self {
            round,
            map,
            required,
            prospects: Prospects::new(scene, played),
            heading: water.exit,
            water_ms: time_to_next_cell(round),
            has_outlet,
            is_safe,
            wanted: round
                .terms()
                .needs
                .saturating_add(EXTRA_PIECES)
                .saturating_sub(round.filled() as u32),
            ease: if is_safe {
                1.0
            } else {
                ease(round.terms(), pace_ms)
            },
            pace_ms,
            held_up_ms: round.replacement_of(scene.seat).map_or(0, |(_, left)| left),
        }
    }

    pub fn rules(&self) -> &'a Rules {
        self.round.rules()
    }

    pub fn is_at_ease(&self) -> bool {
        self.ease >= 0.5
    }

    /// How many moves can be made in less than `time_ms` from now.
    pub fn moves_within(&self, time_ms: Millis) -> usize {
        let moves = time_ms
            .saturating_sub(self.held_up_ms)
            .div_ceil(self.pace_ms);
        usize::try_from(moves).unwrap_or(usize::MAX)
    }
}

pub fn time_to_next_cell(round: &Round) -> Millis {
    match round.water_progress() {
        None => ENDLESS_WAIT_MS,
        Some((elapsed, total)) if round.has_started() => total - elapsed,
        // The water has yet to fill the source.
        Some((elapsed, total)) => total - elapsed + round.terms().tile_ms,
    }
}

fn ease(terms: Terms, pace_ms: Millis) -> f32 {
    let needs = terms.needs.max(1) as f32;
    let time_ms = terms.delay_ms.unwrap_or(ENDLESS_WAIT_MS) as f32 + needs * terms.tile_ms as f32;
    let spare = time_ms / pace_ms as f32 / needs - TIGHT_MOVES_PER_PIECE;
    (spare / (AMPLE_MOVES_PER_PIECE - TIGHT_MOVES_PER_PIECE)).clamp(0.0, 1.0)
}
