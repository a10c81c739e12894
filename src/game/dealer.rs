//! The queues of one round: which pieces have been dealt to each seat, and how many have left.

use super::log::RoundLog;
use super::{Dice, Piece, Queue, Seat, Seating, Setup, Stream};

/// The most pieces that are dealt beyond the queue.
const MOST_DEALT_AHEAD: usize = 256;

/// The pieces themselves are in the round's record, so that it can be played again without a dealer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Dealer {
    /// Whether it deals more pieces. A game that follows a record has only those that it lists.
    pub is_dealing: bool,
    /// How many pieces have left each queue.
    pub placed: [usize; 2],
}

impl Dealer {
    /// Keeps each queue of the round of this number full, with one piece in reserve.
    pub fn fill(self, round: &mut RoundLog, setup: Setup, number: u32) {
        if !self.is_dealing {
            return;
        }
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
                let pieces = round.terms.supply.deal(dice);
                round.pieces[seat].extend(pieces.take(plenty).skip(dealt));
            }
        }
    }

    pub fn next_piece(self, round: &RoundLog, seat: Seat) -> Option<Piece> {
        round.pieces[seat].get(self.placed[seat]).copied()
    }

    pub fn queue(self, round: &RoundLog, seat: Seat, length: usize) -> Queue {
        let placed = self.placed[seat];
        let mut coming = round.pieces[seat].iter().copied().skip(placed);
        Queue {
            pieces: coming.by_ref().take(length).collect(),
            reserve: coming.next(),
            placed,
        }
    }
}
