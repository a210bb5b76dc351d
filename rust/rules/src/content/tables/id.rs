//! The id of a table entry.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Entry;

const LONGEST: usize = 28;

/// Every name that has been made an id, in the order in which they came. They last as long as the process.
static NAMES: boxcar::Vec<Box<str>> = boxcar::Vec::new();
static NUMBERS: Mutex<BTreeMap<&str, NonZeroU32>> = Mutex::new(BTreeMap::new());

/// Names an entry of `T`'s table, in four bytes: the number that its name has in this process. So one id serves every
/// edition and mod. It is written and ordered by its name, so the number never reaches a file or a rule.
pub struct Id<T>(NonZeroU32, PhantomData<fn() -> T>);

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
        let mut numbers = NUMBERS.lock().unwrap_or_else(PoisonError::into_inner);
        let number = numbers.get(name).copied().unwrap_or_else(|| {
            let index = NAMES.push(name.into());
            let number = NonZeroU32::MIN.saturating_add(index as u32);
            numbers.insert(&NAMES[index], number);
            number
        });
        Ok(Self(number, PhantomData))
    }

    pub fn as_str(&self) -> &str {
        &NAMES[self.index()]
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.get() as usize - 1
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
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { self.as_str().cmp(other.as_str()) }
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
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
