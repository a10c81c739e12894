//! The line of advice in a race: the lesson's instructions, and tips for a new player.

use crate::game::lesson::{self, Task};
use crate::game::{Command, Item, Refusal, Round, Scene, Seat, Seating, Tip};
use crate::i18n::{fill, gettext, number};
use crate::input::{ActiveBindings, Control};

pub(super) fn advice(scene: &Scene, with_tips: bool) -> Option<String> {
    if !scene.takes_moves() {
        return None;
    }
    if let Some(advice) = scene.rewind_advice {
        return Some(super::rewind_advice(advice));
    }
    if let Some(advice) = super::seat_advice(scene) {
        return Some(advice);
    }
    let has_begun = scene.queues.iter().any(|queue| queue.placed > 0);
    match scene.setup.lesson_level() {
        Some(lesson::GUIDED) => Some(instruction(lesson::task(scene.queue().placed))),
        Some(lesson::RACE) if !has_begun => Some(race()),
        _ if scene.seating() == Seating::TwoQueues && !(with_tips && has_begun) => {
            Some(changing_queue(scene))
        }
        _ if with_tips => Some(addressed(Tip::for_either_player(scene)?, scene)),
        _ => None,
    }
}

pub(super) fn possible_advice(scene: &Scene, with_tips: bool) -> Vec<String> {
    if scene.setup.lesson_level() == Some(lesson::GUIDED) {
        return Task::all().map(instruction).collect();
    }
    let mut all = super::possible_seat_advice(scene);
    if scene.is_practice && !scene.seating().has_two_players() {
        all.extend(super::possible_rewind_advice());
    }
    all.extend((scene.seating() == Seating::TwoQueues).then(|| changing_queue(scene)));
    all.extend(scene.setup.lesson_level().map(|_| race()));
    if with_tips {
        for seat in Seat::BOTH {
            all.extend(Tip::ALL.map(|tip| addressed((seat, tip), scene)));
        }
    }
    all
}

/// Why a request for a hint gets none.
pub fn no_hint(round: &Round) -> String {
    let refusal = round.replacement().and(super::refusal(Refusal::Replacing));
    refusal.unwrap_or_else(|| gettext("There is nothing left to lay"))
}

/// A hint that is not a cell.
pub fn hint_to(command: Command) -> String {
    match command {
        Command::Turn => gettext("Hint: turn the piece"),
        _ => gettext("Hint: start fast flow"),
    }
}

fn race() -> String {
    gettext(
        "Now race the water, which starts when the countdown ends. Join 6 pieces before it spills",
    )
}

fn changing_queue(scene: &Scene) -> String {
    let points = number(scene.round.rules().points_for(Item::Alternated));
    fill(
        gettext(
            "Change queue with {key} or a tap. Each change of queue along the pipe earns {points}",
        ),
        &[
            ("key", &ActiveBindings::get().name_of(Control::ChangeQueue)),
            ("points", &points),
        ],
    )
}

fn instruction(task: Task) -> String {
    match task {
        Task::Join => gettext(
            // Translators: the lesson’s board may be shown turned, so do not add words for directions.
            "Water will come from the source. Lay the framed piece on the marked cell to join it",
        ),
        Task::Park => gettext(
            "Pieces cannot be turned or skipped. Park this one on the marked cell. It costs points until it is joined",
        ),
        Task::Replace => gettext(
            "A piece is in the way. Lay this one on top to replace it, which costs a few points",
        ),
        Task::Cross => {
            gettext("Water goes straight through a cross. Lay it at the open end of the pipe")
        }
        Task::Bend => gettext("Bend the pipe towards the piece that you parked"),
        Task::CloseLoop => {
            gettext("Join the parked piece. The pipe then crosses itself, which earns extra")
        }
        Task::FastFlow => fill(
            gettext(
                "The goal is ticked off, so this pipe wins. Press Fast Flow, or {key}, to send the water",
            ),
            &[("key", &ActiveBindings::get().name_of(Control::FastFlow))],
        ),
    }
}

/// Between two players, a tip says whose piece it means.
fn addressed((seat, kind): (Seat, Tip), scene: &Scene) -> String {
    if scene.seating().has_two_players() && kind.is_about_the_piece() {
        super::named_value(&super::marked_player(seat), &tip(kind, scene))
    } else {
        tip(kind, scene)
    }
}

fn tip(tip: Tip, scene: &Scene) -> String {
    match tip {
        Tip::Fits(_) => gettext("The framed piece fits. Lay it on the marked cell"),
        Tip::FitsByReplacing(_) => fill(
            gettext(
                "The framed piece fits on the marked cell. Replacing the one there costs {points}",
            ),
            &[(
                "points",
                &number(-scene.round.rules().points_for(Item::Replaced)),
            )],
        ),
        Tip::DoesNotFit if scene.round.rules().points_for(Item::Dry) != 0 => gettext(
            "The framed piece does not fit. Park it where you can use it later, as a piece left dry costs points",
        ),
        Tip::DoesNotFit => gettext(
            "The framed piece does not fit the open end. Park it where you can use it later",
        ),
        Tip::LeadsNowhere => {
            gettext("At the open end, the framed piece would lead nowhere. Park it somewhere else")
        }
        Tip::DeadEnd => gettext(
            "The pipe has come to a dead end. Replace one of its dry pieces to turn it aside",
        ),
        Tip::OutletIsShut => gettext(
            "The outlet is shut until the pipe is long enough. Replace a dry piece to go further round",
        ),
        Tip::HeadForGoal => gettext(
            "The pipe is long enough, but must still pass through everything that is flagged",
        ),
        Tip::HeadForOutlet => gettext("The outlet is open. Lead the pipe into it"),
        Tip::LongEnough if scene.round.cell_to_build_on().is_none() => {
            gettext("The pipe is finished. Start fast flow")
        }
        Tip::LongEnough => {
            gettext("The pipe is long enough. Build on for points, or start fast flow")
        }
    }
}
