//! The frames of a game, within a memory limit.

use breadth_brick::Screen;

use super::thought::{GROWING_FRAMES, Thought};

/// A film ends after this many frames, which is five minutes.
const MAX_FRAMES: usize = 9000;
/// A screen with its obstacles, in a list that grows by doubling.
const FRAME_BYTES: usize = 1024;

/// The frames of a game, kept for a film.
pub struct Reel {
    frames: Vec<(Screen, Thought)>,
    /// The bytes that further frames may take.
    room: usize,
    is_cut: bool,
}

impl Reel {
    /// An empty reel that ends early, rather than take more than `bytes`.
    pub fn within(bytes: usize) -> Self {
        Self {
            frames: Vec::new(),
            room: bytes,
            is_cut: false,
        }
    }

    /// The frames so far.
    pub fn frames(&self) -> &[(Screen, Thought)] {
        &self.frames
    }

    /// The number of frames so far.
    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// Whether frames were left out at the end.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Adds a frame. A plan that has grown for no frames yet is first shown growing.
    pub fn push(&mut self, screen: Screen, thought: Thought) {
        let new_plan = match &thought {
            Thought::Plan(Some(plan), 0) => Some(plan),
            _ => None,
        };
        let bytes = match new_plan {
            Some(plan) => size_of_val(&plan.probes[..]) + GROWING_FRAMES as usize * FRAME_BYTES,
            None => FRAME_BYTES,
        };
        // The first frame is always kept, since a film needs one.
        let is_too_large = bytes > self.room && !self.frames.is_empty();
        if is_too_large || self.frames.len() >= MAX_FRAMES {
            self.is_cut = true;
        }
        if self.is_cut {
            return;
        }

        self.room = self.room.saturating_sub(bytes);
        match new_plan {
            Some(plan) => {
                for grown_for in 1..=GROWING_FRAMES {
                    let growing = Thought::Plan(Some(plan.clone()), grown_for);
                    self.frames.push((screen.clone(), growing));
                }
            }
            None => self.frames.push((screen, thought)),
        }
    }
}
