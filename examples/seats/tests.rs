//! A few matches of each cheat, which are quick enough for every test run.

use super::*;

/// Whether a challenger wins the match of this seed, from a seat that goes by the seed.
fn wins(manner: Manner, seed: u64, presses_a_second: u32, against: Skill) -> bool {
    let seat = Seat::BOTH[seed as usize % 2];
    let mut game = Game::new(Setup::new(Mode::Versus, seed, GameSettings::DEFAULT), 0);
    manner.play(&mut game, seat, presses_a_second, against);
    game.winner() == Some(seat)
}

/// The example itself plays enough matches to judge each cheat by itself.
#[test]
fn the_spoilers_lose_most_of_a_few_matches() {
    let matches = Spoiler::ALL.map(|spoiler| (1..=6).map(move |seed| (spoiler, seed)));
    let matches = Vec::from_iter(matches.into_iter().flatten());
    let is_won = |(spoiler, seed): &&_| wins(Manner::Spoiling(*spoiler), *seed, 1, Skill::Casual);
    let won = Vec::from_iter(matches.iter().filter(is_won));
    assert!(3 * won.len() < matches.len(), "{won:?}");
}

#[test]
fn quick_hands_win_with_thought_and_hardly_ever_without() {
    let won = |manner| {
        (1..=10)
            .filter(|seed| wins(manner, *seed, 8, Skill::Casual))
            .count()
    };
    assert!(won(Manner::Honest) >= 9);
    for masher in Masher::ALL {
        assert!(won(Manner::Blind(masher)) <= 1, "{masher:?}");
    }
}

#[test]
fn cutting_the_pipe_wins_no_match_against_the_best_player() {
    for seed in 1..=13 {
        let cutter = Manner::Spoiling(Spoiler::IdlesAndCuts);
        assert!(!wins(cutter, seed, 6, Skill::Best), "seed {seed}");
    }
}
