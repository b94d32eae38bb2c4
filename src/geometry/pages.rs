//! A long list that is cheap to copy, to change, and to take items out of.
//!
//! Taking an item out moves nothing. It leaves a hole, which the list steps over when it counts.

use super::store::Store;
use std::ops::{Index, IndexMut, Range};

/// The holes are closed when there is more than one place in them for this many items.
const UNTIDY: usize = 16;

/// A list in pages. Its copies share each page until one of them writes to it.
#[derive(Clone, Debug)]
pub struct Pages<T> {
    store: Store<T>,
    /// In rising order.
    holes: Vec<Hole>,
}

#[derive(Clone, Copy, Debug)]
struct Hole {
    /// The number of the item that follows it.
    before_item: usize,
    /// How many places it and all the holes before it take up.
    skipped: usize,
}

impl<T> Pages<T> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.store.len() - self.holes.last().map_or(0, |hole| hole.skipped)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        let mut next = 0;
        let runs = std::iter::from_fn(move || {
            let run = (next < self.len()).then(|| self.run_from(next))?;
            next += run.len();
            Some(run)
        });
        runs.flatten()
    }

    /// The memory that this list holds and `other` does not.
    #[doc(hidden)]
    pub fn bytes_apart_from(&self, other: &Self) -> usize {
        self.store.bytes_apart_from(&other.store) + size_of_val(&self.holes[..])
    }

    #[inline(always)]
    fn holes_before(&self, item: usize) -> &[Hole] {
        &self.holes[..self.holes.partition_point(|hole| hole.before_item <= item)]
    }

    /// Where an item is in the store.
    #[inline(always)]
    fn place_of(&self, item: usize) -> usize {
        item + self
            .holes_before(item)
            .last()
            .map_or(0, |hole| hole.skipped)
    }

    /// This item, and those that follow it in memory up to the next hole or page.
    fn run_from(&self, item: usize) -> &[T] {
        let page = self.store.rest_of_page(self.place_of(item));
        match self.holes.get(self.holes_before(item).len()) {
            Some(next) => &page[..page.len().min(next.before_item - item)],
            None => page,
        }
    }
}

impl<T: Copy + PartialEq> Pages<T> {
    /// The places where both lists have an item, and not the same one.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = usize> {
        self.differences_from(0, other, 0)
    }

    /// The same, with this list's item `ours` laid beside the other's item `theirs`, and so on.
    /// It gives places in this list, and skips the memory that the two share.
    pub(crate) fn differences_from(
        &self,
        mut ours: usize,
        other: &Self,
        mut theirs: usize,
    ) -> impl Iterator<Item = usize> {
        let runs = std::iter::from_fn(move || {
            if ours >= self.len() || theirs >= other.len() {
                return None;
            }
            let our_run = self.run_from(ours);
            let their_run = other.run_from(theirs);
            let length = our_run.len().min(their_run.len());
            let is_shared = our_run.as_ptr() == their_run.as_ptr();
            let to_compare = if is_shared { 0 } else { length };
            let start = ours;
            ours += length;
            theirs += length;
            let differing = (0..to_compare).filter(move |&i| our_run[i] != their_run[i]);
            Some(differing.map(move |i| start + i))
        });
        runs.flatten()
    }
}

impl<T: Copy> Pages<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        self.store.push(item);
    }

    /// Takes out the items in a range, as far as there are any. Those after them move up in number.
    pub fn remove(&mut self, gone: Range<usize>) {
        let gone = gone.start..gone.end.min(self.len());
        if gone.is_empty() {
            return;
        }
        // The new hole takes in those that it touches.
        let first = self
            .holes
            .partition_point(|hole| hole.before_item < gone.start);
        let last = self.holes_before(gone.end).len();
        let new = Hole {
            before_item: gone.start,
            skipped: self.place_of(gone.end) - gone.start,
        };
        for later in &mut self.holes[last..] {
            later.before_item -= gone.len();
            later.skipped += gone.len();
        }
        self.holes.splice(first..last, [new]);

        if self.store.len() - self.len() > self.len() / UNTIDY {
            *self = self.iter().copied().collect();
        }
    }
}

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self {
            store: Store::default(),
            holes: Vec::new(),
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
        &self.store[self.place_of(i)]
    }
}

impl<T: Copy> IndexMut<usize> for Pages<T> {
    fn index_mut(&mut self, i: usize) -> &mut T {
        let place = self.place_of(i);
        &mut self.store[place]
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
    use crate::geometry::store::PAGE;

    #[test]
    fn a_copy_keeps_its_items_and_shares_the_pages_that_nobody_wrote_to() {
        let list: Pages<usize> = (0..10 * PAGE).collect();
        let mut copy = list.clone();
        copy[PAGE + 1] = 0;
        assert!(list.iter().copied().eq(0..10 * PAGE));
        assert!(list.differences(&copy).eq([PAGE + 1]));
        copy.remove(3..5);
        assert_eq!(copy.bytes_apart_from(&list) / size_of::<[usize; PAGE]>(), 1);
    }

    #[test]
    fn it_behaves_as_a_vec_through_any_series_of_changes() {
        let mut plain: Vec<usize> = (0..4 * PAGE).collect();
        let mut list: Pages<usize> = plain.iter().copied().collect();
        for turn in 0..2000 {
            let (old_list, old_plain) = (list.clone(), plain.clone());
            // Places near the ends and near a page's edge, so that holes often touch.
            let place = [0, PAGE - 3, plain.len() - 6][turn * 7 % 3] + turn * 11 % 5;
            match turn % 4 {
                0 | 1 => {
                    let gone = place..place + turn % 3;
                    plain.drain(gone.clone());
                    list.remove(gone);
                }
                2 => {
                    plain[place] = turn;
                    list[place] = turn;
                }
                _ => {
                    plain.extend([turn; 2]);
                    list.extend([turn; 2]);
                }
            }
            assert!(list.iter().eq(&plain) && list.len() == plain.len());
            assert!((0..plain.len()).all(|i| list[i] == plain[i]));
            let differing =
                (0..plain.len().min(old_plain.len())).filter(|&i| plain[i] != old_plain[i]);
            assert!(list.differences(&old_list).eq(differing));
        }
    }
}
