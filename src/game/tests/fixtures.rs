//! What the campaign and the daily board add to the rules.

use super::*;

const CAMPAIGN: &Rules = Mode::Campaign.rules();

/// The times at which the water enters each cell after the source, and then ends.
fn timeline(mut round: Round) -> Vec<Millis> {
    round.advance(5000, &mut Vec::new());
    std::iter::from_fn(|| {
        let (elapsed, total) = round.water_progress()?;
        round.advance(total - elapsed, &mut Vec::new());
        Some(round.clock() - 5000)
    })
    .collect()
}

#[test]
fn fixtures_refuse_pieces_and_cost_nothing_dry() {
    let round = laid(CAMPAIGN, TERMS, &[">#═ORBP⇒"]);
    for column in 1..8 {
        assert_eq!(round.refusal(Pos::new(column, 0)), Some(Refusal::Fixture));
    }
    assert_eq!(flood(CAMPAIGN, &[">#═ORBP⇒."]).tally().total(), 0);
}

#[test]
fn a_level_with_an_outlet_is_won_only_by_reaching_it_with_needs_met() {
    let passes = |drawing| flood(CAMPAIGN, &[drawing]).is_passed();
    assert_eq!([">─═O", ">─O─", ">──.O"].map(passes), [true, false, false]);
    assert_eq!(flood(CAMPAIGN, &[">─═O─"]).path().len(), 4);
}

#[test]
fn campaign_scoring() {
    let drawing = &[">─═─RBPO.│"];
    let earned = 50 + 50 + 100 + 500 + 500 + 100 + 1000;
    assert_eq!(flood(CAMPAIGN, drawing).tally().total(), earned - 100);

    let mut fast = laid(CAMPAIGN, TERMS, drawing);
    fast.place(Pos::new(9, 0), Piece::Cross, &mut Vec::new());
    fast.start_fast_flow(&mut Vec::new());
    fast.play_out(&mut Vec::new());
    assert_eq!(
        (fast.tally().total(), fast.clock()),
        (2 * earned - 100 - 50, 800)
    );
}

#[test]
fn five_crossings_and_a_full_board_earn_their_bonuses_once() {
    #[rustfmt::skip]
    let weave = ["#┌┐┌┐┌┐#",
                 ">┼┼┼┼┼┼┐",
                 "#│└┘└┘└┘"];
    let count = |drawing: &[&str], item| flood(CAMPAIGN, drawing).tally().count(item);
    assert_eq!(count(&weave, Item::Crossing), 6);
    assert_eq!(
        [Item::FiveCrossings, Item::FullBoard].map(|item| count(&weave, item)),
        [1, 1]
    );

    let broken = ["#┌..┌┐#", ">┼┼┼┼┼┐", "#│.└┘└┘"];
    assert_eq!(
        [Item::FiveCrossings, Item::FullBoard].map(|item| count(&broken, item)),
        [0, 0]
    );
}

#[test]
fn the_full_board_award_needs_a_free_cell() {
    let awards = |drawing| flood(CAMPAIGN, &[drawing]).tally().count(Item::FullBoard);
    assert_eq!([">═", ">", ">═─"].map(awards), [0, 0, 1]);
}

#[test]
fn fast_flow_loses_if_the_pipe_is_short_or_its_next_piece_is_still_being_replaced() {
    assert_eq!(
        [">─.", ">──"]
            .map(|drawing| laid(CAMPAIGN, TERMS, &[drawing]).fast_flow_loses(Seat::First)),
        [true, false]
    );
    let mut round = laid(CAMPAIGN, TERMS, &[">│─"]);
    round.place(Pos::new(1, 0), Piece::Horizontal, &mut Vec::new());
    assert!(round.wins_as_it_lies() && round.fast_flow_loses(Seat::First));
}

#[test]
fn a_reservoir_slows_the_water_and_a_pump_hurries_it() {
    assert_eq!(
        timeline(laid(CAMPAIGN, TERMS, &[">R─"])),
        [1000, 5000, 6000]
    );
    assert_eq!(
        timeline(laid(CAMPAIGN, TERMS, &[">P─R──"])),
        [1000, 1500, 2000, 4000, 4500, 5500]
    );
}

#[test]
fn fast_flow_scales_what_is_left_of_a_reservoir() {
    let mut round = laid(CAMPAIGN, TERMS, &[">R"]);
    round.advance(7000, &mut Vec::new());
    round.start_fast_flow(&mut Vec::new());
    round.play_out(&mut Vec::new());
    assert_eq!(round.clock(), 7075);
}

#[test]
fn a_one_way_pipe_takes_water_only_along_its_arrow() {
    for arrow in Side::ALL {
        let exits = Side::ALL.map(|heading| Piece::OneWay(arrow).exit(heading.opposite()));
        assert_eq!(
            exits,
            Side::ALL.map(|heading| (heading == arrow).then_some(arrow))
        );
    }
}

#[test]
fn water_wraps_round_through_a_gap_and_nowhere_else() {
    let gaps = Gaps {
        rows: vec![1],
        columns: vec![0],
    };
    let board = Board::parse(&["...", ".>.", "..."])
        .unwrap()
        .with_gaps(gaps)
        .unwrap();
    let beyond = |column, row, side| board.neighbour(Pos::new(column, row), side);
    assert_eq!(beyond(2, 1, Side::Right), Some(Pos::new(0, 1)));
    assert_eq!(beyond(0, 1, Side::Left), Some(Pos::new(2, 1)));
    assert_eq!(beyond(0, 0, Side::Up), Some(Pos::new(0, 2)));
    assert_eq!(beyond(0, 2, Side::Down), Some(Pos::new(0, 0)));
    assert_eq!(
        [beyond(0, 0, Side::Left), beyond(1, 0, Side::Up)],
        [None, None]
    );
}

#[test]
fn each_chapter_brings_in_its_own_thing_and_none_comes_early() {
    let numbers: Vec<_> = campaign::levels()
        .iter()
        .map(|level| level.number)
        .collect();
    assert_eq!(numbers, Vec::from_iter(1..=36));

    for level in campaign::levels() {
        let board = &level.board;
        let tiles = board.cells().map(|(_, tile)| match tile {
            Tile::Outlet => 1,
            Tile::Fitting(Fitting::Reservoir | Fitting::Bonus, _) => 2,
            Tile::Fixed(Piece::OneWay(_)) => 3,
            Tile::Fitting(Fitting::Pump, _) => 5,
            _ => 0,
        });
        let others = [
            3 * u32::from(level.terms.supply == Supply::Queues(Bag::WithOneWay)),
            4 * u32::from(*board.gaps() != Gaps::default()),
        ];
        assert_eq!(
            tiles.chain(others).max(),
            Some(campaign::chapter(level.number)),
            "level {}",
            level.number
        );
        assert_eq!((board.columns(), board.rows()), (10, 7));
    }
}

#[test]
fn the_delay_and_the_flow_speed_leave_a_level_alone_unless_it_is_untimed() {
    let level = campaign::level(1).unwrap();
    assert_eq!(
        untimed_game(Mode::Campaign, 0).round().terms().delay_ms,
        None
    );
    let hasty = GameSettings {
        delay_ms: Some(0),
        speed: FlowSpeed::VeryFast,
        ..GameSettings::DEFAULT
    };
    assert_eq!(
        game_with(Mode::Campaign, 0, hasty).round().terms(),
        level.terms
    );
}

#[test]
fn the_brisk_daily_board_is_timed_as_it_was_released() {
    let terms = game_with(
        Mode::Daily,
        20261225,
        GameSettings {
            pace: Pace::Brisk,
            ..GameSettings::DEFAULT
        },
    )
    .round()
    .terms();
    assert_eq!(
        terms,
        Terms::new(19, Some(20_000), 3000).dealing_from(Bag::WithOneWay)
    );
}

/// Everyone must get the same board on a date. If this fails, do not update it.
#[test]
fn dates_give_the_boards_that_they_always_have() {
    let describe = |date| {
        let scene = new_game(Mode::Daily, date).scene();
        let board = scene.round.board();
        let needs = scene.round.needs_left();
        let queue: String = scene
            .queue()
            .pieces
            .iter()
            .map(|piece| piece.symbol())
            .collect();
        format!(
            "{} {:?} {needs} {queue}",
            board.drawing()[1..6].join("/"),
            board.gaps().rows
        )
    };
    assert_eq!(
        [20261225, 20270101, 20400229].map(describe),
        [
            "...#..<.../.⇐......../........#./..#......./.......P.. [1] 19 ┼┌┘│",
            "........#./..╬.⇑.R.../........../.......B../.╬.>...... [] 16 ┘←┐│",
            "....⇐...../..#......./........#./...O.#..../........<. [6] 17 ┼└┘─"
        ]
    );
}

/// Players have compared their scores with these. If this fails, do not update them.
#[test]
fn dates_have_the_par_that_they_always_have() {
    let pinned = std::fs::read_to_string("tests/formats/3/par.txt").unwrap();
    let rows = Vec::from_iter(pinned.lines().skip(1));
    assert_eq!(rows.len(), 32);
    for row in rows {
        let (day, par) = row.split_once(' ').unwrap();
        let now = crate::game::daily::par(crate::game::Day(day.parse().unwrap()));
        assert_eq!(now.to_string(), par, "{day}");
    }
}
