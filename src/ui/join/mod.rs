//! The page before a game for two, where the players take their seats.

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::planner::Skill;
use crate::game::{Mode, Seat};
use crate::i18n::gettext;
use crate::input::Device;
use crate::model::Model;
use crate::ui::choice_buttons::{WIDTH_FOR_PLAY_BESIDE_PACE, choice_buttons, pace_buttons};
use crate::ui::page::{self, Page};
use crate::ui::{set_accessible_description, side_by_side_from, zoom};
use crate::{signal, words};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "join_page.ui")]
    pub struct JoinPage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub rules: TemplateChild<gtk::Label>,
        #[template_child]
        pub second_player: TemplateChild<adw::Bin>,
        #[template_child]
        pub first_row: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub first_joined: TemplateChild<gtk::Label>,
        #[template_child]
        pub second_row: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub second_joined: TemplateChild<gtk::Label>,
        #[template_child]
        pub invitation: TemplateChild<gtk::Label>,
        #[template_child]
        pub join_by_pointer: TemplateChild<gtk::Button>,
        #[template_child]
        pub controls: TemplateChild<gtk::Box>,
        #[template_child]
        pub pace: TemplateChild<adw::Bin>,
        #[template_child]
        pub play: TemplateChild<gtk::Button>,
        pub title: OnceCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for JoinPage {
        const NAME: &str = "SpillwayJoinPage";
        type Type = super::JoinPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for JoinPage {}

    impl WidgetImpl for JoinPage {}

    impl BinImpl for JoinPage {}
}

glib::wrapper! {
    pub struct JoinPage(ObjectSubclass<imp::JoinPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl JoinPage {
    pub fn new(model: &Rc<Model>, mode: Mode) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        zoom::widen(&imp.clamp);
        side_by_side_from(&imp.controls, WIDTH_FOR_PLAY_BESIDE_PACE);
        imp.title.get_or_init(|| words::mode_name(mode));
        let rules = words::mode_rules(mode).unwrap_or_default();
        imp.rules.set_label(&rules);
        set_accessible_description(&*imp.play, &rules);
        imp.play
            .set_detailed_action_name(&format!("win.start::{}", mode.id()));
        imp.pace.set_child(Some(&pace_buttons(&model.preferences)));

        let skills = [None].into_iter().chain(Skill::ALL.map(Some));
        imp.second_player.set_child(Some(&choice_buttons(
            &model.preferences,
            &gettext("Who plays second?"),
            skills.map(|skill| (words::skill_name(skill), skill)),
            |preferences| preferences.game_settings().companion,
            |preferences, skill| {
                preferences.remember("second-player", skill.map_or("person", Skill::id))
            },
        )));

        let players = model.players.clone();
        imp.join_by_pointer
            .connect_clicked(move |_| players.join(Device::Pointer));
        page::follow(&page, model, Self::refresh);
        let shared = model.clone();
        signal::watch(&page, &model.players, "event", move |page| {
            page.refresh(&shared)
        });
        page
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        let party = model.players.party();
        let are_people = model.preferences.game_settings().companion.is_none();
        imp.invitation.set_visible(are_people);
        imp.join_by_pointer.set_visible(are_people);
        for (seat, row, joined) in [
            (Seat::First, &imp.first_row, &imp.first_joined),
            (Seat::Second, &imp.second_row, &imp.second_joined),
        ] {
            joined.set_visible(are_people && party.has_joined(seat));
            row.set_title(&words::marked_player(seat));
            row.set_subtitle(&match seat {
                _ if are_people => words::device(party.device(seat)),
                Seat::First => gettext("You, with any controls"),
                Seat::Second => gettext("The built-in player"),
            });
        }
    }
}

impl Page for JoinPage {
    fn focus_default(&self) {
        self.imp().play.grab_focus();
    }

    fn title(&self) -> String {
        self.imp().title.get().cloned().unwrap_or_default()
    }
}
