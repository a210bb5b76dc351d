//! Every file that is downloaded. `docs/building.md` says where the checksums come from, and how to pin another Godot.

use super::Checksum::{Sha256, Sha512};
use super::Pin;
use crate::godot::version::Version;

/// The Godot that the project is tested with.
pub const GODOT: Version = Version::new(4, 6, 3);

const GODOT_SITE: &str = "https://github.com/godotengine/godot-builds/releases/download/4.6.3-stable";

/// An official build of the editor.
pub struct Editor {
    /// Rust's names of the system and of the processors that it runs on.
    pub os: &'static str,
    pub archs: &'static [&'static str],
    pub pin: Pin<'static>,
    /// Its path in the zip.
    pub program: &'static str,
}

/// On Windows only the console program writes to a terminal.
pub const EDITORS: [Editor; 5] = [
    Editor {
        os: "linux",
        archs: &["x86_64"],
        pin: godot(
            "Godot_v4.6.3-stable_linux.x86_64.zip",
            "a035258da32b77f966a5376f9fa29c30a6adde826a85ba918e1605bd1fc9823eba7d85f1dd5e748956bd2ba72827c0025ffa11bb82aec91128c407a2e723c99c",
        ),
        program: "Godot_v4.6.3-stable_linux.x86_64",
    },
    Editor {
        os: "linux",
        archs: &["aarch64"],
        pin: godot(
            "Godot_v4.6.3-stable_linux.arm64.zip",
            "447381de9ccc68aa02f37e279322289f7ddf88ce9b839ed88a97c73e01cdcda46e026897e5d88722e08491f71b3d74f72dfeb22ec7e3add6fd3e9bfbbdad6751",
        ),
        program: "Godot_v4.6.3-stable_linux.arm64",
    },
    Editor {
        os: "windows",
        archs: &["x86_64"],
        pin: godot(
            "Godot_v4.6.3-stable_win64.exe.zip",
            "d44ea7ef5bab754cacd49d581b6062836b2eea12a82e1d183aebfad9cd8c7db2bd82513337bd657d6d2d5c04d46239c0570b029faf1343e81e8a2fa7b85dd83b",
        ),
        program: "Godot_v4.6.3-stable_win64_console.exe",
    },
    Editor {
        os: "windows",
        archs: &["aarch64"],
        pin: godot(
            "Godot_v4.6.3-stable_windows_arm64.exe.zip",
            "927f182b0a722e6fa80f70262c89862adedcd539c9700a5526749a30a6bcec0b979d0d9faa0fed9d8b4362dc8b4ee0e3b0ddc708995906705ea004062bc7d294",
        ),
        program: "Godot_v4.6.3-stable_windows_arm64_console.exe",
    },
    Editor {
        os: "macos",
        archs: &["x86_64", "aarch64"],
        pin: godot(
            "Godot_v4.6.3-stable_macos.universal.zip",
            "0155bbc8dcf179edab4ef08e3dbbd4480d7434ab1990cb3fb25517d453b1b65787c7fe6dfc8824b15ff25e1fdcec59e8584f765054106894fee00311868c3964",
        ),
        program: "Godot.app/Contents/MacOS/Godot",
    },
];

/// The export templates of every platform, 1.3 GB in all.
pub const TEMPLATES: Pin = godot(
    "Godot_v4.6.3-stable_export_templates.tpz",
    "da606b61c10157844f8300172df374472665f95015495cb1a7cd132c40ede404faa96cc1016a4b9662db9909ddea69632c4948b2cd11163438dad4808881fb68",
);

/// Lato 2.015.
pub const LATO: Pin = Pin {
    site: "https://www.latofonts.com/files",
    name: "Lato2OFL.zip",
    checksum: Sha256("42b54e96c07e299d967fc3227c7bd63a20d6cfb1dc8fd6dae83628091e20a5b8"),
};

/// WenQuanYi Micro Hei.
pub const MICRO_HEI: Pin = Pin {
    site: "https://downloads.sourceforge.net/project/wqy/wqy-microhei/0.2.0-beta",
    name: "wqy-microhei-0.2.0-beta.tar.gz",
    checksum: Sha256("2802ac8023aa36a66ea6e7445854e3a078d377ffff42169341bd237871f7213e"),
};

const fn godot(name: &'static str, sha512: &'static str) -> Pin<'static> {
    Pin { site: GODOT_SITE, name, checksum: Sha512(sha512) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_of_godot_is_of_the_pinned_version() {
        let release = format!("{GODOT}-stable");
        assert!(GODOT.is_supported() && GODOT_SITE.ends_with(&release) && TEMPLATES.name.contains(&release));
        for editor in EDITORS {
            assert!(editor.pin.name.contains(&release), "{}", editor.pin.name);
            assert!(editor.os == "macos" || editor.program.contains(&release), "{}", editor.program);
        }
    }
}
