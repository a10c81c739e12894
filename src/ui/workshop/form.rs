//! All of a level that is not painted: its name, size, scenery, goals, timing and stars.

use std::ops::RangeInclusive;
use std::rc::{Rc, Weak};

use adw::prelude::*;

use super::boxed_list;
use super::editor::Editor;
use crate::game::{Bag, Goal, Level, Scenery};
use crate::i18n::gettext;
use crate::ui::set_accessible_name;
use crate::words;

type Show = Box<dyn Fn(&Level)>;

pub struct Form {
    pub list: gtk::ListBox,
    editor: Weak<Editor>,
    /// For each field, what puts the level's value in it.
    fields: Vec<Show>,
}

impl Form {
    pub fn new(editor: &Weak<Editor>) -> Self {
        let mut form = Self {
            list: boxed_list(&gettext("Level")),
            editor: editor.clone(),
            fields: Vec::new(),
        };
        let wide = |range: RangeInclusive<usize>| *range.start() as u64..=*range.end() as u64;
        let rows = [
            form.name().upcast::<gtk::Widget>(),
            form.number(
                "columns",
                &gettext("Columns"),
                (wide(Level::COLUMNS), 1),
                |level| level.board.columns() as u64,
                |level, count| level.resize(count as usize, level.board.rows()),
            )
            .upcast(),
            form.number(
                "rows",
                &gettext("Rows"),
                (wide(Level::ROWS), 1),
                |level| level.board.rows() as u64,
                |level, count| level.resize(level.board.columns(), count as usize),
            )
            .upcast(),
            form.scenery().upcast(),
            form.number(
                "needs",
                &gettext("Needs"),
                (Level::NEEDS, 1),
                |level| level.terms.needs.into(),
                |level, needs| level.terms.needs = needs as u32,
            )
            .upcast(),
            form.goals().upcast(),
            form.timing_and_stars().upcast(),
        ];
        rows.iter().for_each(|row| form.list.append(row));
        form
    }

    pub fn show(&self, level: &Level) {
        self.fields.iter().for_each(|show| show(level));
    }

    fn goals(&mut self) -> adw::ExpanderRow {
        let group = adw::ExpanderRow::builder()
            .title(gettext("Goals and Pieces"))
            .build();
        for goal in Goal::ALL {
            group.add_row(&self.switch(
                goal.id(),
                &words::goal(goal),
                move |level| level.terms.goals.contains(goal),
                move |level, is_on| level.terms.goals.set(goal, is_on),
            ));
        }
        group.add_row(&self.switch(
            "bag",
            &gettext("Deal one-way pieces"),
            |level| level.bag == Bag::WithOneWay,
            |level, is_on| level.bag = if is_on { Bag::WithOneWay } else { Bag::Plain },
        ));
        group
    }

    fn timing_and_stars(&mut self) -> adw::ExpanderRow {
        fn stars(level: &Level) -> [i64; 2] {
            level.terms.star_scores.unwrap_or_default()
        }
        let group = adw::ExpanderRow::builder()
            .title(gettext("Timing and Stars"))
            .build();
        for row in [
            self.number(
                "delay",
                &gettext("Delay, in seconds"),
                (0..=*Level::DELAY_MS.end() / 1000, 1),
                |level| level.terms.delay_ms.unwrap_or(0) / 1000,
                |level, seconds| level.terms.delay_ms = Some(seconds * 1000),
            ),
            self.number(
                "tile",
                &gettext("Milliseconds a cell"),
                (Level::TILE_MS, 100),
                |level| level.terms.tile_ms,
                |level, ms| level.terms.tile_ms = ms,
            ),
            self.number(
                "two stars",
                &words::star_count(2),
                (Level::STAR_SCORES, 100),
                |level| stars(level)[0] as u64,
                |level, score| {
                    level.terms.star_scores =
                        Some([score as i64, stars(level)[1].max(score as i64)])
                },
            ),
            self.number(
                "three stars",
                &words::star_count(3),
                (Level::STAR_SCORES, 100),
                |level| stars(level)[1] as u64,
                |level, score| {
                    level.terms.star_scores =
                        Some([stars(level)[0].min(score as i64), score as i64])
                },
            ),
        ] {
            group.add_row(&row);
        }
        group
    }

    fn name(&mut self) -> adw::ActionRow {
        let entry = gtk::Entry::builder()
            .max_length(Level::LONGEST_NAME as i32)
            .width_chars(12)
            .hexpand(true)
            .build();
        let edit = self.editing("name", |level, name: glib::GString| level.rename(&name));
        entry.connect_changed(move |entry| edit(entry.text()));
        let row = row(&gettext("Name"), &entry);
        self.fields.push(Box::new(move |level| {
            // A space that has just been typed is not yet part of the name.
            if !entry
                .text()
                .split_whitespace()
                .eq(level.name.split_whitespace())
            {
                entry.set_text(&level.name);
            }
        }));
        row
    }

    fn scenery(&mut self) -> adw::ComboRow {
        let names: gtk::StringList = Scenery::ALL.into_iter().map(words::scenery_name).collect();
        let row = adw::ComboRow::builder()
            .title(gettext("Scenery"))
            .model(&names)
            .build();
        let edit = self.editing("scenery", |level, index: u32| {
            level.board.scenery = Scenery::ALL
                .get(index as usize)
                .copied()
                .unwrap_or_default()
        });
        row.connect_selected_notify(move |row| edit(row.selected()));
        let shown = row.clone();
        self.fields.push(Box::new(move |level| {
            shown.set_selected(level.board.scenery as u32)
        }));
        row
    }

    fn number(
        &mut self,
        field: &'static str,
        title: &str,
        (range, step): (RangeInclusive<u64>, u32),
        read: fn(&Level) -> u64,
        write: fn(&mut Level, u64),
    ) -> adw::ActionRow {
        let spin =
            gtk::SpinButton::with_range(*range.start() as f64, *range.end() as f64, step.into());
        spin.set_increments(step.into(), step.into());
        let edit = self.editing(field, write);
        spin.connect_value_changed(move |spin| edit(spin.value() as u64));
        let row = row(title, &spin);
        self.fields
            .push(Box::new(move |level| spin.set_value(read(level) as f64)));
        row
    }

    fn switch(
        &mut self,
        field: &'static str,
        title: &str,
        read: impl Fn(&Level) -> bool + 'static,
        write: impl Fn(&mut Level, bool) + 'static,
    ) -> adw::ActionRow {
        let (switch, edit) = (gtk::Switch::new(), self.editing(field, write));
        switch.connect_active_notify(move |switch| edit(switch.is_active()));
        let row = row(title, &switch);
        self.fields
            .push(Box::new(move |level| switch.set_active(read(level))));
        row
    }

    /// What a field calls with its new value.
    fn editing<T, Write: Fn(&mut Level, T)>(
        &self,
        field: &'static str,
        write: Write,
    ) -> impl Fn(T) + use<T, Write> {
        let editor = self.editor.clone();
        move |value| {
            _ = editor
                .upgrade()
                .map(|editor: Rc<Editor>| editor.edit(field, |level| write(level, value)))
        }
    }
}

fn row(title: &str, control: &impl IsA<gtk::Widget>) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .title(title)
        .activatable_widget(control)
        .focusable(false)
        .build();
    control.set_valign(gtk::Align::Center);
    set_accessible_name(control.upcast_ref::<gtk::Widget>(), title);
    row.add_suffix(control);
    row
}
