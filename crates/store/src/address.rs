//! Reading a `postgres://` URL, without ever repeating a part of it that could be a secret.

use std::{env, net::IpAddr};

use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};

const PARAMETERS: [&str; 12] = [
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
];

/// The driver's own spellings.
const ALIASES: [&str; 6] =
    ["ssl-mode", "ssl-root-cert", "ssl-ca", "ssl-cert", "ssl-key", "statement-cache-capacity"];

pub(crate) struct Address {
    pub options: PgConnectOptions,
    /// The places of the parameters that the driver does not know, from 1. It would log them, values and all.
    ignored: Vec<usize>,
}

impl Address {
    /// The error is fit to print.
    pub(crate) fn read(url: &str) -> Result<Address, String> {
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        let pairs: Vec<_> = query.split_terminator('&').collect();
        let after_host = base.split_once("://").and_then(|(_, rest)| rest.split_once(['/', '#']));
        // The tail of a password that was cut short would be taken for a name, and printed.
        if after_host.is_some_and(|(_, path)| path.contains(['@', '=']))
            || pairs.iter().any(|pair| key(pair).contains('@'))
        {
            return Err("write / ? # @ = in a name or password as %2F %3F %23 %40 %3D, \
                        and put ? before the parameters"
                .into());
        }
        let ignored = (1..).zip(&pairs).filter(|(_, pair)| !is_known(pair)).map(|(place, _)| place).collect();
        let known: Vec<_> = pairs.into_iter().filter(|pair| is_known(pair)).collect();
        let mut options: PgConnectOptions =
            format!("{base}?{}", known.join("&")).parse().map_err(|error| unquoted(&error))?;

        // As in libpq, whoever names a root certificate expects it to be checked.
        let has_root = env::var_os("PGSSLROOTCERT").is_some()
            || known.iter().any(|pair| matches!(key(pair), "sslrootcert" | "ssl-root-cert" | "ssl-ca"));
        if has_root && matches!(options.get_ssl_mode(), PgSslMode::Require) {
            options = options.ssl_mode(PgSslMode::VerifyCa);
        }
        // PgBouncer refuses `extra_float_digits`, and floats are read in binary anyway.
        Ok(Address { options: options.extra_float_digits(None).disable_statement_logging(), ignored })
    }

    /// Logs where the URL does less than its writer may think.
    pub(crate) fn warn(&self) {
        for place in &self.ignored {
            let known = PARAMETERS.join(", ");
            tracing::warn!("parameter {place} of the database's URL is ignored; the known ones are {known}");
        }
        if self.is_unverified() {
            tracing::warn!("the database server's identity is not verified; use sslmode=verify-full");
        }
    }

    fn is_unverified(&self) -> bool {
        let host = self.options.get_host().trim_matches(['[', ']']);
        let is_local = self.options.get_socket().is_some()
            || host.starts_with('/')
            || host == "localhost"
            || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        match self.options.get_ssl_mode() {
            PgSslMode::Disable | PgSslMode::VerifyCa | PgSslMode::VerifyFull => false,
            PgSslMode::Allow | PgSslMode::Prefer => !is_local,
            PgSslMode::Require => true,
        }
    }
}

fn key(pair: &str) -> &str {
    pair.split_once('=').map_or(pair, |(key, _)| key)
}

fn is_known(pair: &str) -> bool {
    let key = key(pair);
    PARAMETERS.contains(&key)
        || ALIASES.contains(&key)
        || key.starts_with("options[")
        || key.starts_with("options%5B")
}

/// The driver quotes a bad value, which after a mistyped `&` includes the parameters that follow.
fn unquoted(error: &sqlx::Error) -> String {
    let message = error.to_string();
    match (message.split_once('"'), message.rsplit_once('"')) {
        (Some((before, _)), Some((_, after))) => format!("{}{after}", before.trim_end()),
        _ => message,
    }
}
