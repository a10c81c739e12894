//! All of a level that is not painted: its name, size, scenery, goals, timing and stars.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::RangeInclusive;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Bag, Goal, Level, Scenery};
use crate::i18n::gettext;
use crate::ui::set_accessible_name;
use crate::words;

/// Is given the name of a field, and the change that the player has made in it.
type Edited = Box<dyn Fn(&'static str, &dyn Fn(&mut Level))>;
/// Puts a level's value in one field.
type ShowField = Box<dyn Fn(&Level)>;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "form.ui")]
    pub struct LevelForm {
        #[template_child]
        pub name: TemplateChild<gtk::Entry>,
        #[template_child]
        pub columns: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub rows: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub scenery: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub needs: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub goals: TemplateChild<adw::ExpanderRow>,
        #[template_child]
        pub delay: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub tile: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub two_stars_row: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub two_stars: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub three_stars_row: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub three_stars: TemplateChild<gtk::SpinButton>,
        pub edited: OnceCell<Edited>,
        pub fields: RefCell<Vec<ShowField>>,
        pub numbers: RefCell<Vec<gtk::SpinButton>>,
        /// While the fields are being filled in from a level, their changes are not edits.
        pub is_showing: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LevelForm {
        const NAME: &str = "SpillwayLevelForm";
        type Type = super::LevelForm;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for LevelForm {
        fn constructed(&self) {
            self.parent_constructed();
            let form = self.obj();
            form.bind_name_and_scenery();
            form.bind_size_and_needs();
            form.add_goals();
            form.bind_timing_and_stars();
        }
    }

    impl WidgetImpl for LevelForm {
        fn unmap(&self) {
            self.obj().commit_typing();
            self.parent_unmap();
        }
    }

    impl BinImpl for LevelForm {}
}

glib::wrapper! {
    pub struct LevelForm(ObjectSubclass<imp::LevelForm>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LevelForm {
    pub fn connect_edited(&self, edited: impl Fn(&'static str, &dyn Fn(&mut Level)) + 'static) {
        self.imp().edited.get_or_init(|| Box::new(edited));
    }

    pub fn show(&self, level: &Level) {
        let imp = self.imp();
        imp.is_showing.set(true);
        imp.fields.borrow().iter().for_each(|show| show(level));
        imp.is_showing.set(false);
    }

    /// Makes a number count that was typed but not confirmed.
    pub fn commit_typing(&self) {
        let numbers = self.imp().numbers.borrow();
        let is_typed = |spin: &&gtk::SpinButton| spin.text() != spin.value_as_int().to_string();
        numbers
            .iter()
            .filter(is_typed)
            .for_each(gtk::SpinButton::update);
    }

    fn bind_name_and_scenery(&self) {
        let imp = self.imp();
        imp.name.set_max_length(Level::LONGEST_NAME as i32);
        let edit = self.editing("name", |level, name: glib::GString| level.rename(&name));
        imp.name.connect_changed(move |entry| edit(entry.text()));
        let entry = imp.name.get();
        self.add_field(move |level| {
            // A space that has just been typed is not yet part of the name.
            if !entry
                .text()
                .split_whitespace()
                .eq(level.name.split_whitespace())
            {
                entry.set_text(&level.name);
            }
        });

        let names: gtk::StringList = Scenery::ALL.into_iter().map(words::scenery_name).collect();
        imp.scenery.set_model(Some(&names));
        let edit = self.editing("scenery", |level, index: u32| {
            level.board.scenery = Scenery::ALL
                .get(index as usize)
                .copied()
                .unwrap_or_default();
        });
        imp.scenery
            .connect_selected_notify(move |row| edit(row.selected()));
        let row = imp.scenery.get();
        self.add_field(move |level| row.set_selected(level.board.scenery as u32));
    }

    fn bind_size_and_needs(&self) {
        let imp = self.imp();
        let as_u64 = |range: RangeInclusive<usize>| *range.start() as u64..=*range.end() as u64;
        self.bind_number(
            "columns",
            &imp.columns,
            (as_u64(Level::COLUMNS), 1),
            |level| level.board.columns() as u64,
            |level, count| level.resize(count as usize, level.board.rows()),
        );
        self.bind_number(
            "rows",
            &imp.rows,
            (as_u64(Level::ROWS), 1),
            |level| level.board.rows() as u64,
            |level, count| level.resize(level.board.columns(), count as usize),
        );
        self.bind_number(
            "needs",
            &imp.needs,
            (Level::NEEDS, 1),
            |level| level.terms.needs.into(),
            |level, needs| level.terms.needs = needs as u32,
        );
    }

    fn add_goals(&self) {
        for goal in Goal::ALL {
            self.add_switch(
                goal.id(),
                &words::goal(goal),
                move |level| level.terms.goals.contains(goal),
                move |level, is_on| level.terms.goals.set(goal, is_on),
            );
        }
        self.add_switch(
            "bag",
            &gettext("Deal one-way pieces"),
            |level| level.bag == Bag::WithOneWay,
            |level, is_on| level.bag = if is_on { Bag::WithOneWay } else { Bag::Plain },
        );
    }

    fn bind_timing_and_stars(&self) {
        fn stars(level: &Level) -> [i64; 2] {
            level.terms.star_scores.unwrap_or_default()
        }
        let imp = self.imp();
        self.bind_number(
            "delay",
            &imp.delay,
            (0..=*Level::DELAY_MS.end() / 1000, 1),
            |level| level.terms.delay_ms.unwrap_or(0) / 1000,
            |level, seconds| level.terms.delay_ms = Some(seconds * 1000),
        );
        self.bind_number(
            "tile",
            &imp.tile,
            (Level::TILE_MS, 100),
            |level| level.terms.tile_ms,
            |level, ms| level.terms.tile_ms = ms,
        );
        self.bind_number(
            "two stars",
            &imp.two_stars,
            (Level::STAR_SCORES, 100),
            |level| stars(level)[0] as u64,
            |level, score| {
                level.terms.star_scores = Some([score as i64, stars(level)[1].max(score as i64)])
            },
        );
        self.bind_number(
            "three stars",
            &imp.three_stars,
            (Level::STAR_SCORES, 100),
            |level| stars(level)[1] as u64,
            |level, score| {
                level.terms.star_scores = Some([stars(level)[0].min(score as i64), score as i64])
            },
        );
        for (count, row, spin) in [
            (2, &imp.two_stars_row, &imp.two_stars),
            (3, &imp.three_stars_row, &imp.three_stars),
        ] {
            row.set_title(&words::star_count(count));
            set_accessible_name(&**spin, &words::star_count(count));
        }
    }

    fn bind_number(
        &self,
        field: &'static str,
        spin: &gtk::SpinButton,
        (range, step): (RangeInclusive<u64>, u32),
        read: fn(&Level) -> u64,
        write: fn(&mut Level, u64),
    ) {
        spin.set_numeric(true);
        spin.set_range(*range.start() as f64, *range.end() as f64);
        spin.set_increments(step.into(), step.into());
        let edit = self.editing(field, write);
        spin.connect_value_changed(move |spin| edit(spin.value() as u64));
        self.imp().numbers.borrow_mut().push(spin.clone());
        let spin = spin.clone();
        self.add_field(move |level| spin.set_value(read(level) as f64));
    }

    fn add_switch(
        &self,
        field: &'static str,
        title: &str,
        read: impl Fn(&Level) -> bool + 'static,
        write: impl Fn(&mut Level, bool) + 'static,
    ) {
        let switch = gtk::Switch::builder().valign(gtk::Align::Center).build();
        set_accessible_name(&switch, title);
        let row = adw::ActionRow::builder()
            .title(title)
            .activatable_widget(&switch)
            .focusable(false)
            .build();
        row.add_suffix(&switch);
        self.imp().goals.add_row(&row);
        let edit = self.editing(field, write);
        switch.connect_active_notify(move |switch| edit(switch.is_active()));
        self.add_field(move |level| switch.set_active(read(level)));
    }

    fn add_field(&self, show: impl Fn(&Level) + 'static) {
        self.imp().fields.borrow_mut().push(Box::new(show));
    }

    /// What a field calls with its new value.
    fn editing<T: Clone, Write: Fn(&mut Level, T)>(
        &self,
        field: &'static str,
        write: Write,
    ) -> impl Fn(T) + use<T, Write> {
        let form = self.downgrade();
        move |value| {
            if let Some(form) = form.upgrade().filter(|form| !form.imp().is_showing.get())
                && let Some(edited) = form.imp().edited.get()
            {
                edited(field, &|level| write(level, value.clone()));
            }
        }
    }
}
