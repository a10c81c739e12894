//! What a seed deals.

use super::*;
use crate::game::ladder::Ladder;

/// Players share seeds. If this fails, the change has broken them all: do not update it.
#[test]
fn seeds_deal_what_they_always_have() {
    let dealt = |ladder: Ladder, seed, level| {
        let (pos, heading) = ladder.board(seed, level).source();
        let pieces: String = (Bag::Plain.pieces(seed, level).take(21).map(Piece::symbol)).collect();
        format!("{},{} {heading:?} {pieces}", pos.column, pos.row)
    };
    let vectors = [
        dealt(Ladder::CLASSIC, 0, 1),
        dealt(Ladder::CLASSIC, 1, 2),
        dealt(Ladder::ARCADE, 1, 1),
        dealt(Ladder::ARCADE, u64::MAX, 999),
    ];
    assert_eq!(
        vectors,
        [
            "2,0 Down │┼─┘└┐┌│└┘┐─┌┼┐└┌│┘┼─",
            "0,3 Right │┘┼└┐─┌│┼└┌┘─┐┐┌┼┘└─│",
            "3,1 Down ┼│└─┐┘┌┼│─┘┐┌└─└┐┘│┼┌",
            "6,4 Left └┌┘┼─│┐┌│─┘└┼┐└┐│─┼┘┌"
        ]
    );
}

#[test]
fn a_level_does_not_depend_on_how_the_last_was_played() {
    let [direct, wasteful] = [0, 9].map(|wasted| {
        let mut game = untimed_game(Mode::Classic, 3);
        (0..wasted).for_each(|_| game.apply(Command::Place(Pos::new(4, 3)), &mut Vec::new()));
        win_round(&mut game);
        game.next_level();
        game.scene()
    });
    assert_ne!(direct.score, wasteful.score);
    assert_eq!(
        (direct.round, direct.queue),
        (wasteful.round, wasteful.queue)
    );
}

#[test]
fn a_classic_source_can_be_on_any_border_cell_facing_either_way_in_a_corner() {
    let sources = (0..2000).map(|seed| Ladder::CLASSIC.board(seed, 1).source());
    let distinct: std::collections::HashSet<_> = sources.collect();
    assert_eq!(distinct.len(), 2 * 9 + 2 * 7);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn at_most_twelve_others_come_between_two_of_a_kind(seed: u64, level in 1..1000_u32) {
        let pieces: Vec<_> = Bag::Plain.pieces(seed, level).take(140).collect();
        for run in pieces.windows(13) {
            prop_assert!(Piece::BAG.iter().all(|piece| run.contains(piece)));
        }
    }

    #[test]
    fn a_source_has_room_ahead(seed: u64, level in 1..1000_u32) {
        for (ladder, size) in [(Ladder::CLASSIC, (9, 7)), (Ladder::ARCADE, (10, 7))] {
            let board = ladder.board(seed, level);
            let (pos, heading) = board.source();
            let ahead = board.neighbour(pos, heading).and_then(|p| board.neighbour(p, heading));
            prop_assert!(ahead.is_some());
            prop_assert_eq!((board.columns(), board.rows()), size);
        }
        let classic = Ladder::CLASSIC.board(seed, level);
        let (pos, heading) = classic.source();
        prop_assert_eq!(classic.neighbour(pos, heading.opposite()), None);
    }
}
