//! The words of the command line, and the files that they name.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use gtk::gio;
use gtk::prelude::*;

/// The process's arguments, as the UTF-8 that GLib's bindings insist on.
///
/// A file name in any other encoding becomes a `file:` address, which keeps its every byte.
pub fn arguments() -> Vec<String> {
    let mut arguments: Vec<String> = Vec::new();
    for argument in std::env::args_os() {
        let bytes = argument.as_bytes();
        let (option, value) = bytes.split_at(
            if bytes.starts_with(b"--score=") || bytes.starts_with(b"--check=") {
                "--score=".len()
            } else {
                0
            },
        );
        let is_file = !value.starts_with(b"-")
            && arguments
                .last()
                .is_some_and(|last| last != "--mode" && last != "--seed");
        arguments.push(match argument.to_str() {
            None if is_file => {
                String::from_utf8_lossy(option).into_owned()
                    + &gio::File::for_path(OsStr::from_bytes(value)).uri()
            }
            _ => argument.to_string_lossy().into_owned(),
        });
    }
    arguments
}

/// The file that an argument names, from `folder`. It is an address only if it cannot be a path.
pub fn file_named(name: &Path, folder: &Path) -> gio::File {
    let path = folder.join(name);
    let is_address =
        |text: &&str| (text.starts_with("file:/") || text.contains("://")) && !path.exists();
    name.to_str()
        .filter(is_address)
        .map_or_else(|| gio::File::for_path(&path), gio::File::for_uri)
}
