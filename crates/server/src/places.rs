//! A fixed number of places, of which no one holder may take too many.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

struct Taken<K> {
    in_all: usize,
    by_holder: HashMap<K, usize>,
}

#[derive(Clone)]
pub(crate) struct Places<K> {
    most: usize,
    taken: Arc<Mutex<Taken<K>>>,
}

/// Why there is no place.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Full {
    ForEveryone,
    ForThisHolder,
}

/// A place, which is free again once this is dropped.
pub(crate) struct Place<K: Copy + Eq + Hash>(Places<K>, K);

impl<K: Copy + Eq + Hash> Places<K> {
    pub(crate) fn new(most: usize) -> Self {
        let taken = Arc::new(Mutex::new(Taken {
            in_all: 0,
            by_holder: HashMap::new(),
        }));
        Self { most, taken }
    }

    pub(crate) fn take(&self, holder: K, share: usize) -> Result<Place<K>, Full> {
        let mut taken = self.lock();
        if taken.in_all >= self.most {
            return Err(Full::ForEveryone);
        }
        let held = taken.by_holder.entry(holder).or_default();
        if *held >= share {
            return Err(Full::ForThisHolder);
        }
        *held += 1;
        taken.in_all += 1;
        Ok(Place(self.clone(), holder))
    }

    pub(crate) fn taken(&self) -> usize {
        self.lock().in_all
    }

    fn lock(&self) -> MutexGuard<'_, Taken<K>> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Copy + Eq + Hash> Drop for Place<K> {
    fn drop(&mut self) {
        let mut taken = self.0.lock();
        taken.in_all -= 1;
        if let Some(held @ 2..) = taken.by_holder.remove(&self.1) {
            taken.by_holder.insert(self.1, held - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Full, Places};

    #[test]
    fn one_holder_cannot_take_every_place() {
        let places = Places::new(3);
        let (first, _second) = (places.take('a', 2), places.take('a', 2));
        assert_eq!(places.take('a', 2).err(), Some(Full::ForThisHolder));
        let _third = places.take('b', 2);
        assert_eq!(places.take('c', 2).err(), Some(Full::ForEveryone));
        drop(first);
        assert!(places.take('a', 2).is_ok());
        assert_eq!(places.taken(), 2);
    }
}
