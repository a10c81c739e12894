//! The queues of one round: which pieces have been dealt to each seat, and how many have left.

use super::log::RoundLog;
use super::{Dice, Piece, Quantity, Queue, Seat, Seating, Setup, Stock, Stream, Supply};

/// The most pieces that are dealt beyond the queue.
const MOST_DEALT_AHEAD: usize = 256;

/// The pieces themselves are in the round's record, so that it can be played again without a dealer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Dealer {
    /// Whether it deals more pieces. A game that follows a record has only those that it lists.
    pub is_dealing: bool,
    /// How many pieces have left each queue.
    pub placed: [usize; 2],
    hand: Hand,
}

/// What the player has done with the pieces before laying them. Only an upgrade allows any of it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Hand {
    pocket: Option<Piece>,
    /// The piece from the pocket that stands in for the next.
    swapped: Option<Piece>,
    /// The next piece, if it does not lie as it came.
    turned: Option<Piece>,
    turns_used: u32,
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
                let pieces = round.terms.supply.deal(dice, plenty);
                round.pieces[seat].extend(pieces.into_iter().skip(dealt));
            }
        }
    }

    pub fn start_round(&mut self) {
        *self = Self {
            is_dealing: self.is_dealing,
            ..Self::default()
        };
    }

    /// The pieces that have yet to be laid, as they came. The one in the pocket comes last.
    fn coming(self, round: &RoundLog, seat: Seat) -> impl Iterator<Item = Piece> {
        let mut dealt = round.pieces[seat].iter().copied().skip(self.placed[seat]);
        let next = dealt.next().map(|piece| self.hand.swapped.unwrap_or(piece));
        next.into_iter().chain(dealt).chain(self.hand.pocket)
    }

    pub fn next_piece(self, round: &RoundLog, seat: Seat) -> Option<Piece> {
        self.hand.turned.or_else(|| self.coming(round, seat).next())
    }

    /// Counts the next piece as laid.
    pub fn take(&mut self, round: &RoundLog, seat: Seat) {
        if self.placed[seat] >= round.pieces[seat].len() {
            self.hand.pocket = None;
        }
        self.placed[seat] += 1;
        self.hand.swapped = None;
        self.hand.turns_used += u32::from(self.hand.turned.take().is_some());
    }

    /// Puts the next piece in the pocket, if it can go there.
    pub fn pocket(&mut self, round: &RoundLog) -> bool {
        let Some(stock) = self.stock(round).filter(Stock::can_pocket) else {
            return false;
        };
        self.hand.turned = None;
        self.hand.swapped = std::mem::replace(&mut self.hand.pocket, stock.next);
        self.placed[Seat::First] += usize::from(self.hand.swapped.is_none());
        true
    }

    /// Gives the next piece a quarter turn, if it can have one.
    pub fn turn(&mut self, round: &RoundLog) -> bool {
        let Some(stock) = self.stock(round).filter(Stock::can_turn) else {
            return false;
        };
        let turned = self.next_piece(round, Seat::First).map(Piece::turned);
        self.hand.turned = turned.filter(|_| turned != stock.next);
        true
    }

    pub fn queue(self, round: &RoundLog, seat: Seat, length: usize) -> Queue {
        let sight = round.terms.loadout.amount(Quantity::Sight);
        let length = length.saturating_add_signed(sight as isize);
        let in_line = round.pieces[seat].len().saturating_sub(self.placed[seat]);
        let later = self.coming(round, seat).take(in_line).skip(1);
        let mut coming = self.next_piece(round, seat).into_iter().chain(later);
        Queue {
            pieces: coming.by_ref().take(length.max(1)).collect(),
            // The rack would have room to show it.
            reserve: coming.next().filter(|_| sight == 0),
            placed: self.placed[seat],
        }
    }

    /// `None` unless the round's pieces are limited.
    pub fn stock(self, round: &RoundLog) -> Option<Stock> {
        let allowed = |quantity| {
            u32::try_from(round.terms.loadout.amount(quantity))
                .ok()
                .filter(|it| *it > 0)
        };
        let is_in_line = self.placed[Seat::First] < round.pieces[Seat::First].len();
        matches!(round.terms.supply, Supply::Stock(_)).then(|| Stock {
            left: self.coming(round, Seat::First).collect(),
            next: self.coming(round, Seat::First).next(),
            has_pocket: allowed(Quantity::Pockets).is_some(),
            pocket: self.hand.pocket.filter(|_| is_in_line),
            turns_left: allowed(Quantity::Turns)
                .map(|turns| turns.saturating_sub(self.hand.turns_used)),
        })
    }
}
