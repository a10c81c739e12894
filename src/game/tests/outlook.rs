//! The outlook must be true: what it shows as met is met, and what it foretells comes about.

use super::*;

const CAMPAIGN: &Rules = Mode::Campaign.rules();

fn outlook_of(round: &Round) -> Outlook {
    Outlook::of(&scene_with(round.clone(), Piece::Cross))
}

fn ticks(terms: Terms, drawing: &[&str]) -> (Vec<bool>, bool) {
    let outlook = outlook_of(&laid(CAMPAIGN, terms, drawing));
    let ticks = outlook.checklist.iter().map(|check| check.is_met());
    (ticks.collect(), outlook.is_complete())
}

#[test]
fn only_what_is_met_is_ticked() {
    let mut terms = TERMS;
    assert_eq!(ticks(terms, &[">──.O"]), (vec![true, false], false));
    assert_eq!(ticks(terms, &[">─O.."]), (vec![false, false], false));
    assert_eq!(ticks(terms, &[">──O."]), (vec![true, true], true));
    terms.goals.set(Goal::FixedPipes, true);
    assert_eq!(ticks(terms, &[">──.═"]), (vec![true, false], false));
    assert_eq!(ticks(terms, &[">──O═"]), (vec![true, false, false], false));
    assert_eq!(ticks(terms, &[">──═."]), (vec![true, true], true));
}

#[test]
fn a_round_that_cannot_be_lost_has_no_goals() {
    let mut marathon = new_game(Mode::Marathon, 1);
    while !marathon.round().rules().pieces_fall {
        planner::play_round(&mut marathon, planner::Skill::Best);
        marathon.next_round();
    }
    for game in [marathon, new_game(Mode::Versus, 1)] {
        let outlook = Outlook::of(&game.scene());
        assert!(outlook.checklist.is_empty() && !outlook.is_complete());
    }
}

#[test]
fn the_rivals_pipe_ends_in_a_spill_until_it_is_complete() {
    let mut game = untimed_game(Mode::Versus, 1);
    assert!(!Outlook::of(&game.scene()).is_safe);
    planner::play_round(&mut game, planner::Skill::Best);
    assert!(game.round().is_full_length() && Outlook::of(&game.scene()).is_safe);
}

#[test]
fn a_dead_end_is_news_at_once_unless_the_pipe_wins() {
    let news = |before, piece| {
        let mut round = laid(CAMPAIGN, TERMS, &[before]);
        let before = outlook_of(&round);
        let piece = Piece::from_symbol(piece).unwrap();
        round.place(round.cell_at_open_end(), piece, &mut Vec::new());
        let after = outlook_of(&round);
        (
            after.news_since(&before),
            after.dead_end.map(|end| end.cause),
        )
    };
    assert_eq!(
        news(">.#", '─'),
        (vec![News::DeadEnd], Some(LeakCause::Rock))
    );
    assert_eq!(
        news(">..", '┐'),
        (vec![News::DeadEnd], Some(LeakCause::Edge))
    );
    assert_eq!(
        news(">.O", '─'),
        (vec![News::DeadEnd], Some(LeakCause::OutletTooEarly))
    );
    assert_eq!(news(">.│", '─'), (vec![], None));
    assert_eq!(news(">─.#", '─'), (vec![News::Complete], None));
}

#[test]
fn danger_builds_beat_by_beat_over_the_last_five_seconds_of_a_pipe_that_loses() {
    let beats = |drawing| {
        let mut round = laid(CAMPAIGN, TERMS, &[drawing]);
        let mut beats = Vec::new();
        while let Some(sleep) = outlook_of(&round).until_next_change() {
            let before = outlook_of(&round);
            round.advance(sleep, &mut Vec::new());
            let now = outlook_of(&round);
            if now
                .news_since(&before)
                .contains(&News::Beat(Danger(before.danger.0 + 1)))
            {
                beats.extend(now.time_left);
            }
        }
        beats
    };
    assert_eq!(beats(">─.."), [5000, 4000, 3000, 2000, 1500, 1000, 500]);
    assert!(beats(">──.").is_empty());
}

#[test]
fn a_pipe_is_not_ticked_if_the_water_will_reach_its_replacement_too_soon() {
    let mut round = laid(CAMPAIGN, TERMS, &[">│─."]);
    round.advance(5900, &mut Vec::new());
    round.place(Pos::new(1, 0), Piece::Horizontal, &mut Vec::new());
    let outlook = outlook_of(&round);
    assert!(round.wins_as_it_lies() && !outlook.passes && !outlook.checklist[0].is_met());
}

#[test]
fn versus_is_lost_only_to_the_built_in_player_and_a_draw_or_a_run_given_up_has_no_verdict() {
    let verdict = |companion, layer: Option<Seat>| {
        let mut round = laid(Mode::Versus.rules(), Terms { needs: 0, ..TERMS }, &[">..."]);
        if let Some(seat) = layer {
            round.place_as(seat, Pos::new(1, 0), Piece::Horizontal, &mut Vec::new());
        }
        let mut scene = scene_with(round.after_fast_flow(), Piece::Cross);
        scene.setup = Setup::new(
            Mode::Versus,
            0,
            GameSettings {
                companion,
                ..GameSettings::DEFAULT
            },
        );
        scene.verdict()
    };
    let layers = [Some(Seat::First), Some(Seat::Second), None];
    let (won, lost) = (Some(Verdict::Won), Some(Verdict::Lost));
    assert_eq!(layers.map(|layer| verdict(None, layer)), [won, won, None]);
    assert_eq!(
        layers.map(|layer| verdict(Some(planner::Skill::Best), layer)),
        [won, lost, None]
    );

    let mut classic = untimed_game(Mode::Classic, 3);
    win_round(&mut classic);
    assert_eq!(classic.scene().verdict(), won);
    classic.give_up(&mut Vec::new());
    assert_eq!(classic.scene().verdict(), None);
}

#[test]
fn a_win_with_hints_earns_at_most_two_stars_and_the_third_is_no_longer_a_target() {
    let terms = Terms {
        star_scores: Some([10, 20]),
        ..TERMS
    };
    let mut scene = scene_with(
        laid(CAMPAIGN, terms, &[">──."]).after_fast_flow(),
        Piece::Cross,
    );
    for (is_hinted, stars) in [(false, 3), (true, 2)] {
        scene.is_hinted = is_hinted;
        let highest = Target::all_in(&scene, None, None).pop().unwrap();
        assert_eq!(
            (scene.stars(), highest.prize),
            (Some(stars), Prize::Stars(stars))
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn fast_flow_scores_what_the_pipe_is_worth_and_passes_if_every_goal_is_ticked((mut game, _) in any_game()) {
        if game.scene().required_move().is_some() {
            return Ok(());
        }
        let events = &mut Vec::new();
        let outlook = Outlook::of(&game.scene());
        while let Some((_, left)) = game.round().replacement().filter(|_| !game.round().is_over()) {
            game.advance(left, events);
        }
        for seat in Seat::BOTH {
            game.apply_as(seat, Command::FastFlow, events);
        }
        game.advance(Millis::MAX, events);
        prop_assert_eq!((outlook.final_score, outlook.passes), (game.scene().score_in_play(), game.round().is_passed()));
        let is_all_ticked = outlook.checklist.iter().all(|check| check.is_met());
        prop_assert_eq!(is_all_ticked, outlook.passes);
    }

    #[test]
    fn the_round_ends_when_the_time_left_runs_out((mut game, _) in any_game()) {
        if let Some(left) = Outlook::of(&game.scene()).time_left.filter(|left| *left > 0) {
            game.advance(left - 1, &mut Vec::new());
            prop_assert!(!game.round().is_over());
            game.advance(1, &mut Vec::new());
            prop_assert!(game.round().is_over());
        }
    }
}

#[test]
fn a_hint_never_makes_a_winning_pipe_worth_less() {
    let mut guarded = 0;
    for (mode, seed) in racing_modes().flat_map(|mode| (1..=6).map(move |seed| (mode, seed))) {
        let mut game = untimed_game(mode, seed);
        let events = &mut Vec::new();
        while let Some((seat, command @ Command::Place(_))) = game.hint() {
            let before = Outlook::of(&game.scene());
            game.apply_as(seat, command, events);
            game.advance(1000, events);
            if before.is_complete() {
                let after = Outlook::of(&game.scene());
                assert!(
                    after.passes && after.final_score >= before.final_score,
                    "{mode:?}, {seed}"
                );
                guarded += 1;
            }
        }
    }
    assert!(guarded > 30, "{guarded}");
}
