//! A game: its rounds, the pieces dealt for them, and the log of its moves.

use super::deal::{Dice, Stream};
use super::lesson::{self, Part};
use super::record::{Move, Notes, RoundRecord};
use super::{
    Bag, Command, Event, GameKind, Hand, Level, Millis, Mode, Pace, Phase, Piece, Purpose, Record,
    Refusal, Round, Scene, Seat, Seating, Settings, Setup,
};

/// The most pieces that are dealt beyond the queue.
const MOST_DEALT_AHEAD: usize = 256;
/// What a record keeps free for one more move or round, and for its notes.
const SPARE_BYTES: usize = 8192;
/// No move or piece takes more of a record than this.
const MOST_BYTES_PER_ITEM: usize = 56;
const ROUNDS_TO_WIN: u32 = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    /// Tells this game from every other, even one of the same setup.
    id: u64,
    setup: Setup,
    purpose: Purpose,
    earlier_rounds: Vec<RoundRecord>,
    earlier_score: i64,
    earlier_wins: [u32; 2],
    /// The size of the earlier rounds in a record.
    earlier_bytes: usize,
    /// The present round, as written down so far.
    log: RoundRecord,
    round: Round,
    /// Where more pieces come from. A game that follows a record has only those that it lists.
    bag: Option<Bag>,
    /// How many pieces have left each queue this round.
    placed: [usize; 2],
    hinted: bool,
    given_up: bool,
}

impl Game {
    pub fn new(setup: Setup, id: u64) -> Self {
        let level = setup.kind.level(setup.kind.levels().0, setup.settings);
        let mut game = Self::starting_with(RoundRecord::new(&level), setup, id);
        game.deal_from(level.bag);
        game
    }

    /// A game on a player's own level.
    pub fn on_level(level: &Level, seed: u64, preferred: Settings, id: u64) -> Self {
        let setup = Setup::new(
            GameKind::Workshop {
                seed,
                bag: level.bag,
            },
            preferred,
        );
        let mut game = Self::starting_with(
            RoundRecord::new(&level.clone().under(setup.settings)),
            setup,
            id,
        );
        game.deal_from(level.bag);
        game
    }

    /// Another try at the first board, with the pieces of `setup`.
    pub fn again(&self, setup: Setup, id: u64) -> Self {
        let first = self.logs().next().unwrap_or(&self.log).clone();
        let first = RoundRecord {
            pieces: Default::default(),
            moves: Vec::new(),
            ..first
        };
        let mut game = Self::starting_with(first, setup, id);
        game.take_over();
        game
    }

    /// A game on the board and pieces of `first`, before any move.
    pub(super) fn starting_with(first: RoundRecord, setup: Setup, id: u64) -> Self {
        Self {
            id,
            setup,
            purpose: if setup.kind.mode() == Mode::Workshop {
                Purpose::OwnLevel
            } else {
                Purpose::Record
            },
            earlier_rounds: Vec::new(),
            earlier_score: 0,
            earlier_wins: [0; 2],
            earlier_bytes: 0,
            round: first.start(setup.kind.mode()),
            log: first,
            bag: None,
            placed: [0; 2],
            hinted: false,
            given_up: false,
        }
    }

    /// Closes the present round, and opens one on the board and pieces of `next`.
    pub(super) fn open_round(&mut self, next: RoundRecord) {
        self.earlier_score = self.score();
        self.earlier_wins = self.rounds_won();
        self.earlier_bytes += self.log.size();
        self.round = next.start(self.kind().mode());
        (self.earlier_rounds).push(std::mem::replace(&mut self.log, next));
        self.placed = [0; 2];
    }

    /// Makes a game that has followed a record deal its own pieces from here on.
    pub(super) fn take_over(&mut self) {
        self.deal_from(
            self.kind()
                .level(self.round_number(), self.setup.settings)
                .bag,
        );
    }

    fn deal_from(&mut self, bag: Bag) {
        self.bag = Some(bag);
        self.fill_queue();
    }

    /// Keeps each queue full, with one piece in reserve.
    fn fill_queue(&mut self) {
        let seating = self.kind().mode().seating();
        for &seat in seating.seats() {
            let wanted = self.placed[seat] + self.setup.settings.queue_length + 1;
            let dealt = self.log.pieces[seat].len();
            if let Some(bag) = self.bag.filter(|_| dealt < wanted) {
                let (seed, number) = (self.kind().seed(), self.round_number());
                // The deal starts from its first piece each time, so take plenty at once.
                let plenty = wanted + wanted.min(MOST_DEALT_AHEAD);
                let has_own_deal = seat == Seat::Second && seating != Seating::Rivals;
                let dice = Dice::new(
                    seed,
                    number,
                    if has_own_deal {
                        Stream::SecondPieces
                    } else {
                        Stream::Pieces
                    },
                );
                self.log.pieces[seat].extend(bag.pieces_from(dice).take(plenty).skip(dealt));
            }
        }
    }

    pub fn advance(&mut self, elapsed: Millis, events: &mut Vec<Event>) {
        if self.phase() == Phase::Playing {
            // With nothing moving, the clock stops at the last moment that a record can hold.
            let is_still =
                self.round.water_progress().is_none() && self.round.replacement().is_none();
            let room = Record::MAX_TIME_MS.saturating_sub(self.round.clock());
            self.round
                .advance(if is_still { elapsed.min(room) } else { elapsed }, events);
        }
    }

    /// Makes a move from the first seat.
    pub fn apply(&mut self, command: Command, events: &mut Vec<Event>) {
        self.apply_as(Seat::First, command, events);
    }

    /// Makes a move and logs it, unless the rules refuse it. Moves count in the order that they come.
    pub fn apply_as(&mut self, seat: Seat, command: Command, events: &mut Vec<Event>) {
        if self.phase() != Phase::Playing || !self.kind().mode().seating().seats().contains(&seat) {
            return;
        }
        if self.purpose == Purpose::Lesson(Part::Guided)
            && command != lesson::task(self.placed[seat]).1
        {
            if let Command::Place(pos) = command {
                events.push(Event::Refused {
                    pos,
                    why: Refusal::NotTheMarkedCell,
                });
            }
            return;
        }
        if self.has_filled_its_record() {
            return self.give_up(events);
        }
        let at = self.round.clock();
        let accepted = match command {
            Command::FastFlow => self.round.ask_for_fast_flow(seat, events),
            Command::Place(pos) => {
                let piece = self.next_piece_of(seat);
                let laid = piece.is_some_and(|piece| self.round.place_as(seat, pos, piece, events));
                self.placed[seat] += usize::from(laid);
                laid
            }
        };
        if accepted {
            self.log.moves.push(Move { at, seat, command });
            self.fill_queue();
        }
    }

    /// Whether one more move could make a record that is too long to be read back.
    fn has_filled_its_record(&self) -> bool {
        let room = (Record::MAX_BYTES - SPARE_BYTES).saturating_sub(self.earlier_bytes);
        let most_bytes = (self.log.moves.len()
            + self.log.pieces.iter().map(Vec::len).sum::<usize>())
            * MOST_BYTES_PER_ITEM;
        let is_live = self.bag.is_some();
        is_live
            && (self.round.clock() > Record::MAX_TIME_MS
                || most_bytes > room && self.log.size() > room)
    }

    /// Goes on to the next level, if this one is won.
    pub fn next_level(&mut self) {
        if self.phase() == Phase::LevelWon {
            let level = self
                .kind()
                .level(self.round_number() + 1, self.setup.settings);
            self.open_round(RoundRecord::new(&level));
            self.deal_from(level.bag);
        }
    }

    /// Lets the water run through the pipe as it lies.
    pub(super) fn play_out(&mut self, events: &mut Vec<Event>) {
        self.round.play_out(events);
    }

    /// Ends the game. The water runs out first, so the score is the one that the record gives.
    pub fn give_up(&mut self, events: &mut Vec<Event>) {
        self.play_out(events);
        self.given_up = true;
    }

    pub fn mark_hinted(&mut self) {
        self.hinted = true;
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    /// An id made of random bits, within the 53 that any JSON reader keeps exact.
    pub fn id_from(bits: u64) -> u64 {
        bits >> 11
    }

    pub fn set_id(&mut self, id: u64) {
        self.id = id;
    }

    /// Whether every move of `other` is one of this game's too.
    pub fn has_all_moves_of(&self, other: &Self) -> bool {
        let mut ours = self.logs();
        other.logs().all(|theirs| {
            ours.next()
                .is_some_and(|ours| ours.moves.starts_with(&theirs.moves))
        })
    }

    pub fn is_further_than(&self, other: &Self) -> bool {
        let reach = |game: &Self| {
            (
                game.is_over(),
                game.round_number(),
                game.log.moves.len(),
                game.round.clock(),
            )
        };
        reach(self) > reach(other)
    }

    fn logs(&self) -> impl Iterator<Item = &RoundRecord> {
        self.earlier_rounds.iter().chain([&self.log])
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub(super) fn set_purpose(&mut self, purpose: Purpose) {
        self.purpose = purpose;
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn kind(&self) -> GameKind {
        self.setup.kind
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn next_piece_of(&self, seat: Seat) -> Option<Piece> {
        self.log.pieces[seat].get(self.placed[seat]).copied()
    }

    pub fn round_number(&self) -> u32 {
        self.kind().levels().0 + self.earlier_rounds.len() as u32
    }

    pub fn level(&self) -> u32 {
        self.kind().level_of_round(self.round_number())
    }

    /// How many rounds each rival has won.
    pub fn rounds_won(&self) -> [u32; 2] {
        let winner = self.round.winner();
        Seat::BOTH.map(|seat| self.earlier_wins[seat] + u32::from(winner == Some(seat)))
    }

    /// The rival who has won the match.
    pub fn winner(&self) -> Option<Seat> {
        match_winner(
            self.kind(),
            self.round_number(),
            &self.round,
            self.rounds_won(),
        )
    }

    pub fn score(&self) -> i64 {
        self.earlier_score + self.round.tally().total()
    }

    pub fn phase(&self) -> Phase {
        if self.given_up {
            Phase::GameOver
        } else if !self.round.is_over() {
            Phase::Playing
        } else if self.round.is_passed()
            && self.round_number() < self.kind().levels().1
            && self.winner().is_none()
        {
            Phase::LevelWon
        } else {
            Phase::GameOver
        }
    }

    /// Whether the countdown has yet to be started. Whoever keeps the time holds it until then.
    pub fn awaits_start(&self) -> bool {
        let is_unstarted = self.round.clock() == 0 && self.log.moves.is_empty() && !self.given_up;
        is_unstarted
            && self.kind().waits_for_player()
            && self.round.countdown().is_some()
            && self.purpose != Purpose::Lesson(Part::Race)
    }

    pub fn is_over(&self) -> bool {
        self.phase() == Phase::GameOver
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Whether the player has yet to lay a piece.
    pub fn is_untouched(&self) -> bool {
        self.earlier_rounds.is_empty() && self.placed == [0; 2]
    }

    /// Whether dropping the game would lose anything.
    pub fn is_in_progress(&self) -> bool {
        !self.is_untouched() && !self.is_over()
    }

    pub fn scene(&self) -> Scene {
        let [
            Hand {
                queue,
                reserve,
                placed,
            },
            other,
        ] = Seat::BOTH.map(|seat| {
            let placed = self.placed[seat];
            let mut coming = self.log.pieces[seat].iter().copied().skip(placed);
            let queue = coming
                .by_ref()
                .take(self.setup.settings.queue_length)
                .collect();
            Hand {
                queue,
                reserve: coming.next(),
                placed,
            }
        });
        Scene {
            kind: self.kind(),
            purpose: self.purpose,
            turn: None,
            phase: self.phase(),
            level: self.level(),
            score: self.score(),
            round: self.round.clone(),
            round_number: self.round_number(),
            rounds_won: self.rounds_won(),
            seat: Seat::First,
            queue,
            other,
            settings: self.setup.settings,
            awaits_start: self.awaits_start(),
            reserve,
            placed,
        }
    }

    pub fn record(&self) -> Record {
        Record {
            mode: self.kind().mode(),
            rounds: self.logs().cloned().collect(),
            notes: Notes {
                id: Some(self.id),
                seed: Some(self.kind().seed()),
                level: Some(self.kind().levels().0),
                hinted: self.hinted,
                pace: Some(self.setup.settings.pace)
                    .filter(|pace| self.kind().follows_pace() && *pace != Pace::Brisk),
                companion: self.setup.settings.companion,
                chosen_seed: self.setup.chosen_seed,
                queue_length: Some(self.setup.settings.queue_length),
                clock_ms: (!self.is_over()).then(|| self.round.clock()),
                date: None,
            },
        }
    }
}

/// The first to win two rounds, or whoever has won more when the last round is over.
pub(super) fn match_winner(
    kind: GameKind,
    number: u32,
    round: &Round,
    won: [u32; 2],
) -> Option<Seat> {
    let is_last = number >= kind.levels().1 && round.is_over();
    (Seat::BOTH.into_iter())
        .find(|seat| won[*seat] > won[seat.other()] && (is_last || won[*seat] >= ROUNDS_TO_WIN))
}
