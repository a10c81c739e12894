//! What a game whose score does not count remembers of how it began.

use super::Game;
use crate::game::log::Move;
use crate::game::{Advice, Command, Phase, Review, Seat};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Practice {
    /// Where the game was taken over from a replay or rewound to, or the start of a later round.
    pub start: Game,
    pub review: Option<Review>,
    pub has_won_a_round: bool,
    /// It was rewound from a try at a level of the campaign, which a win passes with one star.
    pub can_pass_level: bool,
}

impl Game {
    /// The game from this moment on, as practice. With a `review`, the water waits for the first move.
    pub(in crate::game) fn into_practice(mut self, review: Option<Review>) -> Self {
        self.start_dealing();
        self.practice = None;
        self.practice = Some(Box::new(Practice {
            start: self.clone(),
            review,
            has_won_a_round: false,
            can_pass_level: false,
        }));
        self
    }

    /// Lets a win in this practice pass the level, if `lost` was a try at one.
    pub(in crate::game) fn rewound_from(mut self, lost: &Self) -> Self {
        if let Some(practice) = &mut self.practice {
            practice.can_pass_level = lost.scene().is_try_at_level();
        }
        self
    }

    /// Whether this is a practice that passes its level if it is won.
    pub fn can_pass_level(&self) -> bool {
        self.practice.as_ref().is_some_and(|it| it.can_pass_level)
    }

    /// The practice from its first moment again. `None` if this is no practice.
    pub fn restart_practice(&self) -> Option<Self> {
        let Practice { start, review, .. } = *self.practice.clone()?;
        Some(start.into_practice(review).rewound_from(self))
    }

    /// The next of the moves that Rewind has found, while they still win.
    pub(in crate::game) fn known_winning_move(&self) -> Option<(Seat, Command)> {
        self.practice.as_ref()?.winning_move(self)
    }

    /// Try Again then starts this round again, and not the one before.
    pub(super) fn practise_from_this_round(&mut self) {
        if self.practice.take().is_some() {
            self.practice = Some(Box::new(Practice {
                start: self.clone(),
                review: None,
                has_won_a_round: true,
                can_pass_level: false,
            }));
        }
    }
}

/// Each `game` here is the practice as it stands now.
impl Practice {
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        let review = self.review.as_ref()?;
        let advice = Advice {
            blame: review.blame,
            better: *review.winning_moves.first()?,
        };
        self.moves_made(game).is_empty().then_some(advice)
    }

    /// Whether running water stands at the moment that Rewind found, until the first move.
    pub fn holds_the_water(&self, game: &Game) -> bool {
        self.advice(game).is_some()
            && game.round().clock() == self.start.round().clock()
            && game.round().water_progress().is_some()
    }

    /// The next of the moves that are known to win, while the player has kept to them and they still would.
    fn winning_move(&self, game: &Game) -> Option<(Seat, Command)> {
        let known = &self.review.as_ref()?.winning_moves;
        let made = self.moves_made(game);
        let (done, rest) = known.split_at_checked(made.len())?;
        let has_kept_to_them = made
            .iter()
            .map(|made| (made.seat, made.command))
            .eq(done.iter().copied());
        let applies = game.phase() == Phase::Playing && has_kept_to_them;
        rest.first()
            .copied()
            .filter(|_| applies && wins_in_no_time(game, rest))
    }

    pub fn is_begun(&self, game: &Game) -> bool {
        self.has_won_a_round || !self.moves_made(game).is_empty()
    }

    fn moves_made<'a>(&self, game: &'a Game) -> &'a [Move] {
        let before = self.start.log.moves.len();
        game.log.moves.get(before..).unwrap_or_default()
    }
}

fn wins_in_no_time(game: &Game, moves: &[(Seat, Command)]) -> bool {
    let events = &mut Vec::new();
    let mut trial = game.clone();
    for &(seat, command) in moves {
        let replacing = trial.round().replacement().map_or(0, |(_, left)| left);
        trial.advance(replacing, events);
        trial.apply_as(seat, command, events);
    }
    trial.play_out(events);
    trial.round().is_passed()
}
