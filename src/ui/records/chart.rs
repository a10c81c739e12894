//! The chart of a player's results in one mode, beside the built-in players'.

use gtk::prelude::*;

use crate::game::planner::Skill;
use crate::game::{Mode, Scenery};
use crate::i18n::gettext;
use crate::paint::Chart;
use crate::storage::Sample;
use crate::ui::even_grid::EvenGrid;
use crate::ui::{paragraph, picture, set_accessible_name};
use crate::words;

/// It takes the focus as a whole, and then says all that it shows.
pub fn chart(mode: Mode, samples: &[Sample], yardsticks: [i64; 3]) -> gtk::Box {
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .accessible_role(gtk::AccessibleRole::Group)
        .focusable(true)
        .css_classes(["chart"])
        .build();
    let [standing, figures] = words::trend(mode, samples, yardsticks);
    let caption = words::chart_caption(mode);
    column.append(&paragraph(&standing, "heading"));
    if !samples.is_empty() {
        column.append(&paragraph(&figures, "body"));
    }

    let chart = Chart {
        results: samples.iter().map(|sample| sample.mean()).collect(),
        yardsticks,
    };
    let area = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .css_classes(["plot"])
        .build();
    picture::paint_in_reading_order(&area, Scenery::Plain, move |pen, size| {
        pen.chart(&chart, size)
    });
    column.append(&area);
    let dates = [samples.first(), samples.last()].map(|it| it.map(|it| words::date(it.day)));
    column.append(&axis(&dates, &caption));

    let legend: EvenGrid = glib::Object::new();
    let players = Skill::ALL.map(|it| words::yardstick(mode, it, yardsticks[it as usize]));
    for (rank, player) in players.iter().enumerate() {
        let key = gtk::Box::builder()
            .halign(gtk::Align::Center)
            .css_classes(["legend"])
            .build();
        let ends = [(0.05, 0.5), (0.95, 0.5)];
        key.append(&picture::icon(move |pen| pen.yardstick(rank, ends, 0.1)));
        key.append(&gtk::Label::new(Some(player)));
        legend.append(&key);
    }
    column.append(&legend);
    let note = gettext("The lines are the built-in players’ means, under the default preferences");
    column.append(&paragraph(&note, "caption"));

    let span = Vec::from_iter(dates.into_iter().flatten()).join(" – ");
    let said = [
        words::mode_name(mode),
        caption,
        span,
        figures,
        standing,
        note,
    ];
    set_accessible_name(&column, &words::sentences(said.into_iter().chain(players)));
    column
}

/// The first date and the last, with what the chart measures between them.
fn axis([first, last]: &[Option<String>; 2], caption: &str) -> gtk::Box {
    let date = |date: &Option<String>| {
        let label = gtk::Label::builder().css_classes(["caption", "numeric"]);
        label
            .label(date.as_deref().unwrap_or_default())
            .valign(gtk::Align::Start)
            .build()
    };
    let caption = paragraph(caption, "caption");
    caption.set_hexpand(true);
    let axis = gtk::Box::builder().css_classes(["axis"]).build();
    axis.append(&date(first));
    axis.append(&caption);
    axis.append(&date(last));
    axis
}
