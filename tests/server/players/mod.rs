//! Guests, accounts, seeks and ratings.

mod access;
mod accounts;
pub(crate) mod browser;
mod data;
mod games;
mod host;
mod race;
mod seeks;
