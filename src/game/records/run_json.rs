//! What a round of Watershed adds to a record, as JSON.

use serde::{Deserialize, Serialize};

use super::{Notes, Record};
use crate::game::json::{is_none, lenient};
use crate::game::log::RoundLog;
use crate::game::watershed::{self, TWISTS, UPGRADES};
use crate::game::{Choice, Fault, Invalid, Loadout, Location, Seat, Stakes, Supply, Tariff};

/// Far more than any run is dealt, and few enough for a stock to count.
const MOST_PIECES: u64 = 200;

/// The other modes ignore these keys.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RunJson {
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    choice: Option<String>,
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    drops: Option<String>,
    /// Any value, so that a wrong one is not taken for none.
    #[serde(skip_serializing_if = "is_none")]
    twist: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    target: Option<u32>,
}

impl RunJson {
    /// `so_far` has the rounds before `log`.
    pub fn read_into(&self, log: &mut RoundLog, so_far: &Record) -> Result<(), Fault> {
        let cells = log.board.columns() * log.board.rows();
        Fault::unless_within("board", cells as u64, 1..=Tariff::MOST_CELLS as u64)?;
        let pieces = &log.pieces[Seat::First];
        Fault::unless_within("pieces", pieces.len() as u64, 1..=MOST_PIECES)?;
        log.terms.supply = Supply::Stock(pieces.iter().copied().collect());
        log.terms.target = Some(self.target.ok_or(Fault::Missing("target"))?.into());

        if let Some(before) = so_far.rounds.last() {
            let held = before.terms.loadout;
            let choice = self.read_choice(held, so_far)?;
            log.choice = Some(choice);
            log.terms.loadout = held.after(choice).ok_or(Fault::WrongDrop)?;
        }
        let twist = |value: &serde_json::Value| {
            let id = value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned);
            watershed::find(TWISTS, &id).ok_or(Fault::UnknownValue {
                key: "twist",
                value: id,
            })
        };
        log.terms.loadout.twist = self.twist.as_ref().map(twist).transpose()?;
        Ok(())
    }

    fn read_choice(&self, held: Loadout, so_far: &Record) -> Result<Choice, Fault> {
        let upgrade = |id: &str| {
            watershed::find(UPGRADES, id).ok_or_else(|| Fault::UnknownUpgrade(id.to_owned()))
        };
        let id = self.choice.as_deref().ok_or(Fault::Missing("choice"))?;
        let dropped = self.drops.as_deref().map(upgrade).transpose()?;
        if id.trim().eq_ignore_ascii_case(Choice::PASS_ID) {
            return dropped.map_or(Ok(Choice::Pass), |_| Err(Fault::WrongDrop));
        }
        let upgrade = upgrade(id)?;
        let offers = so_far.setup().offers(so_far.rounds.len() as u32, held);
        if !offers.contains(&upgrade) {
            return Err(Fault::NotOffered(id.to_owned()));
        }
        Ok(Choice::Take { upgrade, dropped })
    }
}

impl From<&RoundLog> for RunJson {
    fn from(log: &RoundLog) -> Self {
        let (choice, dropped) = log.choice.map(Choice::ids).unzip();
        Self {
            choice: choice.map(str::to_owned),
            drops: dropped.flatten().map(str::to_owned),
            twist: log.terms.loadout.twist.map(|twist| twist.id.into()),
            target: log.terms.target.map(|target| target as u32),
        }
    }
}

impl Notes {
    /// A run cannot be checked without its seed, its grade and its pool.
    pub(super) fn stakes(&self) -> Result<Stakes, Invalid> {
        let number = |key, value: Option<u32>, most: u32| {
            let value = value.ok_or(Fault::Missing(key).at(Location::Key(key)))?;
            let checked = Fault::unless_within(key, value.into(), 1..=most.into());
            checked
                .and(Ok(value))
                .map_err(|fault| fault.at(Location::Key(key)))
        };
        self.seed
            .ok_or(Fault::Missing("seed").at(Location::Key("seed")))?;
        Ok(Stakes {
            grade: number("grade", self.grade, Stakes::LAST_GRADE)?,
            pool: number("pool", self.pool, watershed::POOLS)?,
            is_weekly: self.weekly,
        })
    }
}
