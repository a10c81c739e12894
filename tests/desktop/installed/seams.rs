//! Finds seams in the board. It is opaque, so a pixel of it that changes with the colour of the
//! window behind it is a seam.

use std::ops::Range;

use gtk::gdk_pixbuf::Pixbuf;

use crate::support::gnome::{SCALE, Shell};
use crate::support::player::{PlayBy, Player};
use crate::support::wait_for;
use crate::*;

/// Out of 255. Renderers may round differently.
const TOLERANCE: u8 = 6;
/// In pixels. Anything wider that shows the window is outside the board.
const WIDEST_SEAM: i32 = 3;

/// Starts a game on a black window and on a white one, and counts the board's pixels that differ.
pub fn count(desktop: &Desktop, package: Package) -> usize {
    let (black, middle, cell) = photograph(desktop, package, "black");
    let (white, ..) = photograph(desktop, package, "white");
    let shows_window = |x, y| green(&black, x, y).abs_diff(green(&white, x, y)) > TOLERANCE;

    let columns = extent(middle.0, |x| shows_window(x, middle.1));
    let rows = extent(middle.1, |y| shows_window(middle.0, y));
    let size = [columns.len(), rows.len()].map(|length| length as i32 / cell);
    assert_eq!(size, [10, 7], "the board was not found");

    // The frame's corners are round.
    let is_near_end = |at: i32, span: &Range<i32>| (at - span.start).min(span.end - at) < cell / 6;
    let is_corner = |x, y| is_near_end(x, &columns) && is_near_end(y, &rows);
    let pixels = rows
        .clone()
        .flat_map(|y| columns.clone().map(move |x| (x, y)));
    pixels
        .filter(|&(x, y)| !is_corner(x, y) && shows_window(x, y))
        .count()
}

/// The screen, a point in the middle of a cell of the board, and a cell's size, in the screen's pixels.
fn photograph(desktop: &Desktop, package: Package, background: &str) -> (Pixbuf, (i32, i32), i32) {
    let style = format!("window.background {{ background: {background}; }}");
    desktop.write(
        &format!("{}/gtk-4.0/gtk.css", package.config_folder()),
        style,
    );
    let app = package.start_arcade(desktop);
    let player = Player::new(&app, PlayBy::Keyboard);
    let cell = player.node((6, 5));
    let screen = wait_for("a steady picture", || {
        let first = desktop.screenshot();
        std::thread::sleep(std::time::Duration::from_millis(500));
        (first.read_pixel_bytes() == desktop.screenshot().read_pixel_bytes()).then_some(first)
    });

    let corner = "{ const { x, y } = global.display.focus_window.get_frame_rect(); [x, y] }";
    let (left, top): (i32, i32) = serde_json::from_value(Shell::of(desktop).eval(corner)).unwrap();
    let scaled = |length: i32| (f64::from(length) * SCALE) as i32;
    let (x, y) = cell.centre();
    let size = scaled(cell.extents().2);
    app.keys("ctrl+q");
    app.see_exit();
    (screen, (scaled(left + x), scaled(top + y)), size)
}

fn green(picture: &Pixbuf, x: i32, y: i32) -> u8 {
    let index = y * picture.rowstride() + x * picture.n_channels() + 1;
    picture.read_pixel_bytes()[index as usize]
}

/// How far the board reaches both ways from a point in it, short of its soft edge.
fn extent(middle: i32, shows_window: impl Fn(i32) -> bool) -> Range<i32> {
    let edge = |step: i32| {
        let is_outside = |at: &i32| (0..=WIDEST_SEAM).all(|on| shows_window(at + on * step));
        let mut outwards = (0..).map(|distance| middle + distance * step);
        outwards.find(is_outside).unwrap() - step * WIDEST_SEAM
    };
    edge(-1)..edge(1) + 1
}
