//! The first part of the Records page: the totals, the chart, and challenges.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use glib::clone;

use super::chart::chart;
use super::invitation::invite;
use crate::game::planner::yardsticks;
use crate::game::{Ghost, Mode, campaign};
use crate::i18n::{gettext, number};
use crate::model::Model;
use crate::storage::{Career, Sample};
use crate::ui::choice_buttons::local_choices;
use crate::ui::even_grid::EvenGrid;
use crate::ui::text::wrap_between_words;
use crate::ui::{
    boxed_list, compat, note_wrapping_text, paragraph, plaque, remove_children, replace_rows,
    set_accessible_description, set_accessible_name, set_action, wrapping_button,
};
use crate::words;

const MOST_PLAYED: usize = 6;

pub struct Overview {
    pub widget: gtk::Box,
    welcome: gtk::Box,
    totals: gtk::Box,
    chart: gtk::Box,
    challenge_plaque: gtk::Box,
    challenges: gtk::ListBox,
    mode: Cell<Mode>,
    shown_totals: RefCell<Vec<[String; 2]>>,
    shown_chart: RefCell<Option<(Mode, Vec<Sample>)>>,
    /// The id of each one's ghost, and its words.
    shown_challenges: RefCell<Vec<(u64, [String; 2])>>,
}

impl Overview {
    pub fn new(model: &Rc<Model>) -> Rc<Self> {
        let column = || gtk::Box::new(gtk::Orientation::Vertical, 0);
        let overview = Rc::new(Self {
            widget: column(),
            welcome: welcome(),
            totals: plaque(),
            chart: column(),
            challenge_plaque: plaque(),
            challenges: boxed_list(&gettext("Challenges")),
            mode: first_mode(model).into(),
            shown_totals: RefCell::default(),
            shown_chart: RefCell::default(),
            shown_challenges: RefCell::default(),
        });
        let chosen = clone!(
            #[weak]
            overview,
            #[weak]
            model,
            move |mode| {
                overview.mode.set(mode);
                overview.refresh(&model);
            }
        );
        let name = gettext("Your Results");
        let modes = yardsticks().map(|(mode, _)| (words::mode_name(mode), mode));
        let results = plaque();
        results.append(&local_choices(&name, modes, overview.mode.get(), chosen));
        results.append(&overview.chart);
        overview.fill_challenge_plaque();
        overview.totals.set_focusable(true);
        overview.widget.add_css_class("overview");
        for part in [
            &overview.welcome,
            &overview.totals,
            &results,
            &overview.challenge_plaque,
        ] {
            overview.widget.append(part);
        }
        overview
    }

    fn fill_challenge_plaque(&self) {
        let paste = wrapping_button(&gettext("Paste a Challenge"), "win.paste-level");
        paste.set_halign(gtk::Align::Center);
        set_accessible_description(&paste, &words::how_to_challenge());
        let plaque = &self.challenge_plaque;
        plaque.append(&paragraph(&gettext("Challenges"), "heading"));
        plaque.append(&paragraph(&words::how_to_challenge(), "body"));
        plaque.append(&self.challenges);
        plaque.append(&paste);
    }

    pub fn refresh(&self, model: &Model) {
        let career = model.profile.career();
        self.welcome.set_visible(career.games == 0);
        self.totals.set_visible(career.games > 0);
        self.show_totals(totals(&career, model));
        self.show_chart(&career);
        self.show_challenges(model);
        compat::fix_accessible_labels(self.widget.upcast_ref());
    }

    fn show_totals(&self, totals: Vec<[String; 2]>) {
        if self.shown_totals.replace(totals.clone()) == totals {
            return;
        }
        remove_children(&self.totals);
        for some in totals.chunks(4) {
            let row: EvenGrid = glib::Object::new();
            for [caption, value] in some {
                let total = gtk::Box::new(gtk::Orientation::Vertical, 0);
                total.add_css_class("total");
                total.append(&paragraph(value, "title-2"));
                total.append(&paragraph(caption, "caption"));
                row.append(&total);
            }
            self.totals.append(&row);
        }
        let said = totals
            .iter()
            .map(|[caption, value]| words::named_value(caption, value));
        set_accessible_name(&self.totals, &words::sentences(said));
        note_wrapping_text(&self.totals);
    }

    fn show_chart(&self, career: &Career) {
        let mode = self.mode.get();
        let wanted = Some((mode, career.results_in(mode).to_vec()));
        if self.shown_chart.replace(wanted.clone()) != wanted
            && let Some((_, players)) = yardsticks().find(|(other, _)| *other == mode)
        {
            remove_children(&self.chart);
            self.chart
                .append(&chart(mode, career.results_in(mode), players));
            note_wrapping_text(&self.chart);
        }
    }

    /// Those that are begun come first, and then the latest that were played.
    fn show_challenges(&self, model: &Model) {
        let line = |ghost: &Ghost, details: [String; 2]| {
            (
                ghost.id,
                [words::board_of(ghost), words::list(details.map(Some))],
            )
        };
        let saved = model.profile.saved_challenges();
        let begun = saved.iter().filter_map(|game| game.challenger());
        let mut lines =
            Vec::from_iter(begun.map(|it| line(it, [gettext("In progress"), words::to_beat(it)])));
        for (ours, theirs) in model
            .profile
            .progress()
            .exchanges()
            .played()
            .take(MOST_PLAYED)
        {
            let decision = words::decision(ours.finish.against(&theirs), theirs.rival);
            let ours =
                words::named_value(&words::you(), &words::finish(ours.finish, ours.contest()));
            if lines.iter().all(|(id, _)| *id != theirs.id) {
                lines.push(line(&theirs, [decision, ours]));
            }
        }
        self.challenges.set_visible(!lines.is_empty());
        if self.shown_challenges.replace(lines.clone()) != lines {
            // They go above the chart, which would push them out of view.
            (self.widget).reorder_child_after(&self.challenge_plaque, Some(&self.totals));
            replace_rows(&self.challenges, lines.into_iter().map(challenge_row));
        }
    }
}

/// The mode last played if it has results, and otherwise the first that has.
fn first_mode(model: &Model) -> Mode {
    let career = model.profile.career();
    let charted = yardsticks().map(|(mode, _)| mode);
    let mut modes = [model.preferences.last_mode()].into_iter().chain(charted);
    let found = modes.find(|mode| !career.results_in(*mode).is_empty());
    found.unwrap_or(Mode::Campaign)
}

fn welcome() -> gtk::Box {
    let title = gettext("Your First Record Is Waiting");
    let text = gettext(
        "Every best result is kept here, to watch again, to race as a ghost, or to send to a friend.",
    );
    let play = gettext("_Start the Campaign");
    let welcome = plaque();
    invite(&welcome, Some(title), text, (&play, Mode::Campaign));
    welcome
}

/// Each with its caption.
fn totals(career: &Career, model: &Model) -> Vec<[String; 2]> {
    let progress = model.profile.progress();
    let levels = campaign::LAST_LEVEL as usize;
    let feats = (1..=campaign::LAST_LEVEL).filter(|level| progress.has_done_feat(*level));
    let days = progress.days().filter(|(_, best)| best.won);
    vec![
        // Translators: these are captions of totals, on the Records page. Keep them short.
        [gettext("Games played"), number(career.games)],
        [gettext("Pieces laid"), number(career.pieces_laid)],
        [gettext("Longest pipe"), number(career.longest_pipe)],
        [words::crossings_caption(), number(career.crossings)],
        [
            gettext("Stars"),
            words::place_among(progress.all_stars() as usize, 3 * levels),
        ],
        [gettext("Feats"), words::place_among(feats.count(), levels)],
        [gettext("Days won"), number(days.count() as u32)],
        [
            gettext("Puzzles solved"),
            number(progress.puzzles().count()),
        ],
    ]
}

fn challenge_row((id, [title, details]): (u64, [String; 2])) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .build();
    row.set_title(&title);
    row.set_subtitle(&details);
    wrap_between_words(row.upcast_ref());
    row.add_suffix(&gtk::Image::from_icon_name("go-next-symbolic"));
    set_action(&row, "win.open-challenge", Some(id.into()));
    row
}
