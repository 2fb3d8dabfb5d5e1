//! Scripts, styles and pictures: embedded in release builds, read from disk in debug builds.
//!
//! They are served under `/assets/VERSION/`, where the version is a digest of all that pages are made from. Browsers
//! may then keep them for ever, and modules import one another by relative paths with no build step.

use std::{collections::BTreeSet, env, sync::LazyLock};

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use outflank_coach::guide::Guide;
use rust_embed::{Embed, EmbeddedFile};
use sha2::{Digest, Sha256};

use super::{
    kit::{self, KEEP_FOR_EVER},
    packing::Coding,
};

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

#[derive(Embed)]
#[folder = "templates"]
#[metadata_only = true]
struct Templates;

const ASK_EACH_TIME: &str = "no-cache";

/// A debug build's files may be edited while it runs, unless it is told that they will not be.
pub(super) static ARE_FIXED: LazyLock<bool> =
    LazyLock::new(|| !cfg!(debug_assertions) || env::var_os("OUTFLANK_FIXED_ASSETS").is_some());

pub(crate) static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut digest = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
    for (name, file) in files_of::<Assets>().chain(files_of::<Templates>()) {
        digest.update(name);
        digest.update(file.metadata.sha256_hash());
    }
    for file in kit::all() {
        digest.update(&file.integrity);
    }
    for source in Guide::builtin_sources() {
        digest.update(source);
    }
    short_hex(&digest.finalize())
});

fn files_of<Folder: Embed>() -> impl Iterator<Item = (String, EmbeddedFile)> {
    let names: BTreeSet<_> = Folder::iter().collect();
    names.into_iter().filter_map(|name| Some((name.to_string(), Folder::get(&name)?)))
}

fn short_hex(digest: &[u8]) -> String {
    hex::encode(&digest[..6])
}

/// The address and the integrity of each file that pages use.
pub(crate) fn used_by_pages() -> impl Iterator<Item = (String, String)> {
    let used = files_of::<Assets>().filter(|(name, _)| !name.ends_with(".d.ts") && name != "img/preview.png");
    used.map(|(name, file)| (asset(&name), kit::integrity(&file.metadata.sha256_hash())))
}

/// The address of a file under `assets/`, such as `css/base.css`.
pub(crate) fn asset(path: &str) -> String {
    format!("/assets/{}/{path}", *VERSION)
}

/// The text of a file under `assets/`.
pub(crate) fn source(path: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&Assets::get(path)?.data).into_owned())
}

/// Another version's address still gets this version's file, since two versions run side by side during an
/// upgrade, but it must not be kept under that address. The scripts that run the engine are the exception: they
/// would meet an old page's, and that page does as well without them.
pub(super) async fn versioned(Path((version, path)): Path<(String, String)>, headers: HeaderMap) -> Response {
    if version != *VERSION && path.starts_with("js/local/") && path != "js/local/device.js" {
        return StatusCode::NOT_FOUND.into_response();
    }
    let settled = version == *VERSION && *ARE_FIXED;
    respond(&path, if settled { KEEP_FOR_EVER } else { ASK_EACH_TIME }, &headers).await
}

/// A file that browsers look for at a fixed address.
pub(super) async fn unversioned(path: &str, headers: &HeaderMap) -> Response {
    respond(path, ASK_EACH_TIME, headers).await
}

async fn respond(path: &str, caching: &str, headers: &HeaderMap) -> Response {
    let Some(file) = Assets::get(path) else {
        return (StatusCode::NOT_FOUND, "There is no such file.").into_response();
    };
    // Weak, because compression changes the bytes.
    let tag = format!("W/\"{}\"", short_hex(&file.metadata.sha256_hash()));
    let validators = [(CACHE_CONTROL, caching), (ETAG, &tag)];
    if headers.get(IF_NONE_MATCH).is_some_and(|known| known == &tag) {
        return (StatusCode::NOT_MODIFIED, validators).into_response();
    }
    let media_type = file.metadata.mimetype();
    if !media_type.starts_with("text/") {
        return (validators, [(CONTENT_TYPE, media_type)], file.data).into_response();
    }
    let coding = if *ARE_FIXED { Coding::BEST_BROTLI } else { Coding::QUICK_BROTLI };
    let text = coding.send(file.data.into_owned().into(), file.metadata.sha256_hash(), headers).await;
    (validators, [(CONTENT_TYPE, format!("{media_type}; charset=utf-8"))], text).into_response()
}
