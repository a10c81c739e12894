//! The window's questions and toasts, and its offer to undo.

use adw::subclass::prelude::*;
use glib::clone;
use gtk::prelude::*;

use super::Window;
use crate::i18n::gettext;
use crate::model::{Notice, Pause, Question, Undoable};
use crate::ui::compat::{self, Answer};
use crate::ui::{activate, dialogs};
use crate::{signal, words};

/// Leaves time to read a message of any length.
const TOAST_LETTERS_PER_SECOND: usize = 10;
/// And to reach its button.
const UNDO_SECONDS: u32 = 4;
const BRING_BACK: &str = "win.bring-back";

impl Window {
    /// Says that something has worked, to the eye and to the ear.
    pub(in crate::ui) fn report(&self, message: &str) {
        self.show_on_page(toast(message));
        self.say(message);
    }

    /// The same for a warning, which stays when the page changes.
    pub(super) fn toast(&self, message: &str) {
        self.imp().toasts.add_toast(toast(message));
        self.say(message);
    }

    pub(super) fn pass_on_messages(&self) {
        let model = self.model();
        model.navigator.connect_asked(clone!(
            #[weak(rename_to = window)]
            self,
            move |question| window.ask(question)
        ));
        model.navigator.connect_told(clone!(
            #[weak(rename_to = window)]
            self,
            move |notice| window.tell(notice)
        ));
        model.undo.changes.watch(self, Self::follow_undo);
        signal::watch(
            self,
            &*model.preferences,
            "changed::sound",
            Self::tell_of_sound,
        );
    }

    /// One key mutes everything, and may be pressed by a slip.
    fn tell_of_sound(&self) {
        let model = self.model();
        if !model.session.is_paused_by(Pause::Dialog) {
            self.report(&if model.preferences.boolean("sound") {
                gettext("Sound is on")
            } else {
                gettext("Sound is off")
            });
        }
    }

    pub(super) fn show_warnings(&self) {
        for warning in self.model().profile.take_warnings() {
            self.toast(&warning);
        }
    }

    /// It takes the place of the one before. A toast of high priority would too, but libadwaita 1.2
    /// aborts if that is dismissed at once.
    fn show_on_page(&self, toast: adw::Toast) {
        toast.connect_dismissed(clone!(
            #[weak(rename_to = window)]
            self,
            move |gone| {
                let shown = &window.imp().page_toast;
                shown.borrow_mut().take_if(|shown| shown == gone);
            }
        ));
        let before = self.imp().page_toast.replace(Some(toast.clone()));
        before.inspect(compat::dismiss_toast);
        let overlay = self.page().and_then(|page| page.toast_overlay());
        overlay
            .unwrap_or_else(|| self.imp().toasts.get())
            .add_toast(toast);
    }

    fn ask(&self, question: &Question) {
        let answered = clone!(
            #[weak(rename_to = window)]
            self,
            #[strong]
            question,
            move |answer| {
                // What comes of it is to be seen in the window.
                window.close_dialogs();
                match (question.clone(), answer) {
                    (Question::Quit { .. }, _) => activate(&window, "app.quit", None),
                    (question, Answer::Accept) => question.confirm(window.model()),
                    (question, Answer::Alternative) => question.choose_alternative(window.model()),
                }
            }
        );
        self.show_dialog_on_top(dialogs::question(question, &self.model().profile, answered));
    }

    fn tell(&self, notice: &Notice) {
        let message = match notice {
            Notice::Undoable(step) => return self.offer_undo(step),
            // One new level speaks for itself, as it starts.
            Notice::LevelsReceived(got) if (got.added, got.replaced, got.known) == (1, 0, 0) => {
                return;
            }
            Notice::LevelsReceived(got) => {
                words::levels_received(got.added, got.replaced, got.known)
            }
            // Translators: after Try Again has been undone.
            Notice::GameRestored => gettext("Your game is back"),
            Notice::LevelsRestored(count) => words::levels_restored(*count),
            Notice::ResetUndone(section) => {
                self.close_dialogs();
                words::reset_undone(*section)
            }
            Notice::NothingToReset => gettext("There was nothing to clear"),
            Notice::NothingToRewindTo => words::nothing_to_rewind_to(),
        };
        self.report(&message);
    }

    fn offer_undo(&self, step: &Undoable) {
        let message = match step {
            Undoable::Restart(_) => words::started_again(),
            Undoable::Leaving(dropped) => words::left_unfinished(&dropped.game),
            Undoable::Deletion(ids) => words::levels_deleted(ids.len()),
            Undoable::Reset(section) => words::was_reset(*section),
        };
        let toast = toast(&message);
        toast.set_timeout(toast.timeout() + UNDO_SECONDS);
        toast.set_button_label(Some(&gettext("Undo")));
        toast.set_action_name(Some(BRING_BACK));
        self.show_on_page(toast);
        self.say(&words::sentences([
            message,
            gettext("You can undo that from the main menu"),
        ]));
    }

    /// The menu has the offer for as long as it stands, and a pad or a switch can reach it there.
    fn follow_undo(&self) {
        let imp = self.imp();
        let offers_undo = |toast: &mut adw::Toast| toast.action_name().is_some();
        let offer = imp.page_toast.borrow_mut().take_if(offers_undo);
        offer.inspect(compat::dismiss_toast);
        imp.undo_section.remove_all();
        let label = self.model().undo.latest().map(|step| match step {
            // Translators: these are in the main menu, after a step that can be undone.
            Undoable::Restart(_) => gettext("Undo Try Again"),
            Undoable::Leaving(_) => gettext("Return to the Unsaved Game"),
            Undoable::Deletion(_) => gettext("Undo Delete"),
            Undoable::Reset(_) => gettext("Undo Reset"),
        });
        if let Some(label) = label {
            imp.undo_section.append(Some(&label), Some(BRING_BACK));
        }
    }
}

fn toast(message: &str) -> adw::Toast {
    // A toast's own title is markup, and is cut short in a narrow window.
    let label = gtk::Label::builder()
        .label(message)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .max_width_chars(60)
        .margin_top(4)
        .margin_bottom(4);
    let toast = compat::new_toast(&label.build());
    toast.set_timeout(2 + (message.chars().count() / TOAST_LETTERS_PER_SECOND) as u32);
    toast
}
