//! The lines of a level's text that stand above its drawing.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Level, LevelFault};
use crate::game::{
    Bag, Board, Fault, Feat, Goal, Goals, Millis, Rules, Scenery, Supply, Terms, Tray,
};

/// A plain race is in format 1, which needs no line.
const PUZZLE_FORMAT: u64 = 2;
const PUZZLE_FORMAT_LINE: &str = "format 2";
/// That of a race with a feat. The line is written, so that an older release says why it cannot read it.
const FEAT_FORMAT: u64 = 3;
/// The first words of the lines that mean nothing in a puzzle.
const RACE_KEYS: [&str; 5] = ["needs", "delay", "tile", "stars", "feat"];

#[derive(Default)]
pub struct Header {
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
    feat: Option<Feat>,
    bag: Bag,
    tray: Option<Tray>,
}

impl Header {
    pub fn read(&mut self, line: &str) -> Result<(), LevelFault> {
        let (key, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let key = key.to_lowercase();
        let words = Vec::from_iter(rest.split_whitespace());
        let value = words.join(" ").to_lowercase();
        match (&*key, &words[..]) {
            ("format", _) => match number("format", &value, 1..=u64::MAX)? {
                format @ ..=FEAT_FORMAT => self.format = format,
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
            ("feat", _) => self.feat = Some(Feat::parse(rest).ok_or(LevelFault::UnknownFeat)?),
            ("needs", _) => self.needs = Some(number("needs", &value, Level::NEEDS)? as u32),
            ("delay", _) => self.delay_ms = Some(time("delay (ms)", &value, Level::DELAY_MS)?),
            ("tile", _) => self.tile_ms = Some(time("tile (ms)", &value, Level::TILE_MS)?),
            ("pieces", _) => self.tray = Some(Tray::parse(rest).map_err(LevelFault::Other)?),
            ("stars", [two, three]) => {
                let two = number("stars", two, Level::STAR_SCORES)?;
                let three = number("stars", three, two..=*Level::STAR_SCORES.end())?;
                self.star_scores = Some([two as i64, three as i64]);
            }
            _ => {
                let is_named = |bag: &Bag| bag_line(*bag) == Some(format!("{key} {value}"));
                let bag = Bag::ALL.into_iter().find(is_named);
                self.bag = bag.ok_or(LevelFault::UnknownLine)?;
            }
        }
        // A sender may head each level with its place, above the text's own.
        if key != "fill" && key != "level" && self.keys.contains(&key) {
            return Err(LevelFault::Repeated);
        }
        self.keys.push(key);
        let has_race_key = self.keys.iter().any(|key| RACE_KEYS.contains(&&**key));
        if self.tray.is_some() && (has_race_key || self.bag != Bag::Plain) {
            return Err(LevelFault::NotForAPuzzle);
        }
        Ok(())
    }

    pub fn level(self, mut board: Board) -> Result<Level, LevelFault> {
        board.scenery = self.scenery;
        let (rules, terms) = match self.tray {
            Some(_) if self.format < PUZZLE_FORMAT => {
                return Err(LevelFault::MissingKey(PUZZLE_FORMAT_LINE));
            }
            Some(tray) => (&Rules::PUZZLE, Terms::of_puzzle(tray, self.goals)),
            None => {
                let mut terms = Terms::new(
                    self.needs.ok_or(LevelFault::MissingKey("needs"))?,
                    Some(self.delay_ms.ok_or(LevelFault::MissingKey("delay"))?),
                    self.tile_ms.ok_or(LevelFault::MissingKey("tile"))?,
                );
                terms.goals = self.goals;
                terms.star_scores = self.star_scores;
                terms.feat = self.feat;
                (&Rules::STANDARD, terms.dealing_from(self.bag))
            }
        };
        let mut level = Level {
            number: self.number.unwrap_or(1),
            name: String::new(),
            board,
            terms,
            rules,
        };
        level.note_pumps();
        level.rename(&self.name);
        Ok(level)
    }
}

pub(super) fn is_header_line(line: &str) -> bool {
    Header::default().read(line).is_ok()
}

/// The plain bag needs none.
fn bag_line(bag: Bag) -> Option<String> {
    (bag != Bag::Plain).then(|| format!("{} pieces", bag.id()))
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
        return within(
            key,
            digits.trim().parse().or(Err(LevelFault::NotATime))?,
            range,
        );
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

pub fn write(level: &Level, out: &mut fmt::Formatter) -> fmt::Result {
    let terms = level.terms;
    let (format, asked, rest) = match terms.supply {
        Supply::Tray(tray) => (Some(PUZZLE_FORMAT), format!("pieces {tray}"), vec![]),
        race => {
            let seconds = terms.delay_ms.map(|ms| ms as f64 / 1000.0);
            let rest = vec![
                seconds.map(|seconds| format!("delay {seconds} s")),
                Some(format!("tile {} ms", terms.tile_ms)),
                (terms.star_scores).map(|[two, three]| format!("stars {two} {three}")),
                race.bag().and_then(bag_line),
                terms.feat.map(|feat| format!("feat {feat}")),
            ];
            (
                terms.feat.and(Some(FEAT_FORMAT)),
                format!("needs {}", terms.needs),
                rest,
            )
        }
    };
    let first = [
        format.map(|number| format!("format {number}")),
        Some(format!("level {}", level.number)),
        (!level.name.is_empty()).then(|| format!("name {}", level.name)),
        Some(format!("scenery {}", level.board.scenery.id())),
        Some(asked),
    ];
    let goals = terms.goals.iter();
    let goals = goals.map(|goal| Some(format!("fill {}", goal.id())));
    let mut lines = first.into_iter().chain(goals).chain(rest).flatten();
    lines.try_for_each(|line| writeln!(out, "{line}"))
}
