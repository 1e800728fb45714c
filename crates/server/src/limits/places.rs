//! A fixed number of places, of which no one holder may take too many, or use too many
//! at one time.

use std::{collections::HashMap, hash::Hash, sync::Arc, time::Duration};

use jackpeak_app::Company;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// The places that one player may take.
pub(super) fn share(company: Company, beside_others: usize) -> usize {
    match company {
        Company::Alone => usize::MAX,
        Company::Shared => beside_others,
    }
}

/// How long a player's turn stays taken after a search, or a piece of an export. Even at a low
/// priority, work with no gaps slows a small machine, whose two threads may be one core.
pub(crate) fn rest_after(company: Company, work: Duration) -> Option<Duration> {
    let rest = (work * 5).min(Duration::from_millis(800)).max(work / 2);
    (company == Company::Shared).then_some(rest)
}

struct Taken<K> {
    in_all: usize,
    /// The places that each holds, and the turns that those share.
    by_holder: HashMap<K, (usize, Arc<Semaphore>)>,
}

#[derive(Clone)]
pub(crate) struct Places<K> {
    most: usize,
    turns: usize,
    taken: Arc<Mutex<Taken<K>>>,
}

/// Why there is no place.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Full {
    ForEveryone,
    ForThisHolder,
}

/// A place, which is free again once this is dropped.
pub(crate) struct Place<K: Copy + Eq + Hash>(Places<K>, K, Arc<Semaphore>);

impl<K: Copy + Eq + Hash> Places<K> {
    /// `turns` is how many of one holder's places can have a [`Place::turn`] at one time.
    pub(crate) fn new(most: usize, turns: usize) -> Self {
        let taken = Arc::new(Mutex::new(Taken {
            in_all: 0,
            by_holder: HashMap::new(),
        }));
        Self { most, turns, taken }
    }

    pub(crate) fn take(&self, holder: K, share: usize) -> Result<Place<K>, Full> {
        let mut taken = self.taken.lock();
        if taken.in_all >= self.most {
            return Err(Full::ForEveryone);
        }
        let newcomer = || (0, Arc::new(Semaphore::new(self.turns)));
        let (held, turns) = taken.by_holder.entry(holder).or_insert_with(newcomer);
        if *held >= share {
            return Err(Full::ForThisHolder);
        }
        *held += 1;
        let place = Place(self.clone(), holder, turns.clone());
        taken.in_all += 1;
        Ok(place)
    }

    pub(crate) fn taken(&self) -> usize {
        self.taken.lock().in_all
    }
}

impl<K: Copy + Eq + Hash> Place<K> {
    /// Waits for the holder's other places to make way.
    pub(crate) async fn turn(&self) -> OwnedSemaphorePermit {
        let turn = self.2.clone().acquire_owned().await;
        turn.expect("turns are never closed")
    }
}

impl<K: Copy + Eq + Hash> Drop for Place<K> {
    fn drop(&mut self) {
        let mut taken = self.0.taken.lock();
        taken.in_all -= 1;
        if let Some((held @ 2.., turns)) = taken.by_holder.remove(&self.1) {
            taken.by_holder.insert(self.1, (held - 1, turns));
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::{Full, Places};

    #[test]
    fn one_holder_cannot_take_every_place() {
        let places = Places::new(3, 1);
        let (first, _second) = (places.take('a', 2), places.take('a', 2));
        assert_eq!(places.take('a', 2).err(), Some(Full::ForThisHolder));
        let _third = places.take('b', 2);
        assert_eq!(places.take('c', 2).err(), Some(Full::ForEveryone));
        drop(first);
        assert!(places.take('a', 2).is_ok());
        assert_eq!(places.taken(), 2);
    }

    #[test]
    fn a_holder_waits_for_their_own_turns_alone() {
        let places = Places::new(3, 1);
        let [first, second, other] = ['a', 'a', 'b'].map(|it| places.take(it, 2).unwrap());
        let turn = first.turn().now_or_never().unwrap();
        assert!(second.turn().now_or_never().is_none());
        assert!(other.turn().now_or_never().is_some());
        drop(turn);
        assert!(second.turn().now_or_never().is_some());
    }
}
