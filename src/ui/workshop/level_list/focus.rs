//! Takes the focus through the list: its header, the controls of each level, and its footer.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{DirectionType, gdk};

use super::LevelList;
use crate::ui::page::ScanGroup;
use crate::ui::workshop::level_row::LevelRow;
use crate::ui::{activate, children};
use crate::words;

/// Scanning offers so many levels as one.
const GROUP_SIZE: u32 = 10;
/// Among a level's controls, the place of the one that plays it or restores it.
pub const MAIN_CONTROL: usize = 1;

impl LevelList {
    /// Brings an item into view, unless it is there.
    pub fn reveal(&self, item: u32) {
        if !self.controls_of(item).iter().any(|it| self.is_in_view(it)) {
            activate(&self.imp().view, "list.scroll-to-item", Some(item.into()));
        }
    }

    /// Gives an item's control, or its last if it has too few. An item that is far off is brought into view.
    pub fn control(&self, item: u32, index: usize) -> Option<gtk::Widget> {
        if self.controls_of(item).iter().all(|it| it.root().is_none()) {
            self.reveal(item);
        }
        let controls = self.controls_of(item);
        controls.get(index).or(controls.last()).cloned()
    }

    /// The item that has the focus, and which of its controls has it.
    pub fn focus(&self) -> Option<(u32, usize)> {
        let has_focus = |it: &gtk::Widget| it.is_focus() || it.focus_child().is_some();
        let levels = self.bound_rows().into_iter();
        let mut levels = levels.filter(|(_, row)| row.widget().focus_child().is_some());
        let items = levels.next().map(|(place, _)| place + 1).into_iter();
        let mut items = items.chain([0, self.count() + 1]);
        items.find_map(|item| Some((item, self.controls_of(item).iter().position(has_focus)?)))
    }

    /// GTK scrolls to an item when that takes the focus, and would overshoot if it had been scrolled to already.
    pub fn focus_on(&self, item: u32, index: usize) -> Option<()> {
        let is_within = self.focus().is_some_and(|(focused, _)| focused == item);
        let control = self.control(item, index)?;
        if !control.is_mapped() {
            self.reveal(item);
        } else if is_within {
            // The header and the footer may be taller than the view.
            self.scroll_to_focus(|scrolled, top, height| scrolled.clamp_page(top, top + height));
        }
        control.grab_focus().then_some(())
    }

    /// Has `scroll` place the focus, given its top and height. Those are right only once GTK has laid it out.
    fn scroll_to_focus(&self, scroll: fn(&gtk::Adjustment, f64, f64)) -> Option<()> {
        let view = self.imp().view.clone();
        let scrolled = view.vadjustment()?;
        after_next_frame(&self.frame_clock()?, move || {
            if let Some(at) = bounds_of_focus(&view) {
                let top = scrolled.value() + f64::from(at.y());
                scroll(&scrolled, top, at.height().into());
            }
        });
        Some(())
    }

    /// How far Page Down goes, so that it passes over no level unseen.
    pub fn page_length(&self) -> u32 {
        let rows = self.bound_rows().into_iter();
        let in_view = rows.filter(|(_, row)| self.is_in_view(row.widget()));
        in_view.count().max(1) as u32
    }

    /// So that a switch is soon past a long list.
    pub fn scan_groups(&self) -> Vec<ScanGroup> {
        let count = self.count().div_ceil(GROUP_SIZE);
        let group = |rows: &[(u32, Rc<LevelRow>)]| {
            let place = words::place_among((rows[0].0 / GROUP_SIZE + 1) as usize, count as usize);
            ScanGroup {
                name: words::named_value(&self.title(), &place),
                members: rows.iter().flat_map(|(_, row)| row.controls()).collect(),
            }
        };
        let rows = self.bound_rows();
        let groups = rows.chunk_by(|one, next| one.0 / GROUP_SIZE == next.0 / GROUP_SIZE);
        groups.filter(|_| count > 1).map(group).collect()
    }

    /// Up and down keep to a column of the levels. Every other move goes as Tab does.
    pub(super) fn move_focus(&self, direction: DirectionType) -> Option<()> {
        let is_onward = matches!(direction, DirectionType::Down | DirectionType::TabForward);
        let (step, first_control) = if is_onward { (1, 0) } else { (-1, usize::MAX) };
        let levels = 1..=self.count();
        let Some((item, control)) = self.focus() else {
            // After the wheel has taken the focused level far away, keys go on from what is in view.
            let focus = self.root()?.focus();
            let is_adrift = focus.is_none_or(|it| it.is_ancestor(self)) && !self.is_scanning();
            let mut in_view = self
                .bound_rows()
                .into_iter()
                .filter(|(_, row)| self.is_in_view(row.widget()));
            let item = match in_view.next() {
                Some((place @ 1.., _)) if is_adrift => place + 1,
                _ if is_onward => 0,
                _ => self.count() + 1,
            };
            let entered = self.focus_on(item, first_control);
            return entered
                .or_else(|| self.focus_on(item.checked_add_signed(step)?, first_control));
        };
        let is_vertical = matches!(direction, DirectionType::Up | DirectionType::Down);
        let keeps_column = is_vertical && levels.contains(&item);
        let beside = control.checked_add_signed(step as isize);
        let count = self.controls_of(item).len();
        if let Some(beside) = beside.filter(|it| !keeps_column && *it < count) {
            return self.focus_on(item, beside);
        }
        match item.checked_add_signed(step)? {
            next if keeps_column && levels.contains(&next) => self.focus_on(next, control),
            next if is_vertical && levels.contains(&next) => self.focus_on(next, 0),
            next if self.is_scanning()
                && is_onward
                && next % GROUP_SIZE == 1
                && levels.contains(&next) =>
            {
                self.focus_on(next, 0)?;
                // The whole group is on offer, so it goes to the top.
                self.scroll_to_focus(|scrolled, top, _| scrolled.set_value(top))
            }
            next => self.focus_on(next, first_control),
        }
    }

    fn is_scanning(&self) -> bool {
        self.root().is_some_and(|it| it.has_css_class("scanning"))
    }

    fn is_in_view(&self, widget: &impl IsA<gtk::Widget>) -> bool {
        let fits =
            |at: gtk::graphene::Rect| at.y() >= 0.0 && at.y() + at.height() <= self.height() as f32;
        widget.is_mapped() && widget.compute_bounds(self).is_some_and(fits)
    }

    fn controls_of(&self, item: u32) -> Vec<gtk::Widget> {
        if let Some(end) = self.items().item(item).and_downcast() {
            return controls_in(&end);
        }
        self.make_rows(|place| place + 1 == item);
        let rows = self.bound_rows().into_iter();
        let rows = rows.filter(|(place, _)| place + 1 == item);
        rows.flat_map(|(_, row)| row.controls()).collect()
    }
}

/// Where the focus is in `view`. For a level's control, it is where the whole row is.
fn bounds_of_focus(view: &gtk::ListView) -> Option<gtk::graphene::Rect> {
    let focus = view.root()?.focus();
    let focus = focus.filter(|it| it.is_mapped() && it.is_ancestor(view))?;
    let row = focus.parent().filter(|it| it.has_css_class("own-level"));
    row.unwrap_or(focus).compute_bounds(view)
}

fn after_next_frame(clock: &gdk::FrameClock, act: impl Fn() + 'static) {
    let handler = Rc::new(Cell::new(None));
    let own_handler = handler.clone();
    handler.set(Some(clock.connect_after_paint(move |clock| {
        if let Some(handler) = own_handler.take() {
            clock.disconnect(handler);
        }
        act();
    })));
    clock.request_phase(gdk::FrameClockPhase::AFTER_PAINT);
}

/// The list view's item would take these keys from a row that is in it.
pub fn keep_activation_keys(row: gtk::Widget) {
    let keys = gtk::ShortcutTrigger::parse_string("Return|KP_Enter|ISO_Enter|space|KP_Space");
    let controller = gtk::ShortcutController::new();
    controller.add_shortcut(gtk::Shortcut::new(keys, Some(gtk::ActivateAction::get())));
    row.add_controller(controller);
}

/// The buttons and rows of the header or the footer.
fn controls_in(end: &gtk::Widget) -> Vec<gtk::Widget> {
    let expand = |child: gtk::Widget| match child.downcast::<gtk::ListBox>() {
        Ok(list) => controls_in(list.upcast_ref()),
        Err(child) => Vec::from_iter(Some(child).filter(WidgetExt::is_focusable)),
    };
    children(end)
        .filter(WidgetExt::get_visible)
        .flat_map(expand)
        .collect()
}
