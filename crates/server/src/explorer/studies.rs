//! Studies: anybody with the id may read one, and its owner may change it.

use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
    http::StatusCode,
};
use futures_util::future::BoxFuture;
use outflank_room::{Millis, PlayerId};
use outflank_store::studies::{Study, StudyHead};
use outflank_study::openings::StudyText;
use outflank_words::phrase;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::compute::compute;
use crate::{
    app::App, belongings::Belongings, client::Client, error::ApiError, extract::Body, identity::Visitor,
    time::now,
};

const MOST_STUDIES: u32 = 200;

type Id = Result<Path<String>, PathRejection>;

/// A study, as it was last saved.
#[derive(Serialize, ToSchema)]
pub(super) struct SavedStudy {
    id: String,
    /// 1 at first, and one more with each change.
    revision: i64,
    /// Whether whoever asks may change it.
    own: bool,
    #[serde(flatten)]
    text: StudyText,
}

/// A study's new content.
#[derive(Deserialize, ToSchema)]
pub(super) struct StudyChange {
    /// The revision that it replaces.
    revision: i64,
    #[serde(flatten)]
    text: StudyText,
}

#[derive(Serialize, ToSchema)]
pub(super) struct StudyList {
    /// The last saved first.
    studies: Vec<ListedStudy>,
}

#[derive(Serialize, ToSchema)]
struct ListedStudy {
    id: String,
    name: String,
    /// In milliseconds since 1970.
    #[schema(value_type = i64)]
    saved_at: Millis,
}

impl SavedStudy {
    fn of(study: Study, own: bool) -> Result<Json<SavedStudy>, ApiError> {
        let text = serde_json::from_str(&study.text).map_err(|_| ApiError::internal())?;
        Ok(Json(SavedStudy { id: study.head.id, revision: study.revision, own, text }))
    }
}

fn revision_of(text: &StudyText, id: String, owner: PlayerId, revision: i64) -> Study {
    let head = StudyHead { id, name: text.name().to_owned(), saved_at: now() };
    Study { head, owner, revision, text: json!(text).to_string() }
}

/// The study, and whether it is the visitor's.
async fn find(app: &App, visitor: &Visitor, id: Id) -> Result<(Study, bool), ApiError> {
    let unknown = || ApiError::not_found(phrase!("studies-unknown"));
    let Path(id) = id.ok().filter(|id| id.chars().all(|c| c.is_ascii_hexdigit())).ok_or_else(unknown)?;
    let study = app.rooms.store.study(&id).await?.ok_or_else(unknown)?;
    let own = visitor.player().is_some_and(|player| player.is(study.owner));
    Ok((study, own))
}

async fn find_own(app: &App, visitor: &Visitor, id: Id) -> Result<Study, ApiError> {
    match find(app, visitor, id).await? {
        (study, true) => Ok(study),
        _ => Err(ApiError::new(StatusCode::FORBIDDEN, "not_owner", phrase!("studies-not-yours"))),
    }
}

/// Your studies.
#[utoipa::path(get, path = "/api/studies", tag = "explorer", operation_id = "list_studies",
    responses((status = OK, description = "The list", body = StudyList)))]
pub(super) async fn list(State(app): State<App>, visitor: Visitor) -> Result<Json<StudyList>, ApiError> {
    let mut studies = Vec::new();
    if let Some(player) = visitor.player() {
        let heads = app.rooms.store.studies_of(player.id).await?.into_iter();
        studies.extend(heads.map(|StudyHead { id, name, saved_at }| ListedStudy { id, name, saved_at }));
    }
    Ok(Json(StudyList { studies }))
}

/// Saves a new study.
#[utoipa::path(post, path = "/api/studies", tag = "explorer", operation_id = "create_study", request_body = StudyText,
    responses((status = OK, description = "The study", body = SavedStudy)))]
pub(super) async fn create(
    State(app): State<App>,
    client: Client,
    visitor: Visitor,
    Body(text): Body<StudyText>,
) -> Result<Json<SavedStudy>, ApiError> {
    app.limits.new_study(client)?;
    let text = compute(|| text.checked()).await??;
    let owner = visitor.or_guest().await?.id;
    let study = revision_of(&text, hex::encode(rand::random::<[u8; 10]>()), owner, 1);
    if !app.rooms.store.add_study(&study, MOST_STUDIES).await? {
        let message = phrase!("studies-too-many", limit = MOST_STUDIES);
        return Err(ApiError::invalid(message));
    }
    SavedStudy::of(study, true)
}

/// A study.
#[utoipa::path(get, path = "/api/studies/{id}", tag = "explorer", operation_id = "read_study",
    params(("id" = String, Path)), responses((status = OK, description = "The study", body = SavedStudy)))]
pub(super) async fn read(
    State(app): State<App>,
    visitor: Visitor,
    id: Id,
) -> Result<Json<SavedStudy>, ApiError> {
    let (study, own) = find(&app, &visitor, id).await?;
    SavedStudy::of(study, own)
}

/// Changes one of your studies, unless it has changed since the revision that you name.
#[utoipa::path(post, path = "/api/studies/{id}", tag = "explorer", operation_id = "change_study",
    params(("id" = String, Path)), request_body = StudyChange,
    responses((status = OK, description = "The study", body = SavedStudy)))]
pub(super) async fn change(
    State(app): State<App>,
    visitor: Visitor,
    id: Id,
    Body(StudyChange { revision, text }): Body<StudyChange>,
) -> Result<Json<SavedStudy>, ApiError> {
    let stored = find_own(&app, &visitor, id).await?;
    app.limits.save(stored.owner)?;
    let text = compute(|| text.checked()).await??;
    let study = revision_of(&text, stored.head.id.clone(), stored.owner, stored.revision + 1);
    // A save whose answer was lost can be sent again.
    if study.text == stored.text {
        return SavedStudy::of(stored, true);
    }
    if revision != stored.revision || !app.rooms.store.revise_study(&study).await? {
        return Err(ApiError::new(StatusCode::CONFLICT, "conflict", phrase!("studies-conflict")));
    }
    SavedStudy::of(study, true)
}

/// Deletes one of your studies.
#[utoipa::path(delete, path = "/api/studies/{id}", tag = "explorer", operation_id = "delete_study",
    params(("id" = String, Path)), responses((status = OK, description = "Your other studies", body = StudyList)))]
pub(super) async fn delete(
    State(app): State<App>,
    visitor: Visitor,
    id: Id,
) -> Result<Json<StudyList>, ApiError> {
    app.rooms.store.delete_study(&find_own(&app, &visitor, id).await?.head.id).await?;
    list(State(app), visitor).await
}

pub(super) struct OwnStudies(pub App);

impl Belongings for OwnStudies {
    fn export<'a>(&'a self, ids: &'a [PlayerId]) -> BoxFuture<'a, Result<Value, ApiError>> {
        Box::pin(async move {
            let (store, mut all) = (&self.0.rooms.store, Vec::new());
            for &id in ids {
                for head in store.studies_of(id).await? {
                    if let Some(study) = store.study(&head.id).await?.filter(|study| study.owner == id) {
                        all.push(SavedStudy::of(study, true)?.0);
                    }
                }
            }
            Ok(json!(all))
        })
    }

    /// They go with the player's own row.
    fn forget<'a>(&'a self, _: &'a [PlayerId]) -> BoxFuture<'a, Result<(), ApiError>> {
        Box::pin(async { Ok(()) })
    }
}
