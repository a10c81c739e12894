//! The player's pipes beside the ghost's, once a race is over.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::board::illustration::{illustration, show_still};
use super::even_grid::EvenGrid;
use super::landscape::Plot;
use super::page::Page;
use super::{paragraph, plaque, set_accessible_name, wrapping_button, zoom};
use crate::game::{Game, Ghost, Item, Round, Scenery};
use crate::i18n::{gettext, number};
use crate::words;

/// A longer game shows its last rounds. A whole run of Watershed fits.
const MOST_ROUNDS: usize = 13;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "comparison_page.ui")]
    pub struct ComparisonPage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub column: TemplateChild<gtk::Box>,
        #[template_child]
        pub buttons: TemplateChild<gtk::Box>,
        pub scenery: Cell<Scenery>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ComparisonPage {
        const NAME: &str = "SpillwayComparisonPage";
        type Type = super::ComparisonPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("comparison-page");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ComparisonPage {}
    impl WidgetImpl for ComparisonPage {}
    impl BinImpl for ComparisonPage {}
}

glib::wrapper! {
    pub struct ComparisonPage(ObjectSubclass<imp::ComparisonPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ComparisonPage {
    pub fn new(game: Option<&Game>) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        zoom::widen(&*imp.clamp);
        imp.buttons.append(&wrapping_button(
            &gettext("Watch the Ghost"),
            "win.watch-ghost",
        ));
        let back = wrapping_button(&gettext("Back"), "win.back");
        back.add_css_class("suggested-action");
        imp.buttons.append(&back);
        if let Some((game, ghost)) = game.zip(game.and_then(Game::ghost)) {
            imp.scenery.set(game.round().board().scenery);
            imp.column.append(&summary(game, ghost));
            page.add_rounds(game, ghost);
        }
        page
    }

    fn add_rounds(&self, game: &Game, ghost: &Ghost) {
        let sides = [
            (words::you(), game.record().finished_rounds()),
            (
                words::rival_name(ghost.rival),
                ghost.record().finished_rounds(),
            ),
        ];
        let count = sides[0].1.len().max(sides[1].1.len());
        for index in count.saturating_sub(MOST_ROUNDS)..count {
            let level = game.setup().level_of_round(index as u32 + 1);
            let stage = (count > 1).then(|| words::stage_name(game.mode(), level));
            let row: EvenGrid = glib::Object::builder().property("vexpand", true).build();
            for (name, rounds) in &sides {
                let title = words::list([Some(name.clone()), stage.clone()]);
                row.append(&pipe_card(&title, rounds.get(index)));
            }
            self.imp().column.append(&row);
        }
    }
}

fn summary(game: &Game, ghost: &Ghost) -> gtk::Box {
    let decision = words::decision(game.finish().against(ghost), ghost.rival);
    let finishes = words::finishes(&ghost.standing_of(game));
    let summary = readable_plaque();
    summary.append(&paragraph(&decision, "title-2"));
    summary.append(&paragraph(&finishes.join("\n"), "body"));
    set_accessible_name(
        &summary,
        &words::sentences([decision].into_iter().chain(finishes)),
    );
    summary
}

/// `None` is a round that this side never came to.
fn pipe_card(title: &str, round: Option<&Round>) -> gtk::Box {
    let card = readable_plaque();
    card.add_css_class("pipe");
    card.append(&paragraph(title, "heading"));
    // Translators: a round or a board that one of the two never came to.
    let details = round.map_or_else(|| gettext("Not reached"), figures);
    if let Some(round) = round {
        let picture = illustration();
        picture.set_vexpand(true);
        show_still(&picture, round);
        card.append(&picture);
    }
    card.append(&paragraph(&details, "body"));
    set_accessible_name(&card, &words::named_value(title, &details));
    card
}

/// What tells one pipe from another, for the ear too.
fn figures(round: &Round) -> String {
    let figure = |name: String, value: i64| words::named_value(&name, &number(value));
    let crossings = round.tally().count(Item::Crossing);
    words::list([
        (round.rules().keeps_score()).then(|| figure(gettext("Score"), round.tally().total())),
        // Translators: goes before the number of pieces in a pipe.
        Some(figure(gettext("Length"), round.filled() as i64)),
        (crossings > 0).then(|| figure(words::crossings_caption(), crossings.into())),
        (!round.is_passed()).then(words::spilled),
    ])
}

fn readable_plaque() -> gtk::Box {
    let plaque = plaque();
    plaque.set_focusable(true);
    plaque
}

impl Page for ComparisonPage {
    fn focus_default(&self) {
        self.imp()
            .buttons
            .last_child()
            .inspect(|back| _ = back.grab_focus());
    }

    fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        Some(Plot::open_country(landscape, self.imp().scenery.get()))
    }

    fn title(&self) -> String {
        gettext("Compare Pipes")
    }
}
