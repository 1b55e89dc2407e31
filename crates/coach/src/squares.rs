//! Squares as numbers in stored data, for `#[serde(with)]`.

use checkers_rules::{Square, SquareSet};
use serde::{Deserialize, Deserializer, Serializer, de::Error};

fn square<E: Error>(number: u8) -> Result<Square, E> {
    Square::new(number).ok_or_else(|| E::custom(format!("there is no square {number}")))
}

pub mod one {
    use super::*;

    pub fn serialize<S: Serializer>(square: &Square, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(square.number())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        square(u8::deserialize(deserializer)?)
    }
}

pub mod set {
    use super::*;

    pub fn serialize<S: Serializer>(squares: &SquareSet, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(squares.into_iter().map(Square::number))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SquareSet, D::Error> {
        Vec::<u8>::deserialize(deserializer)?.into_iter().map(square).collect()
    }
}
