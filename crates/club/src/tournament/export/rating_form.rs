//! What the federation's rating file needs beyond the results, and asking for it.

use std::collections::{BTreeSet, HashMap};

use chrono::{DateTime, NaiveDate};
use outflank_words::phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::spelling::{surname_and_first_name, unaccented};
use crate::tournament::{
    entrant::{Entrant, EntrantId, Listing},
    event::{Change, Event},
    limits::{MAX_NAME, MAX_TITLE},
    name,
    outcome::Outcome,
    refusal::{Problem, Refusal, some_of},
    round::{Round, Table},
    settings::RatingHeader,
    state::Tournament,
};

/// The details of the rating file, as far as they are known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RatingForm {
    /// Its first four lines.
    pub header: RatingHeader,
    /// Those who have played another person.
    pub players: Vec<RatingRow>,
    /// When round 1 was paired, in milliseconds since 1970, while the header's date is only that moment's day in UTC.
    #[serde(default)]
    pub began_at: Option<i64>,
}

/// One player of the rating file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RatingRow {
    /// Their number in the tournament.
    #[schema(value_type = u32)]
    pub id: EntrantId,
    /// How the federation knows them.
    pub listing: Listing,
    /// Whether accents were left out of the name. The file is refused until the organiser has sent a spelling.
    #[serde(default)]
    pub respelled: bool,
}

impl Tournament {
    /// What is known for the rating file. A name whose surname is unclear is left empty.
    pub fn rating_form(&self) -> RatingForm {
        let mut header = self.header.clone();
        if header.name.is_empty() {
            header.name = unaccented(&self.settings.name);
        }
        let began_at = header.date.is_empty().then_some(self.began_at);
        if let Some(at) = began_at {
            header.date = DateTime::from_timestamp_millis(at).unwrap_or_default().date_naive().to_string();
        }
        let games = self.rounds.iter().flat_map(|round| self.rated_games(round));
        let ids: BTreeSet<_> = games.flat_map(|(table, _)| [table.black, table.white]).collect();
        let rated = self.entrants().filter(|entrant| ids.contains(&entrant.id));
        RatingForm { header, players: rated.map(known).collect(), began_at }
    }

    /// Keeps the details of the rating file, whole or not.
    pub fn fill_rating_form(&self, form: &RatingForm) -> Result<Option<Event>, Refusal> {
        let tidy = |text: &String, most| name::tidy(text, most).map(Option::unwrap_or_default);
        let RatingHeader { name, country, date, sender } = &form.header;
        let [name, country, date, sender] = [name, country, date, sender].map(|text| tidy(text, MAX_TITLE));
        let header = RatingHeader { name: name?, country: country?, date: date?, sender: sender? };
        let mut listings = Vec::new();
        for RatingRow { id, listing, .. } in &form.players {
            let listing = Listing {
                surname: tidy(&listing.surname, MAX_NAME)?,
                first_name: tidy(&listing.first_name, MAX_NAME)?,
                country: tidy(&listing.country, MAX_NAME)?,
                ..*listing
            };
            if listing != self.entrant(*id)?.listing {
                listings.push((*id, listing));
            }
        }
        Ok((header != self.header || !listings.is_empty())
            .then_some(Event(Change::Listed { header, listings })))
    }

    /// The games that the federation counts: played, and between people.
    pub(super) fn rated_games<'a>(&self, round: &'a Round) -> impl Iterator<Item = (&'a Table, Outcome)> {
        let is_person = |id| self.entrant(id).is_ok_and(|entrant| entrant.bot.is_none());
        let tables =
            round.tables.iter().filter(move |table| is_person(table.black) && is_person(table.white));
        tables.filter_map(|table| Some((table, table.outcome.filter(|outcome| outcome.was_played())?)))
    }

    /// The tournament's first day, if the form has all that the file needs.
    pub(super) fn check_rating_form(&self, form: &RatingForm) -> Result<NaiveDate, Refusal> {
        let RatingForm { header, players, .. } = form;
        Problem::NotNow.when(players.is_empty(), || phrase!("tournament-rating-no-games"))?;
        let lacking = |is_complete: fn(&RatingRow) -> bool| -> Vec<String> {
            players.iter().filter(|row| !is_complete(row)).map(|row| self.name_of(row.id)).collect()
        };
        let unnamed = lacking(|RatingRow { listing, respelled, .. }| {
            !respelled && !listing.surname.is_empty() && fits(&listing.surname) && fits(&listing.first_name)
        });
        Problem::DetailsMissing
            .when(!unnamed.is_empty(), || phrase!("tournament-rating-names", names = some_of(unnamed)))?;
        let stateless = lacking(|RatingRow { listing, .. }| {
            listing.country.len() == 3 && listing.country.bytes().all(|c| c.is_ascii_alphabetic())
        });
        Problem::DetailsMissing.when(!stateless.is_empty(), || {
            phrase!("tournament-rating-countries", names = some_of(stateless))
        })?;
        let mut numbers = HashMap::new();
        for (id, number) in players.iter().filter_map(|row| Some((row.id, row.listing.number?))) {
            if let Some(first) = numbers.insert(number, id) {
                let names = some_of([first, id].map(|id| self.name_of(id)));
                return Err(
                    Problem::DetailsMissing.because(phrase!("tournament-rating-same-number", names = names))
                );
            }
        }
        for (field, text) in
            [("name", &header.name), ("country", &header.country), ("sender", &header.sender)]
        {
            let needed = || phrase!("tournament-rating-header", field = field);
            Problem::DetailsMissing.when(text.is_empty(), needed)?;
            Problem::DetailsMissing
                .when(!text.is_ascii(), || needed().then(&phrase!("tournament-rating-unaccented")))?;
        }
        let date = header.date.parse().ok().filter(|_| header.date.len() == "YYYY-MM-DD".len());
        date.ok_or_else(|| Problem::DetailsMissing.because(phrase!("tournament-rating-date")))
    }
}

/// Commas separate the fields of a player's line.
fn fits(text: &str) -> bool {
    text.is_ascii() && !text.contains(',')
}

/// A player's listing, with what their name tells until the organiser gives a surname.
fn known(entrant: &Entrant) -> RatingRow {
    let Entrant { id, name, listing, .. } = entrant;
    let given = (!listing.surname.is_empty()).then_some([&*listing.surname, &*listing.first_name]);
    let written = given.or_else(|| surname_and_first_name(name)).unwrap_or(["", &listing.first_name]);
    let [surname, first_name] = written.map(unaccented);
    let respelled = written != [surname.as_str(), first_name.as_str()];
    RatingRow { id: *id, listing: Listing { surname, first_name, ..listing.clone() }, respelled }
}
