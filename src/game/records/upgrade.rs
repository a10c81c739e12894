//! Fills in what the records of formats 1 to 4 do not say, as they are read.
//!
//! No other file here knows that records were ever different.

use serde::Deserialize;

use super::Record;
use super::json::{RecordJson, RoundJson};
use crate::game::json::{lenient, parse};
use crate::game::{
    Bag, FlowSpeed, GameSettings, Millis, Mode, Pace, Piece, Rules, Scenery, Setup, campaign,
    marathon, versus,
};

/// From this format on, a record names its rules, its bag and its timing.
const FIRST_FORMAT_WITH_RULES: u64 = 5;
/// How long the water took over a cell of the first level of Marathon and Together in 0.2.0, at Steady.
const TILE_MS_AFTER_A_LONG_COUNTDOWN: Millis = 8000;

/// The scores for a second and a third star in 0.1.0, in hundreds, from level 1 on.
/// It stored no stars, so its results and records earn theirs by these for good.
#[rustfmt::skip]
const FIRST_STAR_SCORES: [[i64; 2]; 36] = [
    [16, 32], [17, 34], [18, 36], [20, 39], [25, 50], [23, 46],
    [23, 45], [25, 50], [31, 62], [22, 45], [28, 55], [44, 88],
    [34, 68], [40, 80], [32, 65], [42, 85], [38, 76], [44, 89],
    [12, 24], [26, 51], [21, 42], [30, 61], [25, 51], [31, 62],
    [27, 54], [29, 58], [41, 81], [28, 55], [38, 75], [40, 80],
    [27, 55], [28, 56], [36, 71], [26, 52], [32, 63], [33, 65],
];

pub fn star_scores_of_release_0_1(level: u32) -> Option<[i64; 2]> {
    let hundreds = FIRST_STAR_SCORES.get((level as usize).checked_sub(1)?)?;
    Some(hundreds.map(|score| score * 100))
}

/// The keys that today's format does not have.
#[derive(Default, Deserialize)]
struct OldRecord {
    rounds: Vec<OldRound>,
}

#[derive(Default, Deserialize)]
struct OldRound {
    #[serde(default, deserialize_with = "lenient")]
    pieces_fall: bool,
    #[serde(default, deserialize_with = "lenient")]
    misfit_wait_ms: Option<Millis>,
}

/// `record` has the mode and the notes of `text`, and `json` its rounds.
pub fn upgrade(json: &mut RecordJson, record: &mut Record, text: &str) {
    if json.format >= FIRST_FORMAT_WITH_RULES {
        return;
    }
    fill_in_timing(record, json.rounds.first().map(|first| first.tile_ms));
    let notes = &record.notes;
    let setup = Setup::new(record.mode, notes.seed.unwrap_or(0), GameSettings::DEFAULT)
        .at_level(notes.level.unwrap_or(1));
    let old_rounds = parse::<OldRecord>(text).unwrap_or_default().rounds;
    let mut old_rounds = old_rounds.into_iter();
    for (number, round) in (setup.first_round..).zip(&mut json.rounds) {
        drop_later_keys(round, json.format);
        let old = old_rounds.next().unwrap_or_default();
        let rules = rules_of(round, &old, record.mode, json.format);
        rules.id.clone_into(&mut round.rules);
        round.bag = Some(bag_of(round, setup, number).id().to_owned());
        if setup.campaign_level().is_some() && round.stars.is_none() {
            let stars = star_scores_of_release_0_1(number);
            round.stars = stars.map(|scores| scores.map(|score| score as u32));
            let scenery = Scenery::of_chapter(campaign::chapter(number));
            round.scenery = Some(scenery.id().to_owned());
        }
    }
}

/// Only the time that the water took over a cell of the first round shows which timing was chosen.
fn fill_in_timing(Record { mode, notes, .. }: &mut Record, tile_ms: Option<Millis>) {
    // Release 0.1.0 had one pace, which is now called Brisk.
    let pace = *notes.pace.get_or_insert(if mode.follows_pace() {
        Pace::Brisk
    } else {
        GameSettings::DEFAULT.pace
    });
    notes.speed = match mode {
        Mode::Classic | Mode::Arcade => {
            (FlowSpeed::ALL.into_iter()).find(|speed| Some(speed.tile_ms()) == tile_ms)
        }
        _ => Some(GameSettings::DEFAULT.speed),
    };
    notes.long_countdowns = matches!(mode, Mode::Marathon | Mode::Together)
        && tile_ms == Some(pace.scale(TILE_MS_AFTER_A_LONG_COUNTDOWN));
}

/// A key means nothing in a format from before it was added.
fn drop_later_keys(round: &mut RoundJson, format: u64) {
    if format < 3 {
        round.full_length = None;
    }
    if format < 2 {
        round.goals.clear();
        round.pumps_pay = false;
    }
}

fn rules_of(round: &RoundJson, old: &OldRound, mode: Mode, format: u64) -> &'static Rules {
    match mode {
        Mode::Marathon if old.pieces_fall => &marathon::BONUS_ROUND_RULES,
        Mode::Versus if round.full_length.is_none() => &versus::RULES_WITH_FORFEITS,
        Mode::Versus if format < 4 || old.misfit_wait_ms.is_none() => &versus::RULES_WITHOUT_WAITS,
        Mode::Workshop if format >= 3 && round.tray.is_some() => &Rules::PUZZLE,
        _ => mode.rules(),
    }
}

/// On a player's own level, only the pieces that were dealt show which bag it has.
fn bag_of(round: &RoundJson, setup: Setup, number: u32) -> Bag {
    let is_one_way = |symbol| matches!(Piece::from_symbol(symbol), Some(Piece::OneWay(_)));
    let level = (!setup.mode.keeps_its_board()).then(|| setup.level(number));
    match level.flatten() {
        Some(level) => level.terms.supply.bag().unwrap_or_default(),
        None if round.pieces.contains(is_one_way) => Bag::WithOneWay,
        None => Bag::Plain,
    }
}
