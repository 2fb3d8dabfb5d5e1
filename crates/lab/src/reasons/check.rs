//! Checks a reason's facts from the verdict's JSON alone, on a board of its own.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::grid::{CORNERS, Cell, Cells, Grid, cell, other, touches};

fn text(value: &Value) -> Result<&str> {
    value.as_str().context("text is missing")
}

fn squares(value: &Value) -> Result<Vec<Cell>> {
    value.as_array().context("a list is missing")?.iter().map(|name| cell(text(name)?)).collect()
}

/// A line played out: `grids[n]` is the board after n of its moves.
struct Line {
    moves: Vec<Cell>,
    grids: Vec<Grid>,
}

impl Line {
    fn play(start: &Grid, moves: &Value) -> Result<Line> {
        let moves = squares(moves)?;
        ensure!(!moves.is_empty(), "an empty line");
        let mut grids = vec![start.clone()];
        for (index, &cell) in moves.iter().enumerate() {
            grids.push(grids[index].play(cell)?);
        }
        Ok(Line { moves, grids })
    }

    fn after(&self, moves: usize) -> Result<&Grid> {
        self.grids.get(moves).context("a line is too short")
    }

    /// The second move, if the other side makes it.
    fn reply(&self) -> Option<Cell> {
        self.moves.get(1).copied().filter(|_| self.grids[1].side != self.grids[0].side)
    }

    /// The discs that the first move turns and that then touch an empty square.
    fn loud_discs(&self) -> usize {
        let side = self.grids[0].side;
        self.grids[0].turned(self.moves[0], side).intersection(&self.grids[1].frontier(side)).count()
    }

    fn end(&self) -> &Grid {
        &self.grids[self.moves.len()]
    }

    fn moves_of(&self, side: u8) -> Vec<Cell> {
        self.moves
            .iter()
            .zip(&self.grids)
            .filter(|(_, grid)| grid.side == side)
            .map(|(&cell, _)| cell)
            .collect()
    }

    /// Whether `side` plays an edge square whose two neighbours on the edge are the other side's.
    fn wedges(&self, side: u8, (x, y): Cell) -> bool {
        let pair = if y % 7 == 0 { [(x - 1, y), (x + 1, y)] } else { [(x, y - 1), (x, y + 1)] };
        let is_between =
            |grid: &Grid| grid.side == side && pair.iter().all(|&cell| grid.at(cell) == Some(other(side)));
        is_on_edge((x, y))
            && self.moves.iter().zip(&self.grids).any(|(&cell, grid)| cell == (x, y) && is_between(grid))
    }

    /// The squares that the nth move makes legal for `side`.
    fn opens(&self, n: usize, side: u8) -> Result<Cells> {
        Ok(&self.after(n)?.moves(side) - &self.after(n - 1)?.moves(side))
    }

    fn last_mover_in(&self, region: &[Cell]) -> Option<u8> {
        self.moves.iter().rposition(|cell| region.contains(cell)).map(|index| self.grids[index].side)
    }
}

fn empty_corner_beside(grid: &Grid, cell: Cell) -> Option<Cell> {
    CORNERS.into_iter().find(|&corner| touches(cell, corner) && grid.empties().contains(&corner))
}

fn is_safe(grid: &Grid, cell: Cell, side: u8) -> bool {
    let mut turn = grid.clone();
    turn.side = side;
    let opens_none = |next: Grid| {
        CORNERS.into_iter().all(|corner| {
            next.turned(corner, other(side)).is_empty() || !grid.turned(corner, other(side)).is_empty()
        })
    };
    empty_corner_beside(grid, cell).is_none() && turn.play(cell).is_ok_and(opens_none)
}

fn is_on_edge((x, y): Cell) -> bool {
    x % 7 == 0 || y % 7 == 0
}

fn is_x_square((x, y): Cell) -> bool {
    [1, 6].contains(&x) && [1, 6].contains(&y)
}

struct Case<'a> {
    verdict: &'a Value,
    reason: &'a Value,
    start: Grid,
    played: Line,
    best: Line,
    /// How many moves the reason's own line has.
    shown: usize,
}

impl Case<'_> {
    /// A square among the facts, which the sentence must name.
    fn square(&self, field: &str) -> Result<Cell> {
        let name = text(&self.reason[field])?;
        ensure!(text(&self.reason["text"])?.contains(name), "the sentence lacks {name}");
        cell(name)
    }

    fn number(&self, field: &str) -> Result<usize> {
        Ok(self.reason[field].as_u64().with_context(|| format!("{field} is missing"))? as usize)
    }

    /// Confirms a count among the facts, which the sentence must give too.
    fn count(&self, field: &str, actual: usize) -> Result<usize> {
        ensure!(self.number(field)? == actual, "{field} is really {actual}");
        let digits = actual.to_string();
        let mut words = text(&self.reason["text"])?.split(|letter: char| !letter.is_alphanumeric());
        ensure!(
            words.any(|word| word == digits || actual == 0 && word.starts_with("no")),
            "the sentence lacks {actual}"
        );
        Ok(actual)
    }

    /// Confirms a count for both lines, and returns it for the line played and the best.
    fn counts(&self, field: &str, count: impl Fn(&Line) -> Result<usize>) -> Result<(usize, usize)> {
        Ok((
            self.count(field, count(&self.played)?)?,
            self.count(&format!("best_{field}"), count(&self.best)?)?,
        ))
    }

    fn takes_corner(&self, side: u8, line: &Line, other_line: &Line) -> Result<bool> {
        let corner = self.square("corner")?;
        let on_time = line.moves_of(side).get(self.number("turn")? - 1) == Some(&corner);
        Ok(CORNERS.contains(&corner) && on_time && !other_line.moves_of(side).contains(&corner))
    }

    fn stable_gains(&self, side: u8) -> Result<(usize, usize)> {
        self.counts("discs", |line| {
            Ok((&line.after(self.shown)?.stable(side) - &self.start.stable(side)).len())
        })
    }

    fn loses_parity(&self) -> Result<bool> {
        let region = squares(&self.reason["region"])?;
        let mut reached = Cells::from_iter(region.first().copied());
        for _ in &region {
            reached = self
                .start
                .empties()
                .into_iter()
                .filter(|&a| reached.iter().any(|&b| a == b || touches(a, b)))
                .collect();
        }
        let named = if region.len() % 2 == 0 { "even region" } else { "odd region" };
        Ok(reached == region.iter().copied().collect()
            && text(&self.reason["text"])?.contains(named)
            && self.played.last_mover_in(&region) == Some(other(self.start.side))
            && self.best.last_mover_in(&region) == Some(self.start.side))
    }

    fn loses_mobility(&self) -> Result<bool> {
        let side = if self.reason["side"] == "black" { b'X' } else { b'O' };
        let (moves, best_moves) = self.counts("moves", |line| {
            let grid = line.after(self.shown)?;
            let counts = |&cell: &Cell| self.reason["safe"] == false || is_safe(grid, cell, side);
            Ok(grid.moves(side).into_iter().filter(counts).count())
        })?;
        Ok(if side == self.start.side { moves < best_moves } else { moves > best_moves })
    }

    fn loses_edge_discs(&self) -> Result<bool> {
        let (reply, rival) = (self.square("reply")?, other(self.start.side));
        let captured: Cells =
            self.played.after(1)?.turned(reply, rival).into_iter().filter(|&disc| is_on_edge(disc)).collect();
        let best_so_far = &self.best.grids[self.best.moves.len().min(4)];
        Ok(self.count("discs", captured.len())? > 0
            && self.played.reply() == Some(reply)
            && captured.is_disjoint(&best_so_far.holding(rival)))
    }

    fn holds(&self) -> Result<bool> {
        let Case { start, played, best, .. } = self;
        let (mover, rival) = (start.side, other(start.side));
        let (square, best_square) = (played.moves[0], best.moves[0]);
        let more = |(played, best): (usize, usize)| played > best;
        let fewer = |(played, best): (usize, usize)| played < best;
        Ok(match text(&self.reason["kind"])? {
            "allows_wipe_out" => {
                played.end().holding(mover).is_empty() && !best.end().holding(mover).is_empty()
            }
            "gives_corner" => self.takes_corner(rival, played, best)?,
            "misses_corner" => self.takes_corner(mover, best, played)?,
            "opens_corner" => {
                let corner = self.square("corner")?;
                CORNERS.contains(&corner)
                    && played.opens(1, rival)?.contains(&corner)
                    && !best.after(1)?.moves(rival).contains(&corner)
            }
            "x_square" => {
                let best_is_one =
                    is_x_square(best_square) && empty_corner_beside(start, best_square).is_some();
                is_x_square(square)
                    && empty_corner_beside(start, square) == Some(self.square("corner")?)
                    && !best_is_one
            }
            "c_square" => {
                let best_is_one = empty_corner_beside(start, best_square).is_some();
                !is_x_square(square)
                    && empty_corner_beside(start, square) == Some(self.square("corner")?)
                    && !best_is_one
            }
            "allows_wedge" => {
                played.wedges(rival, self.square("wedge")?) && !best.wedges(rival, self.square("wedge")?)
            }
            "misses_wedge" => {
                best.wedges(mover, best_square)
                    && best.end().at(best_square) == Some(mover)
                    && !played.wedges(mover, square)
            }
            "loses_edge_discs" => self.loses_edge_discs()?,
            "early_edge" => start.empties().len() > 40 && is_on_edge(square) && !is_on_edge(best_square),
            "misses_extra_moves" => {
                fewer(self.counts("moves", |line| Ok(line.moves_of(mover).len()))?)
                    && [played, best].iter().all(|line| line.end().result(mover).is_some())
            }
            "loses_parity" => self.loses_parity()?,
            "gives_stable_discs" => more(self.stable_gains(rival)?),
            "misses_stable_discs" => fewer(self.stable_gains(mover)?),
            "grabs_discs" => {
                let lead = |line: &Line| {
                    line.grids[1].moves(mover).len() as i64 - line.grids[1].moves(rival).len() as i64
                };
                more(self.counts("discs", |line| Ok(start.turned(line.moves[0], mover).len()))?)
                    && lead(played) < lead(best)
            }
            "loses_mobility" => self.loses_mobility()?,
            "builds_wall" => {
                more(self.counts("discs", |line| Ok(line.after(1)?.frontier(mover).len()))?)
                    && played.loud_discs() > 0
            }
            "misses_quiet_move" => self.count("discs", played.loud_discs())? > 0 && best.loud_discs() == 0,
            "misses_spare_move" => {
                self.count("moves", played.opens(1, rival)?.len())? > 0 && best.opens(1, rival)?.is_empty()
            }
            "gives_spare_move" => {
                let reply = self.square("reply")?;
                let is_given =
                    played.opens(1, rival)?.contains(&reply) && !best.after(1)?.moves(rival).contains(&reply);
                is_given && played.reply() == Some(reply) && played.opens(2, mover)?.is_empty()
            }
            "loses_key_square" => {
                self.square("square")? == best_square && played.reply() == Some(best_square)
            }
            "misses_result" => {
                let (score, best_score) = (played.end().result(mover), best.end().result(mover));
                (score, best_score) == (self.reason["score"].as_i64(), self.reason["best_score"].as_i64())
                    && score.zip(best_score).is_some_and(|(score, best)| score.signum() < best.signum())
            }
            "only_move" => squares(&self.verdict["best"])? == [square] && start.moves(mover).len() > 1,
            kind => bail!("the checker does not know {kind}"),
        })
    }
}

/// Fails, saying why, unless the reason is true of the move played and not of the best move.
pub(super) fn check(verdict: &Value, reason: &Value) -> Result<()> {
    let start = Grid::parse(text(&verdict["position"])?)?;
    let (played, best) = (Line::play(&start, &verdict["line"])?, Line::play(&start, &verdict["best_line"])?);
    let shown = squares(&reason["line"])?;
    ensure!(played.moves[0] == cell(text(&verdict["square"])?)?, "the line does not begin with the move");
    ensure!(
        played.moves.starts_with(&shown) || best.moves.starts_with(&shown),
        "the reason's line is not the engine's"
    );
    let case = Case { verdict, reason, start, played, best, shown: shown.len() };
    ensure!(case.holds()?, "the claim is not true");
    Ok(())
}
