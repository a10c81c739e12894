//! Drawing a puzzle's pipe: each step along a route lays the piece that the route needs.

use super::{Event, Piece, Pos, Refusal, Round, Side, Step, Tile, Tray, TrayMove};

/// A route that is being drawn. The pipe behind it is read from the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stroke {
    /// The cell that it has come to, whose piece depends on the next step.
    pub head: Pos,
    /// The side that it came in by, if it came from anywhere.
    entry: Option<Side>,
    /// Whether it is still on the cell where it began, so that a piece there is its own.
    is_at_start: bool,
    /// Whether it has changed the board yet.
    has_moved: bool,
}

/// What each of some cells is to hold.
type Layout = Vec<(Pos, Option<Piece>)>;

impl Stroke {
    /// One can begin on the source, at the open end, or on an empty cell.
    pub fn begin(round: &Round, pos: Pos) -> Option<Self> {
        let (board, end) = (round.board(), round.open_end());
        let leads_here = |side: &Side| {
            let beside = board.neighbour(pos, *side).and_then(|pos| board.get(pos));
            (beside.and_then(Tile::piece)).is_some_and(|it| way_in(it, side.opposite()).is_some())
        };
        let entry = match board.get(pos)? {
            Tile::Source(_) => None,
            Tile::Outlet | Tile::Rock => return None,
            _ if pos == end.pos => end.entry,
            Tile::Empty if round.cell_to_build_on() == Some(pos) => Some(end.exit.opposite()),
            Tile::Empty => Side::ALL.into_iter().find(leads_here),
            _ => return None,
        };
        Some(Self {
            head: pos,
            entry,
            is_at_start: true,
            has_moved: false,
        })
    }

    /// Goes one cell on, or back. `Err` has the refusal, where there is one to tell of.
    pub fn step(self, round: &Round, side: Side) -> Result<(Self, Vec<TrayMove>), Option<Event>> {
        let board = round.board();
        let next = board.neighbour(self.head, side).ok_or(None)?;
        let mut route = self.route_behind(round);
        let mut freed = Vec::new();
        let entry = if self.entry == Some(side) {
            let left = route.pop().ok_or(None)?;
            freed.push(left.pos);
            freed.extend(self.is_at_start.then_some(self.head));
            left.entry
        } else {
            let step = Step {
                pos: self.head,
                entry: self.entry.or(Some(side.opposite())),
                exit: side,
            };
            let takes_water = match board.get(next).ok_or(None)? {
                Tile::Source(_) | Tile::Rock => false,
                Tile::Empty | Tile::Laid(_) | Tile::Outlet => true,
                Tile::Fixed(it) | Tile::Fitting(_, it) => it.exit(side.opposite()).is_some(),
            };
            if !takes_water || !can_take(round, &route, step) {
                return Err(None);
            }
            route.push(step);
            Some(side.opposite())
        };
        let lacking = Event::Refused {
            pos: self.head,
            why: Refusal::NotInTray,
        };
        // A cross that stood in for a straight may be wanted now, so the second try deals them all again.
        let changes = (pieces_for(round, &route, &freed, true))
            .or_else(|| pieces_for(round, &route, &freed, false))
            .ok_or(Some(lacking))?;
        let stroke = Self {
            head: next,
            entry,
            is_at_start: false,
            has_moved: self.has_moved || !changes.is_empty(),
        };
        Ok((stroke, self.moves(round, changes)))
    }

    /// The press that began it has made a move, which is undone with it.
    pub fn after_a_move(self) -> Self {
        Self {
            has_moved: true,
            ..self
        }
    }

    /// Pieces are taken up before any is laid, as one may be wanted elsewhere.
    fn moves(self, round: &Round, changes: Layout) -> Vec<TrayMove> {
        let is_laid = |pos: &Pos| round.board().get(*pos).and_then(Tile::laid_piece).is_some();
        let taken = changes.iter().map(|(pos, _)| *pos).filter(is_laid);
        let laid = changes.iter().filter(|(_, piece)| piece.is_some());
        let all = taken.map(|pos| (pos, None)).chain(laid.copied());
        let as_move = |(index, (pos, piece))| match piece {
            _ if self.has_moved || index > 0 => TrayMove::Draw(pos, piece),
            Some(piece) => TrayMove::Lay(pos, piece),
            None => TrayMove::TakeBack(pos),
        };
        all.enumerate().map(as_move).collect()
    }

    /// The pipe that leads to the head, first step first.
    fn route_behind(self, round: &Round) -> Vec<Step> {
        let board = round.board();
        let before = |pos, entry: Option<Side>| {
            let (pos, exit) = (board.neighbour(pos, entry?)?, entry?.opposite());
            let entry = match board.get(pos)? {
                Tile::Source(heading) if heading == exit => None,
                tile => Some(way_in(tile.piece()?, exit)?),
            };
            Some(Step { pos, entry, exit })
        };
        let steps = std::iter::successors(before(self.head, self.entry), |step| {
            before(step.pos, step.entry)
        });
        // A ring of pipe leads back to the head.
        let is_head = |step: &Step| step.pos == self.head && step.entry == self.entry;
        let mut route = Vec::from_iter(steps.take_while(|step| !is_head(step)));
        route.reverse();
        route
    }
}

/// The side by which water comes into `piece` if it leaves by `exit`.
fn way_in(piece: Piece, exit: Side) -> Option<Side> {
    (Side::ALL.into_iter()).find(|entry| piece.exit(*entry) == Some(exit))
}

fn carries(piece: Piece, step: &Step) -> bool {
    step.entry.and_then(|entry| piece.exit(entry)) == Some(step.exit)
}

/// Whether some piece could take `step`, and leave the route behind it whole.
fn can_take(round: &Round, route: &[Step], step: Step) -> bool {
    match round.board().get(step.pos) {
        Some(Tile::Source(heading)) => heading == step.exit,
        Some(Tile::Fixed(piece) | Tile::Fitting(_, piece)) => carries(piece, &step),
        Some(Tile::Empty | Tile::Laid(_)) => {
            let crosses = |other: &Step| {
                [other, &step].iter().all(|it| carries(Piece::Cross, it))
                    && other.exit.is_horizontal() != step.exit.is_horizontal()
            };
            route.iter().filter(|it| it.pos == step.pos).all(crosses)
        }
        _ => false,
    }
}

/// The changes that make the board carry `route`, and clear the `freed` cells that it does not pass.
///
/// With `keeps`, a piece that already serves stays. `None` if the tray falls short.
fn pieces_for(round: &Round, route: &[Step], freed: &[Pos], keeps: bool) -> Option<Layout> {
    let laid = |pos| round.board().get(pos).and_then(Tile::laid_piece);
    let passes = |pos| route.iter().filter(move |step| step.pos == pos);
    let serves = |piece, pos| passes(pos).all(|step| carries(piece, step));
    let mut cells = Vec::new();
    for pos in route.iter().map(|step| step.pos).chain(freed.to_vec()) {
        let is_free = matches!(round.board().get(pos), Some(Tile::Empty | Tile::Laid(_)));
        let stays = keeps && !freed.contains(&pos) && laid(pos).is_some_and(|it| serves(it, pos));
        if is_free && !stays && !cells.contains(&pos) {
            cells.push(pos);
        }
    }
    let mut tray = (cells.iter().filter_map(|pos| laid(*pos))).fold(round.tray(), Tray::with);
    // True crossings choose first, and any cell takes the piece that is of least use elsewhere.
    cells.sort_by_key(|pos| passes(*pos).count() < 2);
    let usefulness = |piece: &Piece| (piece.lanes().len(), piece.arrow().is_none());
    let mut changes = Layout::new();
    for pos in cells {
        let piece = match passes(pos).next() {
            Some(_) => Some((tray.kinds().filter(|it| serves(*it, pos))).min_by_key(usefulness)?),
            None => None,
        };
        tray = piece.map_or(tray, |piece| tray.without(piece));
        changes.extend((piece != laid(pos)).then_some((pos, piece)));
    }
    Some(changes)
}
