//! Players' names and ratings, and matching their seeks.

mod estimate;
mod matching;
mod name;
mod rating;
mod score;
mod secrets;

pub use self::{
    estimate::Estimate,
    matching::{Seeker, matches},
    name::{BadName, Name},
    rating::{PROVISIONAL_ABOVE, Rating},
    score::Score,
    secrets::{Password, RecoveryCode},
};
