//! The pages round a chapter: its opening, which shows what is new, and its ending, with the medal.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::journey::{self, Journey};
use crate::clock::{Animation, AnimationClock, Span};
use crate::game::{Mode, campaign};
use crate::i18n::{fill, gettext, number};
use crate::storage::Progress;
use crate::ui::board::BoardView;
use crate::ui::board::illustration::let_flow;
use crate::ui::board::sketches::Sketch;
use crate::ui::landscape::Plot;
use crate::ui::page::Page;
use crate::ui::{
    picture, set_accessible_description, set_action, set_class, set_text, side_by_side_from, theme,
    zoom,
};
use crate::words;

const WIDTH_FOR_TWO_COLUMNS: i32 = 700;
/// The share of the journey after which the words of the ending appear.
const WORDS_FROM: f64 = 0.9;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "chapter_page.ui")]
    pub struct ChapterPage {
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub plaque: TemplateChild<gtk::Box>,
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub halves: TemplateChild<gtk::Box>,
        #[template_child]
        pub picture: TemplateChild<BoardView>,
        #[template_child]
        pub caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub medals: TemplateChild<gtk::Box>,
        #[template_child]
        pub standing: TemplateChild<gtk::Label>,
        #[template_child]
        pub story: TemplateChild<gtk::Label>,
        #[template_child]
        pub targets: TemplateChild<gtk::Label>,
        #[template_child]
        pub next: TemplateChild<gtk::Button>,
        /// Present while the water is on its way to the spillway.
        pub travelling: Cell<Option<Animation>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChapterPage {
        const NAME: &str = "SpillwayChapterPage";
        type Type = super::ChapterPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("chapter-page");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ChapterPage {}

    impl WidgetImpl for ChapterPage {}

    impl BinImpl for ChapterPage {}
}

glib::wrapper! {
    pub struct ChapterPage(ObjectSubclass<imp::ChapterPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ChapterPage {
    /// Of a chapter that is counted from 0.
    pub fn opening(chapter: u32) -> Self {
        let page = Self::of_chapter(chapter);
        let (title, lesson) = words::chapter(chapter);
        page.show_words(
            &words::chapter_number(chapter),
            &title,
            &lesson,
            &gettext("_Play"),
        );
        let first = *campaign::levels_of(chapter).start();
        set_action(&*page.imp().next, "win.start-level", Some(first.into()));
        page
    }

    /// It leads to the map, where the water moves on. The last chapter's ends the campaign.
    pub fn ending(chapter: u32, progress: &Progress) -> Self {
        let (page, first_medal, title, next) = if chapter + 1 == campaign::CHAPTERS {
            (
                Self::of_journey(),
                0,
                gettext("Campaign Complete"),
                gettext("Level _Map"),
            )
        } else {
            let title = gettext("Chapter {number} Complete");
            let title = fill(title, &[("number", &number(chapter + 1))]);
            (
                Self::of_chapter(chapter),
                chapter,
                title,
                gettext("_Next Chapter"),
            )
        };
        page.show_medals(&Vec::from_iter(first_medal..=chapter), progress);
        let story = words::chapter_ending(chapter);
        page.show_words(&words::chapter(chapter).0, &title, &story, &next);
        set_action(
            &*page.imp().next,
            "win.open-mode",
            Some(Mode::Campaign.id().into()),
        );
        page
    }

    fn new() -> Self {
        let page: Self = glib::Object::new();
        zoom::widen(&*page.imp().clamp);
        side_by_side_from(&page.imp().halves, WIDTH_FOR_TWO_COLUMNS);
        page
    }

    fn of_chapter(chapter: u32) -> Self {
        let page = Self::new();
        page.imp().picture.leave_land_to_window();
        let_flow(&page.imp().picture, Sketch::of_chapter(chapter));
        page
    }

    /// The words wait for the water to come over the spillway. A press brings them at once.
    fn of_journey() -> Self {
        let (page, journey) = (Self::new(), glib::Object::new::<Journey>());
        let imp = page.imp();
        page.set_child(Some(&journey));
        journey.set_child(Some(&*imp.scroller));
        let step = glib::clone!(
            #[weak]
            page,
            move |time| page.show_journey(time)
        );
        let moves = theme::animations_enabled();
        page.show_journey(if moves { 0.0 } else { 1.0 });
        let travel = || AnimationClock::shared().play(Span::of(journey::LENGTH_MS), step);
        imp.travelling.set(moves.then(travel));
        page
    }

    fn show_journey(&self, time: f64) {
        self.child()
            .and_downcast::<Journey>()
            .inspect(|journey| journey.show(time));
        self.imp()
            .plaque
            .set_opacity(((time - WORDS_FROM) * 30.0).clamp(0.0, 1.0));
    }

    fn show_words(&self, caption: &str, title: &str, story: &str, verb: &str) {
        let imp = self.imp();
        set_text(&imp.caption, caption);
        set_text(&imp.title, title);
        set_text(&imp.story, story);
        imp.next.set_label(verb);
        let spoken = [caption, title, &imp.standing.label(), story].map(str::to_owned);
        set_accessible_description(&*imp.next, &words::sentences(spoken));
    }

    fn show_medals(&self, chapters: &[u32], progress: &Progress) {
        let imp = self.imp();
        let medals = Vec::from_iter(
            chapters
                .iter()
                .filter_map(|&chapter| Some((chapter, progress.medal(chapter)?))),
        );
        for &(chapter, rank) in &medals {
            imp.medals.append(&picture::medal(chapter, rank));
        }
        set_class(&*imp.medals, "several", medals.len() > 1);
        imp.medals.set_visible(true);

        let stars = chapters
            .iter()
            .map(|chapter| progress.chapter_stars(*chapter))
            .sum();
        let levels = chapters.len() as u32 * campaign::LEVELS_PER_CHAPTER;
        let only_medal = medals
            .first()
            .filter(|_| chapters.len() == 1)
            .map(|(_, rank)| words::medal(*rank));
        set_text(
            &imp.standing,
            &words::list([only_medal, Some(words::stars_of(stars, levels))]),
        );
        imp.standing.set_visible(true);
        set_text(&imp.targets, &words::medal_targets());
        imp.targets.set_visible(stars < 3 * levels);
    }
}

impl Page for ChapterPage {
    fn focus_default(&self) {
        self.imp().next.grab_focus();
    }

    fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        self.imp().picture.plot_in(landscape)
    }

    fn skip_ahead(&self) -> bool {
        let was_hidden = self.imp().plaque.opacity() == 0.0;
        if self.imp().travelling.take().is_some() {
            self.show_journey(1.0);
        }
        was_hidden
    }

    fn title(&self) -> String {
        words::mode_name(Mode::Campaign)
    }
}
