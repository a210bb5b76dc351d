//! The files of a mod, whether it is a folder or a zip. A zip's are named as if it were a folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rules::content::Fault;

use super::archive;
use super::folder::Folder;
use crate::text::{read_bytes, text_of, within};

#[derive(Debug)]
pub(super) struct Files {
    /// Where the tables are.
    pub root: PathBuf,
    /// `None` for a folder.
    zipped: Option<BTreeMap<PathBuf, Vec<u8>>>,
}

impl Files {
    pub fn open(path: &Path) -> Result<Self, String> {
        if !path.is_file() {
            fs::read_dir(path).map_err(|error| format!("cannot read this folder: {error}"))?;
            return Ok(Self { root: path.into(), zipped: None });
        }
        let zipped = archive::read(path)?.into_iter().map(|(name, bytes)| (path.join(name), bytes)).collect();
        let mut files = Self { root: path.into(), zipped: Some(zipped) };
        // People zip the folder as often as what is in it.
        if let [only] = &files.top().into_iter().filter(|path| !is_note(path)).collect::<Vec<_>>()[..]
            && files.is_folder(only)
            && Folder::of(only).is_none()
        {
            files.root.clone_from(only);
        }
        Ok(files)
    }

    pub fn none(path: &Path) -> Self {
        Self { root: path.into(), zipped: Some(BTreeMap::new()) }
    }

    pub fn top(&self) -> Vec<PathBuf> {
        self.inside(&self.root)
    }

    /// What a folder holds, in order, without hidden files.
    pub fn inside(&self, folder: &Path) -> Vec<PathBuf> {
        let paths: BTreeSet<_> = match &self.zipped {
            None => fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect(),
            Some(zipped) => (zipped.range(folder.to_owned()..).map_while(|(path, _)| path.strip_prefix(folder).ok()))
                .filter_map(|rest| Some(folder.join(rest.components().next()?)))
                .collect(),
        };
        paths.into_iter().filter(|path| !is_hidden(path)).collect()
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.zipped.as_ref().map_or_else(|| path.is_dir(), |zipped| !zipped.contains_key(path))
    }

    pub fn bytes(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Fault> {
        let read = match &self.zipped {
            None => read_bytes(path, limit),
            Some(zipped) => zipped.get(path).cloned().ok_or_else(|| io::Error::from(ErrorKind::IsADirectory)),
        };
        read.and_then(|bytes| within(bytes, limit)).map_err(|error| fault(path, error))
    }

    pub fn text(&self, path: &Path, limit: usize) -> Result<String, Fault> {
        text_of(&self.bytes(path, limit)?).map_err(|error| fault(path, error))
    }
}

/// How the names begin of files that are meant for people, or that a file manager leaves.
const NOTES: [&str; 9] =
    ["readme", "license", "licence", "copying", "changelog", "credits", "authors", "thumbs.db", "desktop.ini"];

pub(super) fn is_note(path: &Path) -> bool {
    let name = lower_case_name(path);
    NOTES.iter().any(|start| name.starts_with(start))
}

pub(super) fn is_hidden(path: &Path) -> bool {
    let name = lower_case_name(path);
    name.starts_with('.') || name == "__macosx"
}

pub(super) fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub(super) fn fault(path: &Path, message: impl ToString) -> Fault {
    Fault::in_file(&path.display().to_string(), message.to_string())
}
