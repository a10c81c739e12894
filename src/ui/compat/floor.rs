//! GTK 4.8 and libadwaita 1.2, where a dialog is a window of its own.

use adw::prelude::*;

use super::screen_reader::refocus_for_screen_reader;
use super::{Answer, Confirmation, fix_accessible_labels, set_accessible_description};
use crate::i18n::gettext;
use crate::ui::children;

#[derive(Debug, Clone, PartialEq)]
pub struct Dialog(gtk::Window);

impl Dialog {
    /// `content` under a header bar.
    pub fn new(title: &str, content: &impl IsA<gtk::Widget>, (width, height): (i32, i32)) -> Self {
        let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
        column.append(&adw::HeaderBar::new());
        column.append(content);
        content.set_vexpand(true);
        let window = adw::Window::builder()
            .title(title)
            .content(&column)
            .default_width(width)
            .default_height(height)
            .build();

        let shortcuts = gtk::ShortcutController::new();
        shortcuts.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string("Escape"),
            Some(gtk::NamedAction::new("window.close")),
        ));
        window.add_controller(shortcuts);
        Self(window.upcast())
    }

    pub fn about() -> Self {
        Self(super::about!(adw::AboutWindow::builder()).upcast())
    }

    pub fn question(question: &Confirmation, answered: impl Fn(Answer) + 'static) -> Self {
        let dialog = message_dialog();
        super::ask!(dialog, question, answered);
        Self(dialog.upcast())
    }

    pub fn message(heading: &str, body: &str) -> Self {
        let dialog = message_dialog();
        dialog.set_heading(Some(heading));
        dialog.set_body(body);
        dialog.add_response("close", &gettext("_Close"));
        dialog.set_default_response(Some("close"));
        Self(dialog.upcast())
    }

    pub fn present(&self, parent: &gtk::Window) {
        let window = &self.0;
        // No larger than its parent, which may be all that the screen has room for.
        let (width, height) = window.default_size();
        if parent.width() > 0 && window.is_resizable() {
            window.set_default_size(width.min(parent.width()), height.min(parent.height()));
        }
        window.set_application(parent.application().as_ref());
        window.set_transient_for(Some(parent));
        window.set_destroy_with_parent(true);
        window.set_modal(true);
        describe_default_button(window);
        fix_accessible_labels(window.upcast_ref());
        window.present();
        glib::spawn_future_local(refocus_for_screen_reader(window.clone()));
    }

    /// Lets the dialog use the `win` actions, which a window apart would not find.
    pub fn share_actions_of(&self, window: &impl IsA<gtk::gio::ActionGroup>) {
        self.0.insert_action_group("win", Some(window));
    }

    /// Hides it while another lies over it. Two that close at once would leave no window with the focus.
    pub fn set_covered(&self, is_covered: bool) {
        self.0.set_visible(!is_covered);
    }

    pub fn close(&self) {
        self.0.close();
    }

    pub fn connect_closed(&self, closed: impl Fn(&Self) + 'static) {
        self.0.connect_close_request(move |window| {
            window.set_visible(false);
            // It may have taken the release of its last key, which is forgotten when it leaves.
            window.set_application(gtk::Application::NONE);
            let dialog = Self(window.clone());
            closed(&dialog);
            crate::ui::after_scrolling(move || dialog.0.destroy());
            glib::Propagation::Stop
        });
    }
}

/// On GTK 4.8, Orca reads only the button that has the focus, and not what the dialog says.
fn describe_default_button(window: &gtk::Window) -> Option<()> {
    fn describe(widget: &gtk::Widget, label: &str, description: &str) {
        let button = widget.downcast_ref::<gtk::Button>();
        if button.is_some_and(|button| button.label().as_deref() == Some(label)) {
            set_accessible_description(widget, description);
        }
        children(widget).for_each(|child| describe(&child, label, description));
    }
    let dialog = window.downcast_ref::<adw::MessageDialog>();
    let dialog = dialog.filter(|_| gtk::minor_version() < 12)?;
    // Each answer has two buttons: for a wide dialog and for a narrow one.
    let label = dialog.response_label(&dialog.default_response()?);
    let said = format!("{} {}", dialog.heading()?, dialog.body());
    describe(window.upcast_ref(), &label, &said);
    Some(())
}

fn message_dialog() -> adw::MessageDialog {
    let dialog = adw::MessageDialog::builder().build();
    if adw::minor_version() == 7 {
        make_headings_alike(dialog.upcast_ref());
    }
    dialog
}

/// libadwaita 1.7 has a large heading and a small one. It measures the large at widths that only
/// the small can fit, and GTK warns.
fn make_headings_alike(widget: &gtk::Widget) {
    if let Some(label) = widget.downcast_ref::<gtk::Label>()
        && (label.has_css_class("title-2") || label.has_css_class("title-4"))
    {
        label.set_css_classes(&["title-2"]);
        label.set_wrap(true);
        label.set_wrap_mode(gtk::pango::WrapMode::WordChar);
    }
    children(widget).for_each(|child| make_headings_alike(&child));
}

/// Asks for a file to open, or for where to save one if a name is suggested.
pub async fn choose_file(
    parent: Option<&gtk::Window>,
    filter: &gtk::FileFilter,
    suggested: Option<&str>,
) -> Option<gtk::gio::File> {
    let action = match suggested {
        Some(_) => gtk::FileChooserAction::Save,
        None => gtk::FileChooserAction::Open,
    };
    let chooser = gtk::FileChooserNative::new(filter.name().as_deref(), parent, action, None, None);
    let _hidden_if_abandoned = HideOnDrop(&chooser);
    chooser.set_modal(true);
    chooser.add_filter(filter);
    suggested.inspect(|name| chooser.set_current_name(name));
    let accepted = chooser.run_future().await == gtk::ResponseType::Accept;
    chooser.file().filter(|_| accepted)
}

struct HideOnDrop<'a>(&'a gtk::FileChooserNative);

impl Drop for HideOnDrop<'_> {
    fn drop(&mut self) {
        self.0.hide();
    }
}

pub fn text_colour(widget: &gtk::Widget) -> gtk::gdk::RGBA {
    widget.style_context().color()
}
