//! The three stars of a level, which can arrive one by one.

use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use glib::clone;
use gtk::subclass::prelude::*;

use crate::game::Scenery;
use crate::ui::{picture, set_accessible_name};
use crate::words;

pub const ARRIVAL_MS: u32 = 380;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct StarRow {
        /// How many have arrived. The fraction is that of the one on its way.
        pub arrived: Cell<f64>,
        pub arrival: OnceCell<adw::TimedAnimation>,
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
        self.imp().arrival.get().inspect(|arrival| arrival.reset());
        self.set_arrived(count.into());
    }

    /// Brings in the star that makes it `count`.
    pub fn bring_in(&self, count: u32) {
        let arrival = self.imp().arrival.get_or_init(|| {
            let target = adw::CallbackAnimationTarget::new(clone!(
                #[weak(rename_to = row)]
                self,
                move |arrived| row.set_arrived(arrived)
            ));
            let arrival = adw::TimedAnimation::new(self, 0.0, 0.0, ARRIVAL_MS, target);
            arrival.set_easing(adw::Easing::Linear);
            arrival
        });
        arrival.set_value_from(f64::from(count) - 1.0);
        arrival.set_value_to(count.into());
        arrival.play();
    }

    fn set_arrived(&self, arrived: f64) {
        self.imp().arrived.set(arrived);
        self.queue_draw();
    }
}
