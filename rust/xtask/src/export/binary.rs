//! Reading from a library or a template what a player's machine must have.

use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use object::read::macho::{FatArch, MachOFatFile32};
use object::{Architecture, BinaryFormat, ImportFlags, Object};

use super::target::Target;
use super::toolchain::GET_ZIGBUILD;

/// That of Steam's Linux runtime 3, Debian 11 and Ubuntu 20.04.
pub const GLIBC: Glibc = Glibc(2, 31);

/// How the names begin of the compilers' runtimes, which Windows does not come with.
const RUNTIMES: [&str; 6] = ["vcruntime", "msvcp1", "libgcc", "libstdc++", "libwinpthread", "libunwind"];

/// A version of the GNU C library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Glibc(u32, u32);

impl Glibc {
    /// Reads a symbol's version, such as `GLIBC_2.2.5`.
    fn parse(version: &[u8]) -> Option<Self> {
        let mut numbers = str::from_utf8(version).ok()?.strip_prefix("GLIBC_")?.split('.');
        Some(Self(numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
    }
}

impl fmt::Display for Glibc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0, self.1)
    }
}

/// A program or a library of a known target.
pub struct Binary {
    target: Target,
    bytes: Vec<u8>,
}

impl Binary {
    /// Refuses a file for another system or processor.
    pub fn read(file: &Path, target: Target) -> Result<Self> {
        let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        let is = |format| {
            let file = object::File::parse(&*bytes);
            file.is_ok_and(|file| (file.format(), file.architecture()) == (format, Architecture::X86_64))
        };
        let has = |wanted| {
            let file = MachOFatFile32::parse(&*bytes);
            file.is_ok_and(|file| file.arches().iter().any(|part| part.architecture() == wanted))
        };
        let (fits, kind) = match target {
            Target::Linux => (is(BinaryFormat::Elf), "x86-64"),
            Target::Windows => (is(BinaryFormat::Pe), "x86-64"),
            Target::Macos => (has(Architecture::Aarch64) && has(Architecture::X86_64), "both Apple silicon and Intel"),
        };
        ensure!(fits, "{} is not built for {target} on {kind}", file.display());
        Ok(Self { target, bytes })
    }

    /// Says what `name` needs, and fails if that is something that a player would have to install.
    pub fn check_needs(&self, name: &str) -> Result<()> {
        match self.target {
            Target::Linux => match self.glibc()? {
                Some(needed) if needed > GLIBC => eprintln!(
                    "warning: {name} needs glibc {needed}, so it will not load on Steam's runtime or another system \
                     with {GLIBC}"
                ),
                Some(needed) => eprintln!("{name} needs glibc {needed}, and so loads on Steam's runtime ({GLIBC})"),
                None => {}
            },
            Target::Windows => {
                let runtimes = Vec::from_iter(self.libraries()?.into_iter().filter(|name| is_runtime(name)));
                ensure!(
                    runtimes.is_empty(),
                    "{name} needs {}, which Windows does not come with. Link the runtime statically; a RUSTFLAGS \
                     variable replaces the flag in .cargo/config.toml that does so",
                    runtimes.join(" and ")
                );
            }
            Target::Macos => {}
        }
        Ok(())
    }

    /// How to mend a library that needs too new a glibc.
    pub fn advice(&self) -> Result<Option<String>> {
        let is_too_new = self.target == Target::Linux && self.glibc()? > Some(GLIBC);
        Ok(is_too_new.then(|| format!("To build for glibc {GLIBC}, {GET_ZIGBUILD}, and export again")))
    }

    fn glibc(&self) -> Result<Option<Glibc>> {
        let mut highest = None;
        for import in object::File::parse(&*self.bytes)?.imports()? {
            if let ImportFlags::Elf { version: Some(version), .. } = import?.flags() {
                highest = highest.max(Glibc::parse(version));
            }
        }
        Ok(highest)
    }

    fn libraries(&self) -> Result<Vec<String>> {
        let file = object::File::parse(&*self.bytes)?;
        file.import_libraries()?.map(|library| Ok(String::from_utf8_lossy(library?.name()).into_owned())).collect()
    }
}

fn is_runtime(library: &str) -> bool {
    RUNTIMES.iter().any(|start| library.to_lowercase().starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_of_glibc_are_compared_as_numbers() {
        let versions = ["GLIBC_2.4", "GLIBC_2.34", "GLIBC_2.2.5", "GCC_4.2.0", "GLIBC_PRIVATE"];
        assert_eq!(versions.iter().filter_map(|text| Glibc::parse(text.as_bytes())).max(), Some(Glibc(2, 34)));
    }

    #[test]
    fn the_runtimes_of_both_compilers_are_told_from_windows_own_libraries() {
        assert!(["VCRUNTIME140.dll", "MSVCP140.dll", "libgcc_s_seh-1.dll"].into_iter().all(is_runtime));
        assert!(!["msvcrt.dll", "KERNEL32.dll", "api-ms-win-core-synch-l1-2-0.dll"].into_iter().any(is_runtime));
    }

    /// It is built with the same flags as the library.
    #[test]
    #[cfg(all(target_arch = "x86_64", any(windows, all(target_os = "linux", target_env = "gnu"))))]
    fn this_program_is_for_this_system_alone_and_needs_no_runtime() -> Result<()> {
        let program = std::env::current_exe()?;
        for target in Target::ALL {
            assert_eq!(Binary::read(&program, target).is_ok(), target == Target::host(), "{target}");
        }
        let binary = Binary::read(&program, Target::host())?;
        assert!(!binary.libraries()?.is_empty());
        assert_eq!(binary.glibc()? > Some(Glibc(2, 2)), cfg!(unix));
        binary.check_needs("this program")
    }
}
