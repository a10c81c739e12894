//! All that differs between the versions of GTK and libadwaita, from 4.8 and 1.2 onwards.
//!
//! A binary may meet a far newer GTK than it was built for, so whatever can be asked at run time is.
//! Only the dialogs are chosen by the build: `floor` and `modern` offer the same items.

mod breakpoint;
mod containers;
#[cfg(not(feature = "modern"))]
mod floor;
mod image;
mod labels;
#[cfg(feature = "modern")]
mod modern;
mod screen_reader;
mod surface;
mod toast;

pub use breakpoint::{WindowSize, add_breakpoint};
pub use containers::{
    after_scrolling, destroy_when_idle, note_wrapping_text, remove_children, replace_rows,
};
#[cfg(not(feature = "modern"))]
pub use floor::*;
use gtk::gio;
use gtk::prelude::*;
pub use image::Image;
pub use labels::{fix_accessible_labels, keep_menu_labels, set_tooltip};
#[cfg(feature = "modern")]
pub use modern::*;
pub use screen_reader::{Voice, set_accessible_description};
pub use surface::{is_hidden, scale};
pub use toast::{dismiss_toast, new_toast};

/// From 4.22 GTK does so unasked, and warns if it is asked.
pub fn listen_for_logout(app: &gtk::Application) {
    if gtk::minor_version() < 22 {
        app.set_property("register-session", true);
    }
}

/// A setting of GTK 4.22 and later.
pub const REDUCED_MOTION: &str = "gtk-interface-reduced-motion";

pub fn asks_for_less_motion(settings: &gtk::Settings) -> bool {
    let wish = settings
        .has_property(REDUCED_MOTION)
        .then(|| settings.property_value(REDUCED_MOTION));
    wish.as_ref()
        .and_then(glib::EnumValue::from_value)
        .is_some_and(|(_, wish)| wish.nick() == "reduce")
}

/// Whether a widget is a dialog: a window of its own, or from libadwaita 1.5 a part of the main one.
pub fn is_dialog(widget: &gtk::Widget) -> bool {
    match widget.downcast_ref::<gtk::Window>() {
        Some(window) => window.is_modal(),
        None => widget.css_name() == "dialog",
    }
}

/// The response that accepts a question.
const ACCEPT: &str = "accept";
const ALTERNATIVE: &str = "alternative";
const CANCEL: &str = "cancel";

/// Something to ask before going ahead.
pub struct Confirmation {
    pub heading: String,
    pub body: String,
    /// The label of the button that goes ahead.
    pub verb: String,
    /// That of a second way to go ahead.
    pub alternative: Option<String>,
    /// Whether something would be lost. Enter then cancels.
    pub is_destructive: bool,
}

/// Which way the player has chosen to go ahead.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Accept,
    Alternative,
}

/// Fills in an About builder. Its type differs between the stacks, but its methods do not.
macro_rules! about {
    ($builder:expr) => {{
        let about = $builder
            .application_name(crate::config::NAME)
            .application_icon(crate::config::APP_ID)
            .version(crate::config::VERSION)
            .website(crate::config::HOMEPAGE)
            .issue_url(format!("{}/issues", crate::config::HOMEPAGE))
            .developer_name(gettext("The Spillway developers"))
            // Translators: your names, one a line, once people have reviewed this translation.
            .translator_credits(gettext("translator-credits"))
            .license_type(gtk::License::Gpl30)
            .build();
        about.connect_activate_link(|about, address| {
            super::open_link(about.upcast_ref(), address);
            true
        });
        about
    }};
}
use about;

/// As GTK would, except that the browser does not inherit the game's name in the sound mixer.
fn open_link(from: &gtk::Widget, address: &str) {
    let context = from.display().app_launch_context();
    for variable in crate::sound::identity::VARIABLES {
        context.unsetenv(variable);
    }
    gio::AppInfo::launch_default_for_uri_async(
        address,
        Some(&context),
        gio::Cancellable::NONE,
        drop,
    );
}

/// Makes a message dialog of either stack ask a [`Confirmation`].
macro_rules! ask {
    ($dialog:ident, $question:ident, $answered:ident) => {
        $dialog.set_heading(Some(&crate::ui::text::with_whole_words(&$question.heading)));
        $dialog.set_body(&$question.body);
        $dialog.add_response(super::CANCEL, &gettext("_Cancel"));
        if let Some(alternative) = &$question.alternative {
            $dialog.add_response(super::ALTERNATIVE, alternative);
        }
        $dialog.add_response(super::ACCEPT, &$question.verb);
        let (appearance, default) = if $question.is_destructive {
            (adw::ResponseAppearance::Destructive, super::CANCEL)
        } else {
            (adw::ResponseAppearance::Suggested, super::ACCEPT)
        };
        $dialog.set_response_appearance(super::ACCEPT, appearance);
        $dialog.set_default_response(Some(default));
        $dialog.set_close_response(super::CANCEL);
        $dialog.connect_response(None, move |_, response| match response {
            super::ACCEPT => $answered(Answer::Accept),
            super::ALTERNATIVE => $answered(Answer::Alternative),
            _ => {}
        });
    };
}
use ask;

/// From GTK 4.12, an item of a list would take the focus before the controls in it.
pub fn leave_focus_to_child(item: &gtk::ListItem) {
    if item.has_property("focusable") {
        item.set_property("focusable", false);
    }
}
