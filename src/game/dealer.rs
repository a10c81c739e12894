//! The queues of one round: which pieces have been dealt to each seat, and how many have left.

use super::levels::deal::{Dice, Stream};
use super::records::RoundRecord;
use super::{Bag, Piece, Queue, Seat, Seating, Setup};

/// The most pieces that are dealt beyond the queue.
const MOST_DEALT_AHEAD: usize = 256;

/// The pieces themselves are in the round's record, so that it can be played again without a dealer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Dealer {
    /// Where more pieces come from. A game that follows a record has only those that it lists.
    pub bag: Option<Bag>,
    /// How many pieces have left each queue.
    pub placed: [usize; 2],
}

impl Dealer {
    /// Keeps each queue of the round of this number full, with one piece in reserve.
    pub fn fill(self, round: &mut RoundRecord, setup: Setup, number: u32) {
        let Some(bag) = self.bag.filter(|_| round.terms.tray.is_none()) else {
            return;
        };
        let seating = setup.mode.seating();
        for &seat in seating.seats() {
            let wanted = self.placed[seat] + setup.settings.queue_length + 1;
            let dealt = round.pieces[seat].len();
            if dealt < wanted {
                // The deal starts from its first piece each time, so take plenty at once.
                let plenty = wanted + wanted.min(MOST_DEALT_AHEAD);
                let has_own_deal = seat == Seat::Second && seating != Seating::Rivals;
                let stream = if has_own_deal {
                    Stream::SecondPieces
                } else {
                    Stream::Pieces
                };
                let dice = Dice::new(setup.seed, number, stream);
                round.pieces[seat].extend(bag.pieces(dice).take(plenty).skip(dealt));
            }
        }
    }

    pub fn next_piece(self, round: &RoundRecord, seat: Seat) -> Option<Piece> {
        round.pieces[seat].get(self.placed[seat]).copied()
    }

    pub fn queue(self, round: &RoundRecord, seat: Seat, length: usize) -> Queue {
        let placed = self.placed[seat];
        let mut coming = round.pieces[seat].iter().copied().skip(placed);
        Queue {
            pieces: coming.by_ref().take(length).collect(),
            reserve: coming.next(),
            placed,
        }
    }
}

/// The bag that a round draws on. For a player's own level, only its pieces so far can tell.
pub fn bag_for(setup: Setup, number: u32, round: &RoundRecord) -> Bag {
    // A puzzle draws on none, and is slow to deal again.
    let level = round.terms.tray.is_none().then(|| setup.level(number));
    match level.flatten() {
        Some(level) => level.bag,
        None => Bag::that_dealt(&round.pieces[Seat::First]),
    }
}
