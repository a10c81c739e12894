//! Small boards that are only there to be looked at.

use std::time::Duration;

use gtk::prelude::*;

use super::BoardView;
use crate::game::{Level, Millis, Mode, Round, Scenery, Terms, campaign, sketch};

const CELL: i32 = 46;
const THUMBNAIL_CELL: i32 = 12;
const TERMS: Terms = Terms::new(0, Some(1000), 1000);

const FLOWING_CELL: i32 = 64;
const FRAME: Duration = Duration::from_millis(33);
/// How much of a sketch's time passes in a frame: its water runs at about two cells a second.
const FRAME_MS: Millis = 60;

/// What each chapter of the campaign brings in, and how long its water has run.
const CHAPTER_PICTURES: [(&[&str], Millis); campaign::CHAPTERS as usize] = [
    (&[">┐#╔═┐", ".└═┘#│"], 4500),
    (&[">┐.┌─O", ".└─┘.."], 60_000),
    (&[">─R┐.r", ".b.└B."], 6400),
    (&[">⇒─┐.⇑", ".←.└→."], 3500),
    (&["~┐..>──", "└─...."], 6500),
    (&[">─P─┐.", "..p.└─"], 3900),
];

pub fn chapter_picture(chapter: u32) -> (&'static [&'static str], Millis) {
    CHAPTER_PICTURES[chapter.min(campaign::CHAPTERS - 1) as usize]
}

/// Lets the water run through `drawing`, once. With animations off it shows how that ends.
pub fn flowing(drawing: &[&str], scenery: Scenery) -> BoardView {
    let picture = picture(drawing.len(), FLOWING_CELL);
    if let Ok(mut round) = sketch(Mode::Campaign.rules(), TERMS, drawing) {
        round.set_scenery(scenery);
        if !crate::ui::theme::animations_enabled() {
            round.play_out(&mut Vec::new());
        }
        picture.start_over(&round);
        run(&picture, round);
    }
    picture
}

fn run(picture: &BoardView, mut round: Round) {
    let picture = picture.downgrade();
    glib::timeout_add_local(FRAME, move || {
        round.advance(FRAME_MS, &mut Vec::new());
        let shown = picture
            .upgrade()
            .inspect(|picture| picture.show_round(&round, false));
        (shown.is_some() && !round.is_over()).into()
    });
}

/// Shows `drawing` as it looks after `elapsed`: the water waits 1 s, then takes 1 s a cell.
pub fn illustration(drawing: &[&str], elapsed: Millis) -> BoardView {
    let picture = picture(drawing.len(), CELL);
    if let Ok(mut round) = sketch(Mode::Campaign.rules(), TERMS, drawing) {
        round.advance(elapsed, &mut Vec::new());
        picture.start_over(&round);
    }
    picture
}

pub fn thumbnail(level: &Level) -> BoardView {
    let picture = preview(level, THUMBNAIL_CELL);
    picture.set_width_request(pixels(level.board.columns(), THUMBNAIL_CELL));
    picture
}

pub fn preview(level: &Level, cell: i32) -> BoardView {
    let picture = picture(level.board.rows(), cell);
    picture.show_level(level);
    picture
}

/// A board with cells of `cell` pixels, or smaller if it is short of width.
fn picture(rows: usize, cell: i32) -> BoardView {
    glib::Object::builder()
        .property("accessible-role", gtk::AccessibleRole::Presentation)
        .property("height-request", pixels(rows, cell))
        .property("hexpand", true)
        .build()
}

/// The length of so many cells, with the frame.
fn pixels(cells: usize, cell: i32) -> i32 {
    cells as i32 * cell + cell / 2
}
