//! The dialogs, ready for the window to show.

mod help;
mod preferences;
mod question;
mod rebinding;
mod shortcuts;
mod upgrades;

use adw::prelude::*;

pub(super) use self::preferences::PreferencesPages;
use super::compat::{Answer, Dialog};
use super::pad_legend;
use super::text::wrap_between_words;
use crate::i18n::gettext;
use crate::model::{Model, Profile, Question};

pub fn preferences(model: &Model) -> Dialog {
    dialog(
        &gettext("Preferences"),
        &PreferencesPages::new(model),
        (520, 680),
    )
}

/// `is_for_two` puts the halves of the keyboard first.
pub fn controls(is_for_two: bool) -> Dialog {
    let page = rebinding::page(is_for_two);
    dialog(&gettext("Controls"), &page, (520, 600))
}

pub fn shortcuts() -> Dialog {
    dialog(
        &gettext("Keyboard Shortcuts"),
        &shortcuts::page(),
        (520, 600),
    )
}

pub fn upgrades(model: &Model) -> Dialog {
    dialog(&gettext("Upgrades"), &upgrades::page(model), (520, 620))
}

pub fn help() -> Dialog {
    dialog(&gettext("How to Play"), &help::page(), (560, 620))
}

/// It has a legend of its own for a pad, as it may cover the window's.
fn dialog(title: &str, content: &impl IsA<gtk::Widget>, size: (i32, i32)) -> Dialog {
    wrap_between_words(content.as_ref());
    content.set_vexpand(true);
    let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
    column.append(content);
    column.append(&pad_legend::for_dialog(
        content.as_ref().is::<PreferencesPages>(),
    ));
    Dialog::new(title, &column, size)
}

fn add_group(
    page: &adw::PreferencesPage,
    title: &str,
    rows: impl IntoIterator<Item = impl IsA<gtk::Widget>>,
) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(title).build();
    rows.into_iter().for_each(|row| group.add(&row));
    page.add(&group);
    group
}

pub fn question(
    question: &Question,
    profile: &Profile,
    answered: impl Fn(Answer) + 'static,
) -> Dialog {
    Dialog::question(&question::confirmation(question, profile), answered)
}
