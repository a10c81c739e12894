//! Finds seams in the board. Each cell is a picture of its own, and where two do not meet
//! exactly, the ground shows through a pipe that runs across them.

use gtk::gdk_pixbuf::Pixbuf;

use crate::support::gnome::{SCALE, Shell};
use crate::support::player::{Cell, PlayBy, Player};
use crate::support::wait_for;
use crate::*;

/// Out of 255. Renderers may round differently.
const TOLERANCE: u8 = 6;
/// The game's first pieces join up along it.
const PIPE: [Cell; 4] = [(4, 3), (4, 4), (4, 5), (5, 5)];
const EMPTY: Cell = (8, 6);

/// Lays a pipe, and counts the joints at which its channel changes colour.
pub fn count(desktop: &Desktop, package: Package) -> usize {
    let app = package.start_arcade(desktop);
    let player = Player::new(&app, PlayBy::Keyboard);
    PIPE.into_iter().for_each(|cell| player.place(cell));
    // The cursor would lie over a joint.
    app.keys("Up Up Right Right");
    app.see_focus_on("Column 7, row 3,");
    let screen = wait_for("a steady picture", || {
        let first = desktop.screenshot();
        std::thread::sleep(std::time::Duration::from_millis(500));
        (first.read_pixel_bytes() == desktop.screenshot().read_pixel_bytes()).then_some(first)
    });
    let corner = "{ const { x, y } = global.display.focus_window.get_frame_rect(); [x, y] }";
    let (left, top): (i32, i32) = serde_json::from_value(Shell::of(desktop).eval(corner)).unwrap();
    let centre = |cell| {
        let (x, y) = player.node(cell).centre();
        [left + x, top + y].map(|length| (f64::from(length) * SCALE) as i32)
    };

    // An empty cell has a mark in its middle.
    let ground = blue(&screen, centre(EMPTY).map(|it| it + 15));
    let has_seam = |cells: &&[Cell]| {
        let [from, to] = [centre(cells[0]), centre(cells[1])];
        // In hundredths of the way. Further from the joint, the channel has arrows in it.
        let point =
            |share: i32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share / 100);
        let channel = Vec::from_iter((42..=58).map(|share| blue(&screen, point(share))));
        assert!(
            channel[0].abs_diff(ground) > 4 * TOLERANCE,
            "no seam could show"
        );
        channel.iter().any(|it| it.abs_diff(channel[0]) > TOLERANCE)
    };
    let seams = PIPE.windows(2).filter(has_seam).count();
    // Or the next game would be asked about.
    app.act("end-game");
    app.see("Play Again");
    app.keys("ctrl+q");
    app.see_exit();
    seams
}

fn blue(picture: &Pixbuf, [x, y]: [i32; 2]) -> u8 {
    let index = y * picture.rowstride() + x * picture.n_channels() + 2;
    picture.read_pixel_bytes()[index as usize]
}
