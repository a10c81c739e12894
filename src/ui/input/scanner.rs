//! One-switch scanning: the focus moves by itself, and a press takes what it is on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use glib::{WeakRef, clone};
use gtk::prelude::*;

use super::focus::FocusMover;
use super::tour::Tour;
use crate::clock::Timer;
use crate::game::puzzles::Hint;
use crate::game::{Command, Event, Level, Pos, Scene, Seat, Tile, TrayMove};
use crate::input::Control;
use crate::input::scan::{self, ScanOffer};
use crate::model::{Abilities, Cause, Model, Pause, Response, Screen, Update, controls};
use crate::ui::play::PlayPage;
use crate::ui::{Window, activate};
use crate::words;

/// A menu or dialog closes once the focus has been round it so often with no press.
const ROUNDS_BEFORE_CLOSING: u32 = 2;
/// A file chooser cannot be scanned. It stays long enough for someone else to work it.
const CHOOSER_PATIENCE: Duration = Duration::from_secs(30);

/// A press this soon after the warning of fast flow is the same one again, and no answer to it.
const DOUBLE_PRESS: Duration = Duration::from_millis(600);

pub struct Scanner {
    window: WeakRef<Window>,
    model: Rc<Model>,
    timer: Timer,
    /// Runs while presses are ignored.
    guard: Timer,
    /// What is left to offer on the board, the present offer last.
    offers: RefCell<Vec<ScanOffer>>,
    tour: Tour,
    /// Set while a change of focus is the scanner's own.
    is_moving_focus: Cell<bool>,
}

impl Scanner {
    pub fn new(app: &gtk::Application, window: &Window) -> Rc<Self> {
        let model = window.model();
        let scanner = Rc::new(Self {
            window: window.downgrade(),
            model: model.clone(),
            timer: Timer::default(),
            guard: Timer::default(),
            offers: RefCell::default(),
            tour: Tour::default(),
            is_moving_focus: Cell::default(),
        });
        scanner.follow_focus_in(window.upcast_ref());
        app.connect_window_added(clone!(
            #[weak]
            scanner,
            move |_, dialog| scanner.follow_focus_in(dialog)
        ));
        for key in ["scanning", "scan-interval"] {
            model.preferences.connect_changed(
                Some(key),
                clone!(
                    #[weak]
                    scanner,
                    move |_, _| scanner.start_over()
                ),
            );
        }
        (model.session).follow_last(&scanner, Self::note_update);
        scanner
    }

    pub fn is_on(&self) -> bool {
        self.model.preferences.boolean("scanning")
    }

    pub fn press(self: &Rc<Self>) {
        if self.guard.is_running() {
            return;
        }
        let offer = self.offers.borrow().last().copied();
        match (self.board_in_play(), offer) {
            (Some((page, scene)), Some(ScanOffer::Row(row))) => {
                return self.offer(scan::offers_in_row(&scene, page.orientation(), row));
            }
            (Some((page, _)), Some(ScanOffer::FastFlow)) => {
                activate(&page, "win.request-fast-flow", None);
                // It is offered once more, as it would come last of all.
                if self.model.session.hands().warned_player().is_some() {
                    self.guard
                        .start(DOUBLE_PRESS.min(self.interval()), self, |_| {});
                    return self.offer(vec![ScanOffer::FastFlow]);
                }
            }
            (Some((page, _)), Some(ScanOffer::Hint)) => {
                // The answer may offer a cell of its own.
                self.start_over();
                return activate(&page, "win.hint", None);
            }
            (Some((page, _)), Some(ScanOffer::ChangeQueue)) => {
                activate(&page, "win.change-queue", None)
            }
            (Some((page, _)), Some(ScanOffer::Pause)) => activate(&page, "win.pause", None),
            (Some((page, _)), Some(ScanOffer::Back)) => activate(&page, "win.back", None),
            (Some((page, _)), Some(ScanOffer::Button(control))) => {
                activate(&page, control.action().unwrap_or_default(), None);
            }
            (Some(_), Some(ScanOffer::Piece(pos, piece))) => {
                let command = Command::Tray(TrayMove::Lay(pos, piece));
                self.model.players.command(Seat::First, command);
            }
            (Some((_, scene)), Some(ScanOffer::Cell(pos))) => {
                let pieces = scan::offers_on_cell(&scene, pos);
                if scene.round.board().get(pos) == Some(Tile::Empty) && !pieces.is_empty() {
                    return self.offer(pieces);
                }
                self.model.players.apply(Seat::First, Control::Place)
            }
            (Some(_), None) => {}
            (None, _) => return self.press_outside_play(offer),
        }
        self.start_over();
    }

    /// The editor's board is one stop. A press there offers its rows, and another the cells of one.
    fn press_outside_play(self: &Rc<Self>, offer: Option<ScanOffer>) {
        let Some(mover) = self.focus_mover() else {
            return;
        };
        match (
            self.level_in_editor().filter(|_| mover.is_on_board()),
            offer,
        ) {
            (Some(level), None) => {
                self.offer((0..level.board.rows()).map(ScanOffer::Row).collect())
            }
            (Some(level), Some(ScanOffer::Row(row))) => {
                let cell = |column| ScanOffer::Cell(Pos::new(column, row));
                self.offer((0..level.board.columns()).map(cell).collect());
            }
            // The rest of the row follows, as the next cell is often wanted too.
            (Some(_), Some(_)) => {
                mover.accept();
                self.wait(1.0);
            }
            // The quick way out of a long dialog.
            (None, _) if mover.is_on_plain_row() && self.model.session.is_covered() => {
                self.window.upgrade().inspect(Window::dismiss);
            }
            (None, _) if self.tour.enter_group(&mover) => {
                self.show_group();
                self.wait(1.5);
            }
            (None, _) => {
                mover.accept();
                self.start_over();
            }
        }
    }

    fn level_in_editor(&self) -> Option<Level> {
        match self.model.navigator.screen() {
            Screen::Editor(id) => self.model.profile.level(&id),
            _ => None,
        }
    }

    /// After a move of the player's, the likely cells are others.
    fn note_update(self: &Rc<Self>, update: &Update) {
        let is_news = |event: &Event| match *event {
            Event::Placed { pos, .. } => !update.scene.round.is_second_players(pos),
            _ => event.is_move() || *event == Event::Ended,
        };
        if let Cause::Response(
            Response::Hinted {
                command: Command::Place(pos),
                ..
            }
            | Response::HintedBySolver(Hint::Misplaced(pos)),
        ) = update.cause
            && self.is_on()
        {
            self.offer(vec![ScanOffer::Cell(pos)]);
        } else if update.cause.is_new_board()
            || update.cause == Cause::Pause
            || update.events.iter().any(is_news)
        {
            self.start_over();
        }
    }

    /// Wherever a new page, a dialog or a result puts the focus, the player needs time to look.
    fn follow_focus_in(self: &Rc<Self>, window: &gtk::Window) {
        window.connect_focus_widget_notify(clone!(
            #[weak(rename_to = scanner)]
            self,
            move |_| {
                if !scanner.is_moving_focus.get() && scanner.board_in_play().is_none() {
                    scanner.start_over();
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

    /// Starts from the first offer, or from wherever the focus is.
    fn start_over(self: &Rc<Self>) {
        self.tour.start_over();
        self.show_group();
        let offers =
            self.board_in_play()
                .zip(self.model.session.latest())
                .map(|((page, _), update)| {
                    controls::of(update.scene.round.supply()).scan(&update, page.orientation())
                });
        self.offer(scan::with_second_chance(offers.unwrap_or_default()));
    }

    /// The play page and its scene, while scanning is on and the board takes pieces.
    fn board_in_play(&self) -> Option<(PlayPage, Scene)> {
        let latest = self.model.session.latest();
        let update = latest.filter(|it| it.abilities.contains(Abilities::MOVE) && self.is_on())?;
        Some((self.window.upgrade()?.play_page()?, update.scene.clone()))
    }

    fn offer(self: &Rc<Self>, mut offers: Vec<ScanOffer>) {
        offers.reverse();
        let had_offers = !self.offers.replace(offers).is_empty();
        if had_offers || self.is_on() {
            self.show_offer();
        }
        // The first gets longer, as the player has yet to look.
        self.wait(1.5);
    }

    fn wait(self: &Rc<Self>, intervals: f64) {
        if !self.is_on() {
            return self.timer.stop();
        }
        self.timer
            .start(self.interval().mul_f64(intervals), self, Self::step);
    }

    fn interval(&self) -> Duration {
        let ms = self.model.preferences.int("scan-interval").unsigned_abs();
        Duration::from_millis(ms.into())
    }

    fn step(self: &Rc<Self>) {
        if self.model.session.is_paused_by(Pause::Chooser) {
            return self.timer.start(CHOOSER_PATIENCE, self, |scanner| {
                scanner.window.upgrade().inspect(Window::close_chooser);
                scanner.start_over();
            });
        }
        // With the player in another program it stops, until a window is active again.
        let Some(mover) = self.focus_mover() else {
            return;
        };
        if self.board_in_play().is_none() && self.offers.borrow().is_empty() {
            self.move_focus(&mover);
            return self.wait(1.0);
        }
        self.offers.borrow_mut().pop();
        if self.offers.borrow().is_empty() {
            return self.start_over();
        }
        self.show_offer();
        self.wait(1.0);
    }

    fn move_focus(&self, mover: &FocusMover) {
        if self.tour.count_rounds(mover) >= ROUNDS_BEFORE_CLOSING {
            if mover.close_popover() {
                return self.tour.start_over();
            }
            if let Some(window) = self
                .window
                .upgrade()
                .filter(|_| self.model.session.is_covered())
            {
                self.tour.start_over();
                return window.dismiss();
            }
        }
        if self.model.session.is_covered() {
            mover.let_focus_reach_close();
        }
        self.is_moving_focus.set(true);
        self.tour.step(mover);
        self.is_moving_focus.set(false);
        self.show_group();
    }

    fn show_group(&self) {
        let mover = self.is_on().then(|| self.focus_mover()).flatten();
        self.tour.show_group(mover.as_ref());
    }

    fn show_offer(&self) {
        let Some((page, window)) = self.window.upgrade().and_then(|it| Some((it.page()?, it)))
        else {
            return;
        };
        let offer = self.offers.borrow().last().copied();
        self.is_moving_focus.set(true);
        page.highlight_row(match offer {
            Some(ScanOffer::Row(row)) => Some(row),
            _ => None,
        });
        match (offer, window.play_page()) {
            (Some(ScanOffer::Cell(pos)), _) => {
                self.model.players.forget_pick();
                page.point_at(pos);
            }
            (Some(ScanOffer::Row(row)), _) => window.say(&words::row_name(row)),
            (Some(ScanOffer::Piece(pos, piece)), _) => {
                page.point_at(pos);
                self.model.players.pick(Some(piece));
            }
            (Some(ScanOffer::Button(control)), Some(page)) => page.focus_button(control),
            (Some(ScanOffer::Back), _) => window.focus_back_button(),
            (Some(ScanOffer::Hint), _) => window.focus_hint_button(),
            (Some(ScanOffer::FastFlow), Some(page)) => page.focus_button(Control::FastFlow),
            (Some(ScanOffer::ChangeQueue), Some(page)) => {
                page.remark(&Control::ChangeQueue.title())
            }
            (Some(ScanOffer::Pause), Some(page)) => page.focus_button(Control::Pause),
            (None, _) | (_, None) => {}
        }
        self.is_moving_focus.set(false);
    }

    fn focus_mover(&self) -> Option<FocusMover> {
        FocusMover::in_active_window(&self.window.upgrade()?)
    }
}
