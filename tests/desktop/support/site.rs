//! The project's web site, made by its own scripts with throwaway keys, and served on loopback.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};
use std::time::Duration;

use super::app::ID;
use super::desktop::Desktop;
use super::process;

/// Installing a runtime copies a whole system.
const SLOW: Duration = Duration::from_secs(900);

/// The machine of the project's owner, with a web server that stands in for GitHub Pages.
pub struct Site {
    pub owner: Desktop,
    pub url: String,
}

impl Site {
    pub fn new() -> Self {
        let mut owner = Desktop::bare();
        let log = File::create(owner.home().join("requests")).unwrap();
        let mut server = owner.command("python3");
        server
            .args(["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"])
            .args(["--directory", "published"])
            .stdout(Stdio::piped())
            .stderr(log);
        let line = owner.keep_running(&mut server).first_line();
        let url = line.split(['(', ')']).nth(1).expect("no server");
        Self {
            url: format!("{url}site"),
            owner,
        }
    }

    /// A new signing key, as the text of its file.
    pub fn make_key(&self, name: &str) -> String {
        self.owner.run(&script("make-signing-key"), &[name]);
        fs::read_to_string(self.owner.home().join(name)).unwrap()
    }

    /// Runs `build-site`, which leaves its work in the folder `next`.
    pub fn build(&self, key: &str, packages: &Path) -> Output {
        let mut command = self.owner.command(script("build-site"));
        command
            .env("SPILLWAY_SIGNING_KEY", key)
            .envs(std::env::vars().filter(|(name, _)| name == "SPILLWAY_RUNTIME_REPO"))
            .args([Path::new(&self.url), packages, Path::new("next")]);
        process::output(&mut command, SLOW)
    }

    /// Builds the site and serves it. Its empty folders and hidden files go, as they may on the way to Pages.
    #[track_caller]
    pub fn publish(&self, key: &str, packages: &Path) {
        succeeded(self.build(key, packages));
        self.take_down();
        let steps =
            r"find next -depth \( -name '.*' -o -type d -empty \) -delete; mv next published";
        self.owner.run("sh", &["-ec", steps]);
    }

    pub fn take_down(&self) {
        self.owner.run("rm", &["-rf", "published"]);
    }

    /// A file of the last release: `spillway.flatpak`, or one under `site/`.
    pub fn file(&self, name: &str) -> PathBuf {
        self.owner.home().join("published").join(name)
    }

    pub fn flatpakref(&self) -> String {
        format!("{}/spillway.flatpakref", self.url)
    }

    /// The paths that were served while `work` ran.
    pub fn served_during(&self, work: impl FnOnce()) -> Vec<String> {
        let log = || fs::read_to_string(self.owner.home().join("requests")).unwrap();
        let earlier = log().len();
        work();
        let path = |line: &str| {
            let (_, request) = line.split_once("\"GET /")?;
            let (path, _) = request.split_once(" HTTP/1.1\" 200")?;
            Some(path.to_owned())
        };
        log()[earlier..].lines().filter_map(path).collect()
    }
}

impl Desktop {
    /// Runs `flatpak VERB` on this user's own installation, and says yes to its questions.
    pub fn flatpak(&self, verb: &str, arguments: &[&str]) -> Output {
        let mut command = self.command("flatpak");
        command
            .args([verb, "--user", "--assumeyes"])
            .args(arguments);
        process::output(&mut command, SLOW)
    }

    /// The version of the Flatpak's program, which says that it runs.
    pub fn flatpak_version(&self) -> String {
        self.run("flatpak", &["run", ID, "--version"])
    }
}

pub fn script(name: &str) -> String {
    format!("{}/build-aux/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// All that a program printed.
pub fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

#[track_caller]
pub fn succeeded(output: Output) -> String {
    assert!(output.status.success(), "{}", printed(&output));
    printed(&output)
}

#[track_caller]
pub fn refused(output: Output, cause: &str) {
    let said = printed(&output);
    assert!(!output.status.success() && said.contains(cause), "{said}");
}
