//! A disk that fails when told to.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use crate::storage::disk::{Disk, RealDisk};
use crate::storage::{Folder, StorageWorker, Store};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Failure {
    Once,
    ForGood,
    /// The process ends in the middle of the operation.
    Stop,
    /// A bug strikes, once.
    Panic,
}

pub struct FaultyDisk {
    failure: Failure,
    at: usize,
    done: AtomicUsize,
    opened: AtomicUsize,
}

impl FaultyDisk {
    /// A disk that fails at the operation of this number, counted from 0.
    pub fn new(failure: Failure, at: usize) -> Self {
        Self {
            failure,
            at,
            done: AtomicUsize::new(0),
            opened: AtomicUsize::new(0),
        }
    }

    /// The operations are counted from when it has opened the folder.
    pub fn worker(mut self, path: &Path) -> StorageWorker {
        let opening = Self::new(Failure::Once, usize::MAX);
        Store::open(&mut Folder::on(&opening, path));
        self.at += opening.operations();
        StorageWorker::on(Arc::new(self), path.to_owned())
    }

    pub fn operations(&self) -> usize {
        self.done.load(Ordering::Relaxed)
    }

    /// Folders and missing files count too.
    pub fn files_opened(&self) -> usize {
        self.opened.load(Ordering::Relaxed)
    }

    fn note_opening(&self) {
        self.opened.fetch_add(1, Ordering::Relaxed);
    }

    fn attempt(&self) -> io::Result<()> {
        let number = self.done.fetch_add(1, Ordering::Relaxed);
        match self.failure {
            Failure::Panic if number == self.at => panic!("a bug in a sync"),
            _ if number == self.at => Err(io::ErrorKind::StorageFull.into()),
            Failure::ForGood | Failure::Stop if number > self.at => {
                Err(io::ErrorKind::StorageFull.into())
            }
            _ => Ok(()),
        }
    }

    pub fn has_stopped(&self) -> bool {
        self.failure == Failure::Stop && self.operations() > self.at
    }

    /// A full disk still lets files be read, moved and removed. Only a stop ends those too.
    fn attempt_without_space(&self) -> io::Result<()> {
        let is_spared = self.failure == Failure::ForGood && self.operations() > self.at;
        self.attempt()
            .or_else(|error| if is_spared { Ok(()) } else { Err(error) })
    }
}

impl Disk for FaultyDisk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.note_opening();
        self.attempt_without_space()
            .and_then(|()| RealDisk.read(path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.note_opening();
        self.attempt_without_space()
            .and_then(|()| RealDisk.list(folder))
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        self.attempt_without_space()
            .and_then(|()| RealDisk.create_folder(folder))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.note_opening();
        let had_stopped = self.has_stopped();
        let attempt = self.attempt();
        if !had_stopped {
            fs::write(
                path,
                &bytes[..bytes.len() / if attempt.is_ok() { 1 } else { 2 }],
            )?;
        }
        attempt
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.attempt_without_space()
            .and_then(|()| RealDisk.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.attempt_without_space()
            .and_then(|()| RealDisk.remove(path))
    }

    fn sync_folder(&self, _: &Path) -> io::Result<()> {
        self.note_opening();
        self.attempt()
    }

    fn lock(&self, path: &Path, deadline: Instant) -> io::Result<File> {
        self.note_opening();
        self.attempt_without_space()
            .and_then(|()| RealDisk.lock(path, deadline))
    }
}
