//! A finger on a touchscreen. Xvfb has none, so this runs Xorg with its `inputtest` driver.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;

use crate::support::{PATIENCE, wait_for};
use crate::*;

const SCREEN: (i32, i32) = (1024, 768);

/// Requests in `xf86-input-inputtest-protocol.h`.
const VERSION: u32 = 0;
const TOUCH: u32 = 6;

/// The numbers of XInput's touch events.
#[derive(Clone, Copy)]
enum Finger {
    Down = 18,
    Move = 19,
    Up = 20,
}

struct Touchscreen(UnixStream);

impl Touchscreen {
    /// Moves the desktop to a display that has a touchscreen, and none of the machine's devices.
    fn plug_into(desktop: &mut Desktop) -> Self {
        let socket = desktop.home().join("touchscreen");
        let path = socket.display();
        let (width, height) = SCREEN;
        let config = format!(
            r#"Section "ServerFlags"
                 Option "AutoAddDevices" "false"
                 Option "AutoAddGPU" "false"
               EndSection
               Section "Device"
                 Identifier "card"
                 Driver "dummy"
                 VideoRam 16384
               EndSection
               Section "Screen"
                 Identifier "screen"
                 Device "card"
                 DefaultDepth 24
                 SubSection "Display"
                   Modes "{width}x{height}"
                   Virtual {width} {height}
                 EndSubSection
               EndSection
               Section "InputDevice"
                 Identifier "touchscreen"
                 Driver "inputtest"
                 Option "DeviceType" "Touch"
                 Option "SocketPath" "{path}"
               EndSection
               Section "ServerLayout"
                 Identifier "layout"
                 Screen "screen"
                 InputDevice "touchscreen"
               EndSection
            "#
        );
        desktop.write("xorg.conf", config);
        desktop.write("xorg.conf.d/none.conf", "");
        // `Xorg` on the path may be a wrapper that serves only the console's user.
        let xorg = ["/usr/lib/xorg/Xorg", "/usr/libexec/Xorg", "/usr/lib/Xorg"]
            .into_iter()
            .find(|path| Path::new(path).exists())
            .expect("Xorg is needed");
        let arguments = "-displayfd 1 -noreset -novtswitch -sharevts -logfile xorg.log \
                         -config xorg.conf -configdir xorg.conf.d";
        // The driver holds up the server's start until it has a client.
        let client = std::thread::spawn(move || {
            let stream = wait_for("the touchscreen", || UnixStream::connect(&socket).ok());
            stream.set_read_timeout(Some(PATIENCE)).unwrap();
            let screen = Self(stream);
            screen.send(VERSION, &[1_u16, 1].map(u16::to_ne_bytes).concat());
            (&screen.0).read_exact(&mut [0; 12]).unwrap();
            screen
        });
        let display = desktop.serve(xorg, &arguments.split(' ').collect::<Vec<_>>());
        desktop.set_env("DISPLAY", format!(":{display}"));
        // Mesa would warn that this server has no GPU.
        desktop.set_env("LIBGL_ALWAYS_SOFTWARE", "1");
        desktop.serve("openbox", &["--startup", "echo ready"]);
        client.join().unwrap()
    }

    fn send(&self, request: u32, body: &[u8]) {
        let header = [8 + body.len() as u32, request].map(u32::to_ne_bytes);
        let message = [header.as_flattened(), body].concat();
        (&self.0).write_all(&message).unwrap();
    }

    /// Touches a point in the window.
    fn touch(&self, app: &App, finger: Finger, (x, y): (i32, i32)) {
        let corner = app.corner();
        let scale = |at: i32, size: i32| f64::from(at) * 65535.0 / f64::from(size);
        let mut axes = [0.0; 128];
        axes[0] = scale(corner.0 + x, SCREEN.0);
        axes[1] = scale(corner.1 + y, SCREEN.1);
        // The touch's number and kind, no raw values, a mask of two axes, and padding.
        let head = [1, finger as u32, 0, 0b11_u32.to_le(), 0, 0].map(u32::to_ne_bytes);
        let axes = axes.map(f64::to_ne_bytes);
        self.send(TOUCH, &[head.as_flattened(), axes.as_flattened()].concat());
    }

    /// Puts a finger down on the first point, and lifts it from the last.
    fn stroke(&self, app: &App, points: &[(i32, i32)]) {
        self.touch(app, Finger::Down, points[0]);
        for point in &points[1..] {
            self.touch(app, Finger::Move, *point);
        }
        self.touch(app, Finger::Up, points[points.len() - 1]);
    }
}

#[test]
#[ignore = "needs Xorg: build-aux/test --all"]
fn a_finger_lays_pieces_by_tap_and_by_drag() {
    let mut desktop = untimed_desktop();
    let screen = Touchscreen::plug_into(&mut desktop);
    let app = App::start(&desktop, ARCADE);
    let player = Player::new(&app, PlayBy::Click);
    let centre = |cell| player.node(cell).centre();
    let lay = |cell, points: &[(i32, i32)]| {
        let piece = player.queue().remove(0);
        screen.stroke(&app, points);
        wait_until(&format!("{piece} on {cell:?}"), || {
            player.contents(cell).starts_with(&piece)
        });
    };
    let next_piece = || {
        let (left, top, width, height) = app.see("Queue: ").extents();
        let half = width.min(height) / 2;
        (left + width - half, top + height - half)
    };

    lay((2, 5), &[centre((2, 5))]);
    lay((7, 4), &[next_piece(), centre((3, 6)), centre((7, 4))]);
    // A piece that is carried back is not spent, so the tap lays that same one.
    let piece = player.queue().remove(0);
    screen.stroke(&app, &[next_piece(), centre((3, 6)), next_piece()]);
    screen.stroke(&app, &[centre((9, 6))]);
    wait_until("the same piece", || {
        player.contents((9, 6)).starts_with(&piece)
    });
    assert!(player.contents((3, 6)).starts_with("empty"));
}

#[test]
#[ignore = "needs Xorg: build-aux/test --all"]
fn a_finger_picks_lays_moves_takes_back_and_draws_a_puzzles_pieces() {
    let mut desktop = Desktop::new();
    let screen = Touchscreen::plug_into(&mut desktop);
    let app = puzzles::open_first_cut(&desktop);
    let stroke = |over: &[&str], then: &str| {
        let points = Vec::from_iter(over.iter().map(|start| app.centre_of(start)));
        // A second touch of one cell would otherwise be taken for a bounce.
        desktop.xdo("sleep 0.2");
        screen.stroke(&app, &points);
        app.see(then);
    };
    let [first, second, third] = ["Column 2, row 1,", "Column 2, row 2,", "Column 2, row 3,"];
    stroke(&["bend, right and up"], first);
    stroke(&[third], "Column 2, row 3, bend, right and up");
    stroke(
        &[third, first, second],
        "Column 2, row 2, bend, right and up",
    );
    stroke(
        &["bend, left and down", third, first],
        "Join every piece: 2 of 4",
    );
    stroke(&[first], "Column 2, row 1, empty");
    let [source, corner, outlet] = ["Column 1, row 1,", "Column 5, row 2,", "Column 5, row 3,"];
    stroke(&[source, first, second, corner, outlet], "Puzzle Solved");
}

#[test]
#[ignore = "needs Xorg: build-aux/test --all"]
fn a_finger_works_a_tool_and_asks_about_a_cell_of_a_run() {
    let mut desktop = Desktop::new();
    let screen = Touchscreen::plug_into(&mut desktop);
    let app = watershed::resume_run(&desktop);
    for (tapped, then) in [
        ("Put Aside", "Swap. "),
        ("Pick a Cell to Explain", "Press a piece to see why"),
        ("Column 1, row 1,", "Only the pieces of the pipe pay"),
    ] {
        // A second touch would otherwise be taken for a bounce.
        desktop.xdo("sleep 0.2");
        screen.stroke(&app, &[app.centre_of(tapped)]);
        app.see(then);
    }
    app.see("Column 1, row 1, empty");
}
