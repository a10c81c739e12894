//! A route that the water might take, and what each further cell adds to its cost.

use super::map::{CellId, CellSet, Map, MapCell};
use super::prospects::{Claims, Pick};
use super::survey::Survey;
use crate::game::{Fitting, Item, Millis, Piece, Side, Tile, WaterTiming};

/// For each piece towards Needs. Without it, a route that dawdles would look cheap.
const PROGRESS_GAIN: f32 = 1.0;
/// For each fixture that a goal asks for. It keeps the routes that have been there in the beam.
const GOAL_GAIN: f32 = 8.0;
const REPLACEMENT_COST: f32 = 0.4;
/// What a point is worth to a planner that is at its ease.
const GAIN_PER_POINT: f32 = 0.004;
/// For each piece beyond Needs, up to the number that is wanted.
const EXTRA_GAIN: f32 = 0.3;
/// What is added to that at ease.
const EXTRA_GAIN_AT_EASE: f32 = 0.4;
/// A hole beyond the winning point cannot lose the round, so only this much of its cost counts.
const STAKE_AFTER_WIN: f32 = 0.3;

/// The water's planned way through one cell.
#[derive(Debug, Clone, Copy)]
pub struct Leg {
    pub cell: CellId,
    pub exit: Side,
    /// The piece to lay, unless what lies there will do.
    pub pick: Option<Pick>,
}

/// Where a route has got to, and what it has used on the way.
#[derive(Debug, Clone, Copy)]
pub struct PlannedRoute {
    pub last: Leg,
    pub cost: f32,
    /// How many dry pieces it fills.
    pub filled: u32,
    visited: CellSet,
    /// The visited cells that hold a cross, or are sure to.
    crosses: CellSet,
    claims: Claims,
    /// The time until the water leaves the last cell.
    water_ms: Millis,
    timing: WaterTiming,
}

impl PlannedRoute {
    /// The route that ends where the water is.
    pub fn start(survey: &Survey) -> Self {
        let mut visited = CellSet::default();
        let mut crosses = CellSet::default();
        for (id, cell) in survey.map.cells() {
            if survey.round.is_wet(cell.pos) {
                visited.insert(id);
                if cell.tile.piece() == Some(Piece::Cross) {
                    crosses.insert(id);
                }
            }
        }
        Self {
            last: Leg {
                cell: Map::WATER,
                exit: survey.heading,
                pick: None,
            },
            cost: 0.0,
            filled: 0,
            visited,
            crosses,
            claims: Claims::default(),
            water_ms: survey.water_ms,
            timing: survey.round.timing(),
        }
    }

    /// Whether the round is won if the route is built.
    pub fn wins(&self, survey: &Survey) -> bool {
        let next = || Some(survey.map.cell(self.next_cell(survey)?).tile);
        self.filled >= survey.round.needs_left()
            && self.meets_goals(survey)
            && (!survey.has_outlet || next() == Some(Tile::Outlet))
    }

    pub fn meets_goals(&self, survey: &Survey) -> bool {
        self.visited.contains_all(survey.required)
    }

    /// Hands `found` each route that is one cell longer.
    pub fn branch(&self, survey: &Survey, mut found: impl FnMut(Self)) {
        let Some(id) = self.next_cell(survey) else {
            return;
        };
        let cell = survey.map.cell(id);
        let entry = self.last.exit.opposite();
        if self.visited.contains(id) {
            if self.crosses.contains(id) {
                found(self.crossing(survey, id));
            }
            return;
        }

        let entered = self.entering(survey, id);
        let exit_as_laid = cell.tile.piece().and_then(|piece| piece.exit(entry));
        if let Some(exit) = exit_as_laid {
            found(entered.keeping(survey, cell, exit));
        }
        if !cell.is_open {
            return;
        }
        let (delay_ms, surcharge) = match cell.tile {
            Tile::Laid(_) => (survey.rules().replace_ms, REPLACEMENT_COST),
            _ => (0, 0.0),
        };
        let deadline = survey.moves_within(self.water_ms.saturating_sub(delay_ms));
        let has_won = self.wins(survey);
        let stake = if has_won { STAKE_AFTER_WIN } else { 1.0 };
        for exit in Side::ALL {
            if Some(exit) != exit_as_laid
                && let Some((pick, cost)) =
                    survey
                        .prospects
                        .cheapest((entry, exit), &self.claims, deadline)
            {
                found(entered.laying(survey, pick, exit, stake * cost + surcharge));
            }
        }
    }

    /// Whether the water could go on from the last cell.
    pub fn has_way_on(&self, survey: &Survey) -> bool {
        self.next_cell(survey)
            .is_some_and(|id| !self.visited.contains(id) || self.crosses.contains(id))
    }

    fn next_cell(&self, survey: &Survey) -> Option<CellId> {
        survey.map.cell(self.last.cell).neighbour(self.last.exit)
    }

    fn crossing(mut self, survey: &Survey, id: CellId) -> Self {
        self.pass(survey, id);
        self.cost -= gain(survey, Item::Crossing);
        self
    }

    fn entering(mut self, survey: &Survey, id: CellId) -> Self {
        self.pass(survey, id);
        self.visited.insert(id);
        self.filled += 1;
        if survey.required.contains(id) {
            self.cost -= GOAL_GAIN;
        }
        if self.filled <= survey.round.needs_left() {
            self.cost -= PROGRESS_GAIN;
        } else if self.filled <= survey.wanted {
            self.cost -= EXTRA_GAIN + EXTRA_GAIN_AT_EASE * survey.ease;
        }
        self
    }

    fn keeping(mut self, survey: &Survey, cell: &MapCell, exit: Side) -> Self {
        self.last.exit = exit;
        if cell.tile.piece() == Some(Piece::Cross) {
            self.crosses.insert(self.last.cell);
        }
        self.cost -= match cell.tile {
            Tile::Fitting(Fitting::Bonus, _) => gain(survey, Item::Bonus),
            Tile::Fitting(Fitting::Reservoir, _) => gain(survey, Item::Reservoir),
            Tile::Laid(_) => -gain(survey, Item::Dry),
            _ => 0.0,
        };
        self
    }

    fn laying(mut self, survey: &Survey, pick: Pick, exit: Side, cost: f32) -> Self {
        self.last.exit = exit;
        self.last.pick = Some(pick);
        self.claims.add(pick);
        if survey.prospects.is_sure_cross(pick) {
            self.crosses.insert(self.last.cell);
        }
        self.cost += cost;
        self
    }

    /// Goes straight through a cell, in the time that the water would take.
    fn pass(&mut self, survey: &Survey, id: CellId) {
        self.water_ms += self.timing.enter(survey.map.cell(id).tile);
        self.last.cell = id;
        self.last.pick = None;
    }
}

/// What the points for `item` take off a route's cost.
fn gain(survey: &Survey, item: Item) -> f32 {
    GAIN_PER_POINT * survey.ease * survey.rules().points_for(item) as f32
}
