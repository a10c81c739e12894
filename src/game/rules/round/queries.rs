//! Questions about a round: what can be seen of it, and where its water will go.

use super::{Round, WaterTiming};
use crate::game::{
    Board, Item, Millis, Piece, Pos, Rules, Seat, Seating, Side, Step, Supply, Tally, Terms, Tile,
    Tray,
};

impl Round {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn supply(&self) -> Supply {
        self.terms.supply
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn clock(&self) -> Millis {
        self.clock
    }

    pub fn path(&self) -> &[Step] {
        &self.path
    }

    /// How many more pieces the water must fill.
    pub fn needs_left(&self) -> u32 {
        self.needs
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn is_fast(&self) -> bool {
        self.fast
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn is_passed(&self) -> bool {
        self.over
            && self.needs == 0
            && self
                .terms
                .target
                .is_none_or(|target| self.tally.total() >= target)
            && self.goal_cells().all(|pos| self.is_wet(pos))
            && (!self.must_reach_outlet() || self.is_draining())
    }

    /// The pieces of a puzzle that are not on the board.
    pub fn tray(&self) -> Tray {
        let laid = self.board.cells().filter_map(|(_, tile)| tile.laid_piece());
        laid.fold(self.terms.supply.tray(), Tray::without)
    }

    pub fn must_reach_outlet(&self) -> bool {
        self.board.has_outlet() || self.rules.needs_outlet
    }

    /// Whether the pipe, as it lies, runs into the outlet.
    pub fn reaches_outlet(&self) -> bool {
        self.board.get(self.open_end().pos) == Some(Tile::Outlet)
    }

    /// Whether the pipe, as it lies, is long enough and ends where it must.
    pub fn wins_as_it_lies(&self) -> bool {
        self.opens_outlet() && (!self.must_reach_outlet() || self.reaches_outlet())
    }

    /// Whether the pipe, as it lies, is long enough, is worth enough, and passes through all that the goals ask for.
    pub fn opens_outlet(&self) -> bool {
        self.shortfall() == 0
            && self.points_short() == 0
            && self.missed_goal_cells().next().is_none()
    }

    /// The fixtures that the goals ask for.
    pub fn goal_cells(&self) -> impl Iterator<Item = Pos> {
        self.board
            .cells()
            .filter_map(|(pos, tile)| self.terms.goals.ask_for(tile).then_some(pos))
    }

    /// Those of them that are not joined to the source.
    pub fn missed_goal_cells(&self) -> impl Iterator<Item = Pos> {
        let is_joined = self.joined_map();
        self.goal_cells()
            .filter(move |pos| self.board.index(*pos).is_none_or(|index| !is_joined[index]))
    }

    /// Whether starting fast flow now would lose the round for `seat`.
    pub fn fast_flow_loses(&self, seat: Seat) -> bool {
        let trial = self.after_fast_flow();
        !trial.is_passed() || trial.winner() == Some(seat.other())
    }

    /// The round as it would end if fast flow started now.
    pub fn after_fast_flow(&self) -> Self {
        let mut trial = self.clone();
        trial.start_fast_flow(&mut Vec::new());
        trial.play_out(&mut Vec::new());
        trial
    }

    /// How long the round will last if nobody moves. `None` if it is over, or waits untimed.
    pub fn time_left(&self) -> Option<Millis> {
        self.water_due?;
        let mut trial = self.clone();
        trial.play_out(&mut Vec::new());
        Some(trial.clock - self.clock)
    }

    /// Whether the water is in the outlet, so that nothing can change how the round ends.
    pub fn is_draining(&self) -> bool {
        self.tally.count(Item::Outlet) > 0
    }

    /// How many pieces the water has entered.
    pub fn filled(&self) -> usize {
        let pipes = self
            .board
            .cells()
            .filter(|(_, tile)| tile.piece().is_some());
        pipes.filter(|(pos, _)| self.is_wet(*pos)).count()
    }

    /// The timing of the cells after the one that the water is in.
    pub fn timing(&self) -> WaterTiming {
        self.timing
    }

    pub fn has_started(&self) -> bool {
        !self.path.is_empty()
    }

    pub fn is_wet(&self, pos: Pos) -> bool {
        self.board.index(pos).is_some_and(|index| self.wet[index])
    }

    /// How far a cell is from the nearest that the water has entered.
    pub fn steps_from_water(&self, pos: Pos) -> usize {
        let steps = self.path.iter().map(|step| step.pos.steps_to(pos));
        steps.min().unwrap_or(0)
    }

    /// The seat whose piece lies on `pos`, in a mode that has two.
    pub fn laid_by(&self, pos: Pos) -> Option<Seat> {
        self.ledger.laid_by[self.board.index(pos)?]
    }

    /// Whether the piece on `pos` is the second player's.
    pub fn is_second_players(&self, pos: Pos) -> bool {
        self.rules.seating.has_two_players() && self.laid_by(pos) == Some(Seat::Second)
    }

    pub fn points_by_seat(&self) -> [i64; 2] {
        Seat::BOTH.map(|seat| self.tally_of(seat).total())
    }

    /// What a seat's pieces have earned and cost.
    pub fn tally_of(&self, seat: Seat) -> &Tally {
        &self.ledger.tallies[seat]
    }

    pub fn asks_for_fast_flow(&self, seat: Seat) -> bool {
        self.ledger.asks_for_fast_flow[seat]
    }

    /// The rival who has steered the pipe to a dead end, and loses unless it is turned aside.
    pub fn at_fault(&self) -> Option<Seat> {
        self.ledger
            .steered_by
            .filter(|_| self.cell_to_build_on().is_none())
    }

    pub fn forfeited_by(&self) -> Option<Seat> {
        self.at_fault().filter(|_| self.over)
    }

    /// The rival who has won the round. `None` is a draw, once the round is over.
    pub fn winner(&self) -> Option<Seat> {
        let points = self.points_by_seat();
        let leader = || {
            Seat::BOTH
                .into_iter()
                .find(|seat| points[*seat] > points[seat.other()])
        };
        let is_decided = self.over && self.rules.seating == Seating::Rivals;
        self.forfeited_by()
            .map(Seat::other)
            .or_else(leader)
            .filter(|_| is_decided)
    }

    /// Whether the rivals' pipe is complete.
    pub fn is_full_length(&self) -> bool {
        let length = self.terms.full_length;
        length.is_some_and(|length| self.joined() >= length as usize)
    }

    /// The pieces that the player laid and the water has not entered.
    pub fn dry_pieces(&self) -> impl Iterator<Item = Pos> {
        self.board
            .cells()
            .filter(|(pos, tile)| matches!(tile, Tile::Laid(_)) && !self.is_wet(*pos))
            .map(|(pos, _)| pos)
    }

    /// The way that the water has yet to go through the pipe as it lies.
    pub fn ahead(&self) -> impl Iterator<Item = Step> {
        let first = match self.path.last() {
            _ if self.over => None,
            Some(head) => self.step_after(head),
            None => Some(self.source_step()),
        };
        // Pipes never merge and the source lets nothing in, so this cannot loop.
        std::iter::successors(first, |step| self.step_after(step))
    }

    /// Every step from the source to the open end, wet or dry.
    pub fn route(&self) -> impl Iterator<Item = Step> {
        self.path.iter().copied().chain(self.ahead())
    }

    /// The last step before the pipe that is joined to the source gives out.
    pub fn open_end(&self) -> Step {
        self.ahead()
            .last()
            .or(self.path.last().copied())
            .unwrap_or_else(|| self.source_step())
    }

    /// The cell beyond the open end, unless it is one that can never take a piece.
    pub fn cell_to_build_on(&self) -> Option<Pos> {
        let end = Some(self.open_end()).filter(|_| !self.reaches_outlet())?;
        let pos = self.board.neighbour(end.pos, end.exit)?;
        let free = matches!(self.board.get(pos)?, Tile::Empty | Tile::Laid(_));
        (free && !self.is_wet(pos)).then_some(pos)
    }

    /// The cell where the pipe needs its next piece, or its last cell at a dead end.
    pub fn cell_at_open_end(&self) -> Pos {
        self.cell_to_build_on().unwrap_or(self.open_end().pos)
    }

    /// How many pieces the pipe, as it lies, falls short of Needs.
    pub fn shortfall(&self) -> u32 {
        let counted = self
            .joined_cells()
            .filter(|pos| self.counts_towards_needs(*pos));
        self.terms.needs.saturating_sub(counted.count() as u32)
    }

    pub(super) fn counts_towards_needs(&self, pos: Pos) -> bool {
        let tile = self.board.get(pos).unwrap_or_default();
        tile.laid_piece().is_some() || tile.piece().is_some() && self.rules.fixed_pipes_count
    }

    /// How many pieces are joined to the source, filled or not.
    pub fn joined(&self) -> usize {
        self.joined_cells().count()
    }

    /// The sides at which the piece on `pos` meets the mouth of a neighbour.
    pub fn joints_of(&self, pos: Pos) -> Vec<Side> {
        let opens = |pos: Option<Pos>, side: Side| match pos.and_then(|pos| self.board.get(pos)) {
            Some(Tile::Source(heading)) => heading == side,
            Some(Tile::Outlet) => true,
            tile => (tile.and_then(Tile::piece).iter())
                .flat_map(|it| it.lanes())
                .any(|lane| lane.0 == side || lane.1 == side),
        };
        let meets = |side: &Side| {
            opens(Some(pos), *side) && opens(self.board.neighbour(pos, *side), side.opposite())
        };
        Side::ALL.into_iter().filter(meets).collect()
    }

    pub fn is_joined(&self, pos: Pos) -> bool {
        self.joined_cells().any(|joined| joined == pos)
    }

    /// For each cell, whether the pipe from the source runs through it.
    pub(super) fn joined_map(&self) -> Vec<bool> {
        let mut is_joined = vec![false; self.wet.len()];
        for index in self.route().filter_map(|step| self.board.index(step.pos)) {
            is_joined[index] = true;
        }
        is_joined
    }

    /// The pieces that the player laid and the water has entered, in that order.
    pub fn filled_pieces(&self) -> impl Iterator<Item = Piece> {
        let filled = self.joined_cells().filter(|pos| self.is_wet(*pos));
        filled.filter_map(|pos| self.board.get(pos)?.laid_piece())
    }

    /// In the order that the water first enters them.
    pub(super) fn joined_cells(&self) -> impl Iterator<Item = Pos> {
        let mut seen = vec![false; self.wet.len()];
        let cells = self.route().map(|step| step.pos);
        cells.filter(move |pos| {
            let is_piece = self.board.get(*pos).and_then(Tile::piece).is_some();
            is_piece
                && self
                    .board
                    .index(*pos)
                    .is_some_and(|index| !std::mem::replace(&mut seen[index], true))
        })
    }

    pub fn is_near_spill(&self) -> bool {
        let flowing = self.has_started() && !self.over && !self.fast;
        flowing && self.ahead().nth(1).is_none() && !self.reaches_outlet()
    }

    /// What is left of the delay. `None` when untimed, and once the water has started.
    pub fn countdown(&self) -> Option<Millis> {
        let due = self.water_due.filter(|_| !self.has_started())?;
        Some(due - self.clock)
    }

    /// How far the water is through its wait or its present cell, as elapsed and total time.
    pub fn water_progress(&self) -> Option<(Millis, Millis)> {
        let left = self.water_due? - self.clock;
        let total = if self.has_started() {
            self.cell_ms
        } else {
            self.terms.delay_ms?
        };
        Some((total - left, total))
    }

    /// The cell where the player of `seat` is replacing a piece, and the time that it has yet to take.
    pub fn replacement_of(&self, seat: Seat) -> Option<(Pos, Millis)> {
        self.replacements[self.rules.seating.player_of(seat)]
            .map(|pending| (pending.pos, pending.done_at - self.clock))
    }

    pub fn replacements(&self) -> impl Iterator<Item = (Pos, Millis)> {
        self.replacements
            .iter()
            .flatten()
            .map(|pending| (pending.pos, pending.done_at - self.clock))
    }

    /// Of the replacements under way, the one that ends first.
    pub fn replacement(&self) -> Option<(Pos, Millis)> {
        self.replacements().min_by_key(|(_, left)| *left)
    }

    pub fn source_step(&self) -> Step {
        let (pos, exit) = self.board.source();
        Step {
            pos,
            entry: None,
            exit,
        }
    }

    fn step_after(&self, step: &Step) -> Option<Step> {
        if self.board.get(step.pos) == Some(Tile::Outlet) {
            return None;
        }
        let pos = self.board.neighbour(step.pos, step.exit)?;
        let entry = step.exit.opposite();
        let exit = match self.board.get(pos)? {
            Tile::Outlet => step.exit,
            tile => tile.piece()?.exit(entry)?,
        };
        Some(Step {
            pos,
            entry: Some(entry),
            exit,
        })
    }
}
