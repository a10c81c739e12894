//! What is wrong with a file.

use std::io;
use std::path::Path;

use crate::game::{
    Board, Fault, Invalid, Level, LevelError, LevelFault, Location, Record, ResultKind, Tray,
    level_set,
};
use crate::i18n::{fill, gettext, number};
use crate::storage::{ReadError, StorageWarning, Unwritten};

/// Text from outside, with nothing in it that could break a line or steer a terminal.
pub fn one_line(text: &str) -> String {
    let visible = |c: char| {
        if c.is_control() {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    };
    text.chars().map(visible).collect()
}

/// As much of some text from outside as fits in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(120) {
        Some((end, _)) => one_line(&text[..end]) + "…",
        None => one_line(text),
    }
}

/// The system's own words, which it translates, without Rust's error number.
pub fn io_error(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}

/// What went wrong in the data `folder`.
pub fn storage_warning(warning: &StorageWarning, folder: &Path) -> String {
    match warning {
        StorageWarning::SetAside { file, copy } => fill(
            gettext(
                "“{file}” was damaged. Its last good copy has taken its place, and the damaged file is now {path}",
            ),
            &[("file", file), ("path", &copy.to_string_lossy())],
        ),
        StorageWarning::Damaged { path, error } => super::sentences([
            fill(
                gettext(
                    "{path} is damaged, and nothing is saved to it until you mend or remove it",
                ),
                &[("path", &one_line(&path.to_string_lossy()))],
            ),
            read_error(error),
        ]),
        StorageWarning::Newer { file } => fill(
            gettext(
                "“{file}” is from a newer version of Spillway. It is left as it is, and nothing is saved to it.",
            ),
            &[("file", file)],
        ),
        StorageWarning::BadLevel { file, error } => {
            super::named_value(&one_line(file), &read_error(error))
        }
        StorageWarning::Panicked => {
            gettext("Saving failed because of a bug in Spillway. It will be tried again.")
        }
        StorageWarning::Io(error) => fill(
            gettext("Games and scores cannot be saved in {folder}: {cause}"),
            &[
                ("folder", &folder.to_string_lossy()),
                ("cause", &io_error(error)),
            ],
        ),
    }
}

/// What the disk lacks, if anything.
pub fn not_saved(unwritten: &[Unwritten]) -> Option<String> {
    let name = |item: &Unwritten| match *item {
        Unwritten::Game(mode) => fill(
            // Translators: an item in a list of what could not be saved. The mode is, say, “Arcade”.
            gettext("{mode} game in progress"),
            &[("mode", &super::mode_name(mode))],
        ),
        Unwritten::Result(mode, score) if mode.result_kind() == ResultKind::HighScores => fill(
            gettext("{mode} score of {score}"),
            &[("mode", &super::mode_name(mode)), ("score", &number(score))],
        ),
        Unwritten::Result(mode, _) => fill(
            // Translators: an item in a list of what could not be saved. The mode is, say, “Puzzles”.
            gettext("the latest result in {mode}"),
            &[("mode", &super::mode_name(mode))],
        ),
        Unwritten::Levels => gettext("My Levels"),
        Unwritten::Scores => gettext("Scores"),
        Unwritten::Progress => gettext("Stars, daily results and solved puzzles"),
    };
    let items = super::list(unwritten.iter().map(name).map(Some));
    (!unwritten.is_empty()).then(|| fill(gettext("Not saved: {items}"), &[("items", &items)]))
}

pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::Io(error) => io_error(error),
        ReadError::TooLarge => with_size(
            gettext("The file is larger than the limit of {size}"),
            Record::MAX_BYTES,
        ),
        ReadError::NotText => gettext(
            "The file is not UTF-8 text, or UTF-16 with a byte-order mark. Save it as UTF-8.",
        ),
        ReadError::Invalid(invalid) => self::invalid(invalid),
        ReadError::InvalidLevel(error) => invalid_level(error),
        ReadError::InvalidChallenge(fault) => super::challenge_fault(*fault),
    }
}

fn with_size(template: String, bytes: usize) -> String {
    let size = glib::format_size_full(bytes as u64, glib::FormatSizeFlags::IEC_UNITS);
    fill(template, &[("size", &size)])
}

pub fn too_many_levels() -> String {
    fill(
        gettext("The number of levels is over the limit of {value}"),
        &[("value", &number(level_set::MOST_LEVELS as u32))],
    )
}

fn invalid_level(LevelError { line, fault }: &LevelError) -> String {
    let cause = match fault {
        LevelFault::UnknownLine => gettext("This is not a line that a level can have"),
        // Translators: the words in quotation marks are those of a level’s text. Keep them in English.
        LevelFault::UnknownFeat => gettext("There is no such feat. One is “feat 3 crossings”"),
        LevelFault::Repeated => gettext("This has been given already"),
        LevelFault::NotANumber => gettext("A whole number is needed here"),
        // Translators: keep “s” and “ms” as they are, because the file needs them so.
        LevelFault::NotATime => gettext("A time is needed here, such as 16 s or 2600 ms"),
        LevelFault::NameTooLong => fill(
            gettext("The name is longer than the limit of {value}"),
            &[("value", &number(Level::LONGEST_NAME as u32))],
        ),
        LevelFault::TooLong => {
            let template = gettext("The text is larger than the limit of {size}");
            return with_size(template, Level::MOST_BYTES);
        }
        LevelFault::TooManyLevels => too_many_levels(),
        LevelFault::BoardSize => gettext("The board must be from 3 × 3 to 16 × 12 cells"),
        LevelFault::MoreAfterTheBoard => gettext("There is more text after the board"),
        LevelFault::MissingKey(key) => fill(
            gettext("There is no “{key}” line above the board"),
            &[("key", key)],
        ),
        LevelFault::NotForAPuzzle => gettext(
            // Translators: the words in quotation marks are those of a level’s text. Keep them in English.
            "A level with a “pieces” line is a puzzle, and has no “needs”, “delay”, “tile”, “stars”, “feat” or “one-way pieces” line",
        ),
        LevelFault::BrokenFrame => gettext("The frame round the board is missing or uneven"),
        LevelFault::Other(fault) => cause(fault),
    };
    fill(
        gettext("Line {line}: {cause}"),
        &[("line", &line.to_string()), ("cause", &cause)],
    )
}

fn invalid(Invalid { place, fault }: &Invalid) -> String {
    let cause = cause(fault);
    let say = |template, places: &[(&str, &str)]| {
        fill(template, &[places, &[("cause", &*cause)]].concat())
    };
    match *place {
        Location::Whole => cause.clone(),
        Location::Text { line, column } => say(
            gettext("Line {line}, column {column}: {cause}"),
            &[("line", &line.to_string()), ("column", &column.to_string())],
        ),
        // Translators: a key is a name in a JSON file.
        Location::Key(key) => say(gettext("Key “{key}”: {cause}"), &[("key", key)]),
        Location::Round(round) => say(gettext("Round {round}: {cause}"), &[("round", &nth(round))]),
        Location::Move { round, index } => say(
            gettext("Round {round}, move {move}: {cause}"),
            &[("round", &nth(round)), ("move", &nth(index))],
        ),
    }
}

fn cause(fault: &Fault) -> String {
    let with = |template, value: &str| fill(template, &[("value", &excerpt(value))]);
    match fault {
        Fault::Empty => gettext("The file is empty"),
        Fault::CutShort => gettext("The file is cut short"),
        Fault::TooDeep => gettext("The file is nested too deeply"),
        Fault::Malformed(detail) => with(
            // Translators: the value is a JSON parser’s message, in English.
            gettext("This is not a valid game record ({value})"),
            detail,
        ),
        // Translators: the value is a JSON parser’s message, in English.
        Fault::Garbled(detail) => with(gettext("This cannot be understood ({value})"), detail),
        Fault::NotASave => gettext("The record does not say enough for its game to go on"),
        Fault::NewerFormat(format) => with(
            gettext("Format {value} needs a newer version of Spillway"),
            &format.to_string(),
        ),
        Fault::UnknownFormat => gettext("There is no such format"),
        Fault::UnknownMode(mode) => with(gettext("Unknown mode “{value}”"), mode),
        Fault::UnknownGoal(goal) => with(gettext("Unknown goal “{value}”"), goal),
        // Translators: a key is a name in a JSON file.
        Fault::UnknownKey(key) => with(gettext("Unknown key “{value}”"), key),
        Fault::UnknownValue { key, value } => fill(
            // Translators: a key is a name in a JSON file.
            gettext("“{key}” cannot be “{value}”"),
            &[("key", key), ("value", &excerpt(value))],
        ),
        // Translators: a key is a name in a JSON file.
        Fault::Missing(key) => with(gettext("The key “{value}” is missing"), key),
        Fault::UnknownUpgrade(id) => with(gettext("Unknown upgrade “{value}”"), id),
        Fault::NotOffered(id) => with(gettext("The upgrade “{value}” was not offered"), id),
        Fault::WrongDrop => {
            gettext("A held upgrade must be dropped to take a sixth, and at no other time")
        }
        Fault::TooManyRounds => with(
            gettext("The number of rounds is over the limit of {value}"),
            &number(Record::MAX_ROUNDS as u32),
        ),
        Fault::TooManyMoves => with(
            gettext("On a board this large, the number of moves is over the limit of {value}"),
            &number(Record::MAX_MOVES_ON_OUTSIZE_BOARDS as u32),
        ),
        Fault::RoundAfterLoss => gettext("This round comes after one that was not won"),
        Fault::BoardTooLarge => with(
            gettext("The board is larger than {value}"),
            &format!("{0} × {0}", Board::MAX_SIDE),
        ),
        Fault::RaggedRow(row) => with(
            gettext("Row {value} of the board differs in length from the first"),
            &nth(*row),
        ),
        Fault::UnknownTile(symbol) => with(
            gettext("Unknown character “{value}” on the board"),
            &symbol.to_string(),
        ),
        Fault::GapOffBoard => gettext("A gap is off the board"),
        Fault::NoSource => gettext("The board has no source"),
        Fault::TwoSources => gettext("The board has more than one source"),
        Fault::UnknownPiece(symbol) => with(
            gettext("Unknown character “{value}” among the pieces"),
            &symbol.to_string(),
        ),
        Fault::TraySize => with(
            gettext("The number of pieces in a puzzle must be from 1 to {value}"),
            &Tray::SIZES.end().to_string(),
        ),
        Fault::UnclearTrayMove => {
            // Translators: the words in quotation marks are names in the file. Keep them in English.
            gettext("A move in a puzzle must have “place” and “piece”, or “take_back”, or “edit”")
        }
        Fault::OutOfRange { key, least, most } => fill(
            gettext("“{key}” must be from {least} to {most}"),
            &[
                ("key", key),
                ("least", &least.to_string()),
                ("most", &most.to_string()),
            ],
        ),
        // Translators: “place” and “fast” are names in the file. Keep them in English.
        Fault::UnclearMove => gettext("A move must have either “place” or “fast”"),
        Fault::OffBoard(pos) => with(
            gettext("The cell {value} is off the board"),
            &format!("[{}, {}]", pos.column, pos.row),
        ),
        Fault::TimeRunsBackwards => gettext("Time runs backwards"),
        Fault::NoPieceLeft => gettext("There is no piece left to place"),
    }
}

fn nth(index: usize) -> String {
    (index + 1).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;

    #[test]
    fn an_unsaved_result_names_a_score_only_where_one_is_kept() {
        let unwritten = [
            Unwritten::Result(Mode::Arcade, 50),
            Unwritten::Result(Mode::Puzzle, 0),
        ];
        assert_eq!(
            not_saved(&unwritten).unwrap(),
            "Not saved: Arcade score of 50 · the latest result in Puzzles"
        );
    }
}
