//! How a round ended, and why.

use crate::game::{
    Goal, Leak, LeakCause, Phase, ResultKind, Round, Scene, Scenery, Seating, Verdict, lesson,
};
use crate::i18n::{counted, fill, gettext, ngettext, number, pgettext};

pub(super) fn result_title(scene: &Scene) -> String {
    let passed = scene.round.is_passed();
    match (scene.setup.mode.result_kind(), scene.setup.lesson_level()) {
        _ if scene.counts_for_nothing()
            && scene.verdict() == Some(Verdict::Won)
            && scene.seating() != Seating::Rivals =>
        {
            gettext("Won in Practice")
        }
        (_, Some(lesson::GUIDED)) if passed => gettext("Well Done"),
        (_, Some(_)) if passed => gettext("Lesson Complete"),
        (ResultKind::Match, _) => super::versus_title(scene),
        (ResultKind::HighScores, _) if scene.phase == Phase::GameOver && !scene.is_practice => {
            gettext("Game Over")
        }
        // Translators: the title of a lost level, which can be tried again.
        _ if !passed => gettext("Not This Time"),
        _ if scene.round.rules().pieces_fall => gettext("Bonus Round Complete"),
        _ if scene.setup.mode.shows_level_number() => fill(
            gettext("Level {level} Complete"),
            &[("level", &number(scene.level))],
        ),
        _ => gettext("Board Complete"),
    }
}

/// Why the round was lost, if it was, in one sentence: where the water went, and what was missing.
pub fn cause_of_loss(round: &Round) -> Option<String> {
    if let Some(end) = super::end_of_race(round) {
        return Some(end);
    }
    if let Some(short) = short_of_target(round) {
        return Some(short);
    }
    let cause = leak_clause(Leak::of(round)?.cause, round.board().scenery);
    let goal_at = |pos| Goal::of_tile(round.board().get(pos)?);
    let template = match (
        round.needs_left(),
        round.missed_goal_cells().find_map(goal_at),
    ) {
        // Translators: in these, {cause} is a clause such as “The water hit a rock”.
        (0, None) => gettext("{cause} before it reached the outlet"),
        (0, Some(Goal::FixedPipes)) => gettext("{cause}, with a bolted pipe still to fill"),
        (0, Some(Goal::Reservoirs)) => gettext("{cause}, with a reservoir still to fill"),
        (0, Some(Goal::BonusPipes)) => gettext("{cause}, with a bonus pipe still to fill"),
        (0, Some(Goal::Pumps)) => gettext("{cause}, with a pump still to fill"),
        (short, _) => counted(
            ngettext(
                "{cause}, with {count} piece still to fill",
                "{cause}, with {count} pieces still to fill",
                short,
            ),
            short,
        ),
    };
    Some(fill(template, &[("cause", &cause)]))
}

/// How far a board of a run has missed its target, if it has. Where its water ends is beside the point.
pub fn short_of_target(round: &Round) -> Option<String> {
    let short = round.terms().target? - round.tally().total();
    let text = || {
        fill(
            // Translators: how many points a pipe lacks, as in “120 short of the target”.
            gettext("{points} short of the target"),
            &[("points", &number(short))],
        )
    };
    Leak::of(round).map(|_| text())
}

fn leak_clause(cause: LeakCause, scenery: Scenery) -> String {
    match (cause, scenery) {
        // Translators: each of these begins a sentence, as in “The water hit a bush, with 3 pieces still to fill”.
        (LeakCause::Rock, Scenery::Meadows) => gettext("The water hit a bush"),
        (LeakCause::Rock, Scenery::Town) => gettext("The water hit a house"),
        (LeakCause::Rock, Scenery::Waterworks) => gettext("The water hit a shed"),
        (LeakCause::Rock, Scenery::Lakes) => gettext("The water ran into a lake"),
        (LeakCause::Rock, _) => gettext("The water hit a rock"),
        (LeakCause::Source, _) => gettext("The water ran back into the source"),
        (LeakCause::ClosedSide, _) => gettext("The water hit the side of a pipe"),
        (LeakCause::Edge, _) => gettext("The water ran off the edge of the board"),
        (LeakCause::EmptyCell, _) => gettext("The water ran into an empty cell"),
        (LeakCause::WrongWay, _) => gettext("The water met a one-way pipe from the wrong end"),
        (LeakCause::OutletTooEarly, _) => gettext("The water reached the outlet too early"),
        (LeakCause::UnfinishedReplacement, _) => {
            gettext("The water reached a piece that was still being replaced")
        }
    }
}

/// A label for the leak on the board. A rock is named as it looks in the scenery.
pub fn leak_label(cause: LeakCause, scenery: Scenery) -> String {
    match (cause, scenery) {
        // Translators: a short label at the place where the water spilled, or would.
        (LeakCause::Rock, Scenery::Meadows) => pgettext("leak", "A bush"),
        (LeakCause::Rock, Scenery::Town) => pgettext("leak", "A house"),
        (LeakCause::Rock, Scenery::Waterworks) => pgettext("leak", "A shed"),
        (LeakCause::Rock, Scenery::Lakes) => pgettext("leak", "A lake"),
        (LeakCause::Rock, _) => pgettext("leak", "A rock"),
        (LeakCause::Source, _) => pgettext("leak", "The source"),
        (LeakCause::ClosedSide, _) => pgettext("leak", "Closed side"),
        (LeakCause::Edge, _) => pgettext("leak", "The edge"),
        (LeakCause::EmptyCell, _) => pgettext("leak", "No pipe here"),
        (LeakCause::WrongWay, _) => pgettext("leak", "Wrong way"),
        (LeakCause::OutletTooEarly, _) => pgettext("leak", "Outlet still shut"),
        (LeakCause::UnfinishedReplacement, _) => pgettext("leak", "Still being replaced"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::planner::rewind;
    use crate::game::tests::flood;
    use crate::game::{Game, GameSettings, Millis, Mode, Setup};

    #[test]
    fn a_lost_practice_is_not_the_end_of_a_game() {
        let lose = |mut game: Game| {
            game.advance(Millis::MAX, &mut Vec::new());
            game
        };
        let setup = Setup::new(Mode::Classic, 1, GameSettings::DEFAULT);
        let lost = lose(Game::new(setup, 0));
        let practice = lose(rewind(&lost, &|| true).unwrap());
        assert_eq!(result_title(&lost.scene()), "Game Over");
        assert_eq!(result_title(&practice.scene()), "Not This Time");
    }

    #[test]
    fn a_loss_is_one_sentence_that_names_the_obstacle_and_what_was_missing() {
        let cause = |drawing, scenery| {
            let mut round = flood(Mode::Campaign.rules(), &[drawing]);
            round.set_scenery(scenery);
            cause_of_loss(&round).unwrap_or_default()
        };
        assert_eq!(
            cause(">─#", Scenery::Quarry),
            "The water hit a rock, with 1 piece still to fill"
        );
        assert_eq!(
            cause(">──#O", Scenery::Meadows),
            "The water hit a bush before it reached the outlet"
        );
        assert_eq!(cause(">──#", Scenery::Quarry), "");
    }
}
