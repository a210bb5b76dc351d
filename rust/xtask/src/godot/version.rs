//! Godot's version numbers.

use std::fmt;

/// A version such as 4.6.3. Godot leaves out a patch number of 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    major: u32,
    minor: u32,
    patch: u32,
}

impl Version {
    /// The oldest Godot that loads the library.
    pub const OLDEST: Self = Self::new(4, 6, 0);

    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self { major, minor, patch }
    }

    /// Reads the start of a line such as `4.6.3.stable.official.1a2b3c`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.trim().split('.').map_while(|part| part.parse().ok());
        Some(Self { major: numbers.next()?, minor: numbers.next()?, patch: numbers.next().unwrap_or(0) })
    }

    /// The version that last saved a `project.godot`.
    pub fn of_project(settings: &str) -> Option<Self> {
        settings.lines().find(|line| line.starts_with("config/features="))?.split('"').find_map(Self::parse)
    }

    /// Whether this Godot can open the project.
    pub fn is_supported(self) -> bool {
        self.major == Self::OLDEST.major && self >= Self::OLDEST
    }

    /// Whether the two differ at most by a patch, and so write the same files.
    pub fn same_minor(self, other: Self) -> bool {
        (self.major, self.minor) == (other.major, other.minor)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.patch {
            0 => write!(f, "{}.{}", self.major, self.minor),
            patch => write!(f, "{}.{}.{patch}", self.major, self.minor),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn official_and_debian_versions_are_read() {
        let read = |text| Version::parse(text).map(|version| version.to_string());
        assert_eq!(read("4.6.3.stable.debian4.6.3+ds-2\n").as_deref(), Some("4.6.3"));
        assert_eq!(read("4.7.stable.official.89").as_deref(), Some("4.7"));
        assert_eq!(read("Godot Engine"), None);
        assert_eq!(read("4"), None);
    }

    #[test]
    fn only_4_6_and_later_4_x_are_supported() {
        for (text, supported) in [("3.6", false), ("4.5.9", false), ("4.6", true), ("4.10", true), ("5.0", false)] {
            assert_eq!(Version::parse(text).unwrap().is_supported(), supported, "{text}");
        }
    }

    #[test]
    fn a_project_names_its_minor_version() {
        let settings = "config_version=5\nconfig/features=PackedStringArray(\"4.6\", \"GL Compatibility\")\n";
        let version = Version::of_project(settings).unwrap();
        assert!(version.same_minor(Version::parse("4.6.3").unwrap()));
        assert!(!version.same_minor(Version::parse("4.7").unwrap()));
    }
}
