//! Time management: how much of a side's clock one move may take.

use std::time::Duration;

/// From this many empty squares on, solving takes no time worth planning for.
const FREE_EMPTIES: u32 = 14;
/// A tenth of the clock, up to this much, is kept back for the delays of pipes and interfaces.
const MAX_RESERVE: Duration = Duration::from_secs(1);
/// Even with the flag down, a move must come from some search.
const MIN_BUDGET: Duration = Duration::from_millis(1);

/// The time that one side has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clock {
    main: Duration,
    /// Added after each move.
    increment: Duration,
    /// What follows the main time, again and again.
    overtime: Option<Period>,
    /// What is left of the current period, once the main time is gone.
    running: Option<Period>,
}

/// Canadian overtime: so many moves within so much time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) time: Duration,
    pub(crate) moves: u32,
}

impl Period {
    fn per_move(self) -> Duration {
        less_reserve(self.time) / self.moves.max(1)
    }
}

impl Clock {
    pub(crate) fn new(main: Duration, increment: Duration) -> Clock {
        Clock { main, increment, ..Clock::default() }
    }

    pub(crate) fn with_overtime(main: Duration, overtime: Period) -> Clock {
        Clock { main, overtime: Some(overtime), ..Clock::default() }
    }

    /// Takes the referee's word for what is left: of the main time if `moves` is 0, else of a period.
    pub(crate) fn correct(&mut self, time: Duration, moves: u32) {
        (self.main, self.running) =
            if moves == 0 { (time, None) } else { (Duration::ZERO, Some(Period { time, moves })) };
    }

    /// Accounts for a move that took so long.
    pub(crate) fn spend(&mut self, time: Duration) {
        let beyond_main = time.saturating_sub(self.main);
        self.main = self.main.saturating_sub(time).saturating_add(self.increment);
        if let Some(period) = self.running.or(self.overtime).filter(|_| self.main.is_zero()) {
            let rest = Period { time: period.time.saturating_sub(beyond_main), moves: period.moves - 1 };
            self.running = (rest.moves > 0).then_some(rest);
        }
    }

    /// The time for a move with so many empty squares on the board.
    pub(crate) fn budget(&self, empties: u32) -> Duration {
        // Two shares more than moves to pay for, since a pass by the opponent brings an extra move.
        let shares = empties.saturating_sub(FREE_EMPTIES) / 2 + 2;
        let usable = less_reserve(self.main);
        let from_main = (usable / shares).saturating_add(self.increment).min(usable);
        let from_overtime = self.running.or(self.overtime).map_or(Duration::ZERO, Period::per_move);
        from_main.saturating_add(from_overtime).max(MIN_BUDGET)
    }
}

fn less_reserve(time: Duration) -> Duration {
    time.saturating_sub((time / 10).min(MAX_RESERVE))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_whole_game_fits_the_clock_and_uses_most_of_it() {
        // With step 1 the opponent passes every time.
        for (seconds, step) in [(1, 2), (60, 2), (900, 2), (60, 1)] {
            let mut clock = Clock::new(seconds * SECOND, Duration::ZERO);
            let mut used = Duration::ZERO;
            for empties in (FREE_EMPTIES..=60).rev().step_by(step) {
                let budget = clock.budget(empties);
                clock.spend(budget);
                used += budget;
            }
            assert!(used < seconds * SECOND && used > seconds * SECOND * 3 / 4, "{used:?} of {seconds} s");
        }
    }

    #[test]
    fn an_increment_is_spent_but_never_before_it_is_earned() {
        assert!(Clock::new(60 * SECOND, 5 * SECOND).budget(60) > 5 * SECOND);
        assert!(Clock::new(SECOND, 5 * SECOND).budget(60) < SECOND);
    }

    #[test]
    fn overtime_is_shared_between_its_moves_and_then_renewed() {
        let mut clock = Clock::with_overtime(Duration::ZERO, Period { time: 21 * SECOND, moves: 2 });
        assert_eq!(clock.budget(40), 10 * SECOND);
        clock.spend(4 * SECOND);
        assert_eq!(clock.budget(38), 16 * SECOND);
        clock.spend(16 * SECOND);
        assert_eq!(clock.budget(36), 10 * SECOND);
    }

    #[test]
    fn the_referee_overrules_our_own_account() {
        let mut clock = Clock::new(900 * SECOND, Duration::ZERO);
        clock.correct(Duration::ZERO, 0);
        assert_eq!(clock.budget(40), MIN_BUDGET);
        clock.correct(31 * SECOND, 3);
        assert_eq!(clock.budget(40), 10 * SECOND);
    }
}
