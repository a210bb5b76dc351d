//! How a value is kept in a file, and the checks that it passes on its way back.
//!
//! The only way from a file's type to the game's is [`Stored::restore`], so no name and no amount can skip its check.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use mines::{Grid, Rng};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::error::{Loaded, SaveError, damaged, ensure};
use crate::arithmetic::CEILING;
use crate::content::{Content, Entry, Id};

/// The tables that names are looked up in. Without any, every name passes: a profile keeps those of a removed mod.
pub(super) type Tables<'c> = Option<&'c Content>;

pub(super) trait Stored: Serialize + DeserializeOwned {
    type Live;

    fn store(live: &Self::Live) -> Self;

    fn restore(self, tables: Tables) -> Loaded<Self::Live>;
}

/// A field that is left out of the file while it holds nothing.
pub(super) trait Optional: Default {
    fn is_nothing(&self) -> bool;
}

/// Declares a struct of a file, field for field beside one of the game's. Every field of the game's must be listed, or
/// be given under `derived`, so a new one does not compile until it is decided how it is kept. `checked` then takes the
/// restored value and the tables, and gives it back or refuses it.
macro_rules! file_type {
    (
        $(#[$attribute:meta])*
        $name:ident for $live:ident { $($(#[$on_field:meta])* $([$optional:ident])? $field:ident: $type:ty,)* }
        $(derived { $($derived:ident: $value:expr,)* })?
        $(checked $check:path)?
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        $(#[$attribute])*
        pub(crate) struct $name {$(
            $(#[$on_field])*
            $(#[doc = stringify!($optional)] #[serde(default, skip_serializing_if = "Optional::is_nothing")])?
            $field: $type,
        )*}

        impl Stored for $name {
            type Live = $live;

            fn store($live { $($field,)* $($($derived: _,)*)? }: &$live) -> Self {
                Self { $($field: Stored::store($field),)* }
            }

            fn restore(self, tables: Tables) -> Loaded<$live> {
                let live = $live {
                    $($field: self.$field.restore(tables).map_err(|error| error.within(stringify!($field)))?,)*
                    $($($derived: $value,)*)?
                };
                $(let live = $check(live, tables)?;)?
                Ok(live)
            }
        }
    };
}
pub(super) use file_type;

/// A value that any file may hold: one that is never looked up, added to or used as a place.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Plain<T>(T);

impl<T: Clone + Serialize + DeserializeOwned> Stored for Plain<T> {
    type Live = T;

    fn store(live: &T) -> Self {
        Self(live.clone())
    }

    fn restore(self, _: Tables) -> Loaded<T> {
        Ok(self.0)
    }
}

impl<T: Default + PartialEq> Optional for Plain<T> {
    fn is_nothing(&self) -> bool {
        self.0 == T::default()
    }
}

/// Says whether a word of the tables or of `dsweep play` can be trusted. The spelling of those is promised anyway, so
/// the files share it.
pub(super) trait Sound {
    fn check(&self, tables: Tables) -> Loaded<()>;
}

#[derive(Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Checked<T>(T);

pub(super) type Name<T> = Checked<Id<T>>;
pub(super) type Amount = Checked<i32>;

impl<T: Sound + Clone + Serialize + DeserializeOwned> Stored for Checked<T> {
    type Live = T;

    fn store(live: &T) -> Self {
        Self(live.clone())
    }

    fn restore(self, tables: Tables) -> Loaded<T> {
        self.0.check(tables).map(|()| self.0)
    }
}

impl Optional for Amount {
    fn is_nothing(&self) -> bool {
        self.0 == 0
    }
}

impl<T: Entry> Sound for Id<T> {
    fn check(&self, tables: Tables) -> Loaded<()> {
        if tables.is_none_or(|content| content.has(*self)) {
            Ok(())
        } else {
            Err(SaveError::UnknownContent(self.key()))
        }
    }
}

impl Sound for i32 {
    fn check(&self, _: Tables) -> Loaded<()> {
        ensure((0..=CEILING).contains(self), "it is out of range")
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct SharedText(String);

impl Stored for SharedText {
    type Live = Arc<str>;

    fn store(text: &Arc<str>) -> Self {
        Self(text.to_string())
    }

    fn restore(self, _: Tables) -> Loaded<Arc<str>> {
        Ok(self.0.into())
    }
}

/// A stream of chance as 32 hexadecimal digits, since many JSON tools round a number above 2^53.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Stream(String);

impl Stored for Stream {
    type Live = Rng;

    fn store(rng: &Rng) -> Self {
        let words = json!(rng);
        let word = |name: &str| words[name].as_u64().expect("the released replays pin the generator");
        Self(format!("{:016x}{:016x}", word("state"), word("increment")))
    }

    fn restore(self, _: Tables) -> Loaded<Rng> {
        // With an even increment the generator can stick at 0, and a draw would then never end.
        let words = u128::from_str_radix(&self.0, 16).ok().filter(|words| words % 2 == 1);
        let words = words.ok_or_else(|| damaged("the state of chance is impossible"))?;
        Rng::deserialize(json!({ "state": (words >> 64) as u64, "increment": words as u64 })).map_err(damaged)
    }
}

impl<S: Stored> Stored for Option<S> {
    type Live = Option<S::Live>;

    fn store(live: &Self::Live) -> Self {
        live.as_ref().map(S::store)
    }

    fn restore(self, tables: Tables) -> Loaded<Self::Live> {
        self.map(|stored| stored.restore(tables)).transpose()
    }
}

impl<S> Optional for Option<S> {
    fn is_nothing(&self) -> bool {
        self.is_none()
    }
}

impl<S: Stored> Stored for Vec<S> {
    type Live = Vec<S::Live>;

    fn store(live: &Self::Live) -> Self {
        live.iter().map(S::store).collect()
    }

    fn restore(self, tables: Tables) -> Loaded<Self::Live> {
        self.into_iter().map(|stored| stored.restore(tables)).collect()
    }
}

impl<S> Optional for Vec<S> {
    fn is_nothing(&self) -> bool {
        self.is_empty()
    }
}

impl<S: Stored<Live: Ord> + Ord> Stored for BTreeSet<S> {
    type Live = BTreeSet<S::Live>;

    fn store(live: &Self::Live) -> Self {
        live.iter().map(S::store).collect()
    }

    fn restore(self, tables: Tables) -> Loaded<Self::Live> {
        self.into_iter().map(|stored| stored.restore(tables)).collect()
    }
}

impl<K: Stored<Live: Ord> + Ord, V: Stored> Stored for BTreeMap<K, V> {
    type Live = BTreeMap<K::Live, V::Live>;

    fn store(live: &Self::Live) -> Self {
        live.iter().map(|(key, value)| (K::store(key), V::store(value))).collect()
    }

    fn restore(self, tables: Tables) -> Loaded<Self::Live> {
        self.into_iter().map(|pair| pair.restore(tables)).collect()
    }
}

impl<K, V> Optional for BTreeMap<K, V> {
    fn is_nothing(&self) -> bool {
        self.is_empty()
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    type Live = (A::Live, B::Live);

    fn store((first, second): &Self::Live) -> Self {
        (A::store(first), B::store(second))
    }

    fn restore(self, tables: Tables) -> Loaded<Self::Live> {
        Ok((self.0.restore(tables)?, self.1.restore(tables)?))
    }
}

impl<S: Stored> Stored for [S; 2] {
    type Live = [S::Live; 2];

    fn store(live: &Self::Live) -> Self {
        live.each_ref().map(S::store)
    }

    fn restore(self, tables: Tables) -> Loaded<Self::Live> {
        <(S, S)>::from(self).restore(tables).map(Into::into)
    }
}

/// A grid, as a list of rows.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Rows<S>(Vec<Vec<S>>);

impl<S: Stored> Stored for Rows<S> {
    type Live = Grid<S::Live>;

    fn store(grid: &Self::Live) -> Self {
        Self(grid.rows().map(|row| row.iter().map(S::store).collect()).collect())
    }

    fn restore(self, tables: Tables) -> Loaded<Self::Live> {
        Grid::from_rows(self.0.restore(tables)?).map_err(damaged)
    }
}
