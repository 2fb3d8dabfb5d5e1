//! Score, Elo and the sequential test, all from the first player's side.
//!
//! The two games of an opening are not independent, so the unit of every error estimate is the pair.

use std::{collections::HashSet, str::FromStr, time::Duration};

use outflank_rules::{Game, Position};
use serde::Serialize;

/// Standard deviations on either side of a 95% interval.
const Z_95: f64 = 1.959_964;
/// One imaginary pair half a point from the mean, so that a short or one-sided match never looks certain.
const PRIOR_SQUARES: f64 = 0.25;
/// How often the sequential test may pick the wrong hypothesis, either way.
const SPRT_ERROR_RATE: f64 = 0.05;
const MAX_SPRT_ELO: f64 = 1000.0;

/// The games so far. They are added in the order of the schedule, so every second one completes a pair.
#[derive(Default)]
pub(super) struct Tally {
    /// How many games brought 0, 1 and 2 half points.
    games: [usize; 3],
    /// How many different pairs brought 0 to 4 half points.
    pairs: [usize; 5],
    /// A game whose pair is not complete.
    unpaired: Option<Scored>,
    /// A pair that repeats one of these, move for move, is no new evidence.
    seen: HashSet<[Scored; 2]>,
    played_out: u32,
    /// Of the games that were played out.
    total_margin: i32,
    pub(super) times: [Duration; 2],
    pub(super) forfeits: [usize; 2],
    pub(super) time_losses: [usize; 2],
}

#[derive(PartialEq, Eq, Hash)]
struct Scored {
    start: Position,
    moves: String,
    half_points: usize,
}

#[derive(Serialize)]
pub(super) struct Totals {
    pub(super) games: usize,
    pub(super) wins: usize,
    pub(super) draws: usize,
    pub(super) losses: usize,
    /// From 0 to 1.
    pub(super) score: f64,
    /// Infinite, which JSON writes as `null`, after only wins or only losses.
    pub(super) elo: f64,
    pub(super) elo_interval: [f64; 2],
    pub(super) mean_margin: Option<f64>,
    pub(super) seconds: [f64; 2],
    pub(super) forfeits: [usize; 2],
    pub(super) time_losses: [usize; 2],
    pub(super) sprt: Option<SprtState>,
}

impl Tally {
    /// Adds a game, given the winner's seat and the first player's margin.
    pub(super) fn add(&mut self, game: &Game, winner: Option<usize>, margin: Option<i32>) {
        let half_points = winner.map_or(1, |seat| if seat == 0 { 2 } else { 0 });
        self.games[half_points] += 1;
        let scored = Scored { start: game.start(), moves: game.transcript(), half_points };
        match self.unpaired.take() {
            Some(first) => {
                let sum = first.half_points + half_points;
                self.pairs[sum] += usize::from(self.seen.insert([first, scored]));
            }
            None => self.unpaired = Some(scored),
        }
        self.played_out += u32::from(margin.is_some());
        self.total_margin += margin.unwrap_or(0);
    }

    pub(super) fn totals(&self, sprt: Option<Sprt>) -> Totals {
        let [losses, draws, wins] = self.games;
        let games = wins + draws + losses;
        let score = (wins as f64 + draws as f64 / 2.0) / games.max(1) as f64;
        let estimate = self.estimate();
        let spread = estimate.map_or(1.0, |estimate| Z_95 * estimate.variance.sqrt());
        Totals {
            games,
            wins,
            draws,
            losses,
            score,
            elo: elo(score),
            elo_interval: [elo(score - spread), elo(score + spread)],
            mean_margin: (self.played_out > 0)
                .then(|| f64::from(self.total_margin) / f64::from(self.played_out)),
            seconds: self.times.map(|time| time.as_secs_f64()),
            forfeits: self.forfeits,
            time_losses: self.time_losses,
            sprt: sprt.map(|sprt| sprt.state(estimate)),
        }
    }

    fn estimate(&self) -> Option<Estimate> {
        let pairs = Some(self.pairs.iter().sum::<usize>()).filter(|&pairs| pairs > 0)? as f64;
        let scores = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(self.pairs.map(|count| count as f64));
        let mean = scores.clone().map(|(score, count)| score * count).sum::<f64>() / pairs;
        let squares =
            PRIOR_SQUARES + scores.map(|(score, count)| (score - mean).powi(2) * count).sum::<f64>();
        Some(Estimate { mean, variance: squares / pairs / pairs })
    }
}

/// The mean score of the finished pairs, and the variance of that mean.
#[derive(Clone, Copy)]
struct Estimate {
    mean: f64,
    variance: f64,
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test: is the first player `elo0` (H0) or `elo1` (H1) stronger?
#[derive(Clone, Copy, Serialize)]
pub(super) struct Sprt {
    pub(super) elo0: f64,
    pub(super) elo1: f64,
}

#[derive(Serialize)]
pub(super) struct SprtState {
    #[serde(flatten)]
    pub(super) test: Sprt,
    /// The log-likelihood ratio. The test ends when it is `bound` away from zero.
    pub(super) llr: f64,
    pub(super) bound: f64,
    pub(super) accepted: Option<Hypothesis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Hypothesis {
    H0,
    H1,
}

impl Sprt {
    fn state(self, estimate: Option<Estimate>) -> SprtState {
        let (low, high) = (expected_score(self.elo0), expected_score(self.elo1));
        let llr = estimate.map_or(0.0, |Estimate { mean, variance }| {
            (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
        });
        let bound = ((1.0 - SPRT_ERROR_RATE) / SPRT_ERROR_RATE).ln();
        let leading = if llr > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 };
        SprtState { test: self, llr, bound, accepted: (llr.abs() >= bound).then_some(leading) }
    }
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Sprt, String> {
        let bound = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MAX_SPRT_ELO);
        match text.split_once(',').map(|(low, high)| (bound(low), bound(high))) {
            Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Sprt { elo0, elo1 }),
            _ => Err(format!(
                "expected two Elo differences within ±{MAX_SPRT_ELO}, the smaller first, as in 0,10"
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn add_new_game(tally: &mut Tally, winner: Option<usize>) {
        tally.seen.clear();
        tally.add(&Game::new(), winner, None);
    }

    fn tally(results: &str) -> Tally {
        let mut tally = Tally::default();
        results.chars().for_each(|result| add_new_game(&mut tally, "WL".find(result)));
        tally
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let totals = tally(&"WWWLDWWD".repeat(25)).totals(None);
        assert_eq!((totals.wins, totals.draws, totals.losses), (125, 50, 25));
        assert!((totals.elo - 190.85).abs() < 0.01);
        // 100 pairs whose squared deviations sum to 3.125, plus the prior: 75% ± 3.6%.
        assert_eq!(totals.elo_interval.map(|elo| elo.round() as i32), [159, 226]);
    }

    #[test]
    fn a_short_clean_sweep_proves_nothing() {
        let totals = tally("WW").totals("0,10".parse().ok());
        assert!(totals.elo.is_infinite() && totals.elo_interval[0] < 0.0);
        assert_eq!(totals.sprt.unwrap().accepted, None);
    }

    #[test]
    fn the_sequential_test_keeps_its_error_rate() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let sprt = Sprt { elo0: 0.0, elo1: 100.0 };
        for (true_elo, truth) in [(sprt.elo0, Hypothesis::H0), (sprt.elo1, Hypothesis::H1)] {
            let mut run = || {
                let mut tally = Tally::default();
                loop {
                    add_new_game(
                        &mut tally,
                        Some(usize::from(!random.random_bool(expected_score(true_elo)))),
                    );
                    if let Some(accepted) = sprt.state(tally.estimate()).accepted {
                        return accepted;
                    }
                }
            };
            let errors = (0..500).filter(|_| run() != truth).count();
            assert!((5..=40).contains(&errors), "{errors} errors in 500 runs at {true_elo} Elo");
        }
    }
}
