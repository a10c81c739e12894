//! The daily board's streak, where the date changes under it.

use super::*;

const AN_HOUR: i64 = A_DAY / 24;

#[test]
fn a_board_that_is_tried_again_after_midnight_or_over_the_date_line_keeps_the_streak() {
    let changes: [fn(&TestClock); 3] = [
        |clock| clock.pass(13 * AN_HOUR),
        |clock| clock.travel_to("EAST-14"),
        |clock| clock.travel_to("WEST+13"),
    ];
    for change in changes {
        on_a_computer(|computer| {
            let app = computer.launch();
            app.act("play-day(uint64 20261224)");
            app.win();
            app.act("play-day(uint64 20261225)");
            app.lay_a_piece();
            app.act("pause");
            change(&computer.clock);
            assert_ne!(app.today.get(), Day(20261225));
            app.act("restart");
            app.win();
            assert_eq!(app.summary().streak, 2);
            assert_eq!(app.profile.progress().streak(app.today.get()), 2);
        });
    }
}

#[test]
fn yesterdays_board_mends_a_streak_and_an_earlier_one_does_not() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.act("play-day(uint64 20261225)");
        app.win();
        computer.clock.pass(2 * A_DAY);
        let to_save = || {
            app.profile
                .progress()
                .day_that_would_save_streak(app.today.get())
        };
        assert_eq!(to_save(), Some(Day(20261226)));
        for (day, streak) in [(27, 1), (24, 0), (26, 3)] {
            app.act(&format!("play-day(uint64 202612{day})"));
            app.win();
            assert_eq!(app.summary().streak, streak, "{day}");
        }
        assert_eq!(to_save(), None);
    });
}

#[test]
fn the_new_day_comes_at_midnight_when_the_clocks_change() {
    // The clocks go forward, or back, at 02:00 on 26 December.
    for (zone, hours) in [
        ("AAA0BBB-1,M12.4.6,M3.1.0", 23),
        ("AAA1BBB0,M10.1.0,M12.4.6", 25),
    ] {
        on_a_computer(|computer| {
            computer.clock.travel_to(zone);
            let app = computer.launch();
            let days = count(&app.today.changes, "changed");
            computer.clock.pass((12 + hours) * AN_HOUR - 1000);
            assert_eq!((days.get(), app.today.get()), (1, Day(20261226)));
            computer.clock.pass(2000);
            assert_eq!((days.get(), app.today.get()), (2, Day(20261227)));
        });
    }
}
