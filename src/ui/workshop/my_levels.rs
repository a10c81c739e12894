//! The list of the player's levels, and the ways to begin a new one.

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Level, LevelId, Mode, campaign};
use crate::i18n::gettext;
use crate::model::Model;
use crate::ui::board::illustration::illustration;
use crate::ui::page::{self, Page};
use crate::ui::zoom;
use crate::ui::{activate, name_row, replace_rows, set_icon_and_label};
use crate::words;

const PICTURE: (i32, i32) = (96, 68);

/// All that a level's row shows.
#[derive(Clone, PartialEq)]
pub struct Listing {
    id: LevelId,
    level: Level,
    best: Option<i64>,
    stars: Option<u32>,
    is_in_progress: bool,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "my_levels.ui")]
    pub struct MyLevelsPage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub new_level: TemplateChild<gtk::Button>,
        #[template_child]
        pub list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub original: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub copy: TemplateChild<adw::ActionRow>,
        pub shown: RefCell<Vec<Listing>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MyLevelsPage {
        const NAME: &str = "SpillwayMyLevelsPage";
        type Type = super::MyLevelsPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MyLevelsPage {}

    impl WidgetImpl for MyLevelsPage {}

    impl BinImpl for MyLevelsPage {}
}

glib::wrapper! {
    pub struct MyLevelsPage(ObjectSubclass<imp::MyLevelsPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl MyLevelsPage {
    pub fn new(model: &Rc<Model>) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        zoom::widen(&imp.clamp);
        let names: gtk::StringList = campaign::levels()
            .iter()
            .map(words::numbered_title)
            .collect();
        imp.original.set_model(Some(&names));
        imp.copy.connect_activated(glib::clone!(
            #[weak(rename_to = original)]
            imp.original,
            move |row| {
                let number = original.selected() + 1;
                activate(row, "win.copy-campaign-level", Some(number.to_variant()));
            }
        ));
        page::follow(&page, model, Self::refresh);
        page
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        let saved = model.profile.saved_game(Mode::Workshop);
        let levels = model.profile.levels();
        let listings = levels.all().iter().map(|own| Listing {
            id: own.id.clone(),
            level: own.level.clone(),
            best: own.best(),
            stars: own.stars(),
            is_in_progress: saved
                .as_ref()
                .is_some_and(|game| game.own_level() == Some(&own.id) && game.is_on(&own.level)),
        });
        let listings = Vec::from_iter(listings);
        if *imp.shown.borrow() != listings {
            let had_focus = imp.list.focus_child().is_some();
            replace_rows(&imp.list, listings.iter().map(row));
            imp.list.set_visible(!listings.is_empty());
            imp.shown.replace(listings);
            if had_focus {
                self.focus_default();
            }
        }
    }
}

impl Page for MyLevelsPage {
    fn focus_default(&self) {
        self.imp().new_level.grab_focus();
    }

    fn title(&self) -> String {
        words::mode_name(Mode::Workshop)
    }
}

fn row(listing: &Listing) -> adw::ActionRow {
    let Listing {
        id,
        level,
        best,
        stars,
        is_in_progress,
    } = listing;
    let name = words::own_level_name(level);
    let result = words::list([
        is_in_progress.then(|| gettext("In progress")),
        Some(best.map_or_else(|| gettext("Not won yet"), words::best_score)),
        stars.map(words::star_row),
    ]);
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .title_lines(2)
        .build();
    row.set_title(&name);
    row.set_subtitle(&result);
    name_row(&row, &words::sentences([name, result]));
    row.set_action_target(Some(id));
    row.set_action_name(Some("win.play-own-level"));

    let picture = illustration();
    picture.show_level(level);
    picture.set_size_request(PICTURE.0, PICTURE.1);
    picture.set_margin_top(6);
    picture.set_margin_bottom(6);
    row.add_prefix(&picture);
    for (icon, name, action) in [
        ("document-edit-symbolic", gettext("Edit"), "win.edit-level"),
        ("user-trash-symbolic", gettext("Delete"), "win.delete-level"),
    ] {
        let button = gtk::Button::builder()
            .valign(gtk::Align::Center)
            .has_frame(false)
            .build();
        set_icon_and_label(&button, icon, &name);
        button.set_action_target(Some(id));
        button.set_action_name(Some(action));
        row.add_suffix(&button);
    }
    row
}
