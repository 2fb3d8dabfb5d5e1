use std::cmp::Ordering;

use crate::{Board, Color};

/// The result of a game that was played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    discs: [u8; 2],
    black_margin: i8,
}

impl Outcome {
    /// The result on a final board, as Black sees it.
    pub(crate) fn of(end: Board) -> Outcome {
        Outcome {
            discs: [end.mover.count() as u8, end.opponent.count() as u8],
            black_margin: end.final_score() as i8,
        }
    }

    /// The side with more discs; `None` in a draw.
    pub fn winner(self) -> Option<Color> {
        match self.black_margin.cmp(&0) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        }
    }

    /// The discs on the board, as `[black, white]`.
    pub const fn discs(self) -> [u8; 2] {
        self.discs
    }

    /// The score as `[black, white]`, with empty squares going to the winner and shared in a draw.
    pub fn tournament_score(self) -> [u8; 2] {
        Color::ALL.map(|color| (32 + self.margin(color) / 2) as u8)
    }

    /// How far `color` is ahead on the tournament scale, from -64 to 64.
    pub fn margin(self, color: Color) -> i32 {
        i32::from(if color == Color::Black { self.black_margin } else { -self.black_margin })
    }
}
