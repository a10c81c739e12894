//! The figure that a player watches, and its parts.

use super::*;

fn worth(round: &Round) -> Worth {
    Outlook::of(&scene_with(round.clone(), Piece::Cross)).worth
}

#[test]
fn parking_costs_beside_the_figure_and_one_join_raises_it_by_all_that_it_joins() {
    let rules = Mode::Campaign.rules();
    let price = |item| rules.points_for(item);
    let parked = laid(
        rules,
        Terms { needs: 9, ..TERMS },
        &["..┌┐.", ">.┼┘.", "....."],
    );
    assert_eq!(
        (worth(&parked).pipe, worth(&parked).loose),
        (0, 4 * price(Item::Dry))
    );

    let mut joined = parked.clone();
    joined.place(Pos::new(1, 1), Piece::Horizontal, &mut Vec::new());
    let points = Vec::from_iter(
        Joint::all_since(&parked, &joined)
            .iter()
            .map(|it| it.points),
    );
    assert_eq!(
        points,
        [
            [price(Item::Filled); 5].as_slice(),
            &[price(Item::Crossing)]
        ]
        .concat()
    );
    let pipe = points.iter().sum();
    assert_eq!(
        worth(&joined),
        Worth {
            pipe,
            fast_flow: pipe,
            ..Worth::default()
        }
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn slow_water_never_moves_the_figure_and_the_parts_make_the_final_score((mut game, _) in any_game()) {
        prop_assume!(game.scene().seating() != Seating::Rivals && game.scene().takes_moves() && game.round().replacement().is_none());
        let Outlook { worth, final_score, .. } = Outlook::of(&game.scene());
        let end = game.round().after_fast_flow();
        let price = |item| i64::from(end.tally().count(item)) * end.rules().points_for(item);
        let awards: i64 = Item::ALL.into_iter().filter(|it| it.is_award()).map(price).sum();
        let earlier = game.scene().score_in_play() - game.round().tally().total();
        prop_assert_eq!(earlier + worth.pipe + worth.loose + worth.replaced + worth.fast_flow + awards, final_score);
        game.advance(9000, &mut Vec::new());
        prop_assert_eq!(Outlook::of(&game.scene()).worth.pipe, worth.pipe);
    }
}
