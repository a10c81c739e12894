//! GTK 4.8 and libadwaita 1.2, where a dialog is a window of its own.

use std::cell::Cell;
use std::time::Duration;

use adw::prelude::*;

use super::Confirmation;
use crate::i18n::gettext;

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

    pub fn question(question: &Confirmation, accepted: impl Fn() + 'static) -> Self {
        let dialog = adw::MessageDialog::builder().build();
        super::ask!(dialog, question, accepted);
        Self(dialog.upcast())
    }

    pub fn message(heading: &str, body: &str) -> Self {
        let dialog = adw::MessageDialog::builder()
            .heading(heading)
            .body(body)
            .build();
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
        fix_accessible_labels(window.upcast_ref());
        window.present();
        refocus_for_screen_reader(window);
    }

    /// Lets the dialog use the `win` actions, which a window apart would not find.
    pub fn share_actions_of(&self, window: &impl IsA<gtk::gio::ActionGroup>) {
        self.0.insert_action_group("win", Some(window));
    }

    pub fn close(&self) {
        self.0.close();
    }

    pub fn connect_closed(&self, closed: impl Fn(&Self) + 'static) {
        self.0
            .connect_unrealize(move |window| closed(&Self(window.clone())));
    }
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

/// Whether the window is out of the player's sight. Only X11 tells.
pub fn is_hidden(toplevel: &gtk::gdk::Toplevel) -> bool {
    toplevel
        .state()
        .contains(gtk::gdk::ToplevelState::MINIMIZED)
}

/// Speaks through a screen reader, by changing the description of whatever has the focus.
#[derive(Default)]
pub struct Voice {
    /// A message that repeats the last would pass for no change, so every other gets a space.
    padded: Cell<bool>,
    /// Takes the message away when the focus moves on, or it would be read again on return.
    cleanup: Cell<Option<(gtk::Widget, glib::SignalHandlerId)>>,
}

impl Voice {
    pub fn say(&self, window: &gtk::Window, message: &str) {
        let Some(focus) = GtkWindowExt::focus(window) else {
            return;
        };
        if let Some((widget, handler)) = self.cleanup.take() {
            widget.disconnect(handler);
        }
        let describe = |widget: &gtk::Widget, text: &str| {
            widget.update_property(&[gtk::accessible::Property::Description(text)]);
        };
        let padding = if self.padded.replace(!self.padded.get()) {
            " "
        } else {
            ""
        };
        describe(&focus, &format!("{message}{padding}"));
        let handler = focus.connect_has_focus_notify(move |widget| {
            if !widget.is_focus() {
                describe(widget, "");
            }
        });
        self.cleanup.set(Some((focus, handler)));
    }
}

/// Fixes the names in `widget` that GTK 4.8 would have a screen reader say as
/// “GtkImage Pause”, “_Cancel Cancel” and “GtkListBox”.
pub fn fix_accessible_labels(widget: &gtk::Widget) {
    if let Some(button) = widget.downcast_ref::<gtk::Button>() {
        let label = button.label().map(|label| label.replace('_', ""));
        if label.is_some() || button.icon_name().is_some() {
            button.reset_relation(gtk::AccessibleRelation::LabelledBy);
        }
        if let Some(label) = label {
            crate::ui::set_accessible_name(button, &label);
        }
    }
    if let Some(choice) = widget.parent().and_downcast::<gtk::DropDown>() {
        crate::ui::set_accessible_name(widget, &choice.tooltip_text().unwrap_or_default());
    }
    if widget.is::<gtk::ListBox>()
        && widget
            .ancestor(adw::PreferencesGroup::static_type())
            .is_some()
    {
        crate::ui::set_accessible_name(widget, "");
    }
    crate::ui::children(widget).for_each(|child| fix_accessible_labels(&child));
}

/// Gives the focus again shortly after a window opens. A screen reader misses the first time.
pub fn refocus_for_screen_reader(window: &gtk::Window) {
    let first = GtkWindowExt::focus(window).map(|focus| focus.downgrade());
    let window = window.downgrade();
    glib::timeout_add_local_once(Duration::from_millis(400), move || {
        let Some((window, focus)) = window
            .upgrade()
            .zip(first.and_then(|first| first.upgrade()))
        else {
            return;
        };
        if focus.is_focus() {
            GtkWindowExt::set_focus(&window, gtk::Widget::NONE);
            match focus.downcast_ref::<gtk::Text>() {
                Some(text) => text.grab_focus_without_selecting(),
                None => focus.grab_focus(),
            };
        }
    });
}

pub fn listen_for_logout(app: &gtk::Application) {
    app.set_register_session(true);
}

/// GTK 4.8 has whole scales only.
pub fn scale(surface: &gtk::gdk::Surface) -> f64 {
    surface.scale_factor().into()
}

pub fn text_colour(widget: &gtk::Widget) -> gtk::gdk::RGBA {
    widget.style_context().color()
}

/// A painted image, ready to be shown.
///
/// GTK 4.8's software renderer copies every texture in every frame, so this stays with cairo.
pub struct Image(cairo::ImageSurface);

impl Image {
    pub fn new(surface: cairo::ImageSurface) -> Option<Self> {
        Some(Self(surface))
    }

    pub fn node(&self, bounds: &gtk::graphene::Rect) -> gtk::gsk::RenderNode {
        let node = gtk::gsk::CairoNode::new(bounds);
        let cr = node.draw_context();
        cr.translate(bounds.x().into(), bounds.y().into());
        cr.scale(
            f64::from(bounds.width()) / f64::from(self.0.width()),
            f64::from(bounds.height()) / f64::from(self.0.height()),
        );
        let _ = cr.set_source_surface(&self.0, 0.0, 0.0);
        let _ = cr.paint();
        node.upcast()
    }
}
