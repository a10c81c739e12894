//! What each reset has cleared, kept in a dated file such as `scores-2026-12-25.json` until it is undone.

use super::document::Document;
use super::folder::Folder;
use crate::calendar;
use crate::game::Day;

/// A file that the player can clear.
pub trait Resettable: Document + Clone {
    /// How the names of its dated files begin.
    const STEM: &str;

    /// How often it has been cleared.
    fn resets(&self) -> u32;

    fn has_something_to_clear(&self) -> bool;

    /// Takes in whatever `other` has that is better, unless it is from before a reset.
    fn merge(&mut self, other: &Self);

    /// Takes in what a reset has cleared, and loses nothing of its own.
    fn bring_back(&mut self, cleared: &Self);
}

#[derive(Debug, Clone)]
struct Reset<T> {
    /// `None` until it is on disk.
    file: Option<String>,
    day: Day,
    cleared: T,
}

#[derive(Debug, Clone, Default)]
pub struct Resets<T> {
    /// The latest last.
    done: Vec<Reset<T>>,
    /// Their files stay until what they hold is on disk again.
    undone: Vec<Reset<T>>,
}

impl<T: Resettable> Resets<T> {
    /// The day of the reset that would be undone next.
    pub fn latest(&self) -> Option<Day> {
        Some(self.done[self.place_of_latest()?].day)
    }

    /// `cleared` has in it all that has been brought back so far.
    pub fn add(&mut self, day: Day, cleared: T) {
        self.undone.retain(|reset| reset.file.is_some());
        for reset in &mut self.undone {
            reset.cleared = T::default();
        }
        self.done.push(Reset {
            file: None,
            day,
            cleared,
        });
    }

    pub fn undo(&mut self) {
        if let Some(place) = self.place_of_latest() {
            self.undone.push(self.done.remove(place));
        }
    }

    /// Gives `current` what the undone resets have cleared.
    pub fn bring_back_into(&self, current: &mut T) {
        for reset in &self.undone {
            current.bring_back(&reset.cleared);
        }
    }

    /// What the resets that stand have cleared.
    pub fn cleared(&self) -> impl Iterator<Item = &T> {
        self.done.iter().map(|reset| &reset.cleared)
    }

    pub fn has_unwritten(&self) -> bool {
        self.done.iter().any(|reset| reset.file.is_none())
    }

    pub fn has_undone(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Follows the dated files, which another copy may have written.
    pub fn read(&mut self, folder: &mut Folder) -> Option<()> {
        let stems = folder.list("", "json")?.unwrap_or_default();
        let dated = |stem: &String| Some((format!("{stem}.json"), day_in_name::<T>(stem)?));
        let mut files = Vec::from_iter(stems.iter().filter_map(dated));
        self.done.retain(|reset| {
            let is_listed = |name| files.iter().any(|(file, _)| file == name);
            reset.file.as_ref().is_none_or(is_listed)
        });
        let known = || self.done.iter().chain(&self.undone);
        files.retain(|(file, _)| known().all(|reset| reset.file.as_ref() != Some(file)));
        for (file, day) in files {
            self.done.extend(folder.load(&file).map(|cleared| Reset {
                file: Some(file),
                day,
                cleared,
            }));
        }
        self.done.sort_by_key(|reset| reset.cleared.resets());
        Some(())
    }

    /// What another copy has stored since the last sync is cleared too, and so must be kept too.
    pub fn take_in(&mut self, stored: &T) {
        let all = self.done.iter_mut().chain(&mut self.undone);
        for reset in all.filter(|reset| reset.file.is_none()) {
            if stored.resets() == reset.cleared.resets() {
                reset.cleared.merge(stored);
            }
        }
    }

    /// Gives each new reset its file, with `-2` and so on after the date if that name is taken.
    pub fn write(&mut self, folder: &mut Folder) -> Option<()> {
        for reset in self.done.iter_mut().filter(|reset| reset.file.is_none()) {
            let date = calendar::format(reset.day, "%F").unwrap_or_default();
            let name = |count| match count {
                1 => format!("{}-{date}.json", T::STEM),
                _ => format!("{}-{date}-{count}.json", T::STEM),
            };
            let file = folder.free_name(name);
            folder.store(&file, &reset.cleared.to_json())?;
            reset.file = Some(file);
        }
        Some(())
    }

    /// For once what they cleared is on disk again.
    pub fn remove_undone(&mut self, folder: &mut Folder) {
        self.undone.retain(|reset| {
            let file = reset.file.as_ref();
            file.is_some_and(|file| folder.remove(file).is_none())
        });
    }

    fn place_of_latest(&self) -> Option<usize> {
        self.done
            .iter()
            .rposition(|reset| reset.cleared.has_something_to_clear())
    }
}

/// `None` for any file but one of ours, such as a copy that the player has made.
fn day_in_name<T: Resettable>(stem: &str) -> Option<Day> {
    let rest = stem.strip_prefix(T::STEM)?.strip_prefix('-')?;
    let day = calendar::day_of(rest);
    let count = rest.strip_prefix(&calendar::format(day, "%F")?)?;
    let is_count = |digits: &str| digits.parse::<u32>().is_ok();
    (count.is_empty() || count.strip_prefix('-').is_some_and(is_count)).then_some(day)
}
