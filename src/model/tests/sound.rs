//! What the speaker is told.

use std::collections::HashSet;

use super::*;
use crate::game::{Pace, Replay, Side};
use crate::sound::{BLOCK_MS, Passage, Performer, Sound, Theme};

impl App {
    /// The orders since the last call.
    fn told(&self) -> Vec<Order> {
        self.orders
            .take()
            .into_iter()
            .map(|(_, order)| order)
            .collect()
    }

    fn themes(&self) -> Vec<Theme> {
        let theme = |order| match order {
            Order::Recite(theme, _) => Some(theme),
            _ => None,
        };
        self.told().into_iter().filter_map(theme).collect()
    }

    /// Whether the music is told of the next two seconds.
    fn has_music(&self) -> bool {
        self.told();
        self.clock.pass(2000);
        self.told().iter().any(|it| matches!(it, Order::Follow(_)))
    }

    fn is_hushed(&self) -> bool {
        matches!(self.told().last(), Some(Order::Hush))
    }

    /// Performs the orders since the last call, to the end of the last sound.
    fn perform(&self) -> (Vec<Passage>, Vec<Sound>) {
        let mut orders = self.orders.take().into_iter().peekable();
        let (mut performer, mut sounds) = (Performer::default(), Vec::new());
        performer.log = Some(Vec::new());
        let mut now = orders.peek().unwrap().0;
        while orders.peek().is_some() || !performer.is_done() {
            while let Some((_, order)) = orders.next_if(|(at, _)| *at <= now) {
                // A record has no refused moves.
                if let Order::Play(sound, _) = order
                    && sound != Sound::Refuse
                {
                    sounds.push(sound);
                }
                performer.take(order);
            }
            performer.render();
            now += BLOCK_MS as i64;
        }
        (performer.log.unwrap(), sounds)
    }
}

#[test]
fn a_replay_has_the_music_and_the_effects_of_its_game() {
    for (mode, is_untimed) in [
        (Mode::Arcade, false),
        (Mode::Daily, false),
        (Mode::Classic, true),
    ] {
        on_a_computer(|computer| {
            computer.preferences.remember("delay", 9);
            computer
                .preferences
                .choose_pace((!is_untimed).then_some(Pace::Brisk));
            let app = computer.launch();
            app.start(mode, 4);
            app.told();
            app.start(mode, 5);
            // The moves fall at all sorts of moments, and some are within one frame of the replay.
            for ((_, command), wait) in app
                .hints()
                .zip([1313, 31, 707, 58, 2210].into_iter().cycle())
            {
                app.players.command(Seat::First, command);
                app.clock.pass(wait);
            }
            app.clock.pass(10_000);
            let (music, sounds) = app.perform();
            assert!(
                music.len() > 10 && music.iter().any(|it| it.interrupts),
                "{mode:?}"
            );

            app.navigator.watch_replay(Replay::of(&app.game()).unwrap());
            app.clock.pass(120_000);
            let (replayed_music, replayed_sounds) = app.perform();
            for (replayed, played) in replayed_music.iter().zip(&music) {
                assert_eq!(replayed, played, "{mode:?}");
            }
            assert_eq!(replayed_music.len(), music.len(), "{mode:?}");
            let kinds = |sounds: &[Sound]| {
                HashSet::<_>::from_iter(sounds.iter().map(std::mem::discriminant))
            };
            assert_eq!(kinds(&replayed_sounds), kinds(&sounds), "{mode:?}");
        });
    }
}

#[test]
fn the_music_stops_for_a_pause_another_program_and_another_page() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        assert!(app.has_music());
        app.act("pause");
        assert!(app.is_hushed() && !app.has_music());
        app.act("pause");
        assert!(app.has_music());
        app.soundtrack.set_away(true);
        assert!(app.is_hushed() && !app.has_music());
        app.soundtrack.set_away(false);
        assert!(app.has_music());
        app.act("back");
        assert!(app.is_hushed() && !app.has_music());
    });
}

#[test]
fn a_hurried_or_stopped_replay_has_no_music() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        app.win();
        app.act("watch-round");
        assert!(app.has_music());
        app.act("replay-speed(uint32 2)");
        assert!(!app.has_music());
        app.act("replay-speed(uint32 1)");
        assert!(app.has_music());
        app.act("step-forward");
        assert!(!app.has_music());
    });
}

#[test]
fn with_no_sound_the_speaker_is_told_nothing_and_with_no_music_only_of_effects() {
    on_a_computer(|computer| {
        computer.preferences.remember("sound", false);
        let app = computer.launch();
        app.clock.pass(5000);
        app.start(Mode::Arcade, 1);
        app.lay_a_piece();
        assert!(app.told().is_empty());

        app.preferences.remember("sound", true);
        assert!(app.has_music());
        app.preferences.remember("music-volume", 0);
        assert!(app.is_hushed() && !app.has_music());
        app.lay_a_piece();
        assert!(
            app.told()
                .iter()
                .any(|it| matches!(it, Order::Play(Sound::Place, _)))
        );
        app.preferences.remember("music-volume", 10);
        assert_eq!(app.themes(), [Theme::Of(Default::default())]);
    });
}

#[test]
fn a_page_has_its_theme_unless_that_was_lately_heard_or_the_page_is_passed_through() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let stay_on = |screen| {
            app.navigator.show(screen);
            app.clock.pass(1000);
            app.themes()
        };
        app.clock.pass(1000);
        assert_eq!(app.themes(), [Theme::Start]);
        app.navigator.show(Screen::LevelMap);
        assert_eq!(stay_on(Screen::Daily), []);
        assert_eq!(stay_on(Screen::LevelMap), [Theme::Map]);
        assert_eq!(stay_on(Screen::Start), []);
        assert_eq!(stay_on(Screen::ChapterEnding(5)), [Theme::Ending]);
        app.clock.pass(600_000);
        assert_eq!(stay_on(Screen::Start), [Theme::Start]);
        assert!(app.clock.is_asleep());
    });
}

#[test]
fn an_effect_comes_from_where_its_cell_is_on_the_screen() {
    on_a_computer(|computer| {
        let app = computer.launch();
        for (is_upright, is_on_left) in [(false, true), (true, false)] {
            app.soundtrack.set_upright(is_upright);
            app.start(Mode::Arcade, 1);
            app.told();
            app.players
                .command(Seat::First, Command::Place(Pos::new(0, 0)));
            let is_there = |order: &Order| matches!(order, Order::Play(Sound::Place, across) if (*across < 0.5) == is_on_left);
            assert!(app.told().iter().any(is_there));
        }
    });
}

#[test]
fn a_step_of_the_cursor_wakes_the_device_ahead_of_the_piece() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.preferences.choose_pace(None);
        app.start(Mode::Arcade, 1);
        app.clock.pass(30_000);
        app.told();
        app.players.apply(Seat::First, Control::Step(Side::Left));
        assert!(app.told().iter().any(|it| matches!(it, Order::Stir)));
    });
}
