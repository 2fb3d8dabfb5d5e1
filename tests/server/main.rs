//! `outflank serve` as a real process, with real databases and sockets.
#![cfg(unix)]

#[path = "../../crates/store/tests/store/cluster.rs"]
mod cluster;
mod description;
mod exactness;
mod expiry;
mod explorer;
mod fairness;
mod faults;
mod guard;
mod limits;
mod operations;
mod pages;
mod play;
mod played;
mod players;
mod postgres;
mod several;
mod socket_moves;
mod sqlite_file;
mod stored;
mod study;
mod support;
mod tournaments;
