//! A painted image, in the form that this GTK shows most cheaply.

use gtk::prelude::*;
use gtk::{gdk, graphene, gsk};

pub enum Image {
    /// A GPU renderer uploads a texture once, and keeps it.
    Texture(gdk::MemoryTexture),
    /// GTK 4.8's software renderer would copy every texture in every frame.
    Cairo(cairo::ImageSurface),
}

impl Image {
    pub fn new(surface: cairo::ImageSurface) -> Option<Self> {
        if gtk::minor_version() < 14 {
            Some(Self::Cairo(surface))
        } else {
            texture_from(surface).map(Self::Texture)
        }
    }

    pub fn node(&self, bounds: &graphene::Rect) -> gsk::RenderNode {
        match self {
            Self::Texture(texture) => gsk::TextureNode::new(texture, bounds).upcast(),
            Self::Cairo(surface) => cairo_node(surface, bounds).upcast(),
        }
    }
}

fn texture_from(surface: cairo::ImageSurface) -> Option<gdk::MemoryTexture> {
    let width = surface.width();
    let height = surface.height();
    let stride = surface.stride() as usize;
    let pixels = glib::Bytes::from_owned(surface.take_data().ok()?.to_vec());
    // cairo's pixels are 32-bit words, in the machine's byte order.
    let format = if cfg!(target_endian = "little") {
        gdk::MemoryFormat::B8g8r8a8Premultiplied
    } else {
        gdk::MemoryFormat::A8r8g8b8Premultiplied
    };
    Some(gdk::MemoryTexture::new(
        width, height, format, &pixels, stride,
    ))
}

fn cairo_node(surface: &cairo::ImageSurface, bounds: &graphene::Rect) -> gsk::CairoNode {
    let node = gsk::CairoNode::new(bounds);
    let cr = node.draw_context();
    cr.translate(bounds.x().into(), bounds.y().into());
    cr.scale(
        f64::from(bounds.width()) / f64::from(surface.width()),
        f64::from(bounds.height()) / f64::from(surface.height()),
    );
    let _ = cr.set_source_surface(surface, 0.0, 0.0);
    let _ = cr.paint();
    node
}
