//! What a run has left: so many pieces of each kind, and so many lives.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::game::{Piece, Tray};
use crate::i18n::number;
use crate::model::Update;
use crate::orientation::Orientation;
use crate::paint::Look;
use crate::ui::{
    compat, figure, picture, remove_children, set_accessible_name, set_class, set_text,
};
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "stock.ui")]
    pub struct StockView {
        #[template_child]
        pub kinds: TemplateChild<gtk::Box>,
        #[template_child]
        pub standing: TemplateChild<gtk::Label>,
        #[template_child]
        pub lives: TemplateChild<gtk::Label>,
        pub shown: Cell<Option<(Tray, u32, Orientation)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StockView {
        const NAME: &str = "SpillwayStockView";
        type Type = super::StockView;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("stock");
            klass.set_accessible_role(gtk::AccessibleRole::Label);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StockView {}
    impl WidgetImpl for StockView {}
    impl BoxImpl for StockView {}
}

glib::wrapper! {
    pub struct StockView(ObjectSubclass<imp::StockView>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl StockView {
    /// It is hidden where the pieces never end.
    pub fn update(&self, update: &Update, orientation: Orientation) {
        let (imp, lives) = (self.imp(), update.scene.lives);
        self.set_visible(update.scene.stock.is_some());
        let Some(stock) = update.scene.stock else {
            return;
        };
        let shown = Some((stock.left, lives, orientation));
        if imp.shown.replace(shown) == shown {
            return;
        }
        remove_children(&*imp.kinds);
        for on_screen in Piece::BASIC {
            let is_it = |piece: &Piece| orientation.piece_on_screen(*piece) == on_screen;
            let count = stock
                .left
                .kinds()
                .find(is_it)
                .map_or(0, |piece| stock.left.count(piece));
            let kind = gtk::Box::builder()
                .orientation(gtk::Orientation::Vertical)
                .halign(gtk::Align::Center)
                .build();
            kind.append(&piece_picture(on_screen));
            kind.append(&figure(&number(count)));
            set_class(&kind, "used-up", count == 0);
            imp.kinds.append(&kind);
        }

        set_text(&imp.standing, &words::pieces_left(stock.left.len()));
        imp.lives.set_label(&"♥\u{fe0e}".repeat(lives as usize));
        compat::set_tooltip(&*imp.lives, &words::lives_left(lives));
        set_accessible_name(
            self,
            &words::sentences([
                words::spoken_stock(stock, orientation),
                words::lives_left(lives),
            ]),
        );
    }
}

pub fn piece_picture(piece: Piece) -> gtk::DrawingArea {
    let picture = picture::icon(move |pen| pen.tile(Look::loose(piece)));
    picture.add_css_class("piece");
    picture
}
