//! Shows a game on a board: its marks, and what each event looks like.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use glib::clone;
use gtk::prelude::*;

use super::marks::{self, MarkState};
use crate::clock::Timer;
use crate::game::{Event, Item, Leak, Phase, Pos, Round, Scene, Seat, Tile};
use crate::i18n::{gettext, signed};
use crate::model::{Cause, Players, Update};
use crate::paint::Look;
use crate::ui::board::{Aim, BoardView, Decoration, Remark};
use crate::ui::{activate, theme};
use crate::words;

const AT_ONCE: Duration = Duration::ZERO;
const REMARK_TIME: Duration = Duration::from_millis(1600);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);
/// How long a sparkle takes to run the length of the pipe when Needs is met.
const SPARKLE_RUN: Duration = Duration::from_millis(600);
/// Leaves the splash a moment to itself.
const FIRST_STRIKE: Duration = Duration::from_millis(450);
const NEXT_STRIKE: Duration = Duration::from_millis(140);

pub struct BoardPresenter {
    board: BoardView,
    players: Players,
    scene: RefCell<Option<Scene>>,
    mark_state: Cell<MarkState>,
    remark_timer: Timer,
    strike_timer: Timer,
    /// Whether the remark on show is the warning that fast flow would lose.
    warned_of_loss: Cell<bool>,
}

impl BoardPresenter {
    pub fn new(board: &BoardView, players: &Players) -> Rc<Self> {
        let presenter = Rc::new(Self {
            board: board.clone(),
            players: players.clone(),
            scene: RefCell::default(),
            mark_state: Cell::default(),
            remark_timer: Timer::default(),
            strike_timer: Timer::default(),
            warned_of_loss: Cell::default(),
        });
        board.connect_aim_changed(clone!(
            #[weak]
            presenter,
            move || presenter.aim_changed()
        ));
        board.connect_cell_activated(clone!(
            #[weak]
            presenter,
            move |pos| {
                presenter.skip_ending();
                let cell = (pos.column as u32, pos.row as u32);
                activate(&presenter.board, "win.place", Some(cell.to_variant()));
            }
        ));
        board.connect_secondary_pressed(clone!(
            #[weak]
            presenter,
            move || presenter.secondary_pressed()
        ));
        presenter
    }

    pub fn update(self: &Rc<Self>, update: &Update, with_tips: bool) {
        let round = &update.scene.round;
        let before = self.scene.replace(Some(update.scene.clone()));
        let was_replacing = before.is_some_and(|before| before.round.replacement().is_some());
        if update.cause.is_new_board() {
            self.mark_state.set(MarkState {
                watching: update.watching.is_some(),
                with_tips,
                ..MarkState::default()
            });
            self.strike_timer.stop();
            self.board.start_over(round);
            self.hide_remark();
        }

        self.board.show_round(round, update.paused);
        for &event in &update.events {
            self.react(event, round);
        }
        if update.cause.is_new_board()
            || !update.events.is_empty()
            || round.replacement().is_some()
            || was_replacing
            || update.cause == Cause::Redraw
            || update.scene.phase != Phase::Playing
        {
            self.mark_cells();
        }
    }

    pub fn mark_hint(&self, pos: Pos) {
        self.change_marks(|state| state.hint = Some(pos));
    }

    pub fn highlight_row(&self, row: Option<usize>) {
        self.change_marks(|state| state.offered_row = row);
    }

    /// Says something for a moment, at the open end of the pipe.
    pub fn remark(self: &Rc<Self>, text: &str) {
        if let Some(end) = self.read(Round::open_end) {
            self.remark_at(end.pos, text);
        }
    }

    /// Ends the animation of a round's end, leaving every dry piece struck off.
    pub fn skip_ending(&self) {
        if self.strike_timer.is_running() {
            self.strike_timer.stop();
            self.board.clear_decorations();
            self.change_marks(|state| state.struck_off = None);
        }
    }

    /// The right button starts fast flow. People also press it to try to turn a piece, so it asks
    /// for a second press if fast flow would lose the round.
    fn secondary_pressed(self: &Rc<Self>) {
        self.skip_ending();
        let takes_moves =
            |round: &Round| !round.is_over() && !round.is_fast() && !self.mark_state.get().watching;
        let loses = self.read(|round| takes_moves(round) && round.fast_flow_loses());
        if loses == Some(true) && !self.warned_of_loss.get() {
            self.remark(&gettext(
                "Fast flow would lose this round. Right-click again to start it anyway",
            ));
            self.warned_of_loss.set(true);
        } else {
            self.hide_remark();
            activate(&self.board, "win.fast-flow", None);
        }
    }

    fn read<T>(&self, ask: impl FnOnce(&Round) -> T) -> Option<T> {
        self.scene.borrow().as_ref().map(|scene| ask(&scene.round))
    }

    fn change_marks(&self, change: impl FnOnce(&mut MarkState)) {
        let mut state = self.mark_state.get();
        change(&mut state);
        self.mark_state.set(state);
        self.mark_cells();
    }

    fn aim_changed(&self) {
        // A click or a screen reader can move the focus, and the model's cursor goes with it.
        if self.board.focus_child().is_some()
            && self.players.cursor(Seat::First) != self.board.cursor()
        {
            self.players.follow_focus(self.board.cursor());
        }
        let aimed_at = self.board.aimed_at();
        self.change_marks(|state| {
            state.just_laid = state.just_laid.filter(|pos| Some(*pos) == aimed_at)
        });
        if !self.remark_timer.is_running() {
            self.show_standing_remark();
        }
    }

    /// Shows what is said for as long as it holds: the cause of a leak, or what a piece there would cost.
    fn show_standing_remark(&self) {
        let remark = self.read(|round| match (Leak::of(round), self.board.aim()) {
            (Some(leak), _) => Some(Remark {
                pos: leak.culprit,
                text: words::leak_label(leak.cause),
                free_side: Some(leak.side),
            }),
            (None, Aim::Drag(Some(pos)) | Aim::Pointer(Some(pos)))
                if self.would_replace(pos)
                    && !round.terms().pieces_fall
                    && round.refusal(pos).is_none()
                    && round.board().get(pos) != Some(Tile::Empty) =>
            {
                let cost = signed(round.rules().points_for(Item::Replaced));
                Some(Remark::new(
                    pos,
                    // Translators: what it would cost to drop a piece on another, as in “Replace: −50”.
                    words::named_value(&gettext("Replace"), &format!("\u{200e}{cost}")),
                ))
            }
            (None, _) => None,
        });
        self.board.show_remark(remark.flatten().as_ref());
    }

    /// A pointer that rests on the piece just laid is not about to replace it, nor is one in a replay.
    fn would_replace(&self, pos: Pos) -> bool {
        let state = self.mark_state.get();
        !state.watching
            && (state.just_laid != Some(pos) || matches!(self.board.aim(), Aim::Drag(_)))
    }

    pub fn mark_cells(&self) {
        if let Some(scene) = &*self.scene.borrow() {
            let has_second_cursor =
                scene.seating().has_two_players() && !self.mark_state.get().watching;
            let state = MarkState {
                aim: self.board.aim(),
                orientation: self.board.orientation(),
                aimed_at: self.board.aimed_at(),
                second_cursor: has_second_cursor.then(|| self.players.cursor(Seat::Second)),
                ..self.mark_state.get()
            };
            self.board.show_marks(marks::of_scene(scene, state));
        }
    }

    fn react(self: &Rc<Self>, event: Event, round: &Round) {
        match event {
            Event::Placed { pos, .. } => {
                if !round.is_second_players(pos) {
                    self.change_marks(|state| (state.hint, state.just_laid) = (None, Some(pos)));
                    self.hide_remark();
                }
                if let Some(index) = round.board().index(pos) {
                    let look = Look::of_round(round)[index];
                    self.board.decorate(Decoration::Settle(look), pos, AT_ONCE);
                }
            }
            Event::Replaced { pos, old, points } => {
                self.board.decorate(Decoration::Shatter(old), pos, AT_ONCE);
                self.float_points(pos, points);
            }
            Event::Refused { pos, why } => {
                if let Some(text) = words::refusal(why) {
                    self.change_marks(|state| state.refused = Some(pos));
                    self.remark_at(pos, &text);
                }
            }
            Event::Entered { pos, item, points } => {
                if !item.is_plain_piece() {
                    self.board.decorate(Decoration::Sparkle, pos, AT_ONCE);
                }
                self.float_points(pos, points);
            }
            Event::NeedsMet => {
                self.sparkle_along(round);
                if let Some(head) = round.path().last() {
                    let text = gettext("Needs met");
                    self.board.decorate(
                        Decoration::Float { text, gain: true },
                        head.pos,
                        SPARKLE_RUN,
                    );
                }
            }
            Event::Ended => self.begin_ending(round),
            Event::FastFlowAsked(_) | Event::FastFlow | Event::WaterStarted | Event::NearSpill => {}
        }
    }

    fn float_points(&self, pos: Pos, points: i64) {
        if points != 0 {
            // The left-to-right mark keeps the sign before its digits in every language.
            let text = format!("\u{200e}{}", signed(points));
            let gain = points > 0;
            self.board
                .decorate(Decoration::Float { text, gain }, pos, AT_ONCE);
        }
    }

    fn sparkle_along(&self, round: &Round) {
        let path = round.path();
        for (index, step) in (0..).zip(path) {
            let delay = SPARKLE_RUN * index / path.len() as u32;
            self.board.decorate(Decoration::Sparkle, step.pos, delay);
        }
    }

    fn begin_ending(self: &Rc<Self>, round: &Round) {
        self.hide_remark();
        match Leak::of(round) {
            Some(leak) => self
                .board
                .decorate(Decoration::Splash(leak.side), leak.from, AT_ONCE),
            None => self.sparkle_along(round),
        }
        if theme::animations_enabled() && round.rules().points_for(Item::Dry) != 0 {
            self.change_marks(|state| state.struck_off = Some(0));
            self.strike_timer
                .start(FIRST_STRIKE, self, Self::strike_next);
        }
    }

    fn strike_next(self: &Rc<Self>) {
        let done = self.mark_state.get().struck_off.unwrap_or(usize::MAX);
        let next = self.read(|round| {
            let pos = round.dry_pieces().nth(done)?;
            Some((pos, round.rules().points_for(Item::Dry)))
        });
        if let Some((pos, cost)) = next.flatten() {
            self.change_marks(|state| state.struck_off = Some(done + 1));
            self.float_points(pos, cost);
            self.strike_timer
                .start(NEXT_STRIKE, self, Self::strike_next);
        }
    }

    fn remark_at(self: &Rc<Self>, pos: Pos, text: &str) {
        self.board
            .show_remark(Some(&Remark::new(pos, text.to_owned())));
        self.warned_of_loss.set(false);
        let time = REMARK_TIME.max(TIME_PER_LETTER * text.chars().count() as u32);
        self.remark_timer
            .start(time, self, |presenter| presenter.hide_remark());
    }

    fn hide_remark(&self) {
        self.warned_of_loss.set(false);
        self.remark_timer.stop();
        self.show_standing_remark();
        self.change_marks(|state| state.refused = None);
    }
}
