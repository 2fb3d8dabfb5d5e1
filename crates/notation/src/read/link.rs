//! Web addresses that carry a game in their query, as Outflank's own links do.

use std::borrow::Cow;

use super::{Fault, Parsed, board, moves::MoveList, split_line, values};
use crate::Record;

type Field<'a> = (Cow<'a, str>, Cow<'a, str>);

pub(super) fn begins(text: &str) -> bool {
    fields(split_line(text).0).is_some()
}

/// Reads the first line of `text`, if it holds such an address.
pub(super) fn parse(text: &str) -> Option<Parsed<'_>> {
    let (line, rest) = split_line(text);
    Some(Parsed { record: record(&fields(line)?).map_err(|fault| fault.moved_to(line)), rest })
}

/// The query of the line's address, if it has `moves` or a board in `start`.
fn fields(line: &str) -> Option<Vec<Field<'_>>> {
    let address = line.split_once("://")?.1.split([' ', '\t', '#', '"', ')', '>']).next()?;
    let fields: Vec<Field> = form_urlencoded::parse(address.split_once('?')?.1.as_bytes()).collect();
    let is_game = |(key, value): &Field| key == "moves" || (key == "start" && board::begins(value));
    fields.iter().any(is_game).then_some(fields)
}

fn record<'a>(fields: &'a [Field]) -> Result<Record, Fault<'a>> {
    let value = |name: &str| fields.iter().find(|(key, _)| key == name).map(|(_, value)| &**value);
    let start = value("start").filter(|start| !start.is_empty()).map(board::position);
    let mut list = MoveList::new(start.transpose().map_err(|cause| Fault::new("", cause))?);
    list.play_text(value("moves").unwrap_or_default())?;
    let record = &mut list.replay.record;
    record.prescribed_opening = value("prescribed").and_then(|moves| moves.parse().ok()).unwrap_or(0);
    for (key, value) in fields {
        values::describe(record, key, value);
    }
    Ok(list.replay.finish())
}
