//! A statement with its values, in the SQL that both databases understand.

use super::Row;
use crate::error::Error;

/// What stands for `$1`, `$2` and so on. A null keeps its type, which PostgreSQL needs.
pub(crate) enum Value {
    Int(Option<i64>),
    Text(Option<String>),
}

macro_rules! values {
    ($variant:ident: $($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(Some(value.into()))
            }
        }

        impl From<Option<$type>> for Value {
            fn from(value: Option<$type>) -> Self {
                Self::$variant(value.map(Into::into))
            }
        }
    )*};
}
values!(Int: i64, bool, u8, u16, u32, i32);
values!(Text: String, &String, &str);

pub(crate) struct Query {
    pub(super) sql: &'static str,
    pub(super) values: Vec<Value>,
    pub(super) locking: bool,
    pub(super) lengthy: bool,
}

/// Only the program's own text can be SQL: whatever comes from outside is bound.
pub(crate) fn query(sql: &'static str) -> Query {
    Query {
        sql,
        values: Vec::new(),
        locking: false,
        lengthy: false,
    }
}

/// How much a query is expected to read.
#[derive(Clone, Copy)]
pub(crate) enum Size {
    OneRow,
    ManyRows,
}

/// Where rows are read: in a transaction, or outside any.
pub(crate) trait Source {
    fn rows(self, query: Query, size: Size)
    -> impl Future<Output = Result<Vec<Row>, Error>> + Send;
}

impl Query {
    /// Gives the next of `$1`, `$2` and so on its value.
    pub(crate) fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Makes a `SELECT` keep other writers from its rows until the transaction ends. SQLite's one
    /// writer holds the whole database already.
    pub(crate) fn locking(mut self) -> Self {
        self.locking = true;
        self
    }

    /// Gives a minute to a statement of a transaction whose work grows with what is stored.
    pub(crate) fn lengthy(mut self) -> Self {
        self.lengthy = true;
        self
    }

    pub(crate) async fn fetch_all(self, from: impl Source) -> Result<Vec<Row>, Error> {
        from.rows(self, Size::ManyRows).await
    }

    /// For a row that an index finds at once.
    pub(crate) async fn fetch_optional(self, from: impl Source) -> Result<Option<Row>, Error> {
        Ok(from.rows(self, Size::OneRow).await?.into_iter().next())
    }

    /// Likewise, for a row that must be there.
    pub(crate) async fn fetch_one(self, from: impl Source) -> Result<Row, Error> {
        let row = self.fetch_optional(from).await?;
        row.ok_or_else(|| Error::Unavailable("a row is missing".to_owned()))
    }
}
