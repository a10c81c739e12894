//! How scanning takes the focus round a page, a menu or a dialog.

use std::cell::{Cell, RefCell};

use glib::WeakRef;
use gtk::prelude::*;

use super::focus::FocusMover;
use crate::input::Control;
use crate::input::scan::OFFERS_BEFORE_SECOND_CHANCE;
use crate::ui::page::ScanGroup;
use crate::ui::say;

/// The style class of the members of a group that is on offer.
const OFFERED: &str = "offered";

#[derive(Default)]
pub struct Tour {
    /// Where the focus was after the last press, and how often it has come back there.
    start: WeakRef<gtk::Widget>,
    rounds: Cell<u32>,
    steps: Cell<usize>,
    /// Where the tour goes on from, once its start has been offered again.
    resume: WeakRef<gtk::Widget>,
    /// The first member of the group that a press has chosen.
    entered: WeakRef<gtk::Widget>,
    marked: RefCell<Vec<gtk::Widget>>,
}

impl Tour {
    pub fn start_over(&self) {
        self.start.set(None);
        self.resume.set(None);
        self.rounds.set(0);
        self.steps.set(0);
    }

    /// Counts the rounds that have been completed, just before a step.
    pub fn count_rounds(&self, mover: &FocusMover) -> u32 {
        match self.start.upgrade() {
            None => self.start.set(mover.tab_stop().as_ref()),
            start if start == mover.tab_stop() && self.resume.upgrade().is_none() => {
                self.rounds.set(self.rounds.get() + 1)
            }
            Some(_) => {}
        }
        self.rounds.get()
    }

    /// Moves the focus on. On a page or in a menu, the first stop comes again after a few, as it is the likeliest.
    pub fn step(&self, mover: &FocusMover) {
        self.steps.set(self.steps.get() + 1);
        let is_due = self.steps.get() == OFFERS_BEFORE_SECOND_CHANCE && self.rounds.get() == 0;
        let focus_on = |widget: &gtk::Widget| match mover.uncovered_page() {
            Some(page) => page.focus_on(widget),
            None => _ = widget.grab_focus(),
        };
        // A row of a dialog is not what has the focus, so dialogs just go round.
        let has_second_chance = mover.uncovered_page().is_some() || mover.is_in_menu();
        if let Some(start) = self.start.upgrade().filter(|_| is_due && has_second_chance) {
            self.resume.set(mover.focus().as_ref());
            return focus_on(&start);
        }
        self.resume.upgrade().inspect(focus_on);
        self.resume.set(None);
        if let Some(last) = self
            .group_on_offer(mover)
            .and_then(|mut it| it.members.pop())
        {
            last.grab_focus();
        }
        // The map's levels are one tab stop, and go from the latest back.
        if !mover.work_grid(Control::PreviousMove) {
            mover.tab(true);
        }
    }

    /// Goes into the group that is on offer, and says whether there was one.
    pub fn enter_group(&self, mover: &FocusMover) -> bool {
        let first = self
            .group_on_offer(mover)
            .map(|group| group.members[0].clone());
        if let Some(first) = &first {
            self.entered.set(Some(first));
            first.grab_focus();
            // It starts afresh, and is too short for a second chance.
            self.start_over();
            self.steps.set(OFFERS_BEFORE_SECOND_CHANCE);
        }
        first.is_some()
    }

    /// Marks and names the group that is on offer. With no `mover`, it takes any mark away.
    pub fn show_group(&self, mover: Option<&FocusMover>) {
        let around = mover.and_then(group_around_focus);
        if around.is_none_or(|group| !self.has_entered(&group)) {
            self.entered.set(None);
        }
        let group = mover.and_then(|mover| self.group_on_offer(mover));
        let members = group.as_ref().map_or(Vec::new(), |it| it.members.clone());
        for member in self.marked.replace(members) {
            member.remove_css_class(OFFERED);
        }
        if let Some(ScanGroup { name, members }) = group {
            members.iter().for_each(|it| it.add_css_class(OFFERED));
            say(&members[0], &name);
        }
    }

    fn group_on_offer(&self, mover: &FocusMover) -> Option<ScanGroup> {
        group_around_focus(mover).filter(|group| !self.has_entered(group))
    }

    fn has_entered(&self, group: &ScanGroup) -> bool {
        self.entered.upgrade().as_ref() == group.members.first()
    }
}

/// A group of one is none.
fn group_around_focus(mover: &FocusMover) -> Option<ScanGroup> {
    let focus = mover.focus()?;
    let mut groups = mover.uncovered_page()?.scan_groups().into_iter();
    groups.find(|group| group.members.len() > 1 && group.members.contains(&focus))
}
