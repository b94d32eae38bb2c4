//! Carries reports from any thread or callback to the window, and wakes it.

use super::window::Wake;
use crate::app::Report;
use std::sync::mpsc;
use winit::event_loop::EventLoopProxy;

#[derive(Clone)]
pub(super) struct Outbox {
    sender: mpsc::Sender<Report>,
    proxy: EventLoopProxy<Wake>,
}

impl Outbox {
    /// An outbox, and the inbox in which its reports arrive.
    pub fn new(proxy: EventLoopProxy<Wake>) -> (Self, mpsc::Receiver<Report>) {
        let (sender, inbox) = mpsc::channel();
        (Self { sender, proxy }, inbox)
    }

    /// Once the window has closed there is nobody to tell, which is no error.
    pub fn send(&self, report: Report) {
        self.sender.send(report).ok();
        self.wake(Wake::News);
    }

    pub fn wake(&self, reason: Wake) {
        self.proxy.send_event(reason).ok();
    }
}
