//! A run that is over: each of its pipes, and its upgrades.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::cards::held_content;
use crate::game::{Game, Mode, Round, Scenery};
use crate::i18n::{gettext, number};
use crate::ui::board::illustration::{illustration, show_still};
use crate::ui::even_grid::EvenGrid;
use crate::ui::landscape::Plot;
use crate::ui::page::Page;
use crate::ui::{
    compat, paragraph, picture, plaque, set_accessible_name, set_class, set_text, zoom,
};
use crate::words;

const PIPES_IN_A_ROW: usize = 6;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "review_page.ui")]
    pub struct ReviewPage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub summary: TemplateChild<gtk::Box>,
        #[template_child]
        pub heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub standing: TemplateChild<gtk::Label>,
        #[template_child]
        pub held: TemplateChild<EvenGrid>,
        #[template_child]
        pub rows: TemplateChild<gtk::Box>,
        #[template_child]
        pub again: TemplateChild<gtk::Button>,
        pub scenery: Cell<Scenery>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewPage {
        const NAME: &str = "SpillwayReviewPage";
        type Type = super::ReviewPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("review-page");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ReviewPage {}
    impl WidgetImpl for ReviewPage {}
    impl BinImpl for ReviewPage {}
}

glib::wrapper! {
    pub struct ReviewPage(ObjectSubclass<imp::ReviewPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ReviewPage {
    pub fn new(game: &Game) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        zoom::widen(&*imp.clamp);
        imp.scenery.set(game.round().board().scenery);
        let heading = words::of(game.round().supply()).result_title(&game.scene());
        let standing = words::list([
            words::stakes_name(game.setup()),
            Some(words::boards_won(game.rounds_passed())),
            Some(words::named_value(&gettext("Score"), &number(game.score()))),
            game.is_hinted().then(words::hinted),
        ]);
        set_text(&imp.heading, &heading);
        set_text(&imp.standing, &standing);
        let held = game.loadout().upgrades();
        held.clone()
            .for_each(|upgrade| imp.held.append(&held_content(upgrade, game.loadout())));
        imp.held.set_visible(imp.held.first_child().is_some());
        set_accessible_name(
            &*imp.summary,
            &words::sentences(
                [heading, standing]
                    .into_iter()
                    .chain(held.map(words::modifier_name)),
            ),
        );

        let rounds = Vec::from_iter((1..).zip(game.record().finished_rounds()));
        // A second try at the last board is not left in a row by itself.
        let row_length = rounds
            .len()
            .div_ceil(rounds.len().div_ceil(PIPES_IN_A_ROW).min(2));
        for rounds in rounds.chunks(row_length) {
            let row: EvenGrid = glib::Object::new();
            for (number, round) in rounds {
                row.append(&pipe_card(game.setup().level_of_round(*number), round));
            }
            imp.rows.append(&row);
        }
        page
    }
}

/// A board as it ended, with its score and the upgrades that it was played with.
fn pipe_card(board: u32, round: &Round) -> gtk::Box {
    let card = plaque();
    card.set_focusable(true);
    card.add_css_class("pipe");
    set_class(&card, "missed", !round.is_passed());
    let picture = illustration();
    show_still(&picture, round);
    card.append(&picture);
    let score = words::named_value(&words::board_name(board), &number(round.tally().total()));
    let target = round.terms().target.map(words::target_score);
    let target = target.unwrap_or_default();
    card.append(&paragraph(&score, "heading"));
    card.append(&paragraph(&target, "caption"));
    let badges = gtk::Box::builder().halign(gtk::Align::Center).build();
    for modifier in round.terms().loadout.modifiers() {
        let badge = picture::badge(modifier, round.terms().loadout);
        compat::set_tooltip(&badge, &words::modifier_in_a_line(modifier));
        badges.append(&badge);
    }
    card.append(&badges);
    set_accessible_name(
        &card,
        &words::sentences([
            score,
            words::short_of_target(round).unwrap_or(target),
            words::spoken_loadout(round),
        ]),
    );
    card
}

impl Page for ReviewPage {
    fn focus_default(&self) {
        self.imp().again.grab_focus();
    }

    fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        Some(Plot::open_country(landscape, self.imp().scenery.get()))
    }

    fn title(&self) -> String {
        words::mode_name(Mode::Watershed)
    }
}
