//! The suite on a storage in memory.

use futures_util::FutureExt;
use jackpeak_suite::{Memory, run, with_cases};

macro_rules! in_memory {
    ($($case:ident,)*) => {$(
        #[test]
        fn $case() {
            let ran = run(stringify!($case), Memory::default()).now_or_never();
            ran.expect("the app waits for nothing but its storage");
        }
    )*};
}
with_cases!(in_memory);
