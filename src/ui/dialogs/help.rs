//! How to Play.

use adw::prelude::*;

use crate::controls::{Control, Controls};
use crate::game::{Millis, Mode, campaign};
use crate::i18n::{fill, gettext};
use crate::ui::board::illustration::{chapter_picture, illustration};
use crate::ui::figure;
use crate::ui::set_accessible_name;
use crate::words;

pub fn page() -> adw::PreferencesPage {
    let (page, name_of) = (adw::PreferencesPage::new(), |control| {
        Controls::get().name_of(control)
    });
    page.add(&topic(
        &gettext("Build a Pipe"),
        &fill(gettext("The water starts from the valve when its dial runs out. Lay the next piece by clicking a cell, by dragging it from the queue, or by moving the cursor and pressing {key}. {fast} starts fast flow, and {hint} gives a hint."), &[("key", &name_of(Control::Place)), ("fast", &name_of(Control::FastFlow)), ("hint", &name_of(Control::Hint))]),
        (&[">─┐...", "..└─.."], 400),
    ));
    page.add(&topic(
        &gettext("Plan Ahead"),
        &gettext("Pieces cannot be turned or skipped, so lay those that do not fit where you can use them later. A piece turns to copper once it is joined to the valve. You can replace a dry piece, at a cost."),
        (&[">┐.┌─┐", ".└.┘.│"], 2700),
    ));
    page.add(&topic(
        &gettext("Meet Needs"),
        &gettext("The round ends when the water spills. If it has filled as many pieces as the level needs, you go on to the next. Fast flow sends the water through at once, but you can lay no more."),
        (&[">┐┌─┐.", ".└┘.└."], 60_000),
    ));
    page.add(&topic(
        &gettext("Cross Over"),
        &gettext("Water goes straight through a cross. Lead it through again the other way for extra points."),
        (&["..┌┐..", ">─┼┘..", "..└──."], 8600),
    ));
    for index in 0..campaign::CHAPTERS {
        let (title, lesson) = words::chapter(index);
        page.add(&topic(&title, &lesson, chapter_picture(index)));
    }
    page.add(&ways_to_play());
    for mode in Mode::listed() {
        page.add(&scoring(mode));
    }
    page
}

/// A picture and a paragraph, in a row that the keyboard and a screen reader can reach.
fn topic(title: &str, text: &str, (drawing, elapsed): (&[&str], Millis)) -> adw::PreferencesGroup {
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(12)
        .css_classes(["topic"])
        .build();
    column.append(&illustration(drawing, elapsed));
    column.append(
        &gtk::Label::builder()
            .label(text)
            .wrap(true)
            .xalign(0.0)
            .build(),
    );
    let row = adw::PreferencesRow::builder()
        .child(&column)
        .activatable(false)
        .build();
    set_accessible_name(&row, text);

    let group = adw::PreferencesGroup::builder().title(title).build();
    group.add(&row);
    group
}

fn ways_to_play() -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder()
        .title(gettext("Ways to Play"))
        .build();
    for (title, text) in [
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
        (
            gettext("Not Yet Tried"),
            gettext(
                "These have been tested only with simulated devices: not with a real gamepad, switch or touchscreen, nor by a disabled player.",
            ),
        ),
    ] {
        group.add(
            &adw::ActionRow::builder()
                .title(title)
                .subtitle(text)
                .build(),
        );
    }
    group
}

fn scoring(mode: Mode) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder()
        .title(words::mode_name(mode))
        .description(words::mode_rules(mode).unwrap_or_else(|| words::mode_summary(mode)))
        .build();
    for (what, points) in words::scoring(mode.rules()) {
        let row = adw::ActionRow::builder().title(what).build();
        row.add_suffix(&figure(&points));
        row.update_property(&[gtk::accessible::Property::Description(&points)]);
        group.add(&row);
    }
    group
}
