//! Which device each of two people plays with, from one game and one launch to the next.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use gtk::gio::prelude::*;

use super::{Cause, Session};
use crate::game::{Game, Mode, Seat};
use crate::input::{Device, Party};
use crate::preferences::Preferences;
use crate::signal::Changes;

pub struct Seats {
    /// Somebody has joined or left.
    pub changes: Changes,
    session: Session,
    preferences: Preferences,
    /// The party of each mode's saved game. Unlike the preferences, it knows their pads.
    by_mode: RefCell<BTreeMap<Mode, Party>>,
}

impl Seats {
    pub(super) fn follow(session: &Session, preferences: &Preferences) -> Rc<Self> {
        let stored: HashMap<String, String> = preferences.get("seats");
        let parties = stored
            .iter()
            .filter_map(|(mode, party)| Some((Mode::from_id(mode)?, Party::from_setting(party))));
        let seats = Rc::new(Self {
            changes: Changes::default(),
            session: session.clone(),
            preferences: preferences.clone(),
            by_mode: RefCell::new(parties.collect()),
        });
        session.follow(&seats, |seats, update| {
            if update.cause == Cause::Opened {
                seats.remember();
            }
        });
        seats
    }

    pub fn party(&self) -> Party {
        self.session.hands().party
    }

    pub fn join(&self, seat: Seat, device: Device) {
        self.set_party(self.party().with(seat, device));
    }

    pub fn clear(&self) {
        self.set_party(Party::default());
    }

    /// Frees the seat of a device that has gone, in the saved games too.
    pub(super) fn remove(&self, device: Device) {
        for party in self.by_mode.borrow_mut().values_mut() {
            *party = party.without(device);
        }
        self.set_party(self.party().without(device));
    }

    /// Who played the mode's saved game, as far as they are still here.
    pub(super) fn party_of(&self, mode: Mode) -> Party {
        let by_mode = self.by_mode.borrow();
        by_mode.get(&mode).copied().unwrap_or_default()
    }

    pub(super) fn set_party(&self, party: Party) {
        if self.party() != party {
            (self.session).change_hands(Cause::Redraw, |hands| hands.party = party);
            self.remember();
            self.changes.emit();
        }
    }

    /// Notes the party as that of the game in view, if two people play it and it is saved.
    fn remember(&self) {
        let mode_of =
            |game: &Game| (game.setup().has_two_people() && game.is_scored()).then(|| game.mode());
        if let Some(mode) = self.session.read(mode_of).flatten() {
            self.by_mode.borrow_mut().insert(mode, self.party());
            let mut stored: HashMap<String, String> = self.preferences.get("seats");
            let party = self.party().to_setting();
            if stored.insert(mode.id().to_owned(), party.clone()) != Some(party) {
                self.preferences.remember("seats", stored.to_variant());
            }
        }
    }
}
