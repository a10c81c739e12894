//! How to Play.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::daily::Feature;
use crate::game::{Mode, Tile};
use crate::i18n::{fill, gettext};
use crate::input::{ActiveBindings, Control};
use crate::paint::Look;
use crate::ui::board::illustration::{illustration, show_still};
use crate::ui::board::sketches::{BUILDING, CROSSING, PLANNING, Sketch, WINNING};
use crate::ui::picture::{self, feature_row, illustrated_row};
use crate::ui::{figure, set_accessible_description};
use crate::words;

/// In the order that the campaign brings them in.
const FEATURES: [Feature; 5] = [
    Feature::Outlet,
    Feature::Prizes,
    Feature::OneWay,
    Feature::Gaps,
    Feature::Pump,
];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "help.ui")]
    pub struct HelpPage {
        #[template_child]
        pub basics: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub fixtures: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub modes: TemplateChild<adw::PreferencesGroup>,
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
        let imp = page.imp();
        for (sketch, title, text) in basics() {
            let picture = illustration();
            picture.set_valign(gtk::Align::Center);
            show_still(&picture, &sketch.still());
            imp.basics.add(&illustrated_row((title, text), &picture));
        }
        let rock = picture::icon(|pen| pen.tile(Look::bare(Tile::Rock)));
        imp.fixtures.add(&illustrated_row(
            (gettext("Rocks"), words::chapter(0).1),
            &rock,
        ));
        for feature in FEATURES {
            imp.fixtures.add(&feature_row(feature));
        }
        for mode in Mode::listed() {
            imp.modes.add(&mode_row(mode));
        }
        page
    }
}

fn basics() -> [(Sketch, String, String); 4] {
    let name_of = |control| ActiveBindings::get().name_of(control);
    let building = fill(
        gettext("Click a cell, or press {key}, to lay the next piece. Stay ahead of the water."),
        &[("key", &name_of(Control::Place))],
    );
    let planning = fill(
        gettext(
            "Pieces cannot be turned. Lay each where it fits now, or will fit later. Press {hint} for a hint.",
        ),
        &[("hint", &name_of(Control::Hint))],
    );
    let winning = fill(
        gettext("Tick off every goal before the water spills. Then press {fast} for fast flow."),
        &[("fast", &name_of(Control::FastFlow))],
    );
    let crossing = gettext(
        "Water goes straight through a cross. Lead it through again the other way for extra points.",
    );
    [
        (BUILDING, gettext("Build a Pipe"), building),
        (PLANNING, gettext("Plan Ahead"), planning),
        (WINNING, gettext("Meet the Goals"), winning),
        (CROSSING, gettext("Cross Over"), crossing),
    ]
}

/// It opens on the mode's own rules, and on what everything is worth in it.
fn mode_row(mode: Mode) -> adw::ExpanderRow {
    let row_of = |text: &str| adw::ActionRow::builder().title(text).build();
    let expander = adw::ExpanderRow::builder()
        .title(words::mode_name(mode))
        .subtitle(words::mode_summary(mode))
        .build();
    let medals = (mode == Mode::Campaign).then(words::medal_targets);
    if let Some(rules) = words::mode_rules(mode).or(medals) {
        expander.add_row(&row_of(&rules));
    }
    for (what, points) in words::scoring(mode) {
        let row = row_of(&what);
        row.add_suffix(&figure(&points));
        set_accessible_description(&row, &points);
        expander.add_row(&row);
    }
    expander
}
