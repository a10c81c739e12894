//! The page that a game is played on, or a replay watched.
//!
//! It alone decides which way up the board is, and turns a player's steps to match.

mod announcer;
mod area;
mod board_presenter;
mod celebration;
mod clock;
mod goals;
mod heading;
mod marks;
mod puzzle_bar;
mod queue;
mod replay_bar;
mod result;
mod sounds;
mod stat;
mod status_bar;
mod tray;
mod worth;

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use self::announcer::Announcer;
use self::area::PlayArea;
use self::board_presenter::BoardPresenter;
use self::celebration::Celebration;
use self::sounds::Sounds;
use super::board::BoardView;
use super::compat;
use super::page::Page;
use crate::game::{Command, Game, Phase, Pos, Seat, Side};
use crate::i18n::gettext;
use crate::input::{ActiveBindings, Control};
use crate::model::{Cause, Model, PlayerEvent, Update};
use crate::orientation::{Orientation, ScreenPos};
use crate::{signal, words};

/// About the height of all that is above and below the board in a tall window.
const BARS_HEIGHT: i32 = 200;
/// A window must be this much wider than it is high to have the column beside the board.
const SIDE_BY_SIDE_RATIO: f64 = 1.15;

pub struct Parts {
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
        pub parts: OnceCell<Parts>,
        pub sounds: Sounds,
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
            self.obj().note_press();
            self.sounds.rest();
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
        imp.parts.get_or_init(|| Parts {
            model: model.clone(),
            presenter: BoardPresenter::new(board, &model.players),
            announcer: Announcer::new(board, model),
            celebration: Celebration::new(board, imp.area.result().stars(), &imp.sounds),
        });
        for (key, property) in [("sound", "enabled"), ("volume", "volume"), ("mono", "mono")] {
            model
                .preferences
                .bind(key, &imp.sounds, property)
                .get_only()
                .build();
        }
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
        // Advice names keys and buttons.
        signal::watch(&page, &ActiveBindings::get(), "changed", |page| {
            page.model().session.redraw()
        });
        signal::watch(&page, &model.seats, "changed", |page| {
            page.model().session.redraw()
        });
        signal::watch(
            &page,
            imp.area.result(),
            "notify::ready",
            Self::take_focus_for_the_result,
        );
        model.session.connect_updated(clone!(
            #[weak]
            page,
            move |update| page.show_update(update)
        ));
        model.players.connect_event(clone!(
            #[weak]
            page,
            move |event| page.show_player_event(event)
        ));
        page
    }

    pub fn orientation(&self) -> Orientation {
        self.imp().area.board().orientation()
    }

    pub fn announcer(&self) -> &Announcer {
        &self.parts().announcer
    }

    /// Says something for a moment, to the eye and to the ear.
    pub fn remark(&self, text: &str) {
        self.parts().presenter.remark(text);
        self.announcer().say(text);
    }

    pub fn focus_button(&self, control: Control) {
        self.imp().area.focus_button(control);
    }

    fn set_upright(&self, is_upright: bool) {
        self.imp().area.board().set_upright(is_upright);
        self.imp().area.queue_allocate();
        self.model().session.redraw();
    }

    fn show_update(&self, update: &Update) {
        let Parts {
            model,
            presenter,
            announcer,
            celebration,
        } = self.parts();
        let mut update = update.clone();
        if update.watching.is_none() {
            update.scene = model.players.as_seen(update.scene);
        }

        self.imp().sounds.update(&update, self.orientation());
        presenter.set_follows_pointer(!model.is_pointer_spare());
        presenter.update(&update, model.coach.gives_tips());
        let arrived = self.imp().area.update(&update, model);
        celebration.update(&update);
        // The button that made a move may have just gone dead, and the next move is on the board.
        let has_moved = update.cause == Cause::Move && self.imp().area.has_focus_in_a_bar();
        // So may any other that has the focus, and before GTK 4.14 nothing is said without one.
        let focus = self.root().and_then(|root| root.focus());
        let is_stranded = !update.events.is_empty() && focus.is_none_or(|it| !it.is_sensitive());
        if arrived || has_moved || is_stranded {
            self.take_focus();
        }
        // Scanning is about to pick a piece of its own, which is said then.
        if update.scene.held.is_some() && model.preferences.boolean("scanning") {
            update.scene.held = None;
        }
        if update.cause.is_new_board() && update.watching.is_none() {
            announcer.name_board(words::sentences([self.title(), self.subtitle()]));
        }
        announcer.update(&update, arrived);
    }

    fn show_player_event(&self, event: PlayerEvent) {
        match event {
            PlayerEvent::CursorMoved(Seat::First) => self
                .imp()
                .area
                .board()
                .point_cursor_at(self.model().players.cursor(Seat::First)),
            PlayerEvent::CursorMoved(Seat::Second) => self.parts().presenter.mark_cells(),
            PlayerEvent::QueueChosen => self.announcer().answer(words::chosen_queue),
            PlayerEvent::PiecePicked => {
                self.take_focus();
                self.announcer().answer(|scene, orientation| {
                    words::held_piece(scene, orientation).unwrap_or_default()
                });
            }
            PlayerEvent::Hinted(command) => self.show_hint(command),
            PlayerEvent::HintedInPuzzle(hint) => {
                self.take_focus();
                self.parts().presenter.mark_puzzle_hint(hint);
                self.announcer().answer(|scene, orientation| {
                    words::spoken_puzzle_hint(hint, scene, orientation)
                });
            }
            PlayerEvent::NothingToHint => {
                let is_replacing = |game: &Game| game.round().replacement().is_some();
                self.remark(&words::no_hint(
                    self.model().session.read(is_replacing) == Some(true),
                ));
            }
            PlayerEvent::Warned(player) => {
                self.parts().presenter.warn();
                self.imp().area.status().set_warned(true);
                self.announcer()
                    .answer(|scene, _| words::fast_flow_warning(&scene.round, player));
            }
        }
    }

    fn show_hint(&self, hint: Command) {
        self.take_focus();
        match hint {
            Command::Place(pos) => {
                self.parts().presenter.mark_hint(pos);
                let template = gettext("Hint: column {column}, row {row}");
                self.announcer().say(&words::located(
                    template,
                    self.orientation().pos_on_screen(pos),
                    &[],
                ));
            }
            Command::FastFlow => self.remark(&gettext("Hint: start fast flow")),
            Command::Tray(_) => {}
        }
    }

    fn take_focus_for_the_result(&self) {
        if self.imp().area.result().ready() {
            self.take_focus();
        }
    }

    /// Unless another page, a menu or a dialog has it.
    fn take_focus(&self) {
        if self.get_visible() && !self.model().session.is_covered() {
            self.focus_default();
        }
    }

    fn model(&self) -> &Model {
        &self.parts().model
    }

    fn parts(&self) -> &Parts {
        self.imp().parts.get().expect("set when the page is made")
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

    fn is_guarded(&self) -> bool {
        self.imp().area.result().is_guarded()
    }

    fn title(&self) -> String {
        heading::title(self.model()).unwrap_or_default()
    }

    fn subtitle(&self) -> String {
        heading::subtitle(self.model()).unwrap_or_default()
    }

    fn handle(&self, seat: Seat, control: Control) -> bool {
        let area = &self.imp().area;
        match control {
            Control::PutBack => return area.put_back(),
            Control::Place if area.result().get_visible() => {
                area.result().press_main_button();
                return true;
            }
            _ => {}
        }
        let Model {
            players, session, ..
        } = self.model();
        if seat == Seat::First && control == Control::Place {
            // The pointer may have been showing where a piece would go.
            players.move_cursor(seat, players.cursor(seat));
        }
        let cursor = players.cursor(seat);
        players.apply(
            seat,
            control.map_side(|side| self.orientation().side_on_board(side)),
        );
        // A puzzle has no pause, so a pad comes to its buttons by stepping off the bottom.
        let steps_off = control == Control::Step(Side::Down) && players.cursor(seat) == cursor;
        session.scene().is_some_and(|scene| {
            scene.phase == Phase::Playing && !(steps_off && scene.round.is_puzzle())
        })
    }

    fn highlight_row(&self, row: Option<usize>) {
        self.parts().presenter.highlight_row(row);
        if let Some(row) = row {
            self.point_at(self.orientation().pos_on_board(ScreenPos::new(0, row)));
        }
    }

    fn point_at(&self, pos: Pos) {
        self.model().players.move_cursor(Seat::First, pos);
    }

    fn note_press(&self) {
        self.parts().celebration.skip();
    }
}
