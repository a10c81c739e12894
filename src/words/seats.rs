//! Two queues, two players, and what they play with.

use crate::game::planner::Skill;
use crate::game::{Phase, Round, Scene, Seat, Seating, Side};
use crate::i18n::{fill, gettext, number, pgettext};
use crate::input::{ActiveBindings, Control, Device, DeviceKind, PadFamily, Party};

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

pub fn device_name(device: Device) -> String {
    match device {
        Device::LeftKeys => gettext("Left keys"),
        Device::RightKeys => gettext("Right keys"),
        Device::Pointer => gettext("Mouse or touch"),
        // A number would pass for the player's.
        Device::Pad(_) => gettext("Gamepad"),
    }
}

/// How one of two people plays with a device.
pub fn device_controls(device: Device) -> Option<String> {
    let (kind, family) = match device {
        Device::LeftKeys => (DeviceKind::LeftKeys, PadFamily::default()),
        Device::RightKeys => (DeviceKind::RightKeys, PadFamily::default()),
        Device::Pad(pad) => (DeviceKind::Pad, pad.family),
        Device::Pointer => return None,
    };
    let name = |control| {
        let names = ActiveBindings::get()
            .bindings()
            .names(kind, control, family);
        names.into_iter().next().unwrap_or_default()
    };
    let steps =
        [Side::Up, Side::Left, Side::Down, Side::Right].map(|side| name(Control::Step(side)));
    Some(fill(
        // Translators: each placeholder is the name of a key or button, and {steps} is four of them.
        gettext("Move: {steps}. Place: {place}. Open end: {end}. Fast flow: {fast}"),
        &[
            ("steps", &steps.join(" ")),
            ("place", &name(Control::Place)),
            ("end", &name(Control::OpenEnd)),
            ("fast", &name(Control::FastFlow)),
        ],
    ))
}

/// The first of a keyboard half's keys that has another use too.
pub fn clash_in_half(device: Device) -> Option<String> {
    let (_, kind) = DeviceKind::HALVES
        .into_iter()
        .find(|(half, _)| *half == device)?;
    let active = ActiveBindings::get();
    kind.controls().find_map(|control| {
        let other = active.bindings().clash(kind, control)?;
        let keys = active.names(kind, control).join(", ");
        Some(super::named_value(&keys, &clash_note(kind, other)))
    })
}

/// What a control of this kind of device shares a key or button with.
pub fn clash_note(kind: DeviceKind, (other_kind, other): (DeviceKind, Control)) -> String {
    let of_half = |half| super::named_value(&device_name(half), &other.title());
    let control = match (kind, other_kind) {
        (DeviceKind::Keyboard, DeviceKind::LeftKeys) => of_half(Device::LeftKeys),
        (DeviceKind::Keyboard, DeviceKind::RightKeys) => of_half(Device::RightKeys),
        _ => other.title(),
    };
    let template = match (kind, other_kind) {
        (DeviceKind::LeftKeys, DeviceKind::RightKeys)
        | (DeviceKind::RightKeys, DeviceKind::LeftKeys) => {
            gettext("Clashes with the other player’s “{control}”")
        }
        _ => gettext("Clashes with “{control}”"),
    };
    fill(template, &[("control", &control)])
}

/// What to press to take a free seat.
pub fn invitation() -> String {
    let name = |kind| ActiveBindings::get().names(kind, Control::Place).concat();
    fill(
        // Translators: {left} and {right} are names of keys, such as Space and Enter.
        gettext("To join, press {left}, {right} or a gamepad button"),
        &[
            ("left", &name(DeviceKind::LeftKeys)),
            ("right", &name(DeviceKind::RightKeys)),
        ],
    )
}

pub fn joined(seat: Seat, device: Device) -> String {
    let joined = about_player(gettext("{player} has joined"), seat);
    super::named_value(&joined, &device_name(device))
}

/// For a pause in which one player has no device.
pub fn free_seat(party: Party) -> Option<String> {
    let is_free = |seat: &Seat| party.device(*seat).is_none() && !party.is_empty();
    let template = gettext(
        "{player} has no controls. Press a gamepad button to take the seat, or play on by keyboard",
    );
    Some(about_player(
        template,
        Seat::BOTH.into_iter().find(is_free)?,
    ))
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
            (gettext("Score"), number(scene.score))
        }
    }
}

fn about_player(template: String, seat: Seat) -> String {
    fill(template, &[("player", &seat_name(Seating::Rivals, seat))])
}
