//! A tournament as anybody with its code sees it.

use std::ops::Deref;

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use outflank_club::tournament::{
    Attendance, Entrant, Line, Outcome, Round, Settings, Standing, Stop, Table, Tournament,
};
use outflank_room::Code;
use outflank_rules::Color;
use serde::Serialize;
use utoipa::ToSchema;

use crate::time::now;

/// One version of a tournament. Its JSON is written once, however many viewers it has.
pub(super) struct Snapshot {
    pub code: Code,
    tournament: Tournament,
    /// Once it is finished.
    winner: Option<Standing>,
    json: String,
}

/// A tournament. Times are milliseconds since 1970.
#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
#[allow(clippy::struct_excessive_bools, reason = "they are fields of the API")]
pub(super) struct View<'a> {
    // Stands for the time, which is written for each answer.
    #[serde(flatten)]
    #[schema(value_type = ServerTime)]
    now: (),
    code: Code,
    /// How many events are stored.
    version: u32,
    name: &'a str,
    settings: &'a Settings,
    /// How many rounds it will have.
    planned_rounds: u32,
    /// Whether it is paired as a round robin, which a Swiss with few players is too.
    round_robin: bool,
    /// The constant that the tie-break uses.
    brightwell: u32,
    /// How many openings the organiser has given.
    openings: usize,
    /// Whether a visitor may join now.
    open: bool,
    finished: bool,
    /// When the next round starts by itself.
    #[schema(required)]
    next_round_at: Option<i64>,
    /// Whether it should have, but cannot be paired. Asking for that round tells why.
    stalled: bool,
    players: Vec<PlayerView<'a>>,
    rounds: Vec<RoundView<'a>>,
    /// Best first.
    standings: Vec<Standing>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ServerTime {
    /// The server's time.
    pub now: i64,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentPlayer)]
struct PlayerView<'a> {
    id: u32,
    name: &'a str,
    #[schema(required)]
    club: Option<&'a str>,
    bot: bool,
    attendance: Attendance,
}

/// A round's pairings and results.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentRound)]
pub(super) struct RoundView<'a> {
    round: u32,
    tables: Vec<TableView<'a>>,
    /// Who has it.
    #[schema(required)]
    bye: Option<u32>,
    /// Where its games begin, unless at the usual start.
    #[schema(required)]
    opening: Option<OpeningView<'a>>,
    /// False while an online round is only on show.
    started: bool,
    /// Once this is true, it cannot be paired again.
    begun: bool,
    /// Whether every table has its result.
    complete: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentOpening)]
struct OpeningView<'a> {
    #[serde(flatten)]
    line: &'a Line,
    /// The 64 cells after it.
    board: String,
    to_move: Color,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentTable)]
struct TableView<'a> {
    table: u32,
    black: u32,
    white: u32,
    /// The game's code, if it is played online.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    game: Option<Code>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    result: Option<ResultView>,
    /// The moves of a game over the board, if they are attached.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    transcript: Option<TranscriptView<'a>>,
}

/// `black` and `white` are the discs that each is given.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentResult)]
struct ResultView {
    black: u8,
    white: u8,
    /// Null in a draw, and if neither turned up.
    #[schema(required)]
    winner: Option<Color>,
    /// Null if the discs were counted.
    #[schema(required)]
    ending: Option<Stop>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentTranscript)]
struct TranscriptView<'a> {
    #[serde(flatten)]
    line: &'a Line,
    /// The result has been corrected since, to another count than these moves end in.
    differs: bool,
}

impl Snapshot {
    /// For a large field this takes too long for the async runtime.
    pub(super) fn new(code: Code, tournament: Tournament) -> Snapshot {
        let standings = tournament.standings();
        let winner = standings.first().filter(|_| tournament.is_finished()).cloned();
        let new = Snapshot { code, tournament, winner, json: String::new() };
        let rounds =
            (1..).zip(new.rounds()).map(|(number, round)| RoundView::of(number, round, new.settings()));
        let players = new.entrants().map(PlayerView::of).collect();
        let json = View { players, rounds: rounds.collect(), standings, ..new.outline() }.to_json();
        Snapshot { json, ..new }
    }

    pub(super) fn to_json(&self) -> String {
        with_time(&self.json)
    }

    pub(super) fn response(&self) -> Response {
        json_response(self.to_json())
    }

    /// Only what one player needs to find their board, which stays small however large the field is.
    pub(super) fn response_for(&self, player: u32) -> Response {
        let is_own = |table: &Table| [table.black, table.white].contains(&player);
        let last = self
            .rounds()
            .last()
            .map(|round| RoundView::with_tables(self.rounds().len() as u32, round, self.settings(), is_own));
        let view = View {
            players: self.entrant(player).map(PlayerView::of).into_iter().collect(),
            rounds: Vec::from_iter(last),
            standings: Vec::from_iter(self.winner.clone()),
            ..self.outline()
        };
        json_response(with_time(&view.to_json()))
    }

    /// The view without its lists.
    fn outline(&self) -> View<'_> {
        View {
            now: (),
            code: self.code,
            version: self.version(),
            name: &self.settings().name,
            settings: self.settings(),
            planned_rounds: self.planned_rounds(),
            round_robin: self.is_round_robin(),
            brightwell: self.brightwell(),
            openings: self.openings().len(),
            open: self.is_open(),
            finished: self.is_finished(),
            next_round_at: self.next_round_at(),
            stalled: self.is_stalled(),
            players: Vec::new(),
            rounds: Vec::new(),
            standings: Vec::new(),
        }
    }
}

impl View<'_> {
    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a view has text for keys")
    }
}

fn with_time(view: &str) -> String {
    format!("{{\"now\":{},{}", now(), &view[1..])
}

fn json_response(json: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], json).into_response()
}

impl Deref for Snapshot {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.tournament
    }
}

impl PlayerView<'_> {
    fn of(entrant: &Entrant) -> PlayerView<'_> {
        let Entrant { id, name, club, attendance, bot, .. } = entrant;
        PlayerView { id: *id, name, club: club.as_deref(), bot: bot.is_some(), attendance: *attendance }
    }
}

impl<'a> RoundView<'a> {
    pub(super) fn of(number: u32, round: &'a Round, settings: &Settings) -> RoundView<'a> {
        RoundView::with_tables(number, round, settings, |_| true)
    }

    fn with_tables(
        number: u32,
        round: &'a Round,
        settings: &Settings,
        shows: impl Fn(&Table) -> bool,
    ) -> RoundView<'a> {
        let tables = round.numbered().filter(|(_, table)| shows(table));
        let opening = round.opening.as_ref().map(|line| {
            let position = line.game().position();
            OpeningView { line, board: position.cells(), to_move: position.side() }
        });
        RoundView {
            round: number,
            tables: tables.map(|(number, table)| TableView::of(number, table, settings)).collect(),
            bye: round.bye,
            opening,
            started: round.started,
            begun: round.has_begun(),
            complete: round.is_complete(),
        }
    }
}

impl<'a> TableView<'a> {
    fn of(number: u32, table: &'a Table, settings: &Settings) -> TableView<'a> {
        let result = table.outcome.map(|outcome| ResultView {
            black: outcome.discs(Color::Black, settings),
            white: outcome.discs(Color::White, settings),
            winner: outcome.winner(),
            ending: if let Outcome::Stopped(stop, _) = outcome { Some(stop) } else { None },
        });
        let transcript = table.transcript.as_ref().filter(|_| table.game.is_none()).map(|line| {
            let counted = line.game().outcome().map(|end| Outcome::Counted(end.tournament_score()[0]));
            let differs = matches!(table.outcome, Some(Outcome::Counted(_))) && table.outcome != counted;
            TranscriptView { line, differs }
        });
        TableView {
            table: number,
            black: table.black,
            white: table.white,
            game: table.game,
            result,
            transcript,
        }
    }
}
