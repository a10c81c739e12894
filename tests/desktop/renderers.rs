//! Most desktops draw with GL, and every other test with cairo.

use std::collections::HashSet;

use serde_json::json;

use crate::*;

const BOARD: [&str; 7] = [
    "v.........",
    "..........",
    "..........",
    "═║╔╗╚╝╬...",
    "⇑⇒⇓⇐#O....",
    "RrBbPp....",
    "..........",
];
/// Laid from the third column of the first two rows, with the rest left in the queue.
const PIECES: &str = "─│┌┐└┘┼↑→↓←─│┌┐└┘┼";
const LAID: usize = 11;
/// Where Mesa copies each shader that it links.
const SHADERS: &str = "shaders";
/// Out of 255. Drivers may round differently when they blend.
const TOLERANCE: u8 = 8;

/// The red, green and blue of every pixel in a rectangle of the screen.
fn pixels(dump: &[u8], (left, top, width, height): (i32, i32, i32, i32)) -> Vec<u8> {
    // The fields of an XWD header.
    let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]) as usize;
    let start = field(0) + 12 * field(19);
    let stride = field(12);
    let pixel = move |x: i32, y: i32| &dump[start + y as usize * stride + x as usize * 4..][..3];
    let row = |y| (left..left + width).flat_map(move |x| pixel(x, y));
    (top..top + height).flat_map(row).copied().collect()
}

fn desktop_drawing_with(renderer: &str) -> Desktop {
    let mut desktop = desktop_with(&["untimed=true", "has-played=true"]);
    desktop.set_env("GSK_RENDERER", renderer);
    fs::create_dir(desktop.home().join(SHADERS)).unwrap();
    desktop.set_env("MESA_SHADER_CAPTURE_PATH", SHADERS);
    desktop.set_env("GDK_DISABLE", "vulkan");
    // The modern stack has no driver of its own.
    desktop.set_env("__EGL_VENDOR_LIBRARY_DIRS", "/usr/share/glvnd/egl_vendor.d");
    desktop.set_env("LIBGL_ALWAYS_SOFTWARE", "1");
    let lay = |index| json!({"at": 0, "place": [2 + index % 6, index / 6]});
    let game = json!({
        "format": 1, "mode": "campaign", "id": 1, "chosen_seed": false, "level": 1, "seed": 1, "clock_ms": 0,
        "queue_length": 4,
        "rounds": [{
            "board": BOARD, "gap_rows": [2], "gap_columns": [8],
            "needs": 9, "delay_ms": null, "tile_ms": 1000,
            "pieces": PIECES, "moves": (0..LAID).map(lay).collect::<Vec<_>>(),
        }],
    });
    desktop.write(
        ".local/share/spillway/saves/campaign.json",
        game.to_string(),
    );
    desktop
}

fn show(desktop: &Desktop) -> App<'_> {
    let app = App::start(desktop, "");
    continue_game(&app);
    app.keys("Return");
    app.see_focus_on("Column ");
    app.point((0, 0), "");
    app
}

/// A picture of each cell and of the queue, with its label.
fn pictures(app: &App) -> Vec<(String, Vec<u8>)> {
    let corner = app.corner();
    let dump = fs::read(app.desktop.home().join("Xvfb_screen0")).unwrap();
    app.root
        .descendants()
        .filter(|(name, _)| name.starts_with("Column ") || name.starts_with("Queue: "))
        .map(|(name, node)| {
            let (left, top, width, height) = node.extents();
            let area = (corner.0 + left, corner.1 + top, width, height);
            (name, pixels(&dump, area))
        })
        .collect()
}

#[test]
fn gl_draws_every_piece_as_cairo_does() {
    // The one name for it that no version of GTK warns of.
    let desktops = ["cairo", "opengl"].map(desktop_drawing_with);
    let [cairo, gl] = desktops.each_ref().map(show);

    // GTK falls back to cairo if it cannot have GL, and then links no shader.
    let has_shaders = |app: &App| {
        fs::read_dir(app.desktop.home().join(SHADERS))
            .unwrap()
            .count()
            > 0
    };
    wait_until("GL to draw", || has_shaders(&gl));
    assert!(!has_shaders(&cairo));

    // Asked again and again, because either may be a frame behind.
    wait_until("the pictures to agree", || {
        let wanted = pictures(&cairo);
        let drawn = pictures(&gl);
        let alike = |one: &[u8], other: &[u8]| {
            one.len() == other.len()
                && one
                    .iter()
                    .zip(other)
                    .all(|(one, other)| one.abs_diff(*other) <= TOLERANCE)
        };
        let differing: Vec<_> = wanted
            .iter()
            .zip(&drawn)
            .filter(|(wanted, drawn)| !alike(&wanted.1, &drawn.1))
            .map(|(wanted, _)| &wanted.0)
            .collect();
        // Two blank windows would agree too.
        let distinct: HashSet<_> = drawn
            .iter()
            .filter(|(name, _)| !name.contains("empty"))
            .map(|(_, picture)| picture)
            .collect();
        eprintln!("{} pictures; differing: {differing:?}", distinct.len());
        let fixtures = BOARD.concat().chars().filter(|cell| *cell != '.').count();
        differing.is_empty() && distinct.len() == fixtures + LAID + 1
    });
}
