//! When a feat is offered, and when it counts.

use super::*;
use crate::game::{GameSettings, Record, Setup, campaign};

/// Plays the game that proves the feat of level 1.
fn do_the_feat(app: &App, with_hint: bool) {
    let proof = Record::from_json(include_str!("../../../tests/feats/1.json")).unwrap();
    play_again(app, &proof, with_hint);
}

fn play_again(app: &App, proof: &Record, with_hint: bool) {
    app.launcher
        .start_now(proof.deal_again(seed::game_id()).unwrap());
    if with_hint {
        app.act("hint");
    }
    for made in &proof.rounds[0].moves {
        app.clock
            .pass(made.at.saturating_sub(app.game().round().clock()) as i64);
        app.players.command(Seat::First, made.command);
    }
    app.clock.pass(10_000);
}

#[test]
fn a_feat_is_offered_after_the_third_star_and_counts_only_without_hints() {
    on_a_computer(|computer| {
        let feat = campaign::level(1).unwrap().terms.feat.unwrap();
        let app = computer.launch();
        do_the_feat(&app, false);
        assert_eq!((app.update().feat, app.summary().feat), (None, None));
        let by_best = |seed| {
            let mut game = Game::new(Setup::new(Mode::Campaign, seed, GameSettings::DEFAULT), 1);
            planner::play(&mut game, planner::Skill::Best);
            game
        };
        let best = (0..50)
            .map(by_best)
            .find(|it| it.scene().stars() == Some(3));
        play_again(&app, &best.unwrap().record(), false);
        assert_eq!(app.summary().feat, Some(FeatNews::Opened(feat)));
        assert!(!app.profile.progress().has_done_feat(1));

        do_the_feat(&app, true);
        assert_eq!(app.summary().feat, Some(FeatNews::Hinted));
        assert!(!app.profile.progress().has_done_feat(1));
        do_the_feat(&app, false);
        assert_eq!(app.summary().feat, Some(FeatNews::Done(feat)));
        app.quit();
        let app = computer.launch();
        let progress = app.profile.progress();
        assert_eq!(
            (
                progress.has_done_feat(1),
                progress.stars(1),
                progress.frontier()
            ),
            (true, 3, 2)
        );
    });
}

#[test]
fn an_own_levels_feat_is_offered_at_once_and_is_done_until_it_is_changed() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let with_feat = |feat| {
            format!("feat {feat}\n{}", Level::blank())
                .parse::<Level>()
                .unwrap()
        };
        app.receive_levels(vec![with_feat("12 pieces")]);
        assert!(app.update().feat.is_some());
        app.win();
        app.quit();
        let app = computer.launch();
        let own = app.profile.levels().all()[0].clone();
        assert!(own.has_done_feat());
        app.profile
            .edit_level(&own.id, own.level.clone(), with_feat("60 pieces"));
        let edited = app.profile.levels().all()[0].clone();
        assert_eq!((edited.has_done_feat(), edited.best()), (false, own.best()));
    });
}
