//! The page that a game is played on, or a replay watched.
//!
//! It alone decides which way up the board is, and turns a player's steps to match.

mod announcer;
mod area;
mod board_presenter;
mod celebration;
mod clock;
mod goals;
mod kit;
mod marks;
mod puzzle_bar;
mod queue;
mod remarks;
mod replay_bar;
mod result;
mod stat;
mod status_bar;
mod stock;
mod tray;
mod worth;

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::announcer::Announcer;
use self::area::PlayArea;
use self::board_presenter::BoardPresenter;
use self::celebration::Celebration;
use super::board::{Aim, BoardView};
use super::compat;
use super::landscape::Plot;
use super::page::Page;
use crate::game::{Pos, Seat, Side};
use crate::input::{ActiveBindings, Control};
use crate::model::{Abilities, Cause, Model, Response, Update};
use crate::orientation::{Orientation, ScreenPos};

/// About the height of all that is above and below the board in a tall window.
const BARS_HEIGHT: i32 = 200;
/// A window must be this much wider than it is high to have the column beside the board.
const SIDE_BY_SIDE_RATIO: f64 = 1.15;

pub struct Presenters {
    model: Rc<Model>,
    presenter: Rc<BoardPresenter>,
    announcer: Rc<Announcer>,
    celebration: Rc<Celebration>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "play_page.ui")]
    pub struct PlayPage {
        #[template_child]
        pub area: TemplateChild<PlayArea>,
        pub presenters: OnceCell<Presenters>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayPage {
        const NAME: &str = "SpillwayPlayPage";
        type Type = super::PlayPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PlayPage {}

    impl WidgetImpl for PlayPage {
        fn unmap(&self) {
            self.obj().skip_ahead();
            self.parent_unmap();
        }
    }

    impl BinImpl for PlayPage {}
}

glib::wrapper! {
    pub struct PlayPage(ObjectSubclass<imp::PlayPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PlayPage {
    pub fn new(model: &Rc<Model>) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        let board = imp.area.board();
        imp.area.attach(&model.session, &model.players);
        imp.presenters.get_or_init(|| Presenters {
            model: model.clone(),
            presenter: BoardPresenter::new(board, model),
            announcer: Announcer::new(board, model),
            celebration: Celebration::new(board, imp.area.result()),
        });
        board
            .bind_property("flow-steps", &model.session, "flow-steps")
            .build();
        // In such a window, a board has larger cells if it stands upright.
        compat::add_breakpoint(
            &page,
            |size| size.height - BARS_HEIGHT > size.width,
            Self::set_upright,
        );
        compat::add_breakpoint(
            &page,
            |size| f64::from(size.width) < SIDE_BY_SIDE_RATIO * f64::from(size.height),
            |page, is_stacked| page.imp().area.set_stacked(is_stacked),
        );
        let pointer = gtk::EventControllerMotion::new();
        let soundtrack = model.soundtrack.clone();
        pointer.connect_motion(move |_, _, _| soundtrack.stir());
        page.add_controller(pointer);
        // Advice names keys and buttons.
        ActiveBindings::get()
            .changes
            .watch(&page, |page| page.model().session.redraw());
        model.session.follow(&page, Self::show_update);
        page
    }

    pub fn orientation(&self) -> Orientation {
        self.imp().area.board().orientation()
    }

    pub fn announcer(&self) -> &Announcer {
        &self.presenters().announcer
    }

    /// Says something for a moment, to the eye and to the ear.
    pub fn remark(&self, text: &str) {
        self.presenters().presenter.remark(text);
        self.announcer().say(text);
    }

    pub fn focus_button(&self, control: Control) {
        self.imp().area.focus_button(control);
    }

    fn set_upright(&self, is_upright: bool) {
        self.imp().area.board().set_upright(is_upright);
        self.model().soundtrack.set_upright(is_upright);
        self.imp().area.queue_allocate();
        self.model().session.redraw();
    }

    fn show_update(&self, update: &Update) {
        let (imp, presenters) = (self.imp(), self.presenters());
        presenters.presenter.update(update);
        let arrived = imp.area.update(update);
        presenters.celebration.update(update);
        let leads_to_board = match update.cause {
            // The button that made a move may have just gone dead, and the next move is on the board.
            Cause::Move => imp.area.has_focus_in_a_bar(),
            Cause::Response(response) => matches!(
                response,
                Response::PiecePicked | Response::Hinted { .. } | Response::HintedBySolver(_)
            ),
            _ => false,
        };
        // Whatever has the focus may have become insensitive. Before GTK 4.14, nothing is spoken without a focus.
        let focus = self.root().and_then(|root| root.focus());
        let is_stranded = !update.events.is_empty() && focus.is_none_or(|it| !it.is_sensitive());
        if arrived || leads_to_board || is_stranded {
            self.take_focus();
        }
        presenters.announcer.update(update, arrived);
    }

    /// Unless another page, a menu or a dialog has it.
    fn take_focus(&self) {
        if self.get_visible() && !self.model().session.is_covered() {
            self.focus_default();
        }
    }

    fn model(&self) -> &Model {
        &self.presenters().model
    }

    fn presenters(&self) -> &Presenters {
        self.imp()
            .presenters
            .get()
            .expect("set when the page is made")
    }
}

impl Page for PlayPage {
    fn focus_default(&self) {
        // With nothing in the session, what is on the page is left over from the last game.
        if !self.model().session.abilities().is_empty() {
            self.imp().area.focus_default();
        }
    }

    fn board(&self) -> Option<BoardView> {
        Some(self.imp().area.board().clone()).filter(WidgetExt::get_visible)
    }

    fn title(&self) -> String {
        (self.model().session.latest()).map_or(String::new(), |it| it.heading.title.clone())
    }

    fn subtitle(&self) -> String {
        (self.model().session.latest()).map_or(String::new(), |it| it.heading.subtitle.clone())
    }

    fn handle(&self, seat: Seat, control: Control) -> bool {
        let area = &self.imp().area;
        let Model {
            players, session, ..
        } = self.model();
        match control {
            Control::PutBack if session.hands().is_picking_to_explain => {
                players.apply(seat, Control::PickToExplain);
                return true;
            }
            Control::PutBack => return area.put_back(),
            Control::Place if area.result().is_ready() => {
                area.result().press_main_button();
                return true;
            }
            // The pointer may have been showing where a piece would go.
            Control::Place | Control::Draw(_) if seat == Seat::First => {
                area.board().aim_at(Aim::Cursor)
            }
            Control::PressCell(pos) if area.board().has_cell(pos) => self.point_at(pos),
            _ => {}
        }
        let cursor = players.cursor(seat);
        players.apply(
            seat,
            control.map_side(|side| self.orientation().side_on_board(side)),
        );
        // With no pause to lead there, a pad comes to the buttons by stepping off the bottom.
        let steps_off = control == Control::Step(Side::Down)
            && players.cursor(seat) == cursor
            && !session.abilities().contains(Abilities::PAUSE);
        !steps_off && session.latest().is_some_and(|it| it.ending.is_none())
    }

    fn highlight_row(&self, row: Option<usize>) {
        self.presenters().presenter.highlight_row(row);
        if let Some(row) = row {
            self.point_at(self.orientation().pos_on_board(ScreenPos::new(0, row)));
        }
    }

    fn point_at(&self, pos: Pos) {
        self.model().players.move_cursor(Seat::First, pos);
    }

    fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        self.imp().area.plot().moved(&*self.imp().area, landscape)
    }

    fn skip_ahead(&self) -> bool {
        self.presenters().celebration.skip();
        false
    }
}
