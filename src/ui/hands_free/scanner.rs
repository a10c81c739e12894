//! One-switch scanning: the focus moves by itself, and a press takes what it is on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use glib::{Propagation, WeakRef, clone};
use gtk::gdk::Key;
use gtk::prelude::*;

use super::navigator::Navigator;
use crate::controls::{Control, Controls};
use crate::game::{Event, Phase, Scene, Side};
use crate::i18n::{fill, gettext, number};
use crate::input::Debouncer;
use crate::input::scan::{self, Offer};
use crate::model::{Abilities, Pause, Timer, Update};
use crate::preferences::Preferences;
use crate::ui::level_map::LevelMap;
use crate::ui::{Window, activate};

/// A menu or dialog closes once the focus has been round it so often with no press.
const ROUNDS_BEFORE_CLOSING: u32 = 2;
/// A file chooser cannot be scanned. It stays long enough for someone else to work it.
const CHOOSER_PATIENCE: Duration = Duration::from_secs(30);

pub struct Scanner {
    window: WeakRef<Window>,
    preferences: Preferences,
    timer: Timer,
    bounces: Debouncer<()>,
    /// What is left to offer on the board, the present offer last.
    offers: RefCell<Vec<Offer>>,
    /// Where the focus was after the last press, and how often it has come back there.
    start: WeakRef<gtk::Widget>,
    rounds: Cell<u32>,
}

impl Scanner {
    pub fn new(app: &gtk::Application, window: &Window) -> Rc<Self> {
        let scanner = Rc::new(Self {
            window: window.downgrade(),
            preferences: window.session().launcher().preferences.clone(),
            timer: Timer::default(),
            bounces: Debouncer::default(),
            offers: RefCell::default(),
            start: WeakRef::new(),
            rounds: Cell::default(),
        });
        scanner.take_presses_in(window.upcast_ref());
        app.connect_window_added(clone!(
            #[weak]
            scanner,
            move |_, dialog| scanner.take_presses_in(dialog)
        ));
        scanner.preferences.connect_changed(
            Some("scanning"),
            clone!(
                #[weak]
                scanner,
                move |_, _| scanner.start_over()
            ),
        );
        scanner
    }

    pub fn is_on(&self) -> bool {
        self.preferences.boolean("scanning")
    }

    /// After a move of the player's, the likely cells are others.
    pub fn update(self: &Rc<Self>, update: &Update, arrived: bool) {
        let is_news = |event: &Event| match *event {
            Event::Placed { pos, .. } => !update.scene.round.is_second_players(pos),
            _ => event.is_move() || *event == Event::Ended,
        };
        if arrived || update.events.iter().any(is_news) {
            self.start_over();
        }
    }

    pub fn press(self: &Rc<Self>) {
        let (Some(window), Some(navigator)) = (self.window.upgrade(), self.navigator()) else {
            return;
        };
        let offer = self.offers.borrow().last().copied();
        match (self.scene_in_play(), offer) {
            (Some(scene), Some(Offer::Row(row))) => {
                return self.offer(scan::offers_in_row(&scene, window.orientation(), row));
            }
            (Some(_), Some(Offer::Cell(_))) => navigator.accept(),
            (Some(_), Some(Offer::FastFlow)) => activate(&window, "win.fast-flow", None),
            (Some(_), Some(Offer::ChangeQueue)) => activate(&window, "win.change-queue", None),
            (Some(_), Some(Offer::Pause)) => activate(&window, "win.pause", None),
            (Some(_), None) => {}
            (None, _) => navigator.accept(),
        }
        self.start_over();
    }

    /// Starts from the first offer, or from wherever the focus is.
    pub fn start_over(self: &Rc<Self>) {
        self.start.set(None);
        self.rounds.set(0);
        self.offer(
            self.scene_in_play()
                .zip(self.window.upgrade())
                .map(|(scene, window)| scan::offers(&scene, window.orientation()))
                .unwrap_or_default(),
        );
    }

    /// The scene, while scanning is on and the board takes pieces.
    fn scene_in_play(&self) -> Option<Scene> {
        let session = self.window.upgrade().filter(|_| self.is_on())?.session();
        session.scene().filter(|scene| {
            scene.phase == Phase::Playing && session.abilities().contains(Abilities::STEER)
        })
    }

    fn offer(self: &Rc<Self>, mut offers: Vec<Offer>) {
        offers.reverse();
        self.offers.replace(offers);
        self.show_offer();
        // The first gets longer, as the player has yet to look.
        self.wait(1.5);
    }

    fn wait(self: &Rc<Self>, intervals: f64) {
        match self.is_on() {
            true => {
                let interval = Duration::from_millis(
                    self.preferences.int("scan-interval").unsigned_abs().into(),
                );
                self.timer
                    .start(interval.mul_f64(intervals), self, Self::step);
            }
            false => self.timer.stop(),
        }
    }

    fn step(self: &Rc<Self>) {
        let window = self.window.upgrade();
        if window.is_some_and(|window| window.session().is_paused_by(Pause::Chooser)) {
            return self.timer.start(CHOOSER_PATIENCE, self, |scanner| {
                scanner.window.upgrade().inspect(Window::close_chooser);
                scanner.start_over();
            });
        }
        // With the player in another program it stops, until a window is active again.
        let Some(navigator) = self.navigator() else {
            return;
        };
        if self.scene_in_play().is_none() {
            self.move_focus(&navigator);
            return self.wait(1.0);
        }
        self.offers.borrow_mut().pop();
        if self.offers.borrow().is_empty() {
            return self.start_over();
        }
        self.show_offer();
        self.wait(1.0);
    }

    fn move_focus(&self, navigator: &Navigator) {
        match self.start.upgrade() {
            None => self.start.set(navigator.stop().as_ref()),
            start if start == navigator.stop() => self.rounds.set(self.rounds.get() + 1),
            Some(_) => {}
        }
        let covered = self
            .window
            .upgrade()
            .filter(|window| window.session().is_covered());
        if self.rounds.get() >= ROUNDS_BEFORE_CLOSING {
            self.start.set(None);
            self.rounds.set(0);
            if navigator.close_popover() || covered.inspect(Window::dismiss).is_some() {
                return;
            }
        }
        // The map's levels are one tab stop, and go from the latest back.
        let earlier = if gtk::Widget::default_direction() == gtk::TextDirection::Rtl {
            Side::Right
        } else {
            Side::Left
        };
        if !navigator
            .within::<LevelMap>()
            .is_some_and(|map| map.step(earlier))
        {
            navigator.tab(true);
        }
    }

    fn show_offer(&self) {
        let (Some(window), offer) = (self.window.upgrade(), self.offers.borrow().last().copied())
        else {
            return;
        };
        let Some(page) = window.shown_play_page() else {
            return;
        };
        page.presenter().highlight_row(match offer {
            Some(Offer::Row(row)) => Some(row),
            _ => None,
        });
        match offer {
            Some(Offer::Cell(pos)) => page.presenter().point_at(pos),
            Some(Offer::Row(row)) => {
                page.presenter().point_at(
                    page.orientation()
                        .pos_on_board(crate::orientation::ScreenPos::new(0, row)),
                );
                window.say(&fill(
                    gettext("Row {row}"),
                    &[("row", &number(row as u32 + 1))],
                ));
            }
            Some(Offer::FastFlow) => page.focus_button("win.fast-flow"),
            Some(Offer::ChangeQueue) => {
                let title = Control::ChangeQueue.title();
                page.presenter().remark(&title);
                window.say(&title);
            }
            Some(Offer::Pause) => page.focus_button("win.pause"),
            None => {}
        }
    }

    /// Space and Enter are the switch. Other keys work as ever.
    fn switch_keys(self: &Rc<Self>) -> gtk::EventControllerKey {
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(clone!(
            #[weak(rename_to = scanner)]
            self,
            #[upgrade_or]
            Propagation::Proceed,
            move |keys, key, _, _| {
                let is_switch = matches!(key, Key::space | Key::Return | Key::KP_Enter);
                (is_switch && scanner.switch_closed(keys.current_event_time())).into()
            }
        ));
        keys
    }

    fn take_presses_in(self: &Rc<Self>, window: &gtk::Window) {
        let click = gtk::GestureClick::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        click.connect_pressed(clone!(
            #[weak(rename_to = scanner)]
            self,
            move |click, _, _, _| {
                if scanner.switch_closed(click.current_event_time()) {
                    click.set_state(gtk::EventSequenceState::Claimed);
                }
            }
        ));
        window.add_controller(self.switch_keys());
        window.add_controller(click);
        // A popover keeps keys from its window.
        window.connect_focus_widget_notify(clone!(
            #[weak(rename_to = scanner)]
            self,
            move |window| {
                let popover = GtkWindowExt::focus(window)
                    .and_then(|focus| focus.ancestor(gtk::Popover::static_type()));
                if let Some(popover) = popover.filter(|popover| !popover.has_css_class("scanned")) {
                    popover.add_css_class("scanned");
                    popover.add_controller(scanner.switch_keys());
                }
            }
        ));
        window.connect_is_active_notify(clone!(
            #[weak(rename_to = scanner)]
            self,
            move |window| {
                if window.is_active() {
                    scanner.start_over();
                }
            }
        ));
    }

    /// Says whether the press was scanning's to take.
    fn switch_closed(self: &Rc<Self>, time: u32) -> bool {
        let is_on = self.is_on();
        if is_on
            && self
                .bounces
                .accepts((), time, Controls::get().repeat_guard())
        {
            self.press();
        }
        is_on
    }

    fn navigator(&self) -> Option<Navigator> {
        Navigator::of_active_window(&self.window.upgrade()?.application()?)
    }
}
