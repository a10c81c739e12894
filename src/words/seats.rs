//! Two queues, two players, and what they play with.

use super::TallyLine;
use crate::game::marathon::LEVELS_PER_SET;
use crate::game::planner::Skill;
use crate::game::{Mode, Phase, ROUNDS_TO_WIN, Scene, Seat, Seating};
use crate::i18n::{counted, fill, gettext, ngettext, number, pgettext};
use crate::input::Device;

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

pub fn device(device: Device) -> String {
    match device {
        Device::LeftKeys => gettext("W, A, S and D move, Space places, F asks for fast flow"),
        Device::RightKeys => gettext("Arrows move, Enter places, Backspace asks for fast flow"),
        Device::Pointer => gettext("Mouse or touch"),
        Device::Pad(index) => fill(
            gettext("Gamepad {number}"),
            &[("number", &number(index as u32 + 1))],
        ),
    }
}

/// What a mode adds to the rules that all share.
pub fn mode_rules(mode: Mode) -> Option<String> {
    match mode.seating() {
        Seating::Alone => None,
        Seating::TwoQueues => Some(counted(
            ngettext(
                "Lay the front piece of either queue. Changing queue from one piece of the pipe to the next earns extra. After every {count} level comes a bonus round, where pieces fall.",
                "Lay the front piece of either queue. Changing queue from one piece of the pipe to the next earns extra. After every {count} levels comes a bonus round, where pieces fall.",
                LEVELS_PER_SET,
            ),
            LEVELS_PER_SET,
        )),
        Seating::Partners => Some(gettext(
            "Build one long pipe for one score, each from your own queue. Fast flow starts when you both ask for it.",
        )),
        Seating::Rivals => Some(counted(
            ngettext(
                "You share one pipe, and each filled or dry piece counts for whoever laid it. Whoever steers the pipe to a dead end loses the round. The first to win {count} round wins.",
                "You share one pipe, and each filled or dry piece counts for whoever laid it. Whoever steers the pipe to a dead end loses the round. The first to win {count} rounds wins.",
                ROUNDS_TO_WIN,
            ),
            ROUNDS_TO_WIN,
        )),
    }
}

pub fn asks_for_fast_flow(seat: Seat) -> String {
    about_player(gettext("{player} asks for fast flow"), seat)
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
            (seating == Seating::Rivals).then(|| about_to_forfeit(seat)),
        ]
    });
    about_each.chain([aim_of_round(scene)]).flatten().collect()
}

/// What a round that has no goals is for.
fn aim_of_round(scene: &Scene) -> Option<String> {
    if scene.round.terms().pieces_fall {
        return Some(gettext(
            "Bonus round: choose a column, and the piece falls. You cannot lose",
        ));
    }
    (scene.seating() == Seating::Rivals)
        .then(|| gettext("Get the water through more of your own pieces"))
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

pub fn forfeit(seat: Seat) -> String {
    about_player(gettext("{player} steered the pipe to a dead end"), seat)
}

pub fn rivals_points(scene: &Scene) -> Vec<TallyLine> {
    let line = |seat| TallyLine {
        name: marked_player(seat),
        count: None,
        points: scene.round.points_by_seat()[seat],
    };
    Seat::BOTH.map(line).into()
}

/// The one figure that says how a game stands, with its caption.
pub fn standing(scene: &Scene) -> (String, String) {
    match scene.seating() {
        Seating::Rivals => (gettext("Rounds won"), rounds_won(scene)),
        Seating::Alone | Seating::TwoQueues | Seating::Partners => {
            (gettext("Score"), number(scene.score))
        }
    }
}

fn about_player(template: String, seat: Seat) -> String {
    fill(template, &[("player", &seat_name(Seating::Rivals, seat))])
}
