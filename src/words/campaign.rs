//! The campaign: its chapters, levels, goals and stars.

use super::{best_score, list, name_from_file, timed_pace_name};
use crate::game::{Level, Prize, Rules, Scene, Target, Terms, campaign};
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
            gettext("The outlet opens once the pipe is long enough. Then lead the water into it"),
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
            counted(
                ngettext(
                    "A pump hurries the water through {count} cell, and that pays more",
                    "A pump hurries the water through {count} cells, and each of them pays more",
                    Rules::PUMPED_CELLS,
                ),
                Rules::PUMPED_CELLS,
            ),
        ),
    }
}

/// What has been achieved by finishing a chapter.
pub fn chapter_ending(index: u32) -> String {
    match index {
        0 => gettext("The spring is out of the rock, and on its way down to the meadows."),
        1 => gettext("The fields are green again. What is left over runs on towards the lakes."),
        2 => gettext("The lakes are full to the brim, and the town below is waiting."),
        3 => {
            gettext("Every fountain in the old town is playing. Beyond its walls lie the canyons.")
        }
        4 => {
            gettext("The water has found its way through the canyons. Only the waterworks remain.")
        }
        _ => gettext(
            "From the quarry to the spillway, the water runs through one pipe, and you laid it. Thank you for playing.",
        ),
    }
}

/// The name of a level of the campaign, translated.
pub fn level_title(level: &Level) -> String {
    name_from_file("level", level)
}

/// As in “7. The Drain”.
pub fn numbered_title(level: &Level) -> String {
    format!("{}. {}", number(level.number), level_title(level))
}

/// Of a chapter that is counted from 0.
pub fn chapter_number(index: u32) -> String {
    fill(
        gettext("Chapter {number}"),
        &[("number", &number(index + 1))],
    )
}

/// From 1 for bronze to 3 for gold.
pub fn medal(rank: u32) -> String {
    match rank {
        3.. => gettext("Gold medal"),
        2 => gettext("Silver medal"),
        _ => gettext("Bronze medal"),
    }
}

pub fn medal_targets() -> String {
    let [silver, gold] = campaign::MEDAL_STARS.map(number);
    fill(
        gettext("A chapter’s medal turns silver at {silver} stars, and gold at {gold}"),
        &[("silver", &silver), ("gold", &gold)],
    )
}

pub fn won_at_brisk() -> String {
    // Translators: Brisk is the fastest pace.
    gettext("Won at Brisk")
}

pub fn game_title(scene: &Scene) -> String {
    if let Some(level) = scene.setup.campaign_level() {
        let chapter_name = || chapter(campaign::chapter(level)).0;
        scene
            .campaign_level()
            .map_or_else(chapter_name, level_title)
    } else if let Some(id) = scene.setup.puzzle_id() {
        super::puzzle_name(id)
    } else {
        super::mode_name(scene.setup.mode)
    }
}

/// Filled and hollow stars, three in all.
pub fn star_row(stars: u32) -> String {
    (1..=3)
        .map(|star| if star <= stars { '★' } else { '☆' })
        .collect()
}

pub fn stars_of(stars: u32, levels: u32) -> String {
    fill(
        // Translators: the stars earned, of all there are to earn. The total is 18 or 108.
        gettext("{stars} of {total} stars"),
        &[("stars", &number(stars)), ("total", &number(3 * levels))],
    )
}

/// The scores for a second and a third star, in signs. A line breaks only between the two.
pub fn star_targets(terms: Terms) -> Option<String> {
    let [two, three] = terms.star_scores?;
    let targets = [(2, two), (3, three)].map(|(stars, score)| {
        let prize = Prize::Stars(stars);
        super::target(Target { prize, score }).replace(' ', "\u{a0}")
    });
    Some(targets.join("   "))
}

pub fn spoken_star_targets(terms: Terms) -> Option<String> {
    let [two, three] = terms.star_scores?.map(number);
    Some(fill(
        gettext("Two stars at {two}, three at {three}"),
        &[("two", &two), ("three", &three)],
    ))
}

/// How far a win fell short of the next star, or why it could have no more.
pub fn to_next_star(scene: &Scene) -> Option<String> {
    let (template, index) = match scene.stars()? {
        stars if stars == scene.most_stars() => {
            return (scene.is_hinted && !scene.is_practice).then(super::hint_limit);
        }
        1 => (gettext("{points} more for two stars"), 0),
        2 => (gettext("{points} more for three stars"), 1),
        _ => return None,
    };
    let short = scene.round.terms().star_scores?[index] - scene.round.tally().total();
    Some(fill(template, &[("points", &number(short))]))
}

pub fn locked_until(level: u32) -> String {
    fill(
        gettext("Locked until you pass level {level}"),
        &[("level", &number(level))],
    )
}

pub fn not_kept_while_locked() -> String {
    // Translators: after a win on a level or a puzzle that a friend sent.
    gettext("You have yet to open this on the map, so it earns nothing there")
}

pub fn best_on_level(best: Option<&Best>) -> String {
    best.map_or_else(|| gettext("Not won yet"), best_attempt)
}

pub fn best_attempt(best: &Best) -> String {
    list([
        best.score_to_beat()
            .filter(|score| *score > 0)
            .map(best_score),
        best.rewound.then(super::won_after_rewind),
        Some(timed_pace_name(best.pace)),
        best.hinted.then(super::hinted),
    ])
}
