//! A job on a thread of its own.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use breadth::Cancel;
use eframe::egui::Context;

use crate::jobs;

/// A request that [`jobs::run`] is working on. Dropping it cancels the work.
pub struct Job {
    replies: Receiver<Vec<u8>>,
    cancel: Cancel,
}

impl Job {
    /// Each reply wakes the window.
    pub fn start(context: &Context, request: Vec<u8>) -> Self {
        let (sender, replies) = channel();
        let cancel = Cancel::new();
        let job = Self {
            replies,
            cancel: cancel.clone(),
        };
        let context = context.clone();
        std::thread::spawn(move || {
            jobs::run(&request, &cancel, &mut |reply| {
                if sender.send(reply).is_ok() {
                    context.request_repaint();
                }
            });
        });
        job
    }

    /// The next reply, if there is one. It is an error if none can come any more.
    pub fn poll(&mut self) -> Result<Option<Vec<u8>>, String> {
        match self.replies.try_recv() {
            Ok(reply) => Ok(Some(reply)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err("the work ended without a result".into()),
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
