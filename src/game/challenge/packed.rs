//! A game as no more than what deals it, and its moves. It has no board, no piece and no score to forge.
//!
//! This is format 1 of a challenge. The order of every field and list here is part of that.

use serde::{Deserialize, Serialize};

use super::fault::ChallengeFault;
use crate::game::log::{MAX_TIME_MS, RoundLog};
use crate::game::puzzles::Size;
use crate::game::{
    Board, Command, FlowSpeed, Game, GameSettings, Ghost, Level, Millis, Mode, Pace, Phase, Piece,
    Record, Seat, Setup, Stakes, TrayMove, watershed,
};

const MODES: [Mode; 8] = [
    Mode::Classic,
    Mode::Arcade,
    Mode::Campaign,
    Mode::Daily,
    Mode::Puzzle,
    Mode::Watershed,
    Mode::Marathon,
    Mode::Workshop,
];
/// A puzzle has no clock, so its moves are sent evenly spaced, which takes no room.
const PUZZLE_MOVE_MS: Millis = 700;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packed {
    mode: usize,
    seed: u64,
    level: u32,
    delay_ms: Option<Millis>,
    speed: FlowSpeed,
    pace: Pace,
    queue_length: usize,
    long_countdowns: bool,
    size: Option<Size>,
    /// The grade, the pool, and whether the run is a week's.
    stakes: Option<(u32, u32, bool)>,
    /// The text of an own level.
    own_level: Option<String>,
    hints: u32,
    /// For each round, the place among the choices of the one that led to it, and its number of moves.
    rounds: Vec<(usize, usize)>,
    /// Each is a place in [`all_moves`].
    moves: Vec<usize>,
    /// The time before each move.
    waits: Vec<Millis>,
    /// A sum of the boards and pieces, so that a level which has changed is not taken for the same.
    deal: [u8; 2],
}

impl Packed {
    /// `None` for a mode that has no challenges.
    pub fn of(record: &Record) -> Option<Self> {
        let setup = record.setup();
        let (mut rounds, mut moves, mut waits) = (Vec::new(), Vec::new(), Vec::new());
        let choices = record.choices_made()?;
        for (round, choice) in record.rounds.iter().zip(choices) {
            rounds.push((choice, round.moves.len()));
            let (all, mut clock) = (all_moves(&round.board), 0);
            for made in &round.moves {
                moves.push(all.iter().position(|it| *it == (made.seat, made.command))?);
                waits.push(match made.command {
                    Command::Tray(_) => PUZZLE_MOVE_MS,
                    _ => made.at - clock,
                });
                clock = made.at;
            }
        }
        let first = record.rounds.first()?;
        let is_own = setup.mode == Mode::Workshop;
        Some(Self {
            mode: MODES.iter().position(|mode| *mode == setup.mode)?,
            seed: setup.seed,
            level: setup.first_round,
            delay_ms: setup.settings.delay_ms,
            speed: setup.settings.speed,
            pace: setup.settings.pace,
            queue_length: setup.settings.queue_length,
            long_countdowns: setup.settings.long_countdowns,
            size: setup.size,
            stakes: (setup.stakes).map(|it| (it.grade, it.pool, it.is_weekly)),
            own_level: is_own.then(|| own_level(first, setup, &record.notes.level_name)),
            hints: record.hints(),
            rounds,
            moves,
            waits,
            deal: sum_of_deal(&record.rounds),
        })
    }

    /// Deals the game afresh, and makes each move in it.
    pub fn play(&self, id: u64) -> Result<Record, ChallengeFault> {
        if self.moves.len() > Ghost::MOST_MOVES || self.rounds.len() > Record::MAX_ROUNDS {
            return Err(ChallengeFault::TooLong);
        }
        let mut game = self.deal(id).ok_or(ChallengeFault::Altered)?;
        let is_whole = self.make_moves(&mut game).is_some();
        game.give_up(&mut Vec::new());
        let record = game.with_hints(self.hints).record();
        // A move that the rules refuse, or anything that the mode has no use for, makes the two differ.
        match Self::of(&record) {
            Some(again) if is_whole && again == *self => Ok(record),
            Some(again) if again.deal != self.deal => Err(ChallengeFault::OtherBoard),
            _ => Err(ChallengeFault::Altered),
        }
    }

    fn deal(&self, id: u64) -> Option<Game> {
        let settings = GameSettings {
            delay_ms: self.delay_ms,
            speed: self.speed,
            queue_length: self.queue_length,
            pace: self.pace,
            companion: None,
            long_countdowns: self.long_countdowns,
        };
        let stakes = (self.stakes).map_or(Stakes::FIRST, |(grade, pool, is_weekly)| Stakes {
            grade,
            pool,
            is_weekly,
        });
        let is_possible = GameSettings::QUEUE_LENGTHS.contains(&self.queue_length)
            && self.delay_ms <= Some(MAX_TIME_MS)
            && (1..=Stakes::LAST_GRADE).contains(&stakes.grade)
            && (1..=watershed::POOLS).contains(&stakes.pool)
            && (!stakes.is_weekly || stakes == Stakes::WEEKLY);
        let mode = *MODES.get(self.mode).filter(|_| is_possible)?;
        Some(match &self.own_level {
            Some(text) => Game::on_level(&text.parse().ok()?, self.seed, settings, id),
            None => {
                let setup = Setup::new(mode, self.seed, settings).for_stakes(stakes);
                Game::new(setup.of_size(self.size).at_level(self.level), id)
            }
        })
    }

    fn make_moves(&self, game: &mut Game) -> Option<()> {
        let events = &mut Vec::new();
        let mut moves = self.moves.iter().zip(&self.waits);
        for (index, &(choice, count)) in self.rounds.iter().enumerate() {
            if index > 0 {
                game.play_out(events);
                (game.phase() == Phase::BetweenRounds).then_some(())?;
                game.choose(*game.choices().get(choice)?);
            }
            let all = all_moves(game.round().board());
            for _ in 0..count {
                let (&place, &wait) = moves.next().filter(|(_, wait)| **wait <= MAX_TIME_MS)?;
                let &(seat, command) = all.get(place)?;
                game.advance(wait, events);
                game.apply_as(seat, command, events);
                events.clear();
            }
        }
        Some(())
    }
}

/// Every move that a player could try on a board. The commonest come first, and so take one byte.
fn all_moves(board: &Board) -> Vec<(Seat, Command)> {
    let cells = || board.cells().map(|(pos, _)| pos);
    let of_queue = |seat| {
        let others = [Command::FastFlow, Command::Pocket, Command::Turn];
        let all = others.into_iter().chain(cells().map(Command::Place));
        all.map(move |command| (seat, command))
    };
    let on_cell = |pos| {
        let lay = |piece| [TrayMove::Lay(pos, piece), TrayMove::Draw(pos, Some(piece))];
        let back = [TrayMove::TakeBack(pos), TrayMove::Draw(pos, None)];
        back.into_iter()
            .chain(Piece::ALL.map(lay).into_iter().flatten())
    };
    let edits = [TrayMove::Clear, TrayMove::Undo, TrayMove::Redo];
    let of_tray = edits.into_iter().chain(cells().flat_map(on_cell));
    let of_tray = of_tray.map(|made| (Seat::First, Command::Tray(made)));
    (Seat::BOTH.into_iter().flat_map(of_queue))
        .chain(of_tray)
        .collect()
}

/// The text of a level that `setup` would give the times of `round`.
fn own_level(round: &RoundLog, setup: Setup, name: &str) -> String {
    let mut terms = round.terms;
    let at_steady = |ms: Millis| (ms * 1000).div_ceil(setup.settings.pace.scale(1000));
    if round.rules.keeps_score() {
        // An untimed game does not say what the level's delay is, and needs none.
        terms.delay_ms = Some(terms.delay_ms.map_or(0, at_steady));
        terms.tile_ms = at_steady(terms.tile_ms);
    }
    let level = Level {
        number: 1,
        name: name.to_owned(),
        board: round.board.clone(),
        terms,
        rules: round.rules,
    };
    level.to_string()
}

/// Of all that decides how the rounds are played, and of those pieces that were laid.
fn sum_of_deal(rounds: &[RoundLog]) -> [u8; 2] {
    let mut sum = crc32fast::Hasher::new();
    for round in rounds {
        let (board, terms) = (&round.board, round.terms);
        let pieces = Seat::BOTH.map(|seat| {
            let moves = round.moves.iter().filter(|made| made.seat == seat);
            let laid = moves.filter(|made| made.command.cell().is_some()).count();
            String::from_iter(round.pieces[seat].iter().take(laid).map(|it| it.symbol()))
        });
        let deal = (
            (round.rules.id, board.drawing()),
            (&board.gaps().rows, &board.gaps().columns),
            (terms.needs, terms.delay_ms, terms.tile_ms, terms.target),
            Vec::from_iter(terms.goals.iter().map(|goal| goal.id())),
            (terms.supply.tray().to_string(), pieces),
        );
        sum.update(&postcard::to_allocvec(&deal).unwrap_or_default());
    }
    (sum.finalize() as u16).to_be_bytes()
}
