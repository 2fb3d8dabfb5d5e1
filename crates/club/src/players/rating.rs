//! Glicko-2, with each game as a rating period of its own.

use outflank_room::{Millis, ShownRating};
use outflank_rules::Color;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

use super::score::Score;

/// A rating with a larger deviation is provisional.
pub const PROVISIONAL_ABOVE: f64 = 110.0;

/// Each whole one of these without a rated game counts as a period in which the player did not compete.
const IDLE_PERIOD: Millis = 7 * 24 * 60 * 60 * 1000;

/// Rating points to one unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;

/// A player's strength, as far as their games show it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// Its likeliest value.
    pub rating: f64,
    /// How uncertain that is.
    pub deviation: f64,
    /// How erratic the player is.
    pub volatility: f64,
}

impl Rating {
    /// Before the first game.
    pub const NEW: Rating = Rating { rating: 1500.0, deviation: 350.0, volatility: 0.06 };

    /// After a period with these opponents and this player's score against each.
    fn after(self, games: &[(Rating, Score)]) -> Rating {
        let outcome = |score| match score {
            Score::Loss => Outcomes::LOSS,
            Score::Draw => Outcomes::DRAW,
            Score::Win => Outcomes::WIN,
        };
        let results: Vec<_> = games.iter().map(|&(other, score)| (other.glicko(), outcome(score))).collect();
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&self.glicko(), &results, &Glicko2Config::new());
        Rating { rating, deviation, volatility }
    }

    /// Black's and White's ratings after one game, which is a draw if it has no winner.
    pub fn after_game([black, white]: [Rating; 2], winner: Option<Color>) -> [Rating; 2] {
        let score = |side| Score::of(side, winner);
        [black.after(&[(white, score(Color::Black))]), white.after(&[(black, score(Color::White))])]
    }

    /// After so long without a game, when it is less certain.
    #[must_use]
    pub fn after_rest(self, rest: Millis) -> Rating {
        let drift = (rest.max(0) / IDLE_PERIOD) as f64 * (self.volatility * SCALE).powi(2);
        Rating { deviation: self.deviation.hypot(drift.sqrt()).min(Rating::NEW.deviation), ..self }
    }

    /// A rating as players see it. The change is between rounded values, so that the figures add up.
    pub fn shown(rating: f64, deviation: f64, before: Option<f64>) -> ShownRating {
        let value = rating.round() as i32;
        let change = before.map(|before| value - before.round() as i32);
        ShownRating { value, provisional: deviation > PROVISIONAL_ABOVE, change }
    }

    fn glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility: self.volatility }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(rating: f64, deviation: f64) -> Rating {
        Rating { rating, deviation, ..Rating::NEW }
    }

    /// The paper rounds at each step, and prints 1464.06, 151.52 and 0.05999.
    #[test]
    fn the_example_in_glickman_s_paper_comes_out() {
        let games = [
            (rating(1400.0, 30.0), Score::Win),
            (rating(1550.0, 100.0), Score::Loss),
            (rating(1700.0, 300.0), Score::Loss),
        ];
        let after = rating(1500.0, 200.0).after(&games);
        assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.059_99).abs() < 0.000_01, "{after:?}");
    }

    #[test]
    fn rest_makes_a_rating_less_certain_by_whole_weeks_and_never_more_than_a_new_one() {
        let settled = rating(1700.0, 60.0);
        assert_eq!(settled.after_rest(IDLE_PERIOD - 1), settled);
        assert!((settled.after_rest(IDLE_PERIOD).deviation - settled.after(&[]).deviation).abs() < 1e-9);
        assert_eq!(settled.after_rest(5_000 * IDLE_PERIOD), rating(1700.0, 350.0));
    }
}
