//! What the toolkit costs by itself: an empty window of the game's size.

use std::cell::Cell;
use std::time::Duration;

use adw::prelude::*;

/// That of the Arcade board in the default window, in pixels.
pub const CELL: i32 = 60;

/// With `frame_ms`, it repaints one cell that often.
pub fn show(frame_ms: Option<u64>) {
    let app = adw::Application::new(Some("io.github.spillway_game.Floor"), Default::default());
    app.connect_activate(move |app| {
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        content.append(&adw::HeaderBar::new());
        frame_ms.inspect(|ms| content.append(&changing_cell(Duration::from_millis(*ms))));
        let window = adw::ApplicationWindow::builder()
            .application(app)
            .content(&content);
        window
            .default_width(980)
            .default_height(660)
            .build()
            .present();
    });
    app.run_with_args(&["floor"]);
}

fn changing_cell(frame: Duration) -> gtk::DrawingArea {
    let cell = gtk::DrawingArea::builder()
        .content_width(CELL)
        .content_height(CELL)
        .halign(gtk::Align::Center)
        .build();
    let blue = Cell::new(0.0);
    cell.set_draw_func(move |_, cr, _, _| {
        cr.set_source_rgb(0.0, 0.0, blue.replace((blue.get() + 0.03) % 1.0));
        cr.paint().unwrap();
    });
    let drawn = cell.clone();
    glib::timeout_add_local(frame, move || {
        drawn.queue_draw();
        glib::ControlFlow::Continue
    });
    cell
}
