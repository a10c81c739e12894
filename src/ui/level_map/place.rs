//! What can be chosen on the map, and where the arrows lead from it.

use super::route::Shape;
use crate::game::{Side, campaign, puzzle};
use crate::input::Control;
use crate::storage::Progress;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Level(u32),
    /// On a side branch. The puzzle of a number lies beside the level of that number.
    Puzzle(u32),
}

impl Default for Place {
    fn default() -> Self {
        Self::Level(1)
    }
}

impl Place {
    /// The open place that a step or a jump leads to. Left and right are as in a map that reads from the left.
    pub fn after(self, control: Control, shape: Shape, progress: &Progress) -> Option<Self> {
        let frontier = progress.frontier();
        let level = |number: u32| (number > 0).then_some(Self::Level(number.min(frontier)));
        let puzzle = |number| {
            progress
                .can_play_puzzle(number)
                .then_some(Self::Puzzle(number))
        };
        let above = |number: u32| number.saturating_sub(campaign::LEVELS_PER_CHAPTER);
        let below = |number| number + puzzle::PER_CHAPTER;
        let side = match control {
            Control::Step(side) => side,
            Control::Jump(side) => {
                let (Self::Level(number) | Self::Puzzle(number)) = self;
                let target = match side {
                    Side::Left => 1,
                    Side::Up => above(number).max(1),
                    Side::Down => below(number),
                    Side::Right => frontier,
                };
                return level(target).filter(|target| *target != self);
            }
            // Scanning keeps to the levels. The puzzles have a page too.
            Control::PreviousMove => match self {
                Self::Level(number) => return level(number - 1),
                Self::Puzzle(number) => return level(number),
            },
            _ => return None,
        };
        let target = match (shape, self, side) {
            (Shape::Wide, Self::Level(number), Side::Up) => {
                puzzle(above(number)).or(level(above(number)))
            }
            (Shape::Wide, Self::Level(number), Side::Down) => {
                puzzle(number).or(level(below(number)))
            }
            (Shape::Wide, Self::Puzzle(number), Side::Down) => {
                let last_of_chapter = number.next_multiple_of(puzzle::PER_CHAPTER);
                level(below(number)).filter(|_| frontier > last_of_chapter)
            }
            (Shape::Wide, Self::Puzzle(number), Side::Up)
            | (Shape::Narrow, Self::Puzzle(number), Side::Right) => level(number),
            (Shape::Narrow, Self::Level(number), Side::Left) => {
                puzzle(number).or(level(number - 1))
            }
            (Shape::Narrow, Self::Puzzle(_), Side::Left) => None,
            (_, Self::Level(number), Side::Left | Side::Up) => level(number - 1),
            (_, Self::Level(number), Side::Right | Side::Down) => level(number + 1),
            (_, Self::Puzzle(number), Side::Left | Side::Up) => puzzle(number - 1),
            (_, Self::Puzzle(number), Side::Right | Side::Down) => puzzle(number + 1),
        };
        target.filter(|target| *target != self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::tests::progress_after;

    #[test]
    fn the_page_keys_go_a_chapter_and_home_and_end_go_all_the_way() {
        let progress = progress_after(20);
        let jumps_from = |place: Place| {
            [Side::Left, Side::Up, Side::Down, Side::Right]
                .map(|side| place.after(Control::Jump(side), Shape::Wide, &progress))
        };
        let levels = |numbers: [u32; 4]| numbers.map(|number| Some(Place::Level(number)));
        assert_eq!(jumps_from(Place::Level(9)), levels([1, 3, 15, 21]));
        assert_eq!(jumps_from(Place::Level(4)), levels([1, 1, 10, 21]));
        assert_eq!(jumps_from(Place::Puzzle(17)), levels([1, 11, 21, 21]));
    }

    #[test]
    fn down_from_a_puzzle_leads_to_the_next_chapter_or_nowhere() {
        let down_after = |passed| {
            let progress = progress_after(passed);
            Place::Puzzle(9).after(Control::Step(Side::Down), Shape::Wide, &progress)
        };
        assert_eq!(down_after(11), None);
        assert_eq!(down_after(12), Some(Place::Level(13)));
        assert_eq!(down_after(20), Some(Place::Level(15)));
    }

    #[test]
    fn the_arrows_reach_all_that_is_open_and_nothing_else() {
        let progress = progress_after(8);
        for shape in [Shape::Wide, Shape::Narrow] {
            let mut reached = vec![Place::Level(9)];
            let mut next = 0;
            while let Some(&place) = reached.get(next) {
                for side in Side::ALL {
                    let target = place.after(Control::Step(side), shape, &progress);
                    reached.extend(target.filter(|target| !reached.contains(target)));
                }
                next += 1;
            }
            let open = Vec::from_iter((1..=9).map(Place::Level).chain((1..=12).map(Place::Puzzle)));
            assert_eq!(reached.len(), open.len(), "{shape:?}");
            assert!(
                open.iter().all(|place| reached.contains(place)),
                "{shape:?}"
            );
        }
    }
}
