//! What is said to a player who cannot see the board. It is brief, because the water is coming.

use super::advice::advice;
use super::result::result_title;
use super::{located, named_value, piece_name, refusal, sentences, spoken_check, tally_lines};
use crate::game::{
    Check, Command, Danger, Event, Leak, News, Outlook, Phase, Pos, Requirement, Round, Scene,
    Seat, Seating, Side, Target, Tile,
};
use crate::i18n::{counted, fill, gettext, ngettext, number, signed};
use crate::input::{ActiveBindings, Control};
use crate::orientation::Orientation;

const MOST_OUTLETS_TOLD: usize = 4;

/// What to say of an event in `scene`, if anything.
pub(super) fn spoken(event: &Event, scene: &Scene, orientation: Orientation) -> Option<String> {
    match *event {
        Event::Placed { pos, .. } if scene.round.is_second_players(pos) => Some(named_value(
            &super::seat_name(scene.seating(), Seat::Second),
            &open_end(&scene.round, orientation),
        )),
        Event::FastFlowAsked(seat) => Some(super::asks_for_fast_flow(seat)),
        Event::Misfit { pos, .. } if !scene.round.is_second_players(pos) => Some(super::misfit()),
        Event::Placed { pos, .. } => instruction(scene, orientation).or_else(|| {
            let said = [
                not_joined(&scene.round, pos),
                next_piece(scene, orientation),
            ];
            Some(sentences(said.into_iter().flatten()))
        }),
        Event::Refused { why, .. } => refusal(why),
        Event::WaterStarted => Some(gettext("Water flowing")),
        // Where the water is slow, this comes well before the last seconds.
        Event::NearSpill
            if !scene.round.wins_as_it_lies() && Outlook::of(scene).danger == Danger::NONE =>
        {
            Some(gettext("About to spill"))
        }
        // The tally is read out with the button that then takes the focus.
        Event::Ended => {
            let spill = Leak::of(&scene.round).map(|leak| {
                let cause = super::leak_label(leak.cause, scene.round.board().scenery);
                super::cell_label(orientation.pos_on_screen(leak.culprit), &cause)
            });
            Some(sentences([result_title(scene)].into_iter().chain(spill)))
        }
        _ => None,
    }
}

/// What to say of a change in the outlook, if anything.
pub fn spoken_news(news: News, scene: &Scene) -> Option<String> {
    match news {
        // The lesson's instruction says both.
        News::GoalMet(_) | News::Complete if scene.required_move().is_some() => None,
        News::GoalMet(check) => Some(spoken_check(check)),
        News::Complete => Some(super::goals_title(true)),
        News::DeadEnd => super::dead_end(&scene.round),
        News::DangerBegins => Some(gettext("About to spill")),
        News::Beat(_) | News::CountdownTick => None,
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
        _ => [None, None],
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

/// The queue that the next piece now comes from, and that piece.
pub fn chosen_queue(scene: &Scene, orientation: Orientation) -> String {
    let name = super::seat_name(scene.seating(), scene.seat);
    sentences([name].into_iter().chain(next_piece(scene, orientation)))
}

pub(super) fn briefing(scene: &Scene, orientation: Orientation) -> String {
    if let Some(instruction) = instruction(scene, orientation) {
        return instruction;
    }
    if let Some(advice) = scene.rewind_advice {
        let advice = super::spoken_rewind_advice(advice, orientation);
        return sentences([advice].into_iter().chain(next_piece(scene, orientation)));
    }
    let advice = advice(scene, false).filter(|_| scene.queue().placed == 0);
    // The lesson's race states its goal in its advice.
    let has_told_goal = advice.is_some() && scene.setup.lesson_level().is_some();
    let statements = [
        advice,
        (!has_told_goal).then(|| requirements(scene)),
        Some(places(&scene.round, orientation)),
        next_piece(scene, orientation),
    ];
    sentences(statements.into_iter().flatten())
}

pub(super) fn requirements(scene: &Scene) -> String {
    let told = |check: Check| match check.requirement {
        Requirement::Target => super::target_score(check.wanted.into()),
        _ => super::requirement(check),
    };
    sentences(Outlook::of(scene).checklist.into_iter().map(told))
}

/// Where the outlets, the goals and the open end are.
pub(super) fn places(round: &Round, orientation: Orientation) -> String {
    let at = |template, pos| located(template, orientation.pos_on_screen(pos), &[]);
    let outlets = (round.board().cells())
        .filter(|(_, tile)| *tile == Tile::Outlet)
        .take(MOST_OUTLETS_TOLD)
        .map(|(pos, _)| at(gettext("Outlet at column {column}, row {row}"), pos));
    let goals = round.missed_goal_cells();
    let goals = goals.map(|pos| at(gettext("To fill: column {column}, row {row}"), pos));
    sentences(outlets.chain(goals).chain([open_end(round, orientation)]))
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

pub(super) fn status(scene: &Scene, targets: &[Target]) -> String {
    let outlook = Outlook::of(scene);
    let mut statements = vec![water(scene, &outlook)];
    if scene.seating() == Seating::Rivals {
        statements.extend(Seat::BOTH.map(|seat| {
            named_value(
                &super::marked_player(seat),
                &number(outlook.worth_by_seat[seat]),
            )
        }));
        statements.push(named_value(
            &gettext("Rounds won"),
            &super::rounds_won(scene),
        ));
        statements.extend(super::seat_advice(scene));
        return sentences(statements);
    }
    statements.extend(outlook.checklist.iter().copied().map(spoken_check));
    if scene.phase == Phase::Playing {
        statements.extend(outlook.is_complete().then(|| super::goals_title(true)));
        statements.push(super::spoken_worth(&outlook, targets));
    }
    statements.push(named_value(&gettext("Score"), &number(scene.score)));
    statements.extend(
        scene
            .setup
            .mode
            .shows_level_number()
            .then(|| super::stage_name(scene.setup.mode, scene.level)),
    );
    sentences(statements)
}

fn water(scene: &Scene, outlook: &Outlook) -> String {
    let seconds = |left: u64| left.div_ceil(1000) as u32;
    match (
        scene.round.countdown().map(seconds),
        outlook.time_left.map(seconds),
    ) {
        _ if scene.phase != Phase::Playing => super::of(scene.round.supply()).result_title(scene),
        _ if scene.awaits_start => gettext("The countdown starts with your first piece"),
        (Some(left), _) => counted(
            ngettext("Water in {count} second", "Water in {count} seconds", left),
            left,
        ),
        (None, Some(left)) => counted(
            ngettext(
                "The water reaches the end of the pipe in {count} second",
                "The water reaches the end of the pipe in {count} seconds",
                left,
            ),
            left,
        ),
        (None, None) => gettext("The water waits until you start fast flow"),
    }
}

/// The tally and its sum. `None` where no score is kept.
pub fn tally(scene: &Scene) -> Option<String> {
    let lines = tally_lines(scene).into_iter().map(|line| {
        let count = line.count.map(|count| format!(" ×{}", number(count)));
        named_value(
            &(line.name + &count.unwrap_or_default()),
            &signed(line.points),
        )
    });
    let (caption, standing) = super::standing(scene);
    (scene.round.rules().keeps_score())
        .then(|| sentences(lines.chain([named_value(&caption, &standing)])))
}

/// Said of a piece that has just been laid, unless it has joined the pipe.
pub(super) fn not_joined(round: &Round, pos: Pos) -> Option<String> {
    // Translators: said after a piece is laid that is not connected to the source.
    (!round.is_joined(pos)).then(|| gettext("Not joined"))
}

/// One row of the board, given the place and the contents of each cell that is not empty.
pub fn spoken_row(row: usize, cells: Vec<(usize, String)>, columns: usize) -> String {
    let rest = match cells.len() {
        // Translators: said of a row of the board.
        0 => Some(gettext("All empty")),
        // Translators: said after the cells of a row that have something in them.
        count if count < columns => Some(gettext("The rest is empty")),
        _ => None,
    };
    let cell = |(column, contents): (usize, String)| {
        let column = number(column as u32 + 1);
        fill(
            gettext("Column {column}, {contents}"),
            &[("column", &column), ("contents", &contents)],
        )
    };
    sentences(
        [row_name(row)]
            .into_iter()
            .chain(cells.into_iter().map(cell))
            .chain(rest),
    )
}

pub fn row_name(row: usize) -> String {
    fill(gettext("Row {row}"), &[("row", &number(row as u32 + 1))])
}
