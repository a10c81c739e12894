//! Turns the players' controls into commands. Every press on the board ends here.

use super::{Abilities, Cause, Response, Session, controls};
use crate::game::{Command, Held, Piece, Pos, Seat, Seating, Side, Stroke, TrayMove};
use crate::input::Control;

#[derive(Clone)]
pub struct Players {
    session: Session,
}

impl Players {
    pub(super) fn new(session: &Session) -> Self {
        let session = session.clone();
        Self { session }
    }

    /// Does what a control means on the board. Directions are those of the unturned board.
    pub fn apply(&self, seat: Seat, control: Control) {
        let Some(update) = self.session.latest() else {
            return;
        };
        let (scene, cursor) = (&update.scene, update.hands.cursors[seat]);
        let (round, controls) = (&scene.round, controls::of(scene.round.supply()));
        let neighbour = |is_onward| scene.held?.neighbour(round.tray(), is_onward);
        let tray_move = |made| self.command(seat, Command::Tray(made));
        match control {
            Control::Step(_) | Control::Jump(_) => {
                self.move_cursor(seat, control.move_cursor(cursor, round.board()))
            }
            Control::OpenEnd => self.move_cursor(seat, round.cell_at_open_end()),
            // Whoever is still laying pieces has not seen that the round is over.
            Control::Place if update.ending.is_some() && update.is_guarded => {
                self.session.guard_result()
            }
            Control::Place => self.press(seat, cursor),
            Control::PressCell(pos) => self.press(seat, pos),
            Control::Draw(side) => {
                let begun = || Stroke::begin(round, cursor);
                match self
                    .session
                    .hands()
                    .stroke
                    .filter(|it| it.head == cursor)
                    .or_else(begun)
                {
                    Some(stroke) => self.draw(stroke, side),
                    None => self.apply(seat, Control::Step(side)),
                }
            }
            Control::DrawTo(pos) => self.draw_to(pos),
            Control::EndStroke => self.session.set_hands(|hands| hands.stroke = None),
            Control::SecondaryPress(pos) => match controls.secondary_press(scene, pos) {
                // People also press that button to try to turn a piece, so it warns in every mode.
                Some(Command::FastFlow) => self.request_fast_flow(seat),
                other => other.into_iter().for_each(|it| self.command(seat, it)),
            },
            Control::FastFlow if scene.setup.mode.warns_of_fast_flow() => {
                self.request_fast_flow(seat)
            }
            Control::FastFlow => self.command(seat, Command::FastFlow),
            Control::ChangeQueue => self.choose_queue(scene.seat.other()),
            Control::Piece(place) => self.pick(round.supply().tray().kinds().nth(place)),
            Control::NextPiece => self.pick(neighbour(true)),
            Control::PreviousPiece => self.pick(neighbour(false)),
            Control::TakeBack => tray_move(TrayMove::TakeBack(cursor)),
            Control::UndoMove => tray_move(TrayMove::Undo),
            Control::RedoMove => tray_move(TrayMove::Redo),
            Control::Pocket => self.command(seat, Command::Pocket),
            Control::TurnPiece => self.command(seat, Command::Turn),
            Control::Explain => self.explain(cursor),
            Control::PickToExplain => {
                let cause = Cause::Response(Response::PickingToExplain);
                (self.session).change_hands(cause, |hands| hands.is_picking_to_explain ^= true);
            }
            _ => {}
        }
    }

    pub fn cursor(&self, seat: Seat) -> Pos {
        self.session.hands().cursors[seat]
    }

    pub fn move_cursor(&self, seat: Seat, pos: Pos) {
        let cause = Cause::Response(Response::CursorMoved(seat));
        self.session.change_hands(cause, |hands| {
            hands.cursors[seat] = pos;
            hands.stroke = None;
        });
    }

    pub fn choose_queue(&self, queue: Seat) {
        let has_choice =
            self.session.read(|game| game.mode().seating()) == Some(Seating::TwoQueues);
        if has_choice && self.session.hands().queue != queue {
            let cause = Cause::Response(Response::QueueChosen);
            self.session
                .change_hands(cause, |hands| hands.queue = queue);
        }
    }

    /// Takes a kind of piece from the tray, if any is left.
    pub fn pick(&self, piece: Option<Piece>) {
        let picked = (self.session).read(|game| Held::picked(piece?, game.round().tray()));
        if let Some(held @ Some(_)) = picked {
            let cause = Cause::Response(Response::PiecePicked);
            self.session.change_hands(cause, |hands| hands.held = held);
        }
    }

    /// Keeps the held piece, but lets the next press take a laid piece back and not swap it.
    pub fn forget_pick(&self) {
        if let Some(mut held) = self.session.hands().held.filter(|it| it.is_just_picked) {
            held.is_just_picked = false;
            (self.session).change_hands(Cause::Redraw, |hands| hands.held = Some(held));
        }
    }

    /// Makes a player's move, from the queue that is theirs or that they have chosen.
    pub fn command(&self, player: Seat, command: Command) {
        if self.session.abilities().contains(Abilities::PLACE) {
            self.session.command(player, command);
        }
    }

    /// Does what a press on a cell does. In a puzzle, a stroke may go on from there.
    fn press(&self, player: Seat, pos: Pos) {
        let Some(before) = self.session.latest() else {
            return;
        };
        if before.hands.is_picking_to_explain {
            return self.explain(pos);
        }
        let controls = controls::of(before.scene.round.supply());
        let can_draw = before.abilities.contains(Abilities::USE_TRAY);
        let stroke = Stroke::begin(&before.scene.round, pos).filter(|_| can_draw);
        let is_fixed = before.scene.round.refusal(pos).is_some();
        // A fixture that a stroke starts from has refused nothing.
        if stroke.is_none() || !is_fixed {
            self.command(player, controls.press(&before.scene, pos));
        }
        if let Some(stroke) = stroke {
            let has_moved = self
                .session
                .read(|game| *game.round().board() != *before.scene.round.board());
            let stroke = if has_moved == Some(true) {
                stroke.after_a_move()
            } else {
                stroke
            };
            self.session.set_hands(|hands| hands.stroke = Some(stroke));
        }
    }

    fn explain(&self, pos: Pos) {
        let cause = Cause::Response(Response::Explained(pos));
        (self.session).change_hands(cause, |hands| hands.is_picking_to_explain = false);
    }

    /// A quick drag cuts a corner, so a cell that is diagonally next is reached by whichever way is open.
    fn draw_to(&self, pos: Pos) {
        let Some(stroke) = self.session.hands().stroke else {
            return;
        };
        let head = stroke.head;
        if let Some(side) = head.side_towards(pos) {
            return self.draw(stroke, side);
        }
        let leads_on = |side: &Side| {
            self.session
                .read(|game| stroke.step(game.round(), *side).is_ok())
                == Some(true)
        };
        let corners = [
            Pos::new(pos.column, head.row),
            Pos::new(head.column, pos.row),
        ];
        let mut ways = corners.into_iter().filter_map(|it| head.side_towards(it));
        if let Some(side) = ways.find(leads_on).filter(|_| head.steps_to(pos) == 2) {
            self.draw(stroke, side);
            let way_on = |stroke: Stroke| Some((stroke, stroke.head.side_towards(pos)?));
            (self.session.hands().stroke.and_then(way_on))
                .inspect(|&(it, side)| self.draw(it, side));
        }
    }

    fn draw(&self, stroke: Stroke, side: Side) {
        if self.session.abilities().contains(Abilities::USE_TRAY) {
            self.session.draw(stroke, side);
        }
    }

    /// Starts fast flow, but warns at the first request if that would throw the round away.
    fn request_fast_flow(&self, player: Seat) {
        let latest = self.session.latest();
        let Some(update) = latest.filter(|it| it.abilities.contains(Abilities::FAST_FLOW)) else {
            return;
        };
        if update.scene.fast_flow_is_rash(player) && !update.hands.warned[player] {
            let cause = Cause::Response(Response::Warned(player));
            (self.session).change_hands(cause, |hands| hands.warned[player] = true);
        } else {
            self.command(player, Command::FastFlow);
        }
    }
}
