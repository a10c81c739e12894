//! The end of a round.

use crate::game::{GameKind, Item, Line, Phase, Rules, Scene};
use crate::i18n::{counted, fill, gettext, ngettext, number, signed};

pub fn item_name(item: Item) -> String {
    match item {
        Item::Filled => gettext("Pieces filled"),
        // Translators: the water passed through a cross for the second time.
        Item::Crossing => gettext("Crossings"),
        Item::Extra => gettext("Pieces beyond Needs"),
        Item::Reservoir => gettext("Reservoirs"),
        Item::Bonus => gettext("Bonus pipes"),
        Item::Outlet => gettext("Outlet"),
        Item::FiveCrossings => gettext("Five crossings"),
        Item::FullBoard => gettext("Every cell filled"),
        Item::Replaced => gettext("Pieces replaced"),
        Item::Dry => gettext("Pieces left dry"),
        Item::Passed => gettext("Level bonus"),
    }
}

pub fn line_name(line: &Line) -> String {
    let name = item_name(line.item);
    if line.fast {
        // Translators: a line of the tally, such as “Crossings (fast flow)”.
        fill(gettext("{item} (fast flow)"), &[("item", &name)])
    } else {
        name
    }
}

/// How a mode scores, as rows of what and how much.
pub fn scoring(rules: &Rules) -> Vec<(String, String)> {
    let priced = |&(item, points): &(Item, i64)| (item_name(item), signed(points));
    let mut rows: Vec<_> = rules.points.iter().map(priced).collect();
    if rules.fast_factor != 1 {
        let factor = format!("× {}", number(rules.fast_factor));
        rows.push((gettext("What the water earns in fast flow"), factor));
    }
    rows
}

pub fn result_title(scene: &Scene) -> String {
    let completed = || {
        fill(
            gettext("Level {level} Complete"),
            &[("level", &number(scene.level))],
        )
    };
    let passed = scene.round.is_passed();
    match scene.kind {
        GameKind::Classic { .. } | GameKind::Arcade { .. } if scene.phase == Phase::GameOver => {
            gettext("Game Over")
        }
        GameKind::Classic { .. } | GameKind::Arcade { .. } => completed(),
        GameKind::Campaign { .. } if passed => completed(),
        GameKind::Daily(_) if passed => gettext("Board Complete"),
        // Translators: the title of a lost level, which can be tried again.
        GameKind::Campaign { .. } | GameKind::Daily(_) => gettext("Not This Time"),
    }
}

/// Why the round was lost, if it was.
pub fn result_reason(scene: &Scene) -> Option<String> {
    let short = scene.round.needs_left();
    if scene.round.is_over() && short == 0 && !scene.round.win_is_certain() {
        return Some(gettext("The water missed the outlet"));
    }
    (scene.round.is_over() && short > 0).then(|| {
        counted(
            ngettext(
                "The pipe was {count} piece short",
                "The pipe was {count} pieces short",
                short,
            ),
            short,
        )
    })
}
