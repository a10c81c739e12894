//! Takes the second player's keys and pad out of the window's input. The rest is the first's.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use glib::{Propagation, WeakRef, clone};
use gtk::gdk::Key;
use gtk::prelude::*;

use super::{join_page, keyboard_half};
use crate::controls::{Control, Controls, Device};
use crate::game::{Command, Seat, Side};
use crate::input::gamepad::{PadEvent, REPEAT_DELAY, REPEAT_INTERVAL};
use crate::input::{self, Intent};
use crate::model::{Abilities, Hands, Pause, Session, Timer};
use crate::ui::Window;

pub struct SecondPlayer {
    window: WeakRef<Window>,
    session: Session,
    /// The direction that is held on a pad.
    held: Cell<Option<Side>>,
    timer: Timer,
}

impl SecondPlayer {
    pub fn new(window: &Window) -> Rc<Self> {
        let player = Rc::new(Self {
            window: window.downgrade(),
            session: window.session(),
            held: Cell::default(),
            timer: Timer::default(),
        });
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(clone!(
            #[weak]
            player,
            #[upgrade_or]
            Propagation::Proceed,
            move |keys, key, code, _| match input::pressed_key(keys).and(keyboard_half(key, code)) {
                Some((hands, control)) if player.takes_key(hands, control) => Propagation::Stop,
                _ => Propagation::Proceed,
            }
        ));
        window.add_controller(keys);
        player
    }

    /// Says whether the event was the second player's move, and so is done with.
    pub fn takes_pad_event(self: &Rc<Self>, pad: usize, event: PadEvent) -> bool {
        let is_theirs = self.session.seats().party().hands(Seat::Second) == Hands::Pad(pad);
        let PadEvent::Pressed(button) = event else {
            self.held.set(self.held.get().filter(|_| !is_theirs));
            if event == PadEvent::Gone && is_theirs && self.is_playing() {
                self.session.set_paused(Pause::Player, true);
            }
            return false;
        };
        if self.is_joining() {
            self.session.seats().join(Hands::Pad(pad));
        }
        let control = Controls::get().bindings().control_for(Device::Pad, button);
        match control.filter(|_| is_theirs && self.is_playing()) {
            Some(Control::Step(side)) => {
                self.held.set(Some(side));
                self.repeat(REPEAT_DELAY);
                true
            }
            control => control.is_some_and(|control| self.work(control)),
        }
    }

    /// Whether the key moves the cursor of either of two people.
    pub fn is_moved_by(&self, key: Key, code: u32) -> bool {
        matches!(keyboard_half(key, code), Some((_, Control::Step(_)))) && self.is_playing()
    }

    fn takes_key(&self, hands: Hands, control: Control) -> bool {
        let seats = self.session.seats();
        if self.is_joining() && matches!(control, Control::Step(_)) {
            seats.join(hands);
            return true;
        }
        let Some(window) = self.window.upgrade().filter(|_| self.is_playing()) else {
            return false;
        };
        if seats.party().hands(Seat::Second) == hands {
            return self.work(control);
        }
        match (Intent::of(control), window.shown_play_page()) {
            (Some(intent), Some(page)) => page.presenter().follow(intent),
            _ => self.session.command(Command::FastFlow),
        }
        true
    }

    fn repeat(self: &Rc<Self>, wait: Duration) {
        if let Some(side) = self.held.get().filter(|_| self.is_playing()) {
            self.work(Control::Step(side));
            self.timer
                .start(wait, self, |player| player.repeat(REPEAT_INTERVAL));
        }
    }

    /// Says whether the control is one that each player has.
    fn work(&self, control: Control) -> bool {
        let (seats, Some(scene)) = (self.session.seats(), self.session.scene()) else {
            return false;
        };
        let (cursor, board) = (seats.second_cursor(), scene.round.board());
        match control {
            Control::Step(side) => {
                let moved = Intent::Step(
                    self.window
                        .upgrade()
                        .map_or(side, |window| window.orientation().side_on_board(side)),
                )
                .move_cursor(cursor, (board.columns(), board.rows()));
                seats.move_second_cursor(moved);
            }
            Control::OpenEnd => seats.move_second_cursor(scene.round.cursor_home()),
            Control::Place => self
                .session
                .command_as(Seat::Second, Command::Place(cursor)),
            Control::FastFlow => self.session.command_as(Seat::Second, Command::FastFlow),
            _ => return false,
        }
        true
    }

    fn is_playing(&self) -> bool {
        let has_two_people = self.session.read(|game| {
            game.mode().seating().has_two_players() && game.setup().settings.companion.is_none()
        });
        has_two_people == Some(true) && self.session.abilities().contains(Abilities::PLACE)
    }

    fn is_joining(&self) -> bool {
        let page = self
            .window
            .upgrade()
            .filter(|window| window.is_active())
            .and_then(|window| window.page());
        !self.session.is_covered()
            && page.is_some_and(|page| page.widget_name() == join_page::NAME)
            && self
                .session
                .launcher()
                .preferences
                .game_settings()
                .companion
                .is_none()
    }
}
