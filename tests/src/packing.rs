//! Makes mods on disk, as folders and as zips.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn write_folder(folder: &Path, files: &[(&str, impl AsRef<[u8]>)]) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder.into()
}

/// The names go in as they are.
pub fn write_zip(path: &Path, files: &[(&str, impl AsRef<[u8]>)]) -> PathBuf {
    let mut zip = ZipWriter::new(File::create(path).unwrap());
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap();
    path.into()
}

/// A picture of one colour, in the format of this extension.
pub fn painting(extension: &str, width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = image::RgbaImage::from_pixel(width, height, image::Rgba([10, 20, 30, 255]));
    image.write_to(&mut bytes, image::ImageFormat::from_extension(extension).unwrap()).unwrap();
    bytes.into_inner()
}
