//! What is said to a player who cannot see the board. It is brief, because the water is coming.

use super::{
    advice, located, named_value, piece_name, refusal, result_reasons, result_title, star_count,
    tally_lines,
};
use crate::game::{Command, Event, Phase, Round, Scene, Seat, Seating, Side, Tile};
use crate::i18n::{counted, fill, gettext, ngettext, number, pgettext, signed};
use crate::input::{ActiveBindings, Control};
use crate::orientation::Orientation;

/// Makes one message of several whole statements.
pub fn sentences(statements: impl IntoIterator<Item = String>) -> String {
    // Translators: goes between spoken statements, which have no full stops of their own.
    let separator = pgettext("sentence separator", ". ");
    statements.into_iter().collect::<Vec<_>>().join(&separator)
}

/// What to say of an event in `scene`, if anything.
pub fn spoken(event: &Event, scene: &Scene, orientation: Orientation) -> Option<String> {
    match *event {
        Event::Placed { pos, .. } if scene.round.is_second_players(pos) => Some(named_value(
            &super::seat_name(scene.seating(), Seat::Second),
            &open_end(&scene.round, orientation),
        )),
        Event::FastFlowAsked(seat) => Some(super::asks_for_fast_flow(seat)),
        Event::Placed { .. } => {
            instruction(scene, orientation).or_else(|| next_piece(scene, orientation))
        }
        Event::Refused { why, .. } => refusal(why),
        Event::WaterStarted => Some(gettext("Water flowing")),
        Event::NeedsMet => Some(gettext("Needs met")),
        Event::NearSpill if !scene.round.win_is_certain() => Some(gettext("About to spill")),
        // The tally is read out with the button that then takes the focus.
        Event::Ended => Some(result_title(scene)),
        _ => None,
    }
}

/// What the lesson's guided board asks for, with the piece and the cell.
fn instruction(scene: &Scene, orientation: Orientation) -> Option<String> {
    let details = match scene.required_move()? {
        Command::Place(pos) => [
            next_piece(scene, orientation),
            Some(located(
                gettext(
                    "The marked cell is column {column}, row {row}. Move there and press {key}",
                ),
                orientation.pos_on_screen(pos),
                &[("key", &ActiveBindings::get().name_of(Control::Place))],
            )),
        ],
        Command::FastFlow => [None, None],
    };
    Some(sentences(
        [advice(scene, false)].into_iter().chain(details).flatten(),
    ))
}

pub fn next_piece(scene: &Scene, orientation: Orientation) -> Option<String> {
    let name = |piece| piece_name(orientation.piece_on_screen(piece));
    let next = fill(
        gettext("Next: {piece}"),
        &[("piece", &name(scene.queue().next()?))],
    );
    let other = scene
        .other_queue()
        .next()
        .filter(|_| scene.seating() == Seating::TwoQueues);
    let other = other.map(|piece| named_value(&gettext("Other queue"), &name(piece)));
    Some(sentences([next].into_iter().chain(other)))
}

pub fn queue(scene: &Scene, orientation: Orientation) -> String {
    let pieces = scene.queue().pieces.iter();
    super::queue_label(&Vec::from_iter(
        pieces.map(|piece| orientation.piece_on_screen(*piece)),
    ))
}

/// The queue that the next piece now comes from, and that piece.
pub fn chosen_queue(scene: &Scene, orientation: Orientation) -> String {
    let name = super::seat_name(scene.seating(), scene.seat);
    sentences([name].into_iter().chain(next_piece(scene, orientation)))
}

/// All that is needed to lay the first piece, on arriving at a board.
pub fn briefing(scene: &Scene, orientation: Orientation) -> String {
    let needs = named_value(&gettext("Needs"), &number(scene.round.needs_left()));
    let mut cells = scene.round.board().cells();
    let outlet = cells
        .find(|(_, tile)| *tile == Tile::Outlet)
        .map(|(pos, _)| {
            located(
                gettext("Outlet at column {column}, row {row}"),
                orientation.pos_on_screen(pos),
                &[],
            )
        });
    if let Some(instruction) = instruction(scene, orientation) {
        return instruction;
    }
    let lesson = advice(scene, false).filter(|_| scene.queue().placed == 0);
    let goals: Vec<_> = scene
        .round
        .missed_goal_cells()
        .map(|pos| {
            located(
                gettext("To fill: column {column}, row {row}"),
                orientation.pos_on_screen(pos),
                &[],
            )
        })
        .collect();
    let statements = [
        lesson,
        (scene.round.terms().needs > 0).then_some(needs),
        outlet,
        (!goals.is_empty()).then(|| sentences(goals)),
        Some(open_end(&scene.round, orientation)),
        next_piece(scene, orientation),
    ];
    sentences(statements.into_iter().flatten())
}

pub fn open_end(round: &Round, orientation: Orientation) -> String {
    let end = round.open_end();
    if round.reaches_outlet() {
        return gettext("The pipe reaches the outlet");
    }
    let Some(pos) = round.cell_to_build_on() else {
        return located(
            gettext("Dead end at column {column}, row {row}"),
            orientation.pos_on_screen(end.pos),
            &[],
        );
    };
    let template = match orientation.side_on_screen(end.exit.opposite()) {
        // Translators: where the pipe needs its next piece, and the side on which that piece must
        // be open. Name the sides with the same words as in the names of the pieces.
        Side::Up => gettext("Open end at column {column}, row {row}, needs up"),
        Side::Right => gettext("Open end at column {column}, row {row}, needs right"),
        Side::Down => gettext("Open end at column {column}, row {row}, needs down"),
        Side::Left => gettext("Open end at column {column}, row {row}, needs left"),
    };
    located(template, orientation.pos_on_screen(pos), &[])
}

pub fn status(scene: &Scene) -> String {
    let round = &scene.round;
    let water = match round.countdown().map(|left| left.div_ceil(1000) as u32) {
        Some(_) if scene.awaits_start => gettext("The countdown starts with your first piece"),
        Some(left) => counted(
            ngettext("Water in {count} second", "Water in {count} seconds", left),
            left,
        ),
        None if scene.phase != Phase::Playing => result_title(scene),
        None if round.has_started() => gettext("Water flowing"),
        None => gettext("The water waits until you start fast flow"),
    };
    if scene.seating() == Seating::Rivals {
        let points = tally_lines(scene)
            .into_iter()
            .map(|line| named_value(&line.name, &number(line.points)));
        return sentences(
            [water]
                .into_iter()
                .chain(points)
                .chain(super::seat_advice(scene)),
        );
    }
    let length = match round.shortfall() {
        0 => gettext("The pipe is long enough"),
        short => counted(
            ngettext(
                "{count} more piece to join",
                "{count} more pieces to join",
                short,
            ),
            short,
        ),
    };
    sentences([
        water,
        named_value(&gettext("Needs"), &number(round.needs_left())),
        length,
        named_value(&gettext("Score"), &number(scene.score)),
        named_value(&gettext("Level"), &number(scene.level)),
    ])
}

/// The tally, to follow the result's title.
pub fn tally(scene: &Scene) -> String {
    let lines = tally_lines(scene)
        .into_iter()
        .map(|line| named_value(&line.name, &signed(line.points)));
    let score = match scene.seating() {
        Seating::Rivals => named_value(&gettext("Rounds won"), &super::rounds_won(scene)),
        _ => named_value(&gettext("Score"), &number(scene.score)),
    };
    let verdict = result_reasons(scene)
        .into_iter()
        .chain(scene.stars().map(star_count))
        .chain(super::to_next_star(scene));
    sentences(verdict.chain(lines).chain([score]))
}
