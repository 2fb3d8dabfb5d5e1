//! The store on real databases: one suite for both, and what only one of them does.

#[cfg(unix)]
mod cluster;
#[cfg(unix)]
mod postgres;
mod sqlite;
mod suite;
