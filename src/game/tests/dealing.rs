//! What a seed deals.

use super::*;

/// Players share seeds. If this fails, the change has broken them all: do not update it.
#[test]
fn seeds_deal_what_they_always_have() {
    let dealt = |mode, seed, level| {
        let (pos, heading) = level_of(mode, seed, level).board.source();
        let pieces: String = Bag::Plain
            .pieces(Dice::new(seed, level, Stream::Pieces))
            .take(21)
            .map(Piece::symbol)
            .collect();
        format!("{},{} {heading:?} {pieces}", pos.column, pos.row)
    };
    let vectors = [
        dealt(Mode::Classic, 0, 1),
        dealt(Mode::Classic, 1, 2),
        dealt(Mode::Arcade, 1, 1),
        dealt(Mode::Arcade, u64::MAX, 999),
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
        game.next_round();
        game.scene()
    });
    assert_ne!(direct.score, wasteful.score);
    assert_eq!(
        (direct.round, direct.queues),
        (wasteful.round, wasteful.queues)
    );
}

#[test]
fn a_classic_source_can_be_on_any_border_cell_facing_either_way_in_a_corner() {
    let sources = (0..2000).map(|seed| level_of(Mode::Classic, seed, 1).board.source());
    let distinct: std::collections::HashSet<_> = sources.collect();
    assert_eq!(distinct.len(), 2 * 9 + 2 * 7);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn at_most_twelve_others_come_between_two_of_a_kind(seed: u64, level in 1..1000_u32) {
        let pieces: Vec<_> = Bag::Plain.pieces(Dice::new(seed, level, Stream::Pieces)).take(140).collect();
        for run in pieces.windows(13) {
            prop_assert!(Piece::BASIC.iter().all(|piece| run.contains(piece)));
        }
    }

    #[test]
    fn a_source_has_room_ahead(seed: u64, level in 1..1000_u32) {
        for (mode, size) in [(Mode::Classic, (9, 7)), (Mode::Arcade, (10, 7))] {
            let board = level_of(mode, seed, level).board;
            let (pos, heading) = board.source();
            let ahead = board.neighbour(pos, heading).and_then(|p| board.neighbour(p, heading));
            prop_assert!(ahead.is_some());
            prop_assert_eq!((board.columns(), board.rows()), size);
        }
        let classic = level_of(Mode::Classic, seed, level).board;
        let (pos, heading) = classic.source();
        prop_assert_eq!(classic.neighbour(pos, heading.opposite()), None);
    }
}
