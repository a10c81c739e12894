//! Steps that put a player's work aside, and the way back from each.

use crate::game::{Day, Game, Level};
use crate::i18n::{counted, fill, gettext, ngettext};
use crate::storage::Section;

pub fn started_again() -> String {
    // Translators: a message with an Undo button, after Try Again in the middle of a round.
    gettext("Started again")
}

/// For a game that is never saved.
pub fn left_unfinished(game: &Game) -> String {
    if game.is_test() {
        // Translators: a message with an Undo button, on going back to the level editor in the middle of a round.
        gettext("Test ended")
    } else {
        // Translators: a message with an Undo button, on leaving a practice or the lesson in the middle of a round.
        gettext("That game is not saved")
    }
}

pub fn levels_deleted(count: usize) -> String {
    let count = count as u32;
    counted(
        ngettext("{count} level deleted", "{count} levels deleted", count),
        count,
    )
}

pub fn levels_restored(count: usize) -> String {
    let count = count as u32;
    counted(
        ngettext("{count} level restored", "{count} levels restored", count),
        count,
    )
}

pub fn erase_levels_question(count: usize) -> String {
    let count = count as u32;
    let template = ngettext(
        "Delete {count} Level for Good?",
        "Delete {count} Levels for Good?",
        count,
    );
    counted(template, count)
}

pub fn replace_levels_question(count: usize) -> String {
    let count = count as u32;
    counted(
        ngettext("Replace {count} Level?", "Replace {count} Levels?", count),
        count,
    )
}

pub fn levels_would_be_replaced(older: impl Iterator<Item = Level>) -> String {
    fill(
        // Translators: {names} is a list of one or more levels.
        gettext("You have another version of: {names}. What you replace goes to Deleted Levels."),
        &[("names", &super::level_names(older))],
    )
}

/// What became of the levels that came in.
pub fn levels_received(added: usize, replaced: usize, known: usize) -> String {
    let [added, replaced, known] = [added, replaced, known].map(|count| count as u32);
    let parts = [
        (
            added,
            ngettext("{count} level added", "{count} levels added", added),
        ),
        (
            replaced,
            ngettext(
                "{count} level replaced",
                "{count} levels replaced",
                replaced,
            ),
        ),
        (
            known,
            ngettext(
                "{count} level was in My Levels already",
                "{count} levels were in My Levels already",
                known,
            ),
        ),
    ];
    super::list(parts.map(|(count, template)| (count > 0).then(|| counted(template, count))))
}

pub fn was_reset(section: Section) -> String {
    match section {
        Section::Campaign => gettext("The campaign has been reset"),
        Section::Scores => gettext("The scores have been reset"),
    }
}

pub fn undo_reset(section: Section) -> String {
    match section {
        Section::Campaign => gettext("Undo the Reset of the Campaign"),
        Section::Scores => gettext("Undo the Reset of the Scores"),
    }
}

pub fn undo_reset_details(day: Day) -> String {
    fill(
        gettext("Brings back what was cleared on {date}. All that you have won since stays"),
        &[("date", &super::date(day))],
    )
}

pub fn reset_undone(section: Section) -> String {
    match section {
        Section::Campaign => gettext("Your stars are back"),
        Section::Scores => gettext("Your scores are back"),
    }
}
