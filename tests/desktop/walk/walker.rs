//! Works the application in one way, and says what could not be done.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use adw::prelude::*;
use gtk::gio;
use spillway::internals;

use super::controls::{self, is_worked_from, name_of, value_of};
use super::places::{Place, Step};
use crate::support::gamepad::Gamepad;
use crate::support::inside::{self, in_view, settle, wait_until};
use crate::support::pad_models::XBOX_360;

/// How long a press has to show its effect.
const REACTION: Duration = Duration::from_secs(10);
/// The quickest scanning that a player can choose, and the slowest.
const SCAN_MS: [i32; 2] = [300, 5000];
/// No place has half as many stops.
const MOST_STEPS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Tab,
    Pad,
    Scanning,
}

impl Way {
    pub const ALL: [Self; 3] = [Self::Tab, Self::Pad, Self::Scanning];
}

pub struct Walker {
    way: Way,
    window: gtk::ApplicationWindow,
    preferences: gio::Settings,
    pad: Option<Gamepad>,
}

impl Walker {
    pub fn new(way: Way, window: gtk::ApplicationWindow) -> Self {
        let pads = std::env::var_os("UMOCKDEV_DIR").map(PathBuf::from);
        Self {
            way,
            preferences: internals::preferences(window.upcast_ref()).unwrap(),
            pad: pads.map(|root| Gamepad::open(&root, 0, XBOX_360)),
            window,
        }
    }

    pub fn close(self) {
        self.window.application().unwrap().quit();
    }

    /// Gives all that is wrong with a place.
    pub async fn walk(&self, place: &Place) -> Vec<String> {
        self.come_to(place).await;
        let root = self.root();
        let mut all = controls::in_root(&root);
        // Scanning keeps to the map's levels, and finds the puzzles on their own page.
        all.retain(|control| self.way != Way::Scanning || !control.has_css_class("puzzle"));
        let mut faults = Vec::new();
        let stops = self.stops(&all).await;
        if self.way == Way::Pad {
            faults.extend(self.rows_passed_over(&root).await);
        }
        for control in &all {
            match stops.iter().find(|stop| is_worked_from(control, stop)) {
                None => faults.push(format!("{} is not reached", name_of(control))),
                Some(stop) if !self.can_change(control, stop).await => {
                    faults.push(format!("{} does not change", name_of(control)))
                }
                Some(_) => {}
            }
        }
        if stops.is_empty() {
            faults.push("nothing has the focus".to_owned());
        }
        if self.way != Way::Tab && !self.is_ring_kept() {
            faults.push("the focus ring fades".to_owned());
        }
        if !self.can_leave(&root).await {
            faults.push("it cannot be left".to_owned());
        }
        faults
    }

    async fn come_to(&self, place: &Place) {
        self.popover().inspect(gtk::Popover::popdown);
        spillway::internals::close_dialogs(self.window.upcast_ref());
        self.act("win.home");
        wait_until("the start page", || {
            inside::dialog().is_none() && self.window.is_active()
        })
        .await;
        self.restore_preferences();
        let window = self.window.upcast_ref();
        for step in place.steps {
            match step {
                Step::Act(action) => self.act(&format!("win.{action}")),
                Step::App(action) => self.act(&format!("app.{action}")),
                Step::Open(action) => {
                    self.act(action);
                    let is_active = |dialog: gtk::Widget| {
                        dialog
                            .root()
                            .and_downcast()
                            .is_some_and(|it: gtk::Window| it.is_active())
                    };
                    wait_until("the dialog", || inside::dialog().is_some_and(is_active)).await;
                }
                Step::Menu => {
                    self.first::<gtk::MenuButton>().unwrap().grab_focus();
                    self.press();
                    wait_until("the menu", || self.popover().is_some()).await;
                }
                Step::Tab(name) => {
                    let stack = self.first::<gtk::StackSwitcher>().and_then(|it| it.stack());
                    stack.unwrap().set_visible_child_name(name);
                }
                Step::Expand => {
                    let rows = in_view(&self.root()).into_iter();
                    rows.filter_map(|row| row.downcast::<adw::ExpanderRow>().ok())
                        .for_each(|row| row.set_expanded(true));
                }
                Step::Start(game) => internals::start_game(window, game()),
                Step::Record(game) => internals::record_game(window, game()),
            }
            settle(&self.window).await;
        }
        // A result's buttons come late, a check takes a moment, and a new window gives its focus anew.
        glib::timeout_future(Duration::from_millis(1500)).await;
    }

    /// Wherever the focus can be brought from where it is, until all of `wanted` are among them.
    async fn stops(&self, wanted: &[gtk::Widget]) -> Vec<gtk::Widget> {
        let mut stops = Vec::from_iter(self.focus());
        let has_all = |stops: &[gtk::Widget]| {
            wanted
                .iter()
                .all(|control| stops.iter().any(|stop| is_worked_from(control, stop)))
        };
        if self.way == Way::Scanning {
            self.scan_until(|focus| {
                stops.push(focus.clone());
                // A week is offered as one. A test in `controls.rs` goes into it.
                let shown = in_view(&self.root()).into_iter();
                stops.extend(shown.filter(|it| it.has_css_class("offered")));
                has_all(&stops)
            })
            .await;
            return stops;
        }
        for index in 0..MOST_STEPS {
            let Some(from) = stops.get(index).cloned().filter(|_| !has_all(&stops)) else {
                break;
            };
            for direction in self.directions_from(&from) {
                controls::focus(&from);
                let stop = self.step(direction).await;
                // The map shows no pace while a puzzle is chosen.
                controls::focus(&stops[0]);
                stops.extend(stop.filter(|stop| !stops.contains(stop)));
            }
        }
        stops
    }

    /// Down alone must lead through every row of the lists, and so must Up.
    async fn rows_passed_over(&self, root: &gtk::Widget) -> Vec<String> {
        let is_row = |it: &gtk::Widget| {
            it.is::<gtk::ListBoxRow>() && !it.is::<adw::ExpanderRow>() && it.is_sensitive()
        };
        let mut rows = Vec::from_iter(in_view(root).into_iter().filter(is_row));
        rows.retain(WidgetExt::is_focusable);
        let mut faults = Vec::new();
        for direction in ["Down", "Up"] {
            let mut stops = Vec::from_iter(rows.first().filter(|row| row.grab_focus()).cloned());
            while !rows.iter().all(|row| stops.contains(row))
                && let Some(stop) = self.step(direction).await.filter(|it| !stops.contains(it))
            {
                stops.push(stop);
            }
            let missed = rows.iter().filter(|row| !stops.contains(row));
            faults.extend(missed.map(|row| format!("{direction} passes over {}", name_of(row))));
            rows.reverse();
        }
        faults
    }

    /// Where the focus goes, if it moves.
    async fn step(&self, direction: &str) -> Option<gtk::Widget> {
        let from = self.focus();
        self.send(direction);
        happens_within(Duration::from_secs(1), || self.focus() != from).await;
        self.focus().filter(|stop| Some(stop) != from.as_ref())
    }

    fn directions_from(&self, focus: &gtk::Widget) -> &'static [&'static str] {
        let is_in = |kind| focus.ancestor(kind).is_some();
        let row = focus.downcast_ref::<adw::ActionRow>();
        let is_number = is_in(gtk::SpinButton::static_type())
            || is_in(gtk::Range::static_type())
            || row
                .and_then(|row| row.activatable_widget())
                .is_some_and(|it| it.is::<gtk::SpinButton>());
        match self.way {
            Way::Pad if is_number => &["Up", "Down"],
            Way::Pad => &["Left", "Right", "Down"],
            // The map is one stop, with arrows inside it.
            _ if focus.has_css_class("stop") => &["Tab", "Left", "Down"],
            _ => &["Tab"],
        }
    }

    /// Works a control that has a value, from `stop`. Any other passes.
    async fn can_change(&self, control: &gtk::Widget, stop: &gtk::Widget) -> bool {
        // One of several that is chosen already has nothing to change to.
        let is_chosen = control.has_css_class("chosen");
        let Some(before) = value_of(control).filter(|_| !is_chosen) else {
            return true;
        };
        let kept = controls::property_of(control).map(|name| (name, control.property_value(name)));
        stop.grab_focus();
        settle(&self.window).await;
        // The first press only goes into a group that is offered as one.
        if stop.has_css_class("offered") {
            self.press();
            happens_within(REACTION, || !stop.has_css_class("offered")).await;
            stop.grab_focus();
        }
        match (self.way, control.css_name().as_str()) {
            (Way::Tab, "spinbutton") => {
                control.grab_focus();
                self.send(if is_at_top(control) { "Down" } else { "Up" })
            }
            (Way::Tab, "scale") => self.send("Right"),
            (Way::Tab, "entry") => self.send("x"),
            (_, "spinbutton" | "scale") => {
                let name = if is_at_top(control) { "Less" } else { "More" };
                self.choose(|it| it.tooltip_text().as_deref() == Some(name))
                    .await;
            }
            (_, "entry") => {
                let is_letter = |it: &gtk::Widget| {
                    it.downcast_ref()
                        .and_then(gtk::Button::label)
                        .is_some_and(|label| label == "B")
                };
                self.choose(is_letter).await;
            }
            _ if controls::is_list(control) => {
                let place = |item: &gtk::Widget| {
                    std::iter::successors(item.prev_sibling(), gtk::Widget::prev_sibling).count()
                };
                let selected = control.property::<u32>("selected") as usize;
                self.choose(|item| place(item) == selected + 1).await;
            }
            _ => self.press(),
        }
        let has_changed =
            happens_within(REACTION, || value_of(control).as_ref() != Some(&before)).await;
        self.popover().inspect(gtk::Popover::popdown);
        // Another value can hide controls that have yet to be tried.
        kept.inspect(|(name, value)| control.set_property_from_value(name, value));
        self.restore_preferences();
        settle(&self.window).await;
        has_changed
    }

    /// Opens what has the focus, goes to the first thing in it that `is_wanted`, and presses that.
    async fn choose(&self, is_wanted: impl Fn(&gtk::Widget) -> bool) {
        self.press();
        if !happens_within(REACTION, || self.popover().is_some()).await {
            return;
        }
        settle(&self.window).await;
        if self.way == Way::Scanning {
            self.scan_until(is_wanted).await;
            return self.press();
        }
        for _ in 0..MOST_STEPS / 4 {
            let before = self.focus();
            if before.as_ref().is_some_and(&is_wanted) {
                return self.press();
            }
            let is_list = before
                .as_ref()
                .is_some_and(|it| it.ancestor(gtk::ListView::static_type()).is_some());
            self.step(if is_list { "Down" } else { "Right" }).await;
        }
    }

    /// Does what GTK does three seconds after a key, and looks at what has the focus.
    fn is_ring_kept(&self) -> bool {
        self.focus().is_none_or(|focus| {
            let window: gtk::Window = focus.root().and_downcast().unwrap();
            window.set_focus_visible(false);
            focus.state_flags().contains(gtk::StateFlags::FOCUS_VISIBLE)
        })
    }

    async fn can_leave(&self, root: &gtk::Widget) -> bool {
        let is_back = |it: &gtk::Widget| it.tooltip_text().as_deref() == Some("Back");
        let is_page = *root == self.window;
        let page = self.page();
        if is_page && !self.window.is_action_enabled("back") {
            return true;
        }
        let has_left = || {
            if is_page {
                self.page() != page
            } else {
                !root.is_mapped()
            }
        };
        match self.way {
            Way::Pad => self.send("B"),
            Way::Tab if !is_page => self.send("Escape"),
            // A menu, or a question with no Close, goes after two rounds with no press.
            Way::Scanning if !is_page => {
                self.scan_until(|it| has_left() || it.has_css_class("close"))
                    .await;
                if !has_left() {
                    self.press();
                }
            }
            // It is among the controls that were reached.
            Way::Tab | Way::Scanning => {
                in_view(root)
                    .into_iter()
                    .find(is_back)
                    .unwrap()
                    .grab_focus();
                self.press();
            }
        }
        happens_within(REACTION, has_left).await
    }

    /// Lets scanning run until the focus is on something that `is_wanted`, and then slows it down.
    async fn scan_until(&self, mut is_wanted: impl FnMut(&gtk::Widget) -> bool) {
        self.preferences
            .set_int("scan-interval", SCAN_MS[0])
            .unwrap();
        for _ in 0..MOST_STEPS {
            let focus = self.focus();
            if focus.as_ref().is_some_and(&mut is_wanted)
                || !happens_within(REACTION, || self.focus() != focus).await
            {
                break;
            }
        }
        self.preferences
            .set_int("scan-interval", SCAN_MS[1])
            .unwrap();
    }

    fn press(&self) {
        self.send(match self.way {
            Way::Pad => "A",
            // In a list, Space only selects.
            Way::Tab if self.popover().is_some() => "Return",
            Way::Tab | Way::Scanning => "space",
        });
    }

    fn send(&self, name: &str) {
        match &self.pad {
            Some(pad) => pad.press(name),
            None => {
                // A second press of the switch within 100 ms would pass for a bounce.
                let rest = if self.way == Way::Scanning {
                    "0.15"
                } else {
                    "0"
                };
                let xdotool = Command::new("xdotool")
                    .args(["sleep", rest, "key", name])
                    .status();
                assert!(xdotool.unwrap().success());
            }
        }
    }

    fn restore_preferences(&self) {
        for key in ["untimed", "pace", "second-player", "repeat-guard"] {
            self.preferences.reset(key);
        }
        self.preferences
            .set_int("scan-interval", SCAN_MS[1])
            .unwrap();
        self.preferences
            .set_boolean("scanning", self.way == Way::Scanning)
            .unwrap();
    }

    fn act(&self, detailed: &str) {
        let (name, parameter) = gio::Action::parse_detailed_name(detailed).unwrap();
        WidgetExt::activate_action(&self.window, &name, parameter.as_ref()).unwrap();
    }

    /// The open menu, or else the dialog, or else the window.
    fn root(&self) -> gtk::Widget {
        let popover = self.popover().map(Cast::upcast);
        popover
            .or_else(inside::dialog)
            .unwrap_or_else(|| self.window.clone().upcast())
    }

    fn first<W: IsA<gtk::Widget>>(&self) -> Option<W> {
        in_view(&self.root())
            .into_iter()
            .find_map(|widget| widget.downcast().ok())
    }

    /// The page in view, and whether it shows a replay, which has the same page as a game.
    fn page(&self) -> Option<(gtk::Widget, bool)> {
        let is_page = |widget: &gtk::Widget| widget.type_().name().ends_with("Page");
        let page = in_view(self.window.upcast_ref())
            .into_iter()
            .find(is_page)?;
        Some((page, self.window.is_action_enabled("seek")))
    }

    fn focus(&self) -> Option<gtk::Widget> {
        inside::dialog()
            .unwrap_or_else(|| self.window.clone().upcast())
            .root()?
            .focus()
    }

    fn popover(&self) -> Option<gtk::Popover> {
        let popover = self.focus()?.ancestor(gtk::Popover::static_type());
        popover.filter(WidgetExt::is_mapped).and_downcast()
    }
}

fn is_at_top(control: &gtk::Widget) -> bool {
    let value: gtk::Adjustment = control.property("adjustment");
    value.value() >= value.upper()
}

async fn happens_within(patience: Duration, holds: impl Fn() -> bool) -> bool {
    let began = Instant::now();
    while !holds() {
        if began.elapsed() > patience {
            return false;
        }
        glib::timeout_future_with_priority(glib::Priority::DEFAULT_IDLE, Duration::from_millis(5))
            .await;
    }
    true
}
