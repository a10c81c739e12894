//! The land that a board lies in. It fills the window behind a page, or else the board's own widget.

use std::cell::{LazyCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::graphene;

use super::baked::{Baked, bake_aside, nothing, pixel_grid};
use super::{set_class, theme};
use crate::game::Scenery;
use crate::orientation::ScreenPos;
use crate::paint::{Metrics, Palette, Pen, PixelGrid};

/// Where a board's plot is in some widget, and its colours.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Plot {
    pub metrics: Metrics,
    pub palette: Palette,
    /// In a pause the land closes over it.
    pub is_hidden: bool,
}

impl Plot {
    /// Land with no board in it, to fill `widget`.
    pub fn open_country(widget: &gtk::Widget, scenery: Scenery) -> Self {
        Self {
            metrics: Metrics::fit((10, 7), widget.width(), widget.height()),
            palette: theme::palette().in_scenery(scenery),
            is_hidden: true,
        }
    }

    /// The same in the coordinates of `other`.
    pub fn moved(
        mut self,
        from: &impl IsA<gtk::Widget>,
        other: &impl IsA<gtk::Widget>,
    ) -> Option<Self> {
        let corner = from.compute_point(other, &graphene::Point::zero())?;
        self.metrics.origin.0 += corner.x().round() as i32;
        self.metrics.origin.1 += corner.y().round() as i32;
        Some(self)
    }

    /// Fills a widget of this size.
    fn paint_land(self, pen: Pen, (width, height): (f64, f64)) {
        let metrics = self.metrics;
        let (corner, cell) = (metrics.corner(ScreenPos::default()), metrics.cell.into());
        let area = [-corner.0, -corner.1, width, height].map(|length| length / cell);
        pen.at(corner, cell, || {
            if self.is_hidden {
                pen.land(area, &[])
            } else {
                pen.land_round_plot(area, (metrics.columns.into(), metrics.rows.into()))
            }
        })
    }
}

#[derive(Default)]
pub struct LandPicture(Baked<(Plot, PixelGrid, [i32; 2])>);

impl LandPicture {
    /// Draws land round `plot` to the edges of `widget`, and over it what `draw_rest` draws.
    pub fn draw(
        &self,
        snapshot: &gtk::Snapshot,
        widget: &impl IsA<gtk::Widget>,
        plot: Plot,
        draw_rest: impl Fn(&gtk::Snapshot),
    ) {
        let (grid, size) = (pixel_grid(widget), [widget.width(), widget.height()]);
        let rest = LazyCell::new(|| {
            let rest = gtk::Snapshot::new();
            draw_rest(&rest);
            rest.to_node().unwrap_or_else(nothing)
        });
        snapshot.append_node(self.0.get((plot, grid, size), || {
            let [width, height] = size.map(f64::from);
            let draw = |pen: Pen| plot.paint_land(pen, (width, height));
            bake_aside(grid, [0.0, 0.0, width, height], &plot.palette, draw, || {
                LazyCell::force(&rest);
            })
        }));
        snapshot.append_node(&*rest);
    }

    pub fn forget(&self) {
        self.0.forget();
    }
}

/// Says where the plot is in a given widget.
type PlotFinder = Box<dyn Fn(&gtk::Widget) -> Option<Plot>>;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Landscape {
        pub picture: LandPicture,
        pub(super) find_plot: RefCell<Option<PlotFinder>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Landscape {
        const NAME: &str = "SpillwayLandscape";
        type Type = super::Landscape;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("landscape");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Landscape {}

    impl WidgetImpl for Landscape {
        /// GTK calls this whenever anything in it has changed, so it follows the plot by itself.
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let landscape = self.obj();
            match (self.find_plot.borrow().as_ref()).and_then(|find| find(landscape.upcast_ref())) {
                Some(plot) => (self.picture).draw(snapshot, &*landscape, plot, |page| {
                    self.parent_snapshot(page)
                }),
                None => {
                    self.picture.forget();
                    self.parent_snapshot(snapshot)
                }
            }
        }
    }

    impl BinImpl for Landscape {}
}

glib::wrapper! {
    pub struct Landscape(ObjectSubclass<imp::Landscape>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Landscape {
    /// Lies round whatever plot is found from now on. With none, it leaves the window plain.
    pub fn follow(&self, find_plot: impl Fn(&gtk::Widget) -> Option<Plot> + 'static) {
        set_class(self, "outdoors", find_plot(self.upcast_ref()).is_some());
        self.imp().find_plot.replace(Some(Box::new(find_plot)));
        self.queue_draw();
    }
}
