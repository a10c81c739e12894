//! The offer after a board: three upgrades or a pass, and then, if need be, which upgrade makes room.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::cards::{WIDTH_FOR_ROWS, held_content, line_about, offer_content};
use crate::clock::Timer;
use crate::game::{Choice, Game, Loadout, Mode, Modifier, watershed};
use crate::i18n::{fill, gettext};
use crate::ui::even_grid::EvenGrid;
use crate::ui::landscape::Plot;
use crate::ui::page::Page;
use crate::ui::text::always_wrap;
use crate::ui::{
    activate, name_button, note_wrapping_text, paragraph, remove_children, say,
    set_accessible_description, set_accessible_name, set_text, side_by_side_from, zoom,
};
use crate::words;

/// A choice cannot be undone, so a press this soon after the cards appear is taken for a slip.
const GUARD: Duration = Duration::from_millis(500);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "choice_page.ui")]
    pub struct ChoicePage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub top: TemplateChild<gtk::Box>,
        #[template_child]
        pub heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub outlook: TemplateChild<gtk::Label>,
        #[template_child]
        pub twist: TemplateChild<gtk::Box>,
        #[template_child]
        pub cards: TemplateChild<EvenGrid>,
        #[template_child]
        pub decline: TemplateChild<gtk::Button>,
        #[template_child]
        pub held_plaque: TemplateChild<gtk::Box>,
        #[template_child]
        pub held_heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub held: TemplateChild<EvenGrid>,
        pub game: OnceCell<Game>,
        /// The upgrade that has been picked, while room is being made for it.
        pub picked: Cell<Option<&'static Modifier>>,
        pub guard: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChoicePage {
        const NAME: &str = "SpillwayChoicePage";
        type Type = super::ChoicePage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("choice-page");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ChoicePage {}
    impl WidgetImpl for ChoicePage {}
    impl BinImpl for ChoicePage {}
}

glib::wrapper! {
    pub struct ChoicePage(ObjectSubclass<imp::ChoicePage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ChoicePage {
    /// The page for `game`, which must be waiting for an upgrade to be chosen.
    pub fn new(game: Game) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        zoom::widen(&*imp.clamp);
        always_wrap(&imp.outlook);
        side_by_side_from(&imp.top, WIDTH_FOR_ROWS);
        let game = imp.game.get_or_init(|| game);
        if let Some((name, twist)) = coming_twist(game) {
            imp.twist.append(&line_about(twist, &name));
        }
        let room = words::place_among(game.loadout().upgrades().count(), Loadout::SLOTS);
        set_text(
            &imp.held_heading,
            &words::named_value(&gettext("Your Upgrades"), &room),
        );
        for upgrade in game.loadout().upgrades() {
            imp.held.append(&held_content(upgrade, game.loadout()));
        }
        imp.decline.connect_clicked(clone!(
            #[weak]
            page,
            move |_| match page.imp().picked.get() {
                Some(_) => page.show_step(None),
                None => page.choose(Choice::Pass),
            }
        ));
        page.show_step(None);
        page
    }

    /// The offers, or the upgrades that could make room for the one that is `picked`.
    fn show_step(&self, picked: Option<&'static Modifier>) {
        let imp = self.imp();
        let Some(game) = imp.game.get() else {
            return;
        };
        imp.picked.set(picked);
        imp.guard.start(GUARD, self, |_| {});
        let held = game.loadout();
        let (heading, outlook, decline) = match picked {
            None => (
                gettext("Choose an Upgrade"),
                next_board(game),
                gettext("Pass, for 1 More Piece on Every Board"),
            ),
            Some(upgrade) => (
                fill(
                    gettext("Drop Which for {upgrade}?"),
                    &[("upgrade", &words::modifier_name(upgrade))],
                ),
                words::modifier_sentence(upgrade),
                gettext("Cancel"),
            ),
        };
        set_text(&imp.heading, &heading);
        set_text(&imp.outlook, &outlook);
        imp.decline
            .set_child(Some(&paragraph(&decline, "button-text")));
        name_button(&imp.decline, &decline);
        imp.held_plaque
            .set_visible(picked.is_none() && held.upgrades().next().is_some());

        // The focus must not be on a card as that goes.
        imp.decline.grab_focus();
        remove_children(&*imp.cards);
        let cards = match picked {
            None => Vec::from_iter(
                game.offers()
                    .into_iter()
                    .map(|it| self.card(game, it, it, None)),
            ),
            Some(upgrade) => held
                .upgrades()
                .map(|it| self.card(game, it, upgrade, Some(it)))
                .collect(),
        };
        cards.iter().for_each(|card| imp.cards.append(card));
        note_wrapping_text(&*imp.cards);
        // A screen reader says this as the focus comes to the cards, so nobody chooses without it.
        let twist = coming_twist(game).filter(|_| picked.is_none());
        let twist = twist
            .into_iter()
            .flat_map(|(name, twist)| [name, words::modifier_sentence(twist)]);
        set_accessible_name(
            &*imp.cards,
            &words::sentences([heading.clone(), outlook].into_iter().chain(twist)),
        );
        if self.is_mapped() {
            self.focus_default();
            say(self, &heading);
        }
    }

    /// A button that shows one upgrade, and stands for taking `upgrade` in place of `dropped`.
    fn card(
        &self,
        game: &Game,
        shown: &'static Modifier,
        upgrade: &'static Modifier,
        dropped: Option<&'static Modifier>,
    ) -> gtk::Button {
        let choice = Choice::Take { upgrade, dropped };
        let (held, after) = (game.loadout(), game.loadout().after(choice));
        let (name, note, pictured) = match (dropped, after) {
            (Some(_), _) => (words::held_name(shown, held), last_worth(game, shown), held),
            (None, Some(after)) if held.holds(upgrade) => (
                fill(
                    // Translators: an offer to make an upgrade that the player holds twice as strong.
                    gettext("Double {upgrade}"),
                    &[("upgrade", &words::modifier_name(upgrade))],
                ),
                Some(gettext("You hold it already. It will add twice as much.")),
                after,
            ),
            (None, _) => (
                words::modifier_name(upgrade),
                upgrade.family.and_then(words::family_note),
                held,
            ),
        };
        let card = gtk::Button::builder()
            .child(&offer_content(shown, pictured, &name, note.as_deref()))
            .css_classes(["plaque", "offer"])
            .build();
        name_button(&card, &name);
        let family = shown.family.map(words::family_name);
        set_accessible_description(
            &card,
            &words::sentences(
                [words::modifier_sentence(shown)]
                    .into_iter()
                    .chain(note)
                    .chain(family),
            ),
        );
        let needs_room = after.is_none();
        card.connect_clicked(clone!(
            #[weak(rename_to = page)]
            self,
            move |_| {
                if !needs_room {
                    page.choose(choice);
                } else if !page.imp().guard.is_running() {
                    page.show_step(Some(upgrade));
                }
            }
        ));
        card
    }

    fn choose(&self, choice: Choice) {
        let (taken, dropped) = choice.ids();
        if !self.imp().guard.is_running() {
            activate(
                self,
                "win.choose-upgrade",
                Some((taken, dropped.unwrap_or_default()).into()),
            );
        }
    }
}

/// What the pipe just built would have lost without a held upgrade.
///
/// An offer has no such figure, which would only ever speak for building the same pipe again.
fn last_worth(game: &Game, upgrade: &Modifier) -> Option<String> {
    let points = words::gain(game.round().worth_owed_to(upgrade));
    // Translators: goes before the points that an upgrade has added to the pipe just built.
    let caption = gettext("On your last pipe");
    upgrade
        .scores()
        .then(|| words::named_value(&caption, &points))
}

/// The next twist, however many boards off, with a heading that says which board has it.
fn coming_twist(game: &Game) -> Option<(String, &'static Modifier)> {
    let next = game.level_after(Choice::Pass)?.number;
    let (board, twist) = watershed::next_twist(game.setup().seed, next - 1)?;
    Some((
        words::named_value(&words::twist_on(board), &words::modifier_name(twist)),
        twist,
    ))
}

fn next_board(game: &Game) -> String {
    let level = game.level_after(Choice::Pass);
    words::list([
        level
            .as_ref()
            .map(|level| words::stage_name(game.mode(), level.number)),
        level
            .and_then(|level| level.terms.target)
            .map(words::target_score),
        Some(words::lives_left(game.lives())),
    ])
}

impl Page for ChoicePage {
    fn focus_default(&self) {
        self.imp()
            .cards
            .first_child()
            .inspect(|card| _ = card.grab_focus());
    }

    fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        let scenery = self.imp().game.get()?.round().board().scenery;
        Some(Plot::open_country(landscape, scenery))
    }

    fn title(&self) -> String {
        words::mode_name(Mode::Watershed)
    }

    fn subtitle(&self) -> String {
        self.imp()
            .game
            .get()
            .and_then(|game| words::stakes_name(game.setup()))
            .unwrap_or_default()
    }
}
