//! Installing the Flatpak from the site, and keeping it up to date.
//!
//! `SPILLWAY_PACKAGES` has two builds, in the folders `this` and `newer`.

use crate::support::site::{Site, refused, succeeded};
use crate::support::{PATIENCE, process};
use crate::*;

/// As `check-release` numbers it.
const NEWER_VERSION: &str = "spillway 99.0.0";

fn packages(build: &str) -> PathBuf {
    path_named_by("SPILLWAY_PACKAGES").join(build)
}

fn site_with_this_release() -> (Site, String) {
    let site = Site::new();
    let key = site.make_key("key");
    site.publish(&key, &packages("this"));
    (site, key)
}

/// An ordinary user with no remote and no runtime installs what `source` names.
fn player_who_installed(mut desktop: Desktop, source: &str) -> Desktop {
    assert!(!rustix::process::getuid().is_root());
    desktop.set_env("FLATPAK_USER_DIR", desktop.home().join("flatpak"));
    succeeded(desktop.flatpak("install", &[source]));
    assert_eq!(desktop.flatpak_version(), THIS_VERSION);
    desktop
}

#[test]
fn a_game_that_was_saved_goes_on_after_an_update() {
    let (site, key) = site_with_this_release();
    let desktop = player_who_installed(Desktop::gnome("en_US"), &site.flatpakref());
    let app = Package::Flatpak.start_arcade(&desktop);
    app.lay_piece();
    app.keys("q");
    app.see_exit();

    site.publish(&key, &packages("newer"));
    let served = site.served_during(|| _ = succeeded(desktop.flatpak("update", &[])));
    assert_eq!(desktop.flatpak_version(), NEWER_VERSION);
    // Only a delta between two commits has a dash in its name.
    let is_delta = |path: &&String| path.contains("/deltas/") && path.contains('-');
    let size = |path: &String| site.file(path).metadata().unwrap().len();
    let delta: u64 = served.iter().filter(is_delta).map(size).sum();
    let whole = size(&"spillway.flatpak".to_owned());
    println!("The update took {delta} bytes, and the bundle has {whole}.");
    assert!(0 < delta && delta < whole, "{served:#?}");
    assert!(!served.iter().any(|path| path.ends_with(".filez")));

    let app = Package::Flatpak.continue_arcade(&desktop);
    app.see_focus_on("Column ");
    app.keys("Down");
    app.lay_piece();
}

#[test]
fn the_bundle_updates_from_the_repository_too() {
    let (site, key) = site_with_this_release();
    let bundle = site.file("spillway.flatpak");
    let desktop = player_who_installed(Desktop::new(), bundle.to_str().unwrap());
    site.publish(&key, &packages("newer"));
    succeeded(desktop.flatpak("update", &[]));
    assert_eq!(desktop.flatpak_version(), NEWER_VERSION);
}

#[test]
fn a_repository_that_another_key_signed_is_refused() {
    let (site, _) = site_with_this_release();
    let bundle = site.file("spillway.flatpak");
    let sources = [&site.flatpakref(), bundle.to_str().unwrap()];
    let players = sources.map(|source| player_who_installed(Desktop::new(), source));
    let flatpakref = std::fs::read(site.file("site/spillway.flatpakref")).unwrap();
    site.take_down();
    site.publish(&site.make_key("other key"), &packages("newer"));

    for desktop in players {
        desktop.flatpak("update", &[]);
        assert_eq!(desktop.flatpak_version(), THIS_VERSION);
        let remote = desktop.run("flatpak", &["info", "--show-origin", ID]);
        see_distrust(&desktop, &remote);
    }
    let newcomer = Desktop::new();
    let file = newcomer.write("spillway.flatpakref", flatpakref);
    let install = newcomer.flatpak("install", &[file.to_str().unwrap()]);
    assert!(!install.status.success());
    see_distrust(&newcomer, "spillway");
}

/// Installing and updating only say that the remote has no such program. Listing it gives the cause.
fn see_distrust(desktop: &Desktop, remote: &str) {
    let mut listing = desktop.command("flatpak");
    listing.args(["remote-ls", "--user", remote]);
    refused(
        process::output(&mut listing, PATIENCE),
        "public key not found",
    );
}
