//! The guide's pages: the path at `/learn`, and a page for each lesson and reference.

mod blocks;
mod contents;
mod view;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use askama::Template;
use axum::extract::{Path, rejection::PathRejection};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use outflank_coach::Puzzles;
use outflank_coach::guide::{Figure, Guide, Html, Measure, Page, Section, View};
use outflank_rules::Color;
use outflank_words::Worded;
use tokio::task::spawn_blocking;

use super::{filters, not_found, render};
use crate::{error::ApiError, language, sync::lock};
use blocks::{DiagramBlock, ExerciseBlock};
use contents::Contents;

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/learn", get(index))
        .route("/learn/{slug}", get(page))
        .layer(Extension(Prepared::default()))
}

/// The pages that have been asked for, by language and slug. Judging every move of their exercises takes searches.
type Prepared = Arc<Mutex<HashMap<(&'static str, &'static str), Arc<OnceLock<GuidePage>>>>>;

#[derive(Template)]
#[template(path = "learn/index.html")]
struct IndexPage {
    contents: Contents,
}

#[derive(Template)]
#[template(path = "learn/page.html")]
struct GuidePage {
    page: &'static Page,
    blocks: Vec<Block>,
    contents: Contents,
    previous: Option<&'static Page>,
    next: Option<&'static Page>,
    /// How many games the figures were measured over.
    games: u32,
    has_puzzles: bool,
}

enum Block {
    Prose(&'static Html),
    Diagram(DiagramBlock),
    Exercise(ExerciseBlock),
    Figure(&'static Figure, Measure),
}

async fn index() -> Response {
    render(&IndexPage { contents: Contents::of(Guide::builtin_in(language::current())) })
}

async fn page(
    Extension(prepared): Extension<Prepared>,
    slug: Result<Path<String>, PathRejection>,
) -> Response {
    let language = language::current();
    let guide = Guide::builtin_in(language);
    let Some(page) = slug.ok().and_then(|slug| guide.page(&slug)) else { return not_found() };
    let place = lock(&prepared).entry((language.tag(), page.slug.as_str())).or_default().clone();
    let answer = move || render(place.get_or_init(|| prepare(guide, page)));
    spawn_blocking(move || language::speaking(language, answer))
        .await
        .unwrap_or_else(|_| ApiError::internal().into_response())
}

fn prepare(guide: &'static Guide, page: &'static Page) -> GuidePage {
    let lesson = |number: usize| guide.lessons().find(|lesson| lesson.number == Some(number));
    GuidePage {
        page,
        blocks: blocks(guide, page),
        contents: Contents::of(guide),
        previous: page.number.and_then(|number| lesson(number - 1)),
        next: page.number.and_then(|number| lesson(number + 1)),
        games: guide.figures().games,
        has_puzzles: Puzzles::builtin().offered().any(|puzzle| puzzle.theme.lesson().slug == page.slug),
    }
}

fn blocks(guide: &Guide, page: &'static Page) -> Vec<Block> {
    let total = page.exercises().count();
    let mut number = 0;
    let blocks = page.sections.iter().filter_map(|section| match section {
        Section::Prose(html) => Some(Block::Prose(html)),
        Section::Diagram(diagram) => Some(Block::Diagram(DiagramBlock::new(diagram))),
        Section::Exercise(exercise) => {
            number += 1;
            Some(Block::Exercise(ExerciseBlock::new(exercise, guide.punishments(), number, total)))
        }
        Section::Figure(figure) => Some(Block::Figure(figure, *guide.figures().measures.get(&figure.name)?)),
    });
    blocks.collect()
}
