//! A level as text. `docs/campaign.md` describes it.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Level, Terms};
use crate::game::{Bag, Board, Device, Fault, Gaps, Goal, Goals, Millis, Scenery, Tile};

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
    NotANumber,
    MissingKey(&'static str),
    /// The frame is missing or open, or a gap has no twin on the far side.
    BrokenFrame,
    Board(Fault),
}

/// The lines above the drawing.
#[derive(Default)]
struct Header {
    number: Option<u32>,
    name: String,
    scenery: Scenery,
    goals: Goals,
    needs: Option<u32>,
    delay_ms: Option<Millis>,
    tile_ms: Option<Millis>,
    star_scores: Option<[i64; 2]>,
    bag: Bag,
}

impl Header {
    fn read(&mut self, line: &str) -> Result<(), LevelFault> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["level", value] => self.number = Some(number(value)?),
            ["name", ref words @ ..] => self.name = words.join(" "),
            ["scenery", id] => {
                self.scenery = Scenery::from_id(id).ok_or(LevelFault::UnknownLine)?
            }
            ["fill", ref words @ ..] => self.goals.set(
                Goal::from_id(&words.join(" ")).ok_or(LevelFault::UnknownLine)?,
                true,
            ),
            ["needs", value] => self.needs = Some(number(value)?),
            ["delay", value, "s"] => self.delay_ms = Some(Millis::from(number(value)?) * 1000),
            ["tile", value, "ms"] => self.tile_ms = Some(number(value)?.into()),
            ["stars", two, three] => {
                self.star_scores = Some([number(two)?.into(), number(three)?.into()]);
            }
            _ if line == ONE_WAY_PIECES => self.bag = Bag::WithOneWay,
            _ => return Err(LevelFault::UnknownLine),
        }
        Ok(())
    }

    fn level(self, mut board: Board) -> Result<Level, LevelFault> {
        board.scenery = self.scenery;
        let pumps_pay = board
            .cells()
            .any(|(_, tile)| matches!(tile, Tile::Device(Device::Pump, _)));
        Ok(Level {
            number: self.number.ok_or(LevelFault::MissingKey("level"))?,
            name: self.name,
            board,
            terms: Terms {
                needs: self.needs.ok_or(LevelFault::MissingKey("needs"))?,
                delay_ms: self.delay_ms,
                tile_ms: self.tile_ms.ok_or(LevelFault::MissingKey("tile"))?,
                goals: self.goals,
                pumps_pay,
                pieces_fall: false,
                star_scores: self.star_scores,
            },
            bag: self.bag,
        })
    }
}

fn number(digits: &str) -> Result<u32, LevelFault> {
    digits.parse().or(Err(LevelFault::NotANumber))
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let lines: Vec<_> = text.lines().collect();
        let top = (lines.iter().position(|line| line.starts_with('+'))).unwrap_or(lines.len());
        let mut header = Header::default();
        for (line, content) in (1..).zip(&lines[..top]) {
            (header.read(content)).map_err(|fault| LevelError { line, fault })?;
        }
        let line = top + 1;
        (read_framed(&lines[top..]).and_then(|board| header.level(board)))
            .map_err(|fault| LevelError { line, fault })
    }
}

/// Reads a board in a frame of `+`, `-` and `|`, with `~` on both sides of each gap.
fn read_framed(drawing: &[&str]) -> Result<Board, LevelFault> {
    let [top, rows @ .., bottom] = drawing else {
        return Err(LevelFault::BrokenFrame);
    };
    if top != bottom {
        return Err(LevelFault::BrokenFrame);
    }
    let mut gaps = Gaps {
        columns: top.match_indices('~').map(|(index, _)| index - 1).collect(),
        rows: Vec::new(),
    };
    let mut cells = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let between = |edge| row.strip_prefix(edge)?.strip_suffix(edge);
        if between('~').is_some() {
            gaps.rows.push(index);
        }
        cells.push((between('|').or(between('~'))).ok_or(LevelFault::BrokenFrame)?);
    }
    (Board::parse(&cells).and_then(|board| board.with_gaps(gaps))).map_err(LevelFault::Board)
}

impl Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "level {}\nname {}", self.number, self.name)?;
        writeln!(
            out,
            "scenery {}\nneeds {}",
            self.board.scenery.id(),
            self.terms.needs
        )?;
        for goal in self.terms.goals.iter() {
            writeln!(out, "fill {}", goal.id())?;
        }
        if let Some(delay_ms) = self.terms.delay_ms {
            writeln!(out, "delay {} s", delay_ms / 1000)?;
        }
        writeln!(out, "tile {} ms", self.terms.tile_ms)?;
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
        let top: String = (columns.map(|column| edge(&gaps.columns, column, '-'))).collect();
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
        let good = "level 1\nneeds 2\ndelay 5 s\ntile 900 ms\n+-~-+\n|>..|\n+-~-+\n";
        assert!(good.parse::<Level>().is_ok());
        for (from, to, line, fault) in [
            ("needs 2", "wants 2", 2, LevelFault::UnknownLine),
            ("900", "fast", 4, LevelFault::NotANumber),
            ("needs 2\n", "", 4, LevelFault::MissingKey("needs")),
            ("..|", "..~", 5, LevelFault::BrokenFrame),
            (">", ".", 5, LevelFault::Board(Fault::NoSource)),
        ] {
            let read = good.replace(from, to).parse::<Level>();
            assert_eq!(read, Err(LevelError { line, fault }));
        }
    }
}
