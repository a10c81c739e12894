//! The main window. It shows one page, dialogs and toasts, and leaves every decision to the model.

mod actions;
mod auto_pause;
mod dialogs;
mod export;
pub mod files;
mod menu;
mod messages;
mod pages;
mod share;
mod size;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gio;

use self::auto_pause::AutoPause;
pub(super) use self::auto_pause::has_keyboard;
use self::dialogs::OpenDialogs;
use self::pages::Pages;
use super::compat::{self, Voice};
use super::landscape::Landscape;
use super::page::Page;
use super::play::PlayPage;
use super::{activate, pad_legend, set_class, theme};
use crate::clock::Timer;
use crate::game::Event;
use crate::i18n::gettext;
use crate::model::{Abilities, Model};
use crate::words;

/// In a narrower window, the title needs the room.
const WIDTH_FOR_BUTTON_LABELS: i32 = 600;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "window.ui")]
    pub struct Window {
        #[template_child]
        pub landscape: TemplateChild<Landscape>,
        #[template_child]
        pub content: TemplateChild<gtk::Box>,
        #[template_child]
        pub header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub back_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub records_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub records_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub hint_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub hint_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub heading: TemplateChild<adw::WindowTitle>,
        #[template_child]
        pub menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub main_menu: TemplateChild<gio::MenuModel>,
        #[template_child]
        pub undo_section: TemplateChild<gio::Menu>,
        #[template_child]
        pub pad_legend: TemplateChild<gtk::Label>,
        #[template_child]
        pub toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub page_box: TemplateChild<gtk::Box>,

        pub model: OnceCell<Rc<Model>>,
        pub pages: Pages,
        pub dialogs: OpenDialogs,
        /// Dropping it closes the file chooser.
        pub chooser: Cell<Option<futures_channel::oneshot::Sender<()>>>,
        pub voice: Rc<Voice>,
        pub auto_pause: OnceCell<Rc<AutoPause>>,
        pub refocus: Timer,
        pub page_toast: RefCell<Option<adw::Toast>>,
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
        fn map(&self) {
            // A launch straight into a game has its page already, and never builds the start page.
            if self.obj().page().is_none() {
                self.obj().show_page();
            }
            self.parent_map();
            let window = self.obj().clone();
            glib::spawn_future_local(async move {
                window.imp().voice.start(window.upcast_ref()).await;
            });
        }
    }

    impl WindowImpl for Window {
        /// Quitting saves everything, and needs the window to do so.
        fn close_request(&self) -> glib::Propagation {
            activate(&*self.obj(), "win.request-quit", None);
            glib::Propagation::Stop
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
    pub(super) fn new(app: &gtk::Application, model: &Rc<Model>) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", app)
            .property("default-width", model.preferences.int("window-width"))
            .property("default-height", model.preferences.int("window-height"))
            .property("maximized", model.preferences.boolean("window-maximized"))
            .build();
        let imp = window.imp();
        imp.model.get_or_init(|| model.clone());
        imp.auto_pause
            .get_or_init(|| AutoPause::new(app, window.upcast_ref(), model));
        theme::follow_paper(window.upcast_ref());
        actions::install(&window);
        files::accept_drops(&window);
        pad_legend::follow(&imp.pad_legend, model);
        window.add_menu();
        window.follow_size(app);
        window.follow_model();
        window.show_warnings();
        window.set_fullscreened(model.preferences.boolean("window-fullscreen"));
        window
    }

    pub fn model(&self) -> &Rc<Model> {
        self.imp().model.get().expect("set when the window is made")
    }

    pub(super) fn page(&self) -> Option<Rc<dyn Page>> {
        self.imp().pages.in_view()
    }

    /// The play page, while it is in view.
    pub(super) fn play_page(&self) -> Option<PlayPage> {
        self.imp().pages.play_page()
    }

    pub(super) fn focus_hint_button(&self) {
        self.imp().hint_button.grab_focus();
    }

    pub(super) fn focus_back_button(&self) {
        self.imp().back_button.grab_focus();
    }

    pub(super) fn say(&self, message: &str) {
        self.imp().voice.say(message);
    }

    fn follow_model(&self) {
        let imp = self.imp();
        let model = self.model();
        model.navigator.changes.watch(self, |window| {
            window.imp().voice.forget();
            window.close_dialogs();
            window.show_page();
        });
        model
            .session
            .bind_ability(Abilities::SHOW_HINT_BUTTON, &*imp.hint_button, "visible");
        compat::add_breakpoint(
            self,
            |size| size.width >= WIDTH_FOR_BUTTON_LABELS,
            |window, has_room| {
                window.imp().hint_label.set_visible(has_room);
                window.imp().records_label.set_visible(has_room);
            },
        );
        self.pass_on_messages();
        model.session.follow(self, |window, update| {
            if update.cause.is_new_board() || update.events.contains(&Event::Ended) {
                window.show_heading();
                // A screen reader gets the tooltip too.
                let cost = words::of(update.scene.round.supply()).hint_cost(&update.scene);
                let tooltip = words::sentences([gettext("Hint")].into_iter().chain(cost));
                compat::set_tooltip(&*window.imp().hint_button, &tooltip);
            }
        });
        model.watch(self, |window| {
            window.show_heading();
            window.show_warnings();
        });
        self.connect_focus_widget_notify(|window| {
            window
                .imp()
                .pages
                .remember_focus(GtkWindowExt::focus(window).as_ref())
        });
        self.connect_is_active_notify(|window| {
            if window.is_active() {
                window.model().refresh();
            }
        });
    }

    fn show_page(&self) {
        let imp = self.imp();
        let can_go_back = self.model().navigator.can_go_back();
        imp.back_button.set_visible(can_go_back);
        imp.records_button.set_visible(!can_go_back);
        imp.pages.show_current(self.model(), &imp.page_box);
        let page = self.page();
        (imp.landscape).follow(move |landscape| page.as_ref()?.plot_in(landscape));
        set_class(self, "playing", self.play_page().is_some());
        compat::fix_accessible_labels(self.upcast_ref());
        self.show_heading();
        if let Some((page, game)) = self.page().zip(self.model().navigator.last_left()) {
            imp.pages.remember_focus(page.way_to(&game).as_ref());
        }
        self.focus_page();
    }

    fn show_heading(&self) {
        if let Some(page) = self.page() {
            self.imp().heading.set_title(&page.title());
            self.imp().heading.set_subtitle(&page.subtitle());
        }
    }

    /// Gives the focus back to the page, unless a menu or dialog has it.
    fn focus_page(&self) {
        if !self.model().session.is_covered() {
            self.imp().pages.restore_focus();
        }
    }
}
