//! A level as text. `docs/workshop.md` describes it.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::pasted::{self, LevelLines};
use super::{Level, Terms, set};
use crate::game::{Bag, Board, Fault, Gaps, Goal, Goals, Millis, Scenery, Tile, Tray};

/// A race is still written in format 1, which needs no line.
const PUZZLE_FORMAT: u64 = 2;
const PUZZLE_FORMAT_LINE: &str = "format 2";
/// The first words of the lines that mean nothing in a puzzle.
const RACE_KEYS: [&str; 5] = ["needs", "delay", "tile", "stars", "one-way"];
const ONE_WAY_PIECES: &str = "one-way pieces";

/// What is wrong with a level's text, and on which line, counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LevelError {
    pub line: usize,
    pub fault: LevelFault,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LevelFault {
    UnknownLine,
    Repeated,
    NotANumber,
    NotATime,
    NameTooLong,
    TooLong,
    TooManyLevels,
    BoardSize,
    MoreAfterTheBoard,
    MissingKey(&'static str),
    NotForAPuzzle,
    /// The frame is missing or open, or a gap has no twin on the far side.
    BrokenFrame,
    /// One that a record can have too.
    Other(Fault),
}

/// The lines above the drawing.
#[derive(Default)]
struct Header {
    keys: Vec<String>,
    format: u64,
    number: Option<u32>,
    name: String,
    scenery: Scenery,
    goals: Goals,
    needs: Option<u32>,
    delay_ms: Option<Millis>,
    tile_ms: Option<Millis>,
    star_scores: Option<[i64; 2]>,
    bag: Bag,
    tray: Option<Tray>,
}

impl Header {
    fn read(&mut self, line: &str) -> Result<(), LevelFault> {
        let (key, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let key = key.to_lowercase();
        let words = Vec::from_iter(rest.split_whitespace());
        let value = words.join(" ").to_lowercase();
        match (&*key, &words[..]) {
            ("format", _) => match number("format", &value, 1..=u64::MAX)? {
                format @ ..=PUZZLE_FORMAT => self.format = format,
                newer => return Err(LevelFault::Other(Fault::NewerFormat(newer))),
            },
            ("level", _) => self.number = Some(number("level", &value, 0..=9999)? as u32),
            ("name", _) if words.join(" ").chars().count() > Level::LONGEST_NAME => {
                return Err(LevelFault::NameTooLong);
            }
            ("name", _) => rest.clone_into(&mut self.name),
            ("scenery", _) => {
                self.scenery = Scenery::from_id(&value).ok_or(LevelFault::UnknownLine)?
            }
            ("fill", _) => self.goals.set(
                Goal::from_id(&value).ok_or(LevelFault::Other(Fault::UnknownGoal(value)))?,
                true,
            ),
            ("needs", _) => self.needs = Some(number("needs", &value, Level::NEEDS)? as u32),
            ("delay", _) => self.delay_ms = Some(time("delay (ms)", &value, Level::DELAY_MS)?),
            ("tile", _) => self.tile_ms = Some(time("tile (ms)", &value, Level::TILE_MS)?),
            ("pieces", _) => self.tray = Some(Tray::parse(rest).map_err(LevelFault::Other)?),
            ("stars", [two, three]) => {
                let two = number("stars", two, Level::STAR_SCORES)?;
                let three = number("stars", three, two..=*Level::STAR_SCORES.end())?;
                self.star_scores = Some([two as i64, three as i64]);
            }
            _ if format!("{key} {value}") == ONE_WAY_PIECES => self.bag = Bag::WithOneWay,
            _ => return Err(LevelFault::UnknownLine),
        }
        // A sender may head each level with its place, above the text's own.
        if key != "fill" && key != "level" && self.keys.contains(&key) {
            return Err(LevelFault::Repeated);
        }
        self.keys.push(key);
        if self.tray.is_some() && self.keys.iter().any(|key| RACE_KEYS.contains(&&**key)) {
            return Err(LevelFault::NotForAPuzzle);
        }
        Ok(())
    }

    fn level(self, mut board: Board) -> Result<Level, LevelFault> {
        board.scenery = self.scenery;
        let terms = match self.tray {
            Some(_) if self.format < PUZZLE_FORMAT => {
                return Err(LevelFault::MissingKey(PUZZLE_FORMAT_LINE));
            }
            Some(tray) => Terms::of_puzzle(tray, self.goals),
            None => Terms {
                goals: self.goals,
                star_scores: self.star_scores,
                ..Terms::new(
                    self.needs.ok_or(LevelFault::MissingKey("needs"))?,
                    Some(self.delay_ms.ok_or(LevelFault::MissingKey("delay"))?),
                    self.tile_ms.ok_or(LevelFault::MissingKey("tile"))?,
                )
            },
        };
        let mut level = Level {
            number: self.number.unwrap_or(1),
            name: String::new(),
            board,
            terms,
            bag: self.bag,
        };
        level.note_pumps();
        level.rename(&self.name);
        Ok(level)
    }
}

pub(super) fn is_header_line(line: &str) -> bool {
    Header::default().read(line).is_ok()
}

fn number(key: &'static str, digits: &str, range: RangeInclusive<u64>) -> Result<u64, LevelFault> {
    within(key, digits.parse().or(Err(LevelFault::NotANumber))?, range)
}

/// Whole milliseconds, or seconds with a point or a comma.
fn time(
    key: &'static str,
    text: &str,
    range: RangeInclusive<Millis>,
) -> Result<Millis, LevelFault> {
    if let Some(digits) = text.strip_suffix("ms") {
        return number(key, digits.trim(), range).map_err(|fault| {
            if fault == LevelFault::NotANumber {
                LevelFault::NotATime
            } else {
                fault
            }
        });
    }
    let seconds = text
        .strip_suffix('s')
        .and_then(|digits| digits.trim().replace(',', ".").parse().ok());
    let seconds: f64 = seconds
        .filter(|seconds| *seconds >= 0.0)
        .ok_or(LevelFault::NotATime)?;
    within(key, (seconds * 1000.0).round() as Millis, range)
}

fn within(key: &'static str, value: u64, range: RangeInclusive<u64>) -> Result<u64, LevelFault> {
    Fault::unless_within(key, value, range).map_err(LevelFault::Other)
}

impl LevelFault {
    pub(super) fn on(self, line: usize) -> LevelError {
        LevelError { line, fault: self }
    }
}

/// Reads a file that is one level. Talk round it is a mistake there, unless a fence sets it apart.
impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        if text.len() > set::MOST_BYTES {
            return Err(LevelFault::TooLong.on(1));
        }
        let pasted = pasted::split(text)?;
        match (&pasted.levels[..], pasted.loose_talk) {
            ([], _) => Err(LevelFault::Other(Fault::Empty).on(1)),
            (_, Some(line)) => Err(LevelFault::UnknownLine.on(line)),
            ([only], None) => read_level(only),
            ([_, second, ..], None) => Err(LevelFault::MoreAfterTheBoard.on(second.first_line())),
        }
    }
}

pub(super) fn read_level(lines: &LevelLines) -> Result<Level, LevelError> {
    let mut header = Header::default();
    for line in &lines.header {
        header
            .read(&line.text)
            .map_err(|fault| fault.on(line.number))?;
    }
    let drawing = Vec::from_iter(lines.drawing.iter().map(|line| (line.number, &*line.text)));
    let top = lines.drawing.first().or(lines.header.last());
    let line = top.map_or(1, |line| line.number);
    header
        .level(read_framed(&drawing, line)?)
        .map_err(|fault| fault.on(line))
}

/// Reads a board in a frame of `+`, `-` and `|`, with `~` on both sides of each gap.
fn read_framed(drawing: &[(usize, &str)], first_line: usize) -> Result<Board, LevelError> {
    let broken = |line| LevelFault::BrokenFrame.on(line);
    let ((_, top), rest) = drawing.split_first().ok_or(broken(first_line))?;
    let edge = between(top, '+')
        .filter(|edge| edge.chars().all(|wall| "-~".contains(wall)))
        .ok_or(broken(first_line))?;
    let rows = match rest.split_last() {
        Some(((_, bottom), rows)) if bottom == top => rows,
        // The first line that is no row shows where the frame is open.
        _ => {
            let odd = rest.iter().find(|(_, line)| !line.starts_with(['|', '~']));
            return Err(broken(
                odd.or(rest.last()).map_or(first_line, |(line, _)| *line),
            ));
        }
    };
    if !Level::COLUMNS.contains(&edge.len()) || !Level::ROWS.contains(&rows.len()) {
        return Err(LevelFault::BoardSize.on(first_line));
    }

    let columns = edge.match_indices('~').map(|(index, _)| index).collect();
    let mut gaps = Gaps {
        columns,
        rows: Vec::new(),
    };
    let mut cells = Vec::new();
    let mut sources = 0;
    for (index, &(line, row)) in rows.iter().enumerate() {
        let inside = between(row, '|')
            .or(between(row, '~'))
            .filter(|inside| inside.chars().count() == edge.len())
            .ok_or(broken(line))?;
        for symbol in inside.chars() {
            let tile = Tile::from_symbol(symbol)
                .ok_or(LevelFault::Other(Fault::UnknownTile(symbol)).on(line))?;
            sources += usize::from(matches!(tile, Tile::Source(_)));
        }
        if sources > 1 {
            return Err(LevelFault::Other(Fault::TwoSources).on(line));
        }
        gaps.rows.extend(row.starts_with('~').then_some(index));
        cells.push(inside);
    }
    Board::parse(&cells)
        .and_then(|board| board.with_gaps(gaps))
        .map_err(|fault| LevelFault::Other(fault).on(first_line))
}

fn between(line: &str, end: char) -> Option<&str> {
    line.strip_prefix(end)?.strip_suffix(end)
}

impl Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_puzzle() {
            writeln!(out, "{PUZZLE_FORMAT_LINE}")?;
        }
        writeln!(out, "level {}", self.number)?;
        if !self.name.is_empty() {
            writeln!(out, "name {}", self.name)?;
        }
        writeln!(out, "scenery {}", self.board.scenery.id())?;
        match self.terms.tray {
            Some(tray) => writeln!(out, "pieces {tray}")?,
            None => writeln!(out, "needs {}", self.terms.needs)?,
        }
        for goal in self.terms.goals.iter() {
            writeln!(out, "fill {}", goal.id())?;
        }
        if let Some(delay_ms) = self.terms.delay_ms {
            writeln!(out, "delay {} s", delay_ms as f64 / 1000.0)?;
        }
        if !self.is_puzzle() {
            writeln!(out, "tile {} ms", self.terms.tile_ms)?;
        }
        if let Some([two, three]) = self.terms.star_scores {
            writeln!(out, "stars {two} {three}")?;
        }
        match self.bag {
            Bag::Plain => {}
            Bag::WithOneWay => writeln!(out, "{ONE_WAY_PIECES}")?,
        }

        let gaps = self.board.gaps();
        let edge = |gaps: &[usize], index, wall| if gaps.contains(&index) { '~' } else { wall };
        let columns = 0..self.board.columns();
        let top: String = columns
            .map(|column| edge(&gaps.columns, column, '-'))
            .collect();
        writeln!(out, "+{top}+")?;
        for (row, cells) in self.board.drawing().iter().enumerate() {
            let side = edge(&gaps.rows, row, '|');
            writeln!(out, "{side}{cells}{side}")?;
        }
        writeln!(out, "+{top}+")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::campaign;

    #[test]
    fn every_campaign_level_reads_back_as_it_was_written() {
        for level in campaign::levels() {
            assert_eq!(level.to_string().parse().as_ref(), Ok(level));
        }
    }

    #[test]
    fn each_fault_is_named_with_its_line() {
        let good = "level 1\nneeds 2\ndelay 5 s\ntile 900 ms\n+-~-+\n|>..|\n|...|\n|...|\n+-~-+\n";
        assert!(good.parse::<Level>().is_ok());
        for (from, to, line, fault) in [
            ("needs 2", "wants 2", 2, LevelFault::UnknownLine),
            ("900", "fast", 4, LevelFault::NotATime),
            ("needs 2\n", "", 4, LevelFault::MissingKey("needs")),
            (">..|", ">..~", 6, LevelFault::BrokenFrame),
            (">", ".", 5, LevelFault::Other(Fault::NoSource)),
        ] {
            let read = good.replace(from, to).parse::<Level>();
            assert_eq!(read, Err(LevelError { line, fault }));
        }
    }
}
