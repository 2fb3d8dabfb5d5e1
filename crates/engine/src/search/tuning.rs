//! TEMPORARY
#![allow(unsafe_code, missing_docs)]
pub(super) const POLL_NODES: u64 = 4096;
pub(crate) static mut P: [i32; 40] = [0; 40];
macro_rules! params { ($($i:literal $name:ident = $v:expr;)*) => {
  $(#[inline(always)] #[allow(non_snake_case)] pub(super) fn $name() -> i32 { unsafe { P[$i] } })*
  pub(crate) fn init() { static O: std::sync::Once = std::sync::Once::new(); O.call_once(|| { $(unsafe { P[$i] = std::env::var(stringify!($name)).ok().map_or($v, |s| s.parse().unwrap()); })* }) }
}}
params! {
 0 TREE_EMPTIES = 11;
 1 SORTED_EMPTIES = 7;
 2 ETC_EMPTIES = 13;
 3 SPLIT_EMPTIES = 14;
 4 SPLIT_DEPTH = 7;
 5 REPLY_COST = 256;
 6 ORDER_FROM = 18;
 7 ORDER_STEP = 3;
 8 SHALLOW_GAP = 10;
 9 PROBCUT_EMPTIES = 11;
 10 STABILITY_SLOPE = 2;
 11 PASS_EMPTIES = 20;
 12 FRONTIER_COST = 32;
 13 SOLVE_PROBE_DIV = 6;
 14 HOPELESS = 10;
 15 LEAF_PARITY = 8;
 16 LEAF_FRONTIER = 1;
 17 LEAF_CORNER = 8;
 18 PASS_STEP = 3;
 19 PASS_FIRST = 0;
 20 LATE_MOVE = 3;
 21 SPLIT_CUT = 2;
 22 STABILITY_BASE = -2;
 23 REPLY_KNEE = 99;
 24 VALUE_CAP = 64;
 25 PV_ORDER = 2;
 26 V3 = 0;
 27 V4 = 0;
 28 LEAF_EVAL = 99;
 29 LEAF_REPLY = 384;
}
