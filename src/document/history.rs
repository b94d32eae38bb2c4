//! Undo and redo, by keeping whole earlier values. Scenes share walls that have not changed.

use std::collections::VecDeque;

/// Past this much memory the oldest steps are forgotten.
const BUDGET_BYTES: usize = 512 << 20;

/// The values before and after the present one.
#[derive(Debug)]
pub struct History<T> {
    /// Each with the memory that it alone holds.
    past: VecDeque<(T, usize)>,
    future: Vec<(T, usize)>,
    bytes: usize,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self {
            past: VecDeque::new(),
            future: Vec::new(),
            bytes: 0,
        }
    }
}

impl<T> History<T> {
    /// Notes the value from before a change.
    pub fn record(&mut self, before: T) {
        self.bytes -= self.future.drain(..).map(|(_, bytes)| bytes).sum::<usize>();
        self.past.push_back((before, 0));
    }

    /// Asks how many bytes the latest value holds that the present one does not share. The answer
    /// grows while a drag goes on.
    pub fn weigh_latest(&mut self, weigh: impl FnOnce(&T) -> usize) {
        if let Some((latest, bytes)) = self.past.back_mut() {
            self.bytes -= *bytes;
            *bytes = weigh(latest);
            self.bytes += *bytes;
        }
        while self.bytes > BUDGET_BYTES && self.past.len() > 1 {
            self.bytes -= self.past.pop_front().map_or(0, |(_, bytes)| bytes);
        }
    }

    /// The value before the present one.
    pub fn before(&self) -> Option<&T> {
        self.past.back().map(|(value, _)| value)
    }

    /// The value that was undone last.
    pub fn after(&self) -> Option<&T> {
        self.future.last().map(|(value, _)| value)
    }

    /// Notes that the caller has gone back to [`History::before`], and has left `present` behind.
    pub fn undo(&mut self, present: T) {
        if let Some((_, bytes)) = self.past.pop_back() {
            self.future.push((present, bytes));
        }
    }

    /// Notes that the caller has gone on to [`History::after`], and has left `present` behind.
    pub fn redo(&mut self, present: T) {
        if let Some((_, bytes)) = self.future.pop() {
            self.past.push_back((present, bytes));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_that_grows_past_the_budget_pushes_out_the_older_ones() {
        let mut history = History::default();
        for step in ["old", "drag"] {
            history.record(step);
            history.weigh_latest(|_| 1);
        }
        history.weigh_latest(|_| BUDGET_BYTES - 1);
        assert_eq!(history.past.len(), 2);
        history.weigh_latest(|_| BUDGET_BYTES);
        assert_eq!(history.past, [("drag", BUDGET_BYTES)]);
    }
}
