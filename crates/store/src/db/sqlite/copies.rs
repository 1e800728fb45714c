//! Making a backup, and making a data folder of one.

use std::path::Path;

use super::{
    Link, check_pages,
    files::{self, Files, text, uri_of},
    in_latest_format,
    link::{Damage, READER},
    open_writer, read_only,
};
use crate::{
    db::{Connection, migrate, query},
    error::{OpenError, Unusable},
};

/// Refuses anything but a house of ours whose pages and indexes are all sound.
async fn check(connection: &mut Connection) -> Result<(), Unusable> {
    if migrate::version(connection).await? == 0 {
        return Err(Unusable::Missing);
    }
    check_pages(connection, "PRAGMA integrity_check(1)").await
}

fn open(file: &Path) -> Result<Connection, Unusable> {
    let link = Link::open(&uri_of(file, "mode=ro")?, READER, Damage::default())?;
    Ok(Connection::Sqlite(link))
}

/// A backup, for reading in today's format.
pub(crate) async fn open_backup(file: &Path) -> Result<Connection, Unusable> {
    in_latest_format(open(file)?).await
}

/// Copies a data folder's database as it is at one moment, in its own format, into the empty file
/// `draft`, which errors call `name`. Safe while it is in use.
pub async fn backup(folder: &Path, draft: &Path, name: &Path) -> Result<(), OpenError> {
    // The copy is built afresh, so it could look sound with rows missing.
    let source = async {
        let mut source = read_only(folder)?;
        check(&mut source).await?;
        Ok::<_, Unusable>(source)
    };
    let mut source =
        (source.await).map_err(|cause| OpenError::new(files::file(folder).display(), cause))?;
    let copied = async {
        let vacuum = query("VACUUM INTO $1").bind(text(draft)?);
        vacuum.execute(&mut source).await?;
        check(&mut open(draft)?).await
    };
    (copied.await).map_err(|cause| OpenError::new(name.display(), cause))
}

/// Makes an empty folder into a data folder, with a checked copy of `file` in today's format. Like
/// any backup, the copy is one file that is not in WAL mode.
pub async fn unpack_backup(file: &Path, folder: &Path) -> Result<(), OpenError> {
    let unpacked = async {
        file.metadata()?;
        Files::of(file).copy_to(&Files::in_folder(folder))?;
        check(&mut read_only(folder)?).await?;
        let mut writer = open_writer(folder, Damage::default()).await?;
        Ok(writer.run("PRAGMA journal_mode = DELETE").await?)
    };
    (unpacked.await).map_err(|cause: Unusable| OpenError::new(file.display(), cause))
}
