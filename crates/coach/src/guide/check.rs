//! Proves what the guide says.

use outflank_rules::{Bitboard, Game};

use super::{
    ContentError, Exercise, Fault, Guide, Page, Section,
    exercise::Choice,
    goal::Goal,
    referee::{EXACT_EMPTIES, Referee, Values},
};

const EXERCISES_PER_LESSON: usize = 3;
/// How many discs the opponent's scripted answer may fall short of the engine's, so that no solution needs a blunder.
const DEFENCE_SLACK: f32 = 4.0;
const REGENERATE: &str = "run `cargo run -p outflank-lab -- punishments`";

impl Guide {
    /// Checks one page's links, figures, claims and exercises, and gives everything that is wrong. This searches.
    pub fn check(&self, page: &Page) -> Vec<ContentError> {
        let mut referee = Referee::new();
        let mut results = Vec::new();
        for (line, link) in &page.links {
            let address =
                if link.starts_with('#') { format!("/learn/{}{link}", page.slug) } else { link.clone() };
            if address.starts_with("/learn") && !self.has_page(&address) {
                results.push(Err(Fault::new(*line, format!("the link to {link} leads nowhere"))));
            }
        }
        if page.number.is_some() && page.exercises().count() < EXERCISES_PER_LESSON {
            results.push(Err(Fault::new(
                1,
                format!("a lesson needs at least {EXERCISES_PER_LESSON} exercises"),
            )));
        }
        for section in &page.sections {
            match section {
                Section::Prose(_) => {}
                Section::Figure(figure) => results.push(figure.check(&self.figures)),
                Section::Diagram(diagram) => {
                    results.extend(diagram.claims.iter().map(|claim| claim.check(&mut referee)));
                }
                Section::Exercise(exercise) => {
                    results.extend(exercise.claims.iter().map(|claim| claim.check(&mut referee)));
                    for choice in &exercise.choices {
                        let result = self.check_choice(exercise, choice, &mut referee);
                        results.push(result.map_err(|message| Fault::new(exercise.line, message)));
                    }
                    results.push(check_rebukes(exercise, &mut referee));
                }
            }
        }
        results.into_iter().filter_map(Result::err).map(|fault| fault.in_file(&page.file)).collect()
    }

    fn check_choice(
        &self,
        exercise: &Exercise,
        choice: &Choice,
        referee: &mut Referee,
    ) -> Result<(), String> {
        let (position, accepted) = (choice.position, choice.solutions());
        let exact = position.empties().count() <= EXACT_EMPTIES;
        let values = referee.values(position);
        let solutions = match exercise.goal {
            Goal::Best => accepted,
            Goal::Win if exact => {
                values.0.iter().filter(|(_, value)| *value > 0.0).map(|(square, _)| *square).collect()
            }
            Goal::Win => {
                return Err(format!("a win is only proved with at most {EXACT_EMPTIES} empty squares"));
            }
            Goal::Task(task) => task.solutions(position),
        };
        if solutions != accepted {
            return Err(format!(
                "the answers are [{accepted}], but the moves that reach the goal are [{solutions}]"
            ));
        }
        if let Some(margin) = exercise.margin {
            check_margin(accepted, margin, &values)?;
        }
        if !exercise.needs_punishments() {
            return Ok(());
        }
        for sequel in choice.accepted.values().filter(|sequel| sequel.next.is_some()) {
            check_defence(&sequel.game, referee)?;
        }
        for &(square, value) in &values.0 {
            let stored = self.punishments.line(position, square);
            if stored.is_none_or(|line| exact && line.score != value.round() as i32) {
                return Err(format!("the stored answer to {square} is missing or out of date: {REGENERATE}"));
            }
        }
        Ok(())
    }
}

fn check_margin(accepted: Bitboard, margin: u8, values: &Values) -> Result<(), String> {
    let best_rejected = values.best_where(|square| !accepted.contains(square));
    for square in accepted {
        if values.of(square)? - best_rejected < f32::from(margin) {
            return Err(format!("{square} does not beat every rejected move by {margin}: {values}"));
        }
    }
    Ok(())
}

/// The opponent's answers between two of the reader's moves must put up a fight.
fn check_defence(sequel: &Game, referee: &mut Referee) -> Result<(), String> {
    for (index, turn) in sequel.turns().iter().enumerate().skip(1) {
        let values = referee.values(sequel.position_after(index));
        if values.best_where(|_| true) - values.of(turn.square)? > DEFENCE_SLACK {
            return Err(format!("{} has a much better answer than {}: {values}", turn.color, turn.square));
        }
    }
    Ok(())
}

/// An author's punishment must work: where its line ends, the reader is worse off than after the right move.
fn check_rebukes(exercise: &Exercise, referee: &mut Referee) -> Result<(), Fault> {
    if exercise.rebukes.is_empty() || !exercise.needs_punishments() {
        return Ok(());
    }
    let start = exercise.start();
    let best = referee.analyze(start).score.discs();
    for rebuke in &exercise.rebukes {
        let end = rebuke.game.position();
        let score = referee.analyze(end).score.discs();
        let loss = best - if end.side() == start.side() { score } else { -score };
        if loss < f32::from(exercise.margin.unwrap_or(1)) {
            return Err(Fault::new(rebuke.line, format!("this line costs the reader only {loss:.1} discs")));
        }
    }
    Ok(())
}
