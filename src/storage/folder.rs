//! The data folder: locked, atomic and synced writes, and what becomes of a bad file.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;

use super::{ReadError, text};

/// How long another copy of the game may hold the lock before we give up on a write.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

/// Something that the player should be told. Play goes on regardless.
#[derive(Debug)]
pub enum StorageWarning {
    SetAside {
        file: &'static str,
        moved_to: PathBuf,
    },
    Newer {
        file: &'static str,
    },
    Io(io::Error),
}

impl From<io::Error> for StorageWarning {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Why a file's text is of no use.
pub enum Unusable {
    Damaged,
    Newer,
}

/// The contents of one of the folder's files.
pub trait Document: Sized {
    const FILE: &str;

    fn parse(text: &str) -> Result<Self, Unusable>;
    fn to_json(&self) -> serde_json::Result<String>;
}

/// Reads JSON whose `format` key is at most `format`.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, format: u64) -> Result<T, Unusable> {
    #[derive(serde::Deserialize)]
    struct Header {
        format: u64,
    }
    match serde_json::from_str::<Header>(text) {
        Ok(header) if header.format > format => Err(Unusable::Newer),
        Ok(header) if header.format > 0 => serde_json::from_str(text).or(Err(Unusable::Damaged)),
        _ => Err(Unusable::Damaged),
    }
}

/// One visit to the data folder, and the warnings met on it.
pub struct Folder {
    path: PathBuf,
    pub warnings: Vec<StorageWarning>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            warnings: Vec::new(),
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// A file's contents, if it has any that we can use. Only a bad file needs the lock.
    pub(super) fn load<D: Document>(&mut self) -> Option<D> {
        match self.read::<D>() {
            Ok(Ok(document)) => document,
            _ => self.locked(|folder| folder.read_or_set_aside()).flatten(),
        }
    }

    /// Reads a file, changes it and writes it back, with no other copy of the game in between.
    ///
    /// `None` stands for a file that does not exist. Nothing is returned if nothing was stored.
    pub(super) fn update<D: Document, T>(
        &mut self,
        change: impl FnOnce(&mut Option<D>) -> io::Result<T>,
    ) -> Option<T> {
        self.locked(|folder| {
            let mut document = folder.read_or_set_aside::<D>()?;
            let existed = document.is_some();
            let result = change(&mut document)?;
            let path = folder.path.join(D::FILE);
            match document {
                Some(document) => write(&path, &document.to_json().map_err(io::Error::other)?)?,
                None if existed => fs::remove_file(path).and_then(|()| sync(&folder.path))?,
                None => {}
            }
            Ok(result)
        })
    }

    /// Does `work` under the folder's lock, and notes the warning if it fails.
    fn locked<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, StorageWarning>,
    ) -> Option<T> {
        let result = self
            .lock()
            .map_err(StorageWarning::Io)
            .and_then(|_lock| work(self));
        result.map_err(|warning| self.warnings.push(warning)).ok()
    }

    /// The system drops the lock with the file, even if the process is killed.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let file = File::create(self.path.join("lock"))?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if began.elapsed() > LOCK_PATIENCE => {
                    return Err(io::Error::from_raw_os_error(libc::EBUSY));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            }
        }
    }

    fn read<D: Document>(&self) -> io::Result<Result<Option<D>, Unusable>> {
        let opened = File::open(self.path.join(D::FILE)).map_err(ReadError::Io);
        match opened.and_then(text::read) {
            Ok(text) => Ok(D::parse(&text).map(Some)),
            Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(Ok(None)),
            Err(ReadError::Io(error)) => Err(error),
            Err(_) => Ok(Err(Unusable::Damaged)),
        }
    }

    fn read_or_set_aside<D: Document>(&mut self) -> Result<Option<D>, StorageWarning> {
        match self.read()? {
            Ok(document) => Ok(document),
            Err(Unusable::Newer) => Err(StorageWarning::Newer { file: D::FILE }),
            Err(Unusable::Damaged) => {
                let mut names =
                    (1..).map(|count| self.path.join(format!("{}.damaged-{count}", D::FILE)));
                let free = names.find(|name| name.symlink_metadata().is_err());
                let moved_to = free.unwrap_or_default();
                fs::rename(self.path.join(D::FILE), &moved_to)?;
                self.warnings.push(StorageWarning::SetAside {
                    file: D::FILE,
                    moved_to,
                });
                Ok(None)
            }
        }
    }
}

/// Replaces a file so that a crash leaves the old or the new, whole. The lock must be held.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    // One name will do under the lock, and a crash then cannot leave more than one behind.
    let draft = folder.join("draft");
    let written = File::create(&draft).and_then(|mut file| {
        writeln!(file, "{text}")?;
        file.sync_all()?;
        fs::rename(&draft, path)
    });
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.and_then(|()| sync(folder))
}

fn sync(folder: &Path) -> io::Result<()> {
    File::open(folder)?.sync_all()
}
