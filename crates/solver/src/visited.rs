//! The table of positions already searched.

/// The table has reached its share of memory.
pub(crate) struct Full;

/// Whole keys of up to 56 bits, each with a byte: the earliest time at which it was met, or a note.
///
/// Most searches are tiny, so the table starts small enough to clear in a microsecond and to stay
/// in the processor's cache, and doubles as it fills.
#[derive(Debug)]
pub(crate) struct Visited {
    /// The key above a byte of `!time`, so that an empty slot is zero. Probing is linear.
    slots: Vec<u64>,
    len: usize,
    memory_bytes: usize,
}

impl Visited {
    /// The time of a key that was never met.
    pub(crate) const NEVER: u8 = u8::MAX;
    /// The most bytes of its budget that a full table spends on a position.
    pub(crate) const BYTES_A_POSITION: u64 = 19;
    const FIRST_SLOTS: usize = 1 << 10;

    pub(crate) fn new(memory_bytes: usize) -> Self {
        Self {
            slots: Vec::new(),
            len: 0,
            memory_bytes,
        }
    }

    fn most_slots(&self) -> usize {
        self.memory_bytes / size_of::<u64>()
    }

    /// The size of the next table, if the budget has room for one. The tables that were outgrown
    /// count too, since an allocator may keep their memory, and in WebAssembly always does.
    fn next_size(&self) -> Option<usize> {
        let now = self.slots.len();
        let left = self.most_slots().saturating_sub(2 * now);
        // With no room to double twice, the last table takes all that is left.
        let next = if left < 6 * now {
            left
        } else {
            (2 * now).max(2)
        };
        (now < next && next <= left).then_some(next)
    }

    pub(crate) fn spare_bytes(&self) -> usize {
        self.memory_bytes - size_of_val(self.slots.as_slice())
    }

    pub(crate) fn clear(&mut self) {
        self.slots.clear();
        self.slots
            .resize(Self::FIRST_SLOTS.min(self.most_slots()), 0);
        self.slots.shrink_to(Self::FIRST_SLOTS);
        self.len = 0;
    }

    /// Records that `key` was met at `time`, and returns the earliest time that it had before.
    #[inline]
    pub(crate) fn visit(&mut self, key: u64, time: u8) -> Result<u8, Full> {
        if self.len * 2 >= self.slots.len() {
            self.make_room()?;
        }
        let place = self.place_of(key);
        let slot = &mut self.slots[place];
        let before = !*slot as u8;
        self.len += usize::from(*slot == 0);
        *slot = key << 8 | u64::from(!time.min(before));
        Ok(before)
    }

    /// The note kept with `key`, or 0. A search keeps either times or notes.
    #[inline]
    pub(crate) fn note(&self, key: u64) -> u8 {
        match self.len {
            0 => 0,
            _ => self.slots[self.place_of(key)] as u8,
        }
    }

    /// Changes the note kept with `key`, to one that is not 0.
    #[inline]
    pub(crate) fn amend(&mut self, key: u64, note: impl FnOnce(u8) -> u8) -> Result<(), Full> {
        if self.len * 2 >= self.slots.len() {
            self.make_room()?;
        }
        let place = self.place_of(key);
        let slot = &mut self.slots[place];
        self.len += usize::from(*slot == 0);
        *slot = key << 8 | u64::from(note(*slot as u8));
        Ok(())
    }

    /// Whether any of the notes [added](Self::add_note) to `key` is one that `suits`.
    #[inline]
    pub(crate) fn has_note(&self, key: u64, suits: impl Fn(u8) -> bool) -> bool {
        self.len != 0 && self.slots[self.place_where(key, suits)] != 0
    }

    /// Keeps a note that is not 0 with `key`, in place of the first that it `outdoes`, or else in a
    /// slot of its own after the others.
    #[inline]
    pub(crate) fn add_note(
        &mut self,
        key: u64,
        note: u8,
        outdoes: impl Fn(u8) -> bool,
    ) -> Result<(), Full> {
        if self.len * 2 >= self.slots.len() {
            self.make_room()?;
        }
        let place = self.place_where(key, outdoes);
        self.len += usize::from(self.slots[place] == 0);
        self.slots[place] = key << 8 | u64::from(note);
        Ok(())
    }

    #[inline]
    fn place_of(&self, key: u64) -> usize {
        self.place_where(key, |_| true)
    }

    /// The first slot of `key` with a byte that `suits`, or else the empty slot where it would go.
    #[inline]
    fn place_where(&self, key: u64, suits: impl Fn(u8) -> bool) -> usize {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut place = ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize;
        let is_found = |slot: u64| slot == 0 || slot >> 8 == key && suits(slot as u8);
        while !is_found(self.slots[place]) {
            place += 1;
            if place == self.slots.len() {
                place = 0;
            }
        }
        place
    }

    #[cold]
    fn make_room(&mut self) -> Result<(), Full> {
        let mut larger = Vec::new();
        let size = self.next_size();
        let Some(size) = size.filter(|&size| larger.try_reserve_exact(size).is_ok()) else {
            // The last table may fill further, at some cost in speed.
            let has_room = self.len + 1 < self.slots.len() / 8 * 7;
            return if has_room { Ok(()) } else { Err(Full) };
        };
        larger.resize(size, 0);
        let smaller = std::mem::replace(&mut self.slots, larger);
        // Starting at an empty slot keeps a key's notes in order, whatever the table's size.
        let empty = smaller.iter().position(|&slot| slot == 0).unwrap_or(0);
        for &slot in smaller[empty..].iter().chain(&smaller[..empty]) {
            if slot != 0 {
                let place = self.place_where(slot >> 8, |_| false);
                self.slots[place] = slot;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_tables_together_fit_the_budget_and_the_last_holds_its_share() {
        for budget in [40_000, 262_143, 262_144, 1_000_000] {
            let mut visited = Visited::new(budget);
            visited.clear();
            let (mut kept, mut sizes) = (0, vec![visited.slots.capacity()]);
            while visited.amend(kept + 1, |_| 7).is_ok() {
                kept += 1;
                sizes.push(visited.slots.capacity());
            }
            sizes.dedup();
            assert!(sizes.iter().sum::<usize>() * 8 <= budget, "{sizes:?}");
            assert!(
                kept * Visited::BYTES_A_POSITION >= budget as u64,
                "{kept} in {budget}"
            );
            assert!((1..=kept).all(|key| visited.note(key) == 7));
            assert_eq!(visited.note(kept + 1), 0);
        }
    }

    #[test]
    fn a_key_keeps_its_notes_in_order_as_the_table_grows() {
        // Keys that all belong at the table's end, so that their slots wrap round to its start.
        let is_last = |key: &u64| key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54 == 1023;
        let keys = || (1..).filter(is_last).take(400);
        let mut visited = Visited::new(1_000_000);
        visited.clear();
        for key in keys() {
            for (note, outdone) in [(1, 0), (2, 0), (3, 0), (4, 2)] {
                assert!(visited.add_note(key, note, |old| old == outdone).is_ok());
            }
        }
        for key in keys() {
            let kept = [1, 2, 3, 4].map(|note| visited.has_note(key, |old| old == note));
            assert_eq!((visited.note(key), kept), (1, [true, false, true, true]));
        }
    }
}
