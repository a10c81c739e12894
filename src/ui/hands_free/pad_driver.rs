//! Works the window by gamepad.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use futures_util::StreamExt;
use glib::WeakRef;
use gtk::prelude::*;

use super::Scanner;
use super::navigator::Navigator;
use crate::controls::{Control, Controls, Device, PadButton};
use crate::game::Side;
use crate::input::Debouncer;
use crate::input::gamepad::{self, PadEvent, PadReport, REPEAT_DELAY, REPEAT_INTERVAL};
use crate::model::{Pause, Timer};
use crate::ui::{Window, activate};

/// Pads are looked for once the window is up, so that the launch is no slower.
const AFTER_LAUNCH: Duration = Duration::from_millis(300);

type Capture = Box<dyn Fn(PadButton)>;

pub struct PadDriver {
    window: WeakRef<Window>,
    scanner: Rc<Scanner>,
    pad_in_use: Cell<Option<usize>>,
    bounces: Debouncer<(usize, PadButton)>,
    /// The direction that is held, and the button that holds it.
    held: Cell<Option<(Side, PadButton)>>,
    timer: Timer,
    /// Takes the next press, in place of its usual meaning.
    capture: RefCell<Option<Capture>>,
}

impl PadDriver {
    pub fn new(window: &Window, scanner: &Rc<Scanner>) -> Rc<Self> {
        let driver = Rc::new(Self {
            window: window.downgrade(),
            scanner: scanner.clone(),
            pad_in_use: Cell::default(),
            bounces: Debouncer::default(),
            held: Cell::default(),
            timer: Timer::default(),
            capture: RefCell::default(),
        });
        driver.timer.start(AFTER_LAUNCH, &driver, Self::listen);
        driver
    }

    /// Gives the next press to `capture`, or stops waiting for one.
    pub fn capture(&self, capture: Option<Capture>) {
        self.capture.replace(capture);
    }

    fn listen(self: &Rc<Self>) {
        let (driver, mut events) = (Rc::downgrade(self), gamepad::listen());
        glib::spawn_future_local(async move {
            while let (Some(report), Some(driver)) = (events.next().await, driver.upgrade()) {
                driver.handle(report);
            }
        });
    }

    fn handle(self: &Rc<Self>, PadReport { pad, event, time }: PadReport) {
        let Some(window) = self.window.upgrade() else {
            return;
        };
        if self.navigator().is_some() && window.second_player().takes_pad_event(pad, event) {
            return;
        }
        match event {
            PadEvent::Pressed(button) if window.session().is_paused_by(Pause::Chooser) => {
                let control = Controls::get().bindings().control_for(Device::Pad, button);
                if control == Some(Control::Back) || self.scanner.is_on() {
                    window.close_chooser();
                }
            }
            PadEvent::Pressed(button) if self.navigator().is_some() => {
                self.pressed(&window, pad, button, time)
            }
            PadEvent::Pressed(_) => {}
            PadEvent::Released(button) => self
                .held
                .set(self.held.get().filter(|(_, held)| *held != button)),
            PadEvent::Gone => {
                self.held.take();
                if self.pad_in_use.get() == Some(pad) && Controls::get().pad_in_use() {
                    window.session().set_paused(Pause::Player, true);
                    Controls::get().note_device(Device::Keyboard);
                }
            }
        }
    }

    fn pressed(self: &Rc<Self>, window: &Window, pad: usize, button: PadButton, time: u32) {
        let controls = Controls::get();
        self.pad_in_use.set(Some(pad));
        controls.note_device(Device::Pad);
        if let Some(capture) = self.capture.take() {
            return capture(button);
        }
        let control = controls.bindings().control_for(Device::Pad, button);
        match (control, self.navigator()) {
            (Some(Control::Step(side)), _) if !self.scanner.is_on() => {
                self.held.set(Some((side, button)));
                self.step(REPEAT_DELAY);
            }
            _ if !self
                .bounces
                .accepts((pad, button), time, controls.repeat_guard()) => {}
            _ if self.scanner.is_on() => self.scanner.press(),
            (Some(Control::Place), Some(navigator)) => {
                window.note_try_to_place();
                navigator.accept();
            }
            (Some(Control::Back), Some(navigator)) if !navigator.close_popover() => {
                window.dismiss()
            }
            (Some(Control::Menu), Some(navigator)) if !navigator.close_popover() => {
                window.open_menu()
            }
            (Some(control), _) if !window.session().is_covered() => {
                if let Some(action) = control.action() {
                    activate(window, action, None);
                }
            }
            _ => {}
        }
    }

    /// Moves in the direction that is held, and again after `wait` if it still is.
    fn step(self: &Rc<Self>, wait: Duration) {
        if let (Some((side, _)), Some(navigator)) = (self.held.get(), self.navigator()) {
            navigator.step(side);
            (self.timer).start(wait, self, |driver| driver.step(REPEAT_INTERVAL));
        }
    }

    fn navigator(&self) -> Option<Navigator> {
        Navigator::of_active_window(&self.window.upgrade()?.application()?)
    }
}
