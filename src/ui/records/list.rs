//! A list of results, a page at a time, each with what can be done with its record.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use adw::prelude::*;
use glib::clone;

use super::invitation::invite;
use super::lines::{Line, Listing};
use crate::game::Setup;
use crate::i18n::{fill, gettext, number, pgettext};
use crate::model::Model;
use crate::storage::{Entry, Table};
use crate::ui::text::{list_whole_names, wrap_between_words};
use crate::ui::{
    boxed_list, children, compat, figure, name_button, name_row, picture, plaque, remove_children,
    replace_rows, say, set_action, set_icon_and_label, set_text, zoom,
};
use crate::words;

/// Ten years of days then open as quickly as one, and one switch has no long way to go.
const LINES_ON_A_PAGE: usize = 12;
/// In a narrower window a row keeps only the buttons that nothing else stands for.
const WIDTH_FOR_ALL_BUTTONS: i32 = 640;
/// The class of what then goes.
const EXTRA: &str = "extra";

pub struct RecordList {
    pub widget: gtk::Box,
    model: Weak<Model>,
    table_list: gtk::ListBox,
    table_choice: adw::ComboRow,
    rows: gtk::ListBox,
    /// It stands in for the rows while there are none.
    welcome: gtk::Box,
    pager: gtk::Box,
    place: gtk::Label,
    /// The id of the high score that has just been earned.
    new_score: Option<u64>,
    tables: RefCell<Vec<Table>>,
    table: Cell<Option<Table>>,
    /// Which list is in view, and its page from 0.
    in_view: Cell<Option<(Listing, usize)>>,
    pages: Cell<usize>,
    shown: RefCell<Vec<Line>>,
}

impl RecordList {
    /// The high scores open on the list of a new one, or else on that of the game that was left.
    pub fn new(model: &Rc<Model>, new_score: Option<Entry>, left: Option<Setup>) -> Rc<Self> {
        let last_mode = || model.launcher.fresh_setup(model.preferences.last_mode());
        let table = Table::of(left.unwrap_or_else(last_mode));
        let list = Rc::new(Self {
            widget: plaque(),
            model: Rc::downgrade(model),
            // Translators: chooses which list of high scores to show.
            table_list: boxed_list(&gettext("Score List")),
            table_choice: adw::ComboRow::builder()
                .title(gettext("Score List"))
                .use_subtitle(true)
                .build(),
            rows: boxed_list(&words::records()),
            welcome: gtk::Box::builder()
                .orientation(gtk::Orientation::Vertical)
                .css_classes(["welcome"])
                .build(),
            pager: gtk::Box::builder()
                .halign(gtk::Align::Center)
                .css_classes(["pager"])
                .build(),
            place: gtk::Label::new(None),
            table: Some(new_score.as_ref().map_or(table, Entry::table)).into(),
            new_score: new_score.map(|entry| entry.id),
            tables: RefCell::default(),
            in_view: Cell::default(),
            pages: Cell::default(),
            shown: RefCell::default(),
        });
        list.assemble();
        list
    }

    fn assemble(self: &Rc<Self>) {
        self.table_list.append(&self.table_choice);
        list_whole_names(&self.table_choice);
        self.table_choice.connect_selected_notify(clone!(
            #[weak(rename_to = list)]
            self,
            move |choice| {
                // The tables are borrowed while their names are being changed.
                let tables = list.tables.try_borrow();
                let chosen = tables
                    .ok()
                    .and_then(|it| it.get(choice.selected() as usize).copied());
                if chosen.is_some() {
                    list.table.set(chosen);
                    list.show_page(Listing::HighScores, 0);
                }
            }
        ));
        let turn = |icon, name: String, is_onward| {
            let button = gtk::Button::new();
            set_icon_and_label(&button, icon, &name);
            button.connect_clicked(clone!(
                #[weak(rename_to = list)]
                self,
                move |_| list.turn_page(is_onward)
            ));
            button
        };
        self.pager.append(&turn(
            "go-previous-symbolic",
            gettext("Previous Page"),
            false,
        ));
        self.pager.append(&self.place);
        self.pager
            .append(&turn("go-next-symbolic", gettext("Next Page"), true));
        self.widget.append(&self.table_list);
        self.widget.append(&self.pager);
        self.widget.append(&self.rows);
        self.widget.append(&self.welcome);
    }

    pub fn show(&self, listing: Listing) {
        let in_view = self.in_view.get().filter(|(shown, _)| *shown == listing);
        self.offer_tables(listing);
        self.show_page(listing, in_view.map_or(0, |(_, page)| page));
    }

    /// The last page leads on to the first, so neither button ever goes dead under the focus.
    fn turn_page(&self, is_onward: bool) {
        if let Some((listing, page)) = self.in_view.get() {
            let pages = self.pages.get();
            self.show_page(
                listing,
                (page + if is_onward { 1 } else { pages - 1 }) % pages,
            );
            say(&self.widget, &self.place.label());
        }
    }

    fn offer_tables(&self, listing: Listing) {
        let all = self
            .model
            .upgrade()
            .map(|model| model.profile.scores().tables());
        let all = all.unwrap_or_default();
        (self.table_list).set_visible(listing == Listing::HighScores && !all.is_empty());
        let mut tables = self.tables.borrow_mut();
        if *tables != all {
            let place = all.iter().position(|it| Some(*it) == self.table.get());
            let names = gtk::StringList::from_iter(all.iter().copied().map(words::table_name));
            self.table_choice.set_model(Some(&names));
            self.table_choice.set_selected(place.unwrap_or(0) as u32);
            self.table.set(all.get(place.unwrap_or(0)).copied());
            *tables = all;
        }
    }

    fn show_page(&self, listing: Listing, page: usize) {
        let Some(model) = self.model.upgrade() else {
            return;
        };
        let range = page * LINES_ON_A_PAGE..(page + 1) * LINES_ON_A_PAGE;
        let (mut lines, count) = listing.lines(&model.profile, self.table.get(), range);
        if lines.is_empty() && page > 0 {
            return self.show_page(listing, 0);
        }
        for line in &mut lines {
            line.is_new = line.record.is_some() && line.record == self.new_score;
        }
        let before = self.in_view.replace(Some((listing, page)));
        if before.is_none_or(|(shown, _)| shown != listing) {
            let (text, mode) = listing.invitation();
            remove_children(&self.welcome);
            invite(&self.welcome, None, text, (&gettext("_Play"), mode));
        }
        self.pages.set(count.div_ceil(LINES_ON_A_PAGE).max(1));
        self.pager.set_visible(self.pages.get() > 1);
        set_text(&self.place, &words::place_among(page + 1, self.pages.get()));
        self.welcome.set_visible(lines.is_empty());
        self.rows.set_visible(!lines.is_empty());
        if *self.shown.borrow() != lines {
            replace_rows(&self.rows, lines.iter().map(row));
            self.shown.replace(lines);
            compat::fix_accessible_labels(self.rows.upcast_ref());
        }
    }
}

fn row(line: &Line) -> adw::ActionRow {
    let row = adw::ActionRow::builder().use_markup(false).build();
    row.set_title(&line.title);
    row.set_subtitle(&line.details);
    wrap_between_words(row.upcast_ref());
    name_row(&row, &spoken(line));
    line.rank
        .inspect(|rank| row.add_prefix(&figure(&number(*rank))));

    let points = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .css_classes(["heading"])
        .build();
    points.append(&figure(&line.score));
    if line.is_new {
        row.add_css_class("new-score");
        let badge = gtk::Label::builder()
            .label(pgettext("high score", "New"))
            .css_classes(["caption-heading", "accent"]);
        points.append(&badge.build());
    }
    row.add_suffix(&points);
    if let Some(id) = line.record {
        row.set_activatable(true);
        set_action(&row, "win.watch-score", Some(id.into()));
        row.add_suffix(&buttons(line, id));
    }
    row
}

fn spoken(line: &Line) -> String {
    let Some(rank) = line.rank else {
        return words::sentences([&line.title, &line.score, &line.details].map(String::clone));
    };
    fill(
        // Translators: a high score for a screen reader. The details are its level, date and settings.
        gettext("Place {rank}, {name}, score {score}. {details}"),
        &[
            ("rank", &number(rank)),
            ("name", &line.title),
            ("score", &line.score),
            ("details", &line.details),
        ],
    )
}

fn buttons(line: &Line, id: u64) -> gtk::Box {
    let buttons = gtk::Box::builder().valign(gtk::Align::Center).build();
    let add = |action| {
        let button = gtk::Button::builder().has_frame(false).build();
        set_action(&button, action, Some(id.into()));
        buttons.append(&button);
        button
    };
    let watch = add("win.watch-score");
    set_icon_and_label(
        &watch,
        "media-playback-start-symbolic",
        &gettext("Watch Replay"),
    );
    watch.add_css_class(EXTRA);
    if line.can_be_raced {
        // Translators: a verb: play against the ghost of this result. Keep it short.
        let name = pgettext("verb", "Race");
        let label = gtk::Label::new(Some(&name));
        let content = gtk::Box::builder().css_classes(["race"]).build();
        content.append(&picture::ghost());
        content.append(&label);
        let race = add("win.race-record");
        race.set_child(Some(&content));
        compat::set_tooltip(&race, &name);
        name_button(&race, &name);
        label.add_css_class(EXTRA);
        let copy = add("win.challenge-with-record");
        set_icon_and_label(&copy, "edit-copy-symbolic", &gettext("Copy Challenge"));
    }
    if line.rank.is_some() {
        let export = add("win.export-score");
        set_icon_and_label(&export, "document-save-symbolic", &gettext("Export Replay"));
        export.add_css_class(EXTRA);
    }
    compat::add_breakpoint(
        &buttons,
        |size| zoom::unzoomed(size).width >= WIDTH_FOR_ALL_BUTTONS,
        |buttons, has_room| show_extras(buttons.upcast_ref(), has_room),
    );
    buttons
}

fn show_extras(widget: &gtk::Widget, are_shown: bool) {
    if widget.has_css_class(EXTRA) {
        widget.set_visible(are_shown);
    }
    children(widget).for_each(|child| show_extras(&child, are_shown));
}
