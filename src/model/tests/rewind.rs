//! Going back from a loss, and returning to its result.

use super::*;
use crate::storage::tests::levels::write_by_hand;

#[test]
fn a_rewound_round_waits_for_the_player_counts_for_nothing_and_leads_back_to_the_loss() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Campaign, 1);
        assert!(!app.try_action("rewind"));
        app.lay_a_piece();
        app.clock.pass(600_000);
        let lost = app.game();
        app.act("rewind");
        app.finish_background_work();
        assert_eq!(app.screen(), Screen::Practice);

        let waiting = app.game();
        let better = waiting.scene().rewind_advice.unwrap().better_cell();
        assert_eq!(Some(app.players.cursor(Seat::First)), better);
        app.clock.pass(600_000);
        assert_eq!(app.game(), waiting);

        while let Some((_, command)) = app.game().hint() {
            app.players.command(Seat::First, command);
            app.clock.pass(2000);
        }
        app.clock.pass(60_000);
        assert!(app.game().round().is_passed());
        assert_eq!(app.profile.progress().frontier(), 1);
        app.act("back");
        assert_eq!(app.game(), lost);
        assert_eq!(app.profile.results_recorded(), [lost.id()]);
    });
}

#[test]
fn practice_leads_on_to_a_real_try_and_try_again_keeps_to_its_latest_level() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Classic, 1);
        app.act("fast-flow");
        app.clock.pass(5000);
        app.act("rewind");
        app.finish_background_work();
        app.win();
        app.act("next-level");
        app.act("fast-flow");
        app.clock.pass(5000);
        app.act("restart");
        assert_eq!(
            (app.game().level_number(), app.game().is_over()),
            (2, false)
        );

        app.act("end-game");
        assert!(app.summary().can_play_for_real);
        app.act("play-for-real");
        assert_eq!(
            (app.screen(), app.game().is_untouched()),
            (Screen::Game(Mode::Classic), true)
        );
    });
}

#[test]
fn where_no_moment_is_found_the_player_is_told_and_the_result_stays() {
    on_a_computer(|computer| {
        let text = "needs 9\ndelay 9 s\ntile 1 s\n+---+\n|>..|\n|...|\n|...|\n+---+";
        write_by_hand(computer.home(), "7", text);
        let app = computer.launch();
        app.act("play-own-level('7')");
        app.act("fast-flow");
        app.clock.pass(5000);
        let told = Rc::new(Cell::new(None));
        let heard = told.clone();
        app.players
            .connect_event(move |event| heard.set(Some(event)));
        app.act("rewind");
        app.finish_background_work();
        assert_eq!(told.get(), Some(PlayerEvent::NothingToRewindTo));
        assert_eq!(app.screen(), Screen::Game(Mode::Workshop));
    });
}
