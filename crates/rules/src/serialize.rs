//! Serde forms: each type is written as people would type it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Bitboard, Move, Position, Square};

macro_rules! as_text {
    ($($type:ty: $text:ident),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.$text())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

// A game's state has hundreds of squares, which are too many to format one by one.
as_text!(Square: name, Move: to_string, Position: to_string);

impl Serialize for Bitboard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for Bitboard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Square>::deserialize(deserializer).map(Bitboard::from_iter)
    }
}
