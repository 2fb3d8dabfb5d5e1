//! Dates as sources write them, as far as they leave no doubt.

use std::fmt::Write;

use chrono::{DateTime, Datelike, NaiveDate, Weekday};

/// A year, with its month and day where they are certain.
#[derive(Clone, Copy)]
pub(crate) struct Date {
    year: u32,
    month: Option<u32>,
    day: Option<u32>,
    /// The source says more than the year, but not clearly: `03/04/2024`, `2024, round 3`.
    pub(crate) is_unclear: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Year(u32),
    Number(u32),
    Month(u32),
    Other,
}

impl Date {
    /// Reads `2024-03-09`, `2024.03.??`, `20240309`, `9 March 2024`, `25/12/2024` or Unix seconds, before any time.
    pub(crate) fn read(text: &str) -> Option<Date> {
        use Part::{Month, Number, Year};
        let (date, time) = split_off_time(text.split('?').next()?);
        // `Sat Mar 9 20:15:00 2024` has its year after the time.
        let parts: Vec<Part> =
            parts(date).chain(parts(time).last().filter(|_| years(date).count() == 0)).collect();
        match parts[..] {
            [Year(year), Number(month) | Month(month), Number(day), ..]
            | [Number(day), Month(month), Year(year), ..]
            | [Month(month), Number(day), Year(year), ..] => Date::new(year, Some(month), Some(day)),
            [Number(one), Number(other), Year(year), ..] if one == other || one.max(other) > 12 => {
                Date::new(year, Some(one.min(other)), Some(one.max(other)))
            }
            [Year(year), Number(month) | Month(month)] | [Number(month) | Month(month), Year(year)] => {
                Date::new(year, Some(month), None)
            }
            [Year(year)] => Date::new(year, None, None),
            [Number(seconds @ 100_000_000..)] => {
                let moment = DateTime::from_timestamp(seconds.into(), 0)?;
                Date::new(moment.year() as u32, Some(moment.month()), Some(moment.day()))
            }
            [Number(digits @ 10_000_000..), ..] => {
                Date::new(digits / 10_000, Some(digits / 100 % 100), Some(digits % 100))
            }
            _ => {
                let year = years(date).next().filter(|_| years(date).count() == 1)?;
                Some(Date { is_unclear: true, ..Date::new(year, None, None)? })
            }
        }
    }

    /// Whether a line is a day, a month and a year, and says nothing else but a time.
    pub(crate) fn fills(line: &str) -> bool {
        let (date, time) = split_off_time(line);
        parts(date).count() == 3
            && parts(date).chain(parts(time)).all(|part| part != Part::Other)
            && Date::read(line).is_some()
    }

    fn new(year: u32, month: Option<u32>, day: Option<u32>) -> Option<Date> {
        let date = Date { year, month, day, is_unclear: false };
        let exists = NaiveDate::from_ymd_opt(year as i32, month.unwrap_or(1), day.unwrap_or(1)).is_some();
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

fn split_off_time(text: &str) -> (&str, &str) {
    text.split_once(':').map_or((text, ""), |(date, time)| (date.trim_end_matches(char::is_numeric), time))
}

fn parts(text: &str) -> impl Iterator<Item = Part> {
    let words = text.split(|c: char| !c.is_alphanumeric() || "年月日".contains(c));
    words.filter(|word| !matches!(*word, "" | "of") && word.parse::<Weekday>().is_err()).map(|word| {
        let digits =
            ["st", "nd", "rd", "th", "T"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word);
        match digits.parse() {
            Ok(year) if digits.len() == 4 => Part::Year(year),
            Ok(number) => Part::Number(number),
            Err(_) => word
                .parse()
                .map_or(Part::Other, |month: chrono::Month| Part::Month(month.number_from_month())),
        }
    })
}

fn years(text: &str) -> impl Iterator<Item = u32> {
    parts(text).filter_map(|part| if let Part::Year(year) = part { Some(year) } else { None })
}
