//! All that differs between GTK 4.8 with libadwaita 1.2, and the `modern` stack.
//!
//! `floor` is for the oldest GTK that the game runs on. It and `modern` offer the same items.

mod breakpoint;
#[cfg(not(feature = "modern"))]
mod floor;
#[cfg(feature = "modern")]
mod modern;

pub use breakpoint::{Size, add_breakpoint};
#[cfg(not(feature = "modern"))]
pub use floor::*;
#[cfg(feature = "modern")]
pub use modern::*;

/// The response that accepts a question.
const ACCEPT: &str = "accept";
const CANCEL: &str = "cancel";

/// Something to ask before an action that cannot be undone.
pub struct Confirmation {
    pub heading: String,
    pub body: String,
    /// The label of the button that goes ahead.
    pub verb: String,
}

/// Fills in an About builder. Its type differs between the stacks, but its methods do not.
macro_rules! about {
    ($builder:expr) => {
        $builder
            .application_name(crate::config::NAME)
            .application_icon(crate::config::APP_ID)
            .version(crate::config::VERSION)
            .website(crate::config::HOMEPAGE)
            .issue_url(format!("{}/issues", crate::config::HOMEPAGE))
            .developer_name(gettext("The Spillway developers"))
            // Translators: your names, one a line, once people have reviewed this translation.
            .translator_credits(gettext("translator-credits"))
            .license_type(gtk::License::Gpl30)
            .build()
    };
}
use about;

/// Makes a message dialog of either stack ask a [`Confirmation`].
macro_rules! ask {
    ($dialog:ident, $question:ident, $accepted:ident) => {
        $dialog.set_heading(Some(&$question.heading));
        $dialog.set_body(&$question.body);
        $dialog.add_responses(&[
            (super::CANCEL, &gettext("_Cancel")),
            (super::ACCEPT, &$question.verb),
        ]);
        $dialog.set_response_appearance(super::ACCEPT, adw::ResponseAppearance::Destructive);
        $dialog.set_default_response(Some(super::CANCEL));
        $dialog.set_close_response(super::CANCEL);
        $dialog.connect_response(Some(super::ACCEPT), move |_, _| $accepted());
    };
}
use ask;
