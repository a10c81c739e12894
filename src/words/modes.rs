//! Each mode's name, summary and rules.

use crate::game::marathon::LEVELS_PER_SET;
use crate::game::versus::FULL_LENGTH;
use crate::game::{Mode, ROUNDS_TO_WIN, Seating};
use crate::i18n::{counted, gettext, ngettext, pgettext};

pub fn mode_name(mode: Mode) -> String {
    match mode {
        Mode::Classic => pgettext("game mode", "Classic"),
        Mode::Arcade => pgettext("game mode", "Arcade"),
        Mode::Campaign => pgettext("game mode", "Campaign"),
        Mode::Daily => pgettext("game mode", "Daily"),
        Mode::Puzzle => pgettext("game mode", "Puzzles"),
        // Translators: the land that feeds a river, and also a turning point. In this mode, choices shape a run of boards.
        Mode::Watershed => pgettext("game mode", "Watershed"),
        Mode::Marathon => pgettext("game mode", "Marathon"),
        Mode::Together => pgettext("game mode", "Together"),
        Mode::Versus => pgettext("game mode", "Versus"),
        Mode::Workshop => gettext("Workshop"),
        Mode::Lesson => gettext("Lesson"),
    }
}

pub fn mode_summary(mode: Mode) -> String {
    match mode {
        Mode::Classic => gettext("A steady goal, and spare pieces cost nothing"),
        Mode::Arcade => gettext("A rising goal, and every dry piece costs you"),
        Mode::Campaign => gettext("Designed levels, with something new in each chapter"),
        Mode::Daily => gettext("One board a day, the same for everyone"),
        Mode::Puzzle => gettext("Every piece in view, no clock, and one solution"),
        Mode::Watershed => gettext("Twelve boards, with an upgrade after each"),
        Mode::Marathon => gettext("Endless new boards, with two queues"),
        Mode::Together => gettext("One pipe and one score"),
        Mode::Versus => gettext("One pipe, and each piece counts for whoever laid it"),
        Mode::Workshop => gettext("Make levels of your own, and share them as text"),
        Mode::Lesson => gettext("Learn to Play"),
    }
}

/// What a mode adds to the rules that all share.
pub fn mode_rules(mode: Mode) -> Option<String> {
    match mode.seating() {
        Seating::Alone => match mode {
            Mode::Puzzle => Some(super::puzzle_rules()),
            Mode::Watershed => Some(super::watershed_rules()),
            _ => None,
        },
        Seating::TwoQueues => Some(counted(
            ngettext(
                "Lay the front piece of either queue. Changing queue from one piece of the pipe to the next earns extra. After every {count} level comes a bonus round, where pieces fall.",
                "Lay the front piece of either queue. Changing queue from one piece of the pipe to the next earns extra. After every {count} levels comes a bonus round, where pieces fall.",
                LEVELS_PER_SET,
            ),
            LEVELS_PER_SET,
        )),
        Seating::Partners => Some(gettext(
            "Build one long pipe for one score, each from your own queue. Fast flow starts when you both ask for it.",
        )),
        Seating::Rivals => Some(versus_rules()),
    }
}

fn versus_rules() -> String {
    let aim = ngettext(
        "You build one pipe of {count} piece: each piece in it scores for whoever laid it, and each left out costs them.",
        "You build one pipe of {count} pieces: each piece in it scores for whoever laid it, and each left out costs them.",
        FULL_LENGTH,
    );
    let care = gettext(
        "A joined piece stays, one that does not fit the open end costs points, and after that or a dead end you must wait.",
    );
    let victory = ngettext(
        "The first to win {count} round wins.",
        "The first to win {count} rounds wins.",
        ROUNDS_TO_WIN,
    );
    [
        counted(aim, FULL_LENGTH),
        care,
        counted(victory, ROUNDS_TO_WIN),
    ]
    .join(" ")
}
