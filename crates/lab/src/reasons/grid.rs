//! A plain 8×8 board that shares no code with the product, so that the checker cannot share its bugs.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

/// Column and row, from 0.
pub(super) type Cell = (i32, i32);
pub(super) type Cells = BTreeSet<Cell>;

pub(super) const CORNERS: [Cell; 4] = [(0, 0), (7, 0), (0, 7), (7, 7)];
const AXES: [Cell; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const EMPTY: u8 = b'-';

pub(super) fn cell(name: &str) -> Result<Cell> {
    match *name.as_bytes() {
        [column @ b'a'..=b'h', row @ b'1'..=b'8'] => Ok((i32::from(column - b'a'), i32::from(row - b'1'))),
        _ => anyhow::bail!("{name:?} is not a square"),
    }
}

pub(super) fn other(side: u8) -> u8 {
    if side == b'X' { b'O' } else { b'X' }
}

pub(super) fn touches(a: Cell, b: Cell) -> bool {
    (a.0 - b.0).abs().max((a.1 - b.1).abs()) == 1
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..64).map(|index| (index % 8, index / 8))
}

#[derive(Clone)]
pub(super) struct Grid {
    squares: Vec<u8>,
    pub(super) side: u8,
}

impl Grid {
    pub(super) fn parse(text: &str) -> Result<Grid> {
        let side = *text.as_bytes().get(65).context("a short board string")?;
        Ok(Grid { squares: text.as_bytes()[..64].to_vec(), side })
    }

    pub(super) fn at(&self, (column, row): Cell) -> Option<u8> {
        ((0..8).contains(&column) && (0..8).contains(&row)).then(|| self.squares[(row * 8 + column) as usize])
    }

    pub(super) fn holding(&self, content: u8) -> Cells {
        cells().filter(|&cell| self.at(cell) == Some(content)).collect()
    }

    pub(super) fn empties(&self) -> Cells {
        self.holding(EMPTY)
    }

    /// What lies from a cell outwards in one direction.
    fn ray(&self, from: Cell, step: Cell) -> Vec<(Cell, u8)> {
        (1..8)
            .map(|n| (from.0 + n * step.0, from.1 + n * step.1))
            .map_while(|cell| Some((cell, self.at(cell)?)))
            .collect()
    }

    pub(super) fn turned(&self, cell: Cell, side: u8) -> Cells {
        let mut turned = Cells::new();
        for step in AXES.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]) {
            let ray = self.ray(cell, step);
            let run = ray.iter().take_while(|(_, disc)| *disc == other(side)).count();
            if self.at(cell) == Some(EMPTY) && ray.get(run).is_some_and(|(_, disc)| *disc == side) {
                turned.extend(ray[..run].iter().map(|(cell, _)| cell));
            }
        }
        turned
    }

    pub(super) fn moves(&self, side: u8) -> Cells {
        self.empties().into_iter().filter(|&cell| !self.turned(cell, side).is_empty()).collect()
    }

    /// The board after a move and any pass that it forces.
    pub(super) fn play(&self, cell: Cell) -> Result<Grid> {
        let turned = self.turned(cell, self.side);
        ensure!(!turned.is_empty(), "an illegal move in a line");
        let mut next = self.clone();
        for (column, row) in turned.into_iter().chain([cell]) {
            next.squares[(row * 8 + column) as usize] = self.side;
        }
        if !next.moves(other(self.side)).is_empty() {
            next.side = other(self.side);
        }
        Ok(next)
    }

    pub(super) fn frontier(&self, side: u8) -> Cells {
        let empties = self.empties();
        self.holding(side)
            .into_iter()
            .filter(|&disc| empties.iter().any(|&empty| touches(disc, empty)))
            .collect()
    }

    /// A side's margin on the tournament scale, if the game is over.
    pub(super) fn result(&self, side: u8) -> Option<i64> {
        let margin = self.holding(side).len() as i64 - self.holding(other(side)).len() as i64;
        let is_over = self.moves(b'X').is_empty() && self.moves(b'O').is_empty();
        is_over.then(|| margin + margin.signum() * self.empties().len() as i64)
    }

    /// The discs that cannot turn along any axis: an edge is tried in every order, and elsewhere a line must be full
    /// or the disc lean on a stable friend.
    pub(super) fn stable(&self, side: u8) -> Cells {
        let mut stable = Cells::new();
        for (start, step) in [((0, 0), (1, 0)), ((0, 7), (1, 0)), ((0, 0), (0, 1)), ((7, 0), (0, 1))] {
            let edge: Vec<Cell> = (0..8).map(|n| (start.0 + n * step.0, start.1 + n * step.1)).collect();
            let discs: Vec<u8> = edge.iter().filter_map(|&cell| self.at(cell)).collect();
            let fates = futures(&discs);
            stable.extend((0..8).filter(|&n| fates.iter().all(|fate| fate[n] == side)).map(|n| edge[n]));
        }
        loop {
            let is_safe = |disc: Cell, (x, y): Cell| {
                let is_full = [(x, y), (-x, -y)]
                    .iter()
                    .flat_map(|&step| self.ray(disc, step))
                    .all(|(_, disc)| disc != EMPTY);
                is_full
                    || stable.contains(&(disc.0 + x, disc.1 + y))
                    || stable.contains(&(disc.0 - x, disc.1 - y))
            };
            let inner = self
                .holding(side)
                .into_iter()
                .filter(|disc| (1..7).contains(&disc.0) && (1..7).contains(&disc.1));
            let Some(disc) = inner
                .filter(|disc| !stable.contains(disc))
                .find(|&disc| AXES.iter().all(|&axis| is_safe(disc, axis)))
            else {
                return stable;
            };
            stable.insert(disc);
        }
    }
}

/// Every state that an edge can reach, whoever fills whichever square.
fn futures(edge: &[u8]) -> BTreeSet<Vec<u8>> {
    let mut seen = BTreeSet::from([edge.to_vec()]);
    let mut open = vec![edge.to_vec()];
    while let Some(state) = open.pop() {
        for (place, side) in
            (0..8).filter(|&place| state[place] == EMPTY).flat_map(|place| [(place, b'X'), (place, b'O')])
        {
            let mut next = state.clone();
            let left = (0..place).rev().find(|&n| state[n] != other(side)).filter(|&n| state[n] == side);
            let right = (place + 1..8).find(|&n| state[n] != other(side)).filter(|&n| state[n] == side);
            next[left.unwrap_or(place)..=right.unwrap_or(place)].fill(side);
            if seen.insert(next.clone()) {
                open.push(next);
            }
        }
    }
    seen
}
