//! From a plan to a move.

use super::map::MapCell;
use super::prospects::Pick;
use super::route::Leg;
use super::survey::Survey;
use crate::game::{Command, Pos, Scene, Tile};

/// Once the win is safe, the planner stops at this many pieces for each that Needs asked.
const MOST_PIECES_PER_NEED: usize = 3;

/// Of several pieces that could be laid now, the one that the plan needs soonest.
///
/// If it needs none of them, the one that is in front of the piece that it does need.
pub fn front_to_lay(plan: &[Leg], fronts: u8) -> u8 {
    let mut places = plan.iter().filter_map(|leg| match leg.pick? {
        Pick::Queued(place) => Some(place),
        Pick::Unseen(_) => None,
    });
    let at_front = places.clone().find(|place| *place < fronts);
    at_front.or(places.next()).map_or(0, |place| place % fronts)
}

pub fn choose(scene: &Scene, survey: &Survey, plan: &[Leg], front: u8) -> Command {
    let mut holes = plan.iter().filter(|leg| leg.pick.is_some());
    let Some(first_hole) = holes.clone().next() else {
        return Command::FastFlow;
    };
    let home = holes.find(|leg| leg.pick == Some(Pick::Queued(front)));
    if survey.is_safe {
        let can_grow = matches!(first_hole.pick, Some(Pick::Queued(_)));
        let most_pieces = (scene.round.terms().needs as usize).saturating_mul(MOST_PIECES_PER_NEED);
        if !can_grow && home.is_none()
            || scene.queue().placed + scene.other_queue().placed >= most_pieces
        {
            return Command::FastFlow;
        }
    }

    let pos_of = |leg: &Leg| survey.map.cell(leg.cell).pos;
    let spare = || spare_cell(survey, plan, pos_of(first_hole));
    Command::Place(
        home.map(pos_of)
            .or_else(spare)
            .unwrap_or(pos_of(first_hole)),
    )
}

/// A place off the route for a piece that the plan has no use for.
///
/// Near the first hole, a later plan may pick it up. With time to spare it goes on top of
/// another stray piece instead, so that strays do not pile up and cost points.
fn spare_cell(survey: &Survey, plan: &[Leg], first_hole: Pos) -> Option<Pos> {
    let rank = |cell: &&MapCell| {
        let is_stray = matches!(cell.tile, Tile::Laid(_));
        let distance = cell.pos.steps_to(first_hole);
        (is_stray != survey.is_at_ease(), distance)
    };
    survey
        .map
        .cells()
        .filter(|(id, cell)| cell.is_open && plan.iter().all(|leg| leg.cell != *id))
        .map(|(_, cell)| cell)
        .min_by_key(rank)
        .map(|cell| cell.pos)
}
