//! PostgreSQL, which several servers can share.

pub(super) mod link;
mod pool;
mod url;

use std::{sync::Arc, time::Duration};

use self::link::{Link, SETUP};
pub(super) use self::{
    pool::Pool,
    url::{name, root_certificates},
};
use super::{Connection, migrate, query};
use crate::error::{Error, Unusable};

const TIME_TO_CONNECT: Duration = Duration::from_secs(15);
/// For each statement of a migration or an audit, which may go through every row.
const TIME_FOR_A_WHOLE_TABLE: Duration = Duration::from_secs(60 * 60);

async fn first_connection(url: &str, setup: &str) -> Result<Connection, Unusable> {
    let options = url::options(url)?;
    let link = Link::open(&options, setup, TIME_FOR_A_WHOLE_TABLE);
    let link = tokio::time::timeout(TIME_TO_CONNECT, link).await;
    let link = link.map_err(|_| Error::silent_for(TIME_TO_CONNECT))??;
    Ok(Connection::Postgres(link))
}

/// A house is founded only where every name can be stored. One that exists is not shut out.
async fn check_encoding(db: &mut Connection) -> Result<(), Unusable> {
    let setting = query("SELECT current_setting('server_encoding') AS encoding");
    let setting = setting.fetch_one(&mut *db).await?;
    let encoding = setting.text("encoding")?;
    // SQL_ASCII keeps whatever bytes it is given.
    if matches!(encoding, "UTF8" | "SQL_ASCII") {
        return Ok(());
    }
    let fault = format!(
        "Its encoding is {encoding}, which cannot hold every player's name. Use a database made \
         with: createdb --encoding UTF8 --template template0"
    );
    if migrate::version(db).await? == 0 {
        return Err(Unusable::Other(fault));
    }
    tracing::warn!(fault, "the database should be moved");
    Ok(())
}

pub(super) async fn open(url: &str) -> Result<Arc<Pool>, Unusable> {
    // A server that hangs in the middle of a migration loses its lock.
    let setup = format!("{SETUP}; SET idle_in_transaction_session_timeout = '30s'");
    let mut first = first_connection(url, &setup).await?;
    check_encoding(&mut first).await?;
    migrate::migrate(&mut first).await?;
    first.close().await;
    Ok(Pool::new(url::options(url)?))
}

pub(super) async fn snapshot(url: &str) -> Result<Connection, Unusable> {
    let begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
    let mut connection = first_connection(url, begin).await?;
    migrate::expect_latest(&mut connection).await?;
    Ok(connection)
}
