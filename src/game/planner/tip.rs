//! What a new player should do with the piece in hand.

use crate::game::{Pos, Scene, Seat, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    /// The piece fits at the open end, on this empty cell.
    Fits(Pos),
    /// It fits at the open end, where another piece is in the way.
    FitsByReplacing(Pos),
    DoesNotFit,
    /// It fits, but the water could go no further.
    LeadsNowhere,
    DeadEnd,
    OutletIsShut,
    HeadForOutlet,
    /// The pipe is long enough, but misses something that a goal asks for.
    HeadForGoal,
    LongEnough,
}

impl Tip {
    /// One of each kind.
    pub const ALL: [Self; 9] = [
        Self::Fits(Pos::new(0, 0)),
        Self::FitsByReplacing(Pos::new(0, 0)),
        Self::DoesNotFit,
        Self::LeadsNowhere,
        Self::DeadEnd,
        Self::OutletIsShut,
        Self::HeadForOutlet,
        Self::HeadForGoal,
        Self::LongEnough,
    ];

    /// `None` once the round takes no more pieces.
    pub fn for_scene(scene: &Scene) -> Option<Self> {
        let round = &scene.round;
        let piece = *scene
            .queue()
            .pieces
            .first()
            .filter(|_| !round.is_over() && !round.is_fast() && !round.is_draining())?;
        if round.wins_as_it_lies() {
            return Some(Self::LongEnough);
        }
        let Some(pos) = round.cell_to_build_on() else {
            return Some(if round.reaches_outlet() {
                Self::OutletIsShut
            } else {
                Self::DeadEnd
            });
        };
        let trial = round.with_piece(pos, piece);
        // The open end may point at the side of the pipe itself, where a new piece would cut it.
        let cuts_pipe = trial.joined() < round.joined() || trial.cell_to_build_on() == Some(pos);
        Some(
            if piece.exit(round.open_end().exit.opposite()).is_none() || cuts_pipe {
                Self::DoesNotFit
            } else if trial.cell_to_build_on().is_none() && !trial.wins_as_it_lies() {
                Self::LeadsNowhere
            } else if round.shortfall() == 0
                && round.points_short() == 0
                && !trial.wins_as_it_lies()
            {
                if round.opens_outlet() {
                    Self::HeadForOutlet
                } else {
                    Self::HeadForGoal
                }
            } else if round.board().get(pos) == Some(Tile::Empty) {
                Self::Fits(pos)
            } else {
                Self::FitsByReplacing(pos)
            },
        )
    }

    /// The same, and whose piece it is about. Of two players, that is one whose piece fits, if any does.
    pub fn for_either_player(scene: &Scene) -> Option<(Seat, Self)> {
        let own = Self::for_scene(scene)?;
        let others = (own.cell().is_none() && scene.seating().has_two_players())
            .then(|| Self::for_scene(&scene.clone().for_seat(scene.seat.other())))
            .flatten();
        Some(match others.filter(|tip| tip.cell().is_some()) {
            Some(tip) => (scene.seat.other(), tip),
            None => (scene.seat, own),
        })
    }

    /// Whether it speaks of the next piece, and not only of the pipe.
    pub fn is_about_the_piece(self) -> bool {
        self.cell().is_some() || matches!(self, Self::DoesNotFit | Self::LeadsNowhere)
    }

    /// The cell that the tip speaks of as marked.
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Fits(pos) | Self::FitsByReplacing(pos) => Some(pos),
            Self::DoesNotFit
            | Self::LeadsNowhere
            | Self::DeadEnd
            | Self::OutletIsShut
            | Self::HeadForOutlet
            | Self::HeadForGoal
            | Self::LongEnough => None,
        }
    }
}
