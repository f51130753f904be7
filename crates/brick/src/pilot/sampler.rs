//! Recording a search's probes in bounded memory.

use breadth::{Event, Fate};

use super::flight::FlightState;
use super::plan::Probe;

const MAX_PROBES: usize = 60_000;

/// Keeps an even sample of a search's probes, however many there are.
///
/// It keeps one probe in every `stride`. Whenever the sample is full, it drops every second probe
/// and doubles the stride.
pub struct Sampler {
    stride: usize,
    skipped: usize,
}

impl Sampler {
    pub fn new() -> Self {
        Self {
            stride: 1,
            skipped: 0,
        }
    }

    pub fn record(&mut self, event: &Event<FlightState>, probes: &mut Vec<Probe>) {
        if !matches!(event.fate, Fate::New | Fate::Rejected) {
            return;
        }
        self.skipped = (self.skipped + 1) % self.stride;
        if self.skipped == 0 {
            probes.push(Probe {
                x: event.state.player.x,
                y: event.state.player.y,
                crashed: event.fate == Fate::Rejected,
            });
        }
        if probes.len() == MAX_PROBES {
            *probes = probes.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }
}
