//! Which pieces a level deals, and in what mix.

use crate::game::{Dice, Piece, Side};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Bag {
    /// One of each of the seven.
    #[default]
    Plain,
    /// Those, and a one-way piece for each axis.
    WithOneWay,
}

impl Bag {
    /// A record or a level can name only these.
    pub const ALL: [Self; 2] = [Self::Plain, Self::WithOneWay];

    /// Its name in a record, and before “pieces” in a level's text.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::WithOneWay => "one-way",
        }
    }

    /// One shuffled bag after another, without end.
    pub(in crate::game) fn pieces(self, mut dice: Dice) -> impl Iterator<Item = Piece> {
        std::iter::repeat_with(move || self.shuffled(&mut dice)).flatten()
    }

    fn shuffled(self, dice: &mut Dice) -> Vec<Piece> {
        let mut pieces = Piece::BASIC.to_vec();
        match self {
            Self::Plain => {}
            Self::WithOneWay => {
                for axis in [[Side::Left, Side::Right], [Side::Up, Side::Down]] {
                    pieces.push(Piece::OneWay(axis[dice.below(2)]));
                }
            }
        }
        dice.shuffle(&mut pieces);
        pieces
    }
}
