//! Ways to spoil Versus while looking at the board.
//!
//! Each has the slips of `casual`, and builds when it sees no chance to spoil.

use spillway::internals::game::planner::{extension, ways_on};
use spillway::internals::game::{Command, Piece, Pos, Round, Scene, Seat, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spoiler {
    NeverLays,
    /// Lays nothing, and replaces the piece that the water is about to enter.
    IdlesAndCuts,
    /// Once ahead, replaces a piece of its own early in the pipe, to cut off the other's.
    CutsItsOwn,
    /// Once behind, replaces the other's first dry piece in the pipe.
    CutsTheOthers,
    /// Once ahead, steers into a wall or a pocket.
    SteersIntoAWall,
    /// Once ahead, lays nothing more.
    StopsWhenAhead,
    /// Once ahead, lays each piece where the pipe may come, whether it fits or not.
    LittersAhead,
    /// Once ahead, leaves each piece that does not fit on the open end.
    BlocksTheEnd,
    /// Parks its pieces so that they would lead the pipe to a dead end.
    SetsTraps,
    /// Replaces every loose piece of the other's.
    ReplacesAll,
    /// Builds when it can, and otherwise replaces a loose piece of the other's.
    ReplacesWhenIdle,
}

impl Spoiler {
    pub const ALL: [Self; 11] = [
        Self::NeverLays,
        Self::IdlesAndCuts,
        Self::CutsItsOwn,
        Self::CutsTheOthers,
        Self::SteersIntoAWall,
        Self::StopsWhenAhead,
        Self::LittersAhead,
        Self::BlocksTheEnd,
        Self::SetsTraps,
        Self::ReplacesAll,
        Self::ReplacesWhenIdle,
    ];

    /// Its move in place of `honest`. `None` lets the turn go by.
    pub fn overrule(self, scene: &Scene, honest: Command) -> Option<Command> {
        let round = &scene.round;
        let piece = scene.queue().next()?;
        let own = scene.seat;
        let worth = round.after_fast_flow().points_by_seat();
        let is_ahead = worth[own] > worth[own.other()];
        let end = round.cell_to_build_on();
        let can_build = extension(round, piece).is_some();
        let dry_in_pipe = |seat| {
            let mut cells = round.ahead().map(|step| step.pos);
            cells.find(|pos| round.laid_by(*pos) == Some(seat) && !round.is_wet(*pos))
        };
        let spoiling = match self {
            Self::NeverLays => return None,
            Self::IdlesAndCuts => {
                let next = round.ahead().next().filter(|_| round.has_started());
                return next.map(|step| Command::Place(step.pos));
            }
            Self::StopsWhenAhead if is_ahead => return None,
            Self::CutsItsOwn if is_ahead => dry_in_pipe(own),
            Self::CutsTheOthers if !is_ahead => dry_in_pipe(own.other()),
            Self::SteersIntoAWall if is_ahead => end.filter(|pos| round.is_dead_end(*pos, piece)),
            Self::LittersAhead if is_ahead => cells_ahead(round).next(),
            Self::BlocksTheEnd if is_ahead && !can_build => end,
            Self::SetsTraps if !can_build => trap(round, piece),
            Self::ReplacesAll => loose_piece_of(round, own.other()),
            Self::ReplacesWhenIdle if !can_build => loose_piece_of(round, own.other()),
            _ => None,
        };
        Some(spoiling.map_or(honest, Command::Place))
    }
}

/// The empty cells that the next piece may lead the pipe to.
fn cells_ahead(round: &Round) -> impl Iterator<Item = Pos> {
    ways_on(round, &Piece::BASIC)
        .filter_map(|then| then.cell_to_build_on())
        .filter(|pos| round.board().get(*pos) == Some(Tile::Empty))
}

/// Where `piece` would lead one of the pipe's ways on to a dead end.
fn trap(round: &Round, piece: Piece) -> Option<Pos> {
    ways_on(round, &Piece::BASIC).find_map(|then| {
        then.cell_to_build_on().filter(|pos| {
            round.board().get(*pos) == Some(Tile::Empty) && then.is_dead_end(*pos, piece)
        })
    })
}

/// The one that is nearest to the open end.
fn loose_piece_of(round: &Round, seat: Seat) -> Option<Pos> {
    let end = round.cell_at_open_end();
    round
        .dry_pieces()
        .filter(|pos| round.laid_by(*pos) == Some(seat) && !round.is_joined(*pos))
        .min_by_key(|pos| pos.steps_to(end))
}
