//! Dates as sources write them, as far as they leave no doubt.

use std::fmt::Write;

use chrono::{DateTime, Datelike, Month, NaiveDate};

/// A year, with its month and day where they are certain.
#[derive(Clone, Copy)]
pub(crate) struct Date {
    year: u32,
    month: Option<u32>,
    day: Option<u32>,
    /// The source has a day and a month, but either could be the other.
    pub(crate) is_ambiguous: bool,
}

impl Date {
    /// Reads `2024-03-09`, `2024.03.??`, `20240309`, `9 March 2024`, `25/12/2024` or Unix seconds, before any time.
    pub(crate) fn read(text: &str) -> Option<Date> {
        let mut numbers =
            text.split(|c: char| !c.is_ascii_digit() && c != '?').filter(|part| !part.is_empty());
        let words = text.split(|c: char| !c.is_alphabetic());
        let named =
            words.filter_map(|word| word.parse::<Month>().ok()).map(|month| month.number_from_month()).next();
        let number = |part: Option<&str>| part.and_then(|part| part.parse::<u32>().ok());
        let is_year = |part: &str| part.len() == 4;
        let first = numbers.next()?;
        if named.is_some() {
            let mut all =
                text.split(|c: char| !c.is_ascii_digit() && c != ':').filter(|part| !part.is_empty());
            let day = all.clone().find(|part| part.len() <= 2 && *part != ":");
            return Date::new(
                number(all.find(|part| is_year(part) && !part.contains(':')))?,
                named,
                number(day),
            );
        }
        let (second, third) = (numbers.next(), numbers.next());
        match first.len() {
            4 => Date::new(number(Some(first))?, number(second), number(third)),
            8 => Date::new(number(first.get(..4))?, number(first.get(4..6)), number(first.get(6..))),
            9 | 10 => {
                let moment = DateTime::from_timestamp(first.parse().ok()?, 0)?;
                Date::new(moment.year() as u32, Some(moment.month()), Some(moment.day()))
            }
            _ if second.is_some_and(is_year) => Date::new(number(second)?, number(Some(first)), None),
            _ => {
                let year = number(third.filter(|part| is_year(part)))?;
                let (one, other) = (number(Some(first))?, number(second)?);
                if one == other || one.max(other) > 12 {
                    Date::new(year, Some(one.min(other)), Some(one.max(other)))
                } else {
                    Some(Date { is_ambiguous: true, ..Date::new(year, None, None)? })
                }
            }
        }
    }

    fn new(year: u32, month: Option<u32>, day: Option<u32>) -> Option<Date> {
        let date = Date { year, month, day: month.and(day), is_ambiguous: false };
        let exists =
            NaiveDate::from_ymd_opt(year as i32, month.unwrap_or(1), date.day.unwrap_or(1)).is_some();
        (exists && (1800..2200).contains(&year)).then_some(date)
    }

    /// `2024.03.??`.
    pub(crate) fn in_pgn(self) -> String {
        let part = |part: Option<u32>| part.map_or_else(|| "??".into(), |number| format!("{number:02}"));
        format!("{}.{}.{}", self.year, part(self.month), part(self.day))
    }

    /// `2024-03`.
    pub(crate) fn in_sgf(self) -> String {
        [self.month, self.day].into_iter().flatten().fold(self.year.to_string(), |mut text, part| {
            let _ = write!(text, "-{part:02}");
            text
        })
    }
}
