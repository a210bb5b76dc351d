//! Every transfer here is with a server that the test starts on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use anyhow::bail;
use tempfile::TempDir;

use super::*;

/// The checksums of `abc`, from FIPS 180-2.
const SHA256: Checksum = Checksum::Sha256("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
const SHA512: Checksum = Checksum::Sha512(
    "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f",
);
const WHOLE: &str = "200 OK\r\nContent-Length: 3\r\n\r\nabc";

/// Gives each answer to one connection, and returns its own address.
fn serve(answers: &[&str]) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let site = format!("http://{}", listener.local_addr().unwrap());
    let answers = Vec::from_iter(answers.iter().map(|answer| format!("HTTP/1.1 {answer}")));
    thread::spawn(move || {
        for answer in answers {
            let (mut stream, _) = listener.accept().unwrap();
            BufReader::new(&stream).lines().find(|line| line.as_ref().is_ok_and(String::is_empty));
            stream.write_all(answer.as_bytes()).unwrap();
        }
    });
    site
}

fn closed_port() -> String {
    format!("http://{}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap())
}

struct Cache(TempDir);

impl Cache {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn downloads(&self) -> Downloads {
        Downloads { dir: self.0.path().to_owned(), mirror: None }
    }

    fn install(&self, site: &str, checksum: Checksum) -> Result<PathBuf> {
        self.downloads().install("tool", Pin { site, name: "tool.zip", checksum }, unpack)
    }

    fn names(&self) -> Vec<String> {
        let names = fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name != ".lock").collect()
    }
}

fn unpack(file: &Path, folder: &Path) -> Result<()> {
    files::copy(file, &folder.join("program"))
}

#[test]
fn a_file_is_installed_once_and_only_its_folder_stays() -> Result<()> {
    for checksum in [SHA256, SHA512] {
        let cache = Cache::new();
        let folder = cache.install(&serve(&[WHOLE]), checksum)?;
        assert_eq!(files::read(&folder.join("program"))?, "abc");
        assert_eq!(cache.names(), ["tool"]);
        assert_eq!(cache.install(&closed_port(), checksum)?, folder);
    }
    Ok(())
}

#[test]
fn a_redirect_is_followed() {
    let moved = format!("302 Found\r\nLocation: {}/elsewhere\r\nContent-Length: 0\r\n\r\n", serve(&[WHOLE]));
    let cache = Cache::new();
    let folder = cache.install(&serve(&[&moved]), SHA512).unwrap();
    assert_eq!(files::read(&folder.join("program")).unwrap(), "abc");
}

#[test]
fn a_failure_leaves_nothing_and_says_what_to_do() {
    let failures = [
        (serve(&["200 OK\r\nContent-Length: 3\r\n\r\nabd"]), "SHA-512 checksum is wrong"),
        (serve(&["200 OK\r\nContent-Length: 3\r\n\r\nab"]), "stopped after 2 bytes"),
        (serve(&["200 OK\r\nConnection: close\r\n\r\nab"]), "checksum is wrong"),
        (serve(&["404 Not Found\r\nContent-Length: 0\r\n\r\n"]), "404"),
        (closed_port(), "refused"),
    ];
    for (site, reason) in failures {
        let cache = Cache::new();
        let text = format!("{:#}", cache.install(&site, SHA512).unwrap_err());
        assert!(text.starts_with(&format!("cannot download {site}/tool.zip")), "{text}");
        assert!(text.contains(reason) && text.contains(&cache.0.path().display().to_string()), "{text}");
        assert_eq!(cache.names(), [""; 0]);
        cache.install(&serve(&[WHOLE]), SHA512).unwrap();
    }
}

#[test]
fn a_secure_address_begins_with_a_handshake() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let site = format!("https://{}", listener.local_addr().unwrap());
    let server = thread::spawn(move || {
        let mut start = [0; 2];
        listener.accept().unwrap().0.read_exact(&mut start).map(|()| start).unwrap()
    });
    let text = Cache::new().install(&site, SHA512).unwrap_err().to_string();
    assert_eq!(server.join().unwrap(), [0x16, 0x03], "{text}");
}

#[test]
fn a_failed_unpacking_installs_nothing_and_spares_a_second_transfer() -> Result<()> {
    let cache = Cache::new();
    let pin = Pin { site: &serve(&[WHOLE]), name: "tool.zip", checksum: SHA256 };
    let half = |file: &Path, folder: &Path| unpack(file, folder).and_then(|()| bail!("the disk is full"));
    assert!(cache.downloads().install("tool", pin, half).is_err());
    assert_eq!(cache.names(), ["tool.zip"]);
    cache.install(&closed_port(), SHA256).map(drop)
}

#[test]
fn what_a_killed_run_left_is_cleared() -> Result<()> {
    let cache = Cache::new();
    files::write(&cache.0.path().join("tool.zip.part"), "a longer start")?;
    files::write(&cache.0.path().join("tool.part/stale"), "")?;
    assert!(!cache.install(&serve(&[WHOLE]), SHA256)?.join("stale").exists());
    assert_eq!(cache.names(), ["tool"]);
    Ok(())
}

#[test]
fn a_file_saved_by_hand_is_checked_too() -> Result<()> {
    let cache = Cache::new();
    files::write(&cache.0.path().join("tool.zip"), "abd")?;
    assert!(cache.install(&closed_port(), SHA256).unwrap_err().to_string().contains("is not the pinned file"));
    assert_eq!(cache.names(), ["tool.zip"]);
    Ok(())
}

#[test]
fn a_mirror_takes_the_place_of_the_site() {
    let cache = Cache::new();
    let downloads = Downloads { mirror: Some(serve(&[WHOLE]) + "/"), ..cache.downloads() };
    let pin = Pin { site: &closed_port(), name: "tool.zip", checksum: SHA256 };
    let folder = downloads.install("tool", pin, unpack).unwrap();
    assert_eq!(files::read(&folder.join("program")).unwrap(), "abc");
}
