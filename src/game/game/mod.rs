//! A game: its rounds, the pieces dealt for them, and the log of its moves.

mod compare;
mod onward;
mod practice;

use std::sync::Arc;

pub use self::compare::Stage;
use self::practice::Practice;
use super::dealer::Dealer;
use super::log::{MAX_TIME_MS, Move, RoundLog};
use super::rules::History;
use super::{
    Command, Event, GameSettings, Ghost, Level, LevelId, Millis, Mode, Phase, Piece, Pos, Refusal,
    ResultKind, Rival, Round, Scene, Seat, Seating, Setup, Stock, Supply, lesson,
};

/// In a match between rivals.
pub const ROUNDS_TO_WIN: u32 = 2;

/// Which of the player's own levels a game is on, if any. A record does not say.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Origin {
    pub own_level: Option<LevelId>,
    /// The level is being tried out from the editor. That leaves its saved game alone, but a win counts.
    pub is_test: bool,
}

impl Origin {
    pub fn own_level(id: &str) -> Self {
        Self {
            own_level: Some(id.to_owned()),
            is_test: false,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    /// Tells this game from every other, even one of the same setup.
    id: u64,
    setup: Setup,
    /// In practice, that of the game which it came from.
    origin: Origin,
    /// What an own level was called. It goes into the record, for whoever watches it.
    level_name: String,
    practice: Option<Box<Practice>>,
    earlier_rounds: Vec<RoundLog>,
    earlier_score: i64,
    earlier_wins: [u32; 2],
    earlier_losses: u32,
    /// The size of the earlier rounds in a record.
    earlier_bytes: usize,
    /// The present round, as written down so far.
    log: RoundLog,
    round: Round,
    dealer: Dealer,
    /// What can be undone in a puzzle.
    history: History,
    /// How many have been given.
    hints: u32,
    /// The game to beat.
    ghost: Option<Arc<Ghost>>,
    given_up: bool,
}

impl Game {
    /// A game on the mode's own boards. The workshop has none, and gets a blank one.
    pub fn new(setup: Setup, id: u64) -> Self {
        let level = setup.level(setup.first_round).unwrap_or_else(Level::blank);
        let mut first = RoundLog::new(level);
        first.pieces[Seat::First] = lesson::first_pieces(setup);
        Self::dealt(first, setup, id)
    }

    /// A game on a level that a player has made.
    pub fn on_level(level: &Level, seed: u64, preferred: GameSettings, id: u64) -> Self {
        let setup = Setup::new(Mode::Workshop, seed, preferred);
        let first = RoundLog::new(setup.paced(level.clone()));
        Self::dealt(first, setup, id).with_level_name(&level.name)
    }

    /// Another try at the board of a game that has one round, with the pieces of another seed.
    pub fn again(&self, seed: u64, id: u64) -> Self {
        Self::on_board_of(&self.log, Setup { seed, ..self.setup }, id)
            .with_level_name(&self.level_name)
    }

    /// A new game on the board of `round`, with the pieces that `setup` deals.
    pub(super) fn on_board_of(round: &RoundLog, setup: Setup, id: u64) -> Self {
        let mut first = RoundLog {
            pieces: [lesson::first_pieces(setup), Vec::new()],
            ..round.without_moves()
        };
        // A new match has today's rules, whichever the record had.
        if setup.mode.seating() == Seating::Rivals
            && let Some(Level { terms, rules, .. }) = setup.level(setup.first_round)
        {
            first.terms.full_length = terms.full_length;
            first.rules = rules;
        }
        Self::dealt(first, setup, id)
    }

    /// A new game on the board of `first`, which deals its own pieces after any pieces that it lists.
    fn dealt(first: RoundLog, setup: Setup, id: u64) -> Self {
        let mut game = Self::starting_with(first, setup, id);
        game.start_dealing();
        // The guided lesson starts with a piece in the way.
        if let Some(command) = lesson::required_move(setup, 0) {
            game.apply(command, &mut Vec::new());
        }
        game
    }

    /// A game on the board and pieces of `first`, before any move.
    pub(super) fn starting_with(first: RoundLog, setup: Setup, id: u64) -> Self {
        Self {
            id,
            setup,
            origin: Origin::default(),
            level_name: String::new(),
            practice: None,
            earlier_rounds: Vec::new(),
            earlier_score: 0,
            earlier_wins: [0; 2],
            earlier_losses: 0,
            earlier_bytes: 0,
            round: Round::new(first.rules, first.board.clone(), first.terms),
            log: first,
            dealer: Dealer::default(),
            history: History::default(),
            hints: 0,
            ghost: None,
            given_up: false,
        }
    }

    /// Closes the present round, and opens one on the board and pieces of `next`.
    pub(super) fn open_round(&mut self, next: RoundLog) {
        self.earlier_score = self.score();
        self.earlier_wins = self.rounds_won();
        self.earlier_losses = self.losses();
        self.earlier_bytes += self.log.size();
        self.earlier_rounds
            .push(std::mem::replace(&mut self.log, next));
        self.round = Round::new(self.log.rules, self.log.board.clone(), self.log.terms);
        self.dealer.start_round();
        self.history = History::default();
    }

    /// A game that has followed a record deals its own pieces from here on.
    pub(super) fn start_dealing(&mut self) {
        self.dealer.is_dealing = true;
        self.fill_queue();
    }

    fn fill_queue(&mut self) {
        let number = self.round_number();
        self.dealer.fill(&mut self.log, self.setup, number);
    }

    pub fn advance(&mut self, elapsed: Millis, events: &mut Vec<Event>) {
        if self.phase() == Phase::Playing {
            // With nothing moving, the clock stops at the last moment that a record can hold.
            let is_still =
                self.round.water_progress().is_none() && self.round.replacement().is_none();
            let room = MAX_TIME_MS.saturating_sub(self.round.clock());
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
        if self.phase() != Phase::Playing || !self.mode().seating().seats().contains(&seat) {
            return;
        }
        let required = lesson::required_move(self.setup, self.dealer.placed[seat]);
        if let Some(required) = required.filter(|required| *required != command) {
            if let Command::Place(pos) = command {
                let why = match required {
                    Command::FastFlow => Refusal::LessonIsBuilt,
                    _ => Refusal::NotTheMarkedCell,
                };
                events.push(Event::Refused { pos, why });
            }
            return;
        }
        if self.has_filled_its_record() {
            return self.give_up(events);
        }
        let at = self.round.clock();
        let accepted = match (self.round.supply(), command) {
            (Supply::Tray(_), Command::Tray(made)) => {
                self.history.apply(&mut self.round, made, events)
            }
            (Supply::Tray(_), _) => false,
            (_, Command::FastFlow) => self.round.ask_for_fast_flow(seat, events),
            (_, Command::Place(pos)) => self.place(seat, pos, events),
            (_, Command::Pocket) if !self.round.is_fast() && self.dealer.pocket(&self.log) => {
                events.push(Event::Pocketed);
                true
            }
            (_, Command::Turn) if !self.round.is_fast() && self.dealer.turn(&self.log) => {
                events.push(Event::Turned);
                true
            }
            _ => false,
        };
        if accepted {
            self.log.moves.push(Move { at, seat, command });
            self.fill_queue();
        }
    }

    /// Lays a seat's next piece, and says whether that changed the round.
    fn place(&mut self, seat: Seat, pos: Pos, events: &mut Vec<Event>) -> bool {
        let was_waiting = self.round.wait_of(seat).is_some();
        let piece = self.next_piece_of(seat);
        if !piece.is_some_and(|piece| self.round.place_as(seat, pos, piece, events)) {
            // A refusal that costs a wait has changed the round too.
            return !was_waiting && self.round.wait_of(seat).is_some();
        }
        self.dealer.take(&self.log, seat);
        if self.stock().is_some_and(|stock| stock.left.is_empty()) {
            self.round.start_fast_flow(events);
        }
        true
    }

    /// Whether one more move could make a record that is too long to be read back.
    fn has_filled_its_record(&self) -> bool {
        self.dealer.is_dealing
            && (self.round.clock() > MAX_TIME_MS || self.log.fills_record(self.earlier_bytes))
    }

    /// Lets the water run through the pipe as it lies.
    pub(super) fn play_out(&mut self, events: &mut Vec<Event>) {
        self.round.play_out(events);
    }

    /// Lets the water run out if no move can change the result of a game on one board.
    pub fn finish_if_decided(&mut self, events: &mut Vec<Event>) {
        if self.mode().can_restart() && (self.round.is_fast() || self.round.is_draining()) {
            self.play_out(events);
        }
    }

    /// Ends the game. The water runs out first, so the score is the one that the record gives.
    pub fn give_up(&mut self, events: &mut Vec<Event>) {
        self.play_out(events);
        self.given_up = true;
    }

    pub fn mark_hinted(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    pub(super) fn with_hints(self, hints: u32) -> Self {
        Self { hints, ..self }
    }

    /// The same game, as a race against a ghost. That is saved with it, and so takes up room in its record.
    pub(super) fn against(mut self, ghost: Arc<Ghost>) -> Self {
        self.earlier_bytes += ghost.rounds.iter().map(RoundLog::size).sum::<usize>();
        self.ghost = Some(ghost);
        self
    }

    pub fn ghost(&self) -> Option<&Arc<Ghost>> {
        self.ghost.as_ref()
    }

    /// The ghost whose pieces and pace the game has, and keeps for another try.
    pub fn pacemaker(&self) -> Option<&Arc<Ghost>> {
        (self.ghost()).filter(|ghost| matches!(ghost.rival, Rival::Record | Rival::Friend))
    }

    /// The ghost of the friend whose challenge this is.
    pub fn challenger(&self) -> Option<&Arc<Ghost>> {
        self.ghost().filter(|ghost| ghost.rival == Rival::Friend)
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

    pub(super) fn logs(&self) -> impl Iterator<Item = &RoundLog> {
        self.earlier_rounds.iter().chain([&self.log])
    }

    pub fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    /// Whether its result is stored when it ends.
    pub fn is_scored(&self) -> bool {
        match self.mode().result_kind() {
            _ if self.is_practice() => false,
            ResultKind::HighScores
            | ResultKind::Stars
            | ResultKind::Calendar
            | ResultKind::Solved
            | ResultKind::Match => true,
            ResultKind::OwnLevel => self.own_level().is_some() || self.challenger().is_some(),
            ResultKind::Nothing => false,
        }
    }

    /// `None` in practice, which counts on no level.
    pub fn own_level(&self) -> Option<&LevelId> {
        (self.origin.own_level.as_ref()).filter(|_| !self.is_practice())
    }

    pub fn is_test(&self) -> bool {
        self.origin.is_test && !self.is_practice()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn with_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    pub fn with_chosen_seed(mut self, chosen_seed: bool) -> Self {
        self.setup.chosen_seed = chosen_seed;
        self
    }

    pub fn level_name(&self) -> &str {
        &self.level_name
    }

    pub(super) fn with_level_name(self, name: &str) -> Self {
        let level_name = name.to_owned();
        Self { level_name, ..self }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn mode(&self) -> Mode {
        self.setup.mode
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn next_piece_of(&self, seat: Seat) -> Option<Piece> {
        self.dealer.next_piece(&self.log, seat)
    }

    /// `None` unless the round's pieces are limited.
    pub fn stock(&self) -> Option<Stock> {
        self.dealer.stock(&self.log)
    }

    pub fn round_number(&self) -> u32 {
        self.setup.first_round + self.earlier_rounds.len() as u32
    }

    /// The level that the player is shown. It differs from the round only after a bonus round.
    pub fn level_number(&self) -> u32 {
        self.setup.level_of_round(self.round_number())
    }

    /// How many rounds each rival has won.
    pub fn rounds_won(&self) -> [u32; 2] {
        let winner = self.round.winner();
        Seat::BOTH.map(|seat| self.earlier_wins[seat] + u32::from(winner == Some(seat)))
    }

    /// The rival who has won two rounds, or who has won more when the last round is over.
    pub fn winner(&self) -> Option<Seat> {
        let won = self.rounds_won();
        let is_last = self.round_number() >= self.setup.last_round() && self.round.is_over();
        let has_won = |seat: &Seat| {
            won[*seat] > won[seat.other()] && (is_last || won[*seat] >= ROUNDS_TO_WIN)
        };
        Seat::BOTH.into_iter().find(has_won)
    }

    pub fn score(&self) -> i64 {
        self.earlier_score + self.round.tally().total()
    }

    pub fn phase(&self) -> Phase {
        if self.given_up {
            Phase::GameOver
        } else if !self.round.is_over() {
            Phase::Playing
        } else if self.lives() > 0
            && !(self.is_last_level() && (self.round.is_passed() || self.is_practice()))
            && self.round_number() < self.setup.last_round()
            && self.winner().is_none()
        {
            Phase::BetweenRounds
        } else {
            Phase::GameOver
        }
    }

    /// Whether the water waits for the first move. Whoever keeps the time holds it until then.
    pub fn awaits_start(&self) -> bool {
        let is_new = self.round.clock() == 0 && self.log.moves.is_empty();
        let waits_as_new = is_new && self.mode().follows_pace() && self.round.countdown().is_some();
        let practice = self.practice.as_ref();
        let waits_as_rewound = practice.is_some_and(|practice| practice.holds_the_water(self));
        (waits_as_new || waits_as_rewound) && !self.given_up
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn is_over(&self) -> bool {
        self.phase() == Phase::GameOver
    }

    pub fn is_hinted(&self) -> bool {
        self.hints > 0
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Whether the player has yet to lay a piece.
    pub fn is_untouched(&self) -> bool {
        self.earlier_rounds.is_empty()
            && self.dealer.placed == [0; 2]
            && self.history == History::default()
    }

    /// Whether dropping the game would lose moves that the player has chosen.
    pub fn is_in_progress(&self) -> bool {
        let is_begun = match &self.practice {
            Some(practice) => practice.is_begun(self),
            None => !self.is_untouched() && self.setup.lesson_level() != Some(lesson::GUIDED),
        };
        is_begun && !self.is_over()
    }

    pub fn scene(&self) -> Scene {
        Scene {
            setup: self.setup,
            is_practice: self.is_practice(),
            can_pass_level: self.can_pass_level(),
            is_hinted: self.is_hinted(),
            phase: self.phase(),
            level: self.level_number(),
            round_number: self.round_number(),
            is_last_level: self.is_last_level(),
            lives: self.lives(),
            score: self.score(),
            round: self.round.clone(),
            queues: Seat::BOTH.map(|seat| {
                self.dealer
                    .queue(&self.log, seat, self.setup.settings.queue_length)
            }),
            stock: self.stock(),
            seat: Seat::First,
            rounds_won: self.rounds_won(),
            winner: self.winner(),
            awaits_start: self.awaits_start(),
            held: None,
            rewind_advice: self
                .practice
                .as_ref()
                .and_then(|practice| practice.advice(self)),
        }
    }
}
