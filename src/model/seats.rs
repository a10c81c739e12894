//! Which device each of two people plays with, from one game and one launch to the next.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use glib::subclass::{Signal, prelude::*};
use gtk::gio::prelude::*;

use super::{Cause, Session};
use crate::game::{Game, Mode, Seat};
use crate::input::{Device, Party};
use crate::preferences::Preferences;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Seats {
        pub session: OnceCell<Session>,
        pub preferences: OnceCell<Preferences>,
        pub party: Cell<Party>,
        /// The party of each mode's saved game. Unlike the preferences, it knows their pads.
        pub by_mode: RefCell<BTreeMap<Mode, Party>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Seats {
        const NAME: &str = "SpillwaySeats";
        type Type = super::Seats;
    }

    impl ObjectImpl for Seats {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// It emits `changed` when somebody has joined or left.
    pub struct Seats(ObjectSubclass<imp::Seats>);
}

impl Seats {
    pub(super) fn follow(session: &Session, preferences: &Preferences) -> Self {
        let seats: Self = glib::Object::new();
        let imp = seats.imp();
        imp.session.get_or_init(|| session.clone());
        imp.preferences.get_or_init(|| preferences.clone());
        let stored: HashMap<String, String> = preferences.get("seats");
        let parties = stored
            .iter()
            .filter_map(|(mode, party)| Some((Mode::from_id(mode)?, Party::from_setting(party))));
        imp.by_mode.replace(parties.collect());
        session.connect_updated(glib::clone!(
            #[weak]
            seats,
            move |update| {
                if update.cause == Cause::Opened {
                    seats.remember();
                }
            }
        ));
        seats
    }

    pub fn party(&self) -> Party {
        self.imp().party.get()
    }

    pub fn join(&self, seat: Seat, device: Device) {
        self.set_party(self.party().with(seat, device));
    }

    pub fn clear(&self) {
        self.set_party(Party::default());
    }

    /// Frees the seat of a device that has gone, in the saved games too.
    pub(super) fn remove(&self, device: Device) {
        for party in self.imp().by_mode.borrow_mut().values_mut() {
            *party = party.without(device);
        }
        self.set_party(self.party().without(device));
    }

    /// Who played the mode's saved game, as far as they are still here.
    pub(super) fn party_of(&self, mode: Mode) -> Party {
        let by_mode = self.imp().by_mode.borrow();
        by_mode.get(&mode).copied().unwrap_or_default()
    }

    pub(super) fn set_party(&self, party: Party) {
        if self.imp().party.replace(party) != party {
            self.remember();
            self.emit_by_name::<()>("changed", &[]);
        }
    }

    /// Notes the party as that of the game in view, if two people play it and it is saved.
    fn remember(&self) {
        let imp = self.imp();
        let mode_of =
            |game: &Game| (game.setup().has_two_people() && game.is_scored()).then(|| game.mode());
        let mode = imp.session.get().and_then(|session| session.read(mode_of));
        if let Some((mode, preferences)) = mode.flatten().zip(imp.preferences.get()) {
            imp.by_mode.borrow_mut().insert(mode, self.party());
            let mut stored: HashMap<String, String> = preferences.get("seats");
            let party = self.party().to_setting();
            if stored.insert(mode.id().to_owned(), party.clone()) != Some(party) {
                preferences.remember("seats", stored.to_variant());
            }
        }
    }
}
