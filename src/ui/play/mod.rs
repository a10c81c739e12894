//! The page that a game is played on.

mod area;
mod board_presenter;
mod card;
mod marks;
mod meter;
mod queue;
mod replay_bar;
mod sounds;
mod stat;
mod status_bar;

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{Propagation, clone};
use gtk::gdk::Key;

use self::area::PlayArea;
use self::board_presenter::BoardPresenter;
use self::card::ResultCard;
use self::sounds::Sounds;
use crate::input::{self, Intent};
use crate::model::{Session, Update};

mod imp {
    use super::*;

    pub struct PlayPage {
        pub area: PlayArea,
        pub presenter: OnceCell<Rc<BoardPresenter>>,
        pub sounds: Sounds,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayPage {
        const NAME: &str = "SpillwayPlayPage";
        type Type = super::PlayPage;
        type ParentType = adw::Bin;

        fn new() -> Self {
            Self {
                area: glib::Object::new(),
                presenter: OnceCell::new(),
                sounds: Sounds::default(),
            }
        }
    }

    impl ObjectImpl for PlayPage {}

    impl WidgetImpl for PlayPage {
        fn unmap(&self) {
            self.sounds.rest();
            self.parent_unmap();
        }

        fn grab_focus(&self) -> bool {
            self.area.grab_focus()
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
    pub fn new(session: &Session) -> Self {
        let page: Self = glib::Object::new();
        let (imp, preferences) = (page.imp(), &session.launcher().preferences);
        page.set_child(Some(&imp.area));
        for (key, property) in [("sound", "enabled"), ("volume", "volume"), ("mono", "mono")] {
            preferences
                .bind(key, &imp.sounds, property)
                .get_only()
                .build();
        }
        (imp.area
            .board()
            .bind_property("flow-steps", session, "flow-steps"))
        .build();

        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(clone!(
            #[weak]
            page,
            #[upgrade_or]
            Propagation::Proceed,
            move |keys, key, _, _| page.key_pressed(key, input::board_intent(keys))
        ));
        page.add_controller(keys);
        page
    }

    pub fn presenter(&self) -> &Rc<BoardPresenter> {
        let imp = self.imp();
        (imp.presenter).get_or_init(|| BoardPresenter::new(imp.area.board()))
    }

    pub fn orientation(&self) -> crate::orientation::Orientation {
        self.imp().area.board().orientation()
    }
    pub fn set_upright(&self, upright: bool) {
        self.imp().area.board().set_upright(upright)
    }

    pub fn card(&self) -> &ResultCard {
        self.imp().area.card()
    }

    /// Gives the focus to the status bar's button for an action.
    pub fn focus_button(&self, action: &str) {
        let mut buttons = crate::ui::children(self.imp().area.status().upcast_ref())
            .filter_map(|child| child.downcast::<gtk::Button>().ok());
        if let Some(button) = buttons.find(|button| button.action_name().as_deref() == Some(action))
        {
            button.grab_focus();
        }
    }

    /// Shows the update, and says whether the focus now belongs somewhere else.
    pub fn update(&self, update: &Update) -> bool {
        self.imp().sounds.update(update);
        self.presenter().update(update);
        self.imp().area.update(update)
    }

    fn key_pressed(&self, key: Key, intent: Option<Intent>) -> Propagation {
        self.presenter().skip_ending();
        if key == Key::Escape && self.imp().area.put_back() {
            return Propagation::Stop;
        }
        if intent == Some(Intent::Place) {
            self.card().prolong_guard();
        }
        Propagation::Proceed
    }
}
