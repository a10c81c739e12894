//! The small boards that illustrate the game. A test runs the water through each.

use crate::game::puzzles::Size;
use crate::game::{Millis, Mode, Round, Scenery, Terms, campaign, sketch};

/// The water waits 1 s, and then takes 1 s a cell.
const TERMS: Terms = Terms::new(0, Some(1000), 1000);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sketch {
    drawing: &'static [&'static str],
    scenery: Scenery,
    /// The moment that a still picture shows.
    pub still_at: Millis,
    /// How many pieces are meant to lie off the pipe.
    spare_pieces: usize,
}

impl Sketch {
    const fn new(scenery: Scenery, still_at: Millis, drawing: &'static [&'static str]) -> Self {
        Self {
            drawing,
            scenery,
            still_at,
            spare_pieces: 0,
        }
    }

    const fn with_spare_pieces(self, spare_pieces: usize) -> Self {
        Self {
            spare_pieces,
            ..self
        }
    }

    pub const fn in_scenery(self, scenery: Scenery) -> Self {
        Self { scenery, ..self }
    }

    /// What a chapter of the campaign brings in.
    pub fn of_chapter(chapter: u32) -> Self {
        CHAPTERS[chapter.min(campaign::CHAPTERS - 1) as usize]
    }

    /// A solved puzzle of this size.
    pub fn of_size(size: Size) -> Self {
        SIZES[size as usize]
    }

    /// The board after the water has had so long.
    pub fn after(self, elapsed: Millis) -> Round {
        let mut round = sketch(Mode::Campaign.rules(), TERMS, self.drawing)
            .expect("the tests read every sketch");
        round.set_scenery(self.scenery);
        round.advance(elapsed, &mut Vec::new());
        round
    }

    pub fn still(self) -> Round {
        self.after(self.still_at)
    }
}

#[rustfmt::skip]
pub const BUILDING: Sketch = Sketch::new(Scenery::Plain, 3500, &[
    ">─┐..",
    "..└┐.",
    ".....",
]);

#[rustfmt::skip]
pub const PLANNING: Sketch = Sketch::new(Scenery::Plain, 2700, &[
    ">┐.┌┐",
    ".└..│",
    ".....",
]).with_spare_pieces(3);

#[rustfmt::skip]
pub const WINNING: Sketch = Sketch::new(Scenery::Meadows, 60_000, &[
    ">┐.#.",
    ".│┌─O",
    "#└┘..",
]);

#[rustfmt::skip]
pub const CROSSING: Sketch = Sketch::new(Scenery::Plain, 8600, &[
    "..┌┐.",
    ">─┼┘.",
    "..└─.",
]);

/// The start page's, which lies in any landscape.
#[rustfmt::skip]
pub const WELCOME: Sketch = Sketch::new(Scenery::Meadows, 60_000, &[
    ".>┐.##.┌┐.",
    "..│..┌─┼┘#",
    "#.└R─┘.│.#",
    "##.....└─O",
]);

#[rustfmt::skip]
pub const WATERSHED: Sketch = Sketch::new(Scenery::Lakes, 60_000, &[
    "..┌┐.#.┌┐",
    ">─┼┘┌P─┼┘",
    "#.└─┘.#b.",
    ".#┌─┐..│#",
    "..└─┼R─┘.",
    "#...O..#.",
]);

pub const PUZZLE: Sketch = SIZES[Size::Medium as usize];

#[rustfmt::skip]
const SIZES: [Sketch; Size::ALL.len()] = [
    Sketch::new(Scenery::Meadows, 60_000, &[
        ">─┐.#",
        "#.║┌O",
        "..└┘.",
        ".#...",
    ]),
    Sketch::new(Scenery::Lakes, 60_000, &[
        ">┐#┌┐.",
        ".└R┼┘#",
        "#..│..",
        ".┌─┘#.",
        ".└──O.",
    ]),
    Sketch::new(Scenery::Town, 60_000, &[
        ">─┐.#...",
        ".#│┌⇒─┐.",
        ".┌┼┘#.│#",
        ".└┘.┌─┘.",
        "#...⇓#..",
        "..#.└──O",
    ]),
];

#[rustfmt::skip]
const CHAPTERS: [Sketch; campaign::CHAPTERS as usize] = [
    Sketch::new(Scenery::Quarry, 8500, &[
        ">┐#┌─┐",
        "#│.║#│",
        ".└═┘.│",
        "##..─┘",
    ]),
    Sketch::new(Scenery::Meadows, 10_500, &[
        ">─┐.#.",
        "#┌┼─┐.",
        ".└┘#│.",
        "#...└O",
    ]),
    Sketch::new(Scenery::Lakes, 12_500, &[
        ">R─┐.#",
        ".#.b..",
        "┌─B┘#.",
        "└──R─O",
    ]),
    Sketch::new(Scenery::Town, 8500, &[
        ">⇒─┐#.",
        "#.#↓.#",
        "┌←─┘#.",
        "└─⇒──O",
    ]),
    Sketch::new(Scenery::Canyons, 8500, &[
        ".#┌─<#",
        "~──┘#┌─",
        "#.##│.",
        ".#O─┘#",
    ]),
    Sketch::new(Scenery::Waterworks, 8500, &[
        ">P─┐.#",
        "#.┌┼┐.",
        "..└┘p#",
        ".#..└O",
    ]),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Tile;

    #[test]
    fn the_water_of_every_sketch_ends_in_its_outlet_or_in_the_open() {
        let others = [BUILDING, PLANNING, WINNING, CROSSING, WELCOME];
        for sketch in CHAPTERS.into_iter().chain(SIZES).chain(others) {
            let round = sketch.after(Millis::MAX);
            let board = round.board();
            let beyond = round.cell_to_build_on().and_then(|pos| board.get(pos));
            assert!(round.is_passed(), "{sketch:?}");
            assert!(
                board.has_outlet() || beyond == Some(Tile::Empty),
                "{sketch:?}"
            );
            let dry = board
                .cells()
                .filter(|(pos, tile)| tile.piece().is_some() && !round.is_wet(*pos));
            assert_eq!(dry.count(), sketch.spare_pieces, "{sketch:?}");
        }
    }
}
