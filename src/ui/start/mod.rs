//! The page that the window opens on.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Mode, ResultSlot};
use crate::i18n::{fill, gettext, number};
use crate::model::Launcher;
use crate::ui::board::illustration::illustration;
use crate::words;

#[rustfmt::skip]
const BANNER: &[&str] = &[".┌┐┌─┐.┌─",
                          ">┼┘│┌┼─┘.",
                          ".└─┘└┘..│"];
const BANNER_TIME: u64 = 11_600;
/// In a lower window the banner would push the modes out of view.
const HEIGHT_FOR_BANNER: f64 = 590.0;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "start_page.ui")]
    pub struct StartPage {
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub column: TemplateChild<gtk::Box>,
        #[template_child]
        pub resume_list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub resume_row: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub modes: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub untimed: TemplateChild<gtk::Switch>,
        pub last_mode: Cell<Option<Mode>>,
        pub standings: RefCell<Vec<gtk::Label>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StartPage {
        const NAME: &str = "SpillwayStartPage";
        type Type = super::StartPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StartPage {
        fn constructed(&self) {
            self.parent_constructed();
            let banner = illustration(BANNER, BANNER_TIME);
            self.column.prepend(&banner);
            self.scroller
                .vadjustment()
                .connect_page_size_notify(move |view| {
                    // This comes in the middle of a layout, which must not be disturbed.
                    let (banner, fits) = (banner.clone(), view.page_size() >= HEIGHT_FOR_BANNER);
                    glib::idle_add_local_once(move || banner.set_visible(fits));
                });
        }
    }

    impl WidgetImpl for StartPage {
        /// Enter continues the game in progress, or else starts the mode last played.
        fn grab_focus(&self) -> bool {
            if self.resume_list.get_visible() {
                return self.resume_row.grab_focus();
            }
            let row = self.last_mode.get().and_then(|mode| self.obj().row(mode));
            row.is_some_and(|row| row.grab_focus())
        }
    }

    impl BinImpl for StartPage {}
}

glib::wrapper! {
    pub struct StartPage(ObjectSubclass<imp::StartPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StartPage {
    pub fn new(launcher: &Launcher) -> Self {
        let (preferences, in_progress) = (&launcher.preferences, launcher.profile.last_played());
        let page: Self = glib::Object::new();
        let imp = page.imp();
        for mode in Mode::ALL {
            let (row, best) = mode_row(mode);
            imp.modes.append(&row);
            imp.standings.borrow_mut().push(best);
        }
        preferences.bind("untimed", &*imp.untimed, "active").build();

        imp.last_mode.set(Some(preferences.last_mode()));
        imp.resume_list.set_visible(in_progress.is_some());
        if let Some(game) = in_progress {
            imp.resume_row.set_subtitle(&fill(
                gettext("{mode}, level {level}, score {score}"),
                &[
                    ("mode", &words::mode_name(game.kind().mode())),
                    ("level", &number(game.level())),
                    ("score", &number(game.score())),
                ],
            ));
        }
        page
    }

    /// Shows beside each mode how the player stands in it.
    pub fn show_standings(&self, launcher: &Launcher) {
        for (mode, label) in Mode::ALL.into_iter().zip(&*self.imp().standings.borrow()) {
            let lines = standing_in(mode, launcher);
            label.set_visible(!lines.is_empty());
            label.set_label(&lines.join("\n"));
            if let Some(row) = self.row(mode) {
                let description =
                    words::sentences([words::mode_summary(mode)].into_iter().chain(lines));
                row.reset_relation(gtk::AccessibleRelation::DescribedBy);
                row.update_property(&[gtk::accessible::Property::Description(&description)]);
            }
        }
    }

    fn row(&self, mode: Mode) -> Option<adw::ActionRow> {
        let index = Mode::ALL.iter().position(|listed| *listed == mode)?;
        self.imp().modes.row_at_index(index as i32).and_downcast()
    }
}

/// A row that starts a mode, and its label for how the player stands in it.
fn mode_row(mode: Mode) -> (adw::ActionRow, gtk::Label) {
    let row = adw::ActionRow::builder()
        .title(words::mode_name(mode))
        .subtitle(words::mode_summary(mode))
        .activatable(true)
        .build();
    row.set_detailed_action_name(&format!("win.start::{}", mode.id()));
    let standing = gtk::Label::builder()
        .justify(gtk::Justification::Right)
        .css_classes(["caption-heading", "numeric"])
        .build();
    row.add_suffix(&standing);
    let arrow = gtk::Image::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .icon_name("go-next-symbolic");
    row.add_suffix(&arrow.build());
    (row, standing)
}

/// How the player stands in a mode: the best score, the stars or the streak.
fn standing_in(mode: Mode, launcher: &Launcher) -> Vec<String> {
    let (setup, progress) = (launcher.fresh(mode), launcher.profile.progress());
    let best = launcher.profile.best(setup).map(words::best_score);
    let lines = match setup.kind.result_slot() {
        ResultSlot::HighScores => [best, None],
        ResultSlot::Level(_) => {
            let results = progress.results(setup.settings.is_untimed());
            let stars = results
                .levels
                .keys()
                .map(|level| results.stars(*level))
                .sum();
            [(stars > 0).then(|| words::star_count(stars)), None]
        }
        ResultSlot::Day(today) => {
            let days = progress.streak(today);
            [best, (days > 0).then(|| words::streak(days))]
        }
    };
    lines.into_iter().flatten().collect()
}
