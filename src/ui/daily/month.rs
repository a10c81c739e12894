//! A calendar of the days so far, each a button that plays its board.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::calendar;
use crate::game::Day;
use crate::i18n::{gettext, number};
use crate::storage::Progress;
use crate::ui::{dress_icon_button, paragraph, set_accessible_name, set_class};
use crate::words;

struct Month {
    today: Day,
    progress: Progress,
    /// The first day of the month in view.
    first: Cell<Day>,
    title: glib::WeakRef<gtk::Label>,
    days: glib::WeakRef<gtk::Grid>,
}

pub fn calendar(today: Day, progress: Progress) -> gtk::Box {
    let title = gtk::Label::builder()
        .hexpand(true)
        .css_classes(["heading"])
        .build();
    let days = gtk::Grid::builder()
        .column_homogeneous(true)
        .css_classes(["month"])
        .build();
    let month = Rc::new(Month {
        today,
        progress,
        first: Cell::new(calendar::first_of_month(today, 0)),
        title: title.downgrade(),
        days: days.downgrade(),
    });
    let turner = |icon, name: String, months| {
        let (button, month) = (
            gtk::Button::builder().has_frame(false).build(),
            month.clone(),
        );
        dress_icon_button(&button, icon, &name);
        button.connect_clicked(move |_| month.turn(months));
        button
    };
    let header = gtk::Box::default();
    header.append(&turner(
        "go-previous-symbolic",
        gettext("Previous Month"),
        -1,
    ));
    header.append(&title);
    header.append(&turner("go-next-symbolic", gettext("Next Month"), 1));
    month.turn(0);

    let column = gtk::Box::new(gtk::Orientation::Vertical, 2);
    column.append(&header);
    column.append(&days);
    column.append(&paragraph(
        &gettext("Past days can be played, but do not count for the streak"),
        "dim-label",
    ));
    column
}

impl Month {
    fn turn(&self, months: i32) {
        let first = calendar::first_of_month(self.first.get(), months);
        let (Some(title), Some(grid), true) = (
            self.title.upgrade(),
            self.days.upgrade(),
            first <= self.today,
        ) else {
            return;
        };
        self.first.set(first);
        // Translators: a calendar’s heading, in the codes of strftime: “December 2026”.
        title.set_label(&calendar::format(first, &gettext("%OB %Y")).unwrap_or_default());
        while let Some(child) = grid.first_child() {
            grid.remove(&child);
        }
        let (offset, days) = (calendar::weekday(first), calendar::days_of_month(first));
        for (place, &day) in (offset..).zip(&days) {
            if place < offset + 7 {
                // Not wrapped: a grid would then ask for more height than it takes, and GTK warns.
                let name = gtk::Label::builder()
                    .label(calendar::format(day, "%a").unwrap_or_default())
                    .ellipsize(gtk::pango::EllipsizeMode::End)
                    .css_classes(["caption"])
                    .build();
                grid.attach(&name, place % 7, 0, 1, 1);
            }
            grid.attach(&self.button(day), place % 7, 1 + place / 7, 1, 1);
        }
    }

    fn button(&self, day: Day) -> gtk::Button {
        let best = self.progress.best_on_day(day);
        let (won, on_the_day) = (
            best.is_some_and(|best| best.won),
            self.progress.counts_for_streak(day),
        );
        let (mark, state) = match (on_the_day, won) {
            (true, _) => ("★", Some(gettext("Won on the day"))),
            (false, true) => ("✓", Some(gettext("Won later"))),
            (false, false) => ("", None),
        };
        let button = gtk::Button::builder()
            .has_frame(false)
            .sensitive(day <= self.today)
            .build();
        let label = gtk::Label::builder().label(number(day.0 as i64 % 100) + mark);
        button.set_child(Some(
            &label
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build(),
        ));
        if day <= self.today {
            button.set_action_target(Some(day.0));
            button.set_action_name(Some("win.play-day"));
        }
        set_class(&button, "success", won);
        set_class(&button, "today", day == self.today);
        let name = words::list([
            Some(words::long_date(day)),
            state,
            best.map(words::best_attempt),
        ]);
        button.set_tooltip_text(Some(&name));
        set_accessible_name(&button, &name);
        button
    }
}
