//! The still board: its land, the green, any flood, the gaps, and an image for each cell.
//!
//! GTK repaints only the render nodes that differ from the last frame's, and pairs them by their order.
//! So each cell has a node in each layer, and keeps it until it changes.

use std::cell::{Cell, RefCell};

use gtk::gsk;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::effect::Canvas;
use crate::game::Board;
use crate::orientation::ScreenPos;
use crate::paint::{FLOOD_REACH, Flood, Green, Look, Pen, PixelGrid, Tableau, TileImages};
use crate::signal;
use crate::ui::baked::{Baked, bake, bounds_of, nothing, pixel_grid};
use crate::ui::compat;
use crate::ui::landscape::LandPicture;
use crate::ui::picture_layer::Spot;

/// What has been painted for one size, scale and palette.
struct Painted {
    grid: PixelGrid,
    gaps: gsk::RenderNode,
    images: TileImages<compat::Image>,
    greens: Vec<Baked<Option<Green>>>,
    flood: Baked<Option<Flood>>,
    cells: Vec<Baked<Look>>,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct StaticBoard {
        pub board: RefCell<Option<Board>>,
        pub canvas: Cell<Canvas>,
        pub tableau: RefCell<Tableau>,
        /// Whether the window paints the land for it.
        pub is_outdoors: Cell<bool>,
        pub land: LandPicture,
        /// Whether it was left blank for being out of view.
        pub is_put_off: Cell<bool>,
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
                    let canvas = imp.canvas.get();
                    Pen::new(cr, &canvas.palette).gaps(board, canvas.orientation, canvas.metrics);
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
                for change in ["layout", "notify::scale", "notify::scale-factor"] {
                    signal::watch(&*board, &surface, change, |board| board.follow_pixels());
                }
            }
            if let Some(scrolled) = board.scroller().map(|it| it.vadjustment()) {
                for change in ["changed", "value-changed"] {
                    signal::watch(&*board, &scrolled, change, |board| board.follow_scrolling());
                }
            }
        }

        /// The images of a page that is out of view would only take memory.
        fn unmap(&self) {
            self.painted.take();
            self.land.forget();
            self.parent_unmap();
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            // Of the 39 on the page of puzzles, a quarter are in view.
            let is_put_off = self.painted.borrow().is_none() && self.obj().is_scrolled_away();
            self.is_put_off.set(is_put_off);
            if is_put_off || self.board.borrow().is_none() {
                return;
            }
            if self.is_outdoors.get() {
                return self.draw_tableau(snapshot);
            }
            let plot = self.canvas.get().plot();
            (self.land).draw(snapshot, &*self.obj(), plot, |it| self.draw_tableau(it));
        }
    }

    impl StaticBoard {
        fn draw_tableau(&self, snapshot: &gtk::Snapshot) {
            let (grid, canvas) = (pixel_grid(&*self.obj()), self.canvas.get());
            let reusable = self.painted.take().filter(|painted| painted.grid == grid);
            let mut painted = reusable.unwrap_or_else(|| {
                let gaps = gtk::Snapshot::new();
                if (self.board.borrow().as_ref()).is_some_and(|it| *it.gaps() != Default::default())
                {
                    self.parent_snapshot(&gaps);
                }
                Painted {
                    grid,
                    gaps: gaps.to_node().unwrap_or_else(nothing),
                    images: TileImages::new(
                        canvas.palette,
                        |pen, look| pen.cell(look),
                        compat::Image::new,
                    ),
                    greens: Vec::new(),
                    flood: Baked::default(),
                    cells: Vec::new(),
                }
            });
            painted.draw(snapshot, canvas, &self.tableau.borrow());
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
    /// Starts over with another board.
    pub fn reset(&self, board: &Board) {
        self.imp().board.replace(Some(board.clone()));
        self.imp().painted.take();
        self.queue_draw();
    }

    pub fn set_canvas(&self, canvas: Canvas) {
        if self.imp().canvas.replace(canvas) != canvas {
            self.imp().painted.take();
            self.queue_draw();
        }
    }

    pub fn leave_land_to_window(&self) {
        self.imp().is_outdoors.set(true);
    }

    pub fn show(&self, tableau: Tableau) {
        if *self.imp().tableau.borrow() != tableau {
            self.imp().tableau.replace(tableau);
            self.queue_draw();
        }
    }

    fn scroller(&self) -> Option<gtk::ScrolledWindow> {
        self.ancestor(gtk::ScrolledWindow::static_type())
            .and_downcast()
    }

    fn is_scrolled_away(&self) -> bool {
        self.scroller().is_some_and(|scroller| {
            let is_away = |at: gtk::graphene::Rect| {
                at.y() > scroller.height() as f32 || at.y() + at.height() < 0.0
            };
            self.compute_bounds(&scroller).is_some_and(is_away)
        })
    }

    /// GTK would only move its blank picture.
    fn follow_scrolling(&self) {
        if self.imp().is_put_off.get() {
            self.queue_draw();
        }
    }

    fn follow_pixels(&self) {
        let painted = self.imp().painted.borrow();
        if (painted.as_ref()).is_some_and(|painted| painted.grid != pixel_grid(self)) {
            self.queue_draw();
        }
    }
}

impl Painted {
    fn draw(&mut self, snapshot: &gtk::Snapshot, canvas: Canvas, tableau: &Tableau) {
        let (
            grid,
            Canvas {
                metrics, palette, ..
            },
        ) = (self.grid, canvas);
        let cell = f64::from(metrics.cell);
        self.greens.resize_with(tableau.looks.len(), Baked::default);
        self.cells.resize_with(tableau.looks.len(), Baked::default);

        for ((baked, green), pos) in self
            .greens
            .iter()
            .zip(tableau.greens())
            .zip(metrics.positions())
        {
            let paint = |green: Green| {
                let ((x, y), [left, top, right, bottom]) =
                    (metrics.corner(pos), green.overhang().map(|it| it * cell));
                let bounds = [x - left, y - top, left + cell + right, top + cell + bottom];
                bake(grid, bounds, &palette, |pen| {
                    pen.at(metrics.corner(ScreenPos::default()), cell, || {
                        pen.green(green)
                    })
                })
            };
            snapshot.append_node(baked.get(green, || green.map_or_else(nothing, paint)));
        }
        let paint = |flood: Flood| {
            Spot::of_cell(metrics, flood.from).paint(FLOOD_REACH, &palette, |pen| {
                pen.flood(flood.side, flood.spread)
            })
        };
        snapshot.append_node(
            (self.flood).get(tableau.flood, || tableau.flood.map_or_else(nothing, paint)),
        );
        snapshot.append_node(&self.gaps);
        for ((baked, &look), pos) in self
            .cells
            .iter()
            .zip(&tableau.looks)
            .zip(metrics.positions())
        {
            snapshot.append_node(baked.get(look, || {
                let patch = grid.patch(metrics, pos);
                let image = self.images.get(look, patch.pixels);
                image.map_or_else(nothing, |image| image.node(&bounds_of(patch)))
            }));
        }
    }
}
