//! Keeping the game in progress and its score on disk.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::game::{Event, Game, Millis, Phase};
use crate::storage::{Folder, Trouble};
use crate::ui::archive::Archive;
use crate::ui::session::Update;
use crate::words;

/// How soon after a move the game is saved.
const SAVE_INTERVAL: Duration = Duration::from_secs(3);

/// Tells one state of one game from any other.
pub type Stamp = (u64, u32, usize, Millis, Phase, bool);

fn stamp(game: &Game) -> Stamp {
    (
        game.id(),
        game.level(),
        game.move_count(),
        game.round().clock(),
        game.phase(),
        game.is_hinted(),
    )
}

impl Window {
    pub(super) fn load(&self) {
        let ((game, scores, progress), troubles) =
            Archive::visit_now(|folder| (folder.saved_game(), folder.scores(), folder.progress()));
        self.imp().progress.replace(progress);
        self.imp().scores.replace(scores);
        if let Some(game) = game {
            self.imp().kept.set(Some(stamp(&game)));
            self.session().park(game);
        }
        self.tell(troubles);
    }

    pub(super) fn keep(&self, update: &Update) {
        let is_move = |event: &Event| matches!(event, Event::Placed { .. } | Event::FastFlow);
        if update.paused || update.fresh || update.scene.phase != Phase::Playing {
            self.keep_now();
        } else if update.events.iter().any(is_move) && !self.imp().save_timer.is_running() {
            self.imp()
                .save_timer
                .start(SAVE_INTERVAL, self, Self::keep_now);
        }
    }

    /// Saves the game, or scores it if it is over, unless that is already done.
    pub(super) fn keep_now(&self) {
        let imp = self.imp();
        imp.save_timer.stop();
        let current = self.session().read(stamp);
        if imp.kept.replace(current) == current {
            return;
        }
        match self.session().read(Game::clone) {
            Some(game) if game.phase() == Phase::GameOver => self.record_score(game),
            Some(game) => self.visit(
                |folder| folder.save_game(game),
                |window, saved| {
                    // So that the next pause, or quitting, tries again.
                    if !saved {
                        window.imp().kept.take();
                    }
                },
            ),
            None => {}
        }
    }

    /// Runs `job` on the data folder, off this thread, and then `done` with its result.
    pub(super) fn visit<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Folder) -> T + Send + 'static,
        done: impl FnOnce(&Self, T) + 'static,
    ) {
        let (visit, window) = (self.imp().archive.visit(job), self.downgrade());
        glib::spawn_future_local(async move {
            if let (Some((result, troubles)), Some(window)) = (visit.await, window.upgrade()) {
                window.tell(troubles);
                done(&window, result);
            }
        });
    }

    /// Tells of each trouble once, however often it comes back.
    fn tell(&self, troubles: Vec<Trouble>) {
        for trouble in troubles {
            let message = words::trouble(&trouble, &Archive::path());
            if self.imp().told.borrow_mut().insert(message.clone()) {
                self.toast(&message);
            }
        }
    }
}
