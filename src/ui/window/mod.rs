//! The main window. It shows one page, dialogs and toasts, and leaves every decision to the model.

mod actions;
mod auto_pause;
pub mod files;
mod hint_button;
mod messages;
mod open_dialogs;
mod pages;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gio;

use self::auto_pause::AutoPause;
pub(super) use self::auto_pause::has_keyboard;
use self::hint_button::HintButton;
use self::open_dialogs::{Layer, OpenDialogs};
use self::pages::Pages;
use super::compat::{self, Dialog, Voice};
use super::page::Page;
use super::play::PlayPage;
use super::{activate, pad_legend, set_class, zoom};
use crate::clock::Timer;
use crate::game::Event;
use crate::i18n::gettext;
use crate::model::{Abilities, Model, Pause};
use crate::signal;

/// Below this width, large text leaves no room for anything that can be spared.
const NARROW: i32 = 440;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "window.ui")]
    pub struct Window {
        #[template_child]
        pub content: TemplateChild<gtk::Box>,
        #[template_child]
        pub header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub back_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub hint_button: TemplateChild<HintButton>,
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
            .get_or_init(|| AutoPause::new(app, window.upcast_ref(), &model.session));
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

    pub fn remember_size(&self) {
        let preferences = &self.model().preferences;
        let (width, height) = self.default_size();
        preferences.remember("window-width", width);
        preferences.remember("window-height", height);
        preferences.remember("window-maximized", self.is_maximized());
        preferences.remember("window-fullscreen", self.is_fullscreen());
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

    /// Opens a dialog in place of any other. Play stands still under it.
    pub fn show_dialog(&self, dialog: Dialog) {
        self.open_dialog(Layer::Lower, dialog);
    }

    /// The same, but a dialog that it was opened from stays under it.
    fn show_dialog_on_top(&self, dialog: Dialog) {
        self.open_dialog(Layer::Upper, dialog);
    }

    fn open_dialog(&self, layer: Layer, dialog: Dialog) {
        self.set_covered(Pause::Dialog, true);
        self.imp().dialogs.push(layer, dialog.clone());
        dialog.connect_closed(clone!(
            #[weak(rename_to = window)]
            self,
            move |closed| {
                if window.imp().dialogs.remove(closed) {
                    window.return_from_dialog();
                }
            }
        ));
        if !self.is_visible() {
            self.present();
        }
        dialog.share_actions_of(self);
        dialog.present(self.upcast_ref());
    }

    fn return_from_dialog(&self) {
        let imp = self.imp();
        match imp.dialogs.top() {
            // A question closes before it gives its answer, which may close the dialog under it too.
            Some(_) => imp.refocus.start(Duration::ZERO, self, Self::refocus),
            None => self.set_covered(Pause::Dialog, false),
        }
    }

    /// Gives the focus back to the dialog that is left, or else to the page.
    fn refocus(&self) {
        match self.imp().dialogs.top() {
            Some(dialog) => dialog.set_covered(false),
            None => self.focus_page(),
        }
    }

    pub fn close_dialogs(&self) {
        self.imp().dialogs.close_all();
    }

    /// Closes the dialog on top, or else goes back.
    pub(super) fn dismiss(&self) {
        match self.imp().dialogs.top() {
            Some(dialog) => dialog.close(),
            None => activate(self, "win.back", None),
        }
    }

    /// The only way out of a file chooser for a player who has no keyboard or pointer.
    pub(super) fn close_chooser(&self) {
        self.imp().chooser.take();
    }

    /// The main menu, unless something else is open.
    pub(super) fn menu_to_open(&self) -> Option<gtk::Popover> {
        self.build_menu();
        let menu = self.imp().menu_button.popover();
        menu.filter(|_| !self.model().session.is_covered())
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
        signal::watch(self, &model.navigator, "changed", |window| {
            window.imp().voice.forget();
            window.close_dialogs();
            window.show_page();
        });
        model
            .navigator
            .bind_property("can-go-back", &*imp.back_button, "visible")
            .sync_create()
            .build();
        model
            .session
            .bind_ability(Abilities::SHOW_HINT_BUTTON, &*imp.hint_button, "visible");
        self.pass_on_messages();
        model.session.follow(self, |window, update| {
            if update.cause.is_new_board() || update.events.contains(&Event::Ended) {
                window.show_heading();
                window.imp().hint_button.show_cost(&update.scene);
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

    fn follow_size(&self, app: &gtk::Application) {
        compat::add_breakpoint(self, |size| size.width < NARROW, Self::set_narrow);
        zoom::follow_window(&self.imp().content);
        // A player in fullscreen may be at arm's length or more from the menus and dialogs too.
        self.connect_fullscreened_notify(|window| set_class(window, "far", window.is_fullscreen()));
        app.connect_window_added(clone!(
            #[weak(rename_to = window)]
            self,
            move |_, dialog| set_class(dialog, "far", window.is_fullscreen())
        ));
    }

    /// Shrinks the figures, and gives the title the room of two buttons.
    fn set_narrow(&self, is_narrow: bool) {
        let usual = self
            .settings()
            .gtk_decoration_layout()
            .filter(|_| is_narrow);
        let spare = usual.map(|layout| layout.replace("minimize", "").replace("maximize", ""));
        self.imp().header.set_decoration_layout(spare.as_deref());
        set_class(self, "narrow", is_narrow);
    }

    fn show_page(&self) {
        let imp = self.imp();
        imp.pages.show_current(self.model(), &imp.page_box);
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

    /// The menu is built when it is first opened, which shortens the launch.
    fn add_menu(&self) {
        self.imp().menu_button.set_create_popup_func(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.build_menu()
        ));
    }

    fn build_menu(&self) {
        let imp = self.imp();
        if imp.menu_button.popover().is_some() {
            return;
        }
        let menu = gtk::PopoverMenu::from_model(Some(&*imp.main_menu));
        super::set_accessible_name(&menu, &gettext("Main Menu"));
        menu.connect_map(|menu| compat::fix_accessible_labels(menu.upcast_ref()));
        // A menu that the compositor refuses counts as visible, but is never mapped.
        for (signal, is_covered) in [("map", true), ("unmap", false)] {
            signal::watch(self, &menu, signal, move |window| {
                window.set_covered(Pause::Menu, is_covered)
            });
        }
        imp.menu_button.set_popover(Some(&menu));
    }

    fn set_covered(&self, cover: Pause, is_covered: bool) {
        let imp = self.imp();
        self.model().session.set_pause_reason(cover, is_covered);
        pad_legend::show(&imp.pad_legend, self.model());
        if !is_covered {
            imp.auto_pause
                .get()
                .inspect(|auto_pause| auto_pause.await_focus());
            // GTK has yet to hand the focus back to the menu button, where arrows would be dead.
            imp.refocus.start(Duration::ZERO, self, Self::refocus);
        }
    }
}
