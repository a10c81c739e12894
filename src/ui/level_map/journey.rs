//! The campaign's ending: the view follows the water down the whole map, and over the spillway.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{graphene, gsk};

use super::land::{area_of, paint_land, zone_of};
use super::route::{Shape, way_to_dam};
use crate::game::{Pos, Scenery, Step, Tile, campaign};
use crate::paint::{DAM_AREA, Flow, Look, Palette, PixelGrid, TileImages};
use crate::ui::baked::{Baked, bake, bounds_of, pixel_grid};
use crate::ui::picture_layer::Spot;
use crate::ui::{compat, theme};

pub const LENGTH_MS: u64 = 15_000;
/// The share of that which the water takes to come to the dam.
const ARRIVAL: f64 = 0.66;
/// The chapters, and the dam's valley after them.
const BANDS: usize = campaign::CHAPTERS as usize + 1;
/// In a wider window the dam is to one side, and leaves the other for words.
const WIDTH_FOR_WIDE_MAP: i32 = 700;

/// The map, as it fits the widget.
#[derive(Clone, Copy, PartialEq)]
struct View {
    shape: Shape,
    palette: Palette,
    grid: PixelGrid,
    size: (f64, f64),
    /// In pixels, as is the margin on either side of the map.
    cell: f64,
    margin: f64,
}

/// One chapter's part of the way.
struct Band {
    top: f64,
    rows: f64,
    /// How many steps the bands above it have.
    start: f64,
    steps: Vec<(Step, Tile)>,
}

#[derive(Default)]
struct BandPictures {
    land: Baked<View>,
    pieces: RefCell<Option<(View, TileImages<compat::Image>)>>,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Journey {
        /// From 0 to 1.
        pub time: Cell<f64>,
        pub(super) pictures: [BandPictures; BANDS],
        pub(super) overflow: Baked<(View, f64)>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Journey {
        const NAME: &str = "SpillwayJourney";
        type Type = super::Journey;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Journey {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_overflow(gtk::Overflow::Hidden);
            theme::watch(&*self.obj(), WidgetExt::queue_draw);
        }
    }

    impl WidgetImpl for Journey {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            self.obj().draw(snapshot);
            self.parent_snapshot(snapshot);
        }
    }

    impl BinImpl for Journey {}
}

glib::wrapper! {
    /// Its child lies over it.
    pub struct Journey(ObjectSubclass<imp::Journey>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Journey {
    pub fn show(&self, time: f64) {
        self.imp().time.set(time);
        self.queue_draw();
    }

    fn view(&self) -> View {
        let size = (f64::from(self.width()), f64::from(self.height()));
        let is_wide = self.width() >= WIDTH_FOR_WIDE_MAP && size.0 > size.1;
        let shape = if is_wide { Shape::Wide } else { Shape::Narrow };
        let columns = shape.route().columns as f64;
        // Under a narrow map's dam there must be room for the words.
        let rows = if is_wide { 11.0 } else { 17.0 };
        let cell = (size.0 / columns).min(size.1 / rows).floor().max(1.0);
        let margin = ((size.0 - cell * columns) / 2.0).floor();
        View {
            shape,
            palette: theme::palette(),
            grid: pixel_grid(self),
            size,
            cell,
            margin,
        }
    }

    fn draw(&self, snapshot: &gtk::Snapshot) {
        let (view, time) = (self.view(), self.imp().time.get());
        let bands = view.bands();
        let valley = &bands[BANDS - 1];
        let travelled = (time / ARRIVAL).min(1.0);
        let filled = travelled * (valley.start + valley.steps.len() as f64);
        // The view keeps the water's band in its middle, and comes to rest on the dam.
        let band = &bands[bands.partition_point(|band| band.start <= filled).max(1) - 1];
        let rows = band
            .rows
            .min(valley.top + 0.45 * view.rows_in_view() - band.top);
        let depth = band.top + rows * (filled - band.start) / band.steps.len() as f64;
        let last = valley.top - 1.0;
        let scroll = (view.cell * (depth - 0.45 * view.rows_in_view()).clamp(0.0, last)).round();

        snapshot.save();
        if self.direction() == gtk::TextDirection::Rtl {
            snapshot.translate(&graphene::Point::new(view.size.0 as f32, 0.0));
            snapshot.scale(-1.0, 1.0);
        }
        for (index, (band, pictures)) in bands.iter().zip(&self.imp().pictures).enumerate() {
            let top = band.top * view.cell - scroll;
            if top >= view.size.1 || top + band.rows * view.cell <= 0.0 {
                pictures.land.forget();
                pictures.pieces.take();
                continue;
            }
            snapshot.save();
            snapshot.translate(&graphene::Point::new(0.0, top as f32));
            snapshot.append_node(pictures.land.get(view, || view.land(index, band)));
            if index + 1 == BANDS {
                let time = ((time - ARRIVAL) / (1.0 - ARRIVAL)).max(0.0);
                snapshot.append_node(
                    (self.imp().overflow).get((view, time), || view.overflow(band, time)),
                );
            }
            view.draw_pipe(
                snapshot,
                index,
                band,
                pictures,
                (filled - band.start).clamp(0.0, band.steps.len() as f64),
            );
            snapshot.restore();
        }
        snapshot.restore();
    }
}

impl View {
    fn rows_in_view(self) -> f64 {
        self.size.1 / self.cell
    }

    fn palette_of(self, band: usize) -> Palette {
        self.palette.in_scenery(if band + 1 < BANDS {
            Scenery::of_chapter(band as u32)
        } else {
            Scenery::Meadows
        })
    }

    fn bands(self) -> Vec<Band> {
        let rows = self.shape.route().chapters.iter().map(|it| it.rows as f64);
        let mut bands: Vec<Band> = Vec::new();
        for (steps, rows) in way_to_dam(self.shape)
            .into_iter()
            .zip(rows.chain([self.rows_in_view().ceil()]))
        {
            let (top, start) = bands.last().map_or((0.0, 0.0), |it| {
                (it.top + it.rows, it.start + it.steps.len() as f64)
            });
            bands.push(Band {
                top,
                rows,
                start,
                steps,
            });
        }
        bands
    }

    /// The middle of the top of the lake, in the valley's cells.
    fn dam_at(band: &Band) -> (f64, f64) {
        let last = band
            .steps
            .last()
            .map(|(step, _)| step.pos)
            .unwrap_or_default();
        (last.column as f64 + 0.5, last.row as f64 + 0.7)
    }

    fn land(self, index: usize, band: &Band) -> gsk::RenderNode {
        let (palette, dam) = (self.palette_of(index), Self::dam_at(band));
        let is_valley = index + 1 == BANDS;
        let mut clearings = Vec::from_iter(
            band.steps
                .iter()
                .map(|(step, _)| area_of(zone_of(step.pos))),
        );
        let [left, top, width, height] = DAM_AREA;
        clearings.extend(is_valley.then_some([
            dam.0 + left + 0.8,
            dam.1 + top,
            width - 1.6,
            height,
        ]));
        bake(
            self.grid,
            [0.0, 0.0, self.size.0, band.rows * self.cell],
            &palette,
            |pen| {
                pen.at((self.margin, 0.0), self.cell, || {
                    paint_land(
                        pen,
                        palette,
                        (self.shape, index),
                        self.margin / self.cell + 1.0,
                        (band.rows, clearings),
                    );
                    if is_valley {
                        pen.at(dam, 1.0, || pen.dry_dam());
                    }
                })
            },
        )
    }

    fn overflow(self, band: &Band, time: f64) -> gsk::RenderNode {
        let (x, y) = Self::dam_at(band);
        let origin = (self.margin + x * self.cell, y * self.cell);
        let [left, top, width, height] = DAM_AREA.map(|length| length * self.cell);
        let bounds = [
            origin.0 + left,
            origin.1 + top,
            width,
            height.min(self.size.1 - self.cell - origin.1 - top),
        ];
        bake(self.grid, bounds, &self.palette_of(BANDS - 1), |pen| {
            pen.at(origin, self.cell, || pen.overflow(time))
        })
    }

    fn draw_pipe(
        self,
        snapshot: &gtk::Snapshot,
        index: usize,
        band: &Band,
        pictures: &BandPictures,
        filled: f64,
    ) {
        let palette = self.palette_of(index);
        let corner = |pos: Pos| {
            (
                self.margin + pos.column as f64 * self.cell,
                pos.row as f64 * self.cell,
            )
        };
        let mut pieces = pictures.pieces.borrow_mut();
        pieces.take_if(|(view, _)| *view != self);
        let fresh = || {
            (
                self,
                TileImages::new(
                    palette,
                    |pen, look| pen.cell_of_map(look),
                    compat::Image::new,
                ),
            )
        };
        let (_, images) = pieces.get_or_insert_with(fresh);
        for (pos, look) in Look::of_pipeline(&band.steps, filled) {
            let patch = self
                .grid
                .snap([corner(pos).0, corner(pos).1, self.cell, self.cell]);
            (images.get(look, patch.pixels))
                .inspect(|image| snapshot.append_node(image.node(&bounds_of(patch))));
        }
        if let Some(flow) = Flow::of_pipeline(&band.steps, filled) {
            let spot = Spot {
                corner: corner(flow.step().pos),
                size: self.cell,
            };
            snapshot.append_node(spot.paint(flow.overhang(), &palette, |pen| pen.flow(flow)));
        }
    }
}
