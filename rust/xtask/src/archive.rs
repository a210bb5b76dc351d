//! Writing and unpacking `.zip` and `.tar.gz` archives, with the same result on every platform.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files;

/// How a script, an ELF file, a Mach-O file and a universal one begin.
const PROGRAM_STARTS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// Writes an archive that holds `folder` under its own name. A failure leaves an older archive as it was.
pub fn write(folder: &Path, archive: &Path) -> Result<()> {
    let write_to = |part: &Path| {
        let file = BufWriter::new(File::create(part)?);
        let mut file = if is_tar(archive) { write_tar(folder, file) } else { write_zip(folder, file) }?;
        Ok(file.flush()?)
    };
    files::make_whole(archive, write_to).with_context(|| format!("cannot write {}", archive.display()))
}

/// Unpacks a whole archive into the folder `to`.
pub fn unpack(archive: &Path, to: &Path) -> Result<()> {
    let unpack = || -> Result<()> {
        let file = BufReader::new(File::open(archive)?);
        if is_tar(archive) {
            Ok(tar::Archive::new(GzDecoder::new(file)).unpack(to)?)
        } else {
            Ok(ZipArchive::new(file)?.extract(to)?)
        }
    };
    unpack().with_context(|| format!("cannot unpack {}", archive.display()))
}

/// Unpacks one member of a zip as the file `to`.
pub fn take(zip: &Path, member: &str, to: &Path) -> Result<()> {
    let take = || -> Result<u64> {
        let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
        Ok(io::copy(&mut archive.by_name(member)?, &mut File::create(to)?)?)
    };
    take().map(drop).with_context(|| format!("cannot take {member} from {}", zip.display()))
}

fn is_tar(archive: &Path) -> bool {
    archive.extension().is_some_and(|extension| extension == "gz")
}

fn write_tar<W: Write>(folder: &Path, to: W) -> Result<W> {
    let mut tar = tar::Builder::new(GzEncoder::new(to, Compression::default()));
    each_member(folder, |name, path, mode| {
        let mut header = tar::Header::new_gnu();
        header.set_metadata(&fs::metadata(path)?);
        header.set_mode(mode);
        header.set_uid(0);
        header.set_gid(0);
        let contents: Box<dyn Read> = if path.is_dir() { Box::new(io::empty()) } else { Box::new(File::open(path)?) };
        Ok(tar.append_data(&mut header, name, contents)?)
    })?;
    Ok(tar.into_inner()?.finish()?)
}

fn write_zip<W: Write + io::Seek>(folder: &Path, to: W) -> Result<W> {
    let mut zip = ZipWriter::new(to);
    each_member(folder, |name, path, mode| {
        // macOS takes the modes only from an archive that claims to come from Unix.
        let options = SimpleFileOptions::default().system(zip::System::Unix).unix_permissions(mode);
        if path.is_dir() {
            return Ok(zip.add_directory(name, options)?);
        }
        zip.start_file(name, options)?;
        Ok(io::copy(&mut File::open(path)?, &mut zip).map(drop)?)
    })?;
    Ok(zip.finish()?)
}

/// Gives the name in the archive, the path and the mode of `folder` and of everything in it.
fn each_member(folder: &Path, mut add: impl FnMut(&str, &Path, u32) -> Result<()>) -> Result<()> {
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let path = entry?.into_path();
        let parts = path.strip_prefix(folder.parent().unwrap_or(folder))?.iter().map(|part| part.to_string_lossy());
        let mode = if path.is_dir() || is_program(&path)? { 0o755 } else { 0o644 };
        add(&Vec::from_iter(parts).join("/"), &path, mode)?;
    }
    Ok(())
}

/// Goes by the contents, since a file on Windows has no mode to copy.
fn is_program(file: &Path) -> Result<bool> {
    let mut start = Vec::new();
    File::open(file)?.take(4).read_to_end(&mut start)?;
    Ok(PROGRAM_STARTS.iter().any(|known| start.starts_with(known)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_keep_names_and_contents_and_let_programs_run() -> Result<()> {
        let dir = tempfile::tempdir()?;
        let long = format!("{}/地牢 notice.txt", "deep".repeat(30));
        let members = [("start", "#!/bin/sh\n"), (".hidden", "kept"), (long.as_str(), "text"), ("empty", "")];
        for (name, text) in members {
            files::write(&dir.path().join("game").join(name), text)?;
        }
        for kind in ["zip", "tar.gz"] {
            let (archive, out) = (dir.path().join(format!("game.{kind}")), dir.path().join(kind));
            write(&dir.path().join("game"), &archive)?;
            unpack(&archive, &out)?;
            for (name, text) in members {
                let file = out.join("game").join(name);
                assert_eq!(files::read(&file)?, text, "{kind}");
                #[cfg(unix)]
                assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata()?) & 0o100 != 0, name == "start");
            }
        }
        Ok(())
    }

    #[test]
    fn one_member_is_taken_by_its_name() -> Result<()> {
        let dir = tempfile::tempdir()?;
        let (zip, to) = (dir.path().join("all.tpz"), dir.path().join("taken"));
        files::write(&dir.path().join("templates/one"), "first")?;
        write(&dir.path().join("templates"), &zip)?;
        assert!(take(&zip, "templates/two", &to).unwrap_err().to_string().starts_with("cannot take templates/two"));
        take(&zip, "templates/one", &to)?;
        assert_eq!(files::read(&to)?, "first");
        Ok(())
    }
}
