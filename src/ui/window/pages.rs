//! Moving between the start page, the level map and the game.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::game::{Course, Game, Mode, Phase, Setup, campaign};
use crate::i18n::gettext;
use crate::storage::Table;
use crate::ui::compat;
use crate::ui::level_map::LevelMap;
use crate::ui::play_page::PlayPage;
use crate::ui::start_page::StartPage;
use crate::{config, words, world};

impl Window {
    pub(super) fn is_on<Page: IsA<gtk::Widget>>(&self) -> bool {
        self.imp()
            .page
            .child()
            .is_some_and(|page| page.is::<Page>())
    }

    /// Whether the board is showing the player's own game, and not a replay.
    pub(super) fn is_game_in_view(&self) -> bool {
        self.is_on::<PlayPage>() && !self.session().is_watching()
    }

    pub(super) fn show_start_page(&self) {
        self.session().leave();
        let unfinished =
            (self.session().read(Game::scene)).filter(|scene| scene.phase != Phase::GameOver);
        self.show_page(&StartPage::new(self.preferences(), unfinished.as_ref()));
    }

    pub(super) fn show_level_map(&self) {
        self.session().leave();
        self.show_page(&LevelMap::new(self.preferences()));
    }

    pub(super) fn show_play_page(&self) {
        self.show_page(self.play_page());
        self.session().refresh();
    }

    pub(super) fn go_back(&self) {
        let course = self
            .session()
            .read(|game| &game.setup().mode.rules().course);
        if self.is_game_in_view() && course == Some(&Course::Campaign) {
            self.show_level_map();
        } else {
            self.show_start_page();
        }
    }

    /// Gives the focus back to the page, unless a menu or dialog has it.
    pub(super) fn focus_page(&self) {
        if let Some(page) = self.imp().page.child().filter(|_| !self.is_covered()) {
            page.grab_focus();
        }
    }

    fn show_page(&self, page: &impl IsA<gtk::Widget>) {
        let imp = self.imp();
        if imp.page.child().as_ref() != Some(page.upcast_ref()) {
            imp.page.set_child(Some(page));
        }
        compat::mend_names(self.upcast_ref());
        imp.back_button.set_visible(!self.is_on::<StartPage>());
        imp.hint_button.set_visible(self.is_game_in_view());
        self.show_standings();
        self.enable_actions();
        self.focus_page();
    }

    /// Brings the title, and the scores and stars on the page, up to date.
    pub(super) fn show_standings(&self) {
        let (imp, session) = (self.imp(), self.session());
        let (mut title, mut subtitle) = (config::NAME.to_owned(), None);
        if let Some(page) = imp.page.child().and_downcast::<StartPage>() {
            page.show_standings(|mode| self.standing_in(mode));
        } else if let Some(map) = imp.page.child().and_downcast::<LevelMap>() {
            let progress = imp.progress.borrow().clone();
            map.show_progress(&progress, self.preferences().game_settings().is_untimed());
            title = words::mode_name(Mode::Campaign);
        } else if let Some(mode) = session.read_replay(|replay| replay.record().mode) {
            (title, subtitle) = (words::mode_name(mode), Some(gettext("Replay")));
        } else if let Some(setup) = session.read(Game::setup) {
            title = match setup.mode.rules().course {
                Course::Campaign => words::chapter(campaign::chapter(setup.level)).0,
                Course::Daily if setup.seed != world::today() => words::daily_date(setup.seed),
                _ => words::mode_name(setup.mode),
            };
            subtitle = self.best_for(setup);
        }
        imp.heading.set_title(&title);
        imp.heading.set_subtitle(&subtitle.unwrap_or_default());
    }

    /// The score that a game with this setup has to beat.
    fn best_for(&self, setup: Setup) -> Option<String> {
        let high_score = self.imp().scores.borrow().best(Table::of(setup));
        let best_attempt = self.imp().progress.borrow().best(setup);
        (high_score.or(best_attempt.map(|best| best.score))).map(words::best_score)
    }

    /// How the player stands in a mode, for the start page.
    fn standing_in(&self, mode: Mode) -> Vec<String> {
        let (setup, progress) = (self.setup_for(mode), self.imp().progress.borrow());
        let lines = match mode.rules().course {
            Course::Endless(_) => [self.best_for(setup), None],
            Course::Campaign => {
                let results = progress.results(setup.settings.is_untimed());
                let stars = results
                    .levels
                    .keys()
                    .map(|level| results.stars(*level))
                    .sum();
                [(stars > 0).then(|| words::star_count(stars)), None]
            }
            Course::Daily => {
                let days = progress.streak(world::today());
                [
                    self.best_for(setup),
                    (days > 0).then(|| words::streak(days)),
                ]
            }
        };
        lines.into_iter().flatten().collect()
    }
}
