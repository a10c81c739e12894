//! The Scores dialog.

use adw::prelude::*;

use super::add_group;
use crate::game::Game;
use crate::i18n::{fill, gettext, number, pgettext};
use crate::model::Model;
use crate::storage::{Entry, Table};
use crate::ui::{boxed_list, figure, name_row, replace_rows, set_icon_and_label};
use crate::words;

/// Opens on the table of the game in view, or else on that of the mode last played.
pub fn page(model: &Model) -> gtk::Widget {
    let scores = model.profile.scores();
    let tables = scores.tables();
    if tables.is_empty() {
        return empty_state().upcast();
    }
    let last_mode = || model.launcher.fresh_setup(model.preferences.last_mode());
    let setup = model.session.read(Game::setup).unwrap_or_else(last_mode);
    let new = model
        .session
        .read(|game| model.profile.high_score_of(game))
        .flatten();
    let shown = new.as_ref().map_or(Table::of(setup), Entry::table);
    let choice = adw::ComboRow::builder()
        // Translators: chooses which list of high scores to show.
        .title(gettext("Score List"))
        .use_subtitle(true)
        .model(&gtk::StringList::from_iter(
            tables.iter().copied().map(words::table_name),
        ))
        .build();
    choice.set_selected(tables.iter().position(|table| *table == shown).unwrap_or(0) as u32);
    let list = boxed_list(&gettext("Scores"));
    let page = adw::PreferencesPage::new();
    add_group(&page, "", [choice.clone()]);
    add_group(&page, "", [list.clone()]);
    let fill_list = move |choice: &adw::ComboRow| {
        let table = tables.get(choice.selected() as usize);
        let entries = table.into_iter().flat_map(|table| scores.entries(*table));
        let ranked = |(rank, entry)| row(rank, entry, new.as_ref() == Some(entry));
        replace_rows(&list, (1..).zip(entries).map(ranked));
    };
    fill_list(&choice);
    choice.connect_selected_notify(fill_list);
    page.upcast()
}

fn row(rank: u32, entry: &Entry, is_new: bool) -> adw::ActionRow {
    let name = words::player_name(&entry.name);
    let details = words::entry_details(entry);
    let rank = number(rank);
    let score = number(entry.score);
    let id = entry.id.to_variant();
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .build();
    row.set_title(&name);
    row.set_subtitle(&details);
    row.set_action_target_value(Some(&id));
    row.set_action_name(Some("win.watch-score"));
    row.add_prefix(&figure(&rank));
    // Translators: a high score for a screen reader. The details are its level, date and settings.
    let spoken = gettext("Place {rank}, {name}, score {score}. {details}");
    name_row(
        &row,
        &fill(
            spoken,
            &[
                ("rank", &rank),
                ("name", &name),
                ("score", &score),
                ("details", &details),
            ],
        ),
    );

    let points = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .build();
    points.add_css_class("heading");
    points.append(&figure(&score));
    if is_new {
        row.add_css_class("new-score");
        let badge = gtk::Label::builder()
            .label(pgettext("high score", "New"))
            .css_classes(["caption-heading", "accent"]);
        points.append(&badge.build());
    }
    row.add_suffix(&points);

    let buttons = gtk::Box::builder().valign(gtk::Align::Center).build();
    for (icon, name, action) in [
        (
            "media-playback-start-symbolic",
            gettext("Watch Replay"),
            "win.watch-score",
        ),
        (
            "document-save-symbolic",
            gettext("Export Replay"),
            "win.export-score",
        ),
    ] {
        let button = gtk::Button::builder().has_frame(false).build();
        set_icon_and_label(&button, icon, &name);
        button.set_action_target_value(Some(&id));
        button.set_action_name(Some(action));
        buttons.append(&button);
    }
    row.add_suffix(&buttons);
    row
}

fn empty_state() -> adw::StatusPage {
    adw::StatusPage::builder()
        .icon_name("starred-symbolic")
        .title(gettext("No Scores Yet"))
        .description(gettext(
            "Finish a game of Watershed, Classic, Arcade, Marathon or Together, and it will be here to watch again",
        ))
        .build()
}
