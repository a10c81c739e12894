//! The page that a game is played on.

mod area;
mod board_presenter;
mod marks;
mod prompts;
mod queue;
mod replay_bar;
mod result_panel;
mod sounds;
mod stat;
mod status_bar;

use std::cell::OnceCell;
use std::rc::Rc;

use glib::{Propagation, clone};
use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use self::area::PlayArea;
use self::board_presenter::BoardPresenter;
use self::prompts::Prompts;
use self::replay_bar::ReplayBar;
use self::result_panel::ResultPanel;
use self::sounds::Sounds;
use self::status_bar::StatusBar;
use crate::input::{self, Intent};
use crate::model::{Session, Update};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "play_page.ui")]
    pub struct PlayPage {
        #[template_child]
        pub prompts: TemplateChild<Prompts>,
        #[template_child]
        pub area: TemplateChild<PlayArea>,
        /// Stands in for the area during a pause.
        #[template_child]
        pub curtain: TemplateChild<gtk::Box>,
        #[template_child]
        pub resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub replay: TemplateChild<ReplayBar>,
        #[template_child]
        pub status: TemplateChild<StatusBar>,
        pub board: OnceCell<Rc<BoardPresenter>>,
        pub sounds: Sounds,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayPage {
        const NAME: &str = "SpillwayPlayPage";
        type Type = super::PlayPage;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PlayPage {
        fn constructed(&self) {
            self.parent_constructed();
            let keys = gtk::EventControllerKey::new();
            keys.set_propagation_phase(gtk::PropagationPhase::Capture);
            keys.connect_key_pressed(clone!(
                #[weak(rename_to = page)]
                self.obj(),
                #[upgrade_or]
                Propagation::Proceed,
                move |_, key, _, modifiers| page.key_pressed(key, modifiers)
            ));
            self.obj().add_controller(keys);
        }
    }

    impl WidgetImpl for PlayPage {
        fn unmap(&self) {
            self.sounds.rest();
            self.parent_unmap();
        }

        /// Gives the focus to whatever the player is most likely to want next.
        fn grab_focus(&self) -> bool {
            if self.replay.get_visible() {
                self.replay.grab_focus()
            } else if self.curtain.get_visible() {
                self.resume.grab_focus()
            } else {
                self.area.result().grab_focus() || self.area.board().grab_focus()
            }
        }
    }

    impl BoxImpl for PlayPage {}
}

glib::wrapper! {
    pub struct PlayPage(ObjectSubclass<imp::PlayPage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PlayPage {
    pub fn new(session: &Session) -> Self {
        let page: Self = glib::Object::new();
        let (imp, preferences) = (page.imp(), &session.launcher().preferences);
        preferences
            .bind("sound", &imp.sounds, "enabled")
            .get_only()
            .build();
        imp.area
            .board()
            .bind_property("flow-steps", session, "flow-steps")
            .build();
        page
    }

    pub fn presenter(&self) -> &Rc<BoardPresenter> {
        let imp = self.imp();
        imp.board
            .get_or_init(|| BoardPresenter::new(imp.area.board()))
    }

    pub fn result(&self) -> &ResultPanel {
        self.imp().area.result()
    }

    /// Shows the update, and says whether the focus now belongs somewhere else.
    pub fn update(&self, update: &Update) -> bool {
        let imp = self.imp();
        let swapped = imp.curtain.get_visible() != update.paused;
        imp.sounds.update(update);
        self.presenter().update(update);
        imp.area.update(update);
        imp.status.update(update);
        imp.replay.update(update);
        imp.prompts.update(update);
        imp.area.set_visible(!update.paused);
        imp.curtain.set_visible(update.paused);
        swapped || update.new_board
    }

    fn key_pressed(&self, key: Key, modifiers: ModifierType) -> Propagation {
        self.presenter().skip_ending();
        if key == Key::Escape && self.imp().area.put_back() {
            return Propagation::Stop;
        }
        if input::board_intent(key, modifiers) == Some(Intent::Place) {
            self.result().prolong_guard();
        }
        Propagation::Proceed
    }
}
