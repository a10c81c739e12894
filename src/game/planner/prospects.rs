//! The pieces to come, and what it costs a route to count on one.
//!
//! A hole in a route has a deadline: the number of moves that can be made before the water
//! gets there. A piece is late if it is not among that many.

use crate::game::{Piece, Scene, Side};

/// For any piece that is not yet in sight.
const UNSEEN_COST: f32 = 1.0;
/// For each move until such a piece comes. This is what keeps a route's mix of pieces even.
const WAIT_COST: f32 = 0.06;
/// For a piece that comes just in time. It falls away as there are moves to spare.
const CLOSE_CALL_COST: f32 = 3.0;
const LATE_COST: f32 = 10.0;
const COST_PER_MOVE_LATE: f32 = 2.0;
/// A risk this many moves away counts half, as there is time to plan around it.
const HALF_RISK_MOVES: f32 = 10.0;
/// For a piece in the queue, which is sure to be in time or sure not to be.
const QUEUE_COST_PER_PLACE: f32 = 0.1;
const SURELY_LATE_COST: f32 = 40.0;

/// How many bags and moves the forecast covers. Anything later counts as the last.
const BAGS: usize = 10;
const MOVES: usize = 64;

const KINDS: usize = Piece::BASIC.len();
/// A bag with one-way pieces has this many more.
const ONE_WAY_PIECES: usize = 2;

/// The piece that a plan has in mind for a hole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    /// The one at this place in the queue.
    Queued(u8),
    /// The next to be dealt of the kind at this place in [`Piece::BASIC`].
    Unseen(u8),
}

/// The pieces that a route has spoken for.
#[derive(Debug, Clone, Copy, Default)]
pub struct Claims {
    queued: u8,
    unseen: [u8; KINDS],
}

impl Claims {
    pub fn add(&mut self, pick: Pick) {
        match pick {
            Pick::Queued(place) => self.queued |= 1 << place,
            Pick::Unseen(kind) => self.unseen[usize::from(kind)] += 1,
        }
    }
}

pub struct Prospects {
    queue: Vec<Piece>,
    /// The picks that lead water from one side to another, by entry and exit.
    fitting: [[Vec<Pick>; 4]; 4],
    /// For each kind, the chance that the present bag still holds it.
    still_in_bag: [f32; KINDS],
    /// What it costs to count on a piece, by its bag and its deadline.
    costs: [[f32; MOVES]; BAGS],
}

impl Prospects {
    /// `played` is what is remembered of the pieces before the queue.
    pub fn new(scene: &Scene, played: &[Piece]) -> Self {
        let queue: Vec<_> = scene
            .queue()
            .pieces
            .iter()
            .copied()
            .take(u8::BITS as usize)
            .collect();
        let seen = [played, &queue].concat();
        let has_one_way = seen.iter().any(|piece| piece.arrow().is_some());
        let bag_size = KINDS + if has_one_way { ONE_WAY_PIECES } else { 0 };
        let drawn = (scene.queue().placed + queue.len()) % bag_size;
        let known = &seen[seen.len().saturating_sub(drawn)..];
        let left = bag_size - drawn;
        let chance = left as f32 / (bag_size - known.len()) as f32;

        let costs = std::array::from_fn(|bag| {
            let end = queue.len() + left + bag * bag_size;
            let size = if bag == 0 { left } else { bag_size };
            std::array::from_fn(|deadline| {
                let costs = (end - size..end).map(|arrival| unseen_cost(arrival, deadline));
                costs.sum::<f32>() / size as f32
            })
        });
        Self {
            fitting: Side::ALL.map(|entry| Side::ALL.map(|exit| fitting(&queue, entry, exit))),
            still_in_bag: Piece::BASIC.map(|kind| if known.contains(&kind) { 0.0 } else { chance }),
            costs,
            queue,
        }
    }

    /// The cheapest unclaimed piece that leads from `entry` to `exit`, with its cost.
    pub fn cheapest(
        &self,
        (entry, exit): (Side, Side),
        claims: &Claims,
        deadline: usize,
    ) -> Option<(Pick, f32)> {
        let picks = self.fitting[entry as usize][exit as usize].iter();
        picks
            .filter_map(|&pick| Some((pick, self.cost(pick, claims, deadline)?)))
            .reduce(|best, other| if other.1 < best.1 { other } else { best })
    }

    /// Whether `pick` is a cross that is in sight, so that a route can count on both lanes.
    pub fn is_sure_cross(&self, pick: Pick) -> bool {
        matches!(pick, Pick::Queued(place) if self.queue[usize::from(place)] == Piece::Cross)
    }

    fn cost(&self, pick: Pick, claims: &Claims, deadline: usize) -> Option<f32> {
        match pick {
            Pick::Queued(place) if claims.queued >> place & 1 == 1 => None,
            Pick::Queued(place) if usize::from(place) >= deadline => Some(SURELY_LATE_COST),
            Pick::Queued(place) => Some(QUEUE_COST_PER_PLACE * f32::from(place)),
            Pick::Unseen(kind) => {
                let claimed = usize::from(claims.unseen[usize::from(kind)]);
                let from_bag = |bag: usize| self.costs[bag.min(BAGS - 1)][deadline.min(MOVES - 1)];
                let chance = self.still_in_bag[usize::from(kind)];
                Some(chance * from_bag(claimed) + (1.0 - chance) * from_bag(claimed + 1))
            }
        }
    }
}

fn fitting(queue: &[Piece], entry: Side, exit: Side) -> Vec<Pick> {
    let queued = queue.iter().zip((0..).map(Pick::Queued));
    let unseen = Piece::BASIC.iter().zip((0..).map(Pick::Unseen));
    queued
        .chain(unseen)
        .filter(|(piece, _)| piece.exit(entry) == Some(exit))
        .map(|(_, pick)| pick)
        .collect()
}

/// The cost of a piece that becomes the next one after `arrival` moves.
fn unseen_cost(arrival: usize, deadline: usize) -> f32 {
    let spare = deadline as f32 - arrival as f32;
    let risk = if spare > 0.0 {
        CLOSE_CALL_COST / spare
    } else {
        LATE_COST - COST_PER_MOVE_LATE * spare
    };
    let urgency = HALF_RISK_MOVES / (HALF_RISK_MOVES + deadline as f32);
    UNSEEN_COST + WAIT_COST * arrival as f32 + urgency * risk
}
