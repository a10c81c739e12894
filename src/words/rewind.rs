//! What Rewind has found.

use super::{located, sentences};
use crate::game::{Advice, Blame, Command, Pos, Seat};
use crate::i18n::{fill, gettext};
use crate::input::{ActiveBindings, Control};
use crate::orientation::Orientation;

/// What lost the round, and what to do instead.
pub(super) fn rewind_advice(advice: Advice) -> String {
    let cause = match advice.blame {
        Blame::Move(_, Command::FastFlow) => gettext("Fast flow cost the round"),
        Blame::Move(..) => gettext("The crossed-out move cost the round"),
        Blame::Time => gettext("The trouble was time"),
    };
    let remedy = match advice.better {
        (_, Command::FastFlow) => gettext("Start fast flow now to win"),
        (_, Command::Turn) => super::hint_to(Command::Turn),
        _ => fill(
            gettext(
                // Translators: the key is the one for a hint.
                "Lay the next piece on the marked cell, and you can still win. {key} shows each move",
            ),
            &[("key", &ActiveBindings::get().name_of(Control::Hint))],
        ),
    };
    sentences([cause, remedy])
}

/// All that [`rewind_advice`] may say at its longest.
pub(super) fn possible_rewind_advice() -> [String; 3] {
    let laying = Command::Place(Pos::default());
    let better = (Seat::First, laying);
    let blame = |command| Blame::Move(Seat::First, command);
    [Blame::Time, blame(laying), blame(Command::FastFlow)]
        .map(|blame| rewind_advice(Advice { blame, better }))
}

/// The same, with the cells that it speaks of.
pub(super) fn spoken_rewind_advice(advice: Advice, orientation: Orientation) -> String {
    let at = |template, pos| located(template, orientation.pos_on_screen(pos), &[]);
    let blamed = advice
        .blamed_cell()
        .map(|pos| at(gettext("Crossed out: column {column}, row {row}"), pos));
    let better = advice
        .better_cell()
        .map(|pos| at(gettext("Marked: column {column}, row {row}"), pos));
    sentences(
        [Some(rewind_advice(advice)), blamed, better]
            .into_iter()
            .flatten(),
    )
}

pub fn nothing_to_rewind_to() -> String {
    gettext("No moment was found from which this round could be won, so no move is to blame")
}

pub fn won_after_rewind() -> String {
    gettext("Won after Rewind")
}

pub fn rewound_for_a_star() -> String {
    // Translators: a level that was lost and rewound. A win now passes it with one star. Keep it short.
    gettext("For one star")
}
