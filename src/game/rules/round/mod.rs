//! One board, from the countdown to the spill.

mod leak;
mod ledger;
mod metered;
mod placing;
mod queries;
mod room;
mod timing;

use std::sync::Arc;

pub use self::leak::{Leak, LeakCause};
use self::ledger::Ledger;
pub use self::timing::WaterTiming;
use crate::game::{
    Board, Event, Fitting, Item, Millis, Piece, Pos, Refusal, Rules, Seat, Seating, Step, Tally,
    Tariff, Terms, Tile,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Replacement {
    pos: Pos,
    done_at: Millis,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    terms: Terms,
    board: Board,
    /// Shared, as a round is copied for every trial of it.
    tariff: Option<Arc<Tariff>>,
    clock: Millis,
    /// When the water next enters a cell. `None` while it waits untimed, and after the end.
    water_due: Option<Millis>,
    /// How long the water takes over the cell that it is in.
    cell_ms: Millis,
    timing: WaterTiming,
    /// The cells that the water has entered. It is still filling the last.
    path: Vec<Step>,
    wet: Vec<bool>,
    needs: u32,
    /// Each player has their own.
    replacements: [Option<Replacement>; 2],
    ledger: Ledger,
    fast: bool,
    /// Whether the player has been told that the water is near the open end.
    warned: bool,
    over: bool,
    tally: Tally,
}

impl Round {
    pub fn new(rules: &Rules, board: Board, terms: Terms) -> Self {
        let modifiers = rules.modifiers.iter().chain(terms.loadout.modifiers());
        Self {
            tariff: (!rules.modifiers.is_empty())
                .then(|| Arc::new(Tariff::new(&board, modifiers, terms.loadout))),
            rules: *rules,
            terms,
            wet: vec![false; board.columns() * board.rows()],
            ledger: Ledger::new(board.columns() * board.rows()),
            board,
            clock: 0,
            water_due: terms.delay_ms,
            cell_ms: terms.tile_ms,
            timing: WaterTiming::new(terms.tile_ms),
            path: Vec::new(),
            needs: terms.needs,
            replacements: [None; 2],
            fast: false,
            warned: false,
            over: false,
            tally: Tally::default(),
        }
    }

    /// Lets time pass. The clock stops when the round ends.
    pub fn advance(&mut self, elapsed: Millis, events: &mut Vec<Event>) {
        let until = self.clock.saturating_add(elapsed);
        while let Some(due) = self.water_due.filter(|due| *due <= until) {
            self.set_clock(due);
            self.move_water(events);
        }
        if !self.over {
            self.set_clock(until);
        }
    }

    /// Lets the water run through the pipe as it lies. Water that waits untimed stays put.
    pub fn play_out(&mut self, events: &mut Vec<Event>) {
        while let Some(due) = self.water_due {
            self.advance(due - self.clock, events);
        }
    }

    /// Lays `piece` from the first seat.
    pub fn place(&mut self, pos: Pos, piece: Piece, events: &mut Vec<Event>) -> bool {
        self.place_as(Seat::First, pos, piece, events)
    }

    /// Lays `piece` on `pos`, or drops it down that column, and says whether the rules allowed it.
    pub fn place_as(
        &mut self,
        seat: Seat,
        pos: Pos,
        piece: Piece,
        events: &mut Vec<Event>,
    ) -> bool {
        if let Some(why) = self.refusal_of(seat, pos, piece) {
            if why == Refusal::DeadEnd {
                self.begin_wait(seat);
            }
            events.push(Event::Refused { pos, why });
            return false;
        }
        let pos = self.landing(pos).unwrap_or(pos);
        let seating = self.rules.seating;
        let is_misfit = self.is_misfit(pos, piece);
        let fits = !is_misfit && self.must_fit(pos);
        if let Some(Tile::Laid(old)) = self.board.get(pos) {
            let points = self.charge_for_replacing(seat, pos, piece);
            let done_at = self.clock + self.rules.replace_ms;
            self.replacements[seating.player_of(seat)] =
                (done_at > self.clock).then_some(Replacement { pos, done_at });
            events.push(Event::Replaced { pos, old, points });
        }
        if self.terms.full_length.is_some() {
            self.clear_the_way(pos, piece, events);
        }
        let end_before = self.rules.dead_end_forfeits.then(|| self.open_end());
        self.board.set(pos, Tile::Laid(piece));
        if end_before.is_some_and(|before| before != self.open_end()) {
            self.ledger.steered_by = Some(seat);
        }
        if let Some(index) = self.board.index(pos).filter(|_| seating != Seating::Alone) {
            self.ledger.laid_by[index] = Some(seat);
        }
        self.ledger.asks_for_fast_flow[seat] = false;
        self.warned &= self.is_near_spill();
        events.push(Event::Placed { pos, piece });
        if is_misfit {
            self.begin_wait(seat);
            let points = self.tally_flat(Item::Misfit, Some(seat));
            events.push(Event::Misfit { pos, points });
        }
        if self.is_full_length() || fits && !room::can_grow(self) {
            self.replacements = [None; 2];
            self.start_fast_flow(events);
        }
        true
    }

    /// Gives cells of a puzzle other pieces, or none. The water runs if that completes the pipe.
    pub(super) fn put(
        &mut self,
        changes: impl Iterator<Item = (Pos, Option<Piece>)>,
        events: &mut Vec<Event>,
    ) {
        for (pos, piece) in changes {
            let old = self.board.get(pos).and_then(Tile::laid_piece);
            self.board.set(pos, piece.map_or(Tile::Empty, Tile::Laid));
            events.extend(old.map(|piece| Event::TakenBack { pos, piece }));
            events.extend(piece.map(|piece| Event::Placed { pos, piece }));
        }
        if self.wins_as_it_lies() {
            self.start_fast_flow(events);
        }
    }

    /// The round as it was before any move.
    pub fn unplayed(&self) -> Self {
        let mut board = self.board.clone();
        for (pos, tile) in self.board.cells() {
            if tile.laid_piece().is_some() {
                board.set(pos, Tile::Empty);
            }
        }
        Self::new(&self.rules, board, self.terms)
    }

    fn begin_wait(&mut self, seat: Seat) {
        self.ledger.waits_until[seat] = self.clock + self.rules.misfit_wait_ms.unwrap_or(0);
    }

    /// Tallies a replacement that is about to be made, and gives all that it costs.
    fn charge_for_replacing(&mut self, seat: Seat, pos: Pos, piece: Piece) -> i64 {
        let mut points = 0;
        if !self.is_free_to_replace(pos, piece) {
            points = self.tally_flat(Item::Replaced, Some(seat));
        }
        // So that it never pays to lie in a rival's way, the piece that goes is its owner's loss.
        if self.terms.full_length.is_some() {
            points += self.tally_dry(pos);
        }
        points
    }

    /// Breaks the loose pieces that would take the pipe to a dead end, so that nobody can set a trap.
    fn clear_the_way(&mut self, pos: Pos, piece: Piece, events: &mut Vec<Event>) {
        for pos in room::pieces_to_clear(self, pos, piece).unwrap_or_default() {
            if let Some((index, Tile::Laid(old))) = self.board.index(pos).zip(self.board.get(pos)) {
                let points = self.tally_dry(pos);
                self.board.set(pos, Tile::Empty);
                self.ledger.laid_by[index] = None;
                events.push(Event::Replaced { pos, old, points });
            }
        }
    }

    /// Starts fast flow once every player has asked for it, and says whether that changed anything.
    pub fn ask_for_fast_flow(&mut self, seat: Seat, events: &mut Vec<Event>) -> bool {
        if !self.rules.seating.has_two_players() || self.asks_for_fast_flow(seat.other()) {
            return self.start_fast_flow(events);
        }
        let is_news = !self.over && !self.fast && !self.asks_for_fast_flow(seat);
        if is_news {
            self.ledger.asks_for_fast_flow[seat] = true;
            events.push(Event::FastFlowAsked(seat));
        }
        is_news
    }

    /// Starts fast flow, and says whether that changed anything.
    pub fn start_fast_flow(&mut self, events: &mut Vec<Event>) -> bool {
        if self.over || self.fast {
            return false;
        }
        let left = match self.water_due {
            Some(due) if self.has_started() => {
                ((due - self.clock) * Rules::FAST_TILE_MS).div_ceil(self.cell_ms)
            }
            _ => 0,
        };
        self.fast = true;
        self.cell_ms = Rules::FAST_TILE_MS;
        self.water_due = Some(self.clock + left);
        events.push(Event::FastFlow);
        self.advance(0, events);
        true
    }

    /// Skips the wait for any replacement, in a trial of the pipe as it will lie.
    pub(in crate::game) fn finish_replacements(&mut self) {
        self.replacements = [None; 2];
    }

    pub fn set_scenery(&mut self, scenery: crate::game::Scenery) {
        self.board.scenery = scenery;
    }

    /// The round as it would be with `piece` on `pos`, whatever the rules say.
    pub(in crate::game) fn with_piece(&self, pos: Pos, piece: Piece) -> Self {
        let mut trial = self.clone();
        trial.board.set(pos, Tile::Laid(piece));
        trial
    }

    fn set_clock(&mut self, now: Millis) {
        self.clock = now;
        for replacement in &mut self.replacements {
            replacement.take_if(|pending| pending.done_at <= now);
        }
    }

    fn move_water(&mut self, events: &mut Vec<Event>) {
        let next = self.ahead().next();
        let Some(step) = next.filter(|step| self.replacements().all(|(pos, _)| pos != step.pos))
        else {
            return self.end(events);
        };

        if self.has_started() {
            self.score_entry(step, events);
        } else {
            events.push(Event::WaterStarted);
        }
        if let Some(index) = self.board.index(step.pos) {
            self.wet[index] = true;
        }
        self.path.push(step);
        let cell_ms = self
            .timing
            .enter(self.board.get(step.pos).unwrap_or_default());
        self.cell_ms = if self.fast {
            Rules::FAST_TILE_MS
        } else {
            cell_ms
        };
        self.water_due = Some(self.clock + self.cell_ms);

        if !self.warned && self.is_near_spill() {
            self.warned = true;
            events.push(Event::NearSpill);
        }
    }

    fn score_entry(&mut self, step: Step, events: &mut Vec<Event>) {
        let pos = step.pos;
        let first_pass = !self.is_wet(pos);
        let pays_extra = self.needs == 0 && self.rules.points_for(Item::Extra) != 0;
        let item = match self.board.get(pos) {
            _ if !first_pass => Item::Crossing,
            Some(Tile::Outlet) => Item::Outlet,
            Some(Tile::Fitting(Fitting::Reservoir, _)) => Item::Reservoir,
            Some(Tile::Fitting(Fitting::Bonus, _)) => Item::Bonus,
            Some(tile) if self.terms.pumps_pay && self.timing.pumps_through(tile) => Item::Pumped,
            _ if pays_extra => Item::Extra,
            _ => Item::Filled,
        };
        let seat = self.laid_by(pos);
        let mut points = if let Some(tariff) = &self.tariff {
            let paid = tariff.enter(
                &mut tariff.meter_after(self.path.iter().copied()),
                step,
                |_| {},
            );
            self.tally.add(item, paid);
            paid
        } else {
            self.tally_water(item, seat)
        };
        let before = self.path.last().and_then(|step| self.laid_by(step.pos));
        if first_pass && seat.is_some() && seat == before.map(Seat::other) {
            points += self.tally_water(Item::Alternated, seat);
        }
        events.push(Event::Entered { pos, item, points });

        if first_pass && self.counts_towards_needs(pos) && self.needs > 0 {
            self.needs -= 1;
        }
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.over = true;
        self.water_due = None;
        for pos in Vec::from_iter(self.dry_pieces()) {
            self.tally_dry(pos);
        }
        if self.tally.count(Item::Crossing) >= 5 {
            self.tally_flat(Item::FiveCrossings, None);
        }
        let is_unfilled =
            |(pos, tile)| matches!(tile, Tile::Empty | Tile::Laid(_)) && !self.is_wet(pos);
        let has_free_cell = self
            .board
            .cells()
            .any(|(_, tile)| matches!(tile, Tile::Laid(_)));
        if has_free_cell && !self.board.cells().any(is_unfilled) {
            self.tally_flat(Item::FullBoard, None);
        }
        if self.is_passed() {
            self.tally_flat(Item::Passed, None);
        }
        events.push(Event::Ended);
    }

    /// Tallies an item that fast flow multiplies.
    fn tally_water(&mut self, item: Item, seat: Option<Seat>) -> i64 {
        let factor = if self.fast { self.rules.fast_factor } else { 1 };
        self.add_to_tallies(item, factor, seat)
    }

    /// Charges for a piece that will never be filled.
    fn tally_dry(&mut self, pos: Pos) -> i64 {
        self.tally_flat(Item::Dry, self.laid_by(pos))
    }

    /// Tallies an item whose price never changes.
    fn tally_flat(&mut self, item: Item, seat: Option<Seat>) -> i64 {
        self.add_to_tallies(item, 1, seat)
    }

    /// Adds an item to the round's tally, and to that of the seat that it is down to.
    fn add_to_tallies(&mut self, item: Item, factor: i64, seat: Option<Seat>) -> i64 {
        let points = self.rules.points_for(item) * factor;
        self.tally.add(item, points);
        if let Some(seat) = seat {
            self.ledger.tallies[seat].add(item, points);
        }
        points
    }
}
