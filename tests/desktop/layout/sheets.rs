//! Contact sheets: every state of the screen side by side, for a person to look over.

use std::collections::BTreeMap;
use std::path::PathBuf;

use adw::ColorScheme;
use gtk::prelude::*;
use gtk::{gdk, gsk};

const SHEET_WIDTH: i32 = 2000;
/// At most. Any more pictures go on another sheet, so that each can be read without zooming.
const SHEET_HEIGHT: i32 = 1650;
const GAP: i32 = 6;

pub struct Sheets {
    folder: PathBuf,
    pictures: BTreeMap<String, Vec<cairo::ImageSurface>>,
}

impl Sheets {
    pub fn new(folder: PathBuf) -> Self {
        std::fs::create_dir_all(&folder).unwrap();
        Self {
            folder,
            pictures: BTreeMap::new(),
        }
    }

    /// The style moves nothing, so it is enough to see both in one language and size of text.
    pub fn styles_for(view: &str) -> &'static [(&'static str, ColorScheme)] {
        const STYLES: &[(&str, ColorScheme)] = &[
            ("light", ColorScheme::ForceLight),
            ("dark", ColorScheme::ForceDark),
        ];
        let wants_both = language() == "en" && view.ends_with("normal");
        &STYLES[..1 + usize::from(wants_both)]
    }

    /// Adds a drawing of the window to a sheet.
    pub fn add(&mut self, sheet: &str, window: &gtk::ApplicationWindow, drawing: &gsk::RenderNode) {
        let across = if window.width() > window.height() {
            3
        } else {
            5
        };
        let width = SHEET_WIDTH / across - GAP;
        let scale = f64::from(width) / f64::from(window.width());
        let height = (f64::from(window.height()) * scale) as i32;
        let picture = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height).unwrap();
        let cr = cairo::Context::new(&picture).unwrap();
        cr.scale(scale, scale);
        // Drawn at full size first, as tiles that are shrunk one by one leave seams.
        cr.set_source_surface(full_size(window, drawing), 0.0, 0.0)
            .unwrap();
        cr.paint().unwrap();
        self.pictures.entry(sheet.into()).or_default().push(picture);
    }

    pub fn write(&self) {
        for (name, pictures) in &self.pictures {
            let step = (pictures[0].width() + GAP, pictures[0].height() + GAP);
            let on_a_sheet = SHEET_WIDTH / step.0 * (SHEET_HEIGHT / step.1).max(1);
            for (number, pictures) in (1..).zip(pictures.chunks(on_a_sheet as usize)) {
                let file = format!("{}-{name}-{number:02}.png", language());
                (sheet(pictures, step).save_to_png(self.folder.join(file))).unwrap();
            }
        }
    }
}

fn sheet(pictures: &[cairo::ImageSurface], step: (i32, i32)) -> gdk::MemoryTexture {
    let across = SHEET_WIDTH / step.0;
    let height = pictures.len().div_ceil(across as usize) as i32 * step.1;
    let format = cairo::Format::ARgb32;
    let mut sheet = cairo::ImageSurface::create(format, SHEET_WIDTH, height).unwrap();
    let cr = cairo::Context::new(&sheet).unwrap();
    cr.set_source_rgb(0.5, 0.5, 0.5);
    cr.paint().unwrap();
    for (index, picture) in (0..).zip(pictures) {
        let (x, y) = (index % across * step.0, index / across * step.1);
        cr.set_source_surface(picture, x.into(), y.into()).unwrap();
        cr.paint().unwrap();
    }
    drop(cr);
    let stride = sheet.stride() as usize;
    let bytes = glib::Bytes::from(&*sheet.data().unwrap());
    let format = gdk::MemoryFormat::B8g8r8a8Premultiplied;
    gdk::MemoryTexture::new(SHEET_WIDTH, height, format, &bytes, stride)
}

fn language() -> String {
    std::env::var("LANGUAGE").unwrap()
}

fn full_size(window: &gtk::ApplicationWindow, drawing: &gsk::RenderNode) -> cairo::ImageSurface {
    let (width, height) = (window.width(), window.height());
    let picture = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height).unwrap();
    drawing.draw(&cairo::Context::new(&picture).unwrap());
    picture
}
