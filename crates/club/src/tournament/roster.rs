//! A list of players as organisers type or paste it: a name on each line, or a table with a row of headings.

use std::iter;

use outflank_words::phrase;
use unicode_normalization::UnicodeNormalization;

use super::{
    entrant::Listing,
    limits::{MAX_ENTRANTS, MAX_NAME},
    name,
    refusal::{Problem, Refusal},
};

/// A table may have a title and a date above its headings.
const HEADINGS_WITHIN: usize = 6;
const SEPARATORS: [u8; 3] = *b"\t;,";

#[derive(Debug, Default)]
pub(super) struct Row {
    pub line: u64,
    pub name: String,
    pub club: String,
    pub listing: Listing,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    FirstName,
    Surname,
    Club,
    Country,
    Number,
    Rating,
}

type Cells = (u64, Vec<String>);

pub(super) fn read(text: &str) -> Result<Vec<Row>, Refusal> {
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['、', '，'], ",");
    let tables = SEPARATORS.map(|separator| cells(&text, separator));
    let headed = tables.iter().filter_map(|table| Some((headings(table)?, table)));
    let rows = match headed.max_by_key(|((_, columns), _)| columns.iter().flatten().count()) {
        Some(((index, columns), table)) => {
            let is_sum = |cell: &String| matches!(name::key(cell).as_str(), "total" | "合計");
            let is_player =
                |(_, cells): &&Cells| *cells != table[index].1 && !cells.first().is_some_and(is_sum);
            let body = table[index + 1..].iter().filter(is_player);
            body.map(|cells| row_of(cells, &columns)).collect::<Result<_, _>>()?
        }
        None => plain_list(&text, &tables)?,
    };
    Problem::Invalid.when(rows.is_empty(), || phrase!("tournament-no-name"))?;
    Problem::Full.when(rows.len() > MAX_ENTRANTS, || phrase!("tournament-full", most = MAX_ENTRANTS))?;
    Ok(rows)
}

/// The rows that are not blank, each with its line.
fn cells(text: &str, separator: u8) -> Vec<Cells> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let rows = records(text).filter(|(_, record)| is_data(record)).filter_map(|(line, record)| {
        let cells = builder.from_reader(record.as_bytes()).into_records().next()?.ok()?;
        Some((line, cells.iter().map(|cell| cell.trim().to_owned()).collect::<Vec<_>>()))
    });
    rows.filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty())).take(2 * MAX_ENTRANTS).collect()
}

/// A quoted cell may run over lines, but a stray quotation mark must not swallow the players below it.
fn records(text: &str) -> impl Iterator<Item = (u64, String)> {
    let is_open = |text: &str| text.matches('"').count() % 2 == 1;
    let (are_paired, mut lines) = (!is_open(text), (1..).zip(text.lines()));
    iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let mut record = first.to_owned();
        if are_paired && is_open(first) {
            for (_, line) in lines.by_ref() {
                record.extend([" ", line]);
                if is_open(line) {
                    break;
                }
            }
        }
        Some((number, record))
    })
}

/// Not a blank line, a rule or the fence around a block in a chat.
fn is_data(record: &str) -> bool {
    !record.starts_with("```") && !record.chars().all(|c| c.is_whitespace() || matches!(c, '-' | '=' | '_'))
}

/// A whole number as spreadsheets write it, such as 1850, 1,850 or 1850.0.
fn whole_number(text: &str) -> Option<u32> {
    let text: String = text.nfkc().collect();
    let text = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(&text);
    let groups: Vec<_> = text.split([',', '.', ' ', '\'']).collect();
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}

/// Which row names the columns, and what each holds.
fn headings(table: &[Cells]) -> Option<(usize, Vec<Option<Column>>)> {
    table.iter().take(HEADINGS_WITHIN).enumerate().find_map(|(index, (_, cells))| {
        let mut columns: Vec<_> = cells.iter().map(|cell| column(cell)).collect();
        // Beside a first name, "Name" is the surname.
        if columns.contains(&Some(Column::FirstName)) && !columns.contains(&Some(Column::Surname)) {
            for column in columns.iter_mut().filter(|column| **column == Some(Column::Name)) {
                *column = Some(Column::Surname);
            }
        }
        let names = [Column::Name, Column::FirstName, Column::Surname];
        // One such word further down a plain list is somebody's name.
        let is_heading = index == 0 || cells.len() > 1;
        (is_heading && columns.iter().flatten().any(|column| names.contains(column)))
            .then_some((index, columns))
    })
}

fn column(heading: &str) -> Option<Column> {
    Some(match name::key(heading).replace(['_', '-', '.', ':'], "").as_str() {
        "name" | "names" | "fullname" | "player" | "players" | "playername" | "nom" | "joueur"
        | "joueurs" | "名前" | "氏名" | "選手" => Column::Name,
        "firstname" | "first" | "givenname" | "forename" | "prénom" | "prenom" | "名" => Column::FirstName,
        "surname" | "lastname" | "last" | "familyname" | "nomdefamille" | "姓" => Column::Surname,
        "club" | "team" | "school" | "class" | "équipe" | "classe" | "所属" | "クラブ" => Column::Club,
        "country" | "federation" | "nation" | "pays" | "国" => Column::Country,
        "wof" | "wofid" | "wofnumber" | "federationid" => Column::Number,
        "rating" | "elo" | "classement" | "レーティング" => Column::Rating,
        _ => return None,
    })
}

fn row_of((line, cells): &Cells, columns: &[Option<Column>]) -> Result<Row, Refusal> {
    Problem::Invalid.when(cells.iter().skip(columns.len()).any(|cell| !cell.is_empty()), || {
        phrase!("tournament-roster-extra-cell", line = line)
    })?;
    let cell = |wanted| {
        let index = columns.iter().position(|&column| column == Some(wanted));
        index.and_then(|index| cells.get(index)).map_or("", String::as_str)
    };
    let whole = |column| match cell(column) {
        "" | "-" | "?" | "n/a" | "N/A" => Ok(None),
        text => whole_number(text).map(Some).ok_or_else(|| {
            let text: String = text.chars().take(MAX_NAME).collect();
            Problem::Invalid.because(phrase!("tournament-roster-number", line = line, text = text))
        }),
    };
    let (first_name, surname) = (cell(Column::FirstName), cell(Column::Surname));
    let named = item(*line, cell(Column::Name));
    let country =
        Some(cell(Column::Country)).filter(|cell| !cell.is_empty()).unwrap_or(&named.listing.country);
    let name = match named.name.as_str() {
        // Japanese names have the family name first.
        "" if surname.starts_with(|c| ('\u{3040}'..='\u{9fff}').contains(&c)) => {
            format!("{surname} {first_name}")
        }
        "" => format!("{first_name} {surname}"),
        name => name.to_owned(),
    };
    let club = Some(cell(Column::Club)).filter(|club| !club.is_empty()).unwrap_or(country).to_owned();
    let kept = |text| name::tidy(text, MAX_NAME).map(Option::unwrap_or_default);
    let listing = Listing {
        number: whole(Column::Number)?.or(named.listing.number),
        surname: kept(surname)?,
        first_name: kept(first_name)?,
        country: kept(country)?,
        rating: whole(Column::Rating)?,
    };
    Ok(Row { line: *line, name, club, listing })
}

/// Without headings, a second column could be a surname or a club, so it is asked about.
fn plain_list(
    text: &str,
    [by_tabs, by_semicolons, by_commas]: &[Vec<Cells>; 3],
) -> Result<Vec<Row>, Refusal> {
    let filled = |cells: &[String]| -> Vec<String> {
        let is_place = |index, cell: &str| index == 0 && cells.len() > 1 && cell.parse::<u16>().is_ok();
        let kept =
            cells.iter().enumerate().filter(|(index, cell)| !cell.is_empty() && !is_place(*index, cell));
        kept.map(|(_, cell)| cell.clone()).collect()
    };
    let is_heading = |cells: &[String]| cells.len() > 1 && cells.iter().all(|cell| column(cell).is_some());
    if let Some((line, _)) = by_commas.first().filter(|(_, cells)| is_heading(cells)) {
        return Err(Problem::Invalid.because(phrase!("tournament-roster-columns", line = line)));
    }
    for (table, fewest) in [(by_tabs, 2), (by_semicolons, 2), (by_commas, 3)] {
        // One comma is part of a name, as in "Smith, Ann".
        if let Some((line, cells)) = table.iter().find(|(_, cells)| filled(cells).len() >= fewest) {
            Problem::Invalid.when(table.len() > 1 || text.contains('\t'), || {
                phrase!("tournament-roster-columns", line = line)
            })?;
            return Ok(filled(cells).iter().map(|name| item(*line, name)).collect());
        }
    }
    if let [(_, cells)] = &by_commas[..]
        && let [one, other] = &filled(cells)[..]
    {
        let [one, other] = [one, other].map(|part| part.chars().take(MAX_NAME).collect::<String>());
        return Err(Problem::Invalid.because(phrase!("tournament-roster-comma", one = one, other = other)));
    }
    let table = if text.contains(';') { by_semicolons } else { by_tabs };
    let names = table.iter().filter_map(|(line, cells)| Some((*line, filled(cells).pop()?)));
    let rows = names.map(|(line, name)| item(line, name.trim_matches([',', ' '])));
    Ok(rows.filter(|row| !row.name.is_empty()).collect())
}

/// One player, however a list names them.
fn item(line: u64, text: &str) -> Row {
    let name = iter::successors(Some(text), |text| after_marker(text)).last().unwrap_or(text);
    listed(line, name).unwrap_or_else(|| Row { line, name: name.to_owned(), ..Row::default() })
}

/// A line of the federation's list of players, such as `1234 TASTET Marc {FRA}`. Of two numbers, the first is a place.
fn listed(line: u64, item: &str) -> Option<Row> {
    let (rest, country) = item.strip_suffix('}')?.split_once('{')?;
    let is_country = country.len() <= 3 && country.bytes().all(|c| c.is_ascii_alphabetic());
    let words: Vec<_> = rest.split_whitespace().collect();
    let (numbers, name) = words.split_at(words.iter().position(|word| word.parse::<u32>().is_err())?);
    let number = numbers.last().and_then(|number| number.parse().ok());
    let listing = Listing { number, country: country.to_owned(), ..Listing::default() };
    is_country.then(|| Row { line, name: name.join(" "), club: country.to_owned(), listing })
}

/// What follows the number or the bullet of a list's item, if it has one.
fn after_marker(item: &str) -> Option<&str> {
    let after_digits = item.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < item.len() {
        after_digits
            .strip_prefix(['.', ')', ','])
            .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    } else {
        let after_dash = item.strip_prefix(['-', '–', '—', '*']);
        item.strip_prefix(['•', '・']).or(after_dash.filter(|rest| rest.starts_with(char::is_whitespace)))
    };
    rest.map(str::trim_start).filter(|rest| !rest.is_empty())
}
