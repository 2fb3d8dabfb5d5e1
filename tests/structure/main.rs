//! The shape of the code: dependencies run downwards only, between crates and between the modules of each.

mod circles;
mod crates;
mod modules;
