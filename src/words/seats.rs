//! Two queues, two players, and what they play with.

use super::{TallyLine, list, named_value};
use crate::game::planner::Skill;
use crate::game::{Mode, Phase, Scene, Seat, Seating};
use crate::i18n::{fill, gettext, number, pgettext};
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
        Seating::TwoQueues => Some(gettext(
            "Lay the front piece of either queue. Changing queue from one piece of the pipe to the next earns extra. Every fourth level is followed by a bonus round, where pieces fall.",
        )),
        Seating::Partners => Some(gettext(
            "Build one long pipe for one score, each from your own queue. Fast flow starts when you both ask for it.",
        )),
        Seating::Rivals => Some(gettext(
            "You share one pipe, and each filled or dry piece counts for whoever laid it. Whoever steers the pipe to a dead end loses the round. The first to win two rounds wins.",
        )),
    }
}

pub fn asks_for_fast_flow(seat: Seat) -> String {
    about_player(gettext("{player} asks for fast flow"), seat)
}

pub fn rounds_won(scene: &Scene) -> String {
    scene.rounds_won.map(number).join(" – ")
}

/// The line above the board, where the seats have something to say.
pub fn seat_advice(scene: &Scene) -> Option<String> {
    let round = &scene.round;
    if round.terms().pieces_fall {
        return Some(gettext(
            "Bonus round: choose a column, and the piece falls. You cannot lose",
        ));
    }
    let asked = Seat::BOTH
        .into_iter()
        .find(|seat| round.asks_for_fast_flow(*seat))
        .map(asks_for_fast_flow);
    let warning = round.at_fault().map(|seat| {
        about_player(
            gettext("Dead end: {player} loses unless the pipe is turned aside"),
            seat,
        )
    });
    let standing = (scene.seating() == Seating::Rivals).then(|| {
        list([
            Some(gettext("Get the water through more of your own pieces")),
            Some(named_value(&gettext("Rounds won"), &rounds_won(scene))),
        ])
    });
    warning.or(asked).or(standing)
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
            (gettext("Total"), number(scene.score))
        }
    }
}

fn about_player(template: String, seat: Seat) -> String {
    fill(template, &[("player", &seat_name(Seating::Rivals, seat))])
}
