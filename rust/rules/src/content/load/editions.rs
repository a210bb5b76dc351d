//! The tables of each release, built in. An adventure is played to its end, and replayed, on those that it began with.

use std::collections::BTreeMap;

use crate::content::tables::{Fault, NEWEST_FILES, NUMBERS_FILE, TableFile};

/// The edition that `data/` holds. Each earlier one is frozen in `data/editions/`.
pub const NEWEST_EDITION: u32 = FROZEN.len() as u32 + 1;

macro_rules! frozen {
    ($edition:literal: $($table:ident)*) => {
        &[$((
            concat!(stringify!($table), ".json"),
            include_str!(concat!("../../../../../data/editions/", $edition, "/", stringify!($table), ".json")),
        )),*]
    };
}

const FROZEN: &[&[(&str, &str)]] = &[frozen!(
    1: rules explorers enemies moves statuses shards boons items relics hazards loot boards sites levels reactions
    supplies treasures events mechanisms activities folk titles remarks routes lore endings talents achievements
    materials recipes
)];

/// `None` for an edition that this version does not have.
pub(super) fn built_in(edition: u32) -> Option<Vec<TableFile>> {
    let (folder, files) = match FROZEN.get(edition.checked_sub(1)? as usize) {
        Some(files) => (format!("data/editions/{edition}"), *files),
        None if edition == NEWEST_EDITION => ("data".into(), NEWEST_FILES),
        None => return None,
    };
    Some(files.iter().map(|&(name, text)| TableFile::new(format!("{folder}/{name}"), text)).collect())
}

/// The edition that a folder says it is for, with the place where it says so.
pub(super) struct Claim {
    pub edition: u32,
    pub place: Fault,
}

/// The claims of some files, by folder.
pub(super) struct Claims {
    by_folder: BTreeMap<String, Claim>,
    /// The last that is made, which decides.
    pub last: Option<u32>,
}

impl Claims {
    /// Fails on an edition that this version does not have, since any other fault would follow from that.
    pub fn of(files: &[TableFile]) -> Result<Self, Fault> {
        let mut claims = Self { by_folder: BTreeMap::new(), last: None };
        for (file, claim) in files.iter().filter_map(|file| Some((file, claim(file)?))) {
            let edition = claim.edition;
            if edition > NEWEST_EDITION {
                return Err(claim.place.saying(format!(
                    "this is for edition {edition}, of a newer version of the game; this one has editions 1 to \
                     {NEWEST_EDITION}"
                )));
            }
            claims.last = Some(edition);
            claims.by_folder.insert(file.parts().0.into(), claim);
        }
        Ok(claims)
    }

    /// The files that may be laid on an edition.
    pub fn allowed<'f>(&self, files: &'f [TableFile], edition: u32) -> Vec<&'f TableFile> {
        let fits = |file: &&TableFile| self.by_folder.get(file.parts().0).is_none_or(|claim| claim.edition == edition);
        files.iter().filter(fits).collect()
    }

    pub fn left_out(&self, edition: u32) -> impl Iterator<Item = Fault> {
        self.by_folder.values().filter(move |claim| claim.edition != edition).map(
            move |Claim { edition: own, place }| {
                place.saying(format!("this folder is for edition {own}, and is left out: a later one is for {edition}"))
            },
        )
    }
}

/// Anything but a positive whole number is left for the loader to report.
fn claim(file: &TableFile) -> Option<Claim> {
    if file.parts().1 != NUMBERS_FILE {
        return None;
    }
    let text = crate::json::with_line_feeds(&file.text);
    let root = crate::json::parse(&text).ok()?;
    let number = root.as_object()?.get_number("edition")?;
    let edition = number.value.parse::<f64>().ok().filter(|edition| *edition >= 1.0 && edition.fract() == 0.0)? as u32;
    let line = crate::json::line_at(&text, number.range.start);
    Some(Claim { edition, place: Fault { line, field: "edition".into(), ..Fault::in_file(&file.path, "") } })
}
