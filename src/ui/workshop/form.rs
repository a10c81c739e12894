//! All of a level that is not painted: its name, size, scenery, goals, timing and stars,
//! or a puzzle's tray.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::RangeInclusive;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Bag, Draft, Goal, Level, Piece, Scenery, Supply, Tray};
use crate::i18n::gettext;
use crate::paint::Look;
use crate::ui::{picture, set_accessible_name};
use crate::words;

/// Is given the change that the player has made in a field.
type Edited = Box<dyn Fn(&dyn Fn(&mut Draft))>;
/// Puts a level's value in one field.
type ShowField = Box<dyn Fn(&Level)>;

/// How a field shows one of the level's numbers.
struct Scale {
    range: RangeInclusive<u64>,
    step: u64,
    /// How many of the level's units make one of the field's.
    unit: f64,
    digits: u32,
}

impl Scale {
    fn whole(range: RangeInclusive<u64>, step: u64) -> Self {
        Self {
            range,
            step,
            unit: 1.0,
            digits: 0,
        }
    }

    /// For milliseconds.
    fn seconds(range: RangeInclusive<u64>, step: u64) -> Self {
        Self {
            range,
            step,
            unit: 1000.0,
            digits: 1,
        }
    }
}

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
        pub puzzle_switch: TemplateChild<gtk::Switch>,
        #[template_child]
        pub tray: TemplateChild<adw::ExpanderRow>,
        #[template_child]
        pub needs_row: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub needs: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub timing: TemplateChild<adw::ExpanderRow>,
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
            form.add_supply();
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
    pub fn connect_edited(&self, edited: impl Fn(&dyn Fn(&mut Draft)) + 'static) {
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
        // Any other would be rounded to the digits that it shows.
        let has_focus = |spin: &&gtk::SpinButton| spin.focus_child().is_some();
        numbers
            .iter()
            .filter(has_focus)
            .for_each(gtk::SpinButton::update);
    }

    fn bind_name_and_scenery(&self) {
        let imp = self.imp();
        imp.name.set_max_length(Level::LONGEST_NAME as i32);
        let edit = self
            .editing(|draft, name: glib::GString| draft.edit("name", |level| level.rename(&name)));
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
        let edit = self.editing(|draft, index: u32| {
            let scenery = Scenery::ALL
                .get(index as usize)
                .copied()
                .unwrap_or_default();
            draft.edit("scenery", |level| level.board.scenery = scenery);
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
            &imp.columns,
            Scale::whole(as_u64(Level::COLUMNS), 1),
            |level| level.board.columns() as u64,
            |draft, count| draft.resize(count as usize, draft.level().board.rows()),
        );
        self.bind_number(
            &imp.rows,
            Scale::whole(as_u64(Level::ROWS), 1),
            |level| level.board.rows() as u64,
            |draft, count| draft.resize(draft.level().board.columns(), count as usize),
        );
        self.bind_number(
            &imp.needs,
            Scale::whole(Level::NEEDS, 1),
            |level| level.terms.needs.into(),
            |draft, needs| draft.edit("needs", |level| level.terms.needs = needs as u32),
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
    }

    /// Adds the rows that only a race has, and those that only a puzzle has.
    fn add_supply(&self) {
        let bag_row = self.add_switch(
            "bag",
            &gettext("Deal one-way pieces"),
            |level| level.terms.supply.bag() == Some(Bag::WithOneWay),
            |level, is_on| {
                let bag = if is_on { Bag::WithOneWay } else { Bag::Plain };
                level.terms = level.terms.dealing_from(bag);
            },
        );
        let imp = self.imp();
        let for_a_race: [gtk::Widget; 3] = [
            bag_row.upcast(),
            imp.needs_row.get().upcast(),
            imp.timing.get().upcast(),
        ];
        let edit = self.editing(|draft, ()| draft.switch_supply());
        imp.puzzle_switch.connect_active_notify(move |_| edit(()));
        let (switch, tray_row) = (imp.puzzle_switch.get(), imp.tray.get());
        self.add_field(move |level| {
            let has_tray = matches!(level.terms.supply, Supply::Tray(_));
            for_a_race.iter().for_each(|row| row.set_visible(!has_tray));
            switch.set_active(has_tray);
            tray_row.set_visible(has_tray);
            tray_row.set_subtitle(&words::pieces_in_tray(level.terms.supply.tray()));
        });
        for piece in Piece::ALL {
            imp.tray.add_row(&self.row_for(piece));
        }
    }

    pub fn shows_a_tray(&self) -> bool {
        self.imp().tray.get_visible()
    }

    /// How many of one kind of piece the tray has.
    fn row_for(&self, piece: Piece) -> adw::ActionRow {
        let name = words::piece_name(piece);
        let spin = gtk::SpinButton::builder()
            .valign(gtk::Align::Center)
            .build();
        set_accessible_name(&spin, &name);
        let picture = picture::icon(move |pen| pen.tile(Look::loose(piece)));
        picture.add_css_class("sample");
        let row = adw::ActionRow::builder()
            .title(name)
            .activatable_widget(&spin)
            .focusable(false)
            .build();
        row.add_prefix(&picture);
        row.add_suffix(&spin);
        self.bind_number(
            &spin,
            Scale::whole(0..=*Tray::SIZES.end(), 1),
            move |level| level.terms.supply.tray().count(piece).into(),
            move |draft, count| {
                let tray = draft.level().terms.supply.tray().with_count(piece, count);
                draft.edit("tray", |level| level.set_tray(tray));
            },
        );
        row
    }

    fn bind_timing_and_stars(&self) {
        fn stars(level: &Level) -> [i64; 2] {
            level.terms.star_scores.unwrap_or_default()
        }
        let imp = self.imp();
        self.bind_number(
            &imp.delay,
            Scale::seconds(Level::DELAY_MS, 1000),
            |level| level.terms.delay_ms.unwrap_or(0),
            |draft, ms| draft.edit("delay", |level| level.terms.delay_ms = Some(ms)),
        );
        self.bind_number(
            &imp.tile,
            Scale::seconds(Level::TILE_MS, 200),
            |level| level.terms.tile_ms,
            |draft, ms| draft.edit("tile", |level| level.terms.tile_ms = ms),
        );
        self.bind_number(
            &imp.two_stars,
            Scale::whole(Level::STAR_SCORES, 100),
            |level| stars(level)[0] as u64,
            |draft, score| {
                let scores = [score as i64, stars(draft.level())[1].max(score as i64)];
                draft.edit("two stars", |level| level.terms.star_scores = Some(scores));
            },
        );
        self.bind_number(
            &imp.three_stars,
            Scale::whole(Level::STAR_SCORES, 100),
            |level| stars(level)[1] as u64,
            |draft, score| {
                let scores = [stars(draft.level())[0].min(score as i64), score as i64];
                draft.edit("three stars", |level| {
                    level.terms.star_scores = Some(scores)
                });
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
        spin: &gtk::SpinButton,
        scale: Scale,
        read: impl Fn(&Level) -> u64 + 'static,
        write: impl Fn(&mut Draft, u64) + 'static,
    ) {
        let Scale {
            range,
            step,
            unit,
            digits,
        } = scale;
        let shown = move |value: u64| value as f64 / unit;
        spin.set_numeric(digits == 0);
        // As in a level's text, a point and a comma are both decimal marks.
        spin.connect_input(|spin| {
            spin.text()
                .trim()
                .replace(',', ".")
                .parse()
                .ok()
                .filter(|it: &f64| it.is_finite())
                .map(Ok)
        });
        spin.set_digits(digits);
        spin.set_range(shown(*range.start()), shown(*range.end()));
        let widest = format!("{:.*}", digits as usize, shown(*range.end()));
        spin.set_width_chars(widest.len() as i32);
        spin.set_increments(shown(step), shown(step));
        leave_the_wheel_to_the_page(spin);
        let edit = self.editing(write);
        spin.connect_value_changed(move |spin| edit((spin.value() * unit).round() as u64));
        self.imp().numbers.borrow_mut().push(spin.clone());
        let spin = spin.clone();
        self.add_field(move |level| spin.set_value(shown(read(level))));
    }

    fn add_switch(
        &self,
        field: &'static str,
        title: &str,
        read: impl Fn(&Level) -> bool + 'static,
        write: impl Fn(&mut Level, bool) + 'static,
    ) -> adw::ActionRow {
        let switch = gtk::Switch::builder().valign(gtk::Align::Center).build();
        set_accessible_name(&switch, title);
        let row = adw::ActionRow::builder()
            .title(title)
            .activatable_widget(&switch)
            .focusable(false)
            .build();
        row.add_suffix(&switch);
        self.imp().goals.add_row(&row);
        let edit = self.editing(move |draft, is_on| draft.edit(field, |level| write(level, is_on)));
        switch.connect_active_notify(move |switch| edit(switch.is_active()));
        self.add_field(move |level| switch.set_active(read(level)));
        row
    }

    fn add_field(&self, show: impl Fn(&Level) + 'static) {
        self.imp().fields.borrow_mut().push(Box::new(show));
    }

    /// What a field calls with its new value.
    fn editing<T: Clone, Write: Fn(&mut Draft, T)>(
        &self,
        write: Write,
    ) -> impl Fn(T) + use<T, Write> {
        let form = self.downgrade();
        move |value| {
            if let Some(form) = form.upgrade().filter(|form| !form.imp().is_showing.get())
                && let Some(edited) = form.imp().edited.get()
            {
                edited(&|draft| write(draft, value.clone()));
            }
        }
    }
}

/// A field that passes under the pointer while the page scrolls must not change.
fn leave_the_wheel_to_the_page(spin: &gtk::SpinButton) {
    let controllers = spin.observe_controllers();
    let wheels = controllers.iter::<glib::Object>().flatten();
    for wheel in wheels.filter_map(|it| it.downcast::<gtk::EventControllerScroll>().ok()) {
        wheel.set_propagation_phase(gtk::PropagationPhase::None);
    }
}
