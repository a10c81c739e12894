//! What a round scored, item by item.

/// Something that earns or costs points, in the order that a tally lists them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Filled,
    /// A piece filled after Needs was met, in the modes that pay more for it.
    Extra,
    /// A piece that a pump pushed the water through, on a level where that pays.
    Pumped,
    /// A filled piece from the other queue than the piece before it.
    Alternated,
    Crossing,
    Reservoir,
    Bonus,
    Outlet,
    Replaced,
    /// A rival's piece that was laid on the open end, and did not join.
    Misfit,
    Dry,
    FiveCrossings,
    FullBoard,
    Passed,
}

impl Item {
    /// In the order that How to Play lists their prices.
    pub const ALL: [Self; 14] = [
        Self::Filled,
        Self::Extra,
        Self::Pumped,
        Self::Crossing,
        Self::Reservoir,
        Self::Bonus,
        Self::Outlet,
        Self::Replaced,
        Self::Misfit,
        Self::Dry,
        Self::FiveCrossings,
        Self::FullBoard,
        Self::Passed,
        Self::Alternated,
    ];

    pub const fn is_plain_piece(self) -> bool {
        matches!(self, Self::Filled | Self::Extra | Self::Pumped)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Line {
    pub item: Item,
    /// Whether fast flow raised the price.
    pub fast: bool,
    pub each: i64,
    pub count: u32,
}

impl Line {
    pub fn points(&self) -> i64 {
        self.each * i64::from(self.count)
    }
}

/// A round's score is the sum of its tally, so no point can go unexplained.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    lines: Vec<Line>,
}

impl Tally {
    pub(in crate::game) fn add(&mut self, item: Item, fast: bool, each: i64) {
        let place = self
            .lines
            .binary_search_by_key(&(item, fast), |line| (line.item, line.fast));
        match place {
            Ok(index) => self.lines[index].count += 1,
            Err(index) => {
                let line = Line {
                    item,
                    fast,
                    each,
                    count: 1,
                };
                self.lines.insert(index, line);
            }
        }
    }

    /// The lines that changed the score.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.each != 0)
    }

    pub fn count(&self, item: Item) -> u32 {
        let lines = self.lines.iter().filter(|line| line.item == item);
        lines.map(|line| line.count).sum()
    }

    pub fn total(&self) -> i64 {
        self.lines.iter().map(Line::points).sum()
    }
}
