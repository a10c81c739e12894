//! What `build-site` makes and refuses. A tiny program stands in for the game, so that this takes seconds.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::site::{Site, printed, refused, script, succeeded};
use crate::support::{PATIENCE, process};
use crate::*;

/// A folder with a bundle and a .deb. The bundle has one file, which holds the version.
fn packages(site: &Site, version: &str) -> PathBuf {
    let owner = &site.owner;
    let metadata = format!("[Application]\nname={ID}\nruntime=org.example.Platform/x86_64/1\n");
    owner.write("build/metadata", metadata);
    owner.write("build/files/version", version);
    owner.write("build/export/.keep", "");
    let deb = owner.write(&format!("{version}/spillway_{version}_amd64.deb"), "");
    owner.run("flatpak", &["build-export", "repo", "build"]);
    let bundle = format!("{version}/spillway.flatpak");
    owner.run("flatpak", &["build-bundle", "repo", &bundle, ID]);
    deb.parent().unwrap().to_owned()
}

/// The releases that the published repository holds, newest first.
fn releases(site: &Site) -> Vec<String> {
    let arch = site.owner.run("flatpak", &["--default-arch"]);
    let name = format!("app/{ID}/{arch}/stable");
    let log = ["--repo=published/site/repo", "log", &name];
    site.owner.run("mkdir", &["-p", "published/site/repo/tmp"]);
    let log = site.owner.run("ostree", &log);
    let version = |line: &str| Some(line.trim().strip_prefix("Spillway ")?.to_owned());
    log.lines().filter_map(version).collect()
}

#[test]
fn a_release_joins_the_four_before_it_can_be_tried_again_and_never_goes_back() {
    let site = Site::new();
    let key = site.make_key("key");
    for version in ["1", "2", "3", "4", "5", "10", "10"] {
        site.publish(&key, &packages(&site, version));
    }
    assert_eq!(releases(&site), ["10", "5", "4", "3", "2"]);
    refused(site.build(&key, &packages(&site, "9")), "would go back");
}

#[test]
fn a_release_is_not_built_over_one_that_another_key_signed() {
    let site = Site::new();
    site.publish(&site.make_key("first"), &packages(&site, "1"));
    let output = site.build(&site.make_key("second"), &packages(&site, "2"));
    refused(output, "another key");
    assert!(!site.owner.home().join("next").exists());
}

#[test]
fn a_site_that_cannot_be_reached_is_not_taken_for_a_new_one() {
    let mut site = Site::new();
    site.url = Site::new().url;
    let output = site.build(&site.make_key("key"), &packages(&site, "1"));
    refused(output, "cannot reach");
    for mistyped in ["127.0.0.1/site", "http://127.0.0.1/site/index.html"] {
        site.url = mistyped.to_owned();
        refused(site.build("", &packages(&site, "1")), "the URL must be");
    }
}

#[test]
fn a_key_that_would_fail_players_is_refused_with_the_cause() {
    let site = Site::new();
    let packages = packages(&site, "1");
    let exported = |passphrase: &str, lifetime: &str, part: &str| {
        let steps = r#"export GNUPGHOME=$(mktemp -d -p .)
            gpg() { command gpg --batch --pinentry-mode loopback --passphrase "$0" "$@"; }
            gpg --quick-generate-key test ed25519 sign "$1"
            gpg --armor "$2"
            gpgconf --kill all"#;
        let arguments = ["-ec", steps, passphrase, lifetime, part];
        site.owner.run("sh", &arguments)
    };
    let whole = site.make_key("key");
    for (key, cause) in [
        (String::new(), "there is no key"),
        (whole[..whole.len() / 2].to_owned(), "cannot be read"),
        (exported("", "never", "--export"), "one secret key"),
        (whole + &site.make_key("other"), "one secret key"),
        (exported("", "2y", "--export-secret-keys"), "expiry date"),
        (exported("a", "never", "--export-secret-keys"), "passphrase"),
    ] {
        refused(site.build(&key, &packages), cause);
    }
}

#[test]
fn a_key_pasted_on_windows_signs_and_is_in_neither_the_log_nor_the_site() {
    let site = Site::new();
    let key = site.make_key("key");
    let pasted = format!("\r\n{}", key.trim().replace('\n', "\r\n"));
    let log = succeeded(site.build(&pasted, &packages(&site, "1")));
    for line in key.lines().filter(|line| line.len() > 20) {
        assert!(!log.contains(line));
        let search = ["--recursive", "--fixed-strings", "--", line, "next"];
        assert_eq!(site.owner.try_run("grep", &search), None);
    }
}

#[test]
fn a_new_key_is_private_and_goes_neither_into_the_checkout_nor_over_a_file() {
    let site = Site::new();
    let key = site.make_key("key");
    let file = site.owner.home().join("key");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    let make = |file: &str| {
        let mut command = site.owner.command(script("make-signing-key"));
        process::output(command.arg(file), PATIENCE)
    };
    refused(make("key"), "exists already");
    assert_eq!(fs::read_to_string(file).unwrap(), key);
    refused(make(&script("key.asc")), "checkout");
    assert!(!printed(&make("another")).contains("PGP"));
}

#[test]
fn the_page_is_in_every_language_and_its_links_lead_somewhere() {
    let site = Site::new();
    site.publish(&site.make_key("key"), &packages(&site, "1"));
    let read = |name: &str| fs::read_to_string(site.file(&format!("site/{name}.html"))).unwrap();
    let english = read("index");
    let languages = include_str!("../../../po/LINGUAS").lines();
    for language in languages.filter(|line| !line.starts_with('#')) {
        assert!(english.contains(&format!("href=\"{language}.html\"")));
        let page = read(language);
        let tag = language.replace('_', "-");
        assert!(page.starts_with(&format!("<!DOCTYPE html>\n<html lang=\"{tag}\"")));
        assert!(page.contains(&site.flatpakref()) && !page.contains('@'));
        for words in [">Install<", "winding pipe", "source code"] {
            assert!(english.contains(words) && !page.contains(words), "{page}");
        }
    }
    let links = [" href=\"", " src=\""].map(|start| english.split(start).skip(1));
    for link in links.into_iter().flatten() {
        let (link, _) = link.split_once('"').unwrap();
        let is_here = site.file("site").join(link).is_file();
        let is_on_page =
            english.contains(&link.replacen('#', " id=\"", 1)) && link.starts_with('#');
        assert!(
            is_here || is_on_page || link.starts_with("https://"),
            "{link}"
        );
    }
}
