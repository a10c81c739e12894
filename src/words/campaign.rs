//! The campaign.

use super::{best_score, daily_date};

use crate::game::{Day, GameKind, Scene, campaign};
use crate::i18n::{counted, fill, gettext, ngettext, number, pgettext};
use crate::storage::Best;

/// The name of a chapter, counted from 0, and the one thing that it teaches.
pub fn chapter(index: u32) -> (String, String) {
    match index {
        0 => (
            pgettext("chapter", "The Quarry"),
            gettext("Rocks and bolted pipes stay put, so build round them or through them"),
        ),
        1 => (
            pgettext("chapter", "The Meadows"),
            gettext("Meet Needs first, then lead the water into the outlet"),
        ),
        2 => (
            pgettext("chapter", "The Lakes"),
            gettext("Reservoirs fill slowly and buy you time, and bonus pipes pay well"),
        ),
        3 => (
            pgettext("chapter", "The Old Town"),
            gettext("A one-way pipe takes water only the way that its arrow points"),
        ),
        4 => (
            pgettext("chapter", "The Canyons"),
            gettext("Water that leaves through a gap comes back on the far side"),
        ),
        _ => (
            pgettext("chapter", "The Waterworks"),
            gettext("A pump hurries the water for a few cells, so build beyond it first"),
        ),
    }
}

/// The lesson that goes with a chapter's first level.
pub fn chapter_lesson(scene: &Scene) -> Option<String> {
    let opened = scene
        .chapter()
        .filter(|_| scene.level % campaign::LEVELS_PER_CHAPTER == 1);
    opened.map(|index| chapter(index).1)
}

pub fn game_title(kind: GameKind, today: Day) -> String {
    match kind {
        GameKind::Campaign { level, .. } => chapter(campaign::chapter(level)).0,
        GameKind::Daily(day) if day != today => daily_date(day),
        GameKind::Classic { .. } | GameKind::Arcade { .. } | GameKind::Daily(_) => {
            super::mode_name(kind.mode())
        }
    }
}

pub fn level_name(level: u32) -> String {
    fill(gettext("Level {level}"), &[("level", &number(level))])
}

/// Filled and hollow stars, three in all.
pub fn star_row(stars: u32) -> String {
    (1..=3)
        .map(|star| if star <= stars { '★' } else { '☆' })
        .collect()
}

pub fn star_count(stars: u32) -> String {
    counted(ngettext("{count} star", "{count} stars", stars), stars)
}

pub fn hinted() -> String {
    // Translators: marks a score from a game in which the player asked for a hint.
    gettext("With hints")
}

pub fn best_attempt(best: Best) -> String {
    let parts = [
        (best.score > 0).then(|| best_score(best.score)),
        best.hinted.then(hinted),
    ];
    super::list(parts)
}
