//! The page on which a level is drawn.

use std::cell::{Cell, OnceCell, Ref, RefCell, RefMut};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::{gdk, gio};

use super::brushes::Brushes;
use super::form::LevelForm;
use super::verdict::VerdictPanel;
use crate::game::{Brush, Draft, Level, LevelId, Obstacle, Pos, Seat, Tile, Tool};
use crate::i18n::gettext;
use crate::input::Control;
use crate::model::{ALWAYS, Actions, Model};
use crate::paint::Marks;
use crate::ui::board::BoardView;
use crate::ui::page::{self, Page};
use crate::ui::{compat, enable_action, say, side_by_side_from, zoom};
use crate::{signal, words};

const WIDTH_FOR_TWO_COLUMNS: i32 = 740;
const BOARD_HEIGHT: i32 = 340;
/// Its verdict may have two pictures.
const PUZZLE_BOARD_HEIGHT: i32 = 270;
/// The name under which the changes of one stroke are undone together.
const STROKE: &str = "stroke";

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "editor.ui")]
    pub struct EditorPage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub halves: TemplateChild<gtk::Box>,
        #[template_child]
        pub brush_box: TemplateChild<gtk::Box>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub board_half: TemplateChild<gtk::Box>,
        #[template_child]
        pub field_scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub field_viewport: TemplateChild<gtk::Viewport>,
        #[template_child]
        pub fields: TemplateChild<gtk::Box>,
        #[template_child]
        pub copy: TemplateChild<gtk::Button>,
        #[template_child]
        pub export: TemplateChild<gtk::Button>,
        #[template_child]
        pub verdict: TemplateChild<VerdictPanel>,
        #[template_child]
        pub form: TemplateChild<LevelForm>,
        pub model: OnceCell<Rc<Model>>,
        pub id: OnceCell<LevelId>,
        pub draft: OnceCell<Rc<RefCell<Draft>>>,
        pub(super) brushes: Rc<Brushes>,
        /// The row that scanning is offering.
        pub offered_row: Cell<Option<usize>>,
        pub zoom_percent: Cell<i32>,
        pub stroke_end: Cell<Option<Pos>>,
        pub actions: gio::SimpleActionGroup,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EditorPage {
        const NAME: &str = "SpillwayEditorPage";
        type Type = super::EditorPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for EditorPage {}

    impl WidgetImpl for EditorPage {}

    impl BinImpl for EditorPage {}
}

glib::wrapper! {
    pub struct EditorPage(ObjectSubclass<imp::EditorPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl EditorPage {
    pub fn new(model: &Rc<Model>, id: &str) -> Self {
        let editor: Self = glib::Object::new();
        let imp = editor.imp();
        imp.model.get_or_init(|| model.clone());
        imp.id.get_or_init(|| id.to_owned());
        imp.draft
            .get_or_init(|| model.draft_of(id))
            .borrow_mut()
            .end_run();
        zoom::widen(&*imp.clamp);
        compat::add_breakpoint(&editor, zoom::percent_for, |editor, percent| {
            editor.imp().zoom_percent.set(percent);
            editor.size_board();
        });
        side_by_side_from(&imp.halves, WIDTH_FOR_TWO_COLUMNS);
        signal::watch(&editor, &*imp.halves, "notify::orientation", Self::arrange);
        editor.arrange();
        imp.brushes.fill(&imp.brush_box);
        for (button, action) in [
            (&imp.copy, "win.copy-level"),
            (&imp.export, "win.export-level"),
        ] {
            button.set_action_target(Some(id));
            button.set_action_name(Some(action));
        }
        imp.form.connect_edited(clone!(
            #[weak]
            editor,
            move |change| editor.change_draft(change)
        ));
        signal::watch(&editor, &*imp.verdict, "changed", Self::show_advice);
        editor.add_actions();
        editor.listen_to_board();
        editor.show_draft();
        page::follow(&editor, model, Self::take_in_outside_edit);
        editor
    }

    /// Beside the board, the fields scroll by themselves. Under it, the verdict comes after the
    /// brushes, so that those are next to the board.
    fn arrange(&self) {
        let imp = self.imp();
        let is_wide = imp.halves.orientation() == gtk::Orientation::Horizontal;
        // GTK 4.8's viewport goes wrong if it loses its child while the focus is there.
        let focus = self.root().and_then(|root| {
            let focus = root.focus().filter(|focus| focus.is_ancestor(self))?;
            root.set_focus(gtk::Widget::NONE);
            Some(focus)
        });
        imp.halves.set_homogeneous(is_wide);
        imp.field_scroller.set_visible(is_wide);
        imp.field_viewport.set_child(gtk::Widget::NONE);
        imp.fields.unparent();
        imp.verdict.unparent();
        if is_wide {
            imp.field_viewport.set_child(Some(&*imp.fields));
            imp.board_half.append(&*imp.verdict);
        } else {
            imp.halves.append(&*imp.fields);
            imp.fields
                .insert_child_after(&*imp.verdict, Some(&*imp.brush_box));
        }
        if let Some(focus) = focus {
            focus.grab_focus();
        }
    }

    fn size_board(&self) {
        let height = if self.imp().form.shows_a_tray() {
            PUZZLE_BOARD_HEIGHT
        } else {
            BOARD_HEIGHT
        };
        let imp = self.imp();
        imp.board
            .set_height_request(height * imp.zoom_percent.get() / 100);
    }

    fn add_actions(&self) {
        let add = Actions::new(&self.imp().actions, &self.model().session, self);
        add.plain("undo", ALWAYS, |editor| editor.change_draft(Draft::undo));
        add.plain("redo", ALWAYS, |editor| editor.change_draft(Draft::redo));
        add.plain("erase", ALWAYS, |editor| {
            editor.begin_stroke(Some(editor.imp().board.cursor()), Brush::ERASER)
        });
        add.plain("turn", ALWAYS, |editor| editor.change_brush(Brushes::turn));
        add.plain("previous-brush", ALWAYS, |editor| {
            editor.change_brush(|brushes| brushes.choose_along(-1))
        });
        add.plain("next-brush", ALWAYS, |editor| {
            editor.change_brush(|brushes| brushes.choose_along(1))
        });
        add.plain("accept", ALWAYS, |editor| {
            if let Some(suggested) = editor.imp().verdict.suggested() {
                editor.change_draft(|draft| draft.replace(suggested));
            }
        });
        add.plain("test", ALWAYS, |editor| {
            editor.imp().form.commit_typing();
            editor.model().launcher.test_own_level(editor.id());
        });
        self.insert_action_group("editor", Some(&self.imp().actions));
    }

    /// By a key or a pad's button, and so with the focus elsewhere.
    fn change_brush(&self, change: impl FnOnce(&Brushes)) {
        let brushes = &self.imp().brushes;
        change(brushes);
        say(self, &words::brush_name(brushes.brush()));
    }

    fn listen_to_board(&self) {
        signal::watch(self, &*self.imp().board, "aim-changed", |editor| {
            let board = &editor.imp().board;
            board.focused_cell().inspect(|pos| board.set_cursor(*pos));
            editor.mark_cells();
        });

        let drag = gtk::GestureDrag::builder().button(0).build();
        let is_erasing = |drag: &gtk::GestureDrag| drag.current_button() == gdk::BUTTON_SECONDARY;
        drag.connect_drag_begin(clone!(
            #[weak(rename_to = editor)]
            self,
            move |drag, x, y| {
                let cell = editor.imp().board.cell_at((x, y));
                if is_erasing(drag) {
                    editor.begin_stroke(cell, Brush::ERASER);
                } else if cell.is_none() || drag.current_button() != gdk::BUTTON_PRIMARY {
                    // A plain press on a cell has come through the router, and begun its own.
                    editor.begin_stroke(None, editor.imp().brushes.brush());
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
                    editor.imp().brushes.brush()
                };
                let (x, y) = drag.start_point().unwrap_or_default();
                editor.continue_stroke(
                    editor.imp().board.cell_nearest((x + across, y + down)),
                    brush,
                );
            }
        ));
        self.imp().board.add_controller(drag);
    }

    /// Paints each cell on the way, as a quick pointer jumps over some, or off the board.
    fn continue_stroke(&self, to: Pos, brush: Brush) {
        // A source that is dragged would wipe out what it crossed, and a gap would flicker.
        let spreads = matches!(brush, Brush::Tile(tile) if !matches!(tile, Tile::Source(_)));
        if spreads {
            let from = self.imp().stroke_end.replace(Some(to)).unwrap_or(to);
            let way =
                std::iter::successors(Some(from), |pos| (*pos != to).then(|| pos.step_towards(to)));
            self.edit(STROKE, |level| way.for_each(|pos| level.paint(pos, brush)));
        }
    }

    fn begin_stroke(&self, pos: Option<Pos>, brush: Brush) {
        self.imp().stroke_end.set(pos);
        self.draft_mut().end_run();
        if let Some(pos) = pos {
            self.edit(STROKE, |level| level.paint(pos, brush));
        }
    }

    /// Changes of one `run` in a row are undone as one.
    fn edit(&self, run: &'static str, change: impl FnOnce(&mut Level)) {
        self.change_draft(|draft| draft.edit(run, change));
    }

    fn change_draft(&self, change: impl FnOnce(&mut Draft)) {
        if self.model().change_draft(self.id(), change) {
            self.show_draft();
        } else {
            // A field may have asked for more than a level can have.
            let level = self.level().clone();
            self.imp().form.show(&level);
        }
    }

    /// Shows an edit that was made to the file, by hand or by another copy. It can be undone.
    fn take_in_outside_edit(&self, model: &Model) {
        if let Some(stored) = model
            .profile
            .level(self.id())
            .filter(|stored| *stored != *self.level())
        {
            self.draft_mut().replace(stored);
            self.show_draft();
        }
    }

    fn show_draft(&self) {
        let imp = self.imp();
        let level = self.level().clone();
        imp.form.show(&level);
        imp.board.replace_level(&level);
        self.size_board();
        imp.verdict.check(&level);
        enable_action(&imp.actions, "undo", self.draft().borrow().can_undo());
        enable_action(&imp.actions, "redo", self.draft().borrow().can_redo());
        self.show_advice();
    }

    /// Shows what the check has to offer: a suggestion, and marks on the board.
    fn show_advice(&self) {
        let suggested = self.imp().verdict.suggested();
        enable_action(
            &self.imp().actions,
            "accept",
            suggested.is_some_and(|level| level != *self.level()),
        );
        self.mark_cells();
    }

    fn mark_cells(&self) {
        let board = &self.imp().board;
        let fault = self.level().obstacle().and_then(Obstacle::place);
        let route = self.imp().verdict.route();
        let differences = self.imp().verdict.differences();
        board.show_marks(|pos| Marks {
            cursor: board.aimed_at() == Some(pos),
            pointed_out: self.imp().offered_row.get() == Some(pos.row)
                || differences.contains(&pos),
            leak: fault == Some(pos),
            preview: route
                .iter()
                .find_map(|(at, piece)| (*at == pos).then_some(*piece)),
            ..Marks::default()
        });
    }

    fn level(&self) -> Ref<'_, Level> {
        Ref::map(self.draft().borrow(), Draft::level)
    }

    fn draft_mut(&self) -> RefMut<'_, Draft> {
        self.draft().borrow_mut()
    }

    fn draft(&self) -> &RefCell<Draft> {
        self.imp().draft.get().expect("set when the page is made")
    }

    fn model(&self) -> &Rc<Model> {
        self.imp().model.get().expect("set when the page is made")
    }

    fn id(&self) -> &str {
        self.imp().id.get().expect("set when the page is made")
    }
}

impl Page for EditorPage {
    fn focus_default(&self) {
        self.imp().board.grab_focus();
    }

    /// After a test, the next thing is to draw.
    fn remembers_focus(&self) -> bool {
        false
    }

    fn board(&self) -> Option<BoardView> {
        Some(self.imp().board.get())
    }

    fn title(&self) -> String {
        gettext("Workshop")
    }

    /// A step off the board has no use here, and so takes a pad's focus to the controls beside it.
    fn handle(&self, _: Seat, control: Control) -> bool {
        let cursor = self.imp().board.cursor();
        let moved = control.move_cursor(cursor, &self.level().board);
        let press = |pos| {
            self.point_at(pos);
            self.begin_stroke(Some(pos), self.imp().brushes.brush());
        };
        match control {
            Control::Brush(place) => self.change_brush(|brushes| brushes.choose(Tool::ALL[place])),
            Control::Place => press(cursor),
            Control::PressCell(pos) if self.imp().board.has_cell(pos) => press(pos),
            _ if moved != cursor => self.point_at(moved),
            _ => return false,
        }
        true
    }

    fn highlight_row(&self, row: Option<usize>) {
        if self.imp().offered_row.replace(row) != row {
            row.inspect(|row| self.point_at(Pos::new(0, *row)));
            self.mark_cells();
        }
    }

    fn point_at(&self, pos: Pos) {
        self.imp().board.point_cursor_at(pos);
    }
}
