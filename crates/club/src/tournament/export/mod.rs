//! A tournament as files for other programs.

mod pgn;
mod rating_file;
mod rating_form;
mod sheet;
mod spelling;

pub use self::rating_form::{RatingForm, RatingRow};
