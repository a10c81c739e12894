//! Races against a ghost, and challenges.

use std::cmp::Ordering;

use super::{hinted, list, name_or_untitled, named_value, sentences};
use crate::game::{
    Challenge, ChallengeFault, Contest, Finish, FlowSpeed, Game, Ghost, GhostScores, Mode,
    RaceNews, Rival, Standing, campaign,
};
use crate::i18n::{counted, fill, gettext, ngettext, number, pgettext};

pub fn challenge() -> String {
    // Translators: a noun: a game against a friend’s result, which came as a code.
    gettext("Challenge")
}

pub fn how_to_challenge() -> String {
    gettext(
        "Copy Challenge, at the end of a game, gives a code to send to a friend. They paste it into Spillway, and race your ghost on the same pieces.",
    )
}

pub fn ghost() -> String {
    // Translators: the earlier game that the player races against, as in a racing game. Keep it short.
    gettext("Ghost")
}

pub fn you() -> String {
    // Translators: heads the player’s own result, beside another’s.
    pgettext("player", "You")
}

pub fn rival_name(rival: Rival) -> String {
    match rival {
        Rival::Friend => gettext("Your friend"),
        _ => ghost(),
    }
}

/// The pace that a race is run at. A puzzle has none, and the usual speed goes without saying.
pub fn timing(ghost: &Ghost) -> Option<String> {
    let settings = ghost.setup.settings;
    match ghost.contest() {
        Contest::Puzzle => None,
        _ if ghost.setup.mode.follows_pace() || settings.is_untimed() => {
            Some(super::timed_pace_name(settings.timed_pace()))
        }
        _ => (settings.speed != FlowSpeed::default())
            .then(|| named_value(&gettext("Flow Speed"), &super::speed_name(settings.speed))),
    }
}

/// What a ghost was played on, and at which pace.
pub fn board_of(ghost: &Ghost) -> String {
    let setup = ghost.setup;
    let level = setup.campaign_level().and_then(campaign::level);
    let name = (level.map(super::numbered_title))
        .or_else(|| setup.puzzle_id().map(super::puzzle_name))
        .or_else(|| (setup.mode == Mode::Workshop).then(|| name_or_untitled(&ghost.level_name)));
    list([
        Some(name.unwrap_or_else(|| super::mode_name(setup.mode))),
        setup.day().map(super::date),
        super::stakes_name(setup),
        timing(ghost),
    ])
}

/// All that a game is compared by, and whether it had hints.
pub fn finish(finish: Finish, contest: Contest) -> String {
    let is_lost = finish.rounds_passed == 0;
    let [first, second] = match contest {
        Contest::Puzzle if is_lost => return super::solved(None),
        Contest::Puzzle => return hints_and_moves(finish.hints, finish.moves),
        Contest::Run => [
            Some(super::boards_won(finish.rounds_passed)),
            Some(number(finish.score)),
        ],
        Contest::Board | Contest::Score => [
            Some(number(finish.score)),
            (is_lost && contest == Contest::Board).then(spilled),
        ],
    };
    list([first, second, (finish.hints > 0).then(hinted)])
}

pub fn spilled() -> String {
    // Translators: marks the score of a board that was lost.
    gettext("Spilled")
}

pub fn hints_and_moves(hints: u32, moves: u32) -> String {
    list([
        (hints > 0).then(|| counted(ngettext("{count} hint", "{count} hints", hints), hints)),
        Some(counted(
            ngettext("{count} move", "{count} moves", moves),
            moves,
        )),
    ])
}

/// Who has won, given whether the player has done better.
pub fn decision(order: Ordering, rival: Rival) -> String {
    match (order, rival) {
        (Ordering::Equal, _) => gettext("A dead heat"),
        (Ordering::Greater, Rival::Friend) => gettext("You beat your friend"),
        (Ordering::Less, Rival::Friend) => gettext("Your friend wins"),
        (Ordering::Greater, _) => gettext("You beat the ghost"),
        (Ordering::Less, _) => gettext("The ghost wins"),
    }
}

/// A line for each of the two.
pub fn finishes(standing: &Standing) -> [String; 2] {
    [
        (you(), standing.ours),
        (rival_name(standing.rival), standing.theirs),
    ]
    .map(|(name, it)| named_value(&name, &finish(it, standing.contest)))
}

pub fn lead(lead: i64) -> String {
    let template = match lead.cmp(&0) {
        // Translators: how the player’s score stands against the ghost’s. Keep these three short.
        Ordering::Greater => gettext("You lead by {points}"),
        Ordering::Less => gettext("You trail by {points}"),
        Ordering::Equal => gettext("Neck and neck"),
    };
    fill(template, &[("points", &number(lead.abs()))])
}

/// The player's score and the ghost's, which are reckoned alike.
pub fn both_scores(scores: GhostScores) -> [String; 2] {
    [(you(), scores.ours), (ghost(), scores.theirs)]
        .map(|(name, it)| named_value(&name, &number(it)))
}

pub fn ghost_ends_with(score: i64) -> String {
    // Translators: goes before the score that the ghost ends with. Keep it short.
    named_value(&gettext("To beat"), &number(score))
}

/// The answer to “How do I stand?”.
pub fn spoken_standing(standing: &Standing) -> String {
    match (standing.decision, standing.scores) {
        (Some(order), _) => sentences(
            [decision(order, standing.rival)]
                .into_iter()
                .chain(finishes(standing)),
        ),
        (None, Some(scores)) => {
            sentences([lead(scores.lead())].into_iter().chain(both_scores(scores)))
        }
        (None, None) => {
            let ours = (standing.contest == Contest::Puzzle).then(|| {
                named_value(
                    &you(),
                    &hints_and_moves(standing.ours.hints, standing.ours.moves),
                )
            });
            let [_, theirs] = finishes(standing);
            sentences(ours.into_iter().chain([theirs]))
        }
    }
}

pub fn race_news(news: RaceNews) -> String {
    match news {
        RaceNews::Overtaken => gettext("You have passed the ghost"),
        RaceNews::Beaten => gettext("This pipe beats the ghost"),
    }
}

/// A line of words, and the code under it. `theirs` is the finish of the challenge that it answers.
pub fn challenge_message(challenge: &Challenge, theirs: Option<&Ghost>) -> String {
    let ghost = &challenge.ghost;
    let opening = match theirs.map(|theirs| ghost.finish.against(theirs)) {
        // Translators: these four begin a message to a friend. Keep them short.
        None => gettext("Paste this into Spillway and beat me!"),
        Some(Ordering::Greater) => gettext("I beat you at Spillway!"),
        Some(Ordering::Less) => gettext("You beat me at Spillway."),
        Some(Ordering::Equal) => gettext("We tied at Spillway."),
    };
    let result = named_value(&board_of(ghost), &finish(ghost.finish, ghost.contest()));
    format!("{opening} {result}\n{}", challenge.code)
}

pub fn to_beat(ghost: &Ghost) -> String {
    named_value(&gettext("To beat"), &finish(ghost.finish, ghost.contest()))
}

/// The heading and the text that the player gets on pasting a challenge. `game` is theirs against it.
pub fn challenge_terms(ghost: &Ghost, game: &Game, is_own: bool) -> [String; 2] {
    let standing = ghost.standing_of(game);
    if let Some(order) = standing.decision {
        let lines = finishes(&standing).join("\n");
        return [
            decision(order, ghost.rival),
            format!("{}\n\n{lines}", board_of(ghost)),
        ];
    }
    let to_beat = to_beat(ghost);
    if is_own {
        // Translators: the player has pasted a code that they copied themselves.
        let heading = gettext("This Is Your Own Challenge");
        return [heading, format!("{}\n{to_beat}", board_of(ghost))];
    }
    let terms = match ghost.contest() {
        Contest::Puzzle => gettext("Fewer hints win, and then fewer moves."),
        _ => gettext(
            "You get the same board and pieces at the same pace, and race your friend’s ghost.",
        ),
    };
    [
        gettext("A Friend Challenges You"),
        format!("{}\n{to_beat}\n\n{terms}", board_of(ghost)),
    ]
}

pub fn challenge_fault(fault: ChallengeFault) -> String {
    match fault {
        ChallengeFault::Missing => gettext(
            "There is no level, replay or challenge in it. A challenge has a code that starts with SPW",
        ),
        ChallengeFault::CutShort => {
            gettext("The code is cut short. Copy the whole of it, or ask for it again")
        }
        ChallengeFault::Altered => {
            gettext("The code has been altered, or has lost a part. Ask for it again")
        }
        ChallengeFault::NewerFormat(format) => fill(
            gettext("Format {value} needs a newer version of Spillway"),
            &[("value", &format.to_string())],
        ),
        ChallengeFault::TooLong => fill(
            gettext("The game is too long for a challenge. The limit of moves is {value}"),
            &[("value", &number(Ghost::MOST_MOVES as u32))],
        ),
        ChallengeFault::OtherBoard => gettext(
            "The game was played on another board, or with other pieces, than this version of Spillway deals",
        ),
        ChallengeFault::Several => gettext("There is more than one challenge in it. Copy only one"),
    }
}
