//! The few operations that storage is built from. Tests make each of them fail in turn.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::text;

const LOCK_POLL: Duration = Duration::from_millis(5);

pub trait Disk: Send + Sync {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    fn create_folder(&self, folder: &Path) -> io::Result<()>;
    /// Returns once the bytes are safe from a crash.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Makes the names in a folder safe from a crash.
    fn sync_folder(&self, folder: &Path) -> io::Result<()>;
    /// The lock lasts as long as the file is open, so a process that is killed lets go of it.
    fn lock(&self, path: &Path, deadline: Instant) -> io::Result<File>;
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        text::read_bytes(File::open(path)?)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect()
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        file.sync_all().or_else(pass_if_unsupported)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        File::open(folder)?.sync_all().or_else(pass_if_unsupported)
    }

    fn lock(&self, path: &Path, deadline: Instant) -> io::Result<File> {
        let file = File::create(path)?;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => {
                    return pass_if_unsupported(error).map(|()| file);
                }
                Err(TryLockError::WouldBlock) if Instant::now() > deadline => {
                    return Err(io::Error::from_raw_os_error(libc::EBUSY));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_POLL),
            }
        }
    }
}

/// Some network and FUSE file systems cannot lock or flush. Saving without that beats not saving.
fn pass_if_unsupported(error: io::Error) -> io::Result<()> {
    match error.raw_os_error() {
        Some(libc::ENOLCK | libc::EINVAL | libc::EOPNOTSUPP | libc::ENOSYS) => Ok(()),
        _ => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_flushed_or_locked_is_no_failure_but_a_full_disk_is() {
        // Linux refuses to flush either of these.
        assert!(File::open("/proc").unwrap().sync_all().is_err());
        RealDisk.sync_folder(Path::new("/proc")).unwrap();
        RealDisk.write(Path::new("/dev/null"), b"text").unwrap();
        assert!(RealDisk.write(Path::new("/dev/full"), b"text").is_err());

        let passes = |code| pass_if_unsupported(io::Error::from_raw_os_error(code)).is_ok();
        assert_eq!([libc::ENOLCK, libc::EIO].map(passes), [true, false]);
    }
}
