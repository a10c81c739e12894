//! The workshop: My Levels, the editor, and the ways between them and play.

mod editor;
mod form;
mod my_levels;
mod palette;
mod verdict;

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;
use glib::{WeakRef, clone};

use self::editor::Editor;
use super::compat::{Dialog, Question};
use super::{Window, files};
use crate::game::{Game, Level, Mode};
use crate::i18n::gettext;
use crate::model::{Profile, seed};
use crate::words;

pub struct Workshop {
    window: WeakRef<Window>,
    pub profile: Profile,
    /// Kept during a test, so that the draft comes back with its history.
    editor: RefCell<Option<Rc<Editor>>>,
}

impl Workshop {
    pub fn new(window: &Window) -> Self {
        Self {
            window: window.downgrade(),
            profile: window.session().profile().clone(),
            editor: RefCell::default(),
        }
    }

    pub fn show_my_levels(&self) {
        self.editor.take();
        self.window
            .upgrade()
            .inspect(|window| window.leave_for(|_| my_levels::page(self.profile.levels().all())));
    }

    pub fn edit(&self, id: &str) {
        if let Some((window, level)) = self.window.upgrade().zip(self.profile.level(id)) {
            let editor = Editor::new(&self.profile, id, level);
            window.leave_for(|_| editor.page.clone());
            self.editor.replace(Some(editor));
        }
    }

    pub fn edit_new(&self, level: Level) {
        self.edit(&self.profile.add_level(level));
    }

    /// Takes in a level from outside, and plays it.
    pub fn receive(&self, level: Level) {
        self.editor.take();
        self.play(&self.profile.add_level(level));
    }

    pub fn play(&self, id: &str) {
        if let Some((window, level)) = self.window.upgrade().zip(self.profile.level(id)) {
            let session = window.session();
            let settings = session.launcher().preferences.game_settings();
            window.close_dialog();
            session.start_game(
                Game::on_level(&level, seed::random(), settings, seed::game_id())
                    .with_own_level(Some(id.to_owned())),
            );
        }
    }

    /// Goes from a test to its draft, or from a draft or a game to the list. Says whether it did.
    pub fn go_back(&self) -> bool {
        let (Some(window), editor) = (self.window.upgrade(), self.editor.borrow().clone()) else {
            return false;
        };
        let is_playing = window.session().read(Game::mode) == Some(Mode::Workshop);
        let is_editing = editor
            .as_ref()
            .is_some_and(|editor| editor.page.is_mapped());
        match editor {
            Some(editor) if is_playing => window.leave_for(|_| editor.page.clone()),
            _ if is_playing || is_editing => self.show_my_levels(),
            _ => return false,
        }
        true
    }

    pub fn copy(&self, id: &str) {
        if let Some((window, level)) = self.window.upgrade().zip(self.profile.level(id)) {
            window.clipboard().set_text(&level.to_string());
            window.report(&gettext("Level copied"));
        }
    }

    pub fn export(&self, id: &str) {
        if let Some((window, level)) = self.window.upgrade().zip(self.profile.level(id)) {
            files::export_level(&window, &level);
        }
    }

    pub fn request_removal(&self, id: String) {
        if let Some((window, level)) = self.window.upgrade().zip(self.profile.level(&id)) {
            let question = Question {
                heading: gettext("Delete This Level?"),
                body: words::own_level_name(&level),
                verb: gettext("_Delete"),
            };
            window.show_dialog(Dialog::question(
                &question,
                clone!(
                    #[weak]
                    window,
                    move || {
                        window.workshop().profile.delete_level(id.clone());
                        window.workshop().show_my_levels();
                    }
                ),
            ));
        }
    }
}

fn icon_button(icon: &str, name: &str, action: &str, id: Option<&str>) -> gtk::Button {
    let button = gtk::Button::builder().valign(gtk::Align::Center).build();
    super::dress_icon_button(&button, icon, name);
    button.set_action_target_value(id.map(ToVariant::to_variant).as_ref());
    button.set_action_name(Some(action));
    button
}

fn boxed_list(name: &str) -> gtk::ListBox {
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["boxed-list"])
        .build();
    super::set_accessible_name(&list, name);
    list
}

/// Keys that work while the focus is in `page`. They come before a field's own undo.
fn add_shortcuts(page: &impl IsA<gtk::Widget>, shortcuts: &[(&str, &str)]) {
    let controller = gtk::ShortcutController::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    for (keys, action) in shortcuts {
        controller.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string(keys),
            Some(gtk::NamedAction::new(action)),
        ));
    }
    page.add_controller(controller);
}
