//! Seat tokens. Only their hashes are stored, and no type here can print a secret.

use std::{fmt, str::FromStr};

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// What the log knows of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);

/// The random half of a token that was made from a join key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Salt(#[serde(with = "hex")] [u8; 16]);

/// The secret that holds a seat: 128 bits.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Token(String);

impl TokenHash {
    /// The hash of whatever a client sent as its token.
    pub fn of(token: &str) -> TokenHash {
        TokenHash(Sha256::digest(token).into())
    }
}

impl fmt::Display for TokenHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for TokenHash {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<TokenHash, hex::FromHexError> {
        hex::FromHex::from_hex(text).map(TokenHash)
    }
}

impl Salt {
    pub(crate) fn random(rng: &mut impl CryptoRng) -> Salt {
        Salt(rng.random())
    }
}

impl Token {
    /// A new secret.
    pub fn random(rng: &mut impl CryptoRng) -> Token {
        Token(hex::encode(rng.random::<[u8; 16]>()))
    }

    /// The token that a retry with this key gets again, although neither it nor the key is stored.
    pub(crate) fn from_key(salt: Salt, key: &str) -> Token {
        Token(hex::encode(&Sha256::new().chain_update(salt.0).chain_update(key).finalize()[..16]))
    }

    /// The token that a secret always gives. It is as hard to guess as the secret.
    #[doc(hidden)]
    pub fn derived(secret: &str) -> Token {
        Token::from_key(Salt([0; 16]), secret)
    }

    /// A new token, or the one that `key` gives, with the salt that a seat must then keep.
    pub(crate) fn issue(key: Option<&str>, rng: &mut impl CryptoRng) -> (Token, Option<Salt>) {
        let Some(key) = key else { return (Token::random(rng), None) };
        let salt = Salt::random(rng);
        (Token::from_key(salt, key), Some(salt))
    }

    /// What a room knows it by.
    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }
}
