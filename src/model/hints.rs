//! Hints: the built-in player's move from a queue or a stock, and the solver's word on a puzzle.

use std::rc::Rc;

use glib::clone;

use super::appraisal::within_patience;
use super::controls::{self, HintSource};
use super::{Abilities, Background, Cause, Response, Session};
use crate::game::puzzles::{self, Hint};
use crate::game::{Command, Game, Seat, TrayMove};

pub struct Hints {
    session: Session,
    solver: Background,
}

impl Hints {
    pub(super) fn follow(session: &Session) -> Rc<Self> {
        let hints = Rc::new(Self {
            session: session.clone(),
            solver: Background::default(),
        });
        session.follow(&hints, |hints, update| {
            // The solver's answer would no longer fit.
            if update.cause.is_new_board() || update.cause == Cause::Move {
                hints.solver.cancel();
            }
        });
        hints
    }

    /// Points the first player at a hint. Only one that is given marks the game as hinted.
    pub fn give(self: &Rc<Self>) {
        let source = |game: &Game| controls::of(game.round().supply()).hint(game);
        match self.session.read(source) {
            Some(HintSource::Planner(Some((queue, command)))) => self.give_move(queue, command),
            Some(HintSource::Solver(round)) => {
                _ = self.solver.run(
                    move |is_wanted| puzzles::hint(&round, &within_patience(is_wanted)),
                    clone!(
                        #[weak(rename_to = hints)]
                        self,
                        move |hint| hints.give_solvers(hint)
                    ),
                )
            }
            _ => (self.session).change_hands(Cause::Response(Response::NothingToHint), |_| {}),
        }
    }

    fn give_move(&self, queue: Seat, command: Command) {
        let is_first = self.session.read(Game::is_hinted) == Some(false);
        self.session.mark_hinted();
        let cause = Cause::Response(Response::Hinted { command, is_first });
        self.session.change_hands(cause, |hands| {
            hands.queue = queue;
            if let Command::Place(pos) = command {
                (hands.cursors[Seat::First], hands.hint) = (pos, Some(pos));
            }
        });
    }

    fn give_solvers(&self, hint: Hint) {
        if !self.session.abilities().contains(Abilities::MOVE) {
            return;
        }
        if let Hint::Misplaced(pos) | Hint::Right(pos, _) = hint {
            self.session.mark_hinted();
            let cause = Cause::Response(Response::CursorMoved(Seat::First));
            (self.session).change_hands(cause, |hands| hands.cursors[Seat::First] = pos);
        }
        if let Hint::Right(pos, piece) = hint {
            (self.session).command(Seat::First, Command::Tray(TrayMove::Lay(pos, piece)));
        }
        let cause = Cause::Response(Response::HintedBySolver(hint));
        self.session.change_hands(cause, |hands| match hint {
            Hint::Right(pos, _) => hands.hint = Some(pos),
            Hint::Misplaced(pos) => hands.misplaced = Some(pos),
            Hint::NoSolution | Hint::Unknown => {}
        });
    }
}
