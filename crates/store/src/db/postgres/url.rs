//! A `postgres://` URL. A connection is never weaker than it asks: what `psql` would check is
//! either checked here too, or refused by name.

use sqlx::postgres::{PgConnectOptions, PgSslMode};

use crate::error::Unusable;

/// The demands that the driver would pass over: the parameter, the variable that stands in for
/// it, and the values that demand nothing more than is done anyway.
const UNMET: [(&str, &str, &[&str]); 9] = [
    (
        "channel_binding",
        "PGCHANNELBINDING",
        &["disable", "prefer"],
    ),
    ("gssencmode", "PGGSSENCMODE", &["disable", "prefer"]),
    ("require_auth", "PGREQUIREAUTH", &[]),
    ("requirepeer", "PGREQUIREPEER", &[]),
    ("requiressl", "PGREQUIRESSL", &["0"]),
    (
        "ssl_min_protocol_version",
        "PGSSLMINPROTOCOLVERSION",
        &["TLSv1", "TLSv1.1", "TLSv1.2"],
    ),
    ("sslcertmode", "PGSSLCERTMODE", &["allow"]),
    ("sslcrl", "PGSSLCRL", &[]),
    ("sslcrldir", "PGSSLCRLDIR", &[]),
];

/// What `sslrootcert` says, in the place of a file, to mean the system's authorities.
const SYSTEM_ROOTS: &str = "system";

fn parse(url: &str) -> Option<PgConnectOptions> {
    let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
    url.parse().ok().filter(|_| is_postgres)
}

/// The last value given to a parameter under any of its names, or else its variable's.
fn setting(url: &str, names: &[&str], variable: &str) -> Option<String> {
    let url = url::Url::parse(url).ok()?;
    let given = url
        .query_pairs()
        .filter(|(name, _)| names.contains(&&**name));
    let given = given.last().map(|(_, value)| value.into_owned());
    (given.or_else(|| std::env::var(variable).ok())).filter(|value| !value.is_empty())
}

fn root_setting(url: &str) -> Option<String> {
    let names = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
    setting(url, &names, "PGSSLROOTCERT")
}

pub(in crate::db) fn root_certificates(url: &str) -> Option<String> {
    root_setting(url).filter(|file| file != SYSTEM_ROOTS)
}

/// Anyone can get a public authority's certificate for some name, so libpq insists on checking it.
fn with_system_roots(url: &str, options: PgConnectOptions) -> Result<PgConnectOptions, Unusable> {
    let asked = setting(url, &["sslmode", "ssl-mode"], "PGSSLMODE");
    if let Some(weak) = asked.filter(|mode| !mode.eq_ignore_ascii_case("verify-full")) {
        return Err(Unusable::Other(format!(
            "sslrootcert=system needs sslmode=verify-full, not sslmode={weak}."
        )));
    }
    let is_local_socket = options.get_socket().is_some() || options.get_host().starts_with('/');
    let mode = match is_local_socket {
        true => PgSslMode::Disable,
        false => PgSslMode::VerifyFull,
    };
    // The driver always trusts the system's authorities, and took the word for one more file.
    Ok(options.ssl_mode(mode).ssl_root_cert_from_pem(Vec::new()))
}

pub(in crate::db) fn name(url: &str) -> String {
    parse(url).map_or("the database URL".to_owned(), |at| {
        let database = at.get_database().unwrap_or(at.get_username());
        let (host, port) = (at.get_host(), at.get_port());
        format!("PostgreSQL database {database} at {host}:{port}")
    })
}

pub(super) fn options(url: &str) -> Result<PgConnectOptions, Unusable> {
    let expected = "It should look like postgres://user:password@host:5432/database.";
    let options = parse(url).ok_or_else(|| Unusable::Other(expected.to_owned()))?;
    for (name, variable, harmless) in UNMET {
        if let Some(value) = setting(url, &[name], variable)
            && !harmless.contains(&value.as_str())
        {
            return Err(Unusable::Other(format!(
                "Jackpeak cannot honour {name}={value}, and will not connect with less than was \
                 asked. To be sure of the server, use sslmode=verify-full instead."
            )));
        }
    }
    let options = match (options.get_ssl_mode(), root_setting(url).as_deref()) {
        (_, Some(SYSTEM_ROOTS)) => with_system_roots(url, options)?,
        (PgSslMode::Require, Some(_)) => options.ssl_mode(PgSslMode::VerifyCa),
        _ => options,
    };
    // No table holds a float, and PgBouncer refuses a client that sends this setting.
    Ok(options.extra_float_digits(None))
}
