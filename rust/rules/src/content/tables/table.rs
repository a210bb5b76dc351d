//! The entries of one table.

use std::collections::{BTreeMap, btree_map};
use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Entry, Id};

/// A map from ids to entries, in the order of their names, in which an entry is found in one step.
#[derive(Clone, Debug)]
pub struct Table<T> {
    by_name: BTreeMap<Id<T>, T>,
    /// Made from `by_name` when first needed, and again after a change.
    packed: OnceLock<Packed<T>>,
}

#[derive(Clone, Debug)]
struct Packed<T> {
    entries: Vec<T>,
    /// By an id's number, its place in `entries`; past their end if it has none.
    places: Vec<u32>,
}

impl<T: Clone> Table<T> {
    #[inline]
    pub fn get(&self, id: &Id<T>) -> Option<&T> {
        let packed = self.packed();
        packed.entries.get(*packed.places.get(id.index())? as usize)
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.packed().entries.iter()
    }

    #[inline]
    fn packed(&self) -> &Packed<T> {
        self.packed.get_or_init(|| {
            let numbers = self.by_name.keys().map(|id| id.index());
            let mut places = vec![u32::MAX; numbers.clone().max().map_or(0, |highest| highest + 1)];
            for (number, place) in numbers.zip(0..) {
                places[number] = place;
            }
            Packed { entries: self.by_name.values().cloned().collect(), places }
        })
    }
}

impl<T> Deref for Table<T> {
    type Target = BTreeMap<Id<T>, T>;

    fn deref(&self) -> &Self::Target {
        &self.by_name
    }
}

impl<T> DerefMut for Table<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.packed.take();
        &mut self.by_name
    }
}

impl<'a, T> IntoIterator for &'a Table<T> {
    type Item = (&'a Id<T>, &'a T);
    type IntoIter = btree_map::Iter<'a, Id<T>, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.by_name.iter()
    }
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.by_name.serialize(serializer)
    }
}

impl<'de, T: Entry> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { by_name: BTreeMap::deserialize(deserializer)?, packed: OnceLock::new() })
    }
}
