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
use crate::game::{Command, Event, Game, Level, Pos, Scene, Seat, Tile, TrayMove};
use crate::input::Control;
use crate::input::scan::{self, Offer};
use crate::model::{Abilities, Cause, Model, Pause, PlayerEvent, Screen, Update};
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
    offers: RefCell<Vec<Offer>>,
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
        model.session.connect_updated_last(clone!(
            #[weak]
            scanner,
            move |update| scanner.note_update(update)
        ));
        model.players.connect_event(clone!(
            #[weak]
            scanner,
            move |event| {
                if let PlayerEvent::HintedInPuzzle(Hint::Misplaced(pos)) = event
                    && scanner.is_on()
                {
                    scanner.offer(vec![Offer::Cell(pos)]);
                }
            }
        ));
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
            (Some((page, scene)), Some(Offer::Row(row))) => {
                return self.offer(scan::offers_in_row(&scene, page.orientation(), row));
            }
            (Some((page, _)), Some(Offer::FastFlow)) => {
                activate(&page, "win.request-fast-flow", None);
                // It is offered once more, as it would come last of all.
                if self.model.players.is_warned() {
                    self.guard
                        .start(DOUBLE_PRESS.min(self.interval()), self, |_| {});
                    return self.offer(vec![Offer::FastFlow]);
                }
            }
            (Some((page, _)), Some(Offer::Hint)) => {
                activate(&page, "win.hint", None);
                if let Some((_, Command::Place(pos))) =
                    self.model.session.read(Game::hint).flatten()
                {
                    return self.offer(vec![Offer::Cell(pos)]);
                }
            }
            (Some((page, _)), Some(Offer::ChangeQueue)) => {
                activate(&page, "win.change-queue", None)
            }
            (Some((page, _)), Some(Offer::Pause)) => activate(&page, "win.pause", None),
            (Some((page, _)), Some(Offer::Back)) => activate(&page, "win.back", None),
            (Some((page, _)), Some(Offer::PuzzleButton(control))) => {
                activate(&page, control.action().unwrap_or_default(), None);
            }
            (Some(_), Some(Offer::Piece(pos, piece))) => {
                self.model.players.make_tray_move(TrayMove::Lay(pos, piece));
            }
            (Some((_, scene)), Some(Offer::Cell(pos))) if scene.round.is_puzzle() => {
                if scene.round.board().get(pos) == Some(Tile::Empty) {
                    return self.offer(scan::offers_on_cell(&scene, pos));
                }
                self.model.players.make_tray_move(TrayMove::TakeBack(pos));
            }
            (Some(_), Some(Offer::Cell(_))) => {
                self.model.players.apply(Seat::First, Control::Place)
            }
            (Some(_), None) => {}
            (None, _) => return self.press_outside_play(offer),
        }
        self.start_over();
    }

    /// The editor's board is one stop. A press there offers its rows, and another the cells of one.
    fn press_outside_play(self: &Rc<Self>, offer: Option<Offer>) {
        let Some(mover) = self.focus_mover() else {
            return;
        };
        match (
            self.level_in_editor().filter(|_| mover.is_on_board()),
            offer,
        ) {
            (Some(level), None) => self.offer((0..level.board.rows()).map(Offer::Row).collect()),
            (Some(level), Some(Offer::Row(row))) => {
                let cell = |column| Offer::Cell(Pos::new(column, row));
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
        if update.cause.is_new_board()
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
        let abilities = self.model.session.abilities();
        let offers = self.board_in_play().map(|(page, scene)| {
            if !scene.round.is_puzzle() {
                return scan::offers(&scene, page.orientation());
            }
            scan::offers_in_puzzle(&scene, page.orientation(), |control| match control {
                Control::UndoMove => abilities.contains(Abilities::UNDO),
                Control::RedoMove => abilities.contains(Abilities::REDO),
                _ => scene.round.dry_pieces().next().is_some(),
            })
        });
        self.offer(scan::with_second_chance(offers.unwrap_or_default()));
    }

    /// The play page and its scene, while scanning is on and the board takes pieces.
    fn board_in_play(&self) -> Option<(PlayPage, Scene)> {
        if !self
            .model
            .session
            .abilities()
            .intersects(Abilities::FAST_FLOW | Abilities::USE_TRAY)
            || !self.is_on()
        {
            return None;
        }
        self.window
            .upgrade()?
            .play_page()
            .zip(self.model.players.scene())
    }

    fn offer(self: &Rc<Self>, mut offers: Vec<Offer>) {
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
            Some(Offer::Row(row)) => Some(row),
            _ => None,
        });
        match (offer, window.play_page()) {
            (Some(Offer::Cell(pos)), _) => {
                self.model.players.forget_pick();
                page.point_at(pos);
            }
            (Some(Offer::Row(row)), _) => window.say(&words::row_name(row)),
            (Some(Offer::Piece(pos, piece)), _) => {
                page.point_at(pos);
                self.model.players.pick(piece);
            }
            (Some(Offer::PuzzleButton(control)), Some(page)) => page.focus_button(control),
            (Some(Offer::Back), _) => window.focus_back_button(),
            (Some(Offer::Hint), _) => window.focus_hint_button(),
            (Some(Offer::FastFlow), Some(page)) => page.focus_button(Control::FastFlow),
            (Some(Offer::ChangeQueue), Some(page)) => page.remark(&Control::ChangeQueue.title()),
            (Some(Offer::Pause), Some(page)) => page.focus_button(Control::Pause),
            (None, _) | (_, None) => {}
        }
        self.is_moving_focus.set(false);
    }

    fn focus_mover(&self) -> Option<FocusMover> {
        FocusMover::in_active_window(&self.window.upgrade()?)
    }
}
