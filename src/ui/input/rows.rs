//! Finds the way up and down through lists, where GTK's own search passes over rows.

use std::iter::successors;

use adw::prelude::*;

use crate::ui::board::BoardView;
use crate::ui::{children, compat};

/// The nearest control above or below `from`, if either of them is in a list's row.
pub fn neighbour(from: &gtk::Widget, is_below: bool) -> Option<gtk::Widget> {
    let row_of = |widget: &gtk::Widget| widget.ancestor(gtk::ListBoxRow::static_type());
    let origin = row_of(from).unwrap_or_else(|| from.clone());
    // What is scrolled out of view comes before a bar that it lies behind.
    for around in successors(origin.parent(), gtk::Widget::parent) {
        let is_outermost = around.is::<gtk::Window>() || compat::is_dialog(&around);
        if is_outermost || around.is::<gtk::ScrolledWindow>() {
            let nearest = controls_in(&around)
                .into_iter()
                .filter_map(|control| Some((distance(&origin, &control, is_below)?, control)))
                .min_by(|(one, _), (other, _)| one.total_cmp(other));
            if is_outermost || nearest.is_some() {
                let (_, nearest) = nearest?;
                return row_of(from).or(row_of(&nearest)).and(Some(nearest));
            }
        }
    }
    None
}

/// Those that can take the focus. A row or a board counts as one.
fn controls_in(widget: &gtk::Widget) -> Vec<gtk::Widget> {
    let is_control = |it: &gtk::Widget| {
        let only_holds = it.is::<gtk::ScrolledWindow>()
            || it.is::<gtk::ListBox>()
            || it.is::<adw::ExpanderRow>();
        it.is_focusable() && !only_holds || it.is::<BoardView>()
    };
    children(widget)
        .filter(|child| child.is_mapped() && child.is_sensitive() && child.can_focus())
        .flat_map(|child| {
            if is_control(&child) {
                vec![child]
            } else {
                controls_in(&child)
            }
        })
        .collect()
}

/// `None` if `control` is not on that side. A step aside counts double, to keep to a column.
fn distance(origin: &gtk::Widget, control: &gtk::Widget, is_below: bool) -> Option<f32> {
    let [own, other] = [origin, control].map(|widget| widget.compute_bounds(origin));
    let (own, other) = own.zip(other)?;
    let along = if is_below {
        other.y() - own.bottom_left().y()
    } else {
        own.y() - other.bottom_left().y()
    };
    let aside = (other.x() - own.top_right().x()).max(own.x() - other.top_right().x());
    // Rows may overlap by their borders.
    (along > -own.height().min(other.height()) / 2.0).then(|| along + 2.0 * aside.max(0.0))
}
