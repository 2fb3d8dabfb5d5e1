use outflank_room::{Corrupt, Refusal};
use outflank_store::Unavailable;

/// Why a room did not do as it was asked.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Its rules say no.
    Refused(Refusal),
    /// The database or the room's keeper did not answer. The same request may succeed later.
    Unavailable,
    /// Its log cannot be read.
    Damaged,
}

impl From<Unavailable> for Failure {
    /// The store has logged the cause.
    fn from(error: Unavailable) -> Failure {
        if error.is_damage() { Failure::Damaged } else { Failure::Unavailable }
    }
}

impl From<Corrupt> for Failure {
    fn from(_: Corrupt) -> Failure {
        Failure::Damaged
    }
}
