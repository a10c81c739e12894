//! A calendar of the days so far, each a button that plays its board.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::game::Day;
use crate::i18n::{fill, gettext, number};
use crate::storage::Progress;
use crate::ui::page::ScanGroup;
use crate::ui::{compat, remove_children, set_accessible_name, set_class};
use crate::{calendar, words};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "month.ui")]
    pub struct MonthView {
        #[template_child]
        pub previous: TemplateChild<gtk::Button>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub next: TemplateChild<gtk::Button>,
        #[template_child]
        pub days: TemplateChild<gtk::Grid>,
        /// Today, and the results, as they were last given.
        pub shown: RefCell<Option<(Day, Progress)>>,
        /// The month in view, counted from the present one. It is never after it.
        pub offset: Cell<i32>,
        /// Those of the days that can be played.
        pub buttons: RefCell<Vec<(Day, gtk::Button)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MonthView {
        const NAME: &str = "SpillwayMonthView";
        type Type = super::MonthView;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MonthView {
        fn constructed(&self) {
            self.parent_constructed();
            for (button, months) in [(&self.previous, -1), (&self.next, 1)] {
                let view = self.obj().downgrade();
                button.connect_clicked(move |_| {
                    view.upgrade().inspect(|view| view.turn(months));
                });
            }
        }
    }

    impl WidgetImpl for MonthView {}

    impl BoxImpl for MonthView {}
}

glib::wrapper! {
    pub struct MonthView(ObjectSubclass<imp::MonthView>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl MonthView {
    pub fn show(&self, today: Day, progress: &Progress) {
        let data = Some((today, progress.clone()));
        if self.imp().shown.replace(data.clone()) != data {
            self.fill();
        }
    }

    pub fn button_of(&self, wanted: Day) -> Option<gtk::Button> {
        let buttons = self.imp().buttons.borrow();
        let (_, button) = buttons.iter().find(|(day, _)| *day == wanted)?;
        Some(button.clone())
    }

    pub fn weeks(&self) -> Vec<ScanGroup> {
        let buttons = self.imp().buttons.borrow();
        let weeks = buttons.chunk_by(|_, (day, _)| calendar::place_in_week(*day) != 0);
        let group = |week: &[(Day, gtk::Button)]| ScanGroup {
            name: fill(
                // Translators: said of a row of the calendar. The date is its first day.
                gettext("The week of {date}"),
                &[("date", &words::date(week[0].0))],
            ),
            members: week
                .iter()
                .map(|(_, button)| button.clone().upcast())
                .collect(),
        };
        weeks.map(group).collect()
    }

    fn turn(&self, months: i32) {
        self.imp().offset.update(|offset| (offset + months).min(0));
        self.fill();
    }

    fn fill(&self) {
        let imp = self.imp();
        let Some((today, progress)) = &*imp.shown.borrow() else {
            return;
        };
        let first = calendar::first_of_month(*today, imp.offset.get());
        // Translators: a calendar’s heading, in the codes of strftime: “December 2026”.
        let pattern = gettext("%OB %Y");
        imp.title
            .set_label(&calendar::format(first, &pattern).unwrap_or_default());
        let is_present = imp.offset.get() == 0;
        if is_present && imp.next.is_focus() {
            imp.previous.grab_focus();
        }
        imp.next.set_sensitive(!is_present);
        remove_children(&*imp.days);
        imp.buttons.take();
        let first_place = calendar::place_in_week(first);
        for (place, day) in (first_place..).zip(calendar::days_of_month(first)) {
            if place < first_place + 7 {
                imp.days.attach(&weekday_name(day), place % 7, 0, 1, 1);
            }
            let button = day_button(day, *today, progress);
            imp.days.attach(&button, place % 7, 1 + place / 7, 1, 1);
            imp.buttons
                .borrow_mut()
                .extend((day <= *today).then_some((day, button)));
        }
    }
}

/// Not wrapped: a grid would then ask for more height than it takes, and GTK warns.
fn weekday_name(day: Day) -> gtk::Label {
    gtk::Label::builder()
        .label(calendar::format(day, "%a").unwrap_or_default())
        .ellipsize(gtk::pango::EllipsizeMode::End)
        .css_classes(["caption"])
        .build()
}

fn day_button(day: Day, today: Day, progress: &Progress) -> gtk::Button {
    let best = progress.best_on_day(day);
    let won = best.is_some_and(|best| best.won);
    let (mark, state) = match (progress.counts_for_streak(day), won) {
        (true, _) => ("✓", Some(gettext("Counts for the streak"))),
        (false, true) => ("·", Some(gettext("Won later"))),
        (false, false) => ("", None),
    };
    let button = gtk::Button::builder()
        .has_frame(false)
        .sensitive(day <= today)
        .build();
    let label = gtk::Label::builder().label(number(day.0 as i64 % 100) + mark);
    button.set_child(Some(
        &label
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build(),
    ));
    if day <= today {
        button.set_action_target(Some(day.0));
        button.set_action_name(Some("win.play-day"));
    }
    set_class(&button, "success", won);
    set_class(&button, "today", day == today);
    let name = words::list([Some(words::date(day)), state, best.map(words::best_attempt)]);
    compat::set_tooltip(&button, &name);
    set_accessible_name(&button, &name);
    button
}
