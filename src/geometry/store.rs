//! A long array that is cheap to copy and then change a little, as every edit does for undo.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

pub(super) const PAGE: usize = 256;

/// An array in pages. Its copies share each page until one of them writes to it.
#[derive(Clone, Debug)]
pub(super) struct Store<T> {
    full: Vec<Arc<[T; PAGE]>>,
    /// Less than a page.
    tail: Vec<T>,
}

impl<T> Store<T> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.full.len() * PAGE + self.tail.len()
    }

    /// The items from this one to the end of its page.
    pub fn rest_of_page(&self, i: usize) -> &[T] {
        match self.full.get(i / PAGE) {
            Some(page) => &page[i % PAGE..],
            None => &self.tail[i % PAGE..],
        }
    }

    /// The memory that this array holds and `other` does not.
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        let pairs = self.full.iter().zip(&other.full);
        let shared = pairs
            .filter(|(ours, theirs)| Arc::ptr_eq(ours, theirs))
            .count();
        (self.len() - shared * PAGE) * size_of::<T>() + size_of_val(&self.full[..])
    }
}

impl<T: Copy> Store<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        self.tail.push(item);
        if let Some(page) = self.tail.as_array() {
            self.full.push(Arc::new(*page));
            self.tail.clear();
        }
    }

    /// Keeps only the first `count` items.
    pub fn truncate(&mut self, count: usize) {
        if let Some(page) = self.full.get(count / PAGE) {
            self.tail = page.to_vec();
            self.full.truncate(count / PAGE);
        }
        self.tail.truncate(count - self.full.len() * PAGE);
    }
}

impl<T> Default for Store<T> {
    fn default() -> Self {
        Self {
            full: Vec::new(),
            tail: Vec::new(),
        }
    }
}

impl<T> Index<usize> for Store<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, i: usize) -> &T {
        match self.full.get(i / PAGE) {
            Some(page) => &page[i % PAGE],
            None => &self.tail[i - self.full.len() * PAGE],
        }
    }
}

impl<T: Copy> IndexMut<usize> for Store<T> {
    fn index_mut(&mut self, i: usize) -> &mut T {
        match i.checked_sub(self.full.len() * PAGE) {
            None => &mut Arc::make_mut(&mut self.full[i / PAGE])[i % PAGE],
            Some(i) => &mut self.tail[i],
        }
    }
}
