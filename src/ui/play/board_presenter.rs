//! Shows a game on a board: its marks, and what each event looks like.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use glib::clone;
use gtk::prelude::*;

use super::marks::{self, MarkState};
use crate::clock::Timer;
use crate::game::puzzles::Hint;
use crate::game::{
    Advice, Danger, Event, Item, Leak, News, Phase, Pos, Refusal, Round, Scene, Seat, Tile,
    TrayMove, Verdict,
};
use crate::i18n::{gettext, signed};
use crate::model::{Cause, Players, Update};
use crate::paint::{Land, Look};
use crate::ui::activate;
use crate::ui::board::{Aim, BoardView, Decoration, Remark};
use crate::words;

const AT_ONCE: Duration = Duration::ZERO;
const REMARK_TIME: Duration = Duration::from_millis(1600);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);

pub struct BoardPresenter {
    board: BoardView,
    players: Players,
    scene: RefCell<Option<Scene>>,
    mark_state: Cell<MarkState>,
    remark_timer: Timer,
    has_hinted: Cell<bool>,
    follows_pointer: Cell<bool>,
}

impl BoardPresenter {
    pub fn new(board: &BoardView, players: &Players) -> Rc<Self> {
        let presenter = Rc::new(Self {
            board: board.clone(),
            players: players.clone(),
            scene: RefCell::default(),
            mark_state: Cell::default(),
            remark_timer: Timer::default(),
            has_hinted: Cell::default(),
            follows_pointer: Cell::new(true),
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
        self.board.set_land(match update.scene.verdict() {
            Some(Verdict::Won) => Land::Thriving,
            Some(Verdict::Lost) => Land::Withered,
            None => Land::Waiting,
        });
        if update.cause.is_new_board() {
            self.mark_state.set(MarkState {
                watching: update.watching.is_some(),
                with_tips,
                ..MarkState::default()
            });
            self.has_hinted.set(update.scene.is_hinted);
            self.board.start_over(round);
            if let Some(pos) = update.scene.rewind_advice.and_then(Advice::better_cell) {
                self.board.move_cursor(pos);
            }
            self.hide_remark();
        }

        self.board.show_round(round, update.paused);
        for &event in &update.events {
            self.react(event, update);
        }
        self.show_danger(update);
        let has_news = !update.events.is_empty() || update.cause == Cause::Pause || was_replacing;
        if has_news && !self.remark_timer.is_running() {
            self.show_standing_remark();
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

    /// The first hint on a level that gives stars also says what it has cost.
    pub fn mark_hint(self: &Rc<Self>, pos: Pos) {
        let gives_stars = self.read(|round| round.terms().star_scores.is_some()) == Some(true);
        if !self.has_hinted.replace(true) && gives_stars {
            self.remark_at(pos, &words::hint_limit());
        }
        self.change_marks(|state| state.hint = Some(pos));
    }

    pub fn mark_puzzle_hint(self: &Rc<Self>, hint: Hint) {
        let text = words::puzzle_hint(hint).unwrap_or_default();
        match hint {
            Hint::Right(pos, _) => self.change_marks(|state| state.hint = Some(pos)),
            Hint::Misplaced(pos) => {
                self.remark_at(pos, &text);
                self.change_marks(|state| state.misplaced = Some(pos));
            }
            Hint::NoSolution | Hint::Unknown => self.remark(&text),
        }
    }

    /// A mouse that nobody plays with must not take the first player's cursor from view.
    pub fn set_follows_pointer(&self, follows: bool) {
        self.follows_pointer.set(follows);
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

    /// Shows the warning of fast flow, in place of any passing remark.
    pub fn warn(&self) {
        self.hide_remark();
    }

    /// The frame reddens as a spill nears, and stays so after a loss.
    fn show_danger(&self, update: &Update) {
        let round = &update.scene.round;
        let danger = update.outlook.danger;
        let is_lost = update.scene.verdict() == Some(Verdict::Lost);
        self.board
            .show_danger(if is_lost { Danger::GREATEST } else { danger });
        if danger != self.mark_state.get().danger {
            self.change_marks(|state| state.danger = danger);
        }
        if update.news.contains(&News::Beat(danger)) {
            let end = round.open_end();
            self.board
                .decorate(Decoration::Pulse(end.exit), end.pos, AT_ONCE);
        }
    }

    fn secondary_pressed(&self) {
        match self.board.aimed_at() {
            Some(pos) if self.read(Round::is_puzzle) == Some(true) => {
                self.players.make_tray_move(TrayMove::TakeBack(pos));
            }
            // People also press the right button to try to turn a piece, so it warns in every mode.
            _ => self.players.request_fast_flow(Seat::First),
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
        if !self.follows_pointer.get() && matches!(self.board.aim(), Aim::Pointer(_)) {
            return self.board.aim_at(Aim::Cursor);
        }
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

    fn show_standing_remark(&self) {
        let remark = self.read(|round| self.standing_remark(round));
        self.board.show_remark(remark.flatten().as_ref());
    }

    /// What is said for as long as it holds. The most pressing comes first.
    fn standing_remark(&self, round: &Round) -> Option<Remark> {
        // A puzzle is there to be looked at, so its line of advice says these things.
        let at = |pos, text| (!round.is_puzzle()).then_some(Remark { pos, text });
        if let Some(leak) = Leak::of(round) {
            return at(
                leak.culprit,
                words::leak_label(leak.cause, round.board().scenery),
            );
        }
        if let Some(player) = self.players.warned_player() {
            let warning = words::fast_flow_warning(round, player);
            return at(round.cell_at_open_end(), warning);
        }
        if let Some(leak) = Leak::at_dead_end(round) {
            return at(leak.culprit, words::dead_end(round)?);
        }
        let (Aim::Drag(Some(pos)) | Aim::Pointer(Some(pos))) = self.board.aim() else {
            return None;
        };
        let next = self.scene.borrow().as_ref()?.queue().next()?;
        let would_replace = self.would_replace(pos)
            && !round.is_free_to_replace(pos, next)
            && !round.rules().pieces_fall
            && round.refusal(pos).is_none()
            && round.board().get(pos) != Some(Tile::Empty);
        let cost = signed(round.rules().points_for(Item::Replaced));
        // Translators: what it would cost to drop a piece on another, as in “Replace: −50”.
        let text = words::named_value(&gettext("Replace"), &format!("\u{200e}{cost}"));
        at(pos, text).filter(|_| would_replace)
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

    fn react(self: &Rc<Self>, event: Event, update: &Update) {
        let round = &update.scene.round;
        match event {
            Event::Placed { pos, .. } => {
                if !round.is_second_players(pos) {
                    self.change_marks(|state| {
                        state.hint = None;
                        state.just_laid = Some(pos);
                    });
                    self.hide_remark();
                }
                if let Some(index) = round.board().index(pos) {
                    let look = Look::of_round(round)[index];
                    self.board.decorate(Decoration::Settle(look), pos, AT_ONCE);
                }
            }
            Event::TakenBack { pos, .. } => {
                self.change_marks(|state| {
                    state.hint = None;
                    state.misplaced = state.misplaced.filter(|misplaced| *misplaced != pos);
                });
                self.hide_remark();
            }
            Event::Replaced { pos, old, points } => {
                self.board.decorate(Decoration::Shatter(old), pos, AT_ONCE);
                self.float_points(pos, points);
            }
            Event::Misfit { pos, points } => {
                self.float_points(pos, points);
                self.remark_at(pos, &words::misfit());
            }
            // The queue shows the wait, and a bubble at each press would hide the board from the rival.
            Event::Refused {
                why: Refusal::Waiting,
                ..
            } => {}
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
                // A run that wins and a warning are left in plain view. Fast points would heap up.
                let outlook = &update.outlook;
                if !round.is_fast() && !outlook.is_complete() && outlook.danger == Danger::NONE {
                    self.float_points(pos, points);
                }
            }
            Event::FastFlow => self.hide_remark(),
            Event::Ended => {
                self.hide_remark();
                self.board.clear_decorations();
                if let Some(leak) = Leak::of(round) {
                    self.board
                        .decorate(Decoration::Splash(leak.side), leak.from, AT_ONCE);
                }
            }
            Event::FastFlowAsked(_) | Event::WaterStarted | Event::NearSpill => {}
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

    fn remark_at(self: &Rc<Self>, pos: Pos, text: &str) {
        let remark = Remark {
            pos,
            text: text.to_owned(),
        };
        self.board.show_remark(Some(&remark));
        let time = REMARK_TIME.max(TIME_PER_LETTER * text.chars().count() as u32);
        self.remark_timer
            .start(time, self, |presenter| presenter.hide_remark());
    }

    fn hide_remark(&self) {
        self.remark_timer.stop();
        self.show_standing_remark();
        self.change_marks(|state| state.refused = None);
    }
}
