//! The words for a race.

use super::SupplyWords;
use crate::game::{Event, Scene, Target};
use crate::i18n::gettext;
use crate::orientation::Orientation;
use crate::storage::OwnLevel;
use crate::words::{self, advice, speech};

pub struct QueueWords;

impl SupplyWords for QueueWords {
    fn advice(&self, scene: &Scene, with_tips: bool) -> Option<String> {
        advice::advice(scene, with_tips)
    }

    fn possible_advice(&self, scene: &Scene, with_tips: bool) -> Vec<String> {
        advice::possible_advice(scene, with_tips)
    }

    fn briefing(&self, scene: &Scene, orientation: Orientation) -> String {
        speech::briefing(scene, orientation)
    }

    fn spoken(&self, events: &[Event], scene: &Scene, orientation: Orientation) -> String {
        words::sentences((events.iter()).filter_map(|it| speech::spoken(it, scene, orientation)))
    }

    fn pieces(&self, scene: &Scene, orientation: Orientation) -> String {
        let pieces = scene.queue().pieces.iter();
        words::queue_label(&Vec::from_iter(
            pieces.map(|it| orientation.piece_on_screen(*it)),
        ))
    }

    fn status(&self, scene: &Scene, targets: &[Target]) -> String {
        speech::status(scene, targets)
    }

    fn result_title(&self, scene: &Scene) -> String {
        words::result::result_title(scene)
    }

    fn hint_cost(&self, scene: &Scene) -> Option<String> {
        let has_stars = scene.round.terms().star_scores.is_some() && !scene.is_practice;
        has_stars.then(words::hint_limit)
    }

    fn best_on(&self, own: &OwnLevel) -> String {
        (own.best()).map_or_else(|| gettext("Not won yet"), words::best_score)
    }
}
