//! Making an account, signing in and out, and its secrets.

use std::sync::Arc;

use axum::{Extension, Json, extract::State, http::StatusCode};
use outflank_club::players::{Name, Password, RecoveryCode};
use outflank_store::players::{Account, NewAccount, Registered};
use outflank_words::{Phrase, Worded, phrase};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::{Answer, Done, passwords::Hasher};
use crate::{
    app::App,
    error::ApiError,
    extract::Body,
    identity::{Secret, Visitor},
    time::now,
};

type Hashing = Extension<Arc<Hasher>>;

#[derive(Deserialize, ToSchema)]
pub(super) struct Login {
    name: String,
    password: String,
    /// The `device` of earlier answers. With the account's, others' wrong guesses do not slow this browser.
    #[serde(default)]
    devices: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
#[allow(clippy::struct_field_names, reason = "they are fields of the API")]
pub(super) struct Recovery {
    name: String,
    recovery_code: String,
    /// The new one.
    password: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Logout {
    /// Sign every browser out, not only this one.
    everywhere: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct PasswordChange {
    /// The current one.
    password: String,
    new_password: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Confirmation {
    password: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct SignedIn {
    name: String,
    /// Only when it is new. It is never shown again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    recovery_code: Option<String>,
    /// Shows later that this browser has been signed in. It opens nothing.
    device: String,
}

impl SignedIn {
    fn with_code(name: String, code: RecoveryCode) -> Json<SignedIn> {
        Json(SignedIn { name, device: device_proof(&code.hash()), recovery_code: Some(code.reveal()) })
    }
}

fn device_proof(recovery_hash: &str) -> String {
    hex::encode(&Sha256::digest(format!("device {recovery_hash}"))[..16])
}

fn wrong_secret(message: Phrase) -> ApiError {
    ApiError::new(StatusCode::UNAUTHORIZED, "wrong_secret", message)
}

fn banned() -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, "banned", phrase!("account-banned"))
}

/// Make the guest an account, and sign it in
#[utoipa::path(
    post, path = "/api/accounts", tag = "players", request_body = Login,
    responses((status = OK, description = "With the recovery code", body = SignedIn)),
)]
pub(super) async fn register(
    State(app): State<App>,
    Extension(hasher): Hashing,
    visitor: Visitor,
    Body(request): Body<Login>,
) -> Answer<SignedIn> {
    visitor.require_own_origin()?;
    let name = Name::new(&request.name).map_err(|bad| ApiError::invalid(bad.phrase()))?;
    let password = Password::chosen(&request.password).map_err(ApiError::invalid)?;
    let (players, key) = (app.rooms.store.players(), name.key());
    let taken = || ApiError::new(StatusCode::CONFLICT, "name_taken", phrase!("account-name-taken"));
    let closed = || ApiError::new(StatusCode::FORBIDDEN, "registration_closed", phrase!("account-closed"));
    // The store checks both again. These spare a hash.
    if !players.registration_is_open().await? {
        return Err(closed());
    }
    if players.account(&key).await?.is_some() {
        return Err(taken());
    }
    if visitor.account().is_ok() {
        return Err(ApiError::new(StatusCode::CONFLICT, "signed_in", phrase!("account-already")));
    }
    app.limits.new_account(visitor.client())?;
    let password = hasher.hash(visitor.client(), password).await?;
    let (code, secret) = (RecoveryCode::random(&mut rand::rng()), Secret::random());
    let account = NewAccount {
        name: name.as_str(),
        key: &key,
        password: &password,
        recovery: &code.hash(),
        secret: &secret.hash(),
    };
    match players.register(&account, visitor.player().map(|guest| guest.id), now()).await? {
        Registered::NameTaken => Err(taken()),
        Registered::Closed => Err(closed()),
        Registered::As(id) => {
            app.rooms.rename(&[id]);
            visitor.set_cookie(Some(&secret));
            Ok(SignedIn::with_code(name.as_str().to_owned(), code))
        }
    }
}

/// Sign in
///
/// The account gets the games of the guest that this browser was.
#[utoipa::path(
    post, path = "/api/login", tag = "players", request_body = Login,
    responses((status = OK, description = "Signed in", body = SignedIn)),
)]
pub(super) async fn login(
    State(app): State<App>,
    Extension(hasher): Hashing,
    visitor: Visitor,
    Body(request): Body<Login>,
) -> Answer<SignedIn> {
    visitor.require_own_origin()?;
    let (key, wrong) = (Name::key_of(&request.name), || wrong_secret(phrase!("account-wrong-password")));
    let account = app.rooms.store.players().account(&key).await?;
    let device = account.as_ref().map(|account| device_proof(&account.recovery));
    let is_known = device.as_ref().is_some_and(|device| request.devices.contains(device));
    let stored = account.as_ref().and_then(|account| account.password.as_deref());
    let is_right = check(&app, &hasher, &visitor, (&key, is_known), &request.password, stored).await?;
    let (true, Some(account), Some(stored), Some(device)) = (is_right, &account, stored, device) else {
        return Err(wrong());
    };
    if !begin_session(&app, &visitor, account, stored).await? {
        return Err(wrong());
    }
    Ok(Json(SignedIn { name: account.standing.name.clone(), recovery_code: None, device }))
}

/// Whether a password is the one with the `stored` hash. A wrong one counts against the allowances of `key`.
async fn check(
    app: &App,
    hasher: &Hasher,
    visitor: &Visitor,
    (key, is_known_device): (&str, bool),
    password: &str,
    stored: Option<&str>,
) -> Result<bool, ApiError> {
    // Names are public, so the time taken need not hide whether there is one.
    let Some(stored) = stored else { return Ok(false) };
    let attempt = app.limits.attempts.begin(visitor.client(), key, is_known_device)?;
    let verdict = hasher.verify(visitor.client(), Password::typed(password), stored).await;
    if !matches!(verdict, Ok(false)) {
        app.limits.attempts.repay(attempt);
    }
    verdict
}

/// Returns false if the password has changed since it was checked.
async fn begin_session(
    app: &App,
    visitor: &Visitor,
    account: &Account,
    password: &str,
) -> Result<bool, ApiError> {
    if account.banned {
        return Err(banned());
    }
    let (old, secret) = (visitor.secret().map(Secret::hash), Secret::random());
    let players = app.rooms.store.players();
    let began =
        players.sign_in((account.standing.id, password), old.as_deref(), &secret.hash(), now()).await?;
    if began {
        visitor.set_cookie(Some(&secret));
        if let Some(guest) = visitor.player() {
            app.rooms.rename(&[guest.id]);
        }
    }
    Ok(began)
}

/// Sign out, here or everywhere
#[utoipa::path(
    post, path = "/api/logout", tag = "players", request_body = Logout,
    responses((status = OK, description = "Signed out", body = Done)),
)]
pub(super) async fn logout(
    State(app): State<App>,
    visitor: Visitor,
    Body(request): Body<Logout>,
) -> Answer<Done> {
    visitor.require_own_origin()?;
    let players = app.rooms.store.players();
    if request.everywhere == Some(true) {
        players.end_sessions(visitor.known()?.id).await?;
    } else if let Some(secret) = visitor.secret() {
        players.end_session(&secret.hash()).await?;
    }
    visitor.set_cookie(None);
    Ok(Json(Done {}))
}

/// Set a new password with the recovery code, and sign in
///
/// The code is used up, and every other browser is signed out.
#[utoipa::path(
    post, path = "/api/recover", tag = "players", request_body = Recovery,
    responses((status = OK, description = "With the next recovery code", body = SignedIn)),
)]
pub(super) async fn recover(
    State(app): State<App>,
    Extension(hasher): Hashing,
    visitor: Visitor,
    Body(request): Body<Recovery>,
) -> Answer<SignedIn> {
    visitor.require_own_origin()?;
    let password = Password::chosen(&request.password).map_err(ApiError::invalid)?;
    let (players, key) = (app.rooms.store.players(), Name::key_of(&request.name));
    let wrong = || wrong_secret(phrase!("account-wrong-code"));
    let account = players.account(&key).await?.ok_or_else(wrong)?;
    if account.recovery != RecoveryCode::hash_of(&request.recovery_code) {
        // A code is too long to guess, so the right one is never held up.
        app.limits.attempts.begin(visitor.client(), &format!("recovery: {key}"), false)?;
        return Err(wrong());
    }
    if account.banned {
        return Err(banned());
    }
    let password = hasher.hash(visitor.client(), password).await?;
    let code = RecoveryCode::random(&mut rand::rng());
    if !players.replace_secrets(&account, Some(&password), &code.hash(), None).await?
        || !begin_session(&app, &visitor, &account, &password).await?
    {
        return Err(wrong());
    }
    Ok(SignedIn::with_code(account.standing.name, code))
}

/// The visitor's account, if this is its password.
async fn confirmed(
    app: &App,
    hasher: &Hasher,
    visitor: &Visitor,
    password: &str,
) -> Result<Account, ApiError> {
    let account =
        app.rooms.store.players().account_of(visitor.account()?.id).await?.ok_or_else(not_own_password)?;
    let key = Name::key_of(&account.standing.name);
    let is_right = check(app, hasher, visitor, (&key, true), password, account.password.as_deref()).await?;
    if is_right { Ok(account) } else { Err(not_own_password()) }
}

fn not_own_password() -> ApiError {
    wrong_secret(phrase!("account-wrong-own-password"))
}

/// Change the password, and sign every other browser out
#[utoipa::path(
    post, path = "/api/me/password", tag = "players", request_body = PasswordChange, security(("cookie" = [])),
    responses((status = OK, description = "It is changed", body = Done)),
)]
pub(super) async fn change_password(
    State(app): State<App>,
    Extension(hasher): Hashing,
    visitor: Visitor,
    Body(request): Body<PasswordChange>,
) -> Answer<Done> {
    let password = Password::chosen(&request.new_password).map_err(ApiError::invalid)?;
    let account = confirmed(&app, &hasher, &visitor, &request.password).await?;
    let (password, own) =
        (hasher.hash(visitor.client(), password).await?, visitor.secret().map(Secret::hash));
    let players = app.rooms.store.players();
    let replaced =
        players.replace_secrets(&account, Some(&password), &account.recovery, own.as_deref()).await?;
    replaced.then_some(Json(Done {})).ok_or_else(not_own_password)
}

/// Replace the recovery code
#[utoipa::path(
    post, path = "/api/me/recovery-code", tag = "players", request_body = Confirmation, security(("cookie" = [])),
    responses((status = OK, description = "With the new code", body = SignedIn)),
)]
pub(super) async fn renew_recovery_code(
    State(app): State<App>,
    Extension(hasher): Hashing,
    visitor: Visitor,
    Body(request): Body<Confirmation>,
) -> Answer<SignedIn> {
    let account = confirmed(&app, &hasher, &visitor, &request.password).await?;
    let (players, code) = (app.rooms.store.players(), RecoveryCode::random(&mut rand::rng()));
    let replaced = players.replace_secrets(&account, account.password.as_deref(), &code.hash(), None).await?;
    replaced.then(|| SignedIn::with_code(account.standing.name, code)).ok_or_else(not_own_password)
}
