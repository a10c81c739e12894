//! What the scripts in `build-aux` install, and when they refuse to, with stand-ins for the system's tools.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

/// A copy of the scripts, on a Debian that has no packages, for a game that needs a Rust of the far future.
struct System(TempDir);

impl System {
    fn offering(cargo_web: &str) -> Self {
        let system = Self(TempDir::new().unwrap());
        let copy = Command::new("cp")
            .args(["-r", "build-aux", "flatpak"])
            .arg(system.root())
            .status();
        assert!(copy.unwrap().success());
        fs::write(
            system.root().join("Cargo.toml"),
            "rust-version = \"1.500\"\n",
        )
        .unwrap();
        fs::create_dir(system.root().join("bin")).unwrap();
        system.add_tool("apt", "");
        system.add_tool("dpkg-query", "exit 1");
        system.add_tool("sudo", r#"exec "$@""#);
        system.add_tool("apt-get", r#"echo "$*" >>"$HOME/apt.log""#);
        let answers = format!(
            r#"case $* in
               search*) printf 'cargo - old\ncargo-web - new\n' ;;
               'policy cargo') echo '  Candidate: 1.63.0+ds1-1' ;;
               'policy cargo-web') echo '  Candidate: {cargo_web}' ;;
               esac"#
        );
        system.add_tool("apt-cache", &answers);
        system
    }

    fn root(&self) -> &Path {
        self.0.path()
    }

    fn add_tool(&self, name: &str, body: &str) {
        // Written by another process, as a file that this one has open for writing cannot be run.
        let path = self.root().join("bin").join(name);
        let write = Command::new("sh")
            .args(["-c", r#"printf '#!/bin/sh\n%s\n' "$1" >"$0""#])
            .arg(&path)
            .arg(body)
            .status();
        assert!(write.unwrap().success());
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn run(&self, script: &str, arguments: &[&str]) -> Output {
        let mut command = Command::new(self.root().join("build-aux").join(script));
        let path = format!("{}/bin:/usr/bin:/bin", self.root().display());
        command
            .env_clear()
            .env("HOME", self.root())
            .env("PATH", path);
        command.args(arguments).output().unwrap()
    }

    /// The one line with which a script gives up.
    fn refusal_of(&self, script: &str) -> String {
        let output = self.run(script, &[]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert_eq!(message.lines().count(), 1, "{message}");
        assert_eq!(self.installed(), "");
        message
    }

    fn installed(&self) -> String {
        let log = fs::read_to_string(self.root().join("apt.log")).unwrap_or_default();
        log.lines()
            .filter(|line| line.starts_with("install -qq"))
            .collect()
    }
}

#[test]
fn with_no_suitable_rust_to_be_had_play_says_what_to_do_and_installs_nothing() {
    let message = System::offering("1.96.0+dfsg1-1").refusal_of("play");
    assert!(
        message.contains("Rust 1.500") && message.contains("rustup"),
        "{message}"
    );
}

#[test]
fn a_suitable_rust_comes_from_the_distribution_unless_it_would_remove_another_package() {
    let system = System::offering("1:1.500.0+dfsg1-1");
    system.add_tool(
        "apt-get",
        "echo 'Remv rustc [1.63]'; echo 'Remv dh-cargo [30]'",
    );
    assert!(!system.run("install-deps", &["build"]).status.success());

    system.add_tool(
        "apt-get",
        r#"echo "$*" >>"$HOME/apt.log"; echo 'Remv rustc [1.63]'"#,
    );
    assert!(system.run("install-deps", &["build"]).status.success());
    assert!(system.installed().contains(" cargo-web"));
}

#[test]
fn play_uses_the_rust_that_is_there_and_builds_modern_where_the_libraries_allow() {
    let system = System::offering("1.500.0");
    system.add_tool("rustc", "echo rustc 1.501.0");
    system.add_tool("cargo", r#"echo "$*""#);
    for (has_libraries, features) in [("true", "modern"), ("false", "")] {
        system.add_tool("pkg-config", has_libraries);
        let output = String::from_utf8(system.run("play", &["--seed", "7"]).stdout).unwrap();
        assert!(
            output.ends_with(&format!("--features {features} -- --seed 7\n")),
            "{output}"
        );
    }
    assert!(!system.installed().contains("cargo"));
}

#[test]
fn an_old_flatpak_is_refused_before_any_work_and_points_to_the_deb() {
    let system = System::offering("1.500.0");
    system.add_tool("flatpak", "echo Flatpak 1.14.6");
    let message = system.refusal_of("install-flatpak");
    assert!(
        message.contains("1.16") && message.contains(".deb"),
        "{message}"
    );
}

#[test]
fn the_translations_are_left_alone_without_the_rules_that_find_the_release_notes() {
    let system = System::offering("1.500.0");
    system.add_tool("xgettext", "echo extracted");
    let message = system.refusal_of("update-translations");
    assert!(message.contains("metainfo.its"), "{message}");
}

#[test]
fn the_release_notes_are_this_versions_and_another_tag_is_refused() {
    let notes = |tag: &str| {
        let mut command = Command::new("build-aux/release-notes");
        command.arg(tag).output().unwrap()
    };
    let version = env!("CARGO_PKG_VERSION");
    let text = String::from_utf8(notes(&format!("v{version}")).stdout).unwrap();
    let changelog = fs::read_to_string("CHANGELOG.md").unwrap();
    let section = changelog.split("\n## ").nth(1).unwrap();
    assert_eq!(text.lines().count(), section.lines().count());
    assert!(!text.contains("](docs/"));
    for tag in [version, "v0.3.0", ""] {
        let output = notes(tag);
        assert!(!output.status.success() && output.stdout.is_empty());
    }
}
