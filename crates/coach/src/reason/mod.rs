//! Why one move is worse than another, in the guide's terms.
//!
//! Each detector sets the move played beside a best move, and finds a [`Fact`] only if it holds on the board or along
//! the engine's line for the one, and not for the other.

mod comparison;
mod corners;
mod edges;
mod endgame;
mod mobility;
mod striking;
mod tempo;
mod wording;

use std::collections::HashSet;

use outflank_rules::{Bitboard, Color, Square};
use serde::Serialize;
use utoipa::ToSchema;

use self::comparison::Comparison;
pub use self::corners::risky_squares;
pub(crate) use self::{edges::flanks, endgame::regions, striking::striking_feature, wording::plural};
use crate::{Assessment, Choice, Discs, Grade, LessonLink, Prospect, Topic};

type Detector = fn(&Comparison) -> Option<Finding>;

/// The detectors, the most telling first.
const DETECTORS: [(Detector, Weight); 23] = [
    (endgame::allows_wipe_out, Weight::Telling),
    (corners::gives_corner, Weight::Telling),
    (corners::misses_corner, Weight::Telling),
    (corners::opens_corner, Weight::Telling),
    (corners::x_square, Weight::Telling),
    (edges::allows_wedge, Weight::Telling),
    (edges::misses_wedge, Weight::Telling),
    (endgame::loses_parity, Weight::Telling),
    (endgame::misses_extra_moves, Weight::Telling),
    (edges::gives_stable_discs, Weight::Telling),
    (edges::misses_stable_discs, Weight::Telling),
    (corners::c_square, Weight::Telling),
    (mobility::grabs_discs, Weight::Telling),
    (mobility::loses_mobility, Weight::Telling),
    (mobility::builds_wall, Weight::Telling),
    (mobility::misses_quiet_move, Weight::Telling),
    (tempo::misses_spare_move, Weight::Telling),
    (tempo::gives_spare_move, Weight::Telling),
    (tempo::loses_key_square, Weight::Fallback),
    (edges::loses_edge_discs, Weight::Fallback),
    (edges::early_edge, Weight::Fallback),
    (mobility::loses_mobility_later, Weight::Fallback),
    (endgame::misses_result, Weight::Outcome),
];

/// How much a detector's finding explains.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    /// Worth saying beside other reasons.
    Telling,
    /// Worth saying only when there is nothing better.
    Fallback,
    /// No explanation, but always worth knowing.
    Outcome,
}

/// More reasons than this are a list and no longer an explanation.
const MOST_REASONS: usize = 3;

/// What a reason claims. Counts that begin with `best_` are the same count for the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Fact {
    /// The line ends with the mover having no disc.
    AllowsWipeOut,
    /// The opponent takes `corner` with its `turn`th move of the line, and not in the best line.
    GivesCorner {
        #[schema(value_type = String)]
        corner: Square,
        turn: u32,
    },
    /// The mover takes `corner` with its `turn`th move of the best line, and not in the line played.
    MissesCorner {
        #[schema(value_type = String)]
        corner: Square,
        turn: u32,
    },
    /// The move makes `corner` legal for the opponent.
    OpensCorner {
        #[schema(value_type = String)]
        corner: Square,
    },
    /// The move is the diagonal neighbour of the empty `corner`.
    XSquare {
        #[schema(value_type = String)]
        corner: Square,
    },
    /// The move is a neighbour of the empty `corner` along an edge.
    CSquare {
        #[schema(value_type = String)]
        corner: Square,
    },
    /// The opponent plays `wedge`, between two edge discs of the mover.
    AllowsWedge {
        #[schema(value_type = String)]
        wedge: Square,
    },
    /// The best move goes between two edge discs of the opponent, and the line played never gets that square.
    MissesWedge,
    /// The opponent's `reply` captures so many of the mover's `discs` along an edge, which the best line keeps from it.
    LosesEdgeDiscs {
        #[schema(value_type = String)]
        reply: Square,
        discs: u32,
    },
    /// The move goes to an edge in the opening, and the best move stays inside.
    EarlyEdge,
    /// Passes leave the mover only so many of the remaining `moves`.
    MissesExtraMoves { moves: u32, best_moves: u32 },
    /// The opponent gets the last move in `region`, which the mover gets in the best line.
    LosesParity {
        #[schema(value_type = Vec<String>)]
        region: Bitboard,
    },
    /// The opponent has gained so many stable `discs` by the end of the line.
    GivesStableDiscs { discs: u32, best_discs: u32 },
    /// The mover has gained only so many stable `discs` by the end of the line.
    MissesStableDiscs { discs: u32, best_discs: u32 },
    /// The move turns so many `discs`, long before they count.
    GrabsDiscs { discs: u32, best_discs: u32 },
    /// At the end of the line `side` has so many `moves`; if `safe`, not counting those that lie beside an
    /// empty corner or open a corner.
    LosesMobility {
        #[schema(value_type = String)]
        side: Color,
        safe: bool,
        moves: u32,
        best_moves: u32,
    },
    /// After the move so many of the mover's `discs` touch an empty square.
    BuildsWall { discs: u32, best_discs: u32 },
    /// So many of the `discs` that the move turns touch an empty square, and none of the best move's do.
    MissesQuietMove { discs: u32 },
    /// The move gives the opponent so many new `moves`, and the best move none.
    MissesSpareMove { moves: u32 },
    /// The move makes `reply` legal, which gives the mover no new move.
    GivesSpareMove {
        #[schema(value_type = String)]
        reply: Square,
    },
    /// The opponent's best reply is `square`, the best move's own.
    LosesKeySquare {
        #[schema(value_type = String)]
        square: Square,
    },
    /// With perfect play the move ends at `score`, where the best move wins or draws.
    MissesResult {
        #[schema(value_type = f64)]
        score: Discs,
        #[schema(value_type = f64)]
        best_score: Discs,
    },
    /// Praise: every other move loses at least `margin` discs.
    OnlyMove { margin: u32 },
}

impl Fact {
    /// The part of the guide that explains it.
    pub fn topic(self) -> Topic {
        match self {
            Fact::GivesCorner { .. } | Fact::MissesCorner { .. } | Fact::OpensCorner { .. } => Topic::Corners,
            Fact::XSquare { .. } | Fact::CSquare { .. } => Topic::XSquares,
            Fact::AllowsWedge { .. } | Fact::MissesWedge | Fact::LosesEdgeDiscs { .. } => Topic::Edges,
            Fact::EarlyEdge => Topic::Opening,
            Fact::LosesParity { .. } | Fact::MissesExtraMoves { .. } | Fact::MissesResult { .. } => {
                Topic::Endgame
            }
            Fact::GivesStableDiscs { .. } | Fact::MissesStableDiscs { .. } => Topic::StableDiscs,
            Fact::GrabsDiscs { .. } => Topic::Greed,
            Fact::LosesMobility { .. } => Topic::Mobility,
            Fact::BuildsWall { .. } | Fact::MissesQuietMove { .. } => Topic::QuietMoves,
            Fact::MissesSpareMove { .. } | Fact::GivesSpareMove { .. } | Fact::LosesKeySquare { .. } => {
                Topic::Tempo
            }
            Fact::AllowsWipeOut | Fact::OnlyMove { .. } => Topic::Replies,
        }
    }
}

/// A fact, ready to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Reason {
    /// The claim.
    #[serde(flatten)]
    pub fact: Fact,
    /// The claim in words.
    pub text: String,
    /// Where to learn more.
    pub lesson: LessonLink,
    /// The moves that prove it, from the position in which the move was chosen.
    #[schema(value_type = Vec<String>)]
    pub line: Vec<Square>,
    /// What to point at on the board at the end of `line`.
    pub marks: Vec<Mark>,
}

/// Squares to point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Mark {
    /// What they are.
    pub role: Role,
    /// Which they are.
    #[schema(value_type = Vec<String>)]
    pub squares: Bitboard,
}

/// What marked squares are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = MarkRole)]
pub enum Role {
    /// The move at fault.
    Bad,
    /// The better move.
    Good,
    /// The square at stake.
    Target,
    /// A side's legal squares.
    Moves,
    /// Discs turned, on the frontier or made stable.
    Discs,
    /// Empty squares that belong together.
    Region,
}

/// How far to follow a line, and what to mark there.
#[derive(Clone, Copy)]
struct Exhibit {
    moves: usize,
    mark: Mark,
}

impl Exhibit {
    fn after(moves: usize, role: Role, squares: Bitboard) -> Exhibit {
        Exhibit { moves, mark: Mark { role, squares } }
    }

    fn target(moves: usize, square: Square) -> Exhibit {
        Exhibit::after(moves, Role::Target, square.bitboard())
    }
}

/// A fact, with its evidence in the line played and in the best line.
#[derive(Clone, Copy)]
struct Finding {
    fact: Fact,
    played: Exhibit,
    best: Exhibit,
}

/// A finding against one move.
#[derive(Clone, Copy)]
pub(crate) struct Objection<'a> {
    finding: Finding,
    weight: Weight,
    mover: Color,
    played: &'a Choice,
    best: &'a Choice,
}

impl Objection<'_> {
    /// Told as what is wrong with the move played.
    pub(crate) fn criticism(&self) -> Reason {
        let clauses = wording::clauses(self);
        let text = wording::sentence(&format!("{}{}", clauses.fault, clauses.contrast));
        if self.is_seen_in_best_line() {
            reason(self.finding.fact, text, self.best, Role::Good, self.finding.best)
        } else {
            reason(self.finding.fact, text, self.played, Role::Bad, self.finding.played)
        }
    }

    /// Told as what is right with the best move.
    pub(crate) fn recommendation(&self) -> Reason {
        let text = wording::sentence(&wording::clauses(self).merit);
        reason(self.finding.fact, text, self.best, Role::Good, self.finding.best)
    }

    /// What is wrong with the move played, unless saying so points at the best move.
    pub(crate) fn refutation(&self) -> Option<String> {
        (!self.is_seen_in_best_line()).then(|| wording::sentence(&wording::clauses(self).fault))
    }

    /// What was missed cannot be shown in the line played.
    fn is_seen_in_best_line(&self) -> bool {
        matches!(
            self.finding.fact,
            Fact::MissesCorner { .. } | Fact::MissesWedge | Fact::MissesStableDiscs { .. }
        )
    }

    pub(crate) fn fact(&self) -> Fact {
        self.finding.fact
    }
}

fn reason(fact: Fact, text: String, choice: &Choice, role: Role, exhibit: Exhibit) -> Reason {
    let own_square = choice.square.bitboard();
    let evidence = Mark { squares: exhibit.mark.squares & !own_square, ..exhibit.mark };
    Reason {
        fact,
        text,
        lesson: fact.topic().lesson(),
        line: choice.line.iter().copied().take(exhibit.moves).collect(),
        marks: [Mark { role, squares: own_square }, evidence]
            .into_iter()
            .filter(|mark| !mark.squares.is_empty())
            .collect(),
    }
}

/// For each detector, what it finds against a move. A fault that any of the best moves shares is no reason.
fn detect<'a>(assessment: &'a Assessment, played: &'a Choice) -> [Option<Objection<'a>>; DETECTORS.len()] {
    let comparisons: Vec<Comparison> = assessment
        .best_choices()
        .iter()
        .map(|best| Comparison::new(assessment.position(), played, best))
        .collect();
    DETECTORS.map(|(detector, weight)| {
        let findings: Vec<Finding> = comparisons.iter().map(detector).collect::<Option<_>>()?;
        Some(Objection {
            finding: *findings.first()?,
            weight,
            mover: assessment.mover(),
            played,
            best: assessment.best(),
        })
    })
}

/// All that is wrong with a move, the most telling first.
pub(crate) fn objections<'a>(assessment: &'a Assessment, played: &'a Choice) -> Vec<Objection<'a>> {
    detect(assessment, played).into_iter().flatten().collect()
}

/// The few objections worth telling, one from each lesson. A missed win comes last, but is never dropped.
pub(crate) fn most_telling<'a>(objections: &[Objection<'a>]) -> Vec<Objection<'a>> {
    let weighing = |weight| objections.iter().copied().filter(move |objection| objection.weight == weight);
    let mut topics = HashSet::new();
    let mut told: Vec<Objection> =
        weighing(Weight::Telling).filter(|objection| topics.insert(objection.fact().topic())).collect();
    if told.is_empty() {
        told.extend(weighing(Weight::Fallback).take(1));
    }
    told.truncate(MOST_REASONS - weighing(Weight::Outcome).count());
    told.extend(weighing(Weight::Outcome));
    told
}

/// What sets the best move apart from the field, the most telling first: the objections that half of the worse moves
/// share, or else those to the runner-up. Each is told of the best move that it applies to.
pub(crate) fn distinctions(assessment: &Assessment) -> Vec<Objection<'_>> {
    let worse = assessment.choices().iter().filter(|choice| choice.loss >= 2);
    let rivals: Vec<_> = worse.map(|rival| detect(assessment, rival)).collect();
    let shared = (0..DETECTORS.len()).filter_map(|detector| {
        let found: Vec<Objection> = rivals.iter().filter_map(|objections| objections[detector]).collect();
        found.first().copied().filter(|_| 2 * found.len() >= rivals.len())
    });
    let shared: Vec<Objection> = shared.collect();
    if shared.is_empty() { rivals.into_iter().take(1).flatten().flatten().collect() } else { shared }
}

/// Praise for the best move, if it has at least two rivals and each is a mistake.
pub(crate) fn only_move(assessment: &Assessment) -> Option<Reason> {
    let [best, second, _, ..] = assessment.choices() else { return None };
    let saved = Prospect::of(best)
        .filter(|&kept| best.is_exact() && second.is_exact() && Prospect::of(second) != Some(kept));
    Grade::of(second, best).is_error().then(|| {
        let text = wording::only_move(best, second.loss, saved);
        reason(
            Fact::OnlyMove { margin: second.loss },
            text,
            best,
            Role::Good,
            Exhibit::target(1, best.square),
        )
    })
}
