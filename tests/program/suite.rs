//! The app's suite, on both databases.

use jackpeak_store::Store;

use super::*;

async fn run(case: &str, kind: Kind) {
    let database = Database::new(kind).await;
    let store = Store::open(&database.location()).await.unwrap();
    jackpeak_suite::run(case, store.clone()).await;
    store.close().await;
}

macro_rules! on_a_store {
    ($($case:ident,)*) => {
        $(async fn $case(kind: Kind) { run(stringify!($case), kind).await })*
        on_both_databases!($($case),*);
    };
}
jackpeak_suite::with_cases!(on_a_store);
