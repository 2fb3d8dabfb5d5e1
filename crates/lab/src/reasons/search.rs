//! The checker's own searches. They know the rules and nothing else.

use std::collections::HashMap;

use super::grid::{CORNERS, Cells, Grid, each};

/// Whether the side to move gets to play one of the `goal` cells within so many of its turns, against every defence.
pub(super) fn gets(grid: Grid, goal: Cells, turns: u32) -> bool {
    match grid.moves() {
        _ if turns == 0 || goal & grid.empties() == 0 => false,
        moves if moves & goal != 0 => true,
        _ if turns == 1 => false,
        0 => concedes(grid.swapped(), goal, turns - 1),
        moves => each(moves).any(|cell| concedes(grid.after(cell), goal, turns - 1)),
    }
}

/// Whether the other side [`gets`] there, whatever the side to move does.
pub(super) fn concedes(grid: Grid, goal: Cells, turns: u32) -> bool {
    match grid.moves() {
        0 => gets(grid.swapped(), goal, turns),
        moves => each(moves).all(|cell| gets(grid.after(cell), goal, turns)),
    }
}

/// The positions after each move, those that leave the fewest replies first.
fn children(grid: Grid) -> Vec<Grid> {
    let mut children: Vec<Grid> = each(grid.moves()).map(|cell| grid.after(cell)).collect();
    children.sort_by_cached_key(|child| (child.moves().count_ones(), child.own.count_ones()));
    children
}

/// Whether the side to move ends with at least this margin, with perfect play.
fn reaches(grid: Grid, margin: i64) -> bool {
    match children(grid) {
        children if !children.is_empty() => children.into_iter().any(|child| !reaches(child, 1 - margin)),
        _ if grid.swapped().moves() == 0 => grid.result() >= margin,
        _ => !reaches(grid.swapped(), 1 - margin),
    }
}

/// Whether the side to move ends with just this margin, with perfect play.
pub(super) fn is_worth(grid: Grid, margin: i64) -> bool {
    reaches(grid, margin) && !reaches(grid, margin + 1)
}

/// With at most this many empty squares a wipe-out may be a slow one, and ruling out every quicker one would take hours.
const SOLVED_HUNT_EMPTIES: u32 = 24;
const QUICK_HUNT_TURNS: u32 = 4;

/// Looks for a forced wipe-out, ever further ahead.
#[derive(Default)]
pub(super) struct Hunt {
    /// For each position with the hunter to move: whether it wins, and otherwise how many turns were not enough.
    known: HashMap<Grid, Result<(), u32>>,
}

impl Hunt {
    /// Whether the side to move can turn every disc of the other, against every defence.
    pub(super) fn wipes_out(grid: Grid) -> bool {
        let (mut hunt, empties) = (Hunt::default(), grid.empties().count_ones());
        let stepwise = if empties <= SOLVED_HUNT_EMPTIES { QUICK_HUNT_TURNS } else { empties };
        (1..stepwise).chain([empties]).any(|turns| hunt.catches(grid, turns))
    }

    /// Whether the side to move loses every disc, whatever it does.
    pub(super) fn is_wiped_out(grid: Grid) -> bool {
        match children(grid) {
            _ if grid.own == 0 => true,
            children if children.is_empty() => Hunt::wipes_out(grid.swapped()),
            children => children.into_iter().all(Hunt::wipes_out),
        }
    }

    fn catches(&mut self, grid: Grid, turns: u32) -> bool {
        match self.known.get(&grid) {
            _ if turns == 0 || grid.other & CORNERS != 0 => return false,
            Some(Ok(())) => return true,
            Some(&Err(tried)) if tried >= turns => return false,
            _ => {}
        }
        let is_caught = match children(grid) {
            children if children.is_empty() => !self.escapes(grid.swapped(), turns - 1),
            children => children.into_iter().any(|child| !self.escapes(child, turns - 1)),
        };
        self.known.insert(grid, if is_caught { Ok(()) } else { Err(turns) });
        is_caught
    }

    fn escapes(&mut self, grid: Grid, turns: u32) -> bool {
        match grid.moves() {
            _ if grid.own == 0 => false,
            0 => !self.catches(grid.swapped(), turns),
            moves => each(moves).any(|cell| !self.catches(grid.after(cell), turns)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_wipe_out_is_proved() {
        let white =
            Grid::parse("OOOXXXX-OOOXXX--OOOXXX--OOOXXX--OOOOXXXXOOXXXX--O-XX-X----X---X- O").unwrap();
        assert!(Hunt::wipes_out(white));
    }

    #[test]
    fn one_disc_out_of_reach_is_no_wipe_out() {
        let with_top_edge = |edge| Grid::parse(&format!("{edge}{}XO-XXXXX X", "X".repeat(48))).unwrap();
        assert!(Hunt::wipes_out(with_top_edge("XXXXXXXX")));
        assert!(!Hunt::wipes_out(with_top_edge("XXXOXXXX")));
    }
}
