//! Moving about the level map, where each chapter starts a row of its own.

use crate::game::campaign::{LAST_LEVEL, LEVELS_PER_CHAPTER};

/// The level whose card is above or below that of `level`, or the nearest one in that row.
pub fn level_beyond(level: u32, columns: u32, downwards: bool) -> u32 {
    let levels: Vec<_> = (1..=LAST_LEVEL).collect();
    let chapters = levels.chunks(LEVELS_PER_CHAPTER as usize);
    let rows: Vec<_> = chapters
        .flat_map(|chapter| chapter.chunks(columns.max(1) as usize))
        .collect();
    let beyond = || {
        let row = rows.iter().position(|row| row.contains(&level))?;
        let column = (level - rows[row][0]) as usize;
        let next = rows.get(row.checked_add_signed(if downwards { 1 } else { -1 })?)?;
        next.get(column).or(next.last()).copied()
    };
    beyond().unwrap_or(level)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_row_is_skipped_at_any_width() {
        let down = |level, columns| level_beyond(level, columns, true);
        assert_eq!(
            [down(1, 4), down(4, 4), down(5, 4), down(6, 4)],
            [5, 6, 7, 8]
        );
        assert_eq!(
            [down(3, 5), down(6, 5), down(2, 6), down(36, 3)],
            [6, 7, 8, 36]
        );
        assert_eq!(
            [(10, 4), (7, 5), (2, 6)].map(|(level, columns)| level_beyond(level, columns, false)),
            [6, 6, 2]
        );
    }
}
