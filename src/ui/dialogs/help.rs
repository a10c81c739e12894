//! How to Play.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::shortcuts::move_to_end;
use crate::game::{Millis, Mode, campaign};
use crate::i18n::{fill, gettext};
use crate::input::{ActiveBindings, Control};
use crate::ui::board::illustration::{chapter_picture, illustration};
use crate::ui::figure;
use crate::ui::set_accessible_name;
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "help.ui")]
    pub struct HelpPage {
        #[template_child]
        pub building: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub planning: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub needs: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub crossing: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub ways_to_play: TemplateChild<adw::PreferencesGroup>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HelpPage {
        const NAME: &str = "SpillwayHelpPage";
        type Type = super::HelpPage;
        type ParentType = adw::PreferencesPage;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for HelpPage {}

    impl WidgetImpl for HelpPage {}

    impl PreferencesPageImpl for HelpPage {}
}

glib::wrapper! {
    pub struct HelpPage(ObjectSubclass<imp::HelpPage>)
        @extends adw::PreferencesPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl HelpPage {
    pub fn new() -> Self {
        let page: Self = glib::Object::new();
        page.explain_the_basics();
        for index in 0..campaign::CHAPTERS {
            let (title, lesson) = words::chapter(index);
            let group = adw::PreferencesGroup::builder().title(title).build();
            group.add(&topic(&lesson, chapter_picture(index)));
            page.add(&group);
        }
        move_to_end(&page, &page.imp().ways_to_play);
        for mode in Mode::listed() {
            page.add(&scoring(mode));
        }
        page
    }

    fn explain_the_basics(&self) {
        let imp = self.imp();
        let name_of = |control| ActiveBindings::get().name_of(control);
        let text = gettext(
            "The water starts from the valve when its dial runs out. Lay the next piece by clicking a cell, by dragging it from the queue, or by moving the cursor and pressing {key}. {fast} starts fast flow, and {hint} gives a hint.",
        );
        let text = fill(
            text,
            &[
                ("key", &name_of(Control::Place)),
                ("fast", &name_of(Control::FastFlow)),
                ("hint", &name_of(Control::Hint)),
            ],
        );
        imp.building
            .add(&topic(&text, (&[">─┐...", "..└─.."], 400)));
        let text = gettext(
            "Pieces cannot be turned or skipped, so lay those that do not fit where you can use them later. A piece turns to copper once it is joined to the valve. You can replace a dry piece, at a cost.",
        );
        imp.planning
            .add(&topic(&text, (&[">┐.┌─┐", ".└.┘.│"], 2700)));
        let text = gettext(
            "The round ends when the water spills. You win if every goal beside the board is ticked off by then. Fast flow sends the water through at once, but you can lay no more.",
        );
        imp.needs
            .add(&topic(&text, (&[">┐┌─┐.", ".└┘.└."], 60_000)));
        let text = gettext(
            "Water goes straight through a cross. Lead it through again the other way for extra points.",
        );
        imp.crossing
            .add(&topic(&text, (&["..┌┐..", ">─┼┘..", "..└──."], 8600)));
    }
}

/// A picture and a paragraph, in a row that the keyboard and a screen reader can reach.
fn topic(text: &str, (drawing, elapsed): (&[&str], Millis)) -> adw::PreferencesRow {
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(12)
        .css_classes(["topic"])
        .build();
    column.append(&illustration(drawing, elapsed));
    column.append(
        &gtk::Label::builder()
            .label(text)
            .wrap(true)
            .xalign(0.0)
            .build(),
    );
    let row = adw::PreferencesRow::builder()
        .child(&column)
        .activatable(false)
        .build();
    set_accessible_name(&row, text);
    row
}

fn scoring(mode: Mode) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder()
        .title(words::mode_name(mode))
        .description(words::mode_rules(mode).unwrap_or_else(|| words::mode_summary(mode)))
        .build();
    for (what, points) in words::scoring(mode.rules()) {
        let row = adw::ActionRow::builder().title(what).build();
        row.add_suffix(&figure(&points));
        row.update_property(&[gtk::accessible::Property::Description(&points)]);
        group.add(&row);
    }
    group
}
