//! The main window: its pages, and the wiring between them and the session.

mod actions;
mod dialogs;
mod games;
mod helping;
mod keeping;
mod pages;
mod pausing;
mod replays;
mod scoring;
mod speaking;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gio;

use super::archive::Archive;
use super::compat::{self, Dialog, Voice};
use super::play_page::PlayPage;
use super::session::{Session, Update};
use super::sounds::Sounds;
use super::timer::Timer;
use crate::game::Game;
use crate::preferences::Preferences;
use crate::storage::{Progress, Scores};

/// Below this width, large text leaves no room for anything that can be spared.
const NARROW: i32 = 440;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "window.ui")]
    pub struct Window {
        #[template_child]
        pub header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub back_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub hint_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub heading: TemplateChild<adw::WindowTitle>,
        #[template_child]
        pub menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub main_menu: TemplateChild<gio::MenuModel>,
        #[template_child]
        pub toasts: TemplateChild<adw::ToastOverlay>,
        /// Holds the one page in view. The others are out of a screen reader's reach too.
        #[template_child]
        pub page: TemplateChild<adw::Bin>,
        pub play_page: OnceCell<PlayPage>,

        pub preferences: OnceCell<Preferences>,
        pub session: Session,
        pub sounds: Sounds,
        pub voice: Voice,
        pub briefing: Timer,
        pub dialog: RefCell<Option<Dialog>>,
        pub focus_check: Timer,
        pub refocus: Timer,
        pub refit: Timer,

        pub archive: Archive,
        pub scores: RefCell<Scores>,
        pub progress: RefCell<Progress>,
        /// The state of the game that was last sent to disk.
        pub kept: Cell<Option<keeping::Stamp>>,
        pub save_timer: Timer,
        /// Finished games that are not known to be on disk, by id.
        pub unrecorded: RefCell<HashMap<u64, Game>>,
        /// A new high score that the player has yet to see.
        pub unnamed: Cell<Option<u64>>,
        /// The troubles that the player has been told of.
        pub told: RefCell<HashSet<String>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "SpillwayWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Window {}

    impl WidgetImpl for Window {
        fn realize(&self) {
            self.parent_realize();
            self.obj().pause_when_hidden();
        }

        fn map(&self) {
            if self.page.child().is_none() {
                self.obj().show_start_page();
            }
            self.parent_map();
            compat::introduce(self.obj().upcast_ref());
        }
    }

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.obj().save_state();
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    pub fn new(app: &gtk::Application, preferences: Preferences) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", app)
            .property("default-width", preferences.int("window-width"))
            .property("default-height", preferences.int("window-height"))
            .property("maximized", preferences.boolean("window-maximized"))
            .build();
        preferences.connect_game_settings_changed(clone!(
            #[weak]
            window,
            move |key| window.apply_preference(key)
        ));
        preferences
            .bind("sound", &window.imp().sounds, "enabled")
            .get_only()
            .build();
        app.add_action(&preferences.create_action("sound"));
        window.imp().preferences.get_or_init(|| preferences);
        window.session().connect_updated(clone!(
            #[weak]
            window,
            move |update| window.update(update)
        ));
        window.add_actions();
        window.pause_when_covered();
        window.fit_width();
        for property in ["default-width", "maximized", "fullscreened"] {
            window.connect_notify_local(Some(property), |window, _| {
                // These change in the middle of a layout, which must not be disturbed.
                window
                    .imp()
                    .refit
                    .start(Duration::ZERO, window, Self::fit_width);
            });
        }
        window.load();
        window
    }

    /// Remembers what should outlast the window.
    pub fn save_state(&self) {
        self.session().tick();
        self.record_leftovers();
        self.keep_now();
        self.imp().archive.flush();

        let (preferences, (width, height)) = (self.preferences(), self.default_size());
        preferences.remember("window-width", width);
        preferences.remember("window-height", height);
        preferences.remember("window-maximized", self.is_maximized());
    }

    /// In a narrow window, shrinks the figures and gives the title the room of two buttons.
    fn fit_width(&self) {
        let narrow = self.default_width() < NARROW && !self.is_maximized() && !self.is_fullscreen();
        let usual = self.settings().gtk_decoration_layout().filter(|_| narrow);
        let spare = usual.map(|layout| layout.replace("minimize", "").replace("maximize", ""));
        self.imp().header.set_decoration_layout(spare.as_deref());
        super::set_class(self, "narrow", narrow);
    }

    fn preferences(&self) -> &Preferences {
        (self.imp().preferences.get()).expect("set when the window is made")
    }

    fn session(&self) -> &Session {
        &self.imp().session
    }

    /// Built on first use, so that the start page comes up without waiting for it.
    fn play_page(&self) -> &PlayPage {
        self.imp().play_page.get_or_init(|| {
            let page: PlayPage = glib::Object::new();
            page.stage().board().connect_flow_steps_notify(clone!(
                #[weak(rename_to = window)]
                self,
                move |board| window.session().set_flow_steps(board.flow_steps())
            ));
            page.stage().result().connect_ready_notify(clone!(
                #[weak(rename_to = window)]
                self,
                move |result| {
                    if result.ready() {
                        window.focus_page();
                        window.ask_for_name();
                    }
                }
            ));
            page
        })
    }

    fn update(&self, update: &Update) {
        self.enable_actions();
        self.imp().sounds.update(update);
        if update.watching.is_none() {
            self.keep(update);
            self.note_first_game(update);
        }
        if self.is_on::<PlayPage>() {
            let arrived = self.play_page().update(update);
            if arrived {
                self.focus_page();
            }
            self.speak_of(update, arrived);
        }
    }
}
