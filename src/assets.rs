//! The resources, schema and catalogues that the binary carries.
//!
//! GLib and gettext load the last two only from a folder. When no installed copy is found,
//! they are unpacked to the first folder that takes them.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use gtk::gio;

use crate::config::{APP_ID, GETTEXT_DOMAIN, LOCALE_DIR};

const SCHEMAS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/gschemas.compiled"));
const CATALOGUES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

static UNPACKED: LazyLock<io::Result<PathBuf>> = LazyLock::new(|| {
    unpack(&glib::user_cache_dir().join(GETTEXT_DOMAIN))
        .or_else(|_| unpack(&private_folder(&glib::tmp_dir())?))
        .or_else(|_| unpack(&private_folder(Path::new("/dev/shm"))?))
});

pub fn register_resources() -> Result<(), glib::Error> {
    gio::resources_register_include!("resources.gresource")
}

pub fn locale_dir() -> Option<PathBuf> {
    let complete = |dir: &PathBuf| {
        CATALOGUES
            .iter()
            .all(|(language, _)| dir.join(catalogue_path(language)).is_file())
    };
    let installed = LOCALE_DIR.map(PathBuf::from).filter(complete);
    installed.or_else(|| UNPACKED.as_ref().ok().cloned())
}

pub fn schema() -> Result<gio::SettingsSchema, String> {
    // A cargo build never trusts an installed schema: an older one would lack keys.
    let installed = LOCALE_DIR.and(gio::SettingsSchemaSource::default());
    if let Some(schema) = installed.and_then(|source| source.lookup(APP_ID, true)) {
        return Ok(schema);
    }
    let folder = UNPACKED.as_ref().map_err(ToString::to_string)?;
    let source = gio::SettingsSchemaSource::from_directory(folder, None, false);
    source
        .map_err(|error| error.to_string())?
        .lookup(APP_ID, false)
        .ok_or(APP_ID.to_owned())
}

fn catalogue_path(language: &str) -> String {
    format!("{language}/LC_MESSAGES/{GETTEXT_DOMAIN}.mo")
}

/// Unpacks into a folder named for the contents, so that two versions never share one.
fn unpack(parent: &Path) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (SCHEMAS, CATALOGUES).hash(&mut hasher);
    let folder = parent.join(format!("{:016x}", hasher.finish()));

    restore(&folder.join("gschemas.compiled"), SCHEMAS)?;
    for (language, catalogue) in CATALOGUES {
        restore(&folder.join(catalogue_path(language)), catalogue)?;
    }
    Ok(folder)
}

fn restore(path: &Path, contents: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|found| found == contents) {
        return Ok(());
    }
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(contents)?;
    file.persist(path)?;
    Ok(())
}

/// A folder in a shared place, refused unless it is this user's alone.
fn private_folder(shared: &Path) -> io::Result<PathBuf> {
    let user = gio::Credentials::new()
        .unix_user()
        .map_err(io::Error::other)?;
    let folder = shared.join(format!("{GETTEXT_DOMAIN}-{user}"));
    fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(&folder)?;
    let found = fs::symlink_metadata(&folder)?;
    if found.is_dir() && found.uid() == user && found.mode() & 0o077 == 0 {
        Ok(folder)
    } else {
        Err(io::ErrorKind::PermissionDenied.into())
    }
}
