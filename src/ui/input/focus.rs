//! Moves the focus and presses what has it. GTK cannot be sent made-up keys.

use std::rc::Rc;

use adw::prelude::*;
use gtk::DirectionType;

use super::letters;
use crate::game::{Seat, Side};
use crate::input::{Control, Focus};
use crate::ui::Window;
use crate::ui::board::BoardView;
use crate::ui::level_map::ChapterView;
use crate::ui::page::Page;
use crate::ui::window::has_keyboard;

/// The main window or its dialog. `None` while the player is in another program.
pub fn active_window(main: &Window) -> Option<gtk::Window> {
    let windows = main.application()?.windows();
    let active = windows.iter().find(|window| has_keyboard(window))?;
    // A dialog that has yet to be given the focus covers the window all the same.
    let dialog = windows
        .iter()
        .find(|window| window.is_modal() && window.is_visible());
    Some(dialog.unwrap_or(active).clone())
}

/// What has the focus in `window`. `is_covered` is whether a menu or dialog is open.
pub fn kind(window: &gtk::Window, is_covered: bool) -> Focus {
    let focus = GtkWindowExt::focus(window);
    let is_within = |kind| {
        focus
            .as_ref()
            .is_some_and(|focus| focus.ancestor(kind).is_some())
    };
    let is_text = focus
        .as_ref()
        .is_some_and(|focus| focus.is::<gtk::Editable>());
    if is_covered || is_within(gtk::Popover::static_type()) {
        Focus::Overlay { is_text }
    } else if is_text {
        Focus::Text
    } else if is_within(BoardView::static_type()) {
        Focus::Board
    } else if is_within(ChapterView::static_type()) {
        Focus::Grid
    } else {
        Focus::Other
    }
}

/// One of the application's windows, and what has the focus in it.
pub struct FocusMover {
    window: gtk::Window,
    focus: Option<gtk::Widget>,
    kind: Focus,
    page: Rc<dyn Page>,
}

impl FocusMover {
    /// `None` while the player is in another program.
    pub fn in_active_window(main: &Window) -> Option<Self> {
        let window = active_window(main)?;
        window.set_focus_visible(true);
        Some(Self {
            focus: GtkWindowExt::focus(&window),
            kind: kind(&window, main.model().session.is_covered()),
            page: main.page()?,
            window,
        })
    }

    /// Moves within the map's levels, and says whether it could.
    pub fn step_in_grid(&self, side: Side) -> bool {
        self.kind == Focus::Grid && self.page.handle(Seat::First, Control::Step(side))
    }

    /// The nearest widget of this type that has the focus in it.
    fn within<W: IsA<gtk::Widget>>(&self) -> Option<W> {
        self.focus
            .as_ref()?
            .ancestor(W::static_type())
            .and_downcast()
    }

    /// Up and down go by the screen. Left and right go as Tab does, which reaches everything.
    pub fn step(&self, side: Side) {
        if self.step_in_grid(side)
            || self.kind == Focus::Board && self.page.handle(Seat::First, Control::Step(side))
        {
            return;
        }
        let is_onward =
            (side == Side::Right) == (self.window.direction() != gtk::TextDirection::Rtl);
        match (side, self.adjustment()) {
            (Side::Up, _) => self.move_focus(DirectionType::Up, DirectionType::TabBackward),
            (Side::Down, _) => self.move_focus(DirectionType::Down, DirectionType::TabForward),
            (_, Some(value)) => value.set_value(
                value.value() + value.step_increment() * if is_onward { 1.0 } else { -1.0 },
            ),
            (_, None) => self.tab(is_onward),
        }
    }

    pub fn tab(&self, onward: bool) {
        let direction = if onward {
            DirectionType::TabForward
        } else {
            DirectionType::TabBackward
        };
        self.move_focus(direction, direction);
    }

    pub fn accept(&self) {
        if self.kind == Focus::Board {
            self.page.handle(Seat::First, Control::Place);
        } else if let Some(value) = self.adjustment() {
            // With one button, a number can only go round.
            let is_at_top = value.value() >= value.upper();
            value.set_value(if is_at_top {
                value.lower()
            } else {
                value.value() + value.page_increment().max(1.0)
            });
        } else if let Some(entry) = self
            .within::<gtk::Entry>()
            .filter(|_| self.within::<gtk::Popover>().is_none())
        {
            letters::offer(&entry);
        } else if let Some(button) = self.focus.and_downcast_ref::<gtk::Button>() {
            // Activating it would wait a quarter of a second for a key's release, and lose presses.
            button.emit_clicked();
        } else if let Some(focus) = &self.focus {
            focus.activate();
        }
    }

    /// Closes the menu or list that the focus is in, and says whether there was one.
    pub fn close_popover(&self) -> bool {
        self.within::<gtk::Popover>()
            .inspect(|popover| popover.popdown())
            .is_some()
    }

    /// What has the focus, counting a row and the switch or number that it works as one.
    pub fn tab_stop(&self) -> Option<gtk::Widget> {
        self.focus.as_ref().map(tab_stop_of)
    }

    fn adjustment(&self) -> Option<gtk::Adjustment> {
        let row = self.tab_stop().and_downcast::<adw::ActionRow>();
        let spin = row
            .and_then(|row| row.activatable_widget())
            .and_downcast::<gtk::SpinButton>();
        spin.map(|spin| spin.adjustment())
            .or_else(|| Some(self.within::<gtk::Range>()?.adjustment()))
    }

    fn move_focus(&self, direction: DirectionType, fallback: DirectionType) {
        let before = self.tab_stop();
        // The first try may only enter a row, or fall off the end of the window.
        for direction in [direction, direction, fallback, fallback] {
            self.window.child_focus(direction);
            let now = GtkWindowExt::focus(&self.window).as_ref().map(tab_stop_of);
            if now.is_some() && now != before {
                return;
            }
        }
    }
}

fn tab_stop_of(focus: &gtk::Widget) -> gtk::Widget {
    let row = focus
        .ancestor(adw::ActionRow::static_type())
        .and_downcast::<adw::ActionRow>();
    let works_focus = |row: &adw::ActionRow| {
        row.activatable_widget()
            .is_some_and(|worked| worked == *focus || focus.is_ancestor(&worked))
    };
    row.filter(works_focus)
        .map_or_else(|| focus.clone(), Cast::upcast)
}
