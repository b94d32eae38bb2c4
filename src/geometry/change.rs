//! How one list of walls became another.

use super::Pages;

/// How one list became another, if it grew or shrank where the two first differ. Any two lists
/// can be described so; for unrelated ones, nearly every item is fresh.
pub(crate) struct Change {
    pub at: usize,
    /// How many items were taken out at `at`, or put in there. One of these is 0.
    pub removed: usize,
    pub added: usize,
    /// The places in the new list, in rising order, that hold no item of the old one.
    pub fresh: Vec<usize>,
}

impl Change {
    pub fn between<T: Copy + PartialEq>(old: &Pages<T>, new: &Pages<T>) -> Self {
        let first_difference = old.differences(new).next();
        let at = first_difference.unwrap_or(old.len().min(new.len()));
        let removed = old.len().saturating_sub(new.len());
        let added = new.len().saturating_sub(old.len());
        let mut fresh: Vec<usize> = (at..at + added).collect();
        fresh.extend(new.differences_from(at + added, old, at + removed));
        Self {
            at,
            removed,
            added,
            fresh,
        }
    }

    /// Where an item of the old list now is, unless it was changed or taken out.
    #[inline]
    pub fn place_of(&self, old: usize) -> Option<usize> {
        let is_later = old >= self.at;
        // Which side a wall is on cannot be guessed, so this is worked out without a branch.
        let new = std::hint::select_unpredictable(
            is_later,
            (old + self.added).wrapping_sub(self.removed),
            old,
        );
        let is_removed = old.wrapping_sub(self.at) < self.removed;
        (!is_removed && self.fresh.binary_search(&new).is_err()).then_some(new)
    }
}
