//! The three stars of a level, which can arrive one by one.

use std::cell::Cell;

use adw::prelude::*;
use glib::clone;
use gtk::subclass::prelude::*;

use crate::clock::{Animation, AnimationClock, Span};
use crate::game::Scenery;
use crate::ui::{picture, set_accessible_name};
use crate::words;

pub const ARRIVAL_MS: u64 = 380;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct StarRow {
        /// How many have arrived. The fraction is that of the one on its way.
        pub arrived: Cell<f64>,
        pub earned: Cell<u32>,
        pub arrival: Cell<Option<Animation>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StarRow {
        const NAME: &str = "SpillwayStarRow";
        type Type = super::StarRow;
        type ParentType = gtk::DrawingArea;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("star-row");
            klass.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for StarRow {
        fn constructed(&self) {
            self.parent_constructed();
            picture::paint_in_reading_order(
                self.obj().upcast_ref(),
                Scenery::Plain,
                clone!(
                    #[weak(rename_to = imp)]
                    self,
                    move |pen, (width, _)| {
                        let size = width / 3.0;
                        for place in [0.0, 1.0, 2.0] {
                            let arrival = (imp.arrived.get() - place).clamp(0.0, 1.0);
                            pen.at((place * size, 0.0), size, || pen.award(arrival));
                        }
                    }
                ),
            );
        }
    }

    impl WidgetImpl for StarRow {}

    impl DrawingAreaImpl for StarRow {}
}

glib::wrapper! {
    pub struct StarRow(ObjectSubclass<imp::StarRow>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StarRow {
    /// Shows the stars that were earned, or nothing where there are none.
    pub fn set_earned(&self, stars: Option<u32>) {
        self.set_visible(stars.is_some());
        set_accessible_name(self, &stars.map(words::star_count).unwrap_or_default());
        self.show_at_once(stars.unwrap_or(0));
    }

    pub fn show_at_once(&self, count: u32) {
        self.imp().earned.set(count);
        self.show_all();
    }

    pub fn show_all(&self) {
        self.imp().arrival.take();
        self.set_arrived(self.imp().earned.get().into());
    }

    /// Shows none, until each is brought in.
    pub fn hold_back(&self) {
        self.set_arrived(0.0);
    }

    /// Brings in the star that makes it `count`.
    pub fn bring_in(&self, count: u32) {
        let step = clone!(
            #[weak(rename_to = row)]
            self,
            move |time| row.set_arrived(f64::from(count) - 1.0 + time)
        );
        let arrival = AnimationClock::shared().play(Span::of(ARRIVAL_MS), step);
        self.imp().arrival.set(Some(arrival));
    }

    fn set_arrived(&self, arrived: f64) {
        self.imp().arrived.set(arrived);
        self.queue_draw();
    }
}
