//! The page before a chapter's first level, which shows what the chapter brings in.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Mode, Scenery, campaign};
use crate::i18n::{fill, gettext, number};
use crate::ui::board::illustration::{chapter_picture, flowing};
use crate::ui::page::Page;
use crate::ui::set_accessible_description;
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "chapter_opening.ui")]
    pub struct ChapterOpeningPage {
        #[template_child]
        pub number: TemplateChild<gtk::Label>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub lesson: TemplateChild<gtk::Label>,
        #[template_child]
        pub play: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChapterOpeningPage {
        const NAME: &str = "SpillwayChapterOpeningPage";
        type Type = super::ChapterOpeningPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ChapterOpeningPage {}

    impl WidgetImpl for ChapterOpeningPage {
        fn grab_focus(&self) -> bool {
            self.play.grab_focus()
        }
    }

    impl BinImpl for ChapterOpeningPage {}
}

glib::wrapper! {
    pub struct ChapterOpeningPage(ObjectSubclass<imp::ChapterOpeningPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ChapterOpeningPage {
    pub fn new(chapter: u32) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        let (title, lesson) = words::chapter(chapter);
        imp.number.set_label(&fill(
            gettext("Chapter {number}"),
            &[("number", &number(chapter + 1))],
        ));
        imp.title.set_label(&title);
        let (drawing, _) = chapter_picture(chapter);
        imp.picture
            .set_child(Some(&flowing(drawing, Scenery::of_chapter(chapter))));
        imp.lesson.set_label(&lesson);
        imp.play
            .set_action_target(Some(campaign::levels_of(chapter).start()));
        imp.play.set_action_name(Some("win.start-level"));
        set_accessible_description(&*imp.play, &words::sentences([title, lesson]));
        page
    }
}

impl Page for ChapterOpeningPage {
    fn title(&self) -> String {
        words::mode_name(Mode::Campaign)
    }
}
