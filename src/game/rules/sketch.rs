//! Rounds drawn as text, for illustrations and tests.

use crate::game::{Board, Fault, Gaps, Piece, Pos, Round, Rules, Terms};

/// A round at time 0, with the pieces in the drawing already laid. `~` starts a row with a gap.
pub fn sketch(rules: &Rules, terms: Terms, drawing: &[&str]) -> Result<Round, Fault> {
    let gaps = Gaps {
        rows: (0..drawing.len())
            .filter(|row| drawing[*row].starts_with('~'))
            .collect(),
        columns: Vec::new(),
    };
    let rows = drawing.iter().map(|row| row.trim_start_matches('~'));
    let is_piece = |symbol| Piece::from_symbol(symbol).is_some();
    let bare: Vec<_> = rows.clone().map(|row| row.replace(is_piece, ".")).collect();

    let mut round = Round::new(rules, Board::parse(&bare)?.with_gaps(gaps)?, terms);
    for (row, text) in rows.enumerate() {
        for (column, symbol) in text.chars().enumerate() {
            if let Some(piece) = Piece::from_symbol(symbol) {
                round.place(Pos::new(column, row), piece, &mut Vec::new());
            }
        }
    }
    Ok(round)
}
