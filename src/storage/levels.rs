//! The player's own levels: `levels/ID.spillway-level`, with the best result in `levels/ID.json`.

use std::fs::File;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Folder, ReadError};
use crate::game::Level;

pub const EXTENSION: &str = "spillway-level";
const LOCK_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnLevel {
    /// The stem of its file. The level's name is never part of a path.
    pub id: String,
    pub level: Level,
    best: Option<BestResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct BestResult {
    format: u32,
    score: i64,
    /// The level that it was won on, without its name and stars.
    level: String,
}

impl OwnLevel {
    pub fn new(id: String, level: Level) -> Self {
        Self {
            id,
            level,
            best: None,
        }
    }

    /// The best winning score on the level as it is now.
    pub fn best(&self) -> Option<i64> {
        self.best
            .as_ref()
            .filter(|best| best.level == self.challenge())
            .map(|best| best.score)
    }

    pub fn note_win(&mut self, score: i64) {
        if self.best() < Some(score) {
            self.best = Some(BestResult {
                format: 1,
                score,
                level: self.challenge(),
            });
        }
    }

    /// Every level in the folder. A file that cannot be read is left alone, and given with the cause.
    pub fn load_all(folder: &mut Folder) -> Vec<Result<Self, (String, ReadError)>> {
        let mut files = folder.list_ending("levels", EXTENSION).unwrap_or_default();
        files.sort();
        let load = |file: String| {
            let path = folder.path().join(&file);
            let level = super::read_level(File::open(&path)).map_err(|error| (file, error))?;
            let best = File::open(path.with_extension("json"))
                .and_then(super::text::read_bytes)
                .ok();
            let id = path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            Ok(Self {
                id,
                level,
                best: best.and_then(|bytes| serde_json::from_slice(&bytes).ok()),
            })
        };
        files.into_iter().map(load).collect()
    }

    pub fn write(&self, folder: &mut Folder) -> Option<()> {
        folder.lock(Instant::now() + LOCK_PATIENCE)?;
        folder.write(&self.file(EXTENSION), self.level.to_string().trim_end())?;
        match &self.best {
            Some(best) => folder.write(&self.file("json"), &serde_json::to_string(best).ok()?),
            None => Some(()),
        }
    }

    pub fn remove(&self, folder: &mut Folder) -> Option<()> {
        folder.remove(&self.file(EXTENSION))?;
        folder.remove(&self.file("json"))
    }

    fn file(&self, extension: &str) -> String {
        format!("levels/{}.{extension}", self.id)
    }

    fn challenge(&self) -> String {
        let mut level = self.level.clone();
        (level.name, level.terms.star_scores) = (String::new(), None);
        level.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_comes_back_with_its_best_until_it_is_changed() {
        let home = tempfile::TempDir::new().unwrap();
        let mut own = OwnLevel::new("7".into(), Level::blank());
        own.level.rename("../<b>%s");
        own.note_win(500);
        own.note_win(300);
        own.write(&mut Folder::new(home.path())).unwrap();
        std::fs::write(home.path().join("levels/8.spillway-level"), "oops").unwrap();

        let loaded = OwnLevel::load_all(&mut Folder::new(home.path()));
        assert!(
            matches!(&loaded[..], [Ok(read), Err(_)] if *read == own && read.best() == Some(500))
        );
        own.level.terms.needs += 1;
        assert_eq!(own.best(), None);
    }
}
