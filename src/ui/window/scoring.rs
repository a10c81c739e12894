//! High scores, from the end of a game to the dialog.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::game::{Game, Phase};
use crate::i18n::gettext;
use crate::storage::{Progress, Table};
use crate::ui::compat::Dialog;
use crate::ui::scores_page::ScoresPage;
use crate::world;

impl Window {
    pub(super) fn record_score(&self, game: Game) {
        let (imp, id, date) = (self.imp(), game.id(), world::now());
        // At once, so that the next level opens even if the disk is slow or full.
        imp.progress.borrow_mut().note(&game);
        self.show_standings();
        let progress =
            (!game.setup().mode.rules().is_endless()).then(|| imp.progress.borrow().clone());
        imp.unrecorded.borrow_mut().insert(id, game.clone());

        self.visit(
            move |folder| {
                let progress = progress.map_or(Some(Progress::default()), |ours| {
                    folder.save_progress(&ours)
                });
                folder.finish_game(&game, &date).zip(progress)
            },
            move |window, stored| {
                if let Some((scores, progress)) = stored {
                    let imp = window.imp();
                    imp.unrecorded.borrow_mut().remove(&id);
                    imp.unnamed.set(scores.entry(id).map(|_| id));
                    imp.scores.replace(scores);
                    imp.progress.borrow_mut().merge(&progress);
                    window.show_standings();
                    window.ask_for_name();
                }
            },
        );
    }

    /// Tries once more with the games whose results could not be written. None counts twice.
    pub(super) fn record_leftovers(&self) {
        for game in self.imp().unrecorded.take().into_values() {
            self.record_score(game);
        }
    }

    /// Shows a new high score once it is on disk and the player has had a look at the tally.
    pub(super) fn ask_for_name(&self) {
        let on_show = self.is_game_in_view() && self.play_page().stage().result().ready();
        let ended = self.session().read(|game| (game.id(), game.phase()));
        let is_new = |id: &u64| ended == Some((*id, Phase::GameOver));
        if on_show
            && !self.is_covered()
            && let Some(id) = self.imp().unnamed.take().filter(is_new)
        {
            self.present_scores(Some(id));
        }
    }

    pub fn show_scores(&self) {
        // Read again, in case another copy of the game has added some.
        self.visit(
            |folder| folder.scores(),
            |window, scores| {
                window.imp().scores.replace(scores);
                window.present_scores(window.imp().unnamed.take());
            },
        );
    }

    fn present_scores(&self, new: Option<u64>) {
        let setup = self.session().read(Game::setup);
        let table =
            Table::of(setup.unwrap_or_else(|| self.setup_for(self.preferences().last_mode())));
        let page = ScoresPage::new(self.imp().scores.borrow().clone(), table, new);
        // On the floor stack a dialog is a window apart, which would not find our actions.
        page.insert_action_group("win", Some(self));
        page.connect_named(clone!(
            #[weak(rename_to = window)]
            self,
            move |id, name| window.visit(move |folder| folder.name_score(id, &name), |_, ()| ())
        ));
        let dialog = Dialog::new(&gettext("Scores"), &page, (520, 560));
        dialog.focus_on(page.name_entry().as_ref());
        self.show_dialog(dialog);
    }
}
