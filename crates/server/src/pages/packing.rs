//! Files that are compressed once, and well: a class that arrives together must not have it done for each pupil.

use std::{
    collections::HashMap,
    io::Read,
    sync::{Arc, LazyLock, Mutex, OnceLock},
};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};

use crate::sync::lock;

type Digest = [u8; 32];

const BROTLI_WINDOW_BITS: u32 = 16;

#[derive(Clone, Copy)]
pub(super) enum Coding {
    /// The smaller, but too slow for megabytes.
    Brotli {
        quality: u32,
    },
    Gzip,
}

impl Coding {
    pub(super) const BEST_BROTLI: Coding = Coding::Brotli { quality: 11 };
    /// For files that are being edited, which will not be sent often enough to repay the best.
    pub(super) const QUICK_BROTLI: Coding = Coding::Brotli { quality: 2 };

    fn name(self) -> &'static str {
        match self {
            Coding::Brotli { .. } => "br",
            Coding::Gzip => "gzip",
        }
    }

    fn pack(self, bytes: &[u8]) -> Bytes {
        let mut packed = Vec::new();
        let read = match self {
            Coding::Brotli { quality } => {
                brotli::CompressorReader::new(bytes, 0, quality, BROTLI_WINDOW_BITS).read_to_end(&mut packed)
            }
            Coding::Gzip => GzEncoder::new(bytes, Compression::default()).read_to_end(&mut packed),
        };
        read.expect("memory can be read");
        packed.into()
    }

    /// One of the site's own files, in this coding if the request accepts it.
    pub(super) async fn send(self, bytes: Bytes, digest: Digest, request: &HeaderMap) -> Response {
        static PACKED: LazyLock<Mutex<HashMap<Digest, Arc<OnceLock<Bytes>>>>> = LazyLock::new(Mutex::default);

        let accepted = request.get(header::ACCEPT_ENCODING).and_then(|codings| codings.to_str().ok());
        if !accepted.is_some_and(|codings| codings.split(',').any(|coding| coding.trim() == self.name())) {
            return bytes.into_response();
        }
        let place = lock(&PACKED).entry(digest).or_default().clone();
        let coding = [(header::CONTENT_ENCODING, self.name()), (header::VARY, "accept-encoding")];
        match tokio::task::spawn_blocking(move || place.get_or_init(|| self.pack(&bytes)).clone()).await {
            Ok(packed) => (coding, packed).into_response(),
            Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
        }
    }
}
