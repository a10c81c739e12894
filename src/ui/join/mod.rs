//! The page before a game for two, where the players take their seats.

mod seat_row;

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::seat_row::SeatRow;
use crate::game::planner::Skill;
use crate::game::{Mode, Seat};
use crate::i18n::gettext;
use crate::input::{ActiveBindings, Device, Scope};
use crate::model::Model;
use crate::ui::choice_buttons::{WIDTH_FOR_PLAY_BESIDE_PACE, choice_buttons, pace_buttons};
use crate::ui::even_grid::EvenGrid;
use crate::ui::page::{self, Page};
use crate::ui::{
    say, set_accessible_description, set_text, show_play_or_continue, side_by_side_from, zoom,
};
use crate::words;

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
        pub seats: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub for_people: TemplateChild<EvenGrid>,
        #[template_child]
        pub second_player: TemplateChild<gtk::Box>,
        #[template_child]
        pub controls: TemplateChild<gtk::Box>,
        #[template_child]
        pub pace: TemplateChild<adw::Bin>,
        #[template_child]
        pub play: TemplateChild<gtk::Button>,
        pub(super) rows: OnceCell<[SeatRow; 2]>,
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
    pub fn for_new_game(model: &Rc<Model>, mode: Mode) -> Self {
        let page = Self::new(model, mode, &words::mode_rules(mode).unwrap_or_default());
        let imp = page.imp();
        show_play_or_continue(&imp.play, false);
        imp.play
            .set_detailed_action_name(&format!("win.start::{}", mode.id()));
        imp.pace.set_child(Some(&pace_buttons(&model.preferences)));

        let skills = [None].into_iter().chain(Skill::ALL.map(Some));
        imp.second_player.append(&choice_buttons(
            &model.preferences,
            &gettext("Who plays second?"),
            skills.map(|skill| (words::skill_name(skill), skill)),
            |preferences| preferences.game_settings().companion,
            |preferences, skill| {
                preferences.remember("second-player", skill.map_or("person", Skill::id))
            },
        ));
        page
    }

    pub fn for_saved_game(model: &Rc<Model>, mode: Mode) -> Self {
        let request = gettext("Take your seats again. Player 1 joins first.");
        let progress = model.profile.saved_game(mode);
        let progress = progress
            .as_ref()
            .map(words::game_progress)
            .unwrap_or_default();
        let page = Self::new(model, mode, &format!("{request}\n{progress}"));
        let imp = page.imp();
        show_play_or_continue(&imp.play, true);
        imp.play
            .set_detailed_action_name(&format!("win.continue-mode::{}", mode.id()));
        imp.pace.set_visible(false);
        imp.second_player.set_visible(false);
        page
    }

    /// Whether the focus is on the button that starts the game.
    pub fn is_play_focused(&self) -> bool {
        self.imp().play.is_focus()
    }

    fn new(model: &Rc<Model>, mode: Mode, introduction: &str) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        zoom::widen(&*imp.clamp);
        side_by_side_from(&imp.controls, WIDTH_FOR_PLAY_BESIDE_PACE);
        imp.title.get_or_init(|| words::mode_name(mode));
        set_text(&imp.rules, introduction);
        set_accessible_description(
            &*imp.play,
            &format!("{introduction} {}", words::invitation()),
        );
        for row in imp.rows.get_or_init(|| Seat::BOTH.map(SeatRow::new)) {
            imp.seats.append(row.widget());
        }
        page.add_buttons_for_people(model);

        page::follow(&page, model, Self::refresh);
        let shared = model.clone();
        let refresh = move |page: &Self| page.refresh(&shared);
        model.seats.changes.watch(&page, refresh.clone());
        ActiveBindings::get().changes.watch(&page, refresh);
        page
    }

    fn add_buttons_for_people(&self, model: &Model) {
        let by_pointer = gtk::Button::with_label(&gettext("Join by Mouse or Touch"));
        let seats = model.seats.clone();
        by_pointer.connect_clicked(move |button| {
            if let Some(seat) = seats.party().seat_for(Device::Pointer) {
                seats.join(seat, Device::Pointer);
                say(button, &words::joined(seat, Device::Pointer));
            }
        });
        let clear = gtk::Button::with_label(&gettext("Clear the Seats"));
        let seats = model.seats.clone();
        clear.connect_clicked(move |button| {
            seats.clear();
            say(button, &words::invitation());
        });
        let rebind = gtk::Button::with_label(&gettext("Change the Keys…"));
        rebind.set_action_name(Some("win.controls"));
        for button in [by_pointer, clear, rebind] {
            self.imp().for_people.append(&button);
        }
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        let are_people = model.input_scope() == Scope::Joining;
        imp.for_people.set_visible(are_people);
        for row in imp.rows.get().into_iter().flatten() {
            row.show(are_people.then(|| model.seats.party()));
        }
    }
}

impl Page for JoinPage {
    fn focus_default(&self) {
        self.imp().play.grab_focus();
    }

    /// A key joins the game only while Play has the focus.
    fn remembers_focus(&self) -> bool {
        false
    }

    fn title(&self) -> String {
        self.imp().title.get().cloned().unwrap_or_default()
    }
}
