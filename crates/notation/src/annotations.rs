use outflank_rules::{NodeId, Transcript};
use serde::Serialize;

use crate::record::Record;

/// A record's variations and comments, as the fields of a link that [`read_query`](crate::read_query) reads.
///
/// A *place* is the number of moves that a position shares with the main line, then its own squares: `12`, `12c4b3`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Annotations {
    /// The values of `line`: the place where each variation ends.
    pub lines: Vec<String>,
    /// The values of `comment`: a place, a colon and the text.
    pub comments: Vec<String>,
}

impl Annotations {
    /// Lists a record's variations and comments, in the order of its tree.
    pub fn of(record: &Record) -> Annotations {
        let Some(tree) = record.annotated() else { return Annotations::default() };
        let place = |node: NodeId| {
            let game = tree.game_to(node);
            let shared =
                game.squares().zip(record.game.squares()).take_while(|(own, main)| own == main).count();
            format!("{shared}{}", game.squares().skip(shared).collect::<Transcript>())
        };
        let commented = |node| Some(format!("{1}:{0}", tree[node].comment()?, place(node)));
        Annotations {
            lines: tree.nodes().filter(|&node| tree[node].children().is_empty()).skip(1).map(place).collect(),
            comments: tree.nodes().filter_map(commented).collect(),
        }
    }
}
