//! What a pipe is worth, piece by piece and as a whole.

use super::{Event, Item, Round, Step};

/// The parts of the score that a round would end with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Worth {
    /// What the water has earned so far.
    pub earned: i64,
    /// That, and the plain price of the joined pipe ahead. It does not fall as the water runs.
    pub pipe: i64,
    /// What the pieces that are not joined would cost. It is 0 or less.
    pub loose: i64,
    /// What has been paid for replacing pieces. It is 0 or less.
    pub replaced: i64,
    /// What fast flow would add, if it started now.
    pub fast_flow: i64,
}

impl Worth {
    /// `end` is the round after fast flow.
    pub(super) fn of(round: &Round, end: &Round) -> Self {
        let earned = |round: &Round| {
            round.tally().total() - priced(round, |item| !item.is_earned_by_water())
        };
        let plain = |round| priced(round, Item::is_earned_by_water);
        let pipe = if round.rules().fast_factor == 1 {
            earned(end)
        } else {
            earned(round) + plain(end) - plain(round)
        };
        Self {
            earned: earned(round),
            pipe,
            loose: priced(end, |item| item == Item::Dry),
            replaced: priced(end, |item| item == Item::Replaced),
            fast_flow: earned(end) - pipe,
        }
    }
}

/// The plain price of some items of the tally.
fn priced(round: &Round, is_wanted: impl Fn(Item) -> bool) -> i64 {
    let price = |item| i64::from(round.tally().count(item)) * round.rules().points_for(item);
    let wanted = Item::ALL.into_iter().filter(|item| is_wanted(*item));
    wanted.map(price).sum()
}

/// A step that a move has added to the pipe.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Joint {
    pub step: Step,
    /// What the water will earn there, at its plain price.
    pub points: i64,
}

impl Joint {
    /// The steps of the pipe in `round`, from the first that it did not have `before`.
    pub fn all_since(before: &Round, round: &Round) -> Vec<Self> {
        let kept = (round.route().zip(before.route())).take_while(|(now, then)| now == then);
        let kept = kept.count();
        let prices = prices_ahead(round);
        // Water that enters the source earns nothing.
        let first_priced = round.path().len().max(1);
        let joint = |(index, step): (usize, Step)| {
            let price = index
                .checked_sub(first_priced)
                .and_then(|it| prices.get(it));
            let points = price.copied().unwrap_or(0);
            Self { step, points }
        };
        round.route().enumerate().skip(kept).map(joint).collect()
    }
}

fn prices_ahead(round: &Round) -> Vec<i64> {
    let mut events = Vec::new();
    let mut trial = round.clone();
    trial.finish_replacements();
    trial.start_fast_flow(&mut events);
    trial.play_out(&mut events);
    let price = |event| match event {
        Event::Entered { points, .. } => Some(points / round.rules().fast_factor),
        _ => None,
    };
    events.into_iter().filter_map(price).collect()
}
