//! A level that is being made, with its history.

use super::{Brush, Level};
use crate::game::{Board, Gaps, Pos, Supply, Terms, Tile};

impl Level {
    /// There is always one source: painting it moves it, and nothing else can cover it.
    pub fn paint(&mut self, pos: Pos, brush: Brush) {
        let mut gaps = self.board.gaps().clone();
        let board = &mut self.board;
        let toggle = |lines: &mut Vec<usize>, line| match lines.binary_search(&line) {
            Ok(index) => _ = lines.remove(index),
            Err(index) => lines.insert(index, line),
        };
        match brush {
            _ if board.get(pos).is_none() => {}
            Brush::Tile(Tile::Source(heading)) => board.move_source(pos, heading),
            Brush::Tile(_) if pos == board.source().0 => {}
            Brush::Tile(tile) => board.set(pos, tile),
            Brush::RowGap => toggle(&mut gaps.rows, pos.row),
            Brush::ColumnGap => toggle(&mut gaps.columns, pos.column),
        }
        board.set_gaps(gaps);
        self.note_pumps();
    }

    /// Keeps the top left corner, and brings the source in if it would be cut off.
    pub fn resize(&mut self, columns: usize, rows: usize) {
        let within = |count: usize, range: std::ops::RangeInclusive<usize>| {
            count.clamp(*range.start(), *range.end())
        };
        let (columns, rows) = (within(columns, Self::COLUMNS), within(rows, Self::ROWS));
        let (source, heading) = self.board.source();
        let source = Pos::new(source.column.min(columns - 1), source.row.min(rows - 1));
        let mut board = Board::new(columns, rows, source, heading);
        for (pos, tile) in self
            .board
            .cells()
            .filter(|(pos, tile)| *pos != source && tile.is_fixture())
        {
            board.set(pos, tile);
        }
        let kept =
            |lines: &[usize], count| lines.iter().copied().filter(|line| *line < count).collect();
        let gaps = self.board.gaps();
        board.set_gaps(Gaps {
            rows: kept(&gaps.rows, rows),
            columns: kept(&gaps.columns, columns),
        });
        board.scenery = self.board.scenery;
        self.board = board;
        self.note_pumps();
    }

    fn at_largest_size(&self) -> Self {
        let mut large = self.clone();
        large.resize(*Self::COLUMNS.end(), *Self::ROWS.end());
        large
    }

    /// The same board and goals, with the rules and the other terms of `other`.
    fn with_terms_of(&self, other: &Self) -> Self {
        let mut changed = self.clone();
        changed.rules = other.rules;
        changed.terms = Terms {
            goals: self.terms.goals,
            ..other.terms
        };
        changed.note_pumps();
        changed
    }
}

/// What resizing and the Puzzle switch have taken out of a level. Changing back brings it back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Leftovers {
    /// The level as it last was as a race, unless it had the usual terms.
    pub race: Option<Level>,
    /// The level as it last was as a puzzle, unless it had the usual tray.
    pub puzzle: Option<Level>,
    /// The level at the largest size, from when resizing last cut anything off.
    pub uncut: Option<Level>,
}

impl Leftovers {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Debug, Clone)]
pub struct Draft {
    level: Level,
    undo_stack: Vec<Level>,
    redo_stack: Vec<Level>,
    /// The stroke or field that the last change belonged to.
    run: Option<&'static str>,
    leftovers: Leftovers,
}

impl Default for Draft {
    fn default() -> Self {
        Self::new(Level::blank())
    }
}

impl Draft {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            run: None,
            leftovers: Leftovers::default(),
        }
    }

    pub fn with_leftovers(self, leftovers: Leftovers) -> Self {
        Self { leftovers, ..self }
    }

    pub fn leftovers(&self) -> &Leftovers {
        &self.leftovers
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Changes of one `run` in a row are undone as one.
    pub fn edit(&mut self, run: &'static str, change: impl FnOnce(&mut Level)) {
        let before = self.level.clone();
        change(&mut self.level);
        if self.level != before {
            self.redo_stack.clear();
            if self.run.replace(run) != Some(run) {
                self.undo_stack.push(before);
            }
        }
    }

    /// What a smaller board has cut off comes back when it is made larger again.
    pub fn resize(&mut self, columns: usize, rows: usize) {
        let whole = self.with_what_was_cut_off();
        let mut resized = whole.clone();
        resized.resize(columns, rows);
        // Otherwise the last one stays, in case this step is undone.
        if whole != resized.at_largest_size() {
            self.leftovers.uncut = Some(whole);
        }
        self.edit("size", |level| *level = resized);
    }

    fn with_what_was_cut_off(&self) -> Level {
        let shown = &self.level.board;
        let mut whole = self.level.at_largest_size();
        let Some(uncut) = &self.leftovers.uncut else {
            return whole;
        };
        let mut recut = uncut.clone();
        recut.resize(shown.columns(), shown.rows());
        if recut.board == *shown {
            // Nothing has been painted since, so a source that was brought in goes back too.
            whole.board = uncut.board.clone();
            return whole;
        }
        for (pos, tile) in uncut.board.cells() {
            if shown.get(pos).is_none() && tile.is_fixture() {
                whole.paint(pos, Brush::Tile(tile));
            }
        }
        let Gaps { rows, columns } = uncut.board.gaps();
        for row in rows.iter().filter(|row| **row >= shown.rows()) {
            whole.paint(Pos::new(0, *row), Brush::RowGap);
        }
        for column in columns.iter().filter(|column| **column >= shown.columns()) {
            whole.paint(Pos::new(*column, 0), Brush::ColumnGap);
        }
        whole
    }

    /// Makes a race a puzzle, or a puzzle a race. Changing back brings back the terms that it had.
    pub fn switch_supply(&mut self) {
        let race = (&mut self.leftovers.race, Level::blank());
        let puzzle = (&mut self.leftovers.puzzle, Level::blank_puzzle());
        let ((left, usual), (earlier, other)) = match self.level.terms.supply {
            Supply::Queues(_) | Supply::Stock(_) => (race, puzzle),
            Supply::Tray(_) => (puzzle, race),
        };
        *left = Some(self.level.clone()).filter(|level| *level != level.with_terms_of(&usual));
        let earlier = earlier.as_ref().filter(|it| it.rules == other.rules);
        let changed = self.level.with_terms_of(earlier.unwrap_or(&other));
        self.replace(changed);
    }

    /// Changes the whole level, as one step to undo.
    pub fn replace(&mut self, level: Level) {
        self.end_run();
        self.edit("whole level", |old| *old = level);
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_run();
        if let Some(earlier) = self.undo_stack.pop() {
            self.redo_stack
                .push(std::mem::replace(&mut self.level, earlier));
        }
    }

    pub fn redo(&mut self) {
        self.end_run();
        if let Some(later) = self.redo_stack.pop() {
            self.undo_stack
                .push(std::mem::replace(&mut self.level, later));
        }
    }
}
