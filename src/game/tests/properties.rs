//! What holds for any game.

use std::collections::HashSet;

use super::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn one_long_advance_equals_many_short_ones(
        (game, _) in any_game(),
        waits in prop::collection::vec(0..700_u64, 0..100),
    ) {
        let (mut long, mut long_events) = (game.clone(), Vec::new());
        let (mut short, mut short_events) = (game, Vec::new());
        long.advance(waits.iter().sum(), &mut long_events);
        short.advance(0, &mut short_events);
        for wait in waits {
            short.advance(wait, &mut short_events);
        }
        prop_assert_eq!(long, short);
        prop_assert_eq!(long_events, short_events);
    }

    #[test]
    fn the_filled_cells_are_one_path_from_the_source((mut game, _) in any_game()) {
        Turn::FastFlow.apply(&mut game, &mut Vec::new());
        game.give_up(&mut Vec::new());
        let (round, board) = (game.round(), game.round().board());

        prop_assert_eq!((round.path()[0].pos, round.path()[0].exit), board.source());
        for pair in round.path().windows(2) {
            prop_assert_eq!(board.neighbour(pair[0].pos, pair[0].exit), Some(pair[1].pos));
            prop_assert_eq!(pair[1].entry, Some(pair[0].exit.opposite()));
        }
        let on_path: HashSet<_> = round.path().iter().map(|step| step.pos).collect();
        for (pos, _) in board.cells() {
            prop_assert_eq!(round.is_wet(pos), on_path.contains(&pos));
        }
    }

    #[test]
    fn the_tally_adds_up_to_what_was_announced((mut game, mut events) in any_game()) {
        prop_assume!(game.level_number() == game.setup().first_round);
        Turn::FastFlow.apply(&mut game, &mut events);
        game.give_up(&mut events);
        let round = game.round();

        let announced = events.iter().map(|event| match event {
            Event::Entered { points, .. } | Event::Replaced { points, .. } | Event::Misfit { points, .. } => *points,
            _ => 0,
        });
        let dry = round.dry_pieces().count() as i64 * round.rules().points_for(Item::Dry);
        let bonus = i64::from(round.is_passed()) * round.rules().points_for(Item::Passed);
        let feats = [Item::FiveCrossings, Item::FullBoard]
            .map(|item| i64::from(round.tally().count(item)) * round.rules().points_for(item));
        prop_assert_eq!(game.score(), announced.chain(feats).sum::<i64>() + dry + bonus);

        // The tally counts pieces as the water enters them. The board must agree.
        let first_passes = [Item::Filled, Item::Extra, Item::Pumped, Item::Reservoir, Item::Bonus];
        let tallied: u32 = first_passes.iter().map(|item| round.tally().count(*item)).sum();
        prop_assert_eq!(tallied as usize, round.filled());
    }

    #[test]
    fn a_game_is_restored_as_it_was((game, _) in any_game()) {
        let resumed = Record::from_json(&game.record().to_json()).unwrap().restore();
        let state = |game: &Game| (game.scene(), game.record());
        prop_assert_eq!(resumed.as_ref().map(state), Some(state(&game)));
    }

    #[test]
    fn a_replay_shows_the_same_however_it_got_there(
        (game, _) in any_game(),
        seeks in prop::collection::vec(0..100_000_u64, 1..8),
    ) {
        let mut direct = Replay::new(game.record()).unwrap();
        let mut roundabout = direct.clone();
        seeks.iter().for_each(|time| roundabout.seek(*time, &mut Vec::new()));
        direct.seek(roundabout.time(), &mut Vec::new());
        prop_assert_eq!(direct.scene(), roundabout.scene());

        direct.seek(Millis::MAX, &mut Vec::new());
        prop_assert_eq!(direct.scene().score, game.record().outcome().score);
    }

    #[test]
    fn a_record_survives_json_and_gives_the_score_of_its_game((mut game, _) in any_game()) {
        game.give_up(&mut Vec::new());
        let record = Record::from_json(&game.record().to_json()).unwrap();
        prop_assert_eq!(record.outcome().score, game.score());
        prop_assert_eq!(record, game.record());
    }
}
