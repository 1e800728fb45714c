//! Lists that keep to a search's memory limit.

use std::{
    cell::Cell,
    ops::{Index, IndexMut},
};

use crate::effort::Stop;

/// The bytes that a search may still take.
pub(super) struct Memory(Cell<usize>);

impl Memory {
    pub(super) fn new(bytes: usize) -> Self {
        Self(Cell::new(bytes))
    }

    fn take(&self, bytes: usize) -> Result<(), Stop> {
        self.0
            .set(self.0.get().checked_sub(bytes).ok_or(Stop::GaveUp)?);
        Ok(())
    }

    /// Empties a list, and gives it room for `len` items. What it outgrows stays counted, since an
    /// allocator may keep that.
    pub(super) fn renew<T>(&self, list: &mut Vec<T>, len: usize) -> Result<(), Stop> {
        list.clear();
        if list.capacity() < len {
            self.take(len.next_power_of_two() * size_of::<T>())?;
            *list = Vec::with_capacity(len.next_power_of_two());
        }
        Ok(())
    }
}

/// The items in a block.
const BLOCK: usize = 256;

/// A list in blocks of one size. It never moves an item to grow, and another list can use the
/// blocks that it gives back.
pub(super) struct Blocks<'a, T> {
    memory: &'a Memory,
    blocks: Vec<Vec<T>>,
    len: usize,
}

impl<'a, T> Blocks<'a, T> {
    /// With its share of the list of blocks, and of the allocator's own notes.
    const BLOCK_BYTES: usize = BLOCK * size_of::<T>() + 128;

    pub(super) fn new(memory: &'a Memory) -> Self {
        let (blocks, len) = (Vec::new(), 0);
        Self {
            memory,
            blocks,
            len,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn push(&mut self, item: T) -> Result<(), Stop> {
        if self.len.is_multiple_of(BLOCK) {
            self.memory.take(Self::BLOCK_BYTES)?;
            self.blocks.push(Vec::with_capacity(BLOCK));
        }
        self.blocks[self.len / BLOCK].push(item);
        self.len += 1;
        Ok(())
    }
}

impl<T> Drop for Blocks<'_, T> {
    fn drop(&mut self) {
        self.memory
            .0
            .update(|left| left + self.blocks.len() * Self::BLOCK_BYTES);
    }
}

impl<T> Index<usize> for Blocks<'_, T> {
    type Output = T;

    #[inline]
    fn index(&self, at: usize) -> &T {
        &self.blocks[at / BLOCK][at % BLOCK]
    }
}

impl<T> IndexMut<usize> for Blocks<'_, T> {
    #[inline]
    fn index_mut(&mut self, at: usize) -> &mut T {
        &mut self.blocks[at / BLOCK][at % BLOCK]
    }
}
