//! The one pipe of the map, as `data/map` draws it.
//!
//! A drawing has a paragraph for each chapter, in the signs of a level. A digit marks a level's place.
//! A side branch leaves each first level to the left, and a letter from `a` to `f` marks a puzzle's place.

use std::ops::Range;
use std::sync::LazyLock;

use crate::game::{Fitting, Piece, Pos, Side, Step, Tile, campaign};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    /// A chapter runs across, and each name stands under its level.
    Wide,
    /// A chapter runs down, and each name stands beside its level.
    #[default]
    Narrow,
}

/// A rectangle of cells.
pub type Zone = (Range<usize>, Range<usize>);

impl Shape {
    pub fn route(self) -> &'static MapRoute {
        static WIDE: LazyLock<MapRoute> =
            LazyLock::new(|| MapRoute::parse(include_str!("../../../data/map/wide.txt")));
        static NARROW: LazyLock<MapRoute> =
            LazyLock::new(|| MapRoute::parse(include_str!("../../../data/map/narrow.txt")));
        match self {
            Self::Wide => &WIDE,
            Self::Narrow => &NARROW,
        }
    }

    /// The columns and rows that are kept free for the name of the level at `pos`.
    pub fn name_zone(self, Pos { column, row }: Pos) -> Zone {
        match self {
            Self::Wide => (column - 1..column + 2, row + 1..row + 3),
            Self::Narrow => (
                column + 1..(column + 6).min(self.route().columns),
                row..row + 1,
            ),
        }
    }

    /// The same for the words at the end of the side branch. The narrow map has no room for them.
    pub fn branch_zone(self) -> Option<Zone> {
        (self == Self::Wide).then_some((13..19, 6..7))
    }

    /// The same for a chapter's heading.
    pub fn heading_zone(self) -> Zone {
        match self {
            Self::Wide => (0..9, 0..1),
            Self::Narrow => (3..8, 0..2),
        }
    }
}

#[derive(Debug)]
pub struct MapRoute {
    pub columns: usize,
    pub chapters: Vec<Stretch>,
    /// Each chapter's side branch.
    pub branches: Vec<Stretch>,
}

/// A chapter's part of the pipe. Its rows are counted from its own top.
#[derive(Debug)]
pub struct Stretch {
    pub rows: usize,
    pub steps: Vec<(Step, Tile)>,
    /// How many steps the chapters before it have.
    pub start: usize,
    /// Which of the steps are levels, or puzzles.
    pub stations: Vec<usize>,
}

impl MapRoute {
    fn parse(text: &str) -> Self {
        let mut chapters: Vec<Stretch> = Vec::new();
        let mut branches = Vec::new();
        for drawing in text.split("\n\n") {
            let drawing = Drawing(drawing.lines().map(|row| row.chars().collect()).collect());
            let chapter = drawing.chapter(chapters.last());
            branches.push(drawing.branch(&chapter));
            chapters.push(chapter);
        }
        let columns = text.lines().next().map_or(1, |row| row.chars().count());
        Self {
            columns,
            chapters,
            branches,
        }
    }

    /// How many steps the water has filled once so many levels are passed. It waits in the next.
    pub fn filled_after(&self, passed: u32) -> f64 {
        let stations = self
            .chapters
            .iter()
            .flat_map(|chapter| chapter.stations.iter().map(|index| chapter.start + index));
        let all_steps = || {
            self.chapters
                .iter()
                .map(|chapter| chapter.steps.len())
                .sum::<usize>() as f64
        };
        let next = stations
            .take(campaign::LAST_LEVEL as usize)
            .nth(passed as usize);
        next.map_or_else(all_steps, |index| index as f64 + 0.5)
    }
}

impl Stretch {
    /// Where its levels are, in order.
    pub fn places(&self) -> impl Iterator<Item = Pos> {
        self.stations.iter().map(|index| self.steps[*index].0.pos)
    }
}

/// Each chapter's steps with a star for each level, and then those of the valley under the map.
///
/// The last chapter's pipe goes on where the map has its outlet.
pub fn way_to_dam(shape: Shape) -> Vec<Vec<(Step, Tile)>> {
    let route = shape.route();
    let starred = |stretch: &Stretch| {
        let mut steps = stretch.steps.clone();
        for &index in &stretch.stations {
            let piece = steps[index].1.piece().unwrap_or(Piece::Cross);
            steps[index].1 = Tile::Fitting(Fitting::Bonus, piece);
        }
        steps
    };
    let walk = |mut pos: Pos, mut entry: Side, exits: &mut dyn Iterator<Item = Side>| {
        Vec::from_iter(exits.filter_map(|exit| {
            let piece = Piece::BASIC
                .into_iter()
                .find(|it| it.exit(entry) == Some(exit))?;
            let step = Step {
                pos,
                entry: Some(entry),
                exit,
            };
            (pos, entry) = (beyond(pos, exit)?, exit.opposite());
            Some((step, Tile::Laid(piece)))
        }))
    };
    let mut bands = Vec::from_iter(route.chapters.iter().map(starred));
    if let Some((last, stretch)) = bands.last_mut().zip(route.chapters.last())
        && let Some((
            Step {
                pos,
                entry: Some(entry),
                ..
            },
            _,
        )) = last.pop()
    {
        let dam = [7, 4][usize::from(shape == Shape::Narrow)];
        let across = if dam < pos.column {
            Side::Left
        } else {
            Side::Right
        };
        let down = |count| std::iter::repeat_n(Side::Down, count);
        let sideways = std::iter::repeat_n(across, pos.column.abs_diff(dam));
        let mut exits = down(1)
            .chain(sideways)
            .chain(down(stretch.rows - pos.row - 1));
        last.extend(walk(pos, entry, &mut exits));
        bands.push(walk(Pos::new(dam, 0), Side::Up, &mut down(1)));
    }
    bands
}

struct Drawing(Vec<Vec<char>>);

impl Drawing {
    /// From the source, or from where the chapter before leaves off, to as far as the pipe goes.
    fn chapter(&self, before: Option<&Stretch>) -> Stretch {
        let first = match before.and_then(|before| before.steps.last()) {
            Some((step, _)) => self.enter(Pos::new(step.pos.column, 0), Side::Up),
            None => self.source(),
        };
        Stretch {
            start: before.map_or(0, |before| before.start + before.steps.len()),
            ..self.follow(first)
        }
    }

    fn branch(&self, chapter: &Stretch) -> Stretch {
        let first = chapter
            .places()
            .next()
            .and_then(|level| beyond(level, Side::Left));
        self.follow(first.and_then(|pos| self.enter(pos, Side::Right)))
    }

    fn follow(&self, mut next: Option<(Step, Tile)>) -> Stretch {
        let mut stretch = Stretch {
            rows: self.0.len(),
            steps: Vec::new(),
            start: 0,
            stations: Vec::new(),
        };
        while let Some((step, tile)) = next {
            if self.is_station(step.pos) {
                stretch.stations.push(stretch.steps.len());
            }
            stretch.steps.push((step, tile));
            next =
                beyond(step.pos, step.exit).and_then(|pos| self.enter(pos, step.exit.opposite()));
        }
        stretch
    }

    fn source(&self) -> Option<(Step, Tile)> {
        let mut cells = (0..self.0.len())
            .flat_map(|row| (0..self.0[row].len()).map(move |column| Pos::new(column, row)));
        cells.find_map(|pos| match self.tile(pos)? {
            tile @ Tile::Source(exit) => Some((
                Step {
                    pos,
                    entry: None,
                    exit,
                },
                tile,
            )),
            _ => None,
        })
    }

    fn enter(&self, pos: Pos, entry: Side) -> Option<(Step, Tile)> {
        let tile = if self.is_station(pos) {
            Tile::Laid(self.piece_under_station(pos, entry)?)
        } else {
            self.tile(pos)?
        };
        let exit = match tile {
            Tile::Outlet => entry.opposite(),
            _ => tile.piece()?.exit(entry)?,
        };
        Some((
            Step {
                pos,
                entry: Some(entry),
                exit,
            },
            tile,
        ))
    }

    /// The first piece that leads on into a neighbour. To the left there is only a side branch.
    fn piece_under_station(&self, pos: Pos, entry: Side) -> Option<Piece> {
        let leads_on = |exit: Side| {
            let next = beyond(pos, exit).filter(|_| exit != Side::Left);
            next.and_then(|next| self.enter(next, exit.opposite()))
                .is_some()
        };
        Piece::BASIC
            .into_iter()
            .find(|piece| piece.exit(entry).is_some_and(leads_on))
    }

    fn tile(&self, pos: Pos) -> Option<Tile> {
        let symbol = self.symbol(pos)?;
        Piece::from_symbol(symbol)
            .map(Tile::Laid)
            .or(Tile::from_symbol(symbol))
    }

    fn is_station(&self, pos: Pos) -> bool {
        self.symbol(pos)
            .is_some_and(|symbol| matches!(symbol, '1'..='6' | 'a'..='f'))
    }

    fn symbol(&self, pos: Pos) -> Option<char> {
        self.0.get(pos.row)?.get(pos.column).copied()
    }
}

fn beyond(pos: Pos, side: Side) -> Option<Pos> {
    let (across, down) = side.offset();
    Some(Pos::new(
        pos.column.checked_add_signed(across.into())?,
        pos.row.checked_add_signed(down.into())?,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHAPES: [Shape; 2] = [Shape::Wide, Shape::Narrow];

    #[test]
    fn one_pipe_runs_from_the_source_through_every_level_to_the_outlet() {
        for shape in SHAPES {
            let chapters = &shape.route().chapters;
            assert_eq!(chapters.len(), campaign::CHAPTERS as usize);
            for (index, chapter) in chapters.iter().enumerate() {
                assert_eq!(
                    chapter.stations.len(),
                    campaign::LEVELS_PER_CHAPTER as usize
                );
                let (last, tile) = *chapter.steps.last().unwrap();
                if index + 1 == chapters.len() {
                    assert_eq!(tile, Tile::Outlet);
                } else {
                    assert_eq!((last.pos.row + 1, last.exit), (chapter.rows, Side::Down));
                }
            }
        }
    }

    #[test]
    fn the_way_to_the_dam_is_one_unbroken_pipe_with_a_star_for_each_level() {
        for shape in SHAPES {
            let bands = way_to_dam(shape);
            assert_eq!(bands.len(), campaign::CHAPTERS as usize + 1);
            for (band, rows) in bands
                .iter()
                .zip(shape.route().chapters.iter().map(|it| it.rows))
            {
                assert!(
                    band.windows(2)
                        .all(|pair| beyond(pair[0].0.pos, pair[0].0.exit) == Some(pair[1].0.pos))
                );
                assert_eq!(band.last().unwrap().0.pos.row + 1, rows);
                assert!(
                    band.iter()
                        .filter(|(_, tile)| matches!(tile, Tile::Fitting(Fitting::Bonus, _)))
                        .count()
                        >= 6
                );
            }
            assert!(
                bands
                    .windows(2)
                    .all(|pair| pair[0].last().unwrap().0.pos.column == pair[1][0].0.pos.column)
            );
        }
    }

    #[test]
    fn each_side_branch_runs_through_six_puzzles_to_an_outlet_and_never_meets_the_main_pipe() {
        for route in SHAPES.map(Shape::route) {
            for (branch, chapter) in route.branches.iter().zip(&route.chapters) {
                assert_eq!(branch.stations.len(), 6);
                assert_eq!(branch.steps.last().unwrap().1, Tile::Outlet);
                let is_on_main = |pos| chapter.steps.iter().any(|(step, _)| step.pos == pos);
                assert!(!branch.steps.iter().any(|(step, _)| is_on_main(step.pos)));
            }
        }
    }

    #[test]
    fn no_name_or_heading_stands_on_the_pipe() {
        for shape in SHAPES {
            let route = shape.route();
            for (chapter, branch) in route.chapters.iter().zip(&route.branches) {
                let names = chapter.places().map(|pos| shape.name_zone(pos));
                for (columns, rows) in names
                    .chain([shape.heading_zone()])
                    .chain(shape.branch_zone())
                {
                    let is_covered = |(step, _): &&(Step, Tile)| {
                        columns.contains(&step.pos.column) && rows.contains(&step.pos.row)
                    };
                    assert_eq!(
                        chapter.steps.iter().chain(&branch.steps).find(is_covered),
                        None,
                        "{shape:?}"
                    );
                    assert!(rows.end <= chapter.rows);
                }
            }
        }
    }

    #[test]
    fn the_water_moves_on_with_every_level_that_is_passed() {
        for shape in SHAPES {
            let reaches =
                (0..=campaign::LAST_LEVEL).map(|passed| shape.route().filled_after(passed));
            assert!(reaches.is_sorted_by(|one, next| one < next));
        }
    }
}
