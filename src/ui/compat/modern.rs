//! Today's GTK and libadwaita, where a dialog adapts to the window that it is in.

use adw::prelude::*;

use super::{Answer, Confirmation};
use crate::i18n::gettext;

#[derive(Debug, Clone, PartialEq)]
pub struct Dialog(adw::Dialog);

impl Dialog {
    /// `content` under a header bar.
    pub fn new(title: &str, content: &impl IsA<gtk::Widget>, (width, height): (i32, i32)) -> Self {
        let view = adw::ToolbarView::builder().content(content).build();
        view.add_top_bar(&adw::HeaderBar::new());
        let dialog = adw::Dialog::builder()
            .title(title)
            .child(&view)
            .content_width(width)
            .content_height(height);
        Self(dialog.build())
    }

    pub fn about() -> Self {
        Self(super::about!(adw::AboutDialog::builder()).upcast())
    }

    pub fn question(question: &Confirmation, answered: impl Fn(Answer) + 'static) -> Self {
        let dialog = adw::AlertDialog::default();
        super::ask!(dialog, question, answered);
        Self(dialog.upcast())
    }

    pub fn message(heading: &str, body: &str) -> Self {
        let dialog = adw::AlertDialog::builder()
            .heading(heading)
            .body(body)
            .build();
        dialog.add_response("close", &gettext("_Close"));
        dialog.set_default_response(Some("close"));
        Self(dialog.upcast())
    }

    pub fn present(&self, parent: &gtk::Window) {
        // A dialog keeps keys from its window, but quitting must work everywhere.
        let shortcuts = gtk::ShortcutController::new();
        shortcuts.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string("<Control>q"),
            Some(gtk::NamedAction::new("win.request-quit")),
        ));
        self.0.add_controller(shortcuts);
        self.0.present(Some(parent));
    }

    /// A dialog is inside its window, and finds the `win` actions by itself.
    pub fn share_actions_of(&self, _: &impl IsA<gtk::gio::ActionGroup>) {}

    /// It stays in view under another dialog.
    pub fn set_covered(&self, _: bool) {}

    pub fn close(&self) {
        self.0.close();
    }

    pub fn connect_closed(&self, closed: impl Fn(&Self) + 'static) {
        self.0
            .connect_closed(move |dialog| closed(&Self(dialog.clone())));
    }
}

/// Asks for a file to open, or for where to save one if a name is suggested.
pub async fn choose_file(
    parent: Option<&gtk::Window>,
    filter: &gtk::FileFilter,
    suggested: Option<&str>,
) -> Option<gtk::gio::File> {
    let chooser = gtk::FileDialog::builder().default_filter(filter).build();
    chooser.set_initial_name(suggested);
    match suggested {
        Some(_) => chooser.save_future(parent).await.ok(),
        None => chooser.open_future(parent).await.ok(),
    }
}

pub fn text_colour(widget: &gtk::Widget) -> gtk::gdk::RGBA {
    widget.color()
}
