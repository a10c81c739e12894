//! The Scores dialog.

use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::{figure, replace_rows, set_icon_and_label};
use crate::game::Game;
use crate::i18n::{fill, gettext, number, pgettext};
use crate::model::{Model, Profile};
use crate::storage::{Entry, Scores, Table};
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "scores_page.ui")]
    pub struct ScoresPage {
        #[template_child]
        pub table: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub list: TemplateChild<gtk::ListBox>,
        pub scores: OnceCell<Scores>,
        /// The id of the entry that the player has just earned.
        pub new: Cell<Option<u64>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ScoresPage {
        const NAME: &str = "SpillwayScoresPage";
        type Type = super::ScoresPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ScoresPage {}

    impl WidgetImpl for ScoresPage {}

    impl BinImpl for ScoresPage {}
}

glib::wrapper! {
    pub struct ScoresPage(ObjectSubclass<imp::ScoresPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ScoresPage {
    /// Opens on the table of the game in view, or else on that of the mode last played.
    pub fn for_model(model: &Model) -> Self {
        let last_mode = || model.launcher.fresh_setup(model.preferences.last_mode());
        let setup = model.session.read(Game::setup).unwrap_or_else(last_mode);
        let new = model
            .session
            .read(|game| model.profile.high_score_of(game))
            .flatten();
        Self::new(&model.profile, Table::of(setup), new.map(|entry| entry.id))
    }

    fn new(profile: &Profile, table: Table, new: Option<u64>) -> Self {
        let page = glib::Object::new::<Self>();
        let scores = profile.scores();
        let imp = page.imp();
        let tables = scores.tables();
        if tables.is_empty() {
            page.set_child(Some(&empty_state()));
            return page;
        }

        let new = new.and_then(|id| scores.entry(id));
        imp.new.set(new.map(|entry| entry.id));
        let shown = new.map_or(table, Entry::table);
        let names: gtk::StringList = tables.iter().copied().map(words::table_name).collect();
        imp.table.set_model(Some(&names));
        imp.table
            .set_selected(tables.iter().position(|table| *table == shown).unwrap_or(0) as u32);
        imp.table.connect_selected_notify(clone!(
            #[weak]
            page,
            move |_| page.fill_list()
        ));
        imp.scores.get_or_init(|| scores);

        page.fill_list();
        page
    }

    fn fill_list(&self) {
        let imp = self.imp();
        let Some(scores) = imp.scores.get() else {
            return;
        };
        let Some(&table) = scores.tables().get(imp.table.selected() as usize) else {
            return;
        };
        let rows = (1..)
            .zip(scores.entries(table))
            .map(|(rank, entry)| row(rank, entry, imp.new.get() == Some(entry.id)));
        replace_rows(&imp.list, rows);
    }
}

fn row(rank: u32, entry: &Entry, is_new: bool) -> adw::ActionRow {
    let name = words::player_name(&entry.name);
    let details = words::entry_details(entry);
    let rank = number(rank);
    let score = number(entry.score);
    let id = entry.id.to_variant();
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .build();
    row.set_title(&name);
    row.set_subtitle(&details);
    row.set_action_target_value(Some(&id));
    row.set_action_name(Some("win.watch-score"));
    row.add_prefix(&figure(&rank));
    // Translators: a high score for a screen reader. The details are its level, date and settings.
    let spoken = gettext("Place {rank}, {name}, score {score}. {details}");
    super::name_row(
        &row,
        &fill(
            spoken,
            &[
                ("rank", &rank),
                ("name", &name),
                ("score", &score),
                ("details", &details),
            ],
        ),
    );

    let points = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .build();
    points.add_css_class("heading");
    points.append(&figure(&score));
    if is_new {
        row.add_css_class("new-score");
        let badge = gtk::Label::builder()
            .label(pgettext("high score", "New"))
            .css_classes(["caption-heading", "accent"]);
        points.append(&badge.build());
    }
    row.add_suffix(&points);

    let buttons = gtk::Box::builder().valign(gtk::Align::Center).build();
    for (icon, name, action) in [
        (
            "media-playback-start-symbolic",
            gettext("Watch Replay"),
            "win.watch-score",
        ),
        (
            "document-save-symbolic",
            gettext("Export Replay"),
            "win.export-score",
        ),
    ] {
        let button = gtk::Button::builder().has_frame(false).build();
        set_icon_and_label(&button, icon, &name);
        button.set_action_target_value(Some(&id));
        button.set_action_name(Some(action));
        buttons.append(&button);
    }
    row.add_suffix(&buttons);
    row
}

fn empty_state() -> adw::StatusPage {
    adw::StatusPage::builder()
        .icon_name("starred-symbolic")
        .title(gettext("No Scores Yet"))
        .description(gettext(
            "Finish a game of Classic, Arcade, Marathon or Together, and it will be here to watch again",
        ))
        .build()
}
