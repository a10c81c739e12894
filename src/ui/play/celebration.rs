//! What follows a win: a glint runs down the pipe, the land comes to life, and the stars arrive.

use std::cell::RefCell;
use std::rc::Rc;

use super::sounds::Sounds;
use crate::clock::{Animation, AnimationClock, Span};
use crate::game::{Event, Round, Tile, Verdict};
use crate::model::Update;
use crate::paint::{Land, Look};
use crate::sound::Sound;
use crate::ui::board::{BoardView, Effect};
use crate::ui::star_row::StarRow;
use crate::ui::theme;

const FIRST_RING_MS: u64 = 300;
const NEXT_RING_MS: u64 = 130;
/// The last takes in all that is left of a large board.
const RINGS: usize = 6;
const FIRST_STAR_MS: u64 = 1000;
const NEXT_STAR_MS: u64 = 480;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cue {
    /// The land so many cells from the pipe comes to life.
    Ring(usize),
    Star(u32),
}

/// Each cue with its time from the end of the round, in order.
fn cues(stars: u32) -> Vec<(u64, Cue)> {
    let rings = (0..)
        .zip(1..=RINGS)
        .map(|(index, ring)| (FIRST_RING_MS + index * NEXT_RING_MS, Cue::Ring(ring)));
    let stars = (0..)
        .zip(1..=stars)
        .map(|(index, star)| (FIRST_STAR_MS + index * NEXT_STAR_MS, Cue::Star(star)));
    rings.chain(stars).collect()
}

pub struct Celebration {
    board: BoardView,
    stars: StarRow,
    sounds: Rc<Sounds>,
    cues: RefCell<Vec<Animation>>,
}

impl Celebration {
    pub fn new(board: &BoardView, stars: &StarRow, sounds: &Rc<Sounds>) -> Rc<Self> {
        Rc::new(Self {
            board: board.clone(),
            stars: stars.clone(),
            sounds: sounds.clone(),
            cues: RefCell::default(),
        })
    }

    /// The board and the result have the final picture by now. This takes it back, to bring it in.
    pub fn update(self: &Rc<Self>, update: &Update) {
        let scene = &update.scene;
        if update.cause.is_new_board() {
            self.cues.take();
        }
        if !update.events.contains(&Event::Ended) || scene.verdict() != Some(Verdict::Won) {
            return;
        }
        // With reduced motion the picture stays, and only the notes come one by one.
        if theme::animations_enabled() {
            self.board.set_thriving_reach(Some(0));
            self.stars.hold_back();
            let pipe = scene.round.path().iter().map(|step| step.pos);
            self.board.play(Effect::Glint(pipe.collect()));
        }
        let schedule = |(delay, cue)| {
            let (celebration, round) = (Rc::downgrade(self), scene.round.clone());
            AnimationClock::shared().play(Span::of(0).after(delay), move |_| {
                celebration.upgrade().inspect(|it| it.play(cue, &round));
            })
        };
        let cues = cues(scene.stars().unwrap_or(0));
        self.cues.replace(cues.into_iter().map(schedule).collect());
    }

    /// Goes straight to the final picture.
    pub fn skip(&self) {
        if !self.cues.take().is_empty() {
            self.board.stop_effects();
            self.board.set_thriving_reach(None);
            self.stars.show_all();
        }
    }

    fn play(&self, cue: Cue, round: &Round) {
        if let Cue::Star(count) = cue {
            self.sounds.play(Sound::Star(count), 0.5);
        }
        match cue {
            _ if !theme::animations_enabled() => {}
            Cue::Ring(ring) => self.spread(round, ring),
            Cue::Star(count) => self.stars.bring_in(count),
        }
    }

    fn spread(&self, round: &Round, ring: usize) {
        (self.board).set_thriving_reach(Some(ring).filter(|ring| *ring < RINGS));
        let mut cells = Vec::new();
        for ((pos, tile), look) in round.board().cells().zip(Look::of_round(round)) {
            if matches!(tile, Tile::Empty | Tile::Rock)
                && round.steps_from_water(pos).min(RINGS) == ring
            {
                cells.push((pos, look.on_land(Land::Thriving, pos)));
            }
        }
        self.board.play(Effect::Thrive(cells));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::star_row::ARRIVAL_MS;

    #[test]
    fn the_land_answers_and_then_each_star_arrives_within_three_seconds() {
        let cues = cues(3);
        assert!(cues.is_sorted_by_key(|(at, _)| *at));
        let end = |&(at, cue): &(u64, Cue)| match cue {
            Cue::Ring(_) => at + Effect::Thrive(Vec::new()).timing().0.length,
            Cue::Star(_) => at + ARRIVAL_MS,
        };
        assert!(cues.iter().all(|cue| end(cue) < 3000));
        let stars = &cues[RINGS..];
        assert_eq!(stars.len(), 3);
        assert!(stars.windows(2).all(|pair| end(&pair[0]) <= pair[1].0));
    }
}
