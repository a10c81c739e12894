//! A game: the deal, the run of levels, and the score that they share.

use super::deal::Layout;
use super::record::{Action, Move, Notes, Playback, RoundRecord};
use super::rules::Ladder;
use super::{
    Course, Event, Millis, Mode, Phase, Pos, Record, Round, Scene, Settings, campaign, daily, deal,
};

/// All that decides which boards and pieces a game deals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// For the daily board, the date.
    pub seed: u64,
    /// The level that the game starts on: 1, except in the campaign.
    pub level: u32,
    /// The player picked the seed, and so may know what is coming.
    pub chosen_seed: bool,
    pub settings: Settings,
}

impl Setup {
    pub fn new(mode: Mode, seed: u64, settings: Settings) -> Self {
        Self {
            mode,
            seed,
            level: 1,
            chosen_seed: false,
            settings,
        }
    }

    fn layout(self, level: u32) -> Layout {
        let mut layout = match &self.mode.rules().course {
            Course::Endless(ladder) => {
                return Layout {
                    board: deal::board(ladder, self.seed, level),
                    terms: ladder.terms(level, self.settings),
                    one_way_pieces: false,
                };
            }
            Course::Campaign => campaign::nearest_level(level).layout.clone(),
            Course::Daily => daily::layout(self.seed),
        };
        // These set their own timing. The preferences only say whether there is any.
        layout.terms.delay_ms = self.settings.delay_ms.and(layout.terms.delay_ms);
        layout
    }

    pub fn on_chosen_seed(self) -> Self {
        Self {
            chosen_seed: true,
            ..self
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    /// Tells this game from every other, even one of the same setup.
    id: u64,
    setup: Setup,
    earlier: Vec<RoundRecord>,
    earlier_score: i64,
    /// The present round, as written down so far.
    log: RoundRecord,
    round: Round,
    placed: usize,
    hinted: bool,
    given_up: bool,
}

impl Game {
    pub fn new(setup: Setup, id: u64) -> Self {
        let log = RoundRecord::new(setup.layout(setup.level));
        let mut game = Self {
            id,
            setup,
            earlier: Vec::new(),
            earlier_score: 0,
            round: log.start(setup.mode),
            log,
            placed: 0,
            hinted: false,
            given_up: false,
        };
        game.deal();
        game
    }

    /// Takes up an unfinished game at the millisecond at which it was written down.
    pub fn resume(mut record: Record) -> Option<Self> {
        let (setup, log) = (record.setup()?, record.rounds.pop()?);
        let clock = (record.notes.clock_ms).filter(|clock| *clock <= Record::MAX_TIME_MS)?;
        let last_move = log.moves.last().map_or(0, |last| last.at);
        let mut playback = Playback::new(&log, setup.mode);
        playback.play_until(&log, clock.max(last_move), &mut Vec::new());

        let mut game = Self {
            id: record.notes.id?,
            setup,
            earlier_score: record.outcome().score,
            earlier: record.rounds,
            log,
            round: playback.round,
            placed: playback.placed,
            hinted: record.notes.hinted,
            given_up: false,
        };
        game.deal();
        (game.phase() != Phase::GameOver).then_some(game)
    }

    /// Keeps the queue full, with one piece in reserve.
    fn deal(&mut self) {
        let wanted = self.placed + self.setup.settings.queue_length + 1;
        let dealt = self.log.pieces.len();
        if dealt < wanted {
            let one_way = self.setup.layout(self.level()).one_way_pieces;
            let pieces = deal::pieces(self.setup.seed, self.level(), one_way);
            self.log.pieces.extend(pieces.take(2 * wanted).skip(dealt));
        }
    }

    pub fn advance(&mut self, elapsed: Millis, events: &mut Vec<Event>) {
        if self.phase() == Phase::Playing {
            self.round.advance(elapsed, events);
        }
    }

    /// Lays the next piece on `pos`.
    pub fn place(&mut self, pos: Pos, events: &mut Vec<Event>) {
        if self.phase() == Phase::Playing
            && let Some(&piece) = self.log.pieces.get(self.placed)
            && self.round.place(pos, piece, events)
        {
            self.placed += 1;
            self.note(Action::Place(pos));
            self.deal();
        }
    }

    pub fn start_fast_flow(&mut self, events: &mut Vec<Event>) {
        if self.phase() == Phase::Playing && self.round.start_fast_flow(events) {
            self.note(Action::FastFlow);
        }
    }

    fn note(&mut self, action: Action) {
        let at = self.round.clock();
        self.log.moves.push(Move { at, action });
    }

    /// Goes on to the next level, if this one is won.
    pub fn next_level(&mut self) {
        if self.phase() != Phase::LevelWon {
            return;
        }
        let next = RoundRecord::new(self.setup.layout(self.level() + 1));
        self.earlier_score = self.score();
        self.round = next.start(self.setup.mode);
        self.earlier.push(std::mem::replace(&mut self.log, next));
        self.placed = 0;
        self.deal();
    }

    /// Ends the game. The water runs out first, so the score is the one that the record gives.
    pub fn give_up(&mut self, events: &mut Vec<Event>) {
        self.round.play_out(events);
        self.given_up = true;
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    /// How many moves have been made this round.
    pub fn move_count(&self) -> usize {
        self.log.moves.len()
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn level(&self) -> u32 {
        self.setup.level + self.earlier.len() as u32
    }

    pub fn score(&self) -> i64 {
        self.earlier_score + self.round.tally().total()
    }

    pub fn phase(&self) -> Phase {
        if self.given_up {
            Phase::GameOver
        } else if !self.round.is_over() {
            Phase::Playing
        } else if self.round.is_passed() && self.has_next_level() {
            Phase::LevelWon
        } else {
            Phase::GameOver
        }
    }

    fn has_next_level(&self) -> bool {
        self.setup.mode.rules().is_endless() && self.level() < Ladder::LAST_LEVEL
    }

    pub fn mark_hinted(&mut self) {
        self.hinted = true;
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Whether the player has yet to lay a piece, so that dropping the game loses nothing.
    pub fn is_untouched(&self) -> bool {
        self.earlier.is_empty() && self.placed == 0
    }

    pub fn scene(&self) -> Scene {
        let mut coming = self.log.pieces.iter().copied().skip(self.placed);
        Scene {
            mode: self.setup.mode,
            phase: self.phase(),
            level: self.level(),
            score: self.score(),
            round: self.round.clone(),
            queue: (coming.by_ref().take(self.setup.settings.queue_length)).collect(),
            queue_length: self.setup.settings.queue_length,
            reserve: coming.next(),
            placed: self.placed,
        }
    }

    pub fn record(&self) -> Record {
        Record {
            mode: self.setup.mode,
            rounds: self.earlier.iter().chain([&self.log]).cloned().collect(),
            notes: Notes {
                id: Some(self.id),
                seed: Some(self.setup.seed),
                level: Some(self.setup.level),
                hinted: self.hinted,
                chosen_seed: self.setup.chosen_seed,
                queue_length: Some(self.setup.settings.queue_length),
                clock_ms: (self.phase() != Phase::GameOver).then(|| self.round.clock()),
                date: None,
            },
        }
    }
}
