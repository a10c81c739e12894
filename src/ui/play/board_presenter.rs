//! Shows a game on a board: its marks, and what each event looks like.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use super::area::supply::view_of;
use super::marks::{self, Gaze};
use crate::clock::Timer;
use crate::game::puzzles::Hint;
use crate::game::{Command, Event, Item, Leak, News, Pos, Refusal, Seat, Seating, Tile, Verdict};
use crate::i18n::gettext;
use crate::model::{Cause, Model, Players, Response, Session, Update};
use crate::ui::board::{Aim, BoardView, Effect, Emphasis, Remark, joining_span};
use crate::{signal, words};

const REMARK_TIME: Duration = Duration::from_millis(1600);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);
/// An aim that rests this long on a cell asks what it pays.
const DWELL: Duration = Duration::from_millis(600);
const FLOAT_MS: u64 = 450;
/// A join that is worth this much stands out.
const PRIZE_POINTS: i64 = 400;
const MOST_EVENTS_SHOWN: usize = 6;

pub struct BoardPresenter {
    board: BoardView,
    session: Session,
    players: Players,
    gaze: Cell<Gaze>,
    remark_timer: Timer,
    dwell_timer: Timer,
    /// Whether the player has been told what hints cost in this game.
    is_hinted: Cell<bool>,
}

impl BoardPresenter {
    pub fn new(board: &BoardView, model: &Model) -> Rc<Self> {
        let presenter = Rc::new(Self {
            board: board.clone(),
            session: model.session.clone(),
            players: model.players.clone(),
            gaze: Cell::default(),
            remark_timer: Timer::default(),
            dwell_timer: Timer::default(),
            is_hinted: Cell::default(),
        });
        signal::follow(&presenter, board, "aim-changed", |it| it.aim_changed());
        presenter
    }

    pub fn update(self: &Rc<Self>, update: &Update) {
        let round = &update.scene.round;
        let verdict = update.scene.verdict();
        self.board.set_thrives(verdict == Some(Verdict::Won));
        if update.cause.is_new_board() {
            self.gaze.take();
            self.is_hinted.set(update.scene.is_hinted);
            self.remark_timer.stop();
            self.board
                .start_over(round, update.hands.cursors[Seat::First]);
        }
        self.board.set_cursor(update.hands.cursors[Seat::First]);
        self.board.show_round(round, update.paused);
        for &event in &update.events {
            self.react(event, update);
        }
        self.show_joints(update);
        if let Cause::Response(response) = update.cause {
            self.show_response(response, update);
        }

        if let Some(news) = update.race_news {
            self.remark(&words::race_news(news));
        }

        // The edge reddens as a spill nears.
        let danger = update.outlook.danger;
        self.board.show_danger(danger);
        if update.news.contains(&News::Beat(danger)) {
            let end = round.open_end();
            self.board.play(Effect::Pulse(end.pos, end.exit));
        }
        // Most updates only move the water on, which changes no mark.
        let is_only_water = update.cause == Cause::Time
            && update.events.is_empty()
            && update.news.is_empty()
            && !self.board.is_replacing_marked();
        if !is_only_water {
            self.refresh();
        }
    }

    pub fn highlight_row(&self, row: Option<usize>) {
        self.change_gaze(|gaze| gaze.offered_row = row);
        self.refresh();
    }

    /// Says something for a moment, at the open end of the pipe.
    pub fn remark(self: &Rc<Self>, text: &str) {
        if let Some(update) = self.session.latest() {
            self.remark_at(update.scene.round.open_end().pos, text);
        }
    }

    fn show_response(self: &Rc<Self>, response: Response, update: &Update) {
        let round = &update.scene.round;
        match response {
            Response::CursorMoved(Seat::First) => {
                (self.board).point_cursor_at(update.hands.cursors[Seat::First])
            }
            Response::Hinted {
                command: Command::Place(pos),
                ..
            } => {
                self.board.point_cursor_at(pos);
                self.tell_cost_of_hints(pos, update);
            }
            Response::Hinted { command, .. } => self.remark(&words::hint_to(command)),
            Response::Explained(pos) => {
                self.remark_at(pos, &words::answer_about(round, pos).join("\n"))
            }
            Response::PickingToExplain if update.hands.is_picking_to_explain => {
                self.remark(&words::pick_a_cell())
            }
            Response::PickingToExplain => self.end_remark(),
            Response::HintedBySolver(hint) => match (hint, words::puzzle_hint(hint)) {
                (Hint::Misplaced(pos), Some(text)) => self.remark_at(pos, &text),
                (Hint::Right(pos, _), _) => self.tell_cost_of_hints(pos, update),
                (_, text) => _ = text.inspect(|text| self.remark(text)),
            },
            Response::NothingToHint => self.remark(&words::no_hint(round)),
            // The button stays red after the words have gone.
            Response::Warned(player) => self.remark_at(
                round.cell_at_open_end(),
                &words::fast_flow_warning(round, player),
            ),
            Response::CursorMoved(_) | Response::QueueChosen | Response::PiecePicked => {}
        }
    }

    fn tell_cost_of_hints(self: &Rc<Self>, pos: Pos, update: &Update) {
        let cost = words::of(update.scene.round.supply()).hint_cost(&update.scene);
        if let Some(cost) = cost.filter(|_| !self.is_hinted.replace(true)) {
            self.remark_at(pos, &cost);
        }
    }

    /// Runs copper through what has just been joined, under a count of what it is worth.
    fn show_joints(&self, update: &Update) {
        let round = &update.scene.round;
        let Some(last) = update.joints.last().filter(|_| !round.is_fast()) else {
            return;
        };
        let has_value = round.rules().keeps_score() && update.scene.seating() != Seating::Rivals;
        let mut sum = 0;
        let steps = Vec::from_iter(update.joints.iter().map(|joint| {
            sum += joint.points;
            let emphasis = if sum >= PRIZE_POINTS {
                Emphasis::Prize
            } else {
                Emphasis::Gain
            };
            (joint.step, self.label(sum, emphasis).filter(|_| has_value))
        }));
        let run = joining_span(steps.len());
        if let Some((_, Some(label))) = steps.last() {
            (self.board).play_after(
                run.delay + run.length,
                Effect::Float(last.step.pos, label.clone(), FLOAT_MS),
            );
        }
        self.board.play(Effect::Join(steps));
    }

    fn change_gaze(&self, change: impl FnOnce(&mut Gaze)) {
        let mut gaze = self.gaze.get();
        change(&mut gaze);
        self.gaze.set(gaze);
    }

    fn aim_changed(self: &Rc<Self>) {
        let Some(update) = self.session.latest() else {
            return;
        };
        // A mouse that nobody plays with must not take the first player's cursor from view.
        if update.is_pointer_spare() && matches!(self.board.aim(), Aim::Pointer(_)) {
            return self.board.aim_at(Aim::Cursor);
        }
        // A screen reader can move the focus, which is one more way to move the cursor.
        if let Some(pos) = self
            .board
            .focused_cell()
            .filter(|it| *it != self.board.cursor())
        {
            return self.players.move_cursor(Seat::First, pos);
        }
        let aimed_at = self.board.aimed_at();
        if aimed_at != self.gaze.get().aimed_at && update.scene.round.tariff().is_some() {
            self.change_gaze(|gaze| gaze.dwells = false);
            self.dwell_timer.start(DWELL, self, |presenter| {
                presenter.change_gaze(|gaze| gaze.dwells = true);
                presenter.refresh();
            });
        }
        self.change_gaze(|gaze| _ = gaze.just_laid.take_if(|pos| Some(*pos) != aimed_at));
        self.refresh();
    }

    /// Brings the marks and any standing remark up to date.
    fn refresh(&self) {
        let Some(update) = self.session.latest() else {
            return;
        };
        self.change_gaze(|gaze| {
            gaze.aim = self.board.aim();
            gaze.orientation = self.board.orientation();
            gaze.aimed_at = self.board.aimed_at();
        });
        self.board.show_marks(marks::of(&update, self.gaze.get()));
        if !self.remark_timer.is_running() {
            let remark = self.standing_remark(&update);
            let is_studied = view_of(update.scene.round.supply()).is_studied();
            self.board
                .show_remark(remark.filter(|_| !is_studied).as_ref());
        }
    }

    /// What is said for as long as it holds. The most pressing comes first.
    fn standing_remark(&self, update: &Update) -> Option<Remark> {
        let round = &update.scene.round;
        let at = |pos, text| Some(Remark { pos, text });
        let Gaze {
            aimed_at,
            dwells,
            just_laid,
            aim,
            ..
        } = self.gaze.get();
        if let Some(pos) =
            aimed_at.filter(|_| dwells && aimed_at != just_laid && !matches!(aim, Aim::Drag(_)))
            && let Some(lines) = words::explanation(round, pos)
        {
            return at(pos, lines.join("\n"));
        }
        if let Some(leak) = Leak::of(round) {
            let cause = || words::leak_label(leak.cause, round.board().scenery);
            return at(
                leak.culprit,
                words::short_of_target(round).unwrap_or_else(cause),
            );
        }
        if let Some(leak) = Leak::at_dead_end(round) {
            return at(leak.culprit, words::dead_end(round)?);
        }
        let (Aim::Drag(Some(pos)) | Aim::Pointer(Some(pos))) = self.board.aim() else {
            return None;
        };
        let next = update.scene.queue().next()?;
        // A pointer that rests on the piece just laid is not about to replace it, nor is one in a replay.
        let is_resting =
            self.gaze.get().just_laid == Some(pos) && self.board.aim() != Aim::Drag(Some(pos));
        let would_replace = !is_resting
            && update.watching.is_none()
            && round.rules().points_for(Item::Replaced) != 0
            && !round.is_free_to_replace(pos, next)
            && !round.rules().pieces_fall
            && round.refusal(pos).is_none()
            && round.board().get(pos) != Some(Tile::Empty);
        let cost = words::gain(round.rules().points_for(Item::Replaced));
        // Translators: what it would cost to drop a piece on another, as in “Replace: −50”.
        let text = words::named_value(&gettext("Replace"), &cost);
        at(pos, text).filter(|_| would_replace)
    }

    fn react(self: &Rc<Self>, event: Event, update: &Update) {
        let round = &update.scene.round;
        match event {
            Event::Placed { pos, .. } => {
                if !round.is_second_players(pos) {
                    self.change_gaze(|gaze| gaze.just_laid = Some(pos));
                    self.end_remark();
                }
                self.board.play(Effect::Drop(pos, round.joints_of(pos)));
            }
            Event::Replaced { pos, old, points } => {
                self.board.play(Effect::Shatter(pos, old));
                self.float_points(pos, points, Emphasis::Loss);
            }
            Event::Misfit { pos, points } => {
                self.float_points(pos, points, Emphasis::Loss);
                self.remark_at(pos, &words::misfit());
            }
            // The queue shows the wait, and a bubble at each press would hide the board from the rival.
            Event::Refused {
                why: Refusal::Waiting,
                ..
            } => {}
            Event::Refused { pos, why } => {
                if let Some(text) = words::refusal(why) {
                    self.change_gaze(|gaze| gaze.refused = Some(pos));
                    self.remark_at(pos, &text);
                }
            }
            // Water that has run out in one go shows nothing on its way.
            Event::Entered { .. } if update.events.len() > MOST_EVENTS_SHOWN => {}
            Event::Entered { pos, item, points } => {
                let is_special = round.is_special_entry(pos, item);
                if is_special {
                    self.board.play(Effect::Burst(pos));
                }
                // Slow water earns what the figure has counted already. In fast flow the figure counts again.
                if round.is_fast() {
                    let emphasis = if is_special {
                        Emphasis::Prize
                    } else {
                        Emphasis::Gain
                    };
                    self.float_points(pos, points, emphasis);
                }
            }
            Event::FastFlow
            | Event::TakenBack { .. }
            | Event::Pocketed
            | Event::Turned
            | Event::Ended => self.end_remark(),
            Event::FastFlowAsked(_) | Event::WaterStarted | Event::NearSpill => {}
        }
    }

    fn label(&self, points: i64, emphasis: Emphasis) -> Option<gtk::gsk::RenderNode> {
        let text = words::gain(points);
        (points != 0).then(|| self.board.label(&text, emphasis))?
    }

    fn float_points(&self, pos: Pos, points: i64, emphasis: Emphasis) {
        if let Some(label) = self.label(points, emphasis) {
            let length = if emphasis == Emphasis::Gain {
                FLOAT_MS
            } else {
                2 * FLOAT_MS
            };
            self.board.play(Effect::Float(pos, label, length));
        }
    }

    fn remark_at(self: &Rc<Self>, pos: Pos, text: &str) {
        let remark = Remark {
            pos,
            text: text.to_owned(),
        };
        self.board.show_remark(Some(&remark));
        let time = REMARK_TIME.max(TIME_PER_LETTER * text.chars().count() as u32);
        self.remark_timer.start(time, self, |presenter| {
            presenter.end_remark();
            presenter.refresh();
        });
    }

    fn end_remark(&self) {
        self.remark_timer.stop();
        self.change_gaze(|gaze| gaze.refused = None);
    }
}
