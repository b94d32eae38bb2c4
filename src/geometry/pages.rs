//! A long list that is cheap to copy and then change a little, as every edit does for undo.

use std::ops::{Index, IndexMut, Range};
use std::sync::Arc;

const PAGE: usize = 256;

/// A list in pages. Its copies share each page until one of them writes to it.
#[derive(Clone, Debug)]
pub struct Pages<T> {
    full: Vec<Arc<[T; PAGE]>>,
    /// Less than a page.
    tail: Vec<T>,
}

impl<T> Pages<T> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.full.len() * PAGE + self.tail.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.full
            .iter()
            .flat_map(|page| page.iter())
            .chain(&self.tail)
    }

    /// The memory that this list holds and `other` does not.
    #[doc(hidden)]
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        let own = (0..self.full.len())
            .filter(|&page| !self.shares(other, page))
            .count();
        (own * PAGE + self.tail.len()) * size_of::<T>() + size_of_val(&self.full[..])
    }

    fn shares(&self, other: &Self, page: usize) -> bool {
        match (self.full.get(page), other.full.get(page)) {
            (Some(ours), Some(theirs)) => Arc::ptr_eq(ours, theirs),
            _ => false,
        }
    }
}

impl<T: Copy + PartialEq> Pages<T> {
    /// The places where both lists have an item, and not the same one.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = usize> {
        let both = self.len().min(other.len());
        (0..both.div_ceil(PAGE))
            .filter(|&page| !self.shares(other, page))
            .flat_map(move |page| page * PAGE..both.min((page + 1) * PAGE))
            .filter(|&i| self[i] != other[i])
    }
}

impl<T: Copy> Pages<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        self.tail.push(item);
        if let Some(page) = self.tail.as_array() {
            self.full.push(Arc::new(*page));
            self.tail.clear();
        }
    }

    /// Takes out the items in a range, as far as there are any, and moves those after them up.
    pub fn remove(&mut self, gone: Range<usize>) {
        let gone = gone.start..gone.end.min(self.len());
        if gone.is_empty() {
            return;
        }
        let before = self.clone();
        let untouched_pages = gone.start / PAGE;
        self.full.truncate(untouched_pages);
        self.tail.clear();
        for i in (untouched_pages * PAGE..gone.start).chain(gone.end..before.len()) {
            self.push(before[i]);
        }
    }
}

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self {
            full: Vec::new(),
            tail: Vec::new(),
        }
    }
}

impl<T: Copy + PartialEq> PartialEq for Pages<T> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.differences(other).next().is_none()
    }
}

impl<T> Index<usize> for Pages<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, i: usize) -> &T {
        match self.full.get(i / PAGE) {
            Some(page) => &page[i % PAGE],
            None => &self.tail[i - self.full.len() * PAGE],
        }
    }
}

impl<T: Copy> IndexMut<usize> for Pages<T> {
    fn index_mut(&mut self, i: usize) -> &mut T {
        match i.checked_sub(self.full.len() * PAGE) {
            None => &mut Arc::make_mut(&mut self.full[i / PAGE])[i % PAGE],
            Some(i) => &mut self.tail[i],
        }
    }
}

impl<T: Copy> Extend<T> for Pages<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        for item in items {
            self.push(item);
        }
    }
}

impl<T: Copy> FromIterator<T> for Pages<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut all = Self::default();
        all.extend(items);
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_keeps_its_items_and_shares_the_pages_that_nobody_wrote_to() {
        let list: Pages<usize> = (0..10 * PAGE).collect();
        let mut copy = list.clone();
        copy[PAGE + 1] = 0;
        assert!(list.iter().copied().eq(0..10 * PAGE));
        assert!(list.differences(&copy).eq([PAGE + 1]));
        assert_eq!(copy.bytes_apart_from(&list) / size_of::<[usize; PAGE]>(), 1);
    }

    #[test]
    fn removing_works_on_either_side_of_a_pages_edge() {
        let places = [0, 1, PAGE - 1, PAGE, PAGE + 1, 2 * PAGE, 2 * PAGE + 9];
        for (start, end) in places
            .into_iter()
            .flat_map(|start| places.map(|end| (start, end.max(start))))
        {
            let mut list: Pages<usize> = (0..2 * PAGE + 9).collect();
            list.remove(start..end);
            assert!(
                list.iter().copied().eq((0..start).chain(end..2 * PAGE + 9)),
                "{start}..{end}"
            );
        }
    }
}
