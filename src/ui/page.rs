//! What the window asks of a page.

use std::rc::Rc;

use gtk::prelude::*;

use super::board::BoardView;
use super::landscape::Plot;
use crate::game::{Game, Pos, Seat};
use crate::input::Control;
use crate::model::Model;

/// The widget of a `Screen`.
pub trait Page: AsWidget {
    fn title(&self) -> String;

    /// Puts the focus on the obvious thing to press.
    ///
    /// This is not `grab_focus`, which GTK also calls as Tab comes in, and so would skip all before it.
    fn focus_default(&self);

    /// Whether the focus comes back to where it was, and not to the default, after a dialog or another page.
    fn remembers_focus(&self) -> bool {
        true
    }

    /// Brings into view what leads to a game that the player has just left, and gives it.
    ///
    /// It differs from what they pressed if they have gone on from one level to the next.
    fn way_to(&self, _game: &Game) -> Option<gtk::Widget> {
        None
    }

    /// Gives the focus to a widget that has had it before.
    fn focus_on(&self, widget: &gtk::Widget) {
        widget.grab_focus();
    }

    /// What scanning offers as one, and then one by one after a press.
    fn scan_groups(&self) -> Vec<ScanGroup> {
        Vec::new()
    }

    /// The board that has a cursor, while it can be seen.
    fn board(&self) -> Option<BoardView> {
        None
    }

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

    /// Where its board lies in `landscape`, if the land is to fill the window behind it.
    fn plot_in(&self, _landscape: &gtk::Widget) -> Option<Plot> {
        None
    }

    /// Ends what is only there to be watched, as any press does. Says whether the press must do nothing more.
    fn skip_ahead(&self) -> bool {
        false
    }
}

pub struct ScanGroup {
    pub name: String,
    pub members: Vec<gtk::Widget>,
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
