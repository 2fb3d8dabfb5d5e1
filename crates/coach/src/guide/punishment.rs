//! The judge's assessments of the exercises, made ahead of time so that serving a lesson takes no search.

use std::collections::BTreeMap;

use outflank_engine::Kind;
use outflank_rules::{Position, Square};
use serde::{Deserialize, Serialize};

use super::block;
use crate::{Assessment, Choice, Discs};

/// For each position of the exercises, every legal move's value and line, best first: `+2.5 estimate d3 e2 b3`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Punishments(BTreeMap<String, Vec<String>>);

impl Punishments {
    pub(super) fn of(assessments: impl Iterator<Item = Assessment>) -> Punishments {
        let written = |choice: &Choice| {
            let line: Vec<_> = choice.line.iter().map(Square::to_string).collect();
            format!("{} {} {}", choice.score, choice.kind, line.join(" "))
        };
        let entry =
            |found: Assessment| (found.position().to_string(), found.choices().iter().map(written).collect());
        Punishments(assessments.map(entry).collect())
    }

    /// `None` if the file is out of date.
    pub(super) fn assessment(&self, position: Position) -> Option<Assessment> {
        let mut choices: Vec<Choice> = Vec::new();
        for text in self.0.get(&position.to_string())? {
            let mut words = text.splitn(3, ' ');
            let score = Discs::nearest(words.next()?.parse().ok()?);
            let kind: Kind = serde_json::from_value(words.next()?.into()).ok()?;
            let line = block::squares(words.next()?).ok()?;
            let loss = choices.first().map_or(0, |best| score.short_of(best.score));
            choices.push(Choice { square: line[0], score, kind, loss, line });
        }
        Assessment::restored(position, choices)
    }
}
