//! My Levels: the player's levels in memory, written soon after each change.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::{Timer, seed};
use crate::game::Level;
use crate::storage::{Folder, OwnLevel};
use crate::words;

const WRITE_DELAY: Duration = Duration::from_secs(1);

pub struct Shelf {
    path: PathBuf,
    levels: RefCell<Vec<OwnLevel>>,
    /// The ids of those that the disk lacks. They stay here until a write succeeds.
    unwritten: RefCell<BTreeSet<String>>,
    timer: Timer,
    warn: Box<dyn Fn(&str)>,
}

impl Shelf {
    pub fn open(path: PathBuf, warn: impl Fn(&str) + 'static) -> Rc<Self> {
        let (mut folder, mut levels) = (Folder::new(&path), Vec::new());
        for loaded in OwnLevel::load_all(&mut folder) {
            match loaded {
                Ok(level) => levels.push(level),
                Err((file, error)) => warn(&words::named_value(
                    &words::one_line(&file),
                    &words::read_error(&error),
                )),
            }
        }
        let shelf = Self {
            path,
            levels: levels.into(),
            unwritten: RefCell::default(),
            timer: Timer::default(),
            warn: Box::new(warn),
        };
        shelf.pass_on_warnings(&folder);
        Rc::new(shelf)
    }

    pub fn levels(&self) -> Vec<OwnLevel> {
        self.levels.borrow().clone()
    }

    pub fn level(&self, id: &str) -> Option<Level> {
        self.levels
            .borrow()
            .iter()
            .find(|own| own.id == id)
            .map(|own| own.level.clone())
    }

    /// Adds a level unless the very same is there already, and gives its id.
    pub fn add(self: &Rc<Self>, level: Level) -> String {
        if let Some(same) = self.levels.borrow().iter().find(|own| own.level == level) {
            return same.id.clone();
        }
        let id = seed::game_id().to_string();
        self.levels
            .borrow_mut()
            .push(OwnLevel::new(id.clone(), level));
        self.change(&id, |_| {});
        id
    }

    pub fn change(self: &Rc<Self>, id: &str, change: impl FnOnce(&mut OwnLevel)) {
        if let Some(own) = self.levels.borrow_mut().iter_mut().find(|own| own.id == id) {
            change(own);
            self.unwritten.borrow_mut().insert(id.to_owned());
        }
        if !self.timer.is_running() {
            self.timer
                .start(WRITE_DELAY, self, |shelf| _ = shelf.flush());
        }
    }

    pub fn remove(&self, id: &str) {
        let mut folder = Folder::new(&self.path);
        self.levels
            .borrow_mut()
            .retain(|own| own.id != id || own.remove(&mut folder).is_none());
        self.pass_on_warnings(&folder);
    }

    /// Writes what the disk lacks. The error says why some of it could not be.
    pub fn flush(&self) -> Result<(), String> {
        let mut result = Ok(());
        for own in self.levels.borrow().iter() {
            let mut folder = Folder::new(&self.path);
            if self.unwritten.borrow().contains(&own.id) && own.write(&mut folder).is_some() {
                self.unwritten.borrow_mut().remove(&own.id);
            }
            if let Some(warning) = folder.warnings.first() {
                result = Err(words::level_not_saved(&words::storage_warning(
                    warning, &self.path,
                )));
            }
        }
        result.inspect_err(|message| (self.warn)(message))
    }

    fn pass_on_warnings(&self, folder: &Folder) {
        for warning in &folder.warnings {
            (self.warn)(&words::storage_warning(warning, &self.path));
        }
    }
}
