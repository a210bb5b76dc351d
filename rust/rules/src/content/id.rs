//! The id of a table entry.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::marker::PhantomData;

use arrayvec::ArrayString;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Entry;

const LONGEST: usize = 28;

/// Names an entry of `T`'s table. The name itself is held, inline, so that adding or reordering entries can never
/// relabel a save, and state needs no tables to be written.
pub struct Id<T>(ArrayString<LONGEST>, PhantomData<fn() -> T>);

/// Text that cannot be an id.
#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not an id: use 1 to {LONGEST} lower-case letters, digits or underscores")]
pub struct BadId(String);

impl<T> Id<T> {
    pub fn new(name: &str) -> Result<Self, BadId> {
        let plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        match ArrayString::from(name) {
            Ok(inline) if plain && !name.is_empty() => Ok(Self(inline, PhantomData)),
            _ => Err(BadId(name.chars().take(2 * LONGEST).collect())),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<T: Entry> Id<T> {
    /// `kind.id`: the key of the entry's name, from which its picture is also found.
    pub fn key(&self) -> String {
        format!("{}.{}", T::KIND, self.0)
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
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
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
