//! The application: its start-up, its actions, its model and its one window.

use std::cell::{Cell, OnceCell};
use std::ops::ControlFlow;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::ExitCode;
use gtk::gio;

use crate::cli::{self, Request};
use crate::clock::SystemClock;
use crate::i18n::{fill, gettext, is_right_to_left};
use crate::input::{ActiveBindings, Control};
use crate::model::Model;
use crate::preferences::Preferences;
use crate::sound::Speaker;
use crate::storage::StorageWorker;
use crate::ui::compat::{self, Dialog};
use crate::ui::{self, Window, dialogs, files};
use crate::{assets, config, words};

/// The application icon as a PNG. Its SVG would load a large library at every launch.
const WINDOW_ICON: &str = "spillway-window";

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Application {
        pub model: OnceCell<Rc<Model>>,
        /// It reads the player's files while GTK starts, and then goes to the model.
        pub storage: Cell<Option<StorageWorker>>,
        pub speaker: Rc<Speaker>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Application {
        const NAME: &str = "SpillwayApplication";
        type Type = super::Application;
        type ParentType = adw::Application;
    }

    impl ObjectImpl for Application {
        fn constructed(&self) {
            self.parent_constructed();
            cli::add_options(self.obj().upcast_ref());
        }
    }

    impl ApplicationImpl for Application {
        fn handle_local_options(&self, options: &glib::VariantDict) -> ControlFlow<ExitCode> {
            match cli::run_local(options) {
                Some(status) => ControlFlow::Break(status),
                None => self.parent_handle_local_options(options),
            }
        }

        fn startup(&self) {
            // X11 takes the window class from this, and the desktop matches it to our launcher.
            glib::set_prgname(Some(config::APP_ID));
            self.storage.set(Some(storage()));
            if let Err(error) = assets::register_resources() {
                exit_with(error.message());
            }
            compat::listen_for_logout(self.obj().upcast_ref());
            self.parent_startup();

            // GTK's own catalogue would decide this, but may not be installed.
            if is_right_to_left() {
                gtk::Widget::set_default_direction(gtk::TextDirection::Rtl);
            }
            // The window need not wait for its icon.
            glib::idle_add_local_once(|| gtk::Window::set_default_icon_name(WINDOW_ICON));
            self.obj().add_actions();
            self.obj().save_before_the_end();
            self.obj().add_accelerators();
        }

        fn activate(&self) {
            self.obj().window().present();
        }

        /// The file manager opens files this way when the program is started over D-Bus.
        fn open(&self, opened: &[gio::File], _hint: &str) {
            let window = self.obj().window();
            opened
                .iter()
                .for_each(|file| files::open(&window, file.clone()));
            window.present();
        }

        fn command_line(&self, command_line: &gio::ApplicationCommandLine) -> ExitCode {
            // The process that was given the options has already checked them.
            let request = Request::from_options(&command_line.options_dict()).unwrap_or_default();
            let window = self.obj().window();
            if let Some(size) = request.size {
                window
                    .model()
                    .launcher
                    .request_dealt_puzzle(size, request.seed);
            } else if request.wants_game() {
                window
                    .model()
                    .launcher
                    .request_mode(request.mode, request.seed);
            } else if let Some(message) = request.challenge {
                files::open_text(&window, words::challenge(), message);
            } else if let Some(path) = request.file {
                let folder = command_line.cwd().unwrap_or_default();
                files::open(&window, cli::file_named(&path, &folder));
            }
            window.present();
            ExitCode::SUCCESS
        }

        fn shutdown(&self) {
            // A wait for the disk must not show as a frozen window. Hiding it also commits any typing.
            if let Some(window) = self.obj().existing_window() {
                window.remember_size();
                window.set_visible(false);
                WidgetExt::display(&window).flush();
            }
            self.obj().save_state();
            self.parent_shutdown();
        }
    }

    impl GtkApplicationImpl for Application {}
    impl AdwApplicationImpl for Application {}
}

glib::wrapper! {
    pub struct Application(ObjectSubclass<imp::Application>)
        @extends adw::Application, gtk::Application, gio::Application,
        @implements gio::ActionGroup, gio::ActionMap;
}

impl Application {
    pub fn new() -> Self {
        glib::set_application_name(config::NAME);
        glib::Object::builder()
            .property("application-id", config::APP_ID)
            .property(
                "flags",
                gio::ApplicationFlags::HANDLES_COMMAND_LINE | gio::ApplicationFlags::HANDLES_OPEN,
            )
            .build()
    }

    /// Call it after `run`, by when a new launch no longer waits for this one.
    pub fn fade_out(&self) {
        self.imp().speaker.finish();
    }

    fn existing_window(&self) -> Option<Window> {
        self.windows()
            .into_iter()
            .find_map(|window| window.downcast().ok())
    }

    fn window(&self) -> Window {
        self.existing_window()
            .unwrap_or_else(|| ui::new_window(self.upcast_ref(), self.model()))
    }

    fn model(&self) -> &Rc<Model> {
        self.imp().model.get_or_init(|| {
            let preferences = Preferences::open().unwrap_or_else(|cause| {
                let message = gettext("Cannot load the settings: {cause}");
                exit_with(&fill(message, &[("cause", &cause)]))
            });
            self.add_action(&preferences.create_action("sound"));
            ActiveBindings::get().follow(&preferences);
            let speaker = self.imp().speaker.clone();
            Model::new(
                preferences,
                self.imp().storage.take().unwrap_or_else(storage),
                Rc::new(SystemClock),
                Box::new(move |order| speaker.take(order)),
            )
        })
    }

    fn save_state(&self) {
        if let Some(window) = self.existing_window().filter(WidgetExt::is_visible) {
            window.remember_size();
        }
        if let Some(Err(message)) = self.imp().model.get().map(|model| model.save_and_wait()) {
            // The window may be gone, so the desktop passes it on.
            self.send_notification(Some("not-saved"), &unsaved_notification(&message));
            cli::fail(&words::one_line(&message));
        }
    }

    /// Logging out or being told to stop is one more way to quit.
    fn save_before_the_end(&self) {
        self.connect_query_end(Self::save_state);
        for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
            let app = self.downgrade();
            glib::unix_signal_add_local(signal, move || {
                app.upgrade().inspect(|app| app.quit());
                glib::ControlFlow::Continue
            });
        }
    }

    /// The router obeys the shortcuts on a page. GTK shows them in menus, and obeys them in dialogs.
    fn add_accelerators(&self) {
        for control in Control::shortcuts() {
            if let Some(action) = control.action() {
                self.set_accels_for_action(action, &control.accelerators());
            }
        }
    }

    fn add_actions(&self) {
        let in_window = |name, act: fn(&Window)| {
            gio::ActionEntry::builder(name)
                .activate(move |app: &Self, _, _| {
                    let window = app.window();
                    if !window.is_visible() {
                        window.present();
                    }
                    act(&window);
                })
                .build()
        };
        self.add_action_entries([
            in_window("new-game", |window| {
                window.model().launcher.request_new_game()
            }),
            in_window("preferences", |window| {
                window.show_dialog(dialogs::preferences(window.model()))
            }),
            in_window("shortcuts", |window| {
                window.show_dialog(dialogs::shortcuts())
            }),
            in_window("about", |window| window.show_dialog(Dialog::about())),
            in_window("help", |window| window.show_dialog(dialogs::help())),
            in_window("scores", |window| window.model().navigator.show_records()),
            in_window("open", files::choose_and_open),
            gio::ActionEntry::builder("quit")
                .activate(|app: &Self, _, _| app.quit())
                .build(),
        ]);
    }
}

fn storage() -> StorageWorker {
    StorageWorker::new(glib::user_data_dir().join(config::DATA_FOLDER))
}

fn unsaved_notification(message: &str) -> gio::Notification {
    let notification = gio::Notification::new(&gettext("Spillway Could Not Save"));
    notification.set_body(Some(message));
    notification
}

/// Ends a start-up that cannot lead to a window.
fn exit_with(message: &str) -> ! {
    std::process::exit(cli::fail(message).into())
}
