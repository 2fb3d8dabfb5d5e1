//! Reads what a player pasted or dropped.

use outflank_notation::{Annotations, Reader, Record};
use outflank_words::{Language, Worded, phrase};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    details::Described,
    error::{Problem, StudyError},
    positions::GameMoves,
};

/// More than these would not fit a list on a page.
const MOST_GAMES: usize = 200;
const MOST_PROBLEMS: usize = 20;

/// What could be read.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Paste {
    /// The first 200 games.
    games: Vec<PastedGame>,
    /// Why records could not be read; the first 20.
    problems: Vec<String>,
    /// How many games were read.
    total: usize,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct PastedGame {
    #[serde(flatten)]
    game: GameMoves,
    #[serde(flatten)]
    described: Described,
    /// Where each variation ends: how many moves it shares with the game, then its own squares, as in `12c4b3`.
    lines: Vec<String>,
    /// Each a place as in `lines`, a colon and the text.
    comments: Vec<String>,
    /// What the reader had to assume.
    notices: Vec<String>,
}

impl PastedGame {
    fn of(record: &Record, language: Language) -> PastedGame {
        let Annotations { lines, comments, .. } = Annotations::of(record);
        let notices = record.notices.iter().take(MOST_PROBLEMS).map(|notice| language.say(notice)).collect();
        PastedGame {
            game: GameMoves::of(&record.game),
            described: Described::of(record, language),
            lines,
            comments,
            notices,
        }
    }
}

impl Paste {
    /// The games in a text or file of any known format, unless there is none.
    pub fn read(bytes: &[u8], language: Language) -> Result<Paste, StudyError> {
        let (mut games, mut problems, mut total) = (Vec::new(), Vec::new(), 0);
        for record in Reader::new(bytes) {
            total += usize::from(record.is_ok());
            match record {
                Ok(record) if games.len() < MOST_GAMES => games.push(PastedGame::of(&record, language)),
                Err(error) if problems.len() < MOST_PROBLEMS => problems.push(error),
                _ => {}
            }
        }
        if games.is_empty() {
            let message = match problems.first() {
                Some(cause) => phrase!("study-unreadable", cause = cause.phrase()),
                None => phrase!("study-nothing-pasted"),
            };
            return Err(Problem::Unreadable.because(message));
        }
        Ok(Paste { games, problems: problems.iter().map(|error| language.say(error)).collect(), total })
    }
}
