//! What the people at the board point at and hold. None of it is part of the game.

use crate::game::{Command, Event, Held, Piece, Pos, Scene, Seat, Stroke};
use crate::input::Party;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Hands {
    /// The device that each of two people plays with.
    pub party: Party,
    pub cursors: [Pos; 2],
    /// The queue that the first player's next piece comes from. Only Marathon has a choice.
    pub queue: Seat,
    pub held: Option<Held>,
    /// Who has been warned of fast flow, and has made no move since.
    pub warned: [bool; 2],
    /// The cell that a hint has pointed out, until the next move.
    pub hint: Option<Pos>,
    /// The piece that a hint has called misplaced, until it is taken back.
    pub misplaced: Option<Pos>,
    /// The piece that the last move took back, and where from. It can be dragged on from there.
    pub taken_back: Option<(Pos, Piece)>,
    /// The route that is being drawn through a puzzle.
    pub stroke: Option<Stroke>,
    /// The next press on a cell asks why it pays what it does, and lays nothing.
    pub is_picking_to_explain: bool,
}

impl Hands {
    pub fn warned_player(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.warned[*seat])
    }

    /// Goes to a board that has come into view. Within one game, the chosen queue stays.
    pub(super) fn start_on(&mut self, scene: &Scene, is_new_game: bool) {
        *self = Self {
            party: self.party,
            cursors: [scene.round.cell_at_open_end(); 2],
            queue: if is_new_game { Seat::First } else { self.queue },
            held: Held::after(None, &[], scene.round.tray()),
            ..Self::default()
        };
        if let Some((queue, command)) = scene.rewind_advice.map(|advice| advice.better) {
            self.queue = queue;
            if let Command::Place(pos) = command {
                self.cursors[Seat::First] = pos;
            }
        }
    }

    /// Follows a move, whose `events` have led to `scene`.
    pub(super) fn follow_move(&mut self, scene: &Scene, events: &[Event]) {
        self.held = Held::after(self.held, events, scene.round.tray());
        self.is_picking_to_explain &= events.is_empty();
        self.taken_back = match *events {
            [Event::TakenBack { pos, piece }] => Some((pos, piece)),
            _ => None,
        };
        for event in events {
            match *event {
                Event::Placed { pos, .. } if !scene.round.is_second_players(pos) => {
                    self.hint = None
                }
                Event::Pocketed | Event::Turned => self.hint = None,
                Event::TakenBack { pos, .. } => {
                    self.hint = None;
                    self.misplaced.take_if(|misplaced| *misplaced == pos);
                }
                _ => {}
            }
        }
    }

    /// A warning stands only while fast flow would still be rash.
    pub(super) fn review_warnings(&mut self, scene: &Scene, is_paused: bool) {
        for seat in Seat::BOTH {
            self.warned[seat] = self.warned[seat] && !is_paused && scene.fast_flow_is_rash(seat);
        }
    }
}
