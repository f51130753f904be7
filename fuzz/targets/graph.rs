//! Whatever is read as a graph, in any form, can be searched, and the searches agree on it.
#![no_main]

#[path = "../../crates/graph/tests/mutation/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::check(bytes);
});
