//! The people at the board: their cursors, and the commands that their controls give.

use std::cell::{Cell, OnceCell};
use std::sync::LazyLock;

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use super::{Abilities, Cause, Session, Update};
use crate::game::puzzles::Hint;
use crate::game::{Command, Game, Held, Piece, Pos, Scene, Seat, Seating, TrayMove};
use crate::input::Control;

/// Something that a player has done, or an answer to it, which is no move of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "SpillwayPlayerEvent")]
pub enum PlayerEvent {
    CursorMoved(Seat),
    QueueChosen,
    PiecePicked,
    /// The built-in player's move, in answer to a request.
    Hinted(Command),
    /// The solver's answer to the same. A right piece has been laid by now.
    HintedInPuzzle(Hint),
    /// No move is of use at this moment.
    NothingToHint,
    /// A request for fast flow was answered with a warning, and a second will start it.
    Warned(Seat),
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Players {
        pub session: OnceCell<Session>,
        pub cursors: Cell<[Pos; 2]>,
        /// The queue that the first player's next piece comes from. Only Marathon has a choice.
        pub chosen_queue: Cell<Seat>,
        pub held: Cell<Option<Held>>,
        /// Who has been warned of fast flow, and has made no move since.
        pub warned: [Cell<bool>; 2],
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Players {
        const NAME: &str = "SpillwayPlayers";
        type Type = super::Players;
    }

    impl ObjectImpl for Players {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("event")
                    .param_types([PlayerEvent::static_type()])
                    .build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct Players(ObjectSubclass<imp::Players>);
}

impl Players {
    pub(super) fn follow(session: &Session) -> Self {
        let players: Self = glib::Object::new();
        players.imp().session.get_or_init(|| session.clone());
        session.connect_updated(glib::clone!(
            #[weak]
            players,
            move |update| players.note_update(update)
        ));
        players
    }

    pub fn connect_event(&self, happened: impl Fn(PlayerEvent) + 'static) {
        let closure = glib::closure_local!(move |_: &Self, event: PlayerEvent| happened(event));
        self.connect_closure("event", false, closure);
    }

    pub fn cursor(&self, seat: Seat) -> Pos {
        self.imp().cursors.get()[seat]
    }

    pub fn move_cursor(&self, seat: Seat, pos: Pos) {
        self.set_cursor(seat, pos);
        self.emit_event(PlayerEvent::CursorMoved(seat));
    }

    /// Puts the first cursor where the page's focus has gone. The page need not be told.
    pub fn follow_focus(&self, pos: Pos) {
        self.set_cursor(Seat::First, pos);
    }

    pub fn chosen_queue(&self) -> Seat {
        self.imp().chosen_queue.get()
    }

    pub fn choose_queue(&self, seat: Seat) {
        if self.take_queue(seat) {
            self.emit_event(PlayerEvent::QueueChosen);
        }
    }

    /// The scene in view, as the first player sees it.
    pub fn scene(&self) -> Option<Scene> {
        Some(self.as_seen(self.session().scene()?))
    }

    /// `scene` with the queue that the first player has chosen, and the piece that they hold.
    pub fn as_seen(&self, scene: Scene) -> Scene {
        Scene {
            held: self.imp().held.get(),
            ..scene.for_seat(self.chosen_queue())
        }
    }

    /// Takes a kind of piece from a puzzle's tray, if any is left.
    pub fn pick(&self, piece: Piece) {
        let picked = |game: &Game| Held::picked(piece, game.round().tray());
        if let Some(held) = self.session().read(picked).flatten() {
            self.imp().held.set(Some(held));
            self.session().redraw();
            self.emit_event(PlayerEvent::PiecePicked);
        }
    }

    /// Keeps the held piece, but lets the next press take a laid piece back and not swap it.
    pub fn forget_pick(&self) {
        let held = self.imp().held.get();
        if let Some(held) = held.filter(|held| held.is_just_picked) {
            self.imp().held.set(Some(Held {
                is_just_picked: false,
                ..held
            }));
            self.session().redraw();
        }
    }

    pub fn pick_neighbour(&self, is_onward: bool) {
        let neighbour = |game: &Game| {
            self.imp()
                .held
                .get()?
                .neighbour(game.round().tray(), is_onward)
        };
        if let Some(piece) = self.session().read(neighbour).flatten() {
            self.pick(piece);
        }
    }

    /// Lays the next piece on a cell, or in a puzzle takes back the one that lies there.
    pub fn press(&self, player: Seat, pos: Pos) {
        if let Some(scene) = self.scene() {
            self.command(player, scene.command_at(pos));
        }
    }

    pub fn make_tray_move(&self, made: TrayMove) {
        self.command(Seat::First, Command::Tray(made));
    }

    /// Does what a control means on the board. Directions are those of the unturned board.
    pub fn apply(&self, seat: Seat, control: Control) {
        let Some(Scene { round, setup, .. }) = self.session().scene() else {
            return;
        };
        match control {
            Control::Step(_) | Control::Jump(_) => {
                self.move_cursor(seat, control.move_cursor(self.cursor(seat), round.board()))
            }
            Control::OpenEnd => self.move_cursor(seat, round.cell_at_open_end()),
            Control::Place => self.press(seat, self.cursor(seat)),
            Control::Piece(place) => {
                if let Some(piece) = round.supply().tray().kinds().nth(place) {
                    self.pick(piece);
                }
            }
            Control::FastFlow if setup.mode.warns_of_fast_flow() => self.request_fast_flow(seat),
            Control::FastFlow => self.command(seat, Command::FastFlow),
            _ => {}
        }
    }

    /// Starts fast flow, but warns at the first request if that would throw the round away.
    pub fn request_fast_flow(&self, player: Seat) {
        if !self.session().abilities().contains(Abilities::FAST_FLOW) {
            return;
        }
        let is_rash = self.scene().is_some_and(|scene| is_rash(&scene, player));
        if is_rash && !self.imp().warned[player].replace(true) {
            self.emit_event(PlayerEvent::Warned(player));
        } else {
            self.command(player, Command::FastFlow);
        }
    }

    /// Whether a warning of fast flow stands.
    pub fn is_warned(&self) -> bool {
        self.warned_player().is_some()
    }

    pub fn warned_player(&self) -> Option<Seat> {
        let is_warned = |seat: &Seat| self.imp().warned[*seat].get();
        Seat::BOTH.into_iter().find(is_warned)
    }

    /// Makes a player's move, from the queue that is theirs or that they have chosen.
    pub fn command(&self, player: Seat, command: Command) {
        if self.session().abilities().contains(Abilities::PLACE) {
            let queue = match player {
                Seat::First => self.chosen_queue(),
                Seat::Second => Seat::Second,
            };
            self.imp().warned[player].set(false);
            self.session().command(queue, command);
        }
    }

    fn set_cursor(&self, seat: Seat, pos: Pos) {
        let mut cursors = self.imp().cursors.get();
        cursors[seat] = pos;
        self.imp().cursors.set(cursors);
    }

    /// Says whether that changed the queue.
    pub(super) fn take_queue(&self, seat: Seat) -> bool {
        let has_choice =
            self.session().read(|game| game.mode().seating()) == Some(Seating::TwoQueues);
        let has_changed = has_choice && self.imp().chosen_queue.replace(seat) != seat;
        if has_changed {
            self.session().redraw();
        }
        has_changed
    }

    fn note_update(&self, update: &Update) {
        let round = &update.scene.round;
        if update.cause.is_new_board() {
            self.imp().cursors.set([round.cell_at_open_end(); 2]);
            self.imp().held.take();
        }
        if update.cause.is_new_board() || update.cause == Cause::Move {
            let held = &self.imp().held;
            held.set(Held::after(held.get(), &update.events, round.tray()));
        }
        let is_interrupted = update.cause.is_new_board() || update.paused;
        for seat in Seat::BOTH {
            let warned = &self.imp().warned[seat];
            warned.set(warned.get() && !is_interrupted && is_rash(&update.scene, seat));
        }
        if update.cause == Cause::Opened {
            let better = update.scene.rewind_advice.map(|advice| advice.better);
            self.imp()
                .chosen_queue
                .set(better.map_or(Seat::First, |(queue, _)| queue));
            if let Some((_, Command::Place(pos))) = better {
                self.set_cursor(Seat::First, pos);
            }
        }
    }

    pub(super) fn emit_event(&self, event: PlayerEvent) {
        self.emit_by_name::<()>("event", &[&event]);
    }

    fn session(&self) -> &Session {
        self.imp()
            .session
            .get()
            .expect("set when the players are made")
    }
}

/// Whether fast flow would lose the round for `player`, or cut short a bonus round that has room left.
fn is_rash(scene: &Scene, player: Seat) -> bool {
    let round = &scene.round;
    let can_start = !round.is_fast()
        && !round.is_puzzle()
        && !round.is_over()
        && !round.asks_for_fast_flow(player)
        && scene.required_move().is_none();
    let cuts_bonus_short = round.rules().pieces_fall && round.cell_to_build_on().is_some();
    can_start && (cuts_bonus_short || round.fast_flow_loses(player))
}
