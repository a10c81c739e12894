//! The still board: the frame, and an image for each cell at the screen's real scale.
//!
//! GTK repaints only the render nodes that differ from the last frame's. So each cell keeps its
//! node until it changes, and laying a piece repaints that cell and not the board.

use std::cell::{Cell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{graphene, gsk};

use crate::game::Board;
use crate::orientation::Orientation;
use crate::paint::{Colour, Look, Metrics, Palette, Patch, Pen, PixelGrid, TileImages};
use crate::signal;
use crate::ui::{compat, theme};

/// What has been painted for one size, scale and palette.
struct Painted {
    grid: PixelGrid,
    frame: Vec<gsk::RenderNode>,
    images: TileImages<compat::Image>,
    cells: Vec<Option<(Look, gsk::RenderNode)>>,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct StaticBoard {
        pub board: RefCell<Option<Board>>,
        pub orientation: Cell<Orientation>,
        /// Row by row, as on the screen.
        pub looks: RefCell<Vec<Look>>,
        pub palette: Cell<Palette>,
        pub metrics: Cell<Metrics>,
        pub(super) painted: RefCell<Option<Painted>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StaticBoard {
        const NAME: &str = "SpillwayStaticBoard";
        type Type = super::StaticBoard;
        type ParentType = gtk::DrawingArea;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for StaticBoard {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_draw_func(|area, cr, _, _| {
                if let Some(imp) = area.downcast_ref().map(super::StaticBoard::imp)
                    && let Some(board) = &*imp.board.borrow()
                {
                    Pen::new(cr, &imp.palette.get()).frame(
                        board,
                        imp.orientation.get(),
                        imp.metrics.get(),
                    );
                }
            });
        }
    }

    impl WidgetImpl for StaticBoard {
        /// GTK keeps the picture of a widget that has only moved, though the pixels now lie otherwise.
        fn realize(&self) {
            self.parent_realize();
            let board = self.obj();
            if let Some(surface) = board.native().and_then(|native| native.surface()) {
                for change in ["layout", "notify::scale"] {
                    signal::watch(&*board, &surface, change, |board| board.follow_pixels());
                }
            }
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let grid = self.obj().pixel_grid();
            let reusable = self.painted.take().filter(|painted| painted.grid == grid);
            let mut painted = reusable.unwrap_or_else(|| {
                let frame = gtk::Snapshot::new();
                self.parent_snapshot(&frame);
                Painted {
                    grid,
                    frame: frame
                        .to_node()
                        .map(|node| in_strips(&node, self.metrics.get(), grid))
                        .unwrap_or_default(),
                    images: TileImages::new(self.palette.get(), compat::Image::new),
                    cells: Vec::new(),
                }
            });
            painted.update(self.metrics.get(), &self.looks.borrow());
            let cells = painted.cells.iter().flatten().map(|(_, node)| node);
            for node in painted.frame.iter().chain(cells) {
                snapshot.append_node(node);
            }
            self.painted.replace(Some(painted));
        }
    }

    impl DrawingAreaImpl for StaticBoard {}
}

glib::wrapper! {
    pub struct StaticBoard(ObjectSubclass<imp::StaticBoard>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for StaticBoard {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl StaticBoard {
    /// Starts over with another board or palette.
    pub fn reset(&self, board: &Board, orientation: Orientation, palette: Palette) {
        let imp = self.imp();
        imp.board.replace(Some(board.clone()));
        imp.orientation.set(orientation);
        imp.palette.set(palette);
        imp.painted.take();
        self.queue_draw();
    }

    pub fn set_metrics(&self, metrics: Metrics) {
        if self.imp().metrics.replace(metrics) != metrics {
            self.imp().painted.take();
            self.queue_draw();
        }
    }

    pub fn show_looks(&self, looks: Vec<Look>) {
        if *self.imp().looks.borrow() != looks {
            self.imp().looks.replace(looks);
            self.queue_draw();
        }
    }

    fn follow_pixels(&self) {
        let painted = self.imp().painted.borrow();
        if painted
            .as_ref()
            .is_some_and(|painted| painted.grid != self.pixel_grid())
        {
            self.queue_draw();
        }
    }

    fn pixel_grid(&self) -> PixelGrid {
        let on_surface = || {
            let native = self.native()?;
            let shadow = native.surface_transform();
            let corner = graphene::Point::zero();
            let corner = self.compute_point(&native, &corner)?;
            let origin = (
                shadow.0 + f64::from(corner.x()),
                shadow.1 + f64::from(corner.y()),
            );
            Some(PixelGrid::new(compat::scale(&native.surface()?), origin))
        };
        on_surface().unwrap_or(PixelGrid::new(1.0, (0.0, 0.0)))
    }
}

/// A wash of colour in the shape of the frame.
pub fn over_frame(metrics: Metrics, colour: Colour) -> gsk::RenderNode {
    let (left, top) = metrics.origin;
    let [x, y, width, height, thickness, cell] = [
        left,
        top,
        metrics.width(),
        metrics.height(),
        metrics.frame(),
        metrics.cell,
    ]
    .map(|length| length as f32);
    let outline = gsk::RoundedRect::from_rect(
        graphene::Rect::new(x, y, width, height),
        thickness + 0.05 * cell,
    );
    gsk::BorderNode::new(&outline, &[thickness; 4], &[theme::rgba(colour); 4]).upcast()
}

/// The frame as its four sides, so that repainting a cell does not go over the frame too.
fn in_strips(frame: &gsk::RenderNode, metrics: Metrics, grid: PixelGrid) -> Vec<gsk::RenderNode> {
    // A little under the cells, whose edges may have moved to meet a pixel.
    let thickness = metrics.frame() + 1;
    let (left, top) = metrics.origin;
    let width = metrics.width();
    let height = metrics.height();
    let between = height - 2 * thickness;
    let strips = [
        [left, top, width, thickness],
        [left, top + height - thickness, width, thickness],
        [left, top + thickness, thickness, between],
        [
            left + width - thickness,
            top + thickness,
            thickness,
            between,
        ],
    ];
    // Two strips that shared a pixel would each half cover it, and leave a line.
    let strip = |bounds: [i32; 4]| {
        let patch = grid.snap(bounds.map(f64::from));
        gsk::ClipNode::new(frame, &bounds_of(patch)).upcast()
    };
    strips.map(strip).into()
}

fn bounds_of(patch: Patch) -> graphene::Rect {
    let [x, y, width, height] = patch.bounds.map(|length| length as f32);
    graphene::Rect::new(x, y, width, height)
}

impl Painted {
    fn update(&mut self, metrics: Metrics, looks: &[Look]) {
        self.cells.resize(looks.len(), None);
        for ((cell, &look), pos) in self.cells.iter_mut().zip(looks).zip(metrics.positions()) {
            if cell.as_ref().is_none_or(|(painted, _)| *painted != look) {
                let patch = self.grid.patch(metrics, pos);
                let image = self.images.get(look, patch.pixels);
                *cell = image.map(|image| (look, image.node(&bounds_of(patch))));
            }
        }
    }
}
