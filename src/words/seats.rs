//! Two queues or two players, and how their round stands.

use crate::game::planner::Skill;
use crate::game::{Phase, Round, Scene, Seat, Seating};
use crate::i18n::{fill, gettext, number, pgettext};

/// The shape that marks a seat's queue, cursor and pieces.
pub fn seat_mark(seat: Seat) -> &'static str {
    ["●", "◆"][seat]
}

pub fn seat_name(seating: Seating, seat: Seat) -> String {
    let template = if seating.has_two_players() {
        gettext("Player {number}")
    } else {
        gettext("Queue {number}")
    };
    fill(template, &[("number", &number(seat as u32 + 1))])
}

pub fn marked_player(seat: Seat) -> String {
    format!("{} {}", seat_mark(seat), seat_name(Seating::Rivals, seat))
}

pub fn skill_name(skill: Option<Skill>) -> String {
    match skill {
        // Translators: who takes the second seat: a person, or the built-in player at one of three strengths.
        None => pgettext("second player", "Person"),
        Some(Skill::Beginner) => pgettext("second player", "Beginner"),
        Some(Skill::Casual) => pgettext("second player", "Casual"),
        Some(Skill::Best) => pgettext("second player", "Best"),
    }
}

pub fn asks_for_fast_flow(seat: Seat) -> String {
    let template = gettext("{player} asks for fast flow. It starts when both ask");
    about_player(template, seat)
}

/// Each figure has its player's mark beside it, so they cannot be taken the wrong way round.
pub fn rounds_won(scene: &Scene) -> String {
    let [first, second] = scene.rounds_won.map(number);
    let [disc, diamond] = Seat::BOTH.map(seat_mark);
    format!("{disc}\u{a0}{first}\u{a0}–\u{a0}{second}\u{a0}{diamond}")
}

/// The advice, where the seats have something to say.
pub fn seat_advice(scene: &Scene) -> Option<String> {
    let round = &scene.round;
    let mut seats = Seat::BOTH.into_iter();
    let asked = seats.find(|seat| round.asks_for_fast_flow(*seat));
    let warning = round.at_fault().map(about_to_forfeit);
    warning
        .or(asked.map(asks_for_fast_flow))
        .or_else(|| aim_of_round(scene))
}

pub(super) fn possible_seat_advice(scene: &Scene) -> Vec<String> {
    let seating = scene.seating();
    let about_each = Seat::BOTH.into_iter().flat_map(|seat| {
        [
            seating.has_two_players().then(|| asks_for_fast_flow(seat)),
            (scene.round.rules().dead_end_forfeits).then(|| about_to_forfeit(seat)),
        ]
    });
    let length = scene.round.terms().full_length;
    let aims = [
        aim_of_round(scene),
        length.map(|length| race(length, &scene.round)),
    ];
    about_each.chain(aims).flatten().collect()
}

/// What a round that has no goals is for.
fn aim_of_round(scene: &Scene) -> Option<String> {
    if scene.round.rules().pieces_fall {
        return Some(gettext(
            "Bonus round: choose a column, and the piece falls. You cannot lose",
        ));
    }
    (scene.seating() == Seating::Rivals).then(|| race(scene.round.joined() as u32, &scene.round))
}

/// What rivals race for, when so many pieces are joined.
fn race(joined: u32, round: &Round) -> String {
    let Some(length) = round.terms().full_length else {
        return gettext("Get the water through more of your own pieces");
    };
    fill(
        gettext("Score more than your rival. The pipe has {done} of {wanted}"),
        &[("done", &number(joined)), ("wanted", &number(length))],
    )
}

/// Why a round between rivals has ended.
pub(super) fn end_of_race(round: &Round) -> Option<String> {
    if let Some(seat) = round.forfeited_by() {
        let template = gettext("{player} steered the pipe to a dead end");
        return Some(about_player(template, seat));
    }
    round.terms().full_length.filter(|_| round.is_over())?;
    Some(if round.is_full_length() {
        gettext("The pipe is complete")
    } else {
        gettext("The water reached the end of the pipe")
    })
}

fn about_to_forfeit(seat: Seat) -> String {
    about_player(
        gettext("Dead end: {player} loses unless the pipe is turned aside"),
        seat,
    )
}

pub fn versus_title(scene: &Scene) -> String {
    match (scene.winner, scene.round.winner()) {
        (Some(seat), _) => about_player(gettext("{player} Wins the Match"), seat),
        (None, _) if scene.phase == Phase::GameOver => gettext("Game Over"),
        (None, Some(seat)) => about_player(gettext("{player} Wins the Round"), seat),
        (None, None) => gettext("The Round Is Drawn"),
    }
}

/// The one figure that says how a game stands, with its caption.
pub fn standing(scene: &Scene) -> (String, String) {
    match scene.seating() {
        Seating::Rivals => (gettext("Rounds won"), rounds_won(scene)),
        Seating::Alone | Seating::TwoQueues | Seating::Partners => {
            (gettext("Score"), number(scene.final_figure()))
        }
    }
}

pub(super) fn about_player(template: String, seat: Seat) -> String {
    fill(template, &[("player", &seat_name(Seating::Rivals, seat))])
}
