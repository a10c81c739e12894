//! The page after a chapter's last level, which gives its medal. The last ends the campaign.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::medal::Medal;
use crate::game::{Mode, Scenery, campaign};
use crate::i18n::{fill, gettext, number};
use crate::storage::Progress;
use crate::ui::board::illustration::flowing;
use crate::ui::page::Page;
use crate::ui::set_accessible_description;
use crate::words;

#[rustfmt::skip]
const FINALE: &[&str] = &["#┌┐┌B┐┌┐#.",
                          ">┼┘R#└┼┼P┐",
                          "#└─┘..└┘O┘"];
const ONE_MEDAL_SIZE: i32 = 150;
const ALL_MEDALS_SIZE: i32 = 54;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "chapter_ending.ui")]
    pub struct ChapterEndingPage {
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub finale: TemplateChild<adw::Bin>,
        #[template_child]
        pub medals: TemplateChild<gtk::Box>,
        #[template_child]
        pub stars: TemplateChild<gtk::Label>,
        #[template_child]
        pub ending: TemplateChild<gtk::Label>,
        #[template_child]
        pub next: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChapterEndingPage {
        const NAME: &str = "SpillwayChapterEndingPage";
        type Type = super::ChapterEndingPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ChapterEndingPage {}

    impl WidgetImpl for ChapterEndingPage {
        fn grab_focus(&self) -> bool {
            self.next.grab_focus()
        }
    }

    impl BinImpl for ChapterEndingPage {}
}

glib::wrapper! {
    pub struct ChapterEndingPage(ObjectSubclass<imp::ChapterEndingPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ChapterEndingPage {
    pub fn new(chapter: u32, progress: &Progress) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        if chapter + 1 == campaign::CHAPTERS {
            imp.title.set_label(&gettext("Campaign Complete"));
            imp.finale
                .set_child(Some(&flowing(FINALE, Scenery::Waterworks)));
            imp.finale.set_visible(true);
            page.show_medals(&Vec::from_iter(0..=chapter), ALL_MEDALS_SIZE, progress);
            imp.next.set_label(&gettext("Level _Map"));
            imp.next.set_detailed_action_name("win.start::campaign");
        } else {
            imp.title.set_label(&fill(
                gettext("Chapter {number} Complete"),
                &[("number", &number(chapter + 1))],
            ));
            page.show_medals(&[chapter], ONE_MEDAL_SIZE, progress);
            imp.next.set_label(&gettext("_Next Chapter"));
            imp.next
                .set_action_target(Some(campaign::levels_of(chapter + 1).start()));
            imp.next.set_action_name(Some("win.open-level"));
        }
        imp.ending.set_label(&words::chapter_ending(chapter));
        let spoken = [&imp.title, &imp.stars, &imp.ending].map(|label| label.label().into());
        set_accessible_description(&*imp.next, &words::sentences(spoken));
        page
    }

    fn show_medals(&self, chapters: &[u32], size: i32, progress: &Progress) {
        for &chapter in chapters {
            let medal = Medal::new(chapter, size);
            medal.set_rank(progress.medal(chapter).or(Some(1)));
            self.imp().medals.append(&medal.area);
        }
        let stars = chapters
            .iter()
            .map(|chapter| progress.chapter_stars(*chapter))
            .sum();
        let levels = chapters.len() as u32 * campaign::LEVELS_PER_CHAPTER;
        self.imp().stars.set_label(&words::stars_of(stars, levels));
    }
}

impl Page for ChapterEndingPage {
    fn title(&self) -> String {
        words::mode_name(Mode::Campaign)
    }
}
