//! A ghost as it runs beside the player's game.

use std::cmp::Ordering;
use std::sync::Arc;

use super::log::RoundLog;
use super::records::Rerun;
use super::{Contest, Finish, Game, Ghost, Millis, Origin, Outlook, Record, Rival, Round};

/// The ghost must have led by this much for passing it to be news. The lead changes with most early moves.
const CLEAR_LEAD: i64 = 200;

impl Ghost {
    /// A new game against it, on its board, with its pieces and at its pace.
    pub fn race(self: &Arc<Self>, id: u64) -> Option<Game> {
        Some(self.record().deal_again(id)?.against(self.clone()))
    }

    /// Without the scores of the moment, which only a [`Race`] knows.
    pub fn standing_of(&self, game: &Game) -> Standing {
        Standing {
            rival: self.rival,
            contest: self.contest(),
            ours: game.finish(),
            theirs: self.finish,
            scores: None,
            decision: game.is_over().then(|| game.finish().against(self)),
        }
    }

    /// Has it run beside a game that was dealt in its own way, on the same board.
    pub fn join(self: Arc<Self>, game: Game) -> Game {
        game.against(self)
    }
}

/// How the player stands against the ghost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub rival: Rival,
    pub contest: Contest,
    pub ours: Finish,
    /// What the ghost's whole game comes to.
    pub theirs: Finish,
    /// `None` in a puzzle, and on a board of a run that the ghost never came to.
    pub scores: Option<GhostScores>,
    /// Whether the player has done better, once their game is over.
    pub decision: Option<Ordering>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GhostScores {
    /// What each one's whole game would score if fast flow started now.
    pub ours: i64,
    pub theirs: i64,
    /// The ghost's as the bar counts it, which in a run is for this board alone.
    pub on_bar: i64,
    /// What it ends with. The bar of one board of a run has no room for that.
    pub to_beat: Option<i64>,
}

impl GhostScores {
    /// How far the player is ahead.
    pub fn lead(self) -> i64 {
        self.ours - self.theirs
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RaceNews {
    /// The player has come from behind.
    Overtaken,
    /// The pipe wins, and with more than the ghost ends with.
    Beaten,
}

/// Follows one game forwards, and plays the ghost's moves as that comes to them.
pub struct Race {
    ghost: Arc<Ghost>,
    record: Record,
    rerun: Rerun,
    has_trailed: bool,
    /// The most that the ghost has had. Its score dips while it mends its pipe, and nobody has passed it then.
    peak: i64,
    /// Whether the player has been told so.
    is_beaten: bool,
}

impl Race {
    /// `None` if the game has no ghost.
    pub fn of(game: &Game) -> Option<Self> {
        let ghost = game.ghost()?.clone();
        let record = ghost.record();
        let rerun = Rerun::new(&record, Origin::default())?;
        Some(Self {
            ghost,
            record,
            rerun,
            has_trailed: false,
            peak: i64::MIN,
            is_beaten: false,
        })
    }

    /// Brings the ghost up to `game`, whose outlook is given.
    pub fn follow(&mut self, game: &Game, outlook: &Outlook) -> (Standing, Option<RaceNews>) {
        let scores = self.scores(game, outlook);
        let standing = Standing {
            scores,
            ..self.ghost.standing_of(game)
        };
        (standing, scores.and_then(|it| self.news(it, game, outlook)))
    }

    /// How long until the ghost's next move, if it goes by the clock.
    pub fn until_next_move(&self, game: &Game) -> Option<Millis> {
        let theirs = self.record.rounds.get(round_index(game))?;
        let next = theirs.moves.get(self.rerun.next_move)?;
        let wait = next.at.checked_sub(game.round().clock())?;
        Some(wait.max(1)).filter(|_| keeps_time(theirs, game.round()))
    }

    fn scores(&mut self, game: &Game, outlook: &Outlook) -> Option<GhostScores> {
        let (round, index) = (game.round(), round_index(game));
        let is_board_of_run = round.terms().target.is_some();
        let theirs = self.record.rounds.get(index);
        if !round.rules().keeps_score() || is_board_of_run && theirs.is_none() {
            return None;
        }
        let last = self.ghost.finish.score;
        let (mut whole, mut on_bar) = (last, last);
        if let Some(theirs) = theirs {
            // Once the player can do no more, all that matters is how the ghost's round ends.
            let is_settled = round.is_fast() || round.is_over();
            self.rerun.skip_to_round(&self.record, index);
            if is_settled {
                self.rerun.finish_round(theirs);
            } else {
                keep_up(&mut self.rerun, theirs, game);
            }
            let scene = self.rerun.game.scene();
            on_bar = if is_settled {
                scene.score_in_play()
            } else {
                Outlook::of(&scene).final_score
            };
            whole = scene.score - scene.score_in_play() + on_bar;
        }
        let earlier = game.score() - round.tally().total();
        Some(GhostScores {
            ours: outlook.final_score + if is_board_of_run { earlier } else { 0 },
            theirs: whole,
            on_bar,
            to_beat: (!is_board_of_run).then_some(last),
        })
    }

    fn news(&mut self, scores: GhostScores, game: &Game, outlook: &Outlook) -> Option<RaceNews> {
        self.peak = self.peak.max(scores.theirs);
        let is_ahead = scores.ours > self.peak;
        let has_come_from_behind = is_ahead && self.has_trailed;
        self.has_trailed = !is_ahead && (self.has_trailed || scores.lead() <= -CLEAR_LEAD);
        let beats_it = outlook.passes && scores.to_beat.is_some_and(|last| scores.ours > last);
        if game.round().is_fast() || game.round().is_over() {
            None
        } else if beats_it && !std::mem::replace(&mut self.is_beaten, true) {
            Some(RaceNews::Beaten)
        } else {
            has_come_from_behind.then_some(RaceNews::Overtaken)
        }
    }
}

fn round_index(game: &Game) -> usize {
    (game.round_number() - game.setup().first_round) as usize
}

/// Whether the two have the same water to keep ahead of.
fn keeps_time(theirs: &RoundLog, ours: &Round) -> bool {
    let (theirs, ours) = (theirs.terms, ours.terms());
    ours.delay_ms.is_some() && (theirs.delay_ms, theirs.tile_ms) == (ours.delay_ms, ours.tile_ms)
}

/// Plays the ghost's round as far as the player's: to the same moment, or else to as many pieces.
fn keep_up(rerun: &mut Rerun, theirs: &RoundLog, game: &Game) {
    let events = &mut Vec::new();
    if game.awaits_start() {
        // Its first piece started its clock, and would otherwise be down already.
    } else if keeps_time(theirs, game.round()) {
        rerun.play_until(theirs, game.round().clock(), events);
    } else {
        let ours = game.logs().last().into_iter().flat_map(|log| &log.moves);
        let laid = ours.filter(|made| made.command.cell().is_some()).count();
        let pieces = (0..).zip(&theirs.moves);
        let mut pieces = pieces.filter(|(_, made)| made.command.cell().is_some());
        let next = pieces.nth(laid).map_or(usize::MAX, |(index, _)| index);
        rerun.play_moves(theirs, next, events);
    }
}
