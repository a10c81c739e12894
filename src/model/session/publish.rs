//! Puts an update together after each change, and sets the next wake-up.

use std::rc::Rc;

use glib::prelude::*;
use glib::subclass::prelude::*;

use super::{Happenings, Pause, Session, SharedUpdate, State, timekeeping};
use crate::game::{Event, Game, Joint, Outlook, Phase, Replay, Scene, Standing};
use crate::model::update::{Ending, Watching};
use crate::model::{Abilities, Cause, Heading, Summary, Update, controls, offers};

impl Session {
    pub(super) fn publish(&self, cause: Cause, happenings: Happenings) {
        let Happenings { events, on_the_way } = happenings;
        let Some(scene) = (self.read(Game::scene)).or_else(|| self.read_replay(Replay::scene))
        else {
            return;
        };
        // A finished round waits for the player anyway, and a puzzle has no clock to stop.
        let can_pause = self.abilities_now().contains(Abilities::PAUSE);
        if !can_pause {
            self.store_pause_reason(Pause::UntilResumed, false);
        }
        self.update_abilities();
        let watching = self.read_replay(|replay| Watching {
            time: replay.time(),
            length: replay.length(),
            running: !self.is_paused() && !replay.has_ended(),
        });
        let paused = watching.is_none() && can_pause && self.is_paused();
        let outlook = Outlook::of(&scene);

        let coach = self.coach();
        (self.read(|game| coach.note_change(cause, &scene, &events, Some(game))))
            .unwrap_or_else(|| coach.note_change(cause, &scene, &events, None));
        let race = self.read(|game| coach.follow_race(game, &outlook));
        let (standing, race_news) = race.flatten().unzip();
        self.wake_for_next_change(&scene, &outlook, watching);
        let scene = self.follow_with_hands(cause, scene, &events, paused);
        let before = self.latest().filter(|_| !cause.is_new_board());
        let news = (before.as_ref()).map_or(Vec::new(), |it| outlook.news_since(&it.outlook));
        let has_laid = events.iter().any(|it| matches!(it, Event::Placed { .. }));
        let joints = (before.as_ref().filter(|_| has_laid)).map_or(Vec::new(), |it| {
            Joint::all_since(&it.scene.round, &scene.round)
        });
        let (heading, ending) = match before.filter(|it| it.scene.phase == scene.phase) {
            Some(before) => {
                let ending = before.ending.clone();
                (
                    before.heading.clone(),
                    ending.map(|it| Ending {
                        is_new: false,
                        ..it
                    }),
                )
            }
            None => (self.heading(&scene), self.enter_phase(&scene, standing)),
        };
        let update = Rc::new(Update {
            hands: self.hands(),
            abilities: self.abilities(),
            targets: coach.targets(&scene, standing),
            standing,
            race_news: race_news.flatten().filter(|_| !cause.is_new_board()),
            feat: coach.feat(&scene),
            has_tips: coach.tips.are_on(),
            new_feature: coach.tips.new_feature(),
            is_guarded: self.parts().guard.is_running(),
            cause,
            scene,
            outlook,
            events,
            on_the_way,
            news,
            joints,
            heading,
            paused,
            watching,
            ending,
        });
        self.imp().latest.replace(Some(update.clone()));
        self.emit_by_name::<()>("updated", &[&SharedUpdate(update)]);
    }

    pub(super) fn update_abilities(&self) {
        let abilities = self.abilities_now();
        if self.imp().abilities.replace(abilities) != abilities {
            self.notify_abilities();
        }
    }

    fn abilities_now(&self) -> Abilities {
        match &*self.imp().state.borrow() {
            State::Idle => Abilities::empty(),
            State::Playing(game) => {
                let controls = controls::of(game.round().supply());
                Abilities::in_game(game, controls.abilities(game, self.is_paused()))
            }
            State::Watching(replay) => Abilities::in_replay(replay),
        }
    }

    fn wake_for_next_change(&self, scene: &Scene, outlook: &Outlook, watching: Option<Watching>) {
        let sleep = timekeeping::until_next_change(&scene.round, outlook, self.flow_steps());
        match watching {
            Some(Watching { running, .. }) => {
                let sleep = timekeeping::in_replay(sleep, self.replay_speed());
                self.schedule(running, Some(sleep))
            }
            None => {
                let ghost = self.read(|game| self.coach().until_ghost_moves(game));
                let sleep = sleep.map(|sleep| ghost.flatten().map_or(sleep, |it| it.min(sleep)));
                let waits = self.is_paused() || scene.awaits_start;
                self.schedule(scene.phase == Phase::Playing && !waits, sleep)
            }
        }
    }

    /// Brings the hands up to date, and gives the scene as the first player sees it.
    fn follow_with_hands(
        &self,
        cause: Cause,
        scene: Scene,
        events: &[Event],
        paused: bool,
    ) -> Scene {
        let mut hands = self.hands();
        if cause.is_new_board() {
            hands.start_on(&scene, cause == Cause::Opened);
        } else if cause == Cause::Move {
            hands.follow_move(&scene, events);
        }
        hands.review_warnings(&scene, paused);
        self.imp().hands.set(hands);
        Scene {
            // Nobody holds a piece in a replay.
            held: self.read(|_| hands.held).flatten(),
            ..scene.for_seat(hands.queue)
        }
    }

    fn heading(&self, scene: &Scene) -> Heading {
        let of_replay = |it: &Replay| Heading::of_replay(&it.record().notes.level_name, scene);
        (self.read(|game| Heading::of_game(game, scene, &self.parts().profile)))
            .or_else(|| self.read_replay(of_replay))
            .unwrap_or_default()
    }

    /// Guards a result that has just come into view, and says what it holds.
    fn enter_phase(&self, scene: &Scene, standing: Option<Standing>) -> Option<Ending> {
        self.parts().guard.stop();
        if scene.phase == Phase::Playing {
            return None;
        }
        let controls = controls::of(scene.round.supply());
        let of_game = self.read(|game| self.coach().summary(game));
        let is_live = of_game.is_some();
        let summary = Summary {
            solved: controls.solved(scene),
            standing,
            ..of_game.unwrap_or_default()
        };
        let mut rows = Vec::new();
        if is_live {
            self.guard_result();
            rows = offers::in_rows(
                controls.offers(scene, &summary),
                scene,
                &summary,
                self.abilities(),
            );
        }
        Some(Ending {
            summary,
            offers: rows,
            is_new: true,
        })
    }
}
