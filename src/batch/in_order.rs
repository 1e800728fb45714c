//! Work on many threads, with results in order and in constant memory.
//!
//! Whichever thread finishes the oldest item hands on all the results that are ready, so no thread
//! is woken merely to print. A parallel iterator such as `pariter` will not do: it reads ahead before
//! it gives a result, so a program that waits for each answer before sending a deal would hang.

use std::{
    collections::BTreeMap,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    thread,
};

use anyhow::{Context, Result};

/// How far the threads may run ahead of a slow item. The slowest deals cost thousands of quick ones.
const MOST_WAITING: usize = 8192;

struct Output<R, S> {
    next: usize,
    waiting: BTreeMap<usize, R>,
    sink: S,
    /// `Some` once the work must stop.
    ended: Option<Result<()>>,
}

struct Shared<R, S> {
    output: Mutex<Output<R, S>>,
    has_room: Condvar,
}

/// Gives each item to one thread's worker, and each result to `sink`, until `sink` fails.
pub(super) fn map<T, R: Send, W: FnMut(T) -> R>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    worker: impl Fn() -> W + Sync,
    sink: impl FnMut(R) -> Result<()> + Send,
) -> Result<()> {
    let items = Mutex::new(items.fuse().enumerate());
    let shared = Shared {
        output: Mutex::new(Output {
            next: 0,
            waiting: BTreeMap::new(),
            sink,
            ended: None,
        }),
        has_room: Condvar::new(),
    };
    let work = || {
        let _guard = EndOnPanic(&shared);
        let mut worker = worker();
        let next = || lock(&items).next();
        while let Some((place, item)) = next() {
            if !shared.hand_in(place, worker(item)) {
                break;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            if let Err(error) = thread::Builder::new().spawn_scoped(scope, work) {
                return shared.end(Err(error).context("cannot start that many threads"));
            }
        }
        work();
    });
    lock(&shared.output).ended.take().unwrap_or(Ok(()))
}

impl<R, S> Shared<R, S> {
    fn end(&self, why: Result<()>) {
        lock(&self.output).ended.get_or_insert(why);
        self.has_room.notify_all();
    }
}

impl<R, S: FnMut(R) -> Result<()>> Shared<R, S> {
    /// Says whether to go on, once there is room to.
    fn hand_in(&self, place: usize, result: R) -> bool {
        let mut guard = lock(&self.output);
        let output = &mut *guard;
        output.waiting.insert(place, result);
        let was_full = output.waiting.len() >= MOST_WAITING;
        while output.ended.is_none()
            && let Some(result) = output.waiting.remove(&output.next)
        {
            output.next += 1;
            output.ended = (output.sink)(result).err().map(Err);
        }
        if was_full {
            self.has_room.notify_all();
        }
        let must_wait = |output: &mut Output<R, S>| {
            output.ended.is_none() && output.waiting.len() >= MOST_WAITING
        };
        let output = self.has_room.wait_while(guard, must_wait);
        output.is_ok_and(|output| output.ended.is_none())
    }
}

/// Keeps the other threads from waiting for ever for a result that will not come.
struct EndOnPanic<'a, R, S>(&'a Shared<R, S>);

impl<R, S> Drop for EndOnPanic<'_, R, S> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.end(Ok(()));
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use anyhow::ensure;

    use super::*;

    #[test]
    fn threads_run_only_so_far_ahead_of_a_slow_item() {
        let (taken, threads, mut next) = (AtomicUsize::new(0), 3, 0);
        let items = (0..3 * MOST_WAITING).inspect(|_| _ = taken.fetch_add(1, SeqCst));
        let slow_at_first = |item| {
            while item == 0 && taken.load(SeqCst) <= MOST_WAITING {
                thread::yield_now();
            }
            item
        };
        let sink = |item| {
            assert_eq!(item, next);
            assert!(taken.load(SeqCst) <= item + MOST_WAITING + threads);
            next += 1;
            Ok(())
        };
        map(items, threads, || slow_at_first, sink).unwrap();
        assert_eq!(next, 3 * MOST_WAITING);
    }

    #[test]
    fn a_failing_sink_ends_endless_input() {
        let sink = |item: u64| {
            ensure!(item < 100, "stopped at {item}");
            Ok(())
        };
        let error = map(0.., 4, || |item| item, sink).unwrap_err();
        assert_eq!(error.to_string(), "stopped at 100");
    }

    #[test]
    #[should_panic]
    fn a_panicking_worker_ends_endless_input() {
        let _ = map(0_u64.., 4, || |item| assert_ne!(item, 5), |()| Ok(()));
    }
}
