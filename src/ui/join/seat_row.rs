//! One seat on the join page: its pipe, and who has taken it.

use adw::prelude::*;

use crate::game::Seat;
use crate::i18n::gettext;
use crate::input::Party;
use crate::ui::picture::{self, illustrated_row};
use crate::ui::set_class;
use crate::ui::text::wrap_between_words;
use crate::words;

pub struct SeatRow {
    seat: Seat,
    row: adw::ActionRow,
}

impl SeatRow {
    pub fn new(seat: Seat) -> Self {
        let picture = picture::icon(move |pen| pen.sample_of_seat(seat));
        let row = illustrated_row(Default::default(), &picture);
        row.set_use_markup(false);
        Self { seat, row }
    }

    pub fn widget(&self) -> &adw::ActionRow {
        &self.row
    }

    /// `party` is `None` where the built-in player has the second seat.
    pub fn show(&self, party: Option<Party>) {
        let player = words::marked_player(self.seat);
        let device = party.and_then(|party| party.device(self.seat));
        let clash = device.and_then(words::clash_in_half);
        let (title, subtitle) = match (party, device, self.seat) {
            (_, Some(device), _) => (
                words::named_value(&player, &words::device_name(device)),
                words::device_controls(device).unwrap_or_default(),
            ),
            (Some(_), None, _) => (player, words::invitation()),
            (None, None, Seat::First) => (player, gettext("You, with any controls")),
            (None, None, Seat::Second) => (player, gettext("The built-in player")),
        };
        self.row.set_title(&title);
        self.row.set_subtitle(clash.as_ref().unwrap_or(&subtitle));
        wrap_between_words(self.row.upcast_ref());
        set_class(&self.row, "joined", device.is_some() && clash.is_none());
        set_class(&self.row, "error", clash.is_some());
    }
}
