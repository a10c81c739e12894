//! Moves the focus and presses what has it. GTK cannot be sent made-up keys.

use std::rc::Rc;

use adw::prelude::*;
use gtk::DirectionType;

use super::{letters, popups, rows, stepper};
use crate::game::{Seat, Side};
use crate::input::{Control, Focus};
use crate::ui::board::BoardView;
use crate::ui::dialogs::PreferencesPages;
use crate::ui::join::JoinPage;
use crate::ui::level_map::ChapterView;
use crate::ui::page::Page;
use crate::ui::start::StartPage;
use crate::ui::window::has_keyboard;
use crate::ui::workshop::MyLevelsPage;
use crate::ui::{Window, children, compat};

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
    let join_page = focus
        .as_ref()
        .and_then(|focus| focus.ancestor(JoinPage::static_type()))
        .and_downcast::<JoinPage>();
    if is_covered || is_within(gtk::Popover::static_type()) {
        Focus::Overlay { is_text }
    } else if is_text {
        Focus::Text
    } else if is_within(BoardView::static_type()) {
        Focus::Board
    } else if is_within(ChapterView::static_type()) || is_within(MyLevelsPage::static_type()) {
        Focus::Grid
    } else if join_page.is_some_and(|page| page.is_play_focused()) {
        Focus::PlayButton
    } else if is_within(StartPage::static_type()) {
        Focus::StartButton
    } else {
        Focus::Other
    }
}

/// One of the application's windows, and what has the focus in it.
pub struct FocusMover {
    window: gtk::Window,
    main: Window,
    page: Rc<dyn Page>,
}

impl FocusMover {
    /// `None` while the player is in another program.
    pub fn in_active_window(main: &Window) -> Option<Self> {
        let window = active_window(main)?;
        Some(Self {
            page: main.page()?,
            main: main.clone(),
            window,
        })
    }

    pub fn focus(&self) -> Option<gtk::Widget> {
        GtkWindowExt::focus(&self.window)
    }

    fn kind(&self) -> Focus {
        kind(&self.window, self.main.model().session.is_covered())
    }

    pub fn is_in_menu(&self) -> bool {
        self.within::<gtk::PopoverMenu>().is_some()
    }

    pub fn is_on_board(&self) -> bool {
        self.kind() == Focus::Board
    }

    /// Whether the focus is on a row that is only there to be read.
    pub fn is_on_plain_row(&self) -> bool {
        let row = self.focus().and_downcast::<adw::ActionRow>();
        row.is_some_and(|row| !row.is_activatable())
    }

    /// Moves within the map's levels or the player's own, and says whether it could.
    pub fn work_grid(&self, control: Control) -> bool {
        self.kind() == Focus::Grid && self.page.handle(Seat::First, control)
    }

    /// The nearest widget of this type that has the focus in it.
    fn within<W: IsA<gtk::Widget>>(&self) -> Option<W> {
        self.focus()?.ancestor(W::static_type()).and_downcast()
    }

    /// Up and down go by the screen. Left and right go as Tab does, which reaches everything.
    pub fn step(&self, side: Side) {
        if self.work_grid(Control::Step(side))
            || self.kind() == Focus::Board && self.page.handle(Seat::First, Control::Step(side))
        {
            return;
        }
        let is_onward =
            (side == Side::Right) == (self.window.direction() != gtk::TextDirection::Rtl);
        match (side, self.adjustment()) {
            (Side::Up | Side::Down, _) if self.step_to_row(side == Side::Down) => {}
            (Side::Up, _) => self.move_focus(DirectionType::Up, DirectionType::TabBackward),
            (Side::Down, _) => self.move_focus(DirectionType::Down, DirectionType::TabForward),
            (_, Some(value)) => stepper::step(&value, is_onward),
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
        let Some(focus) = &self.focus() else {
            return;
        };
        let is_in_popover = self.popover().is_some();
        if self.kind() == Focus::Board {
            self.page.handle(Seat::First, Control::Place);
        } else if let Some((value, holder)) = self.adjustment().zip(self.tab_stop()) {
            stepper::offer(&holder, &value);
        } else if let Some(entry) = self.within::<gtk::Entry>().filter(|_| !is_in_popover) {
            letters::offer(&entry);
        } else if self.within::<gtk::MenuButton>().is_some() && !is_in_popover {
            self.open_menu();
        } else if let Some(list) = self.list_to_open().filter(|_| !is_in_popover) {
            popups::open_without_grab(&list, || press(focus));
        } else {
            // A list that has dropped down takes its selected item, whichever has the focus.
            let _ = focus.activate_action("listitem.select", Some(&(false, false).to_variant()));
            press(focus);
        }
    }

    /// Closes the menu or list that the focus is in, and says whether there was one.
    pub fn close_popover(&self) -> bool {
        self.popover()
            .inspect(|popover| popover.popdown())
            .is_some()
    }

    /// Whether the focus is in a popover that GTK would not close at a click outside it.
    pub fn is_in_popover_without_grab(&self) -> bool {
        self.popover().is_some_and(|popover| !popover.is_autohide())
    }

    /// GTK keeps the focus from a dialog's Close button, as a keyboard has Escape.
    pub fn let_focus_reach_close(&self) {
        let mut around = std::iter::successors(self.focus(), gtk::Widget::parent);
        around.find(compat::is_dialog).inspect(open_window_controls);
    }

    /// Shows another page of a dialog that has several. They go round.
    pub fn turn_page(&self, is_onward: bool) -> Option<()> {
        let preferences = self
            .within::<PreferencesPages>()
            .filter(|_| self.popover().is_none());
        preferences?.turn_page(is_onward)
    }

    /// The page, unless a menu, a list or a dialog has the focus.
    pub fn uncovered_page(&self) -> Option<&dyn Page> {
        (!matches!(self.kind(), Focus::Overlay { .. })).then_some(&*self.page)
    }

    /// Opens the main menu, unless something else is open.
    pub fn open_menu(&self) {
        if let Some(menu) = self.main.menu_to_open() {
            popups::open_without_grab(&menu, || menu.popup());
        }
    }

    /// Moves into, along or out of a list's rows, and says whether it did.
    fn step_to_row(&self, is_down: bool) -> bool {
        let from = self.focus().filter(|_| self.popover().is_none());
        from.and_then(|from| rows::neighbour(&from, is_down))
            .is_some_and(|next| next.grab_focus())
    }

    fn popover(&self) -> Option<gtk::Popover> {
        self.within::<gtk::Popover>().filter(WidgetExt::is_mapped)
    }

    fn list_to_open(&self) -> Option<gtk::Popover> {
        let row = self
            .within::<adw::ComboRow>()
            .map(Cast::upcast::<gtk::Widget>);
        popups::popover_in(&row.or(self.within::<gtk::DropDown>().map(Cast::upcast))?)
    }

    /// What has the focus, counting a row and the switch or number that it works as one.
    pub fn tab_stop(&self) -> Option<gtk::Widget> {
        self.focus().as_ref().map(tab_stop_of)
    }

    fn adjustment(&self) -> Option<gtk::Adjustment> {
        let row = self.tab_stop().and_downcast::<adw::ActionRow>();
        let spin = row
            .and_then(|row| row.activatable_widget())
            .and_downcast::<gtk::SpinButton>();
        spin.map(|spin| spin.adjustment())
            .or_else(|| Some(self.within::<gtk::Range>()?.adjustment()))
            .filter(|_| self.popover().is_none())
    }

    fn move_focus(&self, direction: DirectionType, fallback: DirectionType) {
        let before = self.tab_stop();
        let popover = self.popover();
        let list = self.within::<gtk::ListView>().filter(|it| {
            popover
                .as_ref()
                .is_some_and(|popover| it.is_ancestor(popover))
        });
        // The first try may only enter a row, or fall off the end of the window.
        for direction in [direction, direction, fallback, fallback] {
            match (&list, &popover) {
                (Some(list), _) => move_focus_in_list(list, direction),
                (None, Some(popover)) => move_focus_round(popover, direction),
                (None, None) => _ = self.window.child_focus(direction),
            }
            let now = self.tab_stop();
            if now.is_some() && now != before {
                return;
            }
        }
    }
}

/// Keeps the focus in a popover, by going on from one end to the other.
fn move_focus_round(popover: &gtk::Popover, direction: DirectionType) {
    if !popover.child_focus(direction)
        && let Some(root) = popover.root()
    {
        root.set_focus(gtk::Widget::NONE);
        popover.child_focus(direction);
    }
}

/// Goes from item to item, and round. From GTK 4.12, Tab would leave the list.
fn move_focus_in_list(list: &gtk::ListView, direction: DirectionType) {
    let is_onward = matches!(direction, DirectionType::Down | DirectionType::TabForward);
    let item = list.focus_child();
    let next = if is_onward {
        item.and_then(|item| item.next_sibling())
            .or(list.first_child())
    } else {
        item.and_then(|item| item.prev_sibling())
            .or(list.last_child())
    };
    next.inspect(|next| _ = next.grab_focus());
}

fn open_window_controls(widget: &gtk::Widget) {
    if widget.css_name() == "windowcontrols" {
        widget.set_can_focus(true);
        children(widget).for_each(|button| button.set_can_focus(button.has_css_class("close")));
    } else {
        children(widget).for_each(|child| open_window_controls(&child));
    }
}

fn press(widget: &gtk::Widget) {
    match widget.downcast_ref::<gtk::Button>() {
        // Activating it would wait a quarter of a second for a key's release, and lose presses.
        Some(button) => button.emit_clicked(),
        None => _ = widget.activate(),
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
        .filter(|_| focus.ancestor(gtk::Popover::static_type()).is_none())
        .map_or_else(|| focus.clone(), Cast::upcast)
}
