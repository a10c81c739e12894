//! The page on which a level is drawn, and checked after each change.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use gtk::{gdk, gio};

use super::form::Form;
use super::palette::palette;
use super::verdict::Verdict;
use super::{add_shortcuts, icon_button};
use crate::game::planner::Trials;
use crate::game::{Brush, Draft, Level, Obstacle, Pos, Tile};
use crate::i18n::gettext;
use crate::model::{Checker, Profile};
use crate::paint::Marks;
use crate::ui::board::{Aim, BoardView};
use crate::ui::simple_page::SimplePage;
use crate::ui::{Window, main_button, set_accessible_name, side_by_side};

const BOARD_HEIGHT: i32 = 340;
const STROKE: &str = "stroke";

pub struct Editor {
    pub page: SimplePage,
    profile: Profile,
    id: String,
    draft: RefCell<Draft>,
    brush: Rc<Cell<Brush>>,
    stroke_end: Cell<Option<Pos>>,
    board: BoardView,
    form: Form,
    verdict: Verdict,
    actions: gio::SimpleActionGroup,
    checker: Checker,
    trials: RefCell<Option<Trials>>,
    /// While the form is being filled in from the draft, its changes are not edits.
    is_showing: Cell<bool>,
}

impl Editor {
    pub fn new(profile: &Profile, id: &str, level: Level) -> Rc<Self> {
        let editor = Rc::new_cyclic(|editor| Self {
            page: SimplePage::new(&gettext("Workshop")),
            profile: profile.clone(),
            id: id.to_owned(),
            draft: Draft::new(level).into(),
            brush: Rc::new(Brush::Tile(Tile::Rock).into()),
            board: glib::Object::builder()
                .property("interactive", true)
                .property("accessible-role", gtk::AccessibleRole::Grid)
                .build(),
            form: Form::new(editor),
            verdict: Verdict::new(),
            actions: gio::SimpleActionGroup::new(),
            checker: Checker::default(),
            trials: RefCell::default(),
            stroke_end: Cell::default(),
            is_showing: Cell::default(),
        });
        editor.lay_out();
        editor.add_actions();
        editor.listen_to_board();
        editor.show();
        editor
    }

    /// Changes of one `run` in a row are undone as one.
    pub fn edit(self: &Rc<Self>, run: &'static str, change: impl FnOnce(&mut Level)) {
        if !self.is_showing.get() && self.draft.borrow_mut().edit(run, change) {
            self.keep();
        }
    }

    fn level(&self) -> Level {
        self.draft.borrow().level().clone()
    }

    fn lay_out(&self) {
        let (id, column) = (Some(&*self.id), || {
            gtk::Box::builder()
                .orientation(gtk::Orientation::Vertical)
                .spacing(9)
                .valign(gtk::Align::Start)
                .build()
        });
        self.board.set_height_request(BOARD_HEIGHT);
        self.board.add_css_class(BoardView::OPEN_EDGED);
        set_accessible_name(&self.board, &gettext("Board"));
        let tools = gtk::Box::builder()
            .spacing(6)
            .halign(gtk::Align::Center)
            .build();
        tools.append(&icon_button(
            "edit-undo-symbolic",
            &gettext("Undo"),
            "editor.undo",
            None,
        ));
        tools.append(&icon_button(
            "edit-redo-symbolic",
            &gettext("Redo"),
            "editor.redo",
            None,
        ));
        // Translators: plays the level that is being made.
        let test = gettext("_Test");
        tools.append(&main_button(
            &test,
            "win.play-own-level",
            Some(&self.id.to_variant()),
        ));
        tools.append(&icon_button(
            "edit-copy-symbolic",
            &gettext("Copy as Text"),
            "win.copy-level",
            id,
        ));
        tools.append(&icon_button(
            "document-save-symbolic",
            &gettext("Export Level"),
            "win.export-level",
            id,
        ));

        let (drawing, terms) = (column(), column());
        drawing.append(&palette(&self.brush));
        drawing.append(&self.board);
        drawing.append(&tools);
        terms.append(&self.verdict.card);
        terms.append(&self.form.list);
        self.page.set_widest(1100);
        self.page.align_to_top();
        self.page.add(&side_by_side(&drawing, &terms));
        self.page.focus_first(&self.board);
    }

    fn add_actions(self: &Rc<Self>) {
        let add = |name, act: fn(&Rc<Self>)| {
            let action = gio::SimpleAction::new(name, None);
            action.connect_activate(clone!(
                #[weak(rename_to = editor)]
                self,
                move |_, _| act(&editor)
            ));
            self.actions.add_action(&action);
        };
        add("undo", |editor| editor.travel(Draft::undo));
        add("redo", |editor| editor.travel(Draft::redo));
        add("erase", |editor| {
            editor.begin_stroke(editor.board.cursor(), Brush::ERASER)
        });
        add("accept", |editor| {
            if let Some(suggested) = editor.suggested() {
                editor.draft.borrow_mut().end_run();
                editor.edit("suggestion", |level| *level = suggested);
            }
        });
        self.page.insert_action_group("editor", Some(&self.actions));
        add_shortcuts(&self.board, &[("Delete|BackSpace", "editor.erase")]);
        add_shortcuts(
            &self.page,
            &[
                ("<Control>z", "editor.undo"),
                ("<Control><Shift>z|<Control>y", "editor.redo"),
            ],
        );
        self.verdict.show_route.connect_toggled(clone!(
            #[weak(rename_to = editor)]
            self,
            move |_| editor.mark_cells()
        ));
    }

    fn listen_to_board(self: &Rc<Self>) {
        self.board.connect_cell_activated(clone!(
            #[weak(rename_to = editor)]
            self,
            move |pos| editor.begin_stroke(Some(pos), editor.brush.get())
        ));
        self.board.connect_aim_changed(clone!(
            #[weak(rename_to = editor)]
            self,
            move || editor.mark_cells()
        ));

        let drag = gtk::GestureDrag::builder().button(0).build();
        let is_erasing = |drag: &gtk::GestureDrag| drag.current_button() == gdk::BUTTON_SECONDARY;
        drag.connect_drag_begin(clone!(
            #[weak(rename_to = editor)]
            self,
            move |drag, x, y| {
                if is_erasing(drag) {
                    editor.begin_stroke(editor.board.cell_at((x, y)), Brush::ERASER);
                }
            }
        ));
        drag.connect_drag_update(clone!(
            #[weak(rename_to = editor)]
            self,
            move |drag, across, down| {
                // A finger on the board paints, and must not scroll the page.
                drag.set_state(gtk::EventSequenceState::Claimed);
                let brush = if is_erasing(drag) {
                    Brush::ERASER
                } else {
                    editor.brush.get()
                };
                let (x, y) = drag.start_point().unwrap_or_default();
                editor.go_on_stroke(editor.board.cell_at((x + across, y + down)), brush);
            }
        ));
        self.board.add_controller(drag);
    }

    /// Paints each cell on the way, as a quick pointer jumps over some.
    fn go_on_stroke(self: &Rc<Self>, to: Option<Pos>, brush: Brush) {
        // A source that is dragged would wipe out what it crossed, and a gap would flicker.
        let spreads = matches!(brush, Brush::Tile(tile) if !matches!(tile, Tile::Source(_)));
        if let Some(to) = to.filter(|_| spreads) {
            let from = self.stroke_end.replace(Some(to)).unwrap_or(to);
            let way =
                std::iter::successors(Some(from), |pos| (*pos != to).then(|| pos.step_towards(to)));
            self.edit(STROKE, |level| way.for_each(|pos| level.paint(pos, brush)));
        } else {
            self.stroke_end.take();
        }
    }

    fn begin_stroke(self: &Rc<Self>, pos: Option<Pos>, brush: Brush) {
        self.stroke_end.set(pos);
        self.draft.borrow_mut().end_run();
        if let Some(pos) = pos {
            self.edit(STROKE, |level| level.paint(pos, brush));
        }
    }

    fn travel(self: &Rc<Self>, step: fn(&mut Draft)) {
        step(&mut self.draft.borrow_mut());
        self.keep();
    }

    fn keep(self: &Rc<Self>) {
        if let Some(before) = self.profile.level(&self.id) {
            self.profile.edit_level(&self.id, before, self.level());
        }
        self.show();
    }

    fn show(self: &Rc<Self>) {
        let level = self.level();
        self.is_showing.set(true);
        self.form.show(&level);
        self.is_showing.set(false);
        self.trials.take();
        self.board.replace_level(&level);
        self.enable_actions();
        self.mark_cells();

        if let Some(obstacle) = level.obstacle() {
            self.checker.cancel();
            self.verdict.show_obstacle(obstacle);
            return self.say_verdict();
        }
        self.verdict.show_waiting();
        let (trials, editor) = (self.checker.check(&level), Rc::downgrade(self));
        glib::spawn_future_local(async move {
            if let (Some(trials), Some(editor)) = (trials.await, editor.upgrade()) {
                editor.show_trials(trials);
            }
        });
    }

    fn show_trials(&self, trials: Trials) {
        self.trials.replace(Some(trials.clone()));
        self.verdict
            .show_trials(&trials, &self.suggested().unwrap_or_else(|| self.level()));
        self.enable_actions();
        self.mark_cells();
        self.say_verdict();
    }

    /// The draft with the timing and stars that the check suggests.
    fn suggested(&self) -> Option<Level> {
        let (mut level, trials) = (self.level(), self.trials.borrow());
        let (delay_ms, tile_ms) = trials.as_ref()?.suggested_timing(&level);
        (level.terms.delay_ms, level.terms.tile_ms) = (Some(delay_ms), tile_ms);
        level.terms.star_scores = trials
            .as_ref()?
            .suggested_stars()
            .or(level.terms.star_scores);
        Some(level)
    }

    fn say_verdict(&self) {
        if let Some(window) = self.page.root().and_downcast::<Window>() {
            window.say(&self.verdict.spoken());
        }
    }

    fn enable_actions(&self) {
        let (can_undo, can_redo) = (
            self.draft.borrow().can_undo(),
            self.draft.borrow().can_redo(),
        );
        let has_route = self
            .trials
            .borrow()
            .as_ref()
            .is_some_and(|trials| trials.route().is_some());
        self.verdict.show_route.set_sensitive(has_route);
        let has_suggestion = self
            .suggested()
            .is_some_and(|suggested| suggested != self.level());
        for (name, is_enabled) in [
            ("undo", can_undo),
            ("redo", can_redo),
            ("accept", has_suggestion),
        ] {
            if let Some(action) = self
                .actions
                .lookup_action(name)
                .and_downcast::<gio::SimpleAction>()
            {
                action.set_enabled(is_enabled);
            }
        }
    }

    fn mark_cells(&self) {
        let (trials, fault) = (
            self.trials.borrow(),
            self.level().obstacle().and_then(Obstacle::place),
        );
        let route = trials
            .as_ref()
            .and_then(Trials::route)
            .filter(|_| self.verdict.show_route.is_active());
        let aimed_at = match self.board.aim() {
            Aim::Cursor => self.board.cursor(),
            Aim::Pointer(at) | Aim::Drag(at) => at,
        };
        self.board.show_marks(|pos| Marks {
            cursor: aimed_at == Some(pos),
            leak: fault == Some(pos),
            ghost: route.filter(|round| round.is_wet(pos)).and_then(|round| {
                match round.board().get(pos)? {
                    Tile::Laid(piece) => Some(piece),
                    _ => None,
                }
            }),
            ..Marks::default()
        });
    }
}
