//! The totals and the chart's results.

use super::*;
use crate::game::Day;

#[test]
fn each_finished_game_counts_once_whichever_copy_records_it_and_a_reset_leaves_it() {
    let home = TempDir::new().unwrap();
    let (mut ours, mut theirs) = (open(home.path()), open(home.path()));
    let (level, run) = (won_level(1, 1), ended(classic(2, 2, 1)));
    ours.apply(played(&level));
    let unwritten = ours.career();
    save(&mut ours, home.path(), &level);
    assert_eq!(ours.career(), unwritten);
    let laid = level.record().pieces_laid_in_flow()[1] as u32;
    assert_eq!(
        (
            unwritten.games,
            unwritten.pieces_laid,
            unwritten.longest_pipe
        ),
        (1, laid, level.round().filled() as u32)
    );

    save(&mut theirs, home.path(), &level);
    save(&mut theirs, home.path(), &run);
    let (section, date) = (Section::Scores, DATE.to_owned());
    ours.apply(Change::Reset { section, date });
    save(&mut ours, home.path(), &begun(Mode::Arcade, 3));
    let career = open(home.path()).career();
    assert_eq!((career.games, &career), (2, &ours.career()));
    let results =
        |mode| Vec::from_iter(career.results_in(mode).iter().map(|it| (it.day, it.mean())));
    assert_eq!(results(Mode::Classic), [(Day(20260102), run.score())]);
    assert_eq!(
        results(Mode::Campaign),
        [(Day(20260102), level.score() / 30)]
    );
}

#[test]
fn what_0_3_0_stored_counts_and_is_not_counted_again() {
    let home = TempDir::new().unwrap();
    copy_folder_of_0_3_0(home.path());
    // Its player took hints throughout and lost the day, and such results are on no chart.
    for file in ["scores.json", "progress.json"].map(|name| home.path().join(name)) {
        let text = fs::read_to_string(&file).unwrap();
        let text = text.replace(r#""hinted": true"#, r#""hinted": false"#);
        fs::write(file, text.replace(r#""won": false"#, r#""won": true"#)).unwrap();
    }
    let mut store = open(home.path());
    assert!(store.has_uncounted_results() && sync(&mut store, home.path()).is_empty());
    let earlier = store.career();
    // Two high scores, a level, a day and a puzzle.
    assert_eq!(earlier.games, 5);
    assert!(earlier.longest_pipe >= 16 && earlier.pieces_laid > earlier.longest_pipe);
    let mut charted = Vec::from_iter(
        Mode::ALL
            .iter()
            .flat_map(|mode| earlier.results_in(*mode))
            .map(|it| it.mean()),
    );
    charted.sort();
    assert_eq!(charted, [1200, 3400, 6200]);

    // Also when the first sync is that of a new result.
    let mut store = open(home.path());
    save(&mut store, home.path(), &won_level(2, 77));
    let mut store = open(home.path());
    sync(&mut store, home.path());
    assert_eq!(store.career().games, 6);
}

#[test]
fn ten_years_of_results_take_little_room_and_keep_their_sum_and_their_order() {
    let mut career = Career::default();
    for game in 0..40_000 {
        career.add_result(Mode::Arcade, Day(20270101), game);
    }
    let samples = career.results_in(Mode::Arcade);
    assert!((32..=64).contains(&samples.len()) && samples.is_sorted_by_key(|it| it.mean()));
    assert!(
        samples[..samples.len() - 1]
            .iter()
            .all(|it| it.games == samples[0].games)
    );
    let all = samples.iter().copied().reduce(Sample::and).unwrap();
    assert_eq!((all.games, all.mean()), (40_000, 19_999));
}
