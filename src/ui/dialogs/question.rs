//! The words of each question.

use crate::game::{Game, LevelId, Mode};
use crate::i18n::gettext;
use crate::model::{Profile, Question};
use crate::storage::{Section, Shelf};
use crate::ui::compat::Confirmation;
use crate::words;

pub fn confirmation(question: &Question, profile: &Profile) -> Confirmation {
    let will_end = |game: &Game| words::game_will_end(game, profile.level_of(game).as_ref());
    let levels = |shelf, ids: &[LevelId]| {
        let library = profile.levels();
        Vec::from_iter(library.among(shelf, ids).map(|own| own.level.clone())).into_iter()
    };
    match question {
        Question::StartOver { in_progress, .. } => destructive(
            gettext("Start a New Game?"),
            will_end(in_progress),
            gettext("End It and Start a _New Game"),
        ),
        Question::EndGame(game) => destructive(
            gettext("End the Game?"),
            will_end(game),
            gettext("_End Game"),
        ),
        Question::Quit { loses_a_game } => destructive(
            gettext("Quit Spillway?"),
            if *loses_a_game {
                gettext("This game is not saved, and cannot be continued.")
            } else {
                String::new()
            },
            gettext("_Quit"),
        ),
        Question::Reset(Section::Campaign) => {
            let cleared = gettext(
                "All stars are cleared, and the campaign starts again from level 1. You can undo this in Preferences.",
            );
            let ended = profile
                .saved_game(Mode::Campaign)
                .map(|_| gettext("The level in progress will end."));
            let body = Vec::from_iter([cleared].into_iter().chain(ended)).join("\n\n");
            destructive(gettext("Reset the Campaign?"), body, gettext("_Reset"))
        }
        Question::Reset(Section::Scores) => destructive(
            gettext("Reset the Scores?"),
            gettext("Every list of high scores is cleared. You can undo this in Preferences."),
            gettext("_Reset"),
        ),
        Question::EraseLevels(ids) => destructive(
            words::erase_levels_question(ids.len()),
            words::level_names(levels(Shelf::Deleted, ids)),
            gettext("_Delete"),
        ),
        Question::ReplaceLevels { older, .. } => Confirmation {
            heading: words::replace_levels_question(older.len()),
            body: words::levels_would_be_replaced(levels(Shelf::Kept, older)),
            verb: gettext("_Replace"),
            alternative: Some(gettext("_Keep Both")),
            is_destructive: false,
        },
        Question::Challenge { game, is_own } => challenge(game, *is_own),
        Question::TurnOnScanning => Confirmation {
            heading: gettext("Play With One Switch?"),
            body: gettext(
                "The focus then moves by itself, and your switch chooses what it is on. Press the switch again to turn this on. You can turn it off in Preferences.",
            ),
            verb: gettext("_Turn On Scanning"),
            alternative: None,
            is_destructive: false,
        },
    }
}

fn challenge(game: &Game, is_own: bool) -> Confirmation {
    let [heading, body] = game
        .ghost()
        .map(|it| words::challenge_terms(it, game, is_own))
        .unwrap_or_default();
    Confirmation {
        heading,
        body,
        verb: if game.is_over() {
            gettext("_See the Result")
        } else if game.is_in_progress() {
            gettext("Continue")
        } else {
            gettext("_Play")
        },
        alternative: None,
        is_destructive: false,
    }
}

fn destructive(heading: String, body: String, verb: String) -> Confirmation {
    Confirmation {
        heading,
        body,
        verb,
        alternative: None,
        is_destructive: true,
    }
}
