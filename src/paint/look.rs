//! What there is to draw, as small values that are cheap to compare.

use super::outcrop::Site;
use crate::game::{Leak, Piece, Round, Seat, Side, Step, Tile};
use crate::orientation::Orientation;

/// The state of one way through a tile.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lane {
    #[default]
    Loose,
    /// The water will come this way, and leave by the given side.
    Joined(Side),
    Full,
}

/// The still picture of one cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Look {
    pub tile: Tile,
    /// In the order of [`Piece::lanes`].
    pub lanes: [Lane; 2],
    /// Whose piece it is, where there are two seats.
    pub seat: Option<Seat>,
    /// An outlet that the pipe is not yet long enough for.
    pub shut: bool,
    /// A piece that the water never reached, once the round is over.
    pub faded: bool,
    /// A cross's upright lane bridges the other, unless the water comes to the other first.
    pub is_level_lane_over: bool,
    pub site: Site,
}

impl Look {
    pub fn loose(piece: Piece) -> Self {
        Self::bare(Tile::Laid(piece))
    }

    /// The same piece, from the queue of `seat`.
    pub fn of_seat(self, seat: Option<Seat>) -> Self {
        Self { seat, ..self }
    }

    pub fn bare(tile: Tile) -> Self {
        Self {
            tile,
            ..Self::default()
        }
    }

    /// Every cell of a round, row by row. The water in the cell being filled is a [`Flow`].
    pub fn of_round(round: &Round) -> Vec<Self> {
        let board = round.board();
        let is_short = !round.opens_outlet();

        let look = |(pos, tile)| Self {
            seat: round.laid_by(pos),
            shut: tile == Tile::Outlet && is_short,
            faded: round.is_over() && matches!(tile, Tile::Laid(_)) && !round.is_wet(pos),
            ..Self::bare(tile)
        };
        let mut looks: Vec<_> = board.cells().map(look).collect();
        let full = round
            .path()
            .len()
            .saturating_sub(usize::from(!round.is_over()));
        for (count, step) in round.route().enumerate() {
            if let Some(index) = board.index(step.pos) {
                let lane = if count < full {
                    Lane::Full
                } else {
                    Lane::Joined(step.exit)
                };
                looks[index].set_lane(step.exit, lane);
            }
        }
        looks
    }

    /// Changes the lane that leads to `exit`. The first that is joined goes over the other.
    pub fn set_lane(&mut self, exit: Side, lane: Lane) {
        let is_cross = self.tile.piece() == Some(Piece::Cross);
        if self.lanes == [Lane::Loose; 2] {
            self.is_level_lane_over = is_cross && exit.is_horizontal() && lane != Lane::Loose;
        }
        self.lanes[usize::from(is_cross && !exit.is_horizontal())] = lane;
    }

    /// Shows the lane that leads to `exit` as not joined yet. One that is full stays so.
    pub fn loosen(&mut self, exit: Side) {
        if self.lanes.contains(&Lane::Joined(exit)) {
            self.set_lane(exit, Lane::Loose);
            self.is_level_lane_over &= self.lanes != [Lane::Loose; 2];
        }
    }

    pub fn on_screen(self, orientation: Orientation) -> Self {
        let mut lanes = self.lanes.map(|lane| match lane {
            Lane::Joined(exit) => Lane::Joined(orientation.side_on_screen(exit)),
            Lane::Loose | Lane::Full => lane,
        });
        let swaps = orientation.is_turned() && self.tile.piece() == Some(Piece::Cross);
        if swaps {
            lanes.reverse();
        }
        Self {
            tile: orientation.tile_on_screen(self.tile),
            lanes,
            is_level_lane_over: self.is_level_lane_over ^ (swaps && lanes != [Lane::Loose; 2]),
            ..self
        }
    }
}

/// The part of the board that moves with the water.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Flow {
    /// The source's dial, with this share of the delay left.
    Waiting { source: Step, left: f64 },
    /// Water this share of the way through a cell. The second time through a cross, it goes under.
    Filling {
        step: Step,
        tile: Tile,
        share: f64,
        is_under: bool,
    },
    /// Water that pours out beyond the last cell.
    Spilled { last: Step },
    /// A spray from the end of a pipe that has won with no outlet.
    Fountain { last: Step },
    /// The water has stopped at a shut outlet.
    Stopped { last: Step },
}

impl Flow {
    /// The round's flow, moving in `steps` steps a cell.
    pub fn of_round(round: &Round, steps: u32) -> Self {
        let share = round.water_progress().map_or(
            f64::from(u8::from(round.is_over())),
            |(elapsed, total)| {
                (elapsed * u64::from(steps) / total.max(1)) as f64 / f64::from(steps.max(1))
            },
        );
        match round.path().last() {
            None => Self::Waiting {
                source: round.source_step(),
                left: 1.0 - share,
            },
            Some(&last) if round.is_over() && !round.reaches_outlet() => match Leak::of(round) {
                Some(_) => Self::Spilled { last },
                None => Self::Fountain { last },
            },
            Some(&last) if round.is_draining() && !round.opens_outlet() => Self::Stopped { last },
            Some(&step) => Self::Filling {
                step,
                tile: round.board().get(step.pos).unwrap_or_default(),
                share,
                is_under: round.path().iter().filter(|it| it.pos == step.pos).count() > 1,
            },
        }
    }

    /// The flow with its sides and its tile as the player sees them.
    pub fn on_screen(self, orientation: Orientation) -> Self {
        let turn = |step| orientation.step_on_screen(step);
        match self {
            Self::Waiting { source, left } => Self::Waiting {
                source: turn(source),
                left,
            },
            Self::Filling {
                step,
                tile,
                share,
                is_under,
            } => Self::Filling {
                is_under,
                step: turn(step),
                tile: orientation.tile_on_screen(tile),
                share,
            },
            Self::Spilled { last } => Self::Spilled { last: turn(last) },
            Self::Fountain { last } => Self::Fountain { last: turn(last) },
            Self::Stopped { last } => Self::Stopped { last: turn(last) },
        }
    }

    pub fn step(&self) -> Step {
        match *self {
            Self::Waiting { source: step, .. }
            | Self::Filling { step, .. }
            | Self::Spilled { last: step }
            | Self::Fountain { last: step }
            | Self::Stopped { last: step } => step,
        }
    }

    /// How far the picture reaches beyond its cell. Any reach makes GTK repaint the eight round it too.
    pub fn overhang(&self) -> f64 {
        match self {
            // The front bulges into the next cell as it comes to the end of this one.
            Self::Filling { step, share, .. } if *share > 0.8 || step.entry.is_none() => 0.15,
            Self::Waiting { .. } | Self::Stopped { .. } | Self::Filling { .. } => 0.0,
            Self::Spilled { .. } | Self::Fountain { .. } => 0.7,
        }
    }
}
