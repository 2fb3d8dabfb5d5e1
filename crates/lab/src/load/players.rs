//! Players who move at random, on a schedule.

use std::{
    iter::Sum,
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use futures_util::future::select_all;
use outflank_rules::{Color, Game, Square};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IteratorRandom};
use serde_json::{Value, json};
use tokio::time::sleep_until;

use super::{
    accounts::Account,
    client::{Api, Seat, Socket},
};

/// A place where one game follows another.
pub(super) struct Table {
    api: Arc<Api>,
    rng: SmallRng,
    against_bot: bool,
    /// If its games are rated.
    accounts: Option<[Account; 2]>,
    /// As far as the server has confirmed it.
    game: Game,
    /// Black, and White unless that is the bot.
    players: Vec<(Seat, Socket)>,
    tally: Tally,
}

#[derive(Default)]
pub(super) struct Tally {
    /// From when each move was due until the opponent had it, so that falling behind the schedule counts too.
    pub deliveries: Vec<Duration>,
    pub last_delivery: Option<Instant>,
    /// From the move before until the player had the bot's.
    pub bot_answers: Vec<Duration>,
    /// Each game's code and acknowledged moves.
    pub games: Vec<(String, String)>,
    pub rated_endings: i64,
    pub failures: Vec<anyhow::Error>,
}

impl Table {
    pub(super) async fn open(
        api: Arc<Api>,
        seed: u64,
        against_bot: bool,
        accounts: Option<[Account; 2]>,
    ) -> anyhow::Result<Table> {
        let rng = SmallRng::seed_from_u64(seed);
        let mut table = Table {
            api,
            rng,
            against_bot,
            accounts,
            game: Game::new(),
            players: Vec::new(),
            tally: Tally::default(),
        };
        // The first games are at every stage, as on a site that has been running for a while.
        // A rated one has had its first two moves, or it could be called off before the last table is ready.
        let least = if table.accounts.is_some() { 2 } else { 0 };
        for _ in 0..table.rng.random_range(least..58) {
            let square = table.choose()?;
            table.game.play(square)?;
            if table.game.outcome().is_some() {
                table.game.undo();
            }
        }
        while against_bot && table.game.to_move() != Some(Color::Black) {
            table.game.undo();
        }
        table.sit().await?;
        Ok(table)
    }

    /// People move once a `period`, whether or not the server keeps up.
    pub(super) async fn play(mut self, begin: Instant, period: Duration, end: Instant) -> Table {
        let mut due = if self.against_bot { begin } else { begin + period.mul_f64(self.rng.random()) };
        while due < end && Instant::now() < end + period {
            if let Err(failure) = self.take_turn(due).await {
                self.tally.failures.push(failure);
                break;
            }
            due = if self.against_bot { Instant::now() } else { due + period };
        }
        self
    }

    pub(super) fn into_tally(mut self) -> Tally {
        self.leave();
        self.tally
    }

    async fn take_turn(&mut self, due: Instant) -> anyhow::Result<()> {
        let sockets = select_all(self.players.iter_mut().map(|(_, socket)| Box::pin(socket.idle())));
        tokio::select! {
            () = sleep_until(due.into()) => {}
            (failure, ..) = sockets => return Err(failure),
        }
        if self.against_bot { self.move_against_bot().await } else { self.move_against_friend(due).await }?;
        if self.game.outcome().is_some() {
            self.tally.rated_endings += i64::from(self.accounts.is_some());
            self.leave();
            self.sit().await?;
        }
        Ok(())
    }

    async fn move_against_friend(&mut self, due: Instant) -> anyhow::Result<()> {
        let (square, number) = (self.choose()?, self.game.turns().len() + 1);
        let side = self.game.position().side();
        let [(_, own), (_, opponent)] = self.players.get_disjoint_mut([side.index(), (!side).index()])?;
        let delivery = async { opponent.wait_for_move(number).await.map(|moves| (moves, Instant::now())) };
        let (acknowledged, delivered) = tokio::join!(own.play(number, square), delivery);
        acknowledged?;
        self.game.play(square)?;
        let (moves, at) = delivered?;
        ensure!(
            moves == self.game.transcript(),
            "the opponent was sent {moves}, not {}",
            self.game.transcript()
        );
        self.tally.deliveries.push(at - due);
        self.tally.last_delivery = Some(at);
        Ok(())
    }

    async fn move_against_bot(&mut self) -> anyhow::Result<()> {
        let square = self.choose()?;
        let (_, socket) = &mut self.players[0];
        let mut asked = Instant::now();
        let moves = socket.play(self.game.turns().len() + 1, square).await?;
        self.game = Game::from_transcript(self.game.start(), &moves)?;
        while self.game.to_move() == Some(Color::White) {
            let moves = socket.wait_for_move(self.game.turns().len() + 1).await?;
            self.tally.bot_answers.push(mem::replace(&mut asked, Instant::now()).elapsed());
            self.game = Game::from_transcript(self.game.start(), &moves)?;
        }
        Ok(())
    }

    fn choose(&mut self) -> anyhow::Result<Square> {
        self.game.position().legal_moves().iter().choose(&mut self.rng).context("there is no move")
    }

    async fn sit(&mut self) -> anyhow::Result<()> {
        let seats = match &self.accounts {
            Some(accounts) => self.rated_seats(accounts).await?,
            None => self.casual_seats().await?,
        };
        for seat in seats {
            let socket = self.api.connect(&seat).await?;
            self.players.push((seat, socket));
        }
        Ok(())
    }

    /// A rated game cannot come with moves, so they are played.
    async fn rated_seats(&self, accounts: &[Account; 2]) -> anyhow::Result<Vec<Seat>> {
        let seats = self.api.sit_rated(accounts, &clock()).await?;
        for (number, turn) in (1..).zip(self.game.turns()) {
            self.api.play(&seats[turn.color.index()], number, turn.square).await?;
        }
        Ok(seats)
    }

    async fn casual_seats(&self) -> anyhow::Result<Vec<Seat>> {
        let request = json!({
            "opponent": if self.against_bot { "bot" } else { "friend" },
            "level": 10,
            "clock": clock(),
            "moves": self.game.transcript(),
        });
        let mut seats = vec![self.api.sit("", &request).await?];
        if !self.against_bot {
            seats.push(self.api.sit(&format!("/{}/join", seats[0].code), &json!({})).await?);
        }
        Ok(seats)
    }

    fn leave(&mut self) {
        let moves = mem::take(&mut self.game).transcript();
        self.tally.games.extend(self.players.drain(..).next().map(|(seat, _)| (seat.code, moves)));
    }
}

fn clock() -> Value {
    json!({ "initial": 10_800, "increment": 5 })
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), |mut sum, tally| {
            sum.deliveries.extend(tally.deliveries);
            sum.last_delivery = sum.last_delivery.max(tally.last_delivery);
            sum.bot_answers.extend(tally.bot_answers);
            sum.games.extend(tally.games);
            sum.rated_endings += tally.rated_endings;
            sum.failures.extend(tally.failures);
            sum
        })
    }
}
