//! The words for a puzzle.

use super::SupplyWords;
use crate::game::{Event, Leak, Outlook, Phase, Round, Scene, Target, puzzles};
use crate::i18n::{fill, gettext};
use crate::input::{ActiveBindings, Control, DeviceKind};
use crate::orientation::Orientation;
use crate::storage::{OwnLevel, Solved};
use crate::words::puzzles::piece_at;
use crate::words::{
    dead_end, difficulty, held_piece, open_end, pieces_in_tray, result, sentences, solved, speech,
    spoken_check, tray_slot,
};

pub struct TrayWords;

impl SupplyWords for TrayWords {
    fn advice(&self, scene: &Scene, _: bool) -> Option<String> {
        scene.takes_moves().then(|| puzzle_advice(&scene.round))
    }

    fn possible_advice(&self, _: &Scene, _: bool) -> Vec<String> {
        usual_puzzle_advice().into()
    }

    fn briefing(&self, scene: &Scene, orientation: Orientation) -> String {
        let statements = [
            spoken_difficulty(scene),
            self.advice(scene, false),
            Some(speech::requirements(scene)),
            Some(speech::places(&scene.round, orientation)),
            Some(self.pieces(scene, orientation)),
            held_piece(scene, orientation),
        ];
        sentences(statements.into_iter().flatten())
    }

    fn spoken(&self, events: &[Event], scene: &Scene, orientation: Orientation) -> String {
        let others = events.iter().filter_map(|event| match event {
            // Its moves are told as a whole.
            Event::Placed { .. } => None,
            Event::Ended => Some(self.result_title(scene)),
            _ => speech::spoken(event, scene, orientation),
        });
        sentences(
            spoken_tray_move(events, scene, orientation)
                .into_iter()
                .chain(others),
        )
    }

    fn pieces(&self, scene: &Scene, orientation: Orientation) -> String {
        let tray = scene.round.tray();
        let slot = |piece| tray_slot(orientation.piece_on_screen(piece), tray.count(piece));
        sentences(
            [pieces_in_tray(tray)]
                .into_iter()
                .chain(tray.kinds().map(slot)),
        )
    }

    fn status(&self, scene: &Scene, _: &[Target]) -> String {
        if scene.phase != Phase::Playing {
            let how = (scene.round.is_passed()).then_some(Solved::new(scene.is_hinted));
            return sentences([self.result_title(scene), solved(how)]);
        }
        let checks = Outlook::of(scene).checklist.into_iter().map(spoken_check);
        sentences(
            checks
                .chain(self.advice(scene, false))
                .chain(spoken_difficulty(scene)),
        )
    }

    fn result_title(&self, scene: &Scene) -> String {
        if scene.round.is_passed() && !scene.is_practice {
            gettext("Puzzle Solved")
        } else {
            result::result_title(scene)
        }
    }

    fn hint_cost(&self, _: &Scene) -> Option<String> {
        Some(gettext(
            "Only a puzzle that is solved without hints earns a gem",
        ))
    }

    fn best_on(&self, own: &OwnLevel) -> String {
        solved(own.solved())
    }
}

/// `None` in a player's own puzzle, which may have any number of solutions, and so has no difficulty.
fn spoken_difficulty(scene: &Scene) -> Option<String> {
    let is_rated = scene.setup.puzzle_id().is_some();
    is_rated.then(|| difficulty(puzzles::difficulty(&scene.round.unplayed())))
}

/// The line over a puzzle.
fn puzzle_advice(round: &Round) -> String {
    let [begin, take_back, shut, incomplete] = usual_puzzle_advice();
    if round.dry_pieces().next().is_none() {
        begin
    } else if round.reaches_outlet() {
        shut
    } else if let Some(dead_end) = dead_end(round) {
        dead_end
    } else if round.tray().is_empty() {
        incomplete
    } else {
        take_back
    }
}

/// A dead end's advice is shorter than the first of these.
fn usual_puzzle_advice() -> [String; 4] {
    [
        how_to_draw(),
        fill(
            // Translators: the key is, say, “C” or “RB”.
            gettext("Press a laid piece to take it back. {key} picks the next kind of piece"),
            &[("key", &ActiveBindings::get().name_of(Control::ChangeQueue))],
        ),
        gettext("The outlet is shut until the pipe has every piece and meets its goals"),
        gettext("Every piece is laid, but the pipe is not complete"),
    ]
}

fn how_to_draw() -> String {
    let bindings = ActiveBindings::get();
    match bindings.kind_in_use() {
        DeviceKind::Pad => fill(
            gettext(
                "Hold {key} and move to draw the pipe, or lay pieces from the tray one by one. Use every piece",
            ),
            &[("key", &bindings.name_of(Control::Place))],
        ),
        _ => gettext(
            "Draw the pipe by dragging or with Shift and the arrows, or lay pieces from the tray. Use every piece",
        ),
    }
}

/// What a move in a puzzle has done, and how the pipe then stands.
fn spoken_tray_move(events: &[Event], scene: &Scene, orientation: Orientation) -> Option<String> {
    let round = &scene.round;
    let of_change = |event: &Event| match *event {
        Event::Placed { pos, piece } => Some(piece_at(
            // Translators: said after a move in a puzzle. The piece is, say, “bend, left and up”.
            gettext("Laid {piece}, at column {column}, row {row}"),
            piece,
            pos,
            orientation,
        )),
        Event::TakenBack { pos, piece } => Some(piece_at(
            gettext("Took back {piece}, from column {column}, row {row}"),
            piece,
            pos,
            orientation,
        )),
        _ => None,
    };
    let changes = Vec::from_iter(events.iter().filter_map(of_change));
    let done = match changes.len() {
        0 => return None,
        1 | 2 => sentences(changes),
        _ => pieces_in_tray(round.tray()),
    };
    let loose = events.iter().find_map(|event| match *event {
        Event::Placed { pos, .. } => speech::not_joined(round, pos),
        _ => None,
    });
    // A dead end and a finished pipe are news, and are told as such.
    let goes_on = Leak::at_dead_end(round).is_none() && !round.is_fast();
    let next = [
        round.tray().is_empty().then(|| puzzle_advice(round)),
        Some(open_end(round, orientation)),
    ];
    let next = next.into_iter().flatten().filter(|_| goes_on);
    let next = next.chain(held_piece(scene, orientation));
    Some(sentences([done].into_iter().chain(loose).chain(next)))
}
