//! Boards that are only there to be looked at.

use gtk::subclass::prelude::*;

use super::sketches::Sketch;
use super::{BoardView, Effect};
use crate::clock::{AnimationClock, Span};
use crate::game::{Millis, Round};
use crate::ui::theme;

/// How much faster than its own time a sketch runs: about four cells a second.
const SPEED: Millis = 4;

/// The style sheet, or its parent, gives it its size.
pub fn illustration() -> BoardView {
    glib::Object::builder()
        .property("accessible-role", gtk::AccessibleRole::Presentation)
        .build()
}

/// Shows a round as it lies, on thriving land if it is won. It does nothing if that is shown already.
pub fn show_still(picture: &BoardView, round: &Round) {
    if !picture.is_showing(round) {
        picture.imp().flowing.take();
        picture.set_thrives(round.is_passed());
        picture.start_over(round, Default::default());
    }
}

/// Lets the water run through a sketch, once. With animations off it shows how that ends.
pub fn let_flow(picture: &BoardView, sketch: Sketch) {
    let end = sketch.after(Millis::MAX);
    if !theme::animations_enabled() {
        return show_still(picture, &end);
    }
    show_still(picture, &sketch.after(0));
    let length = end.clock();
    let step = glib::clone!(
        #[weak]
        picture,
        move |time: f64| {
            let round = sketch.after((time * length as f64) as Millis);
            picture.set_thrives(round.is_passed());
            picture.show_round(&round, false);
            if round.is_passed() {
                picture.play(Effect::thrive(&round));
            }
        }
    );
    let flowing = AnimationClock::shared().play(Span::of(length / SPEED).every(33), step);
    picture.imp().flowing.set(Some(flowing));
}
