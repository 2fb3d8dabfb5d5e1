//! The federation's rating file.

use std::{collections::HashMap, fmt};

use chrono::{Datelike, NaiveDate};
use outflank_rules::Color;

use super::rating_form::RatingForm;
use crate::tournament::{
    entrant::{EntrantId, Listing},
    refusal::Refusal,
    state::Tournament,
};

/// Players who are new to the list are numbered from here, far above its own numbers.
const FIRST_NEW_NUMBER: u32 = 900_001;
/// The federation's limit for the part of the file's name after the date.
const MAX_FILE_NAME: usize = 30;

impl Tournament {
    /// The name and the text of the `.ELO` file. Byes, forfeits and games against bots are left out.
    pub fn rating_file(&self) -> Result<(String, String), Refusal> {
        let form = self.rating_form();
        let date = self.check_rating_form(&form)?;
        let words =
            form.header.name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let title = words.collect::<Vec<_>>().join("_");
        let name =
            format!("{:04}{:02}{:02}_{title:.MAX_FILE_NAME$}.ELO", date.year(), date.month(), date.day());
        Ok((name, fmt::from_fn(|f| self.write_rating_file(f, &form, date)).to_string()))
    }

    fn write_rating_file(
        &self,
        f: &mut fmt::Formatter<'_>,
        form: &RatingForm,
        date: NaiveDate,
    ) -> fmt::Result {
        let RatingForm { header, players, .. } = form;
        writeln!(f, "%%Tournament: {}\n%%Country: {}", header.name, header.country)?;
        writeln!(f, "%%Date: {:02}/{:02}/{:04}", date.day(), date.month(), date.year())?;
        writeln!(f, "%%Sender: {}\n", header.sender)?;

        let is_free = |number: &u32| players.iter().all(|row| row.listing.number != Some(*number));
        let mut free = (FIRST_NEW_NUMBER..).filter(is_free);
        let listed: HashMap<EntrantId, (u32, &Listing)> = (players.iter())
            .filter_map(|row| Some((row.id, (row.listing.number.or_else(|| free.next())?, &row.listing))))
            .collect();
        for line in self.standings() {
            let Some(&(number, listing)) = listed.get(&line.id) else { continue };
            let mark = if listing.number.is_none() { "+" } else { " " };
            let [surname, country] =
                [&listing.surname, &listing.country].map(|text| text.to_ascii_uppercase());
            write!(f, "%_% {mark}{number:>6}, {surname}, {}, {country}, ", listing.first_name)?;
            writeln!(f, "{:.1}, {}, {}", line.points, line.discs, listing.rating.unwrap_or(0))?;
        }

        for (number, round) in (1..).zip(&self.rounds) {
            writeln!(f, "\n%Round: {number}")?;
            for (table, outcome) in self.rated_games(round) {
                // The winner comes first, and the letter is their colour.
                let first = outcome.winner().unwrap_or(Color::Black);
                let [(one, own), (other, theirs)] = [first, !first]
                    .map(|color| (listed[&table.player(color)].0, outcome.discs(color, &self.settings)));
                let sign = if outcome.winner().is_none() { '=' } else { '>' };
                let letter = if first == Color::Black { 'B' } else { 'W' };
                writeln!(f, "{one:>6} ({own:02}){sign}({theirs:02}) {other:>6} {letter}")?;
            }
        }
        Ok(())
    }
}
