//! Pictures that are painted once, on the screen's own pixels, and then only copied.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::{graphene, gsk};

use super::compat;
use crate::paint::{Area, Palette, Patch, Pen, PixelGrid};

/// A picture, which is kept for as long as what it shows stays the same.
pub struct Baked<Key>(RefCell<Option<(Key, gsk::RenderNode)>>);

impl<Key> Default for Baked<Key> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<Key: PartialEq + Copy> Baked<Key> {
    pub fn get(&self, key: Key, paint: impl FnOnce() -> gsk::RenderNode) -> gsk::RenderNode {
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(shown, _)| *shown != key);
        kept.get_or_insert_with(|| (key, paint())).1.clone()
    }

    pub fn forget(&self) {
        self.0.take();
    }
}

/// `draw` works in the widget's coordinates.
pub fn bake(
    grid: PixelGrid,
    bounds: Area,
    palette: &Palette,
    draw: impl FnOnce(Pen),
) -> gsk::RenderNode {
    let patch = grid.snap(bounds);
    node_of(patch, patch.paint(palette, draw))
}

/// The same on another core, while this one does `meanwhile`.
pub fn bake_aside(
    grid: PixelGrid,
    bounds: Area,
    palette: &Palette,
    draw: impl FnOnce(Pen) + Send,
    meanwhile: impl FnOnce(),
) -> gsk::RenderNode {
    let patch = grid.snap(bounds);
    let pixels = std::thread::scope(|scope| {
        let painter = scope.spawn(|| patch.paint(palette, draw)?.take_data().ok());
        meanwhile();
        painter.join().ok().flatten()
    });
    node_of(patch, pixels.map(cairo::ImageSurfaceDataOwned::into_inner))
}

fn node_of(patch: Patch, image: Option<cairo::ImageSurface>) -> gsk::RenderNode {
    (image.and_then(compat::Image::new)).map_or_else(nothing, |it| it.node(&bounds_of(patch)))
}

pub fn nothing() -> gsk::RenderNode {
    gsk::ContainerNode::new(&[]).upcast()
}

pub fn bounds_of(patch: Patch) -> graphene::Rect {
    let [x, y, width, height] = patch.bounds.map(|length| length as f32);
    graphene::Rect::new(x, y, width, height)
}

pub fn pixel_grid(widget: &impl IsA<gtk::Widget>) -> PixelGrid {
    let on_surface = || {
        let native = widget.native()?;
        let shadow = native.surface_transform();
        let corner = widget.compute_point(&native, &graphene::Point::zero())?;
        let origin = (
            shadow.0 + f64::from(corner.x()),
            shadow.1 + f64::from(corner.y()),
        );
        Some(PixelGrid::new(compat::scale(&native.surface()?), origin))
    };
    on_surface().unwrap_or(PixelGrid::new(1.0, (0.0, 0.0)))
}
