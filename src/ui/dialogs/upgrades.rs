//! The Upgrades dialog: those of the run in view, and then all that there are.

use adw::prelude::*;

use super::add_group;
use crate::game::watershed::{self, BOARDS_TO_OPEN_POOLS, TWISTS, UPGRADES};
use crate::game::{Family, Loadout, Modifier, Scene};
use crate::i18n::gettext;
use crate::model::Model;
use crate::storage::Runs;
use crate::ui::picture::{self, illustrated_row, modifier_row};
use crate::words;

pub fn page(model: &Model) -> adw::PreferencesPage {
    let page = adw::PreferencesPage::new();
    let in_view = model.session.latest().filter(|it| it.scene.stock.is_some());
    match in_view {
        Some(update) => add_run(&page, &update.scene),
        None => add_collection(&page, model.profile.progress().runs()),
    }
    page
}

fn add_run(page: &adw::PreferencesPage, scene: &Scene) {
    let held = scene.round.terms().loadout;
    if held.upgrades().next().is_some() {
        let notes = Family::ALL
            .into_iter()
            .filter(|family| held.upgrades().any(|it| it.family == Some(*family)));
        let notes = Vec::from_iter(notes.filter_map(words::family_note));
        add_group(
            page,
            &gettext("Your Upgrades"),
            held.upgrades().map(|it| modifier_row(it, held)),
        )
        .set_description(Some(&notes.join(" ")));
    }
    let present = held.twist.map(|twist| (scene.level, twist));
    for (board, twist) in present
        .into_iter()
        .chain(watershed::next_twist(scene.setup.seed, scene.level))
    {
        add_group(page, &words::twist_on(board), [modifier_row(twist, held)]);
    }
    let rule = |rule| {
        adw::ActionRow::builder()
            .title(words::modifier_sentence(rule))
            .build()
    };
    add_group(
        page,
        &gettext("On Every Board"),
        scene.round.rules().modifiers.iter().map(rule),
    );
}

fn add_collection(page: &adw::PreferencesPage, runs: &Runs) {
    let row = |upgrade: &'static Modifier| {
        if upgrade.pool <= runs.pool() {
            return modifier_row(upgrade, Loadout::NONE);
        }
        let needed = BOARDS_TO_OPEN_POOLS[upgrade.pool as usize - 1] - runs.boards_won();
        illustrated_row(
            (gettext("Locked"), words::boards_to_open(needed)),
            &picture::empty_badge(),
        )
    };
    for family in Family::ALL {
        let rows = UPGRADES
            .iter()
            .filter(|it| it.family == Some(family))
            .map(row);
        add_group(page, &words::family_name(family), rows)
            .set_description(words::family_note(family).as_deref());
    }
    add_group(
        page,
        // Translators: the changes to the rules that every third board of Watershed has.
        &gettext("Twists"),
        TWISTS.iter().map(|it| modifier_row(it, Loadout::NONE)),
    );
}
