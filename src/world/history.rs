//! Undo and redo, by keeping whole earlier values. Scenes share their walls, so that is cheap.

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
        Self { past: VecDeque::new(), future: Vec::new(), bytes: 0 }
    }
}

impl<T> History<T> {
    /// Notes the value from before a change, which holds `bytes` that the new value does not share.
    pub fn record(&mut self, before: T, bytes: usize) {
        self.bytes -= self.future.drain(..).map(|(_, bytes)| bytes).sum::<usize>();
        self.past.push_back((before, bytes));
        self.bytes += bytes;
        while self.bytes > BUDGET_BYTES && self.past.len() > 1 {
            self.bytes -= self.past.pop_front().map_or(0, |(_, bytes)| bytes);
        }
    }

    /// Hands `trade` the value before the present one, and keeps the present one that it returns.
    pub fn undo(&mut self, trade: &mut dyn FnMut(T) -> T) {
        self.future.extend(self.past.pop_back().map(|(before, bytes)| (trade(before), bytes)));
    }

    /// As [`History::undo`], with the value that was undone last.
    pub fn redo(&mut self, trade: &mut dyn FnMut(T) -> T) {
        self.past.extend(self.future.pop().map(|(after, bytes)| (trade(after), bytes)));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
