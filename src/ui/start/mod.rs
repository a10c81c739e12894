//! The page that the window opens on.

mod mode_card;
mod next_up;

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::mode_card::ModeCard;
use self::next_up::NextUpButton;
use super::even_grid::EvenGrid;
use super::landscape::Plot;
use super::page::{self, Page};
use super::{compat, zoom};
use crate::config;
use crate::game::Mode;
use crate::i18n::{counted, gettext, ngettext};
use crate::input::LONG_PRESS_SECONDS;
use crate::model::Model;
use crate::words;

const PICTURED: [Mode; 4] = [Mode::Campaign, Mode::Puzzle, Mode::Daily, Mode::Watershed];
const OTHERS: [Mode; 6] = [
    Mode::Classic,
    Mode::Arcade,
    Mode::Marathon,
    Mode::Together,
    Mode::Versus,
    Mode::Workshop,
];
/// In a narrower window, what the modes are about would push the last of them out of view.
const WIDTH_FOR_SUMMARIES: i32 = 600;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "start_page.ui")]
    pub struct StartPage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub next_up: TemplateChild<NextUpButton>,
        #[template_child]
        pub pictured: TemplateChild<EvenGrid>,
        #[template_child]
        pub others: TemplateChild<EvenGrid>,
        #[template_child]
        pub switch_note: TemplateChild<gtk::Label>,
        pub(super) pictured_cards: OnceCell<[ModeCard; PICTURED.len()]>,
        pub(super) other_cards: OnceCell<[ModeCard; OTHERS.len()]>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StartPage {
        const NAME: &str = "SpillwayStartPage";
        type Type = super::StartPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("start-page");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StartPage {}

    impl WidgetImpl for StartPage {
        /// Down from the top goes to the first card. GTK would take whichever is a pixel nearer.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let leaves_top =
                direction == gtk::DirectionType::Down && self.next_up.focus_child().is_some();
            self.parent_focus(if leaves_top {
                gtk::DirectionType::TabForward
            } else {
                direction
            })
        }
    }

    impl BinImpl for StartPage {}
}

glib::wrapper! {
    pub struct StartPage(ObjectSubclass<imp::StartPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StartPage {
    pub fn new(model: &Rc<Model>) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        zoom::widen(&*imp.clamp);
        for card in imp
            .pictured_cards
            .get_or_init(|| PICTURED.map(ModeCard::pictured))
        {
            imp.pictured.append(&card.widget);
        }
        for card in imp.other_cards.get_or_init(|| OTHERS.map(ModeCard::small)) {
            imp.others.append(&card.widget);
        }
        compat::add_breakpoint(
            &page,
            |size| zoom::unzoomed(size).width >= WIDTH_FOR_SUMMARIES,
            |page, has_room| {
                for card in page.pictured_cards().chain(page.other_cards()) {
                    card.set_shows_summary(has_room);
                }
            },
        );
        let note = ngettext(
            "To play with one switch, hold it for {count} second",
            "To play with one switch, hold it for {count} seconds",
            LONG_PRESS_SECONDS,
        );
        let note = counted(note, LONG_PRESS_SECONDS);
        // Translators: goes before advice for players with a disability.
        let kind = gettext("Accessibility");
        imp.switch_note.set_label(&words::named_value(&kind, &note));
        page::follow(&page, model, Self::refresh);
        page
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        imp.next_up.refresh(model);
        let is_set = |key| model.preferences.boolean(key);
        imp.switch_note
            .set_visible(!is_set("scanning") && !is_set("has-won"));
        let notes = PICTURED.map(|mode| mode_card::note(mode, model));
        for card in self.pictured_cards() {
            card.refresh(model, &notes);
        }
        for card in self.other_cards() {
            card.refresh(model, &[]);
        }
    }

    fn pictured_cards(&self) -> impl Iterator<Item = &ModeCard> {
        self.imp().pictured_cards.get().into_iter().flatten()
    }

    fn other_cards(&self) -> impl Iterator<Item = &ModeCard> {
        self.imp().other_cards.get().into_iter().flatten()
    }
}

impl Page for StartPage {
    fn focus_default(&self) {
        self.imp().next_up.focus();
    }

    fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        self.imp().next_up.plot_in(landscape)
    }

    fn title(&self) -> String {
        config::NAME.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_mode_has_a_card() {
        assert!(Mode::listed().all(|mode| PICTURED.contains(&mode) || OTHERS.contains(&mode)));
    }
}
