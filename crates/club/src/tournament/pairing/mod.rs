//! Who meets whom.

mod cost;
mod history;
mod swiss;

pub(super) use self::swiss::{Forced, swiss, table_for};
