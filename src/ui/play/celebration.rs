//! What follows a win: a glint runs down the pipe, the land comes to life, and the stars arrive.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::sounds::Sounds;
use crate::clock::Timer;
use crate::game::{Event, Round, Scene, Tile, Verdict};
use crate::model::Update;
use crate::paint::{Land, Look};
use crate::sound::Sound;
use crate::ui::board::{BoardView, Decoration};
use crate::ui::star_row::StarRow;
use crate::ui::theme;

const GLINT_RUN: Duration = Duration::from_millis(450);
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

/// A celebration that is under way.
struct Running {
    scene: Scene,
    /// The next is last.
    cues: Vec<(u64, Cue)>,
}

pub struct Celebration {
    board: BoardView,
    stars: StarRow,
    sounds: Sounds,
    running: RefCell<Option<Running>>,
    timer: Timer,
}

impl Celebration {
    pub fn new(board: &BoardView, stars: &StarRow, sounds: &Sounds) -> Rc<Self> {
        Rc::new(Self {
            board: board.clone(),
            stars: stars.clone(),
            sounds: sounds.clone(),
            running: RefCell::default(),
            timer: Timer::default(),
        })
    }

    /// The board and the result have the final picture by now. This takes it back, to bring it in.
    pub fn update(self: &Rc<Self>, update: &Update) {
        let scene = &update.scene;
        if update.cause.is_new_board() {
            self.timer.stop();
            self.running.take();
        }
        if !update.events.contains(&Event::Ended) || scene.verdict() != Some(Verdict::Won) {
            return;
        }
        // With reduced motion the picture stays, and only the notes come one by one.
        if theme::animations_enabled() {
            self.board.set_thriving_reach(Some(0));
            self.stars.show_at_once(0);
            self.glint_along(&scene.round);
        }
        let mut cues = cues(scene.stars().unwrap_or(0));
        cues.reverse();
        self.running.replace(Some(Running {
            scene: scene.clone(),
            cues,
        }));
        self.timer.start(
            Duration::from_millis(FIRST_RING_MS),
            self,
            Self::play_next_cue,
        );
    }

    /// Goes straight to the final picture.
    pub fn skip(&self) {
        self.timer.stop();
        if let Some(Running { scene, .. }) = self.running.take() {
            self.board.clear_decorations();
            self.board.set_thriving_reach(None);
            self.stars.show_at_once(scene.stars().unwrap_or(0));
        }
    }

    fn play_next_cue(self: &Rc<Self>) {
        let mut running = self.running.borrow_mut();
        let Some(Running { scene, cues }) = &mut *running else {
            return;
        };
        let Some((now, cue)) = cues.pop() else {
            return;
        };
        if let Cue::Star(count) = cue {
            self.sounds.play(Sound::Star(count), 0.5);
        }
        match cue {
            _ if !theme::animations_enabled() => {}
            Cue::Ring(ring) => self.spread(&scene.round, ring),
            Cue::Star(count) => self.stars.bring_in(count),
        }
        if let Some((next, _)) = cues.last() {
            self.timer
                .start(Duration::from_millis(next - now), self, Self::play_next_cue);
        }
    }

    fn glint_along(&self, round: &Round) {
        let path = round.path();
        for (index, step) in (0..).zip(path) {
            let delay = GLINT_RUN * index / path.len() as u32;
            self.board.decorate(Decoration::Sparkle, step.pos, delay);
        }
    }

    fn spread(&self, round: &Round, ring: usize) {
        self.board
            .set_thriving_reach(Some(ring).filter(|ring| *ring < RINGS));
        for ((pos, tile), look) in round.board().cells().zip(Look::of_round(round)) {
            if matches!(tile, Tile::Empty | Tile::Rock)
                && round.steps_from_water(pos).min(RINGS) == ring
            {
                let look = look.on_land(Land::Thriving, pos);
                self.board
                    .decorate(Decoration::Thrive(look), pos, Duration::ZERO);
            }
        }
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
            Cue::Ring(_) => at + Decoration::Thrive(Look::default()).duration().as_millis() as u64,
            Cue::Star(_) => at + u64::from(ARRIVAL_MS),
        };
        assert!(cues.iter().all(|cue| end(cue) < 3000));
        let stars = &cues[RINGS..];
        assert_eq!(stars.len(), 3);
        assert!(stars.windows(2).all(|pair| end(&pair[0]) <= pair[1].0));
    }
}
