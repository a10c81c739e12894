//! The places that a piece can be dragged from.

use gtk::prelude::*;

use crate::game::Pos;
use crate::model::Session;
use crate::paint::Look;
use crate::ui::activate;
use crate::ui::board::BoardView;
use crate::ui::play::queue::QueueView;
use crate::ui::play::tray::{TrayView, pick_piece};

pub trait PieceSource {
    fn widget(&self) -> &gtk::Widget;

    /// Takes the piece at a point of the widget, and gives its look on the screen.
    fn pick_up(&self, point: (f64, f64)) -> Option<Look>;

    /// The cell that it came from, where it is not yet being dragged.
    fn origin(&self) -> Option<Pos> {
        None
    }

    /// Whether a drop on a piece of the same kind does anything. In a puzzle it would take that piece back.
    fn replaces_its_like(&self) -> bool {
        false
    }

    /// It is about to be laid.
    fn prepare_drop(&self) {}

    /// The drag has ended.
    fn put_back(&self) {}
}

impl PieceSource for QueueView {
    fn widget(&self) -> &gtk::Widget {
        self.upcast_ref()
    }

    fn pick_up(&self, point: (f64, f64)) -> Option<Look> {
        let piece = self.next_piece_at(point)?;
        let queue = self.owner().unwrap_or_default() as u32;
        activate(self, "win.choose-queue", Some(queue.to_variant()));
        self.set_picked_up(true);
        Some(Look::loose(piece).of_seat(self.owner()))
    }

    fn replaces_its_like(&self) -> bool {
        true
    }

    fn put_back(&self) {
        self.set_picked_up(false);
    }
}

impl PieceSource for TrayView {
    fn widget(&self) -> &gtk::Widget {
        self.upcast_ref()
    }

    fn pick_up(&self, point: (f64, f64)) -> Option<Look> {
        let (piece, on_screen) = self.piece_at(point)?;
        pick_piece(self, piece);
        Some(Look::loose(on_screen))
    }
}

/// A puzzle's board. The press has taken the piece back by the time that it becomes a drag.
pub struct LaidPieces {
    board: BoardView,
    session: Session,
}

impl LaidPieces {
    pub fn new(board: &BoardView, session: &Session) -> Self {
        let (board, session) = (board.clone(), session.clone());
        Self { board, session }
    }
}

impl PieceSource for LaidPieces {
    fn widget(&self) -> &gtk::Widget {
        self.board.upcast_ref()
    }

    fn pick_up(&self, point: (f64, f64)) -> Option<Look> {
        let hands = self.session.hands();
        let (pos, piece) = hands.taken_back.filter(|_| hands.stroke.is_none())?;
        let look = Look::loose(piece).on_screen(self.board.orientation());
        (self.board.cell_at(point) == Some(pos)).then_some(look)
    }

    fn origin(&self) -> Option<Pos> {
        self.session.hands().taken_back.map(|(pos, _)| pos)
    }

    /// So that it replaces a piece that it is dropped on.
    fn prepare_drop(&self) {
        if let Some((_, piece)) = self.session.hands().taken_back {
            pick_piece(&self.board, piece);
        }
    }
}
