//! A Swiss round: the perfect matching of least total cost.

use std::{cmp::Reverse, collections::HashSet};

use integer_blossom::min_weight_perfect_matching;
use outflank_words::{Phrase, phrase};
use rand::{Rng, seq::SliceRandom};

use super::{
    cost::{Candidate, Cost, bye_cost, game_cost},
    history::histories,
};
use crate::tournament::{
    entrant::EntrantId,
    name,
    refusal::{Problem, Refusal, some_of},
    round::{Round, Table},
    state::Tournament,
};

/// More than any whole round of legal pairs, so a matching has such a pair only if every matching has.
const FORBIDDEN: Cost = 1 << 44;

/// What the organiser has decided.
#[derive(Default)]
pub(in crate::tournament) struct Forced {
    /// Black and White.
    pub pairs: Vec<[EntrantId; 2]>,
    pub bye: Option<EntrantId>,
}

impl Forced {
    fn players(&self) -> impl Iterator<Item = EntrantId> {
        self.pairs.iter().flatten().copied().chain(self.bye)
    }

    pub(in crate::tournament) fn is_empty(&self) -> bool {
        self.players().next().is_none()
    }
}

/// The tables, leaders first, and the bye of the round after `earlier`.
pub(in crate::tournament) fn swiss(
    tournament: &Tournament,
    earlier: &[Round],
    forced: &Forced,
    rng: &mut impl Rng,
) -> Result<(Vec<Table>, Option<EntrantId>), Refusal> {
    let (round, histories) = (earlier.len() as u32 + 1, histories(earlier));
    let present = tournament.present().map(|entrant| Candidate {
        id: entrant.id,
        club: entrant.club.as_deref().map(name::key),
        country: Some(name::key(&entrant.listing.country)).filter(|country| !country.is_empty()),
        history: histories.get(&entrant.id).cloned().unwrap_or_default(),
    });
    let mut field: Vec<Candidate> = present.collect();
    check_forced(tournament, &field, forced, round)?;
    field.retain(|candidate| forced.players().all(|id| id != candidate.id));
    // The order settles ties, so all that the costs leave open is drawn by lot.
    field.shuffle(rng);

    let mut tables: Vec<Table> =
        forced.pairs.iter().map(|&[black, white]| Table::new(black, white)).collect();
    let (mut bye, mut stuck) = (forced.bye, Vec::new());
    for (index, mate) in cheapest_matching(&field, round).into_iter().enumerate() {
        match (field.get(index).filter(|_| index < mate), field.get(mate)) {
            (None, _) => {}
            (Some(one), None) if one.history.had_bye => stuck.push(one.id),
            (Some(one), None) => bye = Some(one.id),
            (Some(one), Some(other)) => match cheaper_colors(one, other, round) {
                Some((_, black, white)) => tables.push(Table::new(black, white)),
                None => stuck.extend([one.id, other.id]),
            },
        }
    }
    Problem::NoPairing.when(!stuck.is_empty(), || why_stuck(tournament, &field, &stuck, forced))?;
    let score = |id| histories.get(&id).map_or(0, |history| history.half_points);
    tables.sort_by_key(|table| {
        let (black, white) = (score(table.black), score(table.white));
        Reverse((black.max(white), black + white))
    });
    Ok((tables, bye))
}

/// These two the better way round, unless they have met with both colours.
pub(in crate::tournament) fn table_for(
    mut players: [EntrantId; 2],
    earlier: &[Round],
    rng: &mut impl Rng,
) -> Option<Table> {
    players.shuffle(rng);
    let mut histories = histories(earlier);
    let [one, other] = players.map(|id| Candidate {
        id,
        club: None,
        country: None,
        history: histories.remove(&id).unwrap_or_default(),
    });
    let (_, black, white) = cheaper_colors(&one, &other, earlier.len() as u32 + 1)?;
    Some(Table::new(black, white))
}

/// Each player's partner. In an odd field, the index after the last player is the bye.
fn cheapest_matching(field: &[Candidate], round: u32) -> Vec<usize> {
    let size = field.len().next_multiple_of(2);
    let mut costs = vec![0; size * size];
    for (row, one) in field.iter().enumerate() {
        for column in row + 1..size {
            let cost = match field.get(column) {
                Some(other) => cheaper_colors(one, other, round).map(|(cost, ..)| cost),
                None => bye_cost(&one.history, round),
            };
            costs[row * size + column] = cost.unwrap_or(FORBIDDEN);
        }
    }
    min_weight_perfect_matching(&costs, size)
}

/// The cost, Black and White of the better way round.
fn cheaper_colors(one: &Candidate, other: &Candidate, round: u32) -> Option<(Cost, EntrantId, EntrantId)> {
    let ways = [(one, other), (other, one)].into_iter();
    let legal = ways.filter_map(|(black, white)| Some((game_cost(black, white, round)?, black.id, white.id)));
    legal.min_by_key(|&(cost, ..)| cost)
}

fn check_forced(
    tournament: &Tournament,
    field: &[Candidate],
    forced: &Forced,
    round: u32,
) -> Result<(), Refusal> {
    let mut seen = HashSet::new();
    let mut candidate = |id| {
        let name = &tournament.entrant(id)?.name;
        Problem::Invalid.when(!seen.insert(id), || phrase!("tournament-forced-twice", name = name))?;
        let found = field.iter().find(|candidate| candidate.id == id);
        found.ok_or_else(|| Problem::Invalid.because(phrase!("tournament-forced-absent", name = name)))
    };
    for &[black, white] in &forced.pairs {
        Problem::NoPairing.when(game_cost(candidate(black)?, candidate(white)?, round).is_none(), || {
            phrase!(
                "tournament-forced-again",
                black = tournament.name_of(black),
                white = tournament.name_of(white)
            )
        })?;
    }
    if let Some(id) = forced.bye {
        Problem::NoPairing.when(candidate(id)?.history.had_bye, || {
            phrase!("tournament-forced-second-bye", name = tournament.name_of(id))
        })?;
        Problem::Invalid.when(field.len().is_multiple_of(2), || phrase!("tournament-forced-bye-even"))?;
    }
    Ok(())
}

fn why_stuck(tournament: &Tournament, field: &[Candidate], stuck: &[EntrantId], forced: &Forced) -> Phrase {
    let needs_bye = !field.len().is_multiple_of(2);
    let why = if needs_bye && field.iter().all(|candidate| candidate.history.had_bye) {
        phrase!("tournament-stuck-byes")
    } else {
        phrase!("tournament-stuck-players", names = some_of(stuck.iter().map(|&id| tournament.name_of(id))))
    };
    why.then(&phrase!("tournament-stuck-advice", forced = !forced.is_empty()))
}
