//! A level as text. `docs/workshop.md` describes it.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::header::{self, Header};
use super::pasted::{self, LevelLines};
use super::{Level, LevelError, LevelFault};
use crate::game::{Board, Fault, Gaps, Tile};

/// Reads a file that is one level. Talk round it is a mistake there, unless a fence sets it apart.
impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        if text.len() > Self::MOST_BYTES {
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
        header::write(self, out)?;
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
