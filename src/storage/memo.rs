//! What each file was last read as, so that one which has not changed is not parsed again.

use std::any::Any;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Its clones share what it holds.
///
/// It goes by a file's bytes. A file's date would be quicker to get, but two writes can share one.
#[derive(Clone, Default)]
pub struct Memo {
    hasher: RandomState,
    files: Arc<Mutex<HashMap<String, Parsed>>>,
}

struct Parsed {
    hash_of_bytes: u64,
    contents: Box<dyn Any + Send>,
}

impl Memo {
    pub fn recall<T: Clone + 'static>(&self, file: &str, bytes: &[u8]) -> Option<T> {
        let (files, hash) = (self.files(), self.hasher.hash_one(bytes));
        let parsed = files.get(file).filter(|it| it.hash_of_bytes == hash)?;
        parsed.contents.downcast_ref().cloned()
    }

    pub fn keep<T: Clone + Send + 'static>(&self, file: &str, bytes: &[u8], contents: &T) {
        let parsed = Parsed {
            hash_of_bytes: self.hasher.hash_one(bytes),
            contents: Box::new(contents.clone()),
        };
        self.files().insert(file.to_owned(), parsed);
    }

    /// A sync that panics leaves each entry whole.
    fn files(&self) -> MutexGuard<'_, HashMap<String, Parsed>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
