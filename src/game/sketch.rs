//! Rounds drawn as text, for illustrations and tests.

use super::{Board, Fault, Piece, Pos, Round, Rules, Terms};

/// A round at time 0, with the pieces in the drawing already laid.
pub fn sketch(rules: &'static Rules, terms: Terms, drawing: &[&str]) -> Result<Round, Fault> {
    let is_piece = |symbol| Piece::from_symbol(symbol).is_some();
    let bare: Vec<_> = (drawing.iter().map(|row| row.replace(is_piece, "."))).collect();
    let mut round = Round::new(rules, Board::parse(&bare)?, terms);
    for (row, text) in drawing.iter().enumerate() {
        for (column, symbol) in text.chars().enumerate() {
            if let Some(piece) = Piece::from_symbol(symbol) {
                round.place(Pos::new(column, row), piece, &mut Vec::new());
            }
        }
    }
    Ok(round)
}
