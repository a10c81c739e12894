//! What a player has on a board of a run: the upgrades, which light up, and any tools.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::Orientation::{Horizontal, Vertical};

use super::stock::piece_picture;
use crate::clock::Timer;
use crate::game::{Event, Loadout, Modifier, Payment, Stock};
use crate::i18n::{gettext, number};
use crate::input::{ActiveBindings, Control};
use crate::model::{Cause, Update};
use crate::orientation::Orientation;

use crate::ui::{
    compat, figure, name_button, picture, remove_children, set_accessible_description, set_class,
    set_text,
};
use crate::words;

const LIT_FOR: Duration = Duration::from_millis(450);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "kit.ui")]
    pub struct Kit {
        #[template_child]
        pub upgrades: TemplateChild<gtk::Button>,
        #[template_child]
        pub badges: TemplateChild<gtk::Box>,
        #[template_child]
        pub explain: TemplateChild<gtk::Button>,
        #[template_child]
        pub tools: TemplateChild<gtk::Box>,
        #[template_child]
        pub pocket: TemplateChild<gtk::Button>,
        #[template_child]
        pub pocketed: TemplateChild<adw::Bin>,
        #[template_child]
        pub pocket_name: TemplateChild<gtk::Label>,
        #[template_child]
        pub turn: TemplateChild<gtk::Button>,
        #[template_child]
        pub turn_name: TemplateChild<gtk::Label>,
        #[template_child]
        pub turns_left: TemplateChild<gtk::Label>,
        pub(super) lamps: RefCell<Vec<Lamp>>,

        pub shown: Cell<Option<(Stock, Orientation)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Kit {
        const NAME: &str = "SpillwayKit";
        type Type = super::Kit;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("kit");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Kit {}
    impl WidgetImpl for Kit {}
    impl BoxImpl for Kit {}
}

glib::wrapper! {
    pub struct Kit(ObjectSubclass<imp::Kit>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Kit {
    pub fn update(&self, update: &Update, orientation: Orientation) {
        let (imp, scene) = (self.imp(), &update.scene);
        let Some(stock) = scene.stock else {
            return;
        };
        if update.cause.is_new_board() {
            self.show_loadout(update);
        }
        // The buttons name their keys, and a redraw may be for others.
        let is_new = imp.shown.replace(Some((stock, orientation))) != Some((stock, orientation));
        if is_new || update.cause == Cause::Redraw {
            self.show_tools(stock, orientation);
        }

        set_class(&*imp.explain, "chosen", update.hands.is_picking_to_explain);
        for reason in newly_paid(update)
            .iter()
            .flat_map(|payment| &payment.reasons)
        {
            let lamps = imp.lamps.borrow();
            lamps
                .iter()
                .filter(|lamp| lamp.modifier == reason.modifier)
                .for_each(Lamp::light);
        }
    }

    /// Under the board it is one row, and the tools go without their names.
    pub fn set_compact(&self, is_compact: bool) {
        self.set_orientation(if is_compact { Horizontal } else { Vertical });
        self.imp().pocket_name.set_visible(!is_compact);
        self.imp().turn_name.set_visible(!is_compact);
    }

    /// Says whether it has a button for the control.
    pub fn focus_button(&self, control: Control) -> bool {
        let imp = self.imp();
        match control {
            Control::Pocket => imp.pocket.grab_focus(),
            Control::TurnPiece => imp.turn.grab_focus(),
            Control::PickToExplain => imp.explain.grab_focus(),
            _ => false,
        }
    }

    fn show_loadout(&self, update: &Update) {
        let (imp, round) = (self.imp(), &update.scene.round);
        let held = round.terms().loadout;
        remove_children(&*imp.badges);
        let lamps = Vec::from_iter(held.modifiers().map(|it| Lamp::new(it, held)));
        let (upgrades, twist) = lamps.split_at(held.upgrades().count());
        upgrades
            .iter()
            .for_each(|lamp| imp.badges.append(&lamp.badge));
        (upgrades.len()..Loadout::SLOTS).for_each(|_| imp.badges.append(&picture::empty_badge()));
        twist.iter().for_each(|lamp| imp.badges.append(&lamp.badge));
        imp.lamps.replace(lamps);
        name_button(&imp.upgrades, &Control::Upgrades.title());
        set_accessible_description(&*imp.upgrades, &words::spoken_loadout(round));
    }

    fn show_tools(&self, stock: Stock, orientation: Orientation) {
        let imp = self.imp();
        imp.tools
            .set_visible(stock.has_pocket || stock.turns_left.is_some());
        imp.pocket.set_visible(stock.has_pocket);
        imp.turn.set_visible(stock.turns_left.is_some());
        let pocketed = stock.pocket.map(|piece| orientation.piece_on_screen(piece));
        let contents: gtk::Widget =
            pocketed.map_or_else(|| figure("↧").upcast(), |it| piece_picture(it).upcast());
        imp.pocketed.set_child(Some(&contents));
        let verb = if pocketed.is_some() {
            // Translators: changes the next piece for the one that was put aside. Keep it short.
            gettext("Swap")
        } else {
            Control::Pocket.title()
        };
        set_text(&imp.pocket_name, &verb);
        let turns = number(stock.turns_left.unwrap_or(0));
        let turn = words::named_value(&Control::TurnPiece.title(), &turns);
        set_text(&imp.turn_name, &Control::TurnPiece.title());
        set_text(&imp.turns_left, &format!("↻{turns}"));
        let pocket = [verb].into_iter().chain(pocketed.map(words::piece_name));
        for (button, name, control) in [
            (&imp.pocket, words::sentences(pocket), Control::Pocket),
            (&imp.turn, turn, Control::TurnPiece),
            (
                &imp.explain,
                Control::PickToExplain.title(),
                Control::Explain,
            ),
        ] {
            name_button(button, &name);
            let key = ActiveBindings::get().name_of(control);
            compat::set_tooltip(&**button, &words::named_value(&control.title(), &key));
        }
    }
}

/// The payments for the pieces that have just been joined, and for those that the water has just entered.
fn newly_paid(update: &Update) -> Vec<Payment> {
    let round = &update.scene.round;
    let entered = update.events.iter().filter_map(|event| match *event {
        Event::Entered { pos, .. } => round.payment_made_at(pos),
        _ => None,
    });
    let joined = update.joints.first().map(|_| round.payments());
    let joined = joined.into_iter().flatten().rev().take(update.joints.len());
    entered.chain(joined).collect()
}

/// A modifier's picture, which lights up when a piece sets that off.
struct Lamp {
    modifier: &'static Modifier,
    badge: gtk::DrawingArea,
    timer: Timer,
}

impl Lamp {
    fn new(modifier: &'static Modifier, held: Loadout) -> Self {
        let badge = picture::badge(modifier, held);
        compat::set_tooltip(
            &badge,
            &words::named_value(
                &words::held_name(modifier, held),
                &words::modifier_sentence(modifier),
            ),
        );
        Self {
            modifier,
            badge,
            timer: Timer::default(),
        }
    }

    fn light(&self) {
        self.badge.add_css_class("lit");
        self.timer
            .start(LIT_FOR, &self.badge, |badge| badge.remove_css_class("lit"));
    }
}
