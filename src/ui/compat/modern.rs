//! Today's GTK and libadwaita, where a dialog adapts to the window that it is in.

use adw::prelude::*;
use gtk::gdk::ToplevelState;

use super::Confirmation;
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

    pub fn question(question: &Confirmation, accepted: impl Fn() + 'static) -> Self {
        let dialog = adw::AlertDialog::default();
        super::ask!(dialog, question, accepted);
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
            Some(gtk::NamedAction::new("app.quit")),
        ));
        self.0.add_controller(shortcuts);
        self.0.present(Some(parent));
    }

    /// A dialog is inside its window, and finds the `win` actions by itself.
    pub fn share_actions_of(&self, _: &impl IsA<gtk::gio::ActionGroup>) {}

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

/// Whether the window is out of the player's sight.
pub fn is_hidden(toplevel: &gtk::gdk::Toplevel) -> bool {
    toplevel
        .state()
        .intersects(ToplevelState::MINIMIZED | ToplevelState::SUSPENDED)
}

/// Speaks through a screen reader.
#[derive(Default)]
pub struct Voice;

impl Voice {
    pub fn say(&self, window: &gtk::Window, message: &str) {
        window.announce(message, gtk::AccessibleAnnouncementPriority::Medium);
    }
}

/// Names the menu items in `widget`, which GTK 4.22 leaves nameless.
pub fn fix_accessible_labels(widget: &gtk::Widget) {
    use gtk::AccessibleRole::{MenuItem, MenuItemCheckbox};
    if matches!(widget.accessible_role(), MenuItem | MenuItemCheckbox)
        && widget.has_property("text")
    {
        widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
        let text: Option<String> = widget.property("text");
        crate::ui::set_accessible_name(widget, &text.unwrap_or_default().replace('_', ""));
    }
    crate::ui::children(widget).for_each(|child| fix_accessible_labels(&child));
}

/// A screen reader finds the focus of a new window by itself.
pub fn refocus_for_screen_reader(_: &gtk::Window) {}

/// From 4.22 GTK does so unasked, and warns if it is asked.
pub fn listen_for_logout(app: &gtk::Application) {
    if gtk::minor_version() < 22 {
        app.set_property("register-session", true);
    }
}

pub fn scale(surface: &gtk::gdk::Surface) -> f64 {
    surface.scale()
}

pub fn text_colour(widget: &gtk::Widget) -> gtk::gdk::RGBA {
    widget.color()
}

/// A painted image, ready to be shown. A GPU renderer uploads a texture once, and keeps it.
pub struct Image(gtk::gdk::MemoryTexture);

impl Image {
    pub fn new(surface: cairo::ImageSurface) -> Option<Self> {
        let width = surface.width();
        let height = surface.height();
        let stride = surface.stride();
        let pixels = glib::Bytes::from_owned(surface.take_data().ok()?.to_vec());
        // cairo's pixels are 32-bit words, in the machine's byte order.
        let format = if cfg!(target_endian = "little") {
            gtk::gdk::MemoryFormat::B8g8r8a8Premultiplied
        } else {
            gtk::gdk::MemoryFormat::A8r8g8b8Premultiplied
        };
        Some(Self(gtk::gdk::MemoryTexture::new(
            width,
            height,
            format,
            &pixels,
            stride as usize,
        )))
    }

    pub fn node(&self, bounds: &gtk::graphene::Rect) -> gtk::gsk::RenderNode {
        gtk::gsk::TextureNode::new(&self.0, bounds).upcast()
    }
}
