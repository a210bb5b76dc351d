//! One transfer, with a progress bar.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ureq::http::Uri;
use ureq::tls::TlsConfig;
use ureq::{Agent, Proxy};

/// How long a server may stay silent.
const PATIENCE: Duration = Duration::from_secs(60);
const BAR: &str = "{wide_bar} {decimal_bytes} of {decimal_total_bytes}, {decimal_bytes_per_sec}, {eta} left";
const BAR_WITHOUT_LENGTH: &str = "{spinner} {decimal_bytes}, {decimal_bytes_per_sec}";

/// Writes what is at `address` to the file `to`.
pub fn save(address: &str, to: &Path) -> Result<()> {
    let address: Uri = address.parse()?;
    // A proxy cannot reach this machine's own servers.
    let is_local = matches!(address.host(), Some("127.0.0.1" | "[::1]" | "localhost"));
    let config = Agent::config_builder()
        .proxy(if is_local { None } else { Proxy::try_from_env() })
        .tls_config(tls())
        .timeout_connect(Some(PATIENCE))
        .timeout_per_read(Some(PATIENCE));
    let body = config.build().new_agent().get(address).call()?.into_body();
    let bar = match body.content_length() {
        Some(length) => ProgressBar::new(length).with_style(ProgressStyle::with_template(BAR)?),
        None => ProgressBar::no_length().with_style(ProgressStyle::with_template(BAR_WITHOUT_LENGTH)?),
    };
    let bar = bar.with_finish(ProgressFinish::AndClear);
    let mut file = File::create(to).with_context(|| format!("cannot create {}", to.display()))?;
    io::copy(&mut bar.wrap_read(body.into_reader()), &mut file)
        .with_context(|| format!("the transfer stopped after {} bytes", bar.position()))?;
    Ok(())
}

/// These systems bring their own, which leaves nothing to compile.
#[cfg(any(windows, target_os = "macos"))]
fn tls() -> TlsConfig {
    use ureq::tls::{RootCerts, TlsProvider};
    TlsConfig::builder().provider(TlsProvider::NativeTls).root_certs(RootCerts::PlatformVerifier).build()
}

/// Linux's own would need OpenSSL's headers.
#[cfg(not(any(windows, target_os = "macos")))]
#[expect(deprecated, reason = "it has no post-quantum ciphers, which public files with checksums do not need")]
fn tls() -> TlsConfig {
    TlsConfig::builder().unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into()).build()
}
