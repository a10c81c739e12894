//! All of a level that is not painted: its name, size, scenery, goals, timing, stars and feat,
//! or a puzzle's tray.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::RangeInclusive;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Bag, Draft, Feat, FeatKind, Goal, Level, Piece, Scenery, Supply, Tray};
use crate::i18n::{gettext, pgettext};
use crate::paint::Look;
use crate::ui::text::list_whole_names;
use crate::ui::{boxed_list, picture, set_accessible_name};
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

    /// Shows seconds, for a range and a step in milliseconds.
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

    #[derive(Default)]
    pub struct LevelForm {
        pub tray: adw::ExpanderRow,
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
        }
    }

    impl ObjectImpl for LevelForm {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().add_rows();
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

    pub fn shows_a_tray(&self) -> bool {
        self.imp().tray.get_visible()
    }

    fn add_rows(&self) {
        let tray = self.imp().tray.clone();
        tray.set_title(&gettext("Tray"));
        tray.set_use_markup(false);
        Piece::ALL
            .into_iter()
            .for_each(|piece| tray.add_row(&self.piece_row(piece)));
        let [columns, rows, needs] = self.size_rows();
        let goals = expander(
            &gettext("Goals and Pieces"),
            Goal::ALL.map(|it| self.goal_row(it)),
        );
        let bag = self.bag_row();
        goals.add_row(&bag);
        let timing = expander(&gettext("Timing and Stars"), self.timing_rows());
        let has_tray = |level: &Level| matches!(level.terms.supply, Supply::Tray(_));
        // Translators: a switch that makes a level a puzzle.
        let puzzle = self.switch_row(&gettext("Puzzle"), has_tray, |draft, _| {
            draft.switch_supply()
        });

        let list = boxed_list(&gettext("Level"));
        list.append(&tray);
        for row in [
            self.name_row(),
            columns,
            rows,
            self.scenery_row().upcast(),
            puzzle,
        ] {
            list.append(&row);
        }
        list.append(&needs);
        list.append(&goals);
        list.append(&timing);
        let feat = self.feat_row();
        list.append(&feat);
        list.append(&self.feat_number_row());
        self.set_child(Some(&list));

        let for_a_race: [gtk::Widget; 4] =
            [bag.upcast(), needs.upcast(), timing.upcast(), feat.upcast()];
        self.add_field(move |level| {
            for_a_race
                .iter()
                .for_each(|row| row.set_visible(!has_tray(level)));
            tray.set_visible(has_tray(level));
            tray.set_subtitle(&words::pieces_in_tray(level.terms.supply.tray()));
        });
    }

    fn name_row(&self) -> adw::ActionRow {
        let entry = gtk::Entry::builder()
            .max_length(Level::LONGEST_NAME as i32)
            .width_chars(12)
            .hexpand(true)
            .build();
        let row = field_row(&gettext("Name"), &entry);
        let edit = self
            .editing(|draft, name: glib::GString| draft.edit("name", |level| level.rename(&name)));
        entry.connect_changed(move |entry| edit(entry.text()));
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
        row
    }

    fn scenery_row(&self) -> adw::ComboRow {
        self.choice_row(
            &gettext("Scenery"),
            Scenery::ALL.map(|it| (it, words::scenery_name(it))).into(),
            |level| level.board.scenery,
            |draft, scenery| draft.edit("scenery", |level| level.board.scenery = scenery),
        )
    }

    /// A row that chooses one of `choices`, each of which has its name.
    fn choice_row<T: Copy + PartialEq + 'static>(
        &self,
        title: &str,
        choices: Vec<(T, String)>,
        read: fn(&Level) -> T,
        write: fn(&mut Draft, T),
    ) -> adw::ComboRow {
        let (values, names): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        let names = gtk::StringList::from_iter(names);
        let row = adw::ComboRow::builder().title(title).model(&names).build();
        let (edit, offered) = (self.editing(write), values.clone());
        row.connect_selected_notify(move |row| {
            offered
                .get(row.selected() as usize)
                .inspect(|it| edit(**it));
        });
        let shown = row.clone();
        self.add_field(move |level| {
            let place = values.iter().position(|it| *it == read(level));
            shown.set_selected(place.unwrap_or(0) as u32);
        });
        row
    }

    fn size_rows(&self) -> [adw::ActionRow; 3] {
        let as_u64 = |range: RangeInclusive<usize>| *range.start() as u64..=*range.end() as u64;
        let columns = self.number_row(
            &gettext("Columns"),
            Scale::whole(as_u64(Level::COLUMNS), 1),
            |level| level.board.columns() as u64,
            |draft, count| draft.resize(count as usize, draft.level().board.rows()),
        );
        let rows = self.number_row(
            &gettext("Rows"),
            Scale::whole(as_u64(Level::ROWS), 1),
            |level| level.board.rows() as u64,
            |draft, count| draft.resize(draft.level().board.columns(), count as usize),
        );
        let needs = self.number_row(
            &gettext("Pieces to Join"),
            Scale::whole(Level::NEEDS, 1),
            |level| level.terms.needs.into(),
            |draft, needs| draft.edit("needs", |level| level.terms.needs = needs as u32),
        );
        [columns, rows, needs]
    }

    fn goal_row(&self, goal: Goal) -> adw::ActionRow {
        self.switch_row(
            &words::goal(goal),
            move |level| level.terms.goals.contains(goal),
            move |draft, is_on| draft.edit(goal.id(), |level| level.terms.goals.set(goal, is_on)),
        )
    }

    fn bag_row(&self) -> adw::ActionRow {
        self.switch_row(
            &gettext("Deal one-way pieces"),
            |level| level.terms.supply.bag() == Some(Bag::WithOneWay),
            |draft, is_on| {
                let bag = if is_on { Bag::WithOneWay } else { Bag::Plain };
                draft.edit("bag", |level| level.terms = level.terms.dealing_from(bag));
            },
        )
    }

    fn feat_row(&self) -> adw::ComboRow {
        // Translators: a level has no feat.
        let none = pgettext("feat", "None");
        let kinds = FeatKind::ALL.map(|kind| (Some(kind), words::feat_kind(kind)));
        let row = self.choice_row(
            &words::feat_caption(),
            [(None, none)].into_iter().chain(kinds).collect(),
            |level| level.terms.feat.map(Feat::kind),
            |draft, kind| {
                let feat = kind.map(|kind| Feat::usual(kind, draft.level().terms.needs));
                draft.edit("feat", |level| level.terms.feat = feat);
            },
        );
        row.set_use_subtitle(true);
        list_whole_names(&row);
        row
    }

    fn feat_number_row(&self) -> adw::ActionRow {
        let row = self.number_row(
            // Translators: the number in a feat, as in “Make 3 crossings”.
            &gettext("How Many"),
            Scale::whole(Feat::NUMBERS, 1),
            |level| level.terms.feat.map_or(1, Feat::number).into(),
            |draft, number| {
                let feat = draft.level().terms.feat;
                let feat = feat.map(|feat| Feat::new(feat.kind(), number as u32));
                draft.edit("feat’s number", |level| level.terms.feat = feat);
            },
        );
        let shown = row.clone();
        self.add_field(move |level| {
            let feat = level.terms.feat.filter(|feat| feat.kind().has_number());
            shown.set_visible(feat.is_some());
            shown.set_subtitle(&feat.map(words::feat).unwrap_or_default());
        });
        row
    }

    /// How many of one kind of piece the tray has.
    fn piece_row(&self, piece: Piece) -> adw::ActionRow {
        let row = self.number_row(
            &words::piece_name(piece),
            Scale::whole(0..=*Tray::SIZES.end(), 1),
            move |level| level.terms.supply.tray().count(piece).into(),
            move |draft, count| {
                let tray = draft.level().terms.supply.tray().with_count(piece, count);
                draft.edit("tray", |level| level.set_tray(tray));
            },
        );
        let picture = picture::icon(move |pen| pen.tile(Look::loose(piece)));
        picture.add_css_class("sample");
        row.add_prefix(&picture);
        row
    }

    fn timing_rows(&self) -> [adw::ActionRow; 4] {
        fn stars(level: &Level) -> [i64; 2] {
            level.terms.star_scores.unwrap_or_default()
        }
        let delay = self.number_row(
            &gettext("Delay, in seconds"),
            Scale::seconds(Level::DELAY_MS, 1000),
            |level| level.terms.delay_ms.unwrap_or(0),
            |draft, ms| draft.edit("delay", |level| level.terms.delay_ms = Some(ms)),
        );
        let tile = self.number_row(
            &gettext("Seconds a cell"),
            Scale::seconds(Level::TILE_MS, 200),
            |level| level.terms.tile_ms,
            |draft, ms| draft.edit("tile", |level| level.terms.tile_ms = ms),
        );
        let two_stars = self.number_row(
            &words::star_count(2),
            Scale::whole(Level::STAR_SCORES, 100),
            |level| stars(level)[0] as u64,
            |draft, score| {
                let scores = [score as i64, stars(draft.level())[1].max(score as i64)];
                draft.edit("two stars", |level| level.terms.star_scores = Some(scores));
            },
        );
        let three_stars = self.number_row(
            &words::star_count(3),
            Scale::whole(Level::STAR_SCORES, 100),
            |level| stars(level)[1] as u64,
            |draft, score| {
                let scores = [stars(draft.level())[0].min(score as i64), score as i64];
                draft.edit("three stars", |level| {
                    level.terms.star_scores = Some(scores)
                });
            },
        );
        [delay, tile, two_stars, three_stars]
    }

    fn number_row(
        &self,
        title: &str,
        scale: Scale,
        read: impl Fn(&Level) -> u64 + 'static,
        write: impl Fn(&mut Draft, u64) + 'static,
    ) -> adw::ActionRow {
        let spin = gtk::SpinButton::builder().build();
        let row = field_row(title, &spin);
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
        leave_the_wheel_to_the_page(&spin);
        let edit = self.editing(write);
        spin.connect_value_changed(move |spin| edit((spin.value() * unit).round() as u64));
        self.imp().numbers.borrow_mut().push(spin.clone());
        self.add_field(move |level| spin.set_value(shown(read(level))));
        row
    }

    fn switch_row(
        &self,
        title: &str,
        read: impl Fn(&Level) -> bool + 'static,
        write: impl Fn(&mut Draft, bool) + 'static,
    ) -> adw::ActionRow {
        let switch = gtk::Switch::new();
        let row = field_row(title, &switch);
        let edit = self.editing(write);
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

fn field_row(
    title: &str,
    control: &(impl IsA<gtk::Widget> + IsA<gtk::Accessible>),
) -> adw::ActionRow {
    control.set_valign(gtk::Align::Center);
    set_accessible_name(control, title);
    let row = adw::ActionRow::builder()
        .title(title)
        .activatable_widget(control)
        .focusable(false)
        .build();
    row.add_suffix(control);
    row
}

fn expander(title: &str, rows: impl IntoIterator<Item = adw::ActionRow>) -> adw::ExpanderRow {
    let expander = adw::ExpanderRow::builder().title(title).build();
    rows.into_iter().for_each(|row| expander.add_row(&row));
    expander
}

/// A field that passes under the pointer while the page scrolls must not change.
fn leave_the_wheel_to_the_page(spin: &gtk::SpinButton) {
    let controllers = spin.observe_controllers();
    let wheels = controllers.iter::<glib::Object>().flatten();
    for wheel in wheels.filter_map(|it| it.downcast::<gtk::EventControllerScroll>().ok()) {
        wheel.set_propagation_phase(gtk::PropagationPhase::None);
    }
}
