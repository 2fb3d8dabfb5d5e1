//! A rough rating from games against the bots, for a player who has nobody else to play.

use outflank_engine::Level;

use super::{rating::Rating, score::Score};

/// Each level scores 84% to 90% against the one below, which is 290 to 380 points; see docs/benchmarks.md.
const POINTS_PER_LEVEL: f64 = 330.0;

/// Fewer games say too little.
const LEAST_GAMES: usize = 3;

/// The strength that best explains a player's results against bots.
///
/// Only the distances between the bots are measured. The scale is fixed by calling the default level 1500, so it is not
/// the scale of the ratings that a site's players earn from each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// To the nearest 50.
    pub rating: i32,
    /// The bot that is nearest to it.
    pub level: Level,
    /// How many games it rests on.
    pub games: usize,
}

impl Estimate {
    /// From each game's bot and the player's score.
    pub fn from_games(games: &[(Level, Score)]) -> Option<Estimate> {
        if games.len() < LEAST_GAMES {
            return None;
        }
        let mut results: Vec<_> =
            games.iter().map(|&(level, score)| (strength(level), score.points())).collect();
        // One imagined draw with the average opponent keeps a perfect score finite.
        results.push((results.iter().map(|result| result.0).sum::<f64>() / games.len() as f64, 0.5));
        let surplus = |rating: i32| {
            let expected = |other: f64| 1.0 / (1.0 + 10_f64.powf((other - f64::from(rating)) / 400.0));
            results.iter().map(|&(other, score)| score - expected(other)).sum::<f64>().abs()
        };
        let rating = (0..5_000).step_by(50).min_by(|&a, &b| surplus(a).total_cmp(&surplus(b)))?;
        let distance = |level: &Level| (strength(*level) - f64::from(rating)).abs() as u32;
        let level = Level::all().filter(|level| level.number().is_some()).min_by_key(distance)?;
        Some(Estimate { rating, level, games: games.len() })
    }
}

/// Classic stands between levels 1 and 2.
fn strength(level: Level) -> f64 {
    let rung = |level: Level| level.number().map_or(1.5, f64::from);
    Rating::NEW.rating + POINTS_PER_LEVEL * (rung(level) - rung(Level::DEFAULT))
}

#[cfg(test)]
mod tests {
    use super::{
        Score::{Draw, Loss, Win},
        *,
    };

    fn estimate(games: &[(u8, Score)]) -> Option<(i32, u8)> {
        let games: Vec<_> = games.iter().map(|&(level, score)| (Level::new(level).unwrap(), score)).collect();
        Estimate::from_games(&games).map(|estimate| (estimate.rating, estimate.level.number().unwrap()))
    }

    #[test]
    fn an_even_score_is_the_bot_s_strength_and_a_perfect_one_is_finite() {
        assert_eq!(estimate(&[(3, Win), (3, Loss)]), None);
        assert_eq!(estimate(&[(3, Win), (3, Loss), (3, Draw)]), Some((1500, 3)));
        assert_eq!(estimate(&[(4, Win), (4, Win), (6, Loss), (6, Loss)]), Some((2150, 5)));
        // 3½ of 4 is 338 points.
        assert_eq!(estimate(&[(3, Win); 3]), Some((1850, 4)));
    }
}
