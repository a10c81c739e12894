//! What the window asks of a page.

use std::rc::Rc;

use gtk::prelude::*;

use crate::game::{Pos, Seat};
use crate::input::Control;
use crate::model::Model;

/// The widget of a `Screen`.
pub trait Page: AsWidget {
    fn title(&self) -> String;

    /// Puts the focus on the obvious thing to press.
    ///
    /// This is not `grab_focus`, which GTK also calls as Tab comes in, and so would skip all before it.
    fn focus_default(&self);

    fn subtitle(&self) -> String {
        String::new()
    }

    /// Where reports go, if at the foot of the window they would cover the page's buttons.
    fn toast_overlay(&self) -> Option<adw::ToastOverlay> {
        None
    }

    /// Works the page's board or grid, and says whether the control had any use there.
    fn handle(&self, _seat: Seat, _control: Control) -> bool {
        false
    }

    /// Marks a row of the page's board and puts the cursor at its start, or takes the mark away.
    fn highlight_row(&self, _row: Option<usize>) {}

    /// Puts the cursor on a cell of the page's board.
    fn point_at(&self, _pos: Pos) {}

    /// Any key or button has been pressed, or the screen touched.
    fn note_press(&self) {}
}

pub trait AsWidget {
    fn widget(&self) -> &gtk::Widget;
}

impl<W: IsA<gtk::Widget>> AsWidget for W {
    fn widget(&self) -> &gtk::Widget {
        self.as_ref()
    }
}

/// Calls `refresh` now, when the page comes back into view, and when the model changes while it is in view.
///
/// `refresh` must leave alone whatever is up to date already, as the pointer may be on it.
pub fn follow<P: IsA<gtk::Widget> + IsA<glib::Object>>(
    page: &P,
    model: &Rc<Model>,
    refresh: fn(&P, &Model),
) {
    refresh(page, model);
    let shared = model.clone();
    let refresh_if_in_view = move |page: &P| {
        if page.get_visible() {
            refresh(page, &shared);
        }
    };
    page.connect_visible_notify(refresh_if_in_view.clone());
    model.watch(page, refresh_if_in_view);
}
