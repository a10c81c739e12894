//! The resources, schema and catalogues that the binary carries.
//!
//! GLib and gettext load the last two only from a folder. A binary that is not installed unpacks
//! them into a temporary one, and removes that as soon as they are loaded.

use std::path::Path;
use std::{fs, io};

use gtk::gio;
use tempfile::TempDir;

use crate::config::{APP_ID, GETTEXT_DOMAIN, LOCALE_DIR};

const SCHEMAS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/gschemas.compiled"));
const CATALOGUES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

pub fn register_resources() -> Result<(), glib::Error> {
    gio::resources_register_include!("resources.gresource")
}

/// Calls `load` with a folder that has the catalogues, and may be gone afterwards.
pub fn with_catalogues(load: impl FnOnce(&Path)) -> io::Result<()> {
    let files = CATALOGUES.iter().map(|(language, catalogue)| {
        (
            format!("{language}/LC_MESSAGES/{GETTEXT_DOMAIN}.mo"),
            *catalogue,
        )
    });
    let is_complete = |dir: &&Path| files.clone().all(|(name, _)| dir.join(name).is_file());
    match LOCALE_DIR.map(Path::new).filter(is_complete) {
        Some(installed) => load(installed),
        None => load(unpack(files)?.path()),
    }
    Ok(())
}

pub fn schema() -> Result<gio::SettingsSchema, String> {
    // A cargo build never trusts an installed schema: an older one would lack keys.
    let installed = LOCALE_DIR.and(gio::SettingsSchemaSource::default());
    if let Some(schema) = installed.and_then(|source| source.lookup(APP_ID, true)) {
        return Ok(schema);
    }
    let folder =
        unpack([("gschemas.compiled".to_owned(), SCHEMAS)]).map_err(|it| it.to_string())?;
    let source = gio::SettingsSchemaSource::from_directory(&folder, None, false);
    let source = source.map_err(|error| error.to_string())?;
    source.lookup(APP_ID, false).ok_or(APP_ID.to_owned())
}

fn unpack(files: impl IntoIterator<Item = (String, &'static [u8])>) -> io::Result<TempDir> {
    let folder = TempDir::with_prefix(GETTEXT_DOMAIN)?;
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        fs::write(path, contents)?;
    }
    Ok(folder)
}
