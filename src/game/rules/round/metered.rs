//! Questions about a round whose score is gathered along the pipe.

use super::Round;
use crate::game::{Clause, Cue, Item, Meter, Modifier, Payment, Pos, Tariff};

impl Round {
    /// `None` where each item has a fixed price.
    pub fn tariff(&self) -> Option<&Tariff> {
        self.tariff.as_deref()
    }

    /// The meter at the open end of the pipe as it lies.
    pub fn meter(&self) -> Option<Meter> {
        Some(self.tariff()?.meter_after(self.route()))
    }

    /// What each pass through a cell pays, from the source to the open end.
    pub fn payments(&self) -> Vec<Payment> {
        self.tariff()
            .map_or_else(Vec::new, |tariff| tariff.payments(self.route()))
    }

    /// The payment for each pass through a cell.
    pub fn payments_at(&self, pos: Pos) -> Vec<Payment> {
        let mut payments = self.payments();
        payments.retain(|payment| payment.pos == pos);
        payments
    }

    /// That for the water's latest pass through a cell.
    pub fn payment_made_at(&self, pos: Pos) -> Option<Payment> {
        let made = self
            .payments()
            .into_iter()
            .take(self.path().len().saturating_sub(1));
        made.rev().find(|payment| payment.pos == pos)
    }

    /// Whether the water has done more on entering a cell than fill one more piece.
    pub fn is_special_entry(&self, pos: Pos, item: Item) -> bool {
        let raises = |payment: Payment| payment.multiplier_after > payment.multiplier;
        !item.is_plain_piece() || self.payment_made_at(pos).is_some_and(raises)
    }

    /// The rule that says what the fixture on a cell is good for.
    pub fn rule_for_fixture(&self, pos: Pos) -> Option<&'static Modifier> {
        let cue = Cue::of_fixture(self.board.get(pos)?)?;
        let is_for_it = |clause: &Clause| matches!(clause, Clause::Scores(its, ..) if *its == cue);
        (self.rules.modifiers.iter()).find(|rule| rule.clauses.iter().any(is_for_it))
    }

    /// What the pipe is worth with no modifiers, and each one's share of the rest. Two that are worth
    /// more together get half of that each.
    pub fn worth_by_modifier(&self) -> (i64, Vec<(&'static Modifier, i64)>) {
        let held = self.terms.loadout.modifiers();
        let (plain, whole) = (
            self.worth_under(std::iter::empty()),
            self.worth_under(held.clone()),
        );
        // The mean of what the first so many are worth alone, and of what the others lose without them.
        let share_of_first = |count| {
            (self.worth_under(held.clone().take(count)) - plain + whole
                - self.worth_under(held.clone().skip(count)))
                / 2
        };
        let shares = Vec::from_iter((0..=held.clone().count()).map(share_of_first));
        let added = held
            .zip(shares.windows(2))
            .map(|(modifier, pair)| (modifier, pair[1] - pair[0]));
        (plain, added.collect())
    }

    /// How much less the pipe would be worth without a modifier.
    pub fn worth_owed_to(&self, modifier: &Modifier) -> i64 {
        let held = self.terms.loadout;
        self.worth_under(held.modifiers()) - self.worth_under(held.without(modifier).modifiers())
    }

    /// What the same pipe would be worth to a player who held other modifiers.
    fn worth_under(&self, held: impl Iterator<Item = &'static Modifier>) -> i64 {
        let modifiers = self.rules.modifiers.iter().chain(held);
        Tariff::new(&self.board, modifiers, self.terms.loadout)
            .meter_after(self.route())
            .score
    }

    /// How far the pipe, as it lies, falls short of the target.
    pub fn points_short(&self) -> i64 {
        let short = |(target, meter): (i64, Meter)| (target - meter.score).max(0);
        self.terms.target.zip(self.meter()).map_or(0, short)
    }
}
