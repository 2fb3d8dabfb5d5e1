//! Which positions of a list to run.

use std::{ops::RangeInclusive, str::FromStr};

use anyhow::ensure;

/// Numbers and ranges, counted from 1: `3`, `1-10`, `1-4,9`.
#[derive(Clone)]
pub(super) struct Selection(Vec<RangeInclusive<usize>>);

/// The chosen items with their numbers; all of them without a selection.
pub(super) fn pick<T>(items: Vec<T>, selection: Option<&Selection>) -> anyhow::Result<Vec<(usize, T)>> {
    let (count, numbered) = (items.len(), (1..).zip(items));
    let Some(Selection(ranges)) = selection else { return Ok(numbered.collect()) };
    for last in ranges.iter().map(RangeInclusive::end) {
        ensure!(*last <= count, "there is no position {last}: they are numbered from 1 to {count}");
    }
    Ok(numbered.filter(|(number, _)| ranges.iter().any(|range| range.contains(number))).collect())
}

impl FromStr for Selection {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Selection, Self::Err> {
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (1 <= first && first <= last).then_some(first..=last)
        };
        let ranges = text.split(',').map(range).collect::<Option<_>>();
        ranges.map(Selection).ok_or("expected numbers from 1 and rising ranges, as in 1-10,12")
    }
}
