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
    pub fn join(self, game: Game) -> Game {
        game.against(self.into())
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

/// They are reckoned as the player's own is, by [`Outlook::final_score`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GhostScores {
    pub now: i64,
    /// What it ends with.
    pub last: i64,
    /// How far the player is ahead of it now.
    pub lead: i64,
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
    /// The same with the present round played to its end.
    finished: Rerun,
    has_trailed: bool,
    /// The number of the round in which the player was last told that the ghost is beaten.
    beaten_in: Option<u32>,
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
            finished: rerun.clone(),
            rerun,
            has_trailed: false,
            beaten_in: None,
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
        let mut last = self.ghost.finish.score;
        let mut now = last;
        if let Some(theirs) = theirs {
            self.finished.skip_to_round(&self.record, index);
            self.finished.finish_round(theirs);
            now = self.finished.game.scene().score_in_play();
            if is_board_of_run {
                last = now;
            }
            self.rerun.skip_to_round(&self.record, index);
            // Once the player can do no more, all that matters is how the ghost's round ends.
            if !round.is_fast() && !round.is_over() {
                keep_up(&mut self.rerun, theirs, game);
                now = Outlook::of(&self.rerun.game.scene()).final_score;
            }
        }
        let lead = outlook.final_score - now;
        Some(GhostScores { now, last, lead })
    }

    fn news(&mut self, scores: GhostScores, game: &Game, outlook: &Outlook) -> Option<RaceNews> {
        let number = game
            .round()
            .terms()
            .target
            .map_or(0, |_| game.round_number());
        let is_ahead = scores.lead > 0;
        let has_come_from_behind = is_ahead && self.has_trailed;
        self.has_trailed = !is_ahead && (self.has_trailed || scores.lead <= -CLEAR_LEAD);
        if game.round().is_fast() || game.round().is_over() {
            None
        } else if outlook.passes
            && outlook.final_score > scores.last
            && self.beaten_in.replace(number) != Some(number)
        {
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
