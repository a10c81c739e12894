//! Hints: the built-in player's move in a race, and the solver's word on a puzzle.

use std::rc::Rc;

use glib::clone;

use super::check::within_patience;
use super::{Abilities, Background, Cause, PlayerEvent, Players, Session};
use crate::game::puzzles::{self, Hint};
use crate::game::{Command, Game, Round, Seat, TrayMove};

pub struct Hints {
    session: Session,
    players: Players,
    solver: Background,
}

impl Hints {
    pub(super) fn follow(session: &Session, players: &Players) -> Rc<Self> {
        let hints = Rc::new(Self {
            session: session.clone(),
            players: players.clone(),
            solver: Background::default(),
        });
        session.connect_updated(clone!(
            #[weak]
            hints,
            move |update| {
                // The solver's answer would no longer fit.
                if update.cause.is_new_board() || update.cause == Cause::Move {
                    hints.solver.cancel();
                }
            }
        ));
        hints
    }

    /// Points the first player at a hint. Only one that is given marks the game as hinted.
    pub fn give(self: &Rc<Self>) {
        let round = self.session.read(|game| game.round().clone());
        match round.filter(Round::is_puzzle) {
            Some(puzzle) => self.ask_solver(puzzle),
            None => self.give_in_race(),
        }
    }

    fn give_in_race(&self) {
        let Some((queue, command)) = self.session.read(Game::hint).flatten() else {
            return self.players.emit_event(PlayerEvent::NothingToHint);
        };
        self.session.mark_hinted();
        self.players.take_queue(queue);
        if let Command::Place(pos) = command {
            self.players.move_cursor(Seat::First, pos);
        }
        self.players.emit_event(PlayerEvent::Hinted(command));
    }

    fn ask_solver(self: &Rc<Self>, puzzle: Round) {
        self.solver.run(
            move |is_wanted| puzzles::hint(&puzzle, &within_patience(is_wanted)),
            clone!(
                #[weak(rename_to = hints)]
                self,
                move |hint| hints.give_in_puzzle(hint)
            ),
        );
    }

    fn give_in_puzzle(&self, hint: Hint) {
        if !self.session.abilities().contains(Abilities::USE_TRAY) {
            return;
        }
        if let Hint::Misplaced(pos) | Hint::Right(pos, _) = hint {
            self.session.mark_hinted();
            self.players.move_cursor(Seat::First, pos);
        }
        if let Hint::Right(pos, piece) = hint {
            self.players.make_tray_move(TrayMove::Lay(pos, piece));
        }
        self.players.emit_event(PlayerEvent::HintedInPuzzle(hint));
    }
}
