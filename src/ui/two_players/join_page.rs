//! The page before a game for two.

use adw::prelude::*;
use glib::clone;

use crate::game::planner::Skill;
use crate::game::{Mode, Seat};
use crate::i18n::gettext;
use crate::model::{Hands, Session};
use crate::ui::pace_row::{choice_buttons, pace_buttons};
use crate::ui::paragraph;
use crate::ui::simple_page::SimplePage;
use crate::words;

/// The page's widget name. While it is in view, a press joins.
pub const NAME: &str = "join-page";

pub fn page(session: &Session, mode: Mode) -> SimplePage {
    let (page, preferences) = (
        SimplePage::new(&words::mode_name(mode)),
        &session.launcher().preferences,
    );
    let rules = words::mode_rules(mode).unwrap_or_default();
    page.set_widget_name(NAME);
    page.set_widest(560);
    page.add(&paragraph(&rules, "body"));
    page.add(&paragraph(&gettext("Who plays second?"), "heading"));
    let choices = [None]
        .into_iter()
        .chain(Skill::ALL.map(Some))
        .map(|skill| (words::skill_name(skill), skill));
    page.add(&choice_buttons(
        preferences,
        &gettext("Who plays second?"),
        choices,
        |preferences| preferences.game_settings().companion,
        |preferences, skill| {
            preferences.remember("second-player", skill.map_or("person", Skill::id))
        },
    ));
    add_players(&page, session);
    page.add(&pace_buttons(preferences));
    page.add_main_button(
        &gettext("Play"),
        "win.start",
        Some(&mode.id().to_variant()),
        &rules,
    );
    page
}

fn add_players(page: &SimplePage, session: &Session) {
    let (seats, preferences) = (session.seats(), session.launcher().preferences.clone());
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["boxed-list"])
        .build();
    let rows = Seat::BOTH.map(|seat| {
        let row = adw::ActionRow::builder()
            .title(words::marked_player(seat))
            .build();
        let joined = gtk::Label::builder()
            .label(gettext("Joined"))
            .css_classes(["success"])
            .build();
        row.add_suffix(&joined);
        list.append(&row);
        (row, joined)
    });
    let invitation = paragraph(
        &gettext("To join, press W, an arrow key or a gamepad button"),
        "dim-label",
    );
    let pointer = gtk::Button::builder()
        .label(gettext("Join by Mouse or Touch"))
        .halign(gtk::Align::Center)
        .build();
    pointer.connect_clicked(clone!(
        #[weak]
        seats,
        move |_| seats.join(Hands::Pointer)
    ));
    page.add(&list);
    page.add(&invitation);
    page.add(&pointer);

    let show = clone!(
        #[weak]
        seats,
        #[strong]
        preferences,
        move || {
            let (party, are_people) = (
                seats.party(),
                preferences.game_settings().companion.is_none(),
            );
            invitation.set_visible(are_people);
            pointer.set_visible(are_people);
            for seat in Seat::BOTH {
                let (row, joined) = &rows[seat];
                joined.set_visible(are_people && party.has_joined(seat));
                row.set_subtitle(&match seat {
                    _ if are_people => words::hands(party.hands(seat)),
                    Seat::First => gettext("You, with any controls"),
                    Seat::Second => gettext("The built-in player"),
                });
            }
        }
    );
    show();
    preferences.watch(page, show.clone());
    let closure = glib::RustClosure::new_local(move |_| {
        show();
        None
    });
    page.watch_closure(&closure);
    seats.connect_closure("notify::revision", false, closure);
}
