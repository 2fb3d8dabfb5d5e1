//! Developer tools for Outflank: self-play, fitting, calibration and load.

fn main() {}
