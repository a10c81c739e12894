//! The data folder: locked, atomic and synced writes, and what becomes of a bad file.
//!
//! A failure is noted as a [`StorageWarning`], and its caller gets `None`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::disk::{Disk, RealDisk};
use super::{ReadError, text};
use crate::game::{Level, Record};

/// As many as the kernel follows.
const MOST_LINKS: usize = 40;

/// Something that the player should be told. Play goes on regardless.
#[derive(Debug)]
pub enum StorageWarning {
    SetAside {
        file: String,
        copy: PathBuf,
    },
    Newer {
        file: String,
    },
    /// A level's file that cannot be used. It is left alone.
    BadLevel {
        file: String,
        error: ReadError,
    },
    Io(io::Error),
    /// A bug ended a sync.
    Panicked,
}

impl StorageWarning {
    /// Whether it is about the disk or the program, and not about what one file holds.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Io(_) | Self::Panicked)
    }
}

/// What a file's text turned out to hold.
pub enum Parsed<T> {
    Whole(T),
    /// Something had to be left out. This is the rest.
    Damaged(T),
    Newer,
}

pub struct Folder<'a> {
    disk: &'a dyn Disk,
    path: PathBuf,
    /// Without it, the folder is only read.
    lock: Option<File>,
    /// Whether a damaged file was met that is yet to be set aside.
    pub(super) found_damage: bool,
    pub warnings: Vec<StorageWarning>,
}

impl<'a> Folder<'a> {
    pub fn new(path: &Path) -> Self {
        Self::on(&RealDisk, path)
    }

    pub(super) fn on(disk: &'a dyn Disk, path: &Path) -> Self {
        Self {
            disk,
            path: path.to_owned(),
            lock: None,
            found_damage: false,
            warnings: Vec::new(),
        }
    }

    /// Keeps other copies of the game out until the folder is dropped.
    pub(super) fn lock(&mut self, deadline: Instant) -> Option<()> {
        let disk = self.disk;
        let path = &self.path;
        let lock = disk
            .create_folder(path)
            .and_then(|()| disk.lock(&path.join("lock"), deadline));
        self.lock = Some(self.noting(lock)?);
        Some(())
    }

    /// What a file holds, or the default if there is no file. `None` means: leave it alone.
    ///
    /// Under the lock, a damaged file is copied aside and then replaced by what was kept of it.
    pub(super) fn load<D: Document>(&mut self, file: &str) -> Option<D> {
        let bytes = match self.disk.read(&self.path.join(file)) {
            Err(error) if is_absence(&error) => return Some(D::default()),
            read => self.noting(read)?,
        };
        let parsed = match text::decode(&bytes) {
            Ok(text) => D::parse(&text),
            Err(_) => match D::parse(&String::from_utf8_lossy(&bytes)) {
                Parsed::Whole(kept) => Parsed::Damaged(kept),
                other => other,
            },
        };
        match parsed {
            Parsed::Whole(document) => Some(document),
            Parsed::Damaged(kept) if self.lock.is_none() => {
                self.found_damage = true;
                Some(kept)
            }
            Parsed::Damaged(kept) => {
                self.set_aside(file, &bytes)?;
                self.store(file, &kept)?;
                Some(kept)
            }
            Parsed::Newer => {
                let file = file.to_owned();
                self.warnings.push(StorageWarning::Newer { file });
                None
            }
        }
    }

    /// Writes a document, or removes its file if it has nothing to write.
    pub(super) fn store(&mut self, file: &str, document: &impl Document) -> Option<()> {
        match document.to_json() {
            Some(text) => self.write(file, &text),
            None => self.remove(file),
        }
    }

    /// The stems of the files in a subfolder that have this extension. `Some(None)` if it is missing.
    pub(super) fn list(&mut self, subfolder: &str, extension: &str) -> Option<Option<Vec<String>>> {
        let paths = match self.disk.list(&self.path.join(subfolder)) {
            Err(error) if is_absence(&error) => return Some(None),
            listed => self.noting(listed)?,
        };
        let paths = paths
            .iter()
            .filter(|path| path.extension().is_some_and(|end| end == extension));
        let stems = paths.filter_map(|path| path.file_stem()?.to_str());
        Some(Some(stems.map(String::from).collect()))
    }

    pub(super) fn read_level(&self, file: &str) -> Result<Level, ReadError> {
        super::read_level(self.disk.read(&self.path.join(file)).map(io::Cursor::new))
    }

    pub(super) fn rename(&mut self, from: &str, to: &str) -> Option<()> {
        let renamed = self.disk.rename(&self.path.join(from), &self.path.join(to));
        self.noting(renamed)
    }

    /// Replaces a file so that a crash leaves the old or the new, whole.
    pub(super) fn write(&mut self, file: &str, text: &str) -> Option<()> {
        let written = if text.len() < Record::MAX_BYTES {
            self.replace(&self.path.join(file), format!("{text}\n").as_bytes())
        } else {
            Err(io::Error::from_raw_os_error(libc::EFBIG))
        };
        self.noting(written)
    }

    /// Writes a file under the first of these names that is free, and gives that name.
    pub(super) fn write_new(&mut self, name: impl Fn(u32) -> String, text: &str) -> Option<String> {
        let name = self.free_name(name);
        self.write(&name, text).and(Some(name))
    }

    pub(super) fn remove(&mut self, file: &str) -> Option<()> {
        match self.disk.remove(&self.path.join(file)) {
            Err(error) if is_absence(&error) => Some(()),
            removed => self.noting(removed),
        }
    }

    /// The record of a high score.
    pub fn replay(&self, id: u64) -> Result<Record, ReadError> {
        super::read_record(File::open(self.path.join(replay_file(id))))
    }

    fn set_aside(&mut self, file: &str, bytes: &[u8]) -> Option<()> {
        let copy = self
            .path
            .join(self.free_name(|count| format!("{file}.damaged-{count}")));
        // Only the start of a file past the size limit has been read, so that one is moved.
        let kept = if bytes.len() > Record::MAX_BYTES {
            self.disk.rename(&self.path.join(file), &copy)
        } else {
            self.replace(&copy, bytes)
        };
        self.noting(kept)?;
        let file = file.to_owned();
        self.warnings.push(StorageWarning::SetAside { file, copy });
        Some(())
    }

    fn free_name(&self, name: impl Fn(u32) -> String) -> String {
        let is_free = |name: &String| self.path.join(name).symlink_metadata().is_err();
        (1..).map(name).find(is_free).unwrap_or_default()
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let target = follow_links(path);
        let folder = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
        if !folder.is_dir() {
            self.disk.create_folder(folder)?;
            self.disk.sync_folder(&self.path)?;
        }
        // One name will do under the lock, and a crash then cannot leave more than one behind.
        let draft = folder.join(".spillway-draft");
        let written = self
            .disk
            .write(&draft, bytes)
            .and_then(|()| self.disk.rename(&draft, &target));
        if written.is_err() {
            let _ = self.disk.remove(&draft);
        }
        written.and_then(|()| self.disk.sync_folder(folder))
    }

    fn noting<T>(&mut self, result: io::Result<T>) -> Option<T> {
        result
            .map_err(|error| self.warnings.push(StorageWarning::Io(error)))
            .ok()
    }
}

/// The contents of one of the folder's files.
pub trait Document: Default {
    fn parse(text: &str) -> Parsed<Self>;

    /// `None` if there is nothing to write.
    fn to_json(&self) -> Option<String>;
}

pub fn replay_file(id: u64) -> String {
    format!("replays/{id}.json")
}

fn is_absence(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

/// The file that a symbolic link stands for, whether or not that exists yet.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), next);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}
