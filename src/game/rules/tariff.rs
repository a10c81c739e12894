//! A score that is gathered along the pipe. The round and the planner both reckon with this.

use crate::game::{Board, Clause, Cue, Gain, Loadout, Modifier, Pos, Rhythm, Side, Step, Tile};

/// No loadout has more clauses that score.
const MOST_CHARGES: usize = 16;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Cues(u32);

impl Cues {
    fn has(self, cue: Cue) -> bool {
        self.0 >> cue as u32 & 1 == 1
    }

    fn add_if(&mut self, cue: Cue, is_true: bool) {
        self.0 |= u32::from(is_true) << cue as u32;
    }
}

/// What is true of a cell whichever way the pipe runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Ground {
    cues: Cues,
    /// The cell on each side, unless that is the edge.
    touches: [Option<u8>; 4],
}

/// A clause that scores, and the modifier that it is from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Charge {
    modifier: &'static Modifier,
    cue: Cue,
    rhythm: Rhythm,
    gain: Gain,
}

/// The modifiers of a round, made ready for its board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tariff {
    columns: usize,
    grounds: Vec<Ground>,
    aliases: Vec<(&'static Modifier, Cue, Cue)>,
    charges: Vec<Charge>,
}

/// All that the pipe so far means for the cells to come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Meter {
    pub score: i64,
    pub multiplier: i64,
    length: u8,
    /// The quarter turns to the right that the water made in the last cell.
    turn: u8,
    /// What each charge's rhythm has counted.
    counts: [u8; MOST_CHARGES],
    /// The pipe's length when it first entered each cell, or 0.
    entered_at: [u8; Tariff::MOST_CELLS],
}

impl Meter {
    pub const START: Self = Self {
        score: 0,
        multiplier: 1,
        length: 0,
        turn: 0,
        counts: [0; MOST_CHARGES],
        entered_at: [0; Tariff::MOST_CELLS],
    };

    /// With the limit on a board's cells, this keeps any score far from overflowing.
    pub const MOST_MULTIPLIER: i64 = 9999;
}

/// What one pass through a cell pays, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payment {
    pub pos: Pos,
    pub paid: i64,
    /// The multiplier that it is paid at, and the one that it leaves.
    pub multiplier: i64,
    pub multiplier_after: i64,
    pub reasons: Vec<Reason>,
}

impl Payment {
    /// The multiplier that it leaves, if it changes that.
    pub fn new_multiplier(&self) -> Option<i64> {
        Some(self.multiplier_after).filter(|after| *after != self.multiplier)
    }
}

/// A modifier that a cell has set off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reason {
    pub modifier: &'static Modifier,
    /// `None` if it only makes the cell count as something else.
    pub gain: Option<Gain>,
}

impl Tariff {
    /// The cells of a larger board would earn nothing, so a record with one is refused.
    pub const MOST_CELLS: usize = 70;

    /// `held` says which of the modifiers are doubled.
    pub fn new(
        board: &Board,
        modifiers: impl Iterator<Item = &'static Modifier>,
        held: Loadout,
    ) -> Self {
        let (mut aliases, mut charges) = (Vec::new(), Vec::new());
        for modifier in modifiers {
            for clause in modifier.clauses {
                match *clause {
                    Clause::Scores(cue, rhythm, gain) => charges.push(Charge {
                        modifier,
                        cue,
                        rhythm,
                        gain: gain.times(held.strength(modifier)),
                    }),
                    Clause::CountsAs(from, to) => aliases.push((modifier, from, to)),
                    Clause::Stocks(_) | Clause::Adds(..) => {}
                }
            }
        }
        debug_assert!(charges.len() <= MOST_CHARGES);
        let cells = board.cells().take(Self::MOST_CELLS);
        Self {
            columns: board.columns(),
            grounds: cells
                .map(|(pos, tile)| Ground::of(board, pos, tile))
                .collect(),
            aliases,
            charges,
        }
    }

    /// The meter once the water has taken `steps`, from the source on.
    pub fn meter_after(&self, steps: impl Iterator<Item = Step>) -> Meter {
        let mut meter = Meter::START;
        steps.for_each(|step| _ = self.enter(&mut meter, step, |_| {}));
        meter
    }

    /// One for each of `steps` but the source's.
    pub fn payments(&self, steps: impl Iterator<Item = Step>) -> Vec<Payment> {
        let mut meter = Meter::START;
        let pay = |step: Step| {
            let multiplier = meter.multiplier;
            let mut reasons = Vec::new();
            let paid = self.enter(&mut meter, step, |reason| reasons.push(reason));
            Payment {
                pos: step.pos,
                paid,
                multiplier,
                multiplier_after: meter.multiplier,
                reasons,
            }
        };
        steps.filter(|step| step.entry.is_some()).map(pay).collect()
    }

    /// Takes the water through one cell, tells `note` what that sets off, and gives what it pays.
    pub fn enter(&self, meter: &mut Meter, step: Step, mut note: impl FnMut(Reason)) -> i64 {
        let index = step.pos.row * self.columns + step.pos.column;
        let (Some(entry), Some(ground)) = (step.entry, self.grounds.get(index)) else {
            return 0;
        };
        let (mut cues, loop_length) = meter.pass(index, ground, entry, step.exit);
        for &(modifier, from, to) in &self.aliases {
            if cues.has(from) && !cues.has(to) {
                cues.add_if(to, true);
                note(Reason {
                    modifier,
                    gain: None,
                });
            }
        }

        let (mut points, mut percent, mut raise, mut doublings, mut halvings) = (0, 100, 0, 0, 0);
        for (charge, count) in self.charges.iter().zip(&mut meter.counts) {
            let times = i64::from(beats(
                charge.rhythm,
                cues.has(charge.cue),
                count,
                loop_length,
            ));
            if times == 0 {
                continue;
            }
            let gain = charge.gain.times(times);
            match gain {
                Gain::Points(more) => points += more,
                Gain::Scale(share) => percent = percent * share / 100,
                Gain::Raise(more) => raise += more,
                Gain::Double => doublings += 1,
                Gain::Halve => halvings += 1,
            }
            note(Reason {
                modifier: charge.modifier,
                gain: Some(gain),
            });
        }

        let paid = points * meter.multiplier * percent / 100;
        meter.score += paid;
        meter.multiplier =
            ((meter.multiplier + raise) << doublings >> halvings).clamp(1, Meter::MOST_MULTIPLIER);
        paid
    }
}

impl Meter {
    /// Counts a pass through a cell, and gives its cues and the length of any loop that it closes.
    fn pass(&mut self, index: usize, ground: &Ground, entry: Side, exit: Side) -> (Cues, u8) {
        let turn = (exit as u8 + 4 - entry.opposite() as u8) % 4;
        self.length = self.length.saturating_add(1);
        let mut cues = ground.cues;
        let loop_length = match self.entered_at[index] {
            0 => {
                self.entered_at[index] = self.length;

                0
            }
            first => self.length - first,
        };
        let has_pipe = |side: Side| {
            side != entry
                && ground.touches[side as usize]
                    .and_then(|cell| self.entered_at.get(usize::from(cell)))
                    > Some(&0)
        };
        cues.add_if(Cue::Straight, turn == 0);
        cues.add_if(Cue::Bend, turn != 0);
        cues.add_if(Cue::Hairpin, turn != 0 && turn == self.turn);
        cues.add_if(Cue::Zigzag, turn + self.turn == 4);
        cues.add_if(Cue::Alongside, Side::ALL.into_iter().any(has_pipe));
        cues.add_if(Cue::Crossing, loop_length > 0);
        cues.add_if(Cue::WideLoop, loop_length >= Cue::WIDE_LOOP);
        cues.add_if(Cue::Gap, ground.touches[entry as usize].is_none());
        self.turn = turn;
        (cues, loop_length)
    }
}

/// How many times a cell sets off a clause with this rhythm. `count` is the clause's own.
fn beats(rhythm: Rhythm, has_cue: bool, count: &mut u8, loop_length: u8) -> u8 {
    let before = *count;
    let one_more = before.saturating_add(1);
    *count = match rhythm {
        Rhythm::Wake(cells) if has_cue => cells,
        Rhythm::Wake(_) => before.saturating_sub(1),
        _ if has_cue => one_more,
        Rhythm::Every(_) | Rhythm::First(_) | Rhythm::From(_) => before,
        _ => 0,
    };
    match rhythm {
        Rhythm::Wake(_) => u8::from(before > 0),
        Rhythm::AfterStreak => before * u8::from(!has_cue),
        _ if !has_cue => 0,
        Rhythm::Each => 1,
        Rhythm::Every(nth) | Rhythm::InARow(nth) => one_more.is_multiple_of(nth).into(),
        Rhythm::Beyond(first) => (one_more > first).into(),
        Rhythm::First(first) => (one_more <= first).into(),
        Rhythm::From(nth) => (one_more >= nth).into(),
        Rhythm::Onset => (before == 0).into(),
        Rhythm::Streak => one_more,
        Rhythm::PerLoopCell => loop_length,
    }
}

impl Ground {
    fn of(board: &Board, pos: Pos, tile: Tile) -> Self {
        let beside = Side::ALL.map(|side| {
            board
                .neighbour(pos, side)
                .filter(|_| !board.is_gap(pos, side))
        });
        let is_beside = |is_it: fn(Tile) -> bool| {
            beside
                .iter()
                .any(|cell| cell.and_then(|cell| board.get(cell)).is_some_and(is_it))
        };
        let is_fixed_pipe = |tile| matches!(tile, Tile::Fixed(_) | Tile::Fitting(..));
        let edges = beside.iter().filter(|cell| cell.is_none()).count();

        let mut cues = Cues::default();
        cues.add_if(Cue::Any, true);
        cues.add_if(Cue::Border, edges > 0);
        cues.add_if(Cue::Corner, edges > 1);
        cues.add_if(Cue::BesideRock, is_beside(|tile| tile == Tile::Rock));
        cues.add_if(Cue::BesideFixture, is_beside(is_fixed_pipe));

        cues.add_if(Cue::Fixture, is_fixed_pipe(tile));
        if let (Tile::Fitting(..), Some(cue)) = (tile, Cue::of_fixture(tile)) {
            cues.add_if(cue, true);
        }
        let touches = beside.map(|cell| u8::try_from(board.index(cell?)?).ok());
        Self { cues, touches }
    }
}
