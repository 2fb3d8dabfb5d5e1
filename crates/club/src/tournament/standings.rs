//! The order of the players: points, the Brightwell quotient, discs, and then lot.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use outflank_rules::Color;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    entrant::{Attendance, EntrantId},
    round::Round,
    state::Tournament,
};

/// In the quotient, a round without a real game counts as a draw with oneself.
const NEUTRAL_DISCS: u32 = 32;

/// One line of the standings.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = TournamentStanding)]
#[non_exhaustive]
pub struct Standing {
    /// The player's number.
    #[schema(value_type = u32)]
    pub id: EntrantId,
    /// Their name.
    pub name: String,
    /// 1 for a win or a bye, and a half for a draw.
    pub points: f64,
    /// The sum of their discs.
    pub discs: u32,
    /// The Brightwell quotient.
    pub tiebreak: f64,
}

#[derive(Default)]
struct Tally {
    half_points: u32,
    discs: u32,
    /// The opponent and one's own discs, in each game that was played.
    games: Vec<(EntrantId, u32)>,
    open_games: usize,
}

impl Tournament {
    /// Best first. A game counts once it has a result, and a bye once its round has started.
    pub fn standings(&self) -> Vec<Standing> {
        let rounds: Vec<&Round> = self.rounds.iter().filter(|round| round.started).collect();
        let (tallies, constant) = (self.tallies(&rounds), self.brightwell());
        let gone = rounds.last().map(|last| self.gone_before(last)).unwrap_or_default();
        // In half-points, so that all stays whole.
        let worth = |discs: u32, opponent: &Tally| 2 * discs + constant * opponent.half_points;
        let quotient = |own: &Tally| {
            let real = own.games.iter().filter(|(opponent, _)| !gone.contains(opponent));
            let neutral = (rounds.len() - own.open_games - real.clone().count()) as u32;
            real.map(|(opponent, discs)| worth(*discs, &tallies[opponent])).sum::<u32>()
                + neutral * worth(NEUTRAL_DISCS, own)
        };
        let listed = self.entrants().filter(|entrant| entrant.attendance != Attendance::Expected);
        let mut lines: Vec<_> =
            listed.map(|entrant| (entrant, &tallies[&entrant.id], quotient(&tallies[&entrant.id]))).collect();
        lines.sort_by_key(|&(entrant, own, quotient)| {
            Reverse((own.half_points, quotient, own.discs, entrant.lot))
        });
        let lines = lines.into_iter().map(|(entrant, own, quotient)| Standing {
            id: entrant.id,
            name: entrant.name.clone(),
            points: f64::from(own.half_points) / 2.0,
            discs: own.discs,
            tiebreak: f64::from(quotient) / 2.0,
        });
        lines.collect()
    }

    fn tallies(&self, rounds: &[&Round]) -> BTreeMap<EntrantId, Tally> {
        let mut tallies: BTreeMap<_, _> = self.entrants.keys().map(|&id| (id, Tally::default())).collect();
        for round in rounds {
            if let Some(id) = round.bye {
                let tally = tallies.entry(id).or_default();
                tally.half_points += 2;
                tally.discs += u32::from(self.settings.bye_discs);
            }
            for (table, color) in round.tables.iter().flat_map(|table| Color::ALL.map(|color| (table, color)))
            {
                let tally = tallies.entry(table.player(color)).or_default();
                let Some(outcome) = table.outcome else {
                    tally.open_games += 1;
                    continue;
                };
                let discs = u32::from(outcome.discs(color, &self.settings));
                tally.half_points += outcome.half_points(color);
                tally.discs += discs;
                tally.games.extend(outcome.was_played().then_some((table.player(!color), discs)));
            }
        }
        tallies
    }

    /// Those who have left and did not take part in this round. Until they miss one, their points are a fair measure.
    fn gone_before(&self, round: &Round) -> HashSet<EntrantId> {
        let took_part = round.tables.iter().flat_map(|table| {
            // To miss one game online is not yet to leave.
            let is_away =
                |color| self.entrant(table.player(color)).is_ok_and(|one| one.attendance == Attendance::Away);
            let came = move |&color: &Color| {
                !table.outcome.is_some_and(|end| end.missed(color))
                    || (table.game.is_some() && is_away(color))
            };
            Color::ALL.into_iter().filter(came).map(|color| table.player(color))
        });
        let took_part: HashSet<_> = took_part.chain(round.bye).collect();
        let gone =
            self.entrants().filter(|entrant| !entrant.is_present() && !took_part.contains(&entrant.id));
        gone.map(|entrant| entrant.id).collect()
    }
}
