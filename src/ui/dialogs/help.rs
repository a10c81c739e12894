//! How to Play.

use std::cell::Cell;

use adw::prelude::*;

use super::add_group;
use crate::game::daily::Feature;
use crate::game::{Mode, Tile};
use crate::i18n::{fill, gettext};
use crate::input::{ActiveBindings, Control};
use crate::paint::Look;
use crate::ui::board::illustration::{illustration, show_still};
use crate::ui::board::sketches::{BUILDING, CROSSING, PLANNING, Sketch, WINNING};
use crate::ui::picture::{self, feature_row, illustrated_row};
use crate::ui::text::wrap_between_words;
use crate::ui::{compat, figure, set_accessible_description};
use crate::words;

/// In the order that the campaign brings them in.
const FEATURES: [Feature; 5] = [
    Feature::Outlet,
    Feature::Prizes,
    Feature::OneWay,
    Feature::Gaps,
    Feature::Pump,
];

pub fn page() -> adw::PreferencesPage {
    let page = adw::PreferencesPage::new();
    let basic_rows = basics().map(|(sketch, title, text)| {
        let picture = illustration();
        picture.set_valign(gtk::Align::Center);
        show_still(&picture, &sketch.still());
        illustrated_row((title, text), &picture)
    });
    add_group(&page, "", basic_rows);
    let rock = picture::icon(|pen| pen.tile(Look::bare(Tile::Rock)));
    let rock = illustrated_row((gettext("Rocks"), words::chapter(0).1), &rock);
    let fixtures = [rock].into_iter().chain(FEATURES.map(feature_row));
    add_group(&page, &gettext("On the Board"), fixtures);
    add_group(
        &page,
        &gettext("Modes and Points"),
        Mode::listed().map(mode_row),
    );
    let way_row = |(title, text)| {
        adw::ActionRow::builder()
            .title(title)
            .subtitle(text)
            .build()
    };
    add_group(&page, &gettext("Ways to Play"), ways_to_play().map(way_row));
    page
}

fn ways_to_play() -> [(String, String); 8] {
    [
        (
            gettext("Pace"),
            gettext(
                "How much time you get in every mode but Classic and Arcade. With Untimed, the water waits for you in those too.",
            ),
        ),
        (
            words::ghost(),
            gettext(
                "Race Your Best deals the pieces of your best try, whose score then runs beside yours. Its pipe stays hidden until you finish.",
            ),
        ),
        (words::challenge(), words::how_to_challenge()),
        (
            words::feat_caption(),
            gettext(
                "A level with three stars offers one more thing to do. Win with it, and without hints, for a rosette on the map.",
            ),
        ),
        (
            gettext("Music"),
            gettext(
                "The shape of your pipe gives the tune, and a long pipe adds voices. The music has its own volume in Preferences.",
            ),
        ),
        (
            gettext("Gamepad"),
            gettext(
                "A gamepad works everywhere, and its buttons are shown along the bottom while you use it.",
            ),
        ),
        (
            gettext("Controls"),
            gettext(
                "In Preferences you can change every key and button, ignore repeated presses, or play with one switch.",
            ),
        ),
        (
            gettext("Screen Reader"),
            gettext(
                "Every cell and move is spoken. Sounds come from where they happen, and the water rises in pitch as it nears the open end.",
            ),
        ),
    ]
}

fn basics() -> [(Sketch, String, String); 4] {
    let name_of = |control| ActiveBindings::get().name_of(control);
    let building = fill(
        gettext("Click a cell, or press {key}, to lay the next piece. Stay ahead of the water."),
        &[("key", &name_of(Control::Place))],
    );
    let planning = fill(
        gettext(
            "Pieces cannot be turned. Lay each where it fits now, or will fit later. Press {hint} for a hint.",
        ),
        &[("hint", &name_of(Control::Hint))],
    );
    let winning = fill(
        gettext("Tick off every goal before the water spills. Then press {fast} for fast flow."),
        &[("fast", &name_of(Control::FastFlow))],
    );
    let crossing = gettext(
        "Water goes straight through a cross. Lead it through again the other way for extra points.",
    );
    [
        (BUILDING, gettext("Build a Pipe"), building),
        (PLANNING, gettext("Plan Ahead"), planning),
        (WINNING, gettext("Meet the Goals"), winning),
        (CROSSING, gettext("Cross Over"), crossing),
    ]
}

/// Its rows are made when it first opens. Those of all the modes would take longer than the rest of the dialog.
fn mode_row(mode: Mode) -> adw::ExpanderRow {
    let expander = adw::ExpanderRow::builder()
        .title(words::mode_name(mode))
        .subtitle(words::mode_summary(mode))
        .build();
    let is_filled = Cell::new(false);
    expander.connect_expanded_notify(move |expander| {
        if !is_filled.replace(true) {
            add_rules(expander, mode);
            wrap_between_words(expander.upcast_ref());
            compat::fix_accessible_labels(expander.upcast_ref());
        }
    });
    expander
}

/// The mode's own rules, and what everything is worth in it.
fn add_rules(expander: &adw::ExpanderRow, mode: Mode) {
    let row_of = |text: &str| adw::ActionRow::builder().title(text).build();
    let medals = (mode == Mode::Campaign).then(words::medal_targets);
    if let Some(rules) = words::mode_rules(mode).or(medals) {
        expander.add_row(&row_of(&rules));
    }
    for (what, points) in words::scoring(mode) {
        let row = row_of(&what);
        row.add_suffix(&figure(&points));
        set_accessible_description(&row, &points);
        expander.add_row(&row);
    }
}
