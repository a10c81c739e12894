//! The game as a player gets it. These tests need it installed, so scripts run them:
//!
//! | Tests | Need | Run by |
//! |---|---|---|
//! | `prefix` | A copy from meson or the .deb, under `SPILLWAY_PREFIX` | `check-packaging` and `check-release` |
//! | `flatpak` | The Flatpak, and GNOME Shell | `check-release` |
//! | `gnome` | The same, with the .deb and Orca | `check-release` |
//! | `site` | Flatpak's tools | `check-packaging` |
//! | `updates` | Two builds of the Flatpak, under `SPILLWAY_PACKAGES` | `check-release` |
//! | `upgrade` | The last release's .deb, sudo, and this one's in `SPILLWAY_NEW_DEB` | `check-release` |

mod support;

mod installed {
    pub mod flatpak;
    pub mod gnome;
    pub mod prefix;
    pub mod seams;
    pub mod site;
    pub mod updates;
    pub mod upgrade;
}

use std::path::PathBuf;
use std::process::Command;

use support::app::{App, ID};
use support::desktop::Desktop;

/// The source is at column 4, row 2, facing down. The deal begins ┼ │ └ ─ ┐ ┘ ┌.
const ARCADE: [&str; 4] = ["--mode", "arcade", "--seed", "1"];
const FIRST_CELL: &str = "Column 4, row 3,";
const DEB_PROGRAM: &str = "/usr/games/spillway";
const THIS_VERSION: &str = concat!("spillway ", env!("CARGO_PKG_VERSION"));

/// The Flatpak is the `modern` build, and the .deb is the floor build.
#[derive(Debug, Clone, Copy)]
enum Package {
    Flatpak,
    Deb,
}

impl Package {
    fn command(self, desktop: &Desktop) -> Command {
        match self {
            Self::Flatpak => {
                let mut command = desktop.command("flatpak");
                command.args(["run", "--die-with-parent", ID]);
                command
            }
            Self::Deb => desktop.command(DEB_PROGRAM),
        }
    }

    fn start_arcade(self, desktop: &Desktop) -> App<'_> {
        let app = App::spawn(desktop, self.command(desktop).args(ARCADE));
        app.see_focus_on(FIRST_CELL);
        app
    }

    /// Starts it again, and resumes that game with its first piece laid.
    fn continue_arcade(self, desktop: &Desktop) -> App<'_> {
        let app = App::spawn(desktop, &mut self.command(desktop));
        app.see_focus_on("Continue");
        app.keys("Return");
        app.see_focus_on("Resume");
        app.keys("Return");
        app.see("Column 4, row 3, cross");
        app
    }

    /// Sets one of its GSettings, as a player could from a terminal.
    fn prefer(self, desktop: &Desktop, key: &str, value: &str) {
        let set = ["set", ID, key, value];
        match self {
            Self::Flatpak => desktop.run(
                "flatpak",
                &[&["run", "--command=gsettings", ID], &set[..]].concat(),
            ),
            Self::Deb => desktop.run("gsettings", &set),
        };
    }
}

fn path_named_by(variable: &str) -> PathBuf {
    let path = std::env::var_os(variable);
    path.unwrap_or_else(|| panic!("{variable} is not set"))
        .into()
}

/// Writes a level that one piece and fast flow can finish.
fn write_level(desktop: &Desktop) -> PathBuf {
    let text = "name Ditch\nneeds 1\ndelay 90 s\ntile 1 s\n+---+\n|>..|\n|...|\n|...|\n+---+\n";
    desktop.write("ditch.spillway-level", text)
}
