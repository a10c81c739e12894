//! A puzzle's pieces: a button for each kind, with how many are left.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Piece, Scene};
use crate::i18n::{gettext, number};
use crate::orientation::Orientation;
use crate::ui::even_grid::EvenGrid;
use crate::ui::{
    activate, figure, name_button, picture, set_accessible_name, set_chosen, set_class, set_text,
};
use crate::words;

/// So many fit in two rows beside the board. More would push the goals out of view.
const MOST_LARGE_SLOTS: usize = 8;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct TrayView {
        /// In the order of [`Piece::ALL`].
        pub(super) slots: OnceCell<[Compartment; Piece::ALL.len()]>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TrayView {
        const NAME: &str = "SpillwayTrayView";
        type Type = super::TrayView;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("tray");
            klass.set_accessible_role(gtk::AccessibleRole::RadioGroup);
        }
    }

    impl ObjectImpl for TrayView {
        fn constructed(&self) {
            self.parent_constructed();
            // Translators: where a puzzle’s pieces lie until they are laid.
            set_accessible_name(&*self.obj(), &gettext("Tray"));
        }
    }

    impl WidgetImpl for TrayView {}
    impl BinImpl for TrayView {}
}

glib::wrapper! {
    pub struct TrayView(ObjectSubclass<imp::TrayView>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl TrayView {
    /// A kind keeps its place when it runs out.
    pub fn show(&self, scene: &Scene, orientation: Orientation) {
        let whole = scene.round.supply().tray();
        set_class(self, "crowded", whole.kinds().count() > MOST_LARGE_SLOTS);
        let left = scene.round.tray();
        for slot in self.slots() {
            slot.show((whole.count(slot.piece) > 0).then(|| Contents {
                on_screen: orientation.piece_on_screen(slot.piece),
                count: left.count(slot.piece),
                is_held: scene.held.is_some_and(|held| held.piece == slot.piece),
            }));
        }
    }

    /// The piece under a point, if any of its kind is left, and how it looks on the screen.
    pub fn piece_at(&self, (x, y): (f64, f64)) -> Option<(Piece, Piece)> {
        let picked = self.pick(x, y, gtk::PickFlags::DEFAULT)?;
        let is_picked =
            |slot: &&Compartment| picked == slot.button || picked.is_ancestor(&slot.button);
        let slot = self.slots().iter().find(is_picked)?;
        Some((slot.piece, slot.shown.get()?.on_screen))
    }

    /// They are made for the first puzzle, so that a race does not pay for them.
    fn slots(&self) -> &[Compartment] {
        self.imp().slots.get_or_init(|| {
            let grid: EvenGrid = glib::Object::builder()
                .property("halign", gtk::Align::Center)
                .build();
            let slots = Piece::ALL.map(Compartment::new);
            slots.iter().for_each(|slot| grid.append(&slot.button));
            self.set_child(Some(&grid));
            slots
        })
    }
}

/// Picks a piece, as the tray's buttons do.
pub fn pick_piece(widget: &impl IsA<gtk::Widget>, piece: Piece) {
    activate(
        widget,
        "win.pick-piece",
        Some(piece.symbol().to_string().into()),
    );
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Contents {
    on_screen: Piece,
    count: u32,
    is_held: bool,
}

struct Compartment {
    piece: Piece,
    button: gtk::Button,
    picture: gtk::DrawingArea,
    count: gtk::Label,
    shown: Rc<Cell<Option<Contents>>>,
}

impl Compartment {
    fn new(piece: Piece) -> Self {
        let shown: Rc<Cell<Option<Contents>>> = Rc::default();
        let drawn = shown.clone();
        let picture = picture::icon(move |pen| {
            if let Some(contents) = drawn.get() {
                pen.tray_slot(contents.on_screen, contents.count, contents.is_held);
            }
        });
        picture.add_css_class("sample");
        picture.set_halign(gtk::Align::Center);
        let count = figure("");
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        content.append(&picture);
        content.append(&count);
        let button = gtk::Button::builder()
            .accessible_role(gtk::AccessibleRole::Radio)
            .child(&content)
            .has_frame(false)
            .halign(gtk::Align::Center)
            .focus_on_click(false)
            .visible(false)
            .build();
        button.connect_clicked(move |button| pick_piece(button, piece));
        Self {
            piece,
            button,
            picture,
            count,
            shown,
        }
    }

    /// With no contents, the slot is hidden.
    fn show(&self, contents: Option<Contents>) {
        if self.shown.replace(contents) == contents {
            return;
        }
        self.button.set_visible(contents.is_some());
        let Some(contents) = contents else {
            return;
        };
        set_text(&self.count, &format!("×{}", number(contents.count)));
        self.picture.queue_draw();
        self.button.set_sensitive(contents.count > 0);
        set_chosen(&self.button, contents.is_held);
        name_button(
            &self.button,
            &words::tray_slot(contents.on_screen, contents.count),
        );
    }
}
