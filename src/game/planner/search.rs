//! A beam search for the cheapest route that wins.

use super::beam::{Beam, retrace};
use super::route::{Leg, PlannedRoute};
use super::survey::Survey;
use crate::game::Side;

/// How many routes are kept for each side of each cell.
const NARROW: usize = 1;
const WIDE: usize = 4;
/// A route is dropped once it costs this much more than the cheapest that wins.
const HOPELESS_MARGIN: f32 = 3.0;
/// No route is longer. This bounds the work on any board.
const MOST_LEGS: usize = 80;

struct Plan {
    legs: Vec<Leg>,
    wins: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    route: PlannedRoute,
    /// Where the leg before its last is in the trail of all legs that have been grown from.
    before: Option<usize>,
}

/// The best of the candidates so far: the cheapest that wins, or else the one that fills most.
#[derive(Clone, Copy)]
struct Leader {
    candidate: Candidate,
    wins: bool,
}

impl Leader {
    fn consider(&mut self, survey: &Survey, candidate: Candidate) {
        let (new, old) = (&candidate.route, &self.candidate.route);
        let wins = new.wins(survey);
        let is_better = match (wins, self.wins) {
            (true, true) => new.cost < old.cost,
            (false, false) => (old.filled, new.cost) < (new.filled, old.cost),
            _ => wins,
        };
        if is_better {
            *self = Self { candidate, wins };
        }
    }

    fn rules_out(&self, route: &PlannedRoute) -> bool {
        self.wins && route.cost > self.candidate.route.cost + HOPELESS_MARGIN
    }
}

/// The legs of the best route from the water on.
///
/// The route that leaves each cell by `last_plan` is never dropped, so that a plan is given up
/// only for a better one.
pub fn best_plan(survey: &Survey, last_plan: &[Side]) -> Vec<Leg> {
    // A narrow beam is much quicker, and nearly always enough when there are moves to spare.
    let quick = survey
        .is_at_ease()
        .then(|| search(survey, last_plan, NARROW));
    let plan = quick.filter(|plan| plan.wins);
    plan.unwrap_or_else(|| search(survey, last_plan, WIDE)).legs
}

fn search(survey: &Survey, last_plan: &[Side], width: usize) -> Plan {
    let start = Candidate {
        route: PlannedRoute::start(survey),
        before: None,
    };
    let mut best = Leader {
        candidate: start,
        wins: start.route.wins(survey),
    };
    let mut beam = Beam::new(&survey.map, width);
    let mut trail = Vec::new();
    let mut candidates = Vec::new();
    let mut faithful = Some(start);

    for length in 0..MOST_LEGS {
        beam.drain_into(&mut candidates);
        let others = candidates.drain(..).map(|candidate| (candidate, None));
        let planned = faithful
            .take()
            .map(|candidate| (candidate, last_plan.get(length)));
        for (Candidate { route, before }, planned_exit) in planned.into_iter().chain(others) {
            if planned_exit.is_none() && best.rules_out(&route) {
                continue;
            }
            trail.push((route.last, before));
            let before = Some(trail.len() - 1);
            route.branch(survey, |route| {
                let candidate = Candidate { route, before };
                best.consider(survey, candidate);
                if planned_exit == Some(&route.last.exit) {
                    faithful = Some(candidate);
                } else if route.has_way_on(survey) && is_worth_growing(survey, &route) {
                    beam.offer((route.last.cell, route.last.exit), route.cost, &candidate);
                }
            });
        }
    }
    Plan {
        legs: retrace(&trail, (best.candidate.route.last, best.candidate.before)),
        wins: best.wins,
    }
}

fn is_worth_growing(survey: &Survey, route: &PlannedRoute) -> bool {
    survey.has_outlet || route.filled < survey.wanted || !route.meets_goals(survey)
}
