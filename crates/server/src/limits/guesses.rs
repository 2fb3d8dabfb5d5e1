//! Slows the guessing of room codes, without shutting an address out of the games that it already knows.

use std::{collections::HashMap, sync::Mutex, time::Instant};

use hashlink::LruCache;
use outflank_room::Code;

use super::rate::Rate;
use crate::{client::Client, error::ApiError, sync::lock};

/// Over all addresses; about 7 MB.
const REMEMBERED_CODES: usize = 100_000;

/// How a code is tried. Sockets have guesses of their own, because forgotten tabs keep trying theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    Request,
    Socket,
}

/// What a code leads to.
#[derive(Clone, Copy)]
pub(crate) enum Found {
    Nothing,
    /// Something that the client may reach without guessing.
    Theirs,
    Other,
}

pub(crate) struct Guesses {
    wrong: Rate<(Client, Way)>,
    /// Who has run out, and until when.
    spent_until: Mutex<HashMap<(Client, Way), Instant>>,
    /// The codes, right or wrong, that each address has been told about. Asking again teaches it nothing.
    known: Mutex<LruCache<(Client, Code), ()>>,
}

impl Guesses {
    pub(super) fn new(enabled: bool) -> Guesses {
        Guesses {
            wrong: Rate::new(enabled, "codes", 120, 30),
            spent_until: Mutex::default(),
            known: Mutex::new(LruCache::new(REMEMBERED_CODES)),
        }
    }

    pub(crate) fn knows(&self, client: Client, code: Code) -> bool {
        lock(&self.known).get(&(client, code)).is_some()
    }

    pub(crate) fn learn(&self, client: Client, code: Code) {
        lock(&self.known).insert((client, code), ());
    }

    /// Counts a code that is new to the client as a guess, or refuses it. `found` is asked only about such a code.
    pub(crate) fn check(
        &self,
        client: Client,
        way: Way,
        code: Code,
        found: impl FnOnce() -> Found,
    ) -> Result<(), ApiError> {
        if self.knows(client, code) {
            return Ok(());
        }
        match found() {
            Found::Theirs => {}
            Found::Other => self.may_guess(client, way)?,
            Found::Nothing => {
                self.may_guess(client, way)?;
                self.count_wrong(client, way)?;
            }
        }
        self.learn(client, code);
        Ok(())
    }

    /// Right guesses are refused too while a client has none left, or the answers would tell them apart.
    fn may_guess(&self, client: Client, way: Way) -> Result<(), ApiError> {
        let until = lock(&self.spent_until).get(&(client, way)).copied();
        let wait = until.and_then(|until| until.checked_duration_since(Instant::now()));
        wait.map_or(Ok(()), |wait| Err(self.wrong.refusal(wait)))
    }

    fn count_wrong(&self, client: Client, way: Way) -> Result<(), ApiError> {
        self.wrong.try_spend(&(client, way)).map_err(|wait| {
            lock(&self.spent_until).insert((client, way), Instant::now() + wait);
            self.wrong.refusal(wait)
        })
    }

    pub(super) fn tidy(&self) {
        self.wrong.tidy();
        lock(&self.spent_until).retain(|_, until| *until > Instant::now());
    }
}
