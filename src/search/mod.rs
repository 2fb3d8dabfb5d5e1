//! What the commands that run the engine have in common.

pub(crate) mod bot;
pub(crate) mod clock;
pub(crate) mod interrupt;
pub(crate) mod options;
pub(crate) mod report;
