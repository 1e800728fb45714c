//! What a PostgreSQL URL asks for, and what the database must be.

use std::{fs, net::TcpListener, os::unix::fs::MetadataExt, path::Path, process::Command};

use super::*;

fn openssl(folder: &Path, arguments: &str) {
    let key = "req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1";
    let mut openssl = Command::new("openssl");
    openssl.args(key.split(' ')).args(arguments.split(' '));
    let (status, printed) = outcome(openssl.current_dir(folder));
    assert_eq!(status, 0, "{printed}");
}

#[tokio::test]
async fn a_postgres_connection_is_never_weaker_than_its_url_asks() {
    let database = Database::alone(Kind::Postgres).await;
    drop(database.serve());
    let cluster = database.cluster.as_ref().unwrap();
    let folder = cluster.folder();
    openssl(folder, "-subj /CN=right -keyout right.key -out right.crt");
    openssl(folder, "-subj /CN=wrong -keyout wrong.key -out wrong.crt");
    openssl(
        folder,
        "-subj /CN=localhost -addext subjectAltName=DNS:localhost -CA right.crt -CAkey right.key \
         -addext basicConstraints=CA:FALSE -keyout data/server.key -out data/server.crt",
    );
    let owner = fs::metadata(folder).unwrap().uid();
    std::os::unix::fs::chown(folder.join("data/server.key"), Some(owner), None).unwrap();
    let free = TcpListener::bind("127.0.0.1:0").and_then(|it| it.local_addr());
    let port = free.unwrap().port();
    let settings = format!("-c listen_addresses=127.0.0.1 -p {port} -c ssl=on");
    cluster.control_with("restart", &settings);

    const FINE: &str = "audit passed";
    const WEAK: &str = "needs sslmode=verify-full";
    for (host, asked, words) in [
        ("localhost", "sslmode=require", FINE),
        ("localhost", "sslmode=verify-full", FINE),
        ("127.0.0.1", "sslmode=verify-full", "certificate"),
        ("127.0.0.1", "sslmode=require&sslrootcert=right.crt", FINE),
        (
            "localhost",
            "sslmode=require&sslrootcert=wrong.crt",
            "certificate",
        ),
        (
            "localhost",
            "sslmode=verify-ca&sslrootcert=wrong.crt",
            "certificate",
        ),
        (
            "localhost",
            "sslmode=verify-full&sslrootcert=wrong.crt",
            "certificate",
        ),
        ("localhost", "sslrootcert=system", FINE),
        ("localhost", "sslrootcert=system&sslmode=verify-full", FINE),
        ("127.0.0.1", "sslrootcert=system", "certificate"),
        ("localhost", "sslrootcert=system&sslmode=require", WEAK),
        ("localhost", "sslrootcert=system&sslmode=prefer", WEAK),
        ("localhost", "channel_binding=prefer", FINE),
        (
            "localhost",
            "channel_binding=require",
            "channel_binding=require",
        ),
        ("localhost", "gssencmode=require", "gssencmode=require"),
        (
            "localhost",
            "sslmode=verify-full&sslcrl=revoked",
            "sslcrl=revoked",
        ),
    ] {
        let url = format!(
            "postgres://jackpeak@{host}:{port}/{}?{asked}",
            database.name
        );
        let mut audit = jackpeak();
        // The system trusts the right authority, which must not make up for a wrong `sslrootcert`.
        audit.current_dir(folder).env("SSL_CERT_FILE", "right.crt");
        let (status, printed) = outcome(audit.args(["audit", "--database-url", &url]));
        assert_eq!(status == 0, words == FINE, "{asked}: {printed}");
        assert!(printed.contains(words), "{asked}: {printed}");
    }

    // The system trusts the wrong authority. As with `psql`, a local socket needs none.
    let over_tcp = format!("postgres://jackpeak@localhost:{port}/{}", database.name);
    let by_socket = format!("{over_tcp}?host={}", folder.display());
    for (url, words) in [(over_tcp, "certificate"), (by_socket, FINE)] {
        let mut audit = jackpeak();
        audit.current_dir(folder).env("SSL_CERT_FILE", "wrong.crt");
        audit.env("PGSSLROOTCERT", "system");
        let (_, printed) = outcome(audit.args(["audit", "--database-url", &url]));
        assert!(printed.contains(words), "{url}: {printed}");
    }
}

#[tokio::test]
async fn a_postgres_that_cannot_hold_every_name_is_named_at_the_start() {
    let database = Database::new(Kind::Postgres).await;
    let name = format!("{}_latin", database.name);
    let create = format!("CREATE DATABASE {name} ENCODING 'LATIN1' TEMPLATE template0");
    database.execute(&create).await.unwrap();
    let url = database.cluster.as_ref().unwrap().url(&name);
    let (status, printed) =
        outcome(jackpeak().args(["serve", "--listen", "0", "--database-url", &url]));
    assert!(
        status == 1 && printed.contains("LATIN1") && printed.contains("UTF8"),
        "{printed}"
    );
}
