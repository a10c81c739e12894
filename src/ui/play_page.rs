//! The page that a game is played on.

use glib::{Propagation, clone};
use gtk::gdk::Key;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::board::is_place_key;
use super::prompts::Prompts;
use super::replay_bar::ReplayBar;
use super::session::Update;
use super::stage::Stage;
use super::status_bar::StatusBar;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "play_page.ui")]
    pub struct PlayPage {
        #[template_child]
        pub prompts: TemplateChild<Prompts>,
        #[template_child]
        pub stage: TemplateChild<Stage>,
        /// Stands in for the stage during a pause.
        #[template_child]
        pub curtain: TemplateChild<gtk::Box>,
        #[template_child]
        pub resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub replay: TemplateChild<ReplayBar>,
        #[template_child]
        pub status: TemplateChild<StatusBar>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayPage {
        const NAME: &str = "SpillwayPlayPage";
        type Type = super::PlayPage;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PlayPage {
        fn constructed(&self) {
            self.parent_constructed();
            let keys = gtk::EventControllerKey::new();
            keys.set_propagation_phase(gtk::PropagationPhase::Capture);
            keys.connect_key_pressed(clone!(
                #[weak(rename_to = page)]
                self.obj(),
                #[upgrade_or]
                Propagation::Proceed,
                move |_, key, _, _| page.key_pressed(key)
            ));
            self.obj().add_controller(keys);
        }
    }

    impl WidgetImpl for PlayPage {
        /// Gives the focus to whatever the player is most likely to want next.
        fn grab_focus(&self) -> bool {
            if self.replay.get_visible() {
                self.replay.grab_focus()
            } else if self.curtain.get_visible() {
                self.resume.grab_focus()
            } else {
                self.stage.result().grab_focus() || self.stage.board().grab_focus()
            }
        }
    }

    impl BoxImpl for PlayPage {}
}

glib::wrapper! {
    pub struct PlayPage(ObjectSubclass<imp::PlayPage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PlayPage {
    pub fn stage(&self) -> &Stage {
        &self.imp().stage
    }

    pub fn prompts(&self) -> &Prompts {
        &self.imp().prompts
    }

    /// Shows the update, and says whether the focus now belongs somewhere else.
    pub fn update(&self, update: &Update) -> bool {
        let imp = self.imp();
        let swapped = imp.curtain.get_visible() != update.paused;
        imp.stage.update(update);
        imp.status.update(update);
        imp.replay.update(update);
        imp.prompts.update(update);
        imp.stage.set_visible(!update.paused);
        imp.curtain.set_visible(update.paused);
        swapped || update.fresh
    }

    fn key_pressed(&self, key: Key) -> Propagation {
        self.stage().board().skip_ahead();
        match key {
            Key::Escape if self.stage().put_back() => return Propagation::Stop,
            _ if is_place_key(key) => self.stage().result().prolong_guard(),
            _ => {}
        }
        Propagation::Proceed
    }
}
