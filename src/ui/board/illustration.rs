//! Boards that are only there to be looked at.

use std::time::Duration;

use gtk::prelude::*;

use super::BoardView;
use super::sketches::Sketch;
use crate::game::{Millis, Round};
use crate::paint::Land;
use crate::ui::theme;

const FRAME: Duration = Duration::from_millis(33);
/// How much of a sketch's time passes in a frame: its water runs at about four cells a second.
const FRAME_MS: Millis = 130;

/// The style sheet, or its parent, gives it its size.
pub fn illustration() -> BoardView {
    glib::Object::builder()
        .property("accessible-role", gtk::AccessibleRole::Presentation)
        .build()
}

/// Shows a round as it lies, on thriving land if it is won. It does nothing if that is shown already.
pub fn show_still(picture: &BoardView, round: &Round) {
    if !picture.is_showing(round) {
        picture.set_land(land_of(round));
        picture.start_over(round, Default::default());
    }
}

/// Lets the water run through a sketch, once. With animations off it shows how that ends.
pub fn let_flow(picture: &BoardView, sketch: Sketch) {
    if !theme::animations_enabled() {
        return show_still(picture, &sketch.after(Millis::MAX));
    }
    let mut round = sketch.after(0);
    show_still(picture, &round);
    let picture = picture.downgrade();
    glib::timeout_add_local(FRAME, move || {
        round.advance(FRAME_MS, &mut Vec::new());
        let shown = picture.upgrade().inspect(|picture| {
            picture.set_land(land_of(&round));
            picture.show_round(&round, false);
        });
        (shown.is_some() && !round.is_over()).into()
    });
}

fn land_of(round: &Round) -> Land {
    if round.is_passed() {
        Land::Thriving
    } else {
        Land::Waiting
    }
}
