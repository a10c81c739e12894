//! Which marks each cell shows during a round.

use super::area::supply::view_of;
use crate::game::{
    Advice, Blame, Command, Danger, Item, Leak, LeakCause, Phase, Pos, Round, Seat, Seating, Side,
    Tile, Tip, TrayMove,
};
use crate::model::{Update, controls};
use crate::orientation::Orientation;
use crate::paint::{DropMark, Marks};
use crate::ui::board::Aim;

/// What the marks show besides the update: where the player is looking, and what passes in a moment.
#[derive(Debug, Clone, Copy, Default)]
pub struct Gaze {
    pub aim: Aim,
    pub orientation: Orientation,
    pub aimed_at: Option<Pos>,
    /// The cell that has just refused a piece.
    pub refused: Option<Pos>,
    /// The row on the screen that scanning is offering.
    pub offered_row: Option<usize>,
    /// Nothing covers the piece just laid, until the player aims elsewhere.
    pub just_laid: Option<Pos>,
    /// The aim has rested on its cell for long enough to be a question.
    pub dwells: bool,
}

/// The marks of any cell.
pub fn of(update: &Update, gaze: Gaze) -> impl Fn(Pos) -> Marks {
    let (scene, danger) = (&update.scene, update.outlook.danger);
    let round = &scene.round;
    let warning = spill_warning(round, danger);
    let pointed_out = match scene.required_move() {
        Some(Command::Place(pos)) => Some(pos),
        Some(_) => None,
        None if scene.rewind_advice.is_some() => scene.rewind_advice.and_then(Advice::better_cell),
        // The tip's cell may be another, and one mark is enough.
        None if update.hands.hint.is_some() => None,
        // A run has lessons of its own, and the open end is often not the best place.
        None if scene.stock.is_some() => None,
        None => update
            .has_tips
            .then(|| Tip::for_either_player(scene)?.1.cell())
            .flatten(),
    };
    let leak = Leak::of(round).map(|leak| leak.culprit);
    let dead_end = Leak::at_dead_end(round);
    let wanted = Vec::from_iter(round.missed_goal_cells());
    let payments = round.payments();
    move |pos| Marks {
        wanted: wanted.contains(&pos),
        multiplier: (payments.iter().rev().filter(|it| it.pos == pos))
            .find_map(|it| Some((it.multiplier, it.new_multiplier()?))),
        pointed_out: (pointed_out == Some(pos)
            || gaze.offered_row == Some(gaze.orientation.pos_on_screen(pos).row))
            && scene.phase == Phase::Playing,
        leak: leak == Some(pos),
        dead_end: dead_end
            .filter(|end| end.from == pos)
            .map(|end| match end.cause {
                // The water is stopped on its way into an outlet, and on its way out of anything else.
                LeakCause::OutletTooEarly => end.side.opposite(),
                _ => end.side,
            }),
        warning: warning.and_then(|(at, side)| (at == pos).then_some(side)),
        danger: warning
            .filter(|(at, _)| *at == pos)
            .map_or(0.0, |_| danger.share()),
        ..while_building(update, gaze, pos)
    }
}

fn while_building(update: &Update, gaze: Gaze, pos: Pos) -> Marks {
    let scene = &update.scene;
    let round = &scene.round;
    let mut marks = Marks::default();
    if scene.phase != Phase::Playing {
        return marks;
    }
    let aimed_at = gaze.aimed_at;
    let is_framed = gaze.aim == Aim::Cursor
        || update.hands.is_picking_to_explain
        || view_of(round.supply()).is_studied();
    marks.cursor = is_framed && aimed_at == Some(pos);
    if scene.seating().has_two_players() && update.watching.is_none() {
        let second = update.hands.cursors[Seat::Second];
        marks.cursor = false;
        marks.players = [aimed_at == Some(pos), second == pos];
        marks.next_from = Some(Seat::Second).filter(|_| second == pos);
        marks.preview = scene
            .other_queue()
            .next()
            .filter(|_| second == pos && round.board().get(pos) == Some(Tile::Empty));
    }
    if aimed_at.and_then(|pos| round.landing(pos)) == Some(pos)
        && update.watching.is_none()
        && gaze.aim != Aim::Stroke
        && !update.hands.is_picking_to_explain
    {
        let next = scene.next_piece();
        marks.next_from = (scene.seating() != Seating::Alone).then_some(scene.seat);
        let refusal = next.and_then(|piece| round.refusal_of(scene.seat, pos, piece));
        let takes_back = controls::of(round.supply()).press(scene, pos)
            == Command::Tray(TrayMove::TakeBack(pos))
            && !round.is_fast();
        match (gaze.aim, refusal, round.board().get(pos)) {
            (Aim::Drag(_), None, Some(Tile::Empty)) => marks.target = Some(DropMark::Accepts),
            (Aim::Drag(_), None, _) if round.rules().points_for(Item::Replaced) == 0 => {
                marks.target = Some(DropMark::Accepts)
            }
            (Aim::Drag(_), None, _) => marks.target = Some(DropMark::Replaces),
            (Aim::Drag(_), Some(_), _) => marks.target = Some(DropMark::Refuses),
            (_, None, Some(Tile::Empty)) => marks.preview = next,
            _ if takes_back => marks.takes_back = gaze.just_laid != Some(pos),
            (_, None, _) => marks.substitute = next.filter(|_| gaze.just_laid != Some(pos)),
            (_, Some(_), _) => marks.preview = None,
        }
    }
    marks.hint = update.hands.hint == Some(pos) && !round.is_fast() && !round.is_wet(pos);
    marks.crossed_out = update.hands.misplaced == Some(pos);
    if let Some(advice) = scene.rewind_advice {
        if let Blame::Move(queue, Command::Place(blamed)) = advice.blame
            && blamed == pos
        {
            marks.crossed_out = true;
            marks.preview = scene.queues[queue].next();
        }
        if advice.better_cell() == Some(pos) {
            marks.preview = scene.queues[advice.better.0].next();
            marks.substitute = None;
        }
    }
    if gaze.refused == Some(pos) {
        marks.target = Some(DropMark::Refuses);
    }
    if let Some((_, left)) = round.replacements().find(|(at, _)| *at == pos) {
        marks.replacing = Some(1.0 - left as f64 / round.rules().replace_ms as f64);
    }
    marks
}

/// Where to warn of a spill: just beyond the open end, or just before it at the board's edge.
fn spill_warning(round: &Round, danger: Danger) -> Option<(Pos, Side)> {
    let is_near = danger > Danger::NONE || round.is_near_spill() && !round.wins_as_it_lies();
    let end = is_near.then(|| round.open_end())?;
    let beyond = round
        .board()
        .neighbour(end.pos, end.exit)
        .filter(|_| !round.reaches_outlet());
    Some(beyond.map_or((end.pos, end.exit), |pos| (pos, end.exit.opposite())))
}
