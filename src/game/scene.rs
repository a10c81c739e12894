//! Everything that a player can see at one moment.

use super::{
    Advice, Command, Held, Level, Piece, ResultKind, Round, Seat, Seating, Setup, Tray, campaign,
    lesson,
};

/// A win with hints earns no more.
pub const MOST_STARS_WITH_HINTS: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The round is over, and the next waits for the player.
    BetweenRounds,
    GameOver,
}

/// How a round has ended for whoever is at the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
}

/// What can be seen of one seat's queue.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Queue {
    /// The visible pieces, next first.
    pub pieces: Vec<Piece>,
    /// The piece that comes into view when the next one is picked up.
    pub reserve: Option<Piece>,
    /// How many pieces have left the queue this round.
    pub placed: usize,
}

impl Queue {
    pub fn next(&self) -> Option<Piece> {
        self.pieces.first().copied()
    }
}

/// What can be seen of a limited supply of pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stock {
    /// All that have yet to be laid, those in the queue and the pocket included.
    pub left: Tray,
    /// The next piece as it came, before any turn.
    pub next: Option<Piece>,
    pub has_pocket: bool,
    pub pocket: Option<Piece>,
    /// How many more pieces may be laid turned. `None` without an upgrade that turns them.
    pub turns_left: Option<u32>,
}

impl Stock {
    pub fn can_pocket(&self) -> bool {
        self.has_pocket && self.left.len() > 1
    }

    pub fn can_turn(&self) -> bool {
        self.turns_left > Some(0) && self.next.is_some_and(|piece| piece.turned() != piece)
    }
}

/// A copy of the visible state, so that no view needs to borrow the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    pub setup: Setup,
    pub is_practice: bool,
    /// A practice that passes its level of the campaign, with one star, if it is won.
    pub can_pass_level: bool,
    pub is_hinted: bool,
    pub phase: Phase,
    pub level: u32,
    /// Counts bonus rounds too.
    pub round_number: u32,
    /// Whether passing this level wins the game.
    pub is_last_level: bool,
    /// How many rounds may yet be lost. The last of them ends the game.
    pub lives: u32,
    pub score: i64,
    pub round: Round,
    /// The second is empty in a mode with one seat.
    pub queues: [Queue; 2],
    pub stock: Option<Stock>,
    /// The seat that the scene is seen from.
    pub seat: Seat,
    /// How many rounds each rival has won.
    pub rounds_won: [u32; 2],
    /// The rival who has won the match.
    pub winner: Option<Seat>,
    /// The countdown has yet to be started, by the first piece or by asking.
    pub awaits_start: bool,
    /// The piece that the player has picked from the tray.
    pub held: Option<Held>,
    /// What Rewind has to say of this moment.
    pub rewind_advice: Option<Advice>,
}

impl Scene {
    /// The scene as `seat` sees it.
    pub fn for_seat(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    /// The queue of the seat that the scene is seen from.
    pub fn queue(&self) -> &Queue {
        &self.queues[self.seat]
    }

    /// The piece that would be laid next, from the queue or from the tray.
    pub fn next_piece(&self) -> Option<Piece> {
        self.held.map(|held| held.piece).or(self.queue().next())
    }

    pub fn other_queue(&self) -> &Queue {
        &self.queues[self.seat.other()]
    }

    pub fn seating(&self) -> Seating {
        self.setup.mode.seating()
    }

    /// The one move that the lesson allows now.
    pub fn required_move(&self) -> Option<Command> {
        lesson::required_move(self.setup, self.queue().placed).filter(|_| self.takes_moves())
    }

    /// The score that counts while a round is played. A board with a target stands by itself.
    pub fn score_in_play(&self) -> i64 {
        match self.round.terms().target {
            Some(_) => self.round.tally().total(),
            None => self.score,
        }
    }

    /// The score that a result gives: that of the whole game once that is over.
    pub fn final_figure(&self) -> i64 {
        if self.phase == Phase::GameOver && !self.is_practice {
            self.score
        } else {
            self.score_in_play()
        }
    }

    /// Whether the last board of a run has been won, and not in practice.
    pub fn has_won_run(&self) -> bool {
        self.setup.stakes.is_some()
            && self.is_last_level
            && self.round.is_passed()
            && !self.is_practice
    }

    pub fn takes_moves(&self) -> bool {
        self.phase == Phase::Playing && !self.round.is_fast()
    }

    /// Whether fast flow would lose the round for `player`, or cut short a bonus round that has room left.
    pub fn fast_flow_is_rash(&self, player: Seat) -> bool {
        let round = &self.round;
        let can_start = !round.is_fast()
            && !round.is_over()
            && !round.asks_for_fast_flow(player)
            && self.required_move().is_none();
        let cuts_bonus_short = round.rules().pieces_fall && round.cell_to_build_on().is_some();
        can_start && (cuts_bonus_short || round.fast_flow_loses(player))
    }

    /// The campaign's level, if this is its board and not another that a record has for it.
    pub fn campaign_level(&self) -> Option<&'static Level> {
        let level = campaign::level(self.setup.campaign_level()?)?;

        (level.board.drawing() == self.round.board().drawing()).then_some(level)
    }

    /// `None` in play, after a draw, and where a run was given up on a pipe that passed.
    pub fn verdict(&self) -> Option<Verdict> {
        let is_run = self.setup.mode.result_kind() == ResultKind::HighScores;
        if !self.round.is_over() {
            None
        } else if self.seating() == Seating::Rivals {
            // Of two people, one has always won.
            let is_companions =
                self.round.winner()? == Seat::Second && self.setup.settings.companion.is_some();
            Some(if is_companions {
                Verdict::Lost
            } else {
                Verdict::Won
            })
        } else if !self.round.is_passed() {
            Some(Verdict::Lost)
        } else {
            (!is_run || self.is_last_level || self.phase == Phase::BetweenRounds)
                .then_some(Verdict::Won)
        }
    }

    /// Whether one player has lost a race, and so there is something for Rewind to look into.
    pub fn can_rewind(&self) -> bool {
        self.verdict() == Some(Verdict::Lost)
            && !self.seating().has_two_players()
            && self.setup.lesson_level() != Some(lesson::GUIDED)
    }

    /// Whether a win would pass a level of the campaign. So would one after Rewind.
    pub fn is_try_at_level(&self) -> bool {
        self.setup.campaign_level().is_some() && !self.counts_for_nothing()
    }

    pub fn counts_for_nothing(&self) -> bool {
        self.is_practice && !self.can_pass_level
    }

    /// The stars that a level has been won with.
    pub fn stars(&self) -> Option<u32> {
        let stars = self.round.terms().stars(self.round.tally().total())?;
        Some(stars.min(self.most_stars())).filter(|stars| self.round.is_passed() && *stars > 0)
    }

    /// The stars that this try can still earn, on a level that gives any.
    pub fn most_stars(&self) -> u32 {
        if self.is_practice {
            self.can_pass_level.into()
        } else if self.is_hinted {
            MOST_STARS_WITH_HINTS
        } else {
            3
        }
    }
}
