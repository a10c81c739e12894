//! The data folder: locked, atomic and synced writes, and what becomes of a bad file.
//!
//! A failure is noted as a [`StorageWarning`], and its caller gets `None`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::disk::{Disk, RealDisk};
use super::document::Document;
use super::memo::Memo;
use super::{ReadError, StorageWarning, text};
use crate::game::{Fault, Invalid, Level, Record};

/// As many as the kernel follows.
const MOST_LINKS: usize = 40;
/// Has the last good copy of each JSON file that is read from, under the same name.
const COPIES: &str = "last-good";

pub struct Folder<'a> {
    disk: &'a dyn Disk,
    path: PathBuf,
    memo: Memo,
    /// Without it, the folder is only read.
    lock: Option<File>,
    /// Whether a file was read, without the lock, that is yet to be copied or set aside.
    pub(super) needs_tidying: bool,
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
            memo: Memo::default(),
            lock: None,
            needs_tidying: false,
            warnings: Vec::new(),
        }
    }

    /// Has it build on what earlier readings of the folder found.
    pub(super) fn with_memo(self, memo: &Memo) -> Self {
        let memo = memo.clone();
        Self { memo, ..self }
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
    pub(super) fn load<D: Document>(&mut self, file: &str) -> Option<D> {
        let Some(bytes) = self.read(file)? else {
            return Some(D::default());
        };
        let copy = self.read_copy(file);
        // Any other file is yet to be copied or set aside, and so must be looked at again.
        let has_its_copy = copy.as_ref() == Some(&bytes);
        if has_its_copy && let Some(known) = self.memo.recall(file, &bytes) {
            return Some(known);
        }
        let document = self.parse_or_recover(file, &bytes, copy, D::parse)?;
        if has_its_copy {
            self.memo.keep(file, &bytes, &document);
        }
        Some(document)
    }

    /// The same for any kind of file. `Some(None)` if it is missing.
    pub(super) fn load_with<T>(
        &mut self,
        file: &str,
        parse: impl Fn(&str) -> Result<T, Invalid>,
    ) -> Option<Option<T>> {
        let Some(bytes) = self.read(file)? else {
            return Some(None);
        };
        self.parse_or_recover(file, &bytes, self.read_copy(file), parse)
            .map(Some)
    }

    /// A damaged file reads as its last good `copy`. Under the lock, that also takes its place.
    fn parse_or_recover<T>(
        &mut self,
        file: &str,
        bytes: &[u8],
        copy: Option<Vec<u8>>,
        parse: impl Fn(&str) -> Result<T, Invalid>,
    ) -> Option<T> {
        let parse = |bytes: &[u8]| parse(&text::decode(bytes)?).map_err(ReadError::Invalid);
        let error = match parse(bytes) {
            Ok(contents) => {
                if copy.as_deref() != Some(bytes) {
                    self.keep_copy(file, bytes);
                }
                return Some(contents);
            }
            Err(error) => error,
        };
        if matches!(&error, ReadError::Invalid(it) if matches!(it.fault, Fault::NewerFormat(_))) {
            let file = file.to_owned();
            self.warnings.push(StorageWarning::Newer { file });
            return None;
        }
        let Some((contents, copy)) = copy.and_then(|copy| Some((parse(&copy).ok()?, copy))) else {
            let path = self.path.join(file);
            self.warnings.push(StorageWarning::Damaged { path, error });
            return None;
        };
        self.needs_tidying = true;
        if self.lock.is_some() {
            self.set_aside(file, bytes)?;
            let restored = self.replace(&self.path.join(file), &copy);
            self.noting(restored)?;
        }
        Some(contents)
    }

    fn read_copy(&self, file: &str) -> Option<Vec<u8>> {
        self.disk.read(&self.path.join(copy_of(file))).ok()
    }

    /// `Some(None)` if it is missing.
    pub(super) fn read(&mut self, file: &str) -> Option<Option<Vec<u8>>> {
        match self.disk.read(&self.path.join(file)) {
            Err(error) if is_absence(&error) => Some(None),
            read => self.noting(read).map(Some),
        }
    }

    /// Writes a file that is read with [`Self::load_with`], and its last good copy.
    pub(super) fn store(&mut self, file: &str, text: &str) -> Option<()> {
        self.write(file, text)?;
        self.keep_copy(file, format!("{text}\n").as_bytes());
        Some(())
    }

    /// A failure loses nothing, and the next reading tries again.
    fn keep_copy(&mut self, file: &str, bytes: &[u8]) {
        self.needs_tidying = true;
        if self.lock.is_some() {
            let _ = self.replace(&self.path.join(copy_of(file)), bytes);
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
        let bytes = (self.disk.read(&self.path.join(file))).map_err(ReadError::Io)?;
        if let Some(known) = self.memo.recall(file, &bytes) {
            return Ok(known);
        }
        let level = (text::decode(&bytes)?.parse()).map_err(ReadError::InvalidLevel)?;
        self.memo.keep(file, &bytes, &level);
        Ok(level)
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

    /// Removes a file, and any copy of it.
    pub(super) fn remove(&mut self, file: &str) -> Option<()> {
        for file in [&copy_of(file), file] {
            match self.disk.remove(&self.path.join(file)) {
                Err(error) if is_absence(&error) => {}
                removed => self.noting(removed)?,
            }
        }
        Some(())
    }

    /// The record of a high score or a best result.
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

    /// The first of these names that no file has.
    pub(super) fn free_name(&self, name: impl Fn(u32) -> String) -> String {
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

fn copy_of(file: &str) -> String {
    format!("{COPIES}/{file}")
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
