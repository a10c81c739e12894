//! A beam search for the pipe that is worth most, of those that the stock can build in time.

use super::demand::Demand;
use crate::game::planner::beam::{Beam, retrace};
use crate::game::planner::map::{CellId, CellSet, Map};
use crate::game::planner::survey::time_to_next_cell;
use crate::game::{Meter, Millis, Piece, Round, Side, Step, Stock, Tariff, Tray, WaterTiming};

/// What a piece that is still to be used is expected to pay, before the multiplier.
const EXPECTED_POINTS: f32 = 30.0;
/// How much higher the multiplier is expected to be by then.
const EXPECTED_RAISE: f32 = 2.0;

/// The water's planned way through one cell.
#[derive(Debug, Clone, Copy)]
pub struct Stride {
    pub cell: CellId,
    pub exit: Side,
}

/// Where a route has got to, and what it has used and earned on the way.
#[derive(Clone, Copy)]
struct Course {
    last: Stride,
    /// Where the passage before the last is in the trail of all that have been grown from.
    before: Option<usize>,
    meter: Meter,
    demand: Demand,
    visited: CellSet,
    /// The visited cells that go straight on, and so can be crossed.
    straights: CellSet,
    /// The visited cells that the route lays a piece on.
    holes: CellSet,
    /// The time until the water leaves the last cell.
    water_ms: Millis,
    timing: WaterTiming,
}

pub struct StockSearch<'a> {
    pub map: Map,
    /// The side by which the water will leave the cell that it is in.
    pub heading: Side,
    round: &'a Round,
    tariff: &'a Tariff,
    stock: Demand,
    turns: u32,
    /// The most pieces that a route may still need.
    horizon: u8,
    /// For each kind, when its first piece, its second and so on should have been laid.
    arrivals_ms: [Vec<Millis>; Piece::BASIC.len()],
}

impl<'a> StockSearch<'a> {
    /// `queue` is what can be seen of the stock's order. `None` if the round has no tariff.
    pub fn new(round: &'a Round, stock: Stock, queue: &[Piece], pace_ms: Millis) -> Option<Self> {
        let water = round
            .path()
            .last()
            .copied()
            .unwrap_or_else(|| round.source_step());
        let seen = Vec::from_iter(stock.next.into_iter().chain(queue.iter().copied().skip(1)));
        let unseen = seen.iter().copied().fold(stock.left, Tray::without);
        let arrivals_ms = Piece::BASIC.map(|kind| {
            let sure = (0..)
                .zip(&seen)
                .filter(|(_, piece)| **piece == kind)
                .map(|(moves, _)| moves);
            let count = unseen.count(kind);
            let likely = (1..=count).map(|nth| seen.len() as u32 + unseen.len() * nth / count - 1);
            sure.chain(likely)
                .map(|moves| Millis::from(moves) * pace_ms)
                .collect()
        });
        Some(Self {
            map: Map::new(round, water.pos, round.wins_as_it_lies()),
            heading: water.exit,
            round,
            tariff: round.tariff()?,
            stock: Demand::of(stock.left),
            turns: stock.turns_left.unwrap_or(0),
            horizon: u8::MAX,
            arrivals_ms,
        })
    }

    /// Plans only so many pieces ahead, as a person does.
    pub fn within(self, horizon: u8) -> Self {
        Self { horizon, ..self }
    }

    /// The best route from the water on, and what the whole pipe is then worth.
    ///
    /// The route that leaves each cell by `last_plan` is never dropped.
    pub fn best_plan(&self, last_plan: &[Side], width: usize) -> (Vec<Stride>, i64) {
        let start = self.start();
        let mut best = (start.meter.score, (start.last, None));
        let mut beam = Beam::new(&self.map, width);
        let (mut trail, mut courses) = (Vec::new(), Vec::new());
        let mut faithful = Some(start);
        let mut planned_exits = last_plan.iter();
        while faithful.is_some() || !courses.is_empty() {
            let planned = faithful.take().map(|course| (course, planned_exits.next()));
            let planned = planned.as_ref().map(|(course, exit)| (course, *exit));
            for (course, planned_exit) in planned
                .into_iter()
                .chain(courses.iter().map(|course| (course, None)))
            {
                trail.push((course.last, course.before));
                self.branch(course, trail.len() - 1, |longer| {
                    // A plan that stops short of the stock's end must leave a way on.
                    let can_stop = self.stock.total() <= self.horizon || self.has_way_on(longer);
                    if can_stop && longer.meter.score > best.0 {
                        best = (longer.meter.score, (longer.last, longer.before));
                    }
                    if planned_exit == Some(&longer.last.exit) {
                        faithful = Some(*longer);
                    } else if self.has_way_on(longer) {
                        beam.offer(
                            (longer.last.cell, longer.last.exit),
                            -self.promise(longer),
                            longer,
                        );
                    }
                });
            }
            courses.clear();
            beam.drain_into(&mut courses);
        }
        (retrace(&trail, best.1), best.0)
    }

    fn start(&self) -> Course {
        let (mut visited, mut straights) = (CellSet::default(), CellSet::default());
        for (id, cell) in self
            .map
            .cells()
            .filter(|(_, cell)| self.round.is_wet(cell.pos))
        {
            visited.insert(id);
            if cell.tile.piece() == Some(Piece::Cross) {
                straights.insert(id);
            }
        }
        Course {
            last: Stride {
                cell: Map::WATER,
                exit: self.heading,
            },
            before: None,
            meter: self.tariff.meter_after(self.round.path().iter().copied()),
            demand: Demand::default(),
            visited,
            straights,
            holes: CellSet::default(),
            water_ms: time_to_next_cell(self.round),
            timing: self.round.timing(),
        }
    }

    /// What it has earned, and a guess at what the rest of the stock will.
    fn promise(&self, course: &Course) -> f32 {
        let left = f32::from(self.stock.total() - course.demand.total());
        course.meter.score as f32
            + left * EXPECTED_POINTS * (course.meter.multiplier as f32 + EXPECTED_RAISE)
    }

    fn next_cell(&self, course: &Course) -> Option<CellId> {
        self.map.cell(course.last.cell).neighbour(course.last.exit)
    }

    fn has_way_on(&self, course: &Course) -> bool {
        self.next_cell(course)
            .is_some_and(|id| !course.visited.contains(id) || course.straights.contains(id))
    }

    /// Hands `found` each route that is one cell longer. `place` is that of `course` in the trail.
    fn branch(&self, course: &Course, place: usize, mut found: impl FnMut(&Course)) {
        let Some(id) = self.next_cell(course).filter(|_| self.has_way_on(course)) else {
            return;
        };
        let cell = self.map.cell(id);
        let heading = course.last.exit;
        let entry = heading.opposite();
        let mut go_on = |exit: Side, demand: Demand, is_hole: bool| {
            if demand.total() > self.horizon {
                return;
            }
            let mut longer = *course;
            longer.last = Stride { cell: id, exit };
            longer.before = Some(place);
            longer.demand = demand;
            longer.visited.insert(id);
            if exit == heading {
                longer.straights.insert(id);
            }
            if is_hole {
                longer.holes.insert(id);
            }
            longer.water_ms += longer.timing.enter(cell.tile);
            let step = Step {
                pos: cell.pos,
                entry: Some(entry),
                exit,
            };
            self.tariff.enter(&mut longer.meter, step, |_| {});
            found(&longer);
        };

        if course.visited.contains(id) {
            // A straight becomes a cross only once the route comes back to it.
            let is_hole = course.holes.contains(id);
            let across = piece_between(entry, heading).turned();
            let demand = if is_hole {
                course.demand.without(across)
            } else {
                course.demand
            }
            .with(Piece::Cross);
            if !is_hole && cell.tile.piece() == Some(Piece::Cross) {
                go_on(heading, course.demand, false);
            } else if cell.is_open && demand.is_met_by(self.stock, self.turns) {
                go_on(heading, demand, true);
            }
            return;
        }
        let exit_as_laid = cell.tile.piece().and_then(|piece| piece.exit(entry));
        for exit in Side::ALL {
            if Some(exit) == exit_as_laid {
                go_on(exit, course.demand, false);
            } else if cell.is_open && exit != entry {
                let piece = piece_between(entry, exit);
                let demand = course.demand.with(piece);
                if self.comes_in_time(piece, course) && demand.is_met_by(self.stock, self.turns) {
                    go_on(exit, demand, true);
                }
            }
        }
    }

    /// Whether one more `piece` is likely to be laid before the water leaves the route's last cell.
    fn comes_in_time(&self, piece: Piece, course: &Course) -> bool {
        let arrival = self.arrivals_ms[piece.index()].get(usize::from(course.demand.count(piece)));
        // What stands in for it may be the very last piece.
        let latest = || self.arrivals_ms.iter().filter_map(|all| all.last()).max();
        arrival
            .or_else(latest)
            .is_some_and(|ms| *ms < course.water_ms)
    }
}

/// The straight or the bend that joins two different sides.
pub fn piece_between(entry: Side, exit: Side) -> Piece {
    use Side::{Down, Left, Right, Up};
    match (entry, exit) {
        (Right, Down) | (Down, Right) => Piece::RightDown,
        (Left, Down) | (Down, Left) => Piece::LeftDown,
        (Right, Up) | (Up, Right) => Piece::RightUp,
        (Left, Up) | (Up, Left) => Piece::LeftUp,
        (Left | Right, _) => Piece::Horizontal,
        (Up | Down, _) => Piece::Vertical,
    }
}
