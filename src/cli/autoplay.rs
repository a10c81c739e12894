//! `--autoplay`: the built-in player plays a game.

use glib::VariantDict;

use super::options::{Request, choice};
use crate::clock::{Clock, SystemClock};
use crate::game::planner::{self, Skill};
use crate::game::{Game, GameSettings, Mode, Pace, PuzzleId, Record, Setup, Stakes, campaign};
use crate::i18n::gettext;
use crate::model::seed;

/// Plays under the default preferences. In the campaign, goes on until a level is lost.
///
/// The pace is Brisk unless another is named.
pub fn autoplay(request: &Request, options: &VariantDict) -> Result<Record, String> {
    let read_level = |text: &str| Some(campaign::level(text.trim().parse().ok()?)?.number);
    let level = choice(
        options,
        "level",
        read_level,
        &format!("1–{}", campaign::LAST_LEVEL),
    )?;
    let skill = choice(
        options,
        "player",
        Skill::from_id,
        &Skill::ALL.map(Skill::id).join(", "),
    )?;
    let pace = choice(
        options,
        "pace",
        Pace::from_id,
        &Pace::ALL.map(Pace::id).join(", "),
    )?;
    let read_grade = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|it| (1..=Stakes::LAST_GRADE).contains(it))
    };
    let grade = choice(
        options,
        "grade",
        read_grade,
        &format!("1–{}", Stakes::LAST_GRADE),
    )?;
    let settings = GameSettings {
        pace: pace.unwrap_or(Pace::Brisk),
        ..GameSettings::DEFAULT
    };
    let mode = request
        .mode
        .or(level.and(Some(Mode::Campaign)))
        .or(grade.and(Some(Mode::Watershed)))
        .unwrap_or(Mode::Arcade);
    if grade.is_some() && mode != Mode::Watershed {
        return Err(gettext("--grade goes with Watershed"));
    }
    let setup = match request.seed {
        Some(seed) => Setup::new(mode, seed, settings),
        None => Setup::fresh(mode, seed::random(), SystemClock.today(), settings),
    };
    let stakes = Stakes {
        grade: grade.unwrap_or(1),
        ..Stakes::FIRST
    };
    let setup = setup.for_stakes(stakes).on_chosen_seed();
    let setup = match (mode, level) {
        (Mode::Puzzle, None) => Setup::of_puzzle(PuzzleId::Dealt(
            request.size.unwrap_or_default(),
            setup.seed,
        )),
        _ => setup,
    };
    let levels = match (level, setup.campaign_level()) {
        (Some(level), _) if mode == Mode::Puzzle => level..=level,
        (Some(_), None) => return Err(gettext("--level goes with the campaign or puzzles")),
        (Some(level), Some(_)) => level..=level,
        (None, Some(_)) => 1..=campaign::LAST_LEVEL,
        (None, None) => 1..=1,
    };
    let play = |level| {
        let mut game = Game::new(setup.at_level(level), 0);
        planner::play(&mut game, skill.unwrap_or(Skill::Best));
        game
    };
    let mut game = play(*levels.start());
    let mut record = game.record();
    for level in levels.skip(1) {
        if !game.round().is_passed() {
            break;
        }
        game = play(level);
        record.rounds.extend(game.record().rounds);
    }
    Ok(record)
}
