//! Runs of Watershed: the choice after a board, what a run opens, and the week's run.

use super::*;
use crate::game::watershed::POOLS;
use crate::game::{Phase, Stakes, Week};
use crate::storage::Table;

impl App {
    fn take_first_offer(&self) {
        let (taken, dropped) = self.game().choices()[1].ids();
        self.act("next-level");
        self.act(&format!(
            "choose-upgrade(('{taken}', '{}'))",
            dropped.unwrap_or_default()
        ));
    }

    fn miss(&self) {
        self.lay_a_piece();
        self.act("fast-flow");
        self.clock.pass(10_000);
    }

    /// Gives the profile a run that the built-in player has won.
    fn win_a_run(&self, stakes: Stakes, is_hinted: bool) {
        let setup = self
            .launcher
            .fresh_setup(Mode::Watershed)
            .for_stakes(stakes);
        let mut game = Game::new(setup, seed::game_id());
        if is_hinted {
            game.mark_hinted();
        }
        planner::play(&mut game, planner::Skill::Best);
        assert!(game.scene().has_won_run());
        self.profile.save_game(game);
    }
}

#[test]
fn a_run_is_saved_at_its_offer_and_with_its_choice() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.act("start::watershed");
        app.win();
        let offers = app.game().offers();
        app.act("next-level");
        assert_eq!(app.screen(), Screen::UpgradeChoice);
        app.act("choose-upgrade(('no such thing', ''))");
        assert_eq!(app.screen(), Screen::UpgradeChoice);
        app.quit();

        let app = computer.launch();
        app.act("continue");
        assert_eq!(app.game().offers(), offers);
        app.take_first_offer();
        // The second half of a double click finds no offer.
        app.act("choose-upgrade(('pass', ''))");
        app.quit();

        let app = computer.launch();
        app.act("continue");
        assert_eq!(
            (app.game().round_number(), app.game().phase()),
            (2, Phase::Playing)
        );
        assert!(app.game().loadout().holds(offers[0]));
    });
}

#[test]
fn a_missed_board_cannot_be_tried_again_and_rewind_gives_no_life_back() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Watershed, 1);
        app.miss();
        assert!(!app.try_action("restart") && !app.try_action("retry"));
        app.act("rewind");
        app.finish_background_work();
        app.win();
        assert!(!app.try_action("next-level"));
        app.act("back");
        assert_eq!(
            (app.game().lives(), app.game().phase()),
            (1, Phase::BetweenRounds)
        );
        app.take_first_offer();
        app.miss();
        app.act("review-run");
        assert_eq!(app.screen(), Screen::RunReview);
        app.act("back");
        assert!(app.game().is_over());
    });
}

#[test]
fn only_a_win_without_hints_on_an_open_grade_opens_the_next() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.preferences.remember("grade", 6);
        assert_eq!(app.launcher.stakes(), Stakes::FIRST);
        app.win_a_run(Stakes::FIRST, true);
        app.win_a_run(
            Stakes {
                grade: 2,
                ..Stakes::FIRST
            },
            false,
        );
        assert_eq!(
            (app.launcher.stakes().grade, app.launcher.stakes().pool),
            (1, 3)
        );
        app.win_a_run(Stakes::FIRST, false);
        app.quit();

        let app = computer.launch();
        assert_eq!(
            (app.launcher.stakes().grade, app.launcher.stakes().pool),
            (2, POOLS)
        );
        let grades = Vec::from_iter(app.profile.scores().tables().iter().map(|it| it.grade));
        assert_eq!(grades, [Some(1), Some(2)]);
    });
}

#[test]
fn a_week_and_a_chosen_seed_have_every_upgrade_open_and_a_week_has_its_own_slot() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Watershed, 5);
        assert_eq!(app.game().setup().stakes.unwrap().pool, POOLS);
        app.lay_a_piece();
        app.act("play-week");
        assert!(!app.was_asked());
        let setup = app.game().setup();
        let week = crate::calendar::week_of(app.today.get());
        assert_eq!(
            (setup.stakes, setup.week()),
            (Some(Stakes::WEEKLY), Some(week))
        );
        app.win();
        app.act("end-game");
        assert_eq!(
            app.profile.progress().runs().best_in(week).unwrap().boards,
            1
        );
        assert!(app.profile.scores().best(Table::of(setup)).is_some());
        assert_eq!(
            app.profile
                .saved_game_in(&Slot::Mode(Mode::Watershed))
                .unwrap()
                .setup()
                .seed,
            5
        );

        app.act("home");
        app.clock.pass_without_ringing(7 * A_DAY);
        app.act("play-week");
        assert!(app.game().setup().week() > Some(week));
    });
}

#[test]
fn continue_on_the_page_takes_up_the_players_own_run_and_not_the_weeks() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Watershed, 5);
        app.lay_a_piece();
        app.act("home");
        app.clock.pass(5000);
        app.act("play-week");
        app.lay_a_piece();
        app.quit();

        let app = computer.launch();
        app.act("continue-mode::watershed");
        assert_eq!(app.game().setup().seed, 5);
        app.act("play-week");
        assert!(app.game().is_in_progress());
    });
}

#[test]
fn a_week_is_of_its_iso_year() {
    let weeks = [20270103, 20270104, 20241230].map(|day| crate::calendar::week_of(Day(day)));
    assert_eq!(weeks, [202653, 202701, 202501].map(Week));
}

#[test]
fn a_press_that_asks_about_a_cell_lays_nothing() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Watershed, 1);
        app.act("pick-to-explain");
        app.lay_a_piece();
        assert!(matches!(
            app.update().cause,
            Cause::Response(Response::Explained(_))
        ));
        assert!(app.game().is_untouched());
        app.lay_a_piece();
        assert!(!app.game().is_untouched());
    });
}

#[test]
fn a_run_teaches_until_runs_have_won_a_few_boards() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Watershed, 1);
        assert!(app.update().advice().unwrap().starts_with("Lead a pipe"));
        app.win_a_run(Stakes::WEEKLY, false);
        app.start(Mode::Watershed, 1);
        assert_eq!(app.update().advice(), None);
    });
}
