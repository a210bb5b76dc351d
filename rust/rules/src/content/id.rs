//! The id of a table entry.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Entry;

const LONGEST: usize = 28;

/// Names an entry of `T`'s table. The name itself is held, inline, so that adding or reordering entries can never
/// relabel a save, and state needs no tables to be written. It is padded with zeros, so ids compare a word at a time.
pub struct Id<T>([u8; LONGEST], PhantomData<fn() -> T>);

/// Text that cannot be an id.
#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not an id: use 1 to {LONGEST} lower-case letters, digits or underscores")]
pub struct BadId(String);

impl<T> Id<T> {
    pub fn new(name: &str) -> Result<Self, BadId> {
        let plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        if !plain || !(1..=LONGEST).contains(&name.len()) {
            return Err(BadId(name.chars().take(2 * LONGEST).collect()));
        }
        let mut inline = [0; LONGEST];
        inline[..name.len()].copy_from_slice(name.as_bytes());
        Ok(Self(inline, PhantomData))
    }

    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(LONGEST);
        str::from_utf8(&self.0[..length]).expect("an id is ASCII")
    }

    /// The first and the last sixteen letters, as numbers that order as they do.
    #[inline(always)]
    fn words(&self) -> (u128, u128) {
        let word = |letters: Option<&[u8; 16]>| letters.map_or(0, |&letters| u128::from_be_bytes(letters));
        (word(self.0.first_chunk()), word(self.0.last_chunk()))
    }
}

impl<T: Entry> Id<T> {
    /// `kind.id`: the key of the entry's name, from which its picture is also found.
    pub fn key(&self) -> String {
        format!("{}.{}", T::KIND, self.as_str())
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.words().cmp(&other.words())
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl<T: Entry> JsonSchema for Id<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}_id", T::KIND).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": format!("^[a-z0-9_]{{1,{LONGEST}}}$"), "x-table": T::FILE })
    }
}
