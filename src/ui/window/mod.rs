//! The main window: one page at a time, one dialog at a time, and toasts.

mod actions;
mod announcer;
mod auto_pause;
pub mod files;
mod heading;
mod key_repeat;
mod pad_legend;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gio;

use self::announcer::Announcer;
use self::auto_pause::AutoPause;
pub(super) use self::auto_pause::has_keyboard;
use super::compat::{self, Dialog};
use super::hands_free::{PadDriver, Scanner};
use super::level_map::{LevelMap, story};
use super::play::PlayPage;
use super::simple_page::SimplePage;
use super::start::StartPage;
use super::two_players::SecondPlayer;
use super::workshop::Workshop;
use super::{daily, dialogs, scores};
use crate::game::{Day, Game, Mode, Setup};
use crate::i18n::gettext;
use crate::model::{Launcher, Onward, Pause, Session, Timer, Update, seed};
use crate::preferences::Preferences;
use crate::storage::Section;
use crate::{config, words};

/// Below this width, large text leaves no room for anything that can be spared.
const NARROW: i32 = 440;
/// About the height of all that is above and below the board in a tall window.
const BARS: i32 = 200;
/// Leaves time to read a message of any length.
const TOAST_LETTERS_PER_SECOND: usize = 10;

/// Whether a board would have larger cells if it stood upright.
fn is_tall(width: i32, height: i32) -> bool {
    height - BARS > width
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "window.ui")]
    #[properties(wrapper_type = super::Window)]
    pub struct Window {
        #[template_child]
        pub header: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub back_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub hint_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub skip_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub heading: TemplateChild<adw::WindowTitle>,
        #[template_child]
        pub menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub main_menu: TemplateChild<gio::MenuModel>,
        #[template_child]
        pub pad_legend: TemplateChild<gtk::Label>,
        #[template_child]
        pub toasts: TemplateChild<adw::ToastOverlay>,
        /// Holds the page in view, and the play page, which is only ever hidden. GTK 4.8 complains
        /// if a screen reader looks at parts of it while it is out of the window.
        #[template_child]
        pub pages: TemplateChild<gtk::Box>,
        pub play_page: OnceCell<PlayPage>,
        /// The day that the daily page was made for, while it is in view.
        pub daily_page_of: Cell<Option<Day>>,
        pub dialog: RefCell<Option<Dialog>>,
        /// Dropping it closes the file chooser.
        pub chooser: Cell<Option<futures_channel::oneshot::Sender<()>>>,

        #[property(get, construct_only)]
        pub session: OnceCell<Session>,
        pub announcer: OnceCell<Rc<Announcer>>,
        pub auto_pause: OnceCell<Rc<AutoPause>>,
        pub scanner: OnceCell<Rc<Scanner>>,
        pub pads: OnceCell<Rc<PadDriver>>,
        pub second_player: OnceCell<Rc<SecondPlayer>>,
        pub workshop: OnceCell<Workshop>,
        pub refocus: Timer,
        pub refit: Timer,
        pub is_tall: Cell<bool>,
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

    #[glib::derived_properties]
    impl ObjectImpl for Window {}

    impl WidgetImpl for Window {
        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.parent_size_allocate(width, height, baseline);
            // The layout that is under way must not be disturbed.
            if (self.obj().has_css_class("narrow"), self.is_tall.get())
                != (width < NARROW, is_tall(width, height))
            {
                (self.refit).start(Duration::ZERO, &*self.obj(), |window| {
                    window.fit(window.width(), window.height())
                });
            }
        }

        fn map(&self) {
            if self.obj().page().is_none() {
                self.obj().show_start_page();
            }
            self.parent_map();
            self.obj().show_standings();
            compat::introduce(self.obj().upcast_ref());
        }
    }

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.obj().remember_size();
            self.obj().session().leave();
            if let Some(app) = self.obj().application() {
                // Quitting saves the levels, which the window holds.
                app.quit();
                return glib::Propagation::Stop;
            }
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
    pub fn new(app: &gtk::Application, session: &Session) -> Self {
        let preferences = &session.launcher().preferences;
        let window: Self = glib::Object::builder()
            .property("application", app)
            .property("session", session)
            .property("default-width", preferences.int("window-width"))
            .property("default-height", preferences.int("window-height"))
            .property("maximized", preferences.boolean("window-maximized"))
            .build();
        (window.imp().auto_pause).get_or_init(|| AutoPause::new(app, window.upcast_ref(), session));
        actions::install(&window);
        window.second_player();
        files::accept_drops(&window);
        let scanner = window
            .imp()
            .scanner
            .get_or_init(|| Scanner::new(app, &window));
        window
            .imp()
            .pads
            .get_or_init(|| PadDriver::new(&window, scanner));
        pad_legend::follow(&window);
        // A player in fullscreen may be at arm's length or more.
        window.connect_fullscreened_notify(|window| {
            super::set_class(window, "far", window.is_fullscreen())
        });
        app.connect_window_added(clone!(
            #[weak]
            window,
            move |_, dialog| super::set_class(dialog, "far", window.is_fullscreen())
        ));
        // Last, so that it is the first to see a key.
        key_repeat::suppress_in(app, window.upcast_ref());
        window.follow(session);
        window.add_menu();
        if !window.is_maximized() {
            window.fit(window.default_width(), window.default_height());
        }

        window.show_warnings();
        window
    }

    pub fn remember_size(&self) {
        let (preferences, (width, height)) = (self.preferences(), self.default_size());
        preferences.remember("window-width", width);
        preferences.remember("window-height", height);
        preferences.remember("window-maximized", self.is_maximized());
    }

    pub fn request_new_game(&self) {
        self.request_setup(self.session().new_game_setup());
    }

    pub fn request_game(&self, mode: Option<Mode>, seed: Option<u64>) {
        self.request_setup(self.session().launcher().requested(mode, seed));
    }

    pub fn show_scores(&self) {
        let session = self.session();
        let setup = (session.read(Game::setup)).unwrap_or_else(|| session.new_game_setup());
        let new = session
            .read(|game| session.profile().high_score_of(game))
            .flatten();
        self.show_dialog(scores::dialog(
            session.profile(),
            setup,
            new.map(|entry| entry.id),
        ));
    }

    /// Opens a dialog in place of any other. Play stands still under it.
    pub fn show_dialog(&self, dialog: Dialog) {
        self.set_covered(Pause::Dialog, true);
        if let Some(earlier) = self.imp().dialog.replace(Some(dialog.clone())) {
            earlier.close();
        }
        dialog.connect_closed(clone!(
            #[weak(rename_to = window)]
            self,
            move |closed| {
                let open = (window.imp().dialog.borrow_mut()).take_if(|open| open == closed);
                if open.is_some() {
                    window.set_covered(Pause::Dialog, false);
                }
            }
        ));
        if !self.is_visible() {
            self.present();
        }
        dialog.share_actions_of(self);
        dialog.present(self.upcast_ref());
    }

    /// Closes the dialog, or else goes back.
    pub(super) fn dismiss(&self) {
        let has_dialog = self.imp().dialog.borrow().is_some();
        super::activate(
            self,
            if has_dialog {
                "win.close-dialog"
            } else {
                "win.back"
            },
            None,
        );
    }

    /// The only way out of a file chooser for a player who has no keyboard or pointer.
    pub(super) fn close_chooser(&self) {
        self.imp().chooser.take();
    }

    pub(super) fn open_menu(&self) {
        if !self.session().is_covered() {
            self.imp().menu_button.popup();
        }
    }

    pub(super) fn second_player(&self) -> &Rc<SecondPlayer> {
        self.imp()
            .second_player
            .get_or_init(|| SecondPlayer::new(self))
    }

    pub(super) fn workshop(&self) -> &Workshop {
        self.imp().workshop.get_or_init(|| Workshop::new(self))
    }

    pub(super) fn orientation(&self) -> crate::orientation::Orientation {
        self.play_page().orientation()
    }

    pub(super) fn say(&self, message: &str) {
        self.announcer().say(message);
    }

    pub(super) fn shown_play_page(&self) -> Option<PlayPage> {
        self.page().and_downcast()
    }

    /// Keeps the result card from taking a press that was meant for the board.
    pub(super) fn note_try_to_place(&self) {
        if let Some(page) = self.shown_play_page() {
            page.card().prolong_guard();
        }
    }

    fn show_controls(&self) {
        if let Some(pads) = self.imp().pads.get() {
            self.show_dialog(dialogs::controls(&self.preferences(), pads));
        }
    }

    pub(super) fn close_dialog(&self) {
        let open = self.imp().dialog.borrow().clone();
        if let Some(dialog) = open {
            dialog.close();
        }
    }

    fn toast(&self, message: &str) {
        // A toast's own title is markup, and is cut short in a narrow window.
        let label = gtk::Label::builder()
            .label(message)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .max_width_chars(60)
            .margin_top(4)
            .margin_bottom(4);
        let toast = adw::Toast::builder()
            .custom_title(&label.build())
            .timeout(2 + (message.chars().count() / TOAST_LETTERS_PER_SECOND) as u32);
        self.imp().toasts.add_toast(toast.build());
    }

    /// Says that something has worked, to the eye and to the ear.
    pub(super) fn report(&self, message: &str) {
        self.toast(message);
        self.announcer().say(message);
    }

    fn preferences(&self) -> Preferences {
        self.session().launcher().preferences.clone()
    }

    fn announcer(&self) -> &Rc<Announcer> {
        (self.imp().announcer).get_or_init(|| Announcer::new(self.upcast_ref(), &self.session()))
    }

    fn follow(&self, session: &Session) {
        session.connect_updated(clone!(
            #[weak(rename_to = window)]
            self,
            move |update| window.show_update(update)
        ));
        session.profile().connect_changed(clone!(
            #[weak(rename_to = window)]
            self,
            move || {
                window.show_warnings();
                window.show_standings();
            }
        ));
        // The date may have changed while nobody was looking, and no timer runs when idle.
        self.connect_is_active_notify(Self::show_standings);
        let pointer = gtk::EventControllerMotion::new();
        pointer.connect_enter(clone!(
            #[weak(rename_to = window)]
            self,
            move |_, _, _| window.show_standings()
        ));
        self.add_controller(pointer);
        self.preferences().connect_game_settings_changed(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.show_standings()
        ));
    }

    /// The menu is built when it is first opened, which shortens the launch.
    fn add_menu(&self) {
        self.imp().menu_button.set_create_popup_func(clone!(
            #[weak(rename_to = window)]
            self,
            move |button| {
                if button.popover().is_none() {
                    button.set_popover(Some(&window.build_menu()));
                }
            }
        ));
    }

    fn build_menu(&self) -> gtk::PopoverMenu {
        let menu = gtk::PopoverMenu::from_model(Some(&*self.imp().main_menu));
        super::set_accessible_name(&menu, &gettext("Main Menu"));
        menu.connect_map(|menu| compat::mend_names(menu.upcast_ref()));
        menu.connect_visible_notify(clone!(
            #[weak(rename_to = window)]
            self,
            move |menu| window.set_covered(Pause::Menu, menu.get_visible())
        ));
        menu
    }

    fn set_covered(&self, cover: Pause, covered: bool) {
        self.session().set_paused(cover, covered);
        pad_legend::show(self);
        (self.imp().scanner.get()).inspect(|scanner| scanner.start_over());
        if !covered {
            self.imp()
                .auto_pause
                .get()
                .inspect(|auto_pause| auto_pause.await_focus());
            // GTK has yet to hand the focus back to the menu button, where arrows would be dead.
            (self.imp().refocus).start(Duration::ZERO, self, Self::focus_page);
        }
    }

    /// In a narrow window, shrinks the figures and gives the title the room of two buttons.
    /// In a tall one, stands the board upright.
    fn fit(&self, width: i32, height: i32) {
        let narrow = width < NARROW;
        self.imp().is_tall.set(is_tall(width, height));
        if let Some(page) = self.imp().play_page.get() {
            page.set_upright(is_tall(width, height));
            self.session().save();
        }
        let usual = self.settings().gtk_decoration_layout().filter(|_| narrow);
        let spare = usual.map(|layout| layout.replace("minimize", "").replace("maximize", ""));
        self.imp().header.set_decoration_layout(spare.as_deref());
        super::set_class(self, "narrow", narrow);
    }

    fn request_setup(&self, setup: Setup) {
        self.request(Game::new(setup, seed::game_id()));
    }

    /// Starts a game, after a question if that would end one in progress.
    fn request(&self, game: Game) {
        let session = self.session();
        if let Some(in_progress) = session.game_in_the_way(game.setup()) {
            self.show_dialog(dialogs::confirm_new_game(&in_progress, move || {
                session.start_game(game.clone())
            }));
        } else {
            self.close_dialog();
            session.start_game(game);
        }
    }

    /// Goes back into a level if it is in progress, or starts it, or shows the map if it is locked.
    fn enter_level(&self, level: u32) {
        let session = self.session();
        if let Some(game) = session.launcher().game_on_level(level) {
            session.resume(game);
        } else if let Some(setup) = session.launcher().level(level) {
            self.request_setup(setup);
        } else {
            self.show_level_map();
        }
    }

    fn go(&self, onward: Onward) {
        let session = self.session();
        match onward {
            Onward::Playing => {}
            Onward::LevelMap => self.show_level_map(),
            Onward::Level(level) => match session.launcher().chapter_opened_by(level) {
                Some(chapter) => self.leave_for(|_| story::opening(chapter)),
                None => self.enter_level(level),
            },
            Onward::ChapterEnd(chapter) => {
                self.leave_for(|launcher| story::reward(chapter, &launcher.profile.progress()))
            }
        }
    }

    /// Puts any game away, and then makes a page and shows it.
    pub(super) fn leave_for<Page: IsA<gtk::Widget>>(&self, make: impl FnOnce(&Launcher) -> Page) {
        self.session().leave();
        self.show_page(&make(self.session().launcher()));
    }

    fn show_daily_page(&self) {
        self.leave_for(daily::page);
        self.imp()
            .daily_page_of
            .set(Some(self.session().launcher().clock.today()));
    }

    fn request_reset(&self, section: Section) {
        let confirmed = clone!(
            #[weak(rename_to = window)]
            self,
            move || {
                window.session().reset(section);
                window.report(&words::was_reset(section));
            }
        );
        self.show_dialog(dialogs::confirm_reset(section, confirmed));
    }

    fn show_start_page(&self) {
        self.leave_for(StartPage::new);
    }

    fn show_level_map(&self) {
        self.leave_for(LevelMap::new);
    }

    fn go_back(&self) {
        if self.session().stop_watching()
            || self.imp().workshop.get().is_some_and(Workshop::go_back)
        {
            return;
        }
        let recorded_kind = |game: &Game| (game.is_for_the_record()).then(|| game.mode());
        match self.session().read(recorded_kind).flatten() {
            Some(Mode::Campaign) => self.show_level_map(),
            Some(Mode::Daily) => self.show_daily_page(),
            _ => self.show_start_page(),
        }
    }

    /// Built on first use, so that the start page comes up without waiting for it.
    fn play_page(&self) -> &PlayPage {
        self.imp().play_page.get_or_init(|| {
            let page = PlayPage::new(&self.session());
            page.set_upright(self.imp().is_tall.get());
            page.card().connect_ready_notify(clone!(
                #[weak(rename_to = window)]
                self,
                move |result| {
                    if result.ready() {
                        window.focus_page();
                        window
                            .imp()
                            .scanner
                            .get()
                            .inspect(|scanner| scanner.start_over());
                    }
                }
            ));
            page
        })
    }

    fn show_update(&self, update: &Update) {
        if update.new_board {
            self.show_page(self.play_page());
        }
        let arrived = self.play_page().update(update);
        if arrived {
            self.focus_page();
        }
        self.announcer().update(update, arrived);
        self.imp()
            .scanner
            .get()
            .inspect(|scanner| scanner.update(update, arrived));
    }

    pub(super) fn page(&self) -> Option<gtk::Widget> {
        super::children(self.imp().pages.upcast_ref()).find(WidgetExt::get_visible)
    }

    fn show_page(&self, page: &impl IsA<gtk::Widget>) {
        let imp = self.imp();
        imp.daily_page_of.take();
        let before = self.page();
        if before.as_ref() != Some(page.upcast_ref()) {
            match before {
                Some(play_page) if play_page.is::<PlayPage>() => play_page.set_visible(false),
                Some(other) => imp.pages.remove(&other),
                None => {}
            }
            if page.parent().is_none() {
                imp.pages.append(page);
            }
            page.set_visible(true);
            compat::mend_names(self.upcast_ref());
        }
        let can_go_back = !page.as_ref().is::<StartPage>();
        imp.back_button.set_visible(can_go_back);
        for name in ["back", "home"] {
            if let Some(action) = self.lookup_action(name).and_downcast::<gio::SimpleAction>() {
                action.set_enabled(can_go_back);
            }
        }
        let purpose = self.session().read(Game::mode);
        imp.hint_button.set_visible(purpose.is_some());
        imp.skip_button.set_visible(purpose == Some(Mode::Lesson));
        self.show_standings();
        self.focus_page();
    }

    /// Gives the focus back to the page, unless a menu or dialog has it.
    fn focus_page(&self) {
        if !self.session().is_covered()
            && let Some(page) = self.page()
        {
            page.grab_focus();
        }
    }

    /// Brings the title, and the scores and stars on the page, up to date.
    fn show_standings(&self) {
        let (imp, session) = (self.imp(), self.session());
        let (mut title, mut subtitle) = (config::NAME.to_owned(), String::new());
        if let Some(page) = self.page().and_downcast::<StartPage>() {
            page.show_standings(session.launcher());
        } else if let Some(map) = self.page().and_downcast::<LevelMap>() {
            map.show_progress(session.launcher());
            title = words::mode_name(Mode::Campaign);
        } else if imp
            .daily_page_of
            .get()
            .is_some_and(|day| day != session.launcher().clock.today())
        {
            return self.show_daily_page();
        } else if let Some(page) = self.page().and_downcast::<SimplePage>() {
            title = page.title();
        } else if let Some(heading) = heading::of_play(&session) {
            (title, subtitle) = heading;
            let own = session
                .read(|game| Some(session.profile().level_of(game)?.level))
                .flatten();
            title = own.map_or(title, |level| words::own_level_name(&level));
        }
        imp.heading.set_title(&title);
        imp.heading.set_subtitle(&subtitle);
    }

    fn show_warnings(&self) {
        for warning in self.session().profile().take_warnings() {
            self.toast(&warning);
        }
    }
}
