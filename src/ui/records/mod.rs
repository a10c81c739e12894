//! The Records page: what the player's games add up to, and their best results with the records of those.

mod chart;
mod invitation;
mod lines;
mod list;
mod overview;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::lines::Listing;
use self::list::RecordList;
use self::overview::Overview;
use super::choice_buttons::{chosen_button, local_choices};
use super::even_grid::EvenGrid;
use super::landscape::Plot;
use super::page::{self, Page};
use super::{note_wrapping_text, plaque, zoom};
use crate::game::Scenery;
use crate::i18n::gettext;
use crate::model::Model;
use crate::words;

pub struct Sections {
    tabs: EvenGrid,
    overview: Rc<Overview>,
    list: Rc<RecordList>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "records_page.ui")]
    pub struct RecordsPage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub column: TemplateChild<gtk::Box>,
        pub sections: OnceCell<Sections>,
        /// `None` is the overview.
        pub listing: Cell<Option<Listing>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RecordsPage {
        const NAME: &str = "SpillwayRecordsPage";
        type Type = super::RecordsPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("records-page");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for RecordsPage {}
    impl WidgetImpl for RecordsPage {}
    impl BinImpl for RecordsPage {}
}

glib::wrapper! {
    pub struct RecordsPage(ObjectSubclass<imp::RecordsPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl RecordsPage {
    /// After a high score it opens on that score's list.
    pub fn new(model: &Rc<Model>) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        zoom::widen(&*imp.clamp);
        let left = model.navigator.last_left();
        let new_score = left.as_ref().and_then(|it| model.profile.high_score_of(it));
        imp.listing
            .set(new_score.as_ref().and(Some(Listing::HighScores)));
        let choices = [
            // Translators: the first part of the Records page, with the totals and the chart.
            (gettext("Overview"), None),
            (gettext("Levels"), Some(Listing::Levels)),
            // Translators: the part of the Records page that lists the daily boards.
            (gettext("Days"), Some(Listing::Days)),
            (gettext("High Scores"), Some(Listing::HighScores)),
        ];
        let chosen = glib::clone!(
            #[weak]
            page,
            #[weak]
            model,
            move |listing| {
                page.imp().listing.set(listing);
                page.refresh(&model);
            }
        );
        let sections = imp.sections.get_or_init(|| Sections {
            tabs: local_choices(&words::records(), choices, imp.listing.get(), chosen),
            overview: Overview::new(model),
            list: RecordList::new(model, new_score, left.map(|game| game.setup())),
        });
        let tabs = plaque();
        tabs.add_css_class("tabs");
        tabs.append(&sections.tabs);
        imp.column.append(&tabs);
        imp.column.append(&sections.overview.widget);
        imp.column.append(&sections.list.widget);
        page::follow(&page, model, Self::refresh);
        page
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        let (Some(sections), listing) = (imp.sections.get(), imp.listing.get()) else {
            return;
        };
        sections.overview.widget.set_visible(listing.is_none());
        sections.list.widget.set_visible(listing.is_some());
        match listing {
            Some(listing) => sections.list.show(listing),
            None => sections.overview.refresh(model),
        }
        note_wrapping_text(&*imp.column);
    }
}

impl Page for RecordsPage {
    fn focus_default(&self) {
        let tab = self
            .imp()
            .sections
            .get()
            .and_then(|it| chosen_button(&it.tabs));
        tab.inspect(|tab| _ = tab.grab_focus());
    }

    fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        Some(Plot::open_country(landscape, Scenery::Meadows))
    }

    fn title(&self) -> String {
        words::records()
    }
}
