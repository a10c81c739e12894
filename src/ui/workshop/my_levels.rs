//! The list of the player's levels, and the ways to begin a new one.

use adw::prelude::*;
use glib::clone;

use super::{add_shortcuts, boxed_list, icon_button};
use crate::game::campaign;
use crate::i18n::{gettext, number};
use crate::storage::OwnLevel;
use crate::ui::board::illustration::preview;
use crate::ui::simple_page::SimplePage;
use crate::ui::{activate, name_row, paragraph};
use crate::words;

const PICTURE: (i32, i32) = (96, 68);

pub fn page(levels: &[OwnLevel]) -> SimplePage {
    let (page, summary) = (
        SimplePage::new(&gettext("My Levels")),
        gettext("Make levels of your own, and share them as text"),
    );
    page.set_widest(600);
    page.add(&paragraph(&summary, "title-4"));
    page.add_main_button(&gettext("_New Level"), "win.new-level", None, &summary);
    if !levels.is_empty() {
        let list = boxed_list(&gettext("My Levels"));
        levels.iter().for_each(|own| list.append(&row(own)));
        page.add(&list);
    }
    page.add(&other_beginnings());
    add_shortcuts(&page, &[("<Control>v", "win.paste-level")]);
    page
}

fn row(own: &OwnLevel) -> adw::ActionRow {
    let name = words::own_level_name(&own.level);
    let result = match own.best() {
        Some(score) => words::list([
            Some(words::best_score(score)),
            own.level.terms.stars(score).map(words::star_row),
        ]),
        None => gettext("Not won yet"),
    };
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .title_lines(2)
        .build();
    row.set_title(&name);
    row.set_subtitle(&result);
    name_row(&row, &words::sentences([name, result]));
    row.set_action_target(Some(&own.id));
    row.set_action_name(Some("win.play-own-level"));
    let picture = preview(&own.level, 1);
    picture.set_size_request(PICTURE.0, PICTURE.1);
    picture.set_hexpand(false);
    picture.set_margin_top(6);
    picture.set_margin_bottom(6);
    row.add_prefix(&picture);
    for (icon, name, action) in [
        ("document-edit-symbolic", gettext("Edit"), "win.edit-level"),
        ("user-trash-symbolic", gettext("Delete"), "win.delete-level"),
    ] {
        let button = icon_button(icon, &name, action, Some(&own.id));
        button.set_has_frame(false);
        row.add_suffix(&button);
    }
    row
}

fn other_beginnings() -> gtk::ListBox {
    let list = boxed_list(&gettext("Workshop"));
    let names: gtk::StringList = (campaign::levels().iter())
        .map(|level| format!("{}. {}", number(level.number), words::level_title(level)))
        .collect();
    let original = adw::ComboRow::builder()
        .title(gettext("Campaign level"))
        .model(&names)
        .build();
    let copy = adw::ActionRow::builder()
        .title(gettext("Edit a Copy of That Level"))
        .activatable(true)
        .build();
    copy.connect_activated(clone!(
        #[weak]
        original,
        move |row| {
            activate(
                row,
                "win.copy-campaign-level",
                Some((original.selected() + 1).to_variant()),
            );
        }
    ));
    list.append(&original);
    list.append(&copy);
    for (title, action) in [
        (gettext("Paste a Level"), "win.paste-level"),
        (gettext("Open a File…"), "app.open"),
    ] {
        list.append(
            &adw::ActionRow::builder()
                .title(title)
                .activatable(true)
                .action_name(action)
                .build(),
        );
    }
    list
}
