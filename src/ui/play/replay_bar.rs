//! The controls of a replay.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::status_bar::show_pause_state;
use crate::i18n::{gettext, number};
use crate::model::Update;
use crate::ui::{activate, set_icon_and_label, wrapping_button};

const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "replay_bar.ui")]
    pub struct ReplayBar {
        #[template_child]
        pub pause: TemplateChild<gtk::Button>,
        #[template_child]
        pub position: TemplateChild<gtk::Scale>,
        #[template_child]
        pub speed: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub offers: TemplateChild<gtk::Box>,
        /// Whether the replay was running, and whether it had ended, when the button was last changed.
        pub shown_state: Cell<Option<(bool, bool)>>,
        /// Set while the bar follows the replay, which must not be taken for a seek.
        pub following: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReplayBar {
        const NAME: &str = "SpillwayReplayBar";
        type Type = super::ReplayBar;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("replay-bar");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ReplayBar {
        fn constructed(&self) {
            self.parent_constructed();
            // Translators: takes over the replay at this moment, as practice.
            let take_over = wrapping_button(&gettext("Play From Here"), "win.play-from-here");
            take_over.add_css_class("suggested-action");
            self.offers.append(&take_over);
            // Translators: starts a game with the same boards and pieces as the replay.
            let deal = wrapping_button(&gettext("Play These Pieces"), "win.play-these-pieces");
            self.offers.append(&deal);
            let names: gtk::StringList = SPEEDS
                .iter()
                .map(|speed| format!("{}×", number(*speed)))
                .collect();
            self.speed.set_model(Some(&names));
            self.speed.connect_selected_notify(|choice| {
                let speed = SPEEDS.get(choice.selected() as usize).unwrap_or(&1);
                activate(choice, "win.replay-speed", Some(speed.to_variant()));
            });
            self.position.connect_value_changed(glib::clone!(
                #[weak(rename_to = bar)]
                self,
                move |position| {
                    if !bar.following.get() {
                        let time = (position.value() * 1000.0).round() as u64;
                        activate(position, "win.seek", Some(time.to_variant()));
                    }
                }
            ));
        }
    }

    impl WidgetImpl for ReplayBar {}

    impl BoxImpl for ReplayBar {}
}

glib::wrapper! {
    pub struct ReplayBar(ObjectSubclass<imp::ReplayBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ReplayBar {
    pub fn focus_default(&self) {
        if self.focus_child().is_none() {
            self.imp().pause.grab_focus();
        }
    }

    pub fn update(&self, update: &Update) {
        let imp = self.imp();
        self.set_visible(update.watching.is_some());
        let Some(watching) = update.watching else {
            return;
        };
        let has_ended = watching.time == watching.length;
        let state = Some((watching.running, has_ended));
        if imp.shown_state.replace(state) != state {
            if has_ended {
                set_icon_and_label(&imp.pause, "view-refresh-symbolic", &gettext("Watch Again"));
            } else {
                show_pause_state(&imp.pause, !watching.running);
            }
        }
        imp.following.set(true);
        imp.position
            .adjustment()
            .set_upper(watching.length as f64 / 1000.0);
        imp.position.set_value(watching.time as f64 / 1000.0);
        imp.following.set(false);
    }
}
